"""Colours, and the tones made from them."""

from colorsys import hls_to_rgb, rgb_to_hls
from typing import NamedTuple


class Color(NamedTuple):
    """An RGB colour, with each channel from 0 to 1."""

    red: float
    green: float
    blue: float

    @classmethod
    def of(cls, code: str) -> "Color":
        """Read a colour written as #rrggbb."""
        return cls(*(channel / 255 for channel in bytes.fromhex(code[1:])))

    @classmethod
    def from_hls(cls, hue: float, lightness: float, saturation: float) -> "Color":
        return cls(*hls_to_rgb(hue, min(1, max(0, lightness)), saturation))

    @property
    def hls(self) -> tuple[float, float, float]:
        return rgb_to_hls(*self)

    @property
    def brightness(self) -> float:
        """How light it prints in grey."""
        return 0.3 * self.red + 0.59 * self.green + 0.11 * self.blue

    def tone(self, lightness: float) -> "Color":
        """The same hue at another lightness."""
        hue, _, saturation = self.hls
        return Color.from_hls(hue, lightness, saturation)

    def at_brightness(self, brightness: float) -> "Color":
        """The same hue at a set brightness, so that contrast holds whatever colour a deck chooses."""
        pure = self.tone(0.5)
        if brightness < pure.brightness:
            return BLACK.mix(pure, brightness / pure.brightness)
        return pure.mix(WHITE, (brightness - pure.brightness) / (1 - pure.brightness))

    def mix(self, other: "Color", share: float) -> "Color":
        """The colour that is `share` of the way from this one to `other`."""
        return Color(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)
INK = Color.of("#24141f")
GOLD = Color.of("#e3b653")
CREAM = Color.of("#fff3d6")
SHADOW = Color.of("#2a1046")
