"""Properties of tracing, over programs made at random from fixed seeds."""

import itertools
import random
import re
from fractions import Fraction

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
from reading import calculate, check_line, last_place, lines
from solving import scope_of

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
        assert traced_output.text == plain_output.text, source
        assert (data(run.names), run.failure) == (data(names), failure), source
        if failure:
            continue
        assert "".join(row.step.output for row in replay_rows(run)) == plain_output.text
        with captured():
            paper = trace(source, on_paper=True)
        if paper.failure:  # it divides by a real zero
            continue
        scope = open_scope(Plan("a", source, {}, {}), paper.names, Again({}, lambda run=paper: run))
        assert as_html(by_hand(scope))
        for one in [a for step in paper.recorder.steps for a in assignments_in(step)][:40]:
            for line in lines(as_html(working(one, scope.vocabulary, scope.origins))):
                equations += check_line(line)
    assert equations > 100


def arithmetic(rng, names, depth=0):
    if depth > 2 or rng.random() < 0.2:
        return rng.choice([*names, *names, "2", "3", "0.1", "xs[1]", "(sum(xs) / len(xs))"])
    p, q = arithmetic(rng, names, depth + 1), arithmetic(rng, names, depth + 1)
    shapes = [f"({p} {sign} {q})" for sign in "+-*/+-*/"]
    return rng.choice([*shapes, f"({p}) ** 2", f"max({p}, {q})", f"sum(v - {p} for v in xs)"])


@pytest.mark.parametrize("size", range(-20, 21, 2))
def test_each_line_is_true_as_written_at_any_scale(size):
    rng, checked = random.Random(size), 0
    for _ in range(8):
        # Data that is spread out, or that differs only in its later digits.
        base = rng.choice([0, 0, 10**7])
        data = [f"{base + rng.randint(-999, 999)}e{size - 2 - 5 * bool(base)}" for _ in range(6)]
        body = [f"a, b, c = {', '.join(data[:3])}", f"xs = [{', '.join(data[3:])}]"]
        body += [f"{name} = {arithmetic(rng, 'abcdef'[: 3 + n])}" for n, name in enumerate("def")]
        source, exact = "\n".join(body), {"F": Fraction}
        try:
            exec(
                re.sub(r"\d[\d.]*(e-?\d+)?", r"F('\g<0>')", source).replace("[F('1')]", "[1]"),
                exact,
            )
        except ZeroDivisionError:
            continue
        scope = scope_of(source + "\ns = abs(f) ** 0.5")
        exact["s"] = calculate(f"sqrt[[{abs(exact['f'].numerator)}]/[{exact['f'].denominator}]]")
        for name, narrow in itertools.product("defs", (False, True)):
            (line,) = lines(as_html(scope.evaluate(f"work('{name}')")), narrow)
            checked += check_line(line)
            result = re.split("[=≈]", line)[-1]
            assert abs(calculate(result) - exact[name]) <= last_place(result) / 2, (line, source)
            assert (result == "0") == (exact[name] == 0), (line, source)
    assert checked > 30
