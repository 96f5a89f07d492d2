"""Take lessons that are not in the cache through load → run → verify → render."""

import queue
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from byhand.engine.script.syntax import imported_modules
from byhand.load.compile import compile_lesson
from byhand.load.lesson import load
from byhand.model.compiled import Compiled
from byhand.model.folder import Folder, Script
from byhand.model.jobs import Evidence, Job, Outcome, Role
from byhand.model.lesson import Lesson
from byhand.model.problem import Failure, Fault, Refused
from byhand.model.report import Report
from byhand.publish.downloads import downloads
from byhand.publish.figures import svg_of
from byhand.publish.lesson import Layout
from byhand.run.cache import Cache, digest, is_fresh
from byhand.run.planning import library_jobs, naive_job
from byhand.run.pool import Template
from byhand.verify.decimals import has_decimals
from byhand.verify.verdict import checks_of, problems_of

_BATCH = 10  # lessons: few enough that the templates start early, enough to fill the cores


def warm(templates: dict[Script, Template], imports: list[str]) -> None:
    """Start both templates, and have the library's import these modules in the background."""
    templates[Script.NAIVE].start()
    empty = Job("warm", Script.LIBRARY, "", {}, timeout=60, imports=list(dict.fromkeys(imports)))
    templates[Script.LIBRARY].submit([empty], lambda index, outcome: None)


@dataclass
class _Work:
    lesson: Lesson
    compiled: Compiled | None = None
    outcomes: dict[Role, Outcome] = field(default_factory=dict)
    owed: int = 0


@dataclass
class Pipeline:
    root: Path
    cache: Cache
    templates: dict[Script, Template]
    context: str  # a digest of all that every run depends on
    timeout: float
    redraw: bool
    _arrived: "queue.SimpleQueue[tuple[_Work, Role, Outcome, str]]" = field(
        default_factory=queue.SimpleQueue
    )

    def reports(self, folders: list[Folder]) -> Iterator[Report]:
        works: list[_Work] = []
        # The library's imports are the longest wait, so its jobs go first.
        for start in range(0, len(folders), _BATCH):
            batch = []
            for folder in folders[start : start + _BATCH]:
                try:
                    batch.append(_Work(load(folder)))
                except Refused as refusal:
                    yield Report(folder.id, problems=refusal.problems)
            self._submit(Script.LIBRARY, [(w, library_jobs(w.lesson, self.timeout)) for w in batch])
            works += batch
        for start in range(0, len(works), _BATCH):
            jobs = []
            for work in works[start : start + _BATCH]:
                work.compiled = compile_lesson(work.lesson)
                plan, numbers = work.compiled.plan, has_decimals(work.compiled.typed_by_hand)
                job = naive_job(
                    work.lesson, plan, self.timeout, numbers=numbers, redraw=self.redraw
                )
                jobs.append((work, {Role(Script.NAIVE): job}))
            self._submit(Script.NAIVE, jobs)
        left = len(works)
        works.clear()  # so that each lesson's runs are freed as it finishes
        while left:
            work, role, outcome, key = self._arrived.get()
            if key and not (outcome.stopped or (role.variant is None and outcome.runs[0].failure)):
                self.cache.put(f"{role} {work.lesson.id}", key, outcome)
            work.outcomes[role] = outcome
            if len(work.outcomes) == work.owed:
                left -= 1
                yield self._finish(work)

    def _submit(self, script: Script, wanted: list[tuple[_Work, dict[Role, Job]]]) -> None:
        sent: list[tuple[_Work, Role, str, Job]] = []
        for work, jobs in wanted:
            work.owed += len(jobs)
            for role, job in jobs.items():
                key = digest(self.context, job) if script is Script.LIBRARY else ""
                known = key and self.cache.get(f"{role} {job.lesson}", key)
                if known and is_fresh(known.read):
                    self._arrived.put((work, role, known, ""))
                else:
                    sent.append((work, role, key, job))

        def deliver(index: int, outcome: Outcome | None) -> None:
            work, role, key, _ = sent[index]
            lost = Outcome(stopped=Failure("", "the process that starts scripts ended early"))
            self._arrived.put((work, role, outcome or lost, key))

        self.templates[script].submit([job for *_, job in sent], deliver)

    def _finish(self, work: _Work) -> Report:
        assert work.compiled
        lesson, front = work.lesson, work.lesson.front
        evidence = Evidence(lesson, work.compiled, work.outcomes)
        drawings, faults = self._draw(evidence)
        named = dict.fromkeys(front.needs, front.lines.get("needs", 1))
        if front.same_result_as:
            named[front.same_result_as] = front.lines["same_result_as"]
        report = Report(
            id=lesson.id,
            title=front.title,
            problems=problems_of(evidence) + lesson.prose_problems(faults),
            checks=checks_of(evidence),
            needs=front.needs,
            links=work.compiled.links | named,
            calls=front.calls,
            imports=imported_modules(lesson.trees[Script.LIBRARY]),
            read=dict(sorted(item for one in work.outcomes.values() for item in one.read.items())),
        )
        if report.sound:
            layout = Layout(evidence, report.checks, drawings)
            report.sections, report.demo = layout.sections(), layout.demo()
            shared = {
                path.relative_to(self.root).as_posix(): path.read_bytes()
                for path in map(Path, report.read)
                if path.is_relative_to(self.root) and path.is_file()
            }
            report.downloads = downloads(evidence, shared)
        return report

    def _draw(self, evidence: Evidence) -> tuple[dict[int, str], list[Fault]]:
        """Each figure as SVG, by slot, and a fault for each that cannot be drawn."""
        drawn, faults = {}, []
        specs = evidence.naive.solution.figures if evidence.naive.solution else {}
        for position, (index, spec) in enumerate(specs.items()):
            slot, key = f"figure-{position} {evidence.lesson.id}", digest(self.context, spec)
            drawn[index] = self.cache.get(slot, key)
            try:
                if drawn[index] is None:
                    drawn[index] = svg_of(spec)
                    self.cache.put(slot, key, drawn[index])
            except ValueError as error:
                cause = "the figure cannot be drawn: " + " ".join(str(error).split("\n")[1:2])
                line = evidence.compiled.plan.slots[index].line
                faults.append(Fault(line, cause, "Check its marks and channels against Vega-Lite."))
        return drawn, faults
