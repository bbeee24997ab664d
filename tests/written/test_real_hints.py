"""Hints in a written game at a real table, for a hand that its player names."""

import re
from collections import Counter
from random import Random

import pytest

from referee import Table, UserError, load_deck
from referee.core.engine import PendingKind
from referee.files import library_games
from referee.games import rules_of
from referee.games.written.tactics.real_hands import held_after
from tests.written.games import NAMES, deck_of, rules_text, table_of
from tests.written.mirror import Players, dealt_game
from tests.written.samples import players_for, state_of

BOBS_HAND = "3c kc 2d 3d 4d 5d 6d 2s 3s qs 2h 3h 4h"


@pytest.fixture(autouse=True)
def _quick_search(monkeypatch):
    monkeypatch.setattr("referee.games.written.tactics._SEARCH_EFFORT", 10)
    monkeypatch.setattr("referee.ai.hints._FEWEST_SLOW_WORLDS", 1)


def hearts(script="first Ann; play 2c"):
    return table_of(load_deck("hearts"), script, players=4, physical=True)


def advised(lines):
    return [re.search(r": (.*?)\.( |$)", line)[1] for line in lines[1:]]


def guess(table, seat, held=(), seed=0):
    state = state_of(table)
    tactics = rules_of(state.deck).tactics(state.deck, state.setup)
    return tactics.sample_world(state.knowledge(seat), Random(seed).random, held)


def hand_in(world, seat):
    board = world.machine.board
    return [board.ids[card] for card in board.order.get(f"hand@seat-{seat}", ())]


def test_a_hint_offers_only_the_named_cards_that_may_be_played():
    assert sorted(advised(hearts().enter(f"hint {BOBS_HAND}").lines)) == ["play King of Clubs", "play Three of Clubs"]


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("", "name all 13 cards of Bob's hand"),
        ("3c kc", "name all 13 cards"),
        (BOBS_HAND.replace("3c", "2c"), "no more of these can be in a hand: Two of Clubs"),
    ],
)
def test_a_hand_that_cannot_be_the_players_gets_no_advice(cards, said):
    assert said in hearts().enter(f"hint {cards}").lines[0]


@pytest.mark.parametrize(("cards", "complaint"), [("king", "could be King of"), ("3c wombat", 'called "wombat"')])
def test_a_name_must_be_of_one_card(cards, complaint):
    with pytest.raises(UserError, match=complaint):
        hearts().enter(f"hint {cards}")


def test_a_guess_has_every_card_once_and_keeps_to_what_play_has_shown():
    table = hearts("first Ann; play 2c; play 4d")
    for seed in range(10):
        world = guess(table, 2, seed=seed)
        assert set(Counter(world.machine.board.seen()).values()) == {1}
        assert len(world.machine.board.seen()) == 52
        assert not any(card.endswith("c") for card in hand_in(world, 1))


def test_there_is_no_advice_on_cards_that_only_the_player_has_looked_at():
    turn = "1. Look at the top 3 cards of the deck. Put one of them in your harbour and the rest on the discard."
    table = table_of(deck_of(rules_text(turn=turn, end=["The game ends after 2 rounds."])), "first Ann", physical=True)
    assert "cannot see the cards" in table.enter("hint sloop sloop brig cook").lines[0]


@pytest.mark.parametrize("name", library_games())
def test_the_table_takes_the_line_that_a_hint_gives(name):
    deck = load_deck(name)
    count = players_for(deck, 0)
    table, players, taken = Table(deck, NAMES[:count], physical=True), Players(dealt_game(deck, count, 0, 120)), 0
    while taken < 2:
        pending = state_of(table).pending()
        if pending.kind is PendingKind.DECISION:
            player, held = NAMES[pending.seat], hand_in(guess(table, pending.seat), pending.seat)
            best, *_others = advised(table.enter(f"{player}: hint {', '.join(held)}").lines)
            assert table.enter(f"{player}: {best}").changed
            table.enter("undo")
            taken += 1
        table.enter(players.line(state_of(table)))


@pytest.mark.parametrize(("line", "left"), [("show sloop", ["sloop", "brig"]), ("hide", [])])
def test_a_named_hand_loses_what_is_played_and_is_forgotten_when_cards_leave_unseen(line, left):
    turn = """1. Choose one:
   - **Show.** Choose a card in your hand. Put it in your harbour.
   - **Hide.** Put every card in your hand on the deck."""
    table = table_of(deck_of(rules_text(turn=turn)), "first Ann", physical=True)
    table.enter(line)
    held = ["sloop", "sloop", "brig"]
    for event in table._match.history.last.events:
        held = held_after(held, 0, event)
    assert list(held) == left
