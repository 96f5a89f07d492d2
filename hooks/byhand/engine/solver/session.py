"""The requests that a page makes of Python under Pyodide. JSON goes in and JSON comes out."""

import ast
import base64
import json
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from byhand.engine.script.inputs import draw, top_literals, with_inputs
from byhand.engine.solver.entry import Unreadable, as_entry, as_source, read_entry
from byhand.engine.solver.runs import Runs
from byhand.engine.solver.solver import Solver
from byhand.engine.trace.importer import Helpers
from byhand.model.lesson import Data
from byhand.model.plan import Plan
from byhand.model.records import from_json, to_json

_MOST_OUTPUT = 100_000
_TRIES = 50


class Session:
    """One lesson, laid out under `root` as it is under lessons/."""

    def __init__(self, bundle: str, root: str = "/lessons") -> None:
        fields = json.loads(bundle)
        self.plan: Plan = from_json(Plan, fields["plan"])
        self.root, self.folder = Path(root), Path(root, self.plan.id)
        self.files = {name: base64.b64decode(text) for name, text in fields["files"].items()}
        self.pinned = {name: ast.literal_eval(text) for name, text in self.plan.inputs.items()}

    def ask(self, request: str) -> str:
        """Answer a request, whose `action` names one of the methods below."""
        fields = json.loads(request)
        self.folder.mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content)
        os.chdir(self.folder)
        helpers = Helpers(self.folder, self.root, libraries=False)
        solver = Solver(self.plan, Runs(str(self.folder / "naive.py"), helpers.forget))
        action = getattr(self, fields.pop("action"))
        try:
            return to_json(action(solver, **fields))
        finally:
            helpers.forget()

    def run(
        self,
        solver: Solver,
        code: str | None = None,
        entries: dict[str, str] | None = None,
        moves: Iterable[tuple[str, int, float]] = (),
    ) -> Any:
        """Redraw from the reader's script, fields and dragged point, or the lesson's own."""
        values, errors = {}, {}
        for name, like in self.pinned.items() if entries is not None else ():
            try:
                values[name] = read_entry((entries or {}).get(name, as_entry(like, like)), like)
            except Unreadable as error:
                errors[name] = str(error)
        if errors:
            return {"errors": errors}
        for name, position, value in moves:
            values[name][position] = value
        changed = {k: as_source(v) for k, v in values.items() if code or v != self.pinned[k]}
        code = with_inputs(self.plan.source if code is None else code, changed)
        run = solver.runs.traced(code, on_paper=False)
        if not run.answer.failure:
            literals = top_literals(ast.parse(code))
            values = {k: ast.literal_eval(literals[k]) for k in self.pinned if k in literals}
        data = {name: repr(value) for name, value in values.items()}
        solution = solver.solve(code, run, data, pinned=False)
        return {
            "failure": solution.failure,
            "parts": {name: part.with_drawings({}) for name, part in solution.parts.items()},
            "figures": solution.figures,
            "player": solution.player,
            "code": code,
            "output": run.output[:_MOST_OUTPUT] + str(run.answer.failure or ""),
            "result": solution.result,
            "entries": self._entries(data),
        }

    def example(self, solver: Solver, seed: int, code: str | None = None) -> Any:
        """Redraw from a new data set that naive.py accepts."""
        for attempt in range(_TRIES):
            data = self.plan.inputs | draw(self.plan.vary, self.plan.inputs, seed + attempt)
            reply = self.run(solver, code, self._entries(data))
            if not (reply.get("errors") or reply["failure"] or data == self.plan.inputs):
                break
        return reply

    def exercise(self, solver: Solver, index: int, seed: int) -> Any:
        """A practice problem on new data that naive.py accepts."""
        planned = self.plan.practices[index]
        practice = planned.practice
        for attempt in range(_TRIES):
            data = draw(self.plan.vary, self.plan.inputs | practice.data, seed + attempt)
            made = solver.exercise(planned, practice.data | data)
            if not (made.failure or made.faults):
                break
        return replace(made, numbers={})

    def _entries(self, data: Data) -> dict[str, str]:
        entries = {}
        for name, text in data.items():
            try:
                entries[name] = as_entry(ast.literal_eval(text), self.pinned[name])
            except TypeError:  # the reader's code gave it another shape
                entries[name] = text
        return entries
