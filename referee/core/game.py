"""All that a game supplies. Nothing outside `games` knows which one it is handling."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from referee.core.deck import Deck, Origin
from referee.core.errors import Report
from referee.core.faces import Chance, Design
from referee.core.grammar import Element, Tag

if TYPE_CHECKING:  # A deck that is only printed starts quicker without these.
    from referee.core.aids import Aids
    from referee.core.profile import Profile
    from referee.core.rules import Rules

DeckT = TypeVar("DeckT", bound=Deck)


class Cameos(NamedTuple):
    """How friends and family become cards."""

    tag: str  # The element that each becomes.
    attributes: Callable[[Any, str, int], Mapping[str, str]]  # Given the deck, their school, and their number.


@dataclass(frozen=True, kw_only=True)
class Game(Generic[DeckT]):
    id: str | None  # As in a deck's `game` attribute.
    grammar: Tag
    build: Callable[[Element, Origin, Report], DeckT]
    designs: Callable[[DeckT], Sequence[Design]]
    aids: Callable[[DeckT], "Aids"]
    rules: "Rules[DeckT, Any] | None"  # None where decks are only printed.
    chances: Callable[[DeckT], Sequence[Chance]] = lambda deck: ()  # The rows of its fizzle chart.
    portraits: Callable[[DeckT, "Profile"], Sequence[Design]] | None = None  # None where players have no profiles.
    cameos: Cameos | None = None
