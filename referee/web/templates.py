"""Filling in the templates. All that goes into one is text, and is escaped."""

from functools import cache
from typing import Any

import jinja2
from starlette.responses import HTMLResponse

from referee.core.text import all_of, capitalised, likelihood, number, translation
from referee.files import TEMPLATES

FOLDER = TEMPLATES / "web"


def render(template: str, **values: Any) -> str:
    return _environment().get_template(f"{template}.html").render(values)


def page(template: str, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(render(template, **values), status)


@cache
def _environment() -> jinja2.Environment:
    found = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    found.globals |= {"_": _say, "language": translation.current_language}
    found.filters |= {each.__name__: each for each in (all_of, capitalised, likelihood, number)}
    return found


def _say(message: str, **values: object) -> str:
    """A template wraps its long messages, and the wrapping is no part of them."""
    return translation._(" ".join(message.split())).format(**values)
