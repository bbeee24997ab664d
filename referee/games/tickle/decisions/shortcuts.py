"""Labelled buttons that make the commonest moves in one tap. A tap on a dealt card itself only ever shows it."""

from collections.abc import Iterator, Sequence
from functools import partial

from referee.core.decisions import Menu, MoveLine, Tap, TapStyle, walk
from referee.core.display import seat_key, shortcut_key
from referee.core.engine import Move, Pass, Preferences, Trial
from referee.core.text import _, all_of, tallied
from referee.games.tickle.decisions.automatic_passes import automatic
from referee.games.tickle.deck.card_text import rules_text
from referee.games.tickle.deck.cards import Instrument
from referee.games.tickle.display.cautions import laughing_costs
from referee.games.tickle.engine.moves import Activate, End, Play, UseInstrument
from referee.games.tickle.engine.preferences import AUTOPASS, Autopass
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Phase


def with_shortcuts(state: TickleState, taps: Sequence[Tap]) -> Iterator[Tap]:
    """Some taps, and a button for each dealt card or ability that needs no target and costs its player no harm."""
    for tap in taps:
        line = None if state.setup.physical else walk(Menu("", [tap]), [tap.key, "yes"])
        if not isinstance(line, MoveLine) or isinstance(line.moves[-1], UseInstrument) or _strains(state, line):
            yield tap
            continue
        shortcut = Tap(shortcut_key(tap.key), tap.label, icon=tap.icon, then=partial(MoveLine, *line))
        yield tap._replace(in_place=True)
        match line.moves[-1]:
            case Play():
                yield shortcut._replace(label=_("Play"), note=_("Play {card}").format(card=tap.label), in_place=True)
            case Activate(piece=piece):
                yield shortcut._replace(note=rules_text(state.arena.pieces[piece].card, in_play=True))


def attack_shortcuts(state: TickleState, attack_menu: Menu) -> Iterator[Tap]:
    """A button on each opponent's seat, which attacks them with every character that can."""
    keys = [tap.key for tap in attack_menu.taps]
    everyone = walk(attack_menu, ["all"] if "all" in keys else keys[:1])
    assert isinstance(everyone, Menu)
    targets = {tap.key: tap for tap in everyone.taps}
    for seat in state.arena.opponents(state.active):
        tap = targets[seat_key(seat)]
        in_full = _("Attack with all: {player}").format(player=state.name(seat))
        yield Tap(
            shortcut_key(tap.key), _("Attack with all"), icon=tap.icon, note=in_full, in_place=True, then=tap.then
        )


def fight_and_end(state: TickleState, seat: int, preferences: Preferences) -> list[Tap]:
    """The button that settles a dealt combat and ends the day, if nobody else is to be asked in between."""
    if state.setup.physical or not state.is_attackers_last_chance(seat):
        return []
    trial = Trial(state, [Pass(seat)])
    if not _goes_on_unasked(trial, preferences):
        return []
    line = MoveLine("fight; end", [*trial.moves, End(seat)])
    return [
        Tap(shortcut_key("end"), _("Fight, then end the day"), icon="mdi-weather-night", public=True, then=lambda: line)
    ]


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
    }
    day = trial.state.day
    while move := automatic(trial.state, public):
        trial.apply(move)
    return trial.state.phase is Phase.MAIN and trial.state.day == day


def _strains(state: TickleState, line: MoveLine) -> bool:
    """Whether a line's payment would make the Giggler faint, or cost breath."""
    uses = [move for move in line.moves if isinstance(move, UseInstrument)]
    return bool(uses and laughing_costs(Trial(state, uses).events, naming=False))
