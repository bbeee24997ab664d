"""The passes that the referee makes for a player, on public facts or as they have asked (T19)."""

from collections import Counter

from referee.core.engine import Move, Pass, Preferences
from referee.games.tickle.deck.abilities import AbilityTrigger
from referee.games.tickle.deck.cards import is_quick
from referee.games.tickle.engine.actions import choices
from referee.games.tickle.engine.card_legality import activation_refusal
from referee.games.tickle.engine.moves import Block
from referee.games.tickle.engine.payment import payment
from referee.games.tickle.engine.preferences import AUTOPASS, QUIET_DAY, Autopass
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Occasion, Phase


def automatic(state: TickleState, preferences: Preferences) -> Move | None:
    """The pass to make unasked, if any. It rests on public facts or a preference, so a pause gives no hand away."""
    seat, phase = state.seat, state.phase
    if not state.setup.types_passes:
        return Pass(seat) if phase is Phase.CHANCE and state.occasion is Occasion.CARD else None
    if phase is Phase.BLOCK:
        return None if any(isinstance(move, Block) for move in state.legal_moves()) else Pass(seat)
    if phase is not Phase.CHANCE or state.is_attackers_last_chance(seat):
        return None
    autopass = autopass_of(state, preferences, seat)
    if preferences.get((seat, QUIET_DAY)) == state.day or autopass == Autopass.ALL:
        return Pass(seat)
    if seat in state.setup.computers or (state.setup.physical and not autopass):
        return None
    return None if _might_act(state, seat, look_at_hand=bool(autopass) and not state.setup.physical) else Pass(seat)


def autopass_of(state: TickleState, preferences: Preferences, seat: int) -> int:
    """A seat's setting of autopass, or the default for its table."""
    # Someone who plays only against the computer has nobody to give a hand away to.
    is_alone = not state.setup.physical and len(state.setup.people) == 1
    return preferences.get((seat, AUTOPASS), Autopass.ON if is_alone else Autopass.OFF)


def _might_act(state: TickleState, seat: int, look_at_hand: bool) -> bool:
    """Whether a seat could pay for an ability or a quick trick: one in its hand, or else any not yet discarded."""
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
    return any(
        (ability.choice is None or choices(arena, ability, seat)) and payment(state, seat, cost) is not None
        for ability, cost in options
    )


def timing_is_telling(state: TickleState) -> bool:
    """Whether the time that the awaited seat takes could give its hand away."""
    return state.phase is Phase.CHANCE and _might_act(state, state.seat, look_at_hand=False)
