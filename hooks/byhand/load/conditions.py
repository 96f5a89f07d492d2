"""Find a misspelt form or option in an author's conditions, which would only ever be false."""

import ast
import contextlib
from collections.abc import Iterator

from byhand.model.plan import Plan, SlotKind
from byhand.model.problem import Fault, nearest


def unknown_values(plan: Plan) -> Iterator[Fault]:
    """A fault for each text that `form` or an option is compared with, and never is."""
    known = {"form": {repr(form.name) for form in plan.forms}} if len(plan.forms) > 1 else {}
    for form in plan.forms:
        for name, values in form.options.items():
            known.setdefault(name, set()).update(values)
    codes = [
        (slot.source, slot.line - 1) for slot in plan.slots if slot.kind is not SlotKind.FIGURE
    ]
    for code, line in [*codes, *((let.source, let.line) for let in plan.lets)] if known else ():
        with contextlib.suppress(SyntaxError):
            for node in ast.walk(ast.parse(code)):
                match node:
                    case ast.Compare(ast.Name(name), _, [other]) if name in known:
                        yield from _strangers(name, other, known[name], line + node.lineno)


def _strangers(name: str, other: ast.expr, known: set[str], line: int) -> Iterator[Fault]:
    for item in getattr(other, "elts", [other]):
        if (
            isinstance(item, ast.Constant)
            and isinstance(item.value, str)
            and repr(item.value) not in known
        ):
            fix = nearest(repr(item.value), known) or f"Use one of: {', '.join(sorted(known))}."
            yield Fault(line, f"{name} is never {item.value!r}", fix)
