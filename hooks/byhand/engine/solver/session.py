"""The requests that a page, or `byhand solve`, makes of the engine. All go in and out as JSON."""

import ast
import base64
import contextlib
import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from byhand.engine.entry.fields import as_entry, as_source
from byhand.engine.entry.form import Read, read_form
from byhand.engine.entry.sheet import Layout
from byhand.engine.script.inputs import draw, top_literals, values_of, with_inputs
from byhand.engine.solver.runs import Runs
from byhand.engine.solver.solver import Solver
from byhand.engine.trace.importer import Helpers
from byhand.engine.views.html import as_html
from byhand.engine.working.nodes import Paragraph
from byhand.model.catalogue import say
from byhand.model.forms import Form
from byhand.model.lesson import Data, Names
from byhand.model.plan import Plan
from byhand.model.problem import Failure
from byhand.model.records import from_json, to_json
from byhand.model.results import leaves
from byhand.model.solution import Part, Solution

_MOST_OUTPUT = 100_000
_MOST_REPLAYED = 200
_TRIES = 50


class Session:
    """One lesson, laid out under `root` as it is under lessons/."""

    def __init__(self, bundle: str, root: str = "/lessons") -> None:
        fields = json.loads(bundle)
        self.plan: Plan = from_json(Plan, fields["plan"])
        self.root, self.folder = Path(root), Path(root, self.plan.id)
        self.files = {name: base64.b64decode(text) for name, text in fields["files"].items()}

    def ask(self, request: str) -> str:
        """Answer a request, whose `action` names one of the methods below."""
        fields = json.loads(request)
        self.folder.mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content)
        helpers = Helpers(self.folder, self.root, libraries=False)
        plan = self.plan.in_form(fields.pop("form", 0))
        solver = Solver(plan, Runs(str(self.folder / "naive.py"), helpers.forget))
        action = getattr(self, fields.pop("action"))
        try:
            with contextlib.chdir(self.folder):
                return to_json(action(solver, **fields))
        finally:
            helpers.close()

    def run(
        self,
        solver: Solver,
        entries: dict[str, str] | None = None,
        layout: Layout | None = None,
        moves: Iterable[tuple[str, int, float]] = (),
        **options: Any,
    ) -> Any:
        """Work the reader's entries, with any dragged point. With none, work their script."""
        read = read_form(_form(solver), entries or {}, layout or {})
        if read.errors:
            return {"errors": read.errors, "notes": read.notes, "grid": read.grid}
        for name, position, value in (move for move in moves if move[0] in read.values):
            read.values[name][position] = value
        read.values = read.values if entries is not None else {}
        return self._worked(solver, read, **options)

    def example(self, solver: Solver, seed: int, **options: Any) -> Any:
        """Work a new data set that naive.py accepts."""
        plan = solver.plan
        for attempt in range(_TRIES):
            data = plan.inputs | draw(plan.vary, plan.inputs, seed + attempt)
            reply = self._worked(solver, Read(values_of(data)), **options)
            if not (reply["failure"] or data == plan.inputs):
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

    def _worked(
        self,
        solver: Solver,
        read: Read,
        code: str | None = None,
        story: bool = False,
        replay: bool = True,
    ) -> Any:
        """`story` says that the data is still the example's, if dragged or drawn anew."""
        form, values = _form(solver), read.values
        solver = solver if story and not solver.plan.form else solver.for_reader(read.namings)
        example = values_of(form.inputs)
        changed = {k: as_source(v) for k, v in values.items() if code or v != example[k]}
        bare = solver.namings is not None
        source = with_inputs(code or form.source, changed, bare=bare)
        if code or (replay and sum(1 for _ in leaves(values)) <= _MOST_REPLAYED):
            run = solver.runs.traced(source, on_paper=False)
            values = values if run.answer.failure else _literals_in(source, form)
            made = solver.solve(source, run, _as_data(values), pinned=False)
            output = run.output[:_MOST_OUTPUT] + str(run.answer.failure or "")
        else:
            made = solver.work(_as_data(values))
            output = solver.runs.plain(source, on_paper=False).output if replay else ""
        return {
            "failure": made.failure,
            "refusal": made.failure and refusal(made.failure),
            "parts": _parts(made),
            "figures": made.figures,
            "player": made.player if Part.REPLAY in made.parts else None,
            "code": source,
            "library": with_inputs(
                form.library, {k: as_source(v) for k, v in values.items()}, bare=bare
            ),
            "output": output,
            "result": made.result,
            "answers": made.answers,
            "text": made.text,
            "whole": solver.whole,
            "entries": _entries(values, form),
            "notes": read.notes,
            "grid": read.grid,
        }


def refusal(failure: Failure) -> str:
    """Why a run on a reader's data gave no answer, with no word of Python's."""
    if failure.declined:
        return say("refusal.declined", message=failure.message.rstrip("."))
    if not failure.exception:
        return say("refusal.too-long")
    return say("refusal.zero" if "Division" in failure.exception else "refusal.other")


def _form(solver: Solver) -> Form:
    return solver.plan.forms[solver.plan.form]


def _as_data(values: Names) -> Data:
    return {name: repr(value) for name, value in values.items()}


def _literals_in(source: str, form: Form) -> Names:
    literals = top_literals(ast.parse(source))
    return {name: ast.literal_eval(literals[name]) for name in form.inputs if name in literals}


def _parts(made: Solution) -> dict[str, str]:
    unreplayed = {Part.REPLAY: as_html(Paragraph(say("replay.too-long"))), Part.PARTING: ""}
    return unreplayed | {name: part.with_drawings({}) for name, part in made.parts.items()}


def _entries(values: Names, form: Form) -> dict[str, str]:
    entries = {}
    for field in (field for field in form.fields if field.name in values):
        try:
            entries[field.name] = as_entry(values[field.name], field)
        except TypeError:  # the reader's code gave it another shape
            entries[field.name] = repr(values[field.name])
    return entries
