"""The first menu for each thing that Tickle Tournament waits for."""

from collections.abc import Iterable, Sequence
from functools import partial

from referee.core.decisions import Draft, Menu, Tap, TapStyle, first_menu, taps_of, walk
from referee.core.display import card_key
from referee.core.engine import Preferences
from referee.core.text import _
from referee.games.tickle.decisions.attacking import ATTACK, END, END_AFTER_COMBAT, NO_ATTACK
from referee.games.tickle.decisions.automatic_passes import autopass_of, is_dealt_to_several, must_ask_to_act
from referee.games.tickle.decisions.cards import ACTIVATE, DISCARD, PLAY, USE
from referee.games.tickle.decisions.combat import BLOCK, FIGHT, ORDER
from referee.games.tickle.decisions.passing import PASS, PASS_ALL_DAY, SET_AUTOPASS, WAIT
from referee.games.tickle.decisions.setting_up import CHOOSE, KEEP, MULLIGAN, START
from referee.games.tickle.decisions.shortcuts import (
    attack_shortcuts,
    best_instruments,
    block_shortcuts,
    list_shortcuts,
    with_last_attacks,
    with_shortcuts,
)
from referee.games.tickle.deck.cards import Instrument
from referee.games.tickle.display.prompts import chance_prompt
from referee.games.tickle.engine.preferences import END_AFTER, Autopass
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Phase, Stage


def arrange_menu(state: TickleState, seat: int, preferences: Preferences) -> Menu:
    """The first menu of a seat that is awaited."""
    if state.phase is Phase.CHOOSE:
        return list_shortcuts(first_menu([CHOOSE], state, seat))
    if state.phase in (Phase.FIRST, Phase.DISCARD):
        return first_menu([START, DISCARD], state, seat)
    if not state.setup.types_passes:
        return _shared_combat_menu(state) if state.stage is Stage.MIDDAY else _shared_day_menu(state)
    if state.phase is Phase.MULLIGAN:
        return first_menu([KEEP, MULLIGAN], state, seat)
    if state.phase is Phase.BLOCK:
        return block_shortcuts(state, first_menu([BLOCK, PASS], state, seat))
    autopass = _autopass_taps(state, seat, preferences)
    if state.phase is Phase.MAIN:
        taps = _day_taps(state, is_brisk=autopass_of(state, preferences, seat) == Autopass.USUAL)
        return Menu(_day_prompt(state), [*best_instruments(state, preferences), *taps, *autopass])
    # For one who has already asked to end the day, a plain "Fight!" would not say all that it does.
    fighting = [END_AFTER_COMBAT] if (seat, END_AFTER) in preferences else [FIGHT, END_AFTER_COMBAT]
    passes = first_menu([ORDER, *fighting, PASS, PASS_ALL_DAY], state, seat).taps
    return Menu(chance_prompt(state), [*_acts(state, seat), *passes, *autopass])


def interruptions(state: TickleState, seats: Sequence[int], preferences: Preferences) -> list[Tap]:
    """The tap that asks for today's chances to act, for those of some seats that the referee would pass for."""
    others = [seat for seat in seats if WAIT.is_offered(state, seat) and seat in state.arena.opponents(state.active)]
    passed = [seat for seat in others if must_ask_to_act(state, preferences, seat)]
    taps = [tap for seat in passed for tap in taps_of(WAIT, state, seat)]
    if len(taps) < 2:
        return [tap._replace(style=TapStyle.MINOR) for tap in taps]
    who = partial(Menu, _("Who wants to play a quick trick, or use an ability?"), taps)
    return [Tap("wait", _("Another player wants to act"), TapStyle.MINOR, icon=taps[0].icon, public=True, then=who)]


def _acts(state: TickleState, seat: int) -> list[Tap]:
    return list(with_shortcuts(state, first_menu([PLAY, USE, ACTIVATE], state, seat).taps))


def _day_taps(state: TickleState, is_brisk: bool = False) -> list[Tap]:
    """All that the day's player can do. A tap on a character starts an attack with it.

    If `is_brisk`, the buttons at the opponents' seats also end the day, and an afternoon can be ended under the cover.
    """
    acts = {tap.key: tap for tap in _acts(state, state.active)}
    *attacks, end = first_menu([ATTACK, NO_ATTACK, END], state, state.active).taps
    if is_brisk:
        attacks = [with_last_attacks(state, tap) if tap.key == "attack" else tap for tap in attacks]
    attack_menu = walk(Menu("", attacks), ["attack"])
    attackers = [tap for tap in attack_menu.taps if tap.face] if isinstance(attack_menu, Menu) else []
    for attacker in attackers:
        if ability := acts.get(attacker.key):
            acts[attacker.key] = ability.leading_to(partial(_ability_or_attack, ability, attacker))
        else:
            acts[attacker.key] = attacker._replace(in_place=True)
    # Ending the day stands out only when no card can be played.
    can_play = any(key.startswith(card_key("")) and tap.style is not TapStyle.DOUBTFUL for key, tap in acts.items())
    all_out = attack_shortcuts(state, attack_menu) if isinstance(attack_menu, Menu) else []
    if is_brisk and state.stage is Stage.AFTERNOON:  # All may see it, so its style must not follow the hand.
        end = end._replace(public=True)
    elif can_play:
        end = end._replace(style=TapStyle.PLAIN)
    return [*acts.values(), *all_out, *attacks, end]


def _ability_or_attack(ability: Tap, attacker: Tap) -> Menu:
    menu = ability.follow()
    assert isinstance(menu, Menu)
    attack = Tap("attack", _("Attack with it"), icon="mdi-sword-cross", then=attacker.then)
    return menu._replace(taps=[*menu.taps, attack])


def _autopass_taps(state: TickleState, seat: int, preferences: Preferences) -> list[Tap]:
    """The tap that switches autopass off, or in a chance to act those that switch it on."""
    switch_on, switch_off, usual = taps_of(SET_AUTOPASS, state, seat)
    autopass = autopass_of(state, preferences, seat)
    if autopass == Autopass.USUAL and state.phase is Phase.MAIN:  # Such a player is still asked, and can switch then.
        return []
    if autopass != Autopass.OFF:
        return [switch_off]
    if state.phase is not Phase.CHANCE:
        return []
    agree = Tap("yes", switch_on.label, then=switch_on.then)
    warning = partial(Menu, _("The others can then tell when you hold a quick trick."), [agree])
    if state.setup.physical:
        return [switch_on]
    return [switch_on.leading_to(warning), *([usual] if is_dealt_to_several(state.setup) else [])]


def _shared_day_menu(state: TickleState) -> Menu:
    """The menu of a morning or an afternoon at a real table with no computer, where one menu serves everyone."""
    others = _interruptions(state, state.arena.opponents(state.active))
    if len(others) > 1:  # They would crowd the prompt.
        label = _("Another player acts")
        plain = [tap._replace(style=TapStyle.PLAIN) for tap in others]
        others = [Tap("others", label, TapStyle.MINOR, then=partial(Menu, label, plain))]
    mulligans = [tap._replace(label=state.name(seat)) for seat in state.queue for tap in taps_of(MULLIGAN, state, seat)]
    if mulligans:
        who = partial(Menu, _("Who takes a mulligan?"), mulligans)
        others.append(Tap("mulligan", _("Mulligan"), TapStyle.MINOR, then=who))
    return Menu(_day_prompt(state), [*_day_taps(state), *others])


def _shared_combat_menu(state: TickleState) -> Menu:
    """The menu of a combat at a real table with no computer."""
    blocking = first_menu([BLOCK], state, state.combat.defender or 0)
    settling = first_menu([ORDER, FIGHT], state, state.active).taps
    acting = _interruptions(state, (state.active, *state.arena.opponents(state.active)))
    prompt = blocking.prompt if blocking.taps else _("Act now, or settle the combat.")
    return Menu(prompt, [*blocking.taps, *settling, *acting])


def _interruptions(state: TickleState, seats: Iterable[int]) -> list[Tap]:
    """A tap for each of some players who can still have a chance to act."""

    def acts(seat: int) -> Menu:
        prompt = _("{player}, tap a quick trick, an instrument or an ability.").format(player=state.name(seat))
        return Menu(prompt, _acts(state, seat), seat=seat)

    label = _("{player} acts")
    return [
        Tap(f"acts:{seat}", label.format(player=state.name(seat)), TapStyle.MINOR, then=partial(acts, seat))
        for seat in seats
        if Draft.begin(PLAY, state, seat)
    ]


def _day_prompt(state: TickleState) -> str:
    message = _("{player}, play cards, then attack or end the day.")
    if state.stage is Stage.AFTERNOON:
        message = _("{player}, play more cards, or end the day.")
    elif not state.arena.owned(state.active, Instrument):
        message = _("{player}, play instruments first: they are free, and pay for your other cards.")
    return message.format(player=state.name(state.active))
