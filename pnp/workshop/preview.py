"""A deck as it stands on the disk, faults and all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp.exports.pages import SizedFace, one_a_page
from pnp.layouts.pictures import as_shown, files_of, fingerprint
from pnp.layouts.reading import saved_at
from pnp.own_layouts import check_layouts
from pnp.selection import every_design
from pnp.sheets.options import PrintOptions, card_size
from pnp.sheets.sizes import cut_of, sized_for
from referee.core.decks import Deck
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.printing import Design, Face


class PreviewCard(NamedTuple):
    """A front or a back, as the page shows it."""

    key: str  # It changes whenever the picture would.
    name: str
    copies: int  # 0 for a back.
    problems: Sequence[Problem]
    shape: tuple[float, float]
    place: Place | None  # Where its card is written.


@dataclass
class Preview:
    """The cards and the problems of a deck, and the files to watch for changes to them."""

    file: Path
    read: Callable[[Report], Deck]
    asked: PrintOptions
    deck: Deck | None = None  # As it was last read.
    problems: Sequence[Problem] = ()  # Those that are of no one card.
    cards: Sequence[PreviewCard] = ()
    is_stale: bool = False  # The deck cannot be read at all, and the cards are as they last were.
    faces: dict[str, tuple[Face, PrintOptions]] = field(default_factory=dict)
    _stamps: dict[Path, tuple[int, ...]] = field(default_factory=dict)  # Of the files and folders that are watched.
    _faultless: set[str] = field(default_factory=set)  # The keys of faces that need not be tried again.

    @property
    def all_problems(self) -> list[Problem]:
        of_cards = () if self.is_stale else (problem for card in self.cards for problem in card.problems)
        return list(dict.fromkeys((*self.problems, *of_cards)))

    def is_outdated(self) -> bool:
        """Whether a watched file has changed since the last refresh."""
        return not self._stamps or any(stamp_of(path) != stamp for path, stamp in self._stamps.items())

    def refresh(self) -> None:
        """Read the deck again, and check each card that has changed."""
        # A folder's own time changes when a missing picture is put there.
        self._stamps = {path: stamp_of(path) for path in (*self._stamps, self.file, self.file.parent)}
        report = Report()
        try:
            deck = self.read(report)
        except UserError as error:
            self.problems, self.is_stale = error.problems, True
            self._watch_for_fixes()
            return
        designs = [design for design in every_design(deck) if design.count]
        self._watch(*{Path(design.card.place.file) for design in designs if design.card})  # A folder has several lists.
        check_layouts(deck, report)
        sizes = [self._sized(design, report) for design in designs]
        self._show(list(zip(designs, sizes, strict=True)), report.problems)
        self._watch_for_fixes()
        self.deck, self.is_stale = deck, False

    def _sized(self, design: Design, report: Report) -> PrintOptions:
        with report.catching():
            return sized_for(design.front, self.asked)
        return self.asked

    def _show(self, designs: Sequence[tuple[Design, PrintOptions]], in_deck: Sequence[Problem]) -> None:
        """Set the cards and the problems to show. Each problem goes beside the card that it is about, if any."""
        sides = [(design.front, str(design.card or ""), design.count, options) for design, options in designs]
        sides += ((as_shown(design.back), "", 0, options) for design, options in designs if design.has_back)
        contents: dict[Path, str] = {}
        faces: dict[str, tuple[Face, PrintOptions]] = {}
        cards: list[PreviewCard] = []
        loose = list(in_deck)
        for face, name, copies, options in sides:
            key = f"{fingerprint(face, contents)}-{options.card_size}-{options.ink}"
            if copies or key not in faces:  # Backs that look alike are shown once.
                faces[key] = (face, options)
                own = [problem for problem in in_deck if copies and _is_about(problem.place, face.place)]
                drawn = self._faults(key, face, options)
                loose += (problem for problem in drawn if not _is_about(problem.place, face.place))
                own += (problem for problem in drawn if problem not in loose)
                cards.append(PreviewCard(key, name, copies, own, card_size(options), face.place))
            for path in files_of(face):
                self._watch(path, path.parent)
        placed = {problem for card in cards for problem in card.problems}
        self.faces, self.cards = faces, cards
        self.problems = [problem for problem in dict.fromkeys(loose) if problem not in placed]

    def _faults(self, key: str, face: Face, options: PrintOptions) -> list[Problem]:
        if key in self._faultless:
            return []
        report = Report()
        one_a_page([SizedFace(face, cut_of(face, options))], "", options, report)
        if not report.found:
            self._faultless.add(key)
        return report.problems

    def _watch_for_fixes(self) -> None:
        """Watch wherever a fault may be mended.

        A faulty layout is among no face's files, and neither is a missing picture.
        """
        self._watch(*(Path(problem.place.file) for problem in self.problems if problem.place))
        if self.problems or any(card.problems for card in self.cards):
            self._watch(*self.file.parent.glob("*/"))

    def _watch(self, *paths: Path) -> None:
        self._stamps |= {path: stamp_of(path) for path in paths if path not in self._stamps}


def stamp_of(path: Path) -> tuple[int, ...]:
    """What changes whenever a file is saved. It is empty while there is no such file."""
    try:
        return saved_at(path), path.stat().st_size
    except OSError:
        return ()


def _is_about(place: Place | None, card: Place | None) -> bool:
    return bool(place and card and place.subject and (place.file, place.subject) == (card.file, card.subject))
