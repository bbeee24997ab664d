"""The events of a small game, which carry their own messages."""

from typing import ClassVar

from referee.core.engine import Event


class Announcement(Event):
    """An event with a message, which is worded when it is told."""

    message: str
    values: tuple[tuple[str, object], ...]


class AnnouncedAction(Announcement):
    """It starts a line of the news, and `why` explains from it on."""

    opens_result: ClassVar[bool] = True


class AnnouncedResult(Announcement):
    """It follows from the announcement before, and is told on the same line."""

    runs_on: ClassVar[bool] = True


class RevealingAction(AnnouncedAction):
    """One that may follow from a secret, so `try` must not tell it."""

    reveals: ClassVar[bool] = True


class RevealingResult(AnnouncedResult):
    """One that may follow from a secret, so `try` must not tell it."""

    reveals: ClassVar[bool] = True


class Finished(Event):
    """The match ended. Like any result, that may follow from a secret."""

    reveals: ClassVar[bool] = True

    winners: tuple[int, ...]


def announcement_kind(is_result: bool, may_reveal: bool) -> type[Announcement]:
    if is_result:
        return RevealingResult if may_reveal else AnnouncedResult
    return RevealingAction if may_reveal else AnnouncedAction
