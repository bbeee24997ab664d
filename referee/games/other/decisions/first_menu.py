"""The first menu of an open table, or of a score pad."""

from collections.abc import Iterable
from functools import partial

from referee.core.decisions import Menu, Tap, TapStyle
from referee.core.text import _
from referee.core.zones import ZoneKind
from referee.games.other.decisions.card_menus import CardMenus
from referee.games.other.decisions.menu_parts import act_taps
from referee.games.other.decisions.score_menus import ScoreMenus
from referee.games.other.decisions.table_menus import TableMenus
from referee.games.other.engine import moves
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.state import OpenState


def first_menu(state: OpenState, seat: int | None) -> Menu:
    """What a player can tap. With None, what the host can."""
    view = state.view(seat)
    if view.result:
        scores = ScoreMenus(view)
        closing = act_taps(Tap("close", _("Close the game")), moves.EndByScore(seat=seat), view)
        return Menu("", [*closing, TableMenus(view).note_tap(), *scores.correcting_taps(), *scores.taps_in_place()])
    if seat is not None and seat in view.gone:
        returning = moves.SitDown(view.name(seat), seat=seat)
        return Menu(
            _("You have left the game."), act_taps(Tap("return", _("Come back"), TapStyle.MAIN), returning, view)
        )
    return _table_menu(view, state.view(None)) if view.has_cards else _pad_menu(view)


def _pad_menu(view: OpenView) -> Menu:
    """The boxes for a player's own score, or for the host everyone's."""
    table, scores = TableMenus(view), ScoreMenus(view)
    rarer = scores.correcting_taps()
    if view.viewer is None:
        entry = scores.round_menu()
    else:
        entry = scores.own_entry_menu()
        rarer.insert(0, Tap("round", _("Everyone's scores"), then=scores.round_menu))
    more = Tap("more", _("More..."), then=partial(table.more_menu, rarer))
    taps = [*entry.taps, *table.usual_taps(), more, *table.taps_in_place(), *scores.taps_in_place()]
    return entry._replace(taps=taps)


def _table_menu(view: OpenView, public: OpenView) -> Menu:
    """The cards and a few buttons, of which dealing stands out until there are cards in play."""
    cards, table, scores = CardMenus(view, public), TableMenus(view), ScoreMenus(view)
    deal, usual = Tap("deal", _("Deal"), then=cards.deal_menu), table.usual_taps()
    if not any(zone.cards for zone in view.tabletop.zones.values() if zone.spec.kind is not ZoneKind.PILE):
        deal, usual = deal._replace(style=TapStyle.MAIN), [tap._replace(style=TapStyle.PLAIN) for tap in usual]
    ending = Tap("round", _("Scores"), then=scores.round_menu)
    more = Tap("more", _("More..."), then=partial(table.more_menu, [*cards.gather_taps(), *scores.correcting_taps()]))
    for_all = _public([deal, *usual, ending, more, *table.taps_in_place(), *scores.taps_in_place()])
    prompt = _("It is {player}'s turn.").format(player=view.name(view.turn))
    return Menu(prompt, [*cards.taps_in_place(), *for_all])


def _public(taps: Iterable[Tap]) -> list[Tap]:
    return [tap._replace(public=True) for tap in taps]
