"""All that a game supplies. Nothing outside `games` knows which one it is handling."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from referee.core.decks import CardPile, DeckT, Element, NumberGuide, Origin, Tag
from referee.core.errors import Problem, Report
from referee.core.printing import AccuracyRow, Design

if TYPE_CHECKING:  # Printing cards starts quicker without these.
    from referee.core.decks import Profile
    from referee.core.manual import OwnBook
    from referee.core.printing import Aids
    from referee.core.rules import Rules


class FriendCards(NamedTuple):
    """How `pnp wizards` turns friends and family into cards."""

    tag: str  # The element that each becomes.
    attributes: Callable[[Any, str, int], Mapping[str, str]]  # Given the deck, their school, and their number.


@dataclass(frozen=True, kw_only=True)
class Game(Generic[DeckT]):
    """How one game's decks are read, printed and played."""

    id: str | None  # As in a deck's `game` attribute.
    grammar: Tag
    build: Callable[[Element, Origin, Report], DeckT]
    designs: Callable[[DeckT], Sequence[Design]]
    aids: Callable[[DeckT], "Aids"]
    rules: Callable[[DeckT], "Rules[DeckT, Any]"]  # They may depend on the deck.
    pieces: Callable[[DeckT], Sequence[Design]] = lambda deck: ()  # Its tokens, boards and the like.
    texts: Sequence[str] = ()  # The names of the text files beside a deck that are a part of it, such as rules.md.
    # Where the rules are in the designer's own words, this takes the place of `Rules.manual`.
    own_book: Callable[[DeckT], "OwnBook"] | None = None
    # What is wrong with a deck's own sentences, and what each was taken to mean, in a game that reads them.
    faults: Callable[[DeckT], Sequence[Problem]] = lambda deck: ()
    explain: Callable[[DeckT], Sequence[str]] | None = None
    # What could be typed next, given the text so far and whether that is a card's.
    next_phrases: Callable[[DeckT, str, bool], Sequence[str]] = lambda deck, before, is_card: ()
    examples: Callable[[DeckT], Mapping[str, Sequence[str]]] = lambda deck: {}  # Sentences, by where they can go.
    labels: Sequence[str] = ()  # English that it makes from names in its code. It is translated like a marked message.
    chances: Callable[[DeckT], Sequence[AccuracyRow]] = lambda deck: ()  # The rows of its fizzle chart.
    # Its cards as they are shuffled, for odds and charts. With None, all that it prints is one pile.
    piles: Callable[[DeckT], Sequence[CardPile]] | None = None
    portraits: Callable[[DeckT, "Profile"], Sequence[Design]] | None = None  # None where players have no profiles.
    friend_cards: FriendCards | None = None
    numbers: NumberGuide = NumberGuide()  # noqa: RUF009 (It is frozen.)
