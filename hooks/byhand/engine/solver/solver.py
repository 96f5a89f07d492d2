"""Everything on a lesson's page that follows from naive.py, for the build and for the browser."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from byhand.engine.explain.calls import with_lets
from byhand.engine.explain.filling import Filler, fault_of
from byhand.engine.replay.story import replay_rows
from byhand.engine.script.execution import Names, captured, execute, tidy
from byhand.engine.script.inputs import with_inputs
from byhand.engine.trace.recorder import Trace, trace
from byhand.engine.trace.steps import Value
from byhand.engine.views.markup import Html, join, tag, unsearched
from byhand.engine.views.replay import replay_html
from byhand.model import results
from byhand.model.folder import Script
from byhand.model.lesson import Data, Practice
from byhand.model.numbers import fits_a_float, is_finite, shown
from byhand.model.plan import Plan
from byhand.model.problem import Unfit
from byhand.model.solution import Answer, Comparison, Exercise, Question, Slip, Solution


def comparison(usual: Answer, changed: Answer) -> Html:
    rows = [("The lesson", usual), ("With this change", changed)]
    return unsearched(
        tag("dl.bh-compare", [[tag("dt", k), tag("dd", tag("samp", str(v)))] for k, v in rows])
    )


@dataclass
class Solver:
    plan: Plan
    file: str  # the path that naive.py runs as
    reset: Callable[[], None]  # undoes what one run may have left for the next

    def trace(self, source: str) -> Trace:
        self.reset()
        return trace(source, self.file)

    def _run(self, source: str, data: Data) -> tuple[Answer, Names]:
        self.reset()
        with captured() as output:
            names, failure = execute(with_inputs(source, data), self.file)
        return Answer(results.result_of(tidy(output.getvalue())), failure), names

    def solve(self, run: Trace, data: Data, *, pinned: bool) -> Solution:
        if run.failure:
            return Solution(run.failure)
        listing, player = replay_html(replay_rows(run), run.top)
        solution = Solution(parts={"replay": listing}, player=player)
        with captured():
            filler = Filler(self.plan, run, pinned=pinned)
            for n, template in enumerate(self.plan.prose):
                solution.parts[f"prose-{n}"] = filler.fill(template)
            usual = cache(lambda *given: self._run(self.plan.source, dict(given))[0])
            for n, variant in enumerate(self.plan.variants):
                if variant.script is Script.NAIVE and (pinned or variant.follows_reader):
                    given = data | variant.data
                    pair = solution.comparisons[n] = Comparison(
                        usual(*given.items()),
                        self._run(variant.source, given)[0],
                    )
                    solution.parts[f"compare-{n}"] = comparison(*pair)
                if pinned or variant.follows_reader:
                    solution.parts[f"reason-{n}"] = filler.fill(variant.reason)
        solution.figures, solution.faults, solution.numbers = (
            filler.figures,
            filler.faults,
            filler.numbers(),
        )
        return solution

    def exercise(self, practice: Practice, data: Data) -> Exercise:
        with captured() as output:
            run = self.trace(with_inputs(self.plan.source, data))
            result = results.result_of(tidy(output.getvalue()))
            if run.failure:
                return Exercise(run.failure)
            filler = Filler(self.plan, run, pinned=False, draws=False)
            solution = join(filler.fill(self.plan.prose[n]) for n in self.plan.by_hand)
            made = Exercise(
                None, result, filler.fill(practice.question), solution, [], filler.faults
            )
            slipped = [
                (variant.title, names)
                for variant in self.plan.variants
                if variant.script is Script.NAIVE
                for answer, names in [self._run(variant.source, data)]
                if not answer.failure
            ]
            for expression, label in practice.asks.items():
                try:
                    answer = self._number(expression, run.names)
                except Exception as error:
                    made.faults.append(
                        fault_of(error, practice.line, f"ask {expression}", run.names)
                    )
                    continue
                slips = []
                for title, names in slipped:
                    with contextlib.suppress(Exception):  # the change may leave no such number
                        if (other := self._number(expression, names)) != answer:
                            slips.append(Slip(other, title))
                made.questions.append(
                    Question(filler.fill(label), answer, str(shown(answer)), slips)
                )
        made.numbers = filler.numbers()
        return made

    def _number(self, expression: str, names: Names) -> float:
        value = eval(expression, with_lets(names, self.plan))
        if not is_finite(value):
            raise Unfit("this is not a number", "Ask for one number at a time.")
        return float(value)


def numbers_of(run: Trace) -> set[float]:
    """The size of every number that the run held at any moment."""
    steps = run.recorder.steps
    stack: list[Any] = [value for step in steps for value in step.values]
    stack += [write.new for step in steps for write in step.writes]
    found = set()
    while stack:
        item = stack.pop()
        if isinstance(item, Value):
            constants = [getattr(item.node, side, None) for side in ("left", "right")]
            constants += [*getattr(item.node, "comparators", []), *getattr(item.node, "args", [])]
            stack += [item.value, *item.parts, *(getattr(c, "value", None) for c in constants)]
        else:
            found |= {abs(float(v)) for v in results.leaves(item) if fits_a_float(v)}
    return found
