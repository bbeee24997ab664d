"""A problem as the page marks it in a file, with the fixes that can be clicked."""

import re
from dataclasses import replace
from typing import NamedTuple

from referee.core.errors import Problem
from referee.core.text import _, capitalised

_QUOTED = re.compile(r'["«]\s?([^"«»\n]+?)\s?["»]')
_ABOUT_A_COMMAND = re.compile(r"(?<=[.?]) [^.?\n]*(`(pnp|referee) | --[a-z])[^.?\n]*\.")


class MessageLine(NamedTuple):
    text: str
    fix: str | None  # With this, a click puts it in place of the faulty words.
    component: bool = False  # A click adds it to the rules.


def faulty_words(problem: Problem, text: str) -> str:
    """The words at fault, just as they are typed in a text. Empty if they are not known, or are not there."""
    words = _with_spelling_fix(problem).faulty.split()
    found = re.search(r"\s+".join(map(re.escape, words)), text) if words else None
    return found[0] if found else ""


def message_lines(problem: Problem, can_fix: bool) -> list[MessageLine]:
    """A problem's message. With `can_fix`, each thing that it offers in place of the faulty words is a fix."""
    problem = _with_spelling_fix(problem)
    fixes = problem.fixes if can_fix else ()
    lines = [line.strip() for line in capitalised(without_commands(problem.message)).split("\n")]
    lines += (each for each in (*fixes, problem.component) if each not in lines)
    return [MessageLine(line, line if line in fixes else None, line == problem.component) for line in lines if line]


def without_commands(message: str) -> str:
    """A message without its later sentences that name a command or an option, which the page has no way to give."""
    return _ABOUT_A_COMMAND.sub("", message)


def _with_spelling_fix(problem: Problem) -> Problem:
    """A problem with the fix that its 'Did you mean' names, for the first word that it quotes."""
    before, _word, after = _('Did you mean "{word}"?').partition("{word}")
    meant = re.search(f"{re.escape(before)}(.+){re.escape(after)}", problem.message)
    typed = _QUOTED.search(problem.message, 0, meant.start()) if meant else None
    if problem.faulty or not (meant and typed):
        return problem
    return replace(problem, faulty=typed[1], fixes=(meant[1],))
