"""One number of a deck, as its designer sees it and as it is written."""

from enum import StrEnum
from typing import NamedTuple

from referee.core.decks import Node

NodePath = tuple[int, ...]  # From the deck's root down to a node: the place of each among its parent's children.


class NumberSort(StrEnum):
    """What sort of thing a number is."""

    COLUMN = "column"  # A cost or any other value, whether it is in a column or in an attribute.
    TEXT = "text"
    QUANTITY = "quantity"
    HOUSE_RULE = "house rule"


class DeckNumber(NamedTuple):
    """A whole number of a deck that its designer could change."""

    key: str  # What a user types, such as sloop.cost.
    card: str  # Its card's id, or empty.
    pile: str  # The id of its list or its pile, or empty.
    sort: NumberSort
    label: str
    value: int
    least: int
    most: int
    step: int  # How far it usually moves at a time.


class NumberSite(NamedTuple):
    """Where a number is written, and what else it may be called."""

    number: DeckNumber
    path: NodePath  # Empty for a house rule.
    attribute: str  # Empty if it is in the node's text.
    position: int  # Among the numbers of that attribute or text, from 0.
    owners: tuple[str, ...] = ()  # What may be typed before the key's last dot.
    names: tuple[str, ...] = ()  # What may be typed after it, for this number alone.
    families: tuple[str, ...] = ()  # The same for it and its like, as "text" is for text1 and text2.
    is_odd: bool = False  # It takes only odd values.
    is_inherited: bool = False  # It is left out, and may follow another number.


def node_at(root: Node, path: NodePath) -> Node:
    node = root
    for place in path:
        node = node.children[place]
    return node
