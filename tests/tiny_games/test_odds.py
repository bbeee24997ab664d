from fractions import Fraction

from referee import odds_of
from referee.games import game_of
from tests.tiny_games.conftest import deck_of


def test_a_game_that_gives_no_piles_is_drawn_from_as_it_is_printed():
    deck = deck_of("scrump")
    first, *others = game_of(deck).designs(deck)
    size = first.count + sum(each.count for each in others)
    assert odds_of(deck, f'a "{first.card.name}" in 1 card').chance == Fraction(first.count, size)
