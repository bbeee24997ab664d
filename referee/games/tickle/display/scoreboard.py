"""A player's part of the scoreboard: above all, what people forget."""

from collections.abc import Iterator
from typing import Any

from referee.core.display import Score, Scoreboard
from referee.core.text import _, all_of, tallied
from referee.games.tickle.deck.abilities import ActionType
from referee.games.tickle.deck.card_text import rules_text
from referee.games.tickle.deck.cards import Character, Giggler, Instrument, StateCard
from referee.games.tickle.deck.vocabulary import color_name, laughter_text, marks
from referee.games.tickle.engine.pieces import Piece
from referee.games.tickle.engine.view import PieceView, PlayerView, Stage, TickleView


def title(view: TickleView) -> str:
    message = {
        Stage.MORNING: _("Day {day}: {player}'s morning"),
        Stage.MIDDAY: _("Day {day}: {player}'s combat"),
        Stage.AFTERNOON: _("Day {day}: {player}'s afternoon"),
        Stage.EVENING: _("Day {day}: {player}'s evening"),
    }[view.stage]
    return message.format(day=view.day, player=view.name(view.active)) if view.day else _("Before the first day")


def scoreboard(view: TickleView) -> Scoreboard:
    return Scoreboard(title(view), [_score(player, view) for player in view.players])


def summary(view: TickleView) -> list[dict[str, Any]]:
    """Each player's keys in --json."""
    return [
        {
            "life": player.life,
            "breath": player.breath,
            "hand": player.hand,
            "deck": player.deck,
            "laughter": player.laughter.total,
            "tangled": player.tangled,
            "giggler_fainted": any(shown.piece.asleep for shown in player.of(Giggler)),
            "out": player.out,
            "list": player.deck_list and player.deck_list.id,
            "characters": [
                {"card": piece.card.id, "wounds": piece.wounds, "tickles": piece.tickles, "fainted": bool(piece.asleep)}
                for piece in (shown.piece for shown in player.of(Character))
            ],
        }
        for player in view.players
    ]


def _score(player: PlayerView, view: TickleView) -> Score:
    if player.out:
        return Score(_("out"), bar=0)
    headline = [_("{life} life").format(life=player.life), _("{breath} breath").format(breath=player.breath)]
    if player.breath <= 0:
        headline.append(_("losses doubled"))
    if player.tangled:
        headline.append(_("tangled"))
    if player.laughter.total:
        headline.append(laughter_text(player.laughter))
    # What the cards in play do is added where there are no printed ones.
    details = list(_details(player, view, with_text=not view.setup.real[player.seat])) if player.deck_list else []
    brief = _("; ").join(_details(player, view, with_text=False)) if player.deck_list else ""
    return Score(" · ".join(headline), details, player.life / view.deck.rules.life, brief=brief)


def _details(player: PlayerView, view: TickleView, with_text: bool) -> Iterator[str]:
    giggler_piece, giggler = player.giggler()
    state = sleep_text(giggler_piece) or tickles_text(giggler_piece, giggler)
    message = _("{giggler} ({colors}): {state} · hand {hand}, deck {deck}")
    colors = all_of(map(color_name, giggler.colors))
    yield message.format(giggler=giggler, colors=colors, state=state, hand=player.hand, deck=player.deck)
    if with_text and giggler.abilities:
        yield f"  {rules_text(giggler)}"
    for used, message in ((False, _("Ready: {cards}")), (True, _("Used: {cards}"))):
        held = [shown.piece.card for shown in player.of(Instrument) if shown.piece.used == used]
        if names := tallied(f"{card} ({card.laughs})" for card in held if isinstance(card, Instrument)):
            yield message.format(cards=", ".join(names))
    for shown in (*player.of(StateCard), *player.of(Character)):
        text = rules_text(shown.piece.card, in_play=True) if with_text and not shown.piece.asleep else ""
        line = _character(shown, view) if shown.stats else str(shown.label)
        yield _("{card}. {text}").format(card=line, text=text) if text else line


def _character(shown: PieceView, view: TickleView) -> str:
    piece = shown.piece
    counts = {ActionType.WOUND: piece.wounds, ActionType.TICKLE: piece.tickles}
    notes = [marks(action_type, count) for action_type, count in counts.items() if count]
    attacker = view.combat.attacker_of(piece.id) if piece.fighting else None
    blocked = next((each.label for player in view.players for each in player.pieces if each.piece.id == attacker), None)
    if piece.asleep:
        notes.append(sleep_text(piece))
    elif blocked:
        notes.append(_("blocks {card}").format(card=blocked))
    elif piece.in_attack_zone:
        is_attacking = piece.fighting and piece.id in view.combat.attackers
        notes.append(_("attacking") if is_attacking else _("in the attack zone"))
    numbers = _("{card} {0}/{1}, tickle {2}/{3}").format(*shown.stats or (), card=shown.label)
    return ", ".join((numbers, *notes))


def sleep_text(piece: Piece) -> str:
    """When a fainted piece will wake. It is empty for one that is awake."""
    return {0: "", 1: _("fainted, wakes at its next dawn")}.get(piece.asleep, _("fainted, misses its next day"))


def tickles_text(giggler_piece: Piece, giggler: Giggler) -> str:
    state = _("{tickles} of {toughness} tickles").format(tickles=giggler_piece.tickles, toughness=giggler.toughness)
    return _("{state}, faints this evening").format(state=state) if giggler_piece.tickles > giggler.toughness else state
