"""Cut typed or pasted text into rows of cells."""

import csv
import re
from typing import NamedTuple

from byhand.model.catalogue import say
from byhand.model.typed_numbers import readings

_GAPS = {"", "none", "na", "n/a", "nan", "null", "#n/a", "?", "-", "–", "—", ".", "*"}
_CURRENCY = "$£€¥₹"
_AMOUNT = re.compile(
    rf"([-+−–]?) ?([{_CURRENCY}]?) ?(.*?[\d.]) ?(%|[{_CURRENCY}]|°?[^\W\d][^\d]{{0,11}}|°)?"
)
_NAMED = re.compile(r"\s*([^:\t,;|]*[^\W\d][^:\t,;|]*:|[^:\t,;|]+: )(?!\t)(?=.*\S)")
_ASSIGNED = re.compile(
    r"\A\s*(?:[^\W\d][\w.]* *(?:=|<-) *(?=\S))?(?:[^\W\d][\w.]*(?=\(.*\)\s*\Z))?", re.S
)


class Unreadable(ValueError):
    """The entry is unusable or could mean two things. The message is for the reader."""


class Cells(NamedTuple):
    """Some text, cut up."""

    rows: list[list[str]]
    mark: str  # what parted the cells
    named: bool = False  # a line began with a name and a colon
    doubtful: bool = False  # its commas may be within numbers, and not between them


def is_gap(cell: str) -> bool:
    """Whether a cell stands for a missing value."""
    return cell.lower() in _GAPS


def amount(cell: str) -> tuple[str, str] | None:
    """A cell's number and its unit, such as $ or %, if it holds a number."""
    if len(cell) < 400 and (parts := _AMOUNT.fullmatch(cell)):
        number = parts[1] + parts[3]
        if re.fullmatch(
            r"[1-9]\d{0,2}([. ]\d{3})+(,\d+|\.\d{3}(?<=\.\d{3}\.\d{3}))", parts[3]
        ):  # as in 1.200,50
            number = re.sub("[. ]", "", number) + "0" * bool(re.search(r",\d{3}$", number))
        if readings(number) and not (parts[4] and (parts[2] or parts[4][0].isnumeric())):
            return number, parts[2] or parts[4] or ""
    return None


def is_amount(cell: str) -> bool:
    """Whether a cell holds a number, with no unit but a sign."""
    found = amount(cell)
    return found is not None and not any(map(str.isalpha, found[1]))


def plain_text(text: str) -> str:
    """Text less what a spreadsheet or a web page leaves in it unseen."""
    text = re.sub(r"(?m)(?<=\d)[\u2009\u202f](?=\d{3})|^ *\[\d+\] +(?=\S)", "", text)  # and R's [1]
    text = re.sub("[\ufeff\u200b-\u200f]", "", re.sub("[\xa0\u2009\u202f]", " ", text))
    return re.sub(r"\r\n?", "\n", text).rstrip()


def unwrapped(text: str) -> str:
    """Data copied from Python, R or a textbook, less its name and its brackets."""
    bare = text[found.end() :] if (found := _ASSIGNED.match(text)) and found[0].strip() else text
    if not re.match(r"\s*[\[({]", bare) or not re.search(r"[\])}],?\Z", bare):
        return bare if "=" in text[: len(text) - len(bare)] else text
    if re.fullmatch(r"\s*\([\d.]+\)(\n.*)?", bare, re.S):
        return bare  # perhaps an accountant's negative number
    bare = bare if ";" in bare else re.sub(r"(?<=\d),(?=[-\d])", ", ", bare)  # as in (3,7)
    rows = re.split(r"[\])][\s,;]*[\[(]", bare)
    return "\n".join(" ".join(re.sub(r"[][(){}]", " ", row).split()).strip(" ,") for row in rows)


def split(text: str, commas: str = "") -> Cells:
    """The cells of some text. `commas` is the reader's word on what those are for."""
    if mixed := re.search(r"(?<![\w./])\d+ \d+/\d+", text):
        raise Unreadable(say("entry.mixed", text=mixed[0]))
    lines, names = list[str](), list[list[str]]()
    for line in text.split("\n"):
        name = _NAMED.match(line)
        if names and names[-1] and not name and lines[-1].rstrip().endswith(","):
            lines[-1] += f" {line}"  # a named list that runs on
        elif not re.fullmatch(r"[\s|:]*-{3}[-\s|:]*|sep=.|```\w*", line):
            names.append([name[1].strip(": ")] if name else [])
            lines.append(line[name.end() if name else 0 :])
    mark, doubtful = _mark(lines, commas)
    if mark == " " and not any(names) and (aligned := _aligned(lines)):
        return Cells(aligned, "\t")
    rows = [name + row for name, row in zip(names, _rows(lines, mark), strict=False)]
    return Cells(rows, mark, any(names), doubtful)


def _mark(lines: list[str], commas: str) -> tuple[str, bool]:
    text = "\n".join(line.strip(" ") for line in lines)
    for mark in "\t;|":
        if mark in re.sub(r'"[^"]*"', "", text):
            return mark, False
    data = [line for line in text.split("\n") if re.search(r"\d", line) and not _has_words(line)]
    if '"' in text or (not data and "," in text and ", " not in text):
        return ",", False
    if re.search(r", | ,", "\n".join(data) or text):
        return ", ", False
    spaced = len(data) > 1 and " " in "".join(data) and all(map(is_amount, data))
    if spaced and commas in ("", "thousands"):  # 1 200 may be one number or two
        return "", not commas
    if "," not in text or any(" " in line for line in data):
        return " ", False
    # Each line may be one number such as 1,5 or 1,250.
    single = all(is_amount(line.rstrip(",")) for line in data)
    heading = [line.strip(",") for line in text.split("\n") if _has_words(line)]
    if not single or any("," in line for line in heading) or commas == "between":
        return ",", False
    sure = heading or any("," not in line or line[0] in _CURRENCY for line in data)
    return ("", False) if sure or commas else (",", any("," in one.strip(",") for one in data))


def _aligned(lines: list[str]) -> list[list[str]]:
    """Columns that spaces line up, if some row leaves one of them empty."""
    rows = [line for line in lines if line.strip()]
    if not 1 < len(rows) < 5000 or max(map(len, rows)) > 400:
        return []
    ink = "".join(
        " #"[any(line[n : n + 1].strip() for line in rows)] for n in range(max(map(len, rows)))
    )
    spans = [found.span() for found in re.finditer("#+(?: #+)*", ink)]
    cells = [[line[start:end].strip() for start, end in spans] for line in rows]
    whole = all(" " not in cell or _has_words(cell) for row in cells for cell in row)
    whole &= not any(re.search(r" [\d.]+$", cell) for row in cells[1:] for cell in row)
    worded = any(map(_has_words, rows))
    gapped = any(not all(row) for row in cells) and (worded or any(not row[0] for row in cells))
    return cells if whole and gapped and len(spans) > 1 else []


def _has_words(line: str) -> bool:
    words = re.findall(r"[^\W\d]+", re.sub(r"(?<=\d)[eE](?=[-+]?\d)", "", line))
    return not all(map(is_gap, words))


def _rows(lines: list[str], mark: str) -> list[list[str]]:
    if mark == " ":
        if numbered := _with_numbered_names(lines):
            return numbered
        wide = [_spaced(line, wide=True) for line in lines]
        even = len({len(row) for row in wide if any(map(is_amount, row))}) == 1
        return wide if even else [_spaced(line, wide=False) for line in lines]
    if mark == ", ":
        return [_listed(line) for line in lines]
    if mark == "|":
        lines = [line.strip().removeprefix("|").removesuffix("|") for line in lines]
    try:
        rows = (
            csv.reader(lines, delimiter=mark, skipinitialspace=True)
            if mark
            else ([line.rstrip(", ")] for line in lines)
        )
        return [[cell.strip().strip("'") for cell in row] for row in rows]
    except csv.Error:
        raise Unreadable(say("entry.quotes")) from None


def _with_numbered_names(lines: list[str]) -> list[list[str]]:
    """The rows, if one word stands again and again with another number, as in Group 1, Group 2."""
    for word in dict.fromkeys(re.findall(r"([^\W\d]+) (?:\d|[A-Z]\b)", "\n".join(lines[:3]))):
        name = rf"(?<!\S){word} (?:\d+|[A-Z])(?!\S)"
        found = [(one, line) for line in lines for one in re.findall(name, line)]
        alone = any(one == line.strip() for one, line in found)  # then the number is a value
        named = {line for _, line in found}
        rivals = [
            one for one in lines if one not in named and _has_words(one) and re.search(r" \d", one)
        ]
        if 1 < len(found) == len(dict(found)) and not (alone or rivals):
            return [re.findall(rf"{name}|\S+", line) for line in lines]
    return []


def _spaced(line: str, *, wide: bool) -> list[str]:
    """Cells that spaces part. Beside numbers, words that stand together are one name.

    If `wide`, a line with words is cut only where two spaces stand together, if any do.
    """
    if re.search(r"\d 0\d\d\b", line):
        raise Unreadable(say("entry.thousands-spaces"))
    if wide and _has_words(line) and "  " in line.strip():
        return [one for part in re.split(" {2,}", line.strip()) for one in _spaced_part(part)]
    cells: list[str] = []
    joins = any(map(is_amount, line.split()))
    for token in line.split():
        if joins and cells and _has_words(token) and _has_words(cells[-1]):
            cells[-1] += f" {token}"
        else:
            cells.append(token.strip("'"))
    return cells


def _spaced_part(part: str) -> list[str]:
    return [part] if _has_words(part) else part.split()


def _listed(line: str) -> list[str]:
    if re.search(r"\d,\d", re.sub(rf"[{_CURRENCY}][\d,]+", "", line)):
        grouped = re.search(r"\d,\d{3}(?!\d)", line)
        raise Unreadable(say("entry.thousands-commas" if grouped else "entry.commas"))
    cells = re.split(r" *,(?!\d{3}) *| +, *", re.sub(r",? and (?=\S+$)", ", ", line.strip()))
    if any(" " in cell and is_amount(cell) and re.search(r"\d \d", cell) for cell in cells):
        raise Unreadable(say("entry.thousands-spaces"))
    return [one.strip("'") for cell in cells for one in _spaced_part(cell) or [""]]
