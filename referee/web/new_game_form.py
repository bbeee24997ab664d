"""The form that starts a game: what it offers for a deck, and what its answers mean."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from referee.cdl.loader import load_deck, rules_in_force, with_house_rules
from referee.cdl.options import ReadOptions
from referee.core.decks import Deck, rule_attributes, rule_choices
from referee.core.errors import UserError
from referee.core.text import _
from referee.games import game_of, has_rulebook, rules_of
from referee.table.match import Match
from referee.table.saves.saved_match import new_match
from referee.table.seating import has_profiles
from referee.web.host_files import path_from, profiles_at_hand

_DEALT_WAYS = ("dealt", "phones")
_ALL_WAYS = ("real", *_DEALT_WAYS)


class SeatRow(NamedTuple):
    """The form's row for one seat."""

    name: str
    level: str  # Empty for a person.
    pick: str  # A profile or a list.
    usual_name: str  # For when the name is left empty.


class RuleRow(NamedTuple):
    """The form's row for one house rule."""

    name: str
    help: str
    value: str
    choices: Mapping[str, str]  # Their names, if it has only a few values.
    is_asked: bool  # It is one of the few that are worth a thought before every match.


class NewGameForm:
    """The new-game form for one deck, with the fields that have been filled in so far."""

    def __init__(self, fields: Mapping[str, str], reading: ReadOptions | None) -> None:
        self._fields = fields
        self.deck_name = str(path_from(fields.get("deck", "")))
        self.deck = load_deck(self.deck_name, options=reading)
        self.rules = rules_of(self.deck)
        self.ways = _ALL_WAYS if self.rules.has_real_tables and self.rules.has_cards else _DEALT_WAYS
        usual_way = _DEALT_WAYS[0] if self.rules.is_open else self.ways[0]
        self.way = fields["way"] if fields.get("way") in self.ways else usual_way
        self.has_profiles = has_profiles(self.deck)
        self.has_rulebook = has_rulebook(self.deck)
        self._in_force = rules_in_force(self.deck)
        self._starting_choices = {} if self.rules.is_open else self.rules.metrics(self.deck).starting_choices
        lists = {key: choice.name for key, choice in self._starting_choices.items()}
        self.picks = profiles_at_hand(self.deck) if self.has_profiles else lists

    @property
    def seat_rows(self) -> list[SeatRow]:
        """A row for each seat that the game can have."""
        rows = []
        for seat in range(self.rules.seats[-1]):
            name, level, pick = (self._fields.get(f"{part}-{seat}", "").strip() for part in ("name", "level", "pick"))
            usual = _("Robot {number}") if level else _("Player {number}")
            rows.append(SeatRow(name, level, pick if pick in self.picks else "", usual.format(number=seat + 1)))
        return rows

    @property
    def house_rules(self) -> Iterator[RuleRow]:
        asked = {question.rule: question.text for question in self.rules.questions(self.deck)}
        for name, attribute in rule_attributes(game_of(self.deck).grammar).items():
            value = self._fields.get(f"rule-{name}", self._in_force[name])
            choices = {choice: _(english) for choice, english in rule_choices(attribute).items()}
            yield RuleRow(name, asked.get(name) or _(attribute.help), value, choices, name in asked)

    @property
    def has_own_rules(self) -> bool:
        """Whether the form changes any of the deck's house rules."""
        return bool(self._changed_rules())

    def deck_with_rules(self) -> Deck:
        """The deck, with the house rules that differ from its own."""
        changed = self._changed_rules()
        return with_house_rules(self.deck, changed) if changed else self.deck

    def match(self) -> Match:
        """Set up the match that the form describes. Raises UserError if it cannot be played."""
        fewest = self.rules.seats[0]
        deck = self.deck_with_rules()
        playing = [row for seat, row in enumerate(self.seat_rows) if seat < fewest or row.name or row.level or row.pick]
        names = [row.name or row.usual_name for row in playing]
        levels = {name: row.level for name, row in zip(names, playing, strict=True) if row.level}
        if self.way == "real" and len(levels) == len(names):
            raise UserError(_("Real cards need a person. To watch computers play, have the screen deal."))
        picks = {seat: row.pick for seat, row in enumerate(playing) if row.pick}
        profiles = {names[seat]: pick for seat, pick in picks.items()} if self.has_profiles else {}
        lists = {} if self.has_profiles else picks
        match = new_match(deck, names, self.way == "real", None, profiles, levels)
        match.open(self._starting_choices[pick].move(seat) for seat, pick in lists.items())
        return match

    def _changed_rules(self) -> dict[str, str]:
        typed = {name: self._fields.get(f"rule-{name}", "").strip() for name in self._in_force}
        return {name: value for name, value in typed.items() if value not in ("", self._in_force[name])}
