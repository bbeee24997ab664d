"""What a simulation counts in Tickle Tournament."""

from functools import partial

from referee.core.recap import Holding, Ledger, Lineup, Made, Pile, Recap
from referee.core.words import _
from referee.games.tickle.cards import TickleDeck
from referee.games.tickle.events import Cause
from referee.games.tickle.moves import Choose, Draw, Mulligan, Play
from referee.games.tickle.state import Tournament


def ledger(deck: TickleDeck) -> Ledger:
    lists = [each for each in deck.lists.values() if each.size >= deck.rules.hand]
    return Ledger(
        recap=_recap,
        unit=_("days"),
        endings={
            Cause.LIFE.value: _("Life ran out"),
            Cause.BREATH.value: _("Breath ran out"),
            Cause.DECK.value: _("A deck ran out"),
        },
        piles={each.id: Pile(str(each), {card: str(deck.cards[card]) for card in each.copies}) for each in lists},
        lineups={
            each.id: Lineup(str(each), partial(Choose, deck_list=each.id, giggler=each.giggler)) for each in lists
        },
    )


def _recap(game: Tournament, made: Made) -> Recap:
    players = game.arena.players
    drawn: list[list[str]] = [[] for _player in players]
    played: list[list[str]] = [[] for _player in players]
    for _seat, move in made:
        if isinstance(move, Draw):
            drawn[move.seat].append(move.card)
        elif isinstance(move, Play):
            played[move.seat].append(move.card)
        elif isinstance(move, Mulligan):
            drawn[move.seat].clear()
    holdings = [Holding(s, each.deck_list.id, drawn[s], played[s]) for s, each in enumerate(players) if each.deck_list]
    return Recap(game.winner, game.day, (game.arena.last_loss or Cause.LIFE).value, holdings)
