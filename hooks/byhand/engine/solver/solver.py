"""Everything on a lesson's page that follows from naive.py, for the build and for the browser."""

import contextlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cache

from byhand.engine.explain.filling import Filler, open_scope
from byhand.engine.explain.scope import Again, Scope
from byhand.engine.replay.rows import replay_rows
from byhand.engine.script.execution import captured, execute, tidy
from byhand.engine.script.inputs import with_inputs
from byhand.engine.trace.importer import compiled
from byhand.engine.trace.tracing import Trace, trace
from byhand.engine.views.html import as_html, comparison_html, html_template
from byhand.engine.views.markdown import as_markdown
from byhand.engine.views.replay import replay_html
from byhand.engine.views.text import as_search_text
from byhand.engine.working.nodes import Filled
from byhand.model.folder import Script
from byhand.model.lesson import Data, Names
from byhand.model.numbers import is_finite, shown
from byhand.model.plan import Passage, Plan, PlannedPractice
from byhand.model.problem import Unfit
from byhand.model.results import result_of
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


@dataclass
class Solver:
    """Works one lesson on whatever data it is given."""

    plan: Plan
    file: str  # the path that naive.py runs as
    reset: Callable[[], None]  # undoes what one run may have left for the next
    watched: Collection[int] = ()  # the slots whose numbers are kept

    def trace(self, source: str) -> Trace:
        """A traced run of naive.py, or of a version of it."""
        self.reset()
        return trace(source, self.file)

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

        def shaken_variables() -> Names:
            self.reset()
            return execute(compiled(with_inputs(source, data), self.file, None, True), self.file)[0]

        again = Again(data, lambda: run or self.trace(with_inputs(source, data)), shaken_variables)
        return open_scope(self.plan, variables, again, watch=watch)

    def faults_on(self, run: Trace, data: Data, *, practice: bool) -> Filler:
        """Fill all that the reader's own data would redraw, and keep only what was found."""
        with captured():
            filler = Filler(self.scope(self.plan.source, data, run.names, run), pinned=False)
            for passage in self.redrawn(practice=practice):
                filler.fill(passage)
            for planned in self.plan.practices if practice else []:
                for expression in planned.labels:
                    try:
                        _number(filler.scope, expression)
                    except Exception as error:
                        filler.note(error, planned.practice.line, f"ask {expression}")
        return filler

    def redrawn(self, *, practice: bool = True) -> list[Passage]:
        """The passages that are filled again from other data."""
        reasons = [one.reason for one in self.plan.variants if one.variant.follows_reader]
        questions = [one.question for one in self.plan.practices if practice]
        return [*self.plan.prose, *reasons, *questions]

    def _run(self, source: str, data: Data) -> tuple[Answer, Names]:
        self.reset()
        with captured() as output:
            names, failure = execute(with_inputs(source, data), self.file)
        return Answer(result_of(tidy(output.getvalue())), failure), names

    def solve(self, run: Trace, data: Data, *, pinned: bool) -> Solution:
        """The page's parts from a run. `pinned` says that it was on the lesson's own data."""
        if run.failure:
            return Solution(run.failure)
        listing, player = replay_html(replay_rows(run), run.top)
        made = Solution(parts={Part.REPLAY: Rendered([listing])}, player=player)
        render = _in_every_view if pinned else lambda filled: Rendered(html_template(filled))
        with captured():
            filler = Filler(
                self.scope(self.plan.source, data, run.names, run, watch=pinned), pinned=pinned
            )
            for n, passage in enumerate(self.plan.prose):
                made.parts[Part.PROSE.numbered(n)] = render(filler.fill(passage))
            usual = cache(lambda *given: self._run(self.plan.source, dict(given))[0])
            for n, planned in enumerate(self.plan.variants):
                variant = planned.variant
                if not (pinned or variant.follows_reader):
                    continue
                if variant.script is Script.NAIVE:
                    given = data | variant.data
                    compared = Comparison(
                        usual(*given.items()), self._run(variant.source, given)[0]
                    )
                    made.comparisons[n] = compared
                    made.parts[Part.COMPARISON.numbered(n)] = Rendered([comparison_html(compared)])
                made.parts[Part.REASON.numbered(n)] = render(filler.fill(planned.reason))
        if pinned:
            filler.note_unknown_names()
        made.figures, made.faults, made.numbers = (
            filler.figures,
            filler.faults,
            filler.numbers(self.watched),
        )
        return made

    def exercise(self, planned: PlannedPractice, data: Data) -> Exercise:
        """A practice problem on this data, with its answers and worked solution."""
        with captured() as output:
            run = self.trace(with_inputs(self.plan.source, data))
            if run.failure:
                return Exercise(run.failure)
            made = Exercise(result=result_of(tidy(output.getvalue())))
            scope = self.scope(self.plan.source, data, run.names, run)
            filler = Filler(scope, pinned=False, draws=False)
            made.solution = as_html([filler.fill(self.plan.prose[n]) for n in self.plan.by_hand])
            question = filler.fill(planned.question)
            made.question, made.search = as_html(question), as_search_text(question)
            slipped = list(self._slipped(data))
            for expression, label in planned.labels.items():
                try:
                    answer = _number(scope, expression)
                except Exception as error:
                    filler.note(error, planned.practice.line, f"ask {expression}")
                    continue
                slips = [slip for slip in _slips(slipped, expression) if slip.answer != answer]
                made.questions.append(
                    Question(as_html(filler.fill(label)), answer, str(shown(answer)), slips)
                )
        made.faults, made.numbers = filler.faults, filler.numbers(self.watched)
        return made

    def _slipped(self, data: Data) -> Iterator[tuple[str, Scope]]:
        """The title and scope of each variant of naive.py that runs on this data."""
        for variant in (planned.variant for planned in self.plan.variants):
            if variant.script is Script.NAIVE:
                answer, names = self._run(variant.source, data)
                if not answer.failure:
                    yield variant.title, self.scope(variant.source, data, names)


def _in_every_view(filled: Filled) -> Rendered:
    return Rendered(html_template(filled), as_search_text(filled), as_markdown(filled))


def _slips(slipped: list[tuple[str, Scope]], expression: str) -> Iterator[Slip]:
    for title, scope in slipped:
        with contextlib.suppress(Exception):  # the change may leave no such number
            yield Slip(_number(scope, expression), title)


def _number(scope: Scope, expression: str) -> float:
    value = scope.evaluate(expression)
    if not is_finite(value):
        raise Unfit("this is not a number", "Ask for one number at a time.")
    return float(value)
