"""Reading a layout from templates/."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from pnp.layouts.grammar import GRAMMAR
from referee.cdl.loader import read_checked
from referee.core.errors import Problem, UserError
from referee.core.grammar import Element
from referee.core.spelling import advice
from referee.core.words import _
from referee.files import TEMPLATES


@dataclass(frozen=True)
class Layout:
    width: float  # The size that it was designed at.
    height: float
    fill: str | None
    colors: Mapping[str, Element]
    elements: tuple[Element, ...]


@cache
def load_layout(name: str) -> Layout:
    root = read_checked(TEMPLATES / f"{name}.xml", GRAMMAR)
    base = load_layout(root["extends"]) if root["extends"] else Layout(63, 88, None, {}, ())
    slots = [slot for element in base.elements for slot in _slots(element)]
    for into in root.all("into"):
        if into["slot"] not in slots:
            message = _('there is no slot "{slot}".').format(slot=into["slot"]) + advice(into["slot"], slots)
            raise UserError(Problem(message, into.place))
    own = [child for child in root.children if child.tag not in ("color", "into")]
    return Layout(
        root["width"] or base.width,
        root["height"] or base.height,
        root["fill"] or base.fill,
        {**base.colors, **{color["name"]: color for color in root.all("color")}},
        (*(_filled(element, root.all("into")) for element in base.elements), *own),
    )


def _slots(element: Element) -> list[str]:
    own = [element["slot"]] if element.values.get("slot") else []
    return own + [slot for child in element.children for slot in _slots(child)]


def _filled(element: Element, intos: list[Element]) -> Element:
    added = [child for into in intos if into["slot"] == element.values.get("slot") for child in into.children]
    return element.with_children([*(_filled(child, intos) for child in element.children), *added])
