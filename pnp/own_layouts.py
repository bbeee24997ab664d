"""What a deck's own layouts add to printing it: a size of card, and a check of their fields."""

from contextlib import suppress
from dataclasses import replace

from pnp.layouts.checking import check_fields
from pnp.layouts.layout import layout_of
from pnp.sheets.options import PrintOptions
from referee.core.deck import Deck
from referee.core.errors import Report, UserError
from referee.core.faces import Face
from referee.games import GAMES


def sized_for(deck: Deck, options: PrintOptions) -> PrintOptions:
    """With no size asked for, a deck's own layout gives it."""
    may_have_one = deck.origin.layout or "layout" in deck.origin.source  # Quicker than wording every card to see.
    if options.card_size is None and may_have_one:
        for design in GAMES[deck.game].designs(deck):
            if design.front.own:
                with suppress(UserError):  # Painting reports it.
                    return replace(options, card_size=layout_size(design.front))
    return options


def layout_size(face: Face) -> str:
    """As --card-size takes it."""
    layout = layout_of(face)
    return f"{layout.width:g}x{layout.height:g}mm"


def check_layouts(deck: Deck, report: Report) -> None:
    designs = GAMES[deck.game].designs(deck)
    if any(design.front.own or design.back.own for design in designs):
        labels = dict.fromkeys(name for design in designs for name in design.labels)
        check_fields([face for design in designs for face in (design.front, design.back)], labels, report)
