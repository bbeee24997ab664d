"""Simulation: many matches between computer players, and what they say of a deck."""

USUAL_GAMES = 1000
USUAL_MINUTES = 5  # Of a tuning.
