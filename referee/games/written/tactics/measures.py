"""All that a game's rules give to describe cards by: the columns that they read, and the designer's own words."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from referee.core.errors import UserError
from referee.games.written.compiling.expressions import Evaluator, ForAll
from referee.games.written.compiling.game import CompiledGame
from referee.games.written.compiling.groups import shapes_of
from referee.games.written.compiling.printed import remembered_by_group
from referee.games.written.engine.board import Card, Cards, Unsettled
from referee.games.written.engine.machine import Machine
from referee.games.written.tactics.card_texts import counts_a_row, effects_of
from referee.language.tree.components import NAME_COLUMN, Column
from referee.language.tree.expressions import (
    SUBJECT_SLOT,
    YOU_SLOT,
    CardValue,
    Defined,
    Definition,
    Expression,
    Groups,
    Variable,
    amount,
)
from referee.language.tree.kinds import CARD, CARDS, NUMBER, PLAYER, TRUTH
from referee.language.tree.operations import Op
from referee.language.tree.walking import found_in, slots_in

_YOU = Variable(PLAYER, YOU_SLOT, "you")
_CARD = Variable(CARD, SUBJECT_SLOT, "this card")
_CARDS = Variable(CARDS, SUBJECT_SLOT, "these cards")
_MOST_OF_A_SORT = 6  # Of traits, of numbers and of words about groups. Each costs time at every move.
_MOST_IN_ANY_GROUP = 6  # Cards, where every subset of them would have to be tried.
_MOST_IN_A_GROUP = 14


class CardMeasure(NamedTuple):
    """A number or a word that each card has."""

    name: str
    by_id: Mapping[str, Any] | None  # Where it never changes.
    values: ForAll
    column: str = ""  # Whose order it gives.

    def of(self, machine: Machine, seat: int, cards: Sequence[Card]) -> Sequence[Any]:
        """Its value for each of some known cards. If that rests on a secret, 0."""
        try:
            return self.values(machine, [seat, None], cards)
        except (Unsettled, UserError):
            return (0,) * len(cards)


class GroupMeasure(NamedTuple):
    """A number that some cards have together, such as their deadwood, or how many pairs they hold."""

    name: str
    value: Evaluator
    most: int  # Of cards.
    is_count: bool = False  # It counts the groups that have its name.

    def of(self, machine: Machine, seat: int, cards: Cards) -> int:
        """Its value for some known cards. For too many, 0."""
        if len(cards) > self.most:
            return 0
        return int(_known(self.value, machine, seat, tuple(sorted(cards, key=machine.board.ids.__getitem__))))


class PlayerMeasure(NamedTuple):
    """A number that a definition gives each player."""

    name: str
    value: Evaluator

    def of(self, machine: Machine, seat: int) -> int:
        return int(_known(self.value, machine, seat, seat))


class Measures:
    """The measures of one game."""

    def __init__(self, game: CompiledGame) -> None:
        self._program, self._compile = game.shared.program, game.shared.compile
        components, tree = self._program.components, self._program.tree
        read = {each.column for each in found_in(tree, CardValue)} - {NAME_COLUMN}
        self.columns = columns = [column for name, column in components.columns.items() if name in read]
        self.traits = [self._of_column(each) for each in columns if each.kind != NUMBER][:_MOST_OF_A_SORT]
        self.numbers = list(self._numbers(columns))[:_MOST_OF_A_SORT]
        self.tests = list(self._defined(TRUTH))[:_MOST_OF_A_SORT]
        self.of_groups = (list(self._numbers_of_groups()) or list(self._counts_of_groups(tree)))[:_MOST_OF_A_SORT]
        self.of_players = list(self._of_players())[:_MOST_OF_A_SORT]
        self.effects = {card_id: effects_of(text) for card_id, text in self._program.cards.items()}
        self.counting_ids = {card_id for card_id, text in self._program.cards.items() if counts_a_row(text)}
        self.ids_by_value = {each.name: _ids_by_value(each) for each in columns if each.kind != NUMBER}
        # Where each card is only a rank and a suit, or the like, its id would add nothing but noise.
        self.tells_ids_apart = any(text.routine.steps or text.standing for text in self._program.cards.values()) or (
            not components.orders and any(copies > 2 for copies in components.copies.values())
        )

    def _numbers(self, columns: Sequence[Column]) -> Iterator[CardMeasure]:
        for column in columns:
            if column.kind == NUMBER:
                yield self._of_column(column)
            elif column.name in self._program.components.orders:
                place = amount(Op.POSITION, CardValue(column.kind, column.name, _CARD, _YOU))
                yield self._of_cards(column.name, place)._replace(column=column.name)
        yield from self._defined(NUMBER)

    def _of_column(self, column: Column) -> CardMeasure:
        return self._of_cards(column.name, CardValue(column.kind, column.name, _CARD, _YOU))

    def _of_cards(self, name: str, value: Expression) -> CardMeasure:
        return CardMeasure(name, self._compile.by_id(_CARD, value), self._compile.of_all(_CARD, value))

    def _defined(self, kind: object) -> Iterator[CardMeasure]:
        for key, definition in self._program.definitions.items():
            if definition.subject == CARD and definition.meaning.kind == kind and not self._searches(definition):
                yield self._of_cards(definition.name, _use(key, definition, _CARD))

    def _searches(self, definition: Definition) -> bool:
        """Whether a definition looks for groups, which takes long."""
        used = (self._program.definitions[use.key] for use in found_in(definition.meaning, Defined))
        return any(found_in(definition.meaning, Groups)) or any(map(self._searches, used))

    def _numbers_of_groups(self) -> Iterator[GroupMeasure]:
        for key, definition in self._program.definitions.items():
            if definition.subject == CARDS and definition.meaning.kind == NUMBER:
                yield GroupMeasure(definition.name, self._compile(_use(key, definition, _CARDS)), _MOST_IN_A_GROUP)

    def _counts_of_groups(self, tree: object) -> Iterator[GroupMeasure]:
        """How many groups of each sort that the rules look for are among some cards."""
        by_name = {}
        for groups in found_in(tree, Groups):
            if names := [test.words for test in groups.tests if isinstance(test, Defined)]:
                by_name[names[0]] = groups
        for name, groups in by_name.items():
            count = amount(Op.COUNT, replace(groups, cards=_CARDS))
            if self._compile.printed.only_group(count):
                shapes = shapes_of(groups.tests, groups.variable, self._program.definitions)
                most = _MOST_IN_A_GROUP if all(shape.same for shape in shapes) else _MOST_IN_ANY_GROUP
                yield GroupMeasure(
                    name, remembered_by_group(_with_slots(self._compile(count), count)), most, is_count=True
                )

    def _of_players(self) -> Iterator[PlayerMeasure]:
        player = Variable(PLAYER, SUBJECT_SLOT, "that player")
        for key, definition in self._program.definitions.items():
            is_number = definition.meaning.kind == NUMBER and not self._searches(definition)
            if is_number and definition.subject in (PLAYER, None):
                use = _use(key, definition, player if definition.subject else None)
                yield PlayerMeasure(definition.name, self._compile(use))


def _ids_by_value(column: Column) -> dict[object, frozenset[str]]:
    found: dict[object, set[str]] = {}
    for card_id, value in column.cells.items():
        found.setdefault(value, set()).add(card_id)
    return {value: frozenset(ids) for value, ids in found.items()}


def _use(key: str, definition: Definition, subject: Variable | None) -> Defined:
    return Defined(definition.meaning.kind, key, definition.name, _YOU, subject)


def _with_slots(value: Evaluator, node: Expression) -> Evaluator:
    """An evaluator that needs only its player and its subject to be given."""
    spare = [None] * max(slots_in(node))
    return lambda machine, slots: value(machine, [*slots, *spare])


def _known(value: Callable[[Machine, list[Any]], Any], machine: Machine, seat: int, subject: object) -> Any:
    try:
        return value(machine, [seat, subject]) or 0
    except (Unsettled, UserError):
        return 0
