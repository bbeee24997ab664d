"""The arithmetic behind each result, for `why`."""

from collections.abc import Iterator, Sequence

from referee.core.display import Explanation
from referee.core.engine import Event, Facts, PreferenceSet
from referee.core.text import _
from referee.games.tickle.deck.abilities import ActionType
from referee.games.tickle.deck.cards import Giggler
from referee.games.tickle.deck.vocabulary import color_name, laughter_text, marks
from referee.games.tickle.display.narration import tell, whose
from referee.games.tickle.engine import events


def explain(event: Event, facts: Facts) -> Iterator[Explanation]:
    """The steps that led to an event, each with its rule."""
    names = facts.setup.players
    told = tell(event, facts)
    match event:
        case events.Played(cost=cost, before=before, after=after) if cost.total:
            yield Explanation(told, event.rule)
            message = _(
                "{before} less {cost} leaves {after}: colours first, then colourless, then the commonest colour."
            )
            values = {"before": laughter_text(before), "cost": laughter_text(cost), "after": laughter_text(after)}
            yield Explanation(message.format(**values), "T6")
        case events.Used(instrument=instrument, color=color, tickles=tickles):
            message = _("{card} gives {laughs} laughter, of which one is {color}.")
            yield Explanation(message.format(card=instrument, laughs=instrument.laughs, color=color_name(color)), "T5")
            yield Explanation(told, "T9" if tickles is None else "T8")
        case events.Dealt(printed=printed, strength=strength) if printed != strength:
            boosted = _("Boosts make its {printed} a {strength}.").format(printed=printed, strength=strength)
            yield Explanation(f"{told} {boosted}", event.rule)
        case events.LostLife(seat=seat, wounds=wounds, doubled=doubled, after=after):
            message = _("{player}'s life: {before} - {wounds} = {after}.")
            if doubled:
                message = _(
                    "{player}'s breath is 0 or less, which doubles the loss. Life: {before} - 2 × {wounds} = {after}."
                )
            text = message.format(player=names[seat], before=after + event.amount, wounds=wounds, after=after)
            yield Explanation(text, event.rule)
        case events.LostBreath(seat=seat, amount=amount, after=after, tangles=tangles):
            message = _("{player}'s breath: {before} - {amount} = {after}.")
            text = message.format(player=names[seat], before=after + amount, amount=amount, after=after)
            yield Explanation(text, "T11")
            if tangles:
                message = _("That is more than 3 at once, so {player} is tangled.")
                yield Explanation(message.format(player=names[seat]), "T14")
        case events.Turned(marks=count) if count:
            yield Explanation(f"{_past_its_limit(event, names)} {told}", event.rule)
        case PreferenceSet():
            yield Explanation(told, "T19")
        case _:
            yield Explanation(told, event.rule)


def _past_its_limit(event: events.Turned, names: Sequence[str]) -> str:
    is_wounded = event.action_type is ActionType.DESTROY
    message = _("{card} has {marks}, more than its tickle toughness of {limit}.")
    if is_wounded or isinstance(event.label.card, Giggler):
        message = _("{card} has {marks}, more than its toughness of {limit}.")
    count = marks(ActionType.WOUND if is_wounded else ActionType.TICKLE, event.marks)
    return message.format(card=whose(event.label, names), marks=count, limit=event.limit)
