"""The part that each column of a sheet plays."""

import re

from byhand.engine.entry.cells import is_gap
from byhand.engine.entry.headings import FREQUENCY, INDEX, STATISTIC, TOTAL, fields_named
from byhand.engine.entry.sheet import Sheet, is_numeric
from byhand.model.forms import Field, Holds, Kind, Shape

OUT, NAMES = "-", ":"  # the roles that are no field's name


def roles_for(sheet: Sheet, targets: list[Field]) -> list[str]:
    """Each column's role where that is plain, and an empty one where the reader must say."""
    columns, roles = sheet.columns, [""] * len(sheet.headings)
    for n, one in fields_named(sheet.headings, targets).items():
        if one.kind in (Kind.TEXT, Kind.LABEL) or (
            is_numeric(columns[n]) and not _is_index(sheet, n)
        ):
            roles[n] = (
                one.name if one.holds is not Holds.SAMPLE or sheet.headings[n] == one.name else ""
            )
    named = any(roles)
    for n in (n for n, role in enumerate(roles) if not role and len(columns) > 1):
        total = TOTAL.fullmatch(sheet.headings[n]) and len(columns) > len(targets)
        if (
            targets[0].holds is Holds.COUNTS
            and not n
            and not sheet.headings[0]
            and any(sheet.headings)
        ):
            roles[n] = NAMES
        elif (total and targets[0].shape is Shape.ROWS) or (
            _is_index(sheet, n) and targets[0].holds is not Holds.COUNTS
        ):
            roles[n] = OUT
    free = [n for n, role in enumerate(roles) if not role]
    numbers = [
        n for n in free if is_numeric(columns[n]) or (sheet.typed and all(map(is_gap, columns[n])))
    ]
    words = [n for n in free if n not in numbers]
    left = [one for one in targets if one.name not in roles]
    if (
        targets[0].holds in (Holds.GROUPS, Holds.SAMPLE)
        and (found := _grouped(sheet, numbers, words, left)) is not None
    ):
        guessed = found
    elif any(one.shape is Shape.ROWS for one in left):
        guessed = _with_rows(sheet, numbers, words, left)
    else:
        guessed = _in_order(sheet, numbers, words, left)
    if sheet.summed and numbers and numbers[-1] == len(columns) - 1 and OUT not in roles[-1:]:
        guessed[numbers[-1]] = OUT if sheet.layout.get("totals") == "out" else ""
    doubts = {n for n in numbers if _is_doubtful(sheet, n, numbers, targets[0], named=named)}
    counted = any(map(FREQUENCY.fullmatch, sheet.headings))
    if counted and targets[0].kind is Kind.WHOLE and any(_counts_up(columns[n]) for n in numbers):
        doubts |= set(numbers)  # a die's faces are no counts
    if sheet.headings[0] and targets[0].shape is Shape.ROWS and targets[0].holds is Holds.RECORDS:
        unique = 0 in words and 3 < len(columns[0]) == len(set(columns[0]))
        doubts |= {0} if guessed.get(0) != NAMES and (unique or _counts_up(columns[0])) else set()
    if not named and len(numbers) > 1 and _looks_out_of_order(sheet, numbers, targets):
        doubts |= {numbers[0], numbers[-1]}
    if named and any(FREQUENCY.fullmatch(sheet.headings[n]) for n in free if guessed.get(n) == OUT):
        doubts |= set(free)
    return [role or guessed.get(n, "") * (n not in doubts) for n, role in enumerate(roles)]


def _looks_out_of_order(sheet: Sheet, numbers: list[int], targets: list[Field]) -> bool:
    """Whether the classes or the frequencies, which are taken to come last, may come first."""
    if any(one.name == "frequencies" for one in targets):
        return bool(re.match(r"(?i)(number|no\.?) of|how many", sheet.headings[numbers[0]]))
    classes = any(one.kind is Kind.LABEL and one.shape is Shape.LIST for one in targets)
    first, last = (len(set(sheet.columns[n])) for n in (numbers[0], numbers[-1]))
    return (
        classes
        and len(numbers) == len(sheet.headings)
        and first < last
        and 2 * first <= len(sheet.body)
    )


def _is_index(sheet: Sheet, n: int) -> bool:
    heading = sheet.headings[n]
    numbered = any(sheet.headings) and heading.casefold() in ("", "no", "id")
    return bool(INDEX.fullmatch(heading) and not n) or (numbered and _counts_up(sheet.columns[n]))


def _is_doubtful(sheet: Sheet, n: int, numbers: list[int], first: Field, *, named: bool) -> bool:
    """Whether a column of numbers may hold codes, or names of rows, or a statistic."""
    cells, heading = sheet.columns[n], sheet.headings[n]
    codes = all(cells) and 2 * len(set(cells)) <= len(cells)
    if first.holds is Holds.COUNTS:
        leads = n == 0 and bool(heading) and len(numbers) > 2
        shares = re.search(r"(?i)%|per ?cent|proportion|\brate\b", heading)
        return leads or bool(shares) or (codes and len(numbers) == 2 and len(cells) > 4)
    if first.holds in (Holds.GROUPS, Holds.SAMPLE):
        down = sheet.layout["runs"] == "down"
        grouped = len(numbers) > 1 and (down or not sheet.typed)
        statistic = len(heading) > 1 and bool(STATISTIC.fullmatch(heading)) and len(numbers) > 2
        return statistic or (
            grouped and (_counts_up(cells) or (down and codes and len(numbers) == 2))
        )
    return named and first.shape is Shape.LIST and _counts_up(cells) and first.kind is Kind.WHOLE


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
    return dict.fromkeys(words, OUT) | dict(zip(numbers, names, strict=True))


def _with_rows(
    sheet: Sheet, numbers: list[int], words: list[int], left: list[Field]
) -> dict[int, str]:
    """A table, of which any lists that go with it take the last columns."""
    table = next(one for one in left if one.shape is Shape.ROWS)
    if table.holds is Holds.COUNTS and len(words) == 2 and len(numbers) <= 1:
        return dict.fromkeys(words, NAMES) | dict.fromkeys(numbers, table.name)
    cases = any(len(set(sheet.columns[n])) < len(sheet.body) for n in words)
    if table.holds is Holds.COUNTS and len(words) == len(numbers) == 1 and cases:
        return dict.fromkeys(words + numbers, NAMES)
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
    levels = [n for n in words if len({*sheet.columns[n]}) == len(left) < len(sheet.body)]
    if (
        len(left) == 2
        and len(numbers) == len(levels) == 1
        and {one.kind for one in left} == {Kind.NUMBER}
    ):
        return dict.fromkeys(words, OUT) | {levels[0]: NAMES, numbers[0]: left[0].name}  # long form
    worded = [one.name for one in left if one.kind in (Kind.TEXT, Kind.LABEL)]
    plain = [one.name for one in left if one.name not in worded]
    if len(numbers) == len(plain) and len(words) == len(worded):
        return dict(zip(numbers + words, plain + worded, strict=True))
    if len(numbers + words) == len(left) and len(words) <= len(worded):
        return {n: one.name for n, one in zip(sorted(numbers + words), left, strict=True)}
    counted = any(FREQUENCY.fullmatch(sheet.headings[n]) for n in numbers)
    if len(numbers) == len(left) and not worded and not counted:
        return dict(zip(numbers, plain, strict=True)) | dict.fromkeys(words, OUT)
    return {} if worded else dict.fromkeys(words, OUT)
