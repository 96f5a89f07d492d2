"""Convert an author's LaTeX, once, for every view."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from xml.etree.ElementTree import ParseError

from math_core import LatexError, LatexToMathML

from byhand.engine.working.boxes import Box, has_fraction, is_tall
from byhand.engine.working.spelling import spelled
from byhand.load.breaks import in_runs
from byhand.load.drafts import Draft
from byhand.load.mathml_reading import boxes_of
from byhand.model.compiled import HOLE, hole
from byhand.model.plan import Binding, Symbol

_CONVERTER = LatexToMathML(fancy_error=False)


# A bar would end a cell of a notebook's table, but must stay one in words and in an array's layout.
_BAR = re.compile(r"\\text\w*\{[^{}]*\}|\{array\}\{[^{}]*\}|\\?\|")
_BARS = {"|": r"\vert{}", r"\|": r"\Vert{}"}


_RAISED_PRIME = re.compile(r"<msup>(<mi>[^<>]*</mi>)<mo>([′″‴])</mo></msup>")
_INDEX = re.compile(r"[a-z](?:[-+]\d+)?|\d+")
_SEVERAL = rf"(?:(?:{_INDEX.pattern.replace('[-+]', ' ?[-+] ?')}),? ?){{1,4}}"
_INDICES = re.compile(
    rf"\^\{{\((?P<round>{_SEVERAL})\)\}}|_\{{(?P<braced>{_SEVERAL})\}}|_(?P<bare>[a-z])"
)


class BadLatex(ValueError):
    """The LaTeX cannot be converted. The message says why."""


@lru_cache(maxsize=4096)
def _converted(latex: str, display: bool) -> tuple[str, Box]:
    try:
        mathml = _CONVERTER.convert_with_local_state(latex, displaystyle=display)
        # MathML counts <mtext> as space, and drops the gaps round a sign between two of them.
        mathml = mathml.replace("<mtext", "<ms").replace("</mtext>", "</ms>")
        # A prime is raised already, and raising it again makes a speck of it.
        return _RAISED_PRIME.sub(
            r'<mrow>\1<mo lspace="0" rspace="0">\2</mo></mrow>', mathml
        ), boxes_of(mathml)
    except LatexError as error:
        raise BadLatex(re.sub(r"^\d+: ", "", str(error)).rstrip(".")) from None
    except ParseError:
        raise BadLatex("it holds a control character") from None


def formula(latex: str, signs: Collection[int] = (), *, display: bool = False) -> Draft:
    """A formula with holes. Those of the slots in `signs` are for an = and the rest for values."""
    order = [index for index in map(int, HOLE.findall(latex)) if index in signs]
    # The converter is given stand-ins that it spaces as it would a relation and a number.
    stood_in = HOLE.sub(
        lambda m: r"\Bumpeq " if int(m[1]) in signs else rf"{{\text{{@{m[1]}@}}}}", latex
    )
    mathml, box = _converted(stood_in, display)
    html = re.sub(r"<ms>@(\d+)@</ms>", lambda match: hole(int(match[1])), in_runs(mathml))
    text = re.sub(r"@(\d+)@", lambda match: hole(int(match[1])), spelled(box))
    for index in order:
        html, text = (written.replace("≎", hole(index), 1) for written in (html, text))
    source = " ".join(latex.split())
    if display:
        return Draft(f'<span class="bh-display">{html}</span>', f"\n{text}\n", f"$${source}$$")
    source = _BAR.sub(lambda match: _BARS.get(match[0], match[0]), source)
    return Draft(html, text, f"${source}$")


def read_symbol(latex: str, counters: Collection[str] = ()) -> Symbol:
    """An entry of `symbols:`. An index made of these loop counters can later take their values."""
    found: list[list[str]] = []

    def opened(match: re.Match[str]) -> str:
        group = next(name for name in ("round", "braced", "bare") if match[name])
        indices = _INDEX.findall(match[group].replace(" ", ""))
        letters = {index[0] for index in indices if index[0].isalpha()}
        if not letters or letters - set(counters):
            return match[0]
        found.append(indices)
        stand_in = rf"\text{{@{len(found) - 1}@}}"
        return f"^{{({stand_in})}}" if group == "round" else f"_{{{stand_in}}}"

    symbol, blanked = _symbol(latex), _INDICES.sub(opened, latex)
    return replace(symbol, indexed=[_symbol(blanked)], counters=found) if found else symbol


def _symbol(latex: str) -> Symbol:
    mathml, box = _converted(latex, False)
    wordy = re.search(
        r"^\\(text|mathrm|operatorname|sum|prod|ln|log|sin|cos|tan)|^[A-Za-z]{2}|^\d", latex
    )
    return Symbol(
        latex=latex,
        mathml=re.sub(r"</?math>", "", mathml),
        text=spelled(box),
        binding=_binding(latex),
        compact=not wordy,
        tall=is_tall(box),
        has_fraction=has_fraction(box),
    )


def _binding(latex: str) -> Binding:
    bare, count = latex, 1
    while count:  # what braces and brackets enclose holds together already
        bare, count = re.subn(r"\{[^{}]*\}|\([^()]*\)|\[[^\[\]]*\]|\|[^|]*\|", "•", bare)
    if re.search(r"(?<![\^_])[-+]|\\pm", bare):
        return Binding.SUM
    factors = re.sub(r"\\(frac••|(bar|hat|tilde) +)", "", bare)
    if re.search(r"\\(sum|prod|times|cdot|ln|log)\b|/|[\w•] +[\w\\]|••|^[A-Za-z]{2}", factors):
        return Binding.PRODUCT
    return Binding.POWER if re.search(r"\^|\\frac", bare) else Binding.ATOM
