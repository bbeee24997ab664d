"""The usual sizes of cards, and which of them a picture has the shape of."""

from typing import NamedTuple

Size = tuple[float, float]  # In mm.

CARD_SIZES: dict[str, Size] = {
    "poker": (63.0, 88.0),
    "bridge": (57.0, 89.0),
    "mini": (44.0, 63.0),
    "tarot": (70.0, 120.0),
    "square": (70.0, 70.0),
}
# What print shops make of the same cards, in inches.
_SHOP_SIZES: dict[Size, Size] = {
    CARD_SIZES["poker"]: (63.5, 88.9),
    CARD_SIZES["bridge"]: (57.15, 88.9),
    CARD_SIZES["mini"]: (44.45, 63.5),
    CARD_SIZES["tarot"]: (69.85, 120.65),
}
_USUAL_BLEEDS = (3.175, 3.048, 3.0, 2.0)  # The first two are 1/8 and 0.12 inch.
_TOLERANCE = 0.01  # Of the proportions of a picture with no bleed.
_BLEED_TOLERANCE = 0.003


class CardShape(NamedTuple):
    """The card size and the bleed that a picture was drawn for."""

    size: Size  # Upright.
    bleed: float  # Beyond each side, in mm.

    @property
    def proportions(self) -> float:
        return (self.size[0] + 2 * self.bleed) / (self.size[1] + 2 * self.bleed)


def shape_of(proportions: float, size: Size) -> CardShape | None:
    """Match a picture's proportions to a card of this size, with a usual bleed or none. None if nothing fits."""
    upright = min(proportions, 1 / proportions)
    width, height = sorted(size)
    own = (round(width, 2), round(height, 2))
    sizes = next((pair for pair in _SHOP_SIZES.items() if own in pair), (own,))

    def error(shape: CardShape) -> float:
        return abs(shape.proportions / upright - 1)

    plain = min((CardShape(each, 0) for each in sizes), key=error)
    if error(plain) <= _TOLERANCE:
        return plain
    bled = min((CardShape(each, bleed) for each in sizes for bleed in _USUAL_BLEEDS), key=error)
    return bled if error(bled) <= _BLEED_TOLERANCE else None
