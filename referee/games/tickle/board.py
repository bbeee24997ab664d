"""A player's part of the scoreboard: above all, what people forget."""

from collections.abc import Iterator, Sequence

from referee.core.rules import Score
from referee.core.tally import tallied
from referee.core.words import _, all_of
from referee.games.tickle.abilities import Deed
from referee.games.tickle.cards import Character, Giggler, HouseRules, Instrument, StateCard
from referee.games.tickle.phrases import color_name, laughter_text, marks
from referee.games.tickle.pieces import Piece
from referee.games.tickle.view import PieceView, PlayerView, Stage, TournamentView
from referee.games.tickle.wording import rules_text


def title(view: TournamentView, names: Sequence[str]) -> str:
    message = {
        Stage.MORNING: _("Day {day}: {player}'s morning"),
        Stage.MIDDAY: _("Day {day}: {player}'s combat"),
        Stage.AFTERNOON: _("Day {day}: {player}'s afternoon"),
        Stage.EVENING: _("Day {day}: {player}'s evening"),
    }[view.stage]
    return message.format(day=view.day, player=names[view.active]) if view.day else _("Before the first day")


def score(player: PlayerView, view: TournamentView, rules: HouseRules, with_text: bool) -> Score:
    """`with_text` adds what the cards in play do, for a table that has no printed ones."""
    if player.out:
        return Score(_("out"), (), 0)
    headline = [_("{life} life").format(life=player.life), _("{breath} breath").format(breath=player.breath)]
    headline += [_("losses doubled")] * (player.breath <= 0) + [_("tangled")] * player.tangled
    headline += [laughter_text(player.laughter)] * bool(player.laughter.total)
    details = list(_details(player, view, with_text)) if player.deck_list else []
    brief = _("; ").join(_details(player, view, with_text=False)) if player.deck_list else ""
    return Score(" · ".join(headline), details, player.life / rules.life, brief=brief)


def _details(player: PlayerView, view: TournamentView, with_text: bool) -> Iterator[str]:
    mascot, giggler = player.giggler()
    state = sleep_text(mascot) or tickles_text(mascot, giggler)
    message = _("{giggler} ({colors}): {state} · hand {hand}, deck {deck}")
    yield message.format(
        giggler=giggler, colors=all_of(map(color_name, giggler.colors)), state=state, hand=player.hand, deck=player.deck
    )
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


def _character(shown: PieceView, view: TournamentView) -> str:
    piece = shown.piece
    notes = [marks(deed, count) for deed, count in ((Deed.WOUND, piece.wounds), (Deed.TICKLE, piece.tickles)) if count]
    attacker = view.combat.attacker_of(piece.id) if piece.fighting else None
    blocked = next((each.label for player in view.players for each in player.pieces if each.piece.id == attacker), None)
    if piece.asleep:
        notes.append(sleep_text(piece))
    elif blocked:
        notes.append(_("blocks {card}").format(card=blocked))
    elif piece.in_attack_zone:
        notes.append(
            _("attacking") if piece.fighting and piece.id in view.combat.attackers else _("in the attack zone")
        )
    return ", ".join((_("{card} {0}/{1}, tickle {2}/{3}").format(*shown.stats or (), card=shown.label), *notes))


def sleep_text(piece: Piece) -> str:
    return {0: "", 1: _("fainted, wakes at its next dawn")}.get(piece.asleep, _("fainted, misses its next day"))


def tickles_text(mascot: Piece, giggler: Giggler) -> str:
    state = _("{tickles} of {toughness} tickles").format(tickles=mascot.tickles, toughness=giggler.toughness)
    return _("{state}, faints this evening").format(state=state) if mascot.tickles > giggler.toughness else state
