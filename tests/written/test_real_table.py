"""A real table takes every game that a dealt one played, and asks for no card that it does not need."""

import pytest

from referee import Table, UserError
from tests.written.games import NAMES
from tests.written.mirror import Players, dealt_game
from tests.written.samples import OWN, SEEDS, every_game, players_for, sample, state_of


def mirrored(deck, seed, most):
    """A dealt game, and the real table at which it was typed."""
    count = players_for(deck, seed)
    dealt = dealt_game(deck, count, seed, most)
    table, players = Table(deck, NAMES[:count], physical=True), Players(dealt)
    lines = []
    while state_of(table).pending() and (line := players.line(state_of(table))):
        lines.append(line)
        try:
            table.enter(line)
        except UserError as error:
            pytest.fail(f"Seed {seed}: {'; '.join(lines[-8:])}: {error}")
    return dealt, table, lines


@every_game
def test_a_real_table_accepts_a_dealt_game(game):
    for seed in SEEDS:
        most = 3000 if len(SEEDS) > 1 else 400 if game in OWN else 150
        dealt, table, _lines = mirrored(sample(game, is_short=True), seed, most)
        real = state_of(table)
        assert real.view(None).tabletop.counters == dealt.view(None).tabletop.counters
        assert (real.pending() is None, real.winners) == (dealt.pending() is None, dealt.winners)
