"""Take lessons that are not in the cache through load → run → verify → render."""

import queue
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path

from byhand.engine.script.syntax import imported_modules
from byhand.load.compile import compile_lesson
from byhand.load.lesson import load
from byhand.model.jobs import Job, Outcome
from byhand.model.lesson import Compiled, Folder, Lesson, normal
from byhand.model.problem import Failure, Refused
from byhand.model.report import Report
from byhand.publish.downloads import downloads
from byhand.publish.figures import svg_of
from byhand.publish.lesson import Layout
from byhand.run.cache import Cache, digest, is_fresh
from byhand.run.planning import library_jobs, naive_job
from byhand.run.pool import Template
from byhand.verify.checks import Verdict

_BATCH = 10  # lessons: few enough that the templates start early, enough to fill the cores


def warm(templates: dict[str, Template], imports: list[str]) -> None:
    """Start both templates, and have the library's import these modules in the background."""
    templates["naive.py"].start()
    empty = Job("warm", "library.py", "", {}, timeout=60, imports=list(dict.fromkeys(imports)))
    templates["library.py"].submit([empty], lambda index, outcome: None)


@dataclass
class _Work:
    lesson: Lesson
    compiled: Compiled | None = None
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    owed: int = 0


@dataclass
class Pipeline:
    root: Path
    cache: Cache
    templates: dict[str, Template]
    context: str  # a digest of all that every run depends on
    timeout: float
    redraw: bool
    _arrived: "queue.SimpleQueue[tuple[_Work, str, Outcome, str]]" = field(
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
            self._submit("library.py", [(w, library_jobs(w.lesson, self.timeout)) for w in batch])
            works += batch
        for start in range(0, len(works), _BATCH):
            jobs = []
            for work in works[start : start + _BATCH]:
                work.compiled = compile_lesson(work.lesson)
                job = naive_job(work.lesson, work.compiled, self.timeout, self.redraw)
                jobs.append((work, {"naive": job}))
            self._submit("naive.py", jobs)
        left = len(works)
        works.clear()  # so that each lesson's runs are freed as it finishes
        while left:
            work, role, outcome, key = self._arrived.get()
            if key and not (outcome.stopped or (role == "library" and outcome.runs[0].failure)):
                self.cache.put(f"{role} {work.lesson.id}", key, outcome)
            work.outcomes[role] = outcome
            if len(work.outcomes) == work.owed:
                left -= 1
                yield self._finish(work)

    def _submit(self, script: str, wanted: list[tuple[_Work, dict[str, Job]]]) -> None:
        sent: list[tuple[_Work, str, str, Job]] = []
        for work, jobs in wanted:
            work.owed += len(jobs)
            for role, job in jobs.items():
                key = digest(self.context, job) if script == "library.py" else ""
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
        lesson, compiled = work.lesson, work.compiled
        assert compiled
        outcomes = dict(sorted(work.outcomes.items()))
        verdict, settings = Verdict(lesson, compiled, outcomes), lesson.outline.settings
        report = Report(lesson.id, settings["title"], verdict.problems, verdict.checks)
        report.needs, report.calls = settings["needs"], settings["calls"]
        report.imports, lines = imported_modules(lesson.trees["library.py"]), lesson.outline.lines
        report.links = compiled.links | dict.fromkeys(report.needs, lines.get("needs", 1))
        if twin := normal(settings["same_result_as"]):
            report.links[twin] = lines["same_result_as"]
        report.read = {k: v for outcome in outcomes.values() for k, v in outcome.read.items()}
        figures = self._figures(verdict)
        if report.sound and (view := verdict.naive.view):
            layout = Layout(verdict, figures)
            report.sections, report.demo = layout.sections(), layout.demo()
            shared = {
                path.relative_to(self.root).as_posix(): path.read_bytes()
                for path in map(Path, report.read)
                if path.is_relative_to(self.root) and path.is_file()
            }
            honesty = next(unescape(s.prose) for s in report.sections if s.heading == "Honesty")
            report.downloads = downloads(lesson, compiled.plan, view, shared, honesty)
        return report

    def _figures(self, verdict: Verdict) -> dict[int, str]:
        drawn = {}
        specs = verdict.naive.view.figures if verdict.naive.view else {}
        for position, (index, spec) in enumerate(specs.items()):
            slot, key = f"figure-{position} {verdict.lesson.id}", digest(self.context, spec)
            drawn[index] = self.cache.get(slot, key)
            try:
                if drawn[index] is None:
                    drawn[index] = svg_of(spec)
                    self.cache.put(slot, key, drawn[index])
            except ValueError as error:
                cause = "the figure cannot be drawn: " + " ".join(str(error).split("\n")[1:2])
                line = verdict.compiled.plan.slots[index].line
                verdict.fail(
                    "lesson.md", line, cause, "Check its marks and channels against Vega-Lite."
                )
        return drawn
