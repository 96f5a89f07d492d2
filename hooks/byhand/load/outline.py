"""Cut lesson.md into its front matter, its sections and their blocks."""

import re
from collections.abc import Iterator

from byhand.load.fences import outside_fences
from byhand.load.front_matter import read_front_matter
from byhand.model.catalogue import say
from byhand.model.folder import Folder
from byhand.model.lesson import Block, BlockKind, FrontMatter, Lesson, Section, SectionId, slug
from byhand.model.problem import Problem, nearest

_BLOCKS = [kind.value for kind in BlockKind if kind is not BlockKind.PROSE]
_HEADING = re.compile(r" {0,3}##(?!#)\s*(.+?)[\s#]*")
_OPENING = re.compile(r":{3,}\s*(\w+)\s*(.*?)\s*")


def read_outline(folder: Folder) -> tuple[FrontMatter, list[Section]]:
    """The front matter and the sections of a folder's lesson.md."""
    lines = folder.text("lesson.md").expandtabs(4).split("\n")
    rules = [n for n, line in enumerate(lines) if line.rstrip() == "---"][:2]
    if len(rules) < 2 or any(line.strip() for line in lines[: rules[0]]):
        fix = "Begin the file with three lines: ---, then title: Your title, then ---."
        raise folder.refuse("lesson.md", 1, "there is no front matter", fix)
    front = read_front_matter(
        folder, "\n" * (rules[0] + 1) + "\n".join(lines[rules[0] + 1 : rules[1]])
    )
    return front, _sections(folder, lines, rules[1] + 1)


def honesty_problems(lesson: Lesson) -> Iterator[Problem]:
    """Every lesson must say what its numbers do not show."""
    honesty = next((one for one in lesson.sections if one.id is SectionId.HONESTY), None)
    texts = [re.sub(r"(?s)<!--.*?-->", "", b.text) for b in honesty.blocks] if honesty else []
    if not "".join(texts).strip():
        fix = "Under ## Honesty, say what these numbers show and what they do not."
        near = honesty or next((s for s in lesson.sections if "honest" in slug(s.heading)), None)
        line = near.line if near else lesson.folder.text("lesson.md").count("\n") + 1
        yield lesson.problem("lesson.md", line, "the Honesty section is missing or empty", fix)


def section_id(heading: str) -> SectionId:
    """Which section a heading names, by id or in the catalogue's words, however it is numbered."""
    heading = re.sub(
        r"(?i)^\W*(?:(?:step|part) +)?(?:\d[\d.]*|[ivx]+\b[.):]|[a-z][.)])", "", heading
    )
    named = (SectionId.BY_HAND, SectionId.PLAIN_PYTHON, SectionId.LIBRARY, SectionId.HONESTY)
    found = (id for id in named if slug(heading) in (id.value, slug(say(f"section.{id}"))))
    return next(found, SectionId.OTHER)


def _sections(folder: Folder, lines: list[str], start: int) -> list[Section]:
    sections = [Section(SectionId.OPENING, "", start + 1)]
    block: Block | None = None
    for number, (line, prose) in enumerate(outside_fences(lines[start:]), start + 1):
        fenced = block is not None and block.kind is not BlockKind.PROSE
        opening = _OPENING.fullmatch(line) if prose else None
        if prose and re.fullmatch(":{3,}", line.strip()):
            if not fenced:
                _refuse_a_spoilt_opening(folder, block)
                raise folder.refuse("lesson.md", number, "this ::: closes nothing", "Remove it.")
            block = None
        elif opening and not fenced:
            if opening[1].lower() not in _BLOCKS:
                fix = nearest(opening[1], _BLOCKS) or f"Use one of: {', '.join(_BLOCKS)}."
                raise folder.refuse("lesson.md", number, f"::: {opening[1]} is not a block", fix)
            block = Block(BlockKind(opening[1].lower()), number + 1, opening[2])
            sections[-1].blocks.append(block)
        elif opening:
            break
        elif prose and not fenced and (heading := _HEADING.fullmatch(line)):
            section, block = Section(section_id(heading[1]), heading[1], number), None
            if any(_same(section, earlier) for earlier in sections[1:]):
                cause = f"there are two sections called {section.heading}"
                raise folder.refuse("lesson.md", number, cause, "Join them, or rename one.")
            sections.append(section)
        elif block or line.strip():
            if block is None:
                sections[-1].blocks.append(block := Block(BlockKind.PROSE, number))
            block.lines.append(line)
    if block and block.kind is not BlockKind.PROSE:
        cause = f"::: {block.kind} is never closed"
        raise folder.refuse("lesson.md", block.line - 1, cause, "End it with a line of just :::.")
    return sections


def _refuse_a_spoilt_opening(folder: Folder, prose: Block | None) -> None:
    for number, line in enumerate(prose.lines, prose.line) if prose else ():
        if re.match(rf"(?i)\s*[:;]+\s*({'|'.join(_BLOCKS)})\b", line):
            fix = "Start its line with three colons, with no indent."
            raise folder.refuse("lesson.md", number, f"{line.strip()[:40]} is not a block", fix)


def _same(a: Section, b: Section) -> bool:
    return a.id is b.id and (a.id is not SectionId.OTHER or slug(a.heading) == slug(b.heading))
