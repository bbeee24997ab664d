"""Reading the lines that handle cards. Each function has the words after its verb, and the view of whoever acts."""

from collections.abc import Callable, Sequence

from referee.core.names import Words, key_of, player_names, seat_named
from referee.core.text import fold
from referee.core.zones import ZoneCard, ZoneKind, ZoneView
from referee.games.other.decisions.card_finder import Selection
from referee.games.other.decisions.phrases import (
    Incomplete,
    VerbArguments,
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
from referee.games.other.engine.layout import MIDDLE, discard_key, hand_of, row_of
from referee.games.other.engine.naming import typed_zone

Acts = Sequence[moves.TableAct]
_SMALL_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER_WORDS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_SMALL_NUMBERS, 1)}


def deal(words: Words, view: OpenView) -> Acts:
    phrase = VerbArguments(words, view, "from to up down")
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
    phrase = VerbArguments(words, view, "from")
    count, rest = _leading_number(phrase.head)
    source = phrase.zone("from", ZoneKind.HAND)
    if source and rest:
        raise Incomplete
    if rest:  # As in "draw 2 events".
        source = zone_named(rest, view, ZoneKind.HAND)
    selection = Selection((source or first_pile(view)).spec.key, count=1 if count is None else count)
    return [selection.act(moves.MoveCards, view.viewer, to=_hand(view).spec.key)]


def play(words: Words, view: OpenView) -> Acts:
    phrase = VerbArguments(words, view, "from to up down")
    target = phrase.zone("to", ZoneKind.ROW)
    key = target.spec.key if target else row_of(view.viewer or 0).key
    usual = [zone for zone in own_zones(view) if zone.spec.kind is not ZoneKind.ROW]
    return [each.act(moves.MoveCards, view.viewer, to=key, facing=phrase.facing) for each in phrase.selections(usual)]


def discard(words: Words, view: OpenView) -> Acts:
    selections = VerbArguments(words, view, "from").selections(own_zones(view))
    return [each.act(moves.MoveCards, view.viewer, to=moves.TO_DISCARD) for each in selections]


def take(words: Words, view: OpenView) -> Acts:
    hand = _hand(view)
    elsewhere = [zone for zone in zones_of_kinds(view, *ZoneKind) if zone.spec != hand.spec]
    elsewhere.sort(key=lambda zone: (not zone.found, zone.spec != MIDDLE))
    selections = VerbArguments(words, view, "from").selections(elsewhere)
    return [each.act(moves.MoveCards, view.viewer, to=hand.spec.key) for each in selections]


def give(words: Words, view: OpenView) -> Acts:
    phrase, players = VerbArguments(words, view, "from to"), player_names(view.setup.players)
    name, cards = players.cut(phrase.head)
    if "to" not in phrase.clauses and cards and players.knows(name):  # As in "give Bob qs".
        phrase.head, phrase.clauses["to"] = list(cards), list(name)
    return _to_named_zone(phrase, ZoneKind.HAND)


def put(words: Words, view: OpenView) -> Acts:
    return _to_named_zone(VerbArguments(words, view, "from to under up down"), ZoneKind.ROW)


def flip(words: Words, view: OpenView) -> Acts:
    phrase = VerbArguments(words, view, "from")
    selections = phrase.selections(zones_of_kinds(view, ZoneKind.ROW), _is_face_down)
    return [_uneven_part(each, view, _is_face_down).act(moves.TurnOver, view.viewer) for each in selections]


def turn(words: Words, view: OpenView) -> Acts:
    phrase = VerbArguments(words, view, "from")
    selections = phrase.selections(zones_of_kinds(view, ZoneKind.ROW), lambda each: not each.is_sideways)
    return [_uneven_part(each, view, _is_sideways).act(moves.TurnSideways, view.viewer) for each in selections]


def peek(words: Words, view: OpenView) -> Acts:
    phrase = VerbArguments(words, view, "from")
    source = phrase.zone("from", ZoneKind.HAND)
    if source is None and (not phrase.head or is_number(phrase.head[0])):
        phrase.clauses["from"] = [typed_zone(first_pile(view).spec, view)]
    elif source and not phrase.head and source.spec.kind is not ZoneKind.PILE:
        phrase.head = ["all"]
    return [each.act(moves.Peek, view.viewer) for each in phrase.selections(zones_of_kinds(view, ZoneKind.ROW))]


def reveal(words: Words, view: OpenView) -> Acts:
    phrase = VerbArguments(words, view, "from to")
    seat = seat_named(phrase.clauses["to"], view.setup.players) if phrase.clauses.get("to") else None
    if "to" in phrase.clauses and seat is None:
        raise Incomplete
    return [each.act(moves.ShowCards, view.viewer, to=seat) for each in phrase.selections(own_zones(view))]


def search(words: Words, view: OpenView) -> Acts:
    head = VerbArguments(words, view).head
    pile = zone_named(head, view, ZoneKind.HAND) if head else first_pile(view)
    return [moves.Search(pile.spec.key, seat=view.viewer)]


def done(words: Words, view: OpenView) -> Acts:
    if words:
        raise Incomplete
    searched = [key for key, zone in view.tabletop.zones.items() if zone.found] or [first_pile(view).spec.key]
    return [moves.EndSearch(key, seat=view.viewer) for key in searched]


def shuffle(words: Words, view: OpenView) -> Acts:
    phrase = VerbArguments(words, view, "to")
    target = phrase.zone("to", ZoneKind.ROW)
    if target and key_of(*phrase.head) == ("discard",) and discard_key(target.spec.key) in view.tabletop.zones:
        key = discard_key(target.spec.key)
    else:
        key = (zone_named(phrase.head, view, ZoneKind.ROW) if phrase.head else first_pile(view)).spec.key
    into = target.spec.key if target else next((pile for pile in view.tabletop.zones if discard_key(pile) == key), key)
    return [moves.Shuffle(into, None if into == key else key, seat=view.viewer)]


def gather(words: Words, view: OpenView) -> Acts:
    if words:
        raise Incomplete
    return [moves.Gather(seat=view.viewer)]


def _to_named_zone(phrase: VerbArguments, of_player: ZoneKind) -> Acts:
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
    count, rest = _leading_number(words)
    if count is None or key_of(*rest) not in ((), ("each",)):
        raise Incomplete
    return count


def _leading_number(words: Words) -> tuple[int | None, Words]:
    """Split off a start such as "2", "two cards" or "a card". The number is None if there is none."""
    first = fold(words[0]) if words else ""
    if first not in _NUMBER_WORDS and not is_number(first):
        return None, words
    rest = words[2:] if key_of(*words[1:2]) in (("card",), ("cards",)) else words[1:]
    return _NUMBER_WORDS.get(first) or whole_number(first), rest


def _hand(view: OpenView) -> ZoneView:
    return view.tabletop.zones[hand_of(view.viewer or 0).key]
