"""The text inside a node as runs, whatever markup lies between them."""

from collections.abc import Iterator

from referee.core.decks import Node
from referee.core.text.replacements import NO_WORD

STAND_INS = {"br": "\n", "icon": NO_WORD}  # The run for each element that holds no words.


def runs_in(node: Node) -> list[str]:
    runs: list[str] = []
    for item in node.content:
        if isinstance(item, str):
            runs.append(item)
        elif item.tag in STAND_INS:
            runs.append(STAND_INS[item.tag])
        else:
            runs += runs_in(item)
    return runs


def text_in(node: Node) -> str:
    return "".join(runs_in(node))


def with_runs(node: Node, runs: Iterator[str]) -> Node:
    """A copy of a node with other runs in place of those that `runs_in` gives."""
    changed = node.copy(depth=0)
    for place, item in enumerate(node.content):
        if isinstance(item, str):
            changed.content[place] = next(runs)
        elif item.tag in STAND_INS:
            next(runs)
        else:
            changed.content[place] = with_runs(item, runs)
    return changed


def language_of(node: Node) -> str:
    return (node.get("xml:lang") or "").lower()


def versions_of(card: Node, text: Node) -> dict[int, Node]:
    """One of a card's texts in each of its languages, by their places among its children."""
    label = (text.tag, text.get("name"))
    return {place: child for place, child in enumerate(card.children) if (child.tag, child.get("name")) == label}


def original_place(card: Node, text: Node) -> int:
    """The place of the version of a text that rules are read from: the unmarked one, else English, else the first."""
    places = {language_of(version): place for place, version in versions_of(card, text).items()}
    return next(places[language] for language in ("", "en", *places) if language in places)
