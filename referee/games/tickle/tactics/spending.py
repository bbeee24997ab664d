"""The rule of thumb for laughter: which cards and abilities to pay for now, and with which instruments."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.core.engine import Move, interned
from referee.core.strategy import RatedPlan
from referee.games.tickle.deck.abilities import Ability, AbilityTrigger, ActionTarget, ActionType
from referee.games.tickle.deck.cards import Instrument, TickleCard, Trick, is_quick
from referee.games.tickle.deck.laughter import Laughter, cheapest_way
from referee.games.tickle.engine.actions import legal_targets
from referee.games.tickle.engine.moves import Activate, Play, UseInstrument
from referee.games.tickle.tactics.board_value import BoardValue
from referee.games.tickle.tactics.card_values import DAYS, GAME, LAUGH
from referee.games.tickle.tactics.lookahead import reaches_players, result_of

_PATIENCE = 0.55  # A trick is kept until it is worth this share of what it usually is.
_LEAST_WORTH = 0.05
_MOST_TARGETS = 3  # The targets that are weighed for one card.
_PLAY, _ACTIVATE = AbilityTrigger.PLAY, AbilityTrigger.ACTIVATE
_cheapest_way = interned(cheapest_way)


class Purchase(NamedTuple):
    """One card or ability, at one target."""

    worth: float
    cost: Laughter
    move: Play | Activate
    source: int  # The `Playable.key`. Purchases that have the same one exclude each other.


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

    def __init__(self, board: BoardValue) -> None:
        arena, seat = board.arena, board.seat
        self._board, self._player = board, arena.players[seat]
        self._giggler_piece, self._giggler = arena.giggler(seat)
        owned = [(p, p.card) for p in arena.pieces.values() if p.owner == seat and isinstance(p.card, Instrument)]
        self._ready = [piece.id for piece, _card in owned if not piece.used]
        self._laughs = tuple([card.laughs for piece, card in owned if not piece.used])
        self._daily = sum([card.laughs for _piece, card in owned])
        self._breath_left = self._player.breath - arena.deck.rules.breath_limit
        self.unspent = self._player.laughter.total
        self.funds = self.unspent + sum(self._laughs)
        margin = self._giggler.toughness - self._giggler_piece.tickles
        is_fainting = self._giggler_piece.asleep or margin < 0
        # What can be spent before the Giggler is past its toughness.
        self.safe = self.funds if is_fainting else self.unspent + _most_within(self._laughs, margin)

    def uses(self, cost: Laughter) -> tuple[list[UseInstrument], int] | None:
        """The instruments that pay a cost, and their laughs. None if they cannot, or if laughing would lose."""
        way = _cheapest_way(self._player.laughter.lacks(cost), self._laughs, self._giggler.colors)
        if way is None:
            return None
        laughs = sum([self._laughs[place] for place, _color in way])
        if self._giggler_piece.asleep and laughs >= self._breath_left:
            return None
        return [UseInstrument(self._board.seat, self._ready[place], color.value) for place, color in way], laughs

    def strain(self, laughs: int) -> float:
        """The cost of so many more laughs: breath now if the Giggler has fainted, or tomorrow if it would faint."""
        board, giggler = self._board, self._giggler
        if self._giggler_piece.asleep:
            return board.harm_to(board.seat)(0, laughs)
        if self.unspent + laughs <= self.safe:
            return 0
        # With an empty hand there will be little to pay for.
        tomorrow = min(self._daily, giggler.toughness, 2 * len(self._player.hand), self._breath_left - 1)
        return 1 + board.harm_to(board.seat)(0, tomorrow) + board.card_values[board.seat].in_play[giggler.id] / DAYS


def spending_plans(board: BoardValue, quick_only: bool, thorough: bool) -> list[RatedPlan]:
    """The cards and abilities to pay for, each worth all that it and the best of the rest would bring.

    With `thorough` it looks ahead, and lists the doubtful ones too.
    """
    budget = Budget(board)
    sources = list(_sources(board, budget, quick_only))
    purchases = list(_purchases(board, budget, sources, quick_only))
    if thorough:
        purchases = _looked_ahead(board, budget, sources, purchases)
    best: dict[int, Purchase] = {}
    for purchase in purchases:
        is_best = purchase.source not in best or purchase.worth > best[purchase.source].worth
        if is_best and purchase.worth > _LEAST_WORTH:
            best[purchase.source] = purchase
    bargains = sorted(best.values(), key=lambda purchase: -purchase.worth / (purchase.cost.total + 0.5))
    # Ways to the same end have the same worth. One stands for them all: the one that starts with the better card.
    options: dict[float, RatedPlan] = {}
    considered = purchases if thorough else bargains
    for purchase in sorted(considered, key=lambda purchase: -purchase.worth):
        if paid := budget.uses(purchase.cost):
            uses, laughs = paid
            worth = _with_the_rest(purchase, bargains if purchase.worth > _LEAST_WORTH else (), budget, laughs)
            card = purchase.move.card if isinstance(purchase.move, Play) else ""
            options.setdefault(round(worth, 9), RatedPlan(worth, (*uses, purchase.move), card))
    return list(options.values())


def _with_the_rest(first: Purchase, bargains: Sequence[Purchase], budget: Budget, laughs: int) -> float:
    """The worth of a purchase together with the best bargains that could follow it, less the strain."""
    best = first.worth - budget.strain(laughs)
    for most in {budget.safe, budget.funds}:
        worth, spent = first.worth, first.cost.total
        for purchase in bargains:
            if purchase.source != first.source and spent + purchase.cost.total <= most:
                worth, spent = worth + purchase.worth, spent + purchase.cost.total
                best = max(best, worth - budget.strain(max(laughs, spent - budget.unspent)))
    return best


def _sources(board: BoardValue, budget: Budget, quick_only: bool) -> Iterator[Playable]:
    """The cards and abilities that the seat has enough laughter for."""
    arena, seat, cards = board.arena, board.seat, board.world.deck.cards
    for place, card in enumerate(cards[card] for card in arena.players[seat].hand if card):
        if card.cost.total <= budget.funds and not isinstance(card, Instrument) and (is_quick(card) or not quick_only):
            yield Playable(place, card)
    for piece in arena.pieces.values():
        if piece.owner == seat and (ability := piece.card.abilities.get(_ACTIVATE)):
            is_ready = not (piece.activated or piece.asleep or piece.in_attack_zone)
            if is_ready and ability.cost.total <= budget.funds:
                yield Playable(-piece.id, piece.card, piece.id)


def _purchases(board: BoardValue, budget: Budget, sources: Sequence[Playable], quick_only: bool) -> Iterator[Purchase]:
    """Each source at each target that is worth a thought, valued by rule of thumb."""
    seat, cards = board.seat, board.world.deck.cards
    player, card_values = board.arena.players[seat], board.card_values[seat]
    has_room = len(player.hand) <= board.world.deck.rules.hand
    is_short = not quick_only and sum([cards[card].cost.total for card in player.hand if card]) > budget.safe
    for source in sources:
        card, own = source.card, 0.0
        is_trick = isinstance(card, Trick)
        if is_trick and has_room:
            own = -_PATIENCE * card_values.usual[card.id]
        elif _enters_play(source):
            own = card_values.in_play[card.id]
        for at, worth in _rated_targets(board, source, is_short):
            # Patience decides whether a trick is played, and its whole worth decides what goes first.
            is_worth_playing = is_trick and worth + own > 0
            yield Purchase(worth if is_worth_playing else worth + own, source.cost, source.move(seat, at), source.key)


def _looked_ahead(
    board: BoardValue, budget: Budget, sources: Sequence[Playable], purchases: Sequence[Purchase]
) -> list[Purchase]:
    """The purchases, without any that would lose the game, and with any play that would win it."""
    world, seat = board.world, board.seat
    by_move = {(purchase.source, purchase.move): purchase for purchase in purchases}

    @cache
    def result(*plan: Move) -> float:
        return result_of(world, seat, plan)

    for source in sources:
        if not reaches_players(source.card) or (paid := budget.uses(source.cost)) is None:
            continue
        for at in legal_targets(board.arena, source.card, source.ability, seat)[:_MOST_TARGETS]:
            move = source.move(seat, at)
            gain = result(*paid[0], move) - result()
            if gain < 0:
                by_move.pop((source.key, move), None)
            elif gain > 0:
                # The further off a win is, the more the rule of thumb still counts.
                purchase = by_move.get((source.key, move), Purchase(0, source.cost, move, source.key))
                worth = gain * GAME + max(0, 1 - gain) * purchase.worth
                by_move[source.key, move] = purchase._replace(worth=worth)
    return list(by_move.values())


def _enters_play(source: Playable) -> bool:
    return source.piece is None and not isinstance(source.card, Trick)


def _rated_targets(board: BoardValue, source: Playable, is_short: bool) -> list[tuple[int | None, float]]:
    """The targets that are worth a thought, each with its worth: not those on which the ability would do nothing."""
    if (ability := source.ability) is None:
        return [(None, 0)]
    rated = [
        (at, board.worth(ability, source.piece, at) + (_laughter(board, ability, at) if is_short else 0))
        for at in legal_targets(board.arena, source.card, ability, board.seat)
    ]
    rated.sort(key=lambda pair: -pair[1])
    useful = [(at, worth) for at, worth in rated[:_MOST_TARGETS] if worth > 0]
    return rated[:1] if not useful and _enters_play(source) else useful


def _laughter(board: BoardValue, ability: Ability, at: int | None) -> float:
    """The worth of the laughter that an ability gives beyond its cost, to a player who is short of it."""
    laughs = 0
    for action in ability.actions:
        if action.action_type is ActionType.LAUGH and action.target is ActionTarget.YOU:
            laughs += action.value
        elif action.action_type is ActionType.READY and at is not None:
            piece = board.arena.pieces[at]
            if piece.owner == board.seat and isinstance(piece.card, Instrument):
                laughs += piece.card.laughs
    return LAUGH * max(0, laughs - ability.cost.total)


@interned
def _most_within(laughs: tuple[int, ...], margin: int) -> int:
    """The greatest total of some of the laughs that is no more than `margin`."""
    totals = {0}
    for each in laughs:
        totals |= {total + each for total in totals if total + each <= margin}
    return max(totals)
