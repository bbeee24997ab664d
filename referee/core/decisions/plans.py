"""A computer's moves in a player's words, for hints."""

from collections.abc import Sequence
from typing import Any

from referee.core.decisions.choices import Mover
from referee.core.decisions.decision import Decision
from referee.core.decisions.draft import Draft
from referee.core.engine import Move, Pass, Plan, State
from referee.core.text import _, all_of, labelled


def drafts_of(plan: Plan, decisions: Sequence[Decision[Any]], state: State[Any], seat: int | None) -> list[Draft]:
    """The finished decisions that make a plan's moves. What the referee pays for a dealt player is left out."""
    drafts: list[Draft] = []
    for move in plan:
        draft = _draft_of(move, plan, decisions, state, seat)
        if draft and all(draft.picks != other.picks or draft.decision is not other.decision for other in drafts):
            drafts.append(draft)
    if drafts and not state.setup.real[seat or 0]:
        return [draft for draft in drafts if draft.decision is not drafts[-1].decision.paid_with]
    return drafts


def plan_lines(plan: Plan, decisions: Sequence[Decision[Any]], state: State[Any], seat: int | None) -> tuple[str, ...]:
    """The lines that a seat would type to make a plan's moves."""
    drafts = drafts_of(plan, decisions, state, seat)
    # To let a chance go by is worth saying, even at a table where nobody types it.
    typed = (draft for draft in drafts if draft.decision.tables(state.setup) or draft.decision.move is Pass)
    return tuple(" ".join(draft.parts()) for draft in typed)


def plan_name(plan: Plan, decisions: Sequence[Decision[Any]], state: State[Any], seat: int) -> str:
    """A plan in a few words, for the screen, as in "Quick Jab → Bob"."""
    drafts = drafts_of(plan, decisions, state, seat)
    main = [draft for draft in drafts if draft.decision is not drafts[-1].decision.paid_with]
    names = [name for draft in main if (name := _picks_name(draft))]
    if not names:
        button = main[-1].decision.start(state, seat) if main else None
        return button.tap.label if button else ""
    title = main[0].decision.title
    return labelled(_(title), ", ".join(names)) if title else ", ".join(names)


def _draft_of(
    move: Move, plan: Plan, decisions: Sequence[Decision[Any]], state: State[Any], seat: int | None
) -> Draft | None:
    for decision in decisions:
        if isinstance(move, decision.move) and decision.is_offered(state, seat):
            picks = decision.picks_of(move, plan, state)
            if picks is not None:
                return Draft(decision, state, {"seat": seat, **picks}, open_choices=())
    return None


def _picks_name(draft: Draft) -> str:
    by_choice: dict[str, list[str]] = {}
    for choice, option in draft.options():
        if not isinstance(choice, Mover) and (option.word or option.name):
            by_choice.setdefault(choice.field, []).append(option.title)
    return " → ".join(map(all_of, by_choice.values()))
