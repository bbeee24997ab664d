"""Reading a save, or as much of one as is sound. Nothing is written here."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import tomli  # It is tomllib, compiled.

from referee.cdl.loader import deck_from_text
from referee.cdl.profiles import profile_from_text
from referee.core import limits
from referee.core.decks import Deck
from referee.core.engine import Setup
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.decoding import UNICODE, encoding_of, with_plain_line_ends
from referee.files import read_bytes
from referee.table.saves.deck_locations import location_of, options_of
from referee.table.saves.writing import FORMAT, VERSION, SaveEntry
from referee.table.seating import check_players, computers_for, has_profiles

T = TypeVar("T")
_LINE = re.compile(r'^line = "(.+)"$', re.MULTILINE)


@dataclass(frozen=True, slots=True)
class ReadSave:
    """What could be read of a save."""

    path: Path
    content: bytes
    deck: Deck
    setup: Setup
    seed: int
    steps: int  # How many were written.
    entries: list[SaveEntry]  # Those that can be read, from the first on.
    fault: str  # Why there are no more; empty if the file is whole.
    later_lines: list[str]  # What can still be made out past the fault.


def read_save(path: Path) -> ReadSave:
    """Read a save as far as it is sound. Raises UserError if not even the players and the deck can be read."""
    content = read_bytes(path, limits.SAVE_FILE)
    # It was written as UTF-8, so a byte that is not is damage. An editor may have saved it as other Unicode since.
    text = with_plain_line_ends(content.decode(encoding_of(content, UNICODE), errors="replace"))
    if FORMAT not in text[:200]:
        raise UserError(Problem(_("this is not a saved game. Name the file that the referee gave."), Place(str(path))))
    limits.STEPS.check(text.count("\n[[step]]"), Place(str(path)))
    data, rest, fault = _sound_start(text)
    if isinstance(version := data.get("version"), int) and version > VERSION:
        message = _("this save is in version {version}, and this program reads {known}. Upgrade pnp-referee.")
        raise UserError(Problem(message.format(version=version, known=VERSION), Place(str(path))))
    try:
        if fault and "step" not in data:
            raise UserError(Problem(fault, Place(str(path))))
        deck, setup = _match(data, str(path.parent / _("the XML in it")))  # Its pictures may be beside it.
        seed, count, steps = (_typed(data, *key) for key in (("seed", int), ("steps", int), ("step", list)))
    except UserError as error:
        message = _("this save is damaged before its first move, so nothing of it can be played. It was left as it is.")
        raise UserError(Problem(message, Place(str(path))), error.problems[0]) from error
    entries: list[SaveEntry] = []
    try:
        for step in steps:
            entries.append(_entry(step, len(entries) + 1))
    except UserError as error:
        # A step that the unreadable line has cut short has no fault of its own.
        fault = fault if fault and len(entries) == len(steps) - 1 else str(error)
    if len(entries) < count:
        fault = fault or _("the file ends early")
    later = [step["line"] for step in steps[len(entries) :] if isinstance(step, dict) and "line" in step]
    later_lines = [*map(str, later), *_LINE.findall(rest)]
    return ReadSave(path, content, deck, setup, seed, max(count, len(steps)), entries, fault, later_lines)


def _sound_start(text: str) -> tuple[dict[str, Any], str, str]:
    """The longest start of the text that is TOML, the text after it, and what is wrong there."""
    end, fault = len(text), ""
    while True:
        try:
            return tomli.loads(text[:end]), text[end:], fault
        except (ValueError, RecursionError) as error:
            where = re.search(r"at line (\d+)", str(error))
            line = int(where[1]) if where else text.count("\n", 0, end) + 1
            fault = fault or _("line {number} cannot be read").format(number=line)
            # Steps have a blank line between them, so an error at the very end goes back a whole step.
            end = len("\n".join(text.split("\n", line)[: line - 1])) if where else max(0, text.rfind("\n\n", 0, end))


def _match(data: dict[str, Any], file: str) -> tuple[Deck, Setup]:
    """The deck and the players that a save's first keys give. Raises UserError."""
    _typed(data, "version", int)
    source = _typed(data, "deck", str)
    texts = _typed(data, "texts", dict) if "texts" in data else {}
    if not all(isinstance(text, str) for text in texts.values()):
        raise _wrong("texts")
    deck = deck_from_text(source, location_of(source) or file, _typed(data, "rules", dict), texts, options_of(source))
    players = _strings(data, "players")
    physical = _typed(data, "physical", bool)
    check_players(deck, players, physical)
    tables = _typed(data, "profile", list) if has_profiles(deck) else []
    sources = [_typed(table, "xml", str) for table in tables]
    profiles = tuple(profile_from_text(xml, location_of(xml) or file) for xml in sources)
    if has_profiles(deck) and len(profiles) != len(players):
        raise _wrong("profile")
    levels = _strings(data, "computers") if "computers" in data else ()
    if levels and len(levels) != len(players):
        raise _wrong("computers")
    named = {name: level for name, level in zip(players, levels, strict=False) if level}
    return deck, Setup(players, physical, profiles, computers_for(deck, players, named, physical))


def _entry(step: Any, number: int) -> SaveEntry:
    if _typed(step, "number", int) != number:
        raise UserError(_("step {number} is missing or out of place").format(number=number))
    moves = _strings(step, "moves") if "moves" in step else ()
    time = _typed(step, "time", int) if "time" in step else None
    return SaveEntry(_typed(step, "line", str), moves, time)


def _typed(table: Any, key: str, kind: type[T]) -> T:
    """A key's value in a TOML table. Raises UserError unless it is of this kind."""
    if not isinstance(table, dict) or not isinstance(value := table.get(key), kind):
        raise _wrong(key)
    return value


def _strings(table: Any, key: str) -> tuple[str, ...]:
    if not all(isinstance(value, str) for value in _typed(table, key, list)):
        raise _wrong(key)
    return tuple(table[key])


def _wrong(key: str) -> UserError:
    return UserError(_('"{key}" is missing or of the wrong type').format(key=key))
