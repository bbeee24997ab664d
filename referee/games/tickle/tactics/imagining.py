"""A game of Tickle Tournament drawn afresh from what one seat knows."""

from collections.abc import Sequence
from dataclasses import replace

from referee.core.engine import Setup
from referee.core.piles import DealtPiles, Lot
from referee.games.tickle.cards import TickleDeck
from referee.games.tickle.pieces import Player
from referee.games.tickle.state import Tournament
from referee.games.tickle.view import PlayerView, TournamentView


class Imagination:
    def __init__(self, deck: TickleDeck, setup: Setup) -> None:
        self._blank = Tournament(deck, replace(setup, physical=False))
        self._stocks = {each.id: DealtPiles(each.copies) for each in deck.lists.values()}

    def world(self, view: TournamentView, lot: Lot, held: Sequence[str]) -> Tournament:
        world, own = self._blank.copy(), [card.id for card in view.hand] or held
        world.day, world.active, world.stage, world.occasion = view.day, view.active, view.stage, view.occasion
        world.combat, arena = view.combat, world.arena
        arena.pieces, arena.entered = {piece.id: piece for piece in view.players[0].in_play}, view.entered
        arena.players = [self._player(each, own if each.seat == view.viewer else (), lot) for each in view.players]
        world.resume(view.step, view.queue)
        return world

    def _player(self, view: PlayerView, known: Sequence[str], lot: Lot) -> Player:
        player = Player(view.life, view.breath, view.deck_list, laughter=view.laughter, instruments=view.instruments)
        player.tangled, player.out = view.tangled, view.out
        if view.deck_list and view.pile:
            pieces = [piece for piece in view.in_play if piece.owner == view.seat]
            in_sight, hidden = [*known, *[piece.card.id for piece in pieces[1:]]], max(0, view.hand - len(known))
            player.pile, drawn = self._stocks[view.deck_list.id].imagined(view.pile, in_sight, hidden, lot)
            player.giggler, player.hand = pieces[0].id if pieces else 0, (*known, *drawn)
        return player
