"""A whole game, as its rules and its cards were read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from referee.core.engine import FrozenData
from referee.core.text import fold
from referee.language.tree.components import Components, Source, ZoneName
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    YES,
    Constant,
    Definition,
    Expression,
    Variable,
    parts_of,
    truth,
)
from referee.language.tree.kinds import CARD, Kind
from referee.language.tree.operations import Op
from referee.language.tree.steps import Alteration, Duration, Measure, Period, RuleOption, RuleStep, Steps
from referee.language.tree.walking import rewritten


class Routine(NamedTuple):
    """Steps that are run together, with the number of slots that their variables need."""

    steps: Steps
    slots: int


class Moment(StrEnum):
    """What a trigger can wait for, besides an action, a way of moving cards, or a change to a counter."""

    GAME_STARTS = "the game starts"
    GAME_ENDS = "the game ends"
    ROUND_STARTS = "a round starts"
    ROUND_ENDS = "a round ends"
    TURN_STARTS = "a turn starts"
    TURN_ENDS = "a turn ends"
    MUST_DRAW = "must draw"
    STEAL = "steal"
    STOLEN = "stolen"  # Each card of a steal.
    ROLL = "roll"
    REVEAL = "reveal"
    ARRIVE = "arrive"  # Cards come into a zone.
    LEAVE = "leave"
    BECOMES_TRUE = "it becomes true"  # The trigger's condition does.


def action_moment(name: str) -> str:
    """What a trigger waits for that follows an action."""
    return f"action {name}"


def target_name(action: str, kind: Kind) -> str:
    """What a ban or a trigger calls the card or player that an action is done to. With no action, any choice."""
    return f"{action or 'choose'} a {kind.sort.value}"


def procedure_moment(title: str) -> str:
    return f"procedure {fold(title)}"


def becoming_moment(adjective: str) -> str:
    """What a trigger waits for that follows a player's or a card's becoming something, such as frozen."""
    return f"become {adjective}"


def phase_moment(title: str) -> str:
    return f"phase {title}"


class Happening(NamedTuple):
    """The variables in which a trigger is told what happened."""

    player: Variable
    other: Variable  # The player to whom it was done.
    card: Variable
    amount: Variable
    counter: Variable  # Its name.
    zone: Variable
    cause: Variable  # The "you" of the rule or card that made it happen.
    cards: Variable  # All to which it happened at once.


class Standing(FrozenData):
    """A rule that is in force all the time, or while its card is in its place."""

    source: Source
    slots: int
    place: ZoneName | None = field(default=None, kw_only=True)  # Of a card. By default, face up in a player's row.


class Trigger(Standing):
    """Steps that are done when something happens and `condition` holds."""

    moment: str
    happening: Happening
    condition: Expression
    steps: Steps
    is_before: bool = False  # It comes before what it waits for, and so may cancel that.
    is_for_each_player: bool = False  # Each player is "you" in turn, and it needs no card to be anywhere.
    is_about_itself: bool = False  # It waits for something to happen to its own card, wherever that is.
    is_ending: bool = False
    other_moments: tuple[str, ...] = ()  # It waits for these as well.
    once_in: Period | None = None
    is_saved_by_declining: bool = False  # Its one use is not spent if its "may" is turned down.
    witnesses: tuple[Variable, Expression] | None = None  # It is done once for each of these that comes to fit.


class CardAbility(Trigger):
    """What a card in play lets its player do at will, with an `action` that chooses the card."""

    action: str = "use"


class Duty(Standing):
    """Narrows what "you" may choose for an action while `condition` holds.

    With no `answer` it is about the action itself. A duty that would leave no choice is skipped, and a ban is not.
    """

    action: str
    player: Variable
    condition: Expression
    answer: Variable | None = None
    test: Expression = YES
    is_ban: bool = False


class LastingChange(Standing):
    change: Alteration

    @property
    def is_about_itself(self) -> bool:
        """Whether a card changes its own cost. That works wherever it is, as it is of no use in play."""
        this = Variable(CARD, SUBJECT_SLOT, "this card")
        is_a_cost = bool({"cost", "price"} & set(self.change.target.split()))
        return (
            is_a_cost
            and self.place is None
            and truth(Op.EQUAL, self.change.subject, this) in parts_of(self.change.applies)
        )


class SecondValue(Standing):
    """Its card has this value as well as the printed one, wherever it is. With no `value`, it has all."""

    column: str
    value: Constant | None


class StartRule(RuleStep):
    """Puts a trigger or a duty in force for a time. It has this rule's variables, as they are now."""

    rule: Standing
    until: Duration
    player: Expression
    is_once: bool = False  # It ends when it is first set off.


class CardText(NamedTuple):
    """What a card's text means."""

    routine: Routine  # For "do what it says".
    standing: tuple[Standing, ...] = ()
    only_if: Expression = YES
    only_if_source: Source = Source()


@dataclass
class Program:
    """All that a game's rules and cards say."""

    components: Components
    definitions: dict[str, Definition] = field(default_factory=dict)
    setup: Routine | None = None
    round: Routine | None = None
    turn: Routine | None = None
    procedures: dict[str, Routine] = field(default_factory=dict)
    # Each action as it was read, by its name and its rule, with what its steps call the player.
    actions: dict[str, dict[str, tuple[RuleOption, Expression | None]]] = field(default_factory=dict)
    # What Setup shuffles into each of the table's piles: the cards with a value, or with None any.
    pile_sorts: dict[ZoneName, set[Expression | None]] = field(default_factory=dict)
    # The one row in which such cards as a variable's tests pass do what they say, for players who have several.
    working_rows: list[tuple[Variable, tuple[Expression, ...], ZoneName]] = field(default_factory=list)
    standing: list[Standing] = field(default_factory=list)
    final: list[Routine] = field(default_factory=list)  # Say who wins, once a rule has ended the game.
    tie_breaks: list[tuple[Measure, int]] = field(default_factory=list)  # Each with the slots that it needs.
    cards: dict[str, CardText] = field(default_factory=dict)  # By id.
    partly_read: dict[str, CardText] = field(default_factory=dict)  # Of cards with a fault, by id.
    remarks: list[tuple[Source, str]] = field(default_factory=list)  # What other sentences were taken to mean.
    doubts: dict[Source, str] = field(default_factory=dict)  # Pronouns that may have been meant otherwise.
    unread_words: set[str] = field(default_factory=set)  # Those that a refused rule may have defined.
    rules: Mapping[str, Source] = field(default_factory=dict)  # Each numbered rule, whole.

    @property
    def tree(self) -> tuple[object, ...]:
        """All that it can run."""
        routines = (self.setup, self.round, self.turn, *self.procedures.values(), *self.final)
        return (*routines, *self.standing, *self.cards.values(), *self.tie_breaks, *self.definitions.values())

    def rewrite(self, change: Callable[[Any], Any]) -> None:
        """Apply a change to every node of all that it can run."""
        self.setup, self.round, self.turn = rewritten((self.setup, self.round, self.turn), change)
        for listed in (self.final, self.standing, self.tie_breaks):
            listed[:] = (rewritten(each, change) for each in listed)  # type: ignore[misc]
        for named in (self.procedures, self.cards, self.definitions):
            named.update({name: rewritten(each, change) for name, each in named.items()})  # type: ignore[misc]

    @cached_property
    def has_conditional_cards(self) -> bool:
        """Whether any card's text says "Only if". Ask once every card has been read."""
        return any(not isinstance(text.only_if, Constant) for text in self.cards.values())

    @property
    def is_playable(self) -> bool:
        """Whether it has rules of play. Components and Setup alone only lay out an open table."""
        return self.turn is not None or self.round is not None
