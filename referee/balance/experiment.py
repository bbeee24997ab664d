"""What is to be simulated, as plain data that can be sent to a worker or kept in a file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from referee.ai.players import Skill, level_named
from referee.cdl.loader import deck_from_text, with_house_rules
from referee.cdl.writing import xml_of
from referee.core.decks import Deck
from referee.core.errors import Place, UserError
from referee.core.text import _, expected_words
from referee.games import rules_of
from referee.table.seating import check_players


class Version(NamedTuple):
    """A deck with its house rules."""

    label: str
    file: str
    source: str
    rules: tuple[tuple[str, str], ...]
    texts: tuple[tuple[str, str], ...] = ()  # The deck's other files, each with its name.

    @classmethod
    def of(cls, deck: Deck, label: str = "") -> "Version":
        origin = deck.origin
        rules = tuple(sorted(origin.house_rules.items()))
        return cls(label or str(deck.name), origin.file, xml_of(deck), rules, tuple(origin.texts.items()))

    @property
    def deck(self) -> Deck:
        return _deck(self)


class Entrant(NamedTuple):
    """A computer player in a simulation: a level with any handicaps, written as normal+never-focus."""

    level: Skill
    handicaps: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str) -> "Entrant":
        """Parse a level and its handicaps. Raises UserError for an unknown level."""
        level, *handicaps = (part.strip() for part in text.split("+"))
        return cls(level_named(level), tuple(handicaps))

    def __str__(self) -> str:
        return "+".join((self.level.value, *self.handicaps))


class Experiment(NamedTuple):
    """The versions of a deck to compare, who plays them, and the seed."""

    versions: tuple[Version, ...]  # The others are compared with the first.
    entrants: tuple[Entrant, ...]
    seed: int
    lists: tuple[str, ...]  # Each entrant's. With none, they go through every pairing.
    mirror: bool  # All the entrants have the same list.

    def check(self) -> None:
        """Raise UserError unless these entrants can play every version with these lists."""
        if len({version.deck.game for version in self.versions}) > 1:
            raise UserError(_("Those decks are for different games, so they cannot be compared."))
        for deck in (version.deck for version in self.versions):
            if len(self.entrants) not in rules_of(deck).seats:
                message = _("This game is for {seats} players, not {count}. Give a level for each, as in easy,hard.")
                raise UserError(message.format(seats=rules_of(deck).seats_text, count=len(self.entrants)))
            check_players(deck, self.names)
            metrics = rules_of(deck).metrics(deck)
            handicaps = [handicap for entrant in self.entrants for handicap in entrant.handicaps]
            _check_known(
                handicaps,
                metrics.handicaps,
                _('A player cannot be given "{name}" with this deck and these house rules.'),
            )
            if (self.lists or self.mirror) and not metrics.starting_choices:
                raise UserError(_("This game has no lists. Leave --list and --mirror out."))
            _check_known(self.lists, metrics.starting_choices, _('No list is called "{name}".'))
        if self.lists and self.mirror:
            raise UserError(_("Give --list or --mirror, and not both."))
        if self.lists and len(self.lists) != len(self.entrants):
            raise UserError(_("Give --list once for each player."))

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, which are the numbers of their seats."""
        return tuple(str(seat) for seat in range(1, len(self.entrants) + 1))


def swept(deck: Deck, rule: str, values: Sequence[object]) -> list[Version]:
    """A version for each value of a house rule."""
    origin = deck.origin
    if rule in origin.house_rules:
        raise UserError(_("{rule} is given to both --rule and --sweep. Leave one out.").format(rule=rule))
    versions = []
    for value in values:
        try:
            changed = with_house_rules(deck, {**origin.house_rules, rule: value})
        except UserError as error:
            place = Place(f"--sweep {rule}={value}")
            raise UserError(*(replace(problem, place=place) for problem in error.problems)) from error
        versions.append(Version.of(changed, f"{rule}={value}"))
    return versions


@lru_cache(maxsize=32)
def _deck(version: Version) -> Deck:
    return deck_from_text(version.source, version.file, dict(version.rules), dict(version.texts))


def _check_known(names: Sequence[str], known: Mapping[str, object], complaint: str) -> None:
    for name in names:
        if name not in known:
            raise UserError(complaint.format(name=name) + expected_words(name, known))
