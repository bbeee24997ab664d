"""The four classics that OpenSpiel lacks, each as a few lines of Python that share nothing with its rules file.

Each `play_` function follows one whole game of the referee's, from which it takes only the cards that chance deals. It
raises AssertionError at the first difference, and counts in `seen` what happened.
"""

from itertools import combinations, count

from tests.written.classics.dealt import PACK, SUITS, Dealt, classic, rank, same, suit


def same_hands(ours, hands):
    same([sorted(ours.hand(seat)) for seat in ours.seats], [sorted(hand) for hand in hands], "the hands")


def subsets(cards):
    return (frozenset(each) for size in range(1, len(cards) + 1) for each in combinations(cards, size))


def best_of(scores):
    return {seat for seat, score in enumerate(scores) if score == max(scores)}


def eights_value(card):
    return 50 if rank(card) == 8 else min(rank(card), 10)


def play_crazy_eights(players, chance, seen):
    ours, totals = Dealt(classic("crazy-eights"), players), [0] * players
    for deal in count():
        turned_up = ours.deal(chance)[players * (7 if players == 2 else 5) :]
        same([rank(card) == 8 for card in turned_up], [True] * (len(turned_up) - 1) + [False], "the eights turned up")
        seen["eights turned up"] += len(turned_up) - 1
        hands, seat = [ours.hand(seat) for seat in ours.seats], (ours.first + deal) % players
        pile, called = turned_up, suit(turned_up[-1])
        while all(hands):
            same_hands(ours, hands)
            playable = {card for card in hands[seat] if rank(card) in (8, rank(pile[-1])) or suit(card) == called}
            same(ours.actions(seat), {"play" if playable else "draw"}, "the actions")
            if playable:
                called = _play_on(ours, seat, playable, hands[seat], pile, chance)
            else:
                _draw_for(ours, seat, hands, pile, chance, seen)
            seat = (seat + 1) % players
        totals[hands.index([])] += sum(eights_value(card) for hand in hands for card in hand)
        same(ours.scores(), totals, "the points")
        if max(totals) >= 100:
            break
    same(ours.winners(), best_of(totals), "the winner")


def _play_on(ours, seat, playable, hand, pile, chance):
    """Play a card at Crazy Eights, and return the suit that is to be matched."""
    ours.take(seat, "play")
    same(ours.choices(seat), playable, "the cards")
    card = chance.choice(sorted(playable))
    ours.choose(seat, card)
    hand.remove(card)
    pile.append(card)
    if rank(card) != 8:
        return suit(card)
    same(ours.choices(seat), set(SUITS.values()), "the suits")
    called = chance.choice("cdhs")
    ours.choose(seat, SUITS[called])
    return called


def _draw_for(ours, seat, hands, pile, chance, seen):
    held = {card for hand in hands for card in hand}
    if len(held) + len(pile) == len(PACK):
        del pile[:-1]
        seen["new stocks"] += 1
    stock = set(PACK).difference(held, pile)
    ours.take(seat, "draw")
    drawn = ours.deal(chance)
    assert len(drawn) == min(len(stock), 1)
    assert stock.issuperset(drawn)
    hands[seat] += drawn


COLUMNS = ("left-column", "middle-column", "right-column")


def golf_strokes(grid):
    """Of six cards, column by column."""
    costs = [{2: -2, 13: 0}.get(rank(card), min(rank(card), 10)) for card in grid]
    return sum(costs[place] + costs[place + 1] for place in (0, 2, 4) if rank(grid[place]) != rank(grid[place + 1]))


def golf_grid(ours, seat):
    return [card for column in COLUMNS for card in ours.cards(column, seat)]


def golf_place(seat, place):
    """What a face-down card is called, by its place in the grid from 0."""
    return f"{COLUMNS[place // 2]}@seat-{seat}#{place % 2 + 1}"


def play_golf(players, chance, seen):
    ours, totals = Dealt(classic("golf"), players), [0] * players
    for hole in range(9):
        top = ours.deal(chance)[-1]
        grids, hidden = [golf_grid(ours, seat) for seat in ours.seats], [set(range(6)) for _seat in ours.seats]
        seats = [(ours.first + hole + step) % players for step in ours.seats]
        for seat in seats:
            same((ours.seat, len(ours.choices(seat))), (seat, 6), "who turns up two of six")
            places = chance.sample(range(6), 2)
            ours.choose(seat, *(golf_place(seat, place) for place in places))
            hidden[seat] -= set(places)
        for turn in count():
            same(([golf_grid(ours, seat) for seat in ours.seats], ours.cards("discard")[-1]), (grids, top), "the cards")
            seat = seats[turn % players]
            top = _golf_turn(ours, seat, grids[seat], hidden[seat], top, chance)
            if not hidden[seat]:
                break
        totals = [total + golf_strokes(grid) for total, grid in zip(totals, grids, strict=True)]
        same(ours.scores("strokes"), totals, "the strokes")
        seen["pairs"] += sum(rank(grid[place]) == rank(grid[place + 1]) for grid in grids for place in (0, 2, 4))
    same(ours.winners(), best_of([-total for total in totals]), "the winners")


def _golf_turn(ours, seat, grid, hidden, top, chance):
    """Return the card that is discarded."""
    same(ours.actions(seat), {"draw", "take"}, "the actions")
    action = chance.choice(("take", "swap", "discard"))
    if action != "take":
        ours.take(seat, "draw")
        (top,) = ours.deal(chance)
        same(ours.actions(seat), {"swap", "discard"}, "the actions")
    ours.take(seat, action)
    if action == "discard":
        return top
    names = [golf_place(seat, place) if place in hidden else card for place, card in enumerate(grid)]
    same(ours.choices(seat), set(names), "the places")
    place = chance.randrange(6)
    ours.choose(seat, names[place])
    hidden.discard(place)
    grid[place], top = top, grid[place]
    return top


def scopa_value(card):
    return rank(card) - 3 if rank(card) > 10 else rank(card)


def captures(card, middle):
    groups = {group for group in subsets(middle) if sum(map(scopa_value, group)) == scopa_value(card)}
    return {group for group in groups if len(group) == 1} or groups


def primiera(cards):
    primes = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12}
    best = [max((primes.get(rank(card), 10) for card in cards if suit(card) == each), default=0) for each in SUITS]
    return sum(best) if all(best) else 0


def scopa_points(catches):
    """Without the sweeps."""
    points = [0] * len(catches)
    for measure in (len, primiera, lambda cards: "7d" in cards, lambda cards: [*map(suit, cards)].count("d")):
        best, *tied = best_of(list(map(measure, catches)))
        points[best] += not tied
    return points


def play_scopa(players, chance, seen):
    ours, totals, deals = Dealt(classic("scopa"), players), [0] * players, 0
    while max(totals) < 11 or len(best_of(totals)) > 1:
        came = ours.deal(chance)
        while [*map(rank, came[:4])].count(13) >= 3:
            del came[:4]
            seen["deals with three kings"] += 1
        same(len(came), 4 + 3 * players, "the cards dealt")
        middle, catches = set(came[:4]), [set() for _seat in ours.seats]
        for turn in range(36):
            if turn % (3 * players) == 0:
                ours.deal(chance)
                hands = [set(ours.hand(seat)) for seat in ours.seats]
            same((set(ours.cards("middle")), ours.scores()), (middle, totals), "the middle and the points")
            seat = (ours.first + deals + turn) % players
            if caught := _scopa_turn(ours, seat, hands[seat], middle, chance, seen):
                catches[seat] |= caught
                taker, is_sweep = seat, not middle and turn < 35
                totals[seat] += is_sweep
                seen["sweeps"] += is_sweep
        catches[taker] |= middle
        same(set().union(*catches), {card for card in PACK if rank(card) not in (8, 9, 10)}, "the pack")
        totals = [total + points for total, points in zip(totals, scopa_points(catches), strict=True)]
        same(ours.scores(), totals, "the points")
        deals += 1
    same(ours.winners(), best_of(totals), "the winner")


def _scopa_turn(ours, seat, hand, middle, chance, seen):
    """Return the cards that go to the player's catch."""
    ours.take(seat, "play")
    same(ours.choices(seat), hand, "the cards")
    card = chance.choice(sorted(hand))
    ours.choose(seat, card)
    hand.remove(card)
    groups = captures(card, middle)
    if not groups:
        middle.add(card)
        return set()
    same(ours.actions(seat), {"capture"}, "the actions")
    ours.take(seat, "capture")
    same(ours.groups(seat), groups, "the captures")
    group = chance.choice(sorted(map(sorted, groups)))
    ours.choose(seat, *group)
    middle.difference_update(group)
    seen["choices of captures"] += len(groups) > 1
    return {card, *group}


def height(card):
    """In President, from 0 for a three to 12 for a two."""
    return (rank(card) - 3) % 13


def president_plays(hand, top):
    sets = (each for level in range(13) for each in subsets([card for card in hand if height(card) == level]))
    return {each for each in sets if not top or (len(each) == len(top) and height(min(each)) > height(min(top)))}


def play_president(players, chance, seen):
    ours, totals, order = Dealt(classic("president"), players), [0] * players, []
    while max(totals) < 11:
        same(sorted(ours.deal(chance)), sorted(PACK), "the cards dealt")
        hands = [set(ours.hand(seat)) for seat in ours.seats]
        assert max(map(len, hands)) - min(map(len, hands)) <= 1
        if order:
            president, beggar = order[0], order[-1]
            highest = max(map(height, hands[beggar]))
            _give(ours, hands, beggar, president, {card for card in hands[beggar] if height(card) == highest}, chance)
            _give(ours, hands, president, beggar, hands[president], chance)
        order = _president_deal(ours, hands, order[0] if order else ours.first, chance, seen)
        totals[order[0]] += 2
        totals[order[1]] += 1
        same(ours.scores(), totals, "the points")
    same(ours.winners(), best_of(totals), "the winners")


def _give(ours, hands, giver, taker, cards, chance):
    same((ours.seat, ours.choices(giver)), (giver, cards), "who gives which cards")
    card = chance.choice(sorted(cards))
    ours.choose(giver, card)
    hands[giver].remove(card)
    hands[taker].add(card)


def _president_deal(ours, hands, seat, chance, seen):
    """Return the seats in the order in which they went out."""
    order, top, to_pass = [], (), set()
    while len(order) < len(hands) - 1:
        if hands[seat]:
            top = top if to_pass else ()
            plays = president_plays(hands[seat], top)
            same(ours.actions(seat), {name for name, can in (("play", plays), ("pass", top)) if can}, "the actions")
            if plays and (not top or chance.random() < 0.8):
                ours.take(seat, "play")
                same(ours.groups(seat), plays, "the sets")
                top = chance.choice(sorted(map(sorted, plays)))
                ours.choose(seat, *top)
                hands[seat].difference_update(top)
                to_pass = {other for other in ours.seats if hands[other] and other != seat}
                order += [] if hands[seat] else [seat]
                seen["sets of several"] += len(top) > 1
            else:
                ours.take(seat, "pass")
                to_pass.remove(seat)
        seat = (seat + 1) % len(hands)
    return [*order, *(seat for seat in ours.seats if hands[seat])]
