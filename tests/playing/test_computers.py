"""Computer players and hints, held to the same contract in every game and on random decks."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from referee import Table
from referee.ai import hints, players
from referee.ai.hints import Hinter
from referee.ai.players import ComputerPlayer, Skill
from referee.core.engine import Illegal, PendingKind, Setup
from referee.core.strategy import SearchBudget
from tests.playing.variants import contents, random_line


@pytest.fixture(autouse=True)
def _short_searches(monkeypatch):
    best_of = players.best_of
    monkeypatch.setattr(
        players, "best_of", lambda t, v, s, o, _, *more: best_of(t, v, s, o, SearchBudget(4, 2, 2), *more)
    )
    monkeypatch.setattr(hints, "_wants_another", lambda search, worlds, effort: not worlds)
    monkeypatch.setattr(hints, "_GUESSES", 2)
    monkeypatch.setattr("os.fsync", lambda _: None)


def decisions(variant, seed, most=30):
    """Each state of a random match that waits for a choice, with the game's tactics."""
    tactics = variant.rules.tactics(variant.deck, Setup(variant.names, False, variant.profiles))
    waiting = (state for state, _ in variant.match(seed) if state.pending().kind is PendingKind.DECISION)
    for state in islice(waiting, 0, 3 * most, 3):
        yield tactics, state, state.pending().seat


def test_an_imagined_world_looks_the_same_from_its_seat_and_has_the_same_moves(variant):
    lot = Random(0).random
    for tactics, state, seat in decisions(variant, 1):
        world = tactics.sample_world(state.view(seat), lot)
        assert world.pending() == state.pending()
        assert set(world.legal_moves()) == set(state.legal_moves())
        seen, real = (
            variant.rules.display.summary(replace(each.view(seat), setup=state.setup)) for each in (world, state)
        )
        assert seen == real
        found, printed = getattr(variant.game, "census_in_a_round", variant.game.census)(world)
        assert found == printed


def test_every_option_is_legal_has_a_reason_and_ignores_the_secrets_of_its_world(variant):
    lot = Random(0).random
    for tactics, state, seat in decisions(variant, 2):
        world, other = (tactics.sample_world(state.view(seat), lot) for _ in range(2))
        options = tactics.options(world, seat)
        assert options == tactics.options(other, seat) == sorted(options, key=lambda option: -option.worth)
        assert 0 <= tactics.win_chance(world, seat) <= 1
        for plan in [tactics.playout_plan(world, seat, Random(0).random), *(option.plan for option in options[:4])]:
            trial = state.copy()
            for move in plan:
                trial.apply(move)
            assert all(Hinter(tactics, variant.rules.controls).advice(world, seat, plan))


def test_two_games_that_differ_only_in_secrets_get_the_same_move(variant):
    chance = Random(0)
    for number, (tactics, state, seat) in enumerate(decisions(variant, 3, most=8)):
        other = state.copy()
        other.events = state.events
        variant.game.disguise(other, seat, chance)
        for player in (ComputerPlayer(tactics, level) for level in Skill):
            plans = [player.answer(each, seat, Random(number), each.legal_moves()) for each in (state, other)]
            assert plans[0] == plans[1]


def against_computers(variant, physical, **more):
    levels = dict(zip(variant.names[:0:-1], ("hard", "easy"), strict=False))
    return Table(variant.deck, variant.names, physical=physical, seed=4, computers=levels, **more)


def test_a_match_against_computers_ends_waits_only_for_people_and_resumes(variant):
    physical = variant.number % 2 == 0  # The variants share out the ways to play, to keep this quick.
    table, chance = against_computers(variant, physical, save=Path("game.toml")), Random(4)
    for _ in range(2000):
        if table.summary()["over"]:
            break
        assert table.awaited is None or table.players[table.awaited] not in table.computers
        assert table.question()
        with suppress(Illegal):  # A team of random cards may have more of a school than are left.
            table.enter(random_line(table, chance), table.speaker)
    assert table.summary()["over"]
    resumed = Table.resume("game.toml")
    assert (contents(resumed._match.state), resumed.warnings) == (contents(table._match.state), ())
    assert resumed.enter("why") == table.enter("why")


def test_a_hint_changes_nothing_and_its_lines_are_accepted(variant):
    physical, computers = [(True, False), (False, False), (True, True)][variant.number % 3]
    table = (
        against_computers(variant, True) if computers else Table(variant.deck, variant.names, physical=physical, seed=4)
    )
    chance = Random(5)
    for _ in range(14):
        if table.summary()["over"]:
            break
        reply = table.enter("hint", table.speaker)
        assert reply.private
        assert not reply.changed
        for hint in (line for line in reply.lines if line.startswith("  ")):
            lines = hint.partition(": ")[2].partition(". ")[0].removesuffix(", if you hold it")
            lines = [line.strip('"') for line in lines.split(", then ")]
            taken = [table.enter(line, table.speaker).changed for line in lines]
            assert all(taken)
            for _line in lines:
                table.enter("undo")
        with suppress(Illegal):
            table.enter(random_line(table, chance), table.speaker)
