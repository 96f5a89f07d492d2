"""Properties of tracing, over programs made at random from fixed seeds."""

import random
import re

import pytest

from byhand.engine.explain.automatic import by_hand
from byhand.engine.explain.filling import open_scope
from byhand.engine.explain.scope import Again
from byhand.engine.replay.rows import replay_rows
from byhand.engine.script.execution import captured, execute
from byhand.engine.trace.assignments import assignments_in
from byhand.engine.trace.tracing import trace
from byhand.engine.views.html import as_html
from byhand.engine.working.lines import working
from byhand.model.plan import Plan
from reading import calculate, lines

PRELUDE = """\
a, b, c = 3, -2, 0.7
xs = [1, -4, 2.5]
alias = xs
stack = list(range(900))
def f(n, depth=0):
    global c
    c = (c + 1) % 5
    return n if depth > 1 else f(n / 3, depth + 1) - 1
"""


def expression(rng, depth=0):
    if depth > 2 or rng.random() < 0.25:
        return rng.choice(
            ["a", "b", "c", "xs[0]", "alias[-1]", "2", "-3", "0.1", "7", "stack.pop()"]
        )
    p, q = expression(rng, depth + 1), expression(rng, depth + 1)
    return rng.choice(
        [
            *(f"({p} {sign} {q})" for sign in ("+", "-", "*", "/", "-", "*", "//", "%")),
            *(f"({p}) ** 2", f"(-{p})", f"abs({p}) ** 0.5", f"max({p}, {q})", f"f({p})"),
            *(f"({p} if a > b else {q})", f"sum(v * {p} for v in xs[:3])", f"(a and {p})"),
        ]
    )


def block(rng, depth=0, looping=False):
    body = []
    for _ in range(rng.randint(1, 3) if depth else 6):
        e, name = expression(rng), rng.choice("abc")
        simple = [
            f"{name} = {e}",
            f"{name} += {e}",
            f"xs[1] -= {e}",
            f"a, b = b, {e}",
            f"print({e})",
        ]
        simple += [f"alias.append({e})", f"xs[:2] = [v - {e} for v in xs[:2]]"]
        simple += ["break", "continue"] * looping
        headers = ["if", "for", "while", "try"] * (depth < 2)
        choice = rng.choice(simple + headers)
        if choice not in headers:
            body.append(choice)
            continue
        inner = [
            f"    {line}" for line in block(rng, depth + 1, looping or choice in ("for", "while"))
        ]
        body += {
            "if": [f"if {e} > 1:", *inner, "else:", f"    {name} = 1"],
            "for": ["for i in range(2):", *inner, "else:", "    print('end')"],
            "while": [f"k{depth} = 0", f"while (k{depth} := k{depth} + 1) < 3:", *inner],
            "try": ["try:", *inner, "except ZeroDivisionError as error:", "    print(error)"],
        }[choice]
    return body


def data(names):
    return repr({k: v for k, v in names.items() if not k.startswith("__") and not callable(v)})


@pytest.mark.parametrize("seed", range(8))
def test_tracing_changes_nothing_and_every_equation_holds(seed):
    rng, equations = random.Random(seed), 0
    for _ in range(25):
        source = PRELUDE + "\n".join(block(rng))
        with captured() as plain_output:
            names, failure = execute(source, "naive.py")
        with captured() as traced_output:
            run = trace(source)
        assert traced_output.getvalue() == plain_output.getvalue(), source
        assert (data(run.names), run.failure) == (data(names), failure), source
        if failure:
            continue
        assert "".join(row.step.output for row in replay_rows(run)) == plain_output.getvalue()
        scope = open_scope(Plan("a", source, {}, {}), run.names, Again({}, lambda run=run: run))
        assert as_html(by_hand(scope))
        for one in [a for step in run.recorder.steps for a in assignments_in(step)][:40]:
            for line in lines(as_html(working(one, scope.vocabulary, scope.origins))):
                equations += check_equations(line, source)
    assert equations > 100


def check_equations(line, source):
    if "(" in line and "," in re.sub(r"(max|min)\(.*\)", "", line):
        return 0  # a list
    parts = re.split("([=≈←])", line)
    values = [calculate(side) for side in parts[::2]]
    checked = 0
    for left, sign, right in zip(values, parts[1::2], values[1:], strict=False):
        if left is not None and right is not None:
            size = max(abs(left), abs(right))
            rounding = 2.1e-4 if size < 1e15 else size * 2e-3
            allowed = size * 1e-9 + (1e-12 if sign == "=" else rounding)
            assert abs(left - right) <= allowed, (line, source)
            checked += 1
    return checked
