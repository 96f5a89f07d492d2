"""Run naive.py as Python does, and on paper."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from byhand.engine.script.execution import captured, execute, tidy
from byhand.engine.script.paper import answer_on_paper, paper_builtins
from byhand.engine.trace.importer import compiled
from byhand.engine.trace.tracing import Trace, trace
from byhand.model.lesson import Names
from byhand.model.numbers import fits_a_float
from byhand.model.results import difference, parts_of, result_of
from byhand.model.solution import Answer


class Ran(NamedTuple):
    """One finished run."""

    answer: Answer  # as it was printed
    names: Names
    output: str
    trace: Trace | None = None

    @property
    def told(self) -> Answer:
        """The answer for a reader, in which no small number reads 0.0."""
        return Answer(answer_on_paper(self.names) or self.answer.result, self.answer.failure)


@dataclass
class Runs:
    """Runs versions of one lesson's naive.py."""

    file: str  # the path that it runs as
    reset: Callable[[], None]  # undoes what one run may have left for the next

    def traced(self, source: str, *, on_paper: bool) -> Ran:
        """A run with its record."""
        self.reset()
        with captured() as output:
            run = trace(source, self.file, on_paper=on_paper)
        printed = tidy(output.text)
        return Ran(Answer(result_of(printed), run.failure), run.names, printed, run)

    def plain(self, source: str, *, on_paper: bool) -> Ran:
        """A run with no record, which is far quicker."""
        self.reset()
        with captured() as output:
            if on_paper:
                names, failure = execute(
                    compiled(source, self.file, None, True), self.file, **paper_builtins()
                )
            else:
                names, failure = execute(source, self.file)
        printed = tidy(output.text)
        return Ran(Answer(result_of(printed), failure), names, printed)


def part_ways(python: Answer, paper: Answer) -> bool:
    """Whether two answers differ by more than the last digits of a float."""

    def near(a: Any, b: Any) -> bool:
        return bool(a == b) or (
            fits_a_float(a) and fits_a_float(b) and math.isclose(a, b, rel_tol=1e-9)
        )

    if python.failure or paper.failure:
        return not (python.failure and paper.failure)
    return bool(difference(parts_of(python.result), parts_of(paper.result), near))
