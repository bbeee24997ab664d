"""Writing a new deck that has other numbers, and is otherwise the old one."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from referee.cdl.loader import load_deck
from referee.cdl.numbers.changing import NumberChange, changes_in, with_numbers
from referee.cdl.numbers.comparing import are_alike
from referee.cdl.numbers.destination import NewDeck, new_deck_at
from referee.cdl.numbers.edits import CannotChange
from referee.cdl.numbers.number import NumberSort
from referee.cdl.numbers.patching.deck import DeckPatcher, PlacedRules
from referee.cdl.numbers.remarks import stale_numbers, stale_results
from referee.core import limits
from referee.core.decks import Deck
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _, as_argument, labelled
from referee.files import identity, read_bytes
from referee.games import game_of
from referee.storage.guard import writing_on_trial
from referee.storage.lineage import DeckKey, note_original


class ChangedDeck(NamedTuple):
    """A new deck on the disk."""

    path: Path  # What a command takes for it: its folder or its file.
    deck: Deck  # As it was read back.
    files: tuple[Path, ...]  # All that were written.
    remarks: tuple[str, ...]  # For its designer, each with its place.


def write_with_numbers(deck: Deck, changes: Mapping[str, int], out: str | os.PathLike[str]) -> ChangedDeck:
    """Write a new deck at `out`, with new values for some numbers, and with the house rules that the deck has.

    `deck` is as it was read from its files. Raises UserError, and leaves nothing written, if a number cannot be
    written, if `check_out` refuses, or if the new deck is not what `with_numbers` gives.
    """
    new = new_deck_at(deck, Path(out))
    meant = with_numbers(deck, changes)
    checked = changes_in(deck, changes)
    patcher = DeckPatcher(deck)
    rules = patcher.placed(meant.origin.house_rules)
    patched = _patched(deck, patcher, checked, rules)
    with writing_on_trial(new.folder, _contents(new, patched)):
        written = _read_back(new, meant, rules.homeless)
    note_original(DeckKey.of(written), DeckKey.of(deck))
    new_names = {str(old): str(path) for path, old in new.sources.items()}
    remarks = (
        *_on_reading_it(deck, written, new, rules.homeless),
        *_new_faults(deck, written, checked),
        *stale_numbers(deck, written, checked, rules),
        *stale_results(patcher.changed_cells(checked, rules), new_names),
    )
    return ChangedDeck(new.path, written, tuple(new.sources), tuple(dict.fromkeys(map(str, remarks))))


def patched_files(deck: Deck, changes: Mapping[str, int]) -> dict[Path, bytes]:
    """The content that each of a deck's files would have with new values for some numbers. Nothing is written."""
    patcher = DeckPatcher(deck)
    meant = with_numbers(deck, changes).origin.house_rules
    changed = {name: value for name, value in meant.items() if value != deck.origin.house_rules.get(name)}
    return _patched(deck, patcher, changes_in(deck, changes), patcher.placed(changed))


def _patched(
    deck: Deck, patcher: DeckPatcher, changes: Sequence[NumberChange], rules: PlacedRules
) -> dict[Path, bytes]:
    """The new content of each file that changes. Raises UserError if a number cannot be written."""
    keys = [change.site.number.key for change in changes]
    reasons = patcher.unwritable()
    place = Place(deck.origin.file)
    if problems := [Problem(labelled(key, reasons[key]), place) for key in keys if key in reasons]:
        raise UserError(*problems)
    try:
        return patcher.patched(changes, rules)
    except CannotChange as error:
        raise UserError(Problem(str(error), place)) from error


def _contents(new: NewDeck, patched: Mapping[Path, bytes]) -> Iterator[tuple[Path, bytes]]:
    by_identity = {identity(path): content for path, content in patched.items()}
    for path, old in new.sources.items():
        yield path, by_identity.get(identity(old)) or read_bytes(old, limits.PRINTED_FILE)


def _read_back(new: NewDeck, meant: Deck, house_rules: Mapping[str, str]) -> Deck:
    """Load a deck that has been written. Raises UserError unless it is the one that was meant."""
    message = _(
        "the new deck would not be read as it was meant, so it was not kept. "
        "If the old one has been edited since it was read, try again. If not, make the changes in it yourself."
    )
    failure = Problem(message, Place(str(new.path)))
    try:
        written = load_deck(new.path, house_rules, new.options)
    except UserError as error:
        raise UserError(failure, *error.problems) from error
    if not are_alike(meant, written):
        raise UserError(failure)
    return written


def _on_reading_it(old: Deck, written: Deck, new: NewDeck, house_rules: Mapping[str, str]) -> Iterator[Problem]:
    """Yield what is different about using the new deck: the options that it needs, and its name."""
    place = Place(str(new.path))
    options = [f"--rule {as_argument(f'{name}={value}')}" for name, value in house_rules.items()]
    if new.options.rules_file and written.origin.rules_file:
        options.append(f"--rules-file {as_argument(written.origin.rules_file)}")
    for option in options:
        yield Problem(
            _("the deck has no place for {option}. Give that with each command.").format(option=option), place
        )
    if written.name != old.name:
        message = _(
            'this deck is called "{new}" after its file, and the old one "{old}". '
            "Cards that show the name will all be printed again."
        )
        yield Problem(message.format(new=written.name, old=old.name), place)


def _new_faults(old: Deck, written: Deck, changes: Sequence[NumberChange]) -> list[Problem]:
    """What is wrong with the new deck and was not with the old, such as a rule that names a card with no copies."""
    # Reading written rules is slow, and no house rule changes how they are read.
    has_other_cards = any(change.site.number.sort is not NumberSort.HOUSE_RULE for change in changes)

    def faults_of(deck: Deck) -> list[Problem]:
        return [*deck.origin.warnings, *(game_of(deck).faults(deck) if has_other_cards else ())]

    known = {problem.message for problem in faults_of(old)}
    return [problem for problem in faults_of(written) if problem.message not in known]
