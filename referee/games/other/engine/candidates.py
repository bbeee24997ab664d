"""The usual acts at an open table, which completion and `moves` list."""

from collections.abc import Iterator

from referee.core.zones import TABLE, ZoneKind, ZoneView, seats_of
from referee.games.other.engine import moves
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.layout import MIDDLE, discard_key, hand_of, row_of

_USUAL_DEAL = 5
_MOST_FROM_A_PILE = 60  # Of a longer one, the rest can still be typed.


def usual_acts(view: OpenView) -> Iterator[moves.TableAct]:
    """Acts for the viewer, or with none those that need no hand. Some may be refused."""
    seat = view.viewer
    if view.has_cards and seat is not None:
        yield from _draws(view, seat)
        yield from _from_hand(view, seat)
    for zone in view.tabletop.zones.values():
        if zone.cards and zone.spec.kind is ZoneKind.ROW:
            yield from _in_row(view, zone)
        elif zone.cards and zone.spec.kind is ZoneKind.PILE:
            yield from _of_pile(view, zone)
    if view.has_cards:
        yield moves.Gather(seat=seat)
    yield moves.PassTurn(view.next_after(view.turn), seat=seat)
    yield moves.EndRound(seat=seat)
    yield from (moves.ThrowDice(count, sides, seat=seat) for count, sides in ((1, 6), (2, 6), (1, 20)))
    yield from (moves.NameWinners((winner,), seat=seat) for winner in view.present)
    yield moves.EndByScore(seat=seat)


def token_for(zone: ZoneView, place: int) -> str:
    """How an act names the card at a place: by its id if it lies face up and has no twin there, and else by place."""
    each = zone.cards[place]
    is_plain = each.is_face_up and zone.known.count(each.card or "") == 1
    return each.card if each.card and is_plain else f"#{place + 1}"


def _draws(view: OpenView, seat: int) -> Iterator[moves.TableAct]:
    hand = hand_of(seat).key
    for key, zone in view.tabletop.zones.items():
        if zone.spec.kind is ZoneKind.PILE and zone.cards:
            yield moves.MoveCards(key, hand, count=1, seat=seat)
            yield moves.Peek(key, count=1, seat=seat)
            yield moves.EndSearch(key, seat=seat) if zone.searched_by == seat else moves.Search(key, seat=seat)
            for card in list(dict.fromkeys(reversed(zone.known)))[:_MOST_FROM_A_PILE]:
                yield moves.MoveCards(key, hand, cards=(card,), seat=seat)
        elif zone.spec.kind is ZoneKind.HAND and zone.cards and key != hand:
            yield moves.MoveCards(key, hand, count=1, seat=seat)
            yield moves.Peek(key, count=len(zone.cards), seat=seat)


def _from_hand(view: OpenView, seat: int) -> Iterator[moves.TableAct]:
    hand = hand_of(seat).key
    piles = [key for key, zone in view.tabletop.zones.items() if _is_pile_for(seat, zone, view)]
    others = [hand_of(other).key for other in view.present if other != seat]
    for card in dict.fromkeys(view.tabletop.zones[hand].known):
        for to in (row_of(seat).key, MIDDLE.key, moves.TO_DISCARD, *others, *piles):
            yield moves.MoveCards(hand, to, cards=(card,), seat=seat)
        yield moves.MoveCards(hand, row_of(seat).key, moves.Facing.DOWN, cards=(card,), seat=seat)
        yield from (moves.MoveCards(hand, to, under=1, cards=(card,), seat=seat) for to in piles)
        yield moves.ShowCards(hand, cards=(card,), seat=seat)


def _in_row(view: OpenView, row: ZoneView) -> Iterator[moves.TableAct]:
    key, seat = row.spec.key, view.viewer
    for place, each in enumerate(row.cards):
        cards = (token_for(row, place),)
        yield moves.TurnOver(key, cards=cards, seat=seat)
        yield moves.TurnSideways(key, cards=cards, seat=seat)
        yield moves.MoveCards(key, moves.TO_DISCARD, cards=cards, seat=seat)
        if seat is not None:
            yield moves.MoveCards(key, hand_of(seat).key, cards=cards, seat=seat)
        if seat is not None and each.card is None:
            yield moves.Peek(key, cards=cards, seat=seat)


def _of_pile(view: OpenView, pile: ZoneView) -> Iterator[moves.TableAct]:
    key, seat = pile.spec.key, view.viewer
    if discard_key(key) in view.tabletop.zones:
        hands = hands_from_left(view)
        yield moves.DealCards(key, _USUAL_DEAL * len(hands), hands, seat=seat)
    yield moves.Shuffle(key, seat=seat)
    yield from (moves.Shuffle(other, key, seat=seat) for other in view.tabletop.zones if discard_key(other) == key)


def seats_from_left(view: OpenView) -> list[int]:
    """The seats in the order that they are dealt to, with the dealer's last."""
    return sorted(view.present, key=lambda seat: (seat <= view.dealer, seat))


def hands_from_left(view: OpenView) -> tuple[str, ...]:
    return tuple(hand_of(seat).key for seat in seats_from_left(view))


def _is_pile_for(seat: int, zone: ZoneView, view: OpenView) -> bool:
    is_theirs = zone.spec.owner == TABLE or seat in seats_of(zone.spec.owner, view.tabletop.teams)
    return zone.spec.kind is ZoneKind.PILE and is_theirs
