"""What the table, a player, a team or a card has: "the stock", "your coins", "its cost", "the dealer's partner"."""

from functools import partial

from referee.core.text import N_
from referee.core.zones import ZoneKind
from referee.language.grammar.phrasing import VALUE, feature_category, given, said, say, symbol_of
from referee.language.grammar.quantifiers import Binder, Quantifier
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.ties import acted_on
from referee.language.parsing.chart import Phrase
from referee.language.parsing.words import key_of
from referee.language.tree.components import Column, Component, CounterName, Holder, Role, Setting, ZoneName
from referee.language.tree.expressions import (
    FIRST_PLAYER,
    Calculation,
    CardValue,
    Defined,
    Definition,
    Expression,
    Lookup,
    calculation,
    first_of,
    number,
)
from referee.language.tree.kinds import CARD, CARDS, GROUPS, NUMBER, PLAYER, PLAYERS, TEAM, TEAMS, TRUTH, ZONE, Kind
from referee.language.tree.operations import Op

Feature = Component | Column | Definition
HOLDERS = (CARD, CARDS, PLAYER, TEAM, VALUE)
RESULTS = (NUMBER, CARD, CARDS, GROUPS, PLAYER, PLAYERS, TEAM, ZONE, VALUE)
_WORTHS = ("value", "points", "vp", "victory points", "score")
KIND_OF_HOLDER = {Holder.TABLE: None, Holder.PLAYER: PLAYER, Holder.TEAM: TEAM, Holder.CARD: CARD}


def kind_of(component: Component) -> Kind:
    match component:
        case ZoneName():
            return ZONE
        case Role(kind=kind):
            return kind
        case Setting(usual=bool()):
            return TRUTH
    return NUMBER


def definition_key(name: str, subject: Kind | None) -> str:
    return " ".join((subject.noun if subject else "", *key_of(name))).strip()


def feature_of(scope: Scope, feature: Feature, holder: Expression | None = None) -> Expression:
    """What a holder has of a feature. A player's team stands in for them, where it is the team's."""
    if isinstance(feature, Column):
        assert holder is not None
        return CardValue(feature.kind, feature.name, holder, scope.actor_if_any)
    if isinstance(feature, Definition):
        if holder and holder.kind != feature.subject:
            raise Unclear(N_('a {kind} has no "{name}".'), kind=holder.kind.noun, name=feature.name)
        player = scope.actor if feature.needs_player else scope.actor_if_any
        key = definition_key(feature.name, feature.subject)
        return Defined(feature.meaning.kind, key, feature.name, player, holder)
    if isinstance(feature, Setting):  # A lasting change may alter it for one player.
        return Lookup(kind_of(feature), feature, holder or scope.actor_if_any)
    if feature.holder is Holder.TEAM and holder and holder.kind == PLAYER:
        holder = team_of(scope, holder)
    found = Lookup(kind_of(feature), feature, holder)
    if isinstance(feature, ZoneName):
        scope.zones += (found,)
    elif isinstance(feature, CounterName):
        scope.last_counter = found
    return found


def counter_of(scope: Scope, name: str, holder: Expression | None) -> Lookup:
    """The counter with a name that is a holder's. For a player who has none, it is their team's or the table's."""
    kind = holder.kind if holder else None
    owners = {PLAYER: (Holder.PLAYER, Holder.TEAM, Holder.TABLE), TEAM: (Holder.TEAM,), CARD: (Holder.CARD,)}
    for owner in owners.get(kind, ()) if kind else (Holder.TABLE,):
        if counter := scope.components.counters.get((owner, name)):
            found = feature_of(scope, counter, None if owner is Holder.TABLE else holder)
            assert isinstance(found, Lookup)
            return found
    if kind == CARD:
        message = N_(
            'a card has no counter "{name}". Add "Each card can have a counter called {name}." to Components. Or, to '
            'wait for what a rule does with a card, have it do "Win" with it, and write "When this card wins".'
        )
        raise Unclear(message, name=name)
    message = N_('a {kind} has no counter "{name}". Use one that Components gives it, or add this one there.')
    raise Unclear(message, kind=kind.noun if kind else "table", name=name)


def counter_of_thing(scope: Scope, thing: str, name: str) -> Lookup:
    """A counter of the table's, by the two parts of its name: "the village" and "health"."""
    for counter in scope.lexicon.meanings("TABLE_NUMBER", f"{thing} {name}"):
        if isinstance(counter, CounterName):
            return Lookup(NUMBER, counter)
    message = N_('a {kind} has no counter "{name}". Use one that Components gives it, or add this one there.')
    raise Unclear(message, kind=thing, name=name)


def cost_column(scope: Scope, counter: str) -> str:
    """The column that holds a card's price in a counter: "wood cost", "wood", or just "cost"."""
    for name in (f"{counter} cost", counter, "cost"):
        if columns := scope.lexicon.meanings("PRINTED_NUMBER", name):
            return str(columns[0].name)
    raise Unclear


def worth_column(scope: Scope) -> Column:
    """The one column that says what a card is worth."""
    columns: list[Column] = [each for name in _WORTHS for each in scope.lexicon.meanings("PRINTED_NUMBER", name)]
    if len(columns) != 1 or scope.lexicon.meanings("CARD_NUMBER", "worth"):
        raise Unclear
    return columns[0]


def shape_of(zone: Expression) -> ZoneKind | None:
    """Whether a zone is a pile, a row or a hand. None if that is known only in play."""
    return zone.component.shape if isinstance(zone, Lookup) and isinstance(zone.component, ZoneName) else None


def is_counter(thing: Expression) -> bool:
    return isinstance(thing, Lookup) and isinstance(thing.component, CounterName)


def hand_of(scope: Scope, player: Expression) -> Expression:
    if scope.components.hand is None:
        raise Unclear(N_('the players have no hands. Add "Each player has a hand." to Components.'))
    return Lookup(ZONE, scope.components.hand, player)


def team_of(scope: Scope, player: Expression) -> Expression:
    if not scope.components.teams:
        raise Unclear(N_('there are no teams. Write "This game is for 4 players, in 2 teams." in Components.'))
    return calculation(TEAM, Op.TEAM_OF, player)


def _held_by(scope: Scope, holder: Expression, feature: Feature) -> Expression:
    is_a_place = isinstance(feature, ZoneName)
    return feature_of(scope, feature, acted_on(scope, holder) if is_a_place else scope.mention(holder))


def _of(scope: Scope, feature: Feature, holder: Expression) -> Expression:
    return _held_by(scope, holder, feature)


for _result in RESULTS:
    _symbol = "amount" if _result == NUMBER else symbol_of(_result)
    say(_symbol, f"[the] {{{feature_category(None, _result)}}}", feature_of)
    for _holder in HOLDERS:
        _feature, _owner = feature_category(_holder, _result), symbol_of(_holder)
        say(_symbol, f"{{{_owner}_s}} {{{_feature}}}", _held_by)
        say(_symbol, f"the {{{_feature}}} of {{{_owner}}}", _of)

for _holder in HOLDERS:
    say(f"{symbol_of(_holder)}_s", f"{{{symbol_of(_holder)}}} 's")
say("player_s", "your [own]", lambda scope: scope.the_reader())
say("player_s", "{everyone_of} 's")
say("card_s", "its", lambda scope: it_as_a_card(scope))
say("cards_s", "(its|their)", lambda scope: scope.recall(CARDS))
say("value_s", "its", lambda scope: scope.recall(VALUE))
say("team_s", "its", lambda scope: scope.recall(TEAM))


@said("player_s", "(their|his or her) [own]")
def _their(scope: Scope) -> Expression:
    """The subject of the clause if it names one, and else the latest player."""
    return scope.focus or scope.named_actor or scope.recall(PLAYER)


def it_as_a_card(scope: Scope) -> Expression:
    """The latest card. In a card's text that has named no other, it is that card."""
    if scope.this and not any(each.thing.kind in (CARD, CARDS) for each in scope.mentions):
        if scope.follows_another_card:
            message = N_(
                'write "this card" if that is meant. For the card before, say for how long, as in "this turn" or '
                '"for the rest of the game".'
            )
            raise Unclear(message)
        return scope.this
    return scope.recall(CARD)


def _printed(scope: Scope, card: Expression, feature: Feature) -> Expression:
    return printed(scope, feature, scope.mention(card))


def printed(scope: Scope, feature: Feature, card: Expression) -> Expression:
    if not isinstance(feature, Column):
        raise Unclear(N_('"{name}" is not printed on the cards. Leave "printed" out.'), name=feature.name)
    return CardValue(feature.kind, feature.name, card, scope.actor_if_any, is_printed=True)


for _symbol, _feature in (("amount", "CARD_NUMBER"), ("value", "CARD_VALUE")):
    say(_symbol, f"{{card_s}} printed {{{_feature}}}", _printed)
    say(_symbol, f"the printed {{{_feature}}} of {{card}}", lambda scope, feature, card: _printed(scope, card, feature))


@said("zone", "[the] {PLAYER_ZONE}")
def _own_zone(scope: Scope, zone: ZoneName) -> Expression:
    """A player's own, as in "in hand"."""
    if scope.lexicon.meanings("TABLE_ZONE", zone.name):
        raise Unclear
    return feature_of(scope, zone, scope.owner)


@said("zone", "(a|any) {PLAYER_ZONE}")
def _anyones_zone(scope: Scope, zone: ZoneName) -> Expression:
    if not scope.is_condition:
        raise Unclear(
            N_('say whose "{name}" it is, as in "your", "an opponent\'s" or "any player\'s".'), name=zone.name
        )
    return feature_of(scope, zone, scope.bind(Binder(Quantifier.SOME, scope.new(PLAYER), scope.players())))


say("zone", "a new {TABLE_ZONE}", feature_of)
say("zone", "a new {PLAYER_ZONE}", _own_zone)
say("zone", "that {ZONE_NOUN}", lambda scope, shape: scope.recall(ZONE))
say("zone", "it", lambda scope: scope.recall(ZONE))


def _only_opponent(scope: Scope, player: Expression) -> Expression:
    if scope.components.seats[-1] > 2:
        raise Unclear(N_('there may be several opponents. Say "an opponent" or "each opponent".'))
    return first_of(calculation(PLAYERS, Op.OPPONENTS, player))


def _partner(scope: Scope, player: Expression) -> Expression:
    team_of(scope, player)
    return first_of(calculation(PLAYERS, Op.PARTNERS, player))


def _relative(op: Op, scope: Scope, *players: Expression | None) -> Calculation:
    return calculation(PLAYER, op, given(*players) or scope.owner)


say("player", "you", lambda scope: scope.the_reader())
say("player", "the player in seat {NUMBER}", lambda scope, seat: calculation(PLAYER, Op.IN_SEAT, number(seat)))
say("player", "yourself", lambda scope: scope.the_reader())
say("player", "(they|them|that player|that opponent)", lambda scope: scope.recall(PLAYER))
say("player", "the chosen (player|opponent)", lambda scope: scope.result(f"chosen {PLAYER}"))
say("player", "{player_s} opponent", _only_opponent)
say("player", "the opponent of {player}", _only_opponent)
say("player", "{player_s} (partner|teammate)", _partner)
say("player", "the partner of {player}", _partner)
say("player", "the ((first|starting|start) player|player that go first)", lambda scope: FIRST_PLAYER)
say("player", "the (second player|player that go second)", lambda scope: calculation(PLAYER, Op.LEFT, FIRST_PLAYER))
say("player", "the player that go last", lambda scope: calculation(PLAYER, Op.RIGHT, FIRST_PLAYER))
say(
    "player",
    "the ((current|active) player|player on turn|player whose turn it is)",
    lambda scope: calculation(PLAYER, Op.ON_TURN),
)
for _side, _op in (("left", Op.LEFT), ("right", Op.RIGHT)):
    _toward = f"(to|on) ({{player_s}} {_side}|the {_side} [of {{player}}])"
    say("player", f"the (player|opponent) {_toward}", partial(_relative, _op))
    say("player", f"{{player_s}} {_side} [hand] neighbour", partial(_relative, _op))
    say("seat_beside", f"({_toward}|{_side} [of {{player}}])", partial(_relative, _op))
say("player", "the player (opposite|across from) {player}", partial(_relative, Op.OPPOSITE))
say("player", "the (next player [after {player}]|player after {player})", partial(_relative, Op.NEXT))
say("player", "the (previous player|player before {player})", partial(_relative, Op.PREVIOUS))


@said("player", "({card_s} (owner|holder|controller)|the (owner|holder) of {card})")
def _who_has_it(scope: Scope, *cards: Expression | None) -> Expression:
    """If a step or a trigger has just put it in nobody's place, it is the player who had it."""
    had_it = scope.results.get("owner")
    return calculation(PLAYER, Op.HOLDER, given(*cards), *([had_it] if had_it else []))


say(
    "team",
    "({player_s} team|the team of {player})",
    lambda scope, *players: team_of(scope, scope.mention(given(*players))),
)
say("team", "that team", lambda scope: scope.recall(TEAM))


@said("team", "the (other|opposing) team")
def _other_team(scope: Scope) -> Expression:
    """The team that is not the latest one mentioned, or else not yours."""
    if scope.components.teams != 2:
        raise Unclear(N_("that needs exactly 2 teams. Say which team."))
    is_named = any(each.thing.kind == TEAM for each in scope.mentions)
    own = scope.recall(TEAM) if is_named else team_of(scope, scope.owner)
    return first_of(calculation(TEAMS, Op.WITHOUT, calculation(TEAMS, Op.TEAMS), calculation(TEAMS, Op.ALONE, own)))


def _former_or_latter(kind: Kind, scope: Scope) -> Expression:
    former, latter = scope.last_two(kind)
    return former if scope.says("former") else latter


say("card", "the (former|latter) [card]", partial(_former_or_latter, CARD))
say("player", "the (former|latter) player", partial(_former_or_latter, PLAYER))


def _named_locally(kind: Kind, scope: Scope, name: str) -> Expression:
    with scope.having(mentions=(*scope.named, *scope.mentions)):
        return scope.recall(kind, noun=name)


for _result in RESULTS:
    say("amount" if _result == NUMBER else symbol_of(_result), "the {LOCAL_NAME}", partial(_named_locally, _result))


def player_behind(thing: Expression) -> Expression | None:
    """The player whom a subject is, or whose counter or cards it is."""
    if thing.kind == PLAYER:
        return thing
    if isinstance(thing, Calculation) and thing.op is Op.CARDS_IN:
        return player_behind(thing.operands[0])
    holder = thing.holder if isinstance(thing, Lookup) else thing.subject if isinstance(thing, Defined) else None
    return holder if holder and holder.kind == PLAYER else None


def predicated(scope: Scope, subject: Expression, predicate: Phrase) -> Expression:
    """Read a predicate of a subject."""
    with scope.having(subject=subject, focus=player_behind(subject) or scope.focus):
        condition: Expression = scope.read(predicate)
        return condition


@said("player", "the last player")
def _last_to_start(scope: Scope) -> Expression:
    """Only in Setup is that surely the last to take a turn."""
    if not scope.is_in_setup:
        raise Unclear
    return calculation(PLAYER, Op.RIGHT, FIRST_PLAYER)


@said("zone", "{player_s} row")
def _their_only_row(scope: Scope, player: Expression) -> Expression:
    zones = scope.components.zones.values()
    rows = [zone for zone in zones if zone.shape is ZoneKind.ROW and zone.holder is Holder.PLAYER]
    if len(rows) != 1 or scope.lexicon.meanings("PLAYER_ZONE", "row"):
        raise Unclear
    return _held_by(scope, player, rows[0])
