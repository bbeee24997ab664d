"""What the machine has stopped to ask. Each is data, so a state that waits can be copied."""

from typing import NamedTuple

from referee.core.chance import Dice
from referee.games.written.engine.board import Card, Cards
from referee.language.tree.components import Source
from referee.language.tree.kinds import Kind

FEW = 4  # A question about so many ids can name them all.


class Offered(NamedTuple):
    """One option that can be taken now."""

    name: str  # As a move names it.
    place: int  # Among the options of its rule.
    is_action: bool
    words: str


class OptionsQuestion(NamedTuple):
    """A player is to take one of some options."""

    seat: int
    source: Source
    options: tuple[Offered, ...]
    may_decline: bool
    is_repeated: bool  # To decline is then to be done.


class PossibleAnswer(NamedTuple):
    """One thing that can be chosen."""

    name: str  # As a move names it. Twins share one.
    value: object  # For an unseen card on a real table, it is the blank that it would be.

    @property
    def card(self) -> Card:
        assert isinstance(self.value, int)
        return self.value


class ChoiceQuestion(NamedTuple):
    """A player is to choose from `least` to `most` of some answers."""

    seat: int
    source: Source
    kind: Kind  # Of each answer.
    answers: tuple[PossibleAnswer, ...]
    least: int = 1
    most: int = 1
    groups: tuple[Cards, ...] | None = None  # Where the cards must make one of these.
    picked: tuple[PossibleAnswer, ...] = ()
    action: str = ""
    is_reaction: bool = False  # It is asked whether or not they hold the card, and they may pass.
    is_of_hidden_count: bool = False  # At a real table, the answer is how many unseen cards they choose.
    # They name unseen real cards. `answers` then has only what can follow the first so many of `picked`.
    unseen_after: int | None = None
    has_skipped_duty: bool = False  # No answer meets it.

    @property
    def is_of_unseen(self) -> bool:
        return self.unseen_after is not None

    @property
    def is_ahead(self) -> bool:
        """Whether a menu has picked an unseen card, and must hand that in to learn what can follow."""
        return self.unseen_after is not None and len(self.picked) > self.unseen_after

    @property
    def picked_values(self) -> tuple[object, ...]:
        return tuple([answer.value for answer in self.picked])

    def open_answers(self) -> dict[str, PossibleAnswer]:
        """What can be picked next, by name."""
        if self.is_ahead:
            return {}
        if (not self.picked or self.is_of_unseen) and self.groups is None:
            return {answer.name: answer for answer in reversed(self.answers)}
        picked = set(self.picked_values)
        left = (answer for answer in reversed(self.answers) if answer.value not in picked)
        if self.groups is None:
            return {answer.name: answer for answer in left}
        usable = {card for group in self.groups if picked.issubset(group) for card in group}
        return {answer.name: answer for answer in left if answer.value in usable}

    def answer_called(self, name: str) -> PossibleAnswer:
        """The open answer that has a name."""
        if self.picked or self.groups is not None:
            return self.open_answers()[name]
        for answer in self.answers:
            if answer.name == name:
                return answer
        raise KeyError(name)

    def with_pick(self, answer: PossibleAnswer) -> "ChoiceQuestion":
        """The question once one more answer is picked. This is quicker than `_replace`."""
        return tuple.__new__(ChoiceQuestion, (*self[:_PICKED], (*self.picked, answer), *self[_PICKED + 1 :]))

    def only_answer(self) -> "ChoiceQuestion | None":
        """The question with its answer picked, if there is just one."""
        answers = self.answers
        if self.groups is not None:
            by_card = {answer.value: answer for answer in answers}
            ways = {tuple(sorted(by_card[card].name for card in group)) for group in self.groups}
            return self._replace(picked=tuple(by_card[card] for card in self.groups[0])) if len(ways) == 1 else None
        if self.least != self.most:
            return None
        is_alone = len(answers) == self.most or len({each.name for each in answers}) <= 1
        return self._replace(picked=answers[: self.most]) if is_alone else None

    @property
    def is_enough(self) -> bool:
        """Whether what has been picked is a whole answer."""
        if self.groups is None:
            return len(self.picked) >= self.least or self.is_ahead
        picked = set(self.picked_values)
        return any(picked == set(group) for group in self.groups)


_PICKED = ChoiceQuestion._fields.index("picked")


class ByHandQuestion(NamedTuple):
    """The players are to carry out some words, and then say that they are done."""

    seat: int
    source: Source
    words: str


PlayerQuestion = OptionsQuestion | ChoiceQuestion | ByHandQuestion


class WhichCards(NamedTuple):
    """Chance or the real table is to say which cards some blanks are, one at a time.

    With `fitting`, it is only those that have one of these ids, of which there may be none.
    """

    cards: Cards
    source: Source
    fitting: frozenset[str] | None = None


class YesOrNo(NamedTuple):
    """The real table is to say whether a condition holds, or with `fitting` whether any blank has such an id."""

    cards: Cards
    source: Source
    fitting: frozenset[str] | None = None


class WhichPlayer(NamedTuple):
    """Lots are to be drawn for the first player, or the real table is to say whom hidden cards pick."""

    source: Source
    cards: Cards = ()
    fitting: frozenset[str] | None = None


class WhichRoll(NamedTuple):
    seat: int | None
    dice: Dice


class WhichPlace(NamedTuple):
    """Chance is to pick one of so many things."""

    size: int


TableQuestion = WhichCards | YesOrNo | WhichPlayer | WhichRoll | WhichPlace
