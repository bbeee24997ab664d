"""Refusals: why the rules forbid a move."""

from referee.core.chance import TWO_DICE, Dice
from referee.core.errors import UserError
from referee.core.text import N_, _


class Refusal:
    """The rule that forbids a move, and a message with its values.

    It is worded only if it is shown, since listing the legal moves makes many. So mark the message with `N_`.
    """

    __slots__ = ("message", "rule", "values")

    def __init__(self, rule: str, message: str, **values: object) -> None:
        self.rule, self.message, self.values = rule, message, values

    def __str__(self) -> str:
        return self.reason

    @property
    def reason(self) -> str:
        """The message in the reader's language, with the rule's id if it has one."""
        reason = _(self.message).format(**self.values)
        return _("{reason} (rule {rule})").format(reason=reason, rule=self.rule) if self.rule else reason


class Elsewhere(Refusal):
    """Refuses a card because it is not in the place from which the move takes one."""

    __slots__ = ()


class Miscount(Refusal):
    """Refuses a real card that, by the count of those seen, cannot be there. `force` waives it, so check it last."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"{self.reason} " + _("If it really is there, type force before the line.")


class Illegal(UserError):
    """Raised for a move that is understood, and that a rule forbids."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(str(refusal))
        self.refusal, self.rule = refusal, refusal.rule


def roll_refusal(dice: Dice, total: int) -> Refusal | None:
    """Refuse a total that the dice cannot show."""
    if total in dice.totals:
        return None
    if dice == TWO_DICE:
        return Refusal("F1", N_("Two dice add up to 2 to 12."))
    return Refusal("", N_("A roll of {dice} is {least} to {most}."), dice=dice, least=dice.count, most=dice.totals[-1])
