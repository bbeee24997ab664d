"""A list's settings: how it is read and how its cards look, kept in a small file beside it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import tomli
import tomli_w

from referee.cdl.options import ReadOptions
from referee.cdl.pieces import component_of
from referee.core.decks import Node
from referee.core.errors import Place, Problem, Report, UserError, located
from referee.core.text import _, expected_words, fold
from referee.decoding import decode
from referee.files import read_bytes
from referee.folders import find_file

STANDARD_LAYOUT = "standard"  # The layout of a card that names none.
_VERSION = 1


@dataclass(frozen=True, kw_only=True)
class ListSettings:
    """What a designer has chosen for one list. The first five are as in `ReadOptions`."""

    sheet: str | None = None
    header: int | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    skip: Sequence[str] = ()
    keep: Sequence[str] = ()
    layout: str | None = None  # For every card, whatever its row says. Pieces keep theirs.
    colors: Mapping[str, str] = field(default_factory=dict)  # By type. The empty name is for cards that have none.

    def under(self, options: ReadOptions) -> ReadOptions:
        """Some options, with these settings wherever the options say nothing."""
        named = set(map(fold, (*options.columns.values(), *options.skip, *options.keep)))
        columns = {role: name for role, name in self.columns.items() if fold(name) not in named}
        return replace(
            options,
            sheet=options.sheet or self.sheet,
            header=self.header if options.header is None else options.header,
            columns=columns | dict(options.columns),
            skip=[*options.skip, *(name for name in self.skip if fold(name) not in named)],
            keep=[*options.keep, *(name for name in self.keep if fold(name) not in named)],
        )

    def restyle(self, deck: Node, file: Path) -> None:
        """Give a list's cards their layout and their colours. `file` is that of the settings."""
        place = Place(str(file))
        colors = {fold(kind): color for kind, color in self.colors.items()}
        for card in (node for node in deck.children if node.tag == "card"):
            if color := colors.get(fold(type_of(card))):
                card.attributes["color"] = (color, place)
            if self.layout and not _has_layout_of_a_piece(card, file.parent):
                card.attributes["layout"] = (self.layout, place)
                if self.layout == STANDARD_LAYOUT:
                    del card.attributes["layout"]

    def as_bytes(self) -> bytes:
        """The content of their file."""
        chosen = {name: value for name, value in asdict(self).items() if value or value == 0}
        return tomli_w.dumps({"version": _VERSION, **chosen}).encode()


def settings_file(list_file: Path) -> Path:
    """Where a list keeps its settings, as cards.csv does in cards.settings.toml."""
    return list_file.with_suffix(".settings.toml")


def settings_of(list_file: Path) -> ListSettings:
    """Read a list's settings, which are all empty if it has no such file. Raises UserError if they are faulty."""
    path = settings_file(list_file)
    if not os.path.isfile(path):  # noqa: PTH113 (pathlib raises on a long name)
        return ListSettings()
    with located(Place(str(path))):
        text = decode(read_bytes(find_file(path.name, path.parent)), str(path), Report(), has_option=False)
        try:
            return _checked(tomli.loads(text))
        except (tomli.TOMLDecodeError, RecursionError) as error:
            message = _("these settings cannot be read: {cause}. Mend them, or delete the file.")
            raise UserError(Problem(message.format(cause=error))) from error


def type_of(card: Node) -> str:
    """What a card of a list has in its column of types."""
    types = (node for node in card.children if node.tag == "field" and node.get("name") == "type")
    return next((_words_in(node) for node in types), "")


def _words_in(node: Node) -> str:
    return "".join(item if isinstance(item, str) else _words_in(item) for item in node.content)


def _has_layout_of_a_piece(card: Node, folder: Path) -> bool:
    with located(card.place):
        return bool((layout := card.get("layout")) and component_of(layout.strip(), folder))


def _checked(written: dict[str, Any]) -> ListSettings:
    if written.pop("version", _VERSION) != _VERSION:
        raise UserError(_("these settings are in a later format. Upgrade pnp-referee."))
    known = [each.name for each in fields(ListSettings)]
    for name, value in written.items():
        if name not in known:
            raise UserError(_('there is no setting "{name}".').format(name=name) + expected_words(name, known))
        if not _is_well_formed(name, value):
            raise UserError(_('"{name}" has the wrong sort of value. Mend it, or delete its line.').format(name=name))
    return ListSettings(**written)


def _is_well_formed(name: str, value: Any) -> bool:
    match name:
        case "header":
            return type(value) is int and value >= 0
        case "columns" | "colors":
            return isinstance(value, dict) and all(isinstance(each, str) for each in value.values())
        case "skip" | "keep":
            return isinstance(value, list) and all(isinstance(each, str) for each in value)
    return isinstance(value, str)
