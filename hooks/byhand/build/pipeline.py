"""Take lessons that are not in the cache through load → run → verify → render."""

import queue
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from byhand.engine.script.syntax import imported_modules
from byhand.load.compile import compile_lesson
from byhand.load.lesson import load
from byhand.model.compiled import Compiled
from byhand.model.evidence import Evidence
from byhand.model.folder import Folder, Script
from byhand.model.jobs import Job, Outcome, Purpose, Role
from byhand.model.lesson import Lesson
from byhand.model.problem import Failure, Fault, Refused
from byhand.model.report import Effort, Report
from byhand.model.solution import Solution
from byhand.package import digest
from byhand.publish.downloads import downloads
from byhand.publish.figures import svg_of
from byhand.publish.lesson import Layout
from byhand.publish.templating import macros
from byhand.run.cache import Cache
from byhand.run.dependencies import is_fresh
from byhand.run.launcher import Launcher
from byhand.run.planning import deep_jobs, in_form, library_jobs, naive_job, next_jobs
from byhand.verify.data import path_problems
from byhand.verify.decimals import has_decimals
from byhand.verify.deep import deep_checks, deep_problems
from byhand.verify.equations import equations_in, typed_sums
from byhand.verify.forms import in_every_form
from byhand.verify.verdict import checks_of, problems_of

_BATCH = 10  # lessons: few enough that the launchers start early, enough to fill the cores


def warm(launchers: dict[Script, Launcher], imports: list[str]) -> None:
    """Start both launchers, and have the library's import these modules in the background."""
    launchers[Script.NAIVE].start()
    empty = Job("warm", Script.LIBRARY, "", {}, timeout=60, imports=list(dict.fromkeys(imports)))
    launchers[Script.LIBRARY].submit([empty], lambda index, outcome: None)


@dataclass
class _Work:
    lesson: Lesson
    compiled: Compiled | None = None
    outcomes: dict[Role, Outcome] = field(default_factory=dict)
    owed: int = 0
    drawings: dict[int, str] = field(default_factory=dict)  # SVG, by slot
    undrawable: list[Fault] = field(default_factory=list)


@dataclass
class Pipeline:
    """One pass over the lessons that have changed."""

    root: Path
    cache: Cache
    launchers: dict[Script, Launcher]
    context: str  # a digest of all that every run depends on
    timeout: float
    effort: Effort
    _arrived: queue.SimpleQueue[tuple[_Work, Role, Outcome, str]] = field(
        default_factory=queue.SimpleQueue
    )

    def reports(self, folders: list[Folder]) -> Iterator[Report]:
        """A report for each lesson, as soon as all its jobs have finished."""
        works: list[_Work] = []
        # The library's imports are the longest wait, so its jobs go first.
        for start in range(0, len(folders), _BATCH):
            batch = []
            for folder in folders[start : start + _BATCH]:
                try:
                    batch.append(_Work(load(folder)))
                except Refused as refusal:
                    yield Report(folder.id, problems=refusal.problems)
            self._submit(Script.LIBRARY, [(w, self._library_jobs(w.lesson)) for w in batch])
            works += batch
        for start in range(0, len(works), _BATCH):
            jobs = []
            for work in works[start : start + _BATCH]:
                work.compiled = compile_lesson(work.lesson)
                jobs.append((work, self._naive_jobs(work.lesson, work.compiled)))
            self._submit(Script.NAIVE, jobs)
        left = len(works)
        works.clear()  # so that each lesson's runs are freed as it finishes
        macros("lesson")  # compiled now, while there is nothing to do but wait
        while left:
            work, role, outcome, key = self._arrived.get()
            if key and not (outcome.stopped or (role.variant is None and outcome.runs[0].failure)):
                self.cache.put(f"{role} {work.lesson.id}", key, outcome)
            work.outcomes[role] = outcome
            if outcome.solution:  # the library may still be importing
                self._draw(work, outcome.solution)
            lesson, own_role = work.lesson.in_form(role.form), role._replace(form=0)
            following = next_jobs(lesson, own_role, outcome, self.timeout)
            for later, job in in_form(following, role.form).items():
                self._submit(later.script, [(work, {later: job})])
            if len(work.outcomes) == work.owed:
                left -= 1
                yield self._finish(work)

    def _library_jobs(self, lesson: Lesson) -> dict[Role, Job]:
        jobs: dict[Role, Job] = {}
        for form in range(len(lesson.forms)):
            jobs |= in_form(library_jobs(lesson.in_form(form), self.timeout), form)
        return jobs

    def _naive_jobs(self, lesson: Lesson, compiled: Compiled) -> dict[Role, Job]:
        equations = equations_in(compiled.typed)
        compiled.plan.sums = typed_sums(equations)
        jobs: dict[Role, Job] = {}
        for form in range(len(lesson.forms)):
            job = replace(
                naive_job(cut := lesson.in_form(form), compiled.plan.in_form(form), self.timeout),
                watched=frozenset(n for equation in equations for n in equation.slots),
                keep_numbers=has_decimals(compiled.decimals),
                redraw=self.effort is Effort.REDRAW,
            )
            further = deep_jobs(cut, job) if self.effort is Effort.DEEP else {}
            jobs |= in_form({Role(Script.NAIVE): job} | further, form)
        return jobs

    def _submit(self, script: Script, wanted: list[tuple[_Work, dict[Role, Job]]]) -> None:
        sent: list[tuple[_Work, Role, str, Job]] = []
        for work, jobs in wanted:
            work.owed += len(jobs)
            for role, job in jobs.items():
                key = (
                    digest(self.context, job)
                    if role.purpose is Purpose.MAIN and not job.plan
                    else ""
                )
                known = key and self.cache.get(f"{role} {job.lesson}", key)
                if known and is_fresh(known.read):
                    self._arrived.put((work, role, known, ""))
                else:
                    sent.append((work, role, key, job))

        def deliver(index: int, outcome: Outcome | None) -> None:
            work, role, key, _ = sent[index]
            lost = Outcome(stopped=Failure("", "the process that starts scripts ended early"))
            self._arrived.put((work, role, outcome or lost, key))

        self.launchers[script].submit([job for *_, job in sent], deliver)

    def _finish(self, work: _Work) -> Report:
        assert work.compiled
        lesson, front = work.lesson, work.lesson.front
        evidence = Evidence(lesson, work.compiled, work.outcomes)
        named = dict.fromkeys(front.needs, front.lines.get("needs", 1))
        if front.same_result_as:
            named[front.same_result_as] = front.lines["same_result_as"]
        report = Report(
            id=lesson.id,
            title=front.title,
            problems=[
                *in_every_form(evidence, problems_of),
                *path_problems(evidence, self.root.parent.as_posix()),
                *lesson.prose_problems(work.undrawable),
            ],
            checks=checks_of(evidence),
            needs=front.needs,
            links=work.compiled.links | named,
            calls=front.calls,
            purpose=front.purpose,
            choose=front.choose,
            imports=imported_modules(lesson.trees[Script.LIBRARY]),
            read=dict(sorted(item for one in work.outcomes.values() for item in one.read.items())),
        )
        if report.sound:
            layout = Layout(evidence, report.checks, work.drawings)
            report.sections, report.demo = layout.sections(), layout.demo()
            report.solver = layout.solver() if lesson.inputs else ""
            report.downloads = downloads(evidence, self._used_files(evidence))
        if report.sound and self.effort is Effort.DEEP:
            report.problems += in_every_form(evidence, deep_problems)
            report.deep = deep_checks(evidence)
        return report

    def _used_files(self, evidence: Evidence) -> dict[str, bytes]:
        """The helpers and data that the runs read, by path under lessons/."""
        folder, found = evidence.lesson.folder, {}
        for path in evidence.used:
            name = path.removeprefix(f"{folder.id}/")
            if name == path:
                found[path] = (self.root / path).read_bytes()
            elif name in folder.data_files:
                found[path] = folder.data_files[name]
        return found

    def _draw(self, work: _Work, solution: Solution) -> None:
        assert work.compiled
        for position, (index, spec) in enumerate(solution.figures.items()):
            slot, key = f"figure-{position} {work.lesson.id}", digest(self.context, spec)
            try:
                if (svg := self.cache.get(slot, key)) is None:
                    self.cache.put(slot, key, svg := svg_of(spec))
                work.drawings[index] = svg
            except ValueError as error:
                cause = "the figure cannot be drawn: " + " ".join(str(error).split("\n")[1:2])
                fix = "Check its marks and channels against Vega-Lite."
                work.undrawable.append(Fault(work.compiled.plan.slots[index].line, cause, fix))
