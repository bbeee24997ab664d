"""One pile's odds as data for a program. docs/odds.md lists the keys."""

from fractions import Fraction
from typing import Any

from referee.odds.makeup import HandOdds
from referee.odds.pile_odds import PileOdds, PileSummary, SortInPile


def as_json(answer: PileOdds | PileSummary) -> dict[str, Any]:
    shared = {"name": str(answer.pile.name), "size": answer.pile.size, "drawn": answer.drawn}
    if isinstance(answer, PileSummary):
        return {**shared, "column": answer.column, "groups": list(map(_group, answer.groups))}
    return {
        **shared,
        "chance": None if answer.chance is None else _chance(answer.chance),
        "by_drawn": [{"drawn": drawn, **_chance(chance)} for drawn, chance in answer.by_drawn.items()],
        "sorts": list(map(_sort, answer.sorts)),
    }


def _chance(chance: Fraction) -> dict[str, Any]:
    return {"value": float(chance), "fraction": f"{chance.numerator}/{chance.denominator}"}


def _sort(sort: SortInPile) -> dict[str, Any]:
    return {
        "words": sort.words,
        "meaning": sort.meaning,
        "copies": sort.copies,
        "cards": sort.cards,
        "by_count": [{"count": count, **_chance(chance)} for count, chance in enumerate(sort.by_count)],
    }


def _group(group: HandOdds) -> dict[str, Any]:
    return {
        "name": group.name,
        "copies": group.copies,
        "one_or_more": _chance(group.one_or_more),
        "two_or_more": _chance(group.two_or_more),
        "average": float(group.average),
    }
