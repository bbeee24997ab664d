"""The kinds of value that an attribute can hold. Each reads its text and says what it expects."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from referee.core.text import N_, _, one_of

LARGEST = 1_000_000


class ValueKind(ABC):
    """A type of attribute value, which can parse its text and describe itself."""

    @abstractmethod
    def read(self, text: str) -> Any:
        """The value that `text` stands for. Raises ValueError if it stands for none."""

    @abstractmethod
    def expected(self) -> str:
        """A description of the valid values, for an error message."""

    @property
    def words(self) -> tuple[str, ...]:
        """The valid words, from which a correction is suggested for a typo."""
        return ()


@dataclass(frozen=True)
class Whole(ValueKind):
    """A whole number in a range, which may have to be odd."""

    least: int = 0
    most: int = LARGEST
    odd: bool = False
    step: int = 1  # How far a designer would move it at a time. The values between are valid too.

    def read(self, text: str) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,12}", text):
            raise ValueError(text)
        number = int(text)
        if not self.least <= number <= self.most or (self.odd and number % 2 == 0):
            raise ValueError(text)
        return number

    def expected(self) -> str:
        odd, whole = _("an odd number from {least} to {most}"), _("a whole number from {least} to {most}")
        return (odd if self.odd else whole).format(least=self.least, most=self.most)


@dataclass(frozen=True)
class ListOf(ValueKind):
    """One or more values, with spaces between them."""

    each: ValueKind

    def read(self, text: str) -> tuple[Any, ...]:
        return tuple(self.each.read(word) for word in text.split() or [""])

    def expected(self) -> str:
        return _("{value}, or several with only spaces between them").format(value=self.each.expected())

    @property
    def words(self) -> tuple[str, ...]:
        return self.each.words


@dataclass(frozen=True)
class Either(ValueKind):
    """A value of the first kind, or failing that of the second."""

    first: ValueKind
    second: ValueKind

    def read(self, text: str) -> Any:
        try:
            return self.first.read(text)
        except ValueError:
            return self.second.read(text)

    def expected(self) -> str:
        return _("{first}, or {second}").format(first=self.first.expected(), second=self.second.expected())

    @property
    def words(self) -> tuple[str, ...]:
        return self.first.words + self.second.words


@dataclass(frozen=True)
class Number(ValueKind):
    """A number in a range, with or without decimals."""

    least: float = -1000
    most: float = 1000

    def read(self, text: str) -> float:
        number = float(text)
        if not self.least <= number <= self.most:
            raise ValueError(text)
        return number

    def expected(self) -> str:
        return _("a number from {least:g} to {most:g}").format(least=self.least, most=self.most)


@dataclass(frozen=True)
class OneOf(ValueKind):
    """One of some fixed words, in any letter case."""

    choices: tuple[str, ...]

    @classmethod
    def of(cls, words: Iterable[str]) -> "OneOf":
        return cls(tuple(map(str, words)))

    def read(self, text: str) -> str:
        lowered = [choice.lower() for choice in self.choices]
        return self.choices[lowered.index(text.lower())]

    def expected(self) -> str:
        return one_of(self.choices)

    @property
    def words(self) -> tuple[str, ...]:
        return self.choices


class Flag(ValueKind):
    """A boolean, written as true, false, 1 or 0."""

    def read(self, text: str) -> bool:
        return OneOf(("true", "false", "1", "0")).read(text) in ("true", "1")

    def expected(self) -> str:
        return one_of(self.words)

    @property
    def words(self) -> tuple[str, ...]:
        return ("true", "false")


@dataclass(frozen=True)
class Pattern(ValueKind):
    """A text that matches a regular expression."""

    pattern: str  # Must mean the same to Python and to XML Schema.
    description: str

    def read(self, text: str) -> str:
        if not re.fullmatch(self.pattern, text):
            raise ValueError(text)
        return text

    def expected(self) -> str:
        return _(self.description)


NAMED_COLORS = {
    N_("red"): "#c8372d",
    N_("orange"): "#e0761f",
    N_("yellow"): "#e2b418",
    N_("gold"): "#c99a2e",
    N_("green"): "#3c9142",
    N_("teal"): "#1f8a8a",
    N_("blue"): "#2f6fc0",
    N_("purple"): "#7446b8",
    N_("pink"): "#d85a9c",
    N_("brown"): "#86583a",
    N_("grey"): "#6c7280",
    "gray": "#6c7280",
    N_("black"): "#000000",
    N_("white"): "#ffffff",
}


class ColorValue(ValueKind):
    """A colour by name or in hex, read as #rrggbb."""

    pattern = "#[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}"

    def read(self, text: str) -> str:
        code = NAMED_COLORS.get(text.lower(), text.lower())
        if not re.fullmatch(self.pattern, code):
            raise ValueError(text)
        return code if len(code) == 7 else "#" + "".join(digit * 2 for digit in code[1:])

    def expected(self) -> str:
        return _("a colour such as #c8372d, or one of {names}").format(names=one_of(self.words))

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(NAMED_COLORS)


ID = Pattern(r"[a-z0-9\-]+", N_("an id of lower-case letters, digits and hyphens"))
ANY = Pattern(".+", N_("some text"))
