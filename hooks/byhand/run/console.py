"""What a script's process prints, warns of and raises in its threads, and how long it may take."""

import contextlib
import faulthandler
import io
import math
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from byhand.engine.script.execution import failure_of, tidy
from byhand.model.jobs import Job, Purpose, Run
from byhand.model.lesson import Data, to_paste
from byhand.model.problem import Fault
from byhand.run.workspace import Workspace

_NOISE = (ResourceWarning, ImportWarning)
_AGEING = (DeprecationWarning, PendingDeprecationWarning)


class Console:
    """Takes over this process's output for good."""

    def __init__(self, job: Job, space: Workspace) -> None:
        self.job, self.space = job, space
        self.deprecations: list[Fault] = []
        self._started = -math.inf
        # Redirect the descriptors, so that a child process's output is caught too, in order.
        self.printed = (space.scratch / "output").open("a+b", buffering=0)
        for descriptor in (1, 2):
            os.dup2(self.printed.fileno(), descriptor)
        sys.stdin = open(os.devnull)  # noqa: SIM115
        self.stack = (space.scratch / "stack").open("w")
        self.data = (space.scratch / "data").open("ab", buffering=0)  # names what stopped a run
        faulthandler.enable(self.stack)
        if hasattr(faulthandler, "register"):
            faulthandler.register(signal.SIGTERM, self.stack, chain=True)

    @contextlib.contextmanager
    def running(self, data: Data) -> Iterator[Run]:
        """Time one run and collect what it prints."""
        run, descriptor = Run(data), io.FileIO(1, "w", closefd=False)
        stream = io.TextIOWrapper(descriptor, "utf-8", "backslashreplace", "\n", write_through=True)
        vars(sys).update(dict.fromkeys(("stdout", "stderr", "__stdout__", "__stderr__"), stream))
        if self.job.purpose is not Purpose.MUTANTS:
            self.data.truncate(0)
            self.data.write(to_paste(data)[:300].encode())
        unseen: list[threading.ExceptHookArgs] = []
        threading.excepthook = unseen.append
        self._start_the_clock()
        with warnings.catch_warnings():
            warnings.resetwarnings()
            warnings.simplefilter("default")
            warnings.showwarning = self._warn
            yield run
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        for error in (one.exc_value for one in unseen if isinstance(one.exc_value, Exception)):
            run.failure = run.failure or replace(failure_of(error, self.space.file), declined=False)
        with contextlib.suppress(ChildProcessError):
            while self.space.spawned and hasattr(os, "wait"):
                os.wait()
        with contextlib.suppress(ValueError, AttributeError):
            sys.stdout.flush()  # the script may have put a buffered stream of its own there
        self.printed.seek(0)
        output = self.printed.read().decode(errors="replace")
        self.printed.truncate(0)
        run.output = self.space.without_paths(tidy(output))
        if run.failure:
            message = self.space.without_paths(tidy(run.failure.message))
            run.failure = replace(run.failure, message=message, file=self.job.script)

    def _start_the_clock(self) -> None:
        """Each start costs a thread, so runs that follow closely share one, with time to spare."""
        spare = self.job.timeout / 100
        if time.monotonic() > self._started + spare:
            self._started = time.monotonic()
            faulthandler.dump_traceback_later(self.job.timeout + spare, exit=True, file=self.stack)

    def _warn(
        self, message: Any, category: type[Warning], filename: str, lineno: int, *_: Any, **__: Any
    ) -> None:
        ours = filename.startswith((str(self.space.mirror), str(self.space.root)))
        if issubclass(category, _NOISE) or (issubclass(category, _AGEING) and not ours):
            return
        text = f"{category.__name__}: {message}"
        if issubclass(category, (*_AGEING, FutureWarning)) or "Deprecat" in category.__name__:
            frame: Any = sys._getframe()
            while frame and frame.f_code.co_filename != self.space.file:
                frame = frame.f_back
            fault = Fault(frame.f_lineno if frame else 1, self.space.without_paths(text), "")
            if fault not in self.deprecations:
                self.deprecations.append(fault)
        print(text, file=sys.stderr)
