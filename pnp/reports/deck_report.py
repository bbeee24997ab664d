"""Writing the report on a deck that is not simulated."""

from pathlib import Path

from pnp.books.style import style_variables, with_fonts
from pnp.books.templates import environment
from pnp.draw.color import Color
from pnp.reports.makeup import makeup_variables
from pnp.reports.report import check_report_name, publish_report
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Written
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.text import _
from referee.files import note_read, one_run
from referee.games import game_of, piles_of
from referee.storage.guard import Destination


def write_deck_report(deck: Deck, path: Destination, options: PrintOptions | None = None) -> Written:
    """Chart a deck's cost curve and its mix of types, with the odds of an opening hand. No match is played.

    It is a web page if `path` ends in .html or there is no Pango, and else a PDF. Raises UserError if it has no cards.
    """
    with one_run():
        check_report_name(path)
        note_read(Path(deck.origin.file))
        if not any(pile.size for pile in piles_of(deck)):
            raise UserError(_('"{deck}" has no cards to chart.').format(deck=deck.name))
        options = options or PrintOptions()
        return publish_report(_page(deck, options), path, options)


def _page(deck: Deck, options: PrintOptions) -> str:
    color = Color.of(game_of(deck).aids(deck).look.color)
    template = environment().get_template("reports/deck.html")
    html = template.render(deck=deck, **makeup_variables(deck), **style_variables(color, options))
    return with_fonts(html, letters=html)
