"""The cells that each field gets from a sheet whose columns have their roles."""

from collections import Counter

from byhand.engine.entry.cells import Unreadable
from byhand.engine.entry.roles import NAMES, OUT
from byhand.engine.entry.sheet import Sheet, is_numeric, turned
from byhand.engine.entry.values import Entered
from byhand.model.catalogue import say
from byhand.model.forms import Field, Holds, Naming, Shape


def entered_from(sheet: Sheet, roles: list[str], targets: list[Field]) -> dict[str, Entered]:
    """The cells of each field that a column is given to."""
    columns, found = sheet.columns, {}
    names = [n for n, role in enumerate(roles) if role == NAMES]
    for field in targets:
        taken = [n for n, role in enumerate(roles) if role == field.name]
        cells, headings = [columns[n] for n in taken], [sheet.headings[n][:60] for n in taken]
        if field.holds is Holds.COUNTS and len(names) == 2 and len(taken) <= 1:
            found[field.name] = _tallied([columns[n] for n in names], cells)
        elif not taken:
            continue
        elif names and field.holds in (Holds.GROUPS, Holds.SAMPLE):
            return _by_name(columns[names[0]], cells, headings, field, targets)
        elif names and len(targets) == 2 and {one.shape for one in targets} == {Shape.LIST}:
            others = [columns[n] for n, role in enumerate(roles) if role == OUT]
            return _paired(
                columns[names[0]],
                cells[0],
                others[:1],
                sorted(targets, key=lambda t: t is not field),
            )
        elif field.holds is Holds.GROUPS:
            groups = [_without_tail(column) for column in cells]
            found[field.name] = Entered(groups, Naming(rows=headings * all(headings)))
        elif field.shape is Shape.ROWS:
            if names and len({*columns[names[0]]} - {""}) < len(sheet.body):
                raise Unreadable(say("table.same-name"))
            naming = Naming("", columns[names[0]] if names else [], headings * all(headings))
            uneven = sheet.typed or field.holds is Holds.SETTING
            lines = [_without_tail(row) if uneven else row for row in turned(cells)]
            found[field.name] = Entered(lines, naming)
        else:
            values = [cell for row in turned(cells) for cell in row]
            values = (
                _without_tail(values) if field.holds is not Holds.RECORDS or cells[1:] else values
            )
            spare = [
                n
                for n, role in enumerate(roles)
                if role in (NAMES, OUT) and not is_numeric(columns[n])
            ]
            rows = columns[spare[0]] if len(spare) == 1 else []
            found[field.name] = Entered(values, Naming(headings[0] * (len(taken) == 1), rows))
    return found


def _without_tail(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells = cells[:-1]
    return cells


def _by_name(
    names: list[str],
    cells: list[list[str]],
    headings: list[str],
    field: Field,
    targets: list[Field],
) -> dict[str, Entered]:
    groups: dict[str, list[str]] = {}
    spelt: dict[str, str] = {}
    name = ""
    for own, row in zip(names, turned(cells), strict=True):
        if not (name := own or name):  # a merged cell has its name only at the top
            raise Unreadable(say("table.unnamed", text=row[0]))
        groups.setdefault(spelt.setdefault(name.casefold(), name[:60]), []).extend(
            _without_tail(row) or [""]
        )
    heading, notes = headings[0] * (len(headings) == 1), [say("table.merged")] * (not all(names))
    if field.holds is Holds.GROUPS:
        return {field.name: Entered(list(groups.values()), Naming(heading, list(groups)), notes)}
    samples = [one for one in targets if one.holds is Holds.SAMPLE]
    if len(groups) != len(samples):
        raise Unreadable(
            say(
                "table.groups", count=len(groups), wanted=len(samples), names=", ".join(groups)[:80]
            )
        )
    samples.sort(key=lambda one: one is not field)  # the first name goes to the chosen field
    return {
        one.name: Entered(
            values,
            Naming(name),
            [say("table.group", name=name, field=one.label or one.name), *notes],
        )
        for one, (name, values) in zip(samples, groups.items(), strict=True)
    }


def _paired(
    names: list[str], cells: list[str], ids: list[list[str]], targets: list[Field]
) -> dict[str, Entered]:
    """Two lists from long form. Values go together by a column of ids, or else in order."""
    levels: dict[str, dict[object, str]] = {}
    for n, (name, cell) in enumerate(zip(names, cells, strict=True)):
        level = levels.setdefault(name, {})
        if (case := ids[0][n] if ids else len(level)) in level:
            raise Unreadable(say("table.twice", case=case, name=name))
        level[case] = cell
    if len(levels) != 2:
        raise Unreadable(
            say("table.groups", count=len(levels), wanted=2, names=", ".join(levels)[:80])
        )
    cases = list(dict.fromkeys(case for level in levels.values() for case in level))
    return {
        one.name: Entered(
            [level.get(case, "") for case in cases],
            Naming(name),
            [
                say("table.group", name=name, field=one.label or one.name),
                say("table.by-id" if ids else "table.by-order"),
            ],
        )
        for one, (name, level) in zip(targets, levels.items(), strict=True)
    }


def _tallied(names: list[list[str]], counts: list[list[str]]) -> Entered:
    """A two-way table from a row for each case, or for each cell."""
    pairs = list(zip(*names, strict=True))
    if counts and not all(map(str.isdecimal, counts[0])):
        raise Unreadable(say("entry.whole", text=next(c for c in counts[0] if not c.isdecimal())))
    tally = Counter[tuple[str, ...]]()
    for pair, count in zip(pairs, map(int, counts[0]) if counts else [1] * len(pairs), strict=True):
        tally[pair] += count
    gaps = sum(tally.pop(pair) for pair in list(tally) if not all(pair))
    down, across = (list(dict.fromkeys(pair[side] for pair in tally)) for side in (0, 1))
    rows = [[str(tally[row, column]) for column in across] for row in down]
    return Entered(
        rows, Naming("", down, across), [say("entry.rows-left-out", count=gaps)] * bool(gaps)
    )
