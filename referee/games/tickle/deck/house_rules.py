"""The house rules. A field added here can be set in a deck, with --rule, and on the start page."""

from dataclasses import dataclass

from referee.core.decks import LARGEST, Whole, house_rule, rules_tag
from referee.core.text import N_

MOST_PLAYERS = 4


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The numbers of the game, as a deck and its players have set them."""

    life: int = house_rule(Whole(1), 30, N_("Each player's starting life."))
    breath: int = house_rule(Whole(-LARGEST), 20, N_("Each player's starting breath."))
    breath_limit: int = house_rule(Whole(-LARGEST), -20, N_("A player loses on this breath or less."))
    hand: int = house_rule(Whole(0, 100), 8, N_("The cards drawn at the start, and kept each evening."))


RULES = rules_tag(HouseRules, N_("The numbers of the game. Each is also a house rule, as in --rule life=20."))
