"""The decisions to play a card, use an instrument, activate an ability and discard."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from referee.core.decisions import Decision, Picks, dealt_tables
from referee.core.engine import Illegal, Move, Refusal, Trial
from referee.core.text import N_, _, ngettext
from referee.games.tickle.decisions import card_choices
from referee.games.tickle.decisions.card_choices import COLOR, TARGET, picked_card, picked_move
from referee.games.tickle.decisions.forfeits import lost_by_passing
from referee.games.tickle.decisions.implied_passes import acting_seat, overdue_discard, towards_chance
from referee.games.tickle.deck.vocabulary import laughter_text
from referee.games.tickle.display.cautions import laughing_costs
from referee.games.tickle.engine import card_legality
from referee.games.tickle.engine.moves import Activate, Discard, Play, UseInstrument
from referee.games.tickle.engine.payment import payment
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Phase


@dataclass(frozen=True)
class _Act(Decision[TickleState]):
    """What a player may do in their own day, or in a chance to act."""

    during: Collection[str] = (Phase.MAIN, Phase.CHANCE)
    is_implied: bool = False  # A card's name alone could mean any of these.
    out_of_turn: bool = True

    def mover(self, state: TickleState, speaker: int | None) -> int:
        return acting_seat(state, speaker)

    def implied_before(self, state: TickleState, speaker: int | None) -> Move | None:
        seat = acting_seat(state, speaker)
        move = overdue_discard(state, speaker) or towards_chance(state, seat)
        has_chance = state.phase in self.during and state.seat == seat
        if not (move or has_chance) and (refusal := state.refusal(Play(seat, ""))):
            raise Illegal(refusal)
        return move

    def forfeit(self, state: TickleState, move: Move) -> str:
        return lost_by_passing(state, move)


class _Use(_Act):
    """Uses an instrument, with a warning if that would harm the Giggler or its player."""

    def confirmation(self, state: TickleState, picks: Picks) -> str:
        is_plain = state.setup.physical and not self.warning(state, picks)
        return "" if is_plain else COLOR.describe(state, picks, picks["color"]).tap.label

    def warning(self, state: TickleState, picks: Picks) -> str:
        use = UseInstrument(picks["seat"], picks["piece"], COLOR.left_out(state, picks))
        return laughing_costs(Trial(state, [use]).events, naming=False)


class _Paid(_Act):
    """A card or an ability, whose cost the referee pays with the player's instruments."""

    def payment(self, state: TickleState, picks: Picks) -> Sequence[Move]:
        is_allowed = card_legality.unpaid_refusal(state, picked_move(picks, picks["at"])) is None
        return _instruments(state, picks) if is_allowed else ()

    def confirmation(self, state: TickleState, picks: Picks) -> str:
        if self.move is Activate:
            return _("Activate")
        if self.warning(state, picks):
            return _("Pay and play")
        return "" if state.setup.physical else _("Play it")

    def warning(self, state: TickleState, picks: Picks) -> str:
        return laughing_costs(Trial(state, _instruments(state, picks)).events)

    def why_not(self, state: TickleState, picks: Picks, refusal: Refusal) -> str:
        if self.move is Activate:
            return ""
        if not refusal.rule.startswith("T6"):
            return refusal.reason
        message = _("That costs {cost}, which {player}'s laughter and ready instruments cannot pay.")
        return message.format(cost=laughter_text(picked_card(state, picks).cost), player=state.name(picks["seat"]))


class _Discard(Decision[TickleState]):
    """Discards one card in the evening."""

    def mover(self, state: TickleState, speaker: int | None) -> int:
        return state.active if speaker is None else speaker

    def question(self, state: TickleState, seat: int | None) -> str:
        extra = len(state.arena.players[state.active].hand) - state.deck.rules.hand
        prompt = ngettext("{player}, discard {count} card.", "{player}, discard {count} cards.", extra)
        return prompt.format(player=state.name(state.active), count=extra)


def _instruments(state: TickleState, picks: Picks) -> list[UseInstrument]:
    """The instruments that pay for what is picked. There are none if they cannot."""
    return payment(state, picks["seat"], card_legality.cost_of(state, picked_move(picks, None))) or []


USE = _Use(
    "use",
    UseInstrument,
    N_("make the Giggler laugh"),
    [card_choices.INSTRUMENT, COLOR],
    usage=N_("use INSTRUMENT [COLOUR]"),
)
PLAY = _Paid(
    "play",
    Play,
    N_("off your day, start with your name: Bob: play"),
    [card_choices.PLAYED_CARD, TARGET],
    usage=N_("play CARD [at TARGET]"),
    paid_with=USE,
)
ACTIVATE = _Paid(
    "activate",
    Activate,
    N_("an ability, once a day"),
    [card_choices.ACTIVATED_PIECE, TARGET],
    usage=N_("activate CARD [at TARGET]"),
    title=N_("Activate"),
    paid_with=USE,
)
DISCARD = _Discard(
    "discard",
    Discard,
    N_("in the evening, when asked"),
    [card_choices.CARD_IN_HAND],
    usage=N_("discard CARD"),
    during=[Phase.DISCARD],
    tables=dealt_tables,
    title=N_("Discard"),
    confirm=N_("Discard"),
    out_of_turn=True,
)
