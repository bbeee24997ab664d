"""What a game tells the table screen, which is the same for every game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic

from referee.core.corrections import Wishes
from referee.core.deck import Card
from referee.core.engine import Event, ViewT
from referee.core.faces import Face
from referee.core.menus import Menu
from referee.core.scene import Scene
from referee.core.tactics import Plan, StateT


class Screen(ABC, Generic[StateT, ViewT]):
    @abstractmethod
    def faces(self) -> Mapping[str, Face]:
        """Every picture that a tile or a tap may name."""

    @abstractmethod
    def scene(self, view: ViewT) -> Scene: ...

    @abstractmethod
    def menu(self, state: StateT, seat: int, wishes: Wishes) -> Menu:
        """For a person who is awaited. Among people alone at a real table, it is for all of them."""

    @abstractmethod
    def featured(self, event: Event) -> str:
        """The face of the card that an event plays, if it plays one."""

    @abstractmethod
    def name_plan(self, view: ViewT, plan: Plan) -> str:
        """A hint's moves, in a few words."""

    @abstractmethod
    def holdable(self, view: ViewT, seat: int) -> Sequence[Card]:
        """The cards that a real hand might hold."""

    def hand_after(self, hand: Sequence[str], seat: int, event: Event) -> Sequence[str]:
        """What is still known of a seat's real hand after an event: less a card that was played, or none at all."""
        return hand

    def could_tell(self, state: StateT) -> bool:
        """Whether the time that the awaited seat takes could give its hand away."""
        return False
