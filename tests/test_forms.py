"""Forms, options, answers and the story: what the build lets through, and `byhand solve`."""

import json

import pytest

from byhand.engine.script.cuts import cut
from solvable import NAIVE, solvable


def test_a_cut_drops_what_fed_the_given_values_and_what_needs_the_rest():
    made = cut(NAIVE, ["loaves", "side", "target"], ["loaves"], "total = 12\nn = 4")
    assert made.source == (
        'side = "above"\ntarget = 2\ntotal = 12\nn = 4\n\n' + NAIVE[NAIVE.index("mean =") :]
    )
    assert made.lost == {"loaves", "value"}


def test_a_list_that_is_no_longer_filled_is_lost_and_not_left_empty():
    source = "x = [1]\nk = 2\nseen = []\nfor v in x:\n    seen.append(v)\nprint(seen)\nprint(k)\n"
    assert cut(source, ["x", "k"], ["x"], "n = 1").source == "k = 2\nn = 1\nprint(k)\n"


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("naive.py", "else target - mean", "else target + mean", "side = 'below'"),
        ("lesson.md", "[total] + [0]", "[total + 1] + [0]", "in the form summary"),
        (
            "lesson.md",
            "      loaves = [total] + [0] * (n - 1)",
            "      pass",
            "cannot reach its RESULT",
        ),
        ("lesson.md", "      n: rng.randint(1, 9)\n", "", "n is never varied"),
        ("lesson.md", "without: [loaves]", "without: [loafs]", "Did you mean loaves?"),
        ("lesson.md", "min: 1}", "min: 3}", "the field n would refuse"),
        ("lesson.md", "kind: whole", "kind: hole", "Did you mean whole?"),
        ("lesson.md", "{above: Over", "{over: Over", "'above' is not among its choices"),
        ("naive.py", "len(loaves) < 2", "side == 'below'", "side = 'below' was never compared"),
        ("lesson.md", "  mean: Mean", "  maen: Mean", "Did you mean mean?"),
        ("lesson.md", "  mean: Mean", "  share: Share", "answers: library.py does not set share"),
        ("lesson.md", '::: if form == "data"', "::: if True", "in the form summary: {{ table"),
        ("lesson.md", '::: if form == "data"', '::: if form == "raw"', "form is never 'raw'"),
        ("lesson.md", "{if: example}", "{if: side in ('belw',)}", "Did you mean 'below'?"),
        ("lesson.md", "title: A total", "title: All the loaves", "a form's title speaks"),
        ("lesson.md", "<= biggest}", "<= 6}", "the claim max(loaves) <= 6 is false"),
        ("lesson.md", "{if: example}", "{if: side == 'below'}", "speaks of the story"),
        ("lesson.md", "symbols: {loaves: x}\n", "", "speaks of the story"),
        ("lesson.md", "'Value', 'Loaves'", "'Loaves'", "a figure speaks of the story"),
        ("lesson.md", "Count again.", "Count each loaf.", "speaks of the story"),
        ("naive.py", "two values", "two loaves", "a message of naive.py's speaks"),
        ("lesson.md", "data > One variable", "data > > One", "is not a path"),
    ],
)
def test_a_wrong_solver_is_refused(project, file, old, new, said):
    solvable(project).edit(f"lessons/a/{file}", old, new)
    assert said in project.check()


@pytest.fixture
def solve(project):
    solvable(project, "book/a")

    def solve(*given):
        done = project.run("byhand", "solve", "a", *given)
        is_json = "--json" in given and done.returncode < 2
        return done.returncode, json.loads(done.stdout) if is_json else done.stdout

    return solve


def test_solving_in_each_form(solve):
    status, told = solve("loaves=Rain: 1 2 4", "side=below", "--json")
    assert (status, told["answers"]) == (0, {"The gap below 2": -1 / 3, "Mean": 7 / 3})
    assert "The mean of Rain is 2.3333." in told["text"]
    assert "target = 2 (from the example)" in told["text"]
    assert "bakery" not in told["text"]
    status, text = solve("total=$1,200", "n=8.0")
    assert (status, text.split("\n")[:2]) == (0, ["The gap above 2: 148", "Mean: 150"])


def test_solving_a_file(solve, project):
    project.write("t.csv", "\ufeffday,rain\r\n5,1\r\n6,3\r\n")
    status, told = solve("--table", "t.csv", "--json")
    assert status == 1
    assert "--columns" in told["error"]
    assert solve("--table", "t.csv", "--columns=-,loaves", "--json")[1]["answers"]["Mean"] == 2


@pytest.mark.parametrize(
    ("given", "status", "said"),
    [
        ([], 0, "side=above|below"),
        (["loaves=5"], 1, "give at least two values"),
        (["loaves=1 -1"], 1, "division by zero"),
        (["total=3", "n=0"], 1, "n: This must be at least 1"),
        (["total=3"], 2, "give n too"),
        (["totl=3"], 2, "Did you mean total?"),
        (["total=3", "loaves=1 2"], 2, "no form takes"),
        (["loaves=1,", "2"], 2, "NAME=TEXT"),
        (["--table", "gone.csv"], 2, "gone.csv"),
    ],
)
def test_exit_statuses(solve, given, status, said):
    found, text = solve(*given)
    assert (found, said in text, "Error" in text) == (status, True, False), text


def test_a_lesson_with_no_settings_is_solved_too(project):
    done = project.lesson().run("byhand", "solve", "a", "x=1e200 3e200", "--json")
    assert json.loads(done.stdout)["answers"] == {"Result": 2e200}
    done = project.run("byhand", "solve", "a", "x=0 0 1", "--json")
    assert json.loads(done.stdout)["answers"] == {"Result": 1 / 3}


def test_no_path_of_this_machine_reaches_a_solver(project):
    solvable(project).edit("lessons/a/lesson.md", "[That is a day", "{{ __file__ }} [That is a day")
    assert project.check() == ""
    solver = project.site.course.reports["a"].solver
    assert "naive.py" in solver
    assert "/a/naive.py" not in solver
