"""What a computer is given in a written game, and its guesses at the rest."""

from collections import Counter
from random import Random

import pytest

from referee import load_deck
from referee.ai.learning import taught
from referee.core.engine import PendingKind
from referee.files import library_games
from referee.games import rules_of
from referee.games.written.engine.moves import PickAnswer, Take
from tests.written.games import deck_of, random_move, random_states, rules_text, start


def seats_for(deck):
    return min(rules_of(deck).seats, key=lambda count: abs(count - 3))


def decisions(name, most, every, seed=0):
    """Yield the state at some of the decisions of a random game."""
    deck = load_deck(name)
    states = (state for state, _move in random_states(deck, seats_for(deck), seed, most))
    waiting = (state for state in states if state.pending() and state.pending().kind is PendingKind.DECISION)
    return (state for place, state in enumerate(waiting) if place % every == 0)


def ids_in(state, key):
    zone = state.machine.board.tabletop.zones[key]
    return [each.card for each in zone.cards if each.card] + list(zone.shuffled)


def breaches(state):
    clues = state.machine.board.clues.items()
    counts = ((clue, sum(card in clue.ids for card in ids_in(state, hand))) for hand, own in clues for clue in own)
    return [clue for clue, count in counts if not clue.least <= count <= clue.most]


@pytest.mark.parametrize("name", library_games())
def test_a_guess_looks_the_same_to_its_seat_and_tells_it_nothing_new(name):
    """So a state and any guess from it give the same knowledge, and a computer plays the same in both."""
    chance, differing = Random(0), 0
    for state in decisions(name, most=260, every=7):
        seat = state.pending().seat
        known = state.knowledge(seat)
        world = known.guess(chance.random)
        assert not breaches(state)
        assert not breaches(world)
        assert world.view(seat).tabletop == state.view(seat).tabletop
        assert world.view(seat).moves == state.view(seat).moves
        assert world.knowledge(seat).pools == known.pools
        assert world.knowledge(seat).masked.machine.board.ids == known.masked.machine.board.ids
        tactics = taught(rules_of(state.deck).tactics(state.deck, state.setup))
        assert tactics.options(world, seat) == tactics.options(known.masked, seat) == tactics.options(state, seat)
        order = state.machine.board.order
        assert Counter(card for key in order for card in ids_in(world, key)) == Counter(
            card for key in order for card in ids_in(state, key)
        )
        differing += world.machine.board.ids != state.machine.board.ids
    assert differing


@pytest.mark.parametrize("name", ["hearts", "go-fish", "crazy-eights", "cribbage", "euchre"])
def test_play_gives_clues(name):
    assert any(state.machine.board.clues for state in decisions(name, most=500, every=1))


def test_a_player_who_did_not_follow_suit_is_never_guessed_to_hold_it():
    state, chance, suits = start(load_deck("hearts"), 4), Random(1), None
    while suits is None:
        move, trick = random_move(state, chance), ids_in(state, "trick@table")
        state.apply(move)
        if isinstance(move, PickAnswer) and trick and move.answer[-1] != trick[0][-1] and len(trick) < 3:
            player, suits = move.seat, trick[0][-1]
    known = state.knowledge(state.pending().seat)
    hands = [ids_in(known.guess(chance.random), f"hand@seat-{player}") for _guess in range(30)]
    assert suits in {card[-1] for pool in known.pools for card in pool.ids}
    assert suits not in {card[-1] for hand in hands for card in hand}
    assert len({tuple(sorted(hand)) for hand in hands}) > 20


def test_a_pile_that_is_refilled_from_the_discard_is_guessed_to_hold_only_those_cards():
    refill = "When you must draw and the deck is empty, shuffle the discard into the deck."
    rules = rules_text(turn="1. Draw a card.\n2. **Drop.** Discard a card.", special=[refill])
    deck = deck_of(rules, {f"Trial {letter}": "" for letter in "ABCDEFGHIJKLMNOPQRST"}, copies=1)
    state, chance, discarded = start(deck), Random(0), []
    while len(discarded) <= len(ids_in(state, "discard@table")) + 1:
        discarded = ids_in(state, "discard@table")
        state.apply(state.legal_moves()[0])
    while state.pending().kind is PendingKind.CHANCE:
        state.apply_chance(chance.random)
    known = state.knowledge(state.pending().seat)
    guessed = {card for _guess in range(20) for card in ids_in(known.guess(chance.random), "deck@table")}
    assert guessed <= {*discarded, *ids_in(state, "deck@table")}
    assert {card for pool in known.pools for card in pool.ids} - guessed


def test_each_players_own_deck_is_guessed_from_the_cards_that_went_into_it():
    state = next(decisions("harbour", most=200, every=1))
    seat = state.pending().seat
    other = (seat + 1) % 3
    pools = {pool.zones: Counter(pool.ids) for pool in state.knowledge(seat).pools}
    assert pools[f"hand@seat-{other}", f"deck@seat-{other}"] == {"penny": 8, "rowboat": 2}
    assert pools[f"deck@seat-{seat}",].total() == 5
    assert "penny" not in pools["supply@table",]


def test_what_another_has_chosen_in_secret_is_not_in_a_seats_knowledge():
    state = next(decisions("goofspiel", most=20, every=1))
    guesses = []
    for place in (0, -1):
        twin = state.copy()
        if Take(0, "bid") in twin.legal_moves():
            twin.apply(Take(0, "bid"))
        twin.apply([move for move in twin.legal_moves() if move.seat == 0][place])
        guesses.append(twin.knowledge(1).guess(Random(0).random).machine)
    assert guesses[0].frames[-1].slots == guesses[1].frames[-1].slots
    assert [question.seat for question in guesses[0].asked].count(0) == 1


def test_a_test_of_where_a_card_lies_gives_no_false_clue():
    turn = "1. If no card in your hand is in your harbour, gain 1 coin.\n2. **Rest.** Do nothing."
    for state, _move in random_states(deck_of(rules_text(turn=turn)), most=30):
        assert not breaches(state)


@pytest.mark.parametrize("name", ["harbour", "hearts", "golf"])
def test_chance_that_is_made_in_a_batch_is_what_one_outcome_at_a_time_gives(name):
    deck = load_deck(name)
    batched, single = (start(deck, seats_for(deck)) for _each in range(2))
    numbers, same_numbers, choices, longest = Random(0), Random(0), Random(1), 0
    for _step in range(150):
        if batched.pending().kind is PendingKind.CHANCE:
            made = batched.apply_chance(numbers.random)
            longest = max(longest, len(made))
            for move in made:
                assert move == single.sample_outcome(same_numbers.random())
                single.apply(move)
        else:
            move = choices.choice(batched.legal_moves())
            batched.apply(move)
            single.apply(move)
    assert longest > 1
    assert batched.view(0) == single.view(0)
