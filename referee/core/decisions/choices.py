"""Choices: the things that a decision names, such as a card, a player or a number."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, NamedTuple

from referee.core.decisions.menus import Tap, TapStyle
from referee.core.display import Tile, seat_key
from referee.core.engine import Facts, StateT
from referee.core.names import Names, Unknown, Words, player_names, seat_named
from referee.core.text import _, number

# The value of each choice made so far, by its field. "seat" is there from the start, and is the player who decides.
Picks = Mapping[str, Any]


class Option(NamedTuple):
    """One value of a choice, in every form that people meet it."""

    word: str  # As it is typed. It is empty for a value that goes without saying.
    tap: Tap
    card: Tile | None = None  # The card that later menus show.
    about: str = ""  # Shown beside the word in completion.
    name: str = ""  # In hints and later prompts, where the tap's label would not do.

    @property
    def title(self) -> str:
        return self.name or self.tap.label


@dataclass(frozen=True)
class Choice(ABC, Generic[StateT]):
    """One thing that a decision names. A subclass says how its values are named, and how each is shown."""

    field: str  # Of the move.
    keyword: str = ""  # The word that is typed before it, as "at" is.
    is_optional: bool = False
    prompt: str = ""  # For its menu, marked with `N_`. It may name the {player}, and the {card} tapped before.

    @abstractmethod
    def names(self, state: StateT, picks: Picks) -> Names[Any]:
        """What people may type for it."""

    @abstractmethod
    def describe(self, state: StateT, picks: Picks, value: Any) -> Option:
        """How one of its values is typed and tapped."""

    def values(self, state: StateT, picks: Picks) -> Iterable[Any] | None:
        """The values to offer, of which the refused ones are left out later. By default, those of the legal moves."""
        return None

    def read(self, words: Words, state: StateT, picks: Picks) -> Any:
        """The value that some typed words name: by default, the id of a thing in `names`. Raises UserError."""
        return self.names(state, picks).one(words, attrgetter("id")).id

    def left_out(self, state: StateT, picks: Picks) -> Any:
        """The value of an optional choice that was not typed. Any choice may raise UserError here to ask for one."""
        return None

    def cut(self, words: Words, state: StateT, picks: Picks, keyword: str) -> tuple[Words, Words | None]:
        """Split its own words from those of the later choices, which are None if there are none.

        `keyword` is that of the next choice, and is left out of both.
        """
        if keyword:
            return self.names(state, picks).cut_at(words, keyword)
        own, rest = self.names(state, picks).cut(words)
        return own, rest or None

    def question(self, state: StateT, picks: Picks, card: str) -> str:
        """The prompt of its menu. `card` is the label that was tapped before."""
        return fill_prompt(self.prompt, state, picks["seat"], card=card)


class PlayerChoice(Choice[StateT]):
    """A player, whose value is their seat."""

    def names(self, state: StateT, picks: Picks) -> Names[int]:
        return player_names(state.setup.players)

    def read(self, words: Words, state: StateT, picks: Picks) -> int | None:
        return seat_named(words, state.setup.players)

    def describe(self, state: StateT, picks: Picks, value: int) -> Option:
        return Option(state.name(value), Tap(seat_key(value), state.name(value), TapStyle.MAIN))


@dataclass(frozen=True)
class Mover(PlayerChoice[Any]):
    """The player who decides, for a line that names them, as "buy Ann Cloak" does. A menu never asks for it."""

    field: str = "seat"

    def left_out(self, state: Any, picks: Picks) -> int | None:
        seat: int | None = picks["seat"]
        return seat


class NumberChoice(Choice[StateT]):
    """A whole number."""

    def names(self, state: StateT, picks: Picks) -> Names[int]:
        return Names("")

    def read(self, words: Words, state: StateT, picks: Picks) -> int:
        text = " ".join(words)
        if not re.fullmatch("-?[0-9]{1,9}", text):
            raise Unknown(_('"{text}" is not a whole number.').format(text=text[:60]))
        return int(text)

    def describe(self, state: StateT, picks: Picks, value: int) -> Option:
        return Option(str(value), Tap(f"{self.field}:{value}", number(value), TapStyle.DIE))


@dataclass(frozen=True)
class Several(Generic[StateT]):
    """A choice of several things, each named and shown as `item` says. Its value is a tuple.

    As it stands it serves a move whose field is a sorted tuple, such as a set of cards. A decision that makes a
    move for each thing overrides `next_items` and `sizes`.
    """

    item: Choice[StateT]
    is_optional: bool = False

    @property
    def field(self) -> str:
        return self.item.field

    @property
    def keyword(self) -> str:
        return self.item.keyword

    def values(self, state: StateT, picks: Picks) -> Iterable[tuple[Any, ...]] | None:
        """The tuples to list as typed lines: each thing alone if it has `sizes`, and else those of the legal moves."""
        if self.sizes(state, picks) is None:
            return None
        return [(item,) for item in self.next_items(state, {**picks, self.field: ()}) or ()]

    def next_items(self, state: StateT, picks: Picks) -> Iterable[Any] | None:
        """What can be added to those picked so far. By default, whatever leads to a legal move."""
        return None

    def sizes(self, state: StateT, picks: Picks) -> range | None:
        """How many may be picked, where a line is listed for each thing alone. By default, whole tuples are listed."""
        return None

    def read(self, words: Words, state: StateT, picks: Picks) -> tuple[Any, ...]:
        """The things that some typed words name, one after another. Raises UserError."""
        found: tuple[Any, ...] = ()
        rest: Words | None = words
        while rest:
            so_far = {**picks, self.field: found}
            own, rest = self.item.cut(rest, state, so_far, "")
            found += (self.item.read(own, state, so_far),)
        return found

    def left_out(self, state: StateT, picks: Picks) -> tuple[Any, ...]:
        return ()

    def cut(self, words: Words, state: StateT, picks: Picks, keyword: str) -> tuple[Words, Words | None]:
        """It takes all the words, up to the next choice's keyword if that has one."""
        return self.item.names(state, picks).cut_at(words, keyword) if keyword else (words, None)

    def question(self, state: StateT, picks: Picks, card: str) -> str:
        """The prompt of its menu, given those picked so far."""
        return self.item.question(state, picks, card)


AnyChoice = Choice[Any] | Several[Any]


def fill_prompt(prompt: str, state: Facts, seat: int | None, **values: object) -> str:
    """Translate a prompt, and fill in its {player} and any other fields."""
    return _(prompt).format(player=state.name(seat or 0), **values) if prompt else ""
