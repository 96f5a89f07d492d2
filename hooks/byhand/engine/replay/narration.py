"""Put one recorded step into words: its headline and its arithmetic."""

import ast
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from byhand.engine.replay.changes import Change
from byhand.engine.script.syntax import COMPREHENSIONS, parameters
from byhand.engine.trace.reprs import raw
from byhand.engine.trace.snapshots import MISSING
from byhand.engine.trace.steps import Source, Step, StepKind, Value, find
from byhand.model.catalogue import say

_MOST_TERMS = 8
_SPELLED = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Tuple)


def headline(step: Step, changed: list[Change]) -> str:
    """What a step did, in one line."""
    node, source = step.site.node, step.site.source
    match step.site.kind:
        case StepKind.IF:
            return say("replay.enter", test=text_of(node.test, source))
        case StepKind.ELSE:
            return say(
                "replay.else" if node.orelse else "replay.skip", test=text_of(node.test, source)
            )
        case StepKind.LOOP:
            return say("replay.loop", loop=statement_text(step), count=len(step.children))
        case StepKind.DONE:
            return say("replay.done", test=text_of(node.test, source))
        case StepKind.PASS:
            return _written(changed)
        case StepKind.CALL:
            return say("replay.call", call=call_text(step))
        case StepKind.FILE:
            return say("replay.open", name=source.name)
        case StepKind.RETURN:
            returned = find(step.values, node.value) if node.value else None
            return say("replay.return", value=raw(returned.value, 6) if returned else None)
    if error := step.error:
        return say(
            "replay.caught-at" if error.line else "replay.caught", error=error, line=error.line
        )
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return say("replay.define", name=node.name)
    if step.output and not changed:
        quoted = raw(step.output.rstrip("\n"))
        return say("replay.print", text=quoted[1:].removesuffix("'").removesuffix('"'))
    return _written(changed) or statement_text(step)


def _written(changed: list[Change]) -> str:
    listed = ", ".join(
        say("replay.gone", name=c.label) if c.new is MISSING else f"{c.label} ← {raw(c.new, 6)}"
        for c in changed[:4]
    )
    return say("replay.and-more", listed=listed, count=len(changed) - 4) if changed[4:] else listed


def call_text(call: Step, written: Callable[[Any], str] = lambda value: raw(value, 6)) -> str:
    """A call with the values of its arguments."""
    function = call.site.node
    taken = parameters(function) - {"self"}
    arguments = [f"{w.name}={written(w.new)}" for w in call.writes if w.name in taken]
    return f"{function.name}({', '.join(arguments)})"


def statement_text(step: Step) -> str:
    """The first line of a step's statement, less any comment."""
    line = step.site.source.lines[step.site.line - 1]
    return line.partition("  #")[0].strip().removesuffix(":")


def arithmetic(step: Step, changed: list[Change]) -> list[str]:
    """The step's expression with the operands of that moment, then any terms one by one."""
    node, source = step.site.node, step.site.source
    if step.site.kind in (StepKind.LOOP, StepKind.CALL, StepKind.FILE):
        return []
    expression = getattr(node, "test", None) or getattr(node, "value", None)
    value = find(step.values, expression) if expression else None
    if value is None or (step.output and isinstance(node, ast.Expr)):
        return []
    lines = _terms(value, source)
    spelled = _spell(value, source, top=True)
    if isinstance(node, ast.AugAssign):
        if changed and changed[0].old is not MISSING and not isinstance(changed[0].old, list):
            sign = _gap(node.target, node.value, source).strip(" ()=")
            bracket = isinstance(value.node, ast.BinOp) and not (
                sign in "+-" and not isinstance(value.node.op, ast.Add | ast.Sub)
            )
            simple = isinstance(value.node, ast.Call | ast.IfExp)
            right = _operand(raw(value.value) if simple else spelled, value)
            left = raw(changed[0].old)
            left = f"({left})" if sign == "**" and left.startswith("-") else left
            lines.append(f"{left} {sign} {f'({spelled})' if bracket else right}")
    elif spelled not in (raw(value.value, 6), text_of(value.node, source)):
        lines.append(spelled)
    return lines


def _terms(value: Value, source: Source) -> list[str]:
    lines: list[str] = []
    for part in value.parts:
        if not isinstance(value.node, COMPREHENSIONS):
            lines += _terms(part, source)
    owners = [value.node] + [part.node for part in value.parts]
    for owner in (node for node in owners if isinstance(node, COMPREHENSIONS)):
        element = owner.value if isinstance(owner, ast.DictComp) else owner.elt
        tests = [test for clause in owner.generators for test in clause.ifs]
        terms = [p for p in value.parts if p.node is element or (p.node in tests and not p.value)]
        for term in terms[:_MOST_TERMS]:
            spelled, result = _spell(term, source, top=True), raw(term.value, 6)
            if term.node is not element:
                lines.append(say("replay.left-out", test=spelled))
            else:
                told = result if spelled == result else f"{spelled} → {result}"
                lines.append(say("replay.term", term=told))
        if len(terms) > _MOST_TERMS:
            lines.append(say("replay.more-terms", count=len(terms) - _MOST_TERMS))
    return lines


def _spell(value: Value, source: Source, *, top: bool = False) -> str:
    node = value.node
    if isinstance(node, ast.GeneratorExp):
        return say("replay.terms")
    if not (isinstance(node, _SPELLED) or (top and isinstance(node, ast.Call))):
        return raw(value.value, 6)
    pieces = []
    for piece in _pieces(node, source):
        part = None if isinstance(piece, str) else find(value.parts, piece)
        if part is None:
            pieces.append(piece if isinstance(piece, str) else text_of(piece, source))
        else:
            text = _spell(part, source)
            arithmetical = isinstance(node, ast.BinOp | ast.UnaryOp)
            pieces.append(_operand(text, part) if arithmetical else text)
    return "".join(pieces)


def _operand(text: str, value: Value) -> str:
    return f"({text})" if text.startswith("-") and not isinstance(value.node, _SPELLED) else text


@lru_cache(maxsize=4096)
def _pieces(node: Any, source: Source) -> list[Any]:
    """An expression's own text, cut around its operands."""
    if isinstance(node, ast.Call):
        operands = [*node.args, *(keyword.value for keyword in node.keywords)]
    else:
        operands = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
    pieces: list[Any] = []
    start = (node.lineno, node.col_offset)
    for operand in sorted(operands, key=lambda o: (o.lineno, o.col_offset)):
        pieces += [source.between(*start, operand.lineno, operand.col_offset), operand]
        start = (operand.end_lineno, operand.end_col_offset)
    pieces.append(source.between(*start, node.end_lineno, node.end_col_offset))
    if len(operands) == 1 and isinstance(operands[0], ast.GeneratorExp) and not pieces[-1]:
        return [pieces[0] + "(", operands[0], ")"]  # it shares the call's brackets
    return pieces


def _gap(left: Any, right: Any, source: Source) -> str:
    return source.between(left.end_lineno, left.end_col_offset, right.lineno, right.col_offset)


@lru_cache(maxsize=4096)
def text_of(node: Any, source: Source) -> str:
    """An expression as the script has it, on one line."""
    return source.between(node.lineno, node.col_offset, node.end_lineno, node.end_col_offset)
