"""Whether a deck that was written and read again is the one that was meant."""

from pathlib import Path

from referee.cdl.checker import check
from referee.cdl.loader import nodes_of, rules_in_force
from referee.cdl.numbers.finding import RULES
from referee.core.decks import Deck, Element
from referee.core.errors import Report
from referee.games import game_of

_NOT_COMPARED = (RULES, "name")  # The deck's own name may come from its file's.


def are_alike(meant: Deck, written: Deck) -> bool:
    """Whether two decks have the same cards and house rules, and so the same numbers, wherever their files are."""
    return _essence(meant) == _essence(written)


def _essence(deck: Deck) -> tuple[object, ...]:
    root = check(nodes_of(deck), game_of(deck).grammar, Report())
    file_name = Path(deck.origin.file).name
    entries = [_content(entry, file_name) for entry in root.children if entry.tag not in _NOT_COMPARED]
    return entries, rules_in_force(deck)


def _content(element: Element, file_name: str) -> tuple[object, ...]:
    """All that an element says. Its id is left out, as a card with no name takes that from its text."""
    values = {name: _placeless(value, file_name) for name, value in element.values.items() if name != "id"}
    spans = [[_placeless(part, file_name) for part in span] for span in element.content]
    # A list's notes are left out too, as they repeat its cells as those are typed.
    children = [_content(child, file_name) for child in element.children if child.tag != "note"]
    return element.tag, element.language, values, spans, children


def _placeless(value: object, file_name: str) -> object:
    """A value without the name of the deck's file, with which a pasted or a finished picture's own name starts."""
    if isinstance(value, str):
        return value.removeprefix(f"{file_name}#").removeprefix(f"{file_name}/")
    return value
