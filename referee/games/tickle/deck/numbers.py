"""How Tickle Tournament's numbers are named."""

from referee.core.decks import Element, NumberAttribute, NumberGuide
from referee.games.tickle.deck.abilities import AbilityTrigger
from referee.games.tickle.deck.cards import TickleDeck


def _part_name(part: Element, parent: Element) -> str:
    return str(part["when"]) if part.tag == "ability" else part.tag


def _refined(deck: TickleDeck, attribute: NumberAttribute) -> NumberAttribute | None:
    element = attribute.element
    is_never_paid = element.tag == "ability" and element["when"] != AbilityTrigger.ACTIVATE
    if is_never_paid:
        return None
    if attribute.name == "cost":  # One of only colours takes no other laughter.
        return attribute._replace(usual=0)
    return attribute


NUMBERS = NumberGuide(part_name=_part_name, refined=_refined)
