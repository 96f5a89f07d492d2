"""The checks beyond one line of output: other data, variants, claims, prose, links, ageing."""

import json
import re

import pytest

from byhand.model.report import Effort
from project import LIBRARY, NAIVE, VARY, words

GUARD = "\nif len(x) < {}:\n    raise ValueError('too few')\ntotal = 0"


def test_the_page_says_what_was_checked_and_no_more(project):
    assert "on this data, under Python" in words(project.lesson().html())
    project.edit("lessons/a/lesson.md", "a\n---", f"a\n{VARY}---")
    assert "on this data and on 25 other data sets, under" in words(project.html())


@pytest.mark.parametrize("wrong", ["3.0", "total / 3", "(min(x) + max(x) - 1) / 2"])
def test_luck_on_the_pinned_data_is_caught_with_data_to_paste(project, wrong):
    problems = project.lesson(naive=NAIVE.replace("total / len(x)", wrong), front=VARY).check()
    assert "other data sets, such as\n    x = [" in problems


def test_a_constant_in_both_scripts_is_caught(project):
    assert (
        "same on every data set"
        in project.both("x = [1]\nprint('RESULT:', 3)\n", front=VARY).check()
    )


def test_declined_data_is_counted_until_too_little_is_left(project):
    project.lesson(naive=NAIVE.replace("\ntotal = 0", GUARD.format(3)), front=VARY)
    assert "(it declined " in words(project.html())
    project.edit("lessons/a/naive.py", "len(x) < 3", "len(x) != 3")
    assert "could be compared (declined with ValueError: too few)" in project.check()


@pytest.mark.parametrize(
    ("block", "shown"),
    [
        ("convention naive.py: T\n- len(x)\n+ (len(x) - 1)", "The lesson3.0With this change4.5"),
        ("convention library.py: T\n- fmean\n+ median", "The lesson3.0With this change2"),
        ("mistake library.py: T\n- (x)\n+ ([])\nraises StatisticsError", "StatisticsError: fmean"),
        ("mistake naive.py: T\n- len(x)\n+ 3\nwith x = [3, 9]", "The lesson6.0With this change4.0"),
    ],
)
def test_a_variant_shows_its_real_result(project, block, shown):
    assert shown in words(project.lesson(body=f"::: {block}\n\nBecause.\n:::").html())


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("- len(y)\n+ 2", "no longer applies"),
        ("- len(x)\n+ count", "no longer applies: it ends in NameError"),
        ("- len(x)\n+ 3", "no longer differs"),
        ("- len(x)\n+ 2\nraises ValueError", "no longer raises ValueError"),
    ],
)
def test_a_stale_variant_fails(project, lines, said):
    assert said in project.lesson(body=f"::: mistake naive.py: T\n{lines}\n\nWhy.\n:::").check()


@pytest.mark.parametrize(
    ("claim", "front", "said"),
    [
        ("here: mean == 3", VARY, ""),
        ("here: mean == 4", VARY, "mean == 4 is false"),
        ("always: min(x) <= mean", VARY, ""),
        ("always: mean == 3", VARY, "is false for\n    x = ["),
        ("always: mean == 3", "", "no other data"),
        ("if: mean == 4", "", ""),
        ("always: (v > mean for v in x)", VARY, "gives a generator, not True or False"),
        ("here: [v > mean for v in x]", "", "gives a list, not True or False"),
        ('here: "mean > 9"', "", "gives a str, not True or False"),
    ],
)
def test_claims(project, claim, front, said):
    problems = project.lesson(body=f"[It is *so*.]{{{claim}}}", front=front).check()
    assert said in problems if said else problems == ""


def test_a_typed_decimal_must_match_the_run(project):
    project.lesson(body="## By hand\n\nThe total is 9.0, at level {{ 0.05 }}, in `v1.5`.")
    assert project.check() == ""
    for script in ("naive.py", "library.py"):
        project.edit(f"lessons/a/{script}", "[1, 2, 6]", "[1, 2, 7]")
    assert "lesson.md:6: 9.0 is typed out, and matches no value" in project.check()


def test_links_and_prerequisites_cross_books(project):
    project.lesson("one/a", page="one/first.md")
    project.lesson("two/b", front="needs: [one/a]\n", body="[](lesson:one/a)", page="two/next.md")
    page = project.build(page="two/next/index.html")
    assert page.count('href="../../one/first/#a" data-link="one/a">Lesson one/a</a>') == 2
    assert "Leads to: Lesson two/b" in words(project.build(page="one/first/index.html"))
    project.edit("lessons/one/a/lesson.md", "a\n---", "a\nneeds: [two/b]\n---")
    assert "go round in a circle" in project.check()
    project.edit("lessons/two/b/lesson.md", "lesson:one/a", "lesson:one/z")
    assert "two/b/lesson.md:5: there is no lesson one/z" in project.check()


def test_a_link_to_a_lesson_on_no_page_is_dead(project):
    project.lesson("a", page=None).lesson("b", body="[](lesson:a)")
    assert "the link to a is dead" in project.check()


def test_practice_data_is_checked_against_the_library(project):
    body = "::: practice\nwith x = [4, 6]\nask mean: Mean\n\nTry {{ x }}.\n:::"
    project.lesson(naive=NAIVE.replace("len(x)", "3"), body=body)
    assert "the practice data does not give one answer" in project.check()


def test_redraw_finds_prose_that_breaks_on_other_data(project):
    assert project.lesson(body="{{ x[2] }}", front=VARY).check() == ""
    assert "IndexError" in project.check(effort=Effort.REDRAW)


def test_a_deprecated_call_warns_the_author_and_fails_tests(project):
    project.write(
        "lessons/old.py",
        "import warnings\ndef call():\n    warnings.warn('going', DeprecationWarning, 2)\n",
    )
    project.lesson(library=f"import old\n{LIBRARY}old.call()\n")
    done = project.run("byhand", "check")
    assert done.returncode == 0
    assert "warning: lessons/a/library.py:6: DeprecationWarning: going" in done.stdout
    assert project.run("byhand", "check", "--strict").returncode == 1
    assert "1 failed" in project.run("pytest", "lessons").stdout


def test_the_list_of_checks_and_json_agree(project):
    project.lesson(front=VARY, library=f"import numpy\n{LIBRARY}")
    project.write("docs/checks.md", "::: lessons checks\n")
    (lesson,) = json.loads(project.run("byhand", "check", "--json").stdout)["lessons"]
    assert (lesson["sound"], lesson["other_data_sets"], lesson["result"]) == (True, 25, "3.0")
    row = f"Lesson aNumPy {lesson['libraries']['NumPy']}25"
    assert row in words(project.build(page="checks/index.html"))


@pytest.mark.parametrize(
    ("front", "body"),
    [
        ("", "## The mean is {{ mean }}\n\nSo it is."),
        ("labels: {x: 'Each \\(x\\)'}\n", ""),
        ("", "::: mistake naive.py: Dividing by {{ 2 }}\n- len(x)\n+ 2\n\nToo few.\n:::"),
    ],
)
def test_a_value_or_maths_where_only_plain_text_goes_fails(project, front, body):
    assert "would show as typed" in project.lesson(front=front, body=body).check()


def test_a_typed_decimal_may_have_a_power_of_ten(project):
    script = "e = 4e-21 * 1.5175\nprint('RESULT:', 1)"
    assert (
        project.both(script, body=r"It is \(6.07 \times 10^{-21}\), or 6.07 × 10⁻²¹.").check() == ""
    )
    project.edit("lessons/a/lesson.md", "{-21}", "{-22}")
    assert "6.07 is typed out" in project.check()


def test_a_time_out_on_other_data_names_that_data(project):
    naive = NAIVE.replace("total = 0", "while len(x) == 2: pass\ntotal = 0")
    assert re.search(
        r"on this data:\n +x = \[\d+, \d+\]",
        project.lesson(naive=naive, front=VARY).check(timeout=2),
    )


@pytest.mark.parametrize("slip", ["{{ mean } cm", "[So {{ mean }}.] {here: True}"])
def test_a_typo_is_placed_on_its_own_line(project, slip):
    body = f"{{{{ work('mean') }}}}\n\n\\[ a\n= b \\]\n\nIt is {slip}"
    assert "lesson.md:9: " in project.lesson(body=body).check()
