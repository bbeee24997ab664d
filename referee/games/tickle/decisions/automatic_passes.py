"""The passes that the referee makes for a player, on public facts or as they have asked (T19)."""

from collections import Counter

from referee.core.engine import Move, Pass, Preference, Preferences, Setup
from referee.games.tickle.deck.abilities import Ability, AbilityTrigger
from referee.games.tickle.deck.cards import is_quick
from referee.games.tickle.deck.laughter import Laughter
from referee.games.tickle.engine.actions import choices
from referee.games.tickle.engine.card_legality import activation_refusal
from referee.games.tickle.engine.moves import Block, End
from referee.games.tickle.engine.payment import payment
from referee.games.tickle.engine.preferences import AUTOPASS, END_AFTER, QUIET_DAY, Autopass
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Occasion, Phase, Stage


def automatic(state: TickleState, preferences: Preferences) -> Move | None:
    """The move to make unasked, if any. It rests on public facts or a preference, so a pause gives no hand away."""
    seat, phase = state.seat, state.phase
    if not state.setup.types_passes:
        return Pass(seat) if phase is Phase.CHANCE and state.occasion is Occasion.CARD else None
    if move := _towards_evening(state, preferences):
        return move
    if phase is Phase.BLOCK:
        return None if any(isinstance(move, Block) for move in state.legal_moves()) else Pass(seat)
    return Pass(seat) if phase is Phase.CHANCE and _lets_chance_go(state, preferences, seat) else None


def _towards_evening(state: TickleState, preferences: Preferences) -> Move | None:
    """The next move for a player who has asked to end the day after the combat."""
    for (seat, name), moment in preferences.items():
        if name == END_AFTER and moment != state.moment:  # Left standing, it could come true again in a rematch.
            return Preference(seat, END_AFTER)
    if (state.active, END_AFTER) not in preferences:
        return None
    if state.phase is Phase.MAIN and state.stage is Stage.AFTERNOON:
        return End(state.active)
    is_last_chance = state.phase is Phase.CHANCE and state.is_attackers_last_chance(state.seat)
    return Pass(state.active) if is_last_chance and not _may_answer_blocks(state) else None


def _may_answer_blocks(state: TickleState) -> bool:
    """Whether the attacker is blocked, and as far as everyone can tell has something to decide about that."""
    if state.combat.orderable(state.arena):
        return True
    return bool(state.combat.blocks) and _might_act(state, state.active, look_at_hand=False)


def _lets_chance_go(state: TickleState, preferences: Preferences, seat: int) -> bool:
    """Whether the referee passes the chance to act that a seat has now."""
    if state.is_attackers_last_chance(seat):
        return False
    is_last_defence = state.occasion is Occasion.BLOCKERS and seat == state.combat.defender
    if _is_asked_only_in_combat(state, preferences, seat) and not is_last_defence:
        return True
    autopass = autopass_of(state, preferences, seat)
    if _has_asked_today(state, preferences, seat):
        autopass = Autopass.OFF
    if preferences.get((seat, QUIET_DAY)) == state.day or autopass == Autopass.ALL:
        return True
    if seat in state.setup.computers or (state.setup.physical and not autopass):
        return False
    return not _might_act(state, seat, look_at_hand=autopass == Autopass.ON and not state.setup.physical)


def must_ask_to_act(state: TickleState, preferences: Preferences, seat: int) -> bool:
    """Whether the referee passes chances today that a seat might pay to use, as far as everyone can tell."""
    if not _is_asked_only_in_combat(state, preferences, seat):
        return False
    return any(payment(state, seat, cost) is not None for _ability, cost in _options(state, seat, look_at_hand=False))


def _is_asked_only_in_combat(state: TickleState, preferences: Preferences, seat: int) -> bool:
    """That holds only on a person's day, as a computer's goes by too fast for anyone to ask for a chance."""
    computers = state.setup.computers
    if seat in computers or state.active in computers or _has_asked_today(state, preferences, seat):
        return False
    return autopass_of(state, preferences, seat) == Autopass.USUAL


def _has_asked_today(state: TickleState, preferences: Preferences, seat: int) -> bool:
    return preferences.get((seat, QUIET_DAY)) == -state.day


def autopass_of(state: TickleState, preferences: Preferences, seat: int) -> int:
    """A seat's setting of autopass, or the default for its table."""
    # Someone who plays only against the computer has nobody to give a hand away to.
    is_alone = not state.setup.physical and len(state.setup.people) == 1
    return preferences.get((seat, AUTOPASS), Autopass.ON if is_alone else Autopass.OFF)


def screen_preferences(setup: Setup, earlier: Preferences) -> list[Preference]:
    """Each person's autopass as a match begins on the screen: what they had in the last, or else the usual one."""
    usual = dict.fromkeys(sorted(setup.people), Autopass.USUAL.value) if is_dealt_to_several(setup) else {}
    kept = {seat: value for (seat, name), value in earlier.items() if name == AUTOPASS}
    return [Preference(seat, AUTOPASS, value) for seat, value in (usual | kept).items()]


def is_dealt_to_several(setup: Setup) -> bool:
    return not setup.physical and len(setup.people) > 1


def _might_act(state: TickleState, seat: int, look_at_hand: bool) -> bool:
    """Whether one of a seat's options has a target, and can be paid for."""
    return any(
        (ability.choice is None or choices(state.arena, ability, seat)) and payment(state, seat, cost) is not None
        for ability, cost in _options(state, seat, look_at_hand)
    )


def _options(state: TickleState, seat: int, look_at_hand: bool) -> list[tuple[Ability, Laughter]]:
    """A seat's abilities and quick tricks, with their costs. The tricks are its hand's, or any not yet discarded."""
    arena, player = state.arena, state.arena.players[seat]
    assert player.deck_list is not None
    unseen = Counter(player.deck_list.copies) - Counter(player.deck.face_up[0]) if player.hand else Counter()
    possible = player.hand if look_at_hand else unseen
    held = (state.deck.cards[card] for card in possible if card)
    options = [(card.abilities[AbilityTrigger.PLAY], card.cost) for card in held if is_quick(card)]
    for piece in arena.owned(seat):
        if activation_refusal(state, seat, piece.id) is None:
            ability = piece.card.abilities[AbilityTrigger.ACTIVATE]
            options.append((ability, ability.cost))
    return options


def timing_is_telling(state: TickleState) -> bool:
    """Whether the time that the awaited seat takes could give its hand away."""
    return state.phase is Phase.CHANCE and _might_act(state, state.seat, look_at_hand=False)
