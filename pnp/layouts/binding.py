"""Joining a layout to a face's fields: conditions, repeats, text and colours."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnp.draw.color import Color
from pnp.layouts.layout import Layout
from pnp.text.words import styled
from referee.core import values
from referee.core.errors import Named
from referee.core.faces import Fields, Picture, Rows
from referee.core.grammar import Element
from referee.core.text import Rich, Span, plain

_FIELD = re.compile(r"\{([\w-]+)\}")


class Bound(NamedTuple):
    """An element that is to be drawn, with the fields that it sees."""

    element: Element
    fields: Fields
    children: tuple["Bound", ...]
    text: Rich


def bind(elements: Iterable[Element], fields: Fields) -> Iterator[Bound]:
    for element in elements:
        rows = fields.get(element["each"]) if element["each"] else Rows([{}])
        for row in rows.rows if isinstance(rows, Rows) else ():
            seen = {**fields, **row} if row else fields
            if (element["if"] and not seen.get(element["if"])) or seen.get(element["unless"]):
                continue
            text = _text(element, seen) if element.tag == "text" else ()
            if text or element.tag != "text":
                yield Bound(element, seen, tuple(bind(element.children, seen)), text)


def fill_in(template: str, fields: Fields) -> str:
    return _FIELD.sub(lambda match: plain(_rich(fields, match[1])), template)


def named(template: str, fields: Fields) -> Named:
    """What an attribute names. If that comes from the deck, it keeps its place there."""
    value = fields.get(template.strip("{}")) if _FIELD.fullmatch(template) else None
    return value if isinstance(value, Named) else Named(fill_in(template, fields))


def resolve_color(ink: str | None, layout: Layout, fields: Fields, low_ink: bool) -> Color | None:
    """A colour from the layout's palette, a field or a literal, at the brightness that follows it."""
    if ink is None or ink == "none":
        return None
    name, _, brightness = ink.partition(" ")
    if entry := layout.colors.get(name):
        color = resolve_color((low_ink and entry["low"]) or entry["full"], layout, fields, low_ink)
    else:
        color = Color.of(values.Color().read(fill_in(name, fields) or "grey"))
    return color.at_brightness(min(1, int(brightness) / 100)) if color and brightness else color


def _text(element: Element, fields: Fields) -> Rich:
    spans: list[Span] = []
    for span in element.content:
        if span.icon and (icon := fill_in(span.icon, fields)):
            spans.append(span._replace(icon=icon))
        for index, part in enumerate(_FIELD.split(span.text)):
            spans += styled(_rich(fields, part) if index % 2 else (Span(part),), span.bold, span.italic)
    if element["upper"]:
        spans = [span._replace(text=span.text.upper()) for span in spans]
    return styled(tuple(span for span in spans if span.text or span.icon), element["bold"], element["italic"])


def _rich(fields: Fields, name: str) -> Rich:
    value = fields.get(name)
    if isinstance(value, str):
        return (Span(value),)
    if isinstance(value, Named):
        return (Span(value.name),)
    return () if value is None or isinstance(value, bool | Picture | Rows) else value
