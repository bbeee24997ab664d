"""Conditions: what is true or false of the game."""
