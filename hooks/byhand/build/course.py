"""All the lessons beside one mkdocs.yml, checked as cheaply as the cache allows."""

import os
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from byhand.load.folder import find_lessons, read_folder
from byhand.model.folder import Script
from byhand.model.problem import Problem, Refused
from byhand.model.report import Effort, Report
from byhand.package import digest, engine_digest, installed
from byhand.run.cache import Cache
from byhand.run.dependencies import is_fresh
from byhand.run.launcher import Launcher
from byhand.verify.links import between_lessons


class Course:
    """Keeps each lesson's report, and the warm processes, from one check to the next."""

    def __init__(self, base: Path) -> None:
        self.base = base.resolve()
        self.root = self.base / "lessons"
        self.cache = Cache(self.base / ".cache" / "byhand")
        self.folders: dict[str, Path] = {}
        self.reports: dict[str, Report] = {}
        self._keys: dict[str, str] = {}
        self._engine, self._installed = engine_digest(), installed()
        self._launchers = {s: Launcher(self.root, self.cache.folder) for s in Script}

    def check(
        self,
        timeout: float,
        ids: Collection[str] | None = None,
        progress: Callable[[int, int], object] = lambda done, total: None,
        *,
        effort: Effort = Effort.BUILD,
    ) -> list[Problem]:
        """Bring `reports` up to date for these lessons, or for all, and say what is wrong."""
        self.folders = find_lessons(self.root)
        if self._installed != (now := installed()):
            self._installed = now
            self.close()  # the launchers hold the old libraries
        wanted = list(self.folders if ids is None else ids)
        reports: dict[str, Report] = {}
        try:
            while wanted:
                total = len(reports) + len(wanted)
                for report in self._reports(wanted, timeout, effort):
                    reports[report.id] = report
                    progress(len(reports), total)
                twins = {report.checks.same_result_as for report in reports.values()}
                wanted = sorted(twins & self.folders.keys() - reports.keys())
        except BaseException:
            self.close()
            raise
        self.reports = dict(sorted(reports.items()))
        own = [problem for report in self.reports.values() for problem in report.problems]
        return sorted({*own, *between_lessons(self.reports, self.folders)})

    def _reports(self, ids: list[str], timeout: float, effort: Effort) -> Iterator[Report]:
        modules = sorted(name for name in os.listdir(self.root) if name.endswith(".py"))
        context = digest(self._engine, self._installed, modules, str(self.root))
        stale, keys = [], {}
        for lesson_id in ids:
            try:
                folder = read_folder(lesson_id, self.folders[lesson_id])
            except Refused as refusal:
                yield Report(lesson_id, problems=refusal.problems)
                continue
            key = keys[lesson_id] = digest(context, folder.digest, timeout)
            in_memory = self._keys.get(lesson_id) == key and self.reports.get(lesson_id)
            report = in_memory or self.cache.get(f"report {lesson_id}", key)
            if report and report.sound and effort is Effort.BUILD and is_fresh(report.read):
                yield report
            else:
                stale.append(folder)
        self._keys = {}
        if stale:
            self._launchers[Script.LIBRARY].start()
            from byhand.build.pipeline import (
                Pipeline,  # a build with nothing to do never loads the engine
            )

            pipeline = Pipeline(self.root, self.cache, self._launchers, context, timeout, effort)
            for report in pipeline.reports(stale):
                if report.sound and effort is not Effort.DEEP:
                    self.cache.put(f"report {report.id}", keys[report.id], report)
                yield report
        self._keys = keys if effort is not Effort.DEEP else {}

    def warm(self) -> None:
        """Get ready for a first edit, which a start from the cache leaves cold."""
        from byhand.build.pipeline import warm

        warm(self._launchers, [name for report in self.reports.values() for name in report.imports])

    def close(self) -> None:
        """End the warm processes."""
        for launcher in self._launchers.values():
            launcher.close()
