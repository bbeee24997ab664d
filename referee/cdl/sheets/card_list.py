"""A plain list of cards, as a deck that is only printed."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import cycle
from pathlib import PurePath

from referee.cdl.options import ReadOptions
from referee.cdl.sheets.cells import plain_node
from referee.cdl.sheets.grid import Row, copies, id_from, slug, whole_number
from referee.cdl.sheets.listing import Listing
from referee.cdl.sheets.roles import PICTURE, assign
from referee.cdl.xml import Node
from referee.core import limits
from referee.core.deck import CDL_VERSION
from referee.core.errors import Problem, UserError
from referee.core.faces import SPARE_COLORS
from referee.core.spelling import fold
from referee.core.values import Color
from referee.core.words import _, capitalised

_TOTAL = re.compile(r"(grand |deck )?totals?( (of )?(cards|cartes|des cartes|count|copies))?|sum|somme|summe|gesamt")
_OTHER_NAMES = {
    "rouge": "red",
    "jaune": "yellow",
    "vert": "green",
    "bleu": "blue",
    "violet": "purple",
    "rose": "pink",
    "marron": "brown",
    "gris": "grey",
    "noir": "black",
    "blanc": "white",
    "mauve": "purple",
    "silver": "grey",
}
_LONGEST_TITLE = 40


def card_list(listing: Listing, sheet: str, options: ReadOptions, note: Callable[[str], None]) -> Node:
    """A list as a deck. `sheet` goes into its id, so that each sheet's output has a folder of its own."""
    place, stem = listing.grid.place(), PurePath(listing.grid.file).stem
    if not listing.rows:
        raise UserError(Problem(_("there are no cards in it. Put one on each line, under the header."), place))
    limits.ENTRIES.check(len(listing.rows), place)
    roles, others = assign(listing, options, note)
    rows = _without_sections(_without_total(listing, roles.get("quantity"), note), note)
    title = listing.title if 0 < len(listing.title) <= _LONGEST_TITLE else " ".join(re.split(r"[_\s-]+", stem)).strip()
    deck_id = "-".join(filter(None, (id_from(stem) if any(map(str.isalnum, stem)) else "cards", sheet)))
    deck = Node("deck", place, {"cdl": (CDL_VERSION, place), "id": (deck_id, place)})
    deck.content.append(plain_node("name", capitalised(title)[:_LONGEST_TITLE], place))
    colors, piles, ids = _colors(rows, roles), dict[str, str](), Counter[str]()
    for row in rows:
        cells = {role: cell for role, column in roles.items() if (cell := row.cell(column))}
        ids[own := slug(cells.get("name") or cells.get("text", ""))[:40] or "card"] += 1
        attributes = {"id": own if ids[own] == 1 else f"{own}--{ids[own]}"}  # No slug has two hyphens together.
        attributes |= {key: cells[key] for key in ("art", "layout") if key in cells}
        attributes |= {"count": copies(cells["quantity"])} if "quantity" in cells else {}
        attributes |= (
            {"color": color}
            if (color := colors.get(cells.get("color", "")) or colors.get(cells.get("type", "")))
            else {}
        )
        if PICTURE.search(back := cells.get("back", "")) or back.lower().endswith(".xml"):
            attributes["back"] = back
        elif back:
            attributes["pile"] = piles.setdefault(back, f"pile-{len(piles) + 1}")
        at = listing.grid.place(row.line)
        deck.content.append(
            Node(
                "card",
                at,
                {key: (value, at) for key, value in attributes.items()},
                [*_texts(listing, row, roles, others)],
            )
        )
    deck.content[1:1] = [
        Node("pile", place, {"id": (key, place)}, [plain_node("name", name, place)]) for name, key in piles.items()
    ]
    return deck


def _texts(listing: Listing, row: Row, roles: Mapping[str, int], others: list[int]) -> Iterator[Node]:
    place = listing.grid.place(row.line)
    for role, column in roles.items():
        if (cell := row.cell(column)) and role in ("name", "text", "flavor"):
            yield plain_node(role, cell, place)
        elif cell and role in ("cost", "type"):
            yield plain_node("field", whole_number(cell) if cell.endswith(".0") else cell, place, name=role)
        elif cell and role == "color" and not _color(cell):  # Such as a faction, which the frame alone would not name.
            yield plain_node("field", cell, place, name=listing.headings[column])
    for column in (column for column in others if row.cell(column)):
        label = listing.headings[column]
        yield plain_node(
            "field", row.cell(column), place, name=f"{label} 2" if fold(label) in ("cost", "type") else label
        )


def _color(cell: str) -> str | None:
    with suppress(ValueError):
        return Color().read(f"#{cell}" if re.fullmatch("[0-9a-fA-F]{6}", cell) else _OTHER_NAMES.get(fold(cell), cell))
    return None


def _colors(rows: list[Row], roles: Mapping[str, int]) -> dict[str, str]:
    """By cell. Each word that is no colour gets one, and so does each type if there is no column of colours."""
    cells = dict.fromkeys(filter(None, (row.cell(roles.get("color", roles.get("type"))) for row in rows)))
    named = {cell: color for cell in cells if "color" in roles and (color := _color(cell))}
    spare = cycle([color for color in SPARE_COLORS if color not in named.values()] or SPARE_COLORS)
    by_word: dict[str, str] = {}
    for word in dict.fromkeys(fold(cell) for cell in cells if cell not in named):
        by_word[word] = next(spare)
    return {cell: named.get(cell) or by_word[fold(cell)] for cell in cells}


def _without_total(listing: Listing, quantity: int | None, note: Callable[[str], None]) -> list[Row]:
    *rows, last = listing.rows
    words = [fold(cell).rstrip(": ") for cell in last.filled if any(map(str.isalpha, cell))]
    counts = [copies(row.cell(quantity)) for row in listing.rows]
    is_sum = all(count.isdecimal() or not count for count in counts) and counts[-1] == str(
        sum(int(each or 0) for each in counts[:-1])
    )
    if rows and (
        (len(words) == 1 and _TOTAL.fullmatch(words[0]) and (is_sum or quantity is None) and last.filled[1:])
        or (is_sum and not words)
    ):
        note(_("Line {line} is a total, and is no card.").format(line=last.line))
        return rows
    return listing.rows


def _without_sections(rows: list[Row], note: Callable[[str], None]) -> list[Row]:
    """Capitals alone on a line, where cards are not like that, head the cards under them."""
    lone = [row for row in rows if len(row.filled) == 1]
    full = [row for row in rows if row.filled[1:]]
    if len(full) <= len(lone) or any(row.filled[0].isupper() for row in full):
        return rows
    sections = {row.line: row.filled[0] for row in lone if row.filled[0].isupper() and row is not rows[-1]}
    for line, text in sections.items():
        note(
            _('Line {line} is a heading, and is no card: "{text}". Give it a quantity if it is one.').format(
                line=line, text=text
            )
        )
    return [row for row in rows if row.line not in sections]
