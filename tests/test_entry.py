"""What a learner types or pastes."""

import pytest

from byhand.engine.solver.entry import Unreadable, read_entry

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
    assert read_entry(text, NUMBERS) == [1.5, -2, 30]


@pytest.mark.parametrize(
    ("text", "like", "value"),
    [
        ("a\tb\n1\t2,5\n3\t4", ROWS, [[1, 2.5], [3, 4]]),
        ("(1, 2)\n(3, 4)", ROWS, ROWS),
        ("[1, 2],\n[3, 4]", ROWS, ROWS),
        ("[[1, 2], [3, 4]]", ROWS, ROWS),
        ("1,2\n3,4", ROWS, ROWS),
        ("1,234\n2,5", NUMBERS, [1.234, 2.5]),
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
    assert read_entry(text, like) == value


@pytest.mark.parametrize(
    ("text", "like", "said"),
    [
        ("", NUMBERS, "Enter a value"),
        ("1.5\n(4)\n2", NUMBERS, "meant as -4"),
        ("1,5", NUMBERS, "one number, 1.5, or two"),
        ("1,234\n2,345", NUMBERS, "1234 or 1.234"),
        ("1,200, 3,400", NUMBERS, "thousands"),
        ("1,5, 2,5", NUMBERS, "space after every comma"),
        ("1,200,000", NUMBERS, "thousands"),
        ("1\t2\n3\t4", NUMBERS, "one row or one column"),
        ("1, two, 3", NUMBERS, "“two” is not a number"),
        ("nan, 2", NUMBERS, "not a number"),
        ("10 000 20 000", NUMBERS, "without spaces"),
        ("1;;3", NUMBERS, "empty cell"),
        ("1e999", 1, "not a number"),
        ("[1e999, 2]", NUMBERS, "not a number"),
        ("[1, None]", NUMBERS, "not a number"),
        ("1 " * 201, NUMBERS, "at most 200"),
        ("__import__('os')", {"a": 1}, "in this form"),
    ],
)
def test_unusable_or_ambiguous_entries_say_why(text, like, said):
    with pytest.raises(Unreadable, match=said):
        read_entry(text, like)
