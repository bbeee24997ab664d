"""Small games of other shapes than the shipped three. docs/adding-a-game.md starts from scrump.py."""
