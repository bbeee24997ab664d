"""A chance in words: as a percentage, as "about 1 in 8", and as a fraction."""

from fractions import Fraction
from math import log10

from referee.core.text import _, decimal, likelihood, percentage, pgettext

_MOST_DECIMALS = 4
_LARGEST_DENOMINATOR = 10**7  # A longer fraction tells a reader nothing.
_LARGEST_IN_FIGURES = 10**15


def as_percent(chance: Fraction) -> str:
    """A chance with one decimal, or near 0% and 100% with enough to show two digits of the gap."""
    if chance in (0, 1):
        return percentage(100 * int(chance))
    gap = 100 * min(chance, 1 - chance)
    decimals = 1
    while gap * 10**decimals < 10 and decimals < _MOST_DECIMALS:
        decimals += 1
    return likelihood(chance, decimals)


def as_sentence(chance: Fraction) -> str:
    """A chance in all its forms, as in "7.7%, or 1 in 13"."""
    if chance == 0:
        return _("0%: it cannot happen.")
    if chance == 1:
        return _("100%: it is certain.")
    if chance <= Fraction(1, 2):
        sentence = _("{percent}, or {one_in}.").format(percent=as_percent(chance), one_in=_one_in(chance))
    else:
        message = _("{percent}. The chance that it fails is {one_in}.")
        sentence = message.format(percent=as_percent(chance), one_in=_one_in(1 - chance))
    if chance.numerator == 1 or chance.denominator >= _LARGEST_DENOMINATOR:
        return sentence
    return _("{sentence} As a fraction it is {fraction}.").format(sentence=sentence, fraction=chance)


def as_average(value: Fraction) -> str:
    """A mean, with two decimals."""
    return decimal(f"{float(value):.2f}")


def _one_in(chance: Fraction) -> str:
    times = 1 / chance
    if times >= _LARGEST_IN_FIGURES:
        return _("less than 1 in 10^{power}").format(power=_power_below(times))
    if times.denominator == 1:
        return _("1 in {number}").format(number=_in_thousands(int(times)))
    number = decimal(f"{float(times):.1f}".removesuffix(".0")) if times < 10 else _in_thousands(round(times))
    return _("about 1 in {number}").format(number=number)


def _power_below(number: Fraction) -> int:
    power = int(log10(int(number)))
    return power if 10**power < number else power - 1


def _in_thousands(number: int) -> str:
    return f"{number:,}".replace(",", pgettext("thousands mark", ","))
