"""The decisions about chances to act: to let this one go by, or all of today's, or to be asked for them."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.core.decisions import Choice, Decision, Mover, Option, Picks, Tap, TapStyle, tables_with_passes
from referee.core.engine import Illegal, Move, Pass, Preference, Refusal, Setup
from referee.core.names import Invalid, Names, Words
from referee.core.text import N_, _
from referee.games.tickle.engine.preferences import AUTOPASS, QUIET_DAY, Autopass
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Phase


class _Today(Choice[TickleState]):
    """The word "day" in `pass day`, whose value is today's number."""

    def names(self, state: TickleState, picks: Picks) -> Names[int]:
        return Names("", [("day", state.day)])

    def values(self, state: TickleState, picks: Picks) -> list[int]:
        return [state.day]

    def read(self, words: Words, state: TickleState, picks: Picks) -> int:
        if not self.names(state, picks).matches(words):
            raise Invalid(_("Type pass for this chance, or pass day for all of today's."))
        return state.day

    def describe(self, state: TickleState, picks: Picks, value: int) -> Option:
        return Option("day", Tap("pass-day", _("Pass all day"), public=True), about=_("pass every chance today"))


class _Setting(Choice[TickleState]):
    """A setting of autopass."""

    def names(self, state: TickleState, picks: Picks) -> Names[int]:
        return Names(_('"{name}" is not a setting.'), [(each.name.lower(), each.value) for each in Autopass])

    def values(self, state: TickleState, picks: Picks) -> list[int]:
        return [Autopass.ON.value, Autopass.OFF.value, Autopass.USUAL.value]

    def read(self, words: Words, state: TickleState, picks: Picks) -> int:
        return self.names(state, picks).one(words)

    def describe(self, state: TickleState, picks: Picks, value: int) -> Option:
        labels = {Autopass.OFF: _("Ask me at every chance"), Autopass.USUAL: _("Ask me only in my combats")}
        word = Autopass(value).name.lower()
        label = labels.get(Autopass(value), _("Ask me only when I can act"))
        return Option(word, Tap(f"autopass:{word}", label, TapStyle.MINOR, public=True))


@dataclass(frozen=True)
class _Passing(Decision[TickleState]):
    """A decision to pass, which anyone may type at a table that has passes."""

    tables: Callable[[Setup], bool] = tables_with_passes
    is_public: bool = True
    out_of_turn: bool = True


class _Pass(_Passing):
    """Passes this chance, or with a `Preference` as its move all of today's."""

    def is_offered(self, state: TickleState, seat: int | None) -> bool:
        """The attacker's last pass is `fight`."""
        is_fight = state.phase is Phase.CHANCE and state.is_attackers_last_chance(seat)
        return super().is_offered(state, seat) and not is_fight

    def implied_before(self, state: TickleState, speaker: int | None) -> None:
        if state.phase is Phase.MAIN and self.move is Pass:
            raise Illegal(Refusal("T19", N_("There is no chance to pass. To go on, type attack or end.")))

    def moves(self, state: TickleState, picks: Picks) -> list[Move]:
        return [Pass(picks["seat"]) if self.move is Pass else Preference(picks["seat"], QUIET_DAY, picks["value"])]

    def start(self, state: TickleState, seat: int | None) -> Option | None:
        option = super().start(state, seat)
        if option is None or state.phase is not Phase.BLOCK:
            return option
        label = _("No more blockers") if state.combat.blocks else _("No blockers")
        return Option("", option.tap._replace(label=label), about=_("no more blockers"))


class _Autopass(_Passing):
    """States when the referee is to pass for a player."""

    def moves(self, state: TickleState, picks: Picks) -> list[Move]:
        return [Preference(picks["seat"], AUTOPASS, picks["value"])]


class _Wait(_Passing):
    """Has the referee stop at each of a player's chances for the rest of the day."""

    def is_offered(self, state: TickleState, seat: int | None) -> bool:
        return state.day > 0 and state.phase is not Phase.OVER

    def implied_before(self, state: TickleState, speaker: int | None) -> None:
        if not self.is_offered(state, speaker):
            raise Illegal(Refusal("T19", N_("There are chances to act only once the first day has begun.")))

    def moves(self, state: TickleState, picks: Picks) -> list[Move]:
        if (seat := picks["seat"]) in state.setup.computers:
            raise Invalid(_("The computer plays {player}.").format(player=state.name(seat)))
        return [Preference(seat, QUIET_DAY, -state.day)]

    def start(self, state: TickleState, seat: int | None) -> Option:
        label = _("Wait, {player} wants to act").format(player=state.name(seat or 0))
        return Option("", Tap(f"wait:{seat}", label, icon="mdi-hand-back-right", public=True))


PASS = _Pass(
    "pass",
    Pass,
    N_("let this chance go, or all of today's"),
    usage=N_("pass [day]"),
    during=[Phase.CHANCE, Phase.BLOCK],
    button=Tap("pass", N_("Pass"), TapStyle.MAIN, public=True),
)
PASS_ALL_DAY = _Pass("pass", Preference, "", [_Today("value")], during=[Phase.CHANCE])
SET_AUTOPASS = _Autopass(
    "autopass",
    Preference,
    N_("when the referee is to pass for you"),
    [Mover(is_optional=True), _Setting("value")],
    usage=N_("autopass usual|on|all|off"),
    listed_at=lambda setup: False,
)
WAIT = _Wait(
    "wait",
    Preference,
    N_("stop at each of a player's chances today"),
    [Mover(is_optional=True)],
    usage=N_("wait NAME"),
    listed_at=lambda setup: False,
    is_implied=False,
    by_anyone=True,
)
