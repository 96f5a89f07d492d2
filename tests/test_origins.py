"""Each value on the page has an identity, its unrounded number and its sources."""

import pytest

from byhand.engine.explain.automatic import by_hand
from byhand.engine.working.boxes import Digits
from solving import scope_of

VARIANCE = """\
x = [4, 4, 1]
mean = sum(x) / len(x)
total = 0
squares = []
for value in x:
    square = (value - mean) ** 2
    squares.append(square)
    total += square
variance = total / (len(x) - 1)
"""


def result(scope, call):
    return scope.evaluate(call).lines[-1].result


def cells(scope, call, position=0):
    return [cell.quantity for cell in scope.evaluate(call).columns[position].cells]


def ids(quantities):
    return [quantity.id for quantity in quantities]


def roots(quantity):
    """The ids of the data and constants behind a value."""
    found = [roots(source) for source in quantity.sources]
    return set().union(*found) if found else {quantity.id}


def test_a_value_is_the_same_in_a_table_a_pass_and_a_sum():
    scope = scope_of(VARIANCE)
    listed = ids(cells(scope, "table('squares')"))
    assert len(set(listed)) == 3  # though two of them are equal
    assert ids(cells(scope, "passes('square')")) == listed
    assert ids(line.result for line in scope.evaluate("work('square', at='all')").lines) == listed
    terms = scope.evaluate("work('total')").lines[0].stages[-2].term.parts
    assert ids(term.quantity for term in terms) == listed
    assert (
        ids(scope.evaluate("table('squares', total=True)").columns[0].total.quantity.sources)
        == listed
    )


def test_a_value_knows_just_what_it_came_from():
    scope = scope_of(VARIANCE)
    data, mean = cells(scope, "table('x')"), result(scope, "work('mean')")
    deviation, power = result(scope, "work('square', at=2)").sources
    assert (deviation.value, power.value, power.sources) == (1, 2, [])
    assert ids(deviation.sources) == [data[1].id, mean.id]
    assert roots(mean) == set(ids(data))
    assert set(ids(data)) < roots(result(scope, "work('variance')"))


def test_the_digits_shown_keep_the_unrounded_number():
    scope = scope_of("third = 1 / 3\nparts = [third]")
    (digits,) = scope.evaluate("work('third')").lines[0].stages[-1].boxes
    assert isinstance(digits, Digits)
    assert (str(digits.shown), digits.quantity.value) == ("0.3333", 1 / 3)
    (cell,) = cells(scope, "table('[rounded(p, 1) for p in parts]')")
    assert (cell.value, cell.id) == (1 / 3, digits.quantity.id)


@pytest.mark.parametrize(
    "passing",
    [
        "b = a",
        "row = [0, a]\nb = row[-1]",
        "m = [[0, 0], [0, 0]]\nm[1][0] = a\nm[0][0] = 6\nb = m[1][0]",
        "d = {}\nd['k'] = a\nb = d['k']",
        "_, b = 1, a",
        "def pair(v):\n    return 1, v\n_, b = pair(a)",
        "def second(p, q=0):\n    return q\nb = second(6, q=a)",
        "def outer():\n    return a\nb = outer()",
        "def keep():\n    global b\n    b = a\nkeep()",
        "row = [6, a]\nfor n, v in enumerate(row):\n    b = v",
        "row = [6, a]\nfor u, v in zip('xy', row):\n    b = v",
        "row = [0, 6, a]\nkept = [v for v in row if v]\nb = kept[1]",
        "d = {'j': 6, 'k': a}\nb = d['k']",
        "d = {'j': 6, 'k': a}\nfor k, v in d.items():\n    b = v",
        "for v in [6, a]:\n    b = v",
        "m = [[6, 6], [6, a]]\nn = [[v for v in row] for row in m]\nb = n[1][1]",
        "m = [[6, 6], [6, a]]\nn = [v for row in m for v in row]\nb = n[3]",
        "m = [[6, 6], [6, a]]\nn = [row[1] for row in m]\nb = n[1]",
        "x = [0]\ny = x\ny[0] = a\nb = x[0]",
        "def put(v):\n    v[0] = a\nx = [0]\nput(x)\nb = x[0]",
        "class M:\n    def __init__(self, w):\n        self.w = w\n"
        "    def get(self):\n        return self.w\nm = M(a)\nb = m.get()",
        "x = [9, a, 1]\nx.sort()\nx.pop(0)\nb = x[0]",
        "f = {}\nf[a] = 1\nfor k, c in f.items():\n    b = k",
        "b = a if a > 0 else 6",
        "class M:\n    pass\nm = M()\nm.w = a\nb = m.w",
    ],
)
def test_passing_a_value_on_keeps_its_identity(passing):
    scope = scope_of(f"a = 2 * 3\n{passing}")
    assert result(scope, "work('b')").id == result(scope, "work('a')").id


def test_what_cannot_be_followed_comes_from_all_that_it_was_given():
    scope = scope_of("x = [3, 1, 2]\ny = sorted(x)\nlow = y[0] + 0")
    assert roots(result(scope, "work('low')")) > set(ids(cells(scope, "table('x')")))


def test_a_let_and_a_matrix_lead_back_to_the_run():
    scope = scope_of("a = 2 * 3\nm = [[a, 1], [1, 1]]", let="twice = a + a")
    a, twice = result(scope, "work('a')"), result(scope, "work('twice')")
    assert ids(twice.sources) == [a.id]
    assert result(scope, "work('twice + 1')").sources[0].id == twice.id
    assert cells(scope, "matrix(m, across=['p', 'q'])")[0].id == a.id


def test_an_equal_item_that_moves_up_is_not_taken_for_the_one_removed():
    scope = scope_of("x = [5, 5]\nwindow = [x[0], x[1]]\nwindow.pop(0)\nb = window[0]")
    assert cells(scope, "table('x')")[1].id in roots(result(scope, "work('b')"))


def test_an_iterator_and_a_history_hide_no_source():
    scope = scope_of("x = [2, 3]\ny = list(map(lambda v: v * v, x))\nfor v in x:\n    t = v + 1")
    assert roots(cells(scope, "table('y')")[0]) == set(ids(cells(scope, "table('x')")))
    assert ids(cells(scope, """table("history('t')")""")) == ids(cells(scope, "passes('t')"))


@pytest.mark.parametrize(
    ("let", "value"),
    [
        ("r = []\nfor v in x:\n    r.append(v * 2)\nr = r[1]", 4),
        ("s = [x[0], x[1]]\ns[0] = 99\nr = s[0]", 99),
        ("r = x[0]\nr = r + 5", 6),
    ],
)
def test_a_let_that_changes_its_names_comes_from_the_data_that_it_used(let, value):
    scope = scope_of("x = [1, 2]", let=let)
    found, data = result(scope, "work('r')"), ids(cells(scope, "table('x')"))
    assert (found.value, found.id in data, roots(found)) == (value, False, set(data))


def test_identities_repeat_whatever_is_asked_first():
    first, second = scope_of(VARIANCE), scope_of(VARIANCE)
    calls = ["work('variance')", "work('mean + 1')", "work('total', each=True)"]
    forwards = [result(first, call).id for call in calls]
    assert [result(second, call).id for call in calls[::-1]] == forwards[::-1]


@pytest.mark.parametrize(
    "line",
    [
        "f = lambda v: v * c\ny = f(x[0])",
        "def f(v):\n    return v * c\ny = sum(map(f, x[:1]))",
        "y = sum(map(lambda v: v * c, x[:1]))",
        "def g(vs):\n    yield vs[0] * c\ny = sum(list(g(x[:1])))",
        "def f(p, q):\n    return p * q\ny = f(*[x[0], c])",
    ],
)
def test_a_function_adds_what_it_reads_to_the_sources(line):
    scope = scope_of(f"x = [4, 5]\nc = 10\n{line}")
    wanted = ids(cells(scope, "table('[x[0], c]')"))
    assert set(wanted) <= roots(scope.origins.authored("y", 40))


def test_a_column_may_use_a_later_value_or_the_data_as_given():
    scope = scope_of(VARIANCE + "x.sort()")
    scope.plan.inputs = {"x": "[4, 4, 1]"}
    later = {cell.sources[1].id for cell in cells(scope, "passes('value - variance')")}
    assert later == {result(scope, "work('variance')").id}
    assert ids(cells(scope, "table('given(\"x\")')")) == ids(cells(scope, "passes('value')"))


def test_a_list_that_a_loop_leaves_has_its_own_identity():
    scope = scope_of(VARIANCE.replace("[4, 4, 1]", "[1, 2, 3, 4, 5, 6, 9]"))
    results = [n.lines[-1].result for n in by_hand(scope) if getattr(n, "lines", None)]
    assert len(set(ids(results))) == len(results)
    (squares,) = (one for one in results if one.value == scope.names["squares"])
    assert squares.item(2).id == cells(scope, "passes('square')")[2].id


@pytest.mark.parametrize(
    ("start", "drop"), [("deque(maxlen=2)", "pass"), ("[]", "len(w) > 2 and w.pop(0)")]
)
def test_equal_values_keep_their_identities_in_a_moving_window(start, drop):
    scope = scope_of(
        f"from collections import deque\nx = [4, 4, 9]\nw = {start}\n"
        f"for v in x:\n    w.append(v)\n    {drop}"
    )
    assert ids(cells(scope, "table('w')")) == ids(cells(scope, "table('x')"))[1:]


def test_each_matrix_of_an_expression_has_its_own_rows():
    scope = scope_of("a = 3\nb = 8")
    call = "matrix([[a]], across='p') if a > b else matrix(rows=[[b]], across='p')"
    assert ids(cells(scope, call)) == [scope.origins.authored("b", 8).id]


@pytest.mark.parametrize(
    "lines",
    [
        "for *rest, y in m: pass",
        "(a, b), (c, y) = m",
        "for a, (c, y) in [m]: pass",
        "*rest, y = m[1]",
        "ys = [y for *rest, y in m]; y = ys[1]",
        "if (y := m[1][1]) > 0: pass",
    ],
)
def test_unpacking_of_any_shape_keeps_an_identity(lines):
    scope = scope_of(f"m = [[1, 1], [1, 1]]\n{lines}")
    wanted = scope.origins.authored("m[1][1]", 1).id
    assert scope.origins.authored("y", 1).id == wanted


@pytest.mark.parametrize(
    "lines",
    [
        "pairs = zip(x, x)\nfor a, y in pairs: pass",
        "squares = (v * 1 for v in x)\ny = sum(squares)",
        "def times(k):\n    return lambda v: k * v\nf = times(x[0])\ny = f(1)",
    ],
)
def test_a_stored_iterator_or_closure_passes_on_its_sources(lines):
    scope = scope_of(f"x = [4]\n{lines}")
    assert cells(scope, "table('x')")[0].id in roots(scope.origins.authored("y", 4))


def test_a_dicts_keys_are_sources_and_a_module_is_not():
    scope = scope_of("import math\nx = [10, 20]\nd = {x[0]: 1, x[1]: 3}\ny = math.sqrt(max(d))")
    root = scope.origins.authored("y", 20**0.5)
    assert [source.value for source in root.sources] == [20]
    assert {10, 20} <= {source.value for source in root.sources[0].sources}
