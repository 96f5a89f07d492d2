"""A lesson compiled to prose with holes. Filling them needs no Markdown, LaTeX or YAML."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum, auto

from byhand.model.arithmetic import TypedSum
from byhand.model.forms import Form
from byhand.model.lesson import Data, Practice, Variant
from byhand.model.styles import USUAL, Style

type Template = list[str | int]  # fixed text, and the index of a slot for each hole


@dataclass
class Passage:
    """Some of the author's prose, ready for each view."""

    html: Template = field(default_factory=list)
    text: Template = field(default_factory=list)
    markdown: Template = field(default_factory=list)


class SlotKind(StrEnum):
    """What fills a hole."""

    TEXT = auto()  # an expression's value, in prose
    MATHS = auto()  # the same in a formula
    OPERAND = auto()  # the same after a sign, where a negative needs brackets
    BASE = auto()  # the same under a power or after ÷, where 2 × 10⁻⁸ needs them too
    FACTOR = auto()  # the same just after a digit, where any number does
    EQUALS = auto()  # an = that turns into ≈ if a slot beside it is rounded
    HERE = auto()  # a sentence whose condition must hold on the lesson's data
    ALWAYS = auto()  # one whose condition must hold on any data
    IF = auto()  # one whose condition may be false
    CONCLUSION = auto()  # the sentences that also go with the answer
    FIGURE = auto()  # a Vega-Lite spec as JSON, with its caption
    AUTOMATIC = auto()  # the By hand section that the engine writes


IN_MATHS = (SlotKind.MATHS, SlotKind.OPERAND, SlotKind.BASE, SlotKind.FACTOR)
CLAIMS = (SlotKind.HERE, SlotKind.ALWAYS)
CONDITIONS = (*CLAIMS, SlotKind.IF)


@dataclass
class Slot:
    """One hole in the prose."""

    kind: SlotKind
    source: str
    line: int
    passage: Passage = field(default_factory=Passage)  # a condition's sentence, or a caption
    beside: list[int] = field(default_factory=list)
    tight: bool = False  # it stands in prose after ÷ or under a power, as a BASE does in maths


@dataclass
class Let:
    """The Python of a `let` block."""

    source: str
    line: int


class Binding(IntEnum):
    """How tightly a formula holds together, and so where it needs brackets."""

    SUM = auto()
    PRODUCT = auto()
    POWER = auto()
    ATOM = auto()


@dataclass(frozen=True)
class Symbol:
    """The author's LaTeX for a name or an expression, with what typesetting must know of it."""

    latex: str
    mathml: str
    text: str
    binding: Binding
    compact: bool  # may stand beside another factor with no × between
    tall: bool
    has_fraction: bool
    # If its indices are a loop's counters: the same with @0@ in their place, and what they are.
    indexed: list[Symbol] = field(default_factory=list)
    counters: list[list[str]] = field(default_factory=list)
    indices: list[str] = field(default_factory=list)  # what a view must put for each @0@

    def filled(self, written: str, blank: str, spell: Callable[[str], str]) -> str:
        """One of its spellings, with each index in place of a `blank` such as `_@N@`."""
        for n, index in enumerate(self.indices):
            written = written.replace(blank.replace("N", str(n)), spell(index))
        return written


@dataclass
class PlannedVariant:
    """A variant, with its reason compiled."""

    variant: Variant
    reason: Passage


@dataclass
class PlannedPractice:
    """A practice problem, with its question and labels compiled."""

    practice: Practice
    question: Passage
    labels: dict[str, Passage]  # by the expression that is asked for


@dataclass
class Plan:
    """All that the engine needs to work a lesson on any data."""

    id: str
    source: str
    inputs: Data
    vary: dict[str, str]
    symbols: dict[str, Symbol] = field(default_factory=dict)
    style: Style = USUAL
    styles: dict[str, Style] = field(default_factory=dict)  # by name or expression
    count_from: int = 0
    indices: dict[str, str] = field(default_factory=dict)  # list → Python for how it is counted
    on_paper: bool = True
    maths: dict[str, Passage] = field(default_factory=dict)  # by LaTeX found in slots' strings
    sums: list[TypedSum] = field(default_factory=list)
    lets: list[Let] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    prose: list[Passage] = field(default_factory=list)
    by_hand: list[int] = field(default_factory=list)  # which of `prose` make the worked solution
    variants: list[PlannedVariant] = field(default_factory=list)
    practices: list[PlannedPractice] = field(default_factory=list)
    forms: list[Form] = field(default_factory=list)  # the lesson's own first
    form: int = 0  # which of them this plan is for
    figures: list[int] = field(default_factory=list)  # which of `prose` are figures above By hand
    answers: dict[str, Passage] = field(default_factory=dict)  # variable → label
    story: list[str] = field(default_factory=list)  # words that belong to the example

    @property
    def all_code(self) -> str:
        """Every piece of Python that may set a name."""
        lets, forms = [let.source for let in self.lets], [form.source for form in self.forms]
        return "\n".join([self.source, *lets, *forms])

    def in_form(self, position: int) -> Plan:
        """The plan for one of the lesson's forms."""
        if not position:
            return self
        form = self.forms[position]
        variants = zip(self.variants, form.variants, strict=True)
        return replace(
            self,
            form=position,
            source=form.source,
            inputs=form.inputs,
            vary=form.vary,
            lets=[Let(text, let.line) for text, let in zip(form.lets, self.lets, strict=True)],
            variants=[replace(one, variant=replace(one.variant, source=s)) for one, s in variants],
            practices=[],
            answers={name: self.answers[name] for name in form.answers},
        )

    def slots_in(self, passages: Iterable[Passage]) -> Iterator[int]:
        """The slots of these passages, and those within them."""
        for index in (part for one in passages for part in one.html if isinstance(part, int)):
            yield index
            yield from self.slots_in([self.slots[index].passage])
