"""Acts as they are typed, for completion and for the record of what was tapped."""

from collections.abc import Sequence

from referee.core.decisions import MoveLine
from referee.core.zones import TABLE, ZoneKind, ZoneSpec
from referee.games.other.decisions.card_names import typed_card
from referee.games.other.decisions.phrases import first_pile, own_zones
from referee.games.other.engine import moves
from referee.games.other.engine.candidates import hands_from_left
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.layout import hand_of, row_of
from referee.games.other.engine.naming import typed_owner, typed_zone

_HOLDERS = {moves.EACH_PLAYER: "each", moves.EACH_CARD: "cards", TABLE: "table"}


def move_line(acts: Sequence[moves.TableAct], view: OpenView) -> MoveLine:
    """Some acts by the viewer, with the lines that would make them."""
    speaker = "" if view.viewer is None else f"{view.name(view.viewer)}: "
    return MoveLine(speaker + "; ".join(" ".join(parts_of(act, view)) for act in acts), acts)


def parts_of(act: moves.TableAct, view: OpenView) -> tuple[str, ...]:
    """An act's line, in the parts that completion offers one at a time."""
    if isinstance(act, moves.MoveCards):
        parts = _moving(act, view)
    elif isinstance(act, moves.CardAct):
        parts = _handling(act, view)
    elif isinstance(act, moves.ZONE_ACTS):
        parts = _of_zones(act, view)
    else:
        parts = _of_table(act, view)
    return tuple(filter(None, parts))


def _moving(act: moves.MoveCards, view: OpenView) -> Sequence[str]:
    source, cards = _spec(act.zone, view), _cards(act, view)
    is_from_hand = act.seat is not None and source == hand_of(act.seat) and bool(act.cards)
    where = "" if is_from_hand else _source(act, view)
    facing = f"face {act.facing}" if act.facing else ""
    if act.to == moves.TO_DISCARD:
        return "discard", cards, where
    target = _spec(act.to, view)
    if act.seat is not None and target == hand_of(act.seat):
        if act.count and source.kind is ZoneKind.PILE:
            return "draw", str(act.count), "" if source == first_pile(view).spec else where
        return "take", cards, where
    if target.kind is ZoneKind.HAND:
        return "give", cards, where, f"to {typed_zone(target, view)}"
    if target.kind is ZoneKind.ROW and is_from_hand:
        return "play", cards, "" if target == row_of(act.seat or 0) else f"to {typed_zone(target, view)}", facing
    return "put", cards, where, f"{'under' if act.under else 'on'} {typed_zone(target, view)}", facing


def _handling(act: moves.CardAct, view: OpenView) -> Sequence[str]:
    cards, where = _cards(act, view), _source(act, view)
    match act:
        case moves.ShowCards():
            is_usual = act.cards and act.zone == own_zones(view)[0].spec.key
            return "reveal", cards, "" if is_usual else where, "" if act.to is None else f"to {view.name(act.to)}"
        case moves.CountOnCards():
            return "add", cards, act.counter, str(act.change), where
        case moves.Peek():
            return "peek", cards, where
    return "flip" if isinstance(act, moves.TurnOver) else "turn", cards, where


def _of_zones(act: moves.TableAct, view: OpenView) -> Sequence[str]:
    match act:
        case moves.DealCards():
            each, rest = divmod(act.count, len(act.to))
            source = "" if act.zone == first_pile(view).spec.key else f"from {_typed(act.zone, view)}"
            target = f"to {_typed(act.to[0], view)}" if len(act.to) == 1 else "to rows"
            facing = f"face {act.facing}" if act.facing else ""
            return (
                "deal",
                "all" if rest else str(each),
                source,
                "" if act.to == hands_from_left(view) else target,
                facing,
            )
        case moves.Shuffle(added=str(added)):
            return "shuffle", _typed(added, view), f"into {_typed(act.zone, view)}"
        case moves.Shuffle():
            return "shuffle", _typed(act.zone, view)
        case moves.Search():
            return "search", _typed(act.zone, view)
        case moves.AddZone():
            owner = _HOLDERS.get(act.owner) or typed_owner(act.owner, view)
            return "new", act.kind, f'"{act.name}"', f"for {owner}", f"face {act.facing}"
    return (act.save_name,)


def _of_table(act: moves.TableAct, view: OpenView) -> Sequence[str]:
    match act:
        case moves.AddCounter():
            return "new", "counter", f'"{act.name}"', f"for {_HOLDERS[act.holder]}"
        case moves.AddToCounter():
            return "add", typed_owner(act.owner, view), act.counter, str(act.change)
        case moves.EnterScore():
            return "correct", str(act.round), typed_owner(act.owner, view), act.counter, str(act.value)
        case moves.ScoreRound():
            return "score", typed_owner(act.owner, view), act.counter, str(act.value)
        case moves.PassTurn():
            return "pass", "" if act.to == view.next_after(view.turn) else f"to {view.name(act.to)}"
        case moves.SetDealer() | moves.Leave():
            return act.save_name, view.name(act.player)
        case moves.SetTimer():
            return "timer", str(act.seconds)
        case moves.ThrowDice():
            return "roll", act.notation
        case moves.SitDown(name=text) | moves.WriteNote(text=text):
            return act.save_name, text
        case moves.FormTeam(players=seats) | moves.NameWinners(winners=seats):
            return act.save_name, ", ".join(map(view.name, seats)) or "nobody"
    return (act.save_name,)


def _cards(act: moves.CardAct, view: OpenView) -> str:
    if act.count is None:
        return ", ".join(typed_card(view.deck, token) for token in act.cards)
    return "1 card" if act.count == 1 else f"{act.count} cards"


def _source(act: moves.CardAct, view: OpenView) -> str:
    keyword = "from" if isinstance(act, moves.MoveCards | moves.ShowCards) else "in"
    return f"{keyword} {_typed(act.zone, view)}"


def _spec(key: str, view: OpenView) -> ZoneSpec:
    return view.tabletop.zones[key].spec


def _typed(key: str, view: OpenView) -> str:
    return typed_zone(_spec(key, view), view)
