"""One accepted line, and all that followed from it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from referee.core import limits
from referee.core.engine import (
    TABLE_MOVES,
    Event,
    Force,
    Forced,
    Move,
    Pass,
    Pending,
    PendingKind,
    Preference,
    Preferences,
    Rename,
    SecretLine,
    SetCounter,
    State,
    apply_move,
)
from referee.table.dealer import deal
from referee.table.speaker import ParsedLine


@dataclass(slots=True)
class Step:
    """A line with its moves, their events and the state after them.

    It works on its own copy of the state, so a line that is refused halfway changes nothing.
    """

    line: str
    state: State[Any]
    seed: int | None  # Deals the cards and rolls the dice. A step that is only tried has none.
    dealt: Counter[str] = field(default_factory=Counter)  # Outcomes of each sort in the match so far.
    preferences: dict[tuple[int, str], int] = field(default_factory=dict)
    made: int = 0  # Moves in the match so far.
    answered_at: int | None = None  # The place among its events at which a computer took over.
    game_began_at: int = 0  # The place among its moves at which the latest game began.
    starts_game: bool = False
    is_secret: bool = False  # The line is a secret choice or names one, so others may see only its verb.
    headlines: tuple[Event, ...] = ()  # The public events that best tell what the line itself did.
    is_followed: bool = False  # The referee or a computer has made a move since the line's own.
    time: int | None = None  # When it was taken, in seconds since 1970, in a game that notes that.
    moves: list[Move] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    forfeits: tuple[str, ...] = ()  # What a typed line gave up without saying so.

    def __post_init__(self) -> None:
        self.state.events = self.events

    def next(self, line: str) -> "Step":
        """An empty step that starts where this one ends."""
        return Step(line, self.state.copy(), self.seed, self.dealt.copy(), self.preferences.copy(), self.made)

    def continued(self) -> "Step":
        """A copy of this step, to add more moves to."""
        return replace(
            self,
            state=self.state.copy(),
            dealt=self.dealt.copy(),
            preferences=self.preferences.copy(),
            moves=self.moves.copy(),
            events=self.events.copy(),
        )

    def take(self, line: ParsedLine) -> None:
        """Make the moves of a typed line: those that it implies first, its own, and those that it implies last.

        Raises UserError if the words name nothing, or a move is refused.
        """
        decision, speaker, state = line.decision, line.speaker, self.state
        speaker.check_turn(decision, state)
        while implied := decision.implied_before(state, speaker.seat):
            if not self._take_typed(implied, line):
                return
        picks = decision.read(line.words, state, decision.mover(state, speaker.seat))
        payment = () if state.setup.physical else decision.payment(state, picks)
        for move in (*payment, *decision.moves(state, picks)):
            if not self._take_typed(move, line):
                return
        while implied := decision.implied_after(state):
            if not self._take_typed(implied, line):
                return

    def take_moves(self, moves: Iterable[Move]) -> None:
        """Make some moves, and deal what chance gives after each."""
        for move in moves:
            self.apply(move)
            if not isinstance(move, SetCounter):  # Several numbers are set in one moment.
                self.go_on()

    def apply(self, move: Move) -> None:
        """Check one move, make it and record it. Raises UserError if it is refused."""
        pending, told = self.state.pending(), len(self.events)
        is_computers = self._is_for_a_computer(pending)
        if is_computers and self.answered_at is None:
            self.answered_at = told
        if self.moves and (is_computers or self._is_dealt(pending)):
            self.is_followed = True
        apply_move(self.state, move)
        limits.LASTING_CHANGES.check(self.state.lasting_changes())
        self.is_secret |= any(isinstance(event, SecretLine) for event in self.events[told:])
        if not self.is_followed:
            self._note_headline(move, self.events[told:])
        if isinstance(move, Preference):
            self._note_preference(move)
        elif pending and pending.kind is PendingKind.CHANCE:
            self.dealt[pending.what] += 1
        if pending and not isinstance(move.move if isinstance(move, Force) else move, TABLE_MOVES):
            self.is_secret |= bool(pending.at_once) and not self.is_followed
            if pending.starts_game:
                self.starts_game, self.game_began_at = True, len(self.moves)
        self.moves.append(move)
        self.made += 1

    def go_on(self, automatic: Callable[[Any, Preferences], Move | None] | None = None) -> None:
        """Deal and roll as far as the referee can without input, with a game's `automatic` moves if they are given."""
        while self.seed is not None and (pending := self.state.pending()):
            limits.MOVES.check(len(self.moves) - self.game_began_at)
            if self._is_dealt(pending):
                self.apply(deal(self.state, pending, self.seed, self.dealt))
            elif automatic and (move := automatic(self.state, self.preferences)):
                self.apply(move)
            else:
                return

    @property
    def recorded_line(self) -> str:
        """The line as a list of past lines shows it. Of a secret choice, that is the verb alone."""
        return self._verb() if self.is_secret else self.line

    @property
    def public_line(self) -> str:
        """The line as all may be told it now: the verb alone if nothing of it has been told, as of picked attackers."""
        is_told = any(event.visible_to(None) for event in self.events)
        return self.recorded_line if is_told or not self.state.setup.types_passes else self._verb()

    def _verb(self) -> str:
        """The line's verb, with the speaker's name if the line starts with one."""
        prefixes = (f"{name}: " for name in self.state.setup.players)
        speaker = max(filter(self.line.startswith, prefixes), key=len, default="")
        return speaker + self.line.removeprefix(speaker).partition(" ")[0]

    def _take_typed(self, move: Move, line: ParsedLine) -> bool:
        """Make one of a line's moves. Returns False if the line ends there, at another player's chance to act."""
        if not line.decision.by_anyone and not line.speaker.may_make(move, self.state, line.decision.gives_way):
            return False
        if (forfeit := line.decision.forfeit(self.state, move)) and forfeit not in self.forfeits:
            self.forfeits += (forfeit,)
        self.take_moves([Force(move) if line.is_forced else move])
        return True

    def _note_preference(self, move: Preference) -> None:
        if move.value is None:
            self.preferences.pop((move.seat, move.name), None)
        else:
            self.preferences[move.seat, move.name] = move.value

    def _note_headline(self, move: Move, events: Sequence[Event]) -> None:
        headline = next((event for event in events if event.is_news and not isinstance(event, Forced)), None)
        if headline is None:
            return
        is_only_passes = not (self.headlines or self.state.setup.types_passes)  # As the line "fight" is.
        if isinstance(move, SetCounter | Rename):
            self.headlines += (headline,)
        elif is_only_passes or not isinstance(move, Pass):
            self.headlines = (headline,)

    def _is_for_a_computer(self, pending: Pending | None) -> bool:
        computers = self.state.setup.computers
        return pending is not None and any(seat in computers for seat in (pending.seat, *pending.at_once))

    def _is_dealt(self, pending: Pending | None) -> bool:
        """Whether it is chance that the referee deals, and not real dice or cards."""
        if pending is None or pending.kind is not PendingKind.CHANCE:
            return False
        return not self.state.setup.physical or pending.is_always_dealt or pending.seat in self.state.setup.computers
