"""What everyone can tell of a hidden hand from the way that it was played, such as that it has no spades.

A pile that is refilled from seen cards has a clue too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.zones import ZoneCard

_MOST_KEPT = 20  # For one hand. The oldest tell the least.


class Clue(NamedTuple):
    """A hand holds from `least` to `most` cards that have one of some ids."""

    ids: frozenset[str]
    least: int
    most: int


Clues = tuple[Clue, ...]


def with_clue(clues: Clues, clue: Clue) -> Clues:
    """A hand's clues with a new one, which takes the place of any about the same ids."""
    return (*[each for each in clues if each.ids != clue.ids], clue)[-_MOST_KEPT:]


def after_arrival(clues: Clues, cards: Sequence[ZoneCard]) -> Clues:
    """A hand's clues once it has gained some cards."""
    unseen = sum(not each.is_public for each in cards)
    updated = []
    for ids, least, most in clues:
        seen = sum(each.is_public and each.card in ids for each in cards)
        updated.append(Clue(ids, least + seen, most + seen + unseen))
    return tuple(updated)


def after_departure(clues: Clues, cards: Sequence[ZoneCard], size: int) -> Clues:
    """Those of a hand's clues that still tell something, once it has lost some cards and has `size` left."""
    updated = []
    for clue in clues:
        ids, least, most = clue
        for each in cards:
            if None not in each.known_by:
                least -= 1
            elif each.card in ids:
                least, most = least - 1, most - 1
        if least > 0 or most < size:
            updated.append(clue if (least, most) == clue[1:] else Clue(ids, max(least, 0), most))
    return tuple(updated)
