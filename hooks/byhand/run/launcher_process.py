"""A warm process that starts one child for each job and holds it to the limits.

It reads batches of jobs on standard input and writes each outcome as it comes.
"""

import contextlib
import gc
import importlib.util
import multiprocessing
import os
import pickle
import re
import shutil
import signal
import sys
import tempfile
import time
import traceback
import warnings
from collections.abc import Iterable
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from byhand.model.jobs import MOST_MEMORY, MOST_OUTPUT, Job, Outcome
from byhand.model.problem import Failure
from byhand.run import child
from byhand.run.workspace import INSTALLED

_POLL = 0.05
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
_AT_ONCE = (_CORES or 1) + 1  # one more keeps the cores busy while the next is forked
_ENDINGS = (signal.SIGINT, signal.SIGTERM)


class _Running:
    def __init__(self, index: int, job: Job, root: Path, method: str) -> None:
        self.index, self.job = index, job
        self.scratch = Path(tempfile.mkdtemp(prefix="byhand_", suffix="_run")).resolve()
        context: Any = multiprocessing.get_context(method)
        self.process = context.Process(target=child.main, args=(job, root, self.scratch))
        self.process.start()
        self.started = time.monotonic()
        self.limit = ""

    def _family(self) -> list[Any]:
        import psutil  # few scripts last long enough to need it

        with contextlib.suppress(psutil.Error):
            process = psutil.Process(self.process.pid)
            return [process, *process.children(recursive=True)]
        return []

    def watch(self) -> None:
        if self.limit or time.monotonic() - self.started < _POLL * 4:
            return
        memory, family = 0, self._family()
        for member in family:
            with contextlib.suppress(Exception):  # it may have just ended
                memory += member.memory_info().rss
        output = self.scratch / "output"
        if output.exists() and output.stat().st_size > MOST_OUTPUT:
            self.limit = f"the script printed more than {MOST_OUTPUT // 10**6} MB"
        elif memory > MOST_MEMORY:
            self.limit = f"the script used more than {MOST_MEMORY // 10**9} GB of memory"
        for member in family if self.limit else []:
            with contextlib.suppress(Exception):
                member.terminate()

    def end(self) -> None:
        if hasattr(os, "killpg"):
            with contextlib.suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.join()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def outcome(self) -> Outcome:
        with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError):
            outcome: Outcome = pickle.loads((self.scratch / "outcome").read_bytes())
            if all(len(run.output) <= MOST_OUTPUT for run in outcome.runs):
                return outcome
            self.limit = f"the script printed more than {MOST_OUTPUT // 10**6} MB"
        self.process.join()
        stack = (
            file.read_text(errors="replace") if (file := self.scratch / "stack").exists() else ""
        )
        code = self.process.exitcode
        if self.limit:
            cause = self.limit
        elif stack.startswith("Timeout"):
            cause = f"the script did not end within the time-out of {self.job.timeout:g} s"
        else:
            how = signal.strsignal(-code) if code < 0 else f"exit status {code}"
            cause = f"the interpreter stopped before the script's end ({how})"
        if (file := self.scratch / "data").exists() and (data := file.read_text("utf-8")):
            cause += f", on this data:{data}"
        line = re.search(rf'{re.escape(self.job.script)}", line (\d+)', stack)
        return Outcome(stopped=Failure("", cause, self.job.script, int(line[1]) if line else 0))


def _import(modules: Iterable[str], root: Path) -> None:
    """Import installed modules here, once, so that each fork starts with them."""
    before = len(sys.modules)
    for name in modules:
        top = name.partition(".")[0]
        parent = sys.modules.get(name.rpartition(".")[0])
        if name in sys.modules or (parent and not hasattr(parent, "__path__")):
            continue
        if top in ("this", "antigravity") or (root / top).is_dir() or (root / f"{top}.py").exists():
            continue
        # The script's own import reports any error, with its line.
        with contextlib.suppress(Exception), warnings.catch_warnings(action="ignore"):
            # A module of the author's own, say on PYTHONPATH, must be read by each run.
            spec = importlib.util.find_spec(top)
            if spec and (spec.origin or "").startswith(INSTALLED):
                importlib.import_module(name)
    if len(sys.modules) > before:
        gc.freeze()


class _Launcher:
    def __init__(self, root: Path, method: str) -> None:
        self.root, self.method, self.builder = root, method, os.getppid()
        self.running: list[_Running] = []
        self.requests, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        for descriptor in (0, 1):  # a library that prints on import must not reach the pipe
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
        self.pid = os.getpid()
        if method == "fork":
            os.register_at_fork(after_in_child=self._become_child)
        for number in _ENDINGS:
            signal.signal(number, self.end)

    def _become_child(self) -> None:
        if os.getppid() == self.pid:
            for number in _ENDINGS:
                signal.signal(number, signal.SIG_DFL)
            for pipe in (self.requests, self.replies):
                os.close(pipe.fileno())
            gc.set_threshold(20_000)  # nor does a trace make garbage
            gc.enable()

    def serve(self) -> None:
        gc.disable()  # imports make much that lives on and little garbage
        gc.freeze()  # or each child's collector would touch, and so copy, all of it
        try:
            while True:
                self._run(pickle.load(self.requests))
                gc.collect()
        except EOFError, BrokenPipeError:
            pass  # the builder has finished, or gone
        except Exception:
            traceback.print_exc()
        self.end()

    def end(self, *_: object) -> None:
        for one in self.running:
            one.end()
        os._exit(0)

    def _run(self, jobs: list[Job]) -> None:
        for job in jobs:
            self._warm(n for n in job.imports if f"{n.partition('.')[0]}.py" not in job.files)
        waiting = list(enumerate(jobs))[::-1]
        while waiting or self.running:
            while waiting and len(self.running) < _AT_ONCE:
                self.running.append(_Running(*waiting.pop(), self.root, self.method))
            ended = wait([one.process.sentinel for one in self.running], _POLL)
            if os.getppid() != self.builder:
                self.end()
            for one in list(self.running):
                if one.process.sentinel not in ended and one.process.is_alive():
                    one.watch()
                    continue
                outcome = one.outcome()
                one.end()
                self.running.remove(one)
                late, outcome.modules = outcome.modules, []
                pickle.dump((one.index, outcome), self.replies)
                self.replies.flush()
                self._warm(late)

    def _warm(self, modules: Iterable[str]) -> None:
        if self.method == "fork":
            _import(modules, self.root)


if __name__ == "__main__":
    _Launcher(Path(sys.argv[1]), sys.argv[2]).serve()
