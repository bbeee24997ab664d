"""The clock behind a turn timer."""

import time


class TurnTimer:
    """Counts down from when it is first asked about a turn. It is no part of the game, and is not saved."""

    def __init__(self) -> None:
        self._turn: tuple[int, int] | None = None
        self._began = 0.0

    def seconds_left(self, turn_number: int, allowed: int) -> float:
        """What is left of the seconds allowed for a turn. It starts again if either changes."""
        if self._turn != (turn_number, allowed):
            self._turn, self._began = (turn_number, allowed), time.monotonic()
        return max(0, allowed - (time.monotonic() - self._began))
