"""The exact chances of drawing cards, for any deck. See docs/odds.md."""
