"""How a game shows a view, on the screen and in the terminal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from referee.core.display.scene import Scene
from referee.core.display.scoreboard import CardList, Scoreboard
from referee.core.engine import Event, ViewT
from referee.core.names import Words
from referee.core.printing import Face


@dataclass(frozen=True, kw_only=True)
class Display(Generic[ViewT]):
    """The functions that word a game's views. They are never given the state, so they can show no secret."""

    scene: Callable[[ViewT], Scene]  # For the screen.
    faces: Callable[[Any], Mapping[str, Face]]  # Every picture that a tile or a tap may name, given any `Facts`.
    summary: Callable[[ViewT], Sequence[dict[str, Any]]]  # Each player's keys in --json.
    scoreboard: Callable[[ViewT], Scoreboard]  # For the terminal, as is the next.
    card_lists: Callable[[ViewT], Sequence[CardList]]  # The cards that the viewer needs to see, their own hand last.
    # What an unfinished match waits for, and how to type it. By default it is made from the decisions.
    question: Callable[[ViewT], str] | None = None
    featured: Callable[[Event], str] = lambda event: ""  # The face of the card that an event plays, if any.
    look: Callable[[ViewT, Words], Sequence[str]] | None = None  # Answers `look PLACE`, in a game that has that.
