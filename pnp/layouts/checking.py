"""Holding users' own layouts to their decks' fields."""

from collections.abc import Iterable

from pnp.layouts.layout import Layout, layout_of
from referee.core.errors import Report
from referee.core.faces import Face, Fields, Rows
from referee.core.spelling import advice
from referee.core.words import _, all_of
from referee.files import TEMPLATES

_ALWAYS = ("low-ink", "index")


def check_fields(faces: Iterable[Face], labels: Iterable[str], report: Report) -> None:
    """A field that no card has is a slip. So is one of `labels`, the user's own, that no layout shows."""
    known: dict[str, None] = {}
    layouts: dict[Layout, Face] = {}
    shown, is_all_own = set[str](), True
    for face in faces:
        known |= dict.fromkeys(_names(face.fields))
        is_all_own &= bool(face.own) or face.layout.endswith("back")
        if face.own:
            with report.catching(face.place):
                layouts.setdefault(layout_of(face), face)
    for layout in layouts:
        shown |= layout.fields.keys()
        for name, element in layout.fields.items():
            if name not in (*known, *_ALWAYS) and not element.place.file.startswith(str(TEMPLATES)):
                report.error(element.place, _('no card has a field "{name}".').format(name=name) + advice(name, known))
    if (
        layouts
        and is_all_own
        and "fields" not in shown
        and (lost := [f"{{{name}}}" for name in labels if name not in shown])
    ):
        own = next(iter(layouts.values())).own
        report.warn(own.place if own else None, _("no layout shows {fields}.").format(fields=all_of(lost)))


def _names(fields: Fields) -> Iterable[str]:
    for name, value in fields.items():
        yield name
        for row in value.rows if isinstance(value, Rows) else ():
            yield from _names(row)
