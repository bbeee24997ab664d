"""What the server needs of the printer, which `referee` must not import."""

from importlib.metadata import entry_points
from typing import Protocol

from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.printing import Face
from referee.core.text import _


class Renderer(Protocol):
    def picture(self, face: Face) -> bytes:
        """As WebP."""

    def icon(self, name: str) -> str:
        """An SVG path that fills a square of 100."""

    def font(self, family: str, bold: bool) -> bytes:
        """The cards' "body" or "title", as TrueType."""

    def rulebook(self, deck: Deck) -> str:
        """A web page that needs no other file."""

    def kit(self, deck: Deck, paper: str, low_ink: bool) -> bytes:
        """All of it in one PDF."""

    def usual_paper(self) -> str: ...


def load_renderer() -> Renderer:
    for entry in entry_points(group="referee.renderer"):
        renderer: Renderer = entry.load()
        return renderer
    raise UserError(_("The package {name} is missing. Install pnp-referee again.").format(name="pnp"))
