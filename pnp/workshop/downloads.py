"""What the workshop gives to download. Each is made by the code of `pnp kit`, `pnp cards` or `pnp export`."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from pnp.cards import write_cards
from pnp.exports.export import export_cards
from pnp.kit.folder import make_kit
from pnp.print_history import PrintHistory, note_print, print_of
from pnp.sheets.options import PRINT_SHOP, PrintOptions, millimetres
from referee.core.decks import Deck
from referee.web.refusals import not_found


class Download(NamedTuple):
    name: str
    content: bytes


def whole_kit(deck: Deck, options: PrintOptions) -> bytes:
    """A deck's all-in-one.pdf. Its cards then count as printed."""
    made = make_kit(deck, replace(options, with_base=True))
    note_print(deck, PrintHistory(print_of(made.copies)))
    return made.files[0].content


def download_of(deck: Deck, what: str, options: PrintOptions) -> Download:
    """A deck's "kit", its "cards" alone, a zip of its "pictures", or such a zip for a "print-shop"."""
    if what == "kit":
        return Download(f"{deck.stem}.pdf", whole_kit(deck, options))
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if what == "cards":
            written = write_cards(deck, folder / f"{deck.stem}-cards.pdf", options)
            return Download(written.path.name, written.path.read_bytes())
        if what not in ("pictures", "print-shop"):
            raise not_found()
        files = export_cards(deck, folder, "png", _for_pictures(options, what == "print-shop"))
        with ZipFile(content := BytesIO(), "w") as archive:
            for file in files:
                archive.write(file.path, file.path.relative_to(folder))
        return Download(f"{deck.stem}-{what}.zip", content.getvalue())


def export_for_tabletop(deck: Deck, options: PrintOptions) -> list[str]:
    """Write a deck for Tabletop Simulator where `pnp export` does, and return what to tell the user.

    It is no download, as its object names its pictures by their places on this computer.
    """
    folder = Path("output", deck.stem, "tts").absolute()
    return list(export_cards(deck, folder, "tts", _for_pictures(options, False))[0].notes)


def _for_pictures(options: PrintOptions, is_for_a_shop: bool) -> PrintOptions:
    size, bleed = PRINT_SHOP if is_for_a_shop else (None, "0")
    return PrintOptions(card_size=options.card_size or size, ink=options.ink, bleed=millimetres(bleed, "bleed"))
