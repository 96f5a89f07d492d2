"""The builder's end of a launcher process."""

import contextlib
import os
import pickle
import queue
import site
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from byhand.model.jobs import Job, Outcome

START_METHOD = "fork" if hasattr(os, "fork") else "spawn"


def _environment(cache: Path) -> dict[str, str]:
    """All that a script may know of the machine. No token or secret is passed on."""
    needed = ("SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
    threads = (
        "OMP_NUM_THREADS",
        "OPENBLAS_NUM_THREADS",
        "MKL_NUM_THREADS",
        "VECLIB_MAXIMUM_THREADS",
    )
    paths = [str(Path(__file__).parents[2]), *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
    if site.ENABLE_USER_SITE:
        paths.append(site.getusersitepackages())
    return {
        **{name: os.environ[name] for name in needed if name in os.environ},
        **dict.fromkeys(threads, "1"),
        "PATH": os.pathsep.join([os.path.dirname(sys.executable), os.defpath]),
        "PYTHONPATH": os.pathsep.join(os.path.abspath(path) for path in paths if path),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "LC_ALL": "C.UTF-8",
        "TZ": "UTC",
        "COLUMNS": "88",
        "JOBLIB_MULTIPROCESSING": "0",
        "MPLBACKEND": "module://byhand.run.plots",
        "MPLCONFIGDIR": str(cache / "matplotlib"),
    }


class Launcher:
    """Starts on first use, and stays warm until closed."""

    def __init__(self, root: Path, cache: Path) -> None:
        self.root, self.cache = root, cache
        self.process: subprocess.Popen[bytes] | None = None
        self._batches: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def start(self) -> None:
        """Start the process, unless it is running."""
        if self.process is None or self.process.poll() is not None:
            self.close()
            command = [
                sys.executable,
                "-P",
                "-m",
                "byhand.run.launcher_process",
                str(self.root),
                START_METHOD,
            ]
            self.process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=_environment(self.cache)
            )
            threading.Thread(
                target=self._relay, args=(self.process, self._batches), daemon=True
            ).start()

    def submit(self, jobs: list[Job], deliver: Callable[[int, Outcome | None], None]) -> None:
        """Queue jobs. `deliver` gets each one's index and outcome, or None if the launcher died."""
        if jobs:
            self.start()
            self._batches.put((jobs, deliver))

    @staticmethod
    def _relay(process: subprocess.Popen[bytes], batches: queue.SimpleQueue[Any]) -> None:
        assert process.stdin and process.stdout
        while batch := batches.get():
            jobs, deliver = batch
            owed = set(range(len(jobs)))
            with contextlib.suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
                pickle.dump(jobs, process.stdin)
                process.stdin.flush()
                while owed:
                    index, outcome = pickle.load(process.stdout)
                    owed.remove(index)
                    deliver(index, outcome)
            for index in owed:
                deliver(index, None)
        with contextlib.suppress(OSError):
            process.stdout.close()
            process.stdin.close()

    def close(self) -> None:
        """End the process, and all that it started."""
        if self.process:
            self._batches.put(None)
            self.process.terminate()
            self.process.wait()
            self.process, self._batches = None, queue.SimpleQueue()
