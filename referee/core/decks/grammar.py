"""How a file format is declared, and what a file is once it has been checked against one.

One declaration gives the checks, the error messages and the XML Schema, so they cannot disagree.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from referee.core.decks.values import ValueKind
from referee.core.errors import Named, Place
from referee.core.text import Rich, Text


@dataclass(frozen=True)
class Attribute:
    """The declaration of an attribute: its kind of value, its help and its default."""

    name: str
    kind: ValueKind
    help: str
    default: Any = None
    required: bool = False
    refers_to: str = ""  # The tags whose ids are this attribute's values, with spaces between.


@dataclass(frozen=True, eq=False)
class Tag:
    """The declaration of an element: its attributes, and the elements that it may hold."""

    name: str
    help: str
    attributes: Sequence[Attribute] = ()
    children: Sequence["Tag"] = ()
    once: bool = False  # At most one in its parent; of a text, one for each language.
    holds_text: bool = False
    id_space: Literal["", "card", "own"] = ""  # Ids are unique among all cards, or among this tag's own.

    def values_in(self, parent: "Element") -> Mapping[str, Any]:
        """The values of this tag's one element in `parent`; the defaults, if it was left out."""
        element = parent.first(self.name)
        return element.values if element else {attribute.name: attribute.default for attribute in self.attributes}


@dataclass(frozen=True, slots=True)
class Element:
    """A checked element: its values are typed, and defaults stand in for those left out or faulty."""

    tag: str
    place: Place
    values: Mapping[str, Any]
    places: Mapping[str, Place]  # Of the attributes that were written.
    children: tuple["Element", ...] = ()
    content: Rich = ()
    language: str = ""

    def __getitem__(self, attribute: str) -> Any:
        return self.values[attribute]

    def place_of(self, attribute: str) -> Place:
        return self.places.get(attribute, self.place)

    def named(self, attribute: str) -> Named | None:
        """An attribute's value with its place, for a name that is looked up later. None if it is not set."""
        return Named(self[attribute], self.place_of(attribute)) if self[attribute] else None

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Element | None":
        return next(iter(self.all(tag)), None)

    def text(self, tag: str) -> Text:
        """The children called `tag`, as one text in several languages."""
        return Text(tuple((child.language, child.content) for child in self.all(tag)))

    def with_children(self, children: Sequence["Element"]) -> "Element":
        return replace(self, children=tuple(children))
