"""Saying back what a sentence was taken to mean, in words that leave nothing to be understood."""

from typing import Any

from referee.language.explaining.naming import spelt_out, told_apart
from referee.language.explaining.steps import explain

__all__ = ["explain", "explain_alone", "spelt_out", "told_apart"]


def explain_alone(meaning: Any) -> str:
    """What one sentence means."""
    return explain(told_apart(spelt_out(tuple(meaning) if isinstance(meaning, list) else meaning)))
