"""Arithmetic on paper: real zeros, real ties, and the same errors as Python's."""

import math
import random

import pytest

from byhand.engine.script.pencil_math import IN_DECIMAL, pencil_math
from byhand.engine.views.text import as_text
from byhand.model.pencil import Pencil
from project import words
from solving import replay_of, scope_of

SPREAD = "x = [3.3, 3.3, 3.3]\nm = {}\ns = (sum((v - m) ** 2 for v in x) / 2) ** 0.5"


@pytest.mark.parametrize(
    ("source", "result"),
    [
        (SPREAD.format("sum(x) / 3"), "= 0"),
        ("import statistics\n" + SPREAD.format("statistics.fmean(x)"), "= 0"),
        (
            "import statistics as t\nx = [1, 2, 4]\n"
            "s = t.mean((v - t.mean(x)) / t.stdev(x) for v in x)",
            "= 0",
        ),
        ("import json\nx = json.loads('[0.1, 0.2]')\ns = sum(x) - float('0.3')", "= 0"),
        ("s = 1 / 3 * 3 - 1", "= 0"),
        ("s = 1\ns /= 49\ns = s * 49 - 1", "≈ 0"),
        ("s = 10**-1 * 3 - 0.3", "= 0"),
        (
            "from math import *\ns = sqrt(2) ** 2 - 2 + sin(pi) + cos(radians(90))",
            "sin(π) + cos(radians(90)) = 0",
        ),
        ("s = (1e20 + 1e-20) - 1e20", "= 1 × 10⁻²⁰"),
        ("s = 0.5**40", "≈ 9.095 × 10⁻¹³"),
        ("s = 0.5**2000", "≈ 8.710 × 10⁻⁶⁰³"),
        ("import math\ns = math.erfc(40 / math.sqrt(2))", "≈ 7.312 × 10⁻³⁵⁰"),
        ("import math\ns = math.floor(0.3 / 0.1)", "= ⌊3⌋ = 3"),
        ("import math\ns = math.ceil(0.07 * 100)", "= ⌈7⌉ = 7"),
        ("s = 0.3 // 0.1 + 0.3 % 0.1", "= 3"),
        ("import math\ns = int(math.log(1000, 10))", "= 3"),
        ("s = round(2.675, 2)", "= 2.68"),
        ("s = len({0.1 + 0.2, 0.3, 3 / 10})", "= 1"),
    ],
)
def test_the_working_follows_the_digits_typed(source, result):
    assert as_text(scope_of(source).evaluate("work('s')")).endswith(result)


@pytest.mark.parametrize("name", IN_DECIMAL)
def test_each_function_agrees_with_pythons(name):
    rng, usual, ours = random.Random(name), getattr(math, name), getattr(pencil_math(), name)
    count = 2 if name in ("pow", "hypot", "copysign", "atan2") else 1
    for _ in range(60):
        given = [rng.choice([0.0, rng.uniform(-1, 1), rng.uniform(-20, 20)]) for _ in range(count)]
        try:
            expected = usual(*given)
        except ValueError:
            with pytest.raises(ValueError):
                ours(*given)
        else:
            assert float(ours(*given)) == pytest.approx(expected, rel=1e-11, abs=1e-300), given


def test_errors_and_infinities_are_pythons():
    with pytest.raises(ZeroDivisionError):
        Pencil(1) / (Pencil("0.1") * 3 - 0.3)
    assert Pencil("1e60") + math.inf == math.inf
    assert math.isnan(Pencil(math.inf) - math.inf)
    assert not Pencil("nan") < 1
    assert Pencil(-4) ** 0.5 == pytest.approx(2j)


def test_the_replay_shows_what_python_did_and_says_where_that_parts():
    _, steps = replay_of("a = 0.1 + 0.2\nb = a - 0.3\nif b:\n    c = 1")
    assert [step.headline for step in steps[:2]] == [
        "a ← 0.30000000000000004",
        "b ← 5.551115123125783e-17",
    ]
    notes = [words(step.detail).partition("On paper ")[2].partition(". ")[0] for step in steps]
    assert notes == ["this is 0.3", "this is 0", "the run goes another way here", ""]


FLOOR = "import math\nlength = 0.3\nn = math.floor(length / 0.1)\nprint('RESULT:', n)"


def test_the_author_and_the_reader_are_told_that_python_differs(project):
    said = project.both(FLOOR, body="There are {{ n }}.").check()
    assert "lessons/a/naive.py:4" in said
    assert "Python: 2" in said and "on paper: 3" in said
    page = words("".join(one.html for one in project.site.course.reports["a"].sections))
    assert "There are 3." in page
    assert "On paper the answer is 3, and the working shows that. Python prints 2" in page
    assert "RESULT: 2" in page


def test_a_lesson_about_floats_keeps_them(project):
    page = words(project.both(FLOOR, front="arithmetic: binary\n", body="It is {{ n }}.").html())
    assert "It is 2." in page
    assert "On paper" not in page


def test_helpers_lets_and_claims_are_on_paper_too(project):
    project.write("lessons/shared.py", "def third(n):\n    return n / 3 * 0.3\n")
    script = "from shared import third\nx = 1\ny = third(x)\nprint('RESULT:', round(y, 4))"
    body = "::: let\ngap = y * 10 - x\n:::\n\n[It is {{ gap }}.]{always: gap == 0}"
    project.both(script, front="vary: {x: 'rng.randint(1, 999)'}\n", body=body)
    assert "It is 0." in words(project.html())
