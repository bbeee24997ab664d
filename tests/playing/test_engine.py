"""The engine contract, held at each step of seeded random matches."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from referee import Table, load_deck
from referee.core.engine import First, Illegal, Roll, Setup, Wait
from referee.games.duel import events
from referee.games.duel.moves import MOVES, Declare, Draw, Join, Play
from referee.games.duel.state import Duel
from referee.games.duel.view import Step, summary
from referee.games.duel.voice import DuelVoice
from referee.table.notation import read_move, write_move
from tests.helpers import SMALL, USUAL

NAMES = ("Ann", "Bob")
VARIANTS = [
    (USUAL, {"rounds": 7, "team": 5}),
    (USUAL, {"mode": "advanced", "life-bonus": "round", "zero-loses": True}),
    ("happy-dueling", {"mode": "advanced", "own-monsters": True, "rounds": 5}),
    (SMALL, {"own-monsters": True}),
    (SMALL, {"mode": "advanced", "hand": 2}),
    (SMALL, {"mode": "advanced", "own-monsters": True}),
]


@pytest.fixture(params=VARIANTS, ids=lambda variant: str(variant[1]))
def deck(request):
    return load_deck(*request.param)


def random_match(deck, seed, physical=False):
    """Yields the state and the move that is about to be made on it."""
    state, chance = Duel(deck, Setup(NAMES, physical)), Random(seed)
    state.events = []
    while pending := state.pending():
        moves = state.moves()
        weights = [state.ways(move) for move in moves] if pending.kind is Wait.CHANCE else None
        yield state, (move := chance.choices(moves, weights)[0])
        state.apply(move)


def snapshot(state):
    return [state.view(seat) for seat in (None, 0, 1)], state.pending(), state.moves()


@pytest.mark.parametrize("physical", [False, True])
def test_offered_moves_are_the_accepted_ones(deck, physical):
    seats = (-1, 0, 1, 2)
    conceivable = [
        *map(First, seats),
        *map(Roll, range(14)),
        *(Join(*pair) for pair in product(seats, [*deck.wizards, "?"])),
        *(Declare(*pair) for pair in product(seats, [*deck.schools, "?"])),
        *(Draw(*pair) for pair in product(seats, [*deck.monsters, "?"])),
        *(Play(*pair) for pair in product([*deck.monsters, "?"], [None, *range(-1, 6)])),
    ]
    for state, _ in random_match(deck, 1, physical):
        assert set(state.moves()) == {move for move in conceivable if state.refusal(move) is None}
    with pytest.raises(Illegal):
        state.apply(First(0))


@pytest.mark.parametrize("physical", [False, True])
def test_a_copy_is_equal_and_independent(deck, physical):
    for state, move in random_match(deck, 2, physical):
        before, twin = snapshot(state), state.copy()
        assert snapshot(twin) == before
        twin.apply(move)
        assert snapshot(state) == before


@pytest.mark.parametrize("seed", range(3))
def test_no_card_appears_or_vanishes(deck, seed):
    for state, _ in random_match(deck, seed):
        out = Counter(card for side in state.sides for card in [*side.hand, *(m.card.id for m in side.team)])
        out.update(card for piles in (state.wizards, state.monsters) for aside in piles.aside for card in aside)
        cards = {**deck.wizards, **deck.monsters}
        assert sum(state.wizards.sizes + state.monsters.sizes) + out.total() == sum(c.count for c in cards.values())
        assert all(count <= cards[card].count for card, count in out.items())


def test_a_view_is_the_same_whatever_the_other_hand_holds():
    deck = load_deck("happy-dueling", {"mode": "advanced"})
    for state, move in random_match(deck, 3):
        if isinstance(move, Draw):
            worlds = [state.copy() for _ in state.moves()]
            for world, draw in zip(worlds, state.moves(), strict=True):
                world.events = []
                world.apply(draw)
            for seat in (None, 1 - move.seat):
                seen = [(w.view(seat), [e for e in w.events if e.visible_to(seat)]) for w in worlds]
                assert all(sight == seen[0] for sight in seen)
            assert len(worlds) == 1 or worlds[0].view(move.seat) != worlds[1].view(move.seat)


def lines_for(event):
    match event:
        case events.RoundBegan(first=seat):
            yield f"first {NAMES[seat]}"
        case events.TeamDown(seat=seat, wizards=wizards):
            yield f"team {NAMES[seat]} {' '.join(wizard.code for wizard in wizards)}"
        case events.Declared(seat=seat, school=school):
            yield f"declare {NAMES[seat]} {school.id}"
        case events.Played(monster=monster, at=at):
            yield f"play {monster.id}" + ("" if at is None else f" at #{at + 1}")
        case events.Tried(roll=int(roll)):
            yield f"roll {roll}"


@pytest.mark.parametrize("seed", range(8))
def test_a_dealt_match_told_to_a_real_table_gives_the_same_scores(deck, seed):
    *_, (dealt, _) = random_match(deck, seed)
    table, voice = Table(deck, NAMES, physical=True), DuelVoice(deck, dealt.setup)
    for event in dealt.events:
        assert voice.tell(event)
        assert all(reason.rule for reason in voice.explain(event))
        for line in lines_for(event):
            table.enter(line)
    told = table.summary()
    assert dealt.step is Step.OVER
    assert told["winner"] == NAMES[dealt.winner]
    assert told["players"] == [{"name": n, **s} for n, s in zip(NAMES, summary(dealt.view(None)), strict=True)]


def test_own_halves_stay_apart_for_the_match():
    played = {0: Counter(), 1: Counter()}
    for state, move in random_match(load_deck(SMALL, {"own-monsters": True, "health": 9000}), 4):
        if isinstance(move, Play):
            played[state.turn][move.monster] += 1
    assert [len(cards) for cards in played.values()] == [2, 2]
    assert not played[0].keys() & played[1].keys()


def test_every_move_can_be_written_and_read(deck):
    for _, move in random_match(deck, 5):
        assert read_move(write_move(move), MOVES) == move
