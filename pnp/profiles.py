"""Players' profiles, as a card for each portrait."""

import os
from collections.abc import Iterable

from pnp.draw.pdf import Pdf
from pnp.own_layouts import reading_deck
from pnp.sheets.impose import impose
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Written, write_pdf
from referee.cdl.profiles import load_profile, stock_profiles
from referee.core.decks import Deck
from referee.core.errors import Report, UserError
from referee.core.printing import Design
from referee.core.text import _
from referee.games import game_of
from referee.storage.guard import Destination

ProfileNames = Iterable[str | os.PathLike[str]]


def write_profiles(
    deck: Deck, path: Destination, options: PrintOptions | None = None, *, profiles: ProfileNames = ()
) -> Written:
    """Write the cards of the profiles named, else of the stock ones, with the deck's health on them."""
    report = Report()
    with reading_deck(deck):
        pdf = profiles_pdf(deck, profiles, options or PrintOptions(), report)
        report.stop_if_failed()
        return write_pdf(pdf, path)


def profiles_pdf(deck: Deck, profiles: ProfileNames, options: PrintOptions, report: Report) -> Pdf:
    portraits = game_of(deck).portraits
    if portraits is None:
        raise UserError(_('The game of "{deck}" has no profiles. Name a deck whose game has.').format(deck=deck.name))
    designs: list[Design] = []
    for name in list(profiles) or stock_profiles().values():
        with report.catching():
            profile = load_profile(name)
            report.found += profile.warnings
            designs += portraits(deck, profile)
    return impose(designs, str(deck.name), options, report)
