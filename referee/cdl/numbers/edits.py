"""The edit that gives one number a new value, in whichever form its text is held."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from referee.cdl.numbers.number import NodePath
from referee.core.text import _
from referee.core.text.numerals import Nouns, numerals_in, rewording
from referee.core.text.replacements import Replacement, replaced_in_runs

# A value's sign and digits, which may have an exponent. Any empty decimals that a spreadsheet gave it are passed over.
_FIGURE = re.compile(r"(?P<figure>(?P<sign>[+−-]?)(?:[0-9](?:\.[0-9]+)?E\+0[0-9]|\d+))(?:[.,]0{1,2}(?!\d))?")


class CannotChange(Exception):
    """A number cannot be changed where it is written. The message says why, and what to do."""


class NumberEdit(NamedTuple):
    """A new value for one number in a node's attribute or text."""

    path: NodePath
    attribute: str  # Empty for the node's text.
    position: int  # Among the numbers there, from 0.
    old: int
    new: int
    nouns: Nouns | None = None  # For a number in a sentence: the words that must agree with it.

    def count_in(self, text: str) -> int:
        """How many numbers of this one's kind a text has."""
        return len(_FIGURE.findall(text) if self.nouns is None else numerals_in(text))

    def is_in(self, text: str) -> bool:
        """Whether a text has the old number in its place."""
        if self.nouns is None:
            values = [float(found["figure"].replace("−", "-")) for found in _FIGURE.finditer(text)]
        else:
            values = [numeral.value for numeral in numerals_in(text)]
        return self.position < len(values) and values[self.position] == self.old

    def applied_to(self, runs: Sequence[str]) -> list[str]:
        """A text's runs with this edit. Raises CannotChange if the old number is not in its place."""
        text = "".join(runs)
        if self.is_in(text):
            return replaced_in_runs(runs, self._replacements(text))
        if self.nouns is None and not text.strip():
            return [str(self.new), *runs[1:]]
        if self.nouns is None and self.old == 0 and not self.count_in(text):  # As in a cost of only colours.
            start = len(text) - len(text.lstrip())
            return replaced_in_runs(runs, [Replacement(start, start, f"{self.new} ")])
        raise not_plain()

    def _replacements(self, text: str) -> list[Replacement]:
        if self.nouns is not None:
            return rewording(text, numerals_in(text)[self.position], self.new, self.nouns)
        found = list(_FIGURE.finditer(text))[self.position]
        return [Replacement(*found.span("figure"), self._figure(found["sign"]))]

    def _figure(self, old_sign: str) -> str:
        """The new value, with its sign written as the old one's was."""
        if self.new < 0:
            return ("−" if old_sign == "−" else "-") + str(-self.new)
        return ("+" if old_sign == "+" else "") + str(self.new)


def not_plain() -> CannotChange:
    return CannotChange(_("the file does not have this number as it was read. Type it there plainly, and try again."))
