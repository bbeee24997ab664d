"""The registry. A new game is one module or folder here, and one line below. See docs/adding-a-game.md."""

import re
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from referee.core.decks import RULES_FILE, Card, CardPile, Deck, PileCard, per_deck
from referee.core.game import Game

if TYPE_CHECKING:
    from referee.core.manual import Guide, Manual
    from referee.core.rules import Rules

_NAMES_LANGUAGE = re.compile(
    r"[\s\ufeff]*---[ \t]*\n(?:(?!---).*\n){0,50}?rules ?:", re.IGNORECASE
)  # In its front matter.
_MODULES = {
    "duel": "duel",
    "cardfu": "cardfu",
    "tickle": "tickle",
    None: "other",
}


class _Registry(Mapping[str | None, Game[Any]]):
    """By id. A game is imported when it is first wanted, as each takes a tenth of a second."""

    def __getitem__(self, name: str | None) -> Game[Any]:
        game: Game[Any] = import_module(f"{__name__}.{_MODULES[name]}").GAME
        return game

    def __iter__(self) -> Iterator[str | None]:
        return iter(_MODULES)

    def __len__(self) -> int:
        return len(_MODULES)


GAMES = _Registry()


def game_of(deck: Deck) -> Game[Any]:
    """The game that reads and prints a deck."""
    return with_rules_file(GAMES[deck.game], deck.origin.texts)


def is_in_rules_language(text: str) -> bool:
    """Whether a rules file's front matter says that its sentences are to be read."""
    return bool(_NAMES_LANGUAGE.match(text))


def with_rules_file(game: Game[Any], texts: Mapping[str, str]) -> Game[Any]:
    """The game for a deck with some other files. Rules in the rules language make a game of their own."""
    text = texts.get(RULES_FILE, "") if game.own_book else ""
    if not is_in_rules_language(text):
        return game
    written: Game[Any] = import_module(f"{__name__}.written").game_for(text)
    return written


def has_rulebook(deck: Deck) -> bool:
    """Whether a deck has rules to print: those of the game that it names, or else a rules file."""
    return RULES_FILE in deck.origin.texts if game_of(deck).own_book else True


def rules_of(deck: Deck) -> "Rules[Any, Any]":
    """The rules that a deck is played by: its game's, or else the open table's."""
    return game_of(deck).rules(deck)


@per_deck
def piles_of(deck: Deck) -> tuple[CardPile, ...]:
    """A deck's cards, pile by pile, each with its name, its copies and its columns."""
    game = game_of(deck)
    if game.piles:
        return tuple(pile for pile in game.piles(deck) if pile.cards)
    cards = (PileCard(each.card.id, each.card.name, each.count) for each in game.designs(deck) if each.card)
    return (CardPile(deck.name, tuple(cards)),)


@per_deck
def cards_by_hand(deck: Deck) -> list[Card]:
    """The cards of one of our games that have text for the players to carry out."""
    if not (deck.game and any(part.tag == "text" for card in deck.origin.nodes.children for part in card.children)):
        return []
    cards = {design.card.id: design.card for design in game_of(deck).designs(deck) if design.card and design.count}
    return [card for card in cards.values() if card.by_hand]


def manual_of(deck: Deck) -> "Manual":
    """The numbered rules of a deck whose game has no `own_book`."""
    return rules_of(deck).manual(deck)


@per_deck
def guide_of(deck: Deck) -> "Guide":
    """What a newcomer is told of a deck's game."""
    from referee.core.manual import guide_from  # Slow to import.

    own_guide = rules_of(deck).teaching.guide
    return own_guide(deck) if own_guide else guide_from(manual_of(deck))
