"""The rule of thumb for laughter: which cards and abilities to pay for now, and with which instruments."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.core.engine import kept
from referee.core.tactics import Option
from referee.games.tickle.abilities import Ability, Deed, Target, When
from referee.games.tickle.actions import choices
from referee.games.tickle.cards import Instrument, Trick, is_quick
from referee.games.tickle.laughter import Laughter, cheapest_way
from referee.games.tickle.moves import Activate, Play, Use
from referee.games.tickle.tactics.field import Field
from referee.games.tickle.tactics.tastes import DAYS, LAUGH

_PATIENCE = 0.55  # A trick is kept until it is worth this share of what it usually is.
_TRIFLE = 0.05
_PLAY, _ACTIVATE = When.PLAY, When.ACTIVATE
_cheapest_way = kept(cheapest_way)


class Want(NamedTuple):
    """One card or ability, at one target."""

    worth: float
    cost: Laughter
    move: Play | Activate
    source: object  # Wants that have the same one exclude each other.


class Purse:
    """What a seat can pay with, and what the laughing would cost it."""

    def __init__(self, field: Field) -> None:
        arena, seat = field.arena, field.seat
        self._field, self._player, (self._mascot, self._giggler) = field, arena.players[seat], arena.giggler(seat)
        owned = [(p, p.card) for p in arena.pieces.values() if p.owner == seat and isinstance(p.card, Instrument)]
        self._ready = [piece.id for piece, _card in owned if not piece.used]
        self._laughs = tuple([card.laughs for piece, card in owned if not piece.used])
        self._daily = sum([card.laughs for _piece, card in owned])
        self._air = self._player.breath - arena.deck.rules.breath_limit
        self.floating = self._player.laughter.total
        self.funds = self.floating + sum(self._laughs)
        room = self._giggler.toughness - self._mascot.tickles
        # What can be spent before the Giggler is past its toughness.
        self.safe = self.funds if self._mascot.asleep or room < 0 else self.floating + _most_within(self._laughs, room)

    def uses(self, cost: Laughter) -> tuple[list[Use], int] | None:
        """The instruments that pay a cost, and their laughs. None if they cannot, or if laughing would lose."""
        way = _cheapest_way(self._player.laughter.lacks(cost), self._laughs, self._giggler.colors)
        if way is None:
            return None
        laughs = sum([self._laughs[place] for place, _color in way])
        if self._mascot.asleep and laughs >= self._air:
            return None
        return [Use(self._field.seat, self._ready[place], color.value) for place, color in way], laughs

    def strain(self, laughs: int) -> float:
        """Of so many more laughs: breath now if the Giggler has fainted, or tomorrow if this would make it."""
        field, giggler = self._field, self._giggler
        if self._mascot.asleep:
            return field.harm_to(field.seat)(0, laughs)
        if self.floating + laughs <= self.safe:
            return 0
        # With an empty hand there will be little to pay for.
        tomorrow = min(self._daily, giggler.toughness, 2 * len(self._player.hand), self._air - 1)
        return 1 + field.harm_to(field.seat)(0, tomorrow) + field.tastes[field.seat].in_play[giggler.id] / DAYS


def spendings(field: Field, quick_only: bool, thorough: bool) -> list[Option]:
    """Each want, worth all that it and the best of the rest would bring. With `thorough`, the doubtful ones too."""
    purse = Purse(field)
    wants = list(_wants(field, purse, quick_only))
    best: dict[object, Want] = {}
    for want in wants:
        if want.worth > _TRIFLE and (want.source not in best or want.worth > best[want.source].worth):
            best[want.source] = want
    bargains = sorted(best.values(), key=lambda want: -want.worth / (want.cost.total + 0.5))
    # Ways to the same end have the same worth. One stands for them all: the one that starts with the better card.
    options: dict[float, Option] = {}
    for want in sorted(wants if thorough else bargains, key=lambda want: -want.worth):
        if paid := purse.uses(want.cost):
            uses, laughs = paid
            worth = _with_the_rest(want, bargains if want.worth > _TRIFLE else (), purse, laughs)
            card = want.move.card if isinstance(want.move, Play) else ""
            options.setdefault(round(worth, 9), Option(worth, (*uses, want.move), card))
    return list(options.values())


def _with_the_rest(first: Want, bargains: Sequence[Want], purse: Purse, laughs: int) -> float:
    best = first.worth - purse.strain(laughs)
    for budget in {purse.safe, purse.funds}:
        worth, spent = first.worth, first.cost.total
        for want in bargains:
            if want.source != first.source and spent + want.cost.total <= budget:
                worth, spent = worth + want.worth, spent + want.cost.total
                best = max(best, worth - purse.strain(max(laughs, spent - purse.floating)))
    return best


def _wants(field: Field, purse: Purse, quick_only: bool) -> Iterator[Want]:
    arena, seat, cards = field.arena, field.seat, field.world.deck.cards
    player, tastes = arena.players[seat], field.tastes[seat]
    has_room = len(player.hand) <= field.world.deck.rules.hand
    held = [cards[card] for card in player.hand if card]
    short = not quick_only and sum([card.cost.total for card in held]) > purse.safe
    for place, card in enumerate(held):
        is_trick = isinstance(card, Trick)
        if card.cost.total > purse.funds or isinstance(card, Instrument) or (quick_only and not is_quick(card)):
            continue
        own = -_PATIENCE * tastes.usual[card.id] * has_room if is_trick else tastes.in_play[card.id]
        for at, worth in _aims(field, card.abilities.get(_PLAY), None, is_optional=not is_trick, short=short):
            # Patience decides whether a trick is played, and its whole worth decides what goes first.
            is_ripe = is_trick and worth + own > 0
            yield Want(worth if is_ripe else worth + own, card.cost, Play(seat, card.id, at), place)
    for piece in arena.pieces.values():
        if piece.owner == seat and (ability := piece.card.abilities.get(_ACTIVATE)):
            if piece.activated or piece.asleep or piece.in_attack_zone or ability.cost.total > purse.funds:
                continue
            for at, worth in _aims(field, ability, piece.id, is_optional=False, short=short):
                yield Want(worth, ability.cost, Activate(seat, piece.id, at), -piece.id)


def _aims(
    field: Field, ability: Ability | None, source: int | None, is_optional: bool, short: bool
) -> list[tuple[int | None, float]]:
    """The targets that are worth a thought: not those on which it would do nothing."""
    if ability is None:
        return [(None, 0)]
    legal: Sequence[int | None] = choices(field.arena, ability, field.seat)
    if not legal and (is_optional or not ability.choice):
        legal = (None,)
    aims = [(at, field.worth(ability, source, at) + short * _laughter(field, ability, at)) for at in legal]
    aims.sort(key=lambda aim: -aim[1])
    return [aim for place, aim in enumerate(aims[:3]) if aim[1] > 0 or (is_optional and not place)]


def _laughter(field: Field, ability: Ability, at: int | None) -> float:
    """The worth of the laughter that it gives beyond its cost, to a player who is short of it."""
    laughs = 0
    for action in ability.actions:
        if action.deed is Deed.LAUGH and action.target is Target.YOU:
            laughs += action.value
        elif action.deed is Deed.READY and at is not None and (piece := field.arena.pieces[at]).owner == field.seat:
            laughs += piece.card.laughs if isinstance(piece.card, Instrument) else 0
    return LAUGH * max(0, laughs - ability.cost.total)


@kept
def _most_within(laughs: tuple[int, ...], room: int) -> int:
    totals = {0}
    for each in laughs:
        totals |= {total + each for total in totals if total + each <= room}
    return max(totals)
