"""What CardFu's decisions name: cards, power-ups and opponents."""

from collections.abc import Iterable, Sequence
from typing import Any

from referee.core.decisions import Choice, Option, Picks, PlayerChoice, Several, Tap, TapStyle
from referee.core.display import seat_key
from referee.core.engine import Illegal, Refusal
from referee.core.names import Names, Words, card_id, player_names
from referee.core.text import N_, _, fold, ngettext
from referee.games.cardfu.deck.cards import CardFuCard, CardFuDeck, PowerUp, hand_card_names, power_up_names
from referee.games.cardfu.deck.vocabulary import points
from referee.games.cardfu.display.scene import card_tile, held_key
from referee.games.cardfu.engine import visibility
from referee.games.cardfu.engine.moves import Reveal
from referee.games.cardfu.engine.state import CardFuState
from referee.games.cardfu.engine.view import Phase
from referee.games.cardfu.faces import frame_of


class _Aimed(Choice[CardFuState]):
    """A card or a power-up, after which an opponent may be named."""

    def cut(self, words: Words, state: CardFuState, picks: Picks, keyword: str) -> tuple[Words, Words | None]:
        """Split a card's name from its opponent's. The word "at" may be left out: play jab Bob."""
        names = self.names(state, picks)
        own, aim = super().cut(words, state, picks, keyword)
        if aim is None and not names.matches(own):
            start, rest = names.cut(words)
            if names.matches(start) and player_names(state.setup.players).matches(rest):
                return start, rest
        return own, aim


class CardInHand(_Aimed):
    """A card of a dealt hand, or any that a real hand may hold."""

    def names(self, state: CardFuState, picks: Picks) -> Names[CardFuCard]:
        hand = visibility.visible(state.ring, state.seat, state.seat)
        return hand_card_names(state.deck).preferring(lambda card: card.id in hand)

    def values(self, state: CardFuState, picks: Picks) -> list[str] | None:
        return _by_name(state.deck) if state.setup.real[state.seat] else None

    def read(self, words: Words, state: CardFuState, picks: Picks) -> Any:
        if not self.names(state, picks).matches(words) and (power_ups := power_up_names(state.deck).matches(words)):
            raise Illegal(Refusal("C28", N_("{card} is a power-up. Type: use {card}."), card=power_ups[0]))
        return super().read(words, state, picks)

    def describe(self, state: CardFuState, picks: Picks, value: str) -> Option:
        card = state.deck.cards[value]
        tile = card_tile(card, state.deck)
        tap = Tap(tile.key, tile.name, in_place=True)
        if state.setup.real[picks["seat"]]:
            tap = Tap(tile.key, tile.name, face=tile.face, color=frame_of(card).color, group="cards")
        return Option(hand_card_names(state.deck).spell(card, value), tap, tile, about=tile.text)


class HeldPowerUp(_Aimed):
    """A power-up that the player on turn holds."""

    def names(self, state: CardFuState, picks: Picks) -> Names[PowerUp]:
        held = state.ring.fighters[state.seat].power_ups
        return power_up_names(state.deck).preferring(lambda card: card.id in held)

    def values(self, state: CardFuState, picks: Picks) -> Sequence[str]:
        return state.ring.fighters[state.seat].power_ups

    def read(self, words: Words, state: CardFuState, picks: Picks) -> Any:
        if not self.names(state, picks).matches(words) and (cards := hand_card_names(state.deck).matches(words)):
            raise Illegal(Refusal("C2", N_("{card} is not a power-up. Type: play {card}."), card=cards[0]))
        return super().read(words, state, picks)

    def describe(self, state: CardFuState, picks: Picks, value: str) -> Option:
        card = state.deck.power_ups[value]
        tile = card_tile(card, state.deck)
        tap = Tap(held_key(state.seat, value), _("Use {card}").format(card=card), icon="mdi-star-four-points")
        return Option(power_up_names(state.deck).spell(card, value), tap, tile, about=tile.text, name=tile.name)


class PowerUpForSale(Choice[CardFuState]):
    """A power-up in the shop."""

    def names(self, state: CardFuState, picks: Picks) -> Names[PowerUp]:
        return power_up_names(state.deck)

    def values(self, state: CardFuState, picks: Picks) -> Iterable[str]:
        return state.deck.power_ups

    def describe(self, state: CardFuState, picks: Picks, value: str) -> Option:
        card = state.deck.power_ups[value]
        tile = card_tile(card, state.deck)
        tap = Tap(tile.key, tile.name, TapStyle.LARGE, tile.face, note=points(card.cost), group="wares")
        about = ngettext("{cost} point. {text}", "{cost} points. {text}", card.cost)
        word = power_up_names(state.deck).spell(card, value)
        return Option(word, tap, tile, about=about.format(cost=card.cost, text=tile.text))


class Opponent(PlayerChoice[CardFuState]):
    """Whom the card or power-up just picked is aimed at. Where that leaves no doubt, it goes without saying."""

    def values(self, state: CardFuState, picks: Picks) -> Sequence[int | None]:
        opponents = _opponents(state, picks)
        return sorted(opponents) if state.phase is Phase.AIM else opponents or (None,)

    def read(self, words: Words, state: CardFuState, picks: Picks) -> int | None:
        """The seat that the words name. An opponent who is not needed is ignored."""
        if words and (_opponents(state, picks) or not self.is_optional):
            return super().read(words, state, picks)
        return self.left_out(state, picks)

    def left_out(self, state: CardFuState, picks: Picks) -> int | None:
        opponents = _opponents(state, picks)
        return opponents[0] if len(opponents) == 1 else None

    def describe(self, state: CardFuState, picks: Picks, value: int | None) -> Option:
        if value is None:
            return Option("", Tap("", ""))
        note = _("{health} health").format(health=state.ring.fighters[value].health)
        tap = Tap(seat_key(value), state.name(value), TapStyle.MAIN, note=note)
        return Option(tap.label if len(_opponents(state, picks)) > 1 else "", tap, name=tap.label)

    def question(self, state: CardFuState, picks: Picks, card: str) -> str:
        return _("Choose an opponent for {card}.").format(card=_aimed(state, picks))


class ShownCards(Several[CardFuState]):
    """The real cards that a player shows to the computer (C20)."""

    def sizes(self, state: CardFuState, picks: Picks) -> range:
        return range(1, state.untold(picks["seat"]) + 1)

    def next_items(self, state: CardFuState, picks: Picks) -> list[str]:
        return [card for card in _by_name(state.deck) if not state.refusal(Reveal(picks["seat"], card))]

    def read(self, words: Words, state: CardFuState, picks: Picks) -> tuple[str, ...]:
        cards = tuple(card.id for card in hand_card_names(state.deck).each(words, card_id))
        most = state.untold(picks["seat"])
        if 0 < most < len(cards):
            message = N_("The computer may see {most} of those cards, and not {count}.")
            raise Illegal(Refusal("C20", message, most=most, count=len(cards)))
        return cards

    def question(self, state: CardFuState, picks: Picks, card: str) -> str:
        count = state.untold(picks["seat"])
        message = ngettext(
            "Show the computer {count} card of {player}'s", "Show the computer {count} cards of {player}'s", count
        )
        return message.format(count=count, player=state.name(picks["seat"]))


def _by_name(deck: CardFuDeck) -> list[str]:
    """The cards that have copies, in the order of their names."""
    cards = sorted((card for card in deck.cards.values() if card.count), key=lambda card: fold(str(card)))
    return [card.id for card in cards]


def _aimed(state: CardFuState, picks: Picks) -> CardFuCard | None:
    """The card or power-up that has been picked, or else the one that chance picked (C21)."""
    if "power_up" in picks:
        return state.deck.power_ups[picks["power_up"]]
    return state.deck.cards[picks["card"]] if "card" in picks else state.played


def _opponents(state: CardFuState, picks: Picks) -> tuple[int, ...]:
    card = _aimed(state, picks)
    return state.opponents_for(card) if card and state.phase in (Phase.PLAY, Phase.AIM) else ()
