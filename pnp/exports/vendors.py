"""Cards as a print shop wants them. docs/printing.md says where each figure comes from."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import dist
from typing import NamedTuple

from pnp.draw.geometry import MM, Point
from pnp.exports.images import File, pictures, shared_backs, slug_of
from pnp.exports.pages import SizedCard, SizedFace
from pnp.layouts.cuts import Cut
from pnp.sheets.options import PrintOptions
from referee.core.errors import Problem, Report, UserError
from referee.core.text import _, decimal, one_of

_INCH = 72
_NEAR = 3 * MM  # A card that is so near a product's size is scaled to it.
Names = Iterator[tuple[SizedFace, str]]


class Vendor(NamedTuple):
    """A print shop's common cards. Lengths are in inches."""

    name: str
    products: Mapping[str, Point]
    bleed: float
    safe: float  # From the cut to where words may start.
    file_names: Callable[[Sequence[SizedCard], bool], Names]  # Given a product's cards, and whether backs differ.

    def product_for(self, card: SizedCard) -> str:
        """The product that a card is printed as. Raises UserError if none has about its size."""
        upright = sorted(card.size)
        misses = {name: dist(upright, [side * _INCH for side in size]) for name, size in self.products.items()}
        nearest = min(misses, key=misses.__getitem__)
        if misses[nearest] > _NEAR or card.cut.shape != "rect":
            width, height = (decimal(f"{side / MM:.4g}") for side in card.size)
            sizes = one_of(f"{wide:g}x{tall:g}in ({name})" for name, (wide, tall) in self.products.items())
            message = _("no card of {vendor} is known that is {width} x {height} mm. Give --card-size {sizes}.")
            message = message.format(vendor=self.name, width=width, height=height, sizes=sizes)
            raise UserError(Problem(message, card.design.front.place))
        return nearest


def _counted_names(cards: Sequence[SizedCard], backs_differ: bool) -> Names:
    """A file for each design, with its side and its number of copies in brackets."""
    for number, card in enumerate(cards, 1):
        stem = f"{number:03}-{slug_of(card.design)}"
        yield card.front, f"{stem}[face,{card.design.count}]"
        if backs_differ:
            yield card.back, f"{stem}[back,{card.design.count}]"


def _names_in_order(cards: Sequence[SizedCard], backs_differ: bool) -> Names:
    """A file for each copy, so that the fronts and the backs fill their slots in the same order."""
    copies = (card for card in cards for _copy in range(card.design.count))
    for number, card in enumerate(copies, 1):
        yield card.front, f"front-{number:03}-{slug_of(card.design)}"
        if backs_differ:
            yield card.back, f"back-{number:03}-{slug_of(card.design)}"


_USUAL = {"poker": (2.5, 3.5), "bridge": (2.25, 3.5), "mini": (1.75, 2.5), "tarot": (2.75, 4.75)}
VENDORS = {
    "game-crafter": Vendor(
        "The Game Crafter",
        {**_USUAL, "jumbo": (3.5, 5.5), "micro": (1.25, 1.75), "business": (2, 3.5)},
        bleed=0.125,
        safe=0.125,
        file_names=_counted_names,
    ),
    "make-playing-cards": Vendor("MakePlayingCards", _USUAL, bleed=0.12, safe=0.12, file_names=_names_in_order),
}


def by_product(cards: Sequence[SizedCard], vendor: Vendor) -> dict[str, list[SizedCard]]:
    """Cards at the sizes of a vendor's products, upright."""
    products: dict[str, list[SizedCard]] = {}
    for card in cards:
        product = vendor.product_for(card)
        width, height = vendor.products[product]
        products.setdefault(product, []).append(card._replace(cut=Cut((width * _INCH, height * _INCH))))
    return products


def with_bleed(options: PrintOptions, vendor: Vendor) -> PrintOptions:
    return replace(options, bleed=vendor.bleed * _INCH / MM)


def safe_zone(vendor: Vendor) -> float:
    """In points."""
    return vendor.safe * _INCH


def vendor_images(
    cards: Sequence[SizedCard], vendor: Vendor, options: PrintOptions, dpi: int, report: Report
) -> Iterator[File]:
    """Yield the PNGs to upload. Each name starts with its product, as each is ordered apart."""
    names: dict[SizedFace, list[str]] = {}
    for product, own in by_product(cards, vendor).items():
        backs = shared_backs(own)
        backs_differ = len(set(backs.values())) > 1
        named = [*vendor.file_names(own, backs_differ), *([] if backs_differ else [(own[0].back, "back")])]
        for side, name in named:
            names.setdefault(backs.get(side, side), []).append(f"{product}_{name}.png")
    return pictures(names, with_bleed(options, vendor), dpi, report, safe_zone(vendor))
