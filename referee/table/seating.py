"""Whether these people can play this deck."""

from collections.abc import Sequence
from typing import Any

from referee.core.deck import Deck
from referee.core.errors import Place, Report, UserError
from referee.core.game import Rules
from referee.core.spelling import fold
from referee.core.words import _, one_of
from referee.games import GAMES


def rules_for(deck: Deck, players: Sequence[str]) -> Rules[Any, Any]:
    rules = GAMES[deck.game].rules
    if rules is None:
        message = _('"{deck}" names no game, so it is only for printing. Print it with `pnp cards`.')
        raise UserError(message.format(deck=deck.name))
    report = Report()
    for obstacle in rules.obstacles(deck):
        report.error(Place(deck.origin.file), obstacle)
    if len(players) not in rules.seats:
        message = _("This game is for {seats} players, not {count}. Name each, with commas between.")
        report.error(None, message.format(seats=one_of(rules.seats), count=len(players)))
    if not all(fold(name) and name.isprintable() and not set(name) & set('",“”') for name in players):
        report.error(None, _("A player's name cannot be empty, or hold a quote, a comma or a control character."))
    elif len(set(map(fold, players))) < len(players):
        report.error(None, _("Two players have the same name. Give each their own."))
    report.stop_if_failed()
    return rules
