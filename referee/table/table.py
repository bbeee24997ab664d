"""`Table`, the public face of a match: lines in, replies out, and a save after each."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from referee.core.decisions import REJOIN, LegalLine, MoveLine, NeedsConsent
from referee.core.decks import Deck
from referee.core.display import CardList, Scoreboard
from referee.core.engine import HandOver, Restarted
from referee.core.errors import Problem, UserError
from referee.core.names import Invalid, seat_named, split
from referee.core.text import N_, _, fold, with_translation
from referee.table import completion
from referee.table.answers import TableAdviser
from referee.table.hints import hint
from referee.table.parsing import Parser, TableCommand
from referee.table.playtests import record_lines
from referee.table.preview import preview
from referee.table.rematch import old_deck_notice
from referee.table.saves.saved_match import SavedMatch, new_match
from referee.table.seating import ProfilePicks
from referee.table.speaker import take_speaker
from referee.table.step import Step
from referee.table.verbs import Verbs


@dataclass(frozen=True, slots=True)
class Reply:
    """What the referee says to a line."""

    lines: tuple[str, ...] = ()
    changed: bool = False  # The game is not as it was.
    status: bool = False  # The scoreboard was asked for.
    private: bool = False  # The lines may give away the hand of the seat that is awaited.
    quit: bool = False
    is_secret: bool = False  # The line was a secret choice, which must not be echoed for all.
    seat: int | None = None  # Who asked for private lines, if that is known.
    hand: int | None = None  # The seat that has asked to see its hand.


class Table:
    """Referees one match. A line that is refused raises UserError and changes nothing."""

    _offer: MoveLine | None = None  # What the last line makes, if the next is a yes.

    def __init__(
        self,
        deck: Deck,
        players: Sequence[str],
        *,
        physical: bool = False,
        seed: int | None = None,
        save: str | os.PathLike[str] | None = None,
        profiles: ProfilePicks | None = None,
        computers: Mapping[str, str] | None = None,
    ) -> None:
        match = new_match(deck, players, physical, seed, profiles or {}, computers or {})
        match.computers.answer(match.open())
        self._sit_at(SavedMatch.begin(match, None if save is None else Path(save)))

    @classmethod
    def resume(cls, save: str | os.PathLike[str]) -> "Table":
        """Go on with a saved game. A damaged one goes on in a new file, and `warnings` says what was lost."""
        table = object.__new__(cls)
        table._sit_at(SavedMatch.resume(Path(save)))
        table._seat_people_again()
        table._catch_up()
        return table

    def enter(self, line: str, seat: int | None = None) -> Reply:
        """Take one line of the table language. Given a seat, it is that player's own, and passes for nobody else."""
        if seat is not None and seat not in self._match.setup.seats:
            raise UserError(_("Nobody sits there."))
        offer, self._offer = self._offer, None
        if offer and (agrees := yes_or_no(line)) is not None:
            return self._add(self._match.tapped_step(offer)) if agrees else Reply((_("That was not done."),))
        parsed = self._parser().parse(line, seat)
        if isinstance(parsed, TableCommand):
            return self._run(parsed, seat)
        try:
            return self._add(self._match.typed_step(*parsed))
        except NeedsConsent as question:
            self._offer = question.agreed
            raise

    def moves(self) -> list[str]:
        """The lines that the awaited player can enter. At an open table, they are the usual ones."""
        return list(completion.whole_lines(self.legal_lines(self.awaited if self.is_open else self.speaker)))

    def suggest(self, level: str = "normal") -> tuple[str, ...]:
        """The lines that a computer would enter for the awaited player of a dealt game, from their view."""
        return self._match.computers.suggest(self._match.history.last, level)

    def caution(self, line: str, seat: int | None = None) -> str:
        """What a player should agree to before this line is entered, if anything."""
        if self._offer and yes_or_no(line) is not None:
            return ""
        parsed = self._parser().parse(line, seat)
        if isinstance(parsed, TableCommand):
            return ""
        try:
            step = self._match.typed_step(*parsed)
        except NeedsConsent:  # Entering it asks.
            return ""
        caution = self._deck_notice(step) or self._match.narrator.caution(step.events)
        return " ".join(filter(None, (caution, *step.forfeits)))

    def summary(self) -> dict[str, Any]:
        """What --json prints. It holds only what an onlooker may know."""
        state = self._match.state
        winners = [self.players[seat] for seat in state.winners]
        scores = self._match.rules.display.summary(state.view(None))
        return {
            "game": self.deck.game,
            "over": state.pending() is None,
            "winner": winners[0] if len(winners) == 1 else None,
            "winners": winners,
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
        """Each computer player's level, by its name."""
        return {self.players[seat]: level for seat, level in self._match.setup.computers.items()}

    @property
    def handed_over(self) -> list[str]:
        """The people who have given their seats to the computer."""
        return [self.players[seat] for seat in sorted(self._match.setup.handed_over)]

    @property
    def is_open(self) -> bool:
        """Whether this is an open table or a score pad, at which anyone may act at any time."""
        return self._match.rules.is_open

    @property
    def has_cards(self) -> bool:
        """Whether the referee holds the cards."""
        return self._match.rules.has_cards and not self._match.setup.physical

    @property
    def lone_person(self) -> int | None:
        """The seat of someone who plays only against the computer, and so need hide nothing."""
        people = self._match.people
        return min(people) if len(people) == 1 else None

    @property
    def save_path(self) -> Path | None:
        return self._saved_match.path

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """What was lost from a damaged save, and any faults in the players' profiles."""
        of_profiles = (warning for profile in self._match.setup.profiles for warning in profile.warnings)
        return (*self._saved_match.warnings, *of_profiles)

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
        """The lines that stand. Of a secret choice there is only the verb."""
        return self._match.history.lines

    def verbs_like(self, word: str) -> list[str]:
        return self._verbs.like(word)

    def spoken_by(self, line: str, seat: int) -> str:
        """A line with a player's name before it, unless it has a name already or is no more than an answer."""
        _speaker, name, _rest = take_speaker(line, self._match.state, None)
        is_answer = self._offer is not None and yes_or_no(line) is not None
        return line if name or is_answer or not line or line.startswith("#") else f"{self.players[seat]}: {line}"

    def is_public(self, verb: str) -> bool:
        return self._verbs.is_public(verb)

    def news(self) -> tuple[str, ...]:
        """What all may know of the last line that stands."""
        return tuple(self._match.news())

    def private_news(self, seat: int) -> Sequence[str]:
        """What the last line showed to a seat, and not to all."""
        return self._match.narrator.private_news(self._match.history.last.events, seat)

    def scoreboard(self) -> Scoreboard:
        return self._match.scoreboard()

    def card_lists(self, seat: int | None) -> Sequence[CardList]:
        """The cards that a seat can see and needs to. With None, those that an onlooker can."""
        return self._match.rules.display.card_lists(self._match.state.view(seat))

    def has_secrets(self, seat: int) -> bool:
        """Whether the others must look away while a seat has the device."""
        pending = self._match.state.pending()
        return bool(pending and seat in pending.at_once) or self.card_lists(seat) != self.card_lists(None)

    def question(self) -> str:
        """What the referee waits for. All may read it."""
        rules, state = self._match.rules, self._match.state
        if state.pending() is None and rules.playtest:
            return _("The game is over. Type record to see how it went, rematch to play again, undo, or quit.")
        if state.pending() is None:
            return _("The match is over. Type rematch to play again, undo to take back the last move, or quit.")
        asked = rules.display.question(state.view(None)) if rules.display.question else rules.controls.question(state)
        return self._match.numbered(asked)

    def legal_lines(self, seat: int | None = None) -> list[LegalLine]:
        """The legal moves as lines, for completion. They show the awaited seat's hand."""
        return self._verbs.legal_lines(self._match.state, seat)

    def other_lines(self) -> list[LegalLine]:
        """The commands and corrections that can be typed at any time, for completion."""
        return self._verbs.other_lines(self._match.state)

    def _add(self, step: Step) -> Reply:
        """Let the computers answer a step, and save it."""
        if not step.moves:
            return Reply()
        self._match.computers.answer(step)
        self._saved_match.add(step)
        notices = [notice] if (notice := self._deck_notice(step)) else []
        return Reply((*notices, *self.news()), changed=True, is_secret=step.is_secret)

    def _deck_notice(self, step: Step) -> str:
        """What to say if a step is a rematch with a deck whose file has changed."""
        is_rematch = any(isinstance(event, Restarted) for event in step.events)
        return old_deck_notice(self.deck) if is_rematch else ""

    def _sit_at(self, saved_match: SavedMatch) -> None:
        self._saved_match, self._match = saved_match, saved_match.match
        self._verbs = Verbs(saved_match.match.rules, saved_match.match.setup)

    def _seat_people_again(self) -> None:
        """If everyone has given their seat to the computer, give the seats back, or it would play to the end unseen."""
        setup = self._match.setup
        if setup.handed_over and len(setup.computers) == len(setup.players) and self._match.state.pending():
            seats = sorted(setup.handed_over)
            line = "; ".join(f"{REJOIN.verb} {self.players[seat]}" for seat in seats)
            self._add(self._match.tapped_step(MoveLine(line, [HandOver(seat) for seat in seats])))

    def _catch_up(self) -> Sequence[str]:
        """Finish a computer's answer, which the table screen saves a decision at a time. Returns the news of it."""
        if self._match.state.awaited_computer() is None:
            return ()
        self._match.computers.answer(step := self._match.history.last.continued())
        self._saved_match.amend(step)
        return self._match.narrator.news(self._match.log[-1].events)

    def _parser(self) -> Parser:
        return Parser(self._verbs, self._match.state)

    def _run(self, command: TableCommand, holder: int | None) -> Reply:
        """Carry out a line that makes no move."""
        match command.verb:
            case "ask" | "hint" | "try" | "look":  # What a player wonders about can give their hand away.
                return Reply(tuple(self._query(command)), private=True, seat=command.seat)
            case "undo" | "redo":
                told = self._saved_match.undo() if command.verb == "undo" else self._saved_match.redo()
                return Reply((*told, *self._catch_up()), changed=True)
            case "why":
                return Reply(tuple(self._match.why()) or (_("There is no result to explain yet."),))
            case "moves":
                seat = command.seat if self.is_open else holder
                return Reply(tuple(completion.listed(self.legal_lines(seat))), private=True, seat=seat)
            case "hand":
                named = seat_named(split(command.rest), self.players) if command.rest else command.seat
                if holder not in (None, named):
                    raise Invalid(_("That is for {player} to do.").format(player=self.players[named or 0]))
                return Reply(private=True, hand=self.awaited if named is None else named)
            case "record" if record := self._match.playtest():
                return Reply(tuple(record_lines(record)))
            case "help":
                return Reply(tuple(self._verbs.help()))
        return Reply(status=command.verb == "status", quit=command.verb == "quit")

    def _query(self, command: TableCommand) -> Sequence[str]:
        match = self._match
        if command.verb == "hint":
            return hint(match.computers.hinter, match.state, command.seat, split(command.rest))
        if command.verb == "look" and match.rules.display.look:
            return match.rules.display.look(match.state.view(command.seat), split(command.rest))
        if command.verb == "ask":
            asker = self.lone_person if command.seat is None else command.seat
            return TableAdviser(match, match.state, self.speaker if asker is None else asker).answer(command.rest)
        return preview(match.state, self._parser().parse_tried(command.rest, command.seat), match.narrator)


def yes_or_no(line: str) -> bool | None:
    """Whether a line is a yes or a no, in full or by its first letter. None if it is neither."""
    answers = {
        word: agrees for english, agrees in ((N_("yes"), True), (N_("no"), False)) for word in with_translation(english)
    }
    return next((agrees for word, agrees in answers.items() if fold(line) in (word, word[0])), None)
