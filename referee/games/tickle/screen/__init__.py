"""Tickle Tournament on the table screen."""

from collections.abc import Sequence

from referee.core.corrections import Wishes
from referee.core.engine import Event, Setup
from referee.core.faces import Face
from referee.core.menus import Menu
from referee.core.scene import Scene
from referee.core.screen import Screen
from referee.core.tactics import Plan
from referee.games.tickle import events
from referee.games.tickle.cards import TickleCard, TickleDeck
from referee.games.tickle.faces import front
from referee.games.tickle.passing import might_act
from referee.games.tickle.screen.menus import menu
from referee.games.tickle.screen.plans import name_plan
from referee.games.tickle.screen.scene import face_of, scene
from referee.games.tickle.state import Tournament
from referee.games.tickle.view import Step, TournamentView


class TournamentScreen(Screen[Tournament, TournamentView]):
    def __init__(self, deck: TickleDeck, setup: Setup) -> None:
        self._deck, self._setup = deck, setup

    def faces(self) -> dict[str, Face]:
        deck = self._deck
        faces = {card.id: front(card, None) for card in deck.every_card}
        for each in deck.lists.values():
            for card in (deck.gigglers[each.giggler], *map(deck.cards.__getitem__, each.copies)):
                faces[face_of(card, each)] = front(card, each)
        return faces

    def scene(self, view: TournamentView) -> Scene:
        return scene(view, self._deck, self._setup.players)

    def menu(self, state: Tournament, seat: int, wishes: Wishes) -> Menu:
        return menu(state, seat, wishes)

    def featured(self, event: Event) -> str:
        return event.card.id if isinstance(event, events.Played) else ""

    def name_plan(self, view: TournamentView, plan: Plan) -> str:
        return name_plan(view, plan, self._deck, self._setup.players)

    def holdable(self, view: TournamentView, seat: int) -> Sequence[TickleCard]:
        deck_list = view.players[seat].deck_list
        return [self._deck.cards[card] for card in deck_list.copies] if deck_list else []

    def hand_after(self, hand: Sequence[str], seat: int, event: Event) -> Sequence[str]:
        if isinstance(event, events.Played) and event.seat == seat and not event.source:
            return [card for card in hand if card != event.card.id]
        is_new_hand = isinstance(event, events.Ended) or (isinstance(event, events.Mulliganed) and event.seat == seat)
        return () if is_new_hand else hand

    def could_tell(self, state: Tournament) -> bool:
        return state.step is Step.CHANCE and might_act(state, state.seat, look_at_hand=False)
