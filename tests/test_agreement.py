"""The numbers are compared, not their rounding."""

import random

import pytest

from project import LIBRARY, NAIVE, VARY, words

TAIL = "import math\nz = 5.2\np = {}\nprint({})\n"
TRUE_P = "math.erfc(z / math.sqrt(2))"
WAYS_TO_ROUND = [
    '"RESULT:", round(p, 4)',
    '"RESULT:", (round(z, 1), round(float(round(p, 4)), 4))',
    'f"RESULT: p = {p:.4f}, so reject"',
    '"RESULT: %.3f" % p',
    '"RESULT:", round(p * 100) / 100',
    '"RESULT: {:.2%}".format(p)',
]


@pytest.mark.parametrize("printed", WAYS_TO_ROUND)
def test_a_halved_p_value_fails_though_both_print_zero(project, printed):
    library = TAIL.format(TRUE_P, printed)
    project.lesson("a", naive=TAIL.format(f"{TRUE_P} / 2", printed), library=library)
    project.lesson("b", naive=TAIL.format("1 - math.erf(z / 2**0.5)", printed), library=library)
    problems = project.check()
    assert "a/naive.py:4: the two scripts disagree, before rounding" in problems
    assert "lessons/b" not in problems


def test_a_librarys_own_rounding_is_seen_through(project):
    naive = "x = [1e-30, 3e-30]\ny = [round(v{}, 4) for v in x]\nprint('RESULT:', y)\n"
    library = "import numpy as np\nx = np.array([1e-30, 3e-30])\nprint('RESULT:', x.round(4))\n"
    assert project.lesson(naive=naive.format(""), library=library).check() == ""
    project.write("lessons/a/naive.py", naive.format(" * (1 + (v > 2e-30))"))
    assert "RESULT[1] is 1e-30 or 6e-30 in naive.py" in project.check()


def test_a_count_that_skips_an_item_fails(project):
    script = "x = [0, 1, 0, 0, 1, 0, 0, 0, 0, 0]\nprint('RESULT:', round(sum(x[{}:]) / 10, 4))\n"
    vary = 'vary:\n  x: "[rng.randint(0, 1) for _ in x]"\n'
    project.lesson(naive=script.format(1), library=script.format(0), front=vary)
    assert "the scripts disagree on" in project.check()


def test_truncating_is_not_rounding(project):
    naive = NAIVE.replace("round(mean, 4)", "int(mean * 10000) / 10000")
    assert "the scripts disagree on" in project.lesson(naive=naive, front=VARY).check()


def test_a_planted_fault_of_any_size_above_the_tolerance_is_refused(project):
    rng, expected = random.Random(13), {}
    for n in range(40):
        scale, places = 10.0 ** rng.randint(-30, 4), rng.choice([0, 2, 4, 6])
        tolerance = rng.choice([0, 0, 0, 1e-2])
        # The least relative fault that is above the stated limit, whatever the mean.
        least = max(tolerance, 1e-9, min(1e-3, 0.5 * 10.0**-places / scale))
        fault = rng.choice([-1, 1]) * min(0.9, least * 1.1 * 10 ** rng.uniform(0, 3))
        when = rng.choice(["True", "x != [1, 2, 6]", "len(x) == 4"])
        front = VARY.replace("(0, 20)", "(1, 20)") + f"tolerance: {tolerance}\n" * bool(tolerance)
        library = LIBRARY.replace("(x), 4", f"(x) * {scale}, {places}")
        for name, size in ((f"wrong{n}", fault), (f"sound{n}", 0)):
            naive = NAIVE.replace("mean, 4", f"mean * {scale} * (1 + {size} * ({when})), {places}")
            project.lesson(name, naive=naive, library=library, front=front)
            expected[name] = not size
    project.check()
    assert {name: report.sound for name, report in project.site.course.reports.items()} == expected


def test_a_true_zero_and_a_rounding_half_are_no_disagreement(project):
    script = (
        "x = [0.1, 0.2, 0.7]\nm = sum(x) / len(x)\nprint('RESULT:', round({}, 4), round({}, 1))\n"
    )
    naive = script.format("sum(v - m for v in x) / 7", "m")
    library = "import math\n" + script.format("math.fsum(x) - m * len(x)", "math.fsum(x) / len(x)")
    vary = 'vary:\n  x: "[rng.randint(1, 99999) / 10 for _ in range(4)]"\n'
    assert project.lesson(naive=naive, library=library, front=vary).check() == ""


def test_a_tolerance_admits_another_approximation_and_the_page_says_so(project):
    library = LIBRARY.replace("(x), 4", "(x) * 1.002, 1")
    project.lesson(naive=NAIVE.replace("mean, 4", "mean, 1"), library=library, front=VARY)
    assert "set tolerance:" in project.check()
    project.edit("lessons/a/lesson.md", "a\nvary", "a\ntolerance: 0.5%\nvary")
    assert "may differ by 0.5%." in words(project.html())


def test_an_iteration_towards_zero_needs_negligible(project):
    script = "x = 1\nprint('RESULT:', round(x * {}, 4))\n"
    project.lesson(naive=script.format("0.5**30"), library=script.format("0"))
    assert "set negligible:" in project.check()
    project.edit("lessons/a/lesson.md", "a\n---", "a\nnegligible: 1e-6\n---")
    assert "Values under 1 × 10⁻⁶ count as 0." in words(project.html())


def test_a_share_that_is_rounded_and_then_made_a_percentage_agrees(project):
    naive = NAIVE.replace("round(mean, 4)", "f'{round(mean / 67, 3) * 100:.1f}%'")
    library = LIBRARY.replace("round(statistics.fmean(x), 4)", "f'{statistics.fmean(x) / 67:.1%}'")
    assert project.lesson(naive=naive, library=library, front=VARY).check() == ""


@pytest.mark.parametrize(
    "body", ["::: let\nfirst = x[0]\n:::", "\n{{ x[0] }}", '\n{{ table("A: x") }}']
)
def test_nor_is_a_sorted_input_passed_off_in_any_other_way(project, body):
    script = "x = [5, 1, 3]\nx.sort()\nprint('RESULT:', x[1])\n"
    project.both(script, body=f"{body}\n\n{{{{ len(x) }}}} {{{{ given('x') }}}}").check()
    assert [(p.line, p.message[:28]) for p in project.site.problems] == [
        (5, "naive.py changes the input x")
    ]


@pytest.mark.parametrize(
    ("top", "said"),
    [
        ("max(x)", ""),
        ("x[-1]", "top is"),
        (
            "max(x) + 1",
            "md:8: the two scripts disagree, before rounding\n    top is 7 in lesson.md",
        ),
        ("x[2]", "lesson.md:8: ::: let: IndexError: list index out of range for\n    x = ["),
    ],
)
def test_compare_witnesses_what_a_let_works_out(project, top, said):
    library = f"{LIBRARY}total, top = sum(x), max(x)\n"
    project.lesson(
        library=library, front=f"{VARY}compare: [total, top]\n", body=f"::: let\ntop = {top}\n:::"
    )
    if said:
        assert said in project.check()
    else:
        assert "That covers RESULT and total, top." in words(project.html())


def test_a_compared_name_must_be_set_by_both(project):
    problems = project.lesson(front="compare: total\n").check()
    assert problems.startswith("lessons/a/lesson.md:3: compare: library.py does not set total")


def test_only_the_lessons_own_raise_declines(project):
    naive = "import math\n" + NAIVE.replace("total = 0", "math.sqrt(x[1] - x[0] + 9)\ntotal = 0")
    problems = project.lesson(naive=naive, front=VARY).check()
    assert "naive.py:4: the scripts disagree on" in problems
    assert "math domain error" in problems or "nonnegative" in problems


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("x = np.array([1, 2, 6])", ""),
        ("x = np.array([0, 2, 30])", "give the input x different values"),
        ("k = 3\nj = k + 1\nx = [0, 2, 30]", "give the input x different values"),
        ("values = np.array([0, 2, 30])\nx = values", "the scripts share no data"),
    ],
)
def test_the_scripts_must_have_the_same_data(project, data, said):
    library = f"import numpy as np\n{data}\nprint('RESULT:', np.median(x))\n"
    project.lesson(naive="x = [1, 2, 6]\nprint('RESULT:', sorted(x)[1])\n", library=library)
    problems = project.check()
    assert said in problems if said else problems == ""
    if "share" in said:
        page = words("".join(one.html for one in project.site.course.reports["a"].sections))
        assert "not known to have had the same data" in page
        assert "on this data" not in page


def test_a_changed_input_is_never_passed_off_as_the_given_one(project):
    naive = "n = 5\nf = 1\nwhile n > 0:\n    f *= n\n    n -= 1\nprint('RESULT:', f)\n"
    library = "import math\nn = 5\nprint('RESULT:', math.factorial(n))\n"
    project.lesson(naive=naive, library=library, body="The factorial of {{ n }} is {{ f }}.")
    assert "lesson.md:4: naive.py changes the input n" in project.check()
    project.edit("lessons/a/lesson.md", "{{ n }}", "{{ given('n') }}, not {{ final('n') }},")
    assert "The factorial of 5, not 0, is 120." in words(project.html())


@pytest.mark.parametrize(
    ("claim", "holds"),
    [
        ("close(energy, 1000 * energy)", False),
        ("close(energy, 0)", False),
        ("close(total, 0)", True),
        ("close(total / 3, -total / 7)", True),
        ("close([mean, 0], [sum(x) / 3, total])", True),
    ],
)
def test_close_tells_a_tiny_number_from_a_spoilt_zero(project, claim, holds):
    script = (
        "x = [100000000.1, 100000000.2, 100000000.7]\nenergy = 6.626e-34 * 5.6e14\n"
        "mean = sum(x) / 3\ntotal = sum(v - mean for v in x)\nprint('RESULT:', 1)\n"
    )
    assert (project.both(script, body=f"[So.]{{here: {claim}}}").check() == "") is holds


def test_an_equation_must_hold_on_the_varied_data_and_with_rounded_values(project):
    project.lesson("a", front=VARY, body="So {{ total }} / 3 = {{ mean }}.")
    project.lesson(
        "b", body="{{ rounded(mean / 7, 2) }} + {{ rounded(1.0, 1) }} = {{ rounded(mean, 1) }}"
    )
    problems = project.check()
    assert "a/lesson.md:6: 4 / 3 = 2 is false: 4 / 3 is 1.3333 for\n    x = [2, 2]" in problems
    assert "b/lesson.md:4: 0.43 + 1.0 = 3.0 is false" in problems


def test_all_problems_come_at_once(project):
    body = "{{ maen }}\n\n::: mistake naive.py: T\n- nope\n+ 2\n:::\n\n\\(\\farc\\)"
    project.lesson(library=LIBRARY.replace("fmean", "fmaen"), front="labels: {y: Y}\n", body=body)
    project.edit("lessons/a/lesson.md", "A toy.", "")
    problems = project.check()
    for said in ("has no maen", "no longer applies", "is invalid", "fmaen", "y is not", "Honesty"):
        assert said in problems


@pytest.mark.parametrize(
    ("naive", "body", "blamed"),
    [
        (NAIVE.replace("total = 0", "total = 1"), "[So.]{here: mean == 3} 3.0", "naive.py:7"),
        (NAIVE, "::: let\na = 1 / 0\nb = 2\n:::\n\n{{ b }} [So.]{here: a > 0}", "lesson.md:5"),
    ],
)
def test_no_innocent_line_is_blamed(project, naive, body, blamed):
    project.lesson(naive=naive, body=body).check()
    assert [f"{p.path}:{p.line}" for p in project.site.problems] == [f"lessons/a/{blamed}"]
