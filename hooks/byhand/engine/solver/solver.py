"""Everything on a lesson's page that follows from naive.py, for the build and for the browser."""

import contextlib
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from byhand.engine.explain.filling import Filler, open_scope
from byhand.engine.explain.scope import Again, Scope
from byhand.engine.replay.rows import replay_rows
from byhand.engine.script.cuts import only_for
from byhand.engine.script.execution import captured
from byhand.engine.script.inputs import with_inputs
from byhand.engine.script.paper import is_on_paper
from byhand.engine.solver.answers import (
    Found,
    answers_html,
    answers_of,
    answers_text,
    as_data,
    changes,
    changes_html,
)
from byhand.engine.solver.runs import Ran, Runs, part_ways
from byhand.engine.trace.tracing import Trace, numbers_of
from byhand.engine.views.html import as_html, comparison_html, html_template, parting_html
from byhand.engine.views.markdown import as_markdown
from byhand.engine.views.replay import replay_html
from byhand.engine.views.text import as_search_text, as_text
from byhand.engine.working.nodes import Filled
from byhand.model.folder import Script
from byhand.model.forms import Naming
from byhand.model.lesson import Data, Names
from byhand.model.numbers import Number, is_finite, shown
from byhand.model.plan import Let, Passage, Plan, PlannedPractice
from byhand.model.problem import Unfit
from byhand.model.solution import (
    Answer,
    Comparison,
    Exercise,
    Part,
    Question,
    Rendered,
    Slip,
    Solution,
)

_SMALL = re.compile(r"(?<![\d.])0\.(0(?!\d)|00+\d(?!\d))")  # may have lost its digits to rounding


@dataclass
class Solver:
    """Works one lesson on whatever data it is given."""

    plan: Plan
    runs: Runs
    watched: Collection[int] = ()  # the slots whose numbers are kept
    namings: dict[str, Naming] | None = None  # the reader's; None if the data is the story's

    def for_reader(self, namings: dict[str, Naming] | None = None) -> Solver:
        """The same, for data that has nothing to do with the lesson's story."""
        return replace(self, namings=namings or {})

    @property
    def whole(self) -> bool:
        """Whether all the lesson's prose holds of this data, and not just its working."""
        return not self.plan.form and (self.namings is None or not self.plan.story)

    @property
    def positions(self) -> Sequence[int]:
        """Which of the plan's prose is filled from this data."""
        plan = self.plan
        return range(len(plan.prose)) if self.whole else [*plan.figures, *plan.by_hand]

    def worked(self, source: str) -> Ran:
        """The traced run that the working follows."""
        return self.runs.traced(source, on_paper=self.plan.on_paper)

    def scope(
        self,
        source: str,
        data: Data,
        variables: Names,
        run: Trace | None = None,
        *,
        watch: bool = False,
    ) -> Scope:
        """The scope of a run of `source` on `data` that ended with these variables."""

        def traced() -> Trace:
            again = (
                run
                or self.runs.traced(
                    with_inputs(source, data), on_paper=is_on_paper(variables)
                ).trace
            )
            assert again
            return again

        return open_scope(self.plan, variables, Again(data, traced, self.namings), watch=watch)

    def faults_on(self, run: Ran, data: Data, *, practice: bool) -> Filler:
        """Fill all that the reader's own data would redraw, and keep only what was found."""
        with captured():
            filler = Filler(self.scope(self.plan.source, data, run.names, run.trace), pinned=False)
            for passage in self.redrawn(practice=practice):
                filler.fill(passage)
            for planned in self.plan.practices if practice else []:
                for expression in planned.labels:
                    try:
                        _number(filler.scope, expression)
                    except Exception as error:
                        filler.note(error, planned.practice.lines[expression], f"ask {expression}")
        return filler

    def redrawn(self, *, practice: bool = True) -> list[Passage]:
        """The passages that are filled again from other data."""
        reasons = [one.reason for one in self.plan.variants if one.variant.follows_reader]
        questions = [one.question for one in self.plan.practices if practice]
        prose = [self.plan.prose[n] for n in self.positions]
        return [*prose, *self.plan.answers.values(), *reasons, *questions]

    def claimed(self) -> list[Passage]:
        """The passages whose `always` claims are tried on other data."""
        return self.redrawn() + [one.reason for one in self.plan.variants if self.whole]

    def _answer(self, source: str, data: Data, *, parted: bool) -> Answer:
        """Python's answer, as a variant may be about floats, unless the paper's says more."""
        source = with_inputs(source, data)
        python = self.runs.plain(source, on_paper=False).answer
        if not (self.plan.on_paper and (parted or _SMALL.search(python.result))):
            return python
        paper = self.runs.plain(source, on_paper=True)
        return paper.told if parted or not part_ways(python, paper.answer) else python

    def solve(
        self, source: str, python: Ran, data: Data, *, pinned: bool, keep_numbers: bool = False
    ) -> Solution:
        """The page's parts, given Python's traced run. `pinned` is for the lesson's own data."""
        stopped = python.answer.failure and python.answer.failure.exception in ("", "SyntaxError")
        run = self.worked(source) if self.plan.on_paper and not stopped else python
        parted = part_ways(python.answer, run.answer)
        made = Solution(parted=Comparison(python.answer, run.answer) if parted else None)
        if run.answer.failure:
            if not pinned:
                return Solution(python.answer.failure or run.answer.failure)
            run, parted = self.runs.traced(source, on_paper=False), False  # the author is told
        assert python.trace and run.trace
        paper = run.trace if is_on_paper(run.names) else None
        listing, made.player = replay_html(replay_rows(python.trace, paper), python.trace.top)
        note = (
            parting_html(python.answer, run.told, parted=parted)
            if parted or run.told != run.answer
            else ""
        )
        made.result, made.held = run.told.result, numbers_of(run.trace) if keep_numbers else set()
        made.parts = {Part.REPLAY: Rendered([listing]), Part.PARTING: Rendered([note])}
        self._fill(made, run, data, pinned=pinned, parted=parted and not pinned)
        return made

    def work(self, data: Data, run: Ran | None = None) -> Solution:
        """The answers and the working alone, with no replay. `run` may have been made already."""
        run = run or self.worked(with_inputs(self.plan.source, data))
        made = Solution(run.answer.failure, result=run.told.result)
        if not made.failure:
            self._fill(made, run, data, pinned=False, parted=True)
        return made

    def _fill(self, made: Solution, run: Ran, data: Data, *, pinned: bool, parted: bool) -> None:
        plan = self.plan
        render = _in_every_view if pinned else lambda filled: Rendered(html_template(filled))
        with captured():
            scope = self.scope(plan.source, data, run.names, run.trace, watch=pinned)
            filler = Filler(scope, pinned=pinned)
            prose = {n: filler.fill(plan.prose[n]) for n in self.positions}
            found = answers_of(filler, run.told.result)
            made.parts |= {Part.PROSE.numbered(n): render(one) for n, one in prose.items()}
            made.parts[Part.ANSWER] = Rendered([answers_html(found, filler.conclusions)])
            if self.namings is not None:
                made.answers = {as_text(one.label): as_data(one.value) for one in found}
                working = [as_text(prose[n]) for n in plan.by_hand]
                made.text = "\n\n".join([answers_text(found), *working])
            usual = cache(lambda *given: self._answer(plan.source, dict(given), parted=parted))
            for n, planned in enumerate(plan.variants):
                variant, name = planned.variant, Part.COMPARISON.numbered(n)
                if self.namings is not None and plan.answers and variant.follows_reader:
                    made.parts[name] = Rendered([self._changes(variant.source, data, found)])
                elif variant.follows_reader or (pinned and variant.script is Script.NAIVE):
                    given = data | variant.data
                    changed = self._answer(variant.source, given, parted=parted)
                    made.comparisons[n] = Comparison(usual(*given.items()), changed)
                    made.parts[name] = Rendered([comparison_html(made.comparisons[n])])
                elif not variant.source:
                    made.parts[name] = Rendered([changes_html([])])
                if pinned or variant.follows_reader:
                    made.parts[Part.REASON.numbered(n)] = render(filler.fill(planned.reason))
        if pinned:
            filler.note_unknown_names()
        made.figures, made.faults = filler.figures, filler.faults
        made.numbers = filler.numbers(self.watched)

    def _changes(self, source: str, data: Data, found: list[Found]) -> str:
        run = self.runs.plain(with_inputs(source, data), on_paper=self.plan.on_paper)
        if run.answer.failure:
            return changes_html([])
        wanted = {one.name for one in found} - run.names.keys()
        lets = [Let(text, 0) for text in only_for(wanted, [let.source for let in self.plan.lets])]
        solver = replace(self, plan=replace(self.plan, lets=lets))
        return changes_html(list(changes(found, solver.scope(source, data, run.names))))

    def exercise(self, planned: PlannedPractice, data: Data) -> Exercise:
        """A practice problem on this data, with its answers and worked solution."""
        run = self.worked(with_inputs(self.plan.source, data))
        if run.answer.failure:
            return Exercise(run.answer.failure)
        with captured():
            made = Exercise(result=run.answer.result)
            scope = self.scope(self.plan.source, data, run.names, run.trace)
            filler = Filler(scope, pinned=False, draws=False)
            made.solution = as_html([filler.fill(self.plan.prose[n]) for n in self.plan.by_hand])
            question = filler.fill(planned.question)
            made.question, made.search = as_html(question), as_search_text(question)
            slipped = list(self._slipped(data))
            for expression, label in planned.labels.items():
                try:
                    answer = _number(scope, expression)
                except Exception as error:
                    filler.note(error, planned.practice.lines[expression], f"ask {expression}")
                    continue
                slips = [
                    slip for slip in _slips(slipped, expression) if slip.answer != float(answer)
                ]
                key = str(shown(answer, scope.style_of(expression)))
                made.questions.append(
                    Question(as_html(filler.fill(label)), float(answer), key, slips)
                )
        made.faults, made.numbers = filler.faults, filler.numbers(self.watched)
        return made

    def _slipped(self, data: Data) -> Iterator[tuple[str, Scope]]:
        """The title and scope of each variant of naive.py that runs on this data."""
        for variant in (planned.variant for planned in self.plan.variants):
            if variant.script is Script.NAIVE:
                run = self.runs.plain(
                    with_inputs(variant.source, data), on_paper=self.plan.on_paper
                )
                if not run.answer.failure:
                    yield variant.title, self.scope(variant.source, data, run.names)


def _in_every_view(filled: Filled) -> Rendered:
    return Rendered(html_template(filled), as_search_text(filled), as_markdown(filled))


def _slips(slipped: list[tuple[str, Scope]], expression: str) -> Iterator[Slip]:
    for title, scope in slipped:
        with contextlib.suppress(Exception):  # the change may leave no such number
            yield Slip(float(_number(scope, expression)), title)


def _number(scope: Scope, expression: str) -> Number:
    value = scope.evaluate(expression)
    if not is_finite(value):
        raise Unfit("this is not a number", "Ask for one number at a time.")
    return value
