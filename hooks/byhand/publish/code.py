"""Code and output as they appear on the page."""

import base64
import builtins
import difflib
import io
import keyword
import tokenize
from html import escape

from byhand.engine.views.markup import Html, join, tag

_KINDS = {"COMMENT": "c", "STRING": "s", "NUMBER": "n"}
_KINDS |= dict.fromkeys(("FSTRING_START", "FSTRING_END"), "s")
_WORDS = dict.fromkeys(dir(builtins), "f") | dict.fromkeys(keyword.kwlist, "k")


def _coloured(source: str) -> list[str]:
    """Each line as HTML. Python's own tokenizer is several times quicker than a highlighter."""
    lines = source.rstrip("\n").split("\n")
    marks: list[list[tuple[int, int, str]]] = [[] for _ in lines]
    after_dot = False
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        word = _WORDS.get(token.string) if token.type == tokenize.NAME and not after_dot else None
        after_dot = token.string == "."
        if style := word or _KINDS.get(tokenize.tok_name[token.type]):
            (first, start), (last, end) = token.start, token.end
            for row in range(first, last + 1):
                stop = end if row == last else len(lines[row - 1])
                marks[row - 1].append((start if row == first else 0, stop, style))
    coloured = []
    for line, spans in zip(lines, marks, strict=True):
        html, position = "", 0
        for start, stop, style in spans:
            html += escape(line[position:start])
            html += f'<i class="bh-{style}">{escape(line[start:stop])}</i>'
            position = stop
        coloured.append(html + escape(line[position:]))
    return coloured


def listing(name: str, source: str, part: str | None = None) -> Html:
    body = Html("".join(f"<span>{line}\n</span>" for line in _coloured(source)))
    copy = tag("button.bh-js", "Copy", type="button", data_do="copy", aria_label=f"Copy {name}")
    edit = tag("button.bh-js", "Edit and run", type="button", data_do="edit") if part else None
    bar = tag("div.bh-bar", tag("b", name), edit, copy)
    return tag("div.bh-listing", bar, tag("pre.bh-source", body, tabindex=0), data_listing=part)


def data_file(name: str, content: bytes) -> Html | None:
    if not name.endswith((".csv", ".tsv", ".txt", ".json")):
        return None
    text = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    start = "\n".join(text[:4000].split("\n")[:40])
    more = "\n… The download has the rest." if text[len(start) :].strip() else None
    summary = tag("summary", "Data: ", tag("code", name))
    return tag("details.bh-fold", summary, tag("pre", start, more, tabindex=0))


def output(text: str, plots: list[str], part: str | None = None) -> Html:
    pictures = [
        tag(
            "img.bh-drawn",
            src=f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}",
            alt=f"Figure {number}, drawn by the script above",
        )
        for number, svg in enumerate(plots, 1)
    ]
    printed = tag("pre", "\n", text.rstrip("\n"), tabindex=0, data_output=part)
    return tag("div.bh-output", tag("div.bh-bar", tag("b", "Output")), printed, pictures)


def change(before: str, after: str) -> Html:
    lines = list(difflib.unified_diff(before.split("\n"), after.split("\n"), n=0, lineterm=""))[2:]
    rows = [
        tag(
            "del" if line[0] == "-" else "ins",
            line[0],
            " ",
            line[1:].partition("  # ")[0].strip(),
            "\n",
        )
        for line in lines
        if line[0] in "+-" and line[1:].strip()
    ]
    return tag("pre.bh-change", join(rows), tabindex=0)
