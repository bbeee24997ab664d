"""Descriptions: a noun with the words that narrow it, as in "Ship in the market whose cost is at most 3"."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple

from referee.core.text import N_
from referee.core.zones import ZoneKind
from referee.language.grammar.nouns.features import Feature, counter_of, feature_of, hand_of, team_of
from referee.language.grammar.phrasing import VALUE, said, say
from referee.language.grammar.quantifiers import EVERY_CARD, Quantifier, is_nowhere, nowhere
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.ties import with_tie_broken
from referee.language.parsing.chart import Phrase
from referee.language.parsing.words import Key
from referee.language.tree.components import Holder, ZoneName
from referee.language.tree.expressions import (
    CardValue,
    Constant,
    Defined,
    Each,
    Expression,
    Groups,
    Lookup,
    Variable,
    alone,
    calculation,
    cards_in,
    matching,
    negated,
    number,
    operands_of,
    truth,
)
from referee.language.tree.kinds import CARD, CARDS, GROUPS, PLAYER, PLAYERS, TEAM, TEAMS, ZONE, value_of
from referee.language.tree.operations import Op
from referee.language.tree.walking import substituted

# The start of the symbols for descriptions of each kind. One group is some cards.
DESCRIBED = {CARD: "card", PLAYER: "player", TEAM: "team", VALUE: "value", CARDS: "group"}


class Description(NamedTuple):
    """The things that pass some tests, with each in `variable` in turn."""

    variable: Variable
    things: Expression
    tests: tuple[Expression, ...] = ()
    noun: Key = ()
    is_plural: bool = False
    is_separate: bool = False  # Of groups: when they are counted, no card is in two.
    is_of_several_types: bool = False  # It joins them with "and", which only "every" or "all" can go with.

    def passing(self, *tests: Expression) -> "Description":
        return self._replace(tests=(*self.tests, *tests))

    def placed(self, scope: Scope) -> "Description":
        """The description with the place that its verb implies, if it names none. Raises Unclear if there is none."""
        if not is_nowhere(self.things):
            return self
        if scope.usual_place is None or is_nowhere(scope.usual_place):
            raise scope.unplaced(scope.typed())
        return self.within(scope.usual_place)

    def within(self, cards: Expression) -> "Description":
        if not is_nowhere(self.things):
            raise Unclear
        return self._replace(things=cards if self.variable.kind == CARD else Groups(GROUPS, self.variable, cards, ()))

    def listed(self, scope: Scope) -> Expression:
        """All the things that it describes."""
        return matching(self.variable, self.placed(scope).things, *self.tests)

    def anywhere(self, scope: Scope) -> "Description":
        """The description of cards wherever they are, if neither it nor its verb names a place."""
        is_open = is_nowhere(self.things) and scope.usual_place is None and self.variable.kind == CARD
        return self.within(EVERY_CARD) if is_open else self.placed(scope)


def noun(scope: Scope, things: Expression, test: Callable[[Variable], Expression] | None = None) -> Description:
    """The description that the phrase being read is, as a bare noun."""
    words = scope.words_of()
    variable = scope.new(things.kind.one)
    key = tuple(word.key for word in words)
    return Description(variable, things, (test(variable),) if test else (), key, words[-1].ends_in_s)


def has_value(scope: Scope, value: Constant, card: Expression) -> Expression:
    return truth(Op.EQUAL, CardValue(value.kind, value.kind.column, card, scope.actor_if_any), value)


def any_holds(conditions: Sequence[Expression]) -> Expression:
    return reduce(lambda later, earlier: truth(Op.OR, earlier, later), reversed(conditions))


# Cards

say("card_noun", "card", lambda scope: noun(scope, nowhere(CARD)))
say("card_noun", "{card_type}", lambda scope, test: noun(scope, nowhere(CARD), test))
say("card_type", "{one_card_type}")
say("card_type", "{card_types}", lambda scope, tests: lambda card: any_holds([test(card) for test in tests]))
say("one_card_type", "{VALUE}", lambda scope, value: partial(has_value, scope, value))
say("one_card_type", "{CARD_NOUN}", lambda scope, defined: partial(feature_of, scope, defined))
say("card_types", "{one_card_type} [,] or [(a|the)] {one_card_type}", lambda scope, *tests: list(tests))
say("card_types", "{one_card_type} , [a] {card_types}", lambda scope, test, tests: [test, *tests])
say("all_types", "{one_card_type} [,] and {one_card_type}", lambda scope, *tests: list(tests))
say("all_types", "{one_card_type} , {all_types}", lambda scope, test, tests: [test, *tests])
say("card_adjective", "{CARD_ADJECTIVE}", lambda scope, feature: partial(feature_of, scope, feature))
say("card_adjective", "{card_state}")
say("card_adjective", "non {one_card_type}", lambda scope, test: lambda card: negated(test(card)))
say(
    "card_state",
    "{COUNTER_DONE}",
    lambda scope, name: lambda card: truth(Op.MORE, counter_of(scope, name, card), number(0)),
)
say(
    "card_state",
    "{COUNTER_UNDONE}",
    lambda scope, name: lambda card: truth(Op.EQUAL, counter_of(scope, name, card), number(0)),
)
say("card_state", "face up", lambda scope: partial(truth, Op.IS_FACE_UP))
say("card_state", "face down", lambda scope: lambda card: negated(truth(Op.IS_FACE_UP, card)))
say("card_state", "(sideways|tapped|exhausted)", lambda scope: partial(truth, Op.IS_SIDEWAYS))
say("card_state", "(upright|untapped|ready)", lambda scope: lambda card: negated(truth(Op.IS_SIDEWAYS, card)))


@said("card_description", "{all_types} [card]")
def _of_several_types(scope: Scope, tests: list[Callable[[Expression], Expression]]) -> Description:
    described = noun(scope, nowhere(CARD), lambda card: any_holds([test(card) for test in tests]))
    return described._replace(is_plural=any(word.ends_in_s for word in scope.words_of()), is_of_several_types=True)


@said("card_adjective", "{CARD_UNADJECTIVE}")
@said("player_adjective", "{PLAYER_UNADJECTIVE}")
def _opposite(scope: Scope, flag: Feature) -> Callable[[Expression], Expression]:
    """As "unfrozen" is of "frozen", unless the designer has given it a meaning of its own."""
    if any(scope.lexicon.meanings(f"{holder}_ADJECTIVE", scope.typed()) for holder in ("CARD", "PLAYER")):
        raise Unclear
    return lambda holder: negated(feature_of(scope, flag, holder))


@said("card_adjective", "{card_type}")
def _type_as_adjective(scope: Scope, test: Callable[[Expression], Expression]) -> Callable[[Expression], Expression]:
    if scope.words_of()[-1].key.isdecimal():  # "The 3 cards" are not threes.
        raise Unclear
    return test


@said("card_noun", "{card_adjective} {card_noun}")
@said("player_noun", "{player_adjective} {player_noun}")
@said("group_noun", "{group_adjective} {group_noun}")
def _with_adjective(scope: Scope, test: Callable[[Variable], Expression], rest: Description) -> Description:
    return rest._replace(tests=(test(rest.variable), *rest.tests))


@said("card_noun", "(enemy|opposing|friendly|allied) {card_noun}")
def _whose_in_play(scope: Scope, rest: Description) -> Description:
    own = in_play_of(scope.owner)
    is_own = scope.says("friendly", "allied")
    return rest.within(own if is_own else calculation(CARDS, Op.WITHOUT, calculation(CARDS, Op.IN_PLAY), own))


@said("card_noun", "(adjacent|neighbouring) {card_noun}")
def _adjacent(scope: Scope, rest: Description) -> Description:
    return rest.within(calculation(CARDS, Op.NEXT_TO, scope.this or scope.recall(CARD)))


@said("card_noun", "other {card_noun}")
def _other_cards(scope: Scope, rest: Description) -> Description:
    """Those that are not this card, or in a rule not the latest one."""
    return rest.passing(negated(truth(Op.EQUAL, rest.variable, scope.this or scope.recall(CARD))))


@said("place", "(in|from|on|of|at) {zone}", "[from] among {cards}", "{whose_cards}", lazy=True)
def _place(scope: Scope, place: Phrase) -> Expression:
    """The cards in a zone. If it is "any player's" or "your opponents'", those in all such zones."""
    known, mentions = len(scope.binders), scope.mentions
    is_any = any(word.key == "any" for word in scope.words_of(place))
    with scope.having(is_condition=scope.is_condition or is_any):
        cards: Expression = scope.read(place)
    cards = cards_in(cards) if cards.kind == ZONE else cards
    is_one_by_one = any(word.key in ("each", "every") for word in scope.words_of(place))
    for binder in () if is_one_by_one else reversed(scope.binders[known:]):
        is_each = binder.quantifier in (Quantifier.SOME, Quantifier.EACH)
        if binder.variable.kind in (PLAYER, TEAM) and is_each:
            owners = matching(binder.variable, binder.things, *binder.tests)
            cards = calculation(CARDS, Op.FLATTENED, Each(GROUPS, binder.variable, owners, cards))
            del scope.binders[scope.binders.index(binder) :]
            scope.mentions = mentions
    return cards


@said("place", "(in|from) {cards}")
def _in_named_cards(scope: Scope, cards: Expression) -> Expression:
    """As in "in your grid", where the designer has said which cards that means."""
    if not isinstance(cards, Defined | Lookup):
        raise Unclear
    return cards


say("place", "{place} or {place}", lambda scope, *both: calculation(CARDS, Op.JOINED, *both))


@said("place", "(in|from) {zone} (or|and) {zone}")
def _in_either(scope: Scope, one: Expression, other: Expression) -> Expression:
    is_bare = scope.phrase is not None and scope.words_of(scope.phrase.parts[1])[0].key not in ("the", "your", "their")
    if is_bare and isinstance(one, Lookup) and isinstance(other, Lookup) and one.holder and other.holder:
        raise Unclear  # Both are the first one's holder's.
    return calculation(CARDS, Op.JOINED, cards_in(one), cards_in(other))


_FROM_A_PLAYER = "from {player}"
say("place", _FROM_A_PLAYER, lambda scope, player: cards_in(hand_of(scope, with_tie_broken(scope, player))))
say("place", "(in|from) (it|them)", lambda scope: scope.recall(CARDS))
say("place", "(next to|adjacent to|beside) {card}", lambda scope, card: calculation(CARDS, Op.NEXT_TO, card))
say("holders", "({player}|{everyone_of})")
say("whose_cards", "[that] {holders} (control|have in play)", lambda scope, player: in_play_of(player))
say("whose_cards", "in front of {holders}", lambda scope, player: in_play_of(player))
say("own_zones", "{PLAYER_ZONE} [,] (and|or) {PLAYER_ZONE}", lambda scope, *zones: list(zones))
say("own_zones", "{PLAYER_ZONE} , {own_zones}", lambda scope, zone, more: [zone, *more])


@said("whose_cards", "(in|from) {player_s} {own_zones}")
def in_zones_of(scope: Scope, player: Expression, zones: Sequence[ZoneName]) -> Expression:
    """As in "in your deck, hand and discard"."""
    return reduce(partial(calculation, CARDS, Op.JOINED), (cards_in(feature_of(scope, zone, player)) for zone in zones))


@said("whose_cards", "[that] {holders} own")
def owned_by(scope: Scope, player: Expression) -> Expression:
    zones = [zone for zone in scope.components.zones.values() if zone.holder is Holder.PLAYER]
    if not zones:
        raise Unclear
    return in_zones_of(scope, player, zones)


@said("place", "[that] {player} have [left] in {zone}", lazy=True)
def _had_in(scope: Scope, player: Phrase, zone: Phrase) -> Expression:
    with scope.having(focus=scope.read(player)):
        return cards_in(scope.read(zone))


def open_rows(scope: Scope, holder: Holder) -> list[ZoneName]:
    zones = scope.components.zones.values()
    return [zone for zone in zones if zone.holder is holder and zone.shape is ZoneKind.ROW and not zone.is_hidden]


@said("place", "in play")
def in_play(scope: Scope) -> Expression:
    """The cards in the players' face-up rows. In a game where they have none, those in the table's."""
    shared = open_rows(scope, Holder.TABLE)
    if open_rows(scope, Holder.PLAYER) or not shared:
        return calculation(CARDS, Op.IN_PLAY)
    return reduce(partial(calculation, CARDS, Op.JOINED), (cards_in(Lookup(ZONE, row)) for row in shared))


def usually_in_play(scope: Scope) -> Expression:
    """Where a verb such as "destroy" finds its cards. It must be said if they could be in several rows."""
    places = len(open_rows(scope, Holder.TABLE)) + bool(open_rows(scope, Holder.PLAYER))
    return in_play(scope) if places == 1 else nowhere(CARD)


def in_play_of(player: Expression) -> Expression:
    return calculation(CARDS, Op.IN_PLAY_OF, player)


@said("card_description", "{card_description} {place}")
@said("group_description", "{group_description} {place}")
def _located(scope: Scope, described: Description, cards: Expression) -> Description:
    zone = operands_of(cards, Op.CARDS_IN)
    assert scope.phrase is not None
    is_from_a_player = scope.phrase.parts[-1].production.pattern == _FROM_A_PLAYER
    if is_from_a_player and described.tests and open_rows(scope, Holder.PLAYER):  # Such a card could be in either.
        raise scope.unplaced(scope.typed(scope.phrase.parts[0]))
    if described.noun == ("group",) and not described.tests and zone:
        return described._replace(things=calculation(GROUPS, Op.LAID_GROUPS, *zone))
    return described.within(cards)


# Players and teams

say("player_noun", "player", lambda scope: noun(scope, scope.players()))
say("player_noun", "other player", lambda scope: noun(scope, other_players(scope)))
say("player_noun", "opponent", lambda scope: noun(scope, calculation(PLAYERS, Op.OPPONENTS, scope.owner)))
say("player_noun", "neighbour [player]", lambda scope: noun(scope, neighbours_of(scope.owner)))
say("player_adjective", "{PLAYER_ADJECTIVE}", lambda scope, feature: partial(feature_of, scope, feature))


def other_players(scope: Scope) -> Expression:
    """All but the actor. Raises Unclear for "each other player" just after a rule has singled out someone else."""
    is_each = any(word.key in ("each", "every", "all", "everyone", "everybody") for word in scope.words[:2])
    if is_each and not (scope.focus or scope.named_actor) and _singled_out(scope):
        raise Unclear(
            N_(
                'other than whom? Write "each opponent" for all but you, or "each remaining player" for all but the '
                "player who was named before."
            )
        )
    return calculation(PLAYERS, Op.OTHERS, scope.owner)


def _singled_out(scope: Scope) -> Expression | None:
    """The latest player or players of a rule, other than you."""
    for thing, *_rest in reversed(scope.mentions):
        if thing.kind in (PLAYER, PLAYERS) and thing != scope.you:
            return thing if thing.kind == PLAYERS else alone(thing)
    return None


@said("player_noun", "remaining player", "(other|remaining) opponent")
def _all_but_those(scope: Scope) -> Description:
    """With nobody named before, the remaining players are those who are still in the game."""
    everyone = scope.players() if scope.says("player") else calculation(PLAYERS, Op.OPPONENTS, scope.owner)
    named = _singled_out(scope)
    if named is None:
        return noun(scope, everyone)
    scope.recalled += (0,)
    return noun(scope, calculation(PLAYERS, Op.WITHOUT, everyone, named))


def neighbours_of(player: Expression) -> Expression:
    beside = (alone(calculation(PLAYER, side, player)) for side in (Op.LEFT, Op.RIGHT))
    return calculation(PLAYERS, Op.WITHOUT, calculation(PLAYERS, Op.JOINED, *beside), alone(player))


@said("player_description", "opponent of {player}")
def _opponents_of(scope: Scope, player: Expression) -> Description:
    described = noun(scope, calculation(PLAYERS, Op.OPPONENTS, player))
    return described._replace(is_plural=scope.words_of()[0].ends_in_s)


@said("player_description", "(player|member) (in|on|of) {team}")
def _members(scope: Scope, team: Expression) -> Description:
    described = noun(scope, calculation(PLAYERS, Op.MEMBERS, team))
    return described._replace(is_plural=scope.words_of()[0].ends_in_s)


@said("team_noun", "team")
def _teams(scope: Scope) -> Description:
    team_of(scope, scope.actor_if_any)
    return noun(scope, calculation(TEAMS, Op.TEAMS))


@said("value_noun", "{COLUMN} [of card]", "card {COLUMN}")
def _values(scope: Scope, column: str) -> Description:
    values = scope.components.orders.get(column) or scope.components.values[column]
    return noun(scope, Constant(value_of(column).many, values))


def equal(one: Expression, other: Expression) -> Expression:
    """The condition that two things are the same. Raises Unclear if they never could be."""
    if one.kind != other.kind:
        raise Unclear(N_("a {one} can never be a {other}."), one=one.kind.noun, other=other.kind.noun)
    return comparison(Op.EQUAL, one, other)


def comparison(op: Op, one: Expression, other: Expression) -> Expression:
    if one == other and not isinstance(one, Constant):
        raise Unclear(N_('this compares a thing with itself. Name the other, as in "the chosen card" or "this card".'))
    return truth(op, one, other)


def tests_of(described: Description, thing: Expression) -> list[Expression]:
    """The conditions that a thing fits a description."""
    placed = [] if is_nowhere(described.things) else [truth(Op.AMONG, thing, described.things)]
    return [*placed, *substituted(described.tests, described.variable, thing)]
