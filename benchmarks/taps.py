"""How many taps a whole dealt game of Tickle Tournament takes, through the real menus.

The `normal` computer's choices stand in for the people's, and each is made by the shortest way through the menus. Every
game is played twice, with the same choices. The first time is the long way: the referee stops at every chance that a
player might use, and no shortcut is tapped. The second has the screen's settings. A player who acted at a chance which
those would pass taps "Wait" as that day begins. A button for several lines is tapped only if all of them come next,
and one that ends the day after a combat only if the player did nothing more that day.
"""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import islice
from random import Random

from referee import load_deck
from referee.ai.players import ComputerPlayer, Skill
from referee.core.decisions import Draft, Menu, MoveLine, Mover, Tap
from referee.core.decisions.plans import drafts_of
from referee.core.display import ability_key, seat_key, shortcut_key
from referee.core.engine import Move, Pass, Preference, Trial
from referee.games.tickle.engine.moves import End
from referee.games.tickle.engine.preferences import END_AFTER
from referee.games.tickle.engine.state import TickleState
from referee.table.saves.saved_match import new_match

SEEDS = range(1, 21)
NAMES = ("Ann", "Bob", "Cat", "Dan")
TABLES = {"Four people": (4, 0), "Two people": (2, 0), "One person, three computers": (1, 3)}


class CountedGame:
    """One game, and the taps that it has taken."""

    def __init__(self, people: int, computers: int, seed: int, is_long_way: bool) -> None:
        names = NAMES[: people + computers]
        self.match = new_match(load_deck("tickle"), names, False, seed, {}, dict.fromkeys(names[people:], "normal"))
        self.match.computers.answer(self.match.open() if is_long_way else self.match.open_on_screen())
        stated = self.match.rules.controls.screen_preferences(self.match.setup, {})
        self._usual = {(each.seat, each.name): each.value or 0 for each in stated}
        self.taps = Counter[str]()
        self.lines: list[str] = []  # All but the passes.
        self.waits: set[tuple[int, int]] = set()  # Each day and seat that acted at a chance which is usually passed.
        self._people, self._is_long_way = people, is_long_way
        self._uncovered: int | None = None
        self._script: list[str] = []  # The lines of the same game, played the long way.
        self._lines_tapped = 0  # How many lines the taps so far would have made.

    @property
    def state(self) -> TickleState:
        assert isinstance(self.match.state, TickleState)
        return self.match.state

    def play(self, long_way: "CountedGame | None" = None) -> "CountedGame":
        waits = long_way.waits.copy() if long_way else set()
        self._script = long_way.lines if long_way else []
        while pending := self.state.pending():
            if today := {wait for wait in waits if wait[0] == self.state.day}:
                waits.remove(min(today))
                self._ask_to_act(min(today)[1])
            else:
                self._decide(pending.seat or 0)
        return self

    def _ask_to_act(self, seat: int) -> None:
        match = self.match
        interruptions, preferences = match.rules.controls.interruptions, match.history.last.preferences
        (tap,) = interruptions(match.state, [seat], preferences)
        (shared,) = interruptions(match.state, match.setup.seats, preferences)
        self.taps["passes"] += 1
        self.taps["screen"] += shared.key != tap.key  # A shared screen may have to ask who.
        self._take(tap.follow())

    def _decide(self, seat: int) -> None:
        match, state = self.match, self.state
        controls, tactics = match.rules.controls, match.computers.tactics
        chance = Random(f"{match.seed} {len(self.lines)} {seat} {state.stage} {state.occasion}")
        plan = ComputerPlayer(tactics, Skill.NORMAL).answer(state, seat, chance, state.legal_moves())
        draft = drafts_of(tactics.whole_plan(state.copy(), seat, plan), controls.decisions, state, seat)[0]
        menu = controls.menu(state, seat, match.history.last.preferences)
        moves = draft.checked(pays=True)[0]
        ending = [Preference(seat, END_AFTER, state.moment), *moves]
        way = shortest_way(menu, draft, ending, takes_shortcuts=True) if self._ends_day_after(draft) else []
        if way:
            moves = ending
        else:
            way = shortest_way(menu, draft, moves, takes_shortcuts=not self._is_long_way)
        assert way, f"No taps lead to: {' '.join(draft.parts())}"
        line = MoveLine(" ".join(draft.parts()), moves)  # A shortcut may reorder the attackers.
        is_pass = draft.decision.verb == "pass"
        if len(self.lines) >= self._lines_tapped:
            self.taps["passes" if is_pass else "moves"] += len(way)
            self._lift_cover(seat, way[0])
            self._lines_tapped = len(self.lines) + self._lines_in_one_tap(menu)
        if not is_pass:
            self.lines.append(line.line)
            if controls.automatic(state, self._usual):
                self.waits.add((state.day, seat))
        self._take(line)

    def _ends_day_after(self, draft: Draft) -> bool:
        """Whether it is an attack or a fight after which, the long way, the combat was settled and the day ended."""
        later = (line for line in self._script[len(self.lines) :] if not line.startswith(("block ", "order ")))
        verbs = [line.split()[0] for line in islice(later, 3)]
        closes_stage = draft.decision.verb in ("attack", "fight")
        return closes_stage and (verbs == ["attack", "fight", "end"] or verbs[:2] == ["fight", "end"])

    def _lines_in_one_tap(self, menu: Menu) -> int:
        """How many of the next lines a single button makes, in any order. 0 if there is no such button."""
        for tap in menu.taps:
            if tap.key.startswith(shortcut_key("")) and isinstance(made := tap.follow(), MoveLine):
                lines = made.line.split("; ")
                if len(lines) > 1 and sorted(lines) == sorted(self._script[len(self.lines) :][: len(lines)]):
                    return len(lines)
        return 0

    def _lift_cover(self, seat: int, first: Tap) -> None:
        """On a shared screen, the cover falls when another is asked. It is lifted only for a tap that needs it."""
        if self._uncovered != seat:
            needs_hand = not first.public and self._people > 1 and self.state.phase != "choose"
            self.taps["screen"] += needs_hand
            self._uncovered = seat if needs_hand else None

    def _take(self, line: object) -> None:
        assert isinstance(line, MoveLine)
        trial = Trial(self.state)
        self.match.computers.answer(step := self.match.tapped_step(line))
        self.match.add(step)
        for place, move in enumerate(step.moves):  # The lines that the referee made for a person are lines too.
            if place >= len(line.moves) and isinstance(move, End | Pass) and move.seat < self._people:
                if isinstance(move, End):
                    self.lines.append("end")
                elif trial.state.phase == "chance" and trial.state.is_attackers_last_chance(move.seat):
                    self.lines.append("fight")
            trial.apply(move)


def shortest_way(menu: Menu, draft: Draft, moves: Sequence[Move], takes_shortcuts: bool) -> list[Tap]:
    """The fewest taps that make just these moves, by way of a finished draft's choices. Empty if none do."""
    button = draft.decision.start(draft.state, draft.picks["seat"])
    keys = [option.tap.key for choice, option in draft.options() if not isinstance(choice, Mover)]
    on_the_way = {"yes", "enough", "all", button.tap.key if button else ""}
    if takes_shortcuts:
        seats = [seat_key(seat) for seat in draft.state.setup.seats]
        on_the_way |= {*map(shortcut_key, (*keys, *seats, "end")), *map(ability_key, seats)}
    ways = deque([(menu, list[Tap](), keys)])
    while ways:
        menu, way, keys = ways.popleft()
        for tap in (tap for tap in menu.taps if tap.key in (*keys[:1], *on_the_way)):
            reached = tap.follow()
            if isinstance(reached, MoveLine) and set(reached.moves) == set(moves):
                return [*way, tap]
            if isinstance(reached, Menu):
                left = (
                    keys[-1:] if tap.key == "all" else [key for key in keys if tap.key not in (key, shortcut_key(key))]
                )
                ways.append((reached, [*way, tap], left))
    return []


def main() -> None:
    print(f"{'The mean of a game':40} passes  on phones  on one screen")
    for name, (people, computers) in TABLES.items():
        long_way, usual = Counter[str](), Counter[str]()
        for seed in SEEDS:
            first = CountedGame(people, computers, seed, is_long_way=True).play()
            second = CountedGame(people, computers, seed, is_long_way=False).play(first)
            assert first.lines == second.lines, f"Seed {seed} did not give the same game twice."
            long_way += first.taps
            usual += second.taps
        for way, taps in (("the long way", long_way), ("by default", usual)):
            counts = (taps["passes"], taps["passes"] + taps["moves"], taps.total())
            print(f"{name}, {way}".ljust(42), *(f"{count / len(SEEDS):<10.0f}" for count in counts))


if __name__ == "__main__":
    main()
