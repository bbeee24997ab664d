"""`pnp check --explain`: each sentence of a game, and what it was taken to mean."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from referee.core.text import labelled
from referee.games.written.deck import WrittenDeck, in_english, reading_of
from referee.language.explaining import explain, explain_alone, spelt_out, told_apart
from referee.language.reading.cards_in_play import needs_its_row
from referee.language.tree.components import Component, Source
from referee.language.tree.expressions import YES
from referee.language.tree.program import CardText, LastingChange, Program, Standing, StartRule, Trigger
from referee.language.tree.steps import Alteration, Sentence
from referee.language.tree.walking import found_in, rewritten

Meaning = tuple[Source, str]


def explanation(deck: WrittenDeck) -> list[str]:
    """Two lines for each sentence that was read: the rules in their order, and then the cards."""
    program = reading_of(deck).program
    of_rules = sorted(dict.fromkeys(_of_rules(program)), key=lambda each: _place_in_book(each[0], program))
    of_cards = []
    names = {card.id: in_english(card.name) for card in deck.cards}
    for card_id, whole in (program.cards | program.partly_read).items():
        text = _with_actions_in_full(whole, names[card_id])
        meanings = list(_of_sentences(text.routine.steps))
        meanings += (each for rule in text.standing for each in _of_standing(rule, is_on_a_card=True))
        if text.only_if != YES:
            meanings.insert(0, (text.only_if_source, f"it can be played only if {explain_alone(text.only_if)}"))
        of_cards += meanings
    altered = {change.target for change in found_in(program.tree, Alteration)}
    alike_for_all = program.components.settings.keys() - altered
    return [
        line
        for source, meaning in (*of_rules, *of_cards)
        for line in (labelled(source.rule, source.words), f"    {_polished(meaning, source, alike_for_all)}")
    ]


def _polished(meaning: str, source: Source, alike_for_all: Iterable[str]) -> str:
    """A house rule's number is said to be a player's only if a card can alter it."""
    for name in alike_for_all:
        meaning = re.sub(rf"(?<=the {re.escape(name)}) \(as it is for [^()]*\)", "", meaning)
    return re.sub(rf"\bsee {re.escape(source.rule)}\b", "see below", meaning).replace("you is ", "you are ")


def _place_in_book(source: Source, program: Program) -> tuple[int, int]:
    whole = program.rules.get(source.rule, source)
    return int(source.rule[1:] or 0), whole.words.find(source.words)


def _of_rules(program: Program) -> Iterator[Meaning]:
    parts = program.components
    named: list[Component] = [
        *parts.zones.values(),
        *parts.counters.values(),
        *parts.roles.values(),
        *parts.settings.values(),
    ]
    yield from ((each.source, explain(each)) for each in named)
    yield from ((each.source, explain_alone(each)) for each in program.definitions.values())
    yield from program.remarks
    for rule in program.standing:
        yield from _of_standing(rule)
    for routine in (program.setup, program.round, program.turn, *program.procedures.values()):
        yield from _of_sentences(routine.steps if routine else ())
    for routine in program.final:
        for source, words in _of_sentences(routine.steps):
            yield source, f"once the game is over, {words.removeprefix('the game ends, and ')}"


def _of_standing(rule: Standing, is_on_a_card: bool = False) -> Iterator[Meaning]:
    where = "while this card is in play, " if is_on_a_card and needs_its_row(rule) else ""
    if isinstance(rule, LastingChange) and rule.is_about_itself:
        where = "wherever this card is, "
    if not isinstance(rule, Trigger):
        yield rule.source, where + explain_alone(rule)
        return
    whole = told_apart(spelt_out(rule))
    (sentence,) = whole.steps
    assert isinstance(sentence, Sentence)
    yield rule.source, where + explain(replace(whole, steps=_by_reference(rewritten(sentence.steps, _in_one_piece))))
    yield from _of_sentences(sentence.steps)


def _in_one_piece(node: Any) -> Any:
    """A trigger that a step starts is explained with that step, whose sentence it is."""
    if not (isinstance(node, StartRule) and isinstance(node.rule, Trigger)):
        return node
    (sentence,) = node.rule.steps
    assert isinstance(sentence, Sentence)
    return replace(node, rule=replace(node.rule, steps=sentence.steps))


def _with_actions_in_full(text: CardText, card: str) -> CardText:
    """A card's text in which an action that it grants is explained with the sentence that does."""

    def unwrapped(node: Any) -> Any:
        if type(node) is not tuple:
            return node
        is_borrowed = (isinstance(each, Sentence) and each.source.rule != card for each in node)
        pairs = zip(node, is_borrowed, strict=True)
        return tuple(step for each, is_so in pairs for step in (each.steps if is_so else (each,)))

    return rewritten(text, unwrapped)


def _of_sentences(steps: Any) -> Iterator[Meaning]:
    sentences = (each for each in found_in(rewritten(spelt_out(steps), _in_one_piece), Sentence) if each.source.words)
    for _rule, of_rule in groupby(sentences, lambda sentence: sentence.source.rule):
        for source, own in told_apart(tuple((each.source, _by_reference(each.steps)) for each in of_rule)):
            yield source, explain(own)


def _by_reference(steps: Any) -> Any:
    """Steps in which each inner sentence, which is explained by itself, is only its rule's name."""
    return rewritten(steps, lambda node: replace(node, steps=()) if isinstance(node, Sentence) else node)
