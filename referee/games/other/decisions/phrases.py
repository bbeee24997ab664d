"""Splitting the words of a line at the open table, and finding the cards and zones that they name."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from referee.core.decks import per_deck
from referee.core.names import Ambiguous, Invalid, Names, Unknown, Words, key_of, split
from referee.core.text import _, fold
from referee.core.zones import TABLE, ZoneCard, ZoneKind, ZoneView, seats_of
from referee.games.other.cards import PrintedDeck
from referee.games.other.engine.candidates import token_for
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.layout import MIDDLE, cards_by_id
from referee.games.other.engine.legality import place_in
from referee.games.other.engine.moves import CardAct, Facing
from referee.games.other.engine.naming import card_label, card_name, typed_zone, zone_names, zone_phrase

ActT = TypeVar("ActT", bound=CardAct)
_KEYWORDS = {
    **dict.fromkeys(("from", "in", "at"), "from"),
    **dict.fromkeys(("to", "on", "onto", "into"), "to"),
    **dict.fromkeys(("under", "beneath"), "under"),
    **dict.fromkeys(("down", "face down", "facedown"), Facing.DOWN),
    **dict.fromkeys(("up", "face up", "faceup"), Facing.UP),
}
_LONGEST_NAME = 30  # Words.


class Incomplete(Invalid):
    """A line that lacks a part, or has one too many. Its decision adds how it is typed."""


@dataclass(frozen=True)
class Selection:
    """Some cards of one zone, as a `CardAct` names them."""

    zone: str
    cards: tuple[str, ...] = ()
    count: int | None = None

    def act(self, kind: Callable[..., ActT], seat: int | None, **fields: object) -> ActT:
        """An act of some kind on these cards."""
        return kind(zone=self.zone, cards=self.cards, count=self.count, seat=seat, **fields)


class Phrase:
    """The words after a verb: what they start with, and the clauses such as "from deck", "to Bob" and "face down"."""

    def __init__(self, words: Words, view: OpenView, allowed: str = "") -> None:
        """`allowed` has the kinds of clause that the verb takes, with spaces between. Raises Incomplete for another."""
        self.view = view
        self.head: list[str] = []
        self.clauses: dict[str, list[str]] = {}
        self._split(words)
        if not set(self.clauses) <= set(allowed.split()) or self.clauses.get("up") or self.clauses.get("down"):
            raise Incomplete
        self._read_pile_end()

    @property
    def facing(self) -> str | None:
        return next((facing.value for facing in Facing if facing in self.clauses), None)

    def zone(self, clause: str, of_player: ZoneKind) -> ZoneView | None:
        """The zone that a clause names, if the line has that clause. A player's name means their zone of one kind."""
        return zone_named(self.clauses[clause], self.view, of_player) if clause in self.clauses else None

    def selections(
        self, usual: Sequence[ZoneView], is_best: Callable[[ZoneCard], bool] = lambda each: True
    ) -> list[Selection]:
        """The cards that the line starts with, a zone at a time.

        Unless the line says where they are, they are looked for in the `usual` zones in turn. Of twins in a row, one
        that `is_best` is taken first.
        """
        has_place = any(place_in(word) is not None for word in self.head)
        source = self.zone("from", ZoneKind.ROW if has_place else ZoneKind.HAND)
        if source and source.spec.kind is ZoneKind.HAND and self._names_player():
            usual = [source, *(zone for zone in self.view.tabletop.zones.values() if _is_beside(zone, source))]
        elif source:
            usual = [source]
        is_a_card = any(card in zone.known for card in _wholly_named(self.head, self.view.deck) for zone in usual)
        if not is_a_card and (counted := self._counted(source)):
            return [counted]
        if not self.head:
            raise Incomplete
        return _CardFinder(self.view, usual, is_best).find(self.head)

    def _counted(self, source: ZoneView | None) -> Selection | None:
        """The selection for "3 cards", "all", "top" or the name of a zone. None for any other words."""
        words = " ".join(key_of(*self.head))
        if source is None:
            names = zone_names(self.view, self.view.viewer)
            if not names.knows(self.head):
                return None
            source = self.view.tabletop.zones[names.one(self.head)]
            words = "top" if source.spec.kind is ZoneKind.PILE else "all"
        if words in ("all", "all cards", "everything"):
            return Selection(source.spec.key, count=len(source.cards))
        if words in ("", "top", "top card", "a card", "card"):
            return Selection(source.spec.key, count=1)
        found = re.fullmatch(r"(?:top )?([0-9]{1,9})(?: cards?)?", words)
        return Selection(source.spec.key, count=int(found[1])) if found else None

    def _names_player(self) -> bool:
        """Whether the line says "from Bob", and not "from Bob's hand"."""
        return not zone_names(self.view, self.view.viewer).matches(self.clauses["from"])

    def _split(self, words: Words) -> None:
        cards, zones = deck_names(self.view.deck), zone_names(self.view, self.view.viewer, ZoneKind.HAND)
        part, at = self.head, 0
        while at < len(words):
            length = _whole_name_length(words[at:], cards if part is self.head else zones)
            keyword_length = next((n for n in (2, 1) if " ".join(key_of(*words[at : at + n])) in _KEYWORDS), 0)
            if keyword_length and not length:
                keyword = _KEYWORDS[" ".join(key_of(*words[at : at + keyword_length]))]
                if keyword in self.clauses:
                    raise Incomplete
                part = self.clauses[keyword] = []
            elif length or part or fold(words[at]) != "the":
                part += words[at : at + (length or 1)]
            at += length or keyword_length or 1

    def _read_pile_end(self) -> None:
        """Take "on top of the deck" for "on deck", and "on the bottom of the deck" for "under deck"."""
        words = self.clauses.get("to", [])
        end = fold(words[0]) if words else ""
        if end in ("top", "bottom") and not zone_names(self.view, self.view.viewer, ZoneKind.HAND).knows(words):
            rest = [word for index, word in enumerate(words[1:]) if index > 1 or fold(word) not in ("of", "the")]
            del self.clauses["to"]
            self.clauses["to" if end == "top" else "under"] = rest or [first_pile(self.view).spec.key]


class _CardFinder:
    """Finds named cards among those that the viewer knows to be in some zones."""

    def __init__(self, view: OpenView, zones: Sequence[ZoneView], is_best: Callable[[ZoneCard], bool]) -> None:
        self._view, self._zones, self._is_best = view, zones, is_best
        self._tokens: dict[str, list[str]] = {}  # Those found so far, by zone.
        self._left = {zone.spec.key: Counter(zone.known) for zone in zones}
        self._names = deck_names(view.deck).preferring(self._is_in_sight)

    def find(self, words: Words) -> list[Selection]:
        """Raises UserError for a name that is unknown, that could be several cards, or whose card is not there."""
        while words:
            if place_in(words[0]) is not None:
                self._add_place(words[0])
                words = words[1:]
            elif fold(words[0]) == "and" and not _whole_name_length(words, self._names):
                words = words[1:]
            else:
                name, words = self._names.cut(words)
                self._add_card(self._card_named(name))
        return [Selection(zone, tuple(tokens)) for zone, tokens in self._tokens.items()]

    def _is_in_sight(self, card: str) -> bool:
        return any(left[card] for left in self._left.values())

    def _card_named(self, name: Words) -> str:
        in_sight = list(filter(self._is_in_sight, self._names.matches(name)))
        if len(in_sight) == 1:
            return in_sight[0]
        if 1 < len(in_sight) <= _LONGEST_NAME:
            raise Ambiguous.among(" ".join(name), (typed_card(self._view.deck, card) for card in in_sight))
        return self._names.one(name, lambda card: typed_card(self._view.deck, card))

    def _add_place(self, token: str) -> None:
        rows = [zone for zone in self._zones if zone.spec.kind is ZoneKind.ROW and zone.cards]
        zones = self._zones if len(self._zones) == 1 else rows
        if len(zones) != 1:
            raise Invalid(_("Say where that card lies, as in: {card} in middle").format(card=token))
        self._tokens.setdefault(zones[0].spec.key, []).append(token)

    def _add_card(self, card: str) -> None:
        zone = next((zone for zone in self._zones if self._left[zone.spec.key][card]), None)
        if zone is None:
            raise Invalid(self._absence(card))
        self._left[zone.spec.key][card] -= 1
        tokens = self._tokens.setdefault(zone.spec.key, [])
        if zone.spec.kind is not ZoneKind.ROW:
            tokens.append(card)
            return
        twins = [place for place, each in enumerate(zone.cards) if each.card == card]
        twins.sort(key=lambda place: not self._is_best(zone.cards[place]))
        named = [token_for(zone, place) for place in twins]
        tokens.append(next((token for token in named if token not in tokens), named[0]))

    def _absence(self, card: str) -> str:
        """Say that a card is not where it was looked for, and where the viewer knows it to be."""
        name = card_name(self._view.deck, card)
        if any(card in zone.known for zone in self._zones):
            return _("There are not so many of {card} there.").format(card=name)
        where = zone_phrase(self._zones[0].spec, self._view)
        is_one_place = len(self._zones) == 1 or self._zones[0].spec.kind is ZoneKind.HAND
        message = _("There is no {card} to be seen there.")
        if is_one_place:
            message = _("There is no {card} to be seen in {zone}.")
        absence = message.format(card=name, zone=where)
        elsewhere = next((zone.spec for zone in self._view.tabletop.zones.values() if card in zone.known), None)
        if elsewhere is None:
            return absence
        cure = _("For the one in {zone}, add: from {typed}")
        place = {"zone": zone_phrase(elsewhere, self._view), "typed": typed_zone(elsewhere, self._view)}
        return f"{absence} {cure.format(**place)}"


@per_deck
def deck_names(deck: PrintedDeck) -> Names[str]:
    """What can be typed for each card's id: that, its label, its code, or its name in another language."""
    cards = [card for card in deck.cards if card.count]
    return Names(
        _('No card is called "{name}".'),
        [(card.id, card.id) for card in cards],
        [(card_label(card).removesuffix("…"), card.id) for card in cards],
        codes=[(name, card.id) for card in cards for name in (card.code, *card.name.spellings) if name],
    )


def typed_card(deck: PrintedDeck, token: str) -> str:
    """A card or a place as it is typed: by its name if that means nothing else, and otherwise by its id."""
    name = str(cards_by_id(deck).get(token, ""))
    return name if name and "#" not in name and _wholly_named(split(name), deck) == [token] else token


def zone_named(words: Words, view: OpenView, of_player: ZoneKind) -> ZoneView:
    """The zone that some words name. Raises UserError."""
    if not words:
        raise Incomplete
    names = zone_names(view, view.viewer, of_player)
    return view.tabletop.zones[names.one(words, lambda key: typed_zone(view.tabletop.zones[key].spec, view))]


def first_pile(view: OpenView) -> ZoneView:
    """The pile that is meant when none is named."""
    return next(iter(view.tabletop.zones.values()))


def own_zones(view: OpenView) -> list[ZoneView]:
    """Where the viewer's cards are looked for: their hand, a pile that they search, their rows, and the middle."""
    zones = view.tabletop.zones.values()
    theirs = [zone for zone in zones if view.viewer in seats_of(zone.spec.owner, view.tabletop.teams)]
    hands = [zone for zone in theirs if zone.spec.kind is ZoneKind.HAND]
    rows = [zone for zone in theirs if zone.spec.kind is ZoneKind.ROW]
    return [*hands, *(zone for zone in zones if zone.found), *rows, view.tabletop.zones[MIDDLE.key]]


def zones_of_kinds(view: OpenView, *kinds: ZoneKind) -> list[ZoneView]:
    """All the zones of some kinds: the viewer's own first, then the table's, then the others'."""
    own = [zone.spec for zone in own_zones(view)]
    zones = [zone for zone in view.tabletop.zones.values() if zone.spec.kind in kinds]
    return sorted(zones, key=lambda zone: (zone.spec not in own, zone.spec.owner != TABLE))


def whole_number(word: str) -> int:
    """The number that a word is, with or without a sign. Raises Unknown."""
    if not is_number(word):
        raise Unknown(_('"{text}" is not a whole number.').format(text=word[:60]))
    return int(word.replace("−", "-"))


def is_number(word: str) -> bool:
    return bool(re.fullmatch("[-+−]?[0-9]{1,9}", word))


def _wholly_named(words: Words, deck: PrintedDeck) -> Iterable[str]:
    names = deck_names(deck)
    return names.matches(words) if words and names.knows(words) else []


def _whole_name_length(words: Words, names: Names[Any]) -> int:
    """How many of the first words are a whole name, at the most."""
    return next((n for n in range(min(len(words), _LONGEST_NAME), 0, -1) if names.knows(words[:n])), 0)


def _is_beside(zone: ZoneView, hand: ZoneView) -> bool:
    return zone.spec.owner == hand.spec.owner and zone.spec.kind is ZoneKind.ROW
