"""The Jinja environment that lays out pages."""

import re
from collections.abc import Iterator
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from byhand.model.catalogue import phrase


class _Unindent(Extension):
    """Drops each line break of a template, with its indent: between tags they would be spaces."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            yield (
                token._replace(value=re.sub(r"\n\s*", "", token.value))
                if token.type == "data"
                else token
            )


def _markup(value: object) -> Markup:
    """Anything not marked as HTML is escaped, just as the engine escapes it."""
    return Markup(
        value if hasattr(value, "__html__") else escape("" if value is None else str(value))
    )


def _sentence(key: str, **values: object) -> Markup:
    return Markup("".join(map(_markup, phrase(key, **values))))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        extensions=[_Unindent],
        autoescape=True,
        finalize=_markup,
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
    )
    environment.globals["say"] = _sentence
    return environment


@cache
def macros(template: str) -> Any:
    """The macros of one template, each of which gives HTML."""
    return _environment().get_template(f"{template}.html").module
