"""The standard modules that make floats, as a run on paper imports them."""

import math
from functools import cache, partial
from types import FunctionType, ModuleType
from typing import Any

from byhand.engine.script.pencil_math import pencil_math
from byhand.model.pencil import Pencil


def for_paper(module: ModuleType) -> ModuleType:
    """The module, or its stand-in."""
    if module is math:
        return pencil_math()
    return {"json": _json, "statistics": _statistics}.get(module.__name__, lambda m: m)(module)


def _copy(module: ModuleType) -> ModuleType:
    copy = ModuleType(module.__name__)
    vars(copy).update(vars(module))
    return copy


@cache
def _json(usual: Any) -> ModuleType:
    module: Any = _copy(usual)
    module.load, module.loads = (partial(f, parse_float=Pencil) for f in (usual.load, usual.loads))
    return module  # type: ignore[no-any-return]


@cache
def _statistics(usual: Any) -> ModuleType:
    """Its own functions, which now find the pencil's `fsum` and `sqrt` under those names."""
    module: Any = _copy(usual)
    names, maths = vars(module), pencil_math()
    for name, value in vars(usual).items():
        if isinstance(value, FunctionType) and value.__globals__ is vars(usual):
            names[name] = FunctionType(
                value.__code__, names, name, value.__defaults__, value.__closure__
            )
            names[name].__kwdefaults__ = value.__kwdefaults__
        elif value is getattr(math, name, math):
            names[name] = getattr(maths, name, maths)

    def mean(data: Any) -> Any:
        found = usual.mean(data := list(data))
        return maths.fsum(data) / len(data) if isinstance(found, float) else found

    def root_of(variance: Any, *given: Any, **named: Any) -> Any:
        found = variance(*given, **named)
        return found.sqrt() if hasattr(found, "sqrt") else maths.sqrt(found)

    module.mean = mean
    module.stdev, module.pstdev = (partial(root_of, f) for f in (usual.variance, usual.pvariance))
    return module  # type: ignore[no-any-return]
