"""A workbook's values as Excel shows them, which it does not save."""

import re
from datetime import date, datetime, time, timedelta
from fractions import Fraction

_CALENDAR = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|am/pm|y+|m+|d+|h+|s+', re.IGNORECASE)
_PARTS = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
_REGIONAL = "mm-dd-yy"  # Stands for whatever the reader's system does.


def shown(value: object, formats: str | None) -> str:
    formats = formats or "General"
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _fraction(value, formats) if re.search(r"\?/[?\d]", formats) else _number(value, formats)
    if isinstance(value, timedelta):
        return str(value)
    if isinstance(value, date | time):
        return _moment(value, "yyyy-mm-dd" if formats == _REGIONAL else formats.split(";")[0])
    return re.sub(r"_x(00[01][0-9A-F])_", lambda escape: chr(int(escape[1], 16)), str(value))


def _fraction(value: float, formats: str) -> str:
    fraction = Fraction(abs(value)).limit_denominator(999)
    whole, part = divmod(fraction, 1) if re.match("[#0] ", formats) else (0, fraction)
    return "-" * (value < 0) + (" ".join(str(each) for each in (whole, part) if each) or "0")


def _moment(value: date | time, shape: str) -> str:
    """A typed 1/2 becomes a date, and must come back as it is seen."""
    when = (
        value
        if isinstance(value, datetime)
        else datetime.combine(*((date.min, value) if isinstance(value, time) else (value, time())))
    )

    def part(found: re.Match[str]) -> str:
        if (code := found[0].lower())[0] in '"\\[':
            return "" if code[0] == "[" else found[0].strip('"\\')
        if code in _PARTS:
            return when.strftime(_PARTS[code])
        is_minutes = ":" in shape[max(0, found.start() - 1) : found.end() + 1]
        hour = (when.hour - 1) % 12 + 1 if "am/pm" in shape.lower() else when.hour
        numbers = {
            "y": when.year,
            "m": when.minute if is_minutes else when.month,
            "d": when.day,
            "h": hour,
            "s": when.second,
        }
        return str(numbers[code[0]]).zfill(len(code))

    return _CALENDAR.sub(part, shape)


def _number(value: float, formats: str) -> str:
    """With its decimals, its per cent and its unit, as in "$1.50" or "+2"."""
    parts = formats.split(";")
    shape, sign = (parts[1], "") if value < 0 and parts[1:] else (parts[0], "-" * (value < 0))
    shape = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r'"\1"', re.sub(r"[_*].|\[(?!\$)[^\]]*\]", "", shape))
    found = re.fullmatch(r'((?:"[^"]*"|[^"#0?@])*)[#,]*(0*)(?:\.(0*)(#*))?((?:"[^"]*"|[^"#0?/@])*)', shape)
    if not found or not (found[2] or found[3]):
        return f"{value:.15g}"
    before, whole, fixed, spare, after = (part or "" for part in found.groups())
    scale = 100 if "%" in re.sub('".*?"', "", shape) else 1
    digits = f"{abs(value) * scale:.{len(fixed + spare)}f}"
    digits = re.sub(rf"\.?0{{0,{len(spare)}}}$", "", digits) if spare else digits
    return sign + re.sub(r'["\\]', "", before + digits.zfill(len(whole)) + after).strip()
