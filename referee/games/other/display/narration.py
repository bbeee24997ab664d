"""The events of an open table in words."""

from collections.abc import Sequence

from referee.core.display import result_text
from referee.core.engine import Event, Facts, Hand
from referee.core.text import _, all_of, ngettext, number, signed, tallied
from referee.core.zones import TABLE, ZoneKind, seat_owner, team_owner
from referee.games.other.cards import PrintedDeck
from referee.games.other.engine import events, moves
from referee.games.other.engine.card_labels import card_name
from referee.games.other.engine.layout import MAIN_PILE, cards_by_id, hand_of, row_of
from referee.games.other.engine.naming import counter_label, owner_name, zone_phrase

_Scoring = moves.AddToCounter | moves.ScoreRound | moves.EnterScore
_MOST_NAMED = 13  # More cards than this are only counted.


def tell(event: Event, facts: Facts) -> str:
    match event:
        case events.CardsHandled():
            return _handled(event, facts)
        case events.DiceFell(act=moves.ThrowDice() as act, faces=faces):
            message = _("The referee rolls {dice}.") if act.seat is None else _("{player} rolls {dice}.")
            return message.format(player=_actor(act, facts), dice=throw_text(act, faces))
        case events.Acted(act=moves.Gather() | moves.WriteNote() as act):
            message = (
                _("{player} makes a note for the designer.")
                if act.seat is not None
                else _("A note is made for the designer.")
            )
            if isinstance(act, moves.Gather):
                message = _("{player} gathers all the cards, and shuffles them.")
            return message.format(player=_actor(act, facts))
        case events.Acted(act=moves.PassTurn(seat=int(seat), to=to)) if seat != to:
            return _("{player} passes the turn to {other}.").format(player=facts.name(seat), other=facts.name(to))
        case events.Acted():
            return _signed(_of_table(event, facts), event.act, facts)
        case events.TotalsTold():
            totals = (f"{owner_name(owner, facts)} {number(total)}" for owner, total in event.totals)
            return _("Totals: {totals}.").format(totals=", ".join(totals))
        case events.CardsSeen():
            return _("In secret: {cards}.").format(cards=", ".join(_names(event.cards, facts)))
        case events.GameOver():
            return result_text(event.winners, facts.setup) if event.winners else _("The game ends with no winner.")
    return _("Nobody has reached the target after all, so the game goes on.")


def featured(event: Event) -> str:
    """The card that an event lays open, if any."""
    if isinstance(event, events.CardsHandled) and not (isinstance(event.act, moves.TurnOver) and not event.is_on):
        return next(filter(None, reversed(event.cards)), "")
    return ""


def throw_text(act: moves.ThrowDice, faces: Sequence[int]) -> str:
    """Some dice with what they show, as in "3d6: 2 + 5 + 6 = 13"."""
    working = " + ".join(map(str, faces))
    if act.bonus:
        working += f" {signed(act.bonus)[0]} {abs(act.bonus)}"
    if len(faces) > 1 or act.bonus:
        working += f" = {number(sum(faces) + act.bonus)}"
    return _("{label}: {text}").format(label=act.notation, text=working)


def _handled(event: events.CardsHandled, facts: Facts) -> str:
    act = event.act
    values = {
        "player": _actor(act, facts),
        "cards": _cards(event.cards, facts),
        "zone": zone_phrase(event.zone, facts),
        "target": all_of(zone_phrase(target, facts) for target in event.targets),
    }
    match act:
        case moves.MoveCards():
            message = _moving(event, act)
            if event.targets and event.targets[0].kind is ZoneKind.HAND:
                values["other"] = owner_name(event.targets[0].owner, facts)
        case moves.DealCards():
            each, rest = divmod(act.count, len(act.to))
            if len(act.to) > 1 and not rest and not any(event.cards):
                values["cards"] = _cards((None,) * each, facts)
            message = _dealing(event, is_even=not rest and not any(event.cards))
        case moves.CountOnCards():
            message = _("{player} changes {counter} by {change} on {cards} in {zone}.")
            values |= {"counter": act.counter, "change": signed(act.change)}
        case moves.ShowCards(to=int(seat)):
            message = _("{player} shows {other} {cards} from {zone}.")
            values["other"] = facts.name(seat)
        case _:
            message = _in_place(event)
    return " ".join((message.format(**values), *_backs(event, facts)))


def _backs(event: events.CardsHandled, facts: Facts) -> list[str]:
    """What is written on the backs of cards that have just been turned face down, such as an answer."""
    if not isinstance(event.act, moves.TurnOver) or event.is_on:
        return []
    assert isinstance(facts.deck, PrintedDeck)
    words = (cards_by_id(facts.deck)[card].reverse for card in event.cards if card)
    return [_("Its back says: {text}").format(text=text) for text in words if text]


def _moving(event: events.CardsHandled, act: moves.MoveCards) -> str:
    """The sentence for cards that change zones, with its fields still to be filled."""
    own_hand = None if act.seat is None else hand_of(act.seat)
    is_from_hand = event.zone == own_hand
    if not event.targets:
        return _("{player} discards {cards}.") if is_from_hand else _("{player} discards {cards} from {zone}.")
    (target,) = event.targets
    if target == own_hand:
        if event.zone.kind is not ZoneKind.PILE or act.cards:
            return _("{player} takes {cards} from {zone}.")
        return _("{player} draws {cards}.") if event.zone.key == MAIN_PILE else _("{player} draws {cards} from {zone}.")
    if target.kind is ZoneKind.HAND:
        return (
            _("{player} gives {cards} to {other}.")
            if is_from_hand
            else _("{player} gives {other} {cards} from {zone}.")
        )
    if target.kind is ZoneKind.ROW:
        return _laying(event, is_from_hand, is_to_own_row=act.seat is not None and target == row_of(act.seat))
    if is_from_hand:
        return _("{player} puts {cards} under {target}.") if act.under else _("{player} puts {cards} on {target}.")
    if act.under:
        return _("{player} puts {cards} from {zone} under {target}.")
    return _("{player} puts {cards} from {zone} on {target}.")


def _laying(event: events.CardsHandled, is_from_hand: bool, is_to_own_row: bool) -> str:
    if not is_from_hand:
        if event.is_on:
            return _("{player} lays {cards} from {zone} in {target}.")
        return _("{player} lays {cards} from {zone} face down in {target}.")
    if is_to_own_row:
        return _("{player} plays {cards}.") if event.is_on else _("{player} plays {cards} face down.")
    return (
        _("{player} plays {cards} to {target}.") if event.is_on else _("{player} plays {cards} face down to {target}.")
    )


def _dealing(event: events.CardsHandled, is_even: bool) -> str:
    if len(event.targets) == 1:
        return _("{player} deals {cards} from {zone} to {target}.")
    if not is_even:
        return _("{player} deals out {cards} from {zone}.")
    if event.targets[0].kind is ZoneKind.ROW:
        return _("{player} deals {cards} from {zone} face down to each row.")
    if event.zone.key == MAIN_PILE:
        return _("{player} deals {cards} to each player.")
    return _("{player} deals {cards} from {zone} to each player.")


def _in_place(event: events.CardsHandled) -> str:
    match event.act:
        case moves.TurnOver() if event.is_on:
            return _("{player} turns up {cards} in {zone}.")
        case moves.TurnOver():
            return _("{player} turns {cards} face down in {zone}.")
        case moves.TurnSideways() if event.is_on:
            return _("{player} turns {cards} sideways in {zone}.")
        case moves.TurnSideways():
            return _("{player} turns {cards} upright in {zone}.")
        case moves.Peek():
            return _("{player} peeks at {cards} in {zone}.")
        case moves.ShowCards():
            return _("{player} reveals {cards} from {zone}.")
        case moves.Search():
            return _("{player} shuffles {zone}, and searches it.")
        case moves.EndSearch():
            return _("{player} stops searching {zone}.")
    return (
        _("{player} shuffles {zone}.")
        if event.targets == (event.zone,)
        else _("{player} shuffles {zone} into {target}.")
    )


def _of_table(event: events.Acted, facts: Facts) -> str:
    match event, event.act:
        case events.CounterChanged(), moves.AddToCounter() | moves.ScoreRound() | moves.EnterScore():
            return _counter_changed(event, event.act, facts)
        case events.RoundEnded(number=ended, dealer=dealer), _:
            return _("Round {number} ends, and the deal passes to {player}.").format(
                number=ended, player=facts.name(dealer)
            )
        case events.TeamFormed(team=team, players=players), _:
            names = {"team": owner_name(team_owner(team), facts), "players": all_of(map(facts.name, players))}
            return _("{team} is {players}.").format(**names)
    return _announced(event.act, facts)


def _counter_changed(event: events.CounterChanged, act: _Scoring, facts: Facts) -> str:
    values = {
        "owner": owner_name(act.owner, facts),
        "counter": counter_label(act.counter),
        "value": number(event.after),
    }
    if isinstance(act, moves.AddToCounter):
        return _("{owner}: {counter} {change}, making {value}.").format(change=signed(act.change), **values)
    if event.before in (None, event.after):
        return _("{owner}: {counter} {value} in round {number}.").format(number=event.round, **values)
    message = _("{owner}: {counter} {value} in round {number}, not {before}.")
    return message.format(number=event.round, before=number(event.before or 0), **values)


def _announced(act: moves.TableAct, facts: Facts) -> str:
    match act:
        case moves.AddZone() | moves.AddCounter():
            return _addition(act, facts)
        case moves.PassTurn():
            return _("It is {player}'s turn.").format(player=facts.name(act.to))
        case moves.SetDealer():
            return _("It is {player}'s deal.").format(player=facts.name(act.player))
        case moves.SetTimer(seconds=seconds) if seconds:
            return ngettext("A turn lasts {count} second.", "A turn lasts {count} seconds.", seconds).format(
                count=seconds
            )
        case moves.SetTimer():
            return _("The timer is put away.")
        case moves.SitDown():
            return _("{player} joins the game.").format(player=act.name)
        case moves.Leave():
            return _("{player} leaves the game.").format(player=facts.name(act.player))
    return _("The game is ended.")


def _addition(act: moves.AddZone | moves.AddCounter, facts: Facts) -> str:
    owner = act.owner if isinstance(act, moves.AddZone) else act.holder
    everyone = {moves.EACH_PLAYER: _("each player"), moves.EACH_CARD: _("cards"), TABLE: _("the table")}
    message = _('There is a new counter for {owner}: "{name}".')
    if isinstance(act, moves.AddZone) and act.kind == ZoneKind.ROW:
        message = _('There is a new row for {owner}: "{name}".')
    elif isinstance(act, moves.AddZone):
        message = _('There is a new pile for {owner}: "{name}".')
    return message.format(owner=everyone.get(owner) or owner_name(owner, facts), name=act.name)


def _signed(sentence: str, act: moves.TableAct, facts: Facts) -> str:
    """A sentence with who did it, unless that is unknown or goes without saying."""
    is_own = isinstance(act, _Scoring) and act.owner == seat_owner(act.seat or 0)
    if act.seat is None or is_own or isinstance(act, moves.EndRound):
        return sentence
    return _("{sentence} (by {player})").format(sentence=sentence, player=facts.name(act.seat))


def _actor(act: moves.TableAct, facts: Facts) -> str:
    return _("The host") if act.seat is None else facts.name(act.seat)


def _cards(cards: Hand, facts: Facts) -> str:
    """The known cards by name, and the others by their number."""
    known = [card for card in cards if card] if len(cards) <= _MOST_NAMED else []
    others = len(cards) - len(known)
    counted = [ngettext("{count} card", "{count} cards", others).format(count=others)] if others else []
    return all_of([*_names(known, facts), *counted])


def _names(cards: Sequence[str], facts: Facts) -> list[str]:
    assert isinstance(facts.deck, PrintedDeck)
    return tallied([card_name(facts.deck, card) for card in cards])
