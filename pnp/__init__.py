"""Prints cards, charts, rulebooks, kits and reports. The public names are those below; see docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pnp.authoring.new_deck import convert_deck, new_deck
    from pnp.books.rulebook import write_rulebook
    from pnp.cards import mark_printed, write_calibration, write_cards
    from pnp.charts.handout import write_fizzle
    from pnp.check import check_deck
    from pnp.exports.export import export_cards
    from pnp.kit.folder import write_kit
    from pnp.profiles import write_profiles
    from pnp.reports.deck_report import write_deck_report
    from pnp.reports.playtests.report import write_playtest_report
    from pnp.reports.report import write_report
    from pnp.sheets.options import PrintOptions
    from pnp.sheets.output import Written

__all__ = [
    "PrintOptions",
    "Written",
    "check_deck",
    "convert_deck",
    "export_cards",
    "mark_printed",
    "new_deck",
    "write_calibration",
    "write_cards",
    "write_deck_report",
    "write_fizzle",
    "write_kit",
    "write_playtest_report",
    "write_profiles",
    "write_report",
    "write_rulebook",
]

_MODULE_OF = {
    "PrintOptions": "sheets.options",
    "Written": "sheets.output",
    "check_deck": "check",
    "convert_deck": "authoring.new_deck",
    "export_cards": "exports.export",
    "mark_printed": "cards",
    "new_deck": "authoring.new_deck",
    "write_calibration": "cards",
    "write_cards": "cards",
    "write_deck_report": "reports.deck_report",
    "write_fizzle": "charts.handout",
    "write_kit": "kit.folder",
    "write_playtest_report": "reports.playtests.report",
    "write_profiles": "profiles",
    "write_report": "reports.report",
    "write_rulebook": "books.rulebook",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `pnp --help` does not wait for ReportLab."""
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'pnp' has no attribute {name!r}")
    return getattr(import_module(f"pnp.{_MODULE_OF[name]}"), name)
