"""A PNG for each card, and the sheets that Tabletop Simulator takes."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from pnp.draw.geometry import Point
from pnp.exports.pages import SizedCard, SizedFace, one_a_page, rendering
from pnp.layouts.pictures import as_shown, fingerprint
from pnp.sheets.options import PrintOptions
from pnp.sheets.recognising import INDEX, PNG_COMPRESSION
from referee.cdl.sheets.cells.delimited import as_text
from referee.cdl.sheets.values import slug
from referee.core.errors import Report
from referee.core.printing import Design

_COLUMNS, _ROWS = 10, 7  # The most on a sheet.
_MOST_CARDS = _COLUMNS * _ROWS - 1  # The last place is for what others see of a card in a hand.
_FEWEST = 2  # Each way.
_WIDEST = 4096  # Pixels, which every graphics card takes.


class File(NamedTuple):
    """A file of an export, still in memory."""

    name: str
    content: bytes


def card_images(cards: Sequence[SizedCard], options: PrintOptions, dpi: int, report: Report) -> Iterator[File]:
    """Yield a PNG of each front and each back once, and a CSV file that pairs them and counts the copies."""
    names = {card.front: f"{number:03}-{_slug(card.design)}.png" for number, card in enumerate(cards, 1)}
    backs = _backs(cards)
    names |= {back: f"back-{number}.png" for number, back in enumerate(dict.fromkeys(backs.values()), 1)}
    pdf = one_a_page(list(names), "", options, report, dpi)
    report.stop_if_failed()
    with rendering(pdf) as render:
        for page, name in enumerate(names.values()):
            yield File(name, _png(render(page, dpi), dpi))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("front", "back", "copies", "name"))
    for card in cards:
        name = as_text(str(card.design.card or ""))
        writer.writerow((names[card.front], names[backs[card.back]], card.design.count, name))
    yield File(INDEX, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read it as UTF-8.


def tabletop_sheets(cards: Sequence[SizedCard], options: PrintOptions, dpi: int, report: Report) -> Iterator[File]:
    """Sheets of cards of one size, each named for what its dialog asks: the columns, the rows and the cards."""
    backs = _backs(cards)
    sides = dict.fromkeys((*(card.front for card in cards), *backs.values()))
    pages = {side: page for page, side in enumerate(sides)}
    pdf = one_a_page(list(sides), "", options, report)
    report.stop_if_failed()
    with rendering(pdf) as render:

        @lru_cache(maxsize=8)  # Copies lie together, and a deck has few backs.
        def picture(side: SizedFace) -> Image.Image:
            return render(pages[side], min(dpi, _finest_dpi(side.size)))

        for number, copies in enumerate(_sheetfuls(cards), 1):
            columns, rows = _grid(len(copies) + 1)
            name = f"sheet-{number}_{columns}x{rows}_{len(copies)}"
            own_backs = [backs[card.back] for card in copies]
            hidden = picture(own_backs[0])
            yield File(f"{name}.png", _sheet((picture(card.front) for card in copies), hidden, columns, rows))
            if len(set(own_backs)) > 1:
                yield File(f"{name}_unique-backs.png", _sheet(map(picture, own_backs), hidden, columns, rows))
            else:
                yield File(f"{name}_back.png", _png(hidden, min(dpi, _finest_dpi(copies[0].size))))


def _sheetfuls(cards: Sequence[SizedCard]) -> Iterator[list[SizedCard]]:
    for size in dict.fromkeys(card.size for card in cards):
        copies = [card for card in cards if card.size == size for _copy in range(card.design.count)]
        yield from (copies[start : start + _MOST_CARDS] for start in range(0, len(copies), _MOST_CARDS))


def _finest_dpi(size: Point) -> int:
    """The most dots an inch at which a full sheet is still not too large."""
    return int(72 * min(_WIDEST // _COLUMNS / size[0], _WIDEST // _ROWS / size[1]))


def _grid(places: int) -> tuple[int, int]:
    columns = max(_FEWEST, min(_COLUMNS, ceil(places / _FEWEST)))
    return columns, max(_FEWEST, ceil(places / columns))


def _backs(cards: Sequence[SizedCard]) -> dict[SizedFace, SizedFace]:
    """Map each back to the first that looks the same, which stands for them all."""
    first: dict[tuple[str, Point], SizedFace] = {}
    contents: dict[Path, str] = {}
    return {
        back: first.setdefault((fingerprint(as_shown(back.face), contents), back.size), back)
        for back in dict.fromkeys(card.back for card in cards)
    }


def _slug(design: Design) -> str:
    return "-".join(filter(None, (design.part, slug(str(design.card or ""))[:40] or "card")))


def _sheet(cards: Iterable[Image.Image], hidden: Image.Image, columns: int, rows: int) -> bytes:
    sheet = Image.new("RGB", (columns * hidden.width, rows * hidden.height))
    for place, card in chain(enumerate(cards), [(columns * rows - 1, hidden)]):
        sheet.paste(card, (place % columns * hidden.width, place // columns * hidden.height))
    return _png(sheet, 72)


def _png(image: Image.Image, dpi: int) -> bytes:
    content = io.BytesIO()
    image.save(content, "PNG", dpi=(dpi, dpi), compress_level=PNG_COMPRESSION)
    return content.getvalue()
