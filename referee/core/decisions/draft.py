"""A decision in the making. Completion, menus and hints all work by filling in a draft."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from referee.core.decisions.choices import AnyChoice, Mover, Option, Picks, Several
from referee.core.decisions.decision import Decision
from referee.core.engine import (
    TABLE_MOVES,
    Force,
    Miscount,
    Move,
    Pass,
    Plan,
    Refusal,
    State,
    Trial,
    apply_move,
)
from referee.core.errors import UserError


@dataclass(frozen=True)
class Draft:
    """A decision with the values of its first few choices."""

    decision: Decision[Any]
    state: State[Any]  # After the moves that it implies before its own.
    picks: Picks
    open_choices: Sequence[AnyChoice]
    lead_in: Plan = ()  # Those implied moves.
    waivers: int = 0  # How many miscounted cards the player has insisted on.
    lead_in_forfeits: tuple[str, ...] = ()  # What each of the implied moves gives up.

    @classmethod
    def begin(cls, decision: Decision[Any], state: State[Any], seat: int | None) -> "Draft | None":
        """A draft with no choice made. None if the seat cannot make the decision now, or only after others pass."""
        if not decision.tables(state.setup):
            return None
        lead_in: Plan = ()
        forfeits = []
        try:
            while move := decision.implied_before(state, seat):
                if isinstance(move, Pass) and state.setup.types_passes:
                    return None
                forfeits.append(decision.forfeit(state, move))
                state, lead_in = Trial(state, [move]).state, (*lead_in, move)
        except UserError:
            return None
        if not decision.is_offered(state, seat):
            return None
        choices = [choice for choice in decision.choices if not isinstance(choice, Mover)]
        return cls(decision, state, {"seat": seat}, choices, lead_in, lead_in_forfeits=tuple(forfeits))

    @property
    def choice(self) -> AnyChoice:
        """The next one to make."""
        return self.open_choices[0]

    def values(self) -> list[Any]:
        """The values to consider for the next choice."""
        given = self.choice.values(self.state, self.picks)
        if given is not None:
            return list(given)
        made = {name: value for name, value in self.picks.items() if name != self.choice.field}
        moves = (move for move in self.state.legal_moves() if isinstance(move, self.decision.move))
        fitting = (move for move in moves if all(getattr(move, name, value) == value for name, value in made.items()))
        return list(dict.fromkeys(getattr(move, self.choice.field) for move in fitting))

    def having(self, value: object) -> "Draft":
        """The draft with the next choice made."""
        return replace(self, picks={**self.picks, self.choice.field: value}, open_choices=self.open_choices[1:])

    def completions(self) -> Iterator["Draft"]:
        """Every way to make the remaining choices, legal or not."""
        if not self.open_choices:
            yield self
            return
        for value in self.values():
            yield from self.having(value).completions()

    def checked(self, *, pays: bool) -> tuple[list[Move], Refusal | None]:
        """The moves of a finished draft as far as they are legal, and the refusal that stops them, if one does."""
        payment = self.decision.payment(self.state, self.picks) if pays else ()
        state, waivers, made = self.state, self.waivers, list[Move]()
        for move in (*payment, *self.decision.moves(self.state, self.picks)):
            if made:
                state = state.copy()
                apply_move(state, made[-1])
            refusal = None if isinstance(move, TABLE_MOVES) else state.refusal(move)
            if isinstance(refusal, Miscount) and waivers:
                waivers -= 1
                made.append(Force(move))
            elif refusal:
                return made, refusal
            else:
                made.append(move)
        return made, None

    def forfeits(self) -> list[str]:
        """What a finished draft would give up without saying so."""
        own = (self.decision.forfeit(self.state, move) for move in self.decision.moves(self.state, self.picks))
        return list(dict.fromkeys(filter(None, (*self.lead_in_forfeits, *own))))

    def options(self) -> list[tuple[AnyChoice, Option]]:
        """Each value of a finished draft, described. A choice of several things gives one for each."""
        found: list[tuple[AnyChoice, Option]] = []
        for choice in self.decision.choices:
            value = self.picks[choice.field]
            if isinstance(choice, Several):
                found += [(choice, choice.item.describe(self.state, self.picks, item)) for item in value]
            else:
                found.append((choice, choice.describe(self.state, self.picks, value)))
        return found

    def parts(self) -> list[str]:
        """The line of a finished draft, in the parts that completion offers one at a time."""
        named = (f"{choice.keyword} {option.word}".strip() for choice, option in self.options() if option.word)
        return [self.decision.verb, *named]

    def speaker_prefix(self, speaker: int | None) -> list[str]:
        """The player's name with a colon, if the line would be taken as another's when `speaker` types it."""
        seat, pending = self.picks["seat"], self.state.pending()
        may_be_anyones = self.decision.out_of_turn or (pending is not None and bool(pending.at_once))
        names_mover = any(isinstance(choice, Mover) for choice in self.decision.choices)
        if may_be_anyones and not names_mover and self.decision.mover(self.state, speaker) != seat:
            return [f"{self.state.name(seat)}:"]
        return []
