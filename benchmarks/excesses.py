"""Files that are past a limit. Each function writes one here, and gives the limit and a command that meets it."""

import zlib
from base64 import b64encode
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from PIL import Image

from referee.core import limits

Excess = tuple[object, str]
EXCESSES: list[Callable[[], Excess]] = []
_ODS = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("table", "text"))


def excess(make: Callable[[], Excess]) -> Callable[[], Excess]:
    EXCESSES.append(make)
    return make


def _deck(body: str) -> str:
    Path("deck.xml").write_text(f'<deck cdl="1" id="big">\n{body}</deck>', "utf-8")
    return "pnp cards deck.xml"


def _list(text: str) -> str:
    Path("list.csv").write_text(text, "utf-8")
    return "pnp cards list.csv"


def _art(name: str, content: bytes) -> str:
    Path(name).write_bytes(content)
    return _deck(f'<card id="a" art="{name}"/>')


def _layout(body: str, attributes: str = "", name: str = "mine.xml") -> str:
    Path(name).write_text(f'<layout version="1" {attributes}>{body}</layout>', "utf-8")
    return _list("Name\nAnt") + " --layout mine.xml"


def _huge(name: str, start: bytes = b"") -> None:
    with Path(name).open("wb") as file:
        file.write(start)
        file.truncate(2**28)


def _png(side: int) -> bytes:
    """Only its header is that large."""
    Image.new("RGBA", (1, 1)).save(file := BytesIO(), "PNG")
    content = file.getvalue()
    header = b"IHDR" + side.to_bytes(4) * 2 + content[24:29]
    return content[:12] + header + zlib.crc32(header).to_bytes(4) + content[33:]


def _xlsx(rows: bytes) -> str:
    openpyxl.Workbook().save(empty := BytesIO())
    with ZipFile(empty) as old, ZipFile("list.xlsx", "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            part = old.read(name).replace(b"<sheetData/>", b"<sheetData></sheetData>")
            new.writestr(name, part.replace(b"<sheetData>", b"<sheetData>" + rows))
    return "pnp cards list.xlsx"


def _ods(rows: int, columns: int) -> str:
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>x</text:p></table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    with ZipFile("list.ods", "w") as archive:
        archive.writestr("content.xml", f"<table:table {_ODS}>{row}</table:table>")
    return "pnp cards list.ods"


@excess
def large_deck() -> Excess:
    _huge("deck.xml")
    return limits.TEXT_FILE, "pnp cards deck.xml"


@excess
def many_tags() -> Excess:
    return limits.TAGS, _deck("<a/>" * 2_000_000)


@excess
def deep_xml() -> Excess:
    return limits.DEPTH, _deck(f"<name>{'<b>' * 40}x{'</b>' * 40}</name>")


@excess
def very_deep_xml() -> Excess:
    return limits.DEPTH, _deck("<a>" * 100_000)


@excess
def many_cards() -> Excess:
    return limits.ENTRIES, _deck("".join(f'<card id="c{number}"/>\n' for number in range(100_000)))


@excess
def many_copies() -> Excess:
    return limits.COPIES, _deck("".join(f'<card id="c{number}" count="1000"/>' for number in range(21)))


@excess
def long_text() -> Excess:
    return limits.TEXT, _deck(f'<card id="a"><text>{"word " * 500_000}</text></card>')


@excess
def large_number() -> Excess:
    return "from 0 to 1000", _deck(f'<card id="a" count="{"9" * 5000}"/>')


@excess
def many_errors() -> Excess:
    return "limit of 200 errors", _deck("".join(f'<card id="c{number}" colr="red"/>\n' for number in range(9000)))


@excess
def long_list() -> Excess:
    return limits.ENTRIES, _list("Name,Text\n" + "Ant,Small.\n" * 40_000)


@excess
def many_rows() -> Excess:
    return limits.ROWS, _list("x\n" * 4_000_000)


@excess
def many_columns() -> Excess:
    return limits.COLUMNS, _list("Name" + ",x" * 100_000)


@excess
def many_cells() -> Excess:
    return limits.CELLS, _list("Name,Text\n" + ("x," * 399 + "x\n") * 10_000)


@excess
def workbook_that_unpacks_large() -> Excess:
    return limits.UNPACKED, _xlsx(b" " * 2**26)


@excess
def workbook_of_many_cells() -> Excess:
    return limits.CELLS, _xlsx((b"<row>" + b"<c><v>1</v></c>" * 100 + b"</row>") * 15_000)


@excess
def cell_in_the_far_corner() -> Excess:
    return limits.ROWS, _xlsx(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')


@excess
def repeated_rows() -> Excess:
    return limits.CELLS, _ods(10**9, 400)


@excess
def repeated_columns() -> Excess:
    return limits.COLUMNS, _ods(1, 10**9)


@excess
def large_picture_file() -> Excess:
    command = _art("big.png", b"")
    _huge("big.png")
    return limits.BINARY_FILE, command


@excess
def many_pixels() -> Excess:
    return limits.PIXELS, _art("big.png", _png(7000))


@excess
def many_pixels_inside_an_svg() -> Excess:
    image = f'<image width="9" height="9" href="data:image/png;base64,{b64encode(_png(60_000)).decode()}"/>'
    return limits.PIXELS, _art("big.svg", f'<svg width="9" height="9">{image}</svg>'.encode())


@excess
def svg_that_multiplies() -> Excess:
    groups = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    return limits.SHAPES, _art("big.svg", f'<svg width="9" height="9"><rect id="g0"/>{groups}</svg>'.encode())


@excess
def repeats_inside_repeats() -> Excess:
    return limits.BOXES, _layout('<box repeat="200">' * 5 + "</box>" * 5)


@excess
def slots_that_multiply() -> Excess:
    slots = '<box slot="s"/>' * 100
    _layout(slots, name="base.xml")
    return limits.BOXES, _layout(f'<into slot="s">{slots}</into>', 'extends="base.xml"')


@excess
def long_chain_of_layouts() -> Excess:
    for number in range(30):
        _layout("", f'extends="{number + 1}.xml"', f"{number}.xml")
    return limits.CHAIN, _layout("", 'extends="0.xml"')


@excess
def long_chain_of_colours() -> Excess:
    colours = "".join(f'<color name="c{number + 1}" full="c{number}" low="c{number} 9"/>' for number in range(150))
    return limits.CHAIN, _layout(f'<color name="c0" full="red"/>{colours}')


@excess
def large_save() -> Excess:
    _huge("game.toml")
    return limits.SAVE_FILE, "referee resume game.toml"


@excess
def long_save() -> Excess:
    Path("game.toml").write_text('format = "pnp-referee save"\n' + '\n[[step]]\nline = "undo"\n' * 1_000_000, "utf-8")
    return limits.STEPS, "referee resume game.toml"
