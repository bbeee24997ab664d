"""How CardFu's numbers are named, and by how much they move."""

from referee.core.decks import LARGEST, Element, NumberAttribute, NumberGuide, Whole
from referee.games.cardfu.deck.cards import CardFuDeck
from referee.games.cardfu.deck.changes import ModifierKind, ValueType

_FIRST_LEVEL = 2  # Everyone starts at level 1, which a deck does not list.


def _part_name(part: Element, parent: Element) -> str:
    if part.tag == "level":
        place = next(index for index, level in enumerate(parent.all("level")) if level is part)
        return f"level{_FIRST_LEVEL + place}"
    if part.tag == "effect":
        return str(part["type"])
    if part.tag != "modifier":
        return part.tag
    if part["kind"] == ModifierKind.ATTACK:
        return "damage"
    return str(part["kind"] if part["kind"] == ModifierKind.POISON else part["attribute"])


def _refined(deck: CardFuDeck, attribute: NumberAttribute) -> NumberAttribute | None:
    element = attribute.element
    is_only_printed = element.tag == "power-up" and attribute.name == "count"
    if is_only_printed:
        return None
    if attribute.name == "starter" and not deck.rules.starter:
        return None
    if element.tag == "modifier" and attribute.name == "value":
        return attribute._replace(kind=_range_of(element))
    return attribute


def _range_of(modifier: Element) -> Whole:
    """The values that leave a modifier what it is: a strike does not heal, nor does a poison."""
    if modifier["value-type"] == ValueType.PERCENTAGE:
        return Whole(step=5)
    if modifier["kind"] == ModifierKind.ATTACK and modifier["value"] >= 0:
        return Whole()
    if modifier["kind"] == ModifierKind.POISON and modifier["value"] < 0:
        return Whole(-LARGEST, 0)
    return Whole(-LARGEST)


NUMBERS = NumberGuide(part_name=_part_name, refined=_refined)
