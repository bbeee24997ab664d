"""What a tuning found."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from referee.balance.tuning.aims import AimedFigure, Topic
from referee.cdl.numbers import DeckNumber
from referee.core.text import _


class ProposedChange(NamedTuple):
    """A number's new value, and the figure for whose sake it was changed, as the search first found that."""

    number: DeckNumber
    value: int
    fault: AimedFigure

    @property
    def reason(self) -> str:
        fault = self.fault
        figure = fault.worded(fault.estimate.value)
        if fault.topic is Topic.CARDS:
            message = (
                _("{name} was too strong, at {figure}.") if fault.excess > 0 else _("{name} was too weak, at {figure}.")
            )
            return message.format(name=fault.name, figure=figure)
        low, high = map(fault.worded, fault.aim)
        return _("{name}: {figure}, where the aim is {low} to {high}.").format(
            name=fault.name, figure=figure, low=low, high=high
        )


class Comparison(NamedTuple):
    """One figure before and after all the changes, in matches that the search never saw."""

    before: AimedFigure
    after: AimedFigure | None  # None if it could no longer be measured.


@dataclass(frozen=True)
class Tuning:
    """The changes that were made, and their effect. If none helped, there are none, and nothing was written."""

    changes: Sequence[ProposedChange]
    comparisons: Sequence[Comparison]  # Of the whole game's figures, and of the cards that were changed or are off.
    still_off: Sequence[AimedFigure]
    matches: int = 0  # In which the changes were checked.
    path: Path | None = None  # Of the new deck.
    remarks: Sequence[str] = ()  # On what the new deck's designer should see to.

    def summary(self) -> dict[str, Any]:
        """What --json prints."""
        return {
            "written": self.path and str(self.path),
            "games": self.matches,
            "changes": [
                {"key": each.number.key, "from": each.number.value, "to": each.value, "reason": each.reason}
                for each in self.changes
            ],
            "figures": [
                {
                    "aim": before.topic,
                    "name": before.name,
                    "range": before.aim,
                    "before": _figure(before),
                    "after": _figure(after),
                }
                for before, after in self.comparisons
            ],
            "still_off": [figure.name for figure in self.still_off],
        }


def _figure(figure: AimedFigure | None) -> dict[str, float] | None:
    return None if figure is None else {key: round(value, 4) for key, value in figure.estimate._asdict().items()}
