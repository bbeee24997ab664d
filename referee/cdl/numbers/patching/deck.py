"""Sending each change to the file of the deck that it belongs in."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from referee.cdl.loader import as_flag
from referee.cdl.numbers.changing import NumberChange, edits_for, house_rules_for
from referee.cdl.numbers.deck_files import has_own_cards, text_files
from referee.cdl.numbers.edits import CannotChange, NumberEdit
from referee.cdl.numbers.finding import RULES, sites_of
from referee.cdl.numbers.number import NumberSite, NumberSort, node_at
from referee.cdl.numbers.patching.cells import CellAddress
from referee.cdl.numbers.patching.conflicts import conflicts_in
from referee.cdl.numbers.patching.spreadsheet import Spreadsheet
from referee.cdl.numbers.patching.text_file import TextFile
from referee.cdl.numbers.patching.xml_deck import XmlDeck
from referee.cdl.options import ReadOptions
from referee.cdl.rules_files import is_rules_file
from referee.cdl.xml import encodings_for
from referee.core.decks import Deck, Flag, rule_attributes
from referee.core.text import _
from referee.core.text.replacements import Replacement
from referee.decoding import encoding_of
from referee.files import read_bytes, shipped_encoding
from referee.games import GAMES, game_of


class PlacedRules(NamedTuple):
    """Some house rules, by where each can be written."""

    in_deck: dict[str, str]  # In <rules>, or in the table of settings.
    in_texts: dict[str, list[Replacement]]  # By the name of the rules or of their translation.
    homeless: dict[str, str]  # The deck has no place for these.
    old_values: dict[str, object]  # What the files have for each.
    untranslated: list[tuple[str, str]]  # The name of each translation that still has one's old value, and that rule.


def unwritable(deck: Deck) -> dict[str, str]:
    """The numbers that cannot be changed in a deck's files, by key, each with the reason and the cure."""
    return DeckPatcher(deck).unwritable()


class DeckPatcher:
    """The files that a deck was read from. Each is opened when it is first needed."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._main = Path(deck.origin.file)
        self._opened: dict[Path, Spreadsheet | XmlDeck] = {}

    def patched(self, changes: Sequence[NumberChange], rules: PlacedRules) -> dict[Path, bytes]:
        """The new content of each file that changes. Raises CannotChange."""
        contents = {}
        for path, edits in self._edits_by_file(changes, rules).items():
            contents[path] = self._open(path).patched(edits, rules.in_deck if path == self._main else {})
        for name, replacements in rules.in_texts.items():
            path = text_files(self._deck)[name]
            content = read_bytes(path)
            contents[path] = TextFile(content, encoding_of(content)).patched(replacements)
        return contents

    def changed_cells(
        self, changes: Sequence[NumberChange], rules: PlacedRules
    ) -> dict[Spreadsheet, list[CellAddress]]:
        """The cells that `patched` changes in each spreadsheet."""
        cells = {}
        for path, edits in self._edits_by_file(changes, rules).items():
            if isinstance(sheet := self._open(path), Spreadsheet):
                cells[sheet] = list(sheet.new_cells(edits, rules.in_deck if path == self._main else {}))
        return cells

    def placed(self, house_rules: Mapping[str, str]) -> PlacedRules:
        """Where each of some house rules goes. One that the files already have goes nowhere."""
        game = game_of(self._deck)
        declared = rule_attributes(game.grammar)
        written = next((node for node in self._deck.origin.nodes.children if node.tag == RULES), None)
        rules = PlacedRules({}, {}, {}, {}, [])
        for name, typed in house_rules.items():
            kind = declared[name].kind
            value = as_flag(typed.strip()).lower() if isinstance(kind, Flag) else typed.strip()
            old = written.get(name) if written else None
            old_value = declared[name].default if old is None else kind.read(old)
            if kind.read(value) == old_value:
                continue
            rules.old_values[name] = old_value
            if old is None and (restated := game.numbers.restated(self._deck, name, value)):
                for text, replacement in restated.items():
                    rules.in_texts.setdefault(text, []).append(replacement)
                rules.untranslated.extend((text, name) for text in self._deck.origin.texts if text not in restated)
            elif self._can_hold(name):
                rules.in_deck[name] = value
            else:
                rules.homeless[name] = value
        return rules

    def unwritable(self) -> dict[str, str]:
        """Try a change of each number alone, and return why those fail that do."""
        reasons: dict[str, str] = {}
        edits: dict[Path, dict[str, NumberEdit]] = {}
        settings: dict[str, list[CellAddress]] = {}
        for key, site in sites_of(self._deck).items():
            change = _trial_change(site)
            try:
                if site.number.sort is NumberSort.HOUSE_RULE:
                    settings[key] = self._try_house_rule(change)
                else:
                    edit = edits_for(self._deck, change)[0]
                    edits.setdefault(self._file_of(edit), {})[key] = edit
                    self.changed_cells([change], self.placed({}))
            except CannotChange as error:
                reasons[key] = str(error)
        for path, own in edits.items():
            if isinstance(sheet := self._opened.get(path), Spreadsheet):
                for key, reason in conflicts_in(sheet, own, settings if path == self._main else {}):
                    reasons.setdefault(key, reason)
        return reasons

    def _try_house_rule(self, change: NumberChange) -> list[CellAddress]:
        """Raise CannotChange unless a house rule can be written. Returns its cells, if it is in a spreadsheet."""
        rules = self.placed(house_rules_for(self._deck, [change]))
        if rules.homeless:
            message = _("the deck has no place to write this house rule. Give it with --rule each time.")
            raise CannotChange(message)
        return [address for cells in self.changed_cells([], rules).values() for address in cells]

    def _edits_by_file(self, changes: Sequence[NumberChange], rules: PlacedRules) -> dict[Path, list[NumberEdit]]:
        by_file: dict[Path, list[NumberEdit]] = {self._main: []} if rules.in_deck else {}
        for edit in (edit for change in changes for edit in edits_for(self._deck, change)):
            by_file.setdefault(self._file_of(edit), []).append(edit)
        return by_file

    def _file_of(self, edit: NumberEdit) -> Path:
        return Path(node_at(self._deck.origin.nodes, edit.path).place.file)

    def _can_hold(self, house_rule: str) -> bool:
        """Whether the deck's own file can give a house rule. A plain list and a folder of pictures give none."""
        if not has_own_cards(self._deck) or self._main.is_dir() or is_rules_file(self._main):
            return False
        file = self._open(self._main)
        if isinstance(file, XmlDeck):
            return True
        # A table of settings is read before any rules file is, and so knows none of the rules that one names.
        return file.finder.is_whole_deck and house_rule in rule_attributes(GAMES[self._deck.game].grammar)

    def _open(self, path: Path) -> Spreadsheet | XmlDeck:
        if path.is_dir():
            raise CannotChange(_("the copies of a finished picture are in its file's name. Rename the file."))
        if path not in self._opened:
            is_xml = path == self._main and self._deck.origin.nodes.place.sheet is None
            self._opened[path] = self._xml(path) if is_xml else Spreadsheet(self._deck, path)
        return self._opened[path]

    def _xml(self, path: Path) -> XmlDeck:
        content = read_bytes(path)
        options = self._deck.origin.options or ReadOptions()
        encoding = shipped_encoding(path) or options.encoding or encoding_of(content, encodings_for(content))
        return XmlDeck(TextFile(content, encoding))


def _trial_change(site: NumberSite) -> NumberChange:
    """A change by one step, up if there is room."""
    number = site.number
    higher = number.value + number.step
    return NumberChange(site, higher if higher <= number.most else max(number.value - number.step, number.least))
