"""The decisions of CardFu, as people type and tap them."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from referee.core.decisions import (
    FIRST,
    ROLL,
    Decision,
    DiceTotal,
    Menu,
    Mover,
    Option,
    Picks,
    Tap,
    TapStyle,
    dealt_tables,
    fill_prompt,
    first_menu,
    taps_of,
)
from referee.core.engine import Illegal, Move, Plan, Preferences, Refusal
from referee.core.names import Invalid, Words
from referee.core.text import N_, _
from referee.games.cardfu.decisions.choices import CardInHand, HeldPowerUp, Opponent, PowerUpForSale, ShownCards
from referee.games.cardfu.deck.vocabulary import points
from referee.games.cardfu.display.active_changes import change_name
from referee.games.cardfu.display.prompts import dealing
from referee.games.cardfu.display.scene import card_tile
from referee.games.cardfu.engine.moves import Aim, Buy, Done, Play, PlayBlind, Reveal, UsePowerUp
from referee.games.cardfu.engine.state import CardFuState
from referee.games.cardfu.engine.view import Phase


class _First(Decision[CardFuState]):
    """Says who starts a game."""

    def implied_before(self, state: CardFuState, speaker: int | None) -> Move | None:
        """Naming who starts the next game closes the shop."""
        return Done(state.shoppers[0]) if state.shoppers else None

    def forfeit(self, state: CardFuState, move: Move) -> str:
        if not isinstance(move, Done):
            return ""
        message = _("This closes the shop, where {player} still has {points} to spend.")
        return message.format(player=state.name(move.seat), points=points(state.ring.fighters[move.seat].points))

    def question(self, state: CardFuState, seat: int | None) -> str:
        return " ".join((dealing(state.deck), _("Who goes first?")))


class _Play(Decision[CardFuState]):
    """Plays a card. Its prompt says if the player is paralysed or cannot see their hand."""

    def moves(self, state: CardFuState, picks: Picks) -> Sequence[Move]:
        """A card that chance has picked may be named again with its opponent."""
        is_picked = state.phase is Phase.AIM and state.played is state.deck.cards[picks["card"]]
        return [Aim(picks["at"])] if is_picked and picks["at"] is not None else super().moves(state, picks)

    def question(self, state: CardFuState, seat: int | None) -> str:
        prompt = N_("{player}, play a card and tap it.") if state.setup.real[state.seat] else self.prompt
        if state.blind:
            prompt = N_("{player}, you cannot see your hand: play a card at random.")
        elif state.paralysed:
            prompt = N_("{player}, you are paralysed: the card you play does nothing.")
        return fill_prompt(prompt, state, seat)


class _PlayBlind(Decision[CardFuState]):
    """Has chance pick the card of a player who cannot see their dealt hand (C21)."""

    def implied_before(self, state: CardFuState, speaker: int | None) -> None:
        if state.phase is Phase.PLAY and (not state.blind or state.setup.real[state.seat]):
            raise Invalid(_("Name the card too. Tab, or the command moves, lists them."))

    def picks_of(self, move: Move, plan: Plan, state: CardFuState) -> Picks | None:
        return None if state.setup.real[state.seat] else {}


class _ChangeRoll(DiceTotal[CardFuState]):
    """The dice for one change of the card just played."""

    def fizzles(self, state: CardFuState) -> Collection[int]:
        return state.deck.fizzle(state.rolling_for.probability).sums

    def question(self, state: CardFuState, picks: Picks, card: str) -> str:
        prompt = N_("{player}, roll two dice for the {change}. Tap their sum.")
        return fill_prompt(prompt, state, state.seat, change=change_name(state.rolling_for))


class _Buy(Decision[CardFuState]):
    """Buys a power-up. A lone shopper need not be named."""

    def mover(self, state: CardFuState, speaker: int | None) -> int | None:
        return state.shoppers[0] if len(state.shoppers) == 1 else None

    def question(self, state: CardFuState, seat: int | None) -> str:
        return fill_prompt(self.prompt, state, seat, points=points(state.ring.fighters[seat or 0].points))

    def confirmation(self, state: CardFuState, picks: Picks) -> str:
        return _("Buy it for {points}").format(points=points(state.deck.power_ups[picks["power_up"]].cost))

    def why_not(self, state: CardFuState, picks: Picks, refusal: Refusal) -> str:
        return refusal.reason


class _Done(Decision[CardFuState]):
    """Leaves the shop."""

    def mover(self, state: CardFuState, speaker: int | None) -> None:
        """With no name, everyone leaves."""

    def moves(self, state: CardFuState, picks: Picks) -> Sequence[Move]:
        seats = state.shoppers if picks["seat"] is None else [picks["seat"]]
        return [Done(seat) for seat in seats]

    def read(self, words: Words, state: CardFuState, seat: int | None) -> Picks:
        if state.phase is not Phase.SHOP:
            raise Illegal(Refusal("C27", N_("The shop is not open.")))
        picks = super().read(words, state, seat)
        if picks["seat"] not in (None, *state.shoppers):
            message = N_("{player} has left the shop, or can buy nothing more.")
            raise Illegal(Refusal("C27", message, player=state.name(picks["seat"])))
        return picks


class _Reveal(Decision[CardFuState]):
    """Shows real cards to the computer, with a move for each (C20)."""

    def moves(self, state: CardFuState, picks: Picks) -> Sequence[Move]:
        return [Reveal(picks["seat"], card) for card in picks["card"]]

    def start(self, state: CardFuState, seat: int | None) -> Option:
        label = _SHOWN.question(state, {"seat": seat}, "")
        return Option("", Tap(f"reveal:{seat}", label, icon="mdi-eye"))


_AT = Opponent("at", keyword="at", is_optional=True)
_SHOWN = ShownCards(CardInHand("card"))
_START = _First.like(FIRST)
_TURN: tuple[Decision[CardFuState], ...] = (
    _Play(
        "play",
        Play,
        N_("this turn's card, and its opponent"),
        [CardInHand("card"), _AT],
        usage=N_("play CARD [at NAME]"),
        during=[Phase.PLAY],
        prompt=N_("{player}, play a card."),
        confirm=N_("Play it"),
    ),
    _PlayBlind(
        "play",
        PlayBlind,
        help="",
        during=[Phase.PLAY],
        button=Tap(
            "blind", N_("Play a card at random"), TapStyle.MAIN, icon="mdi-shuffle", note=N_("a card picked at random")
        ),
    ),
    Decision(
        "use",
        UsePowerUp,
        N_("spend a power-up, before the card"),
        [HeldPowerUp("power_up"), _AT],
        usage=N_("use POWER-UP [at NAME]"),
        during=[Phase.PLAY],
        confirm=N_("Use it"),
    ),
    Decision(
        "at",
        Aim,
        N_("the opponent for a card picked at random"),
        [Opponent("at")],
        usage=N_("at NAME"),
        during=[Phase.AIM],
        tables=dealt_tables,
    ),
    replace(ROLL, choices=[_ChangeRoll("total")], prompt=""),
    _Buy(
        "buy",
        Buy,
        N_("between games, spend points"),
        [Mover(is_optional=True), PowerUpForSale("power_up")],
        usage=N_("buy NAME POWER-UP"),
        during=[Phase.SHOP],
        prompt=N_("The shop is open. {player} has {points}."),
    ),
    _Done(
        "done",
        Done,
        N_("leave the shop; with no name, everyone does"),
        [Mover(is_optional=True)],
        usage=N_("done [NAME]"),
        during=[Phase.SHOP],
        button=Tap("done", N_("Leave the shop"), TapStyle.MAIN),
    ),
)
_REVEAL = _Reveal(
    "reveal",
    Reveal,
    N_("tell the computer the cards that the rules show it"),
    [Mover(), _SHOWN],
    usage=N_("reveal NAME CARD..."),
    tables=lambda setup: setup.physical and bool(setup.computers),
    is_implied=False,
    is_public=True,
    out_of_turn=True,
)
DECISIONS = (*_TURN, _START, _REVEAL)


def arrange_menu(state: CardFuState, seat: int, preferences: Preferences) -> Menu:
    """The first menu. Anyone may show cards to the computer, and the shop must be left before the next game."""
    if state.phase is Phase.FIRST:
        return first_menu([_START], state, seat)
    menu = first_menu(_TURN, state, seat)
    reveals = [tap for holder in state.setup.seats for tap in taps_of(_REVEAL, state, holder)]
    shown = [card_tile(state.played, state.deck)] if state.played and state.phase is Phase.AIM else []
    return menu._replace(taps=[*reveals, *menu.taps], shown=shown)
