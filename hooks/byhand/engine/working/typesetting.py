"""Write formulas and values as MathML, with the brackets that their meaning needs."""

from fractions import Fraction
from html import escape
from typing import Any

from byhand.engine.trace.reprs import in_order, is_matrix, raw
from byhand.engine.working.terms import Term
from byhand.model.numbers import PLACES, Shown, is_number, shown

MOST_TERMS = 16
_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_BINDINGS = {"sum": _SUM, "product": _PRODUCT, "power": _POWER, "atom": _ATOM}
_FENCES = {"abs": "||", "floor": "⌊⌋", "ceil": "⌈⌉"}
_NAMES = {
    "log": "<mi>ln</mi>",
    **{f"log{b}": f"<msub><mi>log</mi><mn>{b}</mn></msub>" for b in (2, 10)},
}
_THIN = '<mspace width="0.17em"></mspace>'


def row(*parts: str) -> str:
    return f"<mrow>{''.join(parts)}</mrow>"


def fenced(body: str, fences: str = "()") -> str:
    tall = any(name in body for name in ("<mfrac", "<mtable", "∑"))
    mo = '<mo lspace="0" rspace="0">' if tall else '<mo lspace="0" rspace="0" stretchy="false">'
    return row(f"{mo}{fences[0]}</mo>", body, f"{mo}{fences[1]}</mo>")


def sign(symbol: str) -> str:
    """An operator that keeps its spacing even at the start of a wrapped line."""
    return f'<mo form="infix">{symbol}</mo>'


def typeset(term: Term, places: int = PLACES) -> str:
    return row(*pieces(term, places))


def pieces(term: Term, places: int = PLACES) -> list[str]:
    """A term cut where a line may break: before each sign of its outermost sum."""
    if term.op in ("+", "−"):
        right = _operand(term.parts[1], places, _PRODUCT)
        left = term.parts[0]
        loose = left.op.startswith(("mod", "test:"))
        first = [_operand(left, places, _PRODUCT)] if loose else pieces(left, places)
        return [*first, sign(term.op) + right]
    if term.op in ("sum", "prod"):
        symbol, binding = ("+", _PRODUCT) if term.op == "sum" else ("×", _POWER)
        items = [
            _operand(part, places, binding, first=position == 0) if part else _folded(term.parts)
            for position, part in enumerate(_ends(term.parts))
        ]
        return [items[0], *(sign(symbol) + item for item in items[1:])]
    return [_single(term, places)]


def _ends(items: list[Any]) -> list[Any]:
    """A long list's first and last items, with None for the rest."""
    return items if len(items) <= MOST_TERMS else [*items[:8], None, *items[-2:]]


def _folded(items: list[Any]) -> str:
    return f"<mtext>⋯&nbsp;({len(items) - 10:,}&nbsp;more)</mtext>"


def _binding(term: Term, places: int) -> int:
    if term.op == "number":
        digits = shown(term.value, places)
        return _PRODUCT if digits.exponent or digits.negative else _ATOM
    if term.symbol:
        return _BINDINGS[term.symbol.binding]
    if term.op in ("sum", "prod") and len(term.parts) == 1:
        return _binding(term.parts[0], places)
    if term.op in ("+", "−", "sum", "mod") or term.op.startswith("test:"):
        return _SUM
    if term.op in ("×", "neg", "prod") or term.op.startswith("big:"):
        return _PRODUCT
    return _POWER if term.op in ("^", "/", "call:exp", "call:sqrt", "call:factorial") else _ATOM


def _starts_negative(term: Term, places: int) -> bool:
    if term.op == "number":
        return shown(term.value, places).negative
    if term.op in ("×", "sum", "prod"):
        return _starts_negative(term.parts[0], places)
    return term.op == "neg"


def _operand(term: Term, places: int, binding: int, *, first: bool = False) -> str:
    body = typeset(term, places)
    negative = not first and _starts_negative(term, places)
    if negative and term.op == "×" and term.parts[0].op == "number":
        negative = False  # that factor has brackets of its own
    return fenced(body) if negative or _binding(term, places) < binding else body


def _compact(term: Term) -> bool:
    """Whether it can stand beside another factor with no sign between them."""
    if term.symbol:
        return term.symbol.compact or term.symbol.binding == "sum"
    if term.op in ("index", "^"):
        return _compact(term.parts[0])
    if term.op == "×":
        return _compact(term.parts[1])
    return term.op in ("+", "−", "call:sqrt") and not _all_numbers(term)


def _all_numbers(term: Term) -> bool:
    return term.op != "symbol" and all(map(_all_numbers, term.parts))


def _single(term: Term, places: int) -> str:
    if term.op == "number":
        return shown(term.value, places).mathml()
    if term.symbol:
        return term.symbol.mathml
    first, last = (term.parts[0], term.parts[-1]) if term.parts else (term, term)
    kind, _, name = term.op.partition(":")
    if kind == "×":
        beside = _compact(last) and (_compact(first) or first.op == "number")
        bare = first.op != "number" and not first.op.startswith("big:")
        left = _operand(
            first, places, _PRODUCT if bare else _PRODUCT + bool(first.parts), first=bare
        )
        return row(left, _THIN if beside else sign("×"), _operand(last, places, _PRODUCT))
    if kind == "neg":
        return row('<mo form="prefix">−</mo>', _operand(first, places, _PRODUCT))
    if kind == "^":
        return f"<msup>{_operand(first, places, _ATOM)}{typeset(last, places)}</msup>"
    if kind == "mod":
        return row(_operand(first, places, _POWER), sign("mod"), _operand(last, places, _POWER))
    parts = [typeset(p, places) if p else _folded(term.parts) for p in _ends(term.parts)]
    if kind in ("/", "//"):
        fraction = f"<mfrac>{parts[0]}{parts[1]}</mfrac>"
        return fraction if kind == "/" else fenced(fraction, "⌊⌋")
    if kind == "index":
        return f"<msub>{_operand(first, places, _POWER)}{row('<mo>,</mo>'.join(parts[1:]))}</msub>"
    if kind == "test":
        return row(parts[0], sign(name), parts[1])
    if kind == "big":
        symbol = f"<mo>{'∑' if name == 'sum' else '∏'}</mo>"
        if parts[1:]:
            symbol = f"<munder>{symbol}{row('<mo>,</mo>'.join(parts[1:]))}</munder>"
        return row(symbol, _operand(first, places, _PRODUCT))
    if kind == "own":
        return row(f"<mi>{name}</mi>", fenced("<mo>,</mo>".join(parts)))
    if len(parts) == 1:
        if name in _FENCES:
            return fenced(parts[0], _FENCES[name])
        if name == "sqrt":
            return f"<msqrt>{parts[0]}</msqrt>"
        if name == "exp" and "<mfrac" not in parts[0]:
            return f"<msup><mi>e</mi>{parts[0]}</msup>"
        if name == "factorial":
            return row(_operand(first, places, _ATOM), '<mo lspace="0" rspace="0">!</mo>')
    if name == "comb" and len(parts) == 2:
        return fenced(f'<mfrac linethickness="0">{parts[0]}{parts[1]}</mfrac>')
    function = _NAMES.get(name, "") if len(parts) == 1 else ""
    function = function or f"<mi>{escape(name).replace('_', '&nbsp;')}</mi>"
    return row(function, fenced("<mo>,</mo>".join(parts)))


def value_mathml(value: Any) -> tuple[str, bool]:
    """Any value as mathematics, and whether its digits are exact."""
    if isinstance(value, Fraction) and value.denominator > 1:
        top, bottom = abs(value.numerator), value.denominator
        return row(
            "<mo>−</mo>" * (value < 0), f"<mfrac><mn>{top}</mn><mn>{bottom}</mn></mfrac>"
        ), True
    if is_number(value) or isinstance(value, Shown):
        digits = value if isinstance(value, Shown) else shown(value)
        return digits.mathml(), digits.exact
    if not isinstance(value, list | tuple | set | range):
        return f"<ms>{escape(plain(value)).replace(' ', '&nbsp;')}</ms>", True
    items: list[Any] = in_order(value) if isinstance(value, set) else list(value)
    one_row = len(items) == 1 and is_matrix(items * 2)
    as_grid = one_row or is_matrix(items)
    grid = [_cells(line) for line in items[:MOST_TERMS]] if as_grid else [_cells(items)]
    exact = all(is_exact for line in grid for _, is_exact in line)
    if not as_grid:
        body = "<mo>,</mo>".join(cell for cell, _ in grid[0])
        return fenced(body, "{}" if isinstance(value, set) else "()"), exact
    rows = ["".join(f"<mtd>{cell}</mtd>" for cell, _ in line) for line in grid]
    if len(items) > MOST_TERMS:
        rows.append(f"<mtd><mtext>⋮&nbsp;({len(items) - MOST_TERMS}&nbsp;more)</mtext></mtd>")
    table = "".join(f"<mtr>{line}</mtr>" for line in rows)
    return fenced(f'<mtable class="bh-grid">{table}</mtable>', "[]"), exact


def _cells(items: list[Any]) -> list[tuple[str, bool]]:
    return [
        value_mathml(c[0]) if c else (_folded(items), True) for c in _ends([[i] for i in items])
    ]


def plain(value: Any, *, nested: bool = False) -> str:
    """Any value as it reads in a sentence or a table cell."""
    if isinstance(value, Fraction) and value.denominator > 1:
        return str(value).replace("-", "−")
    if is_number(value):
        return str(shown(value))
    if isinstance(value, str | Shown):
        return str(value)
    if isinstance(value, dict) and value:
        return ", ".join(
            f"{plain(k, nested=True)}: {plain(v, nested=True)}" for k, v in value.items()
        )
    if isinstance(value, list | tuple | set | range):
        items = in_order(value) if isinstance(value, set) else value
        texts = [plain(item, nested=True) for item in items[:60]]
        body = ", ".join(texts + [f"… {len(items) - 60:,} more"] * (len(items) > 60))
        if nested or isinstance(value, tuple):
            return f"({body})".replace(" ", "\xa0" if len(body) < 20 else " ")
        return body or "none"
    return raw(value)
