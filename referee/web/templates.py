"""Filling in the templates. All that goes into one is text, and is escaped."""

from functools import cache
from typing import Any

import jinja2
from starlette.responses import HTMLResponse

from referee.core.display import round_key, score_chart
from referee.core.text import all_of, capitalised, likelihood, number, translation
from referee.files import TEMPLATES

FOLDER = TEMPLATES / "web"


def render(template: str, **values: Any) -> str:
    """Fill in a template of `templates/web/`, named without its suffix."""
    return _environment().get_template(f"{template}.html").render(values)


def page(template: str, status: int = 200, **values: Any) -> HTMLResponse:
    """Fill in a template, as a response."""
    return HTMLResponse(render(template, **values), status)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {
        "_": _translate,
        "language": translation.current_language,
    }
    environment.globals |= {each.__name__: each for each in (round_key, score_chart)}
    environment.filters |= {each.__name__: each for each in (all_of, capitalised, likelihood, number)}
    return environment


def _translate(message: str, **values: object) -> str:
    """Translate a template's message and fill it in. The line breaks that wrap a long one are no part of it."""
    return translation._(" ".join(message.split())).format(**values)
