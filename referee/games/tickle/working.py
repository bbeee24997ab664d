"""The arithmetic behind each result, for `why`."""

from collections.abc import Iterator

from referee.core.corrections import Wished
from referee.core.engine import Event
from referee.core.rules import Reason
from referee.core.words import _
from referee.games.tickle import events
from referee.games.tickle.abilities import Deed
from referee.games.tickle.cards import Giggler
from referee.games.tickle.phrases import color_name, laughter_text, marks
from referee.games.tickle.telling import PlayerNames, tell, whose


def explain(event: Event, names: PlayerNames) -> Iterator[Reason]:
    match event:
        case events.Played(cost=cost, before=before, after=after) if cost.total:
            yield Reason(tell(event, names), event.rule)
            message = _(
                "{before} less {cost} leaves {after}: colours first, then colourless, then the commonest colour."
            )
            values = {"before": laughter_text(before), "cost": laughter_text(cost), "after": laughter_text(after)}
            yield Reason(message.format(**values), "T6")
        case events.Used(instrument=instrument, color=color, tickles=tickles):
            message = _("{card} gives {laughs} laughter, of which one is {color}.")
            yield Reason(message.format(card=instrument, laughs=instrument.laughs, color=color_name(color)), "T5")
            yield Reason(tell(event, names), "T9" if tickles is None else "T8")
        case events.Dealt(printed=printed, strength=strength):
            boosted = " " + _("Boosts make its {printed} a {strength}.").format(printed=printed, strength=strength)
            yield Reason(tell(event, names) + boosted * (printed != strength), event.rule)
        case events.LostLife(seat=seat, wounds=wounds, doubled=doubled, after=after):
            message = _("{player}'s life: {before} - {wounds} = {after}.")
            if doubled:
                message = _(
                    "{player}'s breath is 0 or less, which doubles the loss. Life: {before} - 2 × {wounds} = {after}."
                )
            before_life = after + wounds * (1 + doubled)
            yield Reason(message.format(player=names[seat], before=before_life, wounds=wounds, after=after), event.rule)
        case events.LostBreath(seat=seat, amount=amount, after=after, tangles=tangles):
            message = _("{player}'s breath: {before} - {amount} = {after}.")
            yield Reason(message.format(player=names[seat], before=after + amount, amount=amount, after=after), "T11")
            if tangles:
                yield Reason(
                    _("That is more than 3 at once, so {player} is tangled.").format(player=names[seat]), "T14"
                )
        case events.Turned(marks=count) if count:
            yield Reason(f"{_past_its_limit(event, names)} {tell(event, names)}", event.rule)
        case Wished():
            yield Reason(tell(event, names), "T19")
        case _:
            yield Reason(tell(event, names), event.rule)


def _past_its_limit(event: events.Turned, names: PlayerNames) -> str:
    is_wounded = event.deed is Deed.DESTROY
    message = _("{card} has {marks}, more than its tickle toughness of {limit}.")
    if is_wounded or isinstance(event.label.card, Giggler):
        message = _("{card} has {marks}, more than its toughness of {limit}.")
    count = marks(Deed.WOUND if is_wounded else Deed.TICKLE, event.marks)
    return message.format(card=whose(event.label, names), marks=count, limit=event.limit)
