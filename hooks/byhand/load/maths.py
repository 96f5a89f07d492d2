"""Convert an author's LaTeX, once, for every view."""

import re
from collections.abc import Collection
from functools import lru_cache
from xml.etree.ElementTree import ParseError

from math_core import LatexError, LatexToMathML

from byhand.engine.working.boxes import Box, has_fraction, is_tall
from byhand.engine.working.spelling import spelled
from byhand.load.drafts import Draft
from byhand.load.mathml_reading import boxes_of
from byhand.model.compiled import HOLE, hole
from byhand.model.plan import Binding, Symbol

_CONVERTER = LatexToMathML(fancy_error=False)


# A bar would end a cell of a notebook's table, but must stay one in words and in an array's layout.
_BAR = re.compile(r"\\text\w*\{[^{}]*\}|\{array\}\{[^{}]*\}|\\?\|")
_BARS = {"|": r"\vert{}", r"\|": r"\Vert{}"}


class BadLatex(ValueError):
    """The LaTeX cannot be converted. The message says why."""


@lru_cache(maxsize=4096)
def _converted(latex: str, display: bool) -> tuple[str, Box]:
    try:
        mathml = _CONVERTER.convert_with_local_state(latex, displaystyle=display)
        # MathML counts <mtext> as space, and drops the gaps round a sign between two of them.
        mathml = mathml.replace("<mtext", "<ms").replace("</mtext>", "</ms>")
        return mathml, boxes_of(mathml)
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
    html = re.sub(r"<ms>@(\d+)@</ms>", lambda match: hole(int(match[1])), mathml)
    text = re.sub(r"@(\d+)@", lambda match: hole(int(match[1])), spelled(box))
    for index in order:
        html, text = (written.replace("≎", hole(index), 1) for written in (html, text))
    source = " ".join(latex.split())
    if display:
        return Draft(f'<span class="bh-display">{html}</span>', f"\n{text}\n", f"$${source}$$")
    source = _BAR.sub(lambda match: _BARS.get(match[0], match[0]), source)
    return Draft(html, text, f"${source}$")


def read_symbol(latex: str) -> Symbol:
    """An entry of `symbols:`, with how it binds."""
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
