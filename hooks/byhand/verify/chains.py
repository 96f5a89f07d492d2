"""Find the runs of equals signs in prose, and where their sides start and end."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from byhand.verify.tokens import Kind, Token, texts_in

# Beside one of these, the numbers are not the whole of a side.
_WORDS_OF_ARITHMETIC = frozenset(
    """times plus minus twice half third quarter root square cube squared cubed factorial choose
    sin cos tan ln log exp mod modulo rem remainder r base binary octal hex hexadecimal cent percent
    dozen hundred thousand million billion trillion halves thirds quarters tenths""".split()  # noqa: SIM905
)
_OTHER_BASES = ("base", "binary", "octal", "hex", "hexadecimal")
_QUALIFIERS = ("significant", "nearest", "mod", "modulo", *_OTHER_BASES)
_ALSO_ADJECTIVES = ("base", "binary", "hex", "log", "nearest", "root", "significant")
_NUMBERS, _PARTINGS = (Kind.NUMBER, Kind.HOLE), (Kind.WORD, Kind.BREAK)


def chains_in(tokens: Sequence[Token], text: str) -> Iterator[list[list[Token]]]:
    """The sides of each run of equals signs, less any that is part of something longer."""
    for group in (token for token in tokens if token.inside):
        yield from chains_in(group.inside, text)
    tokens, position = _without_units(tokens), 0
    for is_end, run in groupby(tokens, key=_ends_a_side):
        found = list(run)
        before, after = tokens[:position][-2:], tokens[position + len(found) :][:4]
        position += len(found)
        if is_end or not any(token.kind is Kind.EQUALS for token in found):
            continue
        sides: list[list[Token]] = [[]]
        for token in found:
            if token.kind is Kind.EQUALS:
                sides.append([])
            else:
                sides[-1].append(token)
        subtracted = (
            before and before[-1].kind is Kind.WORD and re.match(r"[-−–] ", text[found[0].start :])
        )
        # 5 out of 8 is a share, but in "out of 6 × 6 = 36" the sum stands by itself.
        counts = [t.text for t in before] == ["out", "of"] and is_a_count(sides[-1])
        if subtracted or (_leads_in(before) and not counts):
            sides = sides[1:]
        # Radians are written with no unit, so π/2 = 90° is a conversion.
        radians = r"\pi" in texts_in(found) and after and after[0].text in ("°", "degrees")
        if _starts_a_noun(after):
            yield sides
        elif not _changes_the_meaning(after):
            yield sides[:-1] if radians or _goes_on(after) else sides


def is_a_count(side: list[Token]) -> bool:
    """Whether a side is one whole number."""
    return len(side) == 1 and side[0].text.replace(",", "").isdigit()


def _without_units(tokens: Sequence[Token]) -> list[Token]:
    """`2 kg + 3 kg = 5 kg` is a plain sum, since it has one unit throughout."""
    kept: list[Token] = []
    for token in tokens:
        states = [one.kind for one in kept[-2:]] in ([Kind.EQUALS, kind] for kind in _NUMBERS)
        if states and token.kind is Kind.WORD:
            start = len(kept)
            while start and (
                kept[start - 1].text == token.text or kept[start - 1].kind not in _PARTINGS
            ):
                start -= 1
            # In 1 h 30 min, the sum starts before its first number of minutes.
            if (
                start < 2
                or kept[start - 1].kind is Kind.BREAK
                or kept[start - 2].kind not in _NUMBERS
            ):
                kept[start:] = _less_unit(kept[start:], token.text)
        kept.append(token)
    return kept


def _less_unit(tokens: Sequence[Token], unit: str) -> list[Token]:
    return [
        token._replace(inside=tuple(_less_unit(token.inside, unit)))
        for n, token in enumerate(tokens)
        if not (n and token.text == unit and tokens[n - 1].kind in _NUMBERS)
    ]


def _ends_a_side(token: Token) -> bool:
    aside = any(inner.kind is Kind.WORD for inner in token.inside) and token.text != "{"
    return aside or token.kind in (Kind.WORD, Kind.BREAK)


def _is_arithmetic(token: Token) -> bool:
    return token.text in _WORDS_OF_ARITHMETIC or any(map(_is_arithmetic, token.inside[:2]))


def _leads_in(before: Sequence[Token]) -> bool:
    """Whether the first side starts earlier, in words: `half of`, but not `a total of`."""
    if before[1:] and before[1].text in ("of", "over", "in", "per"):
        counted = before[0].text == "out" or before[0].kind not in (Kind.WORD, Kind.BREAK)
        return counted or _is_arithmetic(before[0])
    return any(map(_is_arithmetic, before[-1:]))


def _starts_a_noun(after: Sequence[Token]) -> bool:
    """Whether what follows names what is counted, as `nearest neighbours` does."""
    named = after[1:] and after[0].text in _ALSO_ADJECTIVES and after[1].kind is Kind.WORD
    return bool(named) and after[1].text not in ("two", "eight", "ten", "sixteen", "and", "or")


def _changes_the_meaning(after: Sequence[Token]) -> bool:
    """Whether what follows makes it a question, a rounding, or in another base or modulus."""
    words = [t.text for token in after for t in (token.inside or [token])][:4]
    words = list(takewhile(lambda word: word not in (".", ";"), words))
    one_way = re.search(r"round\w* (up|down)", " ".join(words))
    return words[:1] == ["?"] or bool(one_way) or any(word in _QUALIFIERS for word in words)


def _goes_on(after: Sequence[Token]) -> bool:
    """Whether the last side runs on past a word, as `1 hour 30` and `3 remainder 1` do."""
    if not after or after[0].kind is Kind.BREAK:
        return False
    joining = after[0].text in ("and", "so", "or", "but", "while", "then", "which", "for")
    more = after[1:] and (
        after[1].kind in (Kind.NUMBER, Kind.HOLE)
        or (after[1].text in ("+", "-", "*") and not any(t.kind is Kind.WORD for t in after[2:3]))
    )
    words = [token.text for token in after[:2]]
    scaled = words == ["per", "cent"] or (
        _is_arithmetic(after[0]) and words[0] not in ("times", "square")
    )
    return scaled or bool(more and not joining)
