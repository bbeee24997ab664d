"""The example that each classic's book pictures, played with its very cards, and more hands that were worked out."""

import re
from itertools import combinations, pairwise
from random import Random

import pytest

from referee.games.written.engine.events import Counted, Moved, Shown
from tests.helpers import ROOT
from tests.written.classics import oracles
from tests.written.classics.dealt import PACK, Dealt, classic, rank


def pictured(name, *sayings):
    """The cards of a book's example, which must also say these words."""
    book = (ROOT / "decks" / "library" / name / "rules.md").read_text(encoding="utf-8")
    example = " ".join(book.partition("## An example")[2].partition("\n## ")[0].split())
    assert [each for each in sayings if each not in example] == []
    return re.findall(r"\{card:(\w+)\}", example)


def dealt(name, players, *cards, **house_rules):
    """A game in which seat 0 is first, and whose cards come in this order. A deal fills one hand after another."""
    game = Dealt(classic(name, **house_rules), players)
    for some in cards:
        game.stack(some)
    return game


def play(game, *cards):
    for card in cards:
        game.take(game.seat, "play", card)


def playable(game):
    return game.after(game.seat, "play").choices(game.seat)


def test_hearts_example():
    trick = pictured("hearts", "The king is the highest club, so it takes the trick and 14 points")
    after_passing = [
        "2c 2h 3h 4h 5h 6h 7h 8h 9h 10h jh qh kh",
        "9c 10c jc qc ac 5s 6s 7s 8s 9s 10s js ks",
        "3c 4c 5c 6c 7c 8c kc 2d 3d 4d 2s 3s 4s",  # But for the king, it can take no trick.
        "5d 6d 7d 8d 9d 10d jd qd kd ad ah qs as",
    ]
    hands = [hand.split() for hand in after_passing]
    passes = [hand[:3] for hand in (*hands[1:], hands[0])]
    game = dealt("hearts", 4, *(hand[3:] + passed for hand, passed in zip(hands, passes, strict=True)))
    for seat, passed in enumerate(passes):
        game.choose(seat, *passed)
    play(game, "2c", "ac", "3c", "5d", *trick)
    assert game.cards("winnings", 2) == trick
    while not game.waits_for_chance:
        play(game, min(playable(game)))
    assert game.scores()[2] == 14


def with_hearts_ordered(*hands):
    game = dealt("euchre", 4, *hands, "ac 9s 10s js qs", "ks as qd kd ad", "9h")
    game.take(0, "order")
    game.take(3, "discard", "9h")
    game.take(0, "pass")
    return game


def test_euchre_example():
    best = pictured("euchre", "the five best cards when hearts are trump", "you must play it to a heart")
    for higher, lower in pairwise([*best, "10h"]):
        spare = next(card for card in best if card not in (higher, lower))
        game = with_hearts_ordered(f"{lower} {spare} 9c 10c 9d", f"{higher} jc qc kc 10d")
        play(game, lower)
        assert playable(game) == {higher}
        play(game, higher, "ac", "ad")
        assert game.scores("tricks won") == [0, 1]


def test_euchre_left_bower_cannot_follow_its_printed_suit():
    left_bower = pictured("euchre", "cannot follow a diamond with it")[1]
    game = with_hearts_ordered("9d 9c 10c ah kh", f"{left_bower} jc qc kc 10d")
    play(game, "9d")
    assert playable(game) == {"10d"}


@pytest.mark.parametrize(
    ("defender", "laid_off", "points"),
    [
        ("jc jd jh js ac ad ah 7s qd 3h", ["7s"], [10, 0]),
        ("jc jd jh js ac ad ah as 7s 3h", ["7s"], [0, 25]),
        ("jc jd jh js 2c 2d 2h 3s 2s as", ["3s", "2s", "as"], [0, 28]),
    ],
    ids=["the book's", "equal deadwood undercuts", "three cards on one end of a run"],
)
def test_gin_rummy_knock_for_3(defender, laid_off, points):
    melds = pictured("gin-rummy", "you knock for 3", "20 in deadwood", "seven of spades", "the difference: 10")
    game = dealt("gin-rummy", 2, melds, "kc kd kh qs", defender, "3c")
    game.take(0, "take")
    game.take(0, "knock", "qs")
    for card in laid_off:
        game.take(1, "lay off", card)
        (run,) = game.groups(1)
        game.choose(1, *run)
    game.take(1, "done")
    assert game.scores() == points


def test_gin_rummy_melds_are_found_for_the_ten_cards_that_are_kept():
    """The fives and sixes meld as much as the two runs do, but leave 11 after any discard."""
    game = dealt("gin-rummy", 2, "5s 2c 4c 6c 3d 4d 5d 6d 2h 6h", "js qs jc qc kd kh 10d 10h 9c 9d", "5c")
    game.take(0, "take")
    assert game.after(0, "knock").choices(0) == {"6h", "5s"}


def test_gin_rummy_gin_with_one_long_run_wins_a_shutout():
    game = dealt("gin-rummy", 2, "as 2s 3s 4s 5s 6s 7s 8s 9s 2d", "js qs jc qc kd kh 10d 10h 9c 9d", "10s")
    game.take(0, "take")
    game.take(0, "knock", "2d")
    assert game.scores() == [98 + 25 + 200 + 25, 0]  # The jack of spades cannot be laid off.
    assert game.winners() == {0}


def cribbage_deal(hand, crib, starter, **house_rules):
    """Play a deal in which seat 0 keeps a hand, and seat 1 has the crib."""
    kept = [card for card in ("2d", "8d", "10d", "qd", "kd", "2s") if card not in (*hand, *crib, starter)][:4]
    game = dealt("cribbage", 2, hand, crib[:2], kept, crib[2:], **house_rules)
    game.choose(0, *crib[:2])
    game.choose(1, *crib[2:])
    game.stack(starter)
    while not game.is_over and not game.waits_for_chance:
        if game.actions(game.seat) == {"go"}:
            game.take(game.seat, "go")
        else:
            play(game, min(playable(game)))
    return game


def shows(game):
    """What seat 0's hand and the crib scored, each as the points by what they were for."""
    events = game.state.events
    play_ended = max(place for place, event in enumerate(events) if isinstance(event, Moved))
    (crib_shown,) = (place for place, event in enumerate(events) if isinstance(event, Shown))
    parts = {"seat-0": events[play_ended:crib_shown], "seat-1": events[crib_shown:]}
    return [
        {event.noun: event.change for event in part if isinstance(event, Counted) and event.owner == owner}
        for owner, part in parts.items()
    ]


def test_cribbage_example_of_the_play():
    seven, eight, six, other_six = pictured(
        "cribbage", "fifteen: 2", "those two: 3", "a pair: 2", "1 for the last card"
    )[:4]
    game = dealt("cribbage", 2, [seven, six, "kd", "qd"], ["2d", "3d"], [eight, other_six, "ks", "qs"], ["2s", "3s"])
    game.choose(0, "2d", "3d")
    game.choose(1, "2s", "3s")
    game.stack("9h")
    for card in (seven, eight, six, other_six):
        play(game, card)
    while game.actions(game.seat) == {"go"}:
        game.take(game.seat, "go")
    assert (game.scores(), game.seat) == ([3, 2 + 2 + 1], 0)


def test_cribbage_example():
    *hand, starter = pictured("cribbage", "8 points", "a pair: 2", "the six: 6", "worth 16")[4:]
    assert shows(cribbage_deal(hand, ["ac", "3h", "7s", "9h"], starter))[0] == {"fifteen": 8, "pair": 2, "run": 6}


@pytest.mark.parametrize(
    ("cards", "in_hand", "in_crib"),
    [
        ("5c 5d 5h js 5s", 29, 29),
        ("2h 4h 6h 8h kc", 4, 0),
        ("2h 4h 6h 8h kh", 5, 5),
        ("2h 4h 6h 8c kh", 0, 0),
        ("qh kh ah 2c 9c", 0, 0),
        ("4c 4h 5c 5h 6s", 24, 24),
    ],
    ids=["the best", "flush of four", "flush of five", "four with the starter", "aces are low", "double double run"],
)
def test_cribbage_worked_hands(cards, in_hand, in_crib):
    *four, starter = cards.split()
    others = ["ac", "3h", "7s", "9h"]
    assert sum(shows(cribbage_deal(four, others, starter))[0].values()) == in_hand
    assert sum(shows(cribbage_deal(others, four, starter))[1].values()) == in_crib


def test_cribbage_dealer_is_too_late_with_the_better_cards():
    game = cribbage_deal(["6c", "7h", "8c", "9h"], ["5c", "5d", "5h", "js"], "5s", goal=10)
    assert game.winners() == {0}
    assert game.scores()[1] < 10


def test_go_fish_example():
    sevens = pictured("go-fish", "You are given one", "you fish up the last seven")
    game = dealt("go-fish", 3, sevens[:2], "2c 3c 4c 5c 6c", sevens[2], "2d 3d 4d 5d 6d 8d", "2h 3h 4h 5h 6h 8h 9h")
    for asked in ("seat-1", "seat-2"):
        game.take(0, "ask", asked)
        game.choose(0, "7")
    game.stack(sevens[3])
    game.take(0, "book", *sevens)
    assert game.scores("books") == [1, 0, 0]
    assert game.actions(0) == {"ask"}


def test_goofspiel_example():
    prize, *bids = pictured("goofspiel", "wins 10 points")
    game = dealt("goofspiel", 2, prize)
    for seat in game.seats:
        game.take(seat, "bid")
    for seat, bid in enumerate(bids):
        game.choose(seat, bid)
    assert game.scores() == [10, 0]


def test_crazy_eights_example():
    five, heart, spade, eight = pictured("crazy-eights", "she plays an eight, and calls clubs")
    game = dealt("crazy-eights", 3, f"{heart} 2c 2d 2s 2h", f"{spade} 3c 3d 3s 3h", f"{eight} 4c 4d 4h 5c", five)
    play(game, heart, spade)
    assert playable(game) == {eight}
    play(game, eight)
    game.choose(2, "clubs")
    assert playable(game) == {"2c"}


def strokes_of(grid):
    """What a hole costs seat 0, which keeps its cards while the other player replaces theirs."""
    others = [card for card in PACK if card not in grid]
    game = dealt("golf", 2)
    game.stack([card for place in (0, 2, 4) for card in (*grid[place : place + 2], *others[place : place + 2])])
    game.stack(others[6])
    for seat in game.seats:
        game.choose(seat, oracles.golf_place(seat, 0), oracles.golf_place(seat, 1))
    for place in range(2, 6):
        game.take(0, "draw")
        game.deal(Random(place))
        game.take(0, "discard")
        game.take(1, "take", oracles.golf_place(1, place))
    return game.scores("strokes")[0]


def test_golf_example():
    cards = pictured("golf", "This hole costs 12")
    assert strokes_of([cards[place] for place in (0, 3, 1, 4, 2, 5)]) == 12


@pytest.mark.parametrize(
    ("grid", "strokes"), [("2c kc 2d kd 2h ac", -5), ("2c 2d jc qc 5c 5d", 20), ("7c 8c 7d 8d 7h 8h", 45)]
)
def test_golf_worked_holes(grid, strokes):
    assert strokes_of(grid.split()) == oracles.golf_strokes(grid.split()) == strokes


def test_scopa_example():
    queen, *middle = pictured("scopa", "she captures all three", "*sweep*")
    game = dealt("scopa", 2, middle, "kc", "kd 5c 5d", f"{queen} 6c 6d")
    play(game, "kd")
    game.take(0, "capture", "kc")
    play(game, queen)
    game.take(1, "capture", *middle)
    assert game.scores() == [0, 1]


def test_scopa_one_card_is_captured_before_several():
    game = dealt("scopa", 2, "2c 3c 5c 5h", "5d kc kd", "6c 6d 6h")
    play(game, "5d")
    assert game.after(0, "capture").groups(0) == {frozenset({"5c"}), frozenset({"5h"})}


def test_scopa_three_kings_in_the_middle_are_dealt_again():
    game = dealt("scopa", 2, "kc kd kh 2c", "ac 2c 3c 4c", "kc kd kh", "6c 6d 6h")
    assert (game.cards("middle"), game.seat, game.scores()) == (["ac", "2c", "3c", "4c"], 0, [0, 0])


def test_president_example():
    cards = pictured("president", "only a pair of queens, kings, aces or twos", "One ace will not", "three queens")
    third = ["10c", "10d", "jc", "jh", "qc", "qd", "qh", "kc", "kd", "ac", "2c", "2d", "3c"]
    rest = [card for card in PACK if card not in (*cards, *third)]
    game = dealt("president", 4, cards[:2], rest[:11], cards[2:], rest[11:22], third, rest[22:])
    game.take(0, "play", *cards[:2])
    game.take(1, "play", *cards[2:])
    pairs = {frozenset(pair) for pair in combinations(third, 2) if rank(pair[0]) == rank(pair[1]) in (12, 13, 2)}
    assert game.after(2, "play").groups(2) == pairs
