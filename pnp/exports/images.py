"""A PNG for each card, and the sheets that Tabletop Simulator takes."""

import csv
import io
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from pnp.exports.pages import one_a_page, pixels
from pnp.layouts.pictures import fingerprint
from pnp.sheets.options import PrintOptions, card_size
from referee.cdl.sheets.delimited import as_text
from referee.cdl.sheets.grid import slug
from referee.core.errors import Report
from referee.core.faces import Design, Face

_COLUMNS, _ROWS = 10, 7  # The most on a sheet.
_MOST_CARDS = _COLUMNS * _ROWS - 1  # The last place is for what others see of a card in a hand.
_FEWEST = 2  # Each way.
_WIDEST = 4096  # Pixels, which every graphics card takes.


class File(NamedTuple):
    name: str
    content: bytes


def card_images(designs: Sequence[Design], options: PrintOptions, dpi: int, report: Report) -> Iterator[File]:
    """Each front and each back once, and a list that pairs them and counts the copies."""
    names = {design.front: f"{number:03}-{_slug(design)}.png" for number, design in enumerate(designs, 1)}
    backs = _backs(designs)
    names |= {back: f"back-{number}.png" for number, back in enumerate(dict.fromkeys(backs.values()), 1)}
    pdf = one_a_page(list(names), "", options, report, dpi)
    report.stop_if_failed()
    for name, image in zip(names.values(), pixels(pdf, dpi), strict=True):
        yield File(name, _png(image, dpi))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("front", "back", "copies", "name"))
    for design in designs:
        writer.writerow((names[design.front], names[backs[design.back]], design.count, as_text(str(design.card or ""))))
    yield File("cards.csv", text.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read it as UTF-8.


def tabletop_sheets(designs: Sequence[Design], options: PrintOptions, dpi: int, report: Report) -> Iterator[File]:
    """Each is named for what its dialog asks: the columns, the rows and the number of cards."""
    backs = _backs(designs)
    faces = list(dict.fromkeys((*(design.front for design in designs), *backs.values())))
    pdf = one_a_page(faces, "", options, report)
    report.stop_if_failed()
    dpi = min(dpi, _finest_dpi(options))
    images = dict(zip(faces, pixels(pdf, dpi), strict=True))
    copies = [design for design in designs for _copy in range(design.count)]
    for number, start in enumerate(range(0, len(copies), _MOST_CARDS), 1):
        cards = copies[start : start + _MOST_CARDS]
        columns, rows = _grid(len(cards) + 1)
        name = f"sheet-{number}_{columns}x{rows}_{len(cards)}"
        own_backs = [backs[design.back] for design in cards]
        hidden = images[own_backs[0]]
        yield File(f"{name}.png", _sheet([images[design.front] for design in cards], hidden, columns, rows))
        if len(set(own_backs)) > 1:
            yield File(f"{name}_unique-backs.png", _sheet([images[back] for back in own_backs], hidden, columns, rows))
        else:
            yield File(f"{name}_back.png", _png(hidden, dpi))


def _finest_dpi(options: PrintOptions) -> int:
    """At which a full sheet is still not too large."""
    width, height = card_size(options)
    return int(72 * min(_WIDEST // _COLUMNS / width, _WIDEST // _ROWS / height))


def _grid(places: int) -> tuple[int, int]:
    columns = max(_FEWEST, min(_COLUMNS, ceil(places / _FEWEST)))
    return columns, max(_FEWEST, ceil(places / columns))


def _backs(designs: Sequence[Design]) -> dict[Face, Face]:
    """The first of those that look the same stands for them all."""
    first: dict[str, Face] = {}
    contents: dict[Path, str] = {}
    return {
        back: first.setdefault(fingerprint(back, contents), back)
        for back in dict.fromkeys(design.back for design in designs)
    }


def _slug(design: Design) -> str:
    return "-".join(filter(None, (design.part, slug(str(design.card or ""))[:40] or "card")))


def _sheet(cards: Sequence[Image.Image], hidden: Image.Image, columns: int, rows: int) -> bytes:
    sheet = Image.new("RGB", (columns * hidden.width, rows * hidden.height))
    for place, card in (*enumerate(cards), (columns * rows - 1, hidden)):
        sheet.paste(card, (place % columns * hidden.width, place // columns * hidden.height))
    return _png(sheet, 72)


def _png(image: Image.Image, dpi: int) -> bytes:
    image.save(content := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
    return content.getvalue()
