"""The part that each column of a sheet plays, and the cells that each field then gets."""

import re
from collections import Counter

from byhand.engine.entry.cells import Unreadable
from byhand.engine.entry.sheet import Sheet, is_numeric, is_summary, turned
from byhand.engine.entry.values import Entered
from byhand.model.catalogue import say
from byhand.model.forms import Field, Holds, Kind, Naming, Shape

OUT, NAMES = "-", ":"  # the roles that are no field's name
_INDEX = re.compile(r"(?i)(.*[ _])?(id|no\.|#)|index|row|obs(ervation)?|subject|case|unnamed: 0")
_FREQUENCY = re.compile(r"(?i)f|freq.*|counts?|tally")


def roles_for(sheet: Sheet, targets: list[Field]) -> list[str]:
    """Each column's role where that is plain, and an empty one where the reader must say."""
    columns, roles = sheet.columns, [""] * len(sheet.headings)
    for n, heading in enumerate(sheet.headings):
        counts = _counts_up(columns[n])
        named = [t.name for t in targets if heading.casefold() in (t.name, t.label.casefold() or 0)]
        if named and targets[0].shape is not Shape.ROWS:
            roles[n] = named[0]
        elif len(columns) > 1 and (
            (is_summary(heading) and len(columns) > len(targets))
            or (_INDEX.fullmatch(heading) and not n and targets[0].holds is not Holds.COUNTS)
            or (counts and any(sheet.headings) and heading.casefold() in ("", "no", "id"))
        ):
            roles[n] = OUT
    free = [n for n, role in enumerate(roles) if not role]
    numbers = [n for n in free if is_numeric(columns[n])]
    words = [n for n in free if n not in numbers]
    left = [one for one in targets if one.name not in roles]
    if (
        targets[0].holds in (Holds.GROUPS, Holds.SAMPLE)
        and (found := _grouped(sheet, numbers, words, left)) is not None
    ):
        guessed = found
    elif any(one.shape is Shape.ROWS for one in left):
        guessed = _with_rows(numbers, words, left)
    else:
        guessed = _in_order(sheet, numbers, words, left)
    if sheet.summed and numbers and numbers[-1] == len(columns) - 1 and OUT not in roles[-1:]:
        guessed[numbers[-1]] = OUT if sheet.layout.get("totals") == "out" else ""
    return [role or guessed.get(n, "") for n, role in enumerate(roles)]


def _counts_up(cells: list[str]) -> bool:
    numbers = [str(n) for n in range(len(cells) + 1)]
    return len(cells) > 2 and cells in (numbers[1:], numbers[:-1])


def _grouped(
    sheet: Sheet, numbers: list[int], words: list[int], left: list[Field]
) -> dict[int, str] | None:
    """Groups in long form, or in columns."""
    if not left:
        return None
    columns, name = sheet.columns, left[0].name
    repeating = [n for n in words if len(set(columns[n])) < len(columns[n])]
    if repeating:
        guessed = {n: OUT for n in words if n not in repeating}
        guessed |= {repeating[0]: NAMES} if len(repeating) == 1 else {}
        return guessed | ({numbers[0]: name} if len(numbers) == 1 else {})
    if left[0].holds is Holds.SAMPLE and len(numbers) != len(left):
        return None
    names = [one.name for one in left] if left[0].holds is Holds.SAMPLE else [name] * len(numbers)
    guessed = dict.fromkeys(words, OUT) | dict(zip(numbers, names, strict=True))
    for n in numbers if sheet.layout["runs"] == "down" else ():
        # It may hold the groups' numbers, or the rows'.
        cells, size = columns[n], len(columns[n])
        codes = len(numbers) == 2 and all(map(str.isdigit, cells)) and 2 * len(set(cells)) <= size
        if codes or _counts_up(cells):
            guessed[n] = ""
    return guessed


def _with_rows(numbers: list[int], words: list[int], left: list[Field]) -> dict[int, str]:
    """A table, of which any lists that go with it take the last columns."""
    table = next(one for one in left if one.shape is Shape.ROWS)
    if table.holds is Holds.COUNTS and len(words) == 2 and len(numbers) <= 1:
        return dict.fromkeys(words, NAMES) | dict.fromkeys(numbers, table.name)
    guessed, numbers, words = dict[int, str](), list(numbers), list(words)
    for one in reversed([one for one in left if one is not table]):
        pool = words if words and one.kind in (Kind.TEXT, Kind.LABEL) else numbers
        guessed |= {pool.pop(): one.name} if pool else {}
    if table.kind in (Kind.TEXT, Kind.LABEL):
        numbers, words = sorted(numbers + words), []
    return guessed | dict.fromkeys(numbers, table.name) | dict.fromkeys(words[:1], NAMES)


def _in_order(
    sheet: Sheet, numbers: list[int], words: list[int], left: list[Field]
) -> dict[int, str]:
    """Lists, which take columns from left to right if there are just enough."""
    if not left:
        return dict.fromkeys(numbers + words, OUT)
    worded = [one.name for one in left if one.kind in (Kind.TEXT, Kind.LABEL)]
    plain = [one.name for one in left if one.name not in worded]
    if len(numbers) == len(plain) and len(words) == len(worded):
        return dict(zip(numbers + words, plain + worded, strict=True))
    if len(numbers + words) == len(left):
        return {n: one.name for n, one in zip(sorted(numbers + words), left, strict=True)}
    counted = any(_FREQUENCY.fullmatch(sheet.headings[n]) for n in numbers)
    if len(numbers) == len(left) and not worded and not counted:
        return dict(zip(numbers, plain, strict=True)) | dict.fromkeys(words, OUT)
    return {} if worded else dict.fromkeys(words, OUT)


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
        elif field.holds is Holds.GROUPS:
            groups = [_without_tail(column) for column in cells]
            found[field.name] = Entered(groups, Naming(rows=headings * all(headings)))
        elif field.shape is Shape.ROWS:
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
    for name, row in zip(names, turned(cells), strict=True):
        if not name:
            raise Unreadable(say("table.unnamed", text=row[0]))
        groups.setdefault(spelt.setdefault(name.casefold(), name[:60]), []).extend(
            _without_tail(row) or [""]
        )
    heading = headings[0] * (len(headings) == 1)
    if field.holds is Holds.GROUPS:
        return {field.name: Entered(list(groups.values()), Naming(heading, list(groups)))}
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
            values, Naming(name), [say("table.group", name=name, field=one.label or one.name)]
        )
        for one, (name, values) in zip(samples, groups.items(), strict=True)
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
