"""What the box of a game says: how many play, from what age, and for how long."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from referee.core.manual.prose import OwnBook
from referee.core.text import _

_AGE = re.compile(r"(\d{1,2}) ?(\+|and up|years?)?", re.IGNORECASE)
_MINUTES = re.compile(r"(\d{1,3})(?: ?(?:-|–|to) ?(\d{1,3}))?( ?min\w*)?", re.IGNORECASE)
_SEATS = re.compile(r"(\d\d?)(?: ?(?:-|–|to) ?(\d\d?))?")
_PLAYERS = re.compile(r"\b(\d\d?)(?: ?[-–] ?| to | or | à | ou )(\d\d?) (?:players|joueurs)\b")


class Blurb(NamedTuple):
    """A game's figures, as they are printed. Any that is not known is empty."""

    players: str  # As in 4 or 2–6.
    age: str  # The youngest, as in 8.
    minutes: str  # As in 30 or 20–40.

    @property
    def players_text(self) -> str:
        if self.players == "1":
            return _("For one player")
        return _("{count} players").format(count=self.players) if self.players else ""

    @property
    def facts(self) -> list[str]:
        """The figures that are known, each in a few words."""
        age = self.age and _("Age {age} and up").format(age=self.age)
        minutes = self.minutes and _("{count} minutes").format(count=self.minutes)
        return list(filter(None, (self.players_text, age, minutes)))

    @property
    def line(self) -> str:
        """The figures that are known, on one line."""
        return " · ".join(self.facts)

    @property
    def brief_facts(self) -> list[str]:
        """The age and the minutes, where there is little room."""
        age = self.age and _("Age {age}+").format(age=self.age)
        minutes = self.minutes and _("{count} min").format(count=self.minutes)
        return list(filter(None, (age, minutes)))


def blurb_of(front_matter: Mapping[str, str], seats: range | None) -> Blurb:
    """The blurb that some front matter gives. What is no number is left out, and `seats` outranks `players`."""
    players = _SEATS.fullmatch(f"{seats[0]}-{seats[-1]}" if seats else front_matter.get("players", ""))
    age = _AGE.fullmatch(front_matter.get("age", ""))
    minutes = _MINUTES.fullmatch(front_matter.get("minutes", ""))
    return Blurb(
        _span(players[1], players[2]) if players else "",
        age[1] if age else "",
        _span(minutes[1], minutes[2]) if minutes else "",
    )


def own_blurb(book: OwnBook) -> Blurb:
    """The blurb of a designer's rules. Where the referee does not read them, their words may say how many play."""
    if book.prose is None:
        return Blurb("", "", "")
    blurb = blurb_of(book.front_matter or book.prose.front_matter, book.seats)
    stated = set() if blurb.players else set(_PLAYERS.findall(book.prose.words))
    return blurb._replace(players=_span(*stated.pop())) if len(stated) == 1 else blurb


def _span(least: str, most: str | None) -> str:
    return least if most in (least, None) else f"{least}–{most}"
