"""The `math` module of a run on paper."""

import contextlib
import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal, localcontext
from functools import cache, wraps
from types import ModuleType
from typing import Any

from byhand.model.pencil import CARRIED, Pencil, add, decimal_of, of, power, subtract, trusted


def _series(first: Decimal, ratio: Callable[[int], Decimal]) -> Decimal:
    total = term = first
    for k in itertools.count(1):
        term *= ratio(k)
        if total + term == total:
            break
        total += term
    return total


@cache
def _pi() -> Decimal:
    with localcontext(CARRIED):
        return 4 * _atan(Decimal(1))


def _atan(x: Decimal) -> Decimal:
    if abs(x) > Decimal("0.1"):  # halve the angle until the series is short
        return 2 * _atan(x / (1 + (1 + x * x).sqrt()))
    return _series(x, lambda k: -x * x * (2 * k - 1) / (2 * k + 1))


def _atan2(y: Decimal, x: Decimal) -> Decimal:
    if not x:
        return _pi() / 2 * y.compare(0)
    return _atan(y / x) + (0 if x > 0 else -_pi() if y < 0 else _pi())


def _sin(x: Decimal) -> Decimal:
    turns = round(x / _pi())
    x = subtract(x, turns * _pi())
    return _series(-x if turns % 2 else x, lambda k: -x * x / (2 * k * (2 * k + 1)))


def _cos(x: Decimal) -> Decimal:
    return _sin(add(x, _pi() / 2))


def _log(x: Decimal, base: Decimal | None = None) -> Decimal:
    if base is not None:
        return _log(x) / _log(base)
    if x <= 0:
        raise ArithmeticError
    return Decimal(0) if trusted(x) == 1 else x.ln()


def _expm1(x: Decimal) -> Decimal:
    return _series(x, lambda k: x / (k + 1)) if abs(x) < 1 else x.exp() - 1


def _sinh(x: Decimal) -> Decimal:
    return (_expm1(x) - _expm1(-x)) / 2


def _erf(x: Decimal) -> Decimal:
    if abs(x) > 6:
        return (1 - _erfc(abs(x))).copy_sign(x)
    return 2 * (-x * x).exp() / _pi().sqrt() * _series(x, lambda k: 2 * x * x / (2 * k + 1))


def _erfc(x: Decimal) -> Decimal:
    if x <= 6:
        return 1 - _erf(x)
    fraction = x  # a continued one keeps the digits that subtracting from 1 would lose
    for k in range(160, 0, -1):
        fraction = x + k / (2 * fraction)
    return (-x * x).exp() / _pi().sqrt() / fraction


def _hypot(*sides: Decimal) -> Decimal:
    return sum((side * side for side in sides), Decimal(0)).sqrt()


IN_DECIMAL: dict[str, Callable[..., Decimal]] = {
    "sqrt": Decimal.sqrt,
    "cbrt": lambda x: (abs(x) ** (Decimal(1) / 3)).copy_sign(x),
    "pow": power,
    "hypot": _hypot,
    "fabs": abs,
    "copysign": Decimal.copy_sign,
    "exp": Decimal.exp,
    "exp2": lambda x: power(Decimal(2), x),
    "expm1": _expm1,
    "log": _log,
    "log2": lambda x: _log(x, Decimal(2)),
    "log10": lambda x: _log(x, Decimal(10)),
    "log1p": lambda x: _log(1 + x) if abs(x) > Decimal("1e-20") else x - x * x / 2 + x**3 / 3,
    "sin": _sin,
    "cos": _cos,
    "tan": lambda x: _sin(x) / _cos(x),
    "asin": lambda x: _atan2(x, subtract(Decimal(1), x * x).sqrt()),
    "acos": lambda x: _atan2(subtract(Decimal(1), x * x).sqrt(), x),
    "atan": _atan,
    "atan2": _atan2,
    "sinh": _sinh,
    "cosh": lambda x: (x.exp() + (-x).exp()) / 2,
    "tanh": lambda x: _sinh(x) / (1 + _sinh(x) ** 2).sqrt(),
    "degrees": lambda x: x * 180 / _pi(),
    "radians": lambda x: x * _pi() / 180,
    "erf": _erf,
    "erfc": _erfc,
}
LOOKED_UP = ("gamma", "lgamma", "asinh", "acosh", "atanh", "fmod", "remainder", "ldexp")


def _on_paper(name: str) -> Callable[..., Pencil]:
    usual, precise = getattr(math, name), IN_DECIMAL.get(name)

    @wraps(usual)
    def function(*given: Any) -> Pencil:
        numbers = [decimal_of(one) for one in given]
        if precise and all(number.is_finite() for number in numbers):
            with contextlib.suppress(ArithmeticError), localcontext(CARRIED):
                return of(precise(*numbers))
        return Pencil(usual(*given))  # or Python's own error

    return function


def _gaps(p: Iterable[Any], q: Iterable[Any]) -> Iterator[Any]:
    return (Pencil(a) - b for a, b in zip(p, q, strict=True))


@cache
def pencil_math() -> ModuleType:
    """A module with the same names as `math`."""
    module = ModuleType("math")
    names = vars(module)
    names |= vars(math) | {name: _on_paper(name) for name in (*IN_DECIMAL, *LOOKED_UP)}
    names |= {
        "pi": of(_pi()),
        "tau": of(_pi()) * 2,
        "e": names["exp"](1),
        "inf": Pencil(math.inf),
        "fsum": lambda terms: sum(terms, Pencil()),
        "dist": lambda p, q: names["hypot"](*_gaps(p, q)),
        "isfinite": lambda x: decimal_of(x).is_finite(),
        "isinf": lambda x: decimal_of(x).is_infinite(),
        "fma": lambda x, y, z: Pencil(x) * y + z,
        "sumprod": lambda p, q: sum(a * b for a, b in zip(p, q, strict=True)),
    }
    return module
