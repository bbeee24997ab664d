"""Its CDL, its deck, and what is printed."""

from dataclasses import dataclass

from referee.core import deck as common
from referee.core.faces import Design, Face, Picture, card_back
from referee.core.grammar import Attribute, Tag
from referee.core.values import Whole

RULES = Tag("rules", "", (Attribute("goal", Whole(1), "The apples that win.", 20),), once=True)
APPLES = Attribute("apples", Whole(), "With none, it is the dog.", 0)
GRAMMAR = common.deck_tag("scrump", (RULES, Tag("card", "", (*common.CARD, APPLES), (common.NAME,), id_space="card")))


@dataclass(frozen=True, kw_only=True)
class Find(common.Card):
    apples: int


@dataclass(frozen=True, kw_only=True)
class Orchard(common.Deck):
    goal: int
    cards: dict[str, Find]


def build(root, origin, report):
    cards = {each["id"]: Find(**common.card_fields(each), apples=each["apples"]) for each in root.all("card")}
    return Orchard(**common.deck_fields(root, origin, report), goal=RULES.values_in(root)["goal"], cards=cards)


def front(card):
    fields = {"heading": card.name.rich, "badge": str(card.apples), "has-title": True, "color": "#3c9142"}
    return Face("other/card", fields | {"art": card.art and Picture(card.art)}, card.place)


def designs(deck):
    back = card_back(deck, None, "mdi-food-apple", "#3c9142")
    return [Design.of(card, front(card), back, card.count) for card in deck.cards.values()]
