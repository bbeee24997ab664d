"""The form that starts a game: what it offers for a deck, and what its answers mean."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from referee.cdl.loader import as_flag, load_deck, rules_in_force, with_house_rules
from referee.cdl.options import ReadOptions
from referee.cdl.shipped_games import seats_of
from referee.core.decks import Deck, Flag, rule_attributes, rule_choices
from referee.core.errors import Problem, Report, UserError
from referee.core.text import _
from referee.games import game_of, has_rulebook, rules_of
from referee.table.match import Match
from referee.table.saves.saved_match import new_match
from referee.table.seating import check_players, has_profiles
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
        self.seats = seats_of(self.deck)
        self.ways = _ALL_WAYS if self.rules.has_real_tables and self.rules.has_cards else _DEALT_WAYS
        is_usually_dealt = self.rules.is_open or not self.rules.seats_computers_at_real_tables
        usual_way = _DEALT_WAYS[0] if is_usually_dealt else self.ways[0]
        self.way = fields["way"] if fields.get("way") in self.ways else usual_way
        self.has_profiles = has_profiles(self.deck)
        self.has_rulebook = has_rulebook(self.deck)
        self._in_force = rules_in_force(self.deck)
        has_starting_choices = not (self.rules.is_open or game_of(self.deck).explain)
        self._starting_choices = self.rules.metrics(self.deck).starting_choices if has_starting_choices else {}
        lists = {key: choice.name for key, choice in self._starting_choices.items()}
        self.picks = profiles_at_hand(self.deck) if self.has_profiles else lists

    @property
    def seat_rows(self) -> list[SeatRow]:
        """A row for each seat that the game can have."""
        rows = []
        for seat in range(self.seats[-1]):
            name, level, pick = (self._fields.get(f"{part}-{seat}", "").strip() for part in ("name", "level", "pick"))
            usual = _("Robot {number}") if level else _("Player {number}")
            rows.append(SeatRow(name, level, pick if pick in self.picks else "", usual.format(number=seat + 1)))
        return rows

    @property
    def house_rules(self) -> Iterator[RuleRow]:
        asked = {question.rule: question.text for question in self.rules.questions(self.deck)}
        game = game_of(self.deck)
        book = game.own_book(self.deck) if game.own_book else None
        offered = book.house_rules() if book and book.house_rules else None
        changed = self._changed_rules()
        for name, attribute in rule_attributes(game.grammar).items():
            if offered is None or name in offered or name in changed:
                label = asked.get(name) or (offered or {}).get(name) or _(attribute.help)
                value = self._fields.get(f"rule-{name}", self._in_force[name])
                choices = {choice: _(english) for choice, english in rule_choices(attribute).items()}
                yield RuleRow(
                    name, label, as_flag(value) if isinstance(attribute.kind, Flag) else value, choices, name in asked
                )

    @property
    def faults(self) -> list[Problem]:
        """Why the deck's own sentences cannot be played, under the house rules that the form has so far."""
        try:
            deck = self.deck_with_rules()
            return [problem for problem in game_of(deck).faults(deck) if not problem.warning]
        except UserError as error:
            return list(error.problems)

    @property
    def has_own_rules(self) -> bool:
        """Whether the form changes any of the deck's house rules."""
        return bool(self._changed_rules())

    def deck_with_rules(self) -> Deck:
        """The deck, with the house rules that differ from its own."""
        changed = self._changed_rules()
        return with_house_rules(self.deck, changed) if changed else self.deck

    def match(self) -> Match:
        """Set up the match that the form describes. Raises UserError with every reason why it cannot be played."""
        fewest, deck, report = self.seats[0], self.deck, Report()
        with report.catching():
            deck = self.deck_with_rules()
        playing = [row for seat, row in enumerate(self.seat_rows) if seat < fewest or row.name or row.level or row.pick]
        names = [row.name or row.usual_name for row in playing]
        levels = {name: row.level for name, row in zip(names, playing, strict=True) if row.level}
        is_real = self.way == "real"
        if is_real and all(row.level for row in playing):
            report.error(None, _("Real cards need a person. To watch computers play, have the screen deal."))
        elif is_real and levels and not self.rules.seats_computers_at_real_tables:
            report.error(None, _("In this game the computer cannot play with real cards. Have the screen deal."))
        with report.catching():
            check_players(deck, [" ".join(name.split()) for name in names], is_real)
        report.stop_if_failed()
        picks = {seat: row.pick for seat, row in enumerate(playing) if row.pick}
        profiles = {names[seat]: pick for seat, pick in picks.items()} if self.has_profiles else {}
        lists = {} if self.has_profiles else picks
        match = new_match(deck, names, is_real, None, profiles, levels)
        match.open_on_screen(self._starting_choices[pick].move(seat) for seat, pick in lists.items())
        return match

    def _changed_rules(self) -> dict[str, str]:
        typed = {name: self._fields.get(f"rule-{name}", "").strip() for name in self._in_force}
        return {name: value for name, value in typed.items() if value not in ("", self._in_force[name])}
