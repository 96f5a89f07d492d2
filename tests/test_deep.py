"""`byhand check --deep`: many and awkward data sets, and mutants."""

import json
import shutil

import pytest

from byhand.model.report import Effort
from project import NAIVE, REPOSITORY, VARY


def test_a_sound_lesson_passes_and_the_figures_are_given(project):
    done = project.lesson(front=VARY).run("byhand", "check", "--deep", "--strict", "--json")
    deep = json.loads(done.stdout)["lessons"][0]["deep"]
    assert (done.returncode, deep["surviving_mutants"]) == (0, 0)
    assert deep["data_sets"] > 200
    assert deep["mutants"] >= deep["wrong_mutants"] > 15


@pytest.mark.parametrize(
    ("change", "body", "said"),
    [
        ("abs(value)", "", "other data sets (negated), such as"),
        ("round(value, 3)", "", "(scaled by 1e-6)"),
        ("value + ([0] * 50)[len(x)]", "", "IndexError"),
        ("value", "[So.]{always: mean < 500}", "the claim mean < 500 is false for this data (s"),
        ("value", "{{ 'abcdefgh'[len(x)] }}", "for this data (100 values long)"),
    ],
)
def test_what_only_awkward_data_shows(project, change, body, said):
    project.lesson(naive=NAIVE.replace("+= value", f"+= {change}"), front=VARY, body=body)
    assert project.check() == ""
    assert said in project.check(effort=Effort.DEEP)


def test_a_mutant_that_weak_data_lets_through_is_a_warning(project):
    project.lesson(front='vary:\n  x: "[3 * rng.randint(0, 9) for _ in x]"\n')
    done = project.run("byhand", "check", "--deep")
    assert done.returncode == 0
    assert "warning: lessons/a/naive.py:6: a build would pass this line changed to" in done.stdout
    assert "total // len(x)" in done.stdout


def test_a_mutant_that_never_ends_is_caught(project):
    naive = NAIVE.replace(
        "for value in x:\n    total += value",
        "i = 0\nwhile i < len(x):\n    total += x[i]\n    i += 1",
    )
    assert project.lesson(naive=naive, front=VARY).check(effort=Effort.DEEP) == ""


def test_no_wrong_mutant_of_the_regression_lessons_survives(project):
    names = [
        "python-ml/normal-equation-1d",
        "python-ml/simple-linear-regression",
        "python-stats/least-squares-line",
    ]
    shutil.copytree(REPOSITORY / "lessons", project.base / "lessons")
    assert project.check(ids=names, effort=Effort.DEEP) == ""
    assert all(project.site.course.reports[name].deep.wrong_mutants > 200 for name in names)
