"""The Jinja environment that lays out pages."""

import re
from functools import cache
from html import escape
from typing import Any

from markupsafe import Markup

from byhand.model.catalogue import phrase
from byhand.package import PACKAGE


def _markup(value: object) -> Markup:
    """Anything not marked as HTML is escaped, just as the engine escapes it."""
    return Markup(
        value if hasattr(value, "__html__") else escape("" if value is None else str(value))
    )


def _sentence(key: str, **values: object) -> Markup:
    return Markup("".join(map(_markup, phrase(key, **values))))


@cache
def _environment() -> Any:
    import jinja2  # a check with nothing to do never lays anything out

    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_source),
        autoescape=True,
        finalize=_markup,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals["say"] = _sentence
    return environment


def _source(name: str) -> str:
    """A template less its line breaks and indents, which between tags would be spaces."""
    return re.sub(r"\n\s*", "", (PACKAGE / "publish" / "templates" / name).read_text("utf-8"))


@cache
def macros(template: str) -> Any:
    """The macros of one template, each of which gives HTML."""
    return _environment().get_template(f"{template}.html").module
