"""Reads decks and referees their games. The public names are those below; see docs/architecture.md."""

from referee.balance.running import simulate
from referee.cdl.loader import load_deck
from referee.core.errors import UserError
from referee.languages import in_language
from referee.rulings.answers import ask
from referee.table.table import Table

__all__ = ["Table", "UserError", "ask", "in_language", "load_deck", "simulate"]
