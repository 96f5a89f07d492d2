"""Find the words of a lesson's story in what a reader gets for their own data."""

import ast
import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from byhand.model.plan import Plan, SlotKind
from byhand.model.problem import Fault
from byhand.model.results import leaves
from byhand.model.solution import Solution

_FIX = (
    "Use neutral words or heading(...), give the variable a symbol, "
    "or keep it for the example with {if: example}."
)


def story_faults(plan: Plan, made: Solution) -> list[Fault]:
    """A fault for each place at which a word of `story:` would reach a reader."""
    if not plan.story or made.failure:
        return []
    spoken = re.compile(rf"(?i)\b(?:{'|'.join(map(re.escape, plan.story))})(?:e?s)?\b")
    form, faults = plan.forms[plan.form], []
    # Where the example's own data is words, those are the reader's too.
    own = spoken.findall(" ".join(form.inputs.values()).lower())
    for where, text in _texts(plan, made):
        for match in (m for m in spoken.finditer(text) if m[0].lower() not in own):
            own.append(match[0].lower())  # once is enough
            near = " ".join(text[max(0, match.start() - 40) : match.end() + 30].split())
            faults.append(Fault(form.line, f"{where} speaks of the story: …{near}…", _FIX))
            break
    return faults


def _texts(plan: Plan, made: Solution) -> Iterator[tuple[str, str]]:
    form = plan.forms[plan.form]
    for part in made.parts.values():
        html = re.sub(
            r"</?(?:m[a-z]+|t[dh]|d[dt]|p|li|div|span)\b[^<>]*>", " ", part.with_drawings({})
        )
        yield "on a reader's data, the page", unescape(re.sub(r"<[^<>]*>", "", html))
    for spec in made.figures.values():
        yield "on a reader's data, a figure", " / ".join(_words_in(spec, []))
    yield "a form's title", form.title
    for one in form.fields:
        yield f"the field {one.name}", " / ".join([one.label or one.name, *one.choices.values()])
    for planned in (one for one in plan.variants if one.variant.follows_reader):
        yield "a title", planned.variant.title
    for refusal in (n for n in ast.walk(ast.parse(plan.source)) if isinstance(n, ast.Raise)):
        words = (n.value for n in ast.walk(refusal) if isinstance(n, ast.Constant))
        yield "a message of naive.py's", " ".join(map(str, words))
    # Sentences that this data did not call for.
    for index in plan.slots_in(plan.prose[n] for n in plan.by_hand):
        slot = plan.slots[index]
        if slot.kind is SlotKind.CONCLUSION:
            inner = (plan.slots[n] for n in plan.slots_in([slot.passage]))
            for text in (one.passage.text for one in inner if "example" not in one.source):
                yield "the conclusion", " ".join(part for part in text if isinstance(part, str))


def _words_in(view: Any, rows: list[Any]) -> Iterator[str]:
    """What a figure shows in words: its titles and labels."""
    rows = view.get("data", {}).get("values", rows)
    yield str(view.get("title", ""))
    yield str(view["mark"].get("text", "")) if isinstance(view.get("mark"), dict) else ""
    for channel in (one for one in view.get("encoding", {}).values() if isinstance(one, dict)):
        values = [row.get(channel.get("field")) for row in rows[:50]]
        parts = [channel.get(key) or {} for key in ("axis", "legend", "header")]
        values += [one.get(key) for one in (channel, *parts) for key in ("title", "datum", "value")]
        yield from (leaf for leaf in leaves(values) if isinstance(leaf, str))
    for key in ("layer", "hconcat", "vconcat", "concat"):
        for child in view.get(key, []):
            yield from _words_in(child, rows)
