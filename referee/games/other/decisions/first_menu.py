"""The first menu of an open table, or of a score pad."""

from functools import partial

from referee.core.decisions import Menu, Tap, TapStyle
from referee.core.text import _
from referee.core.zones import ZoneKind
from referee.games.other.decisions.card_menus import CardMenus
from referee.games.other.decisions.table_menus import TableMenus
from referee.games.other.engine.state import OpenState


def first_menu(state: OpenState, seat: int | None) -> Menu:
    """What a player can tap. With None, what the host can, who at a score pad writes for everyone."""
    view = state.view(seat)
    table = TableMenus(view)
    in_place = list(table.taps_in_place())
    correcting = [Tap("correct", _("Correct a round"), then=table.past_rounds_menu)] if view.rounds[1:] else []
    if view.result:
        return Menu("", _public([table.note_tap(), *correcting, *in_place]))
    if not view.has_cards:
        entry = table.round_menu() if seat is None else table.own_entry_menu()
        everyones = [] if seat is None else [Tap("round", _("Everyone's scores"), then=table.round_menu)]
        more = Tap("more", _("More..."), then=partial(table.more_menu, everyones))
        return entry._replace(taps=_public([*entry.taps, *table.usual_taps(), more, *in_place]))
    cards = CardMenus(view, state.view(None))
    is_undealt = not any(zone.cards for zone in view.tabletop.zones.values() if zone.spec.kind is not ZoneKind.PILE)
    usual = table.usual_taps()
    buttons = [
        Tap("deal", _("Deal"), TapStyle.MAIN if is_undealt else TapStyle.PLAIN, then=cards.deal_menu),
        *(tap._replace(style=TapStyle.PLAIN) if is_undealt else tap for tap in usual),
        Tap("round", _("Scores"), then=table.round_menu),
        Tap("more", _("More..."), then=partial(table.more_menu, [*cards.gather_taps(), *correcting])),
    ]
    prompt = _("It is {player}'s turn.").format(player=view.name(view.turn))
    return Menu(prompt, [*cards.taps_in_place(), *_public([*buttons, *in_place])])


def _public(taps: list[Tap]) -> list[Tap]:
    return [tap._replace(public=True) for tap in taps]
