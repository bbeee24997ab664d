"""A real table takes every game that a dealt one played, and asks for no card that it does not need."""

from pathlib import Path

import pytest

from referee import Table, UserError, load_deck
from tests.written.games import NAMES, cards_in, counters, deck_of, enter, rules_text, table_of
from tests.written.mirror import Players, dealt_game
from tests.written.samples import (
    EIGHTS,
    GUARD,
    OWN,
    SEEDS,
    every_game,
    players_for,
    refusal_of,
    sample,
    state_of,
    write_game,
)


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


def real(game, script, players=2, **house_rules):
    deck = load_deck(game, house_rules) if house_rules else sample(game)
    return table_of(deck, script, players, physical=True)


def test_a_deal_of_hearts_is_one_name_and_52_cards():
    dealt, table, lines = mirrored(load_deck("hearts", {"goal": 1}), seed=0, most=1000)
    assert [line.split(": ")[-1].split()[0] for line in lines] == ["first", *["play"] * 52]
    plain = real("hearts", ";".join(line.split(": ")[-1] for line in lines), players=4)
    assert counters(plain, "points") == counters(table, "points")
    assert sum(counters(plain, "points")) in (26, 78)
    assert dealt.winners


REVOKE = "first Ann; play 2c; play 3c; play 4d; play ac; play kc; play 4c; play 5c"


def test_a_revoke_names_the_earlier_move():
    table = real("hearts", REVOKE, players=4)
    refusal = refusal_of(table, "play 6c")
    assert all(words in refusal for words in ("Cat", "play Four of Diamonds", "undo", "force"))
    assert "Cat plays" in enter(table, "force play 6c")
    enter(table, "undo;" * 6 + "play 6c")
    assert len(table.history) == 4


def test_what_is_certainly_wrong_is_refused():
    table = real("hearts", "first Bob", players=4)
    assert "two of clubs" in refusal_of(table, "play 3c")
    enter(table, "play 2c")
    assert "seen elsewhere" in refusal_of(table, "play 2c")


def test_to_draw_is_to_say_that_no_card_can_be_played():
    table = real("eights", "first Ann; flip 5h; draw; play 9h; play 3h; play 4h")
    assert '"draw"' in refusal_of(table, "play 6h")


CLIMB = (
    EIGHTS.partition("\n\n## Setup")[0].replace("The called suit is a suit.", "The top is a face-up row.")
    + """
- Ranks go from low to high: 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace.

## Setup

1. Shuffle every card into the stock. Deal 9 cards to each player.

## Your turn

1. Choose one:
   - **Play.** Choose a set in your hand that is strong. Put the top on the discard. Put that set in the top.
   - **Pass.** Do nothing.

## Special rules

- A set is a group of cards that have the same rank.
- A card's height is the position of its rank.
- A group is strong if its total height is more than the total height of the top.

## The end

- When your hand is empty, you win.
"""
)


def test_a_group_is_named_and_checked():
    table = table_of(load_deck(write_game(Path("game"), CLIMB)), "first Ann; play 6c 6h", physical=True)
    for line in ("play 2c 2h", "play 7c 8h", "play 6c 6d 6s"):
        refusal_of(table, line)
    enter(table, "pass; play jd; choose js")
    assert cards_in(table, "top@table") == ["jd", "js"]


def test_a_group_can_be_forced():
    table = real("president", "first Ann; play 6c 6h; pass; pass", players=3)
    assert "seen elsewhere" in refusal_of(table, "play 6c 6d")
    enter(table, "force play 6c 6d")
    assert cards_in(table, "top@table") == ["6c", "6d"]


@pytest.mark.parametrize("book", ["yes; book 7c 7d 7h 7s", "book 7c 7d 7h 7s"])
def test_go_fish(book):
    table = real("go-fish", f"first Ann; no; no; ask Bob 7; yes; flip 7c 7d; {book}")
    assert counters(table, "books") == [1, 0]


GIN = "first Ann; flip kd; pass; pass; discard qd; draw; knock jd"
KNOCKED = "flip ac 2c 3c 4d 5d 6d 9c 9d 9h 2s"


def test_the_gin_knock():
    table = real("gin-rummy", f"{GIN}; {KNOCKED}; flip 4c 7s 8s 9s kh ks kc qh 3h 5s; lay off 4c; done")
    assert counters(table, "points") == [0, 16]


def test_a_knock_is_refused_once_the_hand_shows_that_it_was_wrong():
    table = real("gin-rummy", GIN)
    wrong = KNOCKED.replace("9h", "kh")
    assert all(words in refusal_of(table, wrong) for words in ("Bob", "knock", "undo"))
    assert "Bob" in enter(table, f"force {wrong}")


def test_the_crib_is_not_named_until_it_is_shown():
    table = real(
        "cribbage",
        "first Ann; flip 5h; play kc; play qc; play 10c; go; go; play 2d; play 3h; play 7s; play 9s; play 8d",
    )
    assert "crib" in table.question()
    before = counters(table, "points")[1]
    enter(table, "flip 5c 5d 5s jh")
    assert counters(table, "points")[1] == before + 29


def test_euchres_dealer_discards_unseen():
    table = real(
        "euchre", "first Ann; flip 9h; pass; order; discard; pass; play ah; play jh; play jd; play 9h", players=4
    )
    assert counters(table, "tricks won") == [0, 1, 0, 1]


def test_golfs_face_down_cards_are_pointed_at():
    table = real("golf", "first Ann; flip 5h; choose Ann left column #1 Ann right column #2; flip 2c 3c")
    enter(table, "choose left column #1 left column #2 kc kd; draw; swap middle column #1; flip 7d; flip qs")
    assert (cards_in(table, "middle-column@seat-0"), cards_in(table, "discard@table")) == (["7d", None], ["5h", "qs"])


def test_goofspiels_bids():
    table = real("goofspiel", "first Ann; flip 10d; Bob: bid 2c; bid js")
    assert counters(table, "points") == [10, 0]


def test_a_peek_a_steal_a_reaction_and_a_reshuffle():
    table = real("market", "first Ann; flip scout fence dicer cutter; play pilot; play raider; Bob: yes")
    assert cards_in(table, "discard@seat-1") == ["watchman"]
    enter(table, "play copper; done; flip copper raft; play raider; done")
    assert [player["hand"] for player in table.summary()["players"]] == [3, 3]


def at_a_real_table(text, script):
    setup = ["Each player takes 1 Trial.", "Shuffle every card in the box into the deck.", "Each player draws 2 cards."]
    return table_of(deck_of(rules_text(setup=setup), text), f"first Ann; {script}", physical=True)


@pytest.mark.parametrize(
    "text",
    [
        "Put a card from your hand on top of the deck.",
        "Give a card to an opponent.",
        "Swap hands with an opponent.",
        "Look at an opponent's hand.",
        "Shuffle your hand into the deck. Draw 3 cards.",
        "Put a random card from your hand in your hold.",
        "Draw a card. When this card leaves your harbour, gain 2 coins.",
    ],
)
def test_a_move_between_hidden_places_is_not_typed(text):
    assert at_a_real_table(text, "play trial").question().startswith("Bob, it is your move")


def test_a_pass_of_known_cards_is_not_typed_either():
    rules = rules_text(setup=["Each player takes 1 Trial and 1 Sloop and 1 Cook."])
    table = table_of(deck_of(rules, "Put a card from your hand in your hold."), "first Ann; play trial", physical=True)
    assert (table.awaited, cards_in(table, "hold@seat-0")) == (1, [None])


def test_a_face_up_card_at_random_is_drawn_by_the_referee():
    table = at_a_real_table(
        "Put every Trial in the box in your harbour. Discard a random card in your harbour.", "play trial"
    )
    assert all(cards_in(table, "harbour@seat-0"))


@pytest.mark.parametrize(
    ("text", "answer", "coins"),
    [
        ("If you have a Ship in your hand, gain 1 coin.", "yes", 1),
        ("If no card in your hand is red or blue, gain 1 coin.", "yes", 1),
        ("Unless your hand holds a red or blue card, gain 1 coin.", "yes", 0),
        ("Unless the total cost of your hand is 3, gain 1 coin.", "no", 1),
    ],
)
def test_a_yes_or_a_no_answers_the_sentence_as_it_is_written(text, answer, coins):
    assert counters(at_a_real_table(text, f"play trial; {answer}"))[0] == coins


def test_a_roll_lets_a_reaction_go_by():
    texts = {"Trial": "Steal 2 health from an opponent. Roll a die. Gain as many coins as the roll.", "Dog": GUARD}
    assert counters(at_a_real_table(texts, "play trial; roll 4")) == [4, 0]


def test_a_later_choice_lets_a_reaction_go_by():
    texts = {"Trial": "Steal 2 health from an opponent. Discard a card.", "Dog": GUARD}
    table = at_a_real_table(texts, "play trial; choose sloop")
    assert (counters(table, "health"), cards_in(table, "discard@table")) == ([22, 18], ["sloop"])
