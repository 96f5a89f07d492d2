"""The books' solvers, on problems as they were set.

samples/openintro.json has the figures of exercises in OpenIntro Statistics, 4th edition, by Diez,
Çetinkaya-Rundel and Barr, with those of the book's solutions.
"""

import json

import pytest

from byhand.engine.solver.session import Session
from byhand.model.results import leaves
from project import REPOSITORY

EXERCISES = json.loads((REPOSITORY / "tests/samples/openintro.json").read_bytes())


@pytest.fixture
def ask(course, tmp_path):
    """What the solver's page gets for these entries, in the named form or else the first."""

    def ask(lesson, form, entries):
        assert course.check(30, [lesson]) == []
        session = Session(course.reports[lesson].downloads["json"].decode(), str(tmp_path))
        position = [one.name for one in session.plan.forms].index(form) if form else 0
        request = {"action": "run", "form": position, "entries": entries, "replay": False}
        reply = json.loads(session.ask(json.dumps(request)))
        assert not reply.get("errors") and not reply["failure"], reply
        return reply

    return ask


def missing(figures, reply, slack=0.5):
    """The printed figures that no answer comes within `slack` of, in units of their last digit."""
    found = [leaf for leaf in leaves(reply["answers"]) if isinstance(leaf, int | float)]
    return [
        figure
        for figure in figures
        if all(abs(v - float(figure)) > slack * 10 ** -len(figure.partition(".")[2]) for v in found)
    ]


@pytest.mark.parametrize(
    ("lesson", "form", "entries", "figures"),
    [
        ("median", "data", {"rents": "c(2, 4, 9)"}, "4"),
        (
            "one-way-anova",
            "data",
            {"groups": "A\tB\tC\n23\t30\t35\n25\t28\t33\n21\t31\t36\n22\t29\n24"},
            "61.15",
        ),
        (
            "chi-square-independence",
            "data",
            {"counts": "30 20 10 60\n15 25 20 60\n45 45 30 120"},
            "0.0117",
        ),
        ("paired-t-test", "data", {"table:": "45\t38\n\t62\n58\t45\n76\t\n63\t54"}, "5.48"),
        (
            "one-sample-t-test",
            "summary",
            {"n": "25", "mean": "103.2", "sd": "8.1", "claimed": "100", "alternative": "greater"},
            "1.9753 0.0299",
        ),
        (
            "one-sample-t-test",
            "data",
            {"cups": "257, 250, 263, 256, 251, 259", "alternative": "less"},
            "0.985",
        ),
        (
            "welch-t-test",
            "summary",
            {
                "n1": "14",
                "mean1": "78.4",
                "sd1": "6.1",
                "n2": "19",
                "mean2": "72.9",
                "sd2": "9.3",
                "alternative": "greater",
            },
            "2.0483 0.0246",
        ),
        ("fisher-exact-test", "data", {"counts": "1, 9\n11, 3"}, "0.0028"),
        ("binomial-distribution", None, {"n": "18", "p": "35%", "k": "7.0"}, "0.7283"),
        (
            "normal-distribution",
            None,
            {"mean": "100", "sd": "15", "low": "130", "high": ""},
            "0.02275",
        ),
        (
            "mann-whitney-u",
            None,
            {"old": "1 3 5 7 9 11 13 15 17 19", "new": "6 8 10 12 14 16 18 20 22 24"},
            "28 0.1051",
        ),
    ],
)
def test_problems_as_they_were_set(ask, lesson, form, entries, figures):
    assert missing(figures.split(), ask(f"python-stats/{lesson}", form, entries)) == []


def test_the_working_is_in_the_readers_words(ask):
    table = "Area\tPrice\n50\t$1,200\n65\t$1,420\n80\t$1,900\n95\t$2,050"
    text = ask("python-stats/prediction-interval", None, {"table:": table, "new_x": "70"})["text"]
    assert "Price ($)" in text
    assert "minute" not in text


def test_a_tiny_correlation_is_no_trend(ask):
    entries = {"x": "1 2 3 4 5 6 7", "y": "9, 4, 1, 0, 1, 4, 9.1"}
    assert (
        "no straight-line trend" in ask("python-stats/pearson-correlation", None, entries)["text"]
    )


@pytest.mark.parametrize("run", EXERCISES, ids=lambda run: run["exercise"])
def test_a_textbook_exercise(ask, run):
    reply = ask(run["lesson"], run["form"], run["entries"])
    assert missing(run["book"], reply, slack=1.5) == []  # the book rounds along the way
