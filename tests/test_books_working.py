"""The books' own lessons, on data that binary arithmetic or fixed decimals would spoil."""

import ast
import json

import pytest

from byhand.engine.solver.session import Session
from project import words


@pytest.fixture
def solve(course, tmp_path, monkeypatch):
    """The answer and the prose that the page shows for these entries."""
    monkeypatch.chdir(tmp_path)

    def solve(lesson, scale=None, **entries):
        assert course.check(30, [lesson]) == []
        session = Session(course.reports[lesson].downloads["json"].decode(), str(tmp_path))
        for name, text in session.plan.inputs.items() if scale else ():
            if text.startswith("["):
                entries[name] = " ".join(f"{value}{scale}" for value in ast.literal_eval(text))
        reply = json.loads(session.ask(json.dumps({"action": "run", "entries": entries})))
        assert not reply.get("errors") and not reply["failure"], reply
        prose = (html for name, html in reply["parts"].items() if name.startswith("prose"))
        return reply["result"], words(" ".join(prose))

    return solve


def test_points_just_one_radius_apart_are_neighbours(solve):
    entries = {"x": "0.1, 0.4, 0.7, 1.0", "y": "0 0 0 0", "eps": "0.3", "min_samples": "2"}
    assert solve("python-ml/dbscan", **entries)[0] == "[0, 0, 0, 0]"


def test_a_line_far_from_the_origin(solve):
    x = " ".join(f"170000000{n}.5" for n in range(1, 6))
    assert solve("python-stats/least-squares-line", x=x, y="2 4 4 4 6")[0].startswith("(0.8, ")


@pytest.mark.parametrize(
    ("lesson", "p"), [("permutation-test", "0.2667"), ("wilcoxon-signed-rank", "0.0938")]
)
@pytest.mark.parametrize("scale", ["e-10", "e10"])
def test_other_units_give_the_same_p(solve, lesson, p, scale):
    assert p in solve(f"python-stats/{lesson}", scale)[0]


def test_an_intervals_ends_have_the_digits_that_its_width_needs(solve):
    _, prose = solve("python-stats/t-interval", times="0.52, 0.55, 0.53, 0.54, 0.51")
    assert "0.510 to 0.550" in prose


def test_a_small_slope_or_p_keeps_its_digits(solve):
    x, y = "100000 200000 300000 400000 500000", "1.8 3.6 5.4 7.2 9"
    assert solve("python-stats/least-squares-line", x=x, y=y)[0].startswith("(0.000018, ")
    result, _ = solve("python-stats/slope-t-test", x="1 2 3 4 5", y="2 4.001 6 7.999 10")
    assert "× 10⁻" in result
