"""Cut prose and LaTeX into the tokens of arithmetic, with brackets as nested lists."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from byhand.model.compiled import HOLE


class Kind(Enum):
    """What a token is to an equation."""

    NUMBER = auto()
    HOLE = auto()
    SIGN = auto()  # an operator, or a command that the parser may know
    EQUALS = auto()
    GROUP = auto()
    WORD = auto()  # ends a side, unless it is a word of arithmetic
    BREAK = auto()  # ends a side
    UNKNOWN = auto()  # belongs to a side, which then cannot be worked out


class Token(NamedTuple):
    """One token, with its place in the text."""

    kind: Kind
    text: str
    start: int
    end: int
    inside: tuple[Token, ...] = ()


_SIGNS = {
    "×": "*",
    "·": "*",
    "⋅": "*",
    r"\times": "*",
    r"\cdot": "*",
    r"\ast": "*",
    "÷": "/",
    r"\div": "/",
    "−": "-",
    "–": "-",
    r"\%": "%",
    r"\dfrac": r"\frac",
    r"\tfrac": r"\frac",
    r"\dbinom": r"\binom",
    "√": r"\sqrt",
    "**": "^",
    "π": r"\pi",
    **dict.fromkeys((r"\lvert", r"\rvert", r"\vert"), "|"),
    r"\lfloor": "⌊",
    r"\rfloor": "⌋",
    r"\lceil": "⌈",
    r"\rceil": "⌉",
}
CARET = "caret"  # in prose, a power or Python's exclusive or
BANG = "bang"  # in prose, a factorial or the end of a sentence
_CLOSING = {"(": ")", "[": "]", "{": "}", "⌊": "⌋", "⌈": "⌉"}
# Where a number ends. What it means is for `readings` to say.
_DIGITS = r"[0-9]+(?:(?:,|\{,\}|\\,)[0-9]+)*(?:\.[0-9]+)?|(?<![\w.])\.[0-9]+"
_NUMBER = rf"(?P<number>(?:{_DIGITS})(?:[eE][-+]?[0-9]+)?)"
_IN_PROSE = re.compile(
    rf"(?P<hole>{HOLE.pattern})|⟦(?P<maths>[^⟧]*)⟧"
    r"|(?P<break>\n\s*\n|^[ >]*(?:[-+*]|\d+[.)]) |[<>!=:]=|=>|->|<[^<>\n]*>"
    r"|[.,;:](?![0-9]|\.\.)|[!?]+(?<![0-9)]!)|[§|\"“”—≤≥≠<>])"
    r"|(?P<skip>\s|(?<![\w*)\x03⟧])[*_]+(?=[^\s*])|(?<=[^\s*])[*_]+(?![\w*(\x02⟦])|[$£€])"
    rf"|{_NUMBER}|(?P<degrees>°[CF]?)|(?P<word>[^\W\d_²³π]+(?:-[^\W\d_]{{2,}}|[/·][^\W\d_²³π]+)*)|(?P<other>\*\*|//|.)",
    re.MULTILINE,
)
_IN_MATHS = re.compile(
    rf"(?P<hole>{HOLE.pattern})|{_NUMBER}"
    r"|(?P<degrees>°|\^\{\\circ\}|\^\\circ)|(?P<skip>\s|~|\\[,;:! $]"
    r"|\\(?:left|right|[bB]igg?[lr]?|displaystyle|boxed|mathbf|pounds)(?![a-zA-Z]))"
    r"|\\(?:text\w*|mathrm|mbox)\{(?P<words>(?:[^{}]|\{[^{}]*\})*)\}"
    r"|(?P<wrap>&|\\\\(?:\[[^\]]*\])?|\\q?quad\b)"
    r"|(?P<break>\\(?:begin|end)\{(?:align|gather|split|cases)[^{}]*\}|[.,;<>≤≥≠]"
    r"|\\(?:[lg]eq?|[lg]t|neq?|equiv|to|implies|iff|therefore|(?:Long)?[Rr]ightarrow)\b)"
    r"|(?P<other>\\[a-zA-Z]+|\\?.)"
)


_AN_ANGLE = re.compile(r"\\(?:sin|cos|tan)[^=≈)]*$")
_SHARE_OF = re.compile(r"(?:.%|%⟧) of [⟦$£€(]*[\d\x02](?:[^a-zA-Z]|hole)*?(?:[=≈]|approx)")
_UNBRACED = re.compile(r"(?:(?P<two>\\[dt]?(?:frac|binom))|\\sqrt) ?$")


def tokens_of(text: str) -> tuple[Token, ...]:
    """The tokens of typed prose. Maths and the prose round it run on into each other."""
    stack: list[list[Token]] = [[]]
    for token in _flat(text):
        opener = stack[-1][0] if len(stack) > 1 else None
        if token.text in _CLOSING and token.kind is Kind.SIGN:
            stack.append([token])
        elif opener and token.kind is Kind.SIGN and token.text == _CLOSING[opener.text]:
            inside = tuple(stack.pop()[1:])
            stack[-1].append(Token(Kind.GROUP, opener.text, opener.start, token.end, inside))
        else:
            stack[-1].append(token)
    unclosed = [
        token for level in stack[1:] for token in (level[0]._replace(kind=Kind.BREAK), *level[1:])
    ]
    return (*stack[0], *unclosed)


def texts_in(tokens: Iterable[Token]) -> Iterator[str]:
    """The text of each token, at any depth."""
    for token in tokens:
        yield from (token.text, *texts_in(token.inside))


def _flat(text: str) -> Iterator[Token]:
    for match in _IN_PROSE.finditer(text):
        before, after = (
            text[max(0, match.start() - 2) : match.start()],
            text[match.end() : match.end() + 2],
        )
        if match["maths"] is not None:
            if text[: match.start()].rstrip().endswith("⟧") and not re.match(
                r"\s*=", match["maths"]
            ):
                yield Token(Kind.BREAK, "", match.start(), match.start())
            yield from _maths(text, *match.span("maths"))
        elif (
            match["word"] == "x"
            and re.fullmatch(r"[\d)\x03] ?x ?[\d(\x02].?", before.lstrip()[-2:] + "x" + after)
            or match["word"] == "of"
            and _SHARE_OF.match(text, max(0, match.start() - 3))
        ):
            yield Token(Kind.SIGN, "*", *match.span())
        elif match[0] == "–":
            yield _dash(text, match)
        elif match[0] == "^":
            yield Token(Kind.SIGN, CARET, *match.span())
        elif match[0] == "!" and not match["break"]:
            yield Token(Kind.SIGN, BANG, *match.span())
        elif match["word"]:
            attached = re.search(r"[\d\x03]$", before) or re.match(
                r"[\d(\x02]|[-+*/]\S|\^[^-\d]", after
            )
            yield Token(Kind.UNKNOWN if attached else Kind.WORD, match[0].lower(), *match.span())
        elif not match["skip"]:
            yield _token(match)


def _dash(text: str, match: re.Match[str]) -> Token:
    """An en dash marks a range, or an aside, more often than it subtracts."""
    before, after = text[: match.start()][-3:], text[match.end() :][:3]
    if before[-1:].isdigit() and after[:1].isdigit():
        return Token(Kind.UNKNOWN, "–", *match.span())
    aside = re.search(r"[^\W\d]{2} $", before) or re.match(r" [^\W\d]{2}", after)
    return Token(Kind.BREAK, "–", *match.span()) if aside else _token(match)


def _maths(text: str, start: int, end: int) -> Iterator[Token]:
    for match in _IN_MATHS.finditer(text, start, end):
        if match["number"] and (
            command := _UNBRACED.search(text, max(start, match.start() - 8), match.start())
        ):
            # Without braces, each argument is one digit: \frac12 is a half.
            count = 2 if command["two"] else 1
            parts = filter(None, [*match[0][:count], match[0][count:]])
            yield from (Token(Kind.NUMBER, part, *match.span()) for part in parts)
        elif match["degrees"] and _AN_ANGLE.search(text, start, match.start()):
            yield Token(Kind.SIGN, "°", *match.span())
        elif match["words"] is not None:
            for word in re.findall(r"[^\W\d_](?:\\[,;]|[^\s,;:.])*|\w+|\S", match["words"].lower()):
                yield Token(
                    Kind.WORD
                    if word[0].isalpha()
                    else Kind.BREAK
                    if word in ",;:."
                    else Kind.UNKNOWN,
                    word,
                    *match.span(),
                )
        elif match["wrap"]:
            # A new line or a wide gap parts two equations, unless a sign carries one across it.
            after = re.sub(r"^(?:\s|&|\\\\|\\q?quad\b)*", "", text[match.end() : end])
            ends_open = re.search(
                r"(?:[-+=]|\\times|\\cdot)(?:\s|&|\\\\|\\q?quad)*$", text[start : match.start()]
            )
            if after.startswith("-") and not ends_open:
                yield Token(Kind.UNKNOWN, "", *match.span())
            elif not (ends_open or re.match(r"[+=]|\\approx|\\times|\\cdot", after)):
                yield Token(Kind.BREAK, "", *match.span())
        elif not match["skip"]:
            yield _token(match)


def _token(match: re.Match[str]) -> Token:
    if match["degrees"]:
        return Token(Kind.WORD, "°", *match.span())
    kind = Kind.EQUALS if match[0] in ("=", "≈", r"\approx") else Kind.SIGN
    for group, named in (("hole", Kind.HOLE), ("number", Kind.NUMBER), ("break", Kind.BREAK)):
        kind = named if match[group] else kind
    return Token(kind, _SIGNS.get(match[0], match[0]), *match.span())
