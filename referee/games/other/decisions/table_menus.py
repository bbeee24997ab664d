"""The menus for dice, players, additions and the end at the open table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from referee.core.decisions import Input, Menu, MoveLine, Submission, Tap, TapStyle
from referee.core.display import seat_key
from referee.core.engine import Rename
from referee.core.text import _, capitalised
from referee.core.zones import TABLE, Owner, ZoneKind, seats_of
from referee.games.other.decisions import table_lines
from referee.games.other.decisions.card_lines import Acts
from referee.games.other.decisions.menu_parts import act_taps, submit_tap, text_in, text_menu
from referee.games.other.decisions.phrases import whole_number
from referee.games.other.engine import moves
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.layout import hand_of
from referee.games.other.engine.naming import side_name

_DICE = ((1, 6), (2, 6), (3, 6), (1, 4), (1, 8), (1, 10), (1, 12), (1, 20), (1, 100))
_TIMES = (15, 30, 60, 120, 300)  # Seconds.


class TableMenus:
    """Builds one player's menus, or with no seat the host's. They show nothing that is not public."""

    def __init__(self, view: OpenView) -> None:
        self._view, self._seat = view, view.viewer

    def taps_in_place(self) -> Iterator[Tap]:
        """A tap on each player's name."""
        for seat, name in enumerate(self._view.setup.players):
            yield Tap(seat_key(seat), name, in_place=True, then=partial(self._player_menu, seat))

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
        leaves = _("{player} leaves").format(player=name)
        if leaving := act_taps(Tap("yes", leaves, TapStyle.MAIN), moves.Leave(player, seat=seat), view):
            prompt = _("Their scores stay, and their hand goes under the deck.") if hand else _("Their scores stay.")
            taps.append(Tap("leave", leaves, then=partial(Menu, prompt, leaving)))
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
            taps.append(Tap(f"winner:{side}", side_name(side, view), then=partial(self._ending_menu, after)))
        if not picked:
            taps += act_taps(Tap("nobody", capitalised(_("nobody"))), naming, view)
        return Menu(_("Who wins?"), taps, picked=[f"winner:{side}" for side in picked])
