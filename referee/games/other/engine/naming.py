"""What zones, counters and their owners are called: in sentences, on labels, and as they are typed."""

from collections.abc import Iterator, Mapping

from referee.core.decks import per_deck
from referee.core.engine import Facts
from referee.core.names import Ambiguous, Names, Words, key_of, player_names
from referee.core.text import N_, _, all_of, capitalised, pgettext, with_translation
from referee.core.zones import TABLE, Owner, ZoneKind, ZoneSpec, seat_owner, seats_of, team_owner
from referee.games.other.cards import PrintedDeck
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.layout import MAIN_PILE, MIDDLE, discard_key, hand_of, pile_key, row_of

_USUAL_COUNTER = N_("score")


def counter_label(name: str) -> str:
    """A counter's name for people. All but the usual one are the players' own words."""
    return _(_USUAL_COUNTER) if name == _USUAL_COUNTER else name


def owner_name(owner: Owner, facts: Facts) -> str:
    """A player's name, a team's number, or the table."""
    kind, _hyphen, number = owner.partition("-")
    if kind == "team":
        return _("Team {number}").format(number=int(number) + 1)
    return _("The table") if owner == TABLE else facts.name(int(number))


def side_name(side: Owner, view: OpenView) -> str:
    """A player's name, or those of a team's players."""
    return all_of(map(view.name, seats_of(side, view.tabletop.teams)))


def typed_owner(owner: Owner, facts: Facts) -> str:
    """An owner as it is typed."""
    kind, _hyphen, number = owner.partition("-")
    if kind == "team":
        return f"team {int(number) + 1}"
    return "table" if owner == TABLE else facts.name(int(number))


def owner_names(view: OpenView) -> Names[Owner]:
    """What can be typed for the players, the teams and the table."""
    players = [(view.name(seat), seat_owner(seat)) for seat in view.setup.seats]
    others = [(word, TABLE) for word in with_translation(N_("table"))]
    whole = []
    for team, seats in enumerate(view.tabletop.teams):
        owner = team_owner(team)
        others += [(typed_owner(owner, view), owner), (owner_name(owner, view), owner)]
        whole += [(f"team {view.name(seat)}", owner) for seat in seats]
    return Names(_('Nobody here is called "{name}".'), players, others, codes=whole)


def zone_label(spec: ZoneSpec, deck: PrintedDeck) -> str:
    """A zone's caption, without its owner."""
    if spec.name:
        return capitalised(spec.name)
    if spec.kind is ZoneKind.HAND:
        return _("Hand")
    if spec.kind is ZoneKind.ROW:
        return _("Middle") if spec == MIDDLE else pgettext("of cards", "Row")
    return _pile_labels(deck)[spec.key]


def zone_phrase(spec: ZoneSpec, facts: Facts) -> str:
    """A zone as a sentence names it, such as "the deck" or "Ann's hand"."""
    assert isinstance(facts.deck, PrintedDeck)
    name = spec.name or zone_label(spec, facts.deck)
    if spec.owner != TABLE:
        message = _("{owner}'s hand") if spec.kind is ZoneKind.HAND else _("{owner}'s row")
        if spec.name:
            message = _('{owner}\'s "{name}" pile') if spec.kind is ZoneKind.PILE else _('{owner}\'s "{name}" row')
        return message.format(owner=owner_name(spec.owner, facts), name=name)
    usual = {MAIN_PILE: _("the deck"), discard_key(MAIN_PILE): _("the discard"), MIDDLE.key: _("the middle")}
    message = _('the "{name}" pile') if spec.kind is ZoneKind.PILE else _('the "{name}" row')
    return usual.get(spec.key) or message.format(name=name)


def typed_zone(spec: ZoneSpec, view: OpenView) -> str:
    """A zone as anyone can type it."""
    if spec.owner != TABLE:
        return f"{typed_owner(spec.owner, view)}'s {_bare_words(spec)[0]}"
    words = _table_words(spec, view.deck)
    return f"table's {words}" if player_names(view.setup.players).knows([words]) else words


def zone_names(view: OpenView, seat: int | None, of_player: ZoneKind | None = None) -> Names[str]:
    """What a seat can type for each zone's key. A player's name alone means their zone of the kind `of_player`."""
    seat = view.turn if seat is None else seat
    shown: list[tuple[str, str]] = []
    whole: list[tuple[str, str]] = []
    for key, zone in view.tabletop.zones.items():
        spec = zone.spec
        whole += [(words, key) for words in _other_spellings(spec, seat, view)]
        if spec.owner == TABLE:
            shown.append((_table_words(spec, view.deck), key))
        elif seat in seats_of(spec.owner, view.tabletop.teams):
            shown.append((_bare_words(spec)[0], key))
        if spec.kind is of_player and spec.owner != TABLE and not spec.name:
            shown.append((owner_name(spec.owner, view), key))
    # A player's own pile may be called deck, as the table's is. "My deck" then means theirs.
    return Names(_('There is no pile, row or hand called "{name}".'), _first_meanings(shown), codes=whole)


def zone_key(words: Words, view: OpenView, of_player: ZoneKind) -> str:
    """The key of the one zone that the viewer means by some words. Raises Unknown or Ambiguous."""
    names, zones = zone_names(view, view.viewer, of_player), view.tabletop.zones
    keys = names.matches(words) or [names.one(words)]
    keys = [key for key in keys if key not in map(discard_key, keys)]  # The start of a pile's name means the pile.
    players = player_names(view.setup.players)
    if players.knows(words):  # A player may be called Deck.
        seat = players.matches(words)[0]
        keys = list(dict.fromkeys((*keys, (hand_of(seat) if of_player is ZoneKind.HAND else row_of(seat)).key)))
    if len(keys) > 1:
        raise Ambiguous.among(" ".join(words), (typed_zone(zones[key].spec, view) for key in keys))
    return keys[0]


def _first_meanings(spellings: list[tuple[str, str]]) -> list[tuple[str, str]]:
    first: dict[tuple[str, ...], tuple[str, str]] = {}
    for spelling, key in spellings:
        first.setdefault(key_of(spelling), (spelling, key))
    return list(first.values())


def _other_spellings(spec: ZoneSpec, seat: int | None, view: OpenView) -> Iterator[str]:
    """The further names of a zone, which must be typed in full."""
    if spec.owner == TABLE:
        words = _table_words(spec, view.deck)
        yield from (spec.key, zone_label(spec, view.deck), f"{words} pile", f"table's {words}")
        if spec == MIDDLE:
            yield from ("table", "center", "centre")
        return
    owner = typed_owner(spec.owner, view)
    for words in _bare_words(spec):
        yield from (f"{owner}'s {words}", f"{owner} {words}", f"{words} {owner}")
        if seat in seats_of(spec.owner, view.tabletop.teams):
            yield from (words, f"my {words}")


def _table_words(spec: ZoneSpec, deck: PrintedDeck) -> str:
    return spec.name or _typed_table_zones(deck)[spec.key]


def _bare_words(spec: ZoneSpec) -> tuple[str, ...]:
    """The words for an owner's zone, in English first."""
    if spec.name:
        return (spec.name,)
    return ("hand", _("Hand")) if spec.kind is ZoneKind.HAND else ("row", pgettext("of cards", "Row"))


@per_deck
def _pile_labels(deck: PrintedDeck) -> Mapping[str, str]:
    labels = {MAIN_PILE: pgettext("pile", "Deck"), discard_key(MAIN_PILE): pgettext("pile", "Discard")}
    for pile_id, pile in deck.piles.items():
        key = pile_key(pile_id)
        labels |= {key: str(pile.name), discard_key(key): _("{pile} discard").format(pile=pile.name)}
    return labels


@per_deck
def _typed_table_zones(deck: PrintedDeck) -> Mapping[str, str]:
    """A pile is typed by its id, which no other has, unless that is the name of a usual zone."""
    typed = {MAIN_PILE: "deck", discard_key(MAIN_PILE): "discard", MIDDLE.key: "middle"}
    for pile_id in deck.piles:
        key = pile_key(pile_id)
        name = key if pile_id in ("deck", "discard", "middle", "hand", "row") else pile_id
        typed |= {key: name, discard_key(key): f"{name} discard"}
    return typed
