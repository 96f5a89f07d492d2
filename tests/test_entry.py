"""What a learner types or pastes in one field."""

import pytest

from entering import error, form_of, read, values

NUMBERS, ROWS, GAPS = [1, 2], [[1, 2], [3, 4]], [1, None]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "1.5, -2, 30",
            "1.5,-2,30",
            "1.5 -2 30",
            " 1.5,  −2, 30, ",
            "[1.5, -2, 30]",
            "3/2 -2 3e1",
        ),
        *(
            "1.5\t-2\t30",
            "1,5;-2;30",
            "1,5; -2; 30;",
            "1,5\t-2\t30",
            "1,5 -2 30",
            "Marks\t1.5\t-2\t30",
        ),
        *(
            "1.5\r\n-2\r\n30\r\n",
            "\ufeffHeight (cm)\n1,5\n-2\n\n30",
            '"1,5"\n"-2"\n"30"',
            "x: 1.5 -2 30",
        ),
        *("x = 1.5, -2, 30", "x = [1.5, -2, 30]", "1.5\xa0-2\xa030", "Week 1 marks\n1.5\n-2\n30"),
    ],
)
def test_ways_to_write_one_list(text):
    assert values(form_of(x=NUMBERS), x=text)["x"] == [1.5, -2, 30]


@pytest.mark.parametrize(
    ("text", "like", "value"),
    [
        ("a\tb\n1\t2,5\n3\t4", ROWS, [[1, 2.5], [3, 4]]),
        ("(1, 2)\n(3, 4)", ROWS, ROWS),
        ("[1, 2],\n[3, 4]", ROWS, ROWS),
        ("[[1, 2], [3, 4]]", ROWS, ROWS),
        ("1,2\n3,4", ROWS, ROWS),
        ("1,234\n2,5\n3", NUMBERS, [1.234, 2.5, 3]),
        ("c(2, 4, 9)", NUMBERS, [2, 4, 9]),
        ("marks <- c(2, 4,\n  9)", NUMBERS, [2, 4, 9]),
        ("np.array([2, 4, 9])", NUMBERS, [2, 4, 9]),
        (" [1] 2 4 9\n[4] 7", NUMBERS, [2, 4, 9, 7]),
        ("9:3:3:1", NUMBERS, [9, 3, 3, 1]),
        ("(3,7)", NUMBERS, [3, 7]),
        ("10, None\nNone, 25", [[1, None]], [[10, None], [None, 25]]),
        ("None, 3\nNone, 25", [[1, None]], [[None, 3], [None, 25]]),
        ("{2, 4, 9}", NUMBERS, [2, 4, 9]),
        ("2, 4 and 9", NUMBERS, [2, 4, 9]),
        ("1, 2, 3,\n4, 5, 6", NUMBERS, [1, 2, 3, 4, 5, 6]),
        ("1 2 3 4\n5 6 7 8\n9", NUMBERS, [1, 2, 3, 4, 5, 6, 7, 8, 9]),
        ("12 15 11\n17 13 14", NUMBERS, [12, 15, 11, 17, 13, 14]),
        ("$1,200, $950, $12,000.50", NUMBERS, [1200, 950, 12000.5]),
        ("$1,200\n$950", NUMBERS, [1200, 950]),
        ("$1,200 $950", NUMBERS, [1200, 950]),
        ("12 kg\n15 kg", NUMBERS, [12, 15]),
        ("41%, 38%", NUMBERS, [41, 38]),
        ("41%, 59%", [0.5, 0.5], [0.41, 0.59]),
        ("41%", 0.5, 0.41),
        ("$1,200", 3, 1200),
        ("1e200 -1e-200", NUMBERS, [1e200, -1e-200]),
        ("1 2; 3 4", ROWS, ROWS),
        ("1, 2, 3\n4, 5", ROWS, [[1, 2, 3], [4, 5]]),
        ("1, 2\n2, 1\n3, 3", ROWS, [[1, 2], [2, 1], [3, 3]]),
        ("np.array([[1, 2],\n          [3, 4]])", ROWS, ROWS),
        ("['a', 'b c']", ["a"], ["a", "b c"]),
        ("red\nblue\nred", ["a"], ["red", "blue", "red"]),
        ("red blue red", ["a"], ["red", "blue", "red"]),
        ("hours,\n1.5,\n2,", NUMBERS, [1.5, 2]),
        ("1\n\n3", GAPS, [1, None, 3]),
        ("None, 2, NA", GAPS, [None, 2, None]),
        ("0,05", 0.1, 0.05),
        ("red, light blue", ["a"], ["red", "light blue"]),
        ("a cat, sat\nthe dog", ["a b"], ["a cat, sat", "the dog"]),
        ("{'a': 2}", {"b": 1}, {"a": 2}),
    ],
)
def test_other_shapes(text, like, value):
    assert values(form_of(x=like), x=text)["x"] == value


@pytest.mark.parametrize(
    ("text", "like", "said"),
    [
        ("", NUMBERS, "Enter a value"),
        ("1.5\n(4)\n2", NUMBERS, "meant as -4"),
        ("1,5", NUMBERS, "one number, 1.5, or two"),
        ("1,234\n2,345", NUMBERS, "within numbers"),
        ("1,234", 1, "1234 or 1.234"),
        ("ten, 12, 14", NUMBERS, "“ten” is not a number"),
        ("12, 1O, 14", NUMBERS, "“1O” is not a number"),
        ("1 1/2, 2 1/4, 3", NUMBERS, "Is 1 1/2 one number"),
        ("1½, 2, 4½", NUMBERS, "“1½” is not a number"),
        ("1 200, 1 350, 980", NUMBERS, "without spaces"),
        ("3 kg, 400 g", NUMBERS, "not a number"),
        ("$3, £4", NUMBERS, "different units"),
        ("1,200, 3,400", NUMBERS, "thousands"),
        ("1,5, 2,5", NUMBERS, "space after every comma"),
        ("1,200,000", NUMBERS, "thousands"),
        ("1\t2\n3\t4", NUMBERS, "Say what each"),
        ("1, two, 3", NUMBERS, "“two” is not a number"),
        ("10 000 20 000", NUMBERS, "without spaces"),
        ("1e999", 1, "too large"),
        ("[1e-999, 2]", NUMBERS, "too small"),
        ("1 " * 2001, NUMBERS, "at most 2,000"),
        ("1 " * 10**6, NUMBERS, "at most 2,000"),
        ("__import__('os')", {"a": 1}, "in this form"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_unusable_or_ambiguous_entries_say_why(text, like, said):
    assert said in error(form_of(x=like), x=text)


def test_a_whole_number_may_be_typed_with_a_point():
    assert repr(values(form_of(k=3), k="5.0")) == "{'k': 5}"


@pytest.mark.parametrize(
    ("settings", "text", "outcome"),
    [
        ({"kind": "whole"}, "2.5", "must be a whole number"),
        ({"kind": "whole", "min": "1"}, "0", "at least 1"),
        ({"kind": "whole"}, "1,509", 1509),
        ({"kind": "whole"}, "40%", "counts, not percentages"),
        ({"above": "0"}, "0", "more than 0"),
        ({"kind": "share"}, "1.4", "0.41 or as 41%"),
        ({"kind": "share", "below": "1"}, "100%", "less than 1"),
        ({"kind": "share"}, "2.5 %", 0.025),
        ({"kind": "share"}, "1/4", 0.25),
        ({"open": "true"}, " ", None),
        ({"open": "true"}, "-∞", None),
        ({"choices": ["1", "2"]}, "3", "Choose one of: 1, 2"),
        ({"choices": {"1": "One tail", "2": "Two tails"}}, "two-tails", 2),
    ],
)
def test_typed_fields(settings, text, outcome):
    form = form_of({"x": settings}, x=1)
    if isinstance(outcome, str):
        assert outcome in error(form, x=text)
    else:
        assert values(form, x=text) == {"x": outcome}


@pytest.mark.parametrize(
    ("form", "text", "note"),
    [
        (form_of({"x": {"kind": "share"}}, x=0.9), "95", "Read as 95%."),
        (form_of(x=NUMBERS), "ten\n12\n14", "“ten” is read as the heading."),
        (form_of(x=NUMBERS), "1;;3;NA", "2 missing values were left out."),
        (form_of(x=NUMBERS), "1 2 3\n4 5", "Read as one list of 5 values."),
    ],
)
def test_nothing_is_guessed_or_dropped_unseen(form, text, note):
    assert read(form, x=text).notes == {"x": note}


def test_a_gap_takes_its_pair_with_it():
    found = read(form_of(x=NUMBERS, y=NUMBERS), x="45\n\n58\n76\n63", y="38, 62, 45, , 54")
    assert found.values == {"x": [45, 58, 63], "y": [38, 45, 54]}
    assert found.notes["x"] == "2 pairs with a missing value were left out."


def test_a_series_may_have_no_gap():
    assert "place 2" in error(form_of({"x": {"holds": "series"}}, x=NUMBERS), x="1, , 3")


def test_labels_are_numbers_only_if_all_are():
    form = form_of({"x": {"kind": "label"}}, x=NUMBERS)
    assert values(form, x="3, 1") == {"x": [3, 1]}
    assert values(form, x="S, 1, XL") == {"x": ["S", "1", "XL"]}
