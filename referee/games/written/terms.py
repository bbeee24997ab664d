"""The present values of the designer's own words that a question rests on, such as "the count" or "the led suit"."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from referee.core.decks import per_deck
from referee.core.errors import UserError
from referee.games.written.compiling.expressions import Evaluator
from referee.games.written.compiling.standing import standing_rules
from referee.games.written.deck import WrittenDeck, compiled, program_of
from referee.games.written.engine.board import Unsettled
from referee.games.written.engine.machine import Machine
from referee.games.written.view import TermValue
from referee.language.tree.components import Source
from referee.language.tree.expressions import YOU_SLOT, Defined, Definition, Variable
from referee.language.tree.kinds import PLAYER, Sort
from referee.language.tree.program import Duty, Program
from referee.language.tree.steps import RuleOption, Sentence
from referee.language.tree.walking import found_in

_SHOWN_SORTS = (Sort.NUMBER, Sort.VALUE, Sort.PLAYER)


class _Term(NamedTuple):
    definition: Definition
    value: Evaluator  # Its one slot holds the player who is asked.

    @property
    def is_personal(self) -> bool:
        return self.definition.needs_player or self.definition.subject is not None


def term_values(deck: WrittenDeck, machine: Machine, source: Source, seats: Sequence[int]) -> Iterator[TermValue]:
    """The values of the terms in the sentence that asks some players. One that rests on a secret is left out."""
    terms = _terms_by_sentence(deck).get(source)
    if not terms:
        return
    public = machine.copy()
    public.board.mask(None)
    for term in terms:
        for seat in seats if term.is_personal else (None,):
            with suppress(Unsettled, UserError):
                value = term.value(public, [seat])
                if value is not None:
                    yield TermValue(term.definition.name, term.definition.meaning.kind, seat, value)


@per_deck
def _terms_by_sentence(deck: WrittenDeck) -> dict[Source, list[_Term]]:
    """The terms of each sentence, and of the duties that narrow the actions which it offers."""
    program, found = program_of(deck), {}
    duties = [duty for duty, card_id in standing_rules(program, Duty) if card_id is None]
    for sentence in found_in(program.tree, Sentence):
        actions = {option.name for option in found_in(sentence, RuleOption)}
        narrowing = [duty for duty in duties if duty.action in actions]
        keys = dict.fromkeys(_keys_to_show((sentence, *narrowing), program))
        found[sentence.source] = [_term(deck, key) for key in keys]
    return found


def _keys_to_show(tree: object, program: Program) -> Iterator[str]:
    """The definitions in a tree that have one value to show. Any other stands for those that it uses."""
    for use in found_in(tree, Defined):
        definition = program.definitions[use.key]
        kind = definition.meaning.kind
        if kind.sort in _SHOWN_SORTS and not kind.depth and definition.subject in (None, PLAYER):
            yield use.key
        else:
            yield from _keys_to_show(definition.meaning, program)


def _term(deck: WrittenDeck, key: str) -> _Term:
    definition, player = program_of(deck).definitions[key], Variable(PLAYER, YOU_SLOT, "you")
    use = Defined(definition.meaning.kind, key, definition.name, player, player if definition.subject else None)
    return _Term(definition, compiled(deck).shared.compile(use))
