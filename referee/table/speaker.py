"""Who is speaking: the name that starts a line, or whoever has the device."""

from typing import Any, NamedTuple

from referee.core.decisions import Decision
from referee.core.engine import Move, Pass, State
from referee.core.errors import UserError
from referee.core.names import Invalid, Words, player_names, seat_named, split
from referee.core.text import _

_LONGEST_NAME = 200


class Speaker(NamedTuple):
    """Who typed a line, as far as the referee knows."""

    seat: int | None = None
    bound: bool = False  # They make only their own moves, and pass for nobody else.

    def check_turn(self, decision: Decision[Any], state: State[Any]) -> None:
        """Raises Invalid if the speaker is known, and a decision is only for another player, who is awaited."""
        pending = state.pending()
        if decision.out_of_turn or pending is None or pending.anyone or pending.seat is None:
            return
        if self.seat not in (None, pending.seat, *pending.at_once):
            raise Invalid(_("That is for {player} to do.").format(player=state.name(pending.seat)))

    def may_make(self, move: Move, state: State[Any], gives_way: bool) -> bool:
        """Whether a move is the speaker's to make. Raises UserError if not, unless it is a pass that `gives_way`."""
        owner = state.awaited_computer()
        if owner is None:
            if not self.bound or move.by_anyone or move.is_open_to(self.seat):
                return True
            owner = getattr(move, "seat")  # noqa: B009 (Only some moves have one.)
        if not isinstance(move, Pass):
            raise UserError(_("That is for {player} to do.").format(player=state.name(owner)))
        if gives_way:
            return False
        message = _("{player} has a chance to act before that. Type pass to give it to them.")
        raise UserError(message.format(player=state.name(owner)))


class ParsedLine(NamedTuple):
    """A line that makes moves, once its speaker and its verb are known."""

    decision: Decision[Any]
    words: Words  # Those after the verb.
    speaker: Speaker
    is_forced: bool = False


def take_speaker(line: str, state: State[Any], holder: int | None) -> tuple[Speaker, str, str]:
    """Split "Bob: play pie" into who speaks, the name with its colon, and the rest. `holder` has the device."""
    names = player_names(state.setup.players)
    colons = [place for place, character in enumerate(line[:_LONGEST_NAME]) if character == ":"]
    after_name = (at for is_name in (names.knows, names.matches) for at in colons if is_name(split(line[:at])))
    colon = next(after_name, None)
    is_bound = holder is not None and state.setup.types_passes  # Or others could never give up their chance.
    if colon is None:
        return Speaker(holder, is_bound), "", line
    seat = seat_named(split(line[:colon]), state.setup.players)
    if seat in state.setup.computers:
        raise UserError(_("The computer plays {player}.").format(player=state.name(seat)))
    if holder not in (None, seat):
        raise UserError(_("That is for {player} to do.").format(player=state.name(seat)))
    return Speaker(seat, is_bound), f"{state.name(seat)}: ", line[colon + 1 :].strip()
