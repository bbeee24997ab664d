"""A question's words, and the form of its answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.errors import UserError
from referee.core.text import N_, _, fold, with_translation
from referee.rulings.terms import words

_LONGEST_QUESTION = 500


@dataclass(frozen=True, slots=True)
class Answer:
    """The reply to a question about the rules."""

    lines: tuple[str, ...]  # The ruling comes first.
    # The id of the rule that it rests on, then the related ones. Empty if none fits. In a designer's own rules an id is
    # a rule's number, a heading's, such as setting-up, or a card's, such as card:sloop.
    rules: tuple[str, ...] = ()


def typed_words(question: str) -> list[str]:
    """The words of a question. Raises UserError if it has none."""
    typed = words(question[:_LONGEST_QUESTION])
    if not typed:
        raise UserError(_("Ask a question, or name a rule or a card, as in: ask who goes first?"))
    return typed


def cited_number(typed: Sequence[str], letters: str) -> tuple[str, int] | None:
    """The letter, which may be left out, and the number that a question cites, as in "D7", "rule d 7" and "7"."""
    question = " ".join(typed)
    match = re.search(rf"\b([{letters}]) ?(\d{{1,3}})\b", question)
    rule_word = "|".join(re.escape(fold(word)) for word in with_translation(N_("rule")))
    match = match or re.search(rf"(?:^(?=\w+$)|\b(?:{rule_word}) )([a-z]?)([1-9]\d{{0,2}})\b", question)
    return (match[1], int(match[2])) if match else None
