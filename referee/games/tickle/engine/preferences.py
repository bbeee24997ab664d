"""The preferences that a player can state, for the referee to pass for them (T19)."""

from enum import IntEnum

# A preference whose value is the day on which to pass every chance. Negated, it is the day on which to pass none.
QUIET_DAY = "quiet-day"
AUTOPASS = "autopass"
# To end the day as soon as its combat is over. Its value is the state's `moment`, so it lapses if anyone acts.
END_AFTER = "end-after"


class Autopass(IntEnum):
    """The values of the preference `AUTOPASS`."""

    OFF = 0
    ON = 1  # Whenever the player cannot act, as far as the referee knows. With a dealt hand, that tells the others so.
    ALL = 2
    USUAL = 3  # Every chance on a person's day but the last of the player's own combats. That rests on public facts.
