"""What the open table refuses: only what cannot be done. A check has one player's view, so it tells no secret."""

from collections import Counter

from referee.core import limits
from referee.core.decks import LARGEST
from referee.core.engine import Refusal, fault_in_names
from referee.core.text import N_, fold, is_text
from referee.core.zones import TABLE, SeenBy, ZoneKind, ZoneView, seats_of
from referee.games.other.engine import moves
from referee.games.other.engine.card_labels import card_name
from referee.games.other.engine.facts import OpenView, holder_of
from referee.games.other.engine.layout import discard_key
from referee.games.other.engine.naming import typed_zone, zone_names, zone_phrase
from referee.games.other.house_rules import LONGEST_TURN

_MOST_DICE, _MOST_SIDES = 100, 1000
_LONGEST_NAME = 24
_NOT_HERE = Refusal("", N_("That is not on this table."))
_NEEDS_PLAYER = Refusal("", N_("Only a player can do that. Put their name first, as in: Ann: peek"))


def refusal_of(act: moves.TableAct, view: OpenView) -> Refusal | None:
    """Why an act cannot be done, given the view of whoever does it."""
    is_closing = isinstance(act, moves.EndByScore) and not view.is_closed
    if view.result and not (is_closing or isinstance(act, moves.EnterScore | moves.WriteNote)):
        return Refusal("", N_("The match is over."))
    if act.seat in view.gone and not isinstance(act, moves.SitDown | moves.WriteNote):
        return _absence(act.seat, view)
    if isinstance(act, moves.CardAct):
        return _card_refusal(act, view)
    if isinstance(act, moves.ZONE_ACTS):
        return _zone_refusal(act, view) if view.has_cards else _NOT_HERE
    if isinstance(act, moves.SCORE_ACTS):
        return _score_refusal(act, view)
    return _other_refusal(act, view)


def place_in(token: str) -> int | None:
    """The place, counted from 0, that "#3" stands for. None for a card's id."""
    return int(token[1:]) - 1 if token.startswith("#") and token[1:].isdecimal() else None


def _card_refusal(act: moves.CardAct, view: OpenView) -> Refusal | None:
    zone = view.tabletop.zones.get(act.zone)
    if zone is None:
        return _NOT_HERE
    if refusal := _shortage(zone, len(act.cards) if act.count is None else act.count, view):
        return refusal
    if refusal := _missing_card(act, zone, view):
        return refusal
    match act:
        case moves.MoveCards(to=moves.TO_DISCARD):
            return None
        case moves.MoveCards():
            return _target_refusal(act.to, act.count or len(act.cards), view, source=act.zone)
        case moves.Peek(seat=None):
            return _NEEDS_PLAYER
        case moves.ShowCards(to=int(seat)):
            return _absence(seat, view)
        case moves.TurnOver() if zone.spec.kind is ZoneKind.HAND:
            return Refusal("", N_("A card in a hand cannot be turned over. Play it, or reveal it."))
        case moves.TurnSideways() | moves.CountOnCards() if zone.spec.kind is not ZoneKind.ROW:
            return Refusal("", N_("That can be done only to a card in a row. Play it first."))
        case moves.CountOnCards():
            return _counter_refusal(moves.EACH_CARD, act.counter, act.change, view)
    return None


def _shortage(zone: ZoneView, wanted: int, view: OpenView) -> Refusal | None:
    """Refuse to take more cards than a zone has, or none."""
    name = zone_phrase(zone.spec, view)
    if not zone.cards:
        discard = view.tabletop.zones.get(discard_key(zone.spec.key))
        if discard and discard.cards:
            message = N_("There is no card in {zone}. To refill it, type: shuffle {discard} into {pile}")
            typed = {"discard": typed_zone(discard.spec, view), "pile": typed_zone(zone.spec, view)}
            return Refusal("", message, zone=name, **typed)
        return Refusal("", N_("There is no card in {zone}."), zone=name)
    if wanted < 1:
        return Refusal("", N_("Name at least one card."))
    if wanted > len(zone.cards):
        message = N_("That takes {wanted} cards, and {zone} has only {count}.")
        return Refusal("", message, wanted=wanted, zone=name, count=len(zone.cards))
    return _past(limits.CARDS_AT_ONCE, wanted)


def _missing_card(act: moves.CardAct, zone: ZoneView, view: OpenView) -> Refusal | None:
    """Refuse a card that the player does not know to be there."""
    name = zone_phrase(zone.spec, view)
    places = [place for token in act.cards if (place := place_in(token)) is not None]
    if places and zone.spec.kind is ZoneKind.HAND:
        return Refusal("", N_("The cards in a hand have no numbers. Name the card."))
    if len(set(places)) < len(places) or not all(0 <= place < len(zone.cards) for place in places):
        message = N_("The cards in {zone} are #1 to #{count}. Name each once.")
        return Refusal("", message, zone=name, count=len(zone.cards))
    left = Counter(zone.known) - Counter(zone.cards[place].card or "" for place in places)
    wanted = Counter(token for token in act.cards if place_in(token) is None)
    for card in wanted - left:
        message = N_("There are not so many of {card} to be seen in {zone}.")
        if not left[card]:
            message = N_("There is no {card} to be seen in {zone}.")
        return Refusal("", message, card=card_name(view.deck, card), zone=name)
    return _NOT_HERE if (act.cards and act.count is not None) or (places and zone.found) else None


def _target_refusal(key: str, count: int, view: OpenView, source: str) -> Refusal | None:
    target = view.tabletop.zones.get(key)
    if target is None:
        return _NOT_HERE
    if target.spec.kind is ZoneKind.PILE:
        return None
    if key == source:
        is_hand = target.spec.kind is ZoneKind.HAND
        return Refusal("", N_("That is in {zone} already."), zone=zone_phrase(target.spec, view)) if is_hand else None
    if target.spec.kind is ZoneKind.HAND and (absence := _absence(seats_of(target.spec.owner, ())[0], view)):
        return absence
    return _past(limits.ROW, len(target.cards) + count)


def _zone_refusal(act: moves.TableAct, view: OpenView) -> Refusal | None:
    if isinstance(act, moves.AddZone):
        return _new_zone_refusal(act, view)
    if not isinstance(act, moves.DealCards | moves.Shuffle | moves.Search | moves.EndSearch):
        return None
    zone = view.tabletop.zones.get(act.zone)
    if zone is None:
        return _NOT_HERE
    match act:
        case moves.DealCards():
            return _deal_refusal(act, zone, view)
        case moves.Shuffle():
            return _shuffle_refusal(act, zone, view)
        case _ if act.seat is None:
            return _NEEDS_PLAYER
        case moves.EndSearch():
            return None if zone.searched_by == act.seat else Refusal("", N_("You are not searching a pile."))
    if zone.spec.kind is not ZoneKind.PILE or zone.spec.seen_by is SeenBy.EVERYONE:
        return Refusal("", N_("Only a face-down pile is searched. To see other cards, type: look, or peek."))
    return _shortage(zone, 1, view)


def _deal_refusal(act: moves.DealCards, zone: ZoneView, view: OpenView) -> Refusal | None:
    if zone.spec.kind is not ZoneKind.PILE or act.zone in act.to or not act.to:
        return Refusal("", N_("Cards are dealt from a pile to other places."))
    shares = Counter(act.to[index % len(act.to)] for index in range(min(act.count, len(zone.cards))))
    refusals = (_target_refusal(key, count, view, act.zone) for key, count in shares.items())
    return _shortage(zone, act.count, view) or next(filter(None, refusals), None)


def _shuffle_refusal(act: moves.Shuffle, zone: ZoneView, view: OpenView) -> Refusal | None:
    is_face_up_pile = zone.spec.kind is ZoneKind.PILE and zone.spec.seen_by is SeenBy.EVERYONE
    if is_face_up_pile or zone.spec.kind is ZoneKind.HAND:
        message = N_("Shuffle {zone} into a face-down pile, as in: shuffle {typed} into {pile}")
        pile = next(iter(view.tabletop.zones.values())).spec
        typed = {"typed": typed_zone(zone.spec, view), "pile": typed_zone(pile, view)}
        return Refusal("", message, zone=zone_phrase(zone.spec, view), **typed)
    added = view.tabletop.zones.get(act.added or act.zone)
    if added is None:
        return _NOT_HERE
    refusal = _target_refusal(act.zone, len(added.cards), view, added.spec.key)
    return _shortage(added, 1, view) or refusal


def _new_zone_refusal(act: moves.AddZone, view: OpenView) -> Refusal | None:
    is_for_each = act.owner == moves.EACH_PLAYER
    is_sound = act.kind in (ZoneKind.PILE, ZoneKind.ROW) and act.facing in tuple(moves.Facing)
    if not is_sound or not (is_for_each or act.owner in view.owners):
        return _NOT_HERE
    is_taken = zone_names(view, 0).knows([act.name]) if act.owner == TABLE else fold(act.name) in ("hand", "row")
    if is_taken or any(fold(each.name) == fold(act.name) for each in view.added_zones):
        return Refusal("", N_('"{name}" is the name of something else. Choose another.'), name=act.name)
    count = len(view.tabletop.zones) + (len(view.setup.players) if is_for_each else 1)
    return _name_refusal(act.name) or _past(limits.ZONES, count)


def _score_refusal(act: moves.TableAct, view: OpenView) -> Refusal | None:
    match act:
        case moves.AddCounter():
            if act.holder not in (TABLE, moves.EACH_PLAYER, moves.EACH_CARD):
                return _NOT_HERE
            if fold(act.name) in map(fold, view.counters_of(act.holder)):
                return Refusal("", N_('There is a counter called "{name}" already.'), name=act.name)
            return _name_refusal(act.name) or _past(limits.COUNTERS, len(view.counter_specs) + 1)
        case moves.AddToCounter() | moves.ScoreRound() | moves.EnterScore() if act.owner not in view.owners:
            return _NOT_HERE
        case moves.AddToCounter():
            return _counter_refusal(holder_of(act.owner), act.counter, act.change, view)
        case moves.ScoreRound():
            return _counter_refusal(holder_of(act.owner), act.counter, act.value, view)
        case moves.EnterScore():
            if not 1 <= act.round <= len(view.rounds):
                return Refusal("", N_("There is no round {number} yet."), number=act.round)
            return _counter_refusal(holder_of(act.owner), act.counter, act.value, view)
        case moves.EndRound():
            return _past(limits.ROUNDS, len(view.rounds))
        case moves.NameWinners():
            return next(filter(None, (_absence(seat, view) for seat in act.winners)), None)
    return None


def _counter_refusal(holder: str, name: str, amount: int, view: OpenView) -> Refusal | None:
    if name not in view.counters_of(holder):
        return _NOT_HERE
    if abs(amount) > LARGEST:
        return Refusal("", N_("A counter changes by no more than {most} at a time."), most=LARGEST)
    return None


def _other_refusal(act: moves.TableAct, view: OpenView) -> Refusal | None:
    match act:
        case moves.PassTurn(to=seat) | moves.SetDealer(player=seat):
            return _absence(seat, view)
        case moves.Leave(player=seat):
            is_last = view.present == [seat]
            return Refusal("", N_("The last player cannot leave. End the game.")) if is_last else _absence(seat, view)
        case moves.SetTimer() if not 0 <= act.seconds <= LONGEST_TURN:
            return Refusal("", N_("The timer takes 1 to {most} seconds, or 0 for none."), most=LONGEST_TURN)
        case moves.ThrowDice() if not (1 <= act.count <= _MOST_DICE and 2 <= act.sides <= _MOST_SIDES):
            return Refusal("", N_("Roll 1 to {dice} dice, of 2 to {sides} sides."), dice=_MOST_DICE, sides=_MOST_SIDES)
        case moves.SitDown():
            return _seating_refusal(act.name, view)
        case moves.FormTeam():
            return _team_refusal(act.players, view)
        case moves.WriteNote() if not (act.text.strip() and is_text(act.text)):
            return Refusal("", N_("A note needs some words."))
    return None


def _seating_refusal(name: str, view: OpenView) -> Refusal | None:
    if any(fold(view.name(seat)) == fold(name) for seat in view.gone):
        return None
    if fault := fault_in_names((*view.setup.players, name)):
        return Refusal("", fault)
    new_zones = 2 + sum(each.owner == moves.EACH_PLAYER for each in view.added_zones)
    return _past(limits.SEATS, len(view.setup.players) + 1) or _past(limits.ZONES, len(view.tabletop.zones) + new_zones)


def _team_refusal(players: tuple[int, ...], view: OpenView) -> Refusal | None:
    if refusal := next(filter(None, (_absence(seat, view) for seat in players)), None):
        return refusal
    teams = [team for team in view.tabletop.teams if set(team) & set(players)]
    if len(teams) > 1:
        return Refusal("", N_("They are in different teams, and a player cannot change team."))
    if len(set(players)) < 2 or (teams and set(players) <= set(teams[0])):
        return Refusal("", N_("Name two or more players who are not yet in one team."))
    return None


def _absence(seat: int | None, view: OpenView) -> Refusal | None:
    """Refuse a seat that has no player."""
    if seat not in view.setup.seats:
        return Refusal("", N_("Nobody sits there."))
    assert seat is not None
    message = N_("{player} has left. To come back, type: join {player}")
    return Refusal("", message, player=view.name(seat)) if seat in view.gone else None


def _name_refusal(name: str) -> Refusal | None:
    """Refuse a name for a zone or a counter that could not be typed again."""
    has_letter = any(map(str.isalpha, name))
    if has_letter and len(name) <= _LONGEST_NAME and is_text(name) and not set(name) & set('",“”#:'):
        return None
    return Refusal("", N_("Give a name of 1 to {most} letters, with no quote, comma, colon or #."), most=_LONGEST_NAME)


def _past(limit: limits.Limit, amount: int) -> Refusal | None:
    return Refusal("", limit.complaint, most=limit.most) if amount > limit.most else None
