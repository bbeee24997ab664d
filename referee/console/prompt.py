"""Playing at a terminal. When the referee deals, each hand shows only while its owner has the device."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from math import ceil

from rich.console import RenderableType

from referee.console.keyboard import Keyboard
from referee.console.terminal import Terminal, hands, headlines, scoreboard, text
from referee.core.decisions import LegalLine, PrivateRefusal
from referee.core.errors import UserError
from referee.core.text import N_, _, labelled, with_translation
from referee.table.completion import completions
from referee.table.table import Reply, Table
from referee.table.turn_timer import TurnTimer


class Prompt:
    """The loop that asks for lines at a terminal, and keeps track of who has the device."""

    def __init__(self, table: Table, terminal: Terminal, keyboard: Keyboard) -> None:
        self._table, self._terminal, self._keyboard = table, terminal, keyboard
        self._holder: int | None = None  # Whose hand may be shown.
        self._next_holder: int | None = None  # At an open table, who has asked for the device in another's turn.
        self._note: list[RenderableType] = []  # For the holder's eyes, until the next line.
        self._begun = ""  # A line that was refused only for want of its ending.
        self._unseen_news: defaultdict[int, list[str]] = defaultdict(list)  # What a seat was shown while away.
        # A refused line may name a card in hand, so each holder has a history of their own.
        self._typed: defaultdict[int | None, list[str]] = defaultdict(table.history.copy)
        self._news = table.news()
        self._timer = TurnTimer()

    def run(self) -> None:
        """Take lines until the players quit."""
        message = _("{deck}. Tab lists the moves; help lists the commands.")
        self._terminal.say(message.format(deck=self._table.deck.name), style="bold")
        self._terminal.say(*self._table.news())
        for player in self._table.handed_over:
            message = _("The computer plays {player}. To take the seat back, type: rejoin {player}")
            self._terminal.say(message.format(player=player))
        self._terminal.show(self._scores())
        with suppress(EOFError, KeyboardInterrupt):
            while not self._exchange().quit:
                pass

    def _exchange(self) -> Reply:
        """Read one line, act on it, and show what came of it."""
        table = self._table
        seat = self._seat_to_serve()
        has_secrets = seat is not None and table.lone_person is None and self._has_secrets(seat)
        covered = has_secrets and seat != self._holder
        if self._holder is not None and (covered or not has_secrets):
            self._holder = None
            self._keyboard.forget_keys()
        line = self._read(covered)
        if covered and not line:
            self._holder = seat
            self._note = [text(secret, "yellow") for secret in self._unseen_news.pop(seat or 0, ())]
            return Reply()
        try:
            if table.is_open:  # Anyone may act, even while their hand is covered.
                speakers = (self._holder, self._next_holder, table.lone_person)
                speaker = next((each for each in speakers if each is not None), None)
                line = line if speaker is None or not table.has_cards else table.spoken_by(line, speaker)
            elif covered:
                line = self._public_line(line)
            if not self._confirm(table.caution(line, table.speaker)):
                self._refuse(line, UserError(_("That was not done.")), may_go_on=False)
                return Reply()
            turn = table.awaited
            with self._terminal.waiting(_("Thinking...")):
                reply = table.enter(line, table.speaker)
        except UserError as error:
            if isinstance(error, PrivateRefusal) and error.seat not in (self._holder, table.lone_person):
                self._refuse_in_private(line, error)
            else:
                self._refuse(line, error, may_go_on=not covered)
            return Reply()
        if reply.is_secret and self._holder is None:
            self._typed[None].pop()  # Or the up arrow would show it to the next player.
        if reply.hand is not None or table.awaited != turn or self._next_holder not in range(len(table.players)):
            self._next_holder = reply.hand
        if reply.private and reply.seat not in (None, self._holder, table.lone_person) and table.is_open:
            self._next_holder = reply.seat  # The answer is for their eyes, so it waits until they have the device.
            self._unseen_news[reply.seat or 0] += reply.lines
        elif reply.private and self._holder is not None:
            self._note = [text(told) for told in reply.lines]
        elif line:
            self._tell(line, reply)
        return reply

    def _seat_to_serve(self) -> int | None:
        """Whose hand is to be shown next: that of whoever has asked for the device, or else the awaited player's."""
        return self._table.awaited if self._next_holder is None else self._next_holder

    def _has_secrets(self, seat: int) -> bool:
        """Whether a seat needs the private screen. At an open table it does to be told a secret, even with no hand."""
        has_news = bool(self._unseen_news[seat] or (self._note and seat == self._holder))
        return self._table.has_secrets(seat) or (self._table.is_open and has_news)

    def _legal_lines(self) -> list[LegalLine]:
        """The lines to complete. At an open table they name cards of a hand only while it is shown."""
        table = self._table
        if not table.is_open:
            return table.legal_lines(table.speaker)
        if self._holder is not None:
            return table.legal_lines(self._holder)
        is_safe = table.lone_person is not None or (table.awaited is not None and not table.has_secrets(table.awaited))
        return table.legal_lines(table.awaited if is_safe else None)

    def _public_line(self, line: str) -> str:
        """The line with its verb in full, so that what it means cannot depend on a covered hand.

        Raises UserError unless its first word starts just one verb that is public.
        """
        word, _space, rest = line.partition(" ")
        verbs = [verb for verb in self._table.verbs_like(word) if self._table.is_public(verb)]
        if len(verbs) != 1:
            raise UserError(_("Press Enter alone first, to see the hand."))
        return f"{verbs[0]} {rest}".strip()

    def _confirm(self, caution: str) -> bool:
        """Show a caution, if there is one, and return whether to go ahead."""
        if not caution:
            return True
        # Enter alone uncovers a hand, so it must not become the habit here.
        last: list[RenderableType] = [text(caution, "yellow"), text(_("Go ahead? Type y or n."), "bold")]
        with self._holders_screen():
            above = self._terminal.fitted(*self._layouts(last))
            answer = ""
            while not answer:
                answer = self._keyboard.read(above).strip()
        return any(word.startswith(answer.lower()) for word in with_translation(N_("yes")))

    def _holders_screen(self) -> AbstractContextManager[None]:
        """The private screen while someone's hand is shown, and else the usual one."""
        return nullcontext() if self._holder is None else self._keyboard.privately()

    def _read(self, covered: bool) -> str:
        """Ask the table's question, or ask for the device to be passed on, and read a line."""
        table = self._table
        seat = self._seat_to_serve()
        question = table.question()
        legal_lines = self._legal_lines()
        if covered and seat is not None:
            message = _("Pass the device to {player}. {player}, press Enter to see your hand.")
            # What can be said without a look at the hand is still asked.
            legal_lines = [legal for legal in legal_lines if table.is_public(legal.parts[0])]
            hand_over = message.format(player=table.players[seat])
            question = f"{question}\n{hand_over}" if legal_lines else hand_over
        above = self._terminal.fitted(*self._layouts([*self._note, text(question, "bold")]))
        begun = self._begun
        history = self._typed[self._holder]
        self._note = []
        self._begun = ""
        with self._holders_screen():
            line = self._keyboard.read(above, legal_lines, table.other_lines(), history, begun, self._clock())
        if begun and self._starts_over(begun, line.removeprefix(begun)):
            line = line.removeprefix(begun)
        line = line.strip()
        if line:
            history.append(line)
        return line

    def _clock(self) -> Callable[[], str] | None:
        """What tells the time that is left for the turn, if turns are timed."""
        board, seat = self._table.scoreboard(), self._table.awaited
        if not board.timer or seat is None:
            return None

        def time_left() -> str:
            minutes, seconds = divmod(ceil(self._timer.seconds_left(board.turn_number, board.timer)), 60)
            return labelled(self._table.players[seat], f"{minutes}:{seconds:02}")

        return time_left

    def _starts_over(self, begun: str, added: str) -> bool:
        """Whether what was added is a whole line, as from someone who has not noticed what was begun for them."""
        word = added.strip().partition(" ")[0].lower()
        endings = completions(begun, self._legal_lines())
        if any(ending.text.lower().startswith(word) for ending in endings):
            return False
        return word == begun.split()[0].lower() or self._table.verbs_like(word) == [word]

    def _layouts(self, last: list[RenderableType]) -> list[Sequence[RenderableType]]:
        """The ways to lay out the screen, from the fullest to the smallest. Each ends with `last`.

        A private screen hides the public one, so it repeats the news.
        """
        table = self._table
        shown = table.card_lists(table.lone_person if self._holder is None else self._holder)
        if self._holder is None:
            return [[*hands(shown), *last], [*hands(shown, names_only=True), *last]]
        news = [text(line) for line in self._news]
        brief = headlines(table.scoreboard(), table.players)
        return [
            [*news, self._scores(), *hands(shown), *last],
            [*news, brief, *hands(shown), *last],
            [*news, brief, *hands(shown, clipped=True), *last],
            [brief, *hands(shown, clipped=True), *last],
            [brief, *hands(shown, names_only=True), *last],
        ]

    def _refuse(self, line: str, error: UserError, may_go_on: bool) -> None:
        """Show why a line was refused. With `may_go_on`, one that only lacks its ending is typed again for them."""
        self._note = [text(f"> {line}", "dim"), text(str(error), "red")]
        found = completions(f"{line} ", self._legal_lines()) if may_go_on else []
        if found and all(ending.start > len(line) for ending in found):
            self._begun = f"{line} "
        if self._holder is None:  # Nothing is secret, so the refusal may stay on the screen.
            self._terminal.show(*self._note)
            self._note = []

    def _refuse_in_private(self, line: str, error: PrivateRefusal) -> None:
        """Keep a refusal for the player whom it is about, and ask for the device to be passed to them."""
        self._typed[self._holder].pop()
        self._unseen_news[error.seat] += (f"> {line}", str(error))
        self._next_holder = error.seat
        message = _("That was not done. The reason is for {player} alone.")
        self._terminal.say(message.format(player=self._table.players[error.seat]), style="red")

    def _tell(self, line: str, reply: Reply) -> None:
        """Show the public part of a reply, and pass each seat's secrets to that seat alone."""
        # A move of which nothing is told yet, such as picking attackers, is still its player's secret.
        is_secret = reply.is_secret or (reply.changed and not reply.lines and self._holder is not None)
        self._terminal.say("", f"> {line.split()[0] if is_secret else line}", style="dim")
        if reply.changed and reply.lines:
            self._news = reply.lines
        self._terminal.say(*reply.lines)
        if reply.changed and (alone := self._table.lone_person) is not None:
            self._terminal.say(*self._table.private_news(alone), style="yellow")
        if reply.changed or reply.status:
            self._terminal.show(self._scores())
        for seat in range(len(self._table.players)):
            if reply.changed and seat != self._holder:
                self._unseen_news[seat] += self._table.private_news(seat)
        if self._holder is not None:
            self._tell_holder(self._holder, reply)

    def _tell_holder(self, holder: int, reply: Reply) -> None:
        """Repeat a reply on the private screen. If the device is to pass on, first show the holder their secrets."""
        if not reply.changed:
            self._note = [text(told) for told in reply.lines]
        elif self._table.is_open and self._seat_to_serve() == holder:
            self._note = [text(secret, "yellow") for secret in self._table.private_news(holder)]
        elif self._table.awaited != holder and (private_news := self._table.private_news(holder)):
            message = _("{player}, press Enter to hide this.").format(player=self._table.players[holder])
            seen = [*(text(told) for told in reply.lines), *(text(secret, "yellow") for secret in private_news)]
            with self._keyboard.privately():
                self._keyboard.read(self._terminal.fitted([*seen, text(message, "bold")]))

    def _scores(self) -> RenderableType:
        return scoreboard(self._table.scoreboard(), self._table.players, self._table.awaited)
