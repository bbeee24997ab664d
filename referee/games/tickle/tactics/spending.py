"""The rule of thumb for laughter: which cards and abilities to pay for now, and with which instruments."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.core.engine import Move, kept
from referee.core.tactics import Option
from referee.games.tickle.abilities import Ability, Deed, Target, When
from referee.games.tickle.actions import choices
from referee.games.tickle.cards import Instrument, TickleCard, Trick, is_quick
from referee.games.tickle.laughter import Laughter, cheapest_way
from referee.games.tickle.moves import Activate, Play, Use
from referee.games.tickle.tactics.field import Field
from referee.games.tickle.tactics.lookahead import reaches_players, result_of
from referee.games.tickle.tactics.tastes import DAYS, GAME, LAUGH

_PATIENCE = 0.55  # A trick is kept until it is worth this share of what it usually is.
_TRIFLE = 0.05
_MOST_AIMS = 3  # The targets that are weighed for one card.
_PLAY, _ACTIVATE = When.PLAY, When.ACTIVATE
_cheapest_way = kept(cheapest_way)


class Want(NamedTuple):
    """One card or ability, at one target."""

    worth: float
    cost: Laughter
    move: Play | Activate
    source: int  # Wants that have the same one exclude each other.


class Source(NamedTuple):
    """A card in the hand, or one in play whose ability can be activated."""

    key: int  # Its place in the hand, or below 0 for a piece.
    card: TickleCard
    piece: int | None = None

    @property
    def ability(self) -> Ability | None:
        return self.card.abilities.get(_PLAY if self.piece is None else _ACTIVATE)

    @property
    def cost(self) -> Laughter:
        return self.card.cost if self.piece is None else self.card.abilities[_ACTIVATE].cost

    def move(self, seat: int, at: int | None) -> Play | Activate:
        return Play(seat, self.card.id, at) if self.piece is None else Activate(seat, self.piece, at)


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
    """The cards and abilities to pay for, each worth all that it and the best of the rest would bring.

    With `thorough` it looks ahead, and lists the doubtful ones too.
    """
    purse = Purse(field)
    sources = list(_sources(field, purse, quick_only))
    wants = list(_wants(field, purse, sources, quick_only))
    if thorough:
        wants = _looked_ahead(field, purse, sources, wants)
    best: dict[int, Want] = {}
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


def _sources(field: Field, purse: Purse, quick_only: bool) -> Iterator[Source]:
    """Those that the seat has enough laughter for."""
    arena, seat, cards = field.arena, field.seat, field.world.deck.cards
    for place, card in enumerate(cards[card] for card in arena.players[seat].hand if card):
        if card.cost.total <= purse.funds and not isinstance(card, Instrument) and (is_quick(card) or not quick_only):
            yield Source(place, card)
    for piece in arena.pieces.values():
        if piece.owner == seat and (ability := piece.card.abilities.get(_ACTIVATE)):
            is_ready = not (piece.activated or piece.asleep or piece.in_attack_zone)
            if is_ready and ability.cost.total <= purse.funds:
                yield Source(-piece.id, piece.card, piece.id)


def _wants(field: Field, purse: Purse, sources: Sequence[Source], quick_only: bool) -> Iterator[Want]:
    seat, cards = field.seat, field.world.deck.cards
    player, tastes = field.arena.players[seat], field.tastes[seat]
    has_room = len(player.hand) <= field.world.deck.rules.hand
    short = not quick_only and sum([cards[card].cost.total for card in player.hand if card]) > purse.safe
    for source in sources:
        card, own = source.card, 0.0
        is_trick = isinstance(card, Trick)
        if is_trick and has_room:
            own = -_PATIENCE * tastes.usual[card.id]
        elif _enters_play(source):
            own = tastes.in_play[card.id]
        for at, worth in _aims(field, source, short):
            # Patience decides whether a trick is played, and its whole worth decides what goes first.
            is_ripe = is_trick and worth + own > 0
            yield Want(worth if is_ripe else worth + own, source.cost, source.move(seat, at), source.key)


def _looked_ahead(field: Field, purse: Purse, sources: Sequence[Source], wants: Sequence[Want]) -> list[Want]:
    """The wants, without any that would lose the game, and with any play that would win it."""
    world, seat = field.world, field.seat
    by_move = {(want.source, want.move): want for want in wants}

    @cache
    def result(*plan: Move) -> float:
        return result_of(world, seat, plan)

    for source in sources:
        if not reaches_players(source.card) or (paid := purse.uses(source.cost)) is None:
            continue
        for at in _targets(field, source)[:_MOST_AIMS]:
            move = source.move(seat, at)
            gain = result(*paid[0], move) - result()
            if gain < 0:
                by_move.pop((source.key, move), None)
            elif gain > 0:
                # The further off a win is, the more the rule of thumb still counts.
                want = by_move.get((source.key, move), Want(0, source.cost, move, source.key))
                worth = gain * GAME + max(0, 1 - gain) * want.worth
                by_move[source.key, move] = want._replace(worth=worth)
    return list(by_move.values())


def _enters_play(source: Source) -> bool:
    return source.piece is None and not isinstance(source.card, Trick)


def _targets(field: Field, source: Source) -> Sequence[int | None]:
    """The legal ones. None stands for no target."""
    ability = source.ability
    if ability is None or not ability.choice:
        return (None,)
    return choices(field.arena, ability, field.seat) or ((None,) if _enters_play(source) else ())


def _aims(field: Field, source: Source, short: bool) -> list[tuple[int | None, float]]:
    """The targets that are worth a thought, each with its worth: not those on which the ability would do nothing."""
    if (ability := source.ability) is None:
        return [(None, 0)]
    aims = [
        (at, field.worth(ability, source.piece, at) + (_laughter(field, ability, at) if short else 0))
        for at in _targets(field, source)
    ]
    aims.sort(key=lambda aim: -aim[1])
    return [aim for place, aim in enumerate(aims[:_MOST_AIMS]) if aim[1] > 0 or (_enters_play(source) and not place)]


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
