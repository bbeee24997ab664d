"""Describing each answer to a question by what a seat can see. The computer learns a weight for each feature."""

from collections.abc import Iterable, Sequence
from typing import Any

from referee.core.strategy import DETAIL, Features
from referee.core.zones import ZoneKind, seat_owner
from referee.games.written.engine.board import Card
from referee.games.written.engine.questions import ChoiceQuestion, PossibleAnswer
from referee.games.written.tactics.surroundings import Seen, Surroundings
from referee.language.tree.kinds import CARD, NUMBER, PLAYER, Sort

_LONGEST_ROW = 4  # Rows of more cards than this are not told apart by their length.


def of_option(name: str, around: Surroundings, is_bare: bool) -> Features:
    """The features of taking an option, or of stopping. One that `is_bare` has no answer to say more of it."""
    hand = around.hand
    found: Features = [((name,), 1), ((name, "cards held"), len(hand.cards))]
    found += [((name, each), value) for each, value in (*around.clock, *around.counters)]
    found += [((name, role), 1) for role in around.roles]
    for seen in (hand, *around.tops) if hand.cards else around.tops:
        for measure, values in zip(around.measures.numbers, seen.numbers, strict=True):
            found.append(((name, seen.name, measure.name), sum(values) / len(values)))
    if is_bare:
        for trait, counts in zip(around.measures.traits, hand.counts, strict=True):
            found += [((DETAIL, name, trait.name, str(value)), count) for value, count in counts.items()]
        for top in around.tops if hand.cards else ():
            (own,) = _likenesses(top, hand, around)
            found += [((name, top.name, *feature), value) for feature, value in (*own, *_with_top(top, around))]
    return found


def of_answers(question: ChoiceQuestion, answers: Sequence[PossibleAnswer], around: Surroundings) -> list[Features]:
    """The features of each of some answers to a choice."""
    if question.kind == CARD:
        return _of_cards([answer.card for answer in answers], question.picked_values, around)
    if question.kind == PLAYER:
        return [_of_player(answer.value, around) for answer in answers]
    if question.kind == NUMBER:
        return [_of_number(answer.value, around) for answer in answers]
    if question.kind.sort is Sort.VALUE:
        return [_of_value(question.kind.column, answer.value, around) for answer in answers]
    return [[((answer.name,), 1)] for answer in answers]


def _of_cards(cards: Sequence[Card], picked: Sequence[object], around: Surroundings) -> list[Features]:
    board = around.machine.board
    if set(cards).issubset(around.hand.cards):
        found: dict[Card, Features] = {card: [] for card in cards}
        known = around.measured("", tuple(cards))
    else:
        found = {card: _as_it_lies(card, around) for card in cards}
        known = around.measured("", tuple([card for card in cards if board.knows(around.seat, card)]))
    if not known.cards:
        return list(found.values())
    parts = [_by_itself(known, around), *(_likenesses(known, seen, around) for seen in around.own)]
    parts += [_likenesses(known, top, around) for top in around.tops]
    parts += [_against_row(known, row, around) for row in around.rows if known.cards[0] not in row.cards]
    if around.measures.of_groups and known.cards[0] in around.hand.cards:
        parts.append(_without_each(known.cards, picked, around))
    for part in parts:
        for card, features in zip(known.cards, part, strict=True):
            found[card] += features
    return list(found.values())


def _as_it_lies(card: Card, around: Surroundings) -> Features:
    board = around.machine.board
    lying, spec = board.lying(card), board.spec(board.zone_of[card])
    assert lying is not None
    found: Features = [(("counter", name), count) for name, count in lying.counters]
    found += [(("counter", name, "squared"), count * count) for name, count in lying.counters]
    found.append((("own" if spec.owner in around.owners else "not own", spec.name), 1))
    if not lying.is_face_up:
        found.append((("face down",), 1))
    if lying.is_sideways:
        found.append((("sideways",), 1))
    return found


def _by_itself(cards: Seen, around: Surroundings) -> list[Features]:
    """What each card is, and how that may matter at this point of the game."""
    measures, machine = around.measures, around.machine
    found: list[Features] = [[] for _card in cards.cards]
    for trait, values in zip(measures.traits, cards.traits, strict=True):
        for features, value in zip(found, values, strict=True):
            features.append(((DETAIL, trait.name, str(value)), 1))
    settings = [*around.clock, *((role, 1) for role in around.roles)]
    for measure, numbers in zip(measures.numbers, cards.numbers, strict=True):
        for features, number in zip(found, numbers, strict=True):
            if number:
                features.append((("number", measure.name), number))
                features += [(("number", measure.name, each), number * value) for each, value in settings]
    for test in measures.tests:
        for features, holds in zip(found, test.of(machine, around.seat, cards.cards), strict=True):
            if holds:
                features.append((("is", test.name), 1))
    settings = [around.clock[-1], *around.counters]
    for features, card in zip(found, cards.cards, strict=True) if measures.tells_ids_apart else ():
        card_id = machine.board.ids[card]
        features += ((("card", card_id), 1), (("card", card_id, "late"), around.clock[-1][1]))
        for effect, size in measures.effects.get(card_id, {}).items():
            features.append((("does", effect), size))
            features += [(("does", effect, each), size * value) for each, value in settings]
    return found


def _likenesses(cards: Seen, others: Seen, around: Surroundings) -> list[Features]:
    """How each of some cards is like the other cards of a zone: how many share a trait with it, or are next to it."""
    measures, zone = around.measures, others.name
    found: list[Features] = [[] for _card in cards.cards]
    is_among = cards.cards[0] in others.cards
    is_own_row = others in around.own and others is not around.hand
    for trait, values, counts in zip(measures.traits, cards.traits, others.counts, strict=True):
        for features, value in zip(found, values, strict=True):
            if count := counts.get(value, 0) - is_among:
                features += ((("alike", zone, trait.name), count), (("any alike", zone, trait.name), 1))
    for features, card in zip(found, cards.cards, strict=True) if measures.tells_ids_apart and is_own_row else ():
        card_id = around.machine.board.ids[card]
        for counts in others.counts[:1]:
            features += [((DETAIL, card_id, zone, str(value)), count) for value, count in counts.items()]
    for place, measure in enumerate(measures.numbers):
        if measure.column:
            for index, features in enumerate(found):
                features += _neighbours(cards, index, others, place, around)
    return found


def _neighbours(cards: Seen, index: int, others: Seen, place: int, around: Surroundings) -> Features:
    """How many of a zone's cards are next to one card in an order, and how many of those share its other traits."""
    order, own = around.measures.numbers[place].column, cards.numbers[place][index]
    near = [other for other, number in enumerate(others.numbers[place]) if number - own in (-1, 1)]
    if not near:
        return []
    found: Features = [(("next to", others.name, order), len(near))]
    for trait, values, other_values in zip(around.measures.traits, cards.traits, others.traits, strict=True):
        if count := sum([other_values[other] == values[index] for other in near]):
            found.append((("next to", others.name, order, trait.name), count))
    return found


def _against_row(cards: Seen, row: Seen, around: Surroundings) -> list[Features]:
    """How each card would stand among those of a row, such as a trick, and what that row is worth."""
    measures = around.measures
    found = _likenesses(cards, row, around) if row.cards else [[] for _card in cards.cards]
    if measures.tells_ids_apart and not around.machine.board.played_by.keys() & row.cards:
        return found  # No player has put a card there, so none is to be beaten.
    names = [measure.name for measure in measures.numbers]
    totals = [(name, sum(numbers)) for name, numbers in zip(names, row.numbers, strict=True) if any(numbers)]
    length = str(min(len(row.cards), _LONGEST_ROW))
    for contest, standings in _contests(cards, row, around):
        for index, (features, standing) in enumerate(zip(found, standings, strict=True)):
            features.append((("against", row.name, contest, standing, length), 1))
            features += [(("against", row.name, contest, standing, "total", name), total) for name, total in totals]
            features += [
                (("against", row.name, contest, standing, name), numbers[index])
                for name, numbers in zip(names, cards.numbers, strict=True)
                if numbers[index]
            ]
    for name, numbers, theirs in zip(names, cards.numbers, row.numbers, strict=True) if row.cards else ():
        for features, number in zip(found, numbers, strict=True):
            features.append(((row.name, "gap", name), abs(number - theirs[-1])))
    return found


def _contests(cards: Seen, row: Seen, around: Surroundings) -> Iterable[tuple[str, Sequence[str]]]:
    """For each way that cards might be compared with a row's, how each of them would do."""
    if not row.cards:
        yield "", ["leads"] * len(cards.cards)
        return
    measures, machine = around.measures, around.machine
    for measure, numbers, theirs in zip(measures.numbers, cards.numbers, row.numbers, strict=True):
        best = max(theirs)
        holder = machine.board.played_by.get(row.cards[theirs.index(best)])
        whose = " partner" if holder is not None and around.aims.is_ally(machine, around.seat, holder) else ""
        yield measure.name, [("beats" if number > best else "loses to") + whose for number in numbers]
        for trait, values, their_values in zip(measures.traits, cards.traits, row.traits, strict=True):
            if measure.column and trait.name != measure.column:
                led = their_values[0]
                best = max([number for number, value in zip(theirs, their_values, strict=True) if value == led])
                pairs = zip(numbers, values, strict=True)
                standings = [
                    "differs" if value != led else "beats" if own > best else "loses to" for own, value in pairs
                ]
                yield f"{measure.name} in {trait.name}", standings


def _without_each(cards: Sequence[Card], picked: Sequence[object], around: Surroundings) -> list[Features]:
    """What the hand would come to without each card."""
    machine, seat, measures = around.machine, around.seat, around.measures.of_groups
    hand = [card for card in around.hand.cards if card not in picked]
    rests = (tuple([other for other in hand if other != card]) for card in cards)
    return [
        [(("groups kept" if each.is_count else "kept", each.name), each.of(machine, seat, rest)) for each in measures]
        for rest in rests
    ]


def _with_top(top: Seen, around: Surroundings) -> Features:
    """What a pile's top card would add to the hand."""
    machine, seat, hand = around.machine, around.seat, around.hand.cards
    return [
        (("adds", each.name), each.of(machine, seat, hand + top.cards) - each.of(machine, seat, hand))
        for each in around.measures.of_groups
    ]


def _of_player(player: Any, around: Surroundings) -> Features:
    machine, seat = around.machine, around.seat
    is_ally = around.aims.is_ally(machine, seat, player)
    relation = "self" if player == seat else "partner" if is_ally else "opponent"
    owner, tabletop = seat_owner(player), machine.board.tabletop
    found: Features = [((relation,), 1), ((relation, "standing"), around.standings[player])]
    found.append(((relation, "seats on"), machine.seats_from(seat).index(player) if player not in machine.out else 0))
    found += [((relation, name), value) for (holder, name), value in tabletop.counters.items() if holder == owner]
    found += [
        ((relation, each.spec.name), len(each.cards)) for each in tabletop.zones.values() if each.spec.owner == owner
    ]
    for trait, counts in zip(around.measures.traits, around.hand.counts, strict=True):
        shared = sum(_signs_of(trait.name, value, [player], around)[0] for value in counts)
        found.append(((relation, "known to share", trait.name), shared))
    return found


def _of_number(number: Any, around: Surroundings) -> Features:
    settings = [*around.clock, *around.counters, ("cards held", len(around.hand.cards))]
    settings += [
        (each.name, sum(values)) for each, values in zip(around.measures.numbers, around.hand.numbers, strict=True)
    ]
    return [
        (("amount",), number),
        (("amount", "squared"), number * number),
        ((DETAIL, str(number)), 1),
        *((("amount", name), number * value) for name, value in settings),
    ]


def _of_value(column: str, value: object, around: Surroundings) -> Features:
    """The features of a suit, a rank or the like: who has cards of it, and how good the seat's own are."""
    found: Features = [((DETAIL, column, str(value)), 1)]
    place = next((place for place, trait in enumerate(around.measures.traits) if trait.name == column), None)
    if place is None:
        return found
    for seen in (*around.own, *around.rows):
        having = [index for index, own in enumerate(seen.traits[place]) if own == value]
        found.append((("of it", seen.name), len(having)))
        for measure, numbers in zip(around.measures.numbers, seen.numbers, strict=True):
            found.append((("of it", seen.name, measure.name), sum([numbers[index] for index in having])))
    others = [seat for seat in range(around.machine.players) if seat != around.seat]
    held, lacked = _signs_of(column, value, others, around)
    return [*found, (("known to be held",), held), (("known to be lacked",), lacked)]


def _signs_of(column: str, value: object, seats: Sequence[int], around: Surroundings) -> tuple[int, float]:
    """How many of some players are known to hold a card of a value, and how surely they lack one."""
    board, ids, owners = (
        around.machine.board,
        around.measures.ids_by_value[column].get(value, frozenset()),
        list(map(seat_owner, seats)),
    )
    held, lacked = 0, 0.0
    for key, zone in board.tabletop.zones.items():
        if zone.spec.kind is ZoneKind.HAND and zone.spec.owner in owners:
            clues = board.clues.get(key, ())
            is_seen = any(each.card in ids and around.seat in each.known_by for each in zone.cards)
            held += is_seen or any(clue.least and clue.ids <= ids for clue in clues)
            lacked += max((1 / (1 + clue.most) for clue in clues if ids <= clue.ids and not clue.least), default=0)
    return held, lacked
