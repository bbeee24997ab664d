"""The rounds of practice by which a deck is learnt. Each is seeded by its number, so a course can be taken up again."""

from random import Random
from typing import Any

from referee.ai.learning.practice import Deal, practise
from referee.core.garbage import no_collecting
from referee.core.strategy import LearningTactics

ROUNDS = 24
REFRESHER = 8  # The last so many are taken again for a deck that has changed a little.
ROUND_EFFORT = 2600
_FIRST_STEP, _STEP_DECAY = 0.16, 0.94
_FIRST_FORESIGHT, _FORESIGHT_EVERY = 11, 4  # From this round on, one in so many is for foresight.


def take_round(tactics: LearningTactics[Any, Any]) -> None:
    """Play the next round of practice, and improve the tactics' lessons by it."""
    from referee.ai.learning.fitting import improved  # NumPy is slow to import.

    number = tactics.lessons.rounds
    looks_ahead = number >= _FIRST_FORESIGHT and (number - _FIRST_FORESIGHT) % _FORESIGHT_EVERY == 0
    deals: list[Deal] = []
    effort = 0.0
    with no_collecting():
        for deal in practise(tactics, looks_ahead, Random(f"practice {number}")):
            deals.append(deal)
            effort += deal.effort
            if effort >= ROUND_EFFORT:
                break
        tactics.lessons = improved(tactics.lessons, deals, _FIRST_STEP * _STEP_DECAY**number, looks_ahead)
