"""The cards of a deck that is only printed, and their CDL."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from referee.core.decks import ANY, ID, Attribute, Card, ColorValue, Deck, Element, Origin, Tag, common
from referee.core.errors import Named, Place, Report
from referee.core.text import N_, Rich, Text

_COLOR = Attribute("color", ColorValue(), N_("The colour of the frame and the landscape."))
_FIELD = Tag(
    "field",
    N_("A labelled value. Those named cost and type have places of their own on the card."),
    (Attribute("name", ANY, N_("The label."), required=True),),
    once=True,
    holds_text=True,
)
_NOTE = Tag(
    "note",
    N_("A labelled value that is not printed, unless a layout of your own shows it."),
    _FIELD.attributes,
    once=True,
    holds_text=True,
)
_TEXT = Tag("text", N_("What the card does."), once=True, holds_text=True)
_REVERSE = Tag("reverse", N_("Words for its back, such as an answer."), once=True, holds_text=True)
_FRONT = Attribute("front", ANY, N_("A picture that is the whole front, with nothing printed on it."))
_CARD = Tag(
    "card",
    N_("One design of card."),
    (*common.CARD, _FRONT, _COLOR, Attribute("pile", ID, N_("The pile it is shuffled into."), refers_to="pile")),
    (common.NAME, _TEXT, common.FLAVOR, _FIELD, _NOTE, _REVERSE),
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
class PrintedPile:
    """Cards that are shuffled apart, and so have a back of their own."""

    name: Text
    color: str | None
    icon: Named | None
    place: Place


@dataclass(frozen=True, kw_only=True, slots=True)
class PrintedCard(Card):
    """A card whose words are printed, and mean nothing to the referee."""

    text: Text
    fields: Mapping[str, Text]
    notes: Mapping[str, Text]
    reverse: Text
    front: Named | None
    color: str | None
    pile: str | None


@dataclass(frozen=True, kw_only=True)
class PrintedDeck(Deck):
    """A deck for a game whose rules are not known."""

    piles: Mapping[str, PrintedPile]
    cards: tuple[PrintedCard, ...]


def build(root: Element, origin: Origin, report: Report) -> PrintedDeck:
    piles = {e["id"]: PrintedPile(common.name_of(e), e["color"], e.named("icon"), e.place) for e in root.all("pile")}
    cards = tuple(_card(element) for element in root.all("card"))
    return PrintedDeck(**common.deck_fields(root, origin, report), piles=piles, cards=cards)


def _card(element: Element) -> PrintedCard:
    shared = common.card_fields(element)
    shared["name"] = element.text("name")  # With none there is no title, as on a prompt in a party game.
    return PrintedCard(
        **shared,
        text=element.text("text"),
        fields=_by_label(element.all("field")),
        notes=_by_label(element.all("note")),
        reverse=element.text("reverse"),
        front=element.named("front"),
        color=element["color"],
        pile=element["pile"],
    )


def _by_label(elements: Sequence[Element]) -> dict[str, Text]:
    """Gather some fields by label, each with its versions in every language."""
    versions: dict[str, list[tuple[str, Rich]]] = {}
    for element in elements:
        versions.setdefault(element["name"], []).append((element.language, element.content))
    return {label: Text(tuple(each)) for label, each in versions.items()}
