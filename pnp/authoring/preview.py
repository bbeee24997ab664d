"""A deck as it stands on the disk, faults and all, for `pnp watch`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp.exports.proofs import one_a_page
from pnp.layouts.layout import saved_at
from pnp.layouts.pictures import files_of, fingerprint
from pnp.own_layouts import check_layouts, sized_for
from pnp.sheets.options import PrintOptions, card_size
from referee.core.deck import Deck
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.faces import Design, Face
from referee.games import GAMES


class Shown(NamedTuple):
    key: str  # It changes whenever the picture would.
    name: str
    copies: int  # 0 for a back.
    problems: Sequence[Problem]


@dataclass
class Preview:
    file: Path
    read: Callable[[Report], Deck]
    asked: PrintOptions
    title: str = ""
    notes: Sequence[str] = ()
    problems: Sequence[Problem] = ()  # Those that are of no one card.
    cards: Sequence[Shown] = ()
    is_stale: bool = False  # The deck cannot be read at all, and the cards are as they last were.
    faces: dict[str, tuple[Face, PrintOptions]] = field(default_factory=dict)
    shape: tuple[float, float] = (63, 88)
    _saved: dict[Path, tuple[int, ...]] = field(default_factory=dict)
    _sound: set[str] = field(default_factory=set)

    def is_outdated(self) -> bool:
        return not self._saved or any(_stamp(path) != stamp for path, stamp in self._saved.items())

    def refresh(self) -> None:
        # A folder's own time changes when a missing picture is put there.
        report, self._saved = Report(), {path: _stamp(path) for path in (*self._saved, self.file, self.file.parent)}
        try:
            deck = self.read(report)
        except UserError as error:
            self.problems, self.is_stale = error.problems, True
            return
        designs, options = [each for each in GAMES[deck.game].designs(deck) if each.count], sized_for(deck, self.asked)
        check_layouts(deck, report)
        self._look(designs, options, report)
        self.title, self.notes, self.is_stale, self.shape = str(deck.name), deck.origin.notes, False, card_size(options)

    def _look(self, designs: Sequence[Design], options: PrintOptions, report: Report) -> None:
        sides = [(each.front, str(each.card or ""), each.count) for each in designs]
        sides += [(back, "", 0) for back in dict.fromkeys(each.back for each in designs)]
        contents, cards, faces, loose = dict[Path, str](), list[Shown](), {}, report.problems
        for face, name, count in sides:
            key = f"{fingerprint(face, contents)}-{options.card_size}"
            if count or key not in faces:
                faces[key] = (face, options)
                own = [each for each in report.problems if count and _is_about(each.place, face.place)]
                drawn = self._faults(key, face, options)
                loose += (each for each in drawn if not _is_about(each.place, face.place))
                cards.append(Shown(key, name, count, [*own, *(each for each in drawn if each not in loose)]))
            for path in files_of(face):
                self._saved |= {each: _stamp(each) for each in (path, path.parent) if each not in self._saved}
        placed = {problem for card in cards for problem in card.problems}
        self.faces, self.cards, self.problems = (
            faces,
            cards,
            [each for each in dict.fromkeys(loose) if each not in placed],
        )
        # A layout with a fault is among no face's files, and its cure must be seen too.
        files = {Path(problem.place.file) for problem in self.problems if problem.place}
        folders = [path for path in self.file.parent.iterdir() if path.is_dir()] if placed or self.problems else []
        self._saved |= {path: _stamp(path) for path in (*files, *folders) if path not in self._saved}

    def _faults(self, key: str, face: Face, options: PrintOptions) -> list[Problem]:
        if key in self._sound:
            return []
        one_a_page([face], "", options, report := Report())
        self._sound |= set() if report.found else {key}
        return report.problems


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        return saved_at(path), path.stat().st_size
    except OSError:
        return ()


def _is_about(place: Place | None, card: Place | None) -> bool:
    return bool(place and card and place.subject and (place.file, place.subject) == (card.file, card.subject))
