"""Whole tables, as they come from a spreadsheet, a file or a page."""

import random

import pytest

from entering import error, form_of, read, values

ONE = form_of(x=[1, 2])
PAIRS = form_of(x=[1, 2], y=[3, 4], k=3)
SAMPLES = form_of({name: {"holds": "sample"} for name in "ab"}, a=[1, 2], b=[3, 4, 5])
GROUPS = form_of({"groups": {"holds": "groups"}}, groups=[[1, 2], [3, 4]])
COUNTS = form_of({"counts": {"holds": "counts"}}, counts=[[1, 2], [3, 4]])
POINTS = form_of(points=[[1, 2], [3, 4], [5, 6]], kinds=["a", "b", "a"], new=[1, 2])
ABC = {"A": [23, 25, 21, 22, 24], "B": [30, 28, 31, 29], "C": [35, 33, 36]}
IN_COLUMNS = "A\tB\tC\n23\t30\t35\n25\t28\t33\n21\t31\t36\n22\t29\t\n24\t\t\n"
LONG = "group,value\n" + "".join(f"{k},{v}\n" for k, group in ABC.items() for v in group)


def both_ways(form, text):
    """What a table gives in the box for tables, and pasted in the first field."""
    found = values(form, text)
    assert values(form, **{form.fields[0].name: text}) == found
    return found


@pytest.mark.parametrize(
    "text",
    [
        IN_COLUMNS,
        IN_COLUMNS.replace("\t", ","),
        IN_COLUMNS.replace("\t", ";").replace("\n", "\r\n"),
        f"Heights by flour\t\t\n{IN_COLUMNS}",
        LONG,
        LONG.replace(",", "\t").partition("\n")[2],
        LONG.replace(",", " "),
        "A 23 25 21 22 24\nB 30 28 31 29\nC 35 33 36",
        "A: 23, 25, 21, 22, 24\nB: 30, 28, 31, 29\nC: 35, 33, 36",
        "A,23,25,21,22,24\nB,30,28,31,29,\nC,35,33,36,,",
        "| A | B | C |\n|---|---|---|\n|23|30|35|\n|25|28|33|\n|21|31|36|\n|22|29||\n|24|||",
    ],
)
def test_groups_however_they_are_laid_out(text):
    assert both_ways(GROUPS, text) == {"groups": list(ABC.values())}
    assert read(GROUPS, text).namings["groups"].rows == list(ABC)


def test_groups_with_no_names_are_asked_about():
    bare = IN_COLUMNS.partition("\n")[2]
    assert "down a column, or across a row" in error(GROUPS, groups=bare)
    assert values(GROUPS, bare, {"runs": "down"}) == {"groups": list(ABC.values())}
    assert values(GROUPS, bare, {"runs": "across"})["groups"][0] == [23, 30, 35]
    assert values(GROUPS, groups="1, 2\n3, 4\n5, 7")["groups"] == [[1, 2], [3, 4], [5, 7]]


def test_groups_that_are_numbered_are_asked_about():
    text = "dose,pain\n1,7\n1,8\n2,5\n2,4"
    assert "holds: dose" in error(GROUPS, text)
    assert values(GROUPS, text, {"0": ":"}) == {"groups": [[7, 8], [5, 4]]}


@pytest.mark.parametrize(
    "text",
    [
        "Hours\tScore\n1\t52\n2\t58.5\n4\t61",
        "1\t52\n2\t58,5\n4\t61",
        '"Hours, slept","Score"\n1,52\n2,58.5\n4,61\n',
        "y,x\n52,1\n58.5,2\n61,4",
        "Name;Hours;Score\nAnn;1;52\nBo;2;58,5\nCy;4;61\nTotal;7;171,5",
        "id\tHours\tScore\n7\t1\t52\n8\t2\t58.5\n9\t3\t\n10\t4\t61",
        "Hours 1 2 4\nScore 52 58.5 61",
        "1\t2\t4\n52\t58.5\t61",
        "(1, 52), (2, 58.5), (4, 61)",
        ",Hours,Score\n0,1,52\n1,2,58.5\n2,4,61",
    ],
)
def test_two_columns_fill_both_fields(text):
    assert both_ways(PAIRS, text) == {"x": [1, 2, 4], "y": [52, 58.5, 61], "k": 3}


def test_headings_and_units_are_kept():
    found = read(PAIRS, "Area (m²)\tPrice\n50\t$1,200\n70\t$1,650")
    assert found.values["y"] == [1200, 1650]
    assert [found.namings[name].heading for name in "xy"] == ["Area (m²)", "Price ($)"]


def test_a_column_too_many_is_asked_about():
    assert both_ways(ONE, "id,mark\n1,52\n2,58\n3,61") == {"x": [52, 58, 61]}
    frequencies = "score\tstudents\n1\t4\n2\t7\n3\t2"
    assert "holds: score, students" in error(ONE, x=frequencies)
    assert values(ONE, frequencies, {"0": "-", "1": "x"}) == {"x": [4, 7, 2]}


@pytest.mark.parametrize(
    ("commas", "outcome"),
    [("decimal", [1.52, 2.58]), ("between", [52, 58])],
)
def test_commas_that_could_be_either_are_asked_about(commas, outcome):
    assert "commas" in error(ONE, x="1,52\n2,58")
    roles = {"0": "-", "1": "x"} if commas == "between" else {}
    assert values(ONE, layout={"commas": commas} | roles, x="1,52\n2,58") == {"x": outcome}


def test_thousands_in_a_column_are_asked_about():
    text = "Price\n1,200\n950\n3,400"
    assert "commas" in error(ONE, x=text)
    assert values(ONE, layout={"commas": "thousands"}, x=text) == {"x": [1200, 950, 3400]}


@pytest.mark.parametrize(
    "text",
    [
        "Old\tNew\n5\t7\n6\t9\n\t8",
        "kind,time\nOld,5\nNew,7\nNew,9\nold,6\nNew,8",
        "Old: 5, 6\nNew: 7, 9, 8",
    ],
)
def test_two_separate_samples(text):
    assert both_ways(SAMPLES, text) == {"a": [5, 6], "b": [7, 9, 8]}
    assert [read(SAMPLES, text).namings[name].heading for name in "ab"] == ["Old", "New"]


@pytest.mark.parametrize(
    "text",
    [
        "30 20 10\n15 25 20",
        "30 20 10 60\n15 25 20 60\n45 45 30 120",
        "\tYes\tNo\tMaybe\tTotal\nMen\t30\t20\t10\t60\nWomen\t15\t25\t20\t60\nTotal\t45\t45\t30\t120",
        "Yes No Maybe\nMen 30 20 10\nWomen 15 25 20",
        "\t2019\t2020\t2021\nMen\t30\t20\t10\nWomen\t15\t25\t20",
        "sex,said,n\nM,y,30\nM,n,20\nM,m,10\nF,y,15\nF,n,25\nF,m,20",
    ],
)
def test_a_table_of_counts(text):
    assert both_ways(COUNTS, text) == {"counts": [[30, 20, 10], [15, 25, 20]]}


def test_what_may_be_totals_is_asked_about():
    assert "totals, or data" in error(COUNTS, counts="3 2\n1 5\n4 7")
    assert "holds: column 3" in error(COUNTS, counts="3 2 5\n1 5 6")
    assert values(COUNTS, "3 2\n1 5\n4 7", {"totals": "in"})["counts"][-1] == [4, 7]


def test_cases_are_tallied():
    found = read(COUNTS, "sex,said\nM,y\nF,n\nM,n\nM,y\nF,n\nF,y")
    assert found.values == {"counts": [[2, 1], [1, 2]]}
    assert vars(found.namings["counts"]) == {
        "heading": "",
        "rows": ["M", "F"],
        "columns": ["y", "n"],
    }


def test_points_with_their_classes():
    found = both_ways(POINTS, "w,h,class\n1,2,cat\n3,4.5,big dog")
    assert found == {"points": [[1, 2], [3, 4.5]], "kinds": ["cat", "big dog"], "new": [1, 2]}


def test_the_grid_shows_the_ends_and_what_was_left_out():
    rows = "".join(f"p{n}\t{n}\t{n * n}\n" for n in range(20))
    grid = read(PAIRS, f"\tA\tB\n{rows}Mean\t9.5\t123.5").grid
    assert [role.value for role in grid.roles] == ["-", "x", "y"]
    assert (grid.between, grid.last[-1]) == ("… 13 more rows", ["p19", "19", "361"])
    assert grid.totals == [["Mean", "9.5", "123.5"]]


def test_no_text_ends_in_an_exception():
    rng = random.Random(1)
    pieces = [*"0123456789", *',,,;|:.-%$"()[]\t\t\n\n\n   ', "a", "Total", "NA", "1e9", "x", ", "]
    answers = {
        "runs": "across",
        "headings": "2",
        "totals": "out",
        "commas": "decimal",
        "0": ":",
        "1": "-",
    }
    for _ in range(3000):
        form = rng.choice([ONE, PAIRS, SAMPLES, GROUPS, COUNTS, POINTS])
        text = "".join(rng.choices(pieces, k=rng.randint(1, 25)))
        layout = dict(rng.sample(sorted(answers.items()), rng.choice([0, 0, 1, 3])))
        for found in (
            read(form, text, layout),
            read(form, None, layout, **{form.fields[0].name: text}),
        ):
            first = form.fields[0].name
            assert found.errors or found.namings.get(first), "the example took the data's place"


@pytest.mark.parametrize(
    ("form", "text", "found"),
    [
        (ONE, "Name,Score\nAl,12\nBo,15\nAverage,13.5\nStd Dev,2.1", {"x": [12, 15]}),
        (
            PAIRS,
            "```\na;b\n1;1 075,25\n2;1.000.000\n```",
            {"x": [1, 2], "y": [1075.25, 10**6], "k": 3},
        ),
        (
            COUNTS,
            "        Smoke\nSex      No Yes\n  Female 30  10\n  Male   25  20",
            {"counts": [[30, 10], [25, 20]]},
        ),
        (
            COUNTS,
            "         No Yes\n  Female 30  10\n  Male   25  20",
            {"counts": [[30, 10], [25, 20]]},
        ),
        (
            COUNTS,
            "\tYes\tNo\nM\t30 (60%)\t20 (40%)\nF\t15 (30%)\t35 (70%)",
            {"counts": [[30, 20], [15, 35]]},
        ),
        (COUNTS, "Sex,Smoker\nM,1\nF,0\nM,1\nF,1\nM,0", {"counts": [[2, 1], [1, 1]]}),
        (GROUPS, "Group 1  23  25\nGroup 2  30  28", {"groups": [[23, 25], [30, 28]]}),
        (POINTS, "u,v,c\n1,2,a\n3,4,?", {"points": [[1, 2]], "kinds": ["a"], "new": [1, 2]}),
        (PAIRS, "  u  v\n1 4  2\n2 4 10\n3 7  4", {"x": [4, 4, 7], "y": [2, 10, 4], "k": 3}),
        (COUNTS, "Yes No\nGrade 9 20 30\nGrade 10 35 15", {"counts": [[20, 30], [35, 15]]}),
        (GROUPS, "Group 1 5 7 9\nGroup 2 8 9 13", {"groups": [[5, 7, 9], [8, 9, 13]]}),
        (GROUPS, "Way 1 Way 2\n5 8\n7 9", {"groups": [[5, 7], [8, 9]]}),
        (
            PAIRS,
            "id,time,score\n1,pre,10\n2,pre,14\n3,pre,9\n2,post,17\n1,post,11",
            {"x": [10, 14], "y": [11, 17], "k": 3},
        ),
        (GROUPS, "Diet A Diet B\n5 8\n7 9", {"groups": [[5, 7], [8, 9]]}),
        (ONE, "1.200,50\n980,25\n1.100", {"x": [1200.5, 980.25, 1100]}),
        (SAMPLES, "A    B\n12   19\n     25\n     27", {"a": [12], "b": [19, 25, 27]}),
        (GROUPS, "Group\tScore\nA\t5\n\t6\nB\t9\n\t11", {"groups": [[5, 6], [9, 11]]}),
        (
            COUNTS,
            "\tPoor\tAverage\tAll\nM\t1\t2\t9\nAll\t4\t5\t6",
            {"counts": [[1, 2, 9], [4, 5, 6]]},
        ),
        (COUNTS, "\t1\t2\n1\t10\t20\n2\t25\t15", {"counts": [[10, 20], [25, 15]]}),
        (
            form_of({"truth": "Actual", "predicted": "Predicted"}, truth=[0, 1], predicted=[1, 0]),
            "y_pred,y_true\n1,0\n1,1",
            {"truth": [0, 1], "predicted": [1, 1]},
        ),
        (
            form_of(values=[0, 1], frequencies=[1, 0]),
            "f\tx\n4\t1\n7\t2",
            {"values": [1, 2], "frequencies": [4, 7]},
        ),
        (
            form_of(
                {"kinds": {"label": "Class", "kind": "label"}}, kinds=[0, 1], points=[[1], [2]]
            ),
            "class,u,v\n0,1,2\n1,6,5",
            {"kinds": [0, 1], "points": [[1, 2], [6, 5]]},
        ),
    ],
)
def test_headings_and_layout_are_heeded(form, text, found):
    assert values(form, text) == found


@pytest.mark.parametrize(
    ("form", "text", "said"),
    [
        (ONE, "Name,Score\nAl,12\nBo,15\nMax,18", "totals, or data"),
        (GROUPS, "group,value\nA,about 5\nA,6\nB,7\nB,9", "headings, or data"),
        (ONE, " ", "no values"),
        (COUNTS, "Group\tYes\tNo\t% Yes\nMen\t20\t30\t40\nWomen\t35\t15\t70", "holds: % Yes"),
        (COUNTS, "\tLow\tHigh\nA\t4\t6\nA\t6\t8\nB\t7\t15", "share a name"),
        (
            form_of({"kinds": {"kind": "label"}}, kinds=[0, 1], points=[[1], [2]]),
            "Lived,Age,Fare\n0,22,7\n0,35,8\n1,38,71\n1,26,53",
            "holds: Lived, Fare",
        ),
        (
            form_of(values=[0, 1], frequencies=[1, 0]),
            "Number of pupils\tMark\n3\t10\n5\t20",
            "Say what each",
        ),
        (COUNTS, "   cyl\nam   4  6  8\n  0  3  4 12\n  1  8  3  2", "headings, or data"),
        (
            form_of({"seen": {"kind": "whole"}}, seen=[1, 2], ratio=[1, 1]),
            "Face\tFrequency\n1\t8\n2\t12\n3\t7",
            "holds: Face",
        ),
        (
            form_of({"cases": {"kind": "label"}}, cases=[["a"], ["b"]], play=["y", "n"]),
            "Day,Wind,Play\nD1,1,No\nD2,0,No\nD3,1,Yes\nD4,1,Yes",
            "holds: Day",
        ),
        (COUNTS, "Year\t2022\t2023\nPass\t40\t55\nFail\t20\t12", "headings, or data"),
        (COUNTS, "Survived,0,1\nfemale,81,233\nmale,468,109", "headings, or data"),
        (PAIRS, "2022\t2023\n51\t60\n48\t63", "headings, or data"),
        (GROUPS, "Plot\t1\t2\t3\nA\t5\t7\t6\nB\t8\t9\t11", "holds: Plot"),
        (GROUPS, "dose,len\n0.5,4.2\n0.5,11.5\n1,16.5\n1,15.2", "holds: dose"),
        (ONE, "1 200\n1 350\n980", "within numbers"),
        (ONE, "1.200 €\t\n980 €\t", "within numbers"),
        (ONE, "f\tx\n4\t1\n7\t2", "holds: f"),
        (SAMPLES, "A B\n12 19\n15 22\n25", "Some rows are short"),
        (SAMPLES, "Group\tN\tMean\tSD\nA\t14\t78.4\t6.1\nB\t19\t72.9\t9.3", "summary figures"),
        (GROUPS, "\tA\tB\tC\nn\t8\t9\t7\nMean\t7.5\t9\t10\nSD\t1\t2\t2", "summary figures"),
        (COUNTS, "Dose\tDied\tLived\n10\t8\t13\n20\t9\t8", "holds: Dose"),
        (COUNTS, "sex,smoke\n1,0\n1,1\n2,0\n2,1\n1,1\n2,0", "holds: sex, smoke"),
        (PAIRS, "Student\tHours\tMean\n1\t2\t12\n2\t5\t13\n3\t4\t15", "Say what each"),
        (
            form_of(
                {"seen": {"label": "Observed counts", "kind": "whole"}}, seen=[1, 2], ratio=[1, 1]
            ),
            "Face\tCount\n1\t8\n2\t12\n3\t7",
            "holds: Face",
        ),
    ],
)
def test_what_could_be_misread_is_asked_about(form, text, said):
    assert said in error(form, text)


def test_rows_of_words_do_not_take_the_place_of_typed_labels():
    form = form_of({"cases": {"kind": "label"}}, cases=[["a", "b"], ["c", "d"]], kinds=["x", "y"])
    found = values(form, cases="sun,weak\nsun,weak\nwet,weak", kinds="no, no, yes")
    assert (len(found["cases"][0]), found["kinds"]) == (2, ["no", "no", "yes"])


def test_a_table_may_fill_one_field_beside_a_typed_one():
    asking = read(PAIRS, "Seen\n20\n30", {"0": "x"})
    assert ("fill in that field" in asking.errors["table:"], asking.grid.fills) == (True, ["x"])
    found = values(PAIRS, "Colour\tSeen\nRed\t20\nBlue\t30", y="1, 2")
    assert (found["x"], found["y"]) == ([20, 30], [1, 2])


def test_tables_that_run_on_to_further_lines():
    found = values(
        PAIRS,
        "x 1 2 3\ny 2 5 6\nx 5 6\ny 10 14",
        {"runs": "across"} | dict(zip("0123", "xyxy", strict=True)),
    )
    assert dict(zip(found["x"], found["y"], strict=True)) == {1: 2, 2: 5, 3: 6, 5: 10, 6: 14}
    assert values(SAMPLES, "A: 12, 15\nB: 18, 20,\n21") == {"a": [12, 15], "b": [18, 20, 21]}
