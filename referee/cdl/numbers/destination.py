"""Where a new deck's files go, and whether they may.

A deck that was named by its folder becomes a folder with all the same files. One that was named by its file becomes
a file of the same format, or a folder that holds it. Either way the files that it needs go with it.
"""

import filecmp
import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from referee.cdl.list_settings import settings_file
from referee.cdl.numbers.deck_files import files_under, named_by_cards, named_by_rules, text_files
from referee.cdl.options import ReadOptions
from referee.cdl.rules_files import is_rules_file, rules_in
from referee.cdl.sheets.cells.files import read_sheets
from referee.cdl.sources import LIST_SUFFIXES, lists_in, size_limit
from referee.core import limits
from referee.core.decks import RULES_FILE, Deck
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.manual import translated_name, translations_in
from referee.core.text import _
from referee.files import DECK_FILE, DECKS, identity, read_bytes
from referee.games import game_of
from referee.pictures import is_picture_file
from referee.storage.atomic import real_path, writing_to
from referee.storage.guard import check_is_free

_FORMAT_SUFFIX = re.compile(r"\.[a-z]{2,4}", re.IGNORECASE)  # That of harbour-1.2 is a part of a folder's name.


class NewDeck(NamedTuple):
    """The files of a deck that is to be written."""

    path: Path  # What loads it.
    folder: Path
    sources: dict[Path, Path]  # The old file that each new one is made from.
    options: ReadOptions  # What it must be read with.


def check_out(deck: Deck, out: str | os.PathLike[str]) -> None:
    """Raise UserError now if a new deck could not be written at `out`, or would not work there."""
    new_deck_at(deck, Path(out))


def new_deck_at(deck: Deck, out: Path) -> NewDeck:
    """Plan a new deck's files. Raises UserError if they would replace anything, or would not make a deck."""
    _check_is_apart(deck, out)
    is_file = bool(_FORMAT_SUFFIX.fullmatch(out.suffix)) and not os.path.isdir(out)  # noqa: PTH112
    if is_file:
        _check_file(deck, out)
    elif not (os.path.isdir(out) and not any(out.iterdir())):  # noqa: PTH112 (pathlib raises on a long name)
        check_is_free(out)
    _check_can_write(out)
    new = _with_rules(deck, _with_cards(deck, out, is_file), is_file)
    _check_pictures_stay_clear(deck, new)
    sources = {path: old for path, old in new.sources.items() if not _is_there(path, old)}
    for path, old in sources.items():
        check_is_free(path)
        limits.PRINTED_FILE.check(old.stat().st_size, Place(str(old)))
    return new._replace(sources=sources)


def _refusal(message: str, out: Path) -> UserError:
    return UserError(Problem(message, Place(str(out))))


def refuse_expansion(deck: Deck) -> None:
    """Raise UserError for a deck that extends another."""
    if deck.origin.base:
        message = _(
            "an expansion's numbers are in two decks, so it cannot be rewritten. Try them with simulate --sweep."
        )
        raise UserError(Problem(message, deck.place))


def _check_is_apart(deck: Deck, out: Path) -> None:
    origin = deck.origin
    refuse_expansion(deck)
    if identity(out) in (identity(Path(each)) for each in (origin.file, origin.folder, origin.rules_file) if each):
        raise _refusal(_("this is the deck itself, which is never changed. Choose another name."), out)
    real = real_path(out)
    folders = {identity(folder) for folder in real.parents}
    if identity(DECKS) in folders or (origin.folder and identity(Path(origin.folder)) in folders):
        raise _refusal(_("this is inside the deck's own folder. Choose a place outside it."), out)


def _check_file(deck: Deck, out: Path) -> None:
    """Raise UserError unless a deck can become one file at `out`, without changing what another deck is."""
    file = Path(deck.origin.file)
    is_shipped_file = file.is_relative_to(DECKS) and deck.origin.rules_file is None
    if deck.origin.folder and not is_shipped_file:
        message = _("the deck is a folder, and so the new one is too. Give a name with no {suffix}.")
        raise _refusal(message.format(suffix=out.suffix), out)
    if out.suffix.lower() != file.suffix.lower():
        message = _("the new deck keeps the form of the old. Give a name that ends in {suffix}, or a new folder.")
        raise _refusal(message.format(suffix=file.suffix), out)
    check_is_free(out)
    # A rules.md is the rulebook of every deck beside it, and makes all the lists there into one game.
    would_join = game_of(deck).own_book is not None or out.suffix.lower() in LIST_SUFFIXES
    brings_rules = deck.origin.rules_file is not None and not _has_given_rules(deck)
    has_other_decks = bool(lists_in(out.parent)) or (out.parent / DECK_FILE).exists()
    if (would_join and rules_in(out.parent)) or (brings_rules and has_other_decks):
        message = _("here it would share one rules file with another deck. Give a new folder, such as {folder}.")
        raise _refusal(message.format(folder=out.with_suffix("")), out)


def _check_can_write(out: Path) -> None:
    nearest = next(each for each in (out, *out.absolute().parents) if os.path.lexists(each))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise _refusal(_("nothing can be written in {folder}. Choose another place.").format(folder=nearest), out)
    with writing_to(out), suppress(FileNotFoundError):
        out.lstat()  # It fails on a name that the system does not take.


def _has_given_rules(deck: Deck) -> bool:
    """Whether a deck's rules were given by an option, and are not the ones that it would find by itself."""
    origin = deck.origin
    if origin.rules_file is None or origin.options is None or origin.options.rules_file is None:
        return False
    rules = Path(origin.rules_file)
    is_beside = identity(rules.parent) == identity(_home_of(deck))
    return not (is_beside and is_rules_file(rules)) or bool(origin.nodes.get("rules-file"))


def _home_of(deck: Deck) -> Path:
    return Path(deck.origin.folder) if deck.origin.folder else Path(deck.origin.file).parent


def _with_cards(deck: Deck, out: Path, is_file: bool) -> NewDeck:
    """A new deck with its cards, and what they name."""
    file, home = Path(deck.origin.file), _home_of(deck)
    options = deck.origin.options or ReadOptions()
    if is_file:
        new = NewDeck(out, out.parent, {out: file}, options)
    elif deck.origin.folder:
        new = NewDeck(out, out, {out / path.relative_to(home): path for path in files_under(home)}, options)
    else:
        new = NewDeck(out / file.name, out, {out / file.name: file}, options)
    if not deck.origin.folder and settings_file(file).is_file():
        new.sources[settings_file(new.path)] = settings_file(file)
    _add_named(new, named_by_cards(deck), home)
    return new


def _with_rules(deck: Deck, new: NewDeck, is_file: bool) -> NewDeck:
    """A new deck with its rules too. Those that an option gave become its rules.md, unless that is another's name."""
    texts = text_files(deck)
    if not texts:
        return new
    rules = texts[RULES_FILE]
    options = replace(new.options, rules_file=None)
    if not _has_given_rules(deck):
        _add_named(new, [*texts.values(), *named_by_rules(deck)], _home_of(deck))
        return new._replace(options=options)
    copy = next((path for path, old in new.sources.items() if identity(old) == identity(rules)), None)
    if copy:  # They are among the folder's files.
        return new._replace(options=replace(options, rules_file=copy))
    has_other_rules = new.folder / RULES_FILE in new.sources or deck.origin.nodes.get("rules-file")
    name = RULES_FILE
    if is_file or has_other_rules:
        name = f"{new.path.stem}-{RULES_FILE}"
        options = replace(options, rules_file=new.folder / name)
    new.sources[new.folder / name] = rules
    for language, translation in translations_in(texts, RULES_FILE).items():
        new.sources[new.folder / translated_name(name, language)] = texts[translation]
    _add_named(new, named_by_rules(deck), rules.parent)
    return new._replace(options=options)


def _add_named(new: NewDeck, files: list[Path], home: Path) -> None:
    """Have a new deck take some files, which are named from a folder. One outside that must be found where it is."""
    for file in files:
        name = os.path.relpath(file, home)
        path = Path(os.path.normpath(new.folder / name))
        if Path(name).parts[0] != os.pardir:
            new.sources.setdefault(new.folder / name, file)
        elif identity(path) != identity(file):
            message = _('the deck names "{name}", which would not be found from here. Choose a place beside the deck.')
            raise _refusal(message.format(name=name), new.path)


def _is_there(path: Path, old: Path) -> bool:
    """Whether a picture, a layout or a font is already in its new place, so that it need not be copied."""
    is_only_named = path.suffix.lower() != ".md"  # Rules may be about to change.
    return is_only_named and os.path.isfile(path) and filecmp.cmp(path, old, shallow=False)  # noqa: PTH113


def _check_pictures_stay_clear(deck: Deck, new: NewDeck) -> None:
    """A list may name a picture without its folder. Raises UserError if a copy would then be found as well."""
    old_home, new_home = real_path(_home_of(deck)), real_path(new.folder)
    is_nested = old_home in new_home.parents or new_home in old_home.parents
    files = {node.place.file for node in deck.origin.nodes.children if node.place.sheet is not None}
    if not (is_nested and files):
        return
    sheets = (
        sheet
        for file in files
        for sheet in read_sheets(read_bytes(Path(file), size_limit(Path(file))), file, new.options, Report())
    )
    typed = "\n".join(text for sheet in sheets for row in sheet.rows for text in row.texts).replace("\\", "/")
    for card in deck.origin.nodes.children:
        for name, _place in card.attributes.values():
            if "/" in name and is_picture_file(name) and name not in typed:
                message = _(
                    'the list names "{name}" without its folder, so it would find a second one. '
                    "Choose a place that is neither inside the deck's folder nor around it."
                )
                raise _refusal(message.format(name=name), new.path)
