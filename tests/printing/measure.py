"""Opening a finished PDF and measuring it."""

import ctypes
import math
import re
from functools import cached_property
from typing import NamedTuple

import pypdf
import pypdfium2
from pypdf.generic import ContentStream

import pnp

MM = 72 / 25.4
# A flag, a command, a setting, a tag or a file's name: what is no use to someone who has only the paper.
COMPUTER_TALK = re.compile(
    r"(?<![\w-])--[a-z]+|\bpnp [a-z]+|\breferee (?:play|serve|ask|simulate|games)\b|\b[a-z-]{3,}=\w+|</\w+>"
    r"|\w\.(?:pdf|html|xml|md|csv|xlsx|svg|jpg|png)\b"
)


class Card(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    bleed: float
    upside_down: bool
    words: str

    @property
    def box(self):
        return self.x, self.y, self.x + self.width, self.y + self.height


class Placed(NamedTuple):
    """A form on a page, in millimetres. It may be turned."""

    size: tuple
    middle: tuple  # From the page's lower left corner.
    up: tuple  # Which way its top points.
    is_mirrored: bool
    words: str


class Stroke(NamedTuple):
    start: tuple
    end: tuple
    width: float


class Page:
    def __init__(self, reader, document, index):
        self._page, self._drawn = reader.pages[index], document[index]
        self._reader = reader
        self.width, self.height = self._drawn.get_size()

    @cached_property
    def _operations(self):
        return ContentStream(self._page.get_contents(), self._reader).operations

    @cached_property
    def _text(self):
        return self._drawn.get_textpage()

    def words(self, box=None):
        return " ".join(self._text.get_text_bounded(*(box or ())).split())

    @cached_property
    def cards(self):
        """Each form that the page places, at its size less its bleed."""
        found = []
        for operands, operator in self._operations:
            if operator == b"cm":
                a, _, _, d, x, y = map(float, operands)
            elif operator == b"Do":
                left, _, right, top = map(float, self._page["/Resources"]["/XObject"][operands[0]]["/BBox"])
                width, height = abs(a) * (right + left), abs(d) * (top + left)
                x, y = (x - width, y - height) if a < 0 else (x, y)
                found.append(Card(x, y, width, height, -left, a < 0, self.words((x, y, x + width, y + height))))
        return found

    @cached_property
    def pieces(self):
        """Each form that the page places, through every transformation that is in force."""
        found, matrices = [], [pypdfium2.PdfMatrix()]
        for operands, operator in self._operations:
            if operator == b"q":
                matrices.append(matrices[-1])
            elif operator == b"Q":
                matrices.pop()
            elif operator == b"cm":
                matrices[-1] = pypdfium2.PdfMatrix(*map(float, operands)).multiply(matrices[-1])
            elif operator == b"Do":
                left, bottom, right, top = map(float, self._page["/Resources"]["/XObject"][operands[0]]["/BBox"])
                found.append(self._placed(right + left, top + bottom, matrices[-1]))
        return found

    def _placed(self, width, height, matrix):
        a, b, c, d, _x, _y = matrix.get()
        size = (round(width * math.hypot(a, b) / MM, 1), round(height * math.hypot(c, d) / MM, 1))
        middle = tuple(round(each / MM, 2) for each in matrix.on_point(width / 2, height / 2))
        words = self.words(matrix.on_rect(MM, MM, width - MM, height - MM))
        return Placed(size, middle, (round(c / math.hypot(c, d)), round(d / math.hypot(c, d))), a * d < b * c, words)

    @cached_property
    def strokes(self):
        """The straight black lines of the page itself, in the units that they were drawn in."""
        found = []
        for operands, operator in self._operations:
            if operator == b"RG":
                black = not any(operands)
            elif operator == b"w":
                width = float(operands[0])
            elif operator == b"m":
                start = tuple(map(float, operands))
            elif operator == b"l" and black:
                found.append(Stroke(start, tuple(map(float, operands)), width))
        return found

    def letters(self):
        """Each printed character, with its box and its size on paper."""
        for index in range(self._text.count_chars()):
            if (letter := self._text.get_text_range(index, 1)).strip():
                matrix = pypdfium2.raw.FS_MATRIX()
                pypdfium2.raw.FPDFText_GetMatrix(self._text, index, ctypes.byref(matrix))
                size = pypdfium2.raw.FPDFText_GetFontSize(self._text, index) * math.hypot(matrix.a, matrix.b)
                yield letter, self._text.get_charbox(index), size

    def picture(self, box=None, scale=2):
        left, bottom, right, top = box or (0, 0, self.width, self.height)
        crop = (left, bottom, self.width - right, self.height - top)
        return self._drawn.render(scale=scale, crop=crop).to_pil().convert("RGB")


class Printed:
    def __init__(self, path):
        self.reader = pypdf.PdfReader(path)
        self._document = pypdfium2.PdfDocument(path.read_bytes())

    @cached_property
    def pages(self):
        return [Page(self.reader, self._document, index) for index in range(len(self.reader.pages))]

    @property
    def cards(self):
        return [card for page in self.pages for card in page.cards]

    def objects(self, key, value):
        everything = (self.reader.get_object(number) for number in self.reader.xref[0] if number)
        return [thing for thing in everything if isinstance(thing, dict) and thing.get(key) == value]


def card_parts(deck, folder, options):
    """The parts of a kit that are not aids or rulebooks, which are slow and have tests of their own."""
    files = [
        pnp.write_cards(deck, folder / "cards.pdf", options),
        pnp.write_fizzle(deck, folder / "fizzle.pdf", options),
        pnp.write_fizzle(deck, folder / "fizzle-pocket.pdf", options, pocket=True),
        pnp.write_calibration(folder / "calibration.pdf", options),
        *([pnp.write_profiles(deck, folder / "profiles.pdf", options)] if deck.game == "cardfu" else []),
    ]
    return {file.path.name: Printed(file.path) for file in files}


def bookmarks(reader, items=None):
    """Each one's page, from 0, by its title. Of two with one title, the higher level wins."""
    items = reader.outline if items is None else items
    under = {title: page for item in items if isinstance(item, list) for title, page in bookmarks(reader, item).items()}
    return under | {
        item.title: reader.get_destination_page_number(item) for item in items if not isinstance(item, list)
    }
