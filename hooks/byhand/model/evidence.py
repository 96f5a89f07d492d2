"""A lesson with the outcomes of its jobs."""

from dataclasses import dataclass, replace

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

    def in_form(self, form: int) -> Evidence:
        """What is known of one of the lesson's forms, as if that were a lesson."""
        outcomes = {k._replace(form=0): v for k, v in self.outcomes.items() if k.form == form}
        compiled = self.compiled
        if form:
            compiled = replace(compiled, plan=compiled.plan.in_form(form), problems=[])
        return Evidence(self.lesson.in_form(form), compiled, outcomes)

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
