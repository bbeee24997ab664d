"""The machine that runs compiled rules. Its place in them is a small stack, so it is copied in microseconds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, ParamSpec

from referee.core import limits
from referee.core.engine import Event, Ranks, field_values
from referee.core.errors import Problem, UserError
from referee.core.text import labelled
from referee.games.written.engine.board import Board, Cards, Claim, Unsettled
from referee.games.written.engine.questions import PlayerQuestion, TableQuestion, WhichCards
from referee.language.tree.components import Source
from referee.language.tree.steps import Duration, Period

P = ParamSpec("P")
_STEPS_TO_A_RULE = 100
Slots = list[Any]  # The values of a routine's variables.
Instruction = Callable[["Machine", "Frame"], None]


@dataclass(eq=False, slots=True)
class Code:
    """A compiled routine. An instruction reads all that it needs before it changes anything, so it can be run again."""

    instructions: list[Instruction] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)  # Of each.
    effects: dict[int, Source] = field(default_factory=dict)  # The places at which a sentence changes the game.
    blank_slots: Slots = field(default_factory=list)
    is_ending: bool = False  # The game does not end while it runs, so that all who win at once are counted.
    closing: int = 0  # Of a turn or a round, where it goes on if it is cut short.


class Verdict(NamedTuple):
    """What the triggers that came before a step have made of it."""

    is_cancelled: bool = False
    spared: tuple[int, ...] = ()  # Cards that are not to move after all.
    adjustment: int = 0  # To the amount by which a counter changes.


AS_WRITTEN = Verdict()


@dataclass(slots=True)
class Frame:
    """A routine that is under way."""

    code: Code
    slots: Slots
    next: int = 0
    waiter: int = 0  # Of a trigger, the depth of the frame that set it off.
    about: int | None = None  # Of a trigger, the card that something happened to.
    verdict: Verdict = AS_WRITTEN

    @property
    def source(self) -> Source:
        return self.code.sources[max(self.next - 1, 0)]


class TimedRule(NamedTuple):
    """A change, a trigger or a duty that lasts for a time, with the variables of the step that started it."""

    step: int  # Its place among the program's steps of that sort.
    slots: tuple[Any, ...]
    until: Duration
    seat: int | None


class Pledge(NamedTuple):
    """A condition of a move at a real table, on which its player was trusted."""

    then: "Machine"  # As it stood. It is never changed.
    slots: tuple[Any, ...]
    holds: Callable[["Machine", Slots], object]
    blanks: Cards  # Those that it rests on.
    source: Source
    claim: Claim


@dataclass(slots=True)
class Machine:
    """Where a written game stands. Only the collections that `copy` copies are ever changed in place."""

    board: Board
    players: int
    copies: Mapping[str, int]  # Of each id in the deck.
    frames: list[Frame] = field(default_factory=list)
    roles: dict[tuple[str, object], Any] = field(default_factory=dict)  # By name and holder.
    asked: tuple[PlayerQuestion, ...] = ()  # Several, if they choose at once.
    awaited: TableQuestion | None = None
    replies: tuple[Any, ...] = ()  # What the table has told the instruction that is being run again.
    forced: tuple[PlayerQuestion, ...] = ()  # The choices since the last move that had only one answer.
    pledges: tuple[Pledge, ...] = ()
    first: int = 0
    turn: int | None = None
    turns: int = 0
    earlier_turns: int = 0  # Those of the rounds before this one.
    answers: int = 0  # How many the players have given in this turn or round.
    round: int = 0
    phase: str = ""
    direction: int = 1
    goes_next: int | None = None
    extra_turns: tuple[int, ...] = ()
    extra_actions: int = 0  # Of the player on turn.
    skips: tuple[int, ...] = ()
    uses: tuple[tuple[int, str, Period], ...] = ()  # Of actions and triggers that have a limit, while they count.
    done: tuple[tuple[str, int | None, int | None], ...] = ()  # In this turn: each moment, player and card.
    changes: tuple[TimedRule, ...] = ()
    started: tuple[TimedRule, ...] = ()  # Triggers and duties.
    holding: frozenset[object] = frozenset()  # The "When" conditions that were true when last checked.
    watched: tuple[object, ...] = ()  # What they were last checked against, if that is only counters.
    out: tuple[int, ...] = ()
    winners: frozenset[int] = frozenset()
    standing: tuple[int, ...] | None = None  # By seat, from a rule of most or fewest. Higher is better.
    is_set_up: bool = False
    is_ending: bool = False
    is_decided: bool = False  # Nobody else can now win or lose.
    ranks: Ranks | None = None
    events: list[Event] | None = None
    reached: set[tuple[Code, int]] | None = None  # A simulation puts a set here, for each instruction that is run.

    def copy(self) -> "Machine":
        twin = Machine(*field_values(Machine, self))
        twin.board, twin.roles = self.board.copy(), self.roles.copy()
        twin.events = twin.reached = None
        twin.frames = [
            Frame(each.code, each.slots.copy(), each.next, each.waiter, each.about, each.verdict)
            for each in self.frames
        ]
        return twin

    def run(self) -> None:
        """Go on until something is asked or the game is over. Raises UserError for rules that never stop."""
        if self._run_for(limits.IDLE_STEPS.most):
            return
        for _step in range(_STEPS_TO_A_RULE):  # It may have stopped between turns, where no rule is under way.
            if self.source.rule or self._run_for(1):
                break
        raise self.fault(limits.IDLE_STEPS)

    def _run_for(self, steps: int) -> bool:
        """Run so many instructions at the most. Returns whether that was enough."""
        frames, reached = self.frames, self.reached
        for _step in range(steps):
            if self.asked or self.awaited or not frames:
                return True
            frame = frames[-1]
            place = frame.next
            frame.next = place + 1
            if reached is not None:
                reached.add((frame.code, place))
            try:
                frame.code.instructions[place](self, frame)
            except Unsettled as unsettled:
                self.wait_for(question_for(unsettled, frame.source), frame, place)
                return True
            if self.replies and not self.awaited:
                self.replies = ()
        return False

    @property
    def source(self) -> Source:
        """The innermost sentence that is under way, if any."""
        sources = (frame.source for frame in reversed(self.frames))
        return next((each for each in sources if each.rule), Source())

    def wait_for(self, question: TableQuestion, frame: Frame, place: int | None = None) -> None:
        """Stop, and run the present instruction again once the table has answered."""
        self.awaited = question
        frame.next = frame.next - 1 if place is None else place

    def withdraw_questions(self) -> None:
        """Take back what the players are asked. The instruction that asked it will be run again."""
        self.asked = ()
        self.frames[-1].next -= 1

    def call(self, code: Code, *values: object) -> Frame:
        """Start a routine, with values for its first slots."""
        if len(self.frames) >= limits.OPEN_RULES.most:
            raise self.fault(limits.OPEN_RULES)
        frame = Frame(code, [*values, *code.blank_slots[len(values) :]])
        self.frames.append(frame)
        return frame

    def fault(self, limit: limits.Limit) -> UserError:
        """The error for rules that go past a limit. It names the innermost."""
        source = self.source
        return UserError(Problem(labelled(source.quoted, limit) if source.rule else str(limit), source.place))

    def log(self, kind: Callable[P, Event], /, *args: P.args, **kwargs: P.kwargs) -> None:
        if self.events is not None:
            self.events.append(kind(*args, **kwargs))

    def seats_from(self, start: int | None) -> tuple[int, ...]:
        """Those who are in the game, in the order of play from a seat. By default, from the one on turn."""
        if start is None:
            start = self.first if self.turn is None else self.turn
        seats = _ORDERS[self.players, start, self.direction]
        return tuple(seat for seat in seats if seat not in self.out) if self.out else seats

    def held(self) -> set[object]:
        """All that any variable or role holds, among which are the cards that rules may yet ask about."""
        values = [*self.roles.values(), self.done]
        for frame in self.frames:
            values += frame.slots
        for rule in self.changes + self.started:
            values += rule.slots
        held = set()
        for value in values:  # The list grows by what its tuples hold.
            if isinstance(value, tuple):
                values += value
            else:
                held.add(value)
        return held


def question_for(unsettled: Unsettled, source: Source) -> TableQuestion:
    return unsettled.question(source) if isinstance(unsettled, Undecided) else WhichCards(unsettled.cards, source)


class Undecided(Unsettled):
    """Raised at a real table when it would do to know whether some blanks have any of the `fitting` ids."""

    def __init__(
        self, cards: tuple[int, ...], fitting: frozenset[str] | None, asks: Callable[..., TableQuestion]
    ) -> None:
        self.cards, self.fitting, self.asks = cards, fitting, asks

    def question(self, source: Source) -> TableQuestion:
        return self.asks(cards=self.cards, source=source, fitting=self.fitting)


_ORDERS = {
    (players, start, direction): tuple((start + step * direction) % players for step in range(players))
    for players in range(1, limits.SEATS.most + 1)
    for start in range(players)
    for direction in (1, -1)
}
