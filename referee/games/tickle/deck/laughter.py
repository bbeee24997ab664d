"""Laughter, and paying with it (T5, T6)."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple


class LaughColor(StrEnum):
    """The colours of laughter, in the order that breaks a tie when paying."""

    YELLOW = "yellow"
    BLUE = "blue"
    GREEN = "green"
    MAUVE = "mauve"
    RED = "red"


COLORS = tuple(LaughColor)


class Laughter(NamedTuple):
    """An amount of laughter: what a player has, or a cost. A cost's `plain` can be paid with any colour."""

    plain: int = 0
    colored: tuple[int, ...] = (0,) * len(COLORS)

    @classmethod
    def of(cls, parts: Iterable[int | str]) -> "Laughter":
        """Add up some numbers and names of colours, as in a `cost` attribute."""
        given = list(parts)
        return cls(sum(part for part in given if isinstance(part, int)), tuple(map(given.count, COLORS)))

    @property
    def total(self) -> int:
        return self.plain + sum(self.colored)

    @property
    def colors(self) -> list[LaughColor]:
        """The colour of each coloured laugh."""
        return [color for color, count in zip(COLORS, self.colored, strict=True) for _laugh in range(count)]

    def plus(self, laughs: int, color: LaughColor | None = None) -> "Laughter":
        """This laughter and some more laughs. If a colour is given, one of them has it."""
        if color is None:
            return Laughter(self.plain + laughs, self.colored)
        colored = tuple(count + 1 if each is color else count for each, count in zip(COLORS, self.colored, strict=True))
        return Laughter(self.plain + laughs - 1, colored)

    def lacks(self, cost: "Laughter") -> "Laughter":
        """What is missing to pay a cost."""
        colored = tuple(max(0, wanted - held) for wanted, held in zip(cost.colored, self.colored, strict=True))
        return Laughter(max(0, cost.total - self.total - sum(colored)), colored)

    def covers(self, cost: "Laughter") -> bool:
        return self.total >= cost.total and all(map(int.__ge__, self.colored, cost.colored))

    def after(self, cost: "Laughter") -> "Laughter":
        """What is left after paying: first the colours, then colourless, then each time the commonest colour."""
        colored = [held - wanted for held, wanted in zip(self.colored, cost.colored, strict=True)]
        for _laugh in range(cost.plain - self.plain):
            colored[colored.index(max(colored))] -= 1
        return Laughter(max(0, self.plain - cost.plain), tuple(colored))


def cheapest_way(
    lack: Laughter, laughs: Sequence[int], colors: Sequence[LaughColor]
) -> list[tuple[int, LaughColor]] | None:
    """Choose the instruments that make up a lack with the fewest tickles.

    Returns each one's index in `laughs` with the colour that it is to give, or None if they cannot make it up.
    """
    needed = lack.colors
    if not set(needed) <= set(colors):
        return None
    # By their laughs in all and their number, since each gives one colour. The oldest instruments come first.
    ways: dict[tuple[int, int], tuple[int, ...]] = {(0, 0): ()}
    for place, each in enumerate(laughs):
        for (total, count), way in list(ways.items()):
            if total < lack.total or count < len(needed):
                ways.setdefault((total + each, count + 1), (*way, place))
    best = min((key for key in ways if key[0] >= lack.total and key[1] >= len(needed)), default=None)
    if best is None:
        return None
    return [(place, needed[index] if index < len(needed) else colors[0]) for index, place in enumerate(ways[best])]
