"""The decisions that close a stage of the day: attack, make no attack, and end the day."""

from collections.abc import Iterable
from dataclasses import dataclass

from referee.core.decisions import Choice, Decision, Option, Picks, PlayerChoice, Several, Tap, TapStyle, dealt_tables
from referee.core.display import seat_key, shortcut_key
from referee.core.engine import Illegal, Move, Pass, Plan, Preference, Refusal
from referee.core.names import Invalid, Names, Words
from referee.core.text import N_, _, fold, ngettext
from referee.games.tickle.decisions.forfeits import lost_by_attacking
from referee.games.tickle.decisions.implied_passes import acting_seat, overdue_discard, pass_of, towards_chance
from referee.games.tickle.decisions.piece_names import PieceChoice
from referee.games.tickle.engine import legality
from referee.games.tickle.engine.moves import Attack, End, PickAttacker
from referee.games.tickle.engine.preferences import END_AFTER
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Occasion, Phase, Stage


class _Attacker(PieceChoice):
    """One character to attack with."""

    def refusal(self, state: TickleState, picks: Picks, piece: int) -> Refusal | None:
        if piece in picks[self.field]:
            return Refusal("T18", N_("{card} is already an attacker."), card=state.arena.pieces[piece].card)
        return legality.attacker_refusal(state, piece)


class _Attackers(Several[TickleState]):
    """The attackers, named one by one or as "all"."""

    def sizes(self, state: TickleState, picks: Picks) -> range:
        return range(1, max(1, len(legality.able_attackers(state))) + 1)

    def next_items(self, state: TickleState, picks: Picks) -> Iterable[int] | None:
        return self.item.values(state, picks)

    def read(self, words: Words, state: TickleState, picks: Picks) -> tuple[int, ...]:
        if [fold(word) for word in words] != ["all"] or self.item.names(state, picks).knows(words):
            return super().read(words, state, picks)
        if able := legality.able_attackers(state):
            return tuple(piece.id for piece in able)
        raise Illegal(Refusal("T18", N_("No character can attack. Type attack alone to go on to the afternoon.")))

    def question(self, state: TickleState, picks: Picks, card: str) -> str:
        count = len(picks[self.field])
        chosen = ngettext("{count} attacker is chosen.", "{count} attackers are chosen.", count)
        return chosen.format(count=count) if count else _("Tap your attackers.")


class _Defender(PlayerChoice[TickleState]):
    """The player to attack. The only opponent goes without saying."""

    def values(self, state: TickleState, picks: Picks) -> list[int]:
        return state.arena.opponents(state.active)

    def read(self, words: Words, state: TickleState, picks: Picks) -> int | None:
        return super().read(words, state, picks) if words else self.left_out(state, picks)

    def left_out(self, state: TickleState, picks: Picks) -> int | None:
        opponents = self.values(state, picks)
        return opponents[0] if len(opponents) == 1 else None

    def describe(self, state: TickleState, picks: Picks, value: int) -> Option:
        name = state.name(value)
        tap = Tap(seat_key(value), _("Attack {player}").format(player=name), TapStyle.MAIN, icon="mdi-sword-cross")
        return Option(name if self.left_out(state, picks) is None else "", tap, name=name)


class _After(Choice[TickleState]):
    """The word "after" in `end after`, whose value is the present moment."""

    def names(self, state: TickleState, picks: Picks) -> Names[int]:
        return Names("", [("after", state.moment)])

    def values(self, state: TickleState, picks: Picks) -> list[int]:
        return [state.moment]

    def read(self, words: Words, state: TickleState, picks: Picks) -> int:
        if not self.names(state, picks).matches(words):
            raise Invalid(_("Type end alone, or end after to end the day once the combat is over."))
        return state.moment

    def describe(self, state: TickleState, picks: Picks, value: int) -> Option:
        tap = Tap(shortcut_key("end"), _("Fight, then end the day"), icon="mdi-weather-night", public=True)
        return Option("after", tap)


@dataclass(frozen=True)
class _Closing(Decision[TickleState]):
    """The day's player closes a stage, unless someone acts."""

    out_of_turn: bool = True
    gives_way: bool = True

    def mover(self, state: TickleState, speaker: int | None) -> int:
        return acting_seat(state, speaker)

    def implied_before(self, state: TickleState, speaker: int | None) -> Move | None:
        if discard := overdue_discard(state, speaker):
            return discard
        if acting_seat(state, speaker) != state.active:
            raise Illegal(Refusal("T17", N_("It is {player}'s day."), player=state.name(state.active)))
        if state.phase is not Phase.OVER:
            if state.stage is Stage.MIDDAY:
                raise Illegal(Refusal("T18", N_("The combat must be settled first. Type: fight.")))
            if move := towards_chance(state, state.active):
                return move
        if refusal := state.refusal(End(state.active)):
            raise Illegal(refusal)
        return None

    def implied_after(self, state: TickleState) -> Move | None:
        return pass_of(state, Occasion.DAY_ENDS if self.move is End else Occasion.MORNING_ENDS)


class _Attack(_Closing):
    """Picks each attacker, and then ends the morning."""

    def moves(self, state: TickleState, picks: Picks) -> list[Move]:
        seat, attackers = picks["seat"], picks["piece"]
        return [*(PickAttacker(seat, piece) for piece in attackers), Attack(seat, picks["at"] if attackers else None)]

    def forfeit(self, state: TickleState, move: Move) -> str:
        """To attack also ends the morning. A line with no attackers says as much, and so is not questioned."""
        is_first_pick = isinstance(move, PickAttacker) and state.phase is Phase.MAIN
        return lost_by_attacking(state) if is_first_pick else ""

    def picks_of(self, move: Attack, plan: Plan, state: TickleState) -> Picks | None:
        attackers = (*state.combat.attackers, *(each.piece for each in plan if isinstance(each, PickAttacker)))
        return {"piece": attackers, "at": move.at} if attackers else None


class _EndAfter(Decision[TickleState]):
    """Has the referee end the day once its combat is over. At the attacker's last chance, it is their `fight` too."""

    def mover(self, state: TickleState, speaker: int | None) -> int:
        return state.active

    def is_offered(self, state: TickleState, seat: int | None) -> bool:
        return state.phase is Phase.CHANCE and state.seat == seat and state.is_attackers_last_chance(seat)

    def implied_before(self, state: TickleState, speaker: int | None) -> None:
        if state.day == 0 or state.phase is Phase.OVER:
            raise Illegal(Refusal("T17", N_("There is no day to end now.")))
        if acting_seat(state, speaker) != state.active:
            raise Illegal(Refusal("T17", N_("It is {player}'s day."), player=state.name(state.active)))

    def moves(self, state: TickleState, picks: Picks) -> list[Move]:
        wish = Preference(state.active, END_AFTER, picks["value"])
        return [wish, Pass(state.active)] if self.is_offered(state, state.active) else [wish]


ATTACK = _Attack(
    "attack",
    Attack,
    N_("end the morning; name attackers, all, or none"),
    [_Attackers(_Attacker("piece"), is_optional=True), _Defender("at", keyword="at", is_optional=True)],
    usage=N_("attack [CARD...] [at NAME]"),
    button=Tap("attack", N_("Attack"), TapStyle.MAIN, icon="mdi-sword-cross"),
    title=N_("Attack"),
    is_implied=False,
)
NO_ATTACK = _Closing(
    "attack",
    Attack,
    help="",
    button=Tap("afternoon", N_("On to the afternoon"), TapStyle.MINOR, note=N_("no attack: on to the afternoon")),
)
END = _Closing(
    "end",
    End,
    N_("end the day"),
    button=Tap("end", N_("End the day"), TapStyle.MAIN, icon="mdi-weather-night", note=N_("end the day")),
)
END_AFTER_COMBAT = _EndAfter(
    "end",
    Preference,
    "",
    [_After("value")],
    tables=dealt_tables,
    listed_at=lambda setup: False,
    is_public=True,
    out_of_turn=True,
)
