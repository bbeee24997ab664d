"""The best moves for a person, from their view alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from referee.ai.search import Candidate, play_out
from referee.ai.shared_luck import SharedLuck
from referee.core.decisions import Controls, plan_lines, plan_name
from referee.core.engine import Plan, State
from referee.core.strategy import RatedPlan, SearchBudget, Tactics
from referee.core.text import capitalised

_MOST_TRIED, _MOST_SHOWN = 5, 3
_FEWEST_WORLDS, _FEWEST_SLOW_WORLDS = 40, 8
_GUESSES = 30  # The hands that are sampled, to find what an unseen one might play.


class Advice(NamedTuple):
    """A plan in words."""

    lines: tuple[str, ...]  # To type.
    name: str  # For the screen.
    reason: str


class Hint(NamedTuple):
    """A plan that is worth suggesting."""

    plan: Plan
    advice: Advice
    chance: float  # Of winning the match.
    if_held: bool  # It takes a card that the player may not have.


@dataclass(frozen=True)
class Hinter:
    """Finds a game's best plans with its tactics, and words them with its controls."""

    tactics: Tactics[Any, Any]
    controls: Controls

    def advice(self, world: State[Any], seat: int, plan: Plan) -> Advice:
        """Word a plan that was found in a world."""
        at_table = world.copy()
        at_table.setup = self.tactics.setup  # A world is always dealt, and a real table has other lines.
        reason, decisions = self.tactics.reason(world, seat, plan), self.controls.decisions
        if self.controls.plan_line:
            line = self.controls.plan_line(at_table, seat, plan)
            return Advice((line,), capitalised(line), reason)
        return Advice(plan_lines(plan, decisions, at_table, seat), plan_name(plan, decisions, at_table, seat), reason)

    def hints(self, view: object, seat: int, held: Sequence[str] | None) -> list[Hint]:
        """A few plans for a seat, the best first. `held` is what is known of a real hand, and None for a dealt one."""
        tactics, known = self.tactics, held or ()
        random = Random(0).random  # The game's seed is a secret, so it has no part in this.
        found: dict[Advice, RatedPlan] = {}
        for _guess in range(1 if held is None else _GUESSES):
            world = tactics.sample_world(view, random, known)
            most = _MOST_TRIED if tactics.has_rules_of_thumb else tactics.budget(world).options
            for option in tactics.options_to_show(world, seat, most):
                if not any(Counter(option.plan) == Counter(other.plan) for other in found.values()):
                    found.setdefault(self.advice(world, seat, option.plan), option)

        def is_guess(option: RatedPlan) -> bool:
            return held is not None and bool(option.card) and option.card not in known

        by_worth = sorted(found, key=lambda advice: -found[advice].worth)
        sure = [advice for advice in by_worth if not is_guess(found[advice])]
        guesses = [] if known and sure else [advice for advice in by_worth if is_guess(found[advice])]
        tried = [*sure[: _MOST_SHOWN - 1], *guesses][:_MOST_SHOWN] if guesses else sure[:most]
        budget, candidates = tactics.budget(world), {advice: Candidate(found[advice]) for advice in tried}
        worlds = effort = 0
        while _wants_another(budget, worlds, effort):
            luck = SharedLuck(random)
            for advice in tried:
                option = found[advice]
                hand = (*known, option.card) if is_guess(option) else known
                world = tactics.sample_world(view, Random(worlds).random, hand)
                playout = play_out(tactics, world, seat, option.plan, budget.turns, luck)
                candidates[advice].results.append(playout.win_chance)
                effort += playout.effort
            worlds += 1
        favourite = candidates[tried[0]]
        if budget.playouts:
            tried.sort(key=lambda advice: -candidates[advice].merit(favourite, budget.caution))
        # Where the rule of thumb sets the order, noise must not seem to overrule it.
        chances = accumulate((fmean(candidates[advice].results) for advice in tried), min)
        return [
            Hint(found[advice].plan, advice, chance, is_guess(found[advice]))
            for advice, chance in zip(tried[:_MOST_SHOWN], chances, strict=False)
        ]


def _wants_another(budget: SearchBudget, worlds: int, effort: int) -> bool:
    """Whether to try the plans in one more world. A hint may take longer than a move."""
    if worlds < _FEWEST_WORLDS:
        return worlds < _FEWEST_SLOW_WORLDS or effort < 1.5 * budget.effort
    return worlds < 3 * budget.playouts // _MOST_TRIED and effort < 1.5 * budget.effort
