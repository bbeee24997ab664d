"""The menus for counters and rounds at the open table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product

from referee.core.decisions import Input, Menu, Tap, TapStyle
from referee.core.display import round_key
from referee.core.errors import UserError
from referee.core.text import _, all_of, labelled, number, signed
from referee.core.zones import Owner
from referee.games.other.decisions import score_lines
from referee.games.other.decisions.card_lines import Acts
from referee.games.other.decisions.menu_parts import act_taps, submit_tap, text_in
from referee.games.other.decisions.phrases import whole_number
from referee.games.other.display.scene import counter_key
from referee.games.other.engine import moves
from referee.games.other.engine.facts import OpenView, holder_of, side_of
from referee.games.other.engine.naming import counter_label, owner_name, side_name

_CHANGES = (-10, -5, -2, -1, 1, 2, 3, 5, 10)


class ScoreMenus:
    """Builds one player's menus, or with no seat the host's. They show nothing that is not public."""

    def __init__(self, view: OpenView) -> None:
        self._view, self._seat = view, view.viewer
        self._counters = view.counters_of(moves.EACH_PLAYER)

    def taps_in_place(self) -> Iterator[Tap]:
        """A tap on each entry of the pad, and until the game is over on each counter."""
        view = self._view
        for index, side in product(range(len(view.rounds)), () if view.has_cards else view.sides):
            yield Tap(round_key(index, side), "", in_place=True, then=partial(self._entry_menu, index, side))
        for owner in () if view.result else view.owners:
            for index, name in enumerate(view.counters_of(holder_of(owner))):
                yield Tap(counter_key(owner, index), name, in_place=True, then=partial(self._counter_menu, owner, name))

    def round_menu(self) -> Menu:
        """A box for each side's score in this round, and a tap that ends the round."""
        view = self._view
        index, sides = len(view.rounds) - 1, view.present_sides
        ending = moves.EndRound(seat=self._seat)

        def read(typed: Mapping[str, str], then: Acts = ()) -> Acts:
            return [*self._scores(sides, typed), ending, *then]

        taps = [submit_tap(Tap(f"round:{index}", _("End the round"), TapStyle.MAIN, icon="mdi-check-bold"), read, view)]
        if view.has_cards:
            gathering = partial(read, then=[moves.Gather(seat=self._seat)])
            taps.append(submit_tap(Tap(f"gather:{index}", _("End it, and gather the cards")), gathering, view))
        prompt = _("Scores for round {number}").format(number=index + 1)
        return Menu(prompt, taps, inputs=self._score_boxes(sides))

    def own_entry_menu(self) -> Menu:
        """The boxes for the player's own score in this round."""
        view = self._view
        index, side = len(view.rounds) - 1, side_of(self._seat or 0, view.tabletop.teams)

        def read(typed: Mapping[str, str]) -> Acts:
            if not (values := self._typed_values(index, side, typed)):
                raise UserError(_("Give a whole number."))
            return score_lines.own_entry(side, values, view)

        prompt = _("Your score for round {number}").format(number=index + 1)
        if side not in view.sides_to_score:
            missing = (side_name(other, view) for other in view.sides_to_score)
            prompt = _("Waiting for {players}.").format(players=all_of(missing) or _("The host"))
        tap = submit_tap(Tap(f"score:{index}", _("Enter it"), TapStyle.MAIN, icon="mdi-check-bold"), read, view)
        return Menu(prompt, [tap], inputs=self._score_boxes([side]))

    def correcting_taps(self) -> list[Tap]:
        """The tap for correcting a round, once one has ended."""
        return [Tap("correct", _("Correct a round"), then=self._past_rounds_menu)] if self._view.rounds[1:] else []

    def _past_rounds_menu(self) -> Menu:
        """A tap for each round that has ended, which leads to its entries."""
        rounds = reversed(range(len(self._view.rounds) - 1))
        taps = [Tap(f"round:{at}", str(at + 1), TapStyle.DIE, then=partial(self._entry_menu, at)) for at in rounds]
        return Menu(_("Correct which round?"), taps)

    def _entry_menu(self, index: int, side: Owner | None = None) -> Menu:
        """The boxes for one round's entries: those of one side, or of all."""
        sides = [side] if side else self._view.sides
        tap = submit_tap(
            Tap("submit", _("Correct it"), TapStyle.MAIN), partial(self._entries, index, sides), self._view
        )
        prompt = _("Scores for round {number}").format(number=index + 1)
        return Menu(prompt, [tap], picked=[round_key(index, each) for each in sides], inputs=self._boxes(index, sides))

    def _boxes(self, index: int, sides: Sequence[Owner]) -> list[Input]:
        boxes = []
        for side, (place, counter) in product(sides, enumerate(self._counters)):
            name, value = side_name(side, self._view), self._view.entry(index, side, counter)
            label, group = (counter_label(counter), name) if self._counters[1:] else (name, "")
            text = "" if value is None else str(value)
            boxes.append(Input(_box_key(index, side, place), label, text, is_number=True, group=group))
        return boxes

    def _score_boxes(self, sides: Sequence[Owner]) -> list[Input]:
        """The boxes for this round's scores. Each says what has been added in the round, which counts as well."""
        view, index = self._view, len(self._view.rounds) - 1
        boxes = []
        for box, (side, counter) in zip(self._boxes(index, sides), product(sides, self._counters), strict=True):
            score = view.scored.get((side, counter))
            added = (view.entry(index, side, counter) or 0) - (score or 0)
            label = _("{name}, besides {points}").format(name=box.label, points=signed(added)) if added else box.label
            boxes.append(box._replace(label=label, value="" if score is None else str(score), is_kept=True))
        return boxes

    def _scores(self, sides: Sequence[Owner], typed: Mapping[str, str]) -> Acts:
        """An act for each score that has not been given already."""
        return [
            moves.ScoreRound(side, counter, value, seat=self._seat)
            for side in sides
            for counter, value in self._typed_values(len(self._view.rounds) - 1, side, typed).items()
            if value != self._view.scored.get((side, counter))
        ]

    def _typed_values(self, index: int, side: Owner, typed: Mapping[str, str]) -> dict[str, int]:
        texts = {counter: text_in(typed, _box_key(index, side, at)) for at, counter in enumerate(self._counters)}
        return {counter: whole_number(text) for counter, text in texts.items() if text}

    def _entries(self, index: int, sides: Sequence[Owner], typed: Mapping[str, str]) -> Acts:
        """An act for each box whose number is not the one that is written already."""
        return [
            moves.EnterScore(index + 1, side, counter, value, seat=self._seat)
            for side in sides
            for counter, value in self._typed_values(index, side, typed).items()
            if value != self._view.entry(index, side, counter)
        ]

    def _counter_menu(self, owner: Owner, counter: str) -> Menu:
        view = self._view
        value = view.total(owner, counter)

        def adding(change: int) -> moves.AddToCounter:
            return moves.AddToCounter(owner, counter, change, seat=self._seat)

        def amount_in(typed: Mapping[str, str]) -> int:
            return whole_number(text_in(typed, "amount"))

        taps = [tap for n in _CHANGES for tap in act_taps(Tap(f"add:{n}", signed(n), TapStyle.DIE), adding(n), view)]
        taps.append(submit_tap(Tap("add", _("Add"), TapStyle.MAIN), lambda typed: [adding(amount_in(typed))], view))
        taps.append(submit_tap(Tap("set", _("Set")), lambda typed: [adding(amount_in(typed) - value)], view))
        prompt = labelled(owner_name(owner, view), f"{counter_label(counter)} {number(value)}")
        return Menu(prompt, taps, inputs=[Input("amount", _("Another number"), is_number=True)])


def _box_key(index: int, side: Owner, counter: int) -> str:
    return f"entry:{index}:{side}:{counter}"
