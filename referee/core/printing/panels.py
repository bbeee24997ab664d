"""Play that is shown in pictures, as a strip of panels: cards and words, with no geometry."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.core.printing.faces import Face
from referee.core.text import Rich


class Thing(NamedTuple):
    """A few cards in a fan, or else an icon, over a few words."""

    cards: Sequence[Face] = ()
    label: Sequence[str] = ()  # Its lines.
    icon: str = ""
    sideways: bool = False


class Panel(NamedTuple):
    """One step of play, as one thing or two."""

    title: str
    things: Sequence[Thing]
    caption: Rich
    link: str = "mdi-arrow-right-bold"  # The icon between two things.
