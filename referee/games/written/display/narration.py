"""Telling what happens in a written game."""

from collections.abc import Iterator

from referee.core.display import Explanation, result_text
from referee.core.engine import Event, Facts
from referee.core.text import _, all_of, capitalised, current_language, labelled, ngettext, noun_for, number, tallied
from referee.core.zones import TABLE, ZoneKind, team_owner
from referee.games.other.engine.card_labels import card_name
from referee.games.other.engine.naming import owner_name
from referee.games.written.engine import events
from referee.games.written.naming import deck_of, value_name, zone_phrase
from referee.language.tree.components import Holder
from referee.language.tree.kinds import PLAYER, TRUTH
from referee.language.tree.steps import Count, Order, Turning, Way

_MOST_NAMED = 13


def tell(event: Event, facts: Facts) -> str:
    match event:
        case events.Moved():
            return _moved(event, facts)
        case events.Counted():
            return _counted(event, facts)
        case events.Transferred():
            return _transferred(event, facts)
        case events.Assigned():
            return _assigned(event, facts)
        case events.Commanded():
            return _commanded(event, facts)
        case events.ZoneShuffled() | events.Swapped() | events.Shown() | events.Peeked() | events.CardsTurned():
            return _handled(event, facts)
    return _decided(event, facts)


def explain(event: Event, facts: Facts) -> Iterator[Explanation]:
    """Each thing that was told, and under a score each thing that it was for."""
    yield Explanation(tell(event, facts), event.rule)
    if isinstance(event, events.Counted) and len(event.items) > 1:
        yield from (Explanation(f"  {_cards(item, facts)}", "") for item in event.items if len(item) > 1 and all(item))


def featured(event: Event) -> str:
    if isinstance(event, events.CardTriggered):
        return event.card
    return event.cards[-1] or "" if isinstance(event, events.Moved) and len(event.cards) == 1 else ""


def _cards(ids: events.Ids, facts: Facts) -> str:
    """Some cards by name, with those that are not known by their number."""
    known = tallied(card_name(deck_of(facts), card) for card in ids if card)
    count = len(ids) if len(known) > _MOST_NAMED else ids.count(None)
    unknown = [ngettext("{count} card", "{count} cards", count).format(count=count)] if count else []
    return all_of(unknown if count == len(ids) else [*known, *unknown])


def _who(seat: int | None, facts: Facts) -> str:
    return _("The referee") if seat is None else facts.name(seat)


def _action_taken(event: events.ActionTaken | events.ActionTakenOn, facts: Facts) -> str:
    """An action by its name, with its cards if everyone can see them."""
    player = facts.name(event.seat)
    if isinstance(event, events.ActionTakenOn) and event.cards and all(event.cards):
        return _action(event.action, {"player": player, "cards": _cards(event.cards, facts)})
    return labelled(player, f"{capitalised(event.action)}.")


def _decided(event: Event, facts: Facts) -> str:
    match event:
        case events.ActionTaken() | events.ActionTakenOn():
            return _action_taken(event, facts)
        case events.Declined():
            return _("{player} passes.").format(player=facts.name(event.seat))
        case events.Answered():
            answers = all_of(value_name(event.kind, each, facts) for each in event.answers) or _("nothing")
            return _("{player} chooses {answers}.").format(player=facts.name(event.seat), answers=answers)
        case events.ChoseInSecret():
            return _("{player} has chosen.").format(player=facts.name(event.seat))
        case events.DiceRolled():
            return _("{player} rolls {dice}: {total}.").format(
                player=_who(event.seat, facts), dice=event.dice, total=event.total
            )
        case events.RollAltered():
            return _("The roll counts as {total}.").format(total=event.total)
        case events.CardTriggered():
            return _("{card} takes effect.").format(card=card_name(deck_of(facts), event.card))
        case events.RoundBegan():
            return _("Round {number} begins.").format(number=event.number)
        case events.TurnSkipped():
            return _("{player} misses a turn.").format(player=facts.name(event.seat))
        case events.WentFirst():
            return _("{player} goes first.").format(player=facts.name(event.seat))
        case events.HandedToPlayers():
            return _("By hand: {words}").format(words=event.words)
        case events.Confirmed():
            return _("That is so.") if event.is_so else _("That is not so.")
        case events.GameEnded() if not event.winners and len(facts.setup.players) > 1:
            return _("The game ends with no winner.")
    assert isinstance(event, events.GameEnded)
    return result_text(event.winners, facts.setup)


def _moved(event: events.Moved, facts: Facts) -> str:
    values = {
        "player": _who(event.seat, facts),
        "cards": _cards(event.cards, facts),
        "zone": zone_phrase(event.target, facts, None if event.way is Way.DEAL else event.seat),
    }
    source = zone_phrase(event.source, facts, event.seat) if event.source else ""
    is_to_hand = event.target.kind is ZoneKind.HAND
    holder = owner_name(event.target.owner, facts)
    owner = event.source.owner if event.source else TABLE
    is_anothers = owner != TABLE and event.seat is not None and owner_name(owner, facts) != values["player"]
    if event.action:
        return _action(event.action, values)
    if event.way is Way.DRAW and is_to_hand:
        message = _("{player} draws {cards}.")
    elif event.way is Way.DEAL and is_to_hand:
        return _("{player} is dealt {cards}.").format(**values | {"player": holder})
    elif event.way is Way.DISCARD and is_anothers:
        message = _("{player} discards {cards} from {source}.")
    elif event.way is Way.DISCARD:
        message = _("{player} discards {cards}.")
    elif event.way is Way.TRASH:
        message = _("{player} trashes {cards}.")
    elif event.way is Way.GIVE:
        message = _("{player} gives {cards} to {other}.")
    elif is_to_hand and event.seat is not None and holder == values["player"] and source:
        message = _("{player} takes {cards} from {source}.")
    elif event.seat is None or event.way is Way.DEAL:
        message = _("Under {zone}: {cards}.") if event.is_under else _("To {zone}: {cards}.")
    elif event.is_under:
        message = _("{player} puts {cards} under {zone}.")
    else:
        message = (
            _("{player} puts {cards} on {zone}.")
            if event.target.kind is ZoneKind.PILE
            else _("{player} puts {cards} in {zone}.")
        )
    return message.format(**values, source=source, other=holder)


def _action(name: str, values: dict[str, str]) -> str:
    """An action with its cards. Its name is an English verb, so only English can make a sentence of it."""
    if not current_language().startswith("en"):
        return labelled(values["player"], f"{capitalised(name)} {values['cards']}.")
    verb, space, rest = name.partition(" ")
    if verb.endswith("y") and verb[-2:-1] not in "aeiou":
        verb = f"{verb[:-1]}ie"
    ending = "es" if verb.endswith(("s", "x", "ch", "sh", "o")) else "s"
    return f"{values['player']} {verb}{ending}{space}{rest} {values['cards']}."


def _handled(
    event: events.ZoneShuffled | events.Swapped | events.Shown | events.Peeked | events.CardsTurned, facts: Facts
) -> str:
    if isinstance(event, events.ZoneShuffled):
        zone = zone_phrase(event.zone, facts)
        cards = ngettext("{count} card", "{count} cards", event.added).format(count=event.added)
        return (
            _("Shuffled into {zone}: {cards}.").format(zone=zone, cards=cards)
            if event.added
            else _("Shuffled: {zone}.").format(zone=zone)
        )
    player = _who(event.seat, facts)
    if isinstance(event, events.Swapped):
        one, other = (_cards((card,), facts) for card in event.cards)
        return _("{player} puts {card} in {zone}, in place of {other}.").format(
            player=player, card=one, other=other, zone=zone_phrase(event.zones[0], facts, event.seat)
        )
    zone = zone_phrase(event.zone, facts, None if isinstance(event, events.Shown) else event.seat)
    if isinstance(event, events.Peeked):
        return _("{player} looks at {cards} in {zone}.").format(
            player=player, cards=_cards((None,) * event.count, facts), zone=zone
        )
    cards = _cards(event.cards, facts)
    if isinstance(event, events.Shown):
        return _("In {zone}: {cards}.").format(zone=zone, cards=cards)
    message = {
        Turning.FACE_UP: _("{player} turns up {cards} in {zone}."),
        Turning.FACE_DOWN: _("{player} turns {cards} face down in {zone}."),
        Turning.OVER: _("{player} turns over {cards} in {zone}."),
        Turning.SIDEWAYS: _("{player} turns {cards} sideways in {zone}."),
        Turning.UPRIGHT: _("{player} turns {cards} upright in {zone}."),
    }[event.turning]
    return message.format(player=player, cards=cards, zone=zone)


def _amount(count: int, counter: str) -> str:
    """A number of a counter, whose name is the designer's English, as in "1 coin"."""
    return f"{number(count)} {noun_for(count, counter)}"


def _counted(event: events.Counted, facts: Facts) -> str:
    if event.owner is None:
        holder = _cards((event.card,), facts)
    else:
        holder = "" if event.owner == TABLE else owner_name(event.owner, facts)
    if event.verb is None and holder:
        return _("{player} now has {amount}.").format(player=holder, amount=_amount(event.value, event.counter))
    if not holder:
        return _("{counter} is now {value}.").format(counter=capitalised(event.counter), value=number(event.value))
    values = {"player": holder, "amount": _amount(abs(event.change), event.counter), "value": number(event.value)}
    if event.change > 0 and event.items:
        count = len(event.items)
        things = (
            _cards(event.items[0], facts)
            if count == 1 and len(event.items[0]) == 1 and all(event.items[0])
            else _so_many(count, event.noun)
        )
        return _("{player} gains {amount} for {things}, making {value}.").format(**values, things=things)
    if event.change > 0:
        return _("{player} gains {amount}, making {value}.").format(**values)
    message = (
        _("{player} pays {amount}, leaving {value}.")
        if event.verb is Count.PAY
        else _("{player} loses {amount}, leaving {value}.")
    )
    return message.format(**values)


def _so_many(count: int, noun: str) -> str:
    if count == 1 or noun.endswith("s"):
        return f"{count} {noun}"
    return f"{count} {noun}{'es' if noun.endswith(('x', 'ch', 'sh')) else 's'}"


def _transferred(event: events.Transferred, facts: Facts) -> str:
    giver, taker = (owner_name(owner or TABLE, facts) for owner in (event.giver, event.taker))
    values = {"player": giver, "other": taker, "amount": _amount(event.amount, event.counter)}
    is_taken = event.seat is not None and facts.name(event.seat) != giver
    return (
        _("{other} takes {amount} from {player}.") if is_taken else _("{player} gives {amount} to {other}.")
    ).format(**values)


def _assigned(event: events.Assigned, facts: Facts) -> str:
    role = event.role
    holder = ""
    if role.holder is Holder.CARD:
        holder = _cards((event.holder if isinstance(event.holder, str) else None,), facts)
    elif isinstance(event.holder, int):
        holder = (
            facts.name(event.holder) if role.holder is Holder.PLAYER else owner_name(team_owner(event.holder), facts)
        )
    if role.kind == PLAYER and not holder:
        return _("{player} is the {role}.").format(player=value_name(PLAYER, event.value, facts), role=role.name)
    if role.kind != TRUTH:
        name = labelled(holder, role.name) if holder else capitalised(role.name)
        return labelled(name, f"{value_name(role.kind, event.value, facts)}.")
    if not holder:
        return f"{capitalised(role.name)}." if event.value else _("No longer so: {fact}.").format(fact=role.name)
    message = _("{player} is {state}.") if event.value else _("{player} is no longer {state}.")
    return message.format(player=holder, state=role.name)


def _commanded(event: events.Commanded, facts: Facts) -> str:
    message = {
        Order.EXTRA_TURN: _("{player} will take another turn."),
        Order.EXTRA_ACTION: _("{player} has an extra action."),
        Order.ACTION_LESS: _("{player} has one action less."),
        Order.SKIP_TURN: _("{player} will miss a turn."),
        Order.GO_NEXT: _("{player} will go next."),
        Order.GO_FIRST: _("{player} goes first."),
        Order.REVERSE: _("The order of play is reversed."),
        Order.REROLL: _("It is rolled again."),
        Order.CANCEL: _("That is cancelled."),
        Order.LOSE: _("{player} is out of the game."),
    }[event.order]
    return message.format(player=_who(event.seat, facts))
