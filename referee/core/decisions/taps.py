"""The menus of a decision: one for each of its choices, and at their end its moves."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from referee.core.decisions.choices import Choice, Option, Picks, Several
from referee.core.decisions.decision import Decision
from referee.core.decisions.draft import Draft
from referee.core.decisions.menus import AT_RANDOM, Menu, MoveLine, Tap, TapStyle
from referee.core.decisions.plans import drafts_of
from referee.core.engine import Miscount, Refusal, Roll, State, Trial
from referee.core.text import N_, _, capitalised

_Tapped = tuple[Option, ...]  # What has been tapped on the way to a menu.


def first_menu(decisions: Sequence[Decision[Any]], state: State[Any], seat: int) -> Menu:
    """The taps that start each of some decisions, under the prompt of the first that has one."""
    drafts = [draft for decision in decisions if (draft := Draft.begin(decision, state, seat))]
    menus = [_opening(draft) for draft in drafts]
    taps = [tap for menu in menus for tap in menu.taps]
    asking = next((menu for menu in menus if menu.prompt), None)
    return (asking or Menu(_("{player}, it is your move.").format(player=state.name(seat))))._replace(taps=taps)


def taps_of(decision: Decision[Any], state: State[Any], seat: int) -> list[Tap]:
    """The taps that start one decision. There are none if the seat cannot make it now."""
    draft = Draft.begin(decision, state, seat)
    return list(_opening(draft).taps) if draft else []


def _opening(draft: Draft) -> Menu:
    """One decision's part of the first menu."""
    decision, seat = draft.decision, draft.picks["seat"]
    prompt = decision.question(draft.state, seat)
    if button := decision.start(draft.state, seat):
        is_possible = any(each.checked(pays=True)[1] is None for each in draft.completions())
        return Menu(prompt, [button.tap.leading_to(partial(_next_menu, draft, ()))] if is_possible else [])
    menu = _gathering_menu(draft, (), ()) if isinstance(draft.choice, Several) else _choice_menu(draft, ())
    taps = list(menu.taps)
    if decision.random_label:
        style = TapStyle.MAIN if decision.move is Roll else TapStyle.PLAIN
        taps.append(Tap("random", _(decision.random_label), style, icon="mdi-dice-multiple", then=lambda: AT_RANDOM))
    return menu._replace(prompt=prompt or menu.prompt, taps=taps)


def _next_menu(draft: Draft, tapped: _Tapped) -> Menu | MoveLine:
    """What follows a tap: the menu of the next choice that needs asking, or else the end."""
    while draft.open_choices:
        if isinstance(draft.choice, Several):
            return _gathering_menu(draft, tapped, ())
        values = draft.values()
        if len(values) != 1 or draft.choice.describe(draft.state, draft.picks, values[0]).word:
            return _choice_menu(draft, tapped)
        draft = draft.having(values[0])
    card = tapped[-1].card if tapped else None
    if card and (label := draft.decision.confirmation(draft.state, draft.picks)):
        agree = Tap("yes", label, TapStyle.MAIN, then=partial(_move_line, draft))
        warnings = (draft.decision.warning(draft.state, draft.picks), *draft.forfeits())
        return Menu(card.name, [agree], [card], warning=" ".join(filter(None, warnings)))
    return _ending(draft)


def _ending(draft: Draft) -> Menu | MoveLine:
    """The moves of a finished draft, after a question if they would give something up."""
    if forfeits := draft.forfeits():
        agree = Tap("yes", _("Go ahead"), TapStyle.MAIN, then=partial(_move_line, draft))
        return Menu(_("Go ahead?"), [agree], warning=" ".join(forfeits))
    return _move_line(draft)


def _choice_menu(draft: Draft, tapped: _Tapped) -> Menu:
    """A tap for each value of the next choice."""
    cards = [option.card for option in tapped if option.card]
    return Menu(
        _prompt(draft, draft.picks, tapped, is_begun=bool(tapped)),
        _choice_taps(draft, tapped),
        shown=cards[-1:],
        picked=[option.tap.key for option in tapped if not option.card],
        warning=draft.decision.warning(draft.state, draft.picks) if tapped else "",
    )


def _prompt(draft: Draft, picks: Picks, tapped: _Tapped, *, is_begun: bool) -> str:
    """The question of the next choice. Once the decision is begun, its help stands in for one that has none."""
    question = draft.choice.question(draft.state, picks, tapped[-1].title if tapped else "")
    return capitalised(_(draft.decision.help)) if is_begun and not question else question


def _choice_taps(draft: Draft, tapped: _Tapped) -> list[Tap]:
    choice, taps = draft.choice, []
    assert isinstance(choice, Choice)
    for value in draft.values():
        option = choice.describe(draft.state, draft.picks, value)
        chosen = draft.having(value)
        refusal = _mildest_refusal(chosen)
        if refusal is None:
            taps.append(option.tap.leading_to(partial(_next_menu, chosen, (*tapped, option))))
        elif isinstance(refusal, Miscount):
            insisted = replace(chosen, waivers=chosen.waivers + 1)
            taps.append(_doubted(option, refusal.reason, partial(_next_menu, insisted, (*tapped, option))))
        elif not tapped and (reason := draft.decision.why_not(draft.state, chosen.picks, refusal)):
            taps.append(_doubted(option, reason))
    return taps


def _gathering_menu(draft: Draft, tapped: _Tapped, items: tuple[Any, ...]) -> Menu:
    """The menu of a choice of several things, given those picked so far."""
    choice, state = draft.choice, draft.state
    assert isinstance(choice, Several)
    so_far = draft.having(items)
    picked = [choice.item.describe(state, so_far.picks, item) for item in items]
    addable = _addable(draft, items)
    taps = []
    for item in _addable(draft, ()):
        option = choice.item.describe(state, so_far.picks, item)
        if item in addable:
            taps += _adding_taps(draft, tapped, (*items, item), option)
        elif item in items and _stays_in_sight(option):  # A second tap puts it back.
            fewer = tuple(other for other in items if other != item)
            taps.append(option.tap.leading_to(partial(_gathering_menu, draft, tapped, fewer)))
    if _is_enough(draft, items) and so_far.open_choices:
        taps += _choice_taps(so_far, tapped)
    elif _is_enough(draft, items):
        taps.insert(0, Tap("enough", _("That is all"), TapStyle.MAIN, then=partial(_ending, so_far)))
    if addable and so_far.open_choices and len(everything := (*items, *addable)) > 1:
        taps.append(Tap("all", _("All of them"), then=partial(_gathering_menu, draft, tapped, everything)))
    cards = [option.card for option in picked if option.card]
    return Menu(
        _prompt(draft, so_far.picks, tapped, is_begun=bool(tapped or items)),
        taps,
        shown=cards,
        picked=[option.tap.key for option in picked if _stays_in_sight(option)],
        gathers=bool(cards),
    )


def _stays_in_sight(option: Option) -> bool:
    """Whether a picked thing is ticked where it lies, on the table or in the hand."""
    return option.card is None or option.tap.in_place


def _adding_taps(draft: Draft, tapped: _Tapped, items: tuple[Any, ...], option: Option) -> list[Tap]:
    """The tap that adds the last of `items`, unless that is refused."""
    assert isinstance(draft.choice, Several)
    # Where each thing is a move of its own, each can be checked as it is picked.
    is_checked = draft.choice.sizes(draft.state, draft.picks) is not None
    refusal = _mildest_refusal(draft.having(items)) if is_checked else None
    if isinstance(refusal, Miscount):
        insisted = replace(draft, waivers=draft.waivers + 1)
        return [_doubted(option, refusal.reason, partial(_after_adding, insisted, tapped, items, option))]
    return [] if refusal else [option.tap.leading_to(partial(_after_adding, draft, tapped, items, option))]


def _after_adding(draft: Draft, tapped: _Tapped, items: tuple[Any, ...], last: Option) -> Menu | MoveLine:
    """The choice ends once nothing is left to decide, unless its things are in a hand, where a slip is easy."""
    addable = _addable(draft, items)
    if len(draft.open_choices) > 1 or last.tap.in_place:
        return _gathering_menu(draft, tapped, items)
    if len(addable) == 1 and not _is_enough(draft, items):
        return _after_adding(draft, tapped, (*items, *addable), last)
    return _gathering_menu(draft, tapped, items) if addable else _ending(draft.having(items))


def _addable(draft: Draft, items: tuple[Any, ...]) -> list[Any]:
    """The things that can be picked after these."""
    choice = draft.choice
    assert isinstance(choice, Several)
    sizes = choice.sizes(draft.state, draft.picks)
    if sizes is not None and len(items) >= sizes[-1]:
        return []
    given = choice.next_items(draft.state, draft.having(items).picks)
    if given is not None:
        return list(given)
    fitting = (Counter(whole) - Counter(items) for whole in draft.values() if Counter(items) <= Counter(whole))
    return list(dict.fromkeys(item for missing in fitting for item in missing))


def _is_enough(draft: Draft, items: tuple[Any, ...]) -> bool:
    """Whether a choice of several things may end with these."""
    assert isinstance(draft.choice, Several)
    sizes = draft.choice.sizes(draft.state, draft.picks)
    return any(Counter(whole) == Counter(items) for whole in draft.values()) if sizes is None else len(items) in sizes


def _mildest_refusal(draft: Draft) -> Refusal | None:
    """None if a draft can be finished legally. Otherwise a Miscount if it has one, as that can be waived."""
    refusals = []
    for each in draft.completions():
        _moves, refusal = each.checked(pays=True)
        if refusal is None:
            return None
        refusals.append(refusal)
    miscounts = (refusal for refusal in refusals if isinstance(refusal, Miscount))
    return next(miscounts, refusals[0] if refusals else Refusal("", N_("Not possible now.")))


def _doubted(option: Option, reason: str, insist: Callable[[], Menu | MoveLine] | None = None) -> Tap:
    """A tap that leads to why it is refused. With `insist`, the table may say that the card really is there."""
    taps = [Tap("force", _("It really is there"), TapStyle.MAIN, then=insist)] if insist else []
    style = TapStyle.HEADING if option.tap.style is TapStyle.HEADING else TapStyle.DOUBTFUL
    return option.tap._replace(style=style, then=partial(Menu, reason, taps, [option.card] if option.card else []))


def _move_line(draft: Draft) -> MoveLine:
    """The end of the taps: all the moves of a finished draft, and its line."""
    decision, state, seat = draft.decision, draft.state, draft.picks["seat"]
    moves, _refusal = draft.checked(pays=True)
    if not state.setup.types_passes:
        trial = Trial(state)
        for move in moves:
            trial.apply(move)
        while implied := decision.implied_after(trial.state):
            trial.apply(implied)
        moves = trial.moves
    drafts = [draft]
    if decision.paid_with and state.setup.physical:
        drafts[:0] = drafts_of(tuple(decision.payment(state, draft.picks)), [decision.paid_with], state, seat)
    return MoveLine("; ".join(map(_typed, drafts)), (*draft.lead_in, *moves))


def _typed(draft: Draft) -> str:
    force = ["force"] if draft.waivers else []
    return " ".join((*draft.speaker_prefix(None), *force, *draft.parts()))
