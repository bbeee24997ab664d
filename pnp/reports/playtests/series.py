"""Gathering the games of several saves: each game once, in the order of play, and all of one deck."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from pnp.reports.playtests.finding import saves_in
from pnp.reports.playtests.games import PlayedGame, PlayedSave, read_games
from pnp.reports.playtests.versions import DeckVersion
from referee.core.decks import Deck
from referee.core.errors import Place, Problem, UserError
from referee.core.limits import Limit
from referee.core.text import N_, _, labelled
from referee.files import identity

SAVES = Limit(200, N_("That is more than the limit of {most} saves in one report. Name fewer, such as the newest."))
GAMES = Limit(500, N_("These saves hold more than the limit of {most} games in one report. Name fewer of them."))
_MOST_FILES_NAMED = 3

SaveName = str | os.PathLike[str]
Trailed = TypeVar("Trailed", PlayedSave, PlayedGame)


class NumberedGame(NamedTuple):
    """A game with its place in a series. Both numbers count from 1."""

    number: int
    version: int
    played: PlayedGame


@dataclass(frozen=True)
class Series:
    """The playtests of one deck."""

    games: Sequence[NumberedGame]
    versions: Sequence[DeckVersion]  # In the order that they were first played.
    files: Sequence[Path]  # All that were looked at.
    warnings: tuple[Problem, ...]

    @property
    def deck(self) -> Deck:
        """The deck as it was last played."""
        return self.games[-1].played.deck


def read_series(names: SaveName | Iterable[SaveName]) -> Series:
    """Read saves, and folders of them. Raises UserError if they are not playtests of one deck.

    A file in a folder that is no playtest gets only a warning, since nobody asked for it by name.
    """
    paths = [Path(names)] if isinstance(names, str | os.PathLike) else list(map(Path, names))
    files = _files(paths)
    warnings: list[Problem] = []
    saves: list[PlayedSave] = []
    for file in files:
        try:
            saves.append(read_games(file))
        except UserError as error:
            if file in paths:
                raise
            warnings.append(_left_out(error.problems[0]))
        GAMES.check(sum(len(save.games) for save in saves))
    warnings += (save.loss for save in saves if save.loss)
    games = _distinct_games(saves, warnings)
    if not games:
        raise UserError(*warnings, _("There is no game to report on. Name a save in which something was played."))
    games.sort(key=lambda game: game.began)
    numbered, versions = _numbered(games)
    _check_one_deck(numbered, versions)
    return Series(numbered, versions, files, tuple(warnings))


def _files(paths: Sequence[Path]) -> list[Path]:
    """The files that some names stand for. One that has several names comes once."""
    files: dict[object, Path] = {}
    for path in paths:
        if path.suffix.lower() == ".json":
            message = _("a simulation's results get a report of their own. Name this file alone, or only saved games.")
            raise UserError(Problem(message, Place(str(path))))
        found = saves_in(path) if os.path.isdir(path) else [path]  # noqa: PTH112 (pathlib raises on a long name)
        if not found:
            message = _("this folder has no saved game. Name the saves, or the folder that they are in.")
            raise UserError(Problem(message, Place(str(path))))
        for file in found:
            files.setdefault(identity(file), file)
        SAVES.check(len(files))
    return list(files.values())


def _left_out(problem: Problem) -> Problem:
    return replace(problem, message=labelled(_("left out"), problem.message), warning=True)


def _distinct_games(saves: Sequence[PlayedSave], warnings: list[Problem]) -> list[PlayedGame]:
    """The games of some saves, each only once. A warning is added for each save that gives none."""
    games: list[PlayedGame] = []
    for save, original in _with_originals(saves):
        if not save.games:
            warnings.append(_left_out(Problem(_("nothing was played in it."), Place(str(save.file)))))
        elif original is not save:
            message = _("it is a copy of {file}, or of the start of it.").format(file=original.file.name)
            warnings.append(_left_out(Problem(message, Place(str(save.file)))))
        else:
            games += save.games
    # Two copies that were both played on still share their earlier games.
    return [game for game, original in _with_originals(games) if original is game]


def _with_originals(items: Sequence[Trailed]) -> Iterator[tuple[Trailed, Trailed]]:
    """Pair each with the longest that goes on from it, or the first of several. That is itself, unless it is a copy."""
    longest_first = sorted(items, key=lambda item: -len(item.trail.marks))
    for item in items:
        yield item, next(other for other in longest_first if other.trail.goes_on_from(item.trail))


def _numbered(games: Sequence[PlayedGame]) -> tuple[list[NumberedGame], list[DeckVersion]]:
    by_file = {file: DeckVersion.of(deck) for file, deck in {game.file: game.deck for game in games}.items()}
    numbered, versions = [], []
    for number, game in enumerate(games, 1):
        version = by_file[game.file]
        if version not in versions:
            versions.append(version)
        numbered.append(NumberedGame(number, versions.index(version) + 1, game))
    return numbered, versions


def _check_one_deck(games: Sequence[NumberedGame], versions: Sequence[DeckVersion]) -> None:
    """Raise UserError unless a chain of related versions joins them all."""
    families: list[set[int]] = []
    for number, version in enumerate(versions, 1):
        kin = [family for family in families if any(version.is_related_to(versions[each - 1]) for each in family)]
        families = [*(family for family in families if family not in kin), {number}.union(*kin)]
    if len(families) > 1:
        lines = (_saves_of([game.played for game in games if game.version in family]) for family in families)
        raise UserError(_("These saves are of different decks. Name those of one deck at a time."), *lines)


def _saves_of(games: Sequence[PlayedGame]) -> str:
    """A deck's name, and the first few of its saves."""
    files = list(dict.fromkeys(str(game.file) for game in games))
    more = ["…"] if len(files) > _MOST_FILES_NAMED else []
    return "  " + labelled(games[-1].deck.name, ", ".join([*files[:_MOST_FILES_NAMED], *more]))
