"""Reading the lines that handle cards. Each function has the words after its verb, and the view of whoever acts."""

from collections.abc import Callable, Sequence

from referee.core.names import Words, key_of, seat_named
from referee.core.zones import ZoneCard, ZoneKind, ZoneView
from referee.games.other.decisions.phrases import (
    Incomplete,
    Phrase,
    Selection,
    first_pile,
    is_number,
    own_zones,
    whole_number,
    zone_named,
    zones_of_kinds,
)
from referee.games.other.engine import moves
from referee.games.other.engine.candidates import hands_from_left, seats_from_left
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.layout import discard_key, hand_of, row_of

Acts = Sequence[moves.TableAct]


def deal(words: Words, view: OpenView) -> Acts:
    phrase = Phrase(words, view, "from to up down")
    pile = phrase.zone("from", ZoneKind.HAND) or first_pile(view)
    targets = hands_from_left(view)
    match key_of(*phrase.clauses.get("to", ["each"])):
        case ("rows",) | ("each", "row"):
            targets = tuple(row_of(seat).key for seat in seats_from_left(view))
        case ("each",) | ("each", "player") | ("everyone",):
            pass
        case _:
            targets = (zone_named(phrase.clauses["to"], view, ZoneKind.HAND).spec.key,)
    count = len(pile.cards) if key_of(*phrase.head) == ("all",) else _number_of_cards(phrase.head) * len(targets)
    return [moves.DealCards(pile.spec.key, count, targets, phrase.facing, seat=view.viewer)]


def draw(words: Words, view: OpenView) -> Acts:
    phrase = Phrase(words, view, "from")
    source, head = phrase.zone("from", ZoneKind.HAND), phrase.head
    if head and source is None and not is_number(head[0]):  # As in "draw discard".
        source, head = zone_named(head, view, ZoneKind.HAND), []
    selection = Selection((source or first_pile(view)).spec.key, count=_number_of_cards(head) if head else 1)
    return [selection.act(moves.MoveCards, view.viewer, to=_hand(view).spec.key)]


def play(words: Words, view: OpenView) -> Acts:
    phrase = Phrase(words, view, "from to up down")
    target = phrase.zone("to", ZoneKind.ROW)
    key = target.spec.key if target else row_of(view.viewer or 0).key
    usual = [zone for zone in own_zones(view) if zone.spec.kind is not ZoneKind.ROW]
    return [each.act(moves.MoveCards, view.viewer, to=key, facing=phrase.facing) for each in phrase.selections(usual)]


def discard(words: Words, view: OpenView) -> Acts:
    selections = Phrase(words, view, "from").selections(own_zones(view))
    return [each.act(moves.MoveCards, view.viewer, to=moves.TO_DISCARD) for each in selections]


def take(words: Words, view: OpenView) -> Acts:
    hand = _hand(view)
    elsewhere = [zone for zone in zones_of_kinds(view, *ZoneKind) if zone.spec != hand.spec]
    selections = Phrase(words, view, "from").selections(elsewhere)
    return [each.act(moves.MoveCards, view.viewer, to=hand.spec.key) for each in selections]


def give(words: Words, view: OpenView) -> Acts:
    return _to_named_zone(Phrase(words, view, "from to"), ZoneKind.HAND)


def put(words: Words, view: OpenView) -> Acts:
    return _to_named_zone(Phrase(words, view, "from to under up down"), ZoneKind.ROW)


def flip(words: Words, view: OpenView) -> Acts:
    phrase = Phrase(words, view, "from")
    selections = phrase.selections(zones_of_kinds(view, ZoneKind.ROW), _is_face_down)
    return [_uneven_part(each, view, _is_face_down).act(moves.TurnOver, view.viewer) for each in selections]


def turn(words: Words, view: OpenView) -> Acts:
    phrase = Phrase(words, view, "from")
    selections = phrase.selections(zones_of_kinds(view, ZoneKind.ROW), lambda each: not each.is_sideways)
    return [_uneven_part(each, view, _is_sideways).act(moves.TurnSideways, view.viewer) for each in selections]


def peek(words: Words, view: OpenView) -> Acts:
    phrase = Phrase(words, view, "from")
    source = phrase.zone("from", ZoneKind.HAND)
    if source is None and (not phrase.head or is_number(phrase.head[0])):
        phrase.clauses["from"] = [first_pile(view).spec.key]
    elif source and not phrase.head and source.spec.kind is not ZoneKind.PILE:
        phrase.head = ["all"]
    return [each.act(moves.Peek, view.viewer) for each in phrase.selections(zones_of_kinds(view, ZoneKind.ROW))]


def reveal(words: Words, view: OpenView) -> Acts:
    phrase = Phrase(words, view, "from to")
    seat = seat_named(phrase.clauses["to"], view.setup.players) if phrase.clauses.get("to") else None
    if "to" in phrase.clauses and seat is None:
        raise Incomplete
    return [each.act(moves.ShowCards, view.viewer, to=seat) for each in phrase.selections(own_zones(view))]


def search(words: Words, view: OpenView) -> Acts:
    head = Phrase(words, view).head
    pile = zone_named(head, view, ZoneKind.HAND) if head else first_pile(view)
    return [moves.Search(pile.spec.key, seat=view.viewer)]


def done(words: Words, view: OpenView) -> Acts:
    if words:
        raise Incomplete
    searched = [key for key, zone in view.tabletop.zones.items() if zone.found] or [first_pile(view).spec.key]
    return [moves.EndSearch(key, seat=view.viewer) for key in searched]


def shuffle(words: Words, view: OpenView) -> Acts:
    phrase = Phrase(words, view, "to")
    zone = zone_named(phrase.head, view, ZoneKind.ROW) if phrase.head else first_pile(view)
    key = zone.spec.key
    target = phrase.zone("to", ZoneKind.ROW)
    into = target.spec.key if target else next((pile for pile in view.tabletop.zones if discard_key(pile) == key), key)
    return [moves.Shuffle(into, None if into == key else key, seat=view.viewer)]


def gather(words: Words, view: OpenView) -> Acts:
    if words:
        raise Incomplete
    return [moves.Gather(seat=view.viewer)]


def _to_named_zone(phrase: Phrase, of_player: ZoneKind) -> Acts:
    view = phrase.view
    is_under = "under" in phrase.clauses
    target = phrase.zone("under" if is_under else "to", of_player)
    if target is None or (is_under and "to" in phrase.clauses):
        raise Incomplete
    where = {"to": target.spec.key, "facing": phrase.facing, "under": 1 if is_under else None}
    return [each.act(moves.MoveCards, view.viewer, **where) for each in phrase.selections(own_zones(view))]


def _uneven_part(selection: Selection, view: OpenView, is_odd: Callable[[ZoneCard], bool]) -> Selection:
    """Of a whole row in which only some cards lie the odd way, those cards, so that all come to lie alike."""
    zone = view.tabletop.zones[selection.zone]
    places = [place for place, each in enumerate(zone.cards, 1) if is_odd(each)]
    if zone.spec.kind is ZoneKind.ROW and selection.count == len(zone.cards) and 0 < len(places) < len(zone.cards):
        return Selection(selection.zone, tuple(f"#{place}" for place in places))
    return selection


def _is_face_down(each: ZoneCard) -> bool:
    return not each.is_face_up


def _is_sideways(each: ZoneCard) -> bool:
    return each.is_sideways


def _number_of_cards(words: Words) -> int:
    if not words or key_of(*words[1:]) not in ((), ("card",), ("cards",), ("each",)):
        raise Incomplete
    return whole_number(words[0])


def _hand(view: OpenView) -> ZoneView:
    return view.tabletop.zones[hand_of(view.viewer or 0).key]
