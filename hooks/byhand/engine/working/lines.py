"""Working as on a board: the formula, the numbers put in, the result."""

import ast
import re
from collections.abc import Callable, Sequence
from typing import Any

from byhand.engine.script.syntax import is_literal, source_of
from byhand.engine.trace.assignments import Assignment
from byhand.engine.trace.origins import Origins
from byhand.engine.trace.places import at
from byhand.engine.trace.quantity import Quantity
from byhand.engine.trace.step_index import in_order_made
from byhand.engine.trace.steps import Value, locate
from byhand.engine.working.boxes import Face, Letters, Sign
from byhand.engine.working.formulas import Reader
from byhand.engine.working.indices import known_at
from byhand.engine.working.nodes import Line, Omitted, Stage, StageKind, Working
from byhand.engine.working.spelling import spelled
from byhand.engine.working.stages import finished, stage
from byhand.engine.working.substitution import numeric
from byhand.engine.working.sums import moving_names, total_formula, total_numbers
from byhand.engine.working.terms import Op, Term, number, symbol
from byhand.engine.working.totals import Total
from byhand.engine.working.typesetting import typeset
from byhand.engine.working.vocabulary import Vocabulary
from byhand.model.catalogue import say
from byhand.model.numbers import is_finite
from byhand.model.pencil import as_typed
from byhand.model.styles import Style

MOST_LINES = 12


def working(
    one: Assignment,
    vocabulary: Vocabulary,
    origins: Origins,
    *,
    formula: bool = True,
    style: Style | None = None,
) -> Working:
    """One line of working, or for a list built by a comprehension, a line for each element."""
    value, step = one.value, one.step
    if one.is_typed and type(value.value) is float:  # the run keeps no record of a constant
        value = Value(value.node, as_typed(value.value), [])
    reader = _reader(one, vocabulary, origins)
    left, result = _left(one, reader), origins.recorded(value, step)
    own = style or vocabulary.own_style(one.target or value.node)
    style = own or vocabulary.style
    if elements := _elements(one, vocabulary, origins, own):
        name = [Stage(StageKind.NAME, [[typeset(left), Sign("=")]], term=left)] if left else []
        rule = Line([*name, stage(StageKind.FORMULA, reader.formula(_item_in(value.node)))], result)
        keys = value.value if isinstance(value.value, dict) else range(len(elements))
        each = [
            Working([finished(_item_name(one, n, reader), term, quantity, style)])
            for n, (term, quantity) in zip(keys, elements, strict=True)
        ]
        return Working([rule, *stacked(each).lines])
    if isinstance(one, Total):
        numbers, rule_term = (
            total_numbers(one, vocabulary, origins),
            total_formula(one, reader, origins),
        )
    else:
        numbers = numeric(value, step, vocabulary, origins, own)
        rule_term = reader.formula(value.node, value) if value.node else numbers
    start = [stage(StageKind.NAME, left)] if left else []
    if formula and _adds_something(rule_term, value, named=left is not None):
        # A test goes in brackets, so that its sign is not taken for one of the line's.
        bracketed = Term(Op.BRACKETS, [rule_term]) if rule_term.op is Op.TEST else rule_term
        start.append(stage(StageKind.FORMULA, bracketed))
    return Working([finished(start, numbers, result, style, updates=_updates(one, reader))])


def as_it_stands(name: str, held: Quantity, vocabulary: Vocabulary) -> Working:
    """A variable and its value, with no working."""
    node = ast.Name(name)
    start = [stage(StageKind.NAME, Reader(vocabulary).formula(node))]
    return Working([finished(start, number(held.value), held, vocabulary.style_of(node))])


def stacked(workings: list[Working]) -> Working:
    """One under another. Of many, the first few and the last."""
    return some_of(workings, lambda one: one)


def some_of[Item](items: Sequence[Item], work: Callable[[Item], Working]) -> Working:
    """The same, working out only those that are shown."""
    if len(items) <= MOST_LINES:
        return Working([line for item in items for line in work(item).lines])
    return Working(
        [*some_of(items[:7], work).lines, Omitted(len(items) - 8), *work(items[-1]).lines]
    )


def _reader(one: Assignment, vocabulary: Vocabulary, origins: Origins) -> Reader:
    if isinstance(one, Total):
        known = known_at([a.step for a in one.additions], vocabulary, origins, moving_names(one))
        if one.start:
            known.keys = known_at([one.start.step], vocabulary, origins).keys | known.keys
        return Reader(vocabulary, known)
    known, statement = known_at([one.step], vocabulary, origins), one.step.site.node
    if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Tuple):
        known.old = {
            source_of(other) for other in statement.targets[0].elts if other is not one.target
        }
    return Reader(vocabulary, known)


def _elements(
    one: Assignment, vocabulary: Vocabulary, origins: Origins, style: Style | None
) -> list[tuple[Term, Quantity]]:
    """The sums behind a comprehension's numbers, if there are any to show."""
    node, items = one.value.node, one.value.value
    if not (isinstance(node, ast.ListComp | ast.DictComp) and isinstance(items, list | dict)):
        return []
    parts = [part for part in one.value.parts if part.node is _item_in(node)]
    if len(parts) != len(items) or not all(is_finite(part.value) for part in parts):
        return []
    found = [
        (numeric(p, one.step, vocabulary, origins, style), origins.recorded(p, one.step))
        for p in parts
    ]
    return found if any(term.op is not Op.NUMBER for term, _ in found) else []


def _item_in(node: ast.ListComp | ast.DictComp) -> Any:
    return node.elt if isinstance(node, ast.ListComp) else node.value


def _adds_something(rule: Term, value: Value, *, named: bool) -> bool:
    """Whether the formula tells the reader more than the name and the value do."""
    if value.node is None or is_literal(value.node):
        return False
    box = rule.op is Op.SYMBOL and rule.notation and rule.notation.box
    is_code = isinstance(box, Letters) and box.face is Face.CODE
    return not named or (
        not is_code
        and (
            is_finite(value.value)
            or isinstance(value.value, bool | complex)
            or _is_plain_call(value.node)
        )
    )


def _is_plain_call(node: ast.expr) -> bool:
    """Such as sorted(x) or step(A, x), which say how a list was made."""
    named = isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    return named and all(
        isinstance(part, ast.Name | ast.Load) for part in ast.walk(node) if part is not node
    )


def _updates(one: Assignment, reader: Reader) -> bool:
    """Whether the new value comes from the old one, so that = would be false."""
    if not (one.target and one.value.node) or isinstance(one, Total) or one.place == (None,):
        return False
    reads = [n for n in ast.walk(one.value.node) if type(n) is type(one.target)]
    same_list = [n for n in reads if source_of(n).partition("[")[0] == one.name.partition("[")[0]]
    target = spelled(typeset(reader.formula(one.target)))
    return any(spelled(typeset(reader.formula(node))) == target for node in same_list)


def _left(one: Assignment, reader: Reader) -> Term | None:
    if one.target is None:
        return None
    if one.place != (None,):
        return reader.formula(one.target)
    spot = locate(one.target, in_order_made(one.step.values))
    lists = [at(w.new, spot[1]) for w in one.step.writes if spot and w.name == spot[0]]
    if (
        lists
        and isinstance(lists[0], list)
        and (name := _item_name(one, len(lists[0]) - 1, reader))
    ):
        return name[0].term
    if source_of(one.target) in reader.vocabulary.symbols:
        return reader.formula(one.target)
    return symbol(Letters(say("working.appended", name=one.name.replace("_", " "))))


def _item_name(one: Assignment, position: Any, reader: Reader) -> list[Stage]:
    """The name of an item of the list that is assigned, unless its symbol could take no index."""
    given = one.target and reader.vocabulary.symbols.get(source_of(one.target))
    if one.target is None or (given and not re.fullmatch(r"\w\W?", given.text)):
        return []
    return [
        stage(
            StageKind.NAME,
            reader.formula(ast.Subscript(one.target, ast.Constant(position), ast.Load())),
        )
    ]
