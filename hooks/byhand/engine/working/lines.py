"""Working as on a board: the formula, the numbers put in, the result."""

import ast
import re
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any

from byhand.engine.script.syntax import is_literal
from byhand.engine.trace.assignments import Assignment
from byhand.engine.trace.snapshots import Attribute
from byhand.engine.trace.steps import Value, find
from byhand.engine.views.markup import Html, counted, join, tag
from byhand.engine.working.terms import Term, number, numeric, on_calculator, symbolic
from byhand.engine.working.typesetting import pieces, sign, typeset, value_mathml
from byhand.model.numbers import PLACES, is_finite, shown
from byhand.model.plan import Symbol

MOST_LINES = 12


def computed(assignments: list[Assignment], *, each: bool = False) -> list[Assignment]:
    """Leave out starting values, and gather what was added up from 0 into one sum."""
    found: list[Assignment] = []
    totals: dict[str, Assignment] = {}
    for one in assignments:
        key = f"{one.name}{one.place}"
        old, term = _accumulates(one)
        total = totals.pop(key, None)
        if each or not term:
            if not one.is_typed:
                found.append(one)
        elif total and total.terms and _continues(total, one, old):
            total.terms.append(term)
            total.value = one.value
            totals[key] = total
        elif old == (0 if isinstance(one.value.node.op, ast.Add) else 1):
            totals[key] = replace(one, terms=[term])
            found.append(totals[key])
        else:
            found.append(one)
    return found or assignments[-1:]


def _continues(total: Assignment, one: Assignment, old: Any) -> bool:
    same_line = total.step and one.step and total.step.site is one.step.site
    same_call = total.step and one.step and total.step.scope == one.step.scope
    return bool(same_line and same_call and old == total.value.value)


def _accumulates(one: Assignment) -> tuple[Any, Value | None]:
    node = one.value.node
    grows = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Mult)
    if grows and one.target and ast.unparse(node.left) == ast.unparse(one.target):
        old, term = find(one.value.parts, node.left), find(one.value.parts, node.right)
        if old and term and is_finite(one.value.value):
            return old.value, term
    return None, None


def working(one: Assignment, symbols: dict[str, Symbol], *, formula: bool = True) -> Html:
    """One line of working, or for a list built by a comprehension, a line for each element."""
    value, node = one.value, one.value.node
    left = _left(one, symbols)
    if isinstance(node, ast.ListComp) and value.value and all(map(is_finite, _items(value))):
        elements = [part for part in value.parts if part.node is node.elt]
        if any(numeric(element).op != "number" for element in elements):
            rule = _line([_start(left), pieces(symbolic(node.elt, symbols))])
            return join(rule, lines([_chain(None, None, numeric(e), e.value) for e in elements]))
    if one.terms and len(one.terms) > 1:
        op = "sum" if isinstance(node.op, ast.Add) else "prod"
        rule_term = Term(f"big:{op}", [symbolic(node.right, symbols)])
        numbers = Term(op, [numeric(term) for term in one.terms], value.value)
    else:
        value = one.terms[0] if one.terms else value
        numbers = numeric(value)
        rule_term = symbolic(value.node, symbols, value) if value.node else numbers
    readable = formula and value.node and not is_literal(value.node)
    if not is_finite(value.value) and not isinstance(value.value, bool):
        readable = readable and left is None
    elif left and rule_term.symbol and "bh-code" in rule_term.symbol.mathml:
        readable = False
    if rule_term.op.startswith("test:"):
        rule_term = Term("call:", [rule_term])  # in brackets, so that its sign is not one of ours
    return _chain(left, rule_term if readable else None, numbers, value.value, _updates(one))


def _updates(one: Assignment) -> bool:
    """Whether the new value comes from the old one, so that = would be false."""
    if not (one.target and one.value.node) or one.terms:
        return False
    target = ast.unparse(one.target)
    return any(
        isinstance(n, type(one.target)) and ast.unparse(n) == target
        for n in ast.walk(one.value.node)
    )


def _items(value: Value) -> list[Any]:
    return value.value if isinstance(value.value, list) else [None]


def lines(rendered: list[Html]) -> Html:
    if len(rendered) <= MOST_LINES:
        return join(rendered)
    more = tag("span.bh-work.bh-more", f"… {counted(len(rendered) - 8, 'more line')} like these")
    return join(rendered[:7], more, rendered[-1])


def _left(one: Assignment, symbols: dict[str, Symbol]) -> Term | None:
    if one.target is None:
        return None
    if one.place == (None,) and ast.unparse(one.target) not in symbols:
        entry = f"<mi>added&nbsp;to&nbsp;{one.name.replace('_', '&nbsp;')}</mi>"
        return Term("symbol", symbol=Symbol(entry, "atom", False))
    keys = [key for key in one.place if not isinstance(key, Attribute)]
    if (
        keys
        and all(isinstance(key, str) for key in keys)
        and ast.unparse(one.target) not in symbols
    ):
        words = [Term("symbol", symbol=Symbol(value_mathml(k)[0], "atom", False)) for k in keys]
        return Term("index", [symbolic(ast.parse(one.name, mode="eval").body, symbols), *words])
    return symbolic(one.target, symbols)


def _start(left: Term | None) -> list[str]:
    return [typeset(left) + sign("=")] if left else []


def _chain(
    left: Term | None, formula: Term | None, numbers: Term, result: Any, update: bool = False
) -> Html:
    links = [(pieces(term), True) for term in (left, formula) if term]
    if is_finite(result):
        links += _arithmetic(numbers, result)
    else:
        markup, exact = value_mathml(result)
        links.append(([markup], exact))
    groups = [links[0][0]]
    for (before, was_exact), (parts, exact) in pairwise(links):
        if _bare(parts) != _bare(before):
            relation = "←" if update and len(groups) == 1 else "=" if exact and was_exact else "≈"
            groups.append([sign(relation) + parts[0], *parts[1:]])
    return _line(groups)


def _bare(parts: list[str]) -> str:
    return re.sub(r"</?(mrow|mo|mn)\b[^>]*>", "", "".join(parts))


def _line(groups: list[list[str]]) -> Html:
    """MathML does not wrap, so each piece is an element. Breaks fall between groups first."""
    maths = [[Html(f'<math displaystyle="true">{p}</math>') for p in group] for group in groups]
    return tag("span.bh-work", [tag("span", g) if len(g) > 1 else g for g in maths])


def _arithmetic(numbers: Term, result: Any) -> list[tuple[list[str], bool]]:
    """Each stage from numbers to result, kept only if a calculator would confirm it."""
    links: list[tuple[list[str], bool]] = []
    answer = shown(result)
    for stage in _stages(numbers):
        for places in range(PLACES, 17):
            try:
                value, exact = on_calculator(stage, places)
            except (ArithmeticError, ValueError, TypeError):
                continue
            error = abs(value - Fraction(result))
            if exact and not links and error <= max(abs(value), Fraction(1)) / 10**11:
                # Exact operands tell a true 0 from the residue that floats leave.
                answer = shown(float(value) if isinstance(result, float) else result)
            if abs(value - answer.value) <= answer.last_place:
                differs = answer.exact and abs(value - answer.value) > abs(value) / 10**13
                links.append((pieces(stage, places), exact and not differs))
                break
    return [*links, ([answer.mathml()], answer.exact)]


def _stages(numbers: Term) -> list[Term]:
    if numbers.op == "number":
        return []
    stages = [numbers, _evaluate_terms(numbers)]
    if numbers.op in ("/", "call:sqrt"):
        stages.append(replace(numbers, parts=[number(part.value) for part in numbers.parts]))
    return stages


def _evaluate_terms(term: Term) -> Term:
    if term.op in ("sum", "prod", "call:min", "call:max"):
        return replace(term, parts=[number(part.value) for part in term.parts])
    return replace(term, parts=[_evaluate_terms(part) for part in term.parts])
