"""The working and tables that an author can ask for."""

from pathlib import Path

import pytest

from byhand.engine.views.html import as_html
from byhand.model.numbers import percent, shown
from project import words
from reading import lines
from solving import scope_of


def board(source, call):
    return as_html(scope_of(source).evaluate(call))


@pytest.mark.parametrize(
    ("value", "text", "exact"),
    [
        (1.5999999999999996, "1.6", True),
        (-0.0, "0", True),
        (1 / 3, "0.3333", False),
        (0.03125, "0.03125", True),
        (0.00123456789, "0.00123", False),
        (1e-7, "1 × 10⁻⁷", True),
        (6.62607e-34, "6.62607 × 10⁻³⁴", True),
        (0.5**40, "9.095 × 10⁻¹³", False),
        (2**64, "18446744073709551616", True),
        (10**400, "1 × 10⁴⁰⁰", True),
        (1e9 + 1 / 3, "1000000000.3333", False),
        (0.99999999, "1.0000", False),
        (float("-inf"), "−∞", True),
    ],
)
def test_numbers(value, text, exact):
    assert (str(shown(value)), shown(value).exact) == (text, exact)


def test_percentages():
    assert [str(percent(share)) for share in (0.95, 1 / 3, 1, 0)] == ["95%", "33.3%", "100%", "0%"]


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("d = -2; s = d ** 2", "s=d^[2]=(−2)^[2]=4"),
        ("a = 9; s = a - (4 - 1)", "s=a−(4−1)=9−(4−1)=6"),
        ("y = 63; b = 5.6; x = 3; s = y - b * x", "s=y−bx=63−5.6×3=46.2"),
        ("y = 4; s = y - 0.8 * 3", "s=y−0.8×3=4−0.8×3=1.6"),
        ("p = [1 / 3] * 3; s = sum(p)", "s=∑p≈0.33333+0.33333+0.33333≈1"),
        ("p = 1 / 3; s = 3000 * p", "s=3000p≈3000×0.33333333≈1000"),
        ("p = [0.1, 0.2, -0.3]; s = sum(p)", "s=∑p=0.1+0.2+(−0.3)=0"),
        ("s = 0\nfor v in [22, 5, 0]:\n    s += v", "s=∑v=22+5+0=27"),
        ("k = [1, 2]; s = 5; s = s + k.pop()", "s←s+k.pop()=5+2=7"),
        ("a = 2; s = (a / 8) ** 0.5", "s=sqrt[[a]/[8]]=sqrt[[2]/[8]]=sqrt[0.25]=0.5"),
        ("from math import log; a = 1; s = log(a)", "s=ln(a)=ln(1)=0"),
        ("from math import log2 as log; a = 8; s = log(a) + 1", "s=log(a)+1=log(8)+1=4"),
        (
            "def exp(v): return 2**v\ns = sum(exp(v) for v in [1, 2])",
            "s=∑exp(v)=exp(1)+exp(2)=2+4=6",
        ),
        ("a = 1; s = (a < 2) + (a > 2)", "s=(a<2)+(a>2)=1+0=1"),
        ("def f(v):\n    s = v * 2\n    return s\ns = f(3) + 1\nf(5)", "s=f(3)+1=6+1=7"),
        ("def f(v):\n    global s\n    s = v * 2\ns = 1 + 1\nf(5)", "s=v×2=5×2=10"),
        ("a = 2; s = a if a > 3 else -a", "s=−a=−2"),
        ("a = 7; s = 2 * (a % 4)", "s=2×(amod4)=2×(7mod4)=6"),
    ],
)
def test_working_reads(source, line):
    assert lines(board(source, "work('s')")) == [line]


def test_a_value_replaced_by_a_typed_one_is_not_shown_as_the_result():
    assert lines(board("p = 2 * 0.6\nif p > 1: p = 1", "work('p')")) == ["p=1"]


def test_choosing_which_time():
    source = "w = 8\nfor _ in range(3):\n    w = w / 2"
    assert lines(board(source, "work('w', at=1)")) == ["w←[w]/[2]=[8]/[2]=4"]
    assert lines(board(source, "work('w')"))[0].endswith("=1")
    assert len(lines(board(source, "work('w', at='all')"))) == 3
    assert scope_of(source).evaluate("history('w')") == [8, 4, 2, 1]


def test_passes_align_total_and_own_up_to_rounding():
    html = board("table = 0\nfor v in [1, 3, 8]:\n    r = 1 / v", "passes('v', 'R: r', total='R')")
    assert 'data-pad=".0000">1<' in html
    assert 'data-pad="0">0.125<' in html
    assert "Total≈ 1.4583" in words(html)


def test_a_column_with_an_inner_counter_gives_the_inner_passes():
    source = "for i in [1, 2]:\n    for j in [3, 4]:\n        t = i * j"
    assert words(board(source, "passes('I: i', 'J: j', at='all')")) == "IJ13142324"
    assert words(board(source, "passes('I: i', 'T: t')")) == "IT1428"


def test_a_variable_may_share_a_helpers_name():
    assert words(board("table = [1, 2]", "table('T: table', total=True)")) == "T12Total 3"


def test_every_sample_gets_a_by_hand_section(project):
    for file in Path(__file__).with_name("samples").glob("*.py"):
        project.lesson(file.stem, naive=file.read_text(), library=file.read_text())
    assert project.check() == ""
    by_hand = {name: words(r.sections[1].html) for name, r in project.site.course.reports.items()}
    assert len(by_hand) == 12
    assert "b←aoldmodb=252mod105=42" in by_hand["euclid"]
    assert "Passgradient columnw column" in by_hand["model_class"]
    assert "mean=∑valuescount(values)=3+4.52=7.52=3.75" in by_hand["parsing"]


def test_history_leaves_out_a_functions_variable_of_the_same_name():
    source = "def f(v):\n    s = v * 2\n    k = s\ns = 1\nf(5)\ns = 2"
    assert scope_of(source).evaluate("history('s'), history('k')") == ([1, 2], [10])
