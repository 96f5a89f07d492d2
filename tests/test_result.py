"""What counts as two scripts agreeing."""

import pytest

from byhand.model.results import disagreement
from project import LIBRARY, NAIVE


def printing(text):
    return f"print({f'RESULT: {text}'!r})\n"


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("-0.0", "0.0"),
        ("1", "1.0"),
        ("(np.float64(1.5),)", "(1.5,)"),
        ("[1, 2]", "array([1., 2.])"),
        ("{'a': True, 'b': -inf}", "{'b': np.float64(-inf), 'a': np.True_}"),
        ("reject it", "reject it"),
        ("[ 2.  3. -1.]", "[2.0, 3.0, -1.0]"),
        ("2.0 4.0", "2 4"),
        ("t = 2.0, so keep", "t = 2, so keep"),
    ],
)
def test_equal_values_agree(ours, theirs):
    assert disagreement(ours, theirs) == ""


@pytest.mark.parametrize(
    ("ours", "theirs", "said"),
    [
        ("(0.8, 1.6)", "(0.8, 1.7)", "Element [1] differs: 1.6 and 1.7"),
        ("0.2188", "0.2187", "rounding half"),
        ("1.6", "1.5999999999999996", "round RESULT"),
        ("[1, 2]", "[1, 2, 3]", "[1, 2, 3]"),
        ("reject", "keep", "keep"),
        ("'1'", "1", "'1'"),
        ("[3 -1]", "[2]", "[2]"),
        ("0110", "110", "0110"),
    ],
)
def test_different_values_are_explained(ours, theirs, said):
    assert said in disagreement(ours, theirs)


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("print(3)\n", "no RESULT line"),
        (printing(""), "RESULT is empty"),
        (printing(1) * 2, "2 RESULT lines"),
        (printing("nan"), "nothing was verified"),
        (printing("(1, nan)"), "nothing was verified"),
        (printing("None"), "nothing was verified"),
        ("print('RESULT:', map(abs, [1]))\n", "nothing was verified"),
        (printing("[[1 2]\n [3 4]]"), "only [[1 2] would be compared"),
    ],
)
def test_a_result_that_verifies_nothing_fails(project, script, said):
    assert said in project.both(script).check()


def test_inputs_must_be_equal_even_if_results_are(project):
    problems = project.lesson(library=LIBRARY.replace("[1, 2, 6]", "[3, 3, 3]")).check()
    assert "lessons/a/library.py:3: the scripts give the input x different values" in problems


@pytest.mark.parametrize("line", ["import numpy", "__import__('yaml')", "import helper"])
def test_naive_may_not_use_a_library(project, line):
    project.write("lessons/helper.py", "import numpy\n")
    problems = project.lesson(naive=f"{NAIVE}{line}\n").check()
    assert "lessons/a/naive.py:8" in problems
    assert "may import the standard library" in problems


def test_same_result_as(project):
    project.lesson("a", front="same_result_as: b\n").lesson("b")
    assert project.check() == ""
    for script in ("naive.py", "library.py"):
        project.edit(f"lessons/b/{script}", "[1, 2, 6]", "[1, 2, 9]")
    assert "lessons/a/lesson.md:3: same_result_as fails" in project.check(ids=["a"])


@pytest.mark.parametrize("strict", [[], ["--strict"]])
def test_a_failed_build_reports_everything_and_keeps_the_site(project, strict):
    project.lesson("a").lesson("b").build()
    good = project.published()
    project.edit("lessons/a/naive.py", "total = 0", "total = 1")
    project.edit("lessons/b/library.py", "fmean", "fmaen")
    for _ in range(2):
        done = project.run("mkdocs", "build", *strict)
        assert done.returncode == 1
        assert "lessons/a/naive.py:7: the two scripts disagree" in done.stdout
        assert "lessons/b/library.py:4: AttributeError" in done.stdout
        assert "Fix:" in done.stdout
        assert "Traceback" not in done.stdout
        assert project.published() == good
