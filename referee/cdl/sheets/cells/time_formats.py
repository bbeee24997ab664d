"""Dates, times and durations as Excel shows them. A typed 1/2 becomes a date, and must come back as it is seen."""

import re
from datetime import date, datetime, time, timedelta

_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|am/pm|y+|m+|d+|h+|s+', re.IGNORECASE)
_NAMES = {"yy": "%y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_REGIONAL = "mm-dd-yy"  # Stands for whatever the reader's system does.
_DAY_ZERO = datetime(1899, 12, 31)


def shown_time(value: date | time | timedelta, number_format: str) -> str:
    """A date, a time or a duration as its format shows it."""
    pattern = "yyyy-mm-dd" if number_format in (_REGIONAL, "General") else number_format.split(";")[0]
    when = _as_datetime(value)
    return _TOKEN.sub(lambda token: _part(token, when, pattern), pattern)


def _as_datetime(value: date | time | timedelta) -> datetime:
    if isinstance(value, timedelta):
        return _DAY_ZERO + timedelta(seconds=round(value.total_seconds()))
    if isinstance(value, time):
        return datetime.combine(_DAY_ZERO, value)
    return value if isinstance(value, datetime) else datetime.combine(value, time())


def _part(token: re.Match[str], when: datetime, pattern: str) -> str:
    code = token[0].lower()
    if elapsed := re.fullmatch(r"\[(h+|m+|s+)\]", code):
        seconds = int((when - _DAY_ZERO).total_seconds())
        return str(seconds // _SECONDS_IN[code[1]]).zfill(len(elapsed[1]))
    if code[0] in '"\\':
        return token[0].strip('"\\')
    if code[0] in "[_*":
        return ""
    if code in _NAMES:
        return when.strftime(_NAMES[code])
    # An m means minutes after hours or before seconds, and else the month.
    sides = (pattern[: token.start()], pattern[token.end() :])
    before, after = (re.sub(r'"[^"]*"|[^a-z]', "", side.lower()) for side in sides)
    is_minutes = before.endswith("h") or after.startswith("s")
    hour = (when.hour - 1) % 12 + 1 if "am/pm" in pattern.lower() else when.hour
    numbers = {"y": when.year, "m": when.minute if is_minutes else when.month, "d": when.day, "h": hour}
    return str(numbers.get(code[0], when.second)).zfill(len(code))
