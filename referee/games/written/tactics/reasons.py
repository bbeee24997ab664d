"""Why a plan is good, in the game's own words: what it is sure to do, and what the computer likes most about it."""

from collections import defaultdict
from collections.abc import Sequence

from referee.core.engine import Event, Plan
from referee.core.strategy import DETAIL, DescribedPlan, Feature, Policy
from referee.core.text import _, labelled, ngettext, number
from referee.games.other.display.tiles import card_text
from referee.games.other.engine.card_labels import card_name
from referee.games.other.engine.layout import cards_by_id
from referee.games.written.display.narration import tell
from referee.games.written.engine import events
from referee.games.written.engine.moves import PickAnswer
from referee.games.written.state import WrittenState
from referee.games.written.tactics.foresight import alone, tried
from referee.games.written.tactics.plans import STOP

_MOST_RESULTS = 2
_TELLING = 0.25  # A feature is worth naming if it counts for so much of what the weightiest does.


def sure_results(world: WrittenState, seat: int, plan: Plan) -> str:
    """What a plan is sure to do to the scores or the order of play, and else what its card says. It may be nothing."""
    happened: list[Event] = []
    is_together = world.asker.is_secret  # What it does then depends on the others.
    after = world if is_together else tried(alone(world, seat), plan, happened)
    if seat in after.winners:
        return _("It wins the game.")
    sentences = [tell(event, world) for event in happened if _is_result(event)][:_MOST_RESULTS]
    text = _text_of_card(world, plan) if _is_text_to_come(world, plan, happened) else ""
    return " ".join(filter(None, (*sentences, text)))


def liking_for(own: DescribedPlan, plans: Sequence[DescribedPlan], policy: Policy) -> str:
    """What the computer likes most about one of some plans."""
    merits = (_worded(feature, value, is_more) for feature, value, is_more in _merits(own, plans, policy))
    if merit := next(filter(None, merits), ""):
        return merit
    if len(plans) == 1:
        return _("It is the only move.")
    is_best = own.worth(policy) == max(each.worth(policy) for each in plans)
    return (
        _("The computer's practice games favour this.")
        if is_best
        else _("The computer's practice games favour another move.")
    )


def _is_result(event: Event) -> bool:
    is_score = isinstance(event, events.Counted) and event.verb is not None
    return event.is_news and (is_score or isinstance(event, events.Transferred | events.Commanded))


def _is_text_to_come(world: WrittenState, plan: Plan, happened: Sequence[Event]) -> bool:
    """Whether the plan's card may yet do something that the events do not tell. A card's events cite its name."""
    names = {card_name(world.deck, move.answer) for move in plan if isinstance(move, PickAnswer)}
    counts = [event for event in happened if isinstance(event, events.Counted | events.Transferred)]
    is_only_marked = any(isinstance(event, events.Counted) and event.card for event in counts)
    return not is_only_marked and not any(event.rule in names for event in counts)


def _text_of_card(world: WrittenState, plan: Plan) -> str:
    deck = world.deck
    ids = [move.answer for move in plan if isinstance(move, PickAnswer) and move.answer in cards_by_id(deck)]
    text = card_text(deck, ids[0]) if len(ids) == 1 else ""
    return labelled(card_name(deck, ids[0]), text) if text else ""


def _merits(own: DescribedPlan, plans: Sequence[DescribedPlan], policy: Policy) -> list[tuple[Feature, float, bool]]:
    """The features by which a plan gains on the average one, the most telling first.

    Each has its value, and whether that is more than the average plan's.
    """
    gains: defaultdict[Feature, float] = defaultdict(float)
    excess: defaultdict[Feature, float] = defaultdict(float)
    for plan, share in ((own, 1), *((each, -1 / len(plans)) for each in plans)):
        weights = policy.get(plan.topic, {})
        for feature, value in plan.features:
            gains[_family(feature)] += share * value * weights.get(feature, 0)
            excess[feature] += share * value
    values = dict(own.features)
    if not isinstance(own.plan[-1], PickAnswer):  # What it lacks beside a plan with a card says nothing of it.
        gains = defaultdict(float, {family: gain for family, gain in gains.items() if family in values})
    least = max(_TELLING * max(gains.values(), default=0), 1e-9)
    telling = sorted((family for family, gain in gains.items() if gain >= least), key=lambda family: -gains[family])
    return [(family, values.get(family, 0), excess[family] > 0) for family in telling]


def _family(feature: Feature) -> Feature:
    """The plain feature of which one is a refinement, such as a card's rank at a certain stage of the game."""
    return feature[: {"number": 2, "against": 4, DETAIL: 1, STOP: 1}.get(feature[0], len(feature))]


def _worded(feature: Feature, value: float, is_more: bool) -> str:
    """A feature as a sentence. Empty for one that would tell a person nothing."""
    count = round(value)
    match feature:
        case ("kept", name):
            return _("It leaves your hand with this {name}: {number}.").format(name=name, number=number(count))
        case ("groups kept", name) if count and is_more:
            return _("It keeps the most that counts as a {name}.").format(name=name)
        case (_option, pile, "adds", name):
            message = _("The top card of the {pile} would change your {name} by {number}.")
            return message.format(pile=pile, name=name, number=f"{count:+}".replace("-", "−"))
        case ("against", row, contest, standing) if is_more:
            return _against(row, contest, standing)
        case ("number", name):
            message = (
                _("Among your choices, its {name} is high.") if is_more else _("Among your choices, its {name} is low.")
            )
            return message.format(name=name)
        case ("is", name) if is_more:
            return _("It is {name}.").format(name=name)
        case ("alike" | "any alike", zone, trait) if not count:
            return _("Its {trait} is not matched in the {zone}.").format(zone=zone, trait=trait)
        case ("alike" | "any alike", zone, trait) if is_more:
            return _("Its {trait} is matched in the {zone}.").format(zone=zone, trait=trait)
        case ("next to", zone, order, *_trait) if is_more:
            return _("Its {order} is next to another in the {zone}.").format(zone=zone, order=order)
        case ("of it", zone) if count and is_more:
            message = ngettext("The {zone} has {count} card of it.", "The {zone} has {count} cards of it.", count)
            return message.format(zone=zone, count=count)
        case ("known to be held",) if count:
            return _("Another player is known to hold one.")
        case ("known to be lacked",) if not is_more:
            return _("Play has not shown that the others lack one.")
        case ("opponent", "standing") if is_more:
            return _("They are doing the best.")
    return ""


def _against(row: str, contest: str, standing: str) -> str:
    messages = {
        "beats": _("It beats what is in the {row}, by {contest}."),
        "loses to": _("It stays under the best card in the {row}, by {contest}."),
        "loses to partner": _("Your partner has the best card in the {row}, by {contest}."),
        "differs": _("It does not follow the first card in the {row}."),
    }
    return messages.get(standing, "").format(row=row, contest=contest)
