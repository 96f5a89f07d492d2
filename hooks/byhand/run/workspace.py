"""The scratch copy of a lesson that a script runs in, and a record of what else it reads."""

import os
import re
import shutil
import site
import sys
from pathlib import Path
from typing import Any

from byhand.engine.trace.importer import Helpers
from byhand.model.folder import Script
from byhand.model.jobs import Job
from byhand.run.cache import digest_of

INSTALLED = tuple(
    os.path.join(path, "")
    for path in (
        *site.getsitepackages(),
        site.getusersitepackages(),
        os.path.dirname(os.__file__),
        os.path.dirname(os.path.dirname(__file__)),
    )
)
_SYSTEM = ("/proc/", "/sys/", "/dev/", "/etc/", "/usr/share/", "/usr/lib/")


class Workspace:
    """One process's folder, helpers and files read."""

    def __init__(self, job: Job, root: Path, scratch: Path) -> None:
        self.job, self.root, self.scratch = job, root, scratch
        self.mirror = scratch / "lessons"
        self.folder = self.mirror / job.lesson
        self.file = str(self.folder / job.script)
        self.read: dict[str, str] = {}
        self.spawned = False
        self._wrote = True
        self._busy = False
        self._skipped = (*INSTALLED, *_SYSTEM, os.path.join(root.parent, ".cache", ""))
        self.helpers = Helpers(self.folder, root, libraries=job.script is Script.LIBRARY)
        self.reset()
        os.environ.update(dict.fromkeys(("HOME", "TMPDIR", "TEMP", "USERPROFILE"), str(scratch)))
        sys.argv = [job.script.value]
        sys.addaudithook(self._audit)

    def reset(self) -> None:
        """Put the folder and the helpers back as they were before any run."""
        self.helpers.forget()
        if self._wrote:
            self._busy = True
            os.chdir(self.scratch)
            shutil.rmtree(self.mirror, ignore_errors=True)
            files = {**self.job.files, self.job.script.value: self.job.source.encode()}
            for name, content in files.items():
                os.makedirs((self.folder / name).parent, exist_ok=True)
                (self.folder / name).write_bytes(content)
            self._wrote = self._busy = False
        os.chdir(self.folder)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self._busy:  # our own work, not the script's
            return
        if event in ("subprocess.Popen", "os.system"):
            self.spawned = self._wrote = True
        elif event in ("os.mkdir", "os.remove", "os.rename", "sqlite3.connect"):
            self._wrote = True
        elif event == "open" and not isinstance(arguments[0], int):
            name = os.path.abspath(os.fsdecode(arguments[0]))
            if arguments[2] & (os.O_WRONLY | os.O_RDWR):
                self._wrote |= name.startswith(str(self.mirror))
                return
            self._busy = True
            try:
                self._reading(name)
            finally:
                self._busy = False

    def _reading(self, name: str) -> None:
        if name.startswith(self._skipped) or name.endswith(".pyc"):
            return
        path = Path(name)
        if path.is_relative_to(self.scratch):
            if path.is_relative_to(self.folder) or not path.is_relative_to(self.mirror):
                return
            # A path such as ../data/x.csv: fetch the file when it is first wanted.
            original = self.root / path.relative_to(self.mirror)
            if original.is_file() and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(original, path)
            path = original
        if str(path) not in self.read:
            self.read[str(path)] = digest_of(str(path))

    def helper_sources(self) -> dict[str, str]:
        """The text of each helper that was imported, by its path under lessons/."""
        files = [file for file in self.helpers.used.values() if file.suffix == ".py"]
        return {
            file.relative_to(
                self.mirror if file.is_relative_to(self.mirror) else self.root
            ).as_posix(): file.read_text(encoding="utf-8-sig")
            for file in files
        }

    def without_paths(self, text: str) -> str:
        """Text with this machine's folders cut from the front of any path."""
        if os.sep not in text:
            return text
        folders = {self.folder, self.scratch, self.root.parent, *INSTALLED, sys.prefix}
        for folder in sorted((str(f).rstrip(os.sep) for f in folders), key=len, reverse=True):
            if folder in text and folder.count(os.sep) > 1:
                text = text.replace(folder + os.sep, "")
                text = re.sub(rf"{re.escape(folder)}(?![\w.-])", ".", text)
        return text
