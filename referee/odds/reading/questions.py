"""Reading a whole question: its conditions, how many cards it draws, and from which pile."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import NamedTuple, TypeAlias

from referee.core.decks import CardPile
from referee.core.errors import UserError
from referee.core.text import _
from referee.odds.conditions import NONE, SOME, Amount, Condition, CountOfSort, Joined, Relation
from referee.odds.reading.amounts import bounded_amounts, bounds_after, numbers
from referee.odds.reading.lexicon import DeckWords
from referee.odds.reading.pile_names import piles_named
from referee.odds.reading.sorts import SortReader
from referee.odds.reading.words import Readings, Words, extended, first_of

_OPENING = (
    "what is|what's|what are|how likely is it|how likely is|how likely am i|how often do|how often will|how often",
    "the|my",
    "chance|odds|probability",
    "of|that|to|for",
    "i|you|we",
    "will",
    "draw|drawing|get|getting|have|having|see|seeing|hold|holding|being dealt|am dealt|opening with",
)
_IN = "in|within|among|from|out of|after|after drawing|by|on|with|when drawing|when i draw|if i draw|drawing"
_WHICH = ("the|my|your|a", "first|top|opening|starting")
_NONE = "no|none of|none of the|neither|neither a|without|without a|without any|not|not a|not the|not any|not a single"
_SOME = "a|any|some|the"
_OF = "of|of the|copy of|copy of the|x"
_JOINERS = {"and": "and|, and|but|, but|with|plus", "or": "or|, or", ",": ",", "nor": "nor|, nor"}


class Draw(NamedTuple):
    """Which cards are drawn, as far as a question says."""

    cards: int | None = None
    is_hand: bool = False  # It draws an opening hand, of whatever size the game has.
    pile: CardPile | None = None


class Question(NamedTuple):
    """What was asked. With no condition, it asks for a summary."""

    condition: Condition | None
    draw: Draw


class _Link(NamedTuple):
    """A condition, and the word that joins it to the one before."""

    joiner: str
    condition: Condition


_Chain: TypeAlias = tuple[_Link, ...]


def read_question(text: str, lexicon: DeckWords, piles: Sequence[CardPile]) -> Question:
    """Read a question. Raises UserError, which names the first word that was not understood."""
    words = Words(text)
    question = next(_QuestionReader(words, lexicon, piles).questions(), None)
    if question is None:
        raise words.fault(lexicon.names())
    for count in question.condition.counts() if question.condition else ():
        if count.sort.doubt:
            raise UserError(count.sort.doubt)
    return question


class _QuestionReader:
    """Each method gives the readings that start at a place, each after the place where it ends."""

    def __init__(self, words: Words, lexicon: DeckWords, piles: Sequence[CardPile]) -> None:
        self._words, self._piles = words, piles
        self._sorts = SortReader(words, lexicon)
        self._conditions = cache(self._read_conditions)
        self._chains = cache(self._read_chains)

    def questions(self) -> Iterator[Question]:
        """Each reading of all the words, the likeliest first."""
        words = self._words
        yield from (Question(None, draw) for end, draw in self._draws(0) if self._is_last(end))
        for start, draw in self._draws(0):  # As in "in 7 cards, what is the chance of a Ship?"
            for comma in words.after_any(start, ",|:"):
                for place in reversed(words.after_any(comma, *_OPENING)):
                    yield from self._questions_from(place, draw)

    def _questions_from(self, start: int, said: Draw) -> Iterator[Question]:
        for place, chain in self._chains(start).items():
            for comma in self._words.after_any(place, ",") if said == Draw() else ():
                draws = self._draws(comma)
                yield from (Question(_grouped(chain), draw) for end, draw in draws if self._is_last(end))
            if self._is_last(place):
                yield Question(_grouped(chain), said)

    def _is_last(self, place: int) -> bool:
        return self._words.end in self._words.after_any(place, "?|.")

    def _draws(self, start: int) -> Iterator[tuple[int, Draw]]:
        """Each way to say from a place how many cards are drawn and from where. The last is to say nothing."""
        for place, draw in (*self._sizes(start), (start, Draw())):
            for opened in self._words.after(place, "from|of|in|off"):
                named = piles_named(self._words, opened, self._piles)
                yield from ((end, draw._replace(pile=pile)) for end, pile in named)
            yield place, draw

    def _sizes(self, start: int) -> Iterator[tuple[int, Draw]]:
        words = self._words
        for opened in words.after(start, _IN):
            for place in words.after_any(opened, *_WHICH):
                yield from ((end, Draw(is_hand=True)) for end in words.after(place, "hand"))
                if place > opened and words.typed(place, place + 1).lower() in ("card", "draw"):
                    yield place + 1, Draw(1)
                for sized in words.after_any(place, "hand of|draw of"):
                    yield from self._numbers_of_cards(sized)

    def _numbers_of_cards(self, start: int) -> Iterator[tuple[int, Draw]]:
        for place, number in numbers(self._words, start):
            if _is_count(number):
                ends = self._words.after_any(place, "cards|draws", "hand|opening hand|starting hand|drawn|dealt")
                yield from ((end, Draw(int(number))) for end in ends)
                named = piles_named(self._words, place, self._piles)  # As in "in 4 wizards".
                yield from ((end, Draw(int(number), pile=pile)) for end, pile in named)

    def _read_chains(self, start: int) -> Readings[_Chain]:
        """Each run of conditions from a place. Those with the fewest come first."""

        def another(place: int, chain: _Chain) -> Iterator[tuple[int, _Chain]]:
            # In "no aces and kings" the count may be meant for both, so the kings need one of their own.
            may_be_bare = all(_is_some(link.condition) for link in chain)
            for joiner, phrases in _JOINERS.items():
                for joined in self._words.after(place, phrases):
                    if joiner == "nor":
                        links = ((end, _Link("and", count)) for end, count in self._denied(joined))
                    else:
                        links = ((end, _Link(joiner, each)) for end, each in self._conditions(joined, may_be_bare))
                    yield from ((end, (*chain, link)) for end, link in links)

        firsts: Readings[_Chain] = {end: (_Link("", condition),) for end, condition in self._conditions(start, True)}
        return extended(firsts, another)

    def _denied(self, start: int) -> Iterator[tuple[int, CountOfSort]]:
        for place in self._words.after_any(start, "a|any"):
            yield from ((end, CountOfSort(NONE, sort)) for end, sort in self._sorts.sorts(place).items())

    def _read_conditions(self, start: int, may_be_bare: bool) -> list[tuple[int, Condition]]:
        found: list[tuple[int, Condition]] = []
        # A whole name comes first, as "Two of Hearts" is not two hearts.
        names = self._sorts.names(start).items()
        found += ((end, CountOfSort(SOME, sort)) for end, sort in names if may_be_bare or end > start + 1)
        for place in self._words.after_any(start, "either|both"):
            found += self._counts(place)
        if may_be_bare:
            found += ((end, CountOfSort(SOME, sort)) for end, sort in self._sorts.sorts(start).items())
        for opened in self._words.after(start, "("):
            for place, chain in self._chains(opened).items():
                found += ((end, _grouped(chain)) for end in self._words.after(place, ")"))
        return list(first_of(found).items())

    def _counts(self, start: int) -> Iterator[tuple[int, CountOfSort]]:
        words = self._words
        for place, amount in self._amounts(start):
            if all(map(_is_count, amount.numbers)):
                yield from self._counted(place, amount)
        for place, number in numbers(words, start):
            if _is_count(number):
                yield from self._with_bare_number(start, place, number)
        for place in words.after(start, "only|nothing but"):
            for end, sort in self._sorts.sorts(place).items():
                others = _("cards other than {cards}").format(cards=sort.typed)
                yield end, CountOfSort(NONE, self._sorts.all_but(sort)._replace(typed=others))

    def _amounts(self, start: int) -> Iterator[tuple[int, Amount]]:
        words = self._words
        yield from bounded_amounts(words, start)
        yield from ((end, NONE) for end in words.after(start, _NONE))
        for place in words.after(start, "all|all the"):
            yield from ((end, Amount(Relation.AT_LEAST, (number,))) for end, number in numbers(words, place))
        yield from ((end, SOME) for end in words.after(start, _SOME))

    def _with_bare_number(self, start: int, place: int, number: Decimal) -> Iterator[tuple[int, CountOfSort]]:
        """The readings of "2 Ships", and of "2 Ships or fewer"."""
        counts = list(self._counted(place, Amount(Relation.AT_LEAST, (number,)) if number else NONE))
        message = _('"{words}" is taken to mean at least {number}. For just that many, say "exactly {number}".')
        for end, count in counts:
            ruling = message.format(words=self._words.typed(start, end), number=number) if number else ""
            yield end, replace(count, ruling=ruling)
        for named, count in counts:
            yield from (
                (end, CountOfSort(amount, count.sort)) for end, amount in bounds_after(self._words, named, number)
            )

    def _counted(self, start: int, amount: Amount) -> Iterator[tuple[int, CountOfSort]]:
        for place in reversed(self._words.after_any(start, _OF)):
            yield from ((end, CountOfSort(amount, sort)) for end, sort in self._sorts.sorts(place).items())


def _is_count(number: Decimal) -> bool:
    return number >= 0 and number == int(number)


def _is_some(condition: Condition) -> bool:
    return isinstance(condition, CountOfSort) and condition.amount == SOME


def _grouped(chain: _Chain) -> Condition:
    """Join conditions, with "and" binding more closely than "or". A comma stands for the next of those words."""
    choices: list[list[Condition]] = [[]]
    for place, link in enumerate(chain):
        joiner = next((later.joiner for later in chain[place:] if later.joiner != ","), "and")
        if joiner == "or":
            choices.append([])
        choices[-1].append(link.condition)
    return _joined([_joined(parts, needs_all=True) for parts in choices], needs_all=False)


def _joined(parts: Sequence[Condition], needs_all: bool) -> Condition:
    return parts[0] if len(parts) == 1 else Joined(tuple(parts), needs_all)
