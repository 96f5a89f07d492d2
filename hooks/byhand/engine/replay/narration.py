"""Put one recorded step into words: its headline, its arithmetic and what it changed."""

import ast
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from byhand.engine.script.syntax import COMPREHENSIONS, bindings, parameters
from byhand.engine.trace.reprs import is_data, label, raw
from byhand.engine.trace.snapshots import MISSING, Place, at, differences
from byhand.engine.trace.steps import Source, Step, StepKind, Value, Write, find, locate
from byhand.engine.views.markup import counted

MOST_TERMS = 8
_SPELLED = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Tuple)


@dataclass(slots=True)
class Change:
    write: Write
    place: Place
    old: Any
    new: Any

    @property
    def label(self) -> str:
        return label(self.write.name, self.place)


def changes(step: Step) -> list[Change]:
    """What the step wrote, element by element. Writing the value already there counts too."""
    node, found = step.site.node, []
    writes = {w.name: w for w in step.writes if is_data(w.new) and is_data(w.old)}
    pairs = [(node.target, None)] if isinstance(node, ast.AugAssign) else bindings(node)
    for target, expression in pairs:
        name, place = locate(target, step.values) or ("", ())
        if place and name in writes:
            write = writes[name]
            assigned = find(_with_parts(step.values), expression) if expression else None
            new = assigned.value if assigned else at(write.new, place)
            if new is not MISSING:
                found.append(Change(write, place, at(write.old, place), new))
    named = {change.write.name for change in found}
    for name, write in writes.items():
        if name not in named and (write.rebound or write.old != write.new):
            places = [()] if write.rebound else differences(write.old, write.new)
            for place in places if len(places) <= 3 else [()]:
                found.append(Change(write, place, at(write.old, place), at(write.new, place)))
    return found


def _with_parts(values: list[Value]) -> list[Value]:
    return [part for value in values for part in (value, *value.parts)]


def headline(step: Step, changed: list[Change]) -> str:
    node, kind = step.site.node, step.site.kind
    written = ", ".join(
        f"{c.label} is gone" if c.new is MISSING else f"{c.label} ← {raw(c.new, 6)}"
        for c in changed[:4]
    ) + (f" and {len(changed) - 4} more" if len(changed) > 4 else "")
    if kind in (StepKind.IF, StepKind.ELSE):
        way = "go in" if kind is StepKind.IF else "go to else" if node.orelse else "skip"
        return f"{text_of(node.test, step.site.source)} is {kind is StepKind.IF}: {way}"
    if kind is StepKind.LOOP:
        return f"{statement_text(step)}: {counted(len(step.children), 'pass', 'passes')}"
    if kind is StepKind.DONE:
        return f"{text_of(node.test, step.site.source)} is False: the loop ends"
    if kind is StepKind.PASS:
        return written
    if kind is StepKind.CALL:
        taken = parameters(node) - {"self"}
        arguments = [f"{w.name}={raw(w.new, 6)}" for w in step.writes if w.name in taken]
        return f"call {node.name}({', '.join(arguments)})"
    if kind is StepKind.FILE:
        return f"open {step.site.source.name}"
    if kind is StepKind.RETURN:
        returned = find(step.values, node.value) if node.value else None
        return f"return {raw(returned.value, 6) if returned else None}"
    if step.error:
        return f"caught {step.error}" + (f" (line {step.error.line})" if step.error.line else "")
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return f"define {node.name}"
    if step.output and not written:
        return "print " + raw(step.output.rstrip("\n"))[1:].removesuffix("'").removesuffix('"')
    return written or statement_text(step)


def statement_text(step: Step) -> str:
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
        for term in terms[:MOST_TERMS]:
            spelled, result = _spell(term, source, top=True), raw(term.value, 6)
            if term.node is not element:
                lines.append(f"left out: {spelled} is False")
            else:
                lines.append(f"term: {result if spelled == result else f'{spelled} → {result}'}")
        if len(terms) > MOST_TERMS:
            lines.append(f"… {counted(len(terms) - MOST_TERMS, 'more term')}")
    return lines


def _spell(value: Value, source: Source, *, top: bool = False) -> str:
    node = value.node
    if isinstance(node, ast.GeneratorExp):
        return "the terms"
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
    return source.between(node.lineno, node.col_offset, node.end_lineno, node.end_col_offset)
