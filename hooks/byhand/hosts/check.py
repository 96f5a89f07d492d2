"""`byhand check`: verify lessons and report to a person, a script or GitHub Actions."""

import argparse
import contextlib
import dataclasses
import json
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path

from byhand.build.settings import settings_in
from byhand.build.site import Site
from byhand.hosts.project import BadUsage
from byhand.load.folder import find_lessons
from byhand.model.folder import normal
from byhand.model.problem import Problem, counted, unknown_lesson
from byhand.model.report import DeepChecks, Effort


def check(base: Path, options: argparse.Namespace) -> int:
    """Carry out the command, and give its exit status."""
    site = Site(settings_in(base))
    course = site.course
    if not course.root.is_dir():
        raise BadUsage("there is no lessons/ folder. Start one with: byhand new ID")
    ids = _chosen(course.root, options.ids) if options.ids else None
    effort = Effort.DEEP if options.deep else Effort.REDRAW if options.redraw else Effort.BUILD
    with contextlib.closing(course), _progress_bar() as progress:
        problems = site.check(ids, progress=progress, effort=effort)
    errors = [problem for problem in problems if options.strict or not problem.warning]
    wrong = {problem.lesson for problem in errors}
    if options.json:
        lessons = [
            {
                "id": report.id,
                "title": report.title,
                "sound": report.id not in wrong,
                **asdict(report.checks),
                **({"deep": asdict(report.deep)} if report.deep else {}),
            }
            for report in course.reports.values()
        ]
        print(
            json.dumps(
                {"sound": not errors, "lessons": lessons, "problems": [*map(asdict, problems)]},
                indent=2,
            )
        )
        return int(bool(errors))
    for problem in problems:
        print(f"{'warning' if problem.warning else 'error'}: {problem}\n")
        if os.environ.get("GITHUB_ACTIONS") == "true":
            print(_annotation(problem, course.base))
    for report in course.reports.values() if ids and len(ids) <= 12 else ():
        if report.id not in wrong:
            others = counted(report.checks.other_data_sets, "other data set")
            print(f"{report.id}: RESULT {report.checks.result}; agrees on {others}")
    if tried := [report.deep for report in course.reports.values() if report.deep]:
        print(_deep_summary(tried))
    verdict = counted(len(errors), "problem") if errors else "all sound"
    print(f"{counted(len(course.reports), 'lesson')} checked: {verdict}.")
    return int(bool(errors))


def _deep_summary(tried: list[DeepChecks]) -> str:
    total = DeepChecks(*map(sum, zip(*map(dataclasses.astuple, tried), strict=True)))
    caught = total.wrong_mutants - total.surviving_mutants
    return (
        f"{counted(total.data_sets, 'data set')} compared, "
        f"and {total.declined_data_sets:,} declined.\n"
        f"{counted(total.mutants, 'mutant')}, of which {total.wrong_mutants:,} are wrong. "
        f"A build catches {caught:,} ({caught / max(1, total.wrong_mutants):.2%})."
    )


def _chosen(root: Path, wanted: list[str]) -> list[str]:
    """The lessons meant by ids, or by paths as a shell completes them."""
    known, chosen = find_lessons(root), []
    for text in wanted:
        path = Path(text).resolve()
        if path.exists() and path.is_relative_to(root):
            text = (path if path.is_dir() else path.parent).relative_to(root).as_posix()
        name = normal(text).replace("\\", "/").rstrip("/")
        matches = [k for k in known if name in (k, ".") or k.startswith(f"{name}/")]
        if not matches:
            raise BadUsage(". ".join(unknown_lesson(name, known)))
        chosen += matches
    return list(dict.fromkeys(chosen))


@contextlib.contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], object]]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from tqdm import tqdm

    with tqdm(desc="Checking", unit=" lessons", leave=False) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show


def _annotation(problem: Problem, base: Path) -> str:
    def escaped(text: str, special: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in f"%\r\n{special}" else c for c in text)

    path = Path(os.path.relpath(base / problem.path, os.environ.get("GITHUB_WORKSPACE", base)))
    place = f"file={escaped(path.as_posix(), ':,')},line={problem.line}"
    message = escaped(f"{problem.message}\nFix: {problem.fix}")
    return f"::{'warning' if problem.warning else 'error'} {place}::{message}"
