"""What a fizzle chart says, whatever it is shown on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from referee.core.chance import TWO_DICE, Fizzle, closest_fizzle, listed_sums
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.printing import AccuracyRow
from referee.core.text import _, one_of, percentage
from referee.games import game_of

USUAL_ACCURACIES = range(5, 100, 5)


@dataclass(frozen=True)
class FizzleChart:
    """The dice sums that fizzle, or that hit, at each of some accuracies."""

    deck: Deck | None
    chances: Sequence[AccuracyRow]  # The rows of the quick chart.
    hits: bool  # Whether it lists the hit sums in place of the fizzle sums.

    @property
    def title(self) -> str:
        return _("Hit chart") if self.hits else _("Fizzle chart")

    @property
    def sums_title(self) -> str:
        return _("Hits on") if self.hits else _("Fizzles on")

    @property
    def fizzles(self) -> list[Fizzle]:
        """The fizzle for each accuracy, the highest first."""
        return [self.fizzle(accuracy) for accuracy in sorted({row.accuracy for row in self.chances}, reverse=True)]

    def fizzle(self, accuracy: int) -> Fizzle:
        return self.deck.fizzle(accuracy) if self.deck else closest_fizzle(accuracy)

    def sums(self, fizzle: Fizzle) -> tuple[int, ...]:
        return fizzle.hit_sums if self.hits else fizzle.sums

    def sums_text(self, fizzle: Fizzle) -> str:
        return listed_sums(self.sums(fizzle)) or _("none")

    def wanted(self, fizzle: Fizzle) -> str:
        """The chance that the accuracy asks for, as text."""
        return percentage(fizzle.accuracy if self.hits else 100 - fizzle.accuracy)

    def real(self, fizzle: Fizzle) -> str:
        """The chance that the dice really give, as text, with a star if it has a footnote."""
        ways = TWO_DICE.ways_of(self.sums(fizzle))
        mark = " *" if self._notes(fizzle) else ""
        return f"{ways}/{TWO_DICE.all_ways} = {percent(ways)}{mark}"

    def footnotes(self) -> list[str]:
        line = _("* Accuracy {accuracy}: {note}")
        return [
            line.format(accuracy=fizzle.accuracy, note=note) for fizzle in self.fizzles for note in self._notes(fizzle)
        ]

    def _notes(self, fizzle: Fizzle) -> list[str]:
        notes = []
        closest = closest_fizzle(fizzle.accuracy)
        if closest.error < fizzle.error:
            message = _("This deck fizzles on {sums}. Fizzling on {closer} would be closer: {ways}/36 = {percent}.")
            values = {"sums": one_of(fizzle.sums), "closer": one_of(closest.sums), "ways": closest.ways}
            notes.append(message.format(percent=percent(closest.ways), **values))
        if self.deck and (pin := self.deck.pins.get(fizzle.accuracy)) and pin.note:
            notes.append(str(pin.note))
        return notes

    def as_json(self) -> list[dict[str, Any]]:
        return [
            {"accuracy": fizzle.accuracy, "sums": list(self.sums(fizzle)), "ways": TWO_DICE.ways_of(self.sums(fizzle))}
            for fizzle in reversed(self.fizzles)
        ]


def make_chart(deck: Deck | None, accuracies: Iterable[int] = (), hits: bool = False) -> FizzleChart:
    """Make the chart for the chosen accuracies, else the deck's, else the usual ones.

    A deck's pinned sums hold in each case.
    """
    chosen = sorted(set(accuracies), reverse=True)
    for accuracy in chosen:
        if not 0 <= accuracy <= 100:
            raise UserError(_("An accuracy is from 0 to 100, so it cannot be {accuracy}.").format(accuracy=accuracy))
    rows = [_plain(accuracy) for accuracy in chosen]
    if not rows and deck:
        rows = deck_chances(deck)
    if not rows:
        rows = [_plain(accuracy) for accuracy in reversed(USUAL_ACCURACIES)]
    return FizzleChart(deck, rows, hits)


def deck_chances(deck: Deck) -> list[AccuracyRow]:
    """A row for each accuracy that a deck's cards have, and then for those that it only pins."""
    rows = list(game_of(deck).chances(deck))
    unused = deck.pins.keys() - {row.accuracy for row in rows}
    return rows + [_plain(accuracy) for accuracy in sorted(unused, reverse=True)]


def percent(ways: int) -> str:
    """Write some of the 36 ways to roll as a percentage."""
    return percentage(100 * ways / TWO_DICE.all_ways, decimals=1)


def _plain(accuracy: int) -> AccuracyRow:
    return AccuracyRow("", accuracy)
