"""The cards of a deck that is only printed, and their CDL."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.core import deck as common
from referee.core.deck import Card, Deck, Origin
from referee.core.errors import Named, Place, Report
from referee.core.grammar import Attribute, Element, Tag
from referee.core.text import Text
from referee.core.values import ANY, ID, Color
from referee.core.words import N_

_COLOR = Attribute("color", Color(), N_("The colour of the frame and the landscape."))
_FIELD = Tag(
    "field",
    N_("A labelled value. Those named cost and type have places of their own on the card."),
    (Attribute("name", ANY, N_("The label."), required=True),),
    once=True,
    holds_text=True,
)
_CARD = Tag(
    "card",
    N_("One design of card."),
    (*common.CARD, _COLOR, Attribute("pile", ID, N_("The pile it is shuffled into."), refers_to="pile")),
    (common.NAME, Tag("text", N_("What the card does."), once=True, holds_text=True), common.FLAVOR, _FIELD),
    id_space="card",
)
_PILE = Tag(
    "pile",
    N_("Cards that are shuffled apart, and so have a back of their own."),
    (common.OWN_ID, _COLOR, common.ICON),
    (common.NAME,),
    id_space="own",
)
GRAMMAR = common.deck_tag(None, (_PILE, _CARD))


@dataclass(frozen=True, slots=True)
class Pile:
    name: Text
    color: str | None
    icon: Named | None
    place: Place


@dataclass(frozen=True, kw_only=True, slots=True)
class PrintedCard(Card):
    text: Text
    fields: Mapping[str, Text]
    color: str | None
    pile: str | None


@dataclass(frozen=True, kw_only=True)
class PrintedDeck(Deck):
    piles: Mapping[str, Pile]
    cards: tuple[PrintedCard, ...]


def build(root: Element, origin: Origin, report: Report) -> PrintedDeck:
    piles = {e["id"]: Pile(common.name_of(e), e["color"], e.named("icon"), e.place) for e in root.all("pile")}
    cards = tuple(_card(element) for element in root.all("card"))
    return PrintedDeck(**common.deck_fields(root, origin, report), piles=piles, cards=cards)


def _card(element: Element) -> PrintedCard:
    fields = element.all("field")
    shared = common.card_fields(element)
    shared["name"] = element.text("name")  # With none there is no title, as on a prompt in a party game.
    return PrintedCard(
        **shared,
        text=element.text("text"),
        fields={
            label: Text(tuple((field.language, field.content) for field in fields if field["name"] == label))
            for label in dict.fromkeys(field["name"] for field in fields)
        },
        color=element["color"],
        pile=element["pile"],
    )
