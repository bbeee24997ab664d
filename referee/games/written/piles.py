"""The piles of a written game, which are found by setting it up."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.core.decks import CardPile, bilingual
from referee.core.engine import Move, Setup
from referee.core.errors import UserError
from referee.core.text import Text, _, capitalised, ngettext
from referee.core.zones import TABLE, ZoneKind
from referee.games.other.piles import pile_card
from referee.games.other.piles import piles as printed_piles
from referee.games.written.deck import WrittenDeck, components_of
from referee.games.written.state import WrittenState

_MOST_MOVES = 300  # Enough for any deal. A game with no choices would otherwise be played to its end.
_STRIDE = 17  # Between the cards that are dealt, so that no hand holds a set which the rules would lay down.


class ShuffledZone(NamedTuple):
    """What a zone held when it was first shuffled."""

    name: str
    is_the_tables: bool
    cards: tuple[str, ...]  # Sorted, with an id for each copy.


class Opening(NamedTuple):
    """A game as it stands at its first choice."""

    piles: list[ShuffledZone]
    hands: list[list[str]]


def piles(deck: WrittenDeck) -> list[CardPile]:
    """The piles that the rules shuffle before the first choice, and then the cards that are in none."""
    try:
        components = components_of(deck)
        seats = components.playable_seats or components.seats
        opening = _fixed_opening(deck, seats[0])
        fullest = _fixed_opening(deck, seats[-1])
    except UserError:
        note = _("The rules cannot be run, so these are the cards as they are printed. `pnp check` says why.")
        return [replace(pile, note=note) for pile in printed_piles(deck)]
    if not opening.piles:
        return printed_piles(deck)
    found = [_card_pile(deck, pile, opening) for pile in opening.piles]
    if _deal_of(opening) != _deal_of(fullest):
        message = ngettext("This is the deal for {count} player.", "This is the deal for {count} players.", seats[0])
        found = [replace(pile, note=message.format(count=seats[0])) for pile in found]
    return [*found, _the_rest(deck, opening.piles)]


def _fixed_opening(deck: WrittenDeck, players: int) -> Opening:
    """The opening, without the piles whose cards depend on luck or on a choice. Players' equal piles count as one."""
    scattered = _opening(deck, players, lambda made, moves: moves[made * _STRIDE % len(moves)])
    with_first = _opening(deck, players, lambda made, moves: moves[0])
    with_last = _opening(deck, players, lambda made, moves: moves[-1])
    left = Counter({card.id: card.count for card in deck.cards})
    fixed = []
    for pile in dict.fromkeys(scattered.piles):
        copies = Counter(pile.cards)
        is_new = copies <= left  # Otherwise it was made from an earlier pile.
        if is_new and pile in with_first.piles and pile in with_last.piles:
            fixed.append(pile)
            left -= copies
    return Opening(fixed, scattered.hands)


def _opening(deck: WrittenDeck, players: int, pick: Callable[[int, Sequence[Move]], Move]) -> Opening:
    """Set a game up. `pick` takes one of the legal moves, given how many have been made."""
    state = WrittenState(deck, Setup(tuple(map(str, range(players))), physical=False))
    shuffled: dict[str, ShuffledZone] = {}
    for made in range(_MOST_MOVES):
        machine = state.machine
        # A card leaves a shuffled pile only once chance has settled it, so each pile is whole when first seen here.
        for key, zone in machine.board.tabletop.zones.items():
            if zone.shuffled and key not in shuffled:
                shuffled[key] = ShuffledZone(zone.spec.name, zone.spec.owner == TABLE, zone.shuffled)
        has_begun = machine.is_set_up and (machine.asked or machine.turns)
        if has_begun or state.pending() is None:
            break
        state.apply_unchecked(pick(made, state.legal_moves()))
    hands = (zone for zone in state.machine.board.tabletop.zones.values() if zone.spec.kind is ZoneKind.HAND)
    return Opening(list(shuffled.values()), [[each.card for each in hand.cards if each.card] for hand in hands])


def _deal_of(opening: Opening) -> dict[ShuffledZone, int | None]:
    """Each pile, with the size of a hand from it."""
    return {pile: _hand_from(pile, opening) for pile in opening.piles}


def _card_pile(deck: WrittenDeck, pile: ShuffledZone, opening: Opening) -> CardPile:
    copies = Counter(pile.cards)
    cards = tuple(pile_card(deck, card, copies[card.id]) for card in deck.cards if card.id in copies)
    namesakes = [each for each in opening.piles if each.name == pile.name]
    if len(namesakes) > 1:
        name = Text.of(f"{capitalised(pile.name)} {namesakes.index(pile) + 1}")
    elif pile.is_the_tables:
        name = Text.of(capitalised(pile.name))
    else:
        name = bilingual(lambda: _("A player's {pile}").format(pile=pile.name))
    return CardPile(name, cards, _hand_from(pile, opening))


def _hand_from(pile: ShuffledZone, opening: Opening) -> int | None:
    """How many of a pile's cards each player holds. None if they hold none, or those could have come from another."""
    ids = set(pile.cards)
    if any(ids.intersection(other.cards) for other in opening.piles if other.name != pile.name):
        return None
    held = [sum(card in ids for card in hand) for hand in opening.hands]
    return min(filter(None, held), default=None)


def _the_rest(deck: WrittenDeck, shuffled: Sequence[ShuffledZone]) -> CardPile:
    taken = Counter(card for pile in shuffled for card in pile.cards)
    left = (card for card in deck.cards if card.count > taken[card.id] or not card.count)
    cards = tuple(pile_card(deck, card, card.count - taken[card.id]) for card in left)
    return CardPile(bilingual(lambda: _("Other cards")), cards, is_shuffled=False)
