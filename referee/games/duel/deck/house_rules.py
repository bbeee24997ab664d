"""The house rules. A field added here can be set in a deck, with --rule, and on the start page."""

from dataclasses import dataclass, field

from referee.core.decks import Flag, ListOf, OneOf, Whole, house_rule, rules_tag
from referee.core.text import N_


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The numbers of the game, as a deck and its players have set them."""

    mode: str = house_rule(OneOf(("basic", "advanced")), "basic", N_("Advanced adds hands, dice and abilities."))
    rounds: int = house_rule(Whole(1, 999, odd=True), 3, N_("A match is the best of this many."))
    health: int = house_rule(Whole(1), 2000, N_("Each side's health as a round starts."))
    team: int = house_rule(Whole(1, 100), 4, N_("The wizards in a team."))
    damage: tuple[int, ...] = house_rule(
        ListOf(Whole()),
        (200, 400, 800, 1600, 2000),
        N_("A monster's damage when 0, 1, 2 and so on of your wizards share its school."),
    )
    zero_loses: bool = house_rule(Flag(), False, N_("Whether a side on exactly 0 health loses."))
    own_monsters: bool = house_rule(Flag(), False, N_("Whether each player keeps half of the monsters."))
    hand: int = house_rule(Whole(1, 100), 3, N_("The monsters in a hand, in the advanced game."))
    life_bonus: str = house_rule(OneOf(("turn", "round")), "turn", N_("How often regenerate is given."))
    # These follow from the others, and are asked for on every turn.
    advanced: bool = field(init=False)
    life_bonus_once: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "advanced", self.mode == "advanced")
        object.__setattr__(self, "life_bonus_once", self.life_bonus == "round")

    @property
    def wins_needed(self) -> int:
        return self.rounds // 2 + 1

    @property
    def ladder(self) -> tuple[int, ...]:
        """The damage for 0, 1, 2 and so on wizards, as far as a team can reach."""
        return self.damage[: self.team + 1]

    def damage_for(self, wizards: int) -> int:
        """The damage for so many matching wizards. Past the end of the list, its last value holds (D6)."""
        return self.damage[min(wizards, len(self.damage) - 1)]

    def lethal(self, health: int) -> int:
        """The least damage that beats a side on this health (D7)."""
        return health if self.zero_loses else health + 1


RULES = rules_tag(HouseRules, N_("The numbers of the game. Each is also a house rule, as in --rule rounds=5."))
