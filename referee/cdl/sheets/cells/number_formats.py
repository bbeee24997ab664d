"""Numbers as Excel shows them. A workbook saves only the value and its format, and no library rounds as Excel does."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(r'"[^"]*"?|\\.|[_*].|\[[^\]]*\]|general|e[+-]|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|=|<|>) ?(-?\d+\.?\d*)\]")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_DIGITS = ("0", "#", "?")
_GENERAL_WIDTH = 11  # Characters.
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)  # Room for any float, with any format's decimals.
_LONGEST_FORMAT = 255  # Excel's own limit.

Section = tuple[str, ...]  # The tokens for one range of numbers, such as the negative ones.


class FormattedNumber(NamedTuple):
    """A number as a cell shows it."""

    text: str
    figure: str  # The sign and the digits alone.


def shown_number(value: float, number_format: str) -> FormattedNumber:
    """A number as its format shows it. A sign that the format shows only by colour is put back."""
    number = Decimal(f"{value:.15g}")  # Excel keeps so many digits, which makes 1.005 a true half.
    if not number.is_finite():
        return FormattedNumber("#NUM!", "")
    section, shows_sign = _section_for(number, _sections(number_format))
    text, magnitude = _formatted(abs(number), section)
    is_negative = number < 0 and magnitude != 0
    figure = _plain(-magnitude if is_negative else magnitude)
    return FormattedNumber(("-" if is_negative and not shows_sign else "") + " ".join(text.split()), figure)


def shown_text(text: str, number_format: str) -> str:
    """Text with any words that its format puts round it."""
    section = _sections(number_format)[-1]
    return "".join(text if token == "@" else _literal(token) for token in section) if "@" in section else text


@lru_cache(maxsize=256)
def _sections(number_format: str) -> list[Section]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format[:_LONGEST_FORMAT]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return list(map(tuple, sections))


def _section_for(number: Decimal, all_sections: list[Section]) -> tuple[Section, bool]:
    """The section that shows a number, and whether it tells by itself that the number is negative."""
    sections = [section for section in all_sections[:3] if "@" not in section] or [("General",)]
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if any(conditions):
        met = (section for section, test in zip(sections, conditions, strict=True) if _holds(test, number))
        section = next(met, ("General",))
    elif number == 0 and len(sections) > 2:
        section = sections[2]
    elif number < 0 and len(sections) > 1:
        section = sections[1]
    else:
        section = sections[0]
    words = "".join(map(_literal, section))
    is_only_recoloured = words.strip() == "".join(map(_literal, sections[0])).strip()
    return section, "-" in words or not (is_only_recoloured or any(conditions))


def _holds(condition: re.Match[str] | None, number: Decimal) -> bool:
    return not condition or bool(_COMPARISONS.get(condition[1], operator.ne)(number, Decimal(condition[2])))


def _formatted(magnitude: Decimal, section: Section) -> tuple[str, Decimal]:
    """The text for a number that is not negative, and the number as it is rounded there."""
    magnitude *= 100 ** section.count("%")
    digit_indexes = [index for index, token in enumerate(section) if token in _DIGITS]
    if not digit_indexes:
        general = _general(magnitude)
        return "".join(general if token.lower() == "general" else _literal(token) for token in section), magnitude
    if "/" in section[digit_indexes[0] :] and section[section.index("/", digit_indexes[0]) - 1] in _DIGITS:
        return _fraction(magnitude, section, digit_indexes[0]), magnitude
    if marker := next((index for index, token in enumerate(section) if token.lower() in ("e+", "e-")), None):
        return _scientific(magnitude, section, marker), magnitude
    return _decimal(magnitude, section)


def _general(magnitude: Decimal) -> str:
    if magnitude != magnitude.to_integral() and magnitude > Decimal("1e-9"):
        magnitude = _rounded(magnitude, max(0, _GENERAL_WIDTH - len(str(int(magnitude))) - 1))
    return _plain(magnitude) if magnitude == 0 or Decimal("1e-9") < magnitude < 10**15 else f"{float(magnitude):.6G}"


def _decimal(magnitude: Decimal, section: Section) -> tuple[str, Decimal]:
    point = section.index(".") if "." in section else len(section)
    before, after = section[:point], section[point + 1 :]
    shape = "".join(token if token in (*_DIGITS, ",", ".") else " " for token in section)
    thousands = len("".join(re.findall(r"(?<=[0#?]),+(?![0#?,])", shape)))  # Each last comma divides by 1,000.
    decimals = sum(token in _DIGITS for token in after)
    rounded = _rounded(magnitude.scaleb(-3 * thousands), decimals)
    whole, _point, part = f"{rounded:f}".partition(".")
    is_grouped = bool(re.search(r"[0#?],[0#?]", shape[:point]))
    tail = _decimals(part, after)
    point_shown = "." if any(map(str.isdigit, tail[:1])) else ""
    return _whole_part(whole.lstrip("0"), before, is_grouped) + point_shown + tail, rounded.scaleb(3 * thousands)


def _whole_part(digits: str, tokens: Section, is_grouped: bool) -> str:
    """Digits laid into their places from the right. The first place takes all that are left over."""
    digit_indexes = [index for index, token in enumerate(tokens) if token in _DIGITS]
    zeros = sum(index >= tokens.index("0") for index in digit_indexes) if "0" in tokens else 0
    digits = digits.zfill(zeros)
    parts = ["" if token in (*_DIGITS, ",") else _literal(token) for token in tokens]
    if not digit_indexes:
        return "".join(parts) + digits
    if is_grouped:
        digits = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits)
    else:
        for index in reversed(digit_indexes[1:]):
            digits, parts[index] = digits[:-1], digits[-1:]
    parts[digit_indexes[0]] = digits
    return "".join(parts)


def _decimals(digits: str, tokens: Section) -> str:
    """The digits after the point, without the last zeros where their places are optional."""
    places = [token for token in tokens if token in _DIGITS]
    least = len("".join(places).rstrip("#?"))
    left = iter(digits.rstrip("0").ljust(least, "0"))
    return "".join(next(left, "") if token in _DIGITS else _literal(token) for token in tokens if token != ",")


def _scientific(magnitude: Decimal, section: Section, marker: int) -> str:
    power = magnitude.adjusted() if magnitude else 0
    if _decimal(magnitude.scaleb(-power), section[:marker])[1] >= 10:
        power += 1
    sign = "-" if power < 0 else section[marker][1].strip("-")
    mantissa = _decimal(magnitude.scaleb(-power), section[:marker])[0]
    return mantissa + section[marker][0] + sign + _whole_part(str(abs(power)), section[marker + 1 :], False)


def _fraction(magnitude: Decimal, section: Section, start: int) -> str:
    """As in "1 3/4". The format gives the denominator, or how many digits it may have."""
    slash = section.index("/", start)
    end = next(
        (index for index in range(slash + 1, len(section)) if section[index] not in "0123456789#?"), len(section)
    )
    below = "".join(section[slash + 1 : end]) or "?"
    has_whole_part = any(token not in _DIGITS for token in section[start:slash])
    if below.isdecimal() and int(below):
        denominator = int(below)
        numerator = int(_rounded(magnitude * denominator, 0))
    else:
        numerator, denominator = Fraction(magnitude).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, numerator = divmod(numerator, denominator) if has_whole_part else (0, numerator)
    parts = [str(whole) if whole or not numerator else "", f"{numerator}/{denominator}" if numerator else ""]
    return "".join((*map(_literal, section[:start]), " ".join(filter(None, parts)), *map(_literal, section[end:])))


def _literal(token: str) -> str:
    """What a token prints by itself."""
    if token.startswith("[$"):  # A currency, and then its locale.
        return token[2:-1].partition("-")[0]
    if token.startswith(("[", "_", "*")) or token in (*_DIGITS, ".", ",") or token.lower() == "general":
        return ""
    return token[1:] if token.startswith("\\") else token.strip('"')


def _rounded(magnitude: Decimal, decimals: int) -> Decimal:
    return magnitude.quantize(Decimal(1).scaleb(-decimals), context=_EXACT)


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}" if number else "0"
