"""Naming things: cards, players, places, values and numbers."""
