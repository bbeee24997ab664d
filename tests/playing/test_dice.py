from fractions import Fraction
from itertools import combinations, product

import pytest

from referee.core.chance import TWO_DICE, closest_fizzle


def test_f1_the_ways_of_each_sum():
    assert [TWO_DICE.ways[total] for total in range(2, 13)] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize(
    ("accuracy", "sums"), [(95, (3,)), (90, (5,)), (85, (6,)), (80, (2, 7)), (75, (4, 7)), (70, (6, 7)), (99, (2,))]
)
def test_f3_known_sets(accuracy, sums):
    assert closest_fizzle(accuracy).sums == sums


def test_f3_every_accuracy_agrees_with_a_search_of_all_sets():
    rolls = [a + b for a, b in product(range(1, 7), repeat=2)]
    sets = {s: sum(roll in s for roll in rolls) for n in range(1, 11) for s in combinations(range(2, 13), n)}
    for accuracy in range(1, 100):
        wanted = Fraction(36 * (100 - accuracy), 100)
        best = min((abs(ways - wanted), ways, len(sums), sums) for sums, ways in sets.items())
        assert closest_fizzle(accuracy).sums == best[-1]


def test_f3_the_two_ends_take_no_roll():
    always, never = closest_fizzle(0), closest_fizzle(100)
    assert (always.ways, always.needs_roll, never.ways, never.needs_roll) == (36, False, 0, False)
