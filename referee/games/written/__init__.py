"""Games whose rules the referee reads from their rulebooks. They are printed as any deck that names no game is."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from referee.core.decks import CardPile
from referee.core.errors import Problem
from referee.core.game import Game
from referee.games.other import GAME as PRINTED
from referee.games.written.aids import aids
from referee.games.written.book import own_book, translation_faults
from referee.games.written.deck import WrittenDeck, build_written, grammar_for, problems_of, reading_of
from referee.games.written.explanation import explanation
from referee.games.written.numbers import NUMBERS
from referee.language.reading.next_phrases import example_sentences, next_in_rules, next_on_card

if TYPE_CHECKING:
    from referee.core.rules import Rules


def _rules(deck: WrittenDeck) -> "Rules[Any, Any]":
    from referee.games.written.rules import rules  # Printing starts quicker without it.

    return rules(deck)


def _piles(deck: WrittenDeck) -> list[CardPile]:
    from referee.games.written.piles import piles  # It runs the rules, which printing does not need.

    return piles(deck)


def _faults(deck: WrittenDeck) -> list[Problem]:
    return [*problems_of(deck), *translation_faults(deck)]


def _next_phrases(deck: WrittenDeck, before: str, is_card: bool) -> list[str]:
    return (next_on_card if is_card else next_in_rules)(reading_of(deck), before)


@lru_cache(maxsize=32)
def game_for(text: str) -> Game[Any]:
    """The game of a rules file. Only its house rules differ from another's."""
    printed: Game[Any] = PRINTED
    return replace(
        printed,
        grammar=grammar_for(text),
        build=build_written,
        piles=_piles,
        aids=aids,
        rules=_rules,
        own_book=own_book,
        faults=_faults,
        explain=explanation,
        next_phrases=_next_phrases,
        examples=lambda deck: example_sentences(reading_of(deck)),
        numbers=NUMBERS,
    )
