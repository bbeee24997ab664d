"""The house rules of a deck that names no game. They set up its open table or its score pad."""

from dataclasses import dataclass

from referee.core import limits
from referee.core.decks import ListOf, OneOf, Pattern, Whole, house_rule
from referee.core.text import N_

COUNTER_NAME = Pattern(r"\w[\w'\-]{0,23}", N_("a word of up to 24 letters"))
LONGEST_TURN = 3600  # Seconds.


@dataclass(frozen=True)
class HouseRules:
    """How a match is scored, and what it is played with."""

    wins: str = house_rule(OneOf((N_("highest"), N_("lowest"))), "highest", N_("Which score wins."))
    target: int = house_rule(Whole(), 0, N_("The score that ends the game after a round, or 0 for none."))
    teams: int = house_rule(
        Whole(0, limits.SEATS.most // 2), 0, N_("How many teams there are. Their players sit by turns round the table.")
    )
    counters: tuple[str, ...] = house_rule(
        ListOf(COUNTER_NAME), ("score",), N_("Each player's counters, with spaces between. The first decides who wins.")
    )
    timer: int = house_rule(Whole(0, LONGEST_TURN), 0, N_("The seconds for a turn on the timer, or 0 for none."))
    jokers: int = house_rule(Whole(0, 100), 0, N_("How many jokers are shuffled in."))
