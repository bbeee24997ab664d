"""The decisions of a combat: block, order the blockers, and fight."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import permutations

from referee.core.decisions import Decision, Option, Picks, Several, Tap, TapStyle
from referee.core.engine import Illegal, Move, Pass, Plan, Refusal
from referee.core.names import Invalid, Words
from referee.core.text import N_, _, all_of
from referee.games.tickle.decisions.forfeits import lost_by_passing
from referee.games.tickle.decisions.implied_passes import pass_of, towards_chance
from referee.games.tickle.decisions.piece_names import PieceChoice, cut_mention, find
from referee.games.tickle.engine import legality
from referee.games.tickle.engine.combat import is_fighting
from referee.games.tickle.engine.moves import Block, OrderBlocker
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Occasion, Phase, Stage

_MOST_ORDERED = 4  # More blockers than this have too many orders to list.


class _Blocker(PieceChoice):
    """A character to block with."""

    def refusal(self, state: TickleState, picks: Picks, piece: int) -> Refusal | None:
        return legality.block_refusal(state, piece)

    def describe(self, state: TickleState, picks: Picks, value: int) -> Option:
        option = super().describe(state, picks, value)
        return option._replace(tap=option.tap._replace(public=True))


class _Blocked(PieceChoice):
    """The attacker that a blocker blocks. A lone one may be left out."""

    def owner(self, state: TickleState, picks: Picks) -> int:
        return state.active

    def refusal(self, state: TickleState, picks: Picks, piece: int) -> Refusal | None:
        return state.refusal(Block(picks["seat"], picks["blocker"], piece))

    def left_out(self, state: TickleState, picks: Picks) -> int:
        if len(state.combat.attackers) > 1:
            raise Invalid(_("Name the blocker, then its attacker: block BLOCKER ATTACKER."))
        return state.combat.attackers[0]


class _Ordered(PieceChoice):
    """An attacker with several blockers."""

    def refusal(self, state: TickleState, picks: Picks, piece: int) -> Refusal | None:
        if not (state.combat.blockers(state.arena, piece) and is_fighting(state.arena, piece)):
            return Refusal("T18", N_("Name a blocked attacker that is in the fight, then all its blockers."))
        if state.combat.unordered(state.arena, piece) != state.combat.blockers(state.arena, piece):
            return Refusal("T18", N_("Those blockers are already in order. Type undo to change it."))
        return None

    def values(self, state: TickleState, picks: Picks) -> list[int]:
        return [piece.id for piece in state.combat.orderable(state.arena)]

    def describe(self, state: TickleState, picks: Picks, value: int) -> Option:
        word, tap, *_rest = super().describe(state, picks, value)
        label = _("Order the blockers of {card}").format(card=tap.label)
        return Option(word, Tap(f"order:{value}", label, icon="mdi-sort"), name=tap.label)


class _NextBlocker(PieceChoice):
    """The blocker that an attacker deals to next."""

    def owner(self, state: TickleState, picks: Picks) -> int | None:
        return state.combat.defender

    def refusal(self, state: TickleState, picks: Picks, piece: int) -> Refusal | None:
        is_left = piece in _blockers(state, picks) and piece not in picks[self.field]
        return None if is_left else _not_each_once(state, picks)


class _BlockerOrder(Several[TickleState]):
    """All of an attacker's blockers, in the order that it deals to them."""

    def values(self, state: TickleState, picks: Picks) -> Iterable[tuple[int, ...]]:
        blockers = _blockers(state, picks)
        return permutations(blockers) if len(blockers) <= _MOST_ORDERED else [tuple(blockers)]

    def read(self, words: Words, state: TickleState, picks: Picks) -> tuple[int, ...]:
        with suppress(Illegal):
            order = super().read(words, state, picks)
            if len(order) == len(_blockers(state, picks)):
                return order
        raise Illegal(_not_each_once(state, picks))

    def question(self, state: TickleState, picks: Picks, card: str) -> str:
        prompt = _("Tap the blocker that {card} deals to first.")
        if picks[self.field]:
            prompt = _("Tap the blocker that {card} deals to next.")
        return prompt.format(card=state.arena.label(state.arena.pieces[picks["attacker"]]))


class _Block(Decision[TickleState]):
    """Names one blocker, and its attacker."""

    def mover(self, state: TickleState, speaker: int | None) -> int | None:
        return state.combat.defender

    def implied_before(self, state: TickleState, speaker: int | None) -> Move | None:
        defender = _defender(state)
        if speaker not in (None, defender):
            raise Illegal(Refusal("T18", N_("Only {player} can block."), player=state.name(defender)))
        move = pass_of(state, Occasion.ATTACKERS)
        if move is None and state.phase is not Phase.BLOCK:
            raise Illegal(Refusal("T19", N_("All blockers are named before anyone acts on them or orders them.")))
        return move


class _Order(Decision[TickleState]):
    """Puts an attacker's blockers in order."""

    def mover(self, state: TickleState, speaker: int | None) -> int:
        return state.active

    def implied_before(self, state: TickleState, speaker: int | None) -> Move | None:
        """Where no attacker has several blockers, it only closes the naming of them."""
        _defender(state)
        if speaker not in (None, state.active):
            raise Illegal(Refusal("T18", N_("Only {player} orders the blockers."), player=state.name(state.active)))
        closes_blocks = state.phase is Phase.BLOCK and state.combat.blocks
        return towards_chance(state, state.active) if closes_blocks or state.combat.orderable(state.arena) else None

    def forfeit(self, state: TickleState, move: Move) -> str:
        return lost_by_passing(state, move)

    def read(self, words: Words, state: TickleState, seat: int | None) -> Picks:
        """Of several copies of the attacker, it means the oldest that has these blockers."""
        mention, _own, rest = cut_mention(words, state, seat)

        def picks_for(attacker: int) -> Picks:
            if refusal := _ATTACKER.refusal(state, {}, attacker):
                raise Illegal(refusal)
            picks = {"seat": seat, "attacker": attacker}
            return {**picks, "blocker": _BLOCKERS.read(rest, state, picks)}

        def refusal(attacker: int) -> Refusal | None:
            try:
                picks_for(attacker)
            except Illegal as error:
                return error.refusal
            return None

        return picks_for(find(mention, state, refusal, state.active).id)

    def moves(self, state: TickleState, picks: Picks) -> list[Move]:
        return [OrderBlocker(picks["seat"], blocker) for blocker in picks["blocker"][:-1]]  # The last has no choice.

    def picks_of(self, move: OrderBlocker, plan: Plan, state: TickleState) -> Picks:
        picks = {"attacker": state.combat.attacker_of(move.blocker)}
        first = [each.blocker for each in plan if isinstance(each, OrderBlocker)]
        return {**picks, "blocker": tuple(dict.fromkeys((*first, *_blockers(state, picks))))}


class _Fight(Decision[TickleState]):
    """Settles the combat, by passing every chance that is left in it."""

    def mover(self, state: TickleState, speaker: int | None) -> int:
        return state.active

    def is_offered(self, state: TickleState, seat: int | None) -> bool:
        """Where passes are typed, it is the attacker's last one."""
        is_last_pass = state.is_attackers_last_chance(seat)
        return self.implied_after(state) is not None and (is_last_pass or not state.setup.types_passes)

    def implied_before(self, state: TickleState, speaker: int | None) -> None:
        _defender(state)

    def moves(self, state: TickleState, picks: Picks) -> list[Move]:
        return [Pass(state.seat)]

    def implied_after(self, state: TickleState) -> Move | None:
        return Pass(state.seat) if state.stage is Stage.MIDDAY and state.phase in (Phase.CHANCE, Phase.BLOCK) else None

    def picks_of(self, move: Pass, plan: Plan, state: TickleState) -> Picks | None:
        return None if pass_of(state, Occasion.ATTACKERS) else {}


def _defender(state: TickleState) -> int:
    """The seat that is attacked. Raises Illegal if there is no combat."""
    if state.stage is not Stage.MIDDAY or state.phase is Phase.OVER or state.combat.defender is None:
        raise Illegal(Refusal("T18", N_("There is no combat. One starts with: attack CARD...")))
    return state.combat.defender


def _blockers(state: TickleState, picks: Picks) -> list[int]:
    return [piece.id for piece in state.combat.blockers(state.arena, picks["attacker"])]


def _not_each_once(state: TickleState, picks: Picks) -> Refusal:
    labels = map(state.arena.label, state.combat.blockers(state.arena, picks["attacker"]))
    return Refusal("T18", N_("Name each of its blockers once: {blockers}."), blockers=all_of(labels))


_ATTACKER = _Ordered("attacker")
_BLOCKERS = _BlockerOrder(_NextBlocker("blocker"))
BLOCK = _Block(
    "block",
    Block,
    N_("one line for each blocker"),
    [_Blocker("blocker"), _Blocked("attacker", is_optional=True, prompt=N_("Tap the attacker that {card} blocks."))],
    usage=N_("block BLOCKER ATTACKER"),
    during=[Phase.BLOCK],
    prompt=N_("{player}, tap a blocker, then its attacker."),
    title=N_("Block"),
    out_of_turn=True,
)
ORDER = _Order(
    "order",
    OrderBlocker,
    N_("who is dealt to first"),
    [_ATTACKER, _BLOCKERS],
    usage=N_("order ATTACKER BLOCKER..."),
    during=[Phase.CHANCE],
    title=N_("Order the blockers"),
    is_implied=False,
    out_of_turn=True,
)
FIGHT = _Fight(
    "fight",
    Pass,
    N_("settle the combat"),
    button=Tap("fight", N_("Fight!"), TapStyle.MAIN, icon="mdi-sword-cross", public=True),
    is_public=True,
    out_of_turn=True,
    gives_way=True,
)
