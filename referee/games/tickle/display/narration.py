"""Each event of Tickle Tournament in a sentence."""

from collections.abc import Sequence

from referee.core.engine import Event, Facts, Preference, PreferenceSet
from referee.core.text import _, all_of, emphasised, ngettext, one_of, plain
from referee.games.tickle.deck.abilities import REACTIONS, AbilityTrigger, ActionType
from referee.games.tickle.deck.cards import Giggler
from referee.games.tickle.deck.vocabulary import (
    amount_of,
    boost_text,
    cards,
    color_name,
    condition_text,
    counted_name,
    laughter_text,
    marks,
)
from referee.games.tickle.engine import events
from referee.games.tickle.engine.events import LossCause
from referee.games.tickle.engine.pieces import PieceLabel
from referee.games.tickle.engine.preferences import END_AFTER, QUIET_DAY, Autopass


def tell(event: Event, facts: Facts) -> str:
    for teller in (_tell_proviso, _tell_act, _tell_player, _tell_piece, _tell_day, _tell_game):
        if text := teller(event, facts.setup.players):
            return text
    raise TypeError(event)


def whose(thing: PieceLabel | int, names: Sequence[str]) -> str:
    """A piece with its owner, as in "Ann's Yeti", or the name of a seat's player."""
    if isinstance(thing, int):
        return names[thing]
    return _("{player}'s {card}").format(player=names[thing.owner], card=thing)


def _tell_act(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Played():
            return _played(event, names)
        case events.Used():
            return _used(event, names)
        case events.Attacked(seat=seat, attackers=attackers, defender=defender):
            message = _("Midday: {player} attacks {defender} with {cards}.")
            return message.format(player=names[seat], defender=names[defender], cards=all_of(attackers))
        case events.Blocked(blocker=blocker, attacker=attacker):
            return _("{blocker} blocks {attacker}.").format(blocker=whose(blocker, names), attacker=attacker)
        case events.Ordered(attacker=attacker, blockers=blockers):
            message = _("{attacker} will deal to {blockers}, in that order.")
            return message.format(attacker=whose(attacker, names), blockers=all_of(blockers))
        case events.Fought():
            return _("The combat is settled: wounds first, then tickles.")
        case events.Dealt(action_type=action_type, source=source, target=target, amount=amount):
            message = _("{source} deals {marks} to {target}.")
            dealt = marks(action_type, amount)
            return message.format(source=whose(source, names), marks=dealt, target=whose(target, names))
        case events.Triggered(label=label, when=when):
            message = _("{card} greets the dawn.") if when is AbilityTrigger.DAWN else _("{card} acts as it attacks.")
            return message.format(card=label)
        case events.Missed(if_tangled=True):
            return _("It misses, as it needs a tangled player.")
        case events.Missed():
            return _("There is nothing for it to reach.")
    return None


def _tell_proviso(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.ActionTested(condition=condition, amounts=amounts, is_met=is_met):
            message = _('"If {test}": it is {amount}, so that happens.')
            if not is_met:
                message = _('"If {test}": it is {amount}, so that does not happen.')
            return message.format(test=plain(emphasised(condition_text(condition))), amount=all_of(amounts))
        case events.ActionCounted(quantity=quantity, count=count):
            return _('"For each {thing}": that is {count}.').format(thing=counted_name(quantity), count=count)
        case events.Triggered(label=label, when=when) if when in REACTIONS:
            return _("That sets off {player}'s {card}.").format(player=names[label.owner], card=label)
    return None


def move_made(event: events.Played, names: Sequence[str]) -> str:
    """Who played or activated what, without its cost."""
    message = _("{player} plays {card}.") if event.at is None else _("{player} plays {card} at {target}.")
    if event.source:
        message = _("{player} activates {card}.") if event.at is None else _("{player} activates {card} at {target}.")
    return message.format(player=names[event.seat], card=event.source or event.card, target=whose(event.at or 0, names))


def _played(event: events.Played, names: Sequence[str]) -> str:
    text = move_made(event, names)
    if not event.cost.total:
        return text
    cost = _("That costs {cost}, leaving {left}.").format(cost=event.cost.total, left=laughter_text(event.after))
    return f"{text} {cost}"


def _used(event: events.Used, names: Sequence[str]) -> str:
    giggler, tickles = event.giggler, event.tickles
    message = _("{player} uses {card}, and has {laughter}. {giggler} is on {tickles} of {toughness} tickles.")
    if tickles is None:
        message = _("{player} uses {card}, and has {laughter}. {giggler} has fainted, so the laughing costs breath.")
    elif tickles > giggler.toughness:
        message = _(
            "{player} uses {card}, and has {laughter}. {giggler} is on {tickles} tickles, past its toughness of "
            "{toughness}, and will faint this evening."
        )
    player, laughter = names[event.seat], laughter_text(event.laughter)
    values = {"giggler": giggler, "tickles": tickles, "toughness": giggler.toughness}
    return message.format(player=player, card=event.instrument, laughter=laughter, **values)


def _tell_player(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.LostLife(seat=seat, amount=amount, doubled=doubled, after=after):
            message = _("{player} loses {amount}, leaving {after}.")
            if doubled:
                message = _("{player} is out of breath, and so loses double: {amount}, leaving {after}.")
            return message.format(player=names[seat], amount=amount_of(ActionType.HEAL, amount), after=after)
        case events.LostBreath(seat=seat, amount=amount, after=after, tangles=tangles):
            message = _("{player} loses {amount}, leaving {after}.")
            if tangles:
                message = _("{player} loses {amount}, leaving {after}, and is tangled until evening.")
            return message.format(player=names[seat], amount=amount_of(ActionType.BREATHE, amount), after=after)
        case events.Gained(seat=seat, action_type=action_type, amount=amount, after=after):
            message = _("{player} gains {amount}, making {after}.")
            return message.format(player=names[seat], amount=amount_of(action_type, amount), after=after)
        case events.Drew(seat=seat, count=count):
            return _("{player} draws {cards}.").format(player=names[seat], cards=cards(count))
        case events.TurnedUp(seat=seat, card=card):
            return _("{player} draws {cards}.").format(player=names[seat], cards=card)
        case events.Discarded(seat=seat, count=count, card=card):
            return _("{player} discards {cards}.").format(player=names[seat], cards=card or cards(count))
        case events.LaughterFaded(seat=seat, amount=amount):
            message = ngettext(
                "{player}'s {amount} unspent laughter fades.", "{player}'s {amount} unspent laughter fades.", amount
            )
            return message.format(player=names[seat], amount=amount)
        case events.Lost(seat=seat, cause=cause):
            return {
                LossCause.LIFE: _("{player} has no life left, and is out!"),
                LossCause.BREATH: _("{player} has reached the breath limit, and is out!"),
                LossCause.DECK: _("{player} has no card to draw, and is out!"),
            }[cause].format(player=names[seat])
    return None


def _tell_piece(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Marked(label=label, action_type=action_type, amount=amount, total=total, limit=limit):
            message = _("{card} takes {marks} ({total} of {limit}).")
            return message.format(card=whose(label, names), marks=marks(action_type, amount), total=total, limit=limit)
        case events.Boosted(labels=labels, boost=boost):
            message = _("Until evening, {boost} for {cards}.")
            return message.format(boost=boost_text(boost), cards=all_of(whose(label, names) for label in labels))
        case events.Turned(label=label, action_type=action_type):
            faints = _("{card} faints, and misses {player}'s next day.")
            if isinstance(label.card, Giggler):
                faints = _("{card} faints from laughing, and misses {player}'s next day.")
            others = {ActionType.WAKE: _("{card} wakes."), ActionType.READY: _("{card} is ready again.")}
            message = faints if action_type is ActionType.FAINT else others.get(action_type, _("{card} is destroyed."))
            return message.format(card=whose(label, names), player=names[label.owner])
    return None


def _tell_day(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.DayBegan(day=day, seat=seat):
            return _("Day {day} is {player}'s.").format(day=day, player=names[seat])
        case events.AfternoonBegan(seat=seat, after_combat=after_combat):
            message = _("It is {player}'s afternoon.") if after_combat else _("{player} makes no attack.")
            return message.format(player=names[seat])
        case events.Interrupted(seat=seat):
            return _("Someone has acted, so this stage of {player}'s day goes on.").format(player=names[seat])
        case events.EveningBegan(seat=seat) | events.DayCutShort(seat=seat):
            return _("{player}'s day ends.").format(player=names[seat])
        case PreferenceSet(preference=Preference(seat, name, int(value))):
            message = _("The referee will pass for {player} when they have nothing to play.")
            if name == END_AFTER:
                message = _("{player} will end the day after the combat, unless someone acts.")
            elif name == QUIET_DAY and value < 0:
                message = _("{player} wants to act, and is asked at each chance for the rest of the day.")
            elif name == QUIET_DAY:
                message = _("{player} passes for the rest of the day.")
            elif value == Autopass.ALL:
                message = _("The referee will pass every chance for {player}, and ask only for blockers.")
            elif value == Autopass.USUAL:
                message = _("The referee will stop for {player} only in their own combats, or when they ask.")
            elif not value:
                message = _("The referee will no longer pass for {player} when they might act.")
            return message.format(player=names[seat])
    return None


def _tell_game(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Chose(seat=seat, deck_list=deck_list, giggler=giggler, unpayable=unpayable):
            message = _("{player} plays {name} with {giggler}, and draws a hand.")
            if unpayable:
                message += " " + _("Mind: {giggler} has no {colors} laughter, which some of its cards cost.")
            colors = one_of(map(color_name, unpayable))
            return message.format(player=names[seat], name=deck_list, giggler=giggler, colors=colors)
        case events.Began(first=seat):
            return _("{player} goes first.").format(player=names[seat])
        case events.Mulliganed(seat=seat, cards=count):
            return _("{player} shuffles back, and draws {cards}.").format(player=names[seat], cards=cards(count))
        case events.Kept(seat=seat):
            return _("{player} keeps their hand.").format(player=names[seat])
        case events.Ended(winner=None):
            return _("The last players go out together: it is a draw.")
        case events.Ended(winner=int(seat)):
            return _("{player} wins the tournament!").format(player=names[seat])
    return None
