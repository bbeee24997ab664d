"""Reading the values in a column: as numbers, and as lists."""

import re
from decimal import Decimal

from referee.core.text import Text

_NUMBER = re.compile(r"[$€£]?([+-]?[0-9]{1,15}(?:[.,][0-9]{1,2}|\.[0-9]{3,9})?)(?: ?[%$€£]| [^\W\d]+)?")
_BETWEEN_VALUES = re.compile(r"[,;/]| [-–—] ")


def number_in(value: Text) -> Decimal | None:
    """The number that a value is, with or without a unit, as in "2" and "2 gold". None for such as "X" and "2R"."""
    found = _NUMBER.fullmatch(str(value).replace("−", "-"))
    return Decimal(found[1].replace(",", ".")) if found else None


def listed_in(value: str) -> list[str]:
    """The parts of a value that lists several, as "Creature — Elf" and "Fire, Water" do. Empty for any other."""
    parts = [part.strip() for part in _BETWEEN_VALUES.split(value)]
    are_words = all(part[:1].isalpha() for part in parts)
    return parts if are_words and len(parts) > 1 else []
