"""CardFu on the table screen."""

from collections.abc import Sequence

from referee.core.corrections import Wishes
from referee.core.engine import Event, Move, Setup
from referee.core.faces import Face
from referee.core.menus import Menu
from referee.core.scene import Scene
from referee.core.screen import Screen
from referee.core.tactics import Plan
from referee.core.words import _
from referee.games.cardfu import events
from referee.games.cardfu.cards import FuCard, FuDeck
from referee.games.cardfu.faces import back_of_cards, front, likeness
from referee.games.cardfu.moves import Aim, Buy, Done, Play, Use
from referee.games.cardfu.screen.menus import menu
from referee.games.cardfu.screen.scene import BACK, portrait_face, scene
from referee.games.cardfu.state import Bout
from referee.games.cardfu.view import BoutView, Step


class BoutScreen(Screen[Bout, BoutView]):
    def __init__(self, deck: FuDeck, setup: Setup) -> None:
        self._deck, self._setup = deck, setup

    def faces(self) -> dict[str, Face]:
        deck = self._deck
        portraits = {
            portrait_face(seat, portrait): likeness(profile, portrait)
            for seat, profile in enumerate(self._setup.profiles)
            for portrait in profile.portraits
        }
        cards = {card.id: front(deck, card) for card in deck.every_card}
        return {**portraits, **cards, BACK: back_of_cards(deck)}

    def scene(self, view: BoutView) -> Scene:
        return scene(view, self._deck, self._setup)

    def menu(self, state: Bout, seat: int, wishes: Wishes) -> Menu:
        return menu(state, seat)

    def featured(self, event: Event) -> str:
        if isinstance(event, events.Bought):
            return event.power_up.id
        return event.card.id if isinstance(event, events.Played | events.Picked) else ""

    def name_plan(self, view: BoutView, plan: Plan) -> str:
        return ", ".join(map(self._name_move, plan))

    def holdable(self, view: BoutView, seat: int) -> Sequence[FuCard]:
        can_choose = view.step is Step.PLAY and not view.blind
        return [card for card in self._deck.cards.values() if card.count and can_choose]

    def hand_after(self, hand: Sequence[str], seat: int, event: Event) -> Sequence[str]:
        if isinstance(event, events.Played) and event.seat == seat:
            return [card for card in hand if card != event.card.id]
        return () if isinstance(event, events.GameEnded) else hand

    def _name_move(self, move: Move) -> str:
        names = self._setup.players
        match move:
            case Play(card, at) | Use(card, at):
                played = self._deck.cards.get(card) or self._deck.power_ups[card]
                return str(played) if at is None else f"{played} → {names[at]}"
            case Aim(at):
                return names[at]
            case Buy(power_up=ware):
                return str(self._deck.power_ups[ware])
        return _("Leave the shop") if isinstance(move, Done) else _("Play a card at random")
