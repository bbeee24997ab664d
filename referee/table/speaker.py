"""Who is speaking: the name that starts a line, and whoever has the device."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from referee.core.engine import Move, Pass, State
from referee.core.errors import UserError
from referee.core.language import players, seat_named
from referee.core.names import split
from referee.core.words import _


class Speaker(NamedTuple):
    seat: int | None = None
    bound: bool = False  # They make only their own moves, and pass for nobody else.

    def own(self, moves: Iterable[Move], state: State[Any], gives_way: bool) -> Iterator[Move]:
        for move in moves:
            seat = getattr(move, "seat", self.seat)
            if (computer := state.awaited_computer()) is not None:
                seat = computer
            if computer is not None or (self.bound and seat != self.seat and not move.by_anyone):
                if gives_way and isinstance(move, Pass):
                    return
                message = _("That is for {player} to do.")
                if isinstance(move, Pass):
                    message = _("{player} has a chance to act before that. Type pass to give it to them.")
                raise UserError(message.format(player=state.setup.players[seat or 0]))
            yield move


def take_speaker(line: str, state: State[Any], holder: int | None) -> tuple[Speaker, str, str]:
    """Split "Bob: play pie" into who speaks, the name with its colon, and the rest."""
    names, colons = players(state), [index for index, character in enumerate(line[:200]) if character == ":"]
    colon = next((at for test in (names.knows, names.matches) for at in colons if test(split(line[:at]))), None)
    is_bound = holder is not None and state.setup.types_passes  # Or others could never give up their chance.
    if colon is None:
        return Speaker(holder, is_bound), "", line
    seat = seat_named(split(line[:colon]), state)
    if seat in state.setup.computers:
        raise UserError(_("The computer plays {player}.").format(player=state.setup.players[seat]))
    if holder not in (None, seat):
        raise UserError(_("That is for {player} to do.").format(player=state.setup.players[seat]))
    return Speaker(seat, is_bound), f"{state.setup.players[seat]}: ", line[colon + 1 :].strip()
