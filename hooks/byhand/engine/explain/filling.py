"""Fill the holes of a plan from one run. Values go in as data, long after Markdown has finished."""

import ast
import builtins
import contextlib
import json
import re
from collections.abc import Collection, Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from byhand.engine.explain.automatic import by_hand
from byhand.engine.explain.figure_specs import full_spec
from byhand.engine.explain.run_calls import column_names, final, given, heading, row_names
from byhand.engine.explain.scope import Again, Scope
from byhand.engine.explain.table_calls import matrix, passes, table
from byhand.engine.explain.typed_sums import widened
from byhand.engine.explain.working_calls import history, steps, work
from byhand.engine.script.execution import StepLimit
from byhand.engine.working.boxes import Face, Fenced, Letters
from byhand.engine.working.nodes import (
    Exhibit,
    Figure,
    Filled,
    Inset,
    Node,
    Relation,
    Stated,
    Unavailable,
)
from byhand.engine.working.values import laid_out, plain, written
from byhand.model.lesson import Names
from byhand.model.numbers import Shown, fits_a_float, is_number, rounded
from byhand.model.pencil import Rounded, decimal_of
from byhand.model.plan import CLAIMS, CONDITIONS, IN_MATHS, Passage, Plan, Slot, SlotKind
from byhand.model.problem import Fault, Unfit, Untrue
from byhand.model.solution import Said
from byhand.model.styles import Style

_CALLS = (
    work,
    steps,
    history,
    table,
    passes,
    matrix,
    given,
    final,
    heading,
    row_names,
    column_names,
)


def open_scope(plan: Plan, variables: Names, again: Again, *, watch: bool = False) -> Scope:
    """The scope of a finished run, with its `let` blocks run."""
    scope = Scope(plan, variables, again, _CALLS, watch=watch)
    scope.run_lets()
    return scope


class Filler:
    """Fills passages, and keeps the faults and figures that it meets on the way."""

    def __init__(self, scope: Scope, *, pinned: bool, draws: bool = True) -> None:
        self.scope, self.slots = scope, scope.plan.slots
        self.pinned, self.draws = pinned, draws
        self.faults = list(scope.faults)
        self.figures: dict[int, dict[str, Any]] = {}
        self.conclusions: list[Filled] = []
        self._values: dict[int, Any] = {}
        self._sums = {
            slot: typed for typed in scope.plan.sums for slot in typed.readings[0].slots()
        }

    def fill(self, passage: Passage) -> Filled:
        """A passage with this run's values in it."""
        return Filled(passage, {n: self._hole(n) for n in passage.html if isinstance(n, int)})

    def note(self, error: BaseException, line: int, what: str) -> None:
        """Keep the fault of an expression, unless a `let` block is to blame."""
        if not self.scope.follows_from_a_let(error):
            self.faults.append(self.scope.fault(error, line, what))

    def note_unknown_names(self) -> None:
        """Find mistyped names in the sentences that this run did not show."""
        plan, unshown = self.scope.plan, set(range(len(self.slots))) - self._values.keys()
        known = {
            *self.scope.names,
            *self.scope.lets.needs,
            *dir(builtins),
            *re.findall(r"\w+", plan.all_code),
        }
        for slot in (slot for slot in self.slots if slot.kind is SlotKind.IF):
            for inner in (
                self.slots[n]
                for n in slot.passage.html
                if isinstance(n, int) and n in unshown and self.slots[n].kind is not SlotKind.FIGURE
            ):
                names = [n for n in ast.walk(ast.parse(inner.source)) if isinstance(n, ast.Name)]
                bound = {n.id for n in names if isinstance(n.ctx, ast.Store)}
                for name in (
                    sorted({n.id for n in names} - bound - known)
                    if "lambda" not in inner.source
                    else []
                ):
                    self.note(NameError(name=name), inner.line, _named(inner))

    def try_claims(self, passages: Iterable[Passage]) -> None:
        """Test each `always` claim that these passages would show, and fill nothing."""
        plan = self.scope.plan
        for index in (part for one in passages for part in one.html if isinstance(part, int)):
            slot = self.slots[index]
            if all(
                self.slots[n].kind is not SlotKind.ALWAYS for n in plan.slots_in([Passage([index])])
            ):
                continue
            try:
                if slot.kind not in CONDITIONS or self._value(index):
                    self.try_claims([slot.passage])
                elif slot.kind is SlotKind.ALWAYS:
                    fix = "Mend it, or write here: for always:."
                    self.faults.append(
                        Fault(slot.line, f"the claim {slot.source} is false", fix, True)
                    )
            except (Exception, StepLimit) as error:
                self.note(error, slot.line, _named(slot))

    def work_out(self, passage: Passage, wanted: Collection[int]) -> None:
        """Evaluate those of the `wanted` slots that a passage would show, for `numbers`."""
        for index in (part for part in passage.html if isinstance(part, int)):
            slot = self.slots[index]
            with contextlib.suppress(Exception, StepLimit):  # then the page shows no number
                if index in wanted:
                    self._value(index)
                elif any(n in wanted for n in self.scope.plan.slots_in([slot.passage])) and (
                    slot.kind not in CONDITIONS or self._value(index)
                ):
                    self.work_out(slot.passage, wanted)

    def numbers(self, wanted: Collection[int]) -> dict[int, Said]:
        """Those of these slots that have been given one number."""
        found = {}
        for index in self._values.keys() & wanted:
            value = self._values[index]
            unrounded: Any = value.unrounded if isinstance(value, Shown) else value
            if fits_a_float(unrounded):
                digits = written(value, self.scope.style_of(self.slots[index].source))
                seen = digits.value / (100 if digits.percent else 1)
                found[index] = Said(
                    Fraction(decimal_of(unrounded)), seen, str(digits), _moved(unrounded)
                )
        return found

    def _value(self, index: int) -> Any:
        if index not in self._values:
            value = self.scope.evaluate(source := self.slots[index].source)
            zeros = re.fullmatch(r"\d*\.(\d*0)", source.strip())  # a constant keeps them
            self._values[index] = rounded(value, len(zeros[1])) if zeros else value
        return self._values[index]

    def _hole(self, index: int) -> Node:
        slot = self.slots[index]
        try:
            return self._node(index, slot)
        except (Exception, StepLimit) as error:
            self.note(error, slot.line, _named(slot))
            if slot.kind in IN_MATHS:
                return Inset(Letters("?", Face.REMARK))
            return Unavailable() if slot.kind is SlotKind.TEXT else ""

    def _node(self, index: int, slot: Slot) -> Node:
        match slot.kind:
            case SlotKind.AUTOMATIC:
                return by_hand(self.scope)
            case SlotKind.EQUALS:
                return Relation.EQUAL if all(map(self._is_exact, slot.beside)) else Relation.ABOUT
            case SlotKind.FIGURE if self.draws:
                self.figures[index] = full_spec(json.loads(slot.source), self.scope.evaluate)
                return Figure(index, self.fill(slot.passage))
            case SlotKind.FIGURE:
                return ""
            case SlotKind.CONCLUSION:
                self.conclusions.append(self.fill(slot.passage))
                return self.conclusions[-1]
            case kind if kind in CONDITIONS:
                return self.fill(slot.passage) if self._holds(slot, self._value(index)) else ""
        return self._stated(slot, self._operand(index))

    def _operand(self, index: int) -> Any:
        """A slot's value or, in a typed sum, its digits for that sum."""

        def stated(n: int) -> tuple[Any, Style]:
            return self._value(n), self.scope.style_of(self.slots[n].source)

        value = self._value(index)
        with contextlib.suppress(Exception):  # another slot reports its own fault
            return widened(self._sums[index], stated)[index]
        return value

    def _holds(self, slot: Slot, value: Any) -> bool:
        if slot.kind in CLAIMS and not isinstance(value, bool):
            cause = f"{slot.source} gives a {type(value).__name__}, not True or False"
            raise Unfit(cause, "Write a comparison. For several, put all(...) round them.")
        required = slot.kind is SlotKind.ALWAYS or (slot.kind is SlotKind.HERE and self.pinned)
        if required and not value:
            raise Untrue(f"{slot.source} is false", "Mend the sentence, or its condition.")
        return bool(value)

    def _stated(self, slot: Slot, value: Any) -> Node:
        if callable(value):
            raise Unfit("this is a function, not a value", "Call it, or name a variable.")
        shown_items = value if isinstance(value, list) and value else [value]
        if all(isinstance(item, Exhibit) for item in shown_items):
            if slot.kind in IN_MATHS:
                raise Unfit(
                    "working and tables cannot go inside maths", "Move it out of the brackets."
                )
            return shown_items
        quantity = self.scope.origins.authored(slot.source, value)
        style = self.scope.style_of(slot.source)
        digits = written(value, style) if is_number(value) else value
        if slot.kind is SlotKind.TEXT:
            words, bracketed = (
                plain(value, style),
                slot.tight and _needs_brackets(SlotKind.BASE, digits),
            )
            return Stated(quantity, self.scope.label(f"({words})" if bracketed else words))
        box, bracketed = laid_out(value, quantity, style).box, _needs_brackets(slot.kind, digits)
        return Stated(quantity, Inset(Fenced([box]) if bracketed else box))

    def _is_exact(self, index: int) -> bool:
        try:
            value, style = self._operand(index), self.scope.style_of(self.slots[index].source)
            moved = isinstance(value, Rounded) and value != value.before
            return laid_out(value, None, style).exact and not moved
        except Exception:
            return True  # that slot reports its own fault


def _moved(value: Any) -> Fraction:
    """How far `round` has moved a number, or `quantize` may have."""
    if isinstance(value, Rounded):
        return Fraction(abs(value - value.before).decimal)
    places = -int(value.as_tuple().exponent) if isinstance(value, Decimal) else 0
    return Fraction(1, 2 * 10**places) if places > 0 else Fraction(0)


def _named(slot: Slot) -> str:
    if slot.kind in CLAIMS:
        return "the claim"
    names = {SlotKind.IF: "the condition", SlotKind.FIGURE: "the figure"}
    return names.get(slot.kind, f"{{{{ {slot.source} }}}}")


def _needs_brackets(kind: SlotKind, digits: Any) -> bool:
    if kind is SlotKind.MATHS or not isinstance(digits, Shown):
        return False
    compound = digits.exponent or digits.unit.strip("%°") or "/" in digits.digits
    return digits.negative or kind is SlotKind.FACTOR or (kind is SlotKind.BASE and bool(compound))
