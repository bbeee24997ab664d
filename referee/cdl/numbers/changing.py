"""A deck with other numbers, in memory."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from referee.cdl.loader import with_nodes
from referee.cdl.numbers.edits import NumberEdit
from referee.cdl.numbers.finding import numbers_in_words, sites_of
from referee.cdl.numbers.naming import site_named
from referee.cdl.numbers.node_text import runs_in, text_in, versions_of, with_runs
from referee.cdl.numbers.number import NumberSite, NumberSort, node_at
from referee.core.decks import Deck, Node, Whole
from referee.core.errors import UserError
from referee.core.text import _
from referee.core.text.numerals import numerals_in


class NumberChange(NamedTuple):
    """A number, and the value that it is to have."""

    site: NumberSite
    value: int


def with_numbers(deck: Deck, changes: Mapping[str, int]) -> Deck:
    """A deck with new values for some of its numbers, by their keys. No file is read or written.

    Raises UserError for an unknown key, for a value out of range, and if the deck that results is not valid.
    """
    checked = changes_in(deck, changes)
    nodes = deck.origin.nodes
    for change in checked:
        edits = edits_for(deck, change)
        for edit in (*edits, *_echoes_of(deck, edits)):
            nodes = _edited(nodes, edit.path, edit)
    return with_nodes(deck, nodes, {**deck.origin.house_rules, **house_rules_for(deck, checked)})


def changes_in(deck: Deck, values: Mapping[str, int]) -> list[NumberChange]:
    """Check some new values, and return those that change something."""
    changes: dict[str, NumberChange] = {}
    for key, value in values.items():
        site = site_named(deck, key)
        number = site.number
        kind = Whole(number.least, number.most, site.is_odd)
        try:
            kind.read(str(value))
        except ValueError:
            message = _("{key} cannot be {value}. Expected {expected}.")
            raise UserError(message.format(key=number.key, value=value, expected=kind.expected())) from None
        if changes.setdefault(number.key, NumberChange(site, value)).value != value:
            raise UserError(_("{key} is given two values. Keep one.").format(key=number.key))
    return [each for each in changes.values() if each.value != each.site.number.value or each.site.is_inherited]


def edits_for(deck: Deck, change: NumberChange) -> list[NumberEdit]:
    """The edit of a card's number, and then those of its translations. A house rule has none."""
    site, number = change.site, change.site.number
    if number.sort is NumberSort.HOUSE_RULE:
        return []
    nouns = numbers_in_words(deck).nouns if number.sort is NumberSort.TEXT else None
    edit = NumberEdit(site.path, site.attribute, site.position, number.value, change.value, nouns)
    return [edit] if site.attribute else [edit, *_in_translations(deck.origin.nodes, edit)]


def _in_translations(root: Node, edit: NumberEdit) -> Iterator[NumberEdit]:
    """Yield the same edit for each translation in which it is plain to see which number is meant."""
    card, original = node_at(root, edit.path[:-1]), node_at(root, edit.path)
    values = [numeral.value for numeral in numerals_in(text_in(original))]
    for place, version in versions_of(card, original).items():
        if version is original:
            continue
        path = (*edit.path[:-1], place)
        if edit.nouns is None:
            if text_in(version).strip() == text_in(original).strip():
                yield edit._replace(path=path)
            continue
        numerals = numerals_in(text_in(version))
        alike = [position for position, each in enumerate(numerals) if each.value == edit.old and not each.is_word]
        if len(alike) == values.count(edit.old) == 1:
            yield edit._replace(path=path, position=alike[0], nouns={})


def _echoes_of(deck: Deck, edits: Sequence[NumberEdit]) -> Iterator[NumberEdit]:
    """Yield the same edit for each note that repeats its cell, which a list has for a designer's own layout."""
    for edit in edits[:1]:
        node, card = node_at(deck.origin.nodes, edit.path), node_at(deck.origin.nodes, edit.path[:1])
        _value, cell = node.attributes.get(edit.attribute, ("", node.place))
        for place, note in enumerate(card.children if cell.column else ()):
            if note.tag == "note" and note.place == cell:
                echo = edit._replace(path=(edit.path[0], place), attribute="")
                if echo.is_in(text_in(note)):
                    yield echo


def _edited(node: Node, path: Sequence[int], edit: NumberEdit) -> Node:
    """A copy of a node with an edit somewhere under it. All that is off the path is shared."""
    if not path and not edit.attribute:
        return with_runs(node, iter(edit.applied_to(runs_in(node))))
    changed = node.copy(depth=0)
    if path:
        child = node.children[path[0]]
        changed.content = [_edited(child, path[1:], edit) if item is child else item for item in node.content]
    else:
        text, place = node.attributes.get(edit.attribute, ("", node.place))
        changed.attributes[edit.attribute] = ("".join(edit.applied_to([text])), place)
    return changed


def house_rules_for(deck: Deck, changes: Sequence[NumberChange]) -> dict[str, str]:
    """The changed house rules as they are written. One that is a list of numbers is given whole."""
    new = {change.site.number.key: change.value for change in changes}
    changed = {change.site.attribute for change in changes if change.site.number.sort is NumberSort.HOUSE_RULE}
    values: dict[str, list[str]] = {}
    for key, site in sites_of(deck).items():
        if site.number.sort is NumberSort.HOUSE_RULE and site.attribute in changed:
            values.setdefault(site.attribute, []).append(str(new.get(key, site.number.value)))
    return {name: " ".join(numbers) for name, numbers in values.items()}
