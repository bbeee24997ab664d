"""The zones that an open table has from the start, and their keys."""

from collections.abc import Iterator, Mapping

from referee.core.decks import per_deck
from referee.core.zones import SeenBy, ZoneKind, ZoneSpec, seat_owner
from referee.games.other.cards import PrintedCard, PrintedDeck

MIDDLE = ZoneSpec("middle", ZoneKind.ROW, SeenBy.EVERYONE)
MAIN_PILE = "deck"  # Of the cards that name no pile.


def hand_of(seat: int) -> ZoneSpec:
    return ZoneSpec(f"hand-{seat}", ZoneKind.HAND, SeenBy.OWNER, seat_owner(seat))


def row_of(seat: int) -> ZoneSpec:
    return ZoneSpec(f"row-{seat}", ZoneKind.ROW, SeenBy.EVERYONE, seat_owner(seat))


def own_deck_key(seat: int) -> str:
    """The key of the pile that a player draws from, at a table whose rules file gives each their own."""
    return f"{MAIN_PILE}-{seat}"


def pile_key(pile: str | None) -> str:
    """The key of the zone for one of the deck's piles, or with None for the cards that name none."""
    return f"pile-{pile}" if pile else MAIN_PILE


def discard_key(pile: str) -> str:
    """The key of the discard that goes with the zone of one of the deck's piles."""
    return f"discard-{pile}"


def is_discard(spec: ZoneSpec) -> bool:
    return spec.key.startswith(discard_key(""))


@per_deck
def cards_by_id(deck: PrintedDeck) -> Mapping[str, PrintedCard]:
    return {card.id: card for card in deck.cards}


def home_of(deck: PrintedDeck, card: str) -> str:
    """The key of the pile that a card comes with."""
    return pile_key(cards_by_id(deck)[card].pile)


@per_deck
def starting_piles(deck: PrintedDeck) -> Mapping[str, list[str]]:
    """Every copy of every card, by the key of its pile. A pile with no cards is left out."""
    piles: dict[str, list[str]] = {pile_key(pile): [] for pile in (None, *deck.piles)}
    for card in deck.cards:
        piles[pile_key(card.pile)] += [card.id] * card.count
    return {key: cards for key, cards in piles.items() if cards}


def table_zones(deck: PrintedDeck) -> Iterator[ZoneSpec]:
    """Each pile with its discard, and the middle."""
    for key in starting_piles(deck):
        yield ZoneSpec(key, ZoneKind.PILE, SeenBy.NOBODY)
        yield ZoneSpec(discard_key(key), ZoneKind.PILE, SeenBy.EVERYONE)
    yield MIDDLE
