"""What holds for every written game, at a dealt table and at a real one."""

import re
from collections import Counter
from random import Random

import pytest

from referee import Table
from referee.core.engine import Pass
from referee.games import rules_of
from referee.games.written.engine import moves
from tests.written.games import random_move, start
from tests.written.samples import SEEDS, every_game, players_for, random_lines, sample, sit_down, state_of, tapped_lines

MOST_MOVES = 100_000


def all_cards(board):
    zones = board.tabletop.zones.values()
    return Counter(card for zone in zones for card in (*(each.card for each in zone.cards), *zone.shuffled) if card)


def whole(state):
    """All that a state holds, in a form that later moves cannot change."""
    machine = state.machine
    board, frames = machine.board, [(frame.next, frame.slots) for frame in machine.frames]
    zones = [(zone.cards, zone.shuffled) for zone in board.tabletop.zones.values()]
    notes = (board.order, board.ids, board.zone_of, board.played_by, board.group_of, board.swept)
    notes += ([sorted(blank.likely) for blank in board.blanks.values()],)
    text = repr((zones, board.tabletop.counters, notes, frames, machine.roles, machine.asked, machine.turn))
    return re.sub(r"place=Place\(.*?column=.*?\)", "", text)  # A save has its own copy of the rules.


def moves_to_try(state, chance):
    """The legal moves, and many that are not."""
    cards = chance.sample(list(state.machine.copies), min(6, len(state.machine.copies)))
    rows = [f"{key}#1" for key in chance.sample(list(state.machine.board.order), 2)]
    names = [each.offered.name for each in state.asker.options] if state.machine.asked else []
    for seat in {state.pending().seat or 0, chance.choice(state.setup.seats)}:
        yield from (moves.PickAnswer(seat, name) for name in (*cards, *rows, "seat-0", "seat-9", "1", "nonsense"))
        yield from (moves.Take(seat, name) for name in (*names, "9", "nonsense"))
        yield from (Pass(seat), moves.DoneChoosing(seat))
    yield from (*map(moves.SettleCard, cards), moves.NoMore(), moves.Confirm(1), moves.ByLot(0))
    yield from state.legal_moves()[:20]


@every_game
def test_random_play_ends_with_every_card(game):
    deck = sample(game, is_short=True)
    for seed in SEEDS:
        state, chance = start(deck, players_for(deck, seed)), Random(seed)
        for made in range(MOST_MOVES):
            if made % 25 == 0 or state.pending() is None:
                board = state.machine.board
                assert all_cards(board) == state.machine.copies
                assert {card: key for key, cards in board.order.items() for card in cards} == board.zone_of
                for key, zone in board.tabletop.zones.items():
                    assert [each.card for each in zone.cards] == [board.ids.get(card) for card in board.order[key]]
            if state.pending() is None:
                break
            state.apply_unchecked(random_move(state, chance))
        assert len(state.ranks()) == len(state.setup.players)


@every_game
@pytest.mark.parametrize("physical", [False, True])
def test_a_move_is_legal_if_it_is_not_refused_and_a_copy_stands_alone(game, physical):
    deck = sample(game)
    for seed in SEEDS:
        state, chance = start(deck, players_for(deck, seed), physical), Random(seed)
        for made in range(60 if physical else 200):
            legal = state.legal_moves() if state.pending() else ()
            if not legal:  # At a real table, random cards can be more than the deck has of them.
                assert physical or not state.pending()
                break
            if made % 5 == 0:
                before = whole(state)
                for move in moves_to_try(state, chance):
                    refusal = state.refusal(move)
                    assert (refusal is None) == (move in legal), move
                    assert refusal is None or refusal.reason
                twin = state.copy()
                twin.apply(chance.choice(legal))
                assert whole(state) == before
            state.apply_unchecked(chance.choice(legal))


@every_game
@pytest.mark.parametrize("physical", [False, True])
def test_every_listed_line_and_tap_is_accepted_and_the_save_resumes(game, physical):
    deck = sample(game)
    for seed in SEEDS:
        table, chance = sit_down(deck, seed, physical=physical, save=f"{seed}.toml"), Random(seed)
        for _line in range(80 if len(SEEDS) > 1 else 7 if physical else 14):
            match, listed = table._match, table.moves()
            if match.state.pending() is None or (physical and not listed):
                break
            assert table.question()
            for line in chance.sample(listed, min(2, len(listed))):
                assert match.typed_step(*table._parser().parse(line, None)).moves, line
            menu = rules_of(deck).controls.menu(match.state, table.awaited or 0, {})
            for tapped in tapped_lines(menu, chance, width=2):
                assert match.tapped_step(tapped).moves, tapped
            table.enter(chance.choice(listed))
        assert whole(state_of(Table.resume(table.save_path))) == whole(state_of(table))


@every_game
def test_undo_takes_back_any_line(game):
    table = sit_down(sample(game), 0)
    opening = whole(state_of(table))
    for _line in list(random_lines(table, Random(0), 5)):
        table.enter("undo")
    assert whole(state_of(table)) == opening
