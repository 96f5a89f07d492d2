"""Break the regression lessons' naive.py in small ways, and see what the checks let through."""

import ast
import copy
import random
import re
from collections import Counter

import pytest

from byhand.engine.script.execution import captured, execute
from byhand.engine.script.inputs import leading_literals, with_inputs
from byhand.engine.script.syntax import bound_names
from byhand.model.results import difference, parse
from project import REPOSITORY

LESSONS = (
    "python-ml/normal-equation-1d",
    "python-ml/simple-linear-regression",
    "python-stats/least-squares-line",
)
OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Pow)


def changes(node, names):
    if isinstance(node, ast.BinOp | ast.AugAssign):
        return [("op", kind()) for kind in OPERATORS if not isinstance(node.op, kind)]
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in names:
        return [("id", name) for name in names if name != node.id]
    if isinstance(node, ast.Constant) and type(node.value) is int:
        return [("value", node.value + step) for step in (-1, 1)]
    return []


def mutants(source):
    """The method is mutated; its data, its guards and its printing are not."""
    tree = ast.parse(source)
    data = {id(node) for value in leading_literals(tree).values() for node in ast.walk(value)}
    skipped = {id(n) for s in tree.body if isinstance(s, ast.If | ast.Expr) for n in ast.walk(s)}
    for position, node in enumerate(ast.walk(tree)):
        for field, value in [] if id(node) in data | skipped else changes(node, bound_names(tree)):
            if isinstance(value, ast.Pow) and isinstance(node, ast.AugAssign):
                continue  # a tower of powers would not end
            mutant = copy.deepcopy(tree)
            setattr(list(ast.walk(mutant))[position], field, value)
            yield ast.unparse(mutant)


def printed(source, data):
    """Everything that the script prints, as values."""
    with captured() as output:
        failure = execute(with_inputs(source, data), "naive.py")[1]
    lines = output.getvalue().splitlines()
    return None if failure else [parse(line.partition(": ")[2]) for line in lines]


def is_wrong(mutant, source):
    """Judged on data that the checks never see. Some, such as len(y) for len(x), are right."""
    rng = random.Random(7)
    for _ in range(60):
        size = rng.randint(2, 9)
        data = {name: repr([round(rng.uniform(-9, 9), 1) for _ in range(size)]) for name in "xy"}
        if difference(printed(mutant, data), printed(source, data), 1e-4):
            return True
    return False


@pytest.mark.parametrize("name", LESSONS)
def test_varied_data_catches_every_wrong_mutant(project, name):
    folder = REPOSITORY / "lessons" / name
    source, library, text = (
        (folder / file).read_text("utf-8") for file in ("naive.py", "library.py", "lesson.md")
    )
    # Only the data and the claims may catch a mutant: not, say, a variant that stops applying.
    vary = re.search(r"vary:\n(  .*\n)+", text)[0]
    claims = [f"[So.]{claim}" for claim in re.findall(r"\{always:.*?\}", text)]
    body = "\n".join([*re.findall(r"(?s)::: let.*?:::", text), *claims])
    count = Counter()
    for n, mutant in enumerate(mutants(source)):
        count["mutants"] += 1
        pinned = printed(mutant, {})
        if not pinned or pinned[-1] != printed(source, {})[-1]:
            count["wrong"] += 1  # its RESULT is off on the lesson's own data
        elif is_wrong(mutant, source):
            count["wrong"] += 1
            files = {"naive": mutant, "library": library}
            project.lesson(f"pinned/{n}", **files, body=body.replace("{always:", "{here:"))
            project.lesson(f"varied/{n}", **files, body=body, front=vary)
    project.check()
    passed = [name for name, report in project.site.course.reports.items() if report.sound]
    count.update(f"passed {name.partition('/')[0]}" for name in passed)
    print(name, dict(count))
    assert count["wrong"] > 200
    assert [name for name in passed if name.startswith("varied")] == []
