"""How Happy Dueling's numbers are named, and by how much they move."""

from dataclasses import replace

from referee.core.decks import Element, NumberAttribute, NumberGuide, Whole
from referee.games.duel.deck.cards import AbilityType, DuelDeck

_POINTS_STEP = 50  # Health and damage are counted in fifties.
_ABILITY_STEPS = {AbilityType.REROLL: 1, AbilityType.WARD: 5}


def _part_name(part: Element, parent: Element) -> str:
    return str(part["type"]) if part.tag == "ability" else part.tag


def _refined(deck: DuelDeck, attribute: NumberAttribute) -> NumberAttribute | None:
    element = attribute.element
    if element.tag == "ability":
        return _of_ability(deck, attribute)
    if attribute.name in ("health", "damage"):
        return attribute._replace(kind=replace(attribute.kind, step=_POINTS_STEP))
    if element.tag == "monster" and attribute.name == "accuracy":
        return attribute._replace(usual=deck.schools[element["school"]].accuracy)
    return attribute


def _of_ability(deck: DuelDeck, attribute: NumberAttribute) -> NumberAttribute | None:
    ability = deck.schools[attribute.parent["id"]].ability
    assert ability is not None
    if attribute.name == "from":
        return attribute._replace(usual=attribute.element["from"]) if ability.type is AbilityType.CRITICAL else None
    return attribute._replace(kind=Whole(step=_ABILITY_STEPS.get(ability.type, _POINTS_STEP)), usual=ability.value)


NUMBERS = NumberGuide(part_name=_part_name, refined=_refined)
