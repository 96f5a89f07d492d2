"""The same working as plain text and as LaTeX, in search and in notebooks."""

import json
import re

import pytest

from byhand.engine.views.markdown import as_markdown
from byhand.engine.views.text import as_text
from byhand.load.maths import formula
from solving import scope_of


@pytest.mark.parametrize(
    ("source", "text", "latex"),
    [
        (
            "a = 9; s = (a - 1) / (a + 7)",
            "s = (a − 1)/(a + 7) = (9 − 1)/(9 + 7) = 8/16 = 0.5",
            r"s=\frac{a-1}{a+7}=\frac{9-1}{9+7}=\frac{8}{16}=0.5",
        ),
        (
            "d = -2; s = d ** 2 / 3",
            "s = d²/3 = (−2)²/3 = 4/3 ≈ 1.3333",
            r"s=\frac{{d}^{2}}{3}=\frac{{\left(-2\right)}^{2}}{3}=\frac{4}{3}\approx1.3333",
        ),
        (
            "a = 8; s = a / (4 / 2)",
            "s = a/(4/2) = 8/(4/2) = 8/2 = 4",
            r"s=\frac{a}{\frac{4}{2}}=\frac{8}{\frac{4}{2}}=\frac{8}{2}=4",
        ),
        (
            "big_gap = -1e-7; s = abs(big_gap)",
            "s = |big gap| = |−1 × 10⁻⁷| = 1 × 10⁻⁷",
            r"s=\left\lvert\text{biggap}\right\rvert=\left\lvert-1\times10^{-7}\right\rvert"
            r"=1\times10^{-7}",
        ),
        (
            "s = [[1, 2], [3, 4]]",
            "s = [1, 2; 3, 4]",
            r"s=\left[\begin{matrix}1&2\\3&4\end{matrix}\right]",
        ),
        ("s = '5%_$'", "s = 5%_$", r"s=\text{5}\%\_\$"),
    ],
)
def test_a_line_of_working(source, text, latex):
    working = scope_of(source).evaluate("work('s')")
    assert as_text(working) == text
    assert as_markdown(working).replace(" ", "") == f"$${latex}$$"
    assert "<math" in formula(as_markdown(working).strip("$") + " ").html


def test_a_table_and_steps():
    scope = scope_of("x = [1, 30]\nnames = ['a|b', '*c*']\nm = sum(x) / 3")
    table = scope.evaluate("table('Name: names', 'x', total=True)")
    assert as_text(table) == "Name   x\na|b    1\n*c*    30\nTotal  31"
    assert as_markdown(table).split("\n")[:3] == [
        "| Name | $x$ |",
        "| --- | --- |",
        r"| a\|b | 1 |",
    ]
    steps = scope.evaluate("steps('Share it: m', formula=False)")
    assert as_text(steps) == "1. Share it\n   m = (1 + 30)/3 = 31/3 ≈ 10.3333"


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\bar{x} = \frac{1}{n} \sum_{i=1}^{n} x_i", "x̄ = (1/n)∑_(i = 1)^n x_i"),
        (r"\frac{1}{2}x^2 - \frac{a+b}{2c}", "(1/2)x² − (a + b)/(2c)"),
        (r"e^{-z} \le \sqrt{n-1}, \quad -1", "e^(−z) ≤ √(n − 1), −1"),
        (r"\begin{cases} 2 & 0<x \\ 3 & x<0 \end{cases}", "{2, 0 < x; 3, x < 0"),
        (r"\sqrt{2}\pi + \overline{xy} - \bar x", "(√2)π + (xy)̄ − x̄"),
        (r"\boxed{a+b}c = 1{,}000 + 1\frac{1}{2}", "(a + b)c = 1,000 + (1 1/2)"),
        (r"\frac{1}{2}\|w\|^2 \begin{bmatrix} 1 & +4 \end{bmatrix}", "(1/2)‖w‖²[1, +4]"),
        (r"x = 2\,\frac{1}{3} \qquad -1 < y", "x = (2 1/3); −1 < y"),
        (r"{2^3}^2 + 90^\circ + \sqrt{x} x", "(2³)² + 90° + (√x)x"),
        (r"\binom{n}{k} p^k \ln x", "(n choose k)p^k ln x"),
        (r"\begin{aligned} a &= 1 \\ b &= f'(2) \end{aligned}", "a = 1; b = f′(2)"),
        (r"\begin{pmatrix} 1 & -2 \\ 3 & 4 \end{pmatrix}", "(1, −2; 3, 4)"),
    ],
)
def test_an_authors_formula_as_text(latex, text):
    assert formula(latex).text == text


BODY = r"""
It costs $5 to find \(\bar{x} = {{ mean / 7 }}\). [That is *small*.]{here: mean < 9}

!!! note "Mind"
    - See [the next](lesson:a) & `a<b`.

## By hand

{{ table("x") }}

{{ work("mean") }}
"""


def test_search_keeps_the_maths(project):
    project.lesson(body=BODY).build()
    index = json.loads((project.base / "site/search/search_index.json").read_text())["docs"]
    found = {entry["location"]: re.sub("</?p>", "", entry["text"]).strip() for entry in index}
    assert found["#a"].startswith("It costs $5 to find x̄ ≈ 0.4286. That is small. Mind - See")
    assert found["#a--by-hand"] == "mean = total/count(x) = 9/3 = 3"


def test_a_notebook_has_the_prose_and_the_working(project):
    project.lesson(body=BODY).build()
    cells = json.loads(project.published()["assets/byhand/lessons/a.ipynb"])["cells"]
    opening, by_hand = (re.sub(" +", " ", cell["source"]) for cell in cells[:2])
    assert opening.split("\n\n")[1:] == [
        r"It costs <span>\$</span>5 to find $\bar{x} \approx {0.4286}$. That is *small*.",
        "> **Mind**\n> \n> - See the next \\& `a<b`.",
    ]
    assert "| $x$ |\n| --- |\n| 1 |" in by_hand
    assert r"= \frac{9}{3} = 3$$" in by_hand


def test_working_in_a_list_or_an_admonition_stays_there_in_a_notebook(project):
    body = "!!! note\n    So:\n\n    {{ work('total', 'mean') }}\n\n    Done."
    project.lesson(body=body).build()
    cells = json.loads(project.published()["assets/byhand/lessons/a.ipynb"])["cells"]
    assert {line[:2] for line in cells[0]["source"].split("\n")[2:]} == {"> "}


def test_an_authors_private_use_characters_are_just_text(project):
    assert "\ue0000\ue001 3" in project.lesson(body="\ue0000\ue001 {{ mean }}").html()
