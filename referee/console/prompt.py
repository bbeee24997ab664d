"""Playing at a terminal. When the referee deals, each hand shows only while its owner has the device."""

from collections import defaultdict
from contextlib import suppress

from rich.console import RenderableType

from referee.console.keyboard import Keyboard
from referee.console.screen import Screen, hands, scoreboard, text
from referee.core.errors import UserError
from referee.core.language import SET
from referee.core.words import _
from referee.table.offers import endings
from referee.table.table import Reply, Table
from referee.table.verbs import ASIDES

_WHILE_COVERED = {*ASIDES, SET.verb} - {"moves"}


class Prompt:
    def __init__(self, table: Table, screen: Screen, keyboard: Keyboard) -> None:
        self._table, self._screen, self._keyboard = table, screen, keyboard
        self._holder: int | None = None  # Whose hand may be shown.
        self._note: list[RenderableType] = []  # For the holder's eyes, until the next line.
        self._begun = ""  # A line that was refused only for want of its ending.
        # A refused line may name a card in hand, so each holder has a history of their own.
        self._typed: defaultdict[int | None, list[str]] = defaultdict(lambda: table.history)

    def run(self) -> None:
        message = _("{deck}. Tab lists the moves; help lists the commands.")
        self._screen.say(message.format(deck=self._table.deck.name), style="bold")
        self._screen.say(*self._table.news())
        self._show_scores()
        with suppress(EOFError, KeyboardInterrupt):
            while not self._exchange().quit:
                pass

    def _exchange(self) -> Reply:
        table, seat = self._table, self._table.awaited
        has_secrets = seat is not None and table.hands(seat) != table.hands(None)
        covered = has_secrets and seat != self._holder
        if covered or not has_secrets:
            self._holder = None
        line = self._read(covered)
        if covered and not line.strip():
            self._holder = seat
            return Reply()
        try:
            if covered and table.verb_of(line) not in _WHILE_COVERED:
                raise UserError(_("Press Enter alone first, to see the hand."))
            reply = table.enter(line)
        except UserError as error:
            self._note = [text(f"> {line}", "dim"), text(str(error), "red")]
            if not covered and self._lacks_ending(line):
                self._begun = line.strip() + " "
            if self._holder is None:  # Nothing is secret, so the refusal may stay on the screen.
                self._screen.show(*self._note)
                self._note = []
            return Reply()
        if reply.private and self._holder is not None:
            self._note = [text(told) for told in reply.lines]
        elif line.strip():
            self._tell(line, reply)
        return reply

    def _read(self, covered: bool) -> str:
        table, seat = self._table, self._table.awaited
        question = table.question()
        if covered and seat is not None:
            message = _("Pass the device to {player}. {player}, press Enter to see your hand.")
            question = message.format(player=table.players[seat])
        above = [*hands(table.hands(self._holder)), *self._note, text(question, "bold")]
        begun, history = self._begun, self._typed[self._holder]
        self._note, self._begun = [], ""
        offers = () if covered else table.offers()
        line = self._keyboard.read(self._screen.rendered(above), offers, table.other_offers(), history, begun)
        if line.strip():
            history.append(line)
        return line

    def _lacks_ending(self, line: str) -> bool:
        found = endings(line.strip() + " ", self._table.offers())
        return bool(found) and all(ending.start > len(line.strip()) for ending in found)

    def _tell(self, line: str, reply: Reply) -> None:
        self._screen.say("", f"> {line}", style="dim")
        self._screen.say(*reply.lines)
        if reply.changed or reply.status:
            self._show_scores()
        if reply.changed and self._holder is not None and (whispers := self._table.whispers(self._holder)):
            self._note = [text(whisper, "yellow") for whisper in whispers]
            if self._table.awaited != self._holder:
                message = _("{player}, press Enter to hide this.").format(player=self._table.players[self._holder])
                self._keyboard.read(self._screen.rendered([*self._note, text(message, "bold")]))
                self._note = []

    def _show_scores(self) -> None:
        self._screen.show(scoreboard(self._table.board(), self._table.players, self._table.awaited))
