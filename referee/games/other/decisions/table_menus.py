"""The menus for scores, dice and players at the open table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product

from referee.core.decisions import Input, Menu, MoveLine, Submission, Tap, TapStyle
from referee.core.display import round_key, seat_key
from referee.core.engine import Rename
from referee.core.errors import UserError
from referee.core.text import _, all_of, capitalised, labelled, number, signed
from referee.core.zones import TABLE, Owner, ZoneKind, seats_of
from referee.games.other.decisions import table_lines
from referee.games.other.decisions.card_lines import Acts
from referee.games.other.decisions.menu_parts import act_taps, submit_tap, text_in, text_menu
from referee.games.other.decisions.phrases import whole_number
from referee.games.other.display.scene import counter_key
from referee.games.other.engine import moves
from referee.games.other.engine.facts import OpenView, holder_of, side_of
from referee.games.other.engine.layout import hand_of
from referee.games.other.engine.naming import counter_label, owner_name

_CHANGES = (-10, -5, -2, -1, 1, 2, 3, 5, 10)
_DICE = ((1, 6), (2, 6), (3, 6), (1, 4), (1, 8), (1, 10), (1, 12), (1, 20), (1, 100))
_TIMES = (15, 30, 60, 120, 300)  # Seconds.


class TableMenus:
    """Builds one player's menus, or with no seat the host's. They show nothing that is not public."""

    def __init__(self, view: OpenView) -> None:
        self._view, self._seat = view, view.viewer
        self._counters = view.counters_of(moves.EACH_PLAYER)

    def taps_in_place(self) -> Iterator[Tap]:
        """A tap for each player, each counter and each entry of the pad."""
        view = self._view
        for index, side in product(range(len(view.rounds)), () if view.has_cards else view.sides):
            yield Tap(round_key(index, side), "", in_place=True, then=partial(self._entry_menu, index, side))
        if view.result:
            return
        for seat in view.setup.seats:
            yield Tap(seat_key(seat), view.name(seat), in_place=True, then=partial(self._player_menu, seat))
        for owner in view.owners:
            for index, name in enumerate(view.counters_of(holder_of(owner))):
                yield Tap(counter_key(owner, index), name, in_place=True, then=partial(self._counter_menu, owner, name))

    def round_menu(self) -> Menu:
        """A box for each side's score in this round, and a tap that ends the round."""
        view = self._view
        index, sides = len(view.rounds) - 1, view.present_sides
        ending = moves.EndRound(seat=self._seat)

        def read(typed: Mapping[str, str], then: Acts = ()) -> Acts:
            return [*self._entries(index, sides, typed), ending, *then]

        taps = [submit_tap(Tap(f"round:{index}", _("End the round"), TapStyle.MAIN, icon="mdi-check-bold"), read, view)]
        if view.has_cards:
            gathering = partial(read, then=[moves.Gather(seat=self._seat)])
            taps.append(submit_tap(Tap(f"gather:{index}", _("End it, and gather the cards")), gathering, view))
        prompt = _("Scores for round {number}").format(number=index + 1)
        return Menu(prompt, taps, inputs=self._boxes(index, sides))

    def own_entry_menu(self) -> Menu:
        """The boxes for the player's own score in this round."""
        view = self._view
        index, side = len(view.rounds) - 1, side_of(self._seat or 0, view.tabletop.teams)

        def read(typed: Mapping[str, str]) -> Acts:
            if not (values := self._typed_values(index, side, typed)):
                raise UserError(_("Give a whole number."))
            return table_lines.own_entry(side, values, view)

        prompt = _("Your score for round {number}").format(number=index + 1)
        if side in view.entered:
            missing = (self._side_name(other) for other in view.present_sides if other not in view.entered)
            prompt = _("Waiting for {players}.").format(players=all_of(missing) or _("The host"))
        tap = submit_tap(Tap(f"score:{index}", _("Enter it"), TapStyle.MAIN, icon="mdi-check-bold"), read, view)
        return Menu(prompt, [tap], inputs=self._boxes(index, [side]))

    def usual_taps(self) -> list[Tap]:
        """The buttons for the turn and the dice."""
        view = self._view
        passing = moves.PassTurn(view.next_after(view.turn), seat=self._seat)
        is_wanted = len(view.present) > 1 and (view.has_cards or view.timer)
        pass_tap = Tap("pass", _("Pass the turn"), TapStyle.MAIN if view.has_cards else TapStyle.PLAIN)
        roll_tap = Tap("roll", _("Dice"), icon="mdi-dice-multiple", then=self._dice_menu)
        return [*(act_taps(pass_tap, passing, view) if is_wanted else ()), roll_tap]

    def note_tap(self) -> Tap:
        def note(text: str) -> moves.WriteNote:
            return moves.WriteNote(text, seat=self._seat)

        prompt = _("A note for the designer. The others see it at the end.")
        menu = partial(text_menu, prompt, Input("note", _("Note")), _("Keep it"), note, self._view)
        return Tap("note", _("A note"), icon="mdi-note-edit", then=menu)

    def more_menu(self, first: Sequence[Tap]) -> Menu:
        view = self._view

        def joining(name: str) -> moves.SitDown:
            return moves.SitDown(name, seat=self._seat)

        join_menu = partial(text_menu, _("Who joins?"), Input("name", _("Name")), _("Add"), joining, view)
        new_zones = [Tap("pile", _("A new pile or row"), icon="mdi-plus-box", then=self._new_zone_menu)]
        taps = [
            *first,
            self.note_tap(),
            *(new_zones if view.has_cards else ()),
            Tap("counter", _("A new counter"), icon="mdi-counter", then=self._new_counter_menu),
            Tap("join", _("Add a player"), icon="mdi-account-plus", then=join_menu),
            Tap("timer", _("Turn timer"), icon="mdi-timer", then=self._timer_menu),
            Tap("end", _("End the game"), icon="mdi-flag-checkered", then=partial(self._ending_menu, ())),
        ]
        return Menu(_("What else?"), taps)

    def past_rounds_menu(self) -> Menu:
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
            name, value = self._side_name(side), self._view.entry(index, side, counter)
            label = labelled(name, counter_label(counter)) if self._counters[1:] else name
            boxes.append(
                Input(_box_key(index, side, place), label, "" if value is None else str(value), is_number=True)
            )
        return boxes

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

        taps = [tap for n in _CHANGES for tap in act_taps(Tap(f"add:{n}", signed(n), TapStyle.DIE), adding(n), view)]
        for tap, start in ((Tap("add", _("Add"), TapStyle.MAIN), 0), (Tap("set", _("Set")), value)):
            read = partial(lambda start, typed: [adding(whole_number(text_in(typed, "amount")) - start)], start)
            taps.append(submit_tap(tap, read, view))
        prompt = labelled(owner_name(owner, view), f"{counter_label(counter)} {number(value)}")
        return Menu(prompt, taps, inputs=[Input("amount", _("Another number"), is_number=True)])

    def _player_menu(self, player: int) -> Menu:
        view, seat, name = self._view, self._seat, self._view.name(player)
        acts: list[tuple[Tap, moves.TableAct]] = []
        hand = view.tabletop.zones.get(hand_of(player).key)
        if hand and seat == player:
            acts.append(
                (
                    Tap("reveal", _("Show my hand to everyone")),
                    moves.ShowCards(hand.spec.key, count=len(hand.cards), seat=seat),
                )
            )
        elif hand and seat is not None:
            taking = moves.MoveCards(hand.spec.key, hand_of(seat).key, count=1, seat=seat)
            acts.append((Tap("take", _("Take a card at random")), taking))
            acts.append(
                (Tap("peek", _("Peek at this hand")), moves.Peek(hand.spec.key, count=len(hand.cards), seat=seat))
            )
        if player != view.turn:
            acts.append((Tap("turn", _("Give them the turn")), moves.PassTurn(player, seat=seat)))
        if player != view.dealer:
            acts.append((Tap("dealer", _("Give them the deal")), moves.SetDealer(player, seat=seat)))
        if player in view.gone:
            acts.append((Tap("return", _("Come back")), moves.SitDown(name, seat=seat)))
        taps = [tap for button, act in acts for tap in act_taps(button, act, view)]
        taps.append(Tap("rename", _("Rename"), then=partial(self._rename_menu, player)))
        if (teaming := self._team_menu(player)).taps:
            taps.append(Tap("team", _("Team up"), then=lambda: teaming))
        taps += act_taps(Tap("leave", _("Leave the game")), moves.Leave(player, seat=seat), view)
        return Menu(name, taps)

    def _rename_menu(self, player: int) -> Menu:
        old = self._view.name(player)

        def read(typed: Mapping[str, str]) -> MoveLine:
            name = text_in(typed, "name")
            return MoveLine(f"rename {old} to {name}", [Rename(player, name)])

        tap = Tap("submit", _("Rename"), TapStyle.MAIN, then=lambda: Submission(read))
        return Menu(old, [tap], inputs=[Input("name", _("Name"), old)])

    def _team_menu(self, player: int) -> Menu:
        view = self._view
        taps = []
        for other in view.present:
            forming = moves.FormTeam(tuple(sorted({player, other})), seat=self._seat)
            taps += act_taps(Tap(f"with:{other}", view.name(other)), forming, view)
        return Menu(_("Who plays with {player}?").format(player=view.name(player)), taps)

    def _dice_menu(self) -> Menu:
        view = self._view
        throws = [moves.ThrowDice(count, sides, seat=self._seat) for count, sides in _DICE]
        if last := view.last_throw:
            throws.insert(0, moves.ThrowDice(last.act.count, last.act.sides, last.act.bonus, seat=self._seat))
        taps = [
            tap
            for throw in dict.fromkeys(throws)
            for tap in act_taps(
                Tap(
                    f"dice:{throw.notation}",
                    throw.notation.removeprefix("1") if throw.count == 1 else throw.notation,
                    TapStyle.DIE,
                ),
                throw,
                view,
            )
        ]
        taps.append(
            submit_tap(Tap("submit", _("Roll")), lambda typed: table_lines.roll([text_in(typed, "dice")], view), view)
        )
        return Menu(_("Which dice?"), taps, inputs=[Input("dice", _("Others, such as 4d8+1"))])

    def _timer_menu(self) -> Menu:
        view = self._view

        def timing(seconds: int) -> moves.SetTimer:
            return moves.SetTimer(seconds, seat=self._seat)

        box = Input("seconds", _("Another number"), is_number=True)
        menu = text_menu(
            _("How many seconds for a turn?"), box, _("Set"), lambda text: timing(whole_number(text)), view
        )
        usual = [tap for n in _TIMES for tap in act_taps(Tap(f"time:{n}", str(n), TapStyle.DIE), timing(n), view)]
        off = act_taps(Tap("off", _("No timer")), timing(0), view) if view.timer else []
        return menu._replace(taps=[*usual, *menu.taps, *off])

    def _new_counter_menu(self) -> Menu:
        def adding(holder: str, typed: Mapping[str, str]) -> Acts:
            return [moves.AddCounter(text_in(typed, "name"), holder, seat=self._seat)]

        holders = {moves.EACH_PLAYER: _("For each player"), TABLE: _("For the table")}
        taps = [
            submit_tap(Tap(holder, label), partial(adding, holder), self._view) for holder, label in holders.items()
        ]
        return Menu(_("A new counter"), taps, inputs=[Input("name", _("Name"))])

    def _new_zone_menu(self) -> Menu:
        kinds = [
            (ZoneKind.PILE, moves.Facing.DOWN, _("A face-down pile")),
            (ZoneKind.PILE, moves.Facing.UP, _("A face-up pile")),
            (ZoneKind.ROW, moves.Facing.UP, _("A row")),
        ]
        taps = [
            Tap(f"{kind}:{up}", label, then=partial(self._name_zone_menu, kind, up, label)) for kind, up, label in kinds
        ]
        return Menu(_("A new pile or row"), taps)

    def _name_zone_menu(self, kind: ZoneKind, facing: moves.Facing, prompt: str) -> Menu:
        def adding(owner: str, typed: Mapping[str, str]) -> Acts:
            return [moves.AddZone(text_in(typed, "name"), kind.value, owner, facing.value, seat=self._seat)]

        owners = {TABLE: _("For the table"), moves.EACH_PLAYER: _("For each player")}
        taps = [submit_tap(Tap(owner, label), partial(adding, owner), self._view) for owner, label in owners.items()]
        return Menu(prompt, taps, inputs=[Input("name", _("Name"))])

    def _ending_menu(self, picked: tuple[Owner, ...]) -> Menu:
        """The ways to end the game, with the sides that have been picked as winners so far."""
        view = self._view
        seats = sorted(seat for side in picked for seat in seats_of(side, view.tabletop.teams) if seat in view.present)
        naming = moves.NameWinners(tuple(seats), seat=self._seat)
        if picked:
            taps = act_taps(Tap("win", _("They win"), TapStyle.MAIN), naming, view)
        else:
            best = _("The lowest score wins") if view.deck.rules.wins == "lowest" else _("The highest score wins")
            taps = act_taps(Tap("score", best, TapStyle.MAIN), moves.EndByScore(seat=self._seat), view)
        for side in view.present_sides:
            after = tuple(other for other in picked if other != side) if side in picked else (*picked, side)
            taps.append(Tap(f"winner:{side}", self._side_name(side), then=partial(self._ending_menu, after)))
        if not picked:
            taps += act_taps(Tap("nobody", capitalised(_("nobody"))), naming, view)
        return Menu(_("Who wins?"), taps, picked=[f"winner:{side}" for side in picked])

    def _side_name(self, side: Owner) -> str:
        return all_of(map(self._view.name, seats_of(side, self._view.tabletop.teams)))


def _box_key(index: int, side: Owner, counter: int) -> str:
    return f"entry:{index}:{side}:{counter}"
