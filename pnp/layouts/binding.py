"""Joining a layout to a face's fields: conditions, repeats, text and colours."""

import operator
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from pnp.draw.color import Color
from pnp.layouts.grammar import FIELD, TEST
from pnp.layouts.layout import Layout
from pnp.text.words import styled
from referee.core import limits, values
from referee.core.errors import Named, Problem, UserError
from referee.core.faces import Fields, Picture, Rows
from referee.core.grammar import Element
from referee.core.spelling import fold
from referee.core.text import Rich, Span, plain
from referee.core.words import _

_COMPARISONS = {
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
_MOST_REPEATS = 200
_ONCE: Sequence[Fields] = ({},)


class Bound(NamedTuple):
    """An element that is to be drawn, with the fields that it sees."""

    element: Element
    fields: Fields
    children: tuple["Bound", ...]
    text: Rich


def bind(elements: Iterable[Element], fields: Fields) -> Iterator[Bound]:
    return _bound(elements, fields, count(1))


def _bound(elements: Iterable[Element], fields: Fields, made: Iterator[int]) -> Iterator[Bound]:
    for element in elements:
        given = element.values
        for row in _rows(element, fields) if given["each"] or given["repeat"] else _ONCE:
            if (
                given["repeat"] or "index" in fields
            ):  # Only a user's layout repeats, and repeats inside repeats multiply.
                limits.BOXES.check(next(made), element.place)
            seen = {**fields, **row} if row else fields
            if (given["if"] and not holds(given["if"], seen)) or (given["unless"] and holds(given["unless"], seen)):
                continue
            if element.tag != "text":
                yield Bound(element, seen, tuple(_bound(element.children, seen, made)) if element.children else (), ())
            elif text := _text(element, seen):
                yield Bound(element, seen, (), text)


def fill_in(template: str, fields: Fields) -> str:
    return FIELD.sub(lambda match: plain(_rich(fields, match[1])), template) if "{" in template else template


def named(template: str, fields: Fields) -> Named:
    """What an attribute names. If that comes from the deck, it keeps its place there."""
    value = fields.get(template.strip("{}")) if FIELD.fullmatch(template) else None
    value = value.art if isinstance(value, Picture) else value
    return value if isinstance(value, Named) else Named(fill_in(template, fields))


def resolve_color(ink: str | None, layout: Layout, fields: Fields, low_ink: bool) -> Color | None:
    """A colour from the layout's palette, a field or a literal, at the brightness that follows it."""
    if ink is None:
        return None
    name, brightnesses = _unfolded(ink, layout, low_ink)
    return None if name == "none" else _color(fill_in(name, fields).strip() or "grey", brightnesses)


@lru_cache(maxsize=1024)
def _unfolded(ink: str, layout: Layout, low_ink: bool) -> tuple[str, tuple[int, ...]]:
    name, _space, brightness = ink.partition(" ")
    own = (int(brightness),) if brightness else ()
    if entry := layout.colors.get(name):
        name, inner = _unfolded((low_ink and entry["low"]) or entry["full"], layout, low_ink)
        return name, (*inner, *own)
    return name, own


@lru_cache(maxsize=1024)
def _color(name: str, brightnesses: tuple[int, ...]) -> Color:
    try:
        color = Color.of(values.Color().read(name))
    except ValueError:
        message = _('{name} cannot be "{text}". Expected {expected}.')
        raise UserError(message.format(name="color", text=name[:60], expected=values.Color().expected())) from None
    for brightness in brightnesses:
        color = color.at_brightness(min(1, brightness / 100))
    return color


def _rows(element: Element, fields: Fields) -> Sequence[Fields]:
    if element["each"]:
        rows = fields.get(element["each"])
        return rows.rows if isinstance(rows, Rows) else ()
    times = fill_in(element["repeat"], fields).strip() or "0"
    if not (re.fullmatch("[0-9]{1,3}", times) and int(times) <= _MOST_REPEATS):
        message = _('{place} repeats something "{times}" times. Expected a whole number from 0 to {most}.')
        raise UserError(Problem(message.format(place=element.place, times=times[:40], most=_MOST_REPEATS)))
    return [{"index": str(index)} for index in range(1, int(times) + 1)]


def holds(test: str, fields: Fields) -> bool:
    if test in fields or not (found := TEST.fullmatch(test)) or not found[2]:
        return bool(fields.get(test))
    own, wanted = fold(plain(_rich(fields, found[1]))), fold(found[3].strip("'\""))
    try:
        return bool(_COMPARISONS[found[2]](float(own), float(wanted)))
    except ValueError:
        return found[2] in ("=", "==", "!=") and _COMPARISONS[found[2]](own, wanted)


def _text(element: Element, fields: Fields) -> Rich:
    spans: list[Span] = []
    for span in element.content:
        if span.icon and (icon := fill_in(span.icon, fields)):
            spans.append(span._replace(icon=icon))
        for index, part in enumerate(FIELD.split(span.text)):
            if part:
                spans += styled(_rich(fields, part) if index % 2 else (Span(part),), span.bold, span.italic)
    if element["upper"]:
        spans = [span._replace(text=span.text.upper()) for span in spans]
    return styled(tuple([span for span in spans if span.text or span.icon]), element["bold"], element["italic"])


def _rich(fields: Fields, name: str) -> Rich:
    value = fields.get(name)
    if isinstance(value, str):
        return (Span(value),)
    if isinstance(value, Picture):
        value = value.art
    if isinstance(value, Named):
        return (Span(value.name),)
    return () if value is None or isinstance(value, bool | Rows) else value
