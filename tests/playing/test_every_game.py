"""The engine contract, held by every game at each step of seeded random matches."""

from contextlib import suppress
from itertools import islice, product
from pathlib import Path
from random import Random

import pytest

from referee import Table
from referee.core.display import Narrator
from referee.core.engine import First, Illegal, PendingKind, Piles, Preference, State
from tests.playing.invariants import AT_ANY_TABLE, WHEN_DEALT, no_other_move_is_accepted
from tests.playing.variants import IS_THOROUGH, contents, random_line


def test_contents_sees_into_a_state(variant):
    (state, move), *_ = [(state.copy(), move) for state, move in variant.match(0)]
    before = contents(state)
    state.apply(move)
    assert isinstance(state, State)
    assert contents(state) != before
    assert not any(isinstance(part, Piles) for part in before.values())


@pytest.mark.parametrize(
    ("invariant", "physical"),
    [*product((*AT_ANY_TABLE, no_other_move_is_accepted), (False, True)), *product(WHEN_DEALT, [False])],
    ids=lambda each: getattr(each, "__name__", each),
)
def test_at_each_move(variant, invariant, physical):
    chance = Random(0)
    every = 7 if invariant is no_other_move_is_accepted and not IS_THOROUGH else 1
    for number, (state, move) in enumerate(variant.match(len(invariant.__name__), physical)):
        if number % every == 0:
            invariant(variant, state, move, chance)
    with pytest.raises(Illegal):
        state.apply(First(0))


@pytest.mark.parametrize("physical", [False, True])
def test_a_sampled_outcome_is_the_one_that_the_weights_give(variant, physical):
    numbers = Random(0)
    for state, _ in islice(variant.match(5, physical), 150):
        if state.pending().kind is PendingKind.CHANCE:
            for number in (0, numbers.random(), 1 - 2**-53):
                assert state.sample_outcome(number) == State.sample_outcome(state, number)


def test_a_secret_draw_is_told_only_to_its_owner(variant):
    for state, move in variant.match(4):
        if state.pending().what == "draw":
            onlookers = [None, *(seat for seat in range(len(variant.names)) if seat != move.seat)]
            told = []
            for draw in state.legal_moves()[:3]:
                world = state.copy()
                world.events = []
                world.apply(draw)
                told.append([[event for event in world.events if event.visible_to(seat)] for seat in onlookers])
            assert all(events == told[0] for events in told)


@pytest.mark.parametrize("seed", range(4))
def test_a_dealt_match_told_to_a_real_table_gives_the_same_scores(variant, seed):
    *_, (dealt, _) = variant.match(seed)
    table, narrator = (
        Table(variant.deck, variant.names, physical=True, seed=0),
        Narrator(variant.rules.narration, variant.deck, dealt.setup),
    )
    assert all(narrator.news(dealt.events) + narrator.explain(dealt.events))
    for event in dealt.events:
        for line in variant.game.lines_for(event, variant.names):
            table.enter(line)
    told, scores = table.summary(), variant.rules.display.summary(dealt.view(None))
    assert (told["over"], told["winners"]) == (True, [variant.names[seat] for seat in dealt.winners])
    assert told["players"] == [{"name": name, **score} for name, score in zip(variant.names, scores, strict=True)]


def test_resume_gives_the_same_state_and_undo_the_one_before_each_line(variant, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    table, chance = Table(variant.deck, variant.names, seed=5, save=Path("game.toml")), Random(5)
    while not table.summary()["over"]:
        before = contents(table._match.state)
        assert table.scoreboard().title
        assert table.question()
        table.enter(random_line(table, chance), table.speaker)
        after = contents(table._match.state)
        table.enter("undo")
        assert contents(table._match.state) == before
        table.enter("redo")
        # A resume plays every line again, so a quick run has one only when the game has doubled in length.
        lines = len(table.history)
        if (lines < 16 or lines % 8 == 0 if IS_THOROUGH else lines.bit_count() == 1) or table.summary()["over"]:
            table = Table.resume("game.toml")
        assert (contents(table._match.state), table.warnings) == (after, ())


def test_the_lines_on_offer_make_exactly_the_legal_moves(variant):
    table, chance = Table(variant.deck, variant.names, seed=6), Random(6)
    same = getattr(variant.game, "sameness", lambda state, move: move)
    while not table.summary()["over"]:
        state, seat, made = table._match.state, table.speaker, set()
        legal = {same(state, move) for move in state.legal_moves() if seat in (None, getattr(move, "seat", seat))}
        for offer in table.legal_lines(seat):
            table.enter(" ".join(offer.parts), seat)
            made.add(same(state, table._match.history.last.moves[0]))
            table.enter("undo")
        assert {move for move in made if not isinstance(move, Preference)} == legal
        table.enter(random_line(table, chance), table.speaker)


def test_every_line_offered_at_a_real_table_is_accepted(variant):
    table, chance = Table(variant.deck, variant.names, physical=True), Random(7)
    for _ in range(40):
        for offer in chance.sample(legal_lines := table.legal_lines(), min(4, len(legal_lines))):
            if offer.repeats == 1:
                assert table.enter(" ".join(offer.parts)).changed
                table.enter("undo")
        assert table.question()
        with suppress(Illegal):  # A team of random cards may have more of a school than are left.
            table.enter(random_line(table, chance))


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_program_can_play_it_by_the_lines_that_are_listed_or_suggested(variant, level):
    table, chance = Table(variant.deck, variant.names, seed=8), Random(8)
    for turn in range(40):
        if table.summary()["over"]:
            break
        for line in table.suggest(level) if turn % 2 else [chance.choice(table.moves())]:
            assert table.enter(line, table.speaker).changed
        assert len(table.history) > turn
