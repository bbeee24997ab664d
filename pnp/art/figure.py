"""Drawing a figure: in full colour with a glowing edge, or as line art."""

from typing import NamedTuple

from pnp.draw.color import CREAM, INK, SHADOW, WHITE
from pnp.draw.geometry import Matrix, Rect
from pnp.draw.pdf import Pdf
from pnp.draw.shapes import Shape, Shapes

# As shares of the figure's height.
_HALO, _EDGE, _LINE = 0.030, 0.011, 0.0055
USUAL_SHADE = 0.3


class Figure(NamedTuple):
    """A character or a thing, as shapes that are ready to draw."""

    shapes: Shapes
    frame: Rect  # The part that must show. The rest may run off the window.
    shade: float = USUAL_SHADE  # How much darker it is at its foot.


def draw_figure(pdf: Pdf, figure: Figure, stage: Rect, low_ink: bool) -> None:
    """Draw a figure as large as fits its stage."""
    matrix: Matrix = figure.frame.into(stage)
    size = stage.height / matrix.scale
    with pdf.state(matrix):
        pdf.write("1 J")
        edges = [(INK, _EDGE)] if low_ink else [(CREAM, _HALO), (INK, _EDGE)]
        for color, share in edges:
            pdf.pen(color, color, share * size)
            pdf.stamp(figure.shapes, figure.frame.grown(2 * size), lambda: _trace(pdf, figure))
        for shape in figure.shapes:
            with pdf.state(clip=shape.clip, alpha=1 if low_ink else shape.alpha):
                if not low_ink:
                    _shade(pdf, shape, figure.frame, figure.shade)
                elif shape.bold:
                    pdf.paint(shape.outline, shape.fill, shape.stroke, shape.width)
                elif shape.alpha > 0.45:
                    _sketch(pdf, shape, size)


def _trace(pdf: Pdf, figure: Figure) -> None:
    """Stroke every solid shape with the current pen, which outlines the whole figure."""
    for shape in figure.shapes:
        if shape.alpha == 1 and shape.fill:
            with pdf.state(clip=shape.clip):
                pdf.write(f"{shape.outline.code} S")


def _shade(pdf: Pdf, shape: Shape, frame: Rect, shade: float) -> None:
    """Paint a shape in colour. A large one is lit from above, which gives it some body."""
    box = shape.outline.bounds
    if shape.fill and shape.alpha == 1 and min(box.width, box.height) > frame.height / 8:
        stops = ((0, shape.fill.mix(CREAM, 0.2)), (0.45, shape.fill), (1, shape.fill.mix(SHADOW, shade)))
        start, end = (frame.x + frame.width * 0.35, frame.top), (frame.x + frame.width * 0.65, frame.y)
        pdf.fade(shape.outline, start, end, stops, shape.even_odd)
        pdf.paint(shape.outline, None, shape.stroke, shape.width)
    else:
        pdf.paint(shape.outline, shape.fill, shape.stroke, shape.width, shape.even_odd)


def _sketch(pdf: Pdf, shape: Shape, size: float) -> None:
    """Paint a shape for low ink: nearly white inside a line.

    Dark dots and strokes stay dark, so that faces keep their eyes.
    """
    parts = [part.bounds for part in shape.outline.split()]
    is_detail = all(min(box.width, box.height) < size / 22 or max(box.width, box.height) < size / 11 for box in parts)
    fill = shape.fill
    if fill and fill.brightness < 0.24:
        fill = INK if is_detail else INK.mix(WHITE, 0.8)
    elif fill:
        fill = WHITE if fill.brightness > 0.9 else fill.tone(0.5).mix(WHITE, 0.93)
    pdf.paint(shape.outline, fill, INK, _LINE * size * (0.5 if is_detail else 1), shape.even_odd)
