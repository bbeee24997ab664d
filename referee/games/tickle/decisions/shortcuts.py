"""Labelled buttons that make the commonest moves in one tap. A tap on a dealt card itself only ever shows it."""

from collections.abc import Iterator, Sequence
from functools import partial

from referee.core.decisions import Menu, MoveLine, Tap, TapStyle, walk
from referee.core.display import ability_key, card_key, seat_key, shortcut_key
from referee.core.engine import Move, Preference, Preferences, Trial
from referee.core.text import _, all_of, labelled, tallied
from referee.games.tickle.decisions.automatic_passes import automatic
from referee.games.tickle.deck.card_text import rules_text
from referee.games.tickle.deck.cards import Instrument
from referee.games.tickle.display.cautions import brief_strain
from referee.games.tickle.display.scene import piece_key
from referee.games.tickle.engine.moves import Play
from referee.games.tickle.engine.preferences import AUTOPASS, END_AFTER, Autopass
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Phase


def list_shortcuts(menu: Menu) -> Menu:
    """A menu of lists, with a button under each that takes it with its own Giggler."""
    buttons = []
    for tap in menu.taps:
        if isinstance(line := walk(menu, [tap.key, "yes"]), MoveLine):
            in_full = _("Take {name}").format(name=tap.label)
            take = Tap(shortcut_key(tap.key), _("Take it"), note=in_full, in_place=True)
            buttons.append(take.leading_to(partial(MoveLine, *line)))
    return menu._replace(taps=[*menu.taps, *buttons])


def with_shortcuts(state: TickleState, taps: Sequence[Tap]) -> Iterator[Tap]:
    """Some taps, with buttons for each dealt card that can be played and each ability that can be activated."""
    seats_are_free = True
    for tap in taps:
        is_card = tap.key.startswith(card_key(""))
        is_instrument = tap.in_place and not is_card
        if state.setup.physical or is_instrument or tap.style is TapStyle.DOUBTFUL:
            yield tap
            continue
        menu = tap.follow()
        assert isinstance(menu, Menu)
        if is_card:
            yield _play_button(state, tap, menu)
        elif seats_are_free and _asks_for_a_player(menu):  # A seat has room for one ability.
            seats_are_free = False
            yield from _ability_at_seats(state, tap, menu)
        else:
            yield _ability_button(state, tap, menu)
        yield tap._replace(in_place=True)


def _play_button(state: TickleState, card: Tap, menu: Menu) -> Tap:
    """The button under a card. If there is a target to choose, it asks for that."""
    in_full = _("Play {card}").format(card=card.label)
    button = Tap(shortcut_key(card.key), _("Play"), note=in_full, in_place=True, then=card.then)
    first, *others = menu.taps
    if first.key == "yes":
        return _at_once(state, button, first)
    if _asks_for_a_player(menu) and not others:
        label = _("Play at {player}").format(player=first.label)
        return _at_once(state, button._replace(label=label, note=labelled(in_full, first.label)), first)
    return button._replace(label=_("Play at…"))


def _ability_button(state: TickleState, ability: Tap, menu: Menu) -> Tap:
    """The listed button for an ability. That is on the table, so it needs no lifting of the cover."""
    button = ability._replace(key=shortcut_key(ability.key), public=True)
    if menu.taps[0].key != "yes":
        return button
    return _at_once(state, button._replace(note=_ability_text(state, ability)), menu.taps[0])


def _ability_at_seats(state: TickleState, ability: Tap, menu: Menu) -> Iterator[Tap]:
    """A button at the seat of each player at whom an ability can be aimed."""
    for target in menu.taps:
        in_full = labelled(ability.label, target.label)
        button = ability._replace(key=ability_key(target.key), label=menu.shown[0].name, note=in_full)
        yield _at_once(state, button._replace(in_place=True, public=True), target)


def _asks_for_a_player(menu: Menu) -> bool:
    return menu.taps[0].key.startswith("seat:")


def _ability_text(state: TickleState, ability: Tap) -> str:
    piece = next(piece for piece in state.arena.owned(state.seat) if piece_key(piece.id) == ability.key)
    return rules_text(piece.card, in_play=True)


def _at_once(state: TickleState, button: Tap, last: Tap) -> Tap:
    """A button that goes straight to the last tap of its move, and says what harm the payment does.

    If that would also tangle the player, leave them no breath or put them out, it still goes the long way.
    """
    line = last.follow()
    assert isinstance(line, MoveLine)
    paid = Trial(state, line.moves[:-1])
    before, after = (each.arena.players[state.seat] for each in (state, paid.state))
    is_grave = after.out or after.tangled != before.tangled or after.breath <= 0 < before.breath
    return button._replace(warning=brief_strain(paid.events), then=button.then if is_grave else last.then)


def block_shortcuts(state: TickleState, menu: Menu) -> Menu:
    """A menu of blockers. Against a lone attacker, each one that is listed blocks it in one tap."""
    taps = []
    for tap in menu.taps:
        attackers = tap.follow()
        if isinstance(attackers, Menu) and len(attackers.taps) == 1:
            label = _("Block with {card}").format(card=tap.label)
            taps.append(tap._replace(in_place=True))
            taps.append(tap._replace(key=shortcut_key(tap.key), label=label, then=attackers.taps[0].then))
        else:
            taps.append(tap)
    if len(taps) == len(menu.taps):
        return menu
    return Menu(_("{player}, who blocks?").format(player=state.name(state.seat)), taps)


def with_last_attacks(state: TickleState, tap: Tap) -> Tap:
    """A tap on the way to an attack. Once attackers are picked, each seat has a button that also ends the day."""

    def follow() -> Menu:
        menu = tap.follow()
        assert isinstance(menu, Menu)
        targets = [each for each in menu.taps if each.key.startswith("seat:")]
        taps = [each if each in targets else with_last_attacks(state, each) for each in menu.taps]
        return menu._replace(taps=[*taps, *(_last_attack(state, target) for target in targets)])

    return tap.leading_to(follow)


def _last_attack(state: TickleState, target: Tap) -> Tap:
    in_full = _("{attack}, then end the day").format(attack=target.label)
    then = partial(_ending_the_day, state, target)
    return Tap(shortcut_key(target.key), _("Attack, end day"), icon=target.icon, note=in_full, in_place=True, then=then)


def _ending_the_day(state: TickleState, tap: Tap) -> Menu | MoveLine:
    """What follows the tap on a defender, with the wish to end the day after the combat."""
    reached = tap.follow()
    if isinstance(reached, Menu):  # It asks before laughter is lost.
        return reached._replace(taps=[each.leading_to(partial(_ending_the_day, state, each)) for each in reached.taps])
    assert isinstance(reached, MoveLine)
    return MoveLine(f"end after; {reached.line}", [Preference(state.active, END_AFTER, state.moment), *reached.moves])


def attack_shortcuts(state: TickleState, attack_menu: Menu) -> Iterator[Tap]:
    """A button on each opponent's seat, which attacks them with every character that can.

    It also ends the day, if the seat's button in `attack_menu` does.
    """
    keys = [tap.key for tap in attack_menu.taps]
    everyone = walk(attack_menu, ["all"] if "all" in keys else keys[:1])
    assert isinstance(everyone, Menu)
    targets = {tap.key: tap for tap in everyone.taps}
    for seat in state.arena.opponents(state.active):
        key, name = shortcut_key(seat_key(seat)), state.name(seat)
        in_full = _("Attack with all: {player}").format(player=name)
        if last := targets.get(key):
            yield last._replace(
                label=_("All attack, end day"), note=_("{attack}, then end the day").format(attack=in_full)
            )
        else:
            tap = targets[seat_key(seat)]
            yield Tap(key, _("Attack with all"), icon=tap.icon, note=in_full, in_place=True, then=tap.then)


def best_instruments(state: TickleState, preferences: Preferences) -> list[Tap]:
    """The button that plays the dealt instruments which give the most laughter, if several may be played today (T2)."""
    held = [state.deck.cards[card] for card in state.arena.players[state.active].hand if card]
    free = [card for card in held if isinstance(card, Instrument) and not (card.cost.total or card.abilities)]
    if state.setup.physical or len(free) < 2:
        return []
    chosen: list[Instrument] = []
    moves: Sequence[Move] = ()
    for card in sorted(free, key=lambda card: (-card.laughs, card.id)):
        more = sorted([*chosen, card], key=lambda card: card.restriction)  # The strictest must come first.
        if made := _playing_in_turn(state, more, preferences):
            chosen, moves = more, made
    if len(chosen) < 2:
        return []
    line = MoveLine("; ".join(f"play {card}" for card in chosen), moves)
    label = _("Play {cards}").format(cards=all_of(tallied(map(str, chosen))))
    return [Tap(shortcut_key("instruments"), label, TapStyle.MAIN, then=lambda: line)]


def _playing_in_turn(state: TickleState, cards: Sequence[Instrument], preferences: Preferences) -> Sequence[Move]:
    """The moves that play some cards one after another. Empty if one is refused, or someone is to be asked between."""
    trial = Trial(state)
    for card in cards:
        play = Play(state.active, card.id)
        if not _goes_on_unasked(trial, preferences) or trial.state.refusal(play):
            return ()
        trial.apply(play)
    return trial.moves


def _goes_on_unasked(trial: Trial[TickleState], preferences: Preferences) -> bool:
    """Make the passes that rest on public facts, and return whether the day's player then has the move again."""
    # A button that came and went with another player's hand would give that hand away.
    public = {
        (seat, name): Autopass.OFF if (name, value) == (AUTOPASS, Autopass.ON) else value
        for (seat, name), value in preferences.items()
        if name != END_AFTER  # Playing a card makes it lapse.
    }
    day = trial.state.day
    while move := automatic(trial.state, public):
        trial.apply(move)
    return trial.state.phase is Phase.MAIN and trial.state.day == day
