"""Which of a deck's cards are on paper, so that --changed can leave them out."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from hashlib import sha256
from operator import attrgetter
from pathlib import Path
from typing import Any

from pnp.layouts.pictures import as_shown, fingerprint
from pnp.sheets.options import PrintOptions
from pnp.sheets.sizes import by_size
from referee.core import limits
from referee.core.decks import Deck
from referee.core.errors import Place, Problem, UserError
from referee.core.printing import Design, Face
from referee.core.text import _
from referee.files import data_folder, read_bytes
from referee.storage.guard import Destination, update_file
from referee.storage.lineage import DeckKey, original_of

_VERSION = 2
_DAMAGE_ERRORS = (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError)


@dataclass(frozen=True)
class Print:
    """The cards that someone has once a file has been printed, with those that they had before."""

    copies: Counter[str] = field(default_factory=Counter)  # By a key for all that is printed on a card, and its size.
    file: str = ""
    when: str = ""
    backs: str = "none"  # As --backs takes it.

    def __str__(self) -> str:
        if self.file and self.when:
            return _("{file} of {when}").format(file=self.file, when=self.when)
        return self.file or _("the print of {when}").format(when=self.when)

    def as_private_data(self) -> str:
        """For a PDF to hold, which may be passed on, and so gets no path."""
        return json.dumps({"version": _VERSION, "copies": self.copies}, separators=(",", ":"))


@dataclass(frozen=True)
class PrintHistory:
    """A deck's prints on this machine."""

    printed: Print | None = None  # The last whole print, with the changes that are said to be printed since.
    waiting: Print | None = None  # The last file of some cards only, which nobody has said is printed.


def keyed(designs: Sequence[Design], options: PrintOptions) -> Iterator[tuple[str, Design]]:
    """Each design, with a key that changes whenever its front, its back or its size would."""
    contents: dict[Path, str] = {}

    @cache
    def key_of(face: Face) -> str:
        # A list gives its own layout every column, its quantities included, and only those that it shows count.
        return fingerprint(as_shown(face), contents)

    asked = next(iter(by_size(designs, options)), options) if options.card_size else None
    for usual, group in by_size(designs, replace(options, card_size=None)).items():
        # A layout's own size is part of its fingerprint.
        size = f"@{asked.card_size}" if asked and asked != usual else ""
        for design in group:
            yield key_of(design.front) + key_of(design.back)[:8] + size, design


def copies_of(designs: Sequence[Design], options: PrintOptions) -> Counter[str]:
    """Count the copies of some designs, by their keys."""
    copies = Counter[str]()
    for key, design in keyed(designs, options):
        copies[key] += design.count
    return +copies


def unprinted(designs: Sequence[Design], options: PrintOptions, earlier: Print) -> list[Design]:
    """The copies that a print does not have as they now are."""
    in_hand = earlier.copies.copy()
    found = []
    for key, design in keyed(designs, options):
        lacking = design.count - in_hand[key]
        if lacking > 0:
            found.append(replace(design, count=lacking, first=False))
        in_hand[key] = max(0, -lacking)  # What is over serves a later design that looks the same.
    return found


def print_of(copies: Counter[str], destination: Destination = "", backs: str = "none") -> Print:
    """Describe a print that is made now."""
    file = str(Path(destination).absolute()) if destination else ""
    return Print(copies, file, f"{datetime.now():%Y-%m-%d %H:%M}", backs)


def print_in(pdf: Destination) -> Print:
    """The cards that a PDF of ours holds. Raises UserError if it does not list them."""
    from pnp.sheets.pdf_files import private_data_of  # Slow to import.

    listed = private_data_of(read_bytes(Path(pdf), limits.PRINTED_FILE))
    with suppress(*_DAMAGE_ERRORS):
        return Print(_copies(json.loads(listed)), str(Path(pdf)))
    message = _(
        "this file does not list its cards. Name a PDF that this version of pnp cards or pnp kit wrote, "
        "and not a proof, or leave --since out."
    )
    raise UserError(Problem(message, Place(str(Path(pdf)))))


def read_history(deck: Deck) -> PrintHistory:
    """Read a deck's print history. A deck that was made from another starts with what was printed of that."""
    return _history_with_originals(DeckKey.of(deck), frozenset())


def _history_with_originals(deck: DeckKey, copies: frozenset[DeckKey]) -> PrintHistory:
    """`copies` are the decks that were made from this one. One of those may have been its original in turn."""
    own = _own_history(deck)
    original = original_of(deck)
    if original is None or deck in copies:
        return own
    with suppress(OSError):
        if own.printed and _file(deck).stat().st_mtime >= original.when:
            return own
    # Any print of its own is of an earlier deck in the same place, so the later of the two is what is on paper.
    prints = filter(None, (own.printed, _history_with_originals(original.deck, copies | {deck}).printed))
    return replace(own, printed=max(prints, key=attrgetter("when"), default=None))


def _own_history(deck: DeckKey) -> PrintHistory:
    """A damaged file is as good as none."""
    with suppress(*_DAMAGE_ERRORS):
        data = json.loads(_file(deck).read_bytes())
        if data["version"] == _VERSION:
            return PrintHistory(_print(data["printed"]), _print(data["waiting"]))
    with suppress(*_DAMAGE_ERRORS):  # Version 1 had one list for all the sheets of a file, and no dates.
        old = _folder() / f"{sha256(bytes(Path(deck.file))).hexdigest()[:24]}.json"
        when = datetime.fromtimestamp(old.stat().st_mtime)
        return PrintHistory(Print(_copies(json.loads(old.read_bytes())), when=f"{when:%Y-%m-%d %H:%M}"))
    return PrintHistory()


def write_history(deck: Deck, history: PrintHistory) -> None:
    prints = {"printed": history.printed, "waiting": history.waiting}
    data = {"version": _VERSION} | {name: each and vars(each) for name, each in prints.items()}
    update_file(_file(DeckKey.of(deck)), json.dumps(data).encode())


def note_print(deck: Deck, history: PrintHistory) -> None:
    """Write the history, and ignore a failure: the cards have been written, which matters more."""
    with suppress(UserError):
        write_history(deck, history)


def _print(data: Any) -> Print | None:
    return Print(_copies(data), str(data["file"]), str(data["when"]), str(data["backs"])) if data else None


def _copies(data: Any) -> Counter[str]:
    return Counter({str(key): int(count) for key, count in data["copies"].items()})


def _file(deck: DeckKey) -> Path:
    return _folder() / deck.file_name


def _folder() -> Path:
    return data_folder() / "printed"
