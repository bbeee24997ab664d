"""The rule of thumb for laughter: which cards and abilities to pay for now, and with which instruments."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.core.engine import Move, interned
from referee.core.strategy import RatedPlan
from referee.games.tickle.deck.abilities import Ability, ActionTarget, ActionType, Trigger
from referee.games.tickle.deck.cards import Instrument, TickleCard, Trick, is_quick
from referee.games.tickle.deck.laughter import Laughter, cheapest_way
from referee.games.tickle.engine.actions import choices
from referee.games.tickle.engine.moves import Activate, Play, UseInstrument
from referee.games.tickle.tactics.board_value import BoardValue
from referee.games.tickle.tactics.card_values import DAYS, GAME, LAUGH
from referee.games.tickle.tactics.lookahead import reaches_players, result_of

_PATIENCE = 0.55  # A trick is kept until it is worth this share of what it usually is.
_TRIFLE = 0.05
_MOST_AIMS = 3  # The targets that are weighed for one card.
_PLAY, _ACTIVATE = Trigger.PLAY, Trigger.ACTIVATE
_cheapest_way = interned(cheapest_way)


class Purchase(NamedTuple):
    """One card or ability, at one target."""

    worth: float
    cost: Laughter
    move: Play | Activate
    source: int  # Wants that have the same one exclude each other.


class Playable(NamedTuple):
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


class Budget:
    """What a seat can pay with, and what the laughing would cost it."""

    def __init__(self, field: BoardValue) -> None:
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

    def uses(self, cost: Laughter) -> tuple[list[UseInstrument], int] | None:
        """The instruments that pay a cost, and their laughs. None if they cannot, or if laughing would lose."""
        way = _cheapest_way(self._player.laughter.lacks(cost), self._laughs, self._giggler.colors)
        if way is None:
            return None
        laughs = sum([self._laughs[place] for place, _color in way])
        if self._mascot.asleep and laughs >= self._air:
            return None
        return [UseInstrument(self._field.seat, self._ready[place], color.value) for place, color in way], laughs

    def strain(self, laughs: int) -> float:
        """Of so many more laughs: breath now if the Giggler has fainted, or tomorrow if this would make it."""
        field, giggler = self._field, self._giggler
        if self._mascot.asleep:
            return field.harm_to(field.seat)(0, laughs)
        if self.floating + laughs <= self.safe:
            return 0
        # With an empty hand there will be little to pay for.
        tomorrow = min(self._daily, giggler.toughness, 2 * len(self._player.hand), self._air - 1)
        return 1 + field.harm_to(field.seat)(0, tomorrow) + field.card_values[field.seat].in_play[giggler.id] / DAYS


def spendings(field: BoardValue, quick_only: bool, thorough: bool) -> list[RatedPlan]:
    """The cards and abilities to pay for, each worth all that it and the best of the rest would bring.

    With `thorough` it looks ahead, and lists the doubtful ones too.
    """
    budget = Budget(field)
    sources = list(_sources(field, budget, quick_only))
    wants = list(_wants(field, budget, sources, quick_only))
    if thorough:
        wants = _looked_ahead(field, budget, sources, wants)
    best: dict[int, Purchase] = {}
    for want in wants:
        if want.worth > _TRIFLE and (want.source not in best or want.worth > best[want.source].worth):
            best[want.source] = want
    bargains = sorted(best.values(), key=lambda want: -want.worth / (want.cost.total + 0.5))
    # Ways to the same end have the same worth. One stands for them all: the one that starts with the better card.
    options: dict[float, RatedPlan] = {}
    for want in sorted(wants if thorough else bargains, key=lambda want: -want.worth):
        if paid := budget.uses(want.cost):
            uses, laughs = paid
            worth = _with_the_rest(want, bargains if want.worth > _TRIFLE else (), budget, laughs)
            card = want.move.card if isinstance(want.move, Play) else ""
            options.setdefault(round(worth, 9), RatedPlan(worth, (*uses, want.move), card))
    return list(options.values())


def _with_the_rest(first: Purchase, bargains: Sequence[Purchase], budget: Budget, laughs: int) -> float:
    best = first.worth - budget.strain(laughs)
    for most in {budget.safe, budget.funds}:
        worth, spent = first.worth, first.cost.total
        for want in bargains:
            if want.source != first.source and spent + want.cost.total <= most:
                worth, spent = worth + want.worth, spent + want.cost.total
                best = max(best, worth - budget.strain(max(laughs, spent - budget.floating)))
    return best


def _sources(field: BoardValue, budget: Budget, quick_only: bool) -> Iterator[Playable]:
    """Those that the seat has enough laughter for."""
    arena, seat, cards = field.arena, field.seat, field.world.deck.cards
    for place, card in enumerate(cards[card] for card in arena.players[seat].hand if card):
        if card.cost.total <= budget.funds and not isinstance(card, Instrument) and (is_quick(card) or not quick_only):
            yield Playable(place, card)
    for piece in arena.pieces.values():
        if piece.owner == seat and (ability := piece.card.abilities.get(_ACTIVATE)):
            is_ready = not (piece.activated or piece.asleep or piece.in_attack_zone)
            if is_ready and ability.cost.total <= budget.funds:
                yield Playable(-piece.id, piece.card, piece.id)


def _wants(field: BoardValue, budget: Budget, sources: Sequence[Playable], quick_only: bool) -> Iterator[Purchase]:
    seat, cards = field.seat, field.world.deck.cards
    player, card_values = field.arena.players[seat], field.card_values[seat]
    has_room = len(player.hand) <= field.world.deck.rules.hand
    short = not quick_only and sum([cards[card].cost.total for card in player.hand if card]) > budget.safe
    for source in sources:
        card, own = source.card, 0.0
        is_trick = isinstance(card, Trick)
        if is_trick and has_room:
            own = -_PATIENCE * card_values.usual[card.id]
        elif _enters_play(source):
            own = card_values.in_play[card.id]
        for at, worth in _aims(field, source, short):
            # Patience decides whether a trick is played, and its whole worth decides what goes first.
            is_ripe = is_trick and worth + own > 0
            yield Purchase(worth if is_ripe else worth + own, source.cost, source.move(seat, at), source.key)


def _looked_ahead(
    field: BoardValue, budget: Budget, sources: Sequence[Playable], wants: Sequence[Purchase]
) -> list[Purchase]:
    """The wants, without any that would lose the game, and with any play that would win it."""
    world, seat = field.world, field.seat
    by_move = {(want.source, want.move): want for want in wants}

    @cache
    def result(*plan: Move) -> float:
        return result_of(world, seat, plan)

    for source in sources:
        if not reaches_players(source.card) or (paid := budget.uses(source.cost)) is None:
            continue
        for at in _targets(field, source)[:_MOST_AIMS]:
            move = source.move(seat, at)
            gain = result(*paid[0], move) - result()
            if gain < 0:
                by_move.pop((source.key, move), None)
            elif gain > 0:
                # The further off a win is, the more the rule of thumb still counts.
                want = by_move.get((source.key, move), Purchase(0, source.cost, move, source.key))
                worth = gain * GAME + max(0, 1 - gain) * want.worth
                by_move[source.key, move] = want._replace(worth=worth)
    return list(by_move.values())


def _enters_play(source: Playable) -> bool:
    return source.piece is None and not isinstance(source.card, Trick)


def _targets(field: BoardValue, source: Playable) -> Sequence[int | None]:
    """The legal ones. None stands for no target."""
    ability = source.ability
    if ability is None or not ability.choice:
        return (None,)
    return choices(field.arena, ability, field.seat) or ((None,) if _enters_play(source) else ())


def _aims(field: BoardValue, source: Playable, short: bool) -> list[tuple[int | None, float]]:
    """The targets that are worth a thought, each with its worth: not those on which the ability would do nothing."""
    if (ability := source.ability) is None:
        return [(None, 0)]
    aims = [
        (at, field.worth(ability, source.piece, at) + (_laughter(field, ability, at) if short else 0))
        for at in _targets(field, source)
    ]
    aims.sort(key=lambda aim: -aim[1])
    return [aim for place, aim in enumerate(aims[:_MOST_AIMS]) if aim[1] > 0 or (_enters_play(source) and not place)]


def _laughter(field: BoardValue, ability: Ability, at: int | None) -> float:
    """The worth of the laughter that it gives beyond its cost, to a player who is short of it."""
    laughs = 0
    for action in ability.actions:
        if action.action_type is ActionType.LAUGH and action.target is ActionTarget.YOU:
            laughs += action.value
        elif (
            action.action_type is ActionType.READY
            and at is not None
            and (piece := field.arena.pieces[at]).owner == field.seat
        ):
            laughs += piece.card.laughs if isinstance(piece.card, Instrument) else 0
    return LAUGH * max(0, laughs - ability.cost.total)


@interned
def _most_within(laughs: tuple[int, ...], room: int) -> int:
    totals = {0}
    for each in laughs:
        totals |= {total + each for total in totals if total + each <= room}
    return max(totals)
