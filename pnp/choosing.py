"""Which of a deck's cards to print, and at what size."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from pnp.layouts.checking import check_fields
from pnp.layouts.layout import layout_of
from pnp.layouts.pictures import fingerprint
from pnp.sheets.options import PrintOptions
from referee.core.deck import Deck
from referee.core.errors import Report, UserError
from referee.core.faces import Design, Face
from referee.core.names import Names, card_id, card_names
from referee.core.words import _
from referee.files import data_folder, write_whole
from referee.games import GAMES

_VERSION = 1


@dataclass(frozen=True)
class Choice:
    lists: Sequence[str] = ()  # One that is named twice is printed twice, for two players of it.
    only: Sequence[str] = ()  # Cards, each as NAME or NAME=COPIES.
    changed: bool = False


def chosen(deck: Deck, choice: Choice) -> Sequence[Design]:
    designs = _of_lists(deck, choice.lists)
    designs = _named(designs, choice.only) if choice.only else designs
    return _changed(deck, designs) if choice.changed else designs


def sized_for(deck: Deck, options: PrintOptions) -> PrintOptions:
    """With no size asked for, a deck's own layout gives it."""
    if options.card_size is None:
        for design in GAMES[deck.game].designs(deck) if "layout" in deck.origin.source or deck.origin.layout else ():
            with suppress(UserError):  # Painting reports it.
                if design.front.own:
                    layout = layout_of(design.front)
                    return replace(options, card_size=f"{layout.width:g}x{layout.height:g}mm")
    return options


def check_layouts(deck: Deck, report: Report) -> None:
    designs = GAMES[deck.game].designs(deck)
    if any(design.front.own or design.back.own for design in designs):
        labels = dict.fromkeys(name for design in designs for name in design.labels)
        check_fields([face for design in designs for face in (design.front, design.back)], labels, report)


def note_printed(deck: Deck, designs: Sequence[Design], as_more: bool) -> None:
    """So that --changed can leave them out. With `as_more`, they add to the copies that were there."""
    printed, fresh, prints = _printed(deck), Counter[str](), _Prints()
    for design in designs:
        fresh[prints.of(design)] += design.count
    with suppress(UserError):
        write_whole(
            _ledger(deck),
            json.dumps({"version": _VERSION, "copies": printed + fresh if as_more else printed | fresh}).encode(),
        )


class _Prints:
    def __init__(self) -> None:
        self._contents: dict[Path, str] = {}
        self._known: dict[Face, str] = {}

    def of(self, design: Design) -> str:
        for face in (design.front, design.back):
            self._known[face] = self._known.get(face) or fingerprint(face, self._contents)
        return self._known[design.front] + self._known[design.back][:8]


def _of_lists(deck: Deck, lists: Sequence[str]) -> Sequence[Design]:
    designs = GAMES[deck.game].designs(deck)
    known = dict.fromkeys(design.part for design in designs if design.part)
    if lists and not known:
        raise UserError(_('"{deck}" has no lists. Leave --list out.').format(deck=deck.name))
    names = Names(_('There is no list "{name}".'), [(part, part) for part in known])
    wanted = [names.one([name]) for name in lists]
    return [design for part in wanted for design in designs if design.part == part] if lists else designs


def _named(designs: Sequence[Design], only: Sequence[str]) -> list[Design]:
    names = card_names(
        _('No card is called "{name}".'), {design.card.id: design.card for design in designs if design.card}.values()
    )
    found: list[Design] = []
    for each in only:
        counted = None if names.knows([each]) else re.fullmatch(r"(.+)=\s*([1-9][0-9]{0,2})", each)
        name = [counted[1] if counted else each]
        cards = names.matches(name) if names.knows(name) else [names.one(name, card_id)]  # Some may share a name.
        own = [design for design in designs if any(design.card is card for card in cards)]
        found += [replace(own[-1], count=int(counted[2]))] if counted else own
    return [replace(design, first=False) for design in found]


def _changed(deck: Deck, designs: Sequence[Design]) -> list[Design]:
    """The copies that have not been printed as they now are."""
    printed, found, prints = _printed(deck), [], _Prints()
    for design in designs:
        if (more := design.count - printed[key := prints.of(design)]) > 0:
            found.append(replace(design, count=more, first=False))
        printed[key] = max(0, -more)
    return found


def _printed(deck: Deck) -> Counter[str]:
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        if (data := json.loads(_ledger(deck).read_bytes()))["version"] == _VERSION:
            return Counter({key: int(count) for key, count in data["copies"].items()})
    return Counter()


def _ledger(deck: Deck) -> Path:
    return data_folder() / "printed" / f"{sha256(bytes(Path(deck.origin.file).resolve())).hexdigest()[:24]}.json"
