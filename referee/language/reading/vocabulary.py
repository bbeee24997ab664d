"""Filling the lexicon with a game's own words: from its cards, its Components and its definitions."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from referee.core.errors import Place
from referee.core.text import fold
from referee.language.grammar.definitions import NewWord, Use
from referee.language.grammar.nouns.features import KIND_OF_HOLDER, kind_of
from referee.language.grammar.phrasing import feature_category, symbol_of
from referee.language.parsing.lexicon import Lexicon
from referee.language.parsing.words import key_of
from referee.language.tree.components import (
    NAME_COLUMN,
    Column,
    Component,
    Components,
    CounterName,
    Holder,
    Role,
    Setting,
    ZoneName,
)
from referee.language.tree.expressions import Constant
from referee.language.tree.kinds import CARD, NUMBER, PLAYER, TRUTH, Kind, value_of

_WHOLE = re.compile(r"[+−-]?[0-9]{1,9}")
_BLANKS = ("", "-", "–", "—")
_PAST = {
    "buy": "bought",
    "build": "built",
    "sell": "sold",
    "take": "taken",
    "lead": "led",
    "bid": "bid",
    "cast": "cast",
    "fight": "fought",
    "steal": "stolen",
    "spend": "spent",
    "pay": "paid",
    "make": "made",
    "dig": "dug",
    "lay": "laid",
    "feed": "fed",
    "catch": "caught",
    "grow": "grown",
    "hit": "hit",
    "send": "sent",
    "eat": "eaten",
    "win": "won",
    "draw": "drawn",
    "freeze": "frozen",
    "hide": "hidden",
    "break": "broken",
}
_NAMES_FOR_TYPE = ("kind", "category", "class")  # A list's column with such a heading is read as its type.
_LONGEST_VALUE = 6  # Words. A longer cell is a text, which no rule would quote.


class CardFacts(NamedTuple):
    """What the language needs of one design of card."""

    id: str
    name: str
    copies: int
    cells: Mapping[str, str]  # By their columns' headings.
    text: str
    place: Place


def whole_number(cell: str) -> int | None:
    return int(cell.replace("−", "-")) if _WHOLE.fullmatch(cell) else None


def add_columns(lexicon: Lexicon, components: Components, cards: Sequence[CardFacts]) -> None:
    """Make a feature of each column. One of whole numbers is a number, in which an empty cell is 0."""
    components.copies = {card.id: card.copies for card in cards}
    texts: dict[str, dict[str, str]] = {}
    for card in cards:
        for heading, cell in card.cells.items():
            texts.setdefault(fold(heading), {})[card.id] = "" if cell.strip() in _BLANKS else fold(cell)
    texts[NAME_COLUMN] = {card.id: fold(card.name) for card in cards}
    named: set[tuple[str, frozenset[str]]] = set()
    for name, cells in texts.items():
        if name != NAME_COLUMN and all(whole_number(cell) is not None for cell in cells.values() if cell):
            column = Column(name, NUMBER, {card.id: whole_number(cells.get(card.id, "")) or 0 for card in cards})
            lexicon.add("PRINTED_NUMBER", name, column)
            if name.endswith(" cost"):
                lexicon.add("PRICED_IN", name.removesuffix(" cost"), name)
            lexicon.add("CARD_NUMBER_ING", f"{name.removesuffix('e')}ing", column)
        else:
            column = Column(name, value_of(name), {card.id: cells.get(card.id) or None for card in cards})
            holders: dict[str, set[str]] = {}
            for card_id, cell in cells.items():
                holders.setdefault(cell, set()).add(card_id)
            holders.pop("", None)
            # A name that says no more than a type, as Coin may, would only make a sentence ambiguous.
            new = [value for value, ids in holders.items() if (value, frozenset(ids)) not in named]
            named |= {(value, frozenset(ids)) for value, ids in holders.items()}
            add_values(lexicon, components, name, holders, new)
        components.columns[name] = column
        lexicon.add(feature_category(CARD, column.kind), name, column)
    if (cost := components.columns.get("cost")) and cost.kind == NUMBER and "price" not in texts:  # So is a Price.
        lexicon.add("CARD_NUMBER", "price", cost)
    for other in _NAMES_FOR_TYPE if "type" in components.values else ():
        if other not in texts:
            lexicon.add("COLUMN", other, "type")
            lexicon.add("CARD_VALUE", other, components.columns["type"])


def add_values(
    lexicon: Lexicon, components: Components, column: str, values: Iterable[str], named: Iterable[str]
) -> None:
    """Note a column's values, and make a word of each that is `named`."""
    components.values[column] = tuple(values)
    lexicon.add("COLUMN", column, column)
    for value in named:
        if len(value.split()) <= _LONGEST_VALUE or column == NAME_COLUMN:
            lexicon.add("VALUE", value, Constant(value_of(column), value))
            lexicon.add("VALUE", value.removeprefix("the "), Constant(value_of(column), value))


def add_component(lexicon: Lexicon, component: Component) -> None:
    name, kind, holder = component.name, kind_of(component), KIND_OF_HOLDER[component.holder]
    if isinstance(component, Setting):
        lexicon.add("OPTION" if kind == TRUTH else "SETTING", name, component)
    if kind == TRUTH:
        if isinstance(component, Role):
            _add_yes_or_no(lexicon, Use.ADJECTIVE if holder else Use.FACT, name, holder, component)
        return
    names = _spellings(component)
    is_anyones = component.holder is Holder.TEAM or isinstance(component, Setting)
    for each in names:
        for owner in (holder, PLAYER) if is_anyones else (holder,):
            lexicon.add(feature_category(owner, kind), each, component)
        if isinstance(component, CounterName):
            lexicon.add("COUNTER", each, name)
    if isinstance(component, CounterName) and component.holder is Holder.CARD:
        adjective = f"{key_of(name)[-1].removesuffix('e')}ed"  # As "damaged" is.
        lexicon.add("COUNTER_DONE", adjective, name)
        lexicon.add("COUNTER_UNDONE", f"un{adjective}", name)
    if isinstance(component, CounterName) and holder is None and " " in name:
        _add_as_possession(lexicon, component)
    if isinstance(component, ZoneName):
        lexicon.add("ZONE_NOUN", component.shape.value, component.shape)
    elif isinstance(component, Role) and holder is None:
        lexicon.add("ROLE", name, component)


def _add_as_possession(lexicon: Lexicon, counter: CounterName) -> None:
    """Let a counter such as "village health" be something that "the village" has, gains and loses."""
    owner, _space, part = counter.name.rpartition(" ")
    owner = re.sub("['’]s?$", "", owner)
    lexicon.add("THING", owner, owner)
    if not lexicon.meanings("COUNTER", part):
        lexicon.add("COUNTER", part, part)
    for phrase in (f"{owner} {part}", f"{owner}'s {part}", f"{part} of the {owner}"):
        lexicon.add("TABLE_NUMBER", phrase, counter)


def _spellings(component: Component) -> list[str]:
    """A name, and what people also call it: the discard is "the discard pile", and a coin a "coin token"."""
    name = component.name
    if isinstance(component, ZoneName):
        shape = component.shape.value
        return [name] if name.endswith(shape) else [name, f"{name} {shape}"]
    if isinstance(component, CounterName):
        return [name, *(f"{name} {word}" for word in ("token", "counter", "point") if word not in key_of(name))]
    return [name]


def add_definition(lexicon: Lexicon, word: NewWord) -> None:
    definition = word.definition
    name, subject = definition.name, definition.subject
    if word.use is Use.FEATURE:
        lexicon.add(feature_category(subject, definition.meaning.kind), name, definition)
    elif word.use is Use.NOUN:
        lexicon.add("CARD_NOUN" if subject == CARD else "GROUP_NOUN", name, definition)
    else:
        _add_yes_or_no(lexicon, word.use, name, subject, definition)


def _add_yes_or_no(lexicon: Lexicon, use: Use, name: str, subject: Kind | None, meaning: object) -> None:
    if subject:
        start = symbol_of(subject).upper()
        lexicon.add(f"{start}_{use.name}", name, meaning)
        for opposite in (f"un{name}", f"non {name}") if use is Use.ADJECTIVE else ():
            lexicon.add(f"{start}_UNADJECTIVE", opposite, meaning)
        for verb in _verbs_for(name) if isinstance(meaning, Role) else ():
            lexicon.add(f"{start}_MAKING", verb, meaning)
        if use is Use.VERB and key_of(name)[0] == "have":
            lexicon.add(f"{start}_DENIAL", f"has not {name.partition(' ')[2]}", meaning)
        return
    thing, _verb, state = re.split(r" (is|are) ", name, maxsplit=1, flags=re.IGNORECASE)
    if thing.lower() == "it":
        lexicon.add("SEASON", state, meaning)
    forms = {"FACT": ["is"], "DENIED_FACT": ["is not"]}
    if isinstance(meaning, Role):
        forms |= {"NOW_SO": ["becomes", "is now"], "NO_LONGER_SO": ["stops being", "is no longer"]}
    for category, verbs in forms.items():
        for verb in verbs:
            lexicon.add(category, f"{thing} {verb} {state}", meaning)
            lexicon.add(category, f"the {thing} {verb} {state}", meaning)


def action_name(label: str) -> str:
    """What is typed for an action, and what a save calls it."""
    return fold(label)


def add_action(lexicon: Lexicon, label: str) -> None:
    name = action_name(label)
    lexicon.add("ACTION", name, name)
    lexicon.add("ACTION_DONE", past_of(name), name)


def past_of(name: str) -> str:
    """A name that starts with a verb, as it follows "is": "laid off"."""
    verb, space, rest = name.partition(" ")
    is_short = re.fullmatch("[^aeiou]+[aeiou][bdgmnpt]", verb)  # As "rob" and "scrap" are.
    stem = verb + verb[-1] if is_short else re.sub("(?<=[^aeiou])y$", "i", verb.removesuffix("e"))
    return f"{_PAST.get(verb, f'{stem}ed')}{space}{rest}"


def _verbs_for(adjective: str) -> list[str]:
    """What the verb may be that makes a thing so: "stun" for "stunned"."""
    stems = (*_PAST, *(adjective[:-length] for length in (1, 2, 3)))
    return [verb for verb in stems if verb and past_of(verb) == adjective]
