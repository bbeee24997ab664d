"""A Tickle Tournament player's reference cards."""

from referee.core.printing import Passage, passage
from referee.core.text import _, number
from referee.games.tickle.deck.house_rules import HouseRules


def references(rules: HouseRules) -> list[Passage]:
    day = [
        _("*Dawn.* Ready instruments, withdraw attackers, wake cards, do dawn abilities."),
        _("*Breakfast.* Draw a card."),
        _("*Morning.* Play cards."),
        _("*Midday.* Combat."),
        _("*Afternoon.* Play cards."),
        _("*Evening.* Discard down to {hand}. Gigglers faint. Wounds, tickles, boosts and tangles go."),
    ]
    combat = [
        _("Name *attackers*, all against one opponent."),
        _("Anyone may play quick tricks and use abilities."),
        _("The defender names *blockers*."),
        _("Quick tricks and abilities again."),
        _("*Wounds*, all at once. Unblocked ones take life."),
        _("*Tickles*, from those still in the fight. Unblocked ones take breath."),
    ]
    laughter = [
        _("Turn an *instrument* sideways for its laughs. One has your Giggler's colour."),
        _("Your Giggler takes as many *tickles*. If it is fainted, you lose that much *breath*."),
        _("Pay colours first. Pay the number with colourless, then with the colour you have most of."),
        _("What is left is lost as the stage ends."),
    ]
    limits = [
        _("More wounds than toughness: *destroyed*."),
        _("More tickles than tickle toughness: *faints*, and misses your next day."),
        _("Over 3 breath lost at once: *tangled*."),
        _("On 0 breath or less: lose *double* life."),
        _("*You lose* on 0 life, on {limit} breath, or if you cannot draw."),
    ]
    return [
        passage(_("Your day"), "mdi-weather-sunny", day, numbered=True, hand=rules.hand),
        passage(_("Combat"), "mdi-sword-cross", combat, numbered=True),
        passage(_("Laughter"), "mdi-emoticon-lol", laughter),
        passage(_("Too much to take"), "mdi-sleep", limits, limit=number(rules.breath_limit)),
    ]
