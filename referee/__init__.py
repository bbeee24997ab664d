"""Reads decks and referees their games. The public names are those below; see docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from referee.core.errors import Problem, UserError

if TYPE_CHECKING:
    from referee.balance.running import simulate
    from referee.balance.simulation import Simulation
    from referee.balance.tuning import tune
    from referee.balance.tuning.result import Tuning
    from referee.catalogues import in_language
    from referee.cdl.loader import load_deck
    from referee.cdl.options import ReadOptions
    from referee.core.decks import Deck
    from referee.folders import allowing
    from referee.odds.answers import Odds, odds_of
    from referee.rulings.answers import ask
    from referee.rulings.questions import Answer
    from referee.table.table import Reply, Table

__all__ = [
    "Answer",
    "Deck",
    "Odds",
    "Problem",
    "ReadOptions",
    "Reply",
    "Simulation",
    "Table",
    "Tuning",
    "UserError",
    "allowing",
    "ask",
    "in_language",
    "load_deck",
    "odds_of",
    "simulate",
    "tune",
]

_HOMES = {
    "Answer": "rulings.questions",
    "Deck": "core.decks",
    "Odds": "odds.answers",
    "ReadOptions": "cdl.options",
    "Reply": "table.table",
    "Simulation": "balance.simulation",
    "Table": "table.table",
    "Tuning": "balance.tuning.result",
    "allowing": "folders",
    "ask": "rulings.answers",
    "in_language": "catalogues",
    "load_deck": "cdl.loader",
    "odds_of": "odds.answers",
    "simulate": "balance.running",
    "tune": "balance.tuning",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that --help does not wait for three games."""
    if name not in _HOMES:
        raise AttributeError(f"module 'referee' has no attribute {name!r}")
    return getattr(import_module(f"referee.{_HOMES[name]}"), name)
