"""Reading which cards are drawn from: a pile, a list, a sort of card, or all of them."""

from collections.abc import Iterator, Sequence

from referee.core.decks import CardPile
from referee.core.errors import UserError
from referee.core.text import Text, _, one_of
from referee.language.parsing.words import POSSESSIVE, key_of
from referee.odds.makeup import every_card
from referee.odds.reading.lexicon import DeckWords
from referee.odds.reading.sorts import SortReader
from referee.odds.reading.words import Words

_EVERY_CARD = "all|all cards|all the cards|every card|everything|whole deck|the whole deck"


def piles_named(words: Words, start: int, piles: Sequence[CardPile]) -> Iterator[tuple[int, CardPile]]:
    """Each pile that the words from a place can name, after where its name ends."""
    for place in words.after_any(start, "the|my|your|a"):
        for pile in piles:
            for key in _keys_of(pile):
                if words.keys[place : place + len(key)] == key:
                    words.reach(place + len(key))
                    yield from ((end, pile) for end in words.after_any(place + len(key), "pile|list|deck"))
    yield from ((end, every_card(piles)) for end in words.after(start, _EVERY_CARD))
    shuffled = [pile for pile in piles if pile.is_shuffled]
    if len(shuffled) == 1:
        yield from ((end, shuffled[0]) for end in words.after(start, "the deck|the pile|deck"))


def read_pile(text: str, lexicon: DeckWords, piles: Sequence[CardPile]) -> CardPile:
    """The pile that `--from` names, or one that is made of the printed cards of a sort. Raises UserError."""
    words = Words(text)
    for end, pile in piles_named(words, 0, piles):
        if end == words.end:
            return pile
    reader = SortReader(words, lexicon, and_adds=True)
    for start in reversed(words.after_any(0, "all|every", "the")):
        if sort := reader.sorts(start).get(words.end):
            if sort.doubt:
                raise UserError(sort.doubt)
            cards = tuple(card for card in every_card(piles).cards if card in sort.cards)
            if not any(card.copies for card in cards):
                raise UserError(_("No card has {sort}, so there is nothing to draw from.").format(sort=sort.meaning))
            name = _("The cards with {sort}").format(sort=sort.meaning)
            return CardPile(Text.of(name), cards, note=" ".join(sort.notes))
    message = _('--from takes a pile ({piles}), "all", or a sort of card such as "cost more than 0".')
    names = one_of(f'"{pile.name}"' for pile in piles if pile.size)
    raise UserError(*words.fault(lexicon.names()).problems, message.format(piles=names))


def _keys_of(pile: CardPile) -> Iterator[tuple[str, ...]]:
    """The ways to type a pile's name. "A player's deck" is also "deck"."""
    for key in filter(None, map(key_of, pile.name.spellings)):
        yield key
        if POSSESSIVE in key[:-1]:
            yield key[key.index(POSSESSIVE) + 1 :]
