"""Saved games: writing them, reading them, and finding them again."""
