"""Find the data that the two scripts have in common."""

import ast
from typing import Any

from byhand.engine.script.inputs import leading_literals, top_literals
from byhand.engine.script.syntax import bound_names
from byhand.model.folder import Folder, Script
from byhand.model.lesson import Data
from byhand.model.problem import Problem
from byhand.model.results import difference, leaves


def shared_inputs(folder: Folder, trees: dict[Script, ast.Module], problems: list[Problem]) -> Data:
    """The inputs. A problem is added for each that the scripts give different values."""
    naive, library = (top_literals(trees[script]) for script in Script)
    leading = [leading_literals(trees[script]) for script in Script]
    inputs = {}
    for name in sorted(
        naive.keys() & library.keys(), key=lambda k: (naive[k].lineno, naive[k].col_offset)
    ):
        ours, theirs = ast.literal_eval(naive[name]), ast.literal_eval(library[name])
        at_the_top = [name in found for found in leading]
        # Further down, a literal is data only if it is set once, and is no empty start such as [].
        if not all(at_the_top) and not (
            any(at_the_top)
            and any(leaves(ours))
            and all(_set_once(name, t) for t in trees.values())
        ):
            continue
        if difference(ours, theirs) is None:
            inputs[name] = ast.unparse(naive[name])
        elif list(leaves(ours)) != list(leaves(theirs)) or _nesting(ours) == _nesting(theirs):
            inputs[name] = ast.unparse(naive[name])
            cause = (
                f"the scripts give the input {name} different values\n"
                f"naive.py:   {inputs[name][:200]}\nlibrary.py: {ast.unparse(library[name])[:200]}"
            )
            fix = "Give both scripts the same data."
            problems.append(folder.problem(Script.LIBRARY, library[name].lineno, cause, fix))
    return inputs


def _set_once(name: str, tree: ast.Module) -> bool:
    return sum(name in bound_names(statement) for statement in tree.body) == 1


def _nesting(value: Any) -> int:
    """A list and a column of the same numbers are the same data, though not one input."""
    return 1 + _nesting(value[0]) if isinstance(value, list | tuple) and value else 0
