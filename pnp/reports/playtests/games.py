"""The games that one save holds."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from referee.cdl.writing import whole_text
from referee.core.decks import Deck
from referee.core.display import Playtest
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.table.saves.replay import Replay
from referee.table.step import Step


class Trail(NamedTuple):
    """How a save or a game began, and a mark for each of its steps. It tells a copy from another game."""

    start: Hashable
    marks: Sequence[int]

    def goes_on_from(self, other: "Trail") -> bool:
        """Whether it has all of another trail, and perhaps more."""
        return self.start == other.start and self.marks[: len(other.marks)] == other.marks


class PlayedGame(NamedTuple):
    """One game of a save."""

    file: Path
    deck: Deck
    record: Playtest
    began: int  # In seconds since 1970, or 0 if the save does not say.
    trail: Trail

    @property
    def day(self) -> date | None:
        with suppress(ValueError, OverflowError, OSError):  # A save can be edited.
            return date.fromtimestamp(self.began) if self.began else None
        return None

    @property
    def has_scores(self) -> bool:
        """Whether any score was written down."""
        entries = (entry for column in self.record.scores.columns for entry in column.entries)
        return any(value is not None for entry in entries for value in entry)

    @property
    def winners(self) -> list[str]:
        return [self.record.players[seat] for seat in self.record.winners]


class PlayedSave(NamedTuple):
    """What a report needs of a save."""

    file: Path
    games: Sequence[PlayedGame]  # Those in which something happened.
    trail: Trail
    loss: Problem | None  # The warning, if it is damaged.


def read_games(file: Path) -> PlayedSave:
    """Play a save through, as far as it is sound. Raises UserError if it is no save of an open table."""
    replay = Replay(file)
    deck = replay.saved.deck
    if replay.match.rules.playtest is None:
        message = _(
            "this is a game of {deck}, and only the open table and the score pad keep a playtest record. "
            "For a balance report, make results with: referee simulate DECK --save FILE.json"
        )
        raise UserError(Problem(message.format(deck=deck.name), Place(str(file))))
    replay.finish()
    saved = replay.saved
    text = "".join(whole_text(deck).split())  # An editor may have changed a copy's line ends.
    start = (
        saved.seed,
        saved.setup.players,
        saved.setup.physical,
        hash(text),
        *sorted(deck.origin.house_rules.items()),
    )
    trail = Trail(start, [hash(entry) for entry in replay.entries])
    return PlayedSave(file, list(_games(replay, start)), trail, replay.loss())


def _games(replay: Replay, start: Hashable) -> Iterator[PlayedGame]:
    match = replay.match
    for steps in match.history.matches:
        record = match.playtest_of(steps)
        if record and _has_happened(record, steps):
            began = next((step.time for step in steps if step.time), 0)
            marks = [hash((step.made, step.time, *step.moves)) for step in steps]
            yield PlayedGame(replay.saved.path, match.deck, record, began, Trail(start, marks))


def _has_happened(record: Playtest, steps: Sequence[Step]) -> bool:
    """Whether the players did more than sit down, and perhaps end the game with nothing to choose between them."""
    has_play = any(step.state.pending() and step.state.setup == last.state.setup for last, step in pairwise(steps))
    has_losers = 0 < len(record.winners) < len(record.players)
    return has_play or has_losers or bool(record.notes or record.scores.rounds)
