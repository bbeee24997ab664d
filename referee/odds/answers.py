"""Answering a question about a deck: choosing the piles that it is about, and saying what was assumed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from referee.core import limits
from referee.core.decks import CardPile, Deck
from referee.core.errors import UserError
from referee.core.text import _, all_of, ngettext
from referee.games import piles_of
from referee.odds.as_json import as_json
from referee.odds.conditions import CardSort, Condition, sorts_in
from referee.odds.makeup import hand_size
from referee.odds.pile_odds import PileOdds, PileSummary, pile_odds, pile_summary
from referee.odds.reading.lexicon import lexicon_of
from referee.odds.reading.pile_names import read_pile
from referee.odds.reading.questions import Draw, read_question


@dataclass(frozen=True)
class Odds:
    """The answer to a question, for each pile that it is about."""

    deck: Deck
    question: str  # Its conditions as they were understood. Empty for a summary.
    piles: Sequence[PileOdds | PileSummary]
    notes: Sequence[str]

    @property
    def chance(self) -> Fraction:
        """The exact chance. Raises UserError unless the question has just one."""
        first, *others = self.piles
        if others:
            message = _("The chance differs from pile to pile. Choose among {piles} with --from.")
            raise UserError(message.format(piles=_names([each.pile for each in self.piles])))
        if isinstance(first, PileSummary) or first.chance is None:
            raise UserError(_('For one chance, say which cards and how many are drawn, as in "2 NAME in 7 cards".'))
        return first.chance

    def summary(self) -> dict[str, Any]:
        """What `referee odds --json` prints, as a dict."""
        piles = list(map(as_json, self.piles))
        return {"deck": self.deck.id, "question": self.question, "piles": piles, "notes": list(self.notes)}


def odds_of(deck: Deck, question: str = "", *, pile: str | None = None) -> Odds:
    """Work out the exact chance of drawing some cards, such as "at least two Ships in the first seven cards".

    `pile` says which cards are drawn from, as `--from` does. Without it there is an answer for each shuffled pile that
    holds any of the named cards. With no question, it gives the chance of each type in a hand. Raises UserError for
    words that are not understood.
    """
    piles = piles_of(deck)
    if not any(each.size for each in piles):
        raise UserError(_('"{deck}" has no cards to draw.').format(deck=deck.name))
    condition, draw = read_question(question, lexicon_of(deck), piles)
    if pile is not None and draw.pile:
        raise UserError(_("The question names a pile, and so does --from. Leave one of them out."))
    named = draw.pile if pile is None else read_pile(pile, lexicon_of(deck), piles)
    sorts = sorts_in(condition) if condition else []
    likely = [named] if named else _likely_piles(piles, sorts)
    chosen = _large_enough(likely, draw)
    answers = [_answer(condition, each, draw) for each in chosen]
    notes = [
        *(count.ruling for count in (condition.counts() if condition else ())),
        *(note for sort in sorts for note in sort.notes),
        *(note for each in answers if isinstance(each, PileOdds) for note in each.notes),
        *_on_hands(chosen, is_hand=draw.is_hand or (not condition and draw.cards is None)),
        *(each.note for each in chosen),
        *(note for sort in sorts for note in _on_absence(sort, chosen, piles)),
        *_on_small_piles([each for each in likely if each not in chosen]),
        *(() if named else _on_other_piles(chosen, piles)),
    ]
    return Odds(deck, str(condition or ""), answers, list(dict.fromkeys(filter(None, notes))))


def _likely_piles(piles: Sequence[CardPile], sorts: Sequence[CardSort]) -> list[CardPile]:
    """The shuffled piles that hold any cards of some sorts. If none does, all the shuffled piles."""
    filled = [pile for pile in piles if pile.size]
    shuffled = [pile for pile in filled if pile.is_shuffled] or filled
    return [pile for pile in shuffled if any(_holds(pile, sort) for sort in sorts)] or shuffled


def _large_enough(piles: Sequence[CardPile], draw: Draw) -> list[CardPile]:
    """The piles that have as many cards as are drawn. Raises UserError if none has."""
    if draw.cards == 0:
        raise UserError(_("That draws no cards. Draw 1 or more."))
    drawn = draw.cards or 1
    limits.DRAWN.check(drawn)
    if large := [pile for pile in piles if pile.size >= drawn]:
        return large
    largest = max(piles, key=lambda pile: pile.size)
    message = ngettext(
        'There is {size} card in "{pile}", so {drawn} cannot be drawn.',
        'There are {size} cards in "{pile}", so {drawn} cannot be drawn.',
        largest.size,
    )
    raise UserError(message.format(size=largest.size, pile=largest.name, drawn=drawn))


def _answer(condition: Condition | None, pile: CardPile, draw: Draw) -> PileOdds | PileSummary:
    if condition is None:
        return pile_summary(pile, draw.cards or hand_size(pile))
    return pile_odds(condition, pile, hand_size(pile) if draw.is_hand else draw.cards)


def _on_hands(chosen: Sequence[CardPile], is_hand: bool) -> Iterator[str]:
    unknown = [pile for pile in chosen if not pile.hand]
    if is_hand and unknown:
        message = _('The deck gives no size for a hand from {piles}. To choose one, say "in 7 cards".')
        yield message.format(piles=_names(unknown))


def _on_absence(sort: CardSort, chosen: Sequence[CardPile], piles: Sequence[CardPile]) -> Iterator[str]:
    """Where the cards of a sort are, if none of them can be drawn."""
    if any(_holds(pile, sort) for pile in chosen):
        return
    if elsewhere := [pile for pile in piles if _holds(pile, sort)]:
        yield _('"{cards}" can be found only in {piles}.').format(cards=sort.typed, piles=_names(elsewhere))
    else:
        yield from sorted(card.if_absent for card in sort.cards)


def _on_small_piles(small: Sequence[CardPile]) -> Iterator[str]:
    if small:
        yield _("There are too few cards to draw so many from {piles}.").format(piles=_names(small))


def _on_other_piles(chosen: Sequence[CardPile], piles: Sequence[CardPile]) -> Iterator[str]:
    """Say which cards were not counted together, and how to count others."""
    others = [pile for pile in piles if pile.size and pile not in chosen]
    if len(chosen) > 1:
        yield _("Each pile is shuffled apart, so each has its own odds.")
    if others:
        yield _("Not counted: {piles}.").format(piles=_names(others))
    if others or len(chosen) > 1:
        yield _("To choose the cards, give --from a pile, a sort of card, or all.")


def _holds(pile: CardPile, sort: CardSort) -> bool:
    return any(card.copies and card in sort.cards for card in pile.cards)


def _names(piles: Sequence[CardPile]) -> str:
    return all_of(f'"{pile.name}"' for pile in piles)
