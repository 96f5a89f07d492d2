"""Precision, units, indices and totals, as an author asks for them."""

import re
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from byhand.engine.views.text import as_text
from byhand.load.maths import read_symbol
from byhand.model.numbers import interval, money, percent, rounded, shown, significant
from byhand.model.pencil import Pencil
from byhand.model.styles import read_style
from project import words
from solving import scope_of


def text(source, call="work('s')", **settings):
    return as_text(scope_of(source, **settings).evaluate(call))


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (interval(0.51037, 0.54963), "0.510 to 0.550"),
        (interval(24.447, 35.553), "24.4 to 35.6"),
        (interval(1700000000.91, 1700000004.13), "1700000000.9 to 1700000004.1"),
        (interval(2.01e-12, 4.987e-12), "2.01 × 10⁻¹² to 4.99 × 10⁻¹²"),
        (interval(0.00213, 350.2), "0.0021 to 350"),
        (interval(0, 0.2775), "0 to 0.278"),
        (interval(123456.7, 234567.8), "123000 to 235000"),
        (money(937.5), "937.50"),
        (money(250000, "£"), "£250,000.00"),
        (money(-0.01, "$"), "−$0.01"),
        (money(-0.001), "0.00"),
        (rounded(7e-11, 4), "7.000 × 10⁻¹¹"),
        (rounded(Pencil("2.675"), 2), "2.68"),
        (rounded(1250, -2), "1300"),
        (percent(0.00001234), "0.00123%"),
        (significant(2.5), "2.50"),
        (significant(12345.6), "12300"),
        (significant(0.0000123456, 2), "1.2 × 10⁻⁵"),
        (shown(1234567, read_style("thousands")), "1,234,567"),
        (shown(Pencil(1) / 7, read_style("fractions")), "1/7"),
        (shown(Pencil("6.62607015e-34")), "6.62607015 × 10⁻³⁴"),
        (shown(6 * 10**30), "6 × 10³⁰"),
        (shown(3e8), "3 × 10⁸"),
    ],
)
def test_numbers_are_written_as_asked(written, expected):
    assert str(written) == expected


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("s = 5\nfor v in [-5, 2, 3]:\n    s += v", "s = 5 + ∑v = 5 + (−5) + 2 + 3 = 5"),
        ("b = 9; s = b\nfor v in [1, 2]:\n    s -= v", "s = b − ∑v = 9 − 1 − 2 = 6"),
        (
            "s = 0\nfor v in [-5, 2, 3]:\n    if v > 0:\n        s += v",
            "s = ∑_(v > 0) v = 2 + 3 = 5",
        ),
        ("s = 0\nfor v in [-5, 2]:\n    if v > 0: continue\n    s += v", "s = ∑_(v ≤ 0) v = −5"),
        (
            "s = 0\nfor v in [-5, 2]:\n    if v > 0: s += v\n    else: s -= v",
            "s = −∑_(v ≤ 0) v + ∑_(v > 0) v = −(−5) + 2 = 7",
        ),
        ("s = 8\nfor _ in range(2):\n    g = s / 2\n    s -= g", "s ← s − g = 4 − 2 = 2"),
        ("x = [4, 7]; x1 = 2; s = x[1] - x1", "s = x₁ − x1 = 7 − 2 = 5"),
        ("import math; e = 2; a = 0; s = e**a + math.exp(a)", "s = e^a + exp(a) = 2⁰ + exp(0) = 2"),
        ("a, s = 2, 3\na, s = s, a + s", "s ← a_old + s = 2 + 3 = 5"),
        ("N_A = 3; s = 2 * N_A", "s = 2 N_A = 2 × 3 = 6"),
        ("x = [4, 7, 9]; s = x[-1] - x[0]", "s = x₂ − x₀ = 9 − 4 = 5"),
        (
            "s = [1, 1, 0]\nfor a in range(2, 3):\n    for c in [1, 2]:\n        s[a] += s[a - c]",
            "s₂ = ∑s_(2 − c) = 1 + 1 = 2",
        ),
        (
            "s = {'A': 0}\nfor g, v in [('A', 2), ('A', 5)]:\n    s[g] += v",
            "s_A = ∑_(g = A) v = 2 + 5 = 7",
        ),
        ("s = [0]; d = [4]\nfor i in range(1):\n    s[i] += d[i]", "s₀ ← s₀ + d₀ = 0 + 4 = 4"),
        (
            "a = 97 / 64; b = 195 / 128; s = (a + b) / 2",
            "s = (a + b)/2 = (1.515625 + 1.5234375)/2 = 3.0390625/2 ≈ 1.5195",
        ),
        ("w = {'C': 3}; s = {k: w[k] / 2 for k in w}", "s = w_k/2\ns_C = 3/2 = 1.5"),
        ("a = 5; k = 3; s = a ^ k", "s = xor(a, k) = xor(5, 3) = 6"),
        ("x = [3, 1]; s = sorted(x)", "s = sorted(x) = (1, 3)"),
        ("m = 10**29 + 7; s = m + 1", f"s = m + 1 = {10**29 + 7} + 1 = {10**29 + 8}"),
        (
            "import math; z = 5 / 3; s = 12000 * math.gamma(z)",
            "s = 12000 × gamma(z) ≈ 12000 × gamma(1.66666667) ≈ 10832.9435",
        ),
        ("s = pow(7, 10**9, 13)", "s = 7^(10⁹) mod 13 = 9"),
    ],
)
def test_a_line_is_true_as_written(source, line):
    assert text(source) == line


@pytest.mark.parametrize("body", ["return t**2", "u = t * t\n    return u"])
def test_a_functions_arguments_keep_the_digits_that_its_value_needs(body):
    line = text(f"def f(t):\n    {body}\na = 1 / 3\nb = a + 1 / 7e6\ns = f(b - a) + f(0)")
    b, a = map(Fraction, re.search(r"f\(([\d.]+) − ([\d.]+)\)", line).groups())
    assert line.endswith("2.041 × 10⁻¹⁴")
    assert float((b - a) ** 2) == pytest.approx(2.041e-14, abs=1e-17)


def test_a_long_sum_is_shortened_with_its_count():
    line = text("x = list(range(1, 151)); s = sum(x)")
    assert (
        line == "s = ∑x = 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + ⋯ (150 terms in all) + 149 + 150 = 11325"
    )


def test_indices_count_as_the_lesson_says():
    source = "towns = 'PQ'; d = [1, 5]; c = {1: 2}; x = [3, 4]; i = 1\ns = d[i] + c[i] + x[i]"
    line = text(source, count_from=1, indices={"d": "towns"})
    assert line == "s = d_Q + c₁ + x₂ = 5 + 2 + 4 = 11"


@pytest.mark.parametrize(
    ("term", "rows", "line"),
    [
        ("x[i] - x[i - 1]", ["i x_i", "2 5", "3 9"], "s = ∑_(i = 2, 3) (x_i − x_(i − 1))"),
        ("i * x[i]", ["i x_(i + 1)", "1 5", "2 9"], "s = ∑_(i = 1, 2) i x_(i + 1)"),
    ],
)
def test_a_counter_and_the_items_that_it_picks_are_counted_alike(term, rows, line):
    source = f"x = [4, 5, 9]; s = 0\nfor i in range(1, 3):\n    s += {term}"
    table = text(source, "passes('i', 'x[i]')", count_from=1)
    assert [" ".join(row.replace("|", " ").split()) for row in table.split("\n")] == rows
    assert text(source, count_from=1).startswith(line)


@pytest.mark.parametrize("wrap", ["{}", "def f(x, w):\n    {}\n    return s\nf([3, 5], {{1: 2}})"])
def test_an_index_that_is_no_counter_keeps_its_value(wrap):
    lines = ["x = [3, 5]; w = {1: 2}; s = 0", "for j in [1, 1]:", "    s += x[j] * w[j]"]
    source = wrap.format(("\n" if wrap == "{}" else "\n    ").join(lines))
    assert text(source, count_from=1).startswith("s = ∑x_(j + 1) w_j")


def test_a_value_in_a_sum_in_prose_gets_its_brackets(project):
    script = "from fractions import Fraction\np = Fraction(3, 4)\nprint('RESULT:', 1)"
    body = "So 1 / {{ p }} = {{ 1 / p }} and {{ -2 }}² = 4, at {{ p }}/day or {{ 3.10 }}."
    page = words(project.both(script, body=body).html())
    assert "So 1 / (3/4) = 4/3 and (−2)² = 4, at 3/4/day or 3.10." in page


def test_generated_working_gives_a_tests_numbers_and_a_rounded_answers_digits(project):
    script = "p = 1 / 3e8\nif p > 3.3333e-9:\n    p *= 2\nprint('RESULT:', round(p, 4))"
    page = words(project.both(script).html())
    assert "holds. Here 3.33333×10−9>3.3333×10−9." in page
    assert "the answer is 6.667 × 10⁻⁹. The script rounds it, and prints 0.0." in page


def test_numbers_with_commas_are_parted_by_semicolons():
    line = text("x = [12500, 8000]; s = max(x)", style=read_style("thousands"))
    assert line.endswith("max(12,500; 8,000) = 12,500")


@pytest.mark.parametrize(
    "share", ["round(bill / 7, 2)", "(Decimal(bill) / 7).quantize(Decimal('0.01'))"]
)
def test_a_sum_may_end_in_what_the_script_rounded(project, share):
    script = f"from decimal import Decimal\nbill = 100\nshare = {share}\nprint('RESULT:', share)"
    body = r"\({{ bill }} / 7 = {{ share }}\)"
    project.both(script, front="vary: {bill: 'rng.randint(1, 999)'}\n", body=body)
    assert re.search("100/7[≈=]14.29", words(project.html()))
    project.edit("lessons/a/lesson.md", "{{ share }}", "{{ share + share / 100 }}")
    assert "is false" in project.check()


def test_generated_working_opens_lists_that_are_sums(project):
    script = (
        "def doubled(v):\n    return [2 * a for a in v]\n"
        "q = 4\nt = [q + 1, q * 3]\nu = doubled(t)\nprint('RESULT:', u)"
    )
    project.both(script).html()
    page = " ".join(one.search for one in project.site.course.reports["a"].sections)
    for line in ("t₁ = q × 3 = 4 × 3 = 12", "2 × 12 = 24", "u = doubled(t) = (10, 24)"):
        assert line in page


@pytest.mark.parametrize("line", ["s[i] = s[i - 1] + x[i - 1]", "t = x[i - 1]"])
def test_a_counter_that_already_counts_from_1_is_left_alone(line):
    source = f"x = [5, 7]; s = [0] * 3\nfor i in range(1, 3):\n    if x[i - 1]:\n        {line}"
    table = text(source, "passes('i', 'x[i - 1]')", count_from=1, indices={"s": "0"})
    assert table.replace("|", " ").split() == ["i", "x_i", "1", "5", "2", "7"]


@pytest.mark.parametrize("source", ["s = -0.015", "s = 0.015", "a, s = 2, -0.015"])
def test_the_data_is_stated_as_typed_whatever_the_format(source):
    assert re.fullmatch("s = −?0.015", text(source, style=read_style("money", strict=False)))


def test_a_column_of_last_items_is_not_named_for_one_of_them():
    table = text("s = []\nfor v in [1, 2]:\n    s.append(v)", "passes('s[-1]')")
    assert table.split() == ["s_last", "1", "2"]


def test_generated_working_fills_a_table_to_its_answer(project):
    script = (
        "n = 7\nways = [1] + [0] * n\nfor a in range(1, n + 1):\n    for c in [1, 2]:\n"
        "        if c <= a:\n            ways[a] += ways[a - c]\nprint('RESULT:', ways[n])"
    )
    assert "<table" not in project.both(script).html().partition("naive.py")[0]
    page = " ".join(one.search for one in project.site.course.reports["a"].sections)
    assert "ways₇ = ∑_(c ≤ 7) ways_(7 − c) = 13 + 8 = 21" in page
    assert "ways = (1, 1, 2, 3, 5, 8, 13, 21)" in page


@pytest.mark.parametrize(
    ("latex", "digits"),
    [
        (r"5000 e^{-{{ k }} \times 20000} = {{ 5000 * math.exp(-k * 20000) }}", "0.00012096809"),
        (r"-900 \log {{ k }} = {{ -900 * math.log(k) }}", "0.00012096809"),
        (r"5000 \sin({{ 100 / 3 }}^\circ) = {{ 5000 * math.sin(math.pi * 5 / 27) }}", "33.333333"),
        (r"{{ money(110000) }} \times {{ k }} = {{ 110000 * k }}", "110,000.00×"),
        (r"{{ price }} \times {{ k }} = {{ price * k }}", "110,000.00×"),
    ],
)
def test_a_typed_formula_gets_the_digits_that_it_needs(project, latex, digits):
    script = "import math\nprice = 110000.0\nk = math.log(2) / 5730\nprint('RESULT:', 1)"
    project.both(script, front="formats: {price: money}\n", body=rf"\({latex}\)")
    assert digits in words(project.html()).partition("Use your")[0]


def test_a_symbols_indices_take_only_a_loops_counters():
    source = "for k in range(2):\n    w = k + 5\n    top = w * 2"
    symbols = {"w": read_symbol("w^{(k+1)}", {"k"}), "top": read_symbol("w_{peak}", {"k"})}
    assert text(source, "work('top')", symbols=symbols).startswith("w_(peak) = w^(2) × 2")


def test_a_column_that_the_author_rounded_has_a_total():
    table = text("x = [1.005, 2.005]", "table('A: [rounded(v, 2) for v in x]', total=True)")
    assert table.split("\n")[1:4] == ["1.01", "2.01", "Total ≈ 3.01"]


def test_a_value_among_the_data_keeps_the_digits_that_tell_it_apart(project):
    script = "x = [1.0000001, 1.0000002, 1.0000004]\nm = sum(x) / 3\nprint('RESULT:', round(m, 9))"
    page = words(project.both(script, body="Of {{ x }}: {{ m }}.").html())
    assert "Of 1.0000001, 1.0000002, 1.0000004: 1.000000233." in page


def test_an_authors_own_sum_holds_on_a_calculator(project):
    body = r"\( 3000 \times {{ 1 / mean }} = {{ 3000 / mean }} \), from {{ 1 / mean }}."
    assert "3000×0.33333333≈1000, from 0.3333." in words(project.lesson(body=body).html())


@pytest.mark.parametrize(
    ("front", "said"),
    [
        ("format: 3 digits\n", "3 digits is not a format"),
        ("format: 2 decimals, 3 significant\n", "two kinds of precision"),
        ("formats: {maen: money}\n", "naive.py has no maen"),
        ("count_from: 2\n", "Write 0 or 1"),
        ("units: {mean: '\\mu m'}\n", "a unit is plain text"),
    ],
)
def test_a_mistyped_setting_is_named(project, front, said):
    assert "lesson.md:3" in (problems := project.lesson(front=front).check())
    assert said in problems


def test_a_unit_stays_text(project):
    html = project.lesson(front="units: {mean: '<b>'}\n", body="{{ mean }} \\({{ mean }}\\)").html()
    assert html.count("3\xa0&lt;b&gt;") == 3


SUBJECTS = {
    "elimination": [
        "m₃₂ = a₃₂/a₂₂ = (1/2)/(7/2) = 1/7",
        "x₃ = (a₃₄ − ∑",
        "x = (20/7, −3/7, −19/7)",
    ],
    "newton": ["x₁ = x₀ − f(x₀)/f′(x₀) = 2 − f(2)/f′(2) = 2 − (−1)/10 = 2.1", "2.0945514815"],
    "rk4": ["= f(0.1, 0.65) = 0.65 − 0.1² + 1 = 1.64", "≈ 0.8292933"],
    "loan": ["You borrow $250,000.00", "= $937.50", "leaves −$0.01"],
    "dijkstra": ["dist_C ← min(dist_C, dist_A + w_(A, C)) = min(∞, 0 + 1) = min(∞, 1) = 1 km"],
    "edit-distance": ["D₂₂ = min(D₁₂ + 1, D₂₁ + 1, D₁₁ + c₂₂) = min(2 + 1, 2 + 1, 1 + 0)"],
    "modular-inverse": ["s ← r_old − q s = 3120 − 183 × 17 = 9", "46801 mod 3120 = 1"],
    "photon": ["Divide by λ", "≈ 3.056 × 10⁻¹⁹ J", "(E N_A)/1000", "184.0 kJ mol⁻¹"],
}


def test_lessons_in_other_subjects(project):
    shutil.copytree(Path(__file__).with_name("subjects"), project.base / "lessons")
    project.write("docs/index.md", "".join(f"::: lesson {name}\n\n" for name in SUBJECTS))
    assert project.check() == ""
    for name, expected in SUBJECTS.items():
        page = " ".join(one.search for one in project.site.course.reports[name].sections)
        assert [part for part in expected if part not in page] == [], page
