"""Simulation: many matches between computer players, and what they say of a deck."""

USUAL_PLAYERS = ("normal", "normal")
USUAL_GAMES = 1000
