"""The best moves for a person, from their view alone."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from referee.ai.fate import Fate
from referee.ai.search import play_out
from referee.core.tactics import Advice, Option, Plan, Search, Tactics

_MOST_TRIED, _MOST_SHOWN = 5, 3
_FEWEST_WORLDS = 40
_GUESSES = 30  # The hands that are imagined, to find what an unseen one might play.


class Hint(NamedTuple):
    plan: Plan
    advice: Advice
    chance: float  # Of winning the match.
    if_held: bool  # It takes a card that the player may not have.


def hints(tactics: Tactics[Any, Any], view: object, seat: int, held: Sequence[str] | None) -> list[Hint]:
    """`held` is what is known of a real hand, and None for a dealt one."""
    # The game's seed is a secret, so it has no part in this.
    lot, known = Random(0).random, held or ()
    found: dict[Advice, Option] = {}
    for _guess in range(1 if held is None else _GUESSES):
        world = tactics.imagine(view, lot, known)
        for option in tactics.options(world, seat)[:_MOST_TRIED]:
            if not any(option.plan == other.plan for other in found.values()):
                found.setdefault(tactics.advise(world, seat, option.plan), option)

    def is_guess(option: Option) -> bool:
        return held is not None and bool(option.card) and option.card not in known

    ranked = sorted(found, key=lambda advice: -found[advice].worth)
    sure = [advice for advice in ranked if not is_guess(found[advice])]
    guesses = [] if known and sure else [advice for advice in ranked if is_guess(found[advice])]
    tried = [*sure[: _MOST_SHOWN - 1], *guesses][:_MOST_SHOWN] if guesses else sure[:_MOST_TRIED]
    search, totals = tactics.search(world), dict.fromkeys(tried, 0.0)
    worlds = effort = 0
    while _wants_another(search, worlds, effort):
        fate = Fate(lot)
        for advice in tried:
            option = found[advice]
            world = tactics.imagine(view, Random(worlds).random, (*known, option.card) if is_guess(option) else known)
            playout = play_out(tactics, world, seat, option.plan, search.turns, fate)
            totals[advice] += playout.prospects
            effort += playout.effort
        worlds += 1
    if search.playouts:
        tried.sort(key=lambda advice: -totals[advice])
    # Where the rule of thumb sets the order, noise must not seem to overrule it.
    chances = accumulate((totals[advice] / worlds for advice in tried), min)
    return [
        Hint(found[advice].plan, advice, chance, is_guess(found[advice]))
        for advice, chance in zip(tried[:_MOST_SHOWN], chances, strict=False)
    ]


def _wants_another(search: Search, worlds: int, effort: int) -> bool:
    """A person is waiting for this one answer, so it may take longer than a move."""
    return worlds < _FEWEST_WORLDS or (worlds < 3 * search.playouts // _MOST_TRIED and effort < 1.5 * search.effort)
