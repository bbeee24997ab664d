"""What must hold of a state at each step, given the move that is about to be made on it."""

from referee.table.saves.notation import read_move, write_move
from tests.playing.variants import contents


def offered_moves_are_accepted_and_can_be_saved(variant, state, move, chance):
    assert len(moves := state.legal_moves()) == len(set(moves))
    assert not any(map(state.refusal, moves))
    assert read_move(write_move(move), variant.rules.moves) == move


def no_other_move_is_accepted(variant, state, move, chance):
    """This tries thousands, and so takes five times as long as all the others."""
    assert {move for move in variant.game.conceivable(state) if state.refusal(move) is None} == set(state.legal_moves())


def a_copy_is_equal_and_independent_and_events_change_nothing(variant, state, move, chance):
    before, events, told, quiet = contents(state), len(state.events), state.copy(), state.copy()
    assert contents(quiet) == before
    told.events = []
    told.apply(move)
    quiet.apply_unchecked(move)
    assert contents(quiet) == contents(told)
    assert (contents(state), len(state.events)) == (before, events)


def no_card_appears_or_vanishes(variant, state, move, chance):
    found, printed = variant.game.census(state)
    assert found == printed


def a_view_is_the_same_whatever_the_secrets_of_the_others(variant, state, move, chance):
    for viewer in (None, *range(len(variant.names))):
        world = state.copy()
        world.events = state.events
        variant.game.disguise(world, viewer, chance)
        assert world.view(viewer) == state.view(viewer)
        assert world.pending() == state.pending()


AT_ANY_TABLE = (offered_moves_are_accepted_and_can_be_saved, a_copy_is_equal_and_independent_and_events_change_nothing)
WHEN_DEALT = (no_card_appears_or_vanishes, a_view_is_the_same_whatever_the_secrets_of_the_others)
