"""What measured text is made of. All widths are in ems, so that one measuring serves every size."""

from typing import NamedTuple

from pnp.draw.emoji import emoji
from pnp.draw.icons import icon
from pnp.text.fonts import AnyFont
from referee.pictures import is_picture_file

ICON_WIDTH = 1.1
SMALL = 0.64  # The size of raised and lowered letters.
EMOJI = "emoji:"  # Starts the name of an icon that is in colour.
# Signs that cards often have and the fonts lack. They print as icons.
SIGN_ICONS = {
    "♥": "cards-heart",
    "♠": "cards-spade",
    "♦": "cards-diamond",
    "♣": "cards-club",
    "❤": "mdi-heart",
    "★": "star",
    "☆": "star-outline",
    "⭐": "star",
    "✓": "check-bold",
    "✔": "check-bold",
    "\u20e0": "mdi-cancel",
    "⦸": "mdi-cancel",
    "●": "mdi-circle",
    "⬤": "mdi-circle",
    "✦": "star-four-points",
    "✗": "close-thick",
    "✘": "close-thick",
    "⟳": "rotate-right",
    "↻": "rotate-right",
    "↺": "rotate-left",
    "⚡": "mdi-lightning-bolt",
    **{face: f"dice-{pips}-outline" for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)},
}


class Fragment(NamedTuple):
    """Characters in one font, or one icon."""

    text: str
    font: AnyFont
    width: float
    bold: bool
    icon: str = ""
    level: int = 0  # Of Unicode's bidirectional algorithm: an odd one runs from right to left.
    rise: float = 0  # In ems. Letters that are raised or lowered are smaller too.


class UnbrokenWord(NamedTuple):
    """Fragments that a line is not broken inside."""

    pieces: tuple[Fragment, ...]
    width: float
    space: int | None = 0  # The level of the space before it. Chinese has none.


class Paragraph(NamedTuple):
    """The words between two line ends."""

    words: tuple[UnbrokenWord, ...]
    backward: bool = False  # It starts at the right.


def word(*pieces: Fragment, space: int | None = 0) -> UnbrokenWord:
    return UnbrokenWord(pieces, pieces[0].width if len(pieces) == 1 else sum(piece.width for piece in pieces), space)


def check_icon(name: str) -> None:
    """Raise UserError if there is no such icon or emoji. A picture of the user's own is looked for when it is drawn."""
    if name.startswith(EMOJI):
        emoji(name.removeprefix(EMOJI))
    elif not is_picture_file(name):
        icon(name)
