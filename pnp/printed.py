"""Which of a deck's cards have been printed, so that --changed can leave them out."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from pnp.layouts.pictures import fingerprint
from referee.core.deck import Deck
from referee.core.errors import UserError
from referee.core.faces import Design
from referee.files import data_folder, write_whole

_VERSION = 1


def note_printed(deck: Deck, designs: Sequence[Design], as_more: bool) -> None:
    """With `as_more`, they add to the copies that were there."""
    earlier, fresh = _copies_printed(deck), Counter[str]()
    for key, design in _keyed(designs):
        fresh[key] += design.count
    copies = earlier + fresh if as_more else earlier | fresh
    with suppress(UserError):  # The cards are written, which matters more.
        write_whole(_file(deck), json.dumps({"version": _VERSION, "copies": copies}).encode())


def unprinted(deck: Deck, designs: Sequence[Design]) -> list[Design]:
    """The copies that have not been printed as they now are."""
    in_hand, found = _copies_printed(deck), []
    for key, design in _keyed(designs):
        lacking = design.count - in_hand[key]
        if lacking > 0:
            found.append(replace(design, count=lacking, first=False))
        in_hand[key] = max(0, -lacking)  # What is over serves a later design that looks the same.
    return found


def _keyed(designs: Sequence[Design]) -> Iterator[tuple[str, Design]]:
    """A key changes whenever the front or the back would print differently."""
    key_of = cache(partial(fingerprint, contents={}))
    for design in designs:
        yield key_of(design.front) + key_of(design.back)[:8], design


def _copies_printed(deck: Deck) -> Counter[str]:
    """A file that is not sound is as good as none."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        data = json.loads(_file(deck).read_bytes())
        if data["version"] == _VERSION:
            return Counter({key: int(count) for key, count in data["copies"].items()})
    return Counter()


def _file(deck: Deck) -> Path:
    name = sha256(bytes(Path(deck.origin.file).resolve())).hexdigest()[:24]
    return data_folder() / "printed" / f"{name}.json"
