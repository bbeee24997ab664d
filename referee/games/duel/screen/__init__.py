"""Happy Dueling on the table screen."""

from collections.abc import Sequence

from referee.core.corrections import Wishes
from referee.core.engine import Event, Setup
from referee.core.faces import Face
from referee.core.menus import Menu
from referee.core.scene import Scene
from referee.core.screen import Screen
from referee.core.tactics import Plan
from referee.core.words import _
from referee.games.duel import events
from referee.games.duel.cards import DuelDeck, Monster
from referee.games.duel.faces import fronts
from referee.games.duel.moves import Declare, Play
from referee.games.duel.screen.menus import menu
from referee.games.duel.screen.scene import face_of, scene
from referee.games.duel.state import Duel
from referee.games.duel.view import DuelView, Step


class DuelScreen(Screen[Duel, DuelView]):
    def __init__(self, deck: DuelDeck, setup: Setup) -> None:
        self._deck = deck

    def faces(self) -> dict[str, Face]:
        return {face_of(card): face for card, face in fronts(self._deck)}

    def scene(self, view: DuelView) -> Scene:
        return scene(view, self._deck)

    def menu(self, state: Duel, seat: int, wishes: Wishes) -> Menu:
        return menu(state)

    def featured(self, event: Event) -> str:
        return face_of(event.monster) if isinstance(event, events.Played) else ""

    def name_plan(self, view: DuelView, plan: Plan) -> str:
        (move,) = plan
        if isinstance(move, Declare):
            return str(self._deck.schools[move.school])
        assert isinstance(move, Play)
        target = _("The team") if move.at is None else f"{view.sides[1 - view.seat].team[move.at].card} #{move.at + 1}"
        return f"{self._deck.monsters[move.monster]} → {target}"

    def holdable(self, view: DuelView, seat: int) -> Sequence[Monster]:
        return [card for card in self._deck.monsters.values() if card.count and view.step is Step.PLAY]

    def hand_after(self, hand: Sequence[str], seat: int, event: Event) -> Sequence[str]:
        if isinstance(event, events.Played) and event.seat == seat:
            # A real monster may be told by its school alone.
            alike = [card for card in hand if self._deck.monsters[card].school is event.monster.school]
            played = event.monster.id if event.monster.id in hand else next(iter(alike), None)
            return [card for card in hand if card != played]
        return () if isinstance(event, events.RoundWon) else hand
