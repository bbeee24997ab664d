"""Holding users' own layouts to their decks' fields."""

from collections.abc import Iterable, Sequence

from pnp.layouts.binding import holds
from pnp.layouts.grammar import TESTS
from pnp.layouts.layout import Layout, layout_of, walk
from referee.core.errors import Report
from referee.core.faces import Face, Fields, Rows
from referee.core.spelling import advice
from referee.core.words import _, all_of
from referee.files import TEMPLATES

_ALWAYS = ("low-ink", "index")


def check_fields(faces: Iterable[Face], labels: Iterable[str], report: Report) -> None:
    """A field that no card has is a slip. So is one of `labels`, the user's own, that no layout shows."""
    known: dict[str, None] = {}
    layouts: dict[Layout, list[Face]] = {}
    shown, is_all_own = set[str](), True
    for face in faces:
        known |= dict.fromkeys(_names(face.fields))
        is_all_own &= bool(face.own) or face.layout.endswith("back")
        if face.own:
            with report.catching(face.place):
                layouts.setdefault(layout_of(face), []).append(face)
    for layout, its_faces in layouts.items():
        _check_tests(layout, its_faces, report)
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
        own = next(iter(layouts.values()))[0].own
        report.warn(own.place if own else None, _("no layout shows {fields}.").format(fields=all_of(lost)))


def _check_tests(layout: Layout, faces: Sequence[Face], report: Report) -> None:
    """A word that no card has is most likely misspelt."""
    for element in (each for top in layout.elements for each in walk(top)):
        for test in filter(None, map(element.values.get, TESTS)):
            name, equals, word = test.partition("=")
            is_of_a_word = equals and any(map(str.isalpha, word)) and any(name.strip() in face.fields for face in faces)
            if is_of_a_word and not any(holds(test, face.fields) for face in faces):
                report.warn(element.place, _('"{test}" holds for no card.').format(test=test))


def _names(fields: Fields) -> Iterable[str]:
    for name, value in fields.items():
        yield name
        for row in value.rows if isinstance(value, Rows) else ():
            yield from _names(row)
