"""The house rules. A field added here can be set in a deck, with --rule, and on the start page."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from referee.core.decks import LARGEST, Flag, Whole, house_rule, rules_tag
from referee.core.text import N_
from referee.games.cardfu.deck.changes import Stat

MOST_PLAYERS = 4


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The numbers of the game, as a deck and its players have set them."""

    health: int = house_rule(Whole(1), 50, N_("Each player's health as a game starts."))
    max_health: int = house_rule(Whole(1), 60, N_("The most health that a player can have."))
    shield: int = house_rule(Whole(-LARGEST), 0, N_("The starting shield."))
    attack: int = house_rule(Whole(-LARGEST), 0, N_("The starting attack."))
    counter_attack: int = house_rule(Whole(-LARGEST), 0, N_("The starting counter-attack."))
    hand: int = house_rule(Whole(1, 100), 5, N_("The cards in a hand."))
    games: int = house_rule(Whole(1, 999), 3, N_("The games in a match."))
    round_limit: int = house_rule(Whole(), 0, N_("Rounds after this one cost the penalty. 0 is no limit."))
    penalty: int = house_rule(Whole(), 1, N_("The health that a round past the limit costs."))
    penalty_every: int = house_rule(Whole(), 10, N_("The penalty grows after each so many rounds. 0 is never."))
    knockout_points: int = house_rule(Whole(), 5, N_("The extra points for a strike that takes a player to 0."))
    starter: bool = house_rule(
        Flag(), False, N_("Whether to play with only the cards marked Starter, and no power-ups.")
    )
    starting: Mapping[Stat, int] = field(init=False)  # The shield, attack and counter-attack above, by stat.

    def __post_init__(self) -> None:
        starting = {Stat.SHIELD: self.shield, Stat.ATTACK: self.attack, Stat.COUNTER_ATTACK: self.counter_attack}
        object.__setattr__(self, "starting", starting)
        object.__setattr__(self, "max_health", max(self.health, self.max_health))

    @property
    def has_penalty(self) -> bool:
        return bool(self.round_limit and self.penalty)

    def penalty_in(self, round_number: int) -> int:
        """The health that each turn of a round costs (C16)."""
        late = round_number - self.round_limit
        if not self.round_limit or late < 1:
            return 0
        rises = (late - 1) // self.penalty_every if self.penalty_every else 0
        return self.penalty * (1 + rises)


RULES = rules_tag(HouseRules, N_("The numbers of the game. Each is also a house rule, as in --rule games=1."))
