"""The passes that a line implies, so that nobody need type them (T19). Each function gives the next one, or None."""

from referee.core.engine import Illegal, Move, Pass, Refusal
from referee.core.text import N_
from referee.games.tickle.engine.moves import Discard, End
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Occasion, Phase, Stage


def acting_seat(state: TickleState, speaker: int | None) -> int:
    """Whose line it is: unless it says, the day's player's, or on a computer's day the awaited person's."""
    if speaker is not None:
        return speaker
    return state.seat if state.active in state.setup.computers else state.active


def overdue_discard(state: TickleState, speaker: int | None) -> Move | None:
    """The next discard for a line that names nobody and goes past an evening. The newest cards go."""
    if speaker is None and state.phase is Phase.DISCARD and state.active not in state.setup.computers:
        return Discard(state.active, state.arena.players[state.active].hand[-1] or "")
    return None


def towards_chance(state: TickleState, seat: int) -> Move | None:
    """The next pass on the way to a player's next chance to act. Raises Illegal if they can have none yet."""
    if state.arena.players[seat].out:
        raise Illegal(Refusal("T13", N_("{player} is out."), player=state.name(seat)))
    # The table has passed this chance for them, and going on to the next would throw the defender's blocks away.
    is_passed = state.phase is Phase.BLOCK or (state.occasion is Occasion.ATTACKERS and seat not in state.queue)
    if is_passed and state.stage is Stage.MIDDAY and state.setup.types_passes and not state.combat.blocks:
        raise Illegal(Refusal("T19", N_("The next chance to act is once the blockers are named. Type block or pass.")))
    if state.phase in (Phase.MULLIGAN, Phase.BLOCK):
        return Pass(state.seat)
    if state.seat == seat:
        return None
    if state.phase is Phase.MAIN:
        # The chance before a stage ends is always there, and acting in it keeps the stage on.
        return End(state.active)
    will_come = seat in state.queue or state.occasion in (Occasion.CARD, Occasion.ATTACKERS)
    return Pass(state.seat) if state.phase is Phase.CHANCE and will_come else None


def pass_of(state: TickleState, occasion: Occasion) -> Move | None:
    """The next pass of a chance to act, while it is of this occasion."""
    return Pass(state.seat) if state.phase is Phase.CHANCE and state.occasion is occasion else None
