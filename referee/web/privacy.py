"""Whose secrets a device may show. That follows from who may be looking at it, and is decided here alone."""

from collections.abc import Sequence

from referee.web.devices import Device
from referee.web.live_match import LiveMatch


def viewer_of(live: LiveMatch, device: Device, seats: Sequence[int]) -> int | None:
    """The seat whose secrets a device may show, given the seats that it plays for. None is an onlooker's view.

    A phone is in front of its one player. The host's screen is in front of everyone who has had a seat in the match,
    even after the computer has taken it over. So unless there is only one such person, it shows a hand only from when
    its player lifts the cover until the screen may have changed hands.
    """
    if not device.is_host or len(live.match.people) == 1:
        return seats[0] if seats else None
    uncovered = device.uncovered
    if uncovered is None or uncovered.seat not in seats or uncovered.breaks != live.breaks:
        return None
    actor = actor_of(live, seats, device)
    if actor is None:  # Those with phones, and computers, may answer in the middle of a player's turn.
        return uncovered.seat if live.display.scene(live.state.view(None)).turn == uncovered.seat else None
    return uncovered.seat if actor == uncovered.seat else None


def actor_of(live: LiveMatch, seats: Sequence[int], device: Device) -> int | None:
    """Which of a device's seats it may answer for now. The host's screen at a score pad is nobody's."""
    state = live.state
    if (pending := state.pending()) is None or (device.is_host and live.is_score_pad):
        return None
    if device.acting_for is not None and device.acting_for in seats and state.may_answer(device.acting_for):
        return device.acting_for
    if pending.seat is None:  # A real toss, which anyone may tell of.
        return seats[0] if seats and device.is_host else None
    return pending.seat if pending.seat in seats else next(filter(state.may_answer, seats), None)
