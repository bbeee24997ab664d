"""Moving one figure by turning one number after another, a step at a time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.balance.estimates import difference
from referee.balance.tuning.aims import AimedFigure
from referee.cdl.numbers import DeckNumber, NumberSort

_STEP = 0.12  # Of a large number, for its first step.
_FURTHEST = 0.6  # No number moves by more than this share of itself,
_FEWEST_STEPS = 3  # unless that is fewer steps than this.
_FAR_OFF = 2.5  # In half-widths of a figure's range.
_PRICE_WORDS = ("cost", "price")


class Lever(NamedTuple):
    """A number, and the way to turn it."""

    number: DeckNumber
    direction: int  # 1 or -1.
    is_sure: bool = False  # That is known to be the right way, so only strong evidence says otherwise.

    @property
    def stride(self) -> int:
        step = self.number.step
        return step * max(1, round(_STEP * abs(self.number.value) / step))

    def value_after(self, start: int, steps: int) -> int | None:
        """The number after so many steps from a value, or fewer at the end of its range. None if it cannot move."""
        number = self.number
        reach = max(_FEWEST_STEPS * number.step, _FURTHEST * abs(number.value))
        least = max(number.least, min(number.value, 1))  # To make a number 0 is to make another card.
        values = (start + self.direction * self.stride * count for count in range(steps, 0, -1))
        return next(
            (each for each in values if least <= each <= number.most and abs(each - number.value) <= reach), None
        )


def card_levers(numbers: Iterable[DeckNumber], is_too_strong: bool, price: str) -> list[Lever]:
    """The ways to make a card weaker or stronger, the likeliest first: its price, and then what it does."""
    usual = -1 if is_too_strong else 1
    own = [each for each in numbers if each.sort is not NumberSort.QUANTITY]
    prices = [each for each in own if _is_price(each, price)]
    others = [each for each in own if each not in prices]
    return [
        *(Lever(each, -usual, is_sure=True) for each in prices),
        *(Lever(each, direction) for each in others for direction in (usual, -usual)),
    ]


def _is_price(number: DeckNumber, price: str) -> bool:
    name = number.key.rpartition(".")[2]
    return number.sort is NumberSort.COLUMN and (name == price or name in _PRICE_WORDS)


class Attempt:
    """The work on one figure that is off. It turns a lever while that helps, or turns it back and takes the next."""

    def __init__(self, figure: AimedFigure, levers: Sequence[Lever]) -> None:
        self.first = figure
        self._levers = list(levers)
        self._before = figure  # As it stood before the latest turn.
        self._turned_from: int | None = None
        self._keys: set[str] = set()  # Of the numbers that it has turned.
        self._is_tested = True  # The deck has been played since the latest turn.

    def go_on(self, figure: AimedFigure, values: dict[str, int]) -> None:
        """Take the figure as it now stands. If it is still off, turn a number among the changed `values`."""
        self._is_tested, steps = True, _first_steps(figure)
        if not figure.is_still_off:
            return  # Later rounds go on adding to the evidence.
        if self._turned_from is not None:
            figure, steps = self._judge(figure, values)
        self._before, self._turned_from = figure, None
        while self._levers and figure.excess * self.first.excess > 0:
            lever = self._levers[0]
            now = values.get(lever.number.key, lever.number.value)
            is_turned_the_other_way = (now - lever.number.value) * lever.direction < 0
            if not is_turned_the_other_way and (value := lever.value_after(now, steps)) is not None:
                values[lever.number.key], self._turned_from, self._is_tested = value, now, False
                self._keys.add(lever.number.key)
                return
            del self._levers[0]
            steps = _first_steps(figure)

    def add(self, levers: Iterable[Lever]) -> None:
        self._levers += levers

    def conclude(self, figure: AimedFigure | None, values: dict[str, int]) -> None:
        """Judge the last turn, and undo them all unless the figure is now clearly better than it was at first."""
        if figure and figure.is_still_off and self._turned_from is not None:
            figure, _steps = self._judge(figure, values)
        if figure is not None:
            gain, margin = _gain(figure, self.first)
            if gain > margin / 2 and abs(figure.excess) < abs(self.first.excess):
                return
        for key in self._keys:
            values.pop(key, None)

    def drop_untested(self, values: dict[str, int]) -> None:
        if not self._is_tested:
            self._take_back(values)

    def _take_back(self, values: dict[str, int]) -> None:
        """Undo the latest turn, and give up its lever."""
        assert self._turned_from is not None
        values[self._levers.pop(0).number.key] = self._turned_from
        self._turned_from, self._is_tested = None, True

    def _judge(self, figure: AimedFigure, values: dict[str, int]) -> tuple[AimedFigure, int]:
        """The figure as it stands once a bad turn is undone, and how many steps to take next."""
        assert self._turned_from is not None
        lever, before = self._levers[0], self._before
        gain, margin = _gain(figure, before)
        steps_taken = max(abs(values[lever.number.key] - self._turned_from) // lever.stride, 1)
        is_overshot = figure.excess * before.excess < 0
        if is_overshot and steps_taken > 1:
            values[lever.number.key] = self._turned_from
            return before, steps_taken // 2
        is_useless = gain < (-margin if lever.is_sure else margin / 2)
        further = lever.value_after(self._turned_from, steps_taken + 2)
        can_go_further = steps_taken < _FEWEST_STEPS and further != values[lever.number.key]
        if is_useless and gain > -margin / 4 and can_go_further:  # The turn may have been too small to show.
            values[lever.number.key] = self._turned_from
            return before, steps_taken + 2
        if abs(figure.excess) >= abs(before.excess) if is_overshot else is_useless:
            self._take_back(values)
            return before, _first_steps(before)
        to_go = abs(figure.estimate.value - figure.middle)
        return figure, 2 if gain > margin and to_go > 2 * gain / steps_taken else 1


def _first_steps(figure: AimedFigure) -> int:
    return 2 if abs(figure.excess) > _FAR_OFF else 1


def _gain(figure: AimedFigure, before: AimedFigure) -> tuple[float, float]:
    """How far a figure that was off has moved the right way, and the margin of that."""
    change = difference(figure.estimate, before.estimate)
    return -change.value if before.excess > 0 else change.value, change.margin
