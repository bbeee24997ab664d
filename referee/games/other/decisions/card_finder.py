"""Finding the cards that a line names, among those that its speaker knows to be in some zones."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from referee.core import limits
from referee.core.decisions import PrivateRefusal
from referee.core.errors import UserError
from referee.core.names import Ambiguous, Invalid, Words
from referee.core.text import _, fold
from referee.core.zones import ZoneCard, ZoneKind, ZoneView
from referee.games.other.decisions.card_names import deck_names, typed_card
from referee.games.other.engine.candidates import token_for
from referee.games.other.engine.card_labels import card_name
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.legality import place_in
from referee.games.other.engine.moves import CardAct
from referee.games.other.engine.naming import typed_zone, zone_phrase

ActT = TypeVar("ActT", bound=CardAct)
_MOST_OFFERED = 13


@dataclass(frozen=True)
class Selection:
    """Some cards of one zone, as a `CardAct` names them."""

    zone: str
    cards: tuple[str, ...] = ()
    count: int | None = None

    def act(self, kind: Callable[..., ActT], seat: int | None, **fields: object) -> ActT:
        """An act of some kind on these cards."""
        return kind(zone=self.zone, cards=self.cards, count=self.count, seat=seat, **fields)


class CardFinder:
    """Looks in some zones in turn. Of twins in a row, it first takes one that `is_best`."""

    def __init__(self, view: OpenView, zones: Sequence[ZoneView], is_best: Callable[[ZoneCard], bool]) -> None:
        self._view, self._zones, self._is_best = view, zones, is_best
        self._tokens: dict[str, list[str]] = {}  # Those found so far, by zone.
        self._left = {zone.spec.key: Counter(zone.known) for zone in zones}
        self._names = deck_names(view.deck)

    def find(self, words: Words) -> list[Selection]:
        """Raises UserError for a name that is unknown, that could be several cards, or whose card is not there."""
        rest = words
        while rest:
            if place_in(rest[0]) is not None:
                self._add_place(rest[0])
                rest = rest[1:]
            elif fold(rest[0]) == "and" and not self._names.whole_length(rest):
                rest = rest[1:]
            else:
                rest = self._add_copies(rest, words)
        return [Selection(zone, tuple(tokens)) for zone, tokens in self._tokens.items()]

    def _add_copies(self, words: Words, whole_line: Words) -> Words:
        """Take the first card of some words, as in "Ant", "3 Ant", "Ant x3" or "all Ant". Returns the other words."""
        amount = "1"
        if words[1:] and re.fullmatch("[0-9]{1,4}|all", fold(words[0])) and not self._starts_name(words):
            amount, words = fold(words[0]), words[1:]
        name, rest = self._names.cut(words)
        if rest and (times := re.fullmatch("[x×]([0-9]{1,4})", fold(rest[0]))):
            amount, rest = times[1], rest[1:]
        card = self._card_named(name)
        if (rest or self._tokens) and not self._names.is_firm(name, card):
            raise self._names.unknown(whole_line)
        count = int(amount) if amount != "all" else max(1, *(left[card] for left in self._left.values()))
        limits.CARDS_AT_ONCE.check(count)
        for _copy in range(count):
            self._add_card(card)
        return rest

    def _starts_name(self, words: Words) -> bool:
        """Whether a number, or "all", belongs to the name of a card."""
        if self._names.whole_length(words):
            return True
        return words[0].isdigit() and bool(self._names.fitting(words[:1]))

    def _card_named(self, name: Words) -> str:
        fitting = self._names.fitting(name)
        if not fitting:
            raise self._names.unknown(name)
        in_sight = [card for card in fitting if any(left[card] for left in self._left.values())]
        if len(in_sight) == 1 or len(fitting) == 1:
            return (in_sight or fitting)[0]
        if not in_sight:
            raise self._refusal(self._absence(_('"{section}"').format(section=" ".join(name)[:60])))
        if len(in_sight) > _MOST_OFFERED:
            raise self._refusal(_('"{name}" starts too many names. Type more of it.').format(name=" ".join(name)))
        choices = (typed_card(self._view.deck, card) for card in in_sight)
        raise self._refusal(str(Ambiguous.among(" ".join(name), choices)))

    def _add_place(self, token: str) -> None:
        rows = [zone for zone in self._zones if zone.spec.kind is ZoneKind.ROW and zone.cards]
        zones = self._zones if len(self._zones) == 1 else rows
        if len(zones) != 1:
            raise Invalid(_("Say where that card lies, as in: {card} in middle").format(card=token))
        self._tokens.setdefault(zones[0].spec.key, []).append(token)

    def _add_card(self, card: str) -> None:
        zone = next((zone for zone in self._zones if self._left[zone.spec.key][card]), None)
        if zone is None:
            raise self._refusal(self._why_missing(card))
        self._left[zone.spec.key][card] -= 1
        tokens = self._tokens.setdefault(zone.spec.key, [])
        if zone.spec.kind is not ZoneKind.ROW:
            tokens.append(card)
            return
        twins = [place for place, each in enumerate(zone.cards) if each.card == card]
        twins.sort(key=lambda place: not self._is_best(zone.cards[place]))
        named = [token_for(zone, place) for place in twins]
        tokens.append(next((token for token in named if token not in tokens), named[0]))

    def _why_missing(self, card: str) -> str:
        """Say that a card is not where it was looked for, and where the viewer knows it to be."""
        view, name = self._view, card_name(self._view.deck, card)
        if any(card in zone.known for zone in self._zones):
            return _("There are not so many of {card} there.").format(card=name)
        elsewhere = next((zone.spec for zone in view.tabletop.zones.values() if card in zone.known), None)
        if elsewhere is None:
            return self._absence(name)
        cure = _("For the one in {zone}, add: from {typed}")
        return (
            f"{self._absence(name)} {cure.format(zone=zone_phrase(elsewhere, view), typed=typed_zone(elsewhere, view))}"
        )

    def _absence(self, name: str) -> str:
        first = self._zones[0].spec
        if len(self._zones) > 1 and first.kind is not ZoneKind.HAND:
            return _("There is no {card} to be seen there.").format(card=name)
        return _("There is no {card} to be seen in {zone}.").format(card=name, zone=zone_phrase(first, self._view))

    def _refusal(self, message: str) -> UserError:
        """A refusal that rests on what the viewer knows. It is for their eyes alone, if they know any secret."""
        zones, seat = self._view.tabletop.zones.values(), self._view.viewer
        knows_secret = any(zone.found or any(each.card and not each.is_public for each in zone.cards) for zone in zones)
        return PrivateRefusal(message, seat) if seat is not None and knows_secret else Invalid(message)
