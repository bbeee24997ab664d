"""Drawing, dealing and refilling."""

from referee.language.grammar.nouns.features import hand_of
from referee.language.grammar.phrasing import said, say
from referee.language.grammar.scope import Mention, Scope, Unclear
from referee.language.grammar.steps.moving import Destination, moved, usual_zone
from referee.language.tree.expressions import (
    Expression,
    Lookup,
    alone,
    amount,
    cards_in,
    first_of,
    number,
)
from referee.language.tree.kinds import CARDS, PLAYER
from referee.language.tree.operations import Op
from referee.language.tree.steps import (
    Draw,
    ForEach,
    Steps,
    Way,
)

say("cards_to_draw", "(a|another|1 more|an extra) card", lambda scope: number(1))
say("cards_to_draw", "{count} [(more|extra)] [card]")
say("cards_to_draw", "(as many card as|[a number of] card equal to) {number}")


def drawn(
    scope: Scope, count: Expression, pile: Expression | None, to: Destination | None, way: Way = Way.DRAW
) -> Steps:
    if to and (to.is_under or to.is_group):
        raise Unclear
    cards = scope.new(CARDS, "the cards that were drawn")
    step = Draw(
        scope.actor_if_any if to else scope.actor,
        count,
        pile or usual_zone(scope, Way.DRAW),
        to.zone if to else hand_of(scope, scope.actor),
        cards,
        way,
        to.is_face_up if to else None,
    )
    scope.results["draw"] = cards
    scope.mentions += (Mention(first_of(cards) if count == number(1) else cards, ("card",)),)
    return (step,)


say("deed", "draw {cards_to_draw} [from [the top of] {zone}] [{destination}]", drawn)
say("deed", "draw the top card (of|from) {zone}", lambda scope, pile: drawn(scope, number(1), pile, None))


@said("deed", "draw (the bottom card of|a card from the bottom of|the bottom card from) {zone}")
def _draw_the_bottom_card(scope: Scope, pile: Expression) -> Steps:
    card = alone(scope.mention(first_of(cards_in(pile))))
    return moved(scope, card, Destination(hand_of(scope, scope.actor)), Way.DRAW)


say("deed", "+ {count} card", lambda scope, count: drawn(scope, count, None, None))


@said(
    "deed",
    "draw [card] (back up to|until (you|they) have|until (you|they) hold) {cards_to_draw} [in [(your|their)] hand]",
)
@said("deed", "refill (your|their) hand to {cards_to_draw}")
def _draw_up_to(scope: Scope, size: Expression) -> Steps:
    held = amount(Op.COUNT, cards_in(hand_of(scope, scope.actor)))
    return drawn(scope, amount(Op.MINUS, size, held), None, None)


@said("deed", "(refill|fill) {zone} [back] [up] to {cards_to_draw} [{facing}] [from {zone}]")
def _refill(
    scope: Scope, zone: Expression, size: Expression, is_face_up: bool | None, pile: Expression | None
) -> Steps:
    if isinstance(zone, Lookup) and zone.component == scope.components.hand and pile is None:
        raise Unclear  # That is drawing.
    missing = amount(Op.MINUS, size, amount(Op.COUNT, cards_in(zone)))
    return drawn(scope, missing, pile, Destination(zone, is_face_up=is_face_up), Way.DEAL)


def _dealt_to(scope: Scope, player: Expression, count: Expression, pile: Expression | None) -> Steps:
    with scope.having(named_actor=player):
        return drawn(scope, count, pile, None, Way.DEAL)


say("deed", "deal {player} {cards_to_draw} [from {zone}]", _dealt_to)
say(
    "deed",
    "deal {cards_to_draw} [from {zone}] to {player} [from {zone}]",
    lambda scope, count, pile, player, later: _dealt_to(scope, player, count, pile or later),
)
say(
    "deed",
    "deal {cards_to_draw} [from {zone}] {destination} [from {zone}]",
    lambda scope, count, pile, to, later: drawn(scope, count, pile or later, to, Way.DEAL),
)


@said("deed", "deal out {zone} [to the players]", "deal [out] all the card (in|of|from) {zone} [to the players]")
def _deal_out(scope: Scope, pile: Expression) -> Steps:
    """The first players get a card more, if the cards do not go round evenly."""
    player = scope.new(PLAYER)
    share = amount(Op.SHARE, pile, player, scope.players())
    return (ForEach(player, scope.players(), _dealt_to(scope, player, share, pile)),)
