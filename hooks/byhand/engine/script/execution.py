"""Run a script's code, and say how it ended."""

import contextlib
import decimal
import io
import opcode
import os
import re
import sys
import traceback
import types
from collections.abc import Iterator

from byhand.model.catalogue import say
from byhand.model.lesson import Names
from byhand.model.problem import Failure

_ADDRESS = re.compile(r"(?<= at 0x)[0-9a-fA-F]{6,}(?=>)")
_CONTROL = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f]")


class StepLimit(BaseException):
    """Not an `Exception`, so that a script's own `except Exception` lets it through."""


def failure_of(error: BaseException, file: str) -> Failure:
    """Describe an exception, placed at the last line of `file` that it passed through."""
    frames = list(traceback.walk_tb(error.__traceback__))
    helpers = [
        f"{os.path.basename(frame.f_code.co_filename)}:{line}"
        for frame, line in frames
        if _is_helper(frame)
    ]
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == file:
        lines, message = [error.lineno or 0], error.msg
    elif isinstance(error, SystemExit):
        message = say("run.exited", status=error.code)
    kind = "" if isinstance(error, StepLimit) else type(error).__name__
    line, within = lines[-1] if lines else 0, helpers[-1] if helpers else ""
    declined = isinstance(error, ValueError) and _raised_by_the_lesson(error, file)
    return Failure(kind, message, file, line, declined, within)


def _is_helper(frame: types.FrameType) -> bool:
    return hasattr(frame.f_globals.get("__loader__"), "own_name")


def _raised_by_the_lesson(error: BaseException, file: str) -> bool:
    """Whether it came from a `raise` in the script or a helper, and not from a bug in either."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last is None or not (last.tb_frame.f_code.co_filename == file or _is_helper(last.tb_frame)):
        return False
    return opcode.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"


def execute(code: str | types.CodeType, file: str, **extra: object) -> tuple[Names, Failure | None]:
    """Run code as the main program in a new namespace."""
    module = types.ModuleType("__main__")
    names = vars(module)
    names |= {"__file__": file, **extra}
    decimal.setcontext(decimal.Context())  # as in a new process
    previous, sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        if isinstance(code, str):
            code = compile(code, file, "exec", dont_inherit=True)
        exec(code, names)
    except BaseException as error:
        if not (isinstance(error, SystemExit) and error.code in (0, None)):
            return names, failure_of(error, file)
    finally:
        sys.modules["__main__"] = previous
    return names, None


class Printed(io.BytesIO):
    """What was printed."""

    def close(self) -> None:
        """Stay open, though a script drops a stream that it had wrapped round this."""

    @property
    def text(self) -> str:
        """All of it so far."""
        return self.getvalue().decode(errors="replace")


@contextlib.contextmanager
def captured() -> Iterator[Printed]:
    """Collect all that is printed, in a stream that a script can reconfigure as it can stdout."""
    printed = Printed()
    stream = io.TextIOWrapper(printed, "utf-8", "backslashreplace", "\n", write_through=True)
    with contextlib.redirect_stdout(stream), contextlib.redirect_stderr(stream):
        yield printed
        with contextlib.suppress(ValueError, AttributeError):
            sys.stdout.flush()  # the script may have put a buffered stream of its own there


def tidy(output: str) -> str:
    """Output less what differs from run to run or means nothing on a page."""
    return _CONTROL.sub("", _ADDRESS.sub("…", output))
