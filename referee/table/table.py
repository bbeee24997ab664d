"""A game in progress: lines in, replies out, and a save after each."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from referee.core import limits
from referee.core.corrections import Restarted
from referee.core.deck import Deck
from referee.core.errors import Problem
from referee.core.language import Offer
from referee.core.names import Invalid, split
from referee.core.rules import Board, Hand
from referee.core.spelling import is_text
from referee.core.words import _
from referee.rulings.answers import ask
from referee.table import offers
from referee.table.hinting import hint
from referee.table.record import Step
from referee.table.rematch import old_deck_notice
from referee.table.seating import Picks
from referee.table.sitting import Sitting, new_match
from referee.table.speaker import take_speaker
from referee.table.trial import foretell
from referee.table.verbs import ASIDES, QUERIES, Verbs


@dataclass(frozen=True, slots=True)
class Reply:
    lines: tuple[str, ...] = ()
    changed: bool = False  # The game is not as it was.
    status: bool = False  # The scoreboard was asked for.
    private: bool = False  # The lines may give away the hand of the seat that is awaited.
    quit: bool = False


class _Aside(NamedTuple):
    """A line that makes no move."""

    verb: str = ""
    rest: str = ""
    seat: int | None = None  # Who speaks, if that is known.


class Table:
    """Referees one match. A line that is refused raises UserError and changes nothing."""

    def __init__(
        self,
        deck: Deck,
        players: Sequence[str],
        *,
        physical: bool = False,
        seed: int | None = None,
        save: str | os.PathLike[str] | None = None,
        profiles: Picks | None = None,
        computers: Mapping[str, str] | None = None,
    ) -> None:
        match = new_match(deck, players, physical, seed, profiles or {}, computers or {})
        match.computers.answer(match.open())
        self._seat(Sitting.begin(match, None if save is None else Path(save)))

    @classmethod
    def resume(cls, save: str | os.PathLike[str]) -> "Table":
        """Go on with a saved game. A damaged one goes on in a new file, and `warnings` says what was lost."""
        table = object.__new__(cls)
        table._seat(Sitting.resume(Path(save)))
        table._catch_up()
        return table

    def enter(self, line: str, seat: int | None = None) -> Reply:
        """Take one line of the table language. Given a seat, it is that player's own, and passes for nobody else."""
        step = self._read(line, seat)
        if isinstance(step, _Aside):
            return self._aside(step, seat)
        if not step.moves:
            return Reply()
        self._match.computers.answer(step)
        self._sitting.add(step)
        return Reply((*filter(None, [self._deck_notice(step)]), *self.news()), changed=True)

    def moves(self) -> list[str]:
        """The lines that the awaited player can enter."""
        return list(offers.whole_lines(self.offers(self.speaker)))

    def suggest(self, level: str = "normal") -> tuple[str, ...]:
        """The lines that a computer would enter for the awaited player of a dealt game, from their view."""
        return self._match.computers.suggest(self._match.record.last, level)

    def caution(self, line: str, seat: int | None = None) -> str:
        """What a player should agree to before this line is entered, if anything."""
        step = self._read(line, seat)
        if isinstance(step, _Aside):
            return ""
        return self._deck_notice(step) or self._match.narrator.voice.caution(step.events)

    def summary(self) -> dict[str, Any]:
        """What --json prints. It holds only what an onlooker may know."""
        match, winner = self._match, self._match.state.winner
        scores = match.rules.summary(match.state.view(None), match.deck, match.setup)
        return {
            "game": self.deck.game,
            "over": match.state.pending() is None,
            "winner": None if winner is None else self.players[winner],
            "players": [{"name": name, **score} for name, score in zip(self.players, scores, strict=True)],
            "computers": self.computers,
        }

    @property
    def deck(self) -> Deck:
        return self._match.deck

    @property
    def players(self) -> tuple[str, ...]:
        return self._match.setup.players

    @property
    def computers(self) -> dict[str, str]:
        """Each one's level, by name."""
        return {self.players[seat]: level for seat, level in self._match.state.setup.computers.items()}

    @property
    def lone_person(self) -> int | None:
        """The seat of someone who plays only against the computer, and so need hide nothing."""
        people = self._match.people
        return min(people) if len(people) == 1 else None

    @property
    def save_path(self) -> Path | None:
        return self._sitting.path

    @property
    def warnings(self) -> tuple[Problem, ...]:
        of_profiles = (warning for profile in self._match.state.setup.profiles for warning in profile.warnings)
        return (*self._sitting.warnings, *of_profiles)

    @property
    def awaited(self) -> int | None:
        """The seat that must answer, if it is any one seat."""
        pending = self._match.state.pending()
        return pending.seat if pending else None

    @property
    def speaker(self) -> int | None:
        """The seat whose line comes next, where the referee deals and the players take turns with the device."""
        pending = self._match.state.pending()
        return None if pending is None or pending.anyone or self._match.setup.physical else pending.seat

    @property
    def history(self) -> list[str]:
        return self._match.record.lines

    def verbs_like(self, word: str) -> list[str]:
        return self._verbs.like(word)

    def is_public(self, verb: str) -> bool:
        return self._verbs.is_public(verb)

    def news(self) -> tuple[str, ...]:
        return tuple(self._match.news())

    def whispers(self, seat: int) -> Sequence[str]:
        """What the last line showed to a seat, and not to all."""
        return self._match.narrator.whispers(self._match.record.last.events, seat)

    def board(self) -> Board:
        return self._match.narrator.voice.board(self._match.state.view(None))

    def hands(self, seat: int | None) -> Sequence[Hand]:
        return self._match.narrator.voice.hands(self._match.state.view(seat))

    def question(self) -> str:
        """What the referee waits for. All may read it."""
        if self._match.state.pending() is None:
            return _("The match is over. Type rematch to play again, undo to take back the last move, or quit.")
        return self._match.narrator.voice.ask(self._match.state.view(None))

    def offers(self, seat: int | None = None) -> list[Offer]:
        """The legal moves. They show the awaited seat's hand."""
        return self._verbs.offers(self._match.state, seat)

    def other_offers(self) -> list[Offer]:
        return self._verbs.other_offers(self._match.state)

    def _read(self, line: str, seat: int | None) -> Step | _Aside:
        """What would follow from a line."""
        if line.lstrip().startswith("#"):
            return _Aside()
        limits.LINE.check(len(line))
        line = " ".join(line.split())
        if not is_text(line):
            raise Invalid(_("That line has a character that is not text. Type it again."))
        speaker, name, line = take_speaker(line, self._match.state, seat)
        if not (words := split(line)):
            return _Aside()
        if line.endswith("?") and words[1:] and self._verbs.like(words[0]) not in (["ask"], ["try"]):
            return _Aside("ask", line)
        verb, *rest = full = self._verbs.in_full(words, self._match.state, speaker)
        if verb in QUERIES:
            return _Aside(verb, name * (verb == "try" and bool(rest)) + line.partition(" ")[2], speaker.seat)
        if verb in ASIDES and (not rest or verb == "help"):
            return _Aside(verb)
        line = name + " ".join((verb, *line.split()[len(full) == len(words) :]))
        return self._match.step(line, lambda state: self._verbs.read(full, state, speaker))

    def _deck_notice(self, step: Step) -> str:
        is_rematch = any(isinstance(event, Restarted) for event in step.events)
        return old_deck_notice(self.deck) if is_rematch else ""

    def _seat(self, sitting: Sitting) -> None:
        self._sitting, self._match = sitting, sitting.match
        self._verbs = Verbs(sitting.match.rules, sitting.match.setup)

    def _catch_up(self) -> Sequence[str]:
        """The table screen saves a computer's answer a decision at a time, so it may be unfinished."""
        if self._match.state.awaited_computer() is None:
            return ()
        self._match.computers.answer(step := self._match.record.last.continued())
        self._sitting.amend(step)
        return self._match.narrator.news(self._match.journal[-1].events)

    def _try(self, line: str, seat: int | None) -> list[str]:
        state = self._match.state.copy()
        speaker, _name, line = take_speaker(line.rstrip("? "), state, seat)
        words = split(line) and self._verbs.in_full(split(line), state, speaker)
        if not words or words[0] not in self._verbs.commands:
            raise Invalid(_("Type try before a move, as in: try play CARD."))
        # A trial passes for the others, as what they would really do is their secret.
        return foretell(state, self._verbs.read(words, state, speaker._replace(bound=False)), self._match.narrator)

    def _query(self, aside: _Aside) -> Sequence[str]:
        if aside.verb == "hint":
            return hint(self._match.computers.tactics, self._match.state, aside.seat, split(aside.rest))
        return ask(self.deck, aside.rest).lines if aside.verb == "ask" else self._try(aside.rest, aside.seat)

    def _aside(self, aside: _Aside, seat: int | None) -> Reply:
        verb, match = aside.verb, self._match
        if verb in QUERIES:  # What a player wonders about can give their hand away.
            return Reply(tuple(self._query(aside)), private=True)
        if verb in ("undo", "redo"):
            told = self._sitting.undo() if verb == "undo" else self._sitting.redo()
            return Reply((*told, *self._catch_up()), changed=True)
        if verb == "why":
            return Reply(tuple(match.why()) or (_("There is no result to explain yet."),))
        if verb == "moves":
            return Reply(tuple(offers.listed(self.offers(seat))), private=True)
        return Reply(tuple(self._verbs.help()) if verb == "help" else (), status=verb == "status", quit=verb == "quit")
