"""Matches that start at one tap, with no form to fill in."""

from referee.ai.players import Skill
from referee.cdl.shipped_games import seats_of
from referee.core.decks import Deck
from referee.core.text import _
from referee.table.match import Match
from referee.table.saves.saved_match import new_match


def match_against_computers(deck: Deck, level: Skill = Skill.EASY) -> Match:
    """One person against the computer, in the fewest seats that give them an opponent or a partner."""
    person = _("Player {number}").format(number=1)
    robots = [_("Robot {number}").format(number=number) for number in range(1, _fewest_seats(deck))]
    return _opened(new_match(deck, [person, *robots], False, None, {}, dict.fromkeys(robots, level.value)))


def match_among_people(deck: Deck) -> Match:
    """The fewest people that make a game, all on one screen."""
    names = [_("Player {number}").format(number=number) for number in range(1, _fewest_seats(deck) + 1)]
    return _opened(new_match(deck, names, False, None, {}, {}))


def _fewest_seats(deck: Deck) -> int:
    seats = seats_of(deck)
    return next((count for count in seats if count > 1), seats[0])


def _opened(match: Match) -> Match:
    match.open_on_screen()
    return match
