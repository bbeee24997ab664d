"""What a card is made of: strikes, modifiers and effects (C4 to C10, C17 to C24).

Reading a deck fills in every default, so two changes are equal exactly when they behave alike.
"""

from dataclasses import dataclass
from enum import StrEnum

FOREVER = -1  # As a longevity.


class Target(StrEnum):
    SELF = "self"
    OPPONENT = "opponent"
    OPPONENTS = "opponents"
    EVERYONE = "everyone"


class ModifierKind(StrEnum):
    ATTACK = "attack"
    MAGIC = "magic"
    HEALTH = "health"
    POISON = "poison"
    CURSE = "curse"
    EXPERIENCE = "experience"
    POWER_UP = "power-up"


class Stat(StrEnum):
    """What CDL calls an attribute."""

    HEALTH = "health"
    SHIELD = "shield"
    ATTACK = "attack"
    COUNTER_ATTACK = "counter-attack"
    EXPERIENCE = "experience"


# These are read from a list of entries (C11). The other two are plain numbers.
READ_STATS = (Stat.SHIELD, Stat.ATTACK, Stat.COUNTER_ATTACK)


class ValueType(StrEnum):
    RELATIVE = "relative"
    ABSOLUTE = "absolute"
    AT_LEAST = "at-least"
    PERCENTAGE = "percentage"

    def applied(self, value: int, amount: int) -> int:
        # By value, since Python 3.11 is slow to find an enum's members.
        match self:
            case "relative":
                return amount + value
            case "absolute":
                return value
            case "at-least":
                return max(amount, value)
        return amount * value // 100


class LongevityType(StrEnum):
    """A longevity type."""

    TURN = "turn"
    ROUND = "round"
    ATTACK = "attack"
    DEFENSE = "defense"


class EffectType(StrEnum):
    SKIP_TURN = "skip-turn"
    PARALYZE = "paralyze"
    CLEAR = "clear-modifiers"
    SHOW_CARDS = "show-cards"
    HIDE_CARDS = "hide-cards"
    INVISIBLE = "invisible"
    IMMUNE = "immune"
    REINCARNATE = "reincarnate"


class Viewers(StrEnum):
    SOURCE = "source"
    HOLDER = "holder"
    OTHERS = "others"
    EVERYONE = "everyone"

    def include(self, seat: int | None, source: int, holder: int) -> bool:
        """None is an onlooker, who sees only what is shown to everyone."""
        match self:
            case Viewers.SOURCE:
                return seat == source
            case Viewers.HOLDER:
                return seat == holder
            case Viewers.OTHERS:
                return seat not in (holder, None)
        return True


@dataclass(frozen=True, kw_only=True, slots=True)
class Change:
    target: Target
    probability: int = 100
    longevity: int = 0  # 0 is none.
    counts: LongevityType = LongevityType.TURN

    @property
    def takes_roll(self) -> bool:
        return 0 < self.probability < 100


@dataclass(frozen=True, kw_only=True, slots=True)
class Strike(Change):
    value: int


@dataclass(frozen=True, kw_only=True, slots=True)
class Modifier(Change):
    kind: ModifierKind
    stat: Stat
    value: int
    value_type: ValueType = ValueType.RELATIVE
    each: bool = False  # It applies on every count, and not on arrival.
    reverts: bool = False


@dataclass(frozen=True, kw_only=True, slots=True)
class Effect(Change):
    type: EffectType
    value: int | None = None
    kinds: tuple[ModifierKind, ...] = ()
    viewers: Viewers = Viewers.SOURCE
