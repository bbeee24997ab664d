"""A question's words, and the form of its answer."""

from dataclasses import dataclass

from referee.core.errors import UserError
from referee.core.text import _
from referee.rulings.terms import words

_LONGEST_QUESTION = 500


@dataclass(frozen=True, slots=True)
class Answer:
    """The reply to a question about the rules."""

    lines: tuple[str, ...]  # The ruling comes first.
    # The id of the rule that it rests on, then the related ones. Empty if none fits. In a designer's own rules an id is
    # a heading's, such as setting-up, or a card's, such as card:sloop.
    rules: tuple[str, ...] = ()


def typed_words(question: str) -> list[str]:
    """The words of a question. Raises UserError if it has none."""
    typed = words(question[:_LONGEST_QUESTION])
    if not typed:
        raise UserError(_("Ask a question, or name a rule or a card, as in: ask who goes first?"))
    return typed
