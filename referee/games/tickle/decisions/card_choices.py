"""What the decisions about cards name: a card, an instrument and its colour, and a target."""

from collections.abc import Sequence
from typing import Any

from referee.core.decisions import Choice, Option, Picks, Tap, TapStyle
from referee.core.display import seat_key
from referee.core.engine import Illegal, Refusal, distinct
from referee.core.names import Names, Words, seat_named
from referee.core.text import N_, _, fold
from referee.games.tickle.decisions.piece_names import PieceChoice, piece_word, tile_of
from referee.games.tickle.deck.abilities import Ability, AbilityTrigger
from referee.games.tickle.deck.cards import Instrument, TickleCard, all_card_names, is_quick
from referee.games.tickle.deck.laughter import LaughColor
from referee.games.tickle.deck.vocabulary import color_name
from referee.games.tickle.display.scene import card_tile
from referee.games.tickle.engine import card_legality
from referee.games.tickle.engine.actions import choices
from referee.games.tickle.engine.moves import Activate, Play
from referee.games.tickle.engine.pieces import Piece
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Phase
from referee.games.tickle.faces import SIGNS, ink_of


class _CardInHand(Choice[TickleState]):
    """A card of a dealt hand, or any that a real hand may hold."""

    def names(self, state: TickleState, picks: Picks) -> Names[TickleCard]:
        """The start of a name means a card in the hand, or at a real table one in the list."""
        player = state.arena.players[picks["seat"]]
        likely = player.deck_list.copies if state.setup.physical and player.deck_list else player.hand
        return all_card_names(state.deck).preferring(lambda card: card.id in likely)

    def values(self, state: TickleState, picks: Picks) -> list[str]:
        """Instruments come first. Out of turn, a real hand is asked only for its quick tricks."""
        player, is_real = state.arena.players[picks["seat"]], state.setup.real[picks["seat"]]
        assert player.deck_list is not None
        cards = [state.deck.cards[card] for card in distinct(player.deck_list.copies if is_real else player.hand)]
        cards.sort(key=lambda card: (not isinstance(card, Instrument), fold(str(card))))
        return [card.id for card in cards if not is_real or state.phase is Phase.MAIN or is_quick(card)]

    def describe(self, state: TickleState, picks: Picks, value: str) -> Option:
        card = state.deck.cards[value]
        tile = card_tile(card, state.arena.players[picks["seat"]].deck_list)
        tap = Tap(tile.key, tile.name, face=tile.face, in_place=True)
        if state.setup.real[picks["seat"]]:
            tap = tap._replace(in_place=False, color=ink_of(card), group="cards")
        return Option(all_card_names(state.deck).spell(card, value), tap, tile, about=tile.text)


class _PlayedCard(_CardInHand):
    """A card to play, which cannot be a Giggler."""

    def read(self, words: Words, state: TickleState, picks: Picks) -> Any:
        if (card := super().read(words, state, picks)) in state.deck.gigglers:
            raise Illegal(Refusal("T1", N_("A Giggler is never played: it is there all game.")))
        return card


class _ActivatedPiece(PieceChoice):
    """A card in play whose ability is to be activated."""

    def refusal(self, state: TickleState, picks: Picks, piece: int) -> Refusal | None:
        return card_legality.activation_refusal(state, picks["seat"], piece)

    def describe(self, state: TickleState, picks: Picks, value: int) -> Option:
        piece = state.arena.pieces[value]
        tile, name = tile_of(piece, state), str(state.arena.label(piece))
        tap = Tap(tile.key, _("Activate {card}").format(card=name), icon="mdi-flash")  # Listed, as it is easy to miss.
        return Option(piece_word(piece, state), tap, tile, tile.text, name)


class _Target(PieceChoice):
    """The opponent's seat or the piece that an ability is aimed at."""

    def owner(self, state: TickleState, picks: Picks) -> None:
        """It may be anyone's."""

    def refusal(self, state: TickleState, picks: Picks, piece: int) -> Refusal | None:
        return card_legality.unpaid_refusal(state, picked_move(picks, piece))

    def values(self, state: TickleState, picks: Picks) -> Sequence[int | None]:
        legal = choices(state.arena, _ability(state, picks), picks["seat"])
        if not legal or _aims_at_player(state, picks):
            return legal or [None]
        pieces = [state.arena.pieces[piece] for piece in legal]
        return _oldest_of_stacks(sorted(pieces, key=lambda piece: (piece.owner == picks["seat"], piece.owner)))

    def read(self, words: Words, state: TickleState, picks: Picks) -> int | None:
        ability = _ability(state, picks)
        if not words or ability is None or ability.choice is None:
            return self.left_out(state, picks)
        if _aims_at_player(state, picks):
            return seat_named(words, state.setup.players)
        return super().read(words, state, picks)

    def left_out(self, state: TickleState, picks: Picks) -> int | None:
        """It may be left out where there is one choice, or only copies that are in every way alike."""
        legal = choices(state.arena, _ability(state, picks), picks["seat"])
        is_player = _aims_at_player(state, picks)
        kinds = [each if is_player else state.arena.pieces[each]._replace(id=0) for each in legal]
        return legal[0] if legal and kinds.count(kinds[0]) == len(kinds) else None

    def describe(self, state: TickleState, picks: Picks, value: int | None) -> Option:
        if value is None:
            return Option("", Tap("", ""))
        if _aims_at_player(state, picks):
            return Option(state.name(value), Tap(seat_key(value), state.name(value), TapStyle.MAIN))
        option = super().describe(state, picks, value)
        owner = state.name(state.arena.pieces[value].owner)
        tap = option.tap._replace(note=" · ".join(filter(None, (owner, option.tap.note))))
        return Option(f"{owner}/{option.word}", tap, name=f"{tap.label} ({owner})")

    def question(self, state: TickleState, picks: Picks, card: str) -> str:
        return _("Choose a target for {card}.").format(card=picked_card(state, picks))


class _UsedInstrument(PieceChoice):
    """A ready instrument."""

    def refusal(self, state: TickleState, picks: Picks, piece: int) -> Refusal | None:
        return card_legality.use_refusal(state, picks["seat"], piece)

    def values(self, state: TickleState, picks: Picks) -> list[int]:
        return _oldest_of_stacks([state.arena.pieces[piece or 0] for piece in super().values(state, picks)])

    def cut(self, words: Words, state: TickleState, picks: Picks, keyword: str) -> tuple[Words, Words | None]:
        """The last word is a colour if it names one better than it ends a card's name."""
        cards, colors = self.names(state, picks), _color_names()
        last = words[-1:]
        may_be_color = len(words) > 1 and colors.matches(last) and not cards.knows(words)
        is_color = may_be_color and (colors.knows(last) or not cards.matches(words))
        return (words[:-1], last) if is_color else (words, None)

    def describe(self, state: TickleState, picks: Picks, value: int) -> Option:
        piece = state.arena.pieces[value]
        tile, word = tile_of(piece, state), self.names(state, picks).spell(piece.card, piece.card.id)
        return Option(word, Tap(tile.key, tile.name, in_place=True), tile, tile.text)


class _Color(Choice[TickleState]):
    """The colour of a laugh. The Giggler's first goes without saying."""

    def names(self, state: TickleState, picks: Picks) -> Names[LaughColor]:
        return _color_names()

    def values(self, state: TickleState, picks: Picks) -> list[str]:
        return [color.value for color in state.arena.giggler(picks["seat"])[1].colors]

    def read(self, words: Words, state: TickleState, picks: Picks) -> str:
        return _color_names().one(words).value

    def left_out(self, state: TickleState, picks: Picks) -> str:
        return self.values(state, picks)[0]

    def describe(self, state: TickleState, picks: Picks, value: str) -> Option:
        color = LaughColor(value)
        label = _("Laugh in {color}").format(color=color_name(color))
        tap = Tap(f"color:{value}", label, TapStyle.MAIN, icon=SIGNS[color][1])
        return Option("" if value == self.left_out(state, picks) else color_name(color), tap)

    def question(self, state: TickleState, picks: Picks, card: str) -> str:
        return card


def picked_move(picks: Picks, at: int | None) -> Play | Activate:
    """The move that plays the picked card, or activates the picked piece."""
    return Play(picks["seat"], picks["card"], at) if "card" in picks else Activate(picks["seat"], picks["piece"], at)


def picked_card(state: TickleState, picks: Picks) -> TickleCard:
    """The card that is played, or whose ability is activated."""
    return state.deck.cards[picks["card"]] if "card" in picks else state.arena.pieces[picks["piece"]].card


def _ability(state: TickleState, picks: Picks) -> Ability | None:
    return picked_card(state, picks).abilities.get(AbilityTrigger.PLAY if "card" in picks else AbilityTrigger.ACTIVATE)


def _aims_at_player(state: TickleState, picks: Picks) -> bool:
    ability = _ability(state, picks)
    return ability is not None and ability.chooses_player


def _oldest_of_stacks(pieces: Sequence[Piece]) -> list[int]:
    """The ids of some pieces. The oldest stands for a stack of like instruments, as it does in the scene."""
    stacks: dict[object, int] = {}
    for piece in pieces:
        stack = (piece.owner, piece.card.id, piece.used) if isinstance(piece.card, Instrument) else piece.id
        stacks.setdefault(stack, piece.id)
    return list(stacks.values())


def _color_names() -> Names[LaughColor]:
    return Names("", [(name, color) for color in LaughColor for name in (color.value, color_name(color))])


CARD_IN_HAND = _CardInHand("card")
PLAYED_CARD = _PlayedCard("card")
ACTIVATED_PIECE = _ActivatedPiece("piece")
INSTRUMENT = _UsedInstrument("piece")
TARGET = _Target("at", keyword="at", is_optional=True)
COLOR = _Color("color", is_optional=True)
