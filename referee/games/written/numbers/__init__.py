"""The numbers of a written game: the columns and the amounts that its rules read, and its house rules."""

from referee.core.decks import NumberAttribute, NumberGuide, NumbersInWords
from referee.games.other import numbers as printed
from referee.games.written.book import may_use_jokers, own_book
from referee.games.written.deck import WrittenDeck, read_with_cards, reading_of
from referee.games.written.numbers.amounts import amounts_in
from referee.games.written.numbers.columns import number_columns
from referee.games.written.numbers.nouns import nouns_of
from referee.games.written.numbers.stated_rules import restated


def _refined(deck: WrittenDeck, attribute: NumberAttribute) -> NumberAttribute | None:
    if attribute.element.tag == "card" and not own_book(deck).lists_cards:  # They are the playing cards.
        return None
    if attribute.name == "jokers" and not may_use_jokers(deck):
        return None
    return printed.refined(deck, attribute)


def _in_words(deck: WrittenDeck) -> NumbersInWords:
    if not own_book(deck).lists_cards:
        return NumbersInWords()
    # Cards with no copies are read too, so that a card keeps its numbers when its quantity goes to 0.
    cards = list(deck.cards)
    reading = read_with_cards(deck, cards) if any(not card.count for card in cards) else reading_of(deck)
    if any(not problem.warning for problem in reading.problems):  # One of those may be an unfinished draft.
        cards = [card for card in cards if card.count or card.is_joker]
        reading = reading_of(deck)
    nouns = nouns_of(deck, reading)
    return NumbersInWords(number_columns(reading.program), amounts_in(deck, cards, reading, nouns), nouns)


NUMBERS = NumberGuide(refined=_refined, in_words=_in_words, restated=restated)
