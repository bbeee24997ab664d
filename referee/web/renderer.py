"""What the server needs of the printer, which `referee` must not import."""

from collections.abc import Sequence
from importlib.metadata import entry_points
from typing import Protocol

from starlette.routing import Route

from referee.core.decks import Deck
from referee.core.errors import Problem, UserError
from referee.core.printing import Face
from referee.core.text import _


class HostPages(Protocol):
    """Pages that the printer adds to the host's."""

    @property
    def routes(self) -> Sequence[Route]: ...

    def close(self) -> None:
        """End their streams and their work."""


class Renderer(Protocol):
    """Draws cards, icons, rulebooks and kits for the server, and supplies the workshop."""

    def picture(self, face: Face) -> bytes:
        """Draw a face, as WebP."""

    def icon(self, name: str) -> str:
        """An icon's outline, as an SVG path that fills a square of 100."""

    def font(self, family: str, bold: bool) -> bytes:
        """The cards' "body" or "title" font, as TrueType."""

    def rulebook(self, deck: Deck) -> str:
        """A deck's rulebook, as a web page that needs no other file."""

    def kit(self, deck: Deck, paper: str, low_ink: bool) -> bytes:
        """A deck's whole kit, as one PDF."""

    def usual_paper(self) -> str:
        """The name of the paper size to use when none is chosen."""

    def picture_faults(self, deck: Deck) -> Sequence[Problem]:
        """Why any of a deck's own pictures and layouts cannot be drawn."""

    def workshop(self) -> HostPages:
        """The pages on which a game is made."""


def load_renderer() -> Renderer:
    """Load the renderer that `pnp` registers as an entry point. Raises UserError if there is none."""
    for entry in entry_points(group="referee.renderer"):
        renderer: Renderer = entry.load()
        return renderer
    raise UserError(_("The package {name} is missing. Install pnp-referee again.").format(name="pnp"))
