"""What the replay says about each kind of Python."""

import json
from pathlib import Path

import pytest

from project import words
from solving import replay_of, traced

SAMPLES = Path(__file__).with_name("samples")


def story(source):
    """Each step as one line: number, headline, then its details."""
    return [
        " | ".join(
            [
                f"{row.number} {row.headline}",
                *filter(None, words(row.detail.replace("<li", "\n<li")).split("\n")),
            ]
        )
        for row in replay_of(source)[1]
    ]


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("t = 4.0; t = t + 0.0", "2 t ← 4.0 | 4.0 + 0.0 | t 4.0 unchanged"),
        (
            "a = [0] * 50; a[25] = 1",
            "2 a[25] ← 1 | a[25] 0 → 1 | a now [0, 0, 0, … 20 more, 0, 0, 1, 0, 0, … 22 more]",
        ),
        ("a = [0] * 5000; a[2500] = 1", "2 a[2500] ← 1 | a[2500] set to 1"),
        ("a = [0, 0]; a[1] = 0", "2 a[1] ← 0 | a[1] 0 unchanged"),
        ("a = []; b = a; b.append(1)", "3 a[0] ← 1, b[0] ← 1"),
        (
            "s = [1, 2]; t = 5; t = t + s.pop()",
            "3 t ← 7, s ← [1] | 5 + 2 | t 5 → 7 | s [1, 2] → [1]",
        ),
        ("d = {}; d['k'] = 1", "2 d['k'] ← 1"),
        ("s = {1}; s.add(2)", "2 s ← {1, 2}"),
        ("a, (b, *c) = 1, [2, 3]", "1 a ← 1, b ← 2, c ← [3]"),
        ("x = -2\nif x > 0: y = 1\nelse: y = 2", "2 x > 0 is False: go to else | -2 > 0"),
        ("x = -2; x **= 2", "2 x ← 4 | (-2) ** 2"),
        ("x = 2; y = 3; y *= x + 1", "3 y ← 9 | 3 * (2 + 1)"),
        ("s = sum(v * v for v in [2, 3])", "1 s ← 13 | term: 2 * 2 → 4 | term: 3 * 3 → 9"),
        ("s = [v for v in [1, 2] if v > 1]", "1 s ← [2] | left out: 1 > 1 is False | term: 2"),
        ("n = 1\nwhile n: n -= 1", "3 n is False: the loop ends"),
        (
            "try: 1 / 0\nexcept ArithmeticError: pass",
            "1 caught ZeroDivisionError: division by zero (line 1)",
        ),
        ("def f(n):\n    return n * 2\ny = f(4)", "2c1.1 return 8 | 4 * 2"),
        ("print('hi', 2)", "1 print hi 2"),
        (
            "v = 4 - 0.8 * 3",
            "1 v ← 1.5999999999999996 | v set to 1.5999999999999996On paper this is 1.6.",
        ),
        (
            "class M:\n  def fit(self):\n    self.w = self.w - 0.1\nm = M(); m.w = 1; m.fit()",
            "4 m.w ← 0.9",
        ),
        ("def g():\n    yield 1\nv = list(g())", "2 v ← [1]"),
        ("from fractions import Fraction", "1 from fractions import Fraction"),
        ("x = 3\nw = (1 +  # note\n     x)", "2 w ← 4 | 1 + 3 |"),
        ("a = []; a.append(a); del a", "3 a is gone"),
    ],
)
def test_a_step_reads(source, line):
    assert any(step.startswith(line) for step in story(source)), story(source)


def test_a_loop_is_one_step_with_its_first_pass_and_a_table():
    html = replay_of(
        "t = 0\nfor i in range(5):\n    if i == 1:\n        continue\n    d = i\n    t += d"
    )[0]
    text = words(html)
    assert "2 for i in range(5): 5 passes" in text
    assert "pass 1 of 5" in text
    assert "pass 2 of 5" not in text
    assert "<td>1</td><td></td><td>0</td>" in html  # pass 2 set no d, so it shows none


def test_a_matrix_marks_the_element_that_changed():
    _, (_, step) = replay_of("m = [[1, 2], [3, 4]]\nm[-1][0] = 9")
    assert "<span>2</span> <mark>9</mark> <span>4</span>" in step.detail


def test_rows_that_are_one_list_all_show_the_change():
    _, (_, step) = replay_of("m = [[0, 0]] * 2\nm[0][0] = 5")
    assert step.detail.count("<mark>5</mark>") == 2


def test_ten_thousand_steps_fold_into_a_small_page():
    listing, steps = replay_of(
        "t = 0\nseen = []\nfor i in range(3400):\n    t += i\n    seen.append(t)\nprint(t)"
    )
    assert len(steps) > 10_000
    assert "… 3,385 more rows" in listing
    assert len(listing) < 15_000


def test_deep_recursion_and_deep_nesting_are_no_error():
    assert len(story("def f(n):\n    return n and f(n - 1)\nv = f(800)")) > 1600
    loops = "".join(f"{' ' * depth}for i{depth} in [1]:\n" for depth in range(19))
    assert story(f"{loops}{' ' * 19}v = 7\nw = v")[-1].startswith("2 w ← 7")


def test_a_call_into_the_lessons_other_file_is_opened(project):
    project.both("from kit import double\nprint('RESULT:', double(4))\n")
    project.write("lessons/a/kit.py", "def double(n):\n    twice = n * 2\n    return twice\n")
    assert "twice ← 8kit.py\n" in words(project.html())


def test_traces_are_the_same_on_every_python():
    """One stored file serves all versions, so running this on two shows that they agree."""
    stories = {file.name: story(file.read_text()) for file in sorted(SAMPLES.glob("*.py"))}
    assert stories == json.loads((SAMPLES / "stories.json").read_text("utf-8"))


def test_a_large_matrix_is_not_copied_at_every_step():
    run = traced("m = [[0] * 240 for _ in range(120)]\nfor j in range(3):\n    m[0][j] = 1")
    copies = [
        write.new for step in run.recorder.steps for write in step.writes if write.name == "m"
    ]
    assert [len(copy.head) for copy in copies] == [6] * 4
