"""Finding a deck's numbers, from its grammar and from what its game says of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.cdl.checker import check
from referee.cdl.loader import nodes_of
from referee.cdl.numbers.node_text import original_place, text_in
from referee.cdl.numbers.number import DeckNumber, NodePath, NumberSite, NumberSort, node_at
from referee.core.decks import (
    Attribute,
    Deck,
    Either,
    Element,
    ListOf,
    Node,
    NumberAttribute,
    NumbersInWords,
    Tag,
    ValueKind,
    Whole,
    per_deck,
)
from referee.core.decks.common import name_of
from referee.core.errors import Place, Report
from referee.core.printing import field_name
from referee.core.text import _, fold, labelled, pgettext
from referee.core.text.numerals import Numeral, numerals_in
from referee.core.text.replacements import NO_WORD
from referee.games import game_of

RULES = "rules"  # The element that holds the house rules, and the word that stands for them all.
_QUANTITY_NAMES = ("qty", "quantity", "count", "copies")
_WHOLE_NUMBER = re.compile(r"[+−-]?[0-9]{1,9}")
_CLAUSE_END = re.compile(r"[.,;:!?\n]")


def numbers_of(deck: Deck) -> list[DeckNumber]:
    """Every whole number of a deck that its designer could change: the house rules, and then in the deck's order."""
    return [site.number for site in sites_of(deck).values()]


@per_deck
def sites_of(deck: Deck) -> dict[str, NumberSite]:
    """Where each of a deck's numbers is written, by its key."""
    sites: dict[str, NumberSite] = {}
    repeats = Counter[str]()
    for site in _Finder(deck).sites():
        key = site.number.key
        repeats[key] += 1
        if repeats[key] > 1:  # As when a list names a card twice.
            key = f"{key}--{repeats[key]}"
        sites[key] = site._replace(number=site.number._replace(key=key))
    return sites


@per_deck
def numbers_in_words(deck: Deck) -> NumbersInWords:
    return game_of(deck).numbers.in_words(deck)


class _Owner(NamedTuple):
    """What some numbers belong to: a card, a card in a list, another entry, or the house rules."""

    key: str  # Empty for the house rules.
    title: str
    spellings: tuple[str, ...]
    card: str = ""
    pile: str = ""

    def number(self, name: str, sort: NumberSort, label: str, value: int, kind: Whole) -> DeckNumber:
        key = f"{self.key}.{name}" if self.key else name
        step = 2 if kind.odd else kind.step
        least, most = min(kind.least, value), max(kind.most, value)
        return DeckNumber(key, self.card, self.pile, sort, labelled(self.title, label), value, least, most, step)


class _Part(NamedTuple):
    """An entry of the deck, or an element inside one."""

    element: Element
    parent: Element
    tag: Tag
    path: NodePath
    names: tuple[str, ...] = ()  # Of the parts from the entry down to this one. The entry has none.
    plain_names: tuple[str, ...] = ()  # The same, without the numbers that tell twins apart.


class _Finder:
    """Goes through one deck's elements for their numbers."""

    def __init__(self, deck: Deck) -> None:
        game = game_of(deck)
        self._deck, self._guide, self._grammar = deck, game.numbers, game.grammar
        self._nodes = nodes_of(deck)
        if not any(child.tag == RULES for child in self._nodes.children):
            self._nodes.content.append(Node(RULES, self._nodes.place))
        self._root = check(self._nodes, game.grammar, Report())
        self._card_tags = {tag.name for tag in game.grammar.children if tag.id_space == "card"}
        self._cards = {each["id"]: each for each in self._root.children if each.tag in self._card_tags}

    def sites(self) -> Iterator[NumberSite]:
        entries = list(_parts_in(self._root, self._grammar, ()))
        for entry in entries:
            if entry.tag.name == RULES:
                sites = self._attributes(entry, _Owner("", _("House rule"), (RULES, "rule")))
                yield from (site._replace(path=()) for site in sites)
        for entry in entries:
            if entry.tag.name not in (RULES, "fizzle"):  # A fizzle only pins the dice for an accuracy.
                owner = self._owner_of(entry.element)
                yield from self._under(entry, owner)
                if owner.card:
                    yield from self._in_words(entry, owner)

    def _owner_of(self, entry: Element) -> _Owner:
        if "id" not in entry.values:
            key = self._guide.part_name(entry, self._root)
            return _Owner(key, _spaced(key).capitalize(), (key,))
        own_id, name = entry["id"], name_of(entry)
        card = own_id if entry.tag in self._card_tags else ""
        return _Owner(own_id, str(name), (own_id, *name.spellings), card, entry.values.get("pile") or "")

    def _under(self, part: _Part, owner: _Owner) -> Iterator[NumberSite]:
        """Yield the numbers of an element's attributes, and then those of the elements in it."""
        yield from self._attributes(part, owner)
        inner = list(_parts_in(part.element, part.tag, part.path))
        plain_names = [self._guide.part_name(each.element, part.element) for each in inner]
        for each, name, plain_name in zip(inner, _numbered(plain_names), plain_names, strict=True):
            if card := self._card_listed_by(each):
                yield from self._attributes(each, _in_list(self._owner_of(card), owner))
            else:
                named = each._replace(names=(*part.names, name), plain_names=(*part.plain_names, plain_name))
                yield from self._under(named, owner)

    def _card_listed_by(self, part: _Part) -> Element | None:
        """The card whose copies a part gives, if it is an item of a list."""
        ids = (part.element[each.name] for each in part.tag.attributes if each.refers_to)
        return next((self._cards[card_id] for card_id in ids if card_id in self._cards), None)

    def _attributes(self, part: _Part, owner: _Owner) -> Iterator[NumberSite]:
        for attribute in part.tag.attributes:
            kind = _whole_in(attribute.kind)
            if kind is None:
                continue
            # An effect's chance of 100% is not worth offering, but a card's power of 0 is.
            usual = attribute.default if isinstance(attribute.default, int) and not part.names else None
            found = NumberAttribute(attribute.name, part.element, part.parent, kind, usual)
            if refined := self._guide.refined(self._deck, found):
                yield from _attribute_sites(part, owner, attribute, refined)

    def _in_words(self, entry: _Part, owner: _Owner) -> Iterator[NumberSite]:
        """Yield the numbers in a card's labelled values and in its text."""
        card = node_at(self._nodes, entry.path)
        for tag, find in (("field", self._in_field), ("text", self._in_text)):
            for place, node in enumerate(card.children):
                if node.tag == tag and place == original_place(card, node):
                    yield from find(node, (*entry.path, place), owner)

    def _in_field(self, node: Node, path: NodePath, owner: _Owner) -> Iterator[NumberSite]:
        label, text = node.get("name") or "", text_in(node).strip()
        kind = numbers_in_words(self._deck).columns.get(fold(label))
        if kind and _WHOLE_NUMBER.fullmatch(text):
            name = field_name(label) or label
            number = owner.number(name, NumberSort.COLUMN, label, int(text.replace("−", "-")), kind)
            yield NumberSite(number, path, "", 0, owner.spellings, (name, *_headings(node.place)))

    def _in_text(self, node: Node, path: NodePath, owner: _Owner) -> Iterator[NumberSite]:
        amounts = numbers_in_words(self._deck).amounts.get(owner.card, {})
        text = text_in(node)
        numerals = numerals_in(text)
        families = ("text", *_headings(node.place))
        for count, (position, kind) in enumerate(amounts.items(), 1):
            numeral = numerals[position]
            label = _('the {number} in "{words}"').format(number=numeral.value, words=_clause_around(numeral, text))
            name = f"text{count}" if len(amounts) > 1 else "text"
            number = owner.number(name, NumberSort.TEXT, label, numeral.value, kind)
            names = (name, *(f"{family}{count}" for family in families))
            yield NumberSite(number, path, "", position, owner.spellings, names, families)


def _parts_in(element: Element, tag: Tag, path: NodePath) -> Iterator[_Part]:
    """Yield the elements in one, apart from its texts."""
    tags = {child.name: child for child in tag.children if not child.holds_text}
    for place, child in enumerate(element.children):
        if child.tag in tags:
            yield _Part(child, element, tags[child.tag], (*path, place))


def _attribute_sites(part: _Part, owner: _Owner, declared: Attribute, found: NumberAttribute) -> Iterator[NumberSite]:
    """Yield a site for each number in an attribute. Most have one, but a ladder of damage has several."""
    values = _values_of(found)
    if not owner.key:
        sort = NumberSort.HOUSE_RULE
    else:
        sort = NumberSort.QUANTITY if found.name == "count" else NumberSort.COLUMN
    name, families = _names_for(part, found.name)
    place = part.element.place_of(found.name)
    is_inherited = found.name not in part.element.places and declared.default is None
    for position, (own_name, value) in enumerate(zip(_numbered([name] * len(values)), values, strict=True)):
        label = pgettext("a column", "quantity") if sort is NumberSort.QUANTITY else _spaced(own_name)
        yield NumberSite(
            owner.number(own_name, sort, label, value, found.kind),
            part.path,
            found.name,
            position,
            owner.spellings,
            names=(own_name, f"{name}{position + 1}"),
            families=(*families, *_headings(place)),
            is_odd=found.kind.odd,
            is_inherited=is_inherited,
        )


def _values_of(found: NumberAttribute) -> list[int]:
    """The numbers that an attribute holds, or else its usual one if it has that."""
    value = found.element[found.name]
    is_written = found.name in found.element.places
    if isinstance(value, tuple):
        numbers = [each for each in value if isinstance(each, int)]
    else:
        numbers = [value] if is_written and isinstance(value, int) else []
    return numbers or ([] if found.usual is None else [found.usual])


def _names_for(part: _Part, attribute: str) -> tuple[str, tuple[str, ...]]:
    """An attribute's name in a key, and the looser names that it shares with its like."""
    if attribute == "count":
        return _QUANTITY_NAMES[0], _QUANTITY_NAMES
    # An effect's value goes by the effect's name alone, as "damage" does.
    last = () if attribute == "value" and part.names else (attribute,)
    words, plain_words = (*part.names, *last), (*part.plain_names, *last)
    endings = ("-".join(each[start:]) for each in (words, plain_words) for start in range(len(each)))
    return "-".join(words), (*endings, attribute)


def _whole_in(kind: ValueKind) -> Whole | None:
    """The kind of whole number that an attribute may hold, alone or among other things."""
    if isinstance(kind, ListOf):
        return _whole_in(kind.each)
    if isinstance(kind, Either):
        return _whole_in(kind.first) or _whole_in(kind.second)
    return kind if isinstance(kind, Whole) else None


def _in_list(card: _Owner, card_list: _Owner) -> _Owner:
    """A card as an item of a list. It may be named by the card, by the list, or by both."""
    both = (f"{outer}.{inner}" for outer in card_list.spellings for inner in card.spellings)
    title = _("{card} in {list}").format(card=card.title, list=card_list.title)
    spellings = (*both, *card.spellings, *card_list.spellings)
    return _Owner(f"{card_list.key}.{card.key}", title, spellings, card.card, card_list.key)


def _numbered(names: Sequence[str]) -> list[str]:
    """Some names, of which those that are repeated are numbered from 1."""
    seen = Counter[str]()
    numbered = []
    for name in names:
        seen[name] += 1
        numbered.append(f"{name}{seen[name]}" if names.count(name) > 1 else name)
    return numbered


def _spaced(name: str) -> str:
    """A name from a key, as words: "damage 2 probability"."""
    return re.sub(r"-|(?<=[a-z])(?=[0-9])", " ", name)


def _headings(place: Place) -> tuple[str, ...]:
    """The heading of a cell's column as it was typed, if there is one."""
    return (place.column[1:-1],) if place.column.startswith('"') else ()


def _clause_around(numeral: Numeral, text: str) -> str:
    start = max((end.end() for end in _CLAUSE_END.finditer(text, 0, numeral.start)), default=0)
    end = _CLAUSE_END.search(text, numeral.end)
    clause = text[start : end.start() if end else None]
    return " ".join(clause.replace(NO_WORD, "…").split())
