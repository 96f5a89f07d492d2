"""What an instrumented script calls as it runs. It builds the tree of steps."""

import ast
import builtins
import contextlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any, TextIO

from byhand.engine.script.execution import StepLimit, failure_of, tidy
from byhand.engine.trace.instrument import RECORDER, instrumented
from byhand.engine.trace.snapshots import MISSING, UNCHANGING, freeze
from byhand.engine.trace.steps import Source, Step, StepKind, Value, Write
from byhand.model.catalogue import say
from byhand.model.lesson import Names

MOST_STEPS = 50_000
MOST_VALUES = 10 * MOST_STEPS


@dataclass(slots=True)
class _Scope:
    number: int
    open: list[Step]  # the call, then each loop and pass that is under way
    state: Names = field(default_factory=dict)
    values: list[Value] = field(default_factory=list)
    calls: list[Step] = field(default_factory=list)


class _Silent:
    """Stands in for the recorder when a script's functions are called after its run."""

    def mark(self) -> int:
        return 0

    def value(self, index: int, mark: int, value: Any) -> Any:
        return value

    def step(self, index: int, value: Any = None) -> Any:
        return value

    def loop_over(self, items: Any) -> Any:
        return items

    def close_loop(self) -> None:
        return None

    def call(self, index: int) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()

    next_pass = step
    loop = call


class Recorder:
    """Each `index` is a position in `sites`, which the instrumenter filled."""

    def __init__(self) -> None:
        self.sites: list[Any] = []
        self.steps: list[Step] = []  # in the order that they finished
        self.scopes = [_Scope(0, [])]
        self.printed: list[str] = []
        self.room = MOST_VALUES

    def compile(
        self, name: str, text: str, file: str, on_paper: bool, mode: str = "exec"
    ) -> tuple[CodeType, Source]:
        """Instrument a source, so that it reports here."""
        made = instrumented(name, text, file, mode, len(self.sites))
        self.sites += made.sites
        return made.code_on_paper if on_paper else made.code, made.source

    def mark(self) -> int:
        """Where the values of an expression's parts will start."""
        return len(self.scopes[-1].values)

    def value(self, index: int, mark: int, value: Any) -> Any:
        """Keep an expression's value, with all those since `mark` as its parts."""
        self.room -= 1
        if self.room < 0:
            raise StepLimit(say("run.too-many-values", most=MOST_VALUES))
        values = self.scopes[-1].values
        copy = value if type(value) in UNCHANGING else freeze(value)
        values[mark:] = [Value(self.sites[index], copy, values[mark:])]
        return value

    def step(self, index: int, value: Any = None) -> Any:
        """A statement or a test has finished."""
        step = self._finish(self._start(index), sys._getframe(1))
        self.scopes[-1].open[-1].children.append(step)
        if step.site.kind is StepKind.EXCEPT and (error := sys.exception()):
            step.error = failure_of(error, sys._getframe(1).f_code.co_filename)
        return value

    def call(self, index: int) -> contextlib.AbstractContextManager[None]:
        """Surrounds the body of a function or a file."""
        step = self._start(index)
        self.scopes[-1].calls.append(step)
        self.scopes.append(_Scope(len(self.steps), [step]))
        self._finish(step, sys._getframe(1))
        return self._calling()

    @contextlib.contextmanager
    def _calling(self) -> Iterator[None]:
        try:
            yield
        finally:
            self.scopes.pop()

    def loop(self, index: int) -> contextlib.AbstractContextManager[None]:
        """Surrounds a loop."""
        scope, step = self.scopes[-1], self._start(index)
        step.state = dict(scope.state)
        scope.open[-1].children.append(step)
        scope.open.append(step)
        if isinstance(step.site.node, ast.While):
            self._finish(step, sys._getframe(1))
        return self._looping(step)

    @contextlib.contextmanager
    def _looping(self, loop: Step) -> Iterator[None]:
        try:
            yield
        finally:
            if loop in self.scopes[-1].open:
                self.close_loop()

    def loop_over(self, items: Any) -> Any:
        """A for loop has worked out what it goes through."""
        self._finish(self.scopes[-1].open[-1], sys._getframe(1))
        return items

    def next_pass(self, index: int) -> None:
        """A pass of the open loop begins."""
        self._close_pass()
        opened = self.scopes[-1].open
        step = self._finish(self._start(index), sys._getframe(1))
        opened[-1].children.append(step)
        opened.append(step)

    def close_loop(self) -> None:
        """The open loop has run out."""
        self._close_pass()
        self.scopes[-1].open.pop()

    def _close_pass(self) -> None:
        scope = self.scopes[-1]
        if scope.open[-1].site.kind is StepKind.PASS:
            scope.open.pop().state = dict(scope.state)

    def _start(self, index: int) -> Step:
        if len(self.steps) >= MOST_STEPS:
            raise StepLimit(say("run.too-many-steps", most=MOST_STEPS))
        return Step(self.sites[index])

    def _finish(self, step: Step, frame: FrameType) -> Step:
        """Give the step all that has happened in its scope since the one before."""
        scope, site = self.scopes[-1], step.site
        step.scope, step.values, step.calls = scope.number, scope.values, scope.calls
        scope.values, scope.calls = [], []
        if self.printed:
            step.output = tidy("".join(self.printed))
            self.printed.clear()
        live, state = _visible(frame), scope.state
        everything = site.mutates or step.calls
        for name in dict.fromkeys([*site.binds, *live, *state]) if everything else site.binds:
            old, value = state.get(name, MISSING), live.get(name, MISSING)
            bound = name in site.binds
            if (value is old and not bound) or name.startswith("__"):
                continue
            new = value if value is MISSING else freeze(value)
            if bound or name in site.reaches or old != new:
                step.writes.append(Write(name, old, new, bound or old is MISSING))
            elif not site.reaches:  # keep the copy that earlier steps share
                continue
            if new is MISSING:
                state.pop(name, None)
            else:
                state[name] = new
        self.steps.append(step)
        return step


def _visible(frame: FrameType) -> Names:
    """A function's own variables, and the global ones that it names."""
    own, outer = frame.f_locals, frame.f_globals
    if own is outer:
        return outer
    return dict(own) | {n: outer[n] for n in frame.f_code.co_names if n in outer and n not in own}


class _Tee:
    def __init__(self, stream: TextIO, copy: list[str]) -> None:
        self._stream, self._copy = stream, copy

    def write(self, text: str) -> int:
        written = self._stream.write(text)
        self._copy.append(text)
        return written

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def active_recorder() -> Recorder | None:
    """The recorder of the traced run that is under way, if one is."""
    recorder = getattr(builtins, RECORDER, None)
    return recorder if isinstance(recorder, Recorder) else None


@contextlib.contextmanager
def recording(recorder: Recorder) -> Iterator[None]:
    """Make instrumented code, and all that is printed, go to this recorder."""
    setattr(builtins, RECORDER, recorder)
    try:
        with contextlib.redirect_stdout(_Tee(sys.stdout, recorder.printed)):
            yield
    finally:
        setattr(builtins, RECORDER, _Silent())
