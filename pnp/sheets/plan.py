"""Where each card and its back go on a sheet. Nothing is drawn here."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pnp.draw.geometry import MM, Point, Rect
from pnp.sheets.options import PrintOptions, card_size, paper_name, paper_size
from referee.core.errors import UserError
from referee.core.words import _

MARGIN = 5 * MM  # Home printers cannot reach the edge.
Mirror = Literal["sideways", "over"]  # About the page's upright middle line, or about its level one.


class Slot(NamedTuple):
    front: Rect
    back: Rect


@dataclass(frozen=True)
class Plan:
    page: Point
    slots: tuple[Slot, ...]  # In reading order.
    mirror: Mirror  # How the paper turns or folds, to bring a back behind its front.
    folded: bool
    bleed: float

    @property
    def backs_upside_down(self) -> bool:
        """Turned over its top, a back must be printed on its head to end up like its front."""
        return self.mirror == "over"

    @property
    def printed(self) -> list[Rect]:
        """The cards on the front of a full sheet."""
        return [rect for slot in self.slots for rect in (slot if self.folded else slot[:1])]


def plan_sheet(options: PrintOptions) -> Plan:
    """As many cards as fit, on the page turned whichever way takes more."""
    best = max(_plans(options), key=lambda plan: len(plan.slots))
    if not best.slots:
        width, height = (side / MM for side in card_size(options))
        message = _(
            "A card of {width:g} x {height:g} mm does not fit on {paper} inside a 5 mm margin. "
            "Choose larger paper, smaller cards or less bleed."
        )
        if best.folded:
            message += " " + _("Folding needs room for two.")
        raise UserError(message.format(width=width, height=height, paper=paper_name(options)))
    return best


def duplex_mirror(page: Point, options: PrintOptions) -> Mirror:
    return "sideways" if (page[0] <= page[1]) == (options.flip == "long") else "over"


def _plans(options: PrintOptions) -> Iterator[Plan]:
    upright = paper_size(options)
    pages = (upright, (upright[1], upright[0]))
    if options.backs == "fold":
        # Among equals the first wins, and a level fold tends to have every card on it.
        for mirror in ("over", "sideways"):
            yield from (_plan(page, mirror, options) for page in pages)
    else:
        yield from (_plan(page, duplex_mirror(page, options), options) for page in pages)


def _plan(page: Point, mirror: Mirror, options: PrintOptions) -> Plan:
    (width, height), folded = card_size(options), options.backs == "fold"
    xs = _starts(page[0], width, options, half=folded and mirror == "sideways")
    downs = _starts(page[1], height, options, half=folded and mirror == "over")
    right, down = (0, 0) if folded else (shift * MM for shift in options.offset)
    slots = []
    for y in (page[1] - start - height for start in downs):
        for x in xs:
            back = (page[0] - x - width, y) if mirror == "sideways" else (x, page[1] - y - height)
            slots.append(Slot(Rect(x, y, width, height), Rect(back[0] + right, back[1] - down, width, height)))
    return Plan(page, tuple(slots), mirror, folded, options.bleed * MM)


def _starts(page: float, card: float, options: PrintOptions, half: bool) -> list[float]:
    """Where cards start along one side: centred, or in the first half and up against the fold."""
    bleed, gap = options.bleed * MM, options.gap * MM
    room = page / 2 - MARGIN if half else page - 2 * MARGIN
    pitch = card + 2 * bleed + gap
    count = int((room + gap + 1e-6) // pitch)
    length = count * pitch - gap
    first = page / 2 - length if half else (page - length) / 2
    return [first + bleed + index * pitch for index in range(count)]
