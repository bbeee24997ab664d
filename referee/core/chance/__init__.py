"""Dice, and the fizzle sums that turn an accuracy into a roll."""

from referee.core.chance.dice import TWO_DICE, Dice, listed_sums, weighted_index
from referee.core.chance.fizzle import Fizzle, closest_fizzle
