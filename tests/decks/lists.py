"""Writing lists of cards, and reading back what they give."""

import csv
import io
from pathlib import Path
from zipfile import ZipFile

import openpyxl
from PIL import Image

from referee import ReadOptions, load_deck
from referee.core.text import plain


def delimited(rows, separator=",", end="\n", **options):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=end, **options).writerows(rows)
    return text.getvalue()


def saved(content, name="list.csv", encoding="utf-8"):
    Path(name).write_bytes(content.encode(encoding))
    return name


def workbook(change=None, /, **sheets):
    """A file of some sheets. `change` may do more to the first before it is saved."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in rows:
            sheet.append(row)
    if change:
        change(book.worksheets[0])
    book.save("list.xlsx")
    return "list.xlsx"


def rezipped(file, change, added=()):
    """A copy of a workbook with each part changed, and some more."""
    with ZipFile(file) as old, ZipFile("changed.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
        for name, content in added:
            new.writestr(name, content)
    return "changed.xlsx"


def picture(name, size=(500, 400), color="red"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, color).save(name)
    return name


def deck_of(file, **options):
    return load_deck(file, options=ReadOptions(**options))


def cards(file, **options):
    """Each card's name, count, text and fields."""
    return [
        (
            plain(card.name.rich),
            card.count,
            plain(card.text.rich),
            {key: str(text) for key, text in card.fields.items()},
        )
        for card in deck_of(file, **options).cards
    ]


def counted(file, **options):
    """The cards that print, as in "Otter 2, Stoat 1". One with no name goes by its text."""
    return ", ".join(f"{name or text} {count}" for name, count, text, _fields in cards(file, **options) if count)


def told(file, **options):
    return "\n".join(deck_of(file, **options).origin.notes)
