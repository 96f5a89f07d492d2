"""Run statistics lessons' naive.py on classic data, and compare with figures that others printed.

No expected figure comes from running a lesson or its library. Each is copied from public
printouts of the R call named beside it, and is kept as text so that its precision is kept too.
"""

import sys
from unittest import mock

import pytest

from byhand.engine.script.execution import captured, execute
from byhand.engine.script.inputs import with_inputs
from byhand.model.results import leaves, parse, result_of
from project import REPOSITORY

# Cushny and Peebles's extra hours of sleep, as analysed by Student (1908); R's `sleep`.
DRUG_1 = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0]
DRUG_2 = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]
# The first set of Anscombe's quartet (1973); R's `anscombe`.
ANSCOMBE = {
    "x": [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5],
    "y": [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68],
}
# Dobson's dried plant weights (1983), for a control and two treatments; R's `PlantGrowth`.
PLANTS = [
    [4.17, 5.58, 5.18, 6.11, 4.50, 4.61, 5.17, 4.53, 5.33, 5.14],
    [4.81, 4.17, 4.41, 3.59, 5.87, 3.83, 6.03, 4.89, 4.32, 4.69],
    [6.31, 5.12, 5.54, 5.50, 5.37, 5.29, 4.92, 6.15, 5.80, 5.26],
]
# Weeks of remission from leukaemia on 6-MP: Freireich and others (1963), Blood 21, 699-716.
RELAPSED = [6, 6, 6, 7, 10, 13, 16, 22, 23]
CENSORED = [6, 9, 10, 11, 17, 19, 20, 25, 32, 32, 34, 35]

PUBLISHED = {
    # t.test(paired = TRUE): t, p
    "paired-t-test": ({"new": DRUG_1, "old": DRUG_2}, "-4.0621 0.002833"),
    # t.test(extra ~ group, data = sleep): t, df, p
    "welch-t-test": ({"bus": DRUG_1, "bike": DRUG_2}, "-1.8608 17.776 0.07939"),
    # summary(lm(y1 ~ x1, data = anscombe)): slope, intercept; R², adjusted R²; SE, t, p
    "least-squares-line": (ANSCOMBE, "0.5001 3.0001"),
    "r-squared": (ANSCOMBE, "0.6665 0.6295"),
    "slope-t-test": (ANSCOMBE, "0.1179 4.241 0.00217"),
    # Mendel's peas, by shape and colour. chisq.test(p = c(9, 3, 3, 1) / 16): chi-square, p
    "chi-square-goodness-of-fit": (
        {"observed": [315, 108, 101, 32], "ratio": [9, 3, 3, 1]},
        "0.47002 0.9254",
    ),
    # Fisher's tea tasting (1935), with three of four right. fisher.test(alternative = "greater"): p
    "fisher-exact-test": ({"counts": [[3, 1], [1, 3]], "alternative": "greater"}, "0.2429"),
    # anova(lm(weight ~ group, data = PlantGrowth)): F, p
    "one-way-anova": ({"groups": PLANTS}, "4.8461 0.01591"),
    # kruskal.test(weight ~ group, data = PlantGrowth): H, p
    "kruskal-wallis": ({"groups": PLANTS}, "7.9882 0.01842"),
    # summary(survfit(...)) from the survival package: each time, then the survival beyond it
    "kaplan-meier": (
        {"months": RELAPSED + CENSORED, "punctured": [1] * len(RELAPSED) + [0] * len(CENSORED)},
        "6 0.857  7 0.807  10 0.753  13 0.690  16 0.627  22 0.538  23 0.448",
    ),
}


def as_printed(figure):
    """Allow for the source's rounding, and for RESULT's rounding to four decimals."""
    decimals = len(figure.partition(".")[2])
    return pytest.approx(float(figure), abs=0.5 * 10**-decimals + 0.5e-4)


@pytest.mark.parametrize("lesson", PUBLISHED)
def test_naive_script_gives_the_published_figures(lesson, monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "lessons")
    data, figures = PUBLISHED[lesson]
    source = (REPOSITORY / "lessons/python-stats" / lesson / "naive.py").read_text("utf-8")
    with captured() as output, mock.patch.dict(sys.modules):  # dalib must not stay imported
        _, failure = execute(with_inputs(source, {k: repr(v) for k, v in data.items()}), "naive.py")
    assert failure is None
    result = parse(result_of(output.text))
    assert list(leaves(result)) == [as_printed(figure) for figure in figures.split()]
