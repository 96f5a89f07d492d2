"""Read all that a reader has put in a form: its fields, and any table."""

import ast
from dataclasses import dataclass, field
from typing import Any

from byhand.engine.entry import fields
from byhand.engine.entry.cells import Cells, Unreadable, is_amount, plain_text, split, unwrapped
from byhand.engine.entry.gathering import entered_from
from byhand.engine.entry.grid import Grid, grid_of
from byhand.engine.entry.headings import STATISTIC
from byhand.engine.entry.roles import roles_for
from byhand.engine.entry.sheet import Layout, Sheet, is_numeric, sheet_of
from byhand.engine.entry.values import Doubtful, Entered, convert
from byhand.model.catalogue import say
from byhand.model.forms import MOST_VALUES, Field, Form, Holds, Kind, Naming, Shape
from byhand.model.results import leaves

TABLE = "table:"  # stands beside the fields' names, for a table that is given apart from them
_MOST_CHARACTERS = 400_000
_MOST_CELLS = 20 * MOST_VALUES


@dataclass
class Read:
    """What a form's entries come to."""

    values: dict[str, Any] = field(default_factory=dict)
    namings: dict[str, Naming] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)  # all that was not read just as it stands
    errors: dict[str, str] = field(default_factory=dict)
    grid: Grid | None = None


def table_fields(form: Form) -> list[Field]:
    """The fields that a pasted table can fill."""
    listed = (one for one in form.fields if one.shape in (Shape.LIST, Shape.ROWS))
    return [one for one in listed if one.holds is not Holds.SETTING]


def read_form(form: Form, entries: dict[str, str], layout: Layout) -> Read:
    """Read the entries. A field that has none keeps the example's value."""
    return _Reader(form, entries, layout).read


class _Reader:
    def __init__(self, form: Form, entries: dict[str, str], layout: Layout) -> None:
        self.form, self.layout, self.read = form, layout, Read()
        self.example = {name: ast.literal_eval(text) for name, text in form.inputs.items()}
        self.own = {
            one.name
            for one in form.fields
            if entries.get(one.name, "").strip()
            not in ("", fields.as_entry(self.example[one.name], one))
        }
        self.entered: dict[str, Entered] = {}
        self.filled: dict[str, Entered] = {}  # by a table
        for one in [None, *form.fields]:
            name = one.name if one else TABLE
            try:
                if name not in self.filled and name in entries:
                    self._take(one, _within_limit(entries[name]))
            except Unreadable as error:
                self.read.errors[name] = str(error)
        self.entered |= self.filled
        for name in self.read.grid.fills if self.read.grid else ():
            if self.read.grid and name != self.read.grid.source:
                self.read.errors.pop(name, None)
        if not self.read.errors:
            self._leave_out_gaps()
        for name, entered in self.entered.items():
            self.read.values[name], self.read.namings[name] = entered.value, entered.naming
            self.read.notes[name] = " ".join(dict.fromkeys(entered.notes))
        self.read.values = self.example | self.read.values

    def _take(self, one: Field | None, text: str) -> None:
        if one is None:
            cells = split(unwrapped(text), self.layout.get("commas", ""))
            self._table(TABLE, cells, table_fields(self.form))
            return
        like = self.example[one.name]
        if text.strip() == fields.as_entry(like, one):
            self.entered[one.name] = Entered(like)
        elif one.choices:
            self.entered[one.name] = Entered(fields.chosen(text, one))
        elif one.shape is not Shape.ONE and not text.strip():
            raise Unreadable(say("entry.empty"))
        elif one.shape is Shape.PYTHON:
            self.entered[one.name] = Entered(fields.literal(text, like))
        elif one.shape in (Shape.ONE, Shape.LINES):
            made = fields.one_cell(text, one) if one.shape is Shape.ONE else fields.lines(text)
            self.entered[one.name] = self._converted(made, one)
        else:
            self._take_cells(one, text)

    def _take_cells(self, one: Field, text: str) -> None:
        others = [other for other in table_fields(self.form) if other is not one]
        cells = fields.cells_in(text, one, self.layout.get("commas", "") * ("\n" in text))
        in_table = one.holds is not Holds.SETTING and not self.read.grid
        if one.shape is Shape.LIST:
            try:
                if made := fields.one_list(cells, one, alone=not (in_table and others)):
                    self.entered[one.name] = self._converted(made, one)
                    return
            except Doubtful:
                if "\n" not in text or not in_table:
                    raise
            if not in_table:
                raise Unreadable(say("entry.grid"))
        # A table in one field fills the others too, if it has the columns for them.
        if one.shape is Shape.LIST:
            wide = max(map(len, cells.rows)) > 1 and not cells.doubtful
            shared = wide or self.layout.get("commas") == "between"
        else:
            wanted = any(
                o.kind in (Kind.TEXT, Kind.LABEL) and o.name not in self.own for o in others
            )
            worded = not all(is_amount(row[-1]) for row in cells.rows[1:] if row)
            shared = (
                wanted
                and worded
                and (one.kind not in (Kind.TEXT, Kind.LABEL) or cells.mark != ", ")
            )
        self._table(
            one.name,
            cells,
            table_fields(self.form) if shared and in_table else [one],
            shown=in_table,
        )

    def _table(
        self, source: str, cells: Cells, targets: list[Field], *, shown: bool = True
    ) -> None:
        if not targets:
            raise Unreadable(say("table.unwanted"))
        if not any(map(any, cells.rows)):
            raise Unreadable(say("entry.no-values"))
        if (size := len(cells.rows) * max(map(len, cells.rows))) > _MOST_CELLS:
            raise Unreadable(say("table.too-large", count=size, most=_MOST_CELLS))
        given = self.layout if shown else {}
        sheet = sheet_of(cells, targets, given)
        # A table with too few columns, and no names to part them by, leaves typed fields alone.
        numeric = [column for column in sheet.columns if is_numeric(column)]
        long = any(len(set(one)) < len(one) for one in sheet.columns if one not in numeric)
        if len(numeric) < len(targets) and not long:
            targets = [t for t in targets if t.name == source or t.name not in self.own] or targets
        if _holds_summaries(sheet, targets):
            raise Unreadable(say("table.summaries"))
        roles = [given.get(str(n)) or role for n, role in enumerate(roles_for(sheet, targets))]
        if cells.doubtful or "commas" in given:
            sheet.layout = {"commas": given.get("commas", "")} | sheet.layout
        fills = [one.name for one in targets]
        try:
            if all(sheet.layout.values()) and all(roles):
                made = entered_from(sheet, roles, targets)
                fills = list(made)
                self._fill(source, made, targets)
        except Doubtful:
            sheet.layout = {"commas": ""} | sheet.layout
        finally:
            grid = grid_of(source, sheet, roles, targets, fills)
            self.read.grid = grid if shown else self.read.grid
        if grid.question:
            raise Unreadable(grid.question if shown else say("entry.plain-rows"))

    def _fill(self, source: str, made: dict[str, Entered], targets: list[Field]) -> None:
        """The example's data must never stand in for a column that the table lacks."""
        for one in (one for one in targets if one.name not in made):
            unfilled = source == TABLE and not one.open and one.name not in self.own
            if unfilled or one.name == source or not made:
                raise Unreadable(say("table.missing", field=one.label or one.name))
        for one in (one for one in targets if one.name in made):
            self.filled[one.name] = self._converted(made[one.name], one)

    def _converted(self, made: Entered, one: Field) -> Entered:
        size = sum(1 for _ in leaves(made.value))
        if size > MOST_VALUES:
            raise Unreadable(say("entry.too-many", count=size, most=MOST_VALUES))
        like, commas = self.example[one.name], self.layout.get("commas", "")
        convert(
            made, one, like, commas if commas != "between" and one.shape is not Shape.ONE else ""
        )
        if one.shape is not Shape.ONE and all(leaf is None for leaf in leaves(made.value)):
            raise Unreadable(say("entry.no-values"))
        if one.shape is Shape.ROWS and isinstance(like[0], tuple):
            made.value = [tuple(row) for row in made.value]
        return made

    def _leave_out_gaps(self) -> None:
        """A gap takes its whole case with it, so that no pair is shifted."""
        known = [
            one
            for one in self.form.fields
            if one.name in self.entered and one.shape in (Shape.LIST, Shape.ROWS)
        ]
        records = [self.entered[one.name] for one in known if one.holds is Holds.RECORDS]
        in_step = len({len(made.value) for made in records}) == 1
        cases: set[int] = set()
        for one in (one for one in known if not one.open):
            made = self.entered[one.name]
            gaps = {n for n, item in enumerate(made.value) if None in leaves(item)}
            if gaps and one.holds is Holds.RECORDS and in_step:
                cases |= gaps
            elif gaps and one.holds in (Holds.GROUPS, Holds.SAMPLE):
                made.notes.append(
                    say("entry.gaps-left-out", count=list(leaves(made.value)).count(None))
                )
                made.value = [
                    [v for v in item if v is not None] if isinstance(item, list) else item
                    for item in made.value
                    if item is not None
                ]
            elif gaps and one.holds is Holds.RECORDS:
                self.read.errors[one.name] = say("entry.uneven")
            elif gaps:
                place = (
                    self.read.grid.source
                    if self.read.grid and one.name in self.filled
                    else one.name
                )
                self.read.errors[place] = say("entry.gap", number=min(gaps) + 1)
        for made in records if cases else ():
            made.value = [item for n, item in enumerate(made.value) if n not in cases]
            made.naming.rows = [name for n, name in enumerate(made.naming.rows) if n not in cases]
        if cases:
            key = {1: "entry.gaps-left-out", 2: "entry.pairs-left-out"}.get(
                len(records), "entry.rows-left-out"
            )
            records[0].notes.append(say(key, count=len(cases)))


def _holds_summaries(sheet: Sheet, targets: list[Field]) -> bool:
    """Whether this is a table of sizes, means and spreads, where raw values are wanted."""
    if targets[0].holds not in (Holds.GROUPS, Holds.SAMPLE):
        return False
    sides = (sheet.headings, [row[0] for row in (*sheet.body, *sheet.totals)])
    found = ([name for name in side if name and not is_amount(name)] for side in sides)
    statistics = ([name for name in side if STATISTIC.fullmatch(name)] for side in found)
    return any(
        len(names) >= max(2, len(side) - 1)
        and any(name.casefold().endswith("mean") for name in names)
        for side, names in zip(sides, statistics, strict=True)
    )


def _within_limit(text: str) -> str:
    if len(text) > _MOST_CHARACTERS:
        raise Unreadable(say("entry.too-long", most=MOST_VALUES))
    return plain_text(text)
