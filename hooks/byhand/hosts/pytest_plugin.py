"""Lets pytest collect each lesson as a test: `pytest lessons`."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from byhand.model.problem import Problem, Refused

_FOUND = pytest.StashKey[dict[Path, list[Problem]]]()


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Claim each lesson.md that has a script beside it."""
    if file_path.name != "lesson.md":
        return None
    roots = [folder for folder in file_path.parents[1:] if folder.name == "lessons"]
    # byhand may be installed beside a project that has a lessons/ of its own.
    if roots and any(file_path.with_name(name).exists() for name in ("naive.py", "library.py")):
        return LessonFile.from_parent(parent, path=file_path, root=roots[0])
    return None


class LessonFile(pytest.File):
    """A lesson.md, as pytest sees it."""

    def __init__(self, *, root: Path, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.root = root

    def collect(self) -> Iterator[pytest.Item]:
        """The one test of this lesson."""
        from byhand.model.folder import normal

        name = normal(self.path.parent.relative_to(self.root).as_posix())
        yield LessonItem.from_parent(self, name=name, base=self.root.parent)


class LessonItem(pytest.Item):
    """The test that a lesson is sound, with no warning."""

    def __init__(self, *, base: Path, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.base = base

    def runtest(self) -> None:
        """Fail with the lesson's problems, if it has any."""
        from byhand.build.settings import settings_in
        from byhand.build.site import Site
        from byhand.model.report import Effort

        found = self.config.stash.setdefault(_FOUND, {})
        if self.base not in found:  # check all the selected lessons together, which is far quicker
            items = [item for item in self.session.items if isinstance(item, LessonItem)]
            site = Site(settings_in(self.base))
            with contextlib.closing(site.course):
                found[self.base] = site.check(
                    [i.name for i in items if i.base == self.base], effort=Effort.REDRAW
                )
        if problems := [p for p in found[self.base] if p.lesson == self.name]:
            raise Refused(problems)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        """Show problems without a traceback."""
        return (
            str(excinfo.value) if excinfo.errisinstance(Refused) else super().repr_failure(excinfo)
        )

    def reportinfo(self) -> tuple[Path, int, str]:
        """The test's heading in a report."""
        return self.path, 0, f"lesson {self.name}"
