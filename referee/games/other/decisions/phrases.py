"""Splitting the words of a line at the open table, and finding the cards and zones that they name."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from referee.core.names import Invalid, Names, Unknown, Words, key_of
from referee.core.text import _, fold
from referee.core.zones import TABLE, ZoneCard, ZoneKind, ZoneView, seats_of
from referee.games.other.decisions.card_finder import CardFinder, Selection
from referee.games.other.decisions.card_names import deck_names
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.layout import MAIN_PILE, MIDDLE, own_deck_key, row_of
from referee.games.other.engine.legality import place_in
from referee.games.other.engine.moves import Facing
from referee.games.other.engine.naming import typed_zone, zone_key, zone_names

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


class VerbArguments:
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
        if key_of(*self.clauses.get("from", ())) == ("rows",) and key_of(*self.head) in ((), ("all",)):
            return self._all_rows()
        has_place = any(place_in(word) is not None for word in self.head)
        source = self.zone("from", ZoneKind.ROW if has_place else ZoneKind.HAND)
        if source and source.spec.kind is ZoneKind.HAND and self._names_player():
            usual = [source, *(zone for zone in self.view.tabletop.zones.values() if _is_beside(zone, source))]
        elif source:
            usual = [source]
        is_a_card = any(card in zone.known for card in deck_names(self.view.deck).exactly(self.head) for zone in usual)
        if not is_a_card and source is None and key_of(*self.head) == ("all",):
            return [Selection(usual[0].spec.key, count=len(usual[0].cards))]
        if not is_a_card and (counted := self._counted(source)):
            return [counted]
        if not self.head:
            raise Incomplete
        return CardFinder(self.view, usual, is_best).find(self.head)

    def _counted(self, source: ZoneView | None) -> Selection | None:
        """The selection for "3 cards", "all", "top" or the name of a zone. None for any other words."""
        words = " ".join(key_of(*self.head))
        if source is None:
            names = zone_names(self.view, self.view.viewer)
            if not names.knows(self.head):
                return None
            source = self.view.tabletop.zones[names.matches(self.head)[0]]
            words = "top" if source.spec.kind is ZoneKind.PILE else "all"
        if words in ("all", "all cards", "everything"):
            return Selection(source.spec.key, count=len(source.cards))
        if words in ("", "top", "top card", "a card", "card"):
            return Selection(source.spec.key, count=1)
        found = re.fullmatch(r"(?:top )?([0-9]{1,9})(?: cards?)?", words)
        return Selection(source.spec.key, count=int(found[1])) if found else None

    def _all_rows(self) -> list[Selection]:
        """The cards in every player's own row, as of a trick."""
        rows = [self.view.tabletop.zones[row_of(seat).key] for seat in self.view.setup.seats]
        filled = [row for row in rows if row.cards] or rows[:1]
        return [Selection(row.spec.key, count=len(row.cards)) for row in filled]

    def _names_player(self) -> bool:
        """Whether the line says "from Bob", and not "from Bob's hand"."""
        return not zone_names(self.view, self.view.viewer).matches(self.clauses["from"])

    def _split(self, words: Words) -> None:
        cards, zones = deck_names(self.view.deck), zone_names(self.view, self.view.viewer, ZoneKind.HAND)
        part, at = self.head, 0
        while at < len(words):
            length = cards.whole_length(words[at:]) if part is self.head else _whole_name_length(words[at:], zones)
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
            self.clauses["to" if end == "top" else "under"] = rest or [
                typed_zone(first_pile(self.view).spec, self.view)
            ]


def zone_named(words: Words, view: OpenView, of_player: ZoneKind) -> ZoneView:
    """The zone that some words name. Raises UserError."""
    if not words:
        raise Incomplete
    return view.tabletop.zones[zone_key(words, view, of_player)]


def first_pile(view: OpenView) -> ZoneView:
    """The pile that is meant when none is named."""
    zones = view.tabletop.zones
    own = own_deck_key(view.turn if view.viewer is None else view.viewer)
    return zones.get(own) or zones.get(MAIN_PILE) or next(iter(zones.values()))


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
    return bool(re.fullmatch("[-+−]?[0-9]{1,30}", word))


def _whole_name_length(words: Words, names: Names[Any]) -> int:
    """How many of the first words are a whole name, at the most."""
    return next((n for n in range(min(len(words), _LONGEST_NAME), 0, -1) if names.knows(words[:n])), 0)


def _is_beside(zone: ZoneView, hand: ZoneView) -> bool:
    return zone.spec.owner == hand.spec.owner and zone.spec.kind is ZoneKind.ROW
