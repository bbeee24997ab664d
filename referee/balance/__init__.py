"""Simulation: many matches between computer players, and what they say of a deck."""
