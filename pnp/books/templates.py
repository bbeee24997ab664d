"""How words get into a template. Messages, catalogues and decks all give text, and never markup."""

from collections.abc import Callable, Mapping
from functools import cache

import jinja2
from markupsafe import Markup, escape

from pnp.draw.icons import icon_as_svg
from referee.core.errors import Named
from referee.core.text import Rich, Span, all_of, capitalised, emphasised, number, one_of, translation
from referee.files import TEMPLATES


@cache
def environment() -> jinja2.Environment:
    """The Jinja environment of books and reports, with translation and icons."""
    found = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    functions: Mapping[str, Callable[..., object]] = {"_": _gettext, "ngettext": _ngettext, "icon": icon_html}
    found.globals |= functions
    found.filters |= {each.__name__: each for each in (rich, all_of, one_of, capitalised, number)}
    return found


def rich(text: Rich) -> Markup:
    """Turn rich text into HTML."""
    return Markup().join(map(_span, text))


def _gettext(message: str, **values: object) -> Markup:
    return rich(emphasised(translation._(_unwrapped(message)), **values))


def _ngettext(singular: str, plural: str, n: int, **values: object) -> Markup:
    return rich(emphasised(translation.ngettext(_unwrapped(singular), _unwrapped(plural), n), n=n, **values))


def _unwrapped(message: str) -> str:
    return " ".join(message.split())


def _span(span: Span) -> Markup:
    html = icon_html(span.icon) if span.icon else escape(span.text)
    html = Markup("<b>{}</b>").format(html) if span.bold else html
    return Markup("<i>{}</i>").format(html) if span.italic else html


def icon_html(name: str | Named, color: str = "#1c1418") -> Markup:
    outline = icon_as_svg(name.name if isinstance(name, Named) else name)
    svg = Markup('<svg class="icon" viewBox="0 0 100 100" aria-hidden="true"><path fill="{}" d="{}"/></svg>')
    return svg.format(color, outline)
