from collections import Counter, defaultdict
from random import Random

import pytest

from referee.balance.effects import card_effect, count_cards
from referee.balance.estimates import mean, median, share
from referee.core.strategy import Holding, match_chance


def test_a_share_has_wilsons_interval():
    assert share(60, 100)[:3] == pytest.approx((0.6, 0.5020, 0.6906), abs=1e-4)
    assert share(0, 10)[:3] == pytest.approx((0, 0, 0.2775), abs=1e-4)


def test_a_median_has_an_interval_by_rank():
    assert median(Counter(range(1, 101))) == (50.5, 40, 61, 100)
    assert median({7: 1}) == (7, 7, 7, 1)


def test_one_figure_among_many_must_stand_out_further():
    estimate = mean(100, 22, 100)
    assert estimate.low > 0
    assert estimate.differs_from(0)
    assert not estimate.differs_from(0, among=10)


def test_a_lead_is_worth_the_games_that_can_still_be_lost():
    assert (match_chance((1,), 2), match_chance((-1,), 2), match_chance((0, 0), 1)) == pytest.approx(
        (0.75, 0.25, 1 / 3)
    )


CARDS = "abcdefghij"


def fitted(games):
    tally, groups = defaultdict(int), defaultdict(Counter)
    for hands, winner in games:
        count_cards(tally, [Holding(seat, "p", drawn, ()) for seat, drawn in enumerate(hands)], [winner])
    for key, value in tally.items():
        group, _, last = key.rpartition(" ")
        groups[group][last] = value
    return {card: card_effect(groups, "p", card) for card in CARDS}


def effects(wins, seed):
    chance = Random(seed)
    hands = (chance.sample(sorted(CARDS * 2), chance.randint(3, 15)) for _ in range(1500))
    return fitted(([drawn], 0 if chance.random() < wins(drawn) else None) for drawn in hands)


def test_the_intervals_hold_where_two_hands_share_a_pile():
    """Taken as separate cases, one interval in six would miss."""
    chance, found = Random(0), []
    for _ in range(40):
        deals = (chance.sample(CARDS * 2, 20) for _ in range(60))
        found += fitted(([deal[:10], deal[10:]], chance.randrange(2)) for deal in deals).values()
    assert 0.92 < sum(effect.low < 0 < effect.high for effect in found) / len(found) < 0.98


def test_a_card_gets_no_credit_for_the_long_games_that_its_player_wins():
    found = [effect for seed in range(4) for effect in effects(lambda drawn: len(drawn) / 16, seed).values()]
    assert 35 <= sum(effect.low < 0 < effect.high for effect in found) <= 40
    assert max(effect.high - effect.low for effect in found) < 0.1


def test_a_planted_effect_is_found_at_its_size():
    effect = effects(lambda drawn: 0.1 + len(drawn) / 40 + 0.2 * drawn.count("c"), 0)["c"]
    assert 0.15 < effect.low < 0.2 < effect.high
