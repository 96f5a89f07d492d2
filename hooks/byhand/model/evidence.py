"""A lesson with the outcomes of its jobs."""

from dataclasses import dataclass

from byhand.model.compiled import Compiled
from byhand.model.folder import Script
from byhand.model.jobs import Outcome, Purpose, Role
from byhand.model.lesson import Lesson
from byhand.model.solution import Answer, Comparison


@dataclass(frozen=True)
class Evidence:
    """All that a verdict or a page is made from."""

    lesson: Lesson
    compiled: Compiled
    outcomes: dict[Role, Outcome]

    @property
    def naive(self) -> Outcome:
        """The runs of naive.py."""
        return self.outcomes[Role(Script.NAIVE)]

    @property
    def library(self) -> Outcome:
        """The runs of library.py."""
        return self.outcomes[Role(Script.LIBRARY)]

    @property
    def used(self) -> list[str]:
        """The files that a build's runs read, by path under lessons/. Only these are published."""
        main = (one for role, one in self.outcomes.items() if role.purpose is Purpose.MAIN)
        return sorted({path for outcome in main for path in outcome.used})

    def comparison(self, position: int) -> Comparison | None:
        """A variant's answer beside the usual one, if it could be run."""
        variant = self.lesson.variants[position]
        if variant.script is Script.NAIVE:
            return self.naive.solution.comparisons[position] if self.naive.solution else None
        outcome = self.outcomes[Role(Script.LIBRARY, position)]
        changed = Answer("", outcome.stopped) if outcome.stopped else outcome.runs[0].answer
        return Comparison(self.library.run_on(variant.data).answer, changed)
