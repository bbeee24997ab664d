"""A PNG for each card, and the sheets that Tabletop Simulator takes."""

import csv
import io
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from pnp.exports.proofs import one_a_page, pixels
from pnp.layouts.pictures import fingerprint
from pnp.sheets.options import PrintOptions, card_size
from referee.cdl.sheets.delimited import as_text
from referee.cdl.sheets.grid import slug
from referee.core.errors import Report
from referee.core.faces import Design, Face

_COLUMNS, _ROWS = 10, 7  # The most on a sheet. Its last place is for what others see of a card in a hand.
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
    writer = csv.writer(text := io.StringIO())
    writer.writerow(("front", "back", "copies", "name"))
    writer.writerows(
        (names[each.front], names[backs[each.back]], each.count, as_text(str(each.card or ""))) for each in designs
    )
    yield File("cards.csv", text.getvalue().encode("utf-8-sig"))


def tabletop_sheets(designs: Sequence[Design], options: PrintOptions, dpi: int, report: Report) -> Iterator[File]:
    """Each is named for what its dialog asks: the columns, the rows and the number of cards."""
    backs, copies = _backs(designs), [design for design in designs for _copy in range(design.count)]
    faces = list(dict.fromkeys((*(design.front for design in designs), *backs.values())))
    pdf = one_a_page(faces, "", options, report)
    report.stop_if_failed()
    width, height = card_size(options)
    dots = min(dpi, int(72 * min(_WIDEST // _COLUMNS / width, _WIDEST // _ROWS / height)))
    images, each = dict(zip(faces, pixels(pdf, dots), strict=True)), _COLUMNS * _ROWS - 1
    for number, start in enumerate(range(0, len(copies), each), 1):
        cards = copies[start : start + each]
        columns = max(_FEWEST, min(_COLUMNS, ceil((len(cards) + 1) / _FEWEST)))
        rows = max(_FEWEST, ceil((len(cards) + 1) / columns))
        name, own = f"sheet-{number}_{columns}x{rows}_{len(cards)}", [images[backs[design.back]] for design in cards]
        yield File(f"{name}.png", _sheet([images[design.front] for design in cards], own[0], columns, rows))
        if len(set(map(id, own))) > 1:
            yield File(f"{name}_unique-backs.png", _sheet(own, own[0], columns, rows))
        else:
            yield File(f"{name}_back.png", _png(own[0], dots))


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
