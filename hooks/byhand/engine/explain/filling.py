"""Fill the holes of a plan from one run. Values go in as text, after Markdown has finished."""

import json
import re
from collections.abc import Iterable
from typing import Any

from byhand.engine.explain.automatic import by_hand
from byhand.engine.explain.calls import Board
from byhand.engine.explain.figure_specs import full_spec
from byhand.engine.script.execution import StepLimit, failure_of
from byhand.engine.trace.recorder import Trace
from byhand.engine.trace.snapshots import freeze
from byhand.engine.views.markup import Html, join, tag, unsearched
from byhand.engine.working.typesetting import fenced, plain, value_mathml
from byhand.model.numbers import Shown, fits_a_float, is_number, shown
from byhand.model.plan import HOLE, Plan, Slot
from byhand.model.problem import Fault, Unfit, nearest


def fault_of(error: BaseException, line: int, what: str, names: Iterable[str]) -> Fault:
    """What to tell the author about an error in one of lesson.md's expressions."""
    if isinstance(error, Unfit):
        cause, fix = error.args
    elif isinstance(error, NameError) and error.name:
        cause = f"naive.py has no {error.name}"
        fix = nearest(error.name, names) or "Use a name that naive.py sets."
    else:
        cause, fix = f"{type(error).__name__}: {error}", "Mend the expression."
    return Fault(line, f"{what}: {cause}", fix)


class Filler:
    def __init__(self, plan: Plan, trace: Trace, *, pinned: bool, draws: bool = True) -> None:
        self.plan, self.board = plan, Board(plan, trace)
        self.pinned, self.draws = pinned, draws
        self.faults: list[Fault] = []
        self.figures: dict[int, dict[str, Any]] = {}
        self._values: dict[int, Any] = {}
        before = {k: freeze(v) for k, v in trace.names.items() if pinned and not k.startswith("__")}
        for block in plan.lets:
            try:
                exec(compile(block.source, "let", "exec"), self.board.names)
            except Exception as error:
                self._fault(block.line + failure_of(error, "let").line, "::: let", error)
            for name in [k for k, v in before.items() if [freeze(trace.names[k])] != [v]]:
                del before[name]
                cause = f"::: let changes {name}, which belongs to naive.py"
                self.faults.append(Fault(block.line, cause, "Work on a copy."))

    def fill(self, template: str) -> Html:
        return Html(HOLE.sub(lambda match: self._hole(int(match[1])), template))

    def value(self, index: int) -> Any:
        if index not in self._values:
            self._values[index] = self.board.evaluate(self.plan.slots[index].source)
        return self._values[index]

    def numbers(self) -> dict[int, float]:
        """The slots that have been filled with one number, as it was before any rounding."""
        return {n: float(value) for n, value in self._values.items() if fits_a_float(value)}

    def _hole(self, index: int) -> str:
        slot = self.plan.slots[index]
        try:
            return self._render(index, slot)
        except (Exception, StepLimit) as error:
            what = {"figure": "the figure", "here": "the claim", "always": "the claim"}
            what["if"] = "the condition"
            self._fault(slot.line, what.get(slot.kind, f"{{{{ {slot.source} }}}}"), error)
            if slot.kind in ("maths", "operand", "base"):
                return "<mtext>?</mtext>"
            return tag("em", "(not available for this run)") if slot.kind == "text" else ""

    def _fault(self, line: int, what: str, error: BaseException) -> None:
        self.faults.append(fault_of(error, line, what, self.board.names))

    def _render(self, index: int, slot: Slot) -> str:
        if slot.kind == "unaided":
            return by_hand(self.board.trace, self.board.symbols, list(self.plan.inputs))
        if slot.kind == "equals":
            return "=" if all(map(self._is_exact, slot.beside)) else "≈"
        if slot.kind == "figure":
            return self._figure(index, slot) if self.draws else ""
        value = self.value(index)
        if slot.kind in ("here", "always") and not isinstance(value, bool):
            cause = f"{slot.source} gives a {type(value).__name__}, not True or False"
            raise Unfit(cause, "Write a comparison. For several, put all(...) round them.")
        if slot.kind in ("here", "always", "if"):
            if not value and (slot.kind == "always" or (slot.kind == "here" and self.pinned)):
                raise Unfit(f"{slot.source} is false", "Mend the sentence, or its condition.")
            return self.fill(slot.html) if value else ""
        if callable(value):
            raise Unfit("this is a function, not a value", "Call it, or name a variable.")
        if isinstance(value, list) and value and all(isinstance(item, Html) for item in value):
            value = join(value)
        if slot.kind == "text":
            return value if isinstance(value, Html) else self.board.text(plain(value))
        if isinstance(value, Html):
            raise Unfit("working and tables cannot go inside maths", "Move it out of the brackets.")
        markup = value_mathml(value)[0]
        digits = value if isinstance(value, Shown) else shown(value) if is_number(value) else None
        if digits and slot.kind != "maths":
            compound = digits.exponent or digits.unit or "<mfrac" in markup
            if digits.negative or (compound and slot.kind == "base"):
                return fenced(markup)
        return markup

    def _is_exact(self, index: int) -> bool:
        try:
            return value_mathml(self.value(index))[1]
        except Exception:
            return True  # that slot reports its own fault

    def _figure(self, index: int, slot: Slot) -> str:
        self.figures[index] = full_spec(json.loads(slot.source), self.board.evaluate)
        caption = self.fill(slot.html)
        words = re.sub(r"<[^>]*>", "", caption).replace('"', "&quot;")
        opening = f'<div class="bh-plot" data-figure="{index}" role="img" aria-label="{words}">'
        plot = unsearched(Html(f"{opening}<!--figure {index}--></div>"))
        return tag("figure.bh-figure", plot, tag("figcaption", join(caption), aria_hidden="true"))
