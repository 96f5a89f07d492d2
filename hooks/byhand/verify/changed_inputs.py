"""Refuse prose that could pass off an input that the script has changed as the given one."""

import ast
import contextlib
import re
from collections.abc import Iterator

from byhand.engine.explain.arguments import split_label
from byhand.engine.script.syntax import source_of
from byhand.model.evidence import Evidence
from byhand.model.plan import IN_MATHS, Plan, SlotKind
from byhand.model.problem import Fault


def passed_off_inputs(evidence: Evidence) -> Iterator[Fault]:
    """An input that the script changes could be meant as it was given or as it was left."""
    naive = evidence.naive
    changed = {name for run in (*naive.runs, *naive.varied) for name in run.changed_inputs}
    for line, code in _shown_code(evidence.compiled.plan) if changed else []:
        for name in sorted(changed & _names_read(code)):
            cause = f"naive.py changes the input {name}, which this may take for the data as given"
            fix = (
                f"Write given('{name}') for the data, or final('{name}') for what the script left."
            )
            yield Fault(line, cause, fix)


def _shown_code(plan: Plan) -> Iterator[tuple[int, ast.AST]]:
    """The author's Python whose values can reach the page, with its lines."""
    for let in plan.lets:
        yield from ((let.line + one.lineno, one) for one in ast.parse(let.source).body)
    for slot in plan.slots:
        texts = []
        if slot.kind is SlotKind.FIGURE:
            data = re.findall(r'"data": (\{[^{}]*\})', slot.source)
            texts = [text for columns in data for text in re.findall(r': "([^"]*)"', columns)]
        elif slot.kind in (SlotKind.TEXT, *IN_MATHS):
            calls = (n for n in ast.walk(ast.parse(slot.source)) if isinstance(n, ast.Call))
            columns = [a for call in calls if source_of(call.func) == "table" for a in call.args]
            texts = [slot.source, *(split_label(str(getattr(a, "value", "")))[1] for a in columns)]
        for text in texts:
            with contextlib.suppress(SyntaxError):
                yield slot.line, ast.parse(text)


def _names_read(code: ast.AST) -> set[str]:
    """The variables that some code reads, other than for their length."""
    nodes = list(ast.walk(code))
    counted = [
        n.args[0]
        for n in nodes
        if isinstance(n, ast.Call) and source_of(n.func) == "len" and n.args
    ]
    names = [node for node in nodes if isinstance(node, ast.Name) and node not in counted]
    return {n.id for n in names} - {n.id for n in names if isinstance(n.ctx, ast.Store)}
