"""The scratch copy of a lesson that a script runs in, and a record of all that it looks at."""

import contextlib
import functools
import os
import re
import shutil
import site
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from byhand.engine.trace.importer import Helpers
from byhand.engine.views.latex import latex
from byhand.engine.views.markdown import markdown_words
from byhand.engine.working.boxes import Letters
from byhand.model.folder import Script, is_clutter
from byhand.model.jobs import Job, Outcome
from byhand.package import PACKAGE
from byhand.run.dependencies import Look, state_of
from byhand.run.roundings import watching

INSTALLED = tuple(
    os.path.join(path, "")
    for path in (
        *site.getsitepackages(),
        *(path for path in sys.path if path.endswith(("site-packages", "dist-packages"))),
        site.getusersitepackages(),
        os.path.dirname(os.__file__),
        str(PACKAGE),
    )
)
_SYSTEM = ("/proc/", "/sys/", "/dev/", "/etc/", "/usr/share/", "/usr/lib/")
_CHANGES = ("os.mkdir", "os.remove", "os.rename", "os.rmdir", "sqlite3.connect")


class Workspace:
    """One process's folder and helpers. The rest of the course is copied in as it is wanted."""

    def __init__(self, job: Job, root: Path, scratch: Path) -> None:
        self.job, self.root, self.scratch = job, root, scratch
        self.mirror = scratch / "course" / root.name
        self.folder = self.mirror / job.lesson
        self.file = str(self.folder / job.script)
        self.spawned = False
        self._read: dict[str, str] = {}
        self._used: set[str] = set()
        self._strayed: dict[str, None] = {}
        self._written: set[Path] = set()  # by the run in hand
        self._fetched: set[Path] = set()
        self._stale = True
        self._busy = False
        self._skipped = (*INSTALLED, *_SYSTEM, os.path.join(root.parent, ".cache", ""))
        libraries = job.script is Script.LIBRARY
        self.helpers = Helpers(
            self.folder, root, libraries=libraries, mirror=self.mirror, rewrite=watching
        )
        self.reset()
        os.environ.update(dict.fromkeys(("HOME", "TMPDIR", "TEMP", "USERPROFILE"), str(scratch)))
        sys.argv = [job.script.value]
        sys.addaudithook(self._audit)
        for name in ("stat", "lstat", "access"):  # these raise no audit event
            setattr(os, name, self._asking(getattr(os, name)))

    @contextlib.contextmanager
    def _unwatched(self) -> Iterator[None]:
        before, self._busy = self._busy, True
        try:
            yield
        finally:
            self._busy = before

    def reset(self) -> None:
        """Put the folder and the helpers back as they were before any run."""
        self.helpers.forget()
        with self._unwatched():
            if self._stale:
                self._note_unseen_reads()
                os.chdir(self.scratch)
                shutil.rmtree(self.mirror.parent, ignore_errors=True)
                files = {**self.job.files, self.job.script.value: self.job.source.encode()}
                for name, content in files.items():
                    os.makedirs((self.folder / name).parent, exist_ok=True)
                    (self.folder / name).write_bytes(content)
                    os.utime(self.folder / name, (0, time.time()))
                self._stale, self._written, self._fetched = False, set(), set()
            os.chdir(self.folder)

    def _note_unseen_reads(self) -> None:
        """A child process or a C library tells us nothing, but most file systems note the time."""
        for name in (n for n in self.job.files if self.spawned or Path(n).name in self.job.source):
            with contextlib.suppress(OSError):
                if self.folder / name not in self._written and os.stat(self.folder / name).st_atime:
                    self._used.add(f"{self.job.lesson}/{name}")

    def _asking(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def asking(path: Any, *more: Any, **named: Any) -> Any:
            if named.get("dir_fd") is None:
                self._look(path, Look.EXISTENCE)
            return function(path, *more, **named)

        return asking

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self._busy:  # our own work, not the script's
            return
        if event == "open":
            self._opening(arguments[0], arguments[2])
        elif event in ("os.listdir", "os.scandir"):
            if "importlib" not in sys._getframe(1).f_code.co_filename:
                self._look(arguments[0] or ".", Look.LISTING)
        elif event in ("subprocess.Popen", "os.system"):
            self.spawned = self._stale = True
        elif event == "os.chdir":
            self._look(arguments[0], Look.EXISTENCE)
        elif event in _CHANGES:
            self._look(arguments[0], Look.CONTENT if event == "sqlite3.connect" else Look.EXISTENCE)
            self._stale = True

    def _opening(self, file: Any, flags: int) -> None:
        if isinstance(file, int) or (name := os.path.abspath(os.fsdecode(file))).startswith(
            self._skipped
        ):
            return
        if name.endswith(".pyc") and "__pycache__" in name:
            raise FileNotFoundError(name)  # then Python reads the source, which we see
        if not flags & (os.O_WRONLY | os.O_RDWR):
            self._look(file, Look.CONTENT)
        elif Path(name).is_relative_to(self.mirror.parent):
            self._look(os.path.dirname(name), Look.EXISTENCE)
            if not flags & os.O_TRUNC:
                self._look(file, Look.CONTENT)
            self._written.add(Path(name))
            self._stale = True

    def _look(self, file: Any, look: Look) -> None:
        """Note what the run depends on, and copy it in if it is elsewhere in the course."""
        if self._busy or not isinstance(file, str | bytes | os.PathLike):
            return
        name = os.path.abspath(os.fsdecode(file))
        if os.path.join(name, "").startswith(self._skipped):
            return
        path = original = Path(name)
        with self._unwatched():
            if path.is_relative_to(self.mirror.parent):
                original = self.root.parent / path.relative_to(self.mirror.parent)
            elif path.is_relative_to(self.scratch) or self.scratch.is_relative_to(path):
                return
            if (
                look is Look.CONTENT
                and original.is_relative_to(self.root)
                and path not in self._written
                and original.is_file()
            ):
                self._used.add(original.relative_to(self.root).as_posix())
            if path.is_relative_to(self.folder):
                return
            if (key := look.of(original)) not in self._read:
                self._read[key] = state_of(key)
            if path != original:
                self._fetch(original, path, look)

    def _fetch(self, original: Path, copy: Path, look: Look) -> None:
        if (
            look is not Look.EXISTENCE
            and not original.is_relative_to(self.root)
            and original.exists()
        ):
            self._strayed[Path(os.path.relpath(copy, self.folder)).as_posix()] = None
            return
        inside = original.iterdir() if look is Look.LISTING and original.is_dir() else []
        for source, target in [
            (original, copy),
            *((file, copy / file.name) for file in inside if not is_clutter(file.name)),
        ]:
            if target in self._fetched or target.exists():
                continue
            self._fetched.add(target)  # so that one that the script deletes stays gone
            if source.exists():
                (target if source.is_dir() else target.parent).mkdir(parents=True, exist_ok=True)
            if source.is_file():
                shutil.copyfile(source, target)

    def overwritten(self) -> dict[str, bytes]:
        """What the run in hand has written over files of the lesson's folder."""
        with self._unwatched():
            files = {name: self.folder / name for name in self.job.files}
            return {
                k: v.read_bytes() for k, v in files.items() if v in self._written and v.is_file()
            }

    def report(self, outcome: Outcome) -> None:
        """Put in the outcome all that the runs depended on."""
        with self._unwatched():
            self._note_unseen_reads()
            for file in (file for file in self.helpers.used.values() if file.suffix == ".py"):
                root = self.mirror if file.is_relative_to(self.mirror) else self.root
                outcome.helpers[file.relative_to(root).as_posix()] = file.read_text("utf-8-sig")
        outcome.read, outcome.used = dict(self._read), set(self._used)
        outcome.strayed = list(self._strayed)

    def names_this_machine(self, text: str) -> bool:
        """Whether there is anything here for `without_paths` to cut."""
        return self.scratch.name in text or self.root.parent.as_posix() in text.replace("\\\\", "/")

    def without_paths(self, text: str) -> str:
        """Text with this machine's folders cut from the front of any path."""
        if os.sep not in text:
            return text
        folders = {
            self.folder,
            self.mirror.parent,
            self.scratch,
            self.root.parent,
            *INSTALLED,
            sys.prefix,
        }
        plain = [str(folder).rstrip(os.sep) for folder in folders]
        in_latex = [latex(Letters(folder)).removeprefix("\\text{")[:-1] for folder in plain]
        for folder in sorted(
            {*plain, *in_latex, *map(markdown_words, plain)}, key=len, reverse=True
        ):
            if folder in text and folder.count(os.sep) > 1:
                text = text.replace(folder + os.sep, "")
                text = re.sub(rf"{re.escape(folder)}(?![\w.-])", ".", text)
        return text
