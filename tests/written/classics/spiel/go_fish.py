"""Go Fish, for two to six."""

from collections import Counter

from tests.written.classics.dealt import Dealt, classic, rank, same
from tests.written.classics.spiel.theirs import give, leaders, new_state

RANKS = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")


def compare(chance, seen):
    players = chance.randint(2, 6)
    ours = _deal_without_a_book(players, chance, seen)
    seats = [(ours.first + step) % players for step in ours.seats]  # By OpenSpiel's player.
    theirs = new_state("go_fish", players=players, initial_cards=7 if players <= 3 else 5)
    give(theirs, [rank(card) - 1 for seat in seats for card in ours.hand(seat)])
    while not theirs.is_terminal():
        seat = seats[theirs.current_player()]
        asks = {(f"seat-{seats[each // 13]}", RANKS[each % 13]): each for each in theirs.legal_actions()}
        same(ours.actions(seat), {"ask"}, "the actions")
        ours.take(seat, "ask")
        same(ours.choices(seat), {asked for asked, _wish in asks}, "who can be asked")
        asked, wish = chance.choice(list(asks))
        ours.choose(seat, asked)
        same(ours.choices(seat), {each for other, each in asks if other == asked}, "the ranks")
        ours.choose(seat, wish)
        must_fish = ours.waits_for_chance and not any(ours.moved_to("hand", seat))
        drawn = _go_on(ours, chance)
        give(theirs, [asks[asked, wish], *(rank(card) - 1 for card in drawn)])
        same([ours.scores("books")[each] for each in seats], theirs.player_books(), "the books")
        same([_by_rank(ours.hand(each)) for each in seats], theirs.player_cards(), "the hands")
        seen["decisions"] += 1
        seen["wishes fished up"] += must_fish and RANKS[rank(drawn[0]) - 1] == wish
        seen["draws to an empty hand"] += len(drawn) - must_fish
    assert ours.is_over
    same(ours.winners(), {seats[player] for player in leaders(theirs.returns())}, "the winners")
    seen["deals"] += 1


def _deal_without_a_book(players, chance, seen):
    while True:
        ours = Dealt(classic("go-fish"), players)
        ours.deal(chance)
        if all(max(_by_rank(ours.hand(seat))) < 4 for seat in ours.seats):
            return ours
        seen["differences: a book in the deal, so dealt again"] += 1


def _go_on(ours, chance):
    """Draw cards and lay books down until someone is to ask, and return the cards that were drawn."""
    drawn = ours.deal(chance)
    while not ours.is_over and ours.actions(seat := ours.seat) == {"book"}:
        ours.take(seat, "book")
        (book,) = ours.groups(seat)
        ours.choose(seat, *sorted(book))
        drawn += ours.deal(chance)
    return drawn


def _by_rank(cards):
    counts = Counter(map(rank, cards))
    return [counts[each] for each in range(1, 14)]
