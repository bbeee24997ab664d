"""Where cards are put: "on top of the deck", "face down in your row", or the usual place for a verb."""

from typing import NamedTuple

from referee.core.text import N_
from referee.core.zones import ZoneKind
from referee.language.grammar.nouns.features import shape_of
from referee.language.grammar.phrasing import given, said, say
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.ties import acted_on
from referee.language.tree.components import BOX, Holder, ZoneName
from referee.language.tree.expressions import (
    Expression,
    Lookup,
    calculation,
    first_of,
)
from referee.language.tree.kinds import TEAM, ZONE
from referee.language.tree.operations import Op
from referee.language.tree.steps import (
    Way,
)

THE_BOX = Lookup(ZONE, BOX)


class Destination(NamedTuple):
    """Where cards are put, and how they then lie."""

    zone: Expression
    is_under: bool = False
    is_face_up: bool | None = None
    is_group: bool = False
    beside: Expression | None = None


say("facing", "face (up|down)", lambda scope: scope.says("up"))
say(
    "spot",
    "([back] (in|into|on|onto|to)|(on|onto) [the] top of|(at|to) the (end|back) of) {zone}",
    lambda scope, zone: Destination(zone),
)
say(
    "spot",
    "(under|underneath|(on|at|to) the bottom of|(at|to) the (start|front) of) {zone}",
    lambda scope, zone: Destination(zone, is_under=True),
)
say("spot", "[back] on top", lambda scope: Destination(the_pile(scope)))
say("spot", "(on|at|to) the bottom", lambda scope: Destination(the_pile(scope), is_under=True))
say("zone", "the box", lambda scope: THE_BOX)
say(
    "spot",
    "(in|into) {group}",
    lambda scope, group: Destination(calculation(ZONE, Op.PLACE_OF, first_of(group)), beside=group),
)
say("spot", "(in play|into play)", lambda scope: Destination(usual_zone(scope, Way.PLAY)))


@said("spot", "in front of {player}")
def _in_front_of(scope: Scope, player: Expression) -> Destination:
    is_own = scope.words_of()[-1].key == "them" and scope.named_actor
    with scope.having(named_actor=scope.named_actor if is_own else acted_on(scope, player)):
        return Destination(usual_zone(scope, Way.PLAY))


def the_pile(scope: Scope) -> Expression:
    """The one pile that a rule has named, or if it has named none the one that is drawn from."""
    piles = {zone for zone in scope.zones if shape_of(zone) is ZoneKind.PILE}
    if len(piles) > 1:
        raise Unclear(N_('say where they go, as in "on top of the deck".'))
    return piles.pop() if piles else usual_zone(scope, Way.DRAW)


@said("destination", "[{facing}] {spot} [[,] {facing}] [as a group]")
def _destination(scope: Scope, before: bool | None, spot: Destination, after: bool | None) -> Destination:
    return spot._replace(is_face_up=given(before, after), is_group=scope.says("group"))


@said("sent", "{destination}")
def _sent_to(scope: Scope, destination: Destination) -> Destination:
    """After a verb that needs no destination, "in your hand" says where the cards are."""
    if any(word.key in ("in", "on", "at") for word in scope.words_of()[:1]) and scope.words_of()[1].key not in (
        "top",
        "play",
        "front",
    ):
        raise Unclear
    return destination


def usual_zone(scope: Scope, way: Way) -> Expression:
    """Where the actor draws from, discards to or plays to, if a sentence does not say."""
    components = scope.components
    zone, example = {
        Way.DRAW: (components.draw_from, "You draw from the deck."),
        Way.DISCARD: (components.discard_to, "You discard to the discard."),
        Way.PLAY: (components.play_to, "You play to your row."),
    }[way]
    if zone is None:
        raise Unclear(
            N_('say which place is meant, here or once under "Special rules", as in "{example}"'), example=example
        )
    return zone_of(scope, zone)


def zone_of(scope: Scope, zone: ZoneName) -> Expression:
    if zone.holder is Holder.TABLE:
        return Lookup(ZONE, zone)
    return Lookup(ZONE, zone, calculation(TEAM, Op.TEAM_OF, scope.actor) if zone.holder is Holder.TEAM else scope.actor)
