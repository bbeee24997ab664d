"""Reading the lines for counters and rounds. Each function has the words after its verb, and a view."""

from collections.abc import Callable, Mapping
from itertools import product

from referee.core.decisions import NeedsConsent
from referee.core.names import Invalid, Names, Words
from referee.core.text import _, all_of, did_you_mean, fold
from referee.core.zones import TABLE, Owner, ZoneKind, seat_owner, seats_of
from referee.games.other.decisions.card_lines import Acts
from referee.games.other.decisions.card_names import deck_names
from referee.games.other.decisions.phrases import (
    Incomplete,
    VerbArguments,
    is_number,
    whole_number,
    zones_of_kinds,
)
from referee.games.other.decisions.spelling import move_line
from referee.games.other.engine import moves
from referee.games.other.engine.facts import OpenView, holder_of, side_of
from referee.games.other.engine.legality import place_in, refusal_of
from referee.games.other.engine.naming import counter_label, owner_name, owner_names, typed_owner


def add(words: Words, view: OpenView) -> Acts:
    keywords = [fold(word) for word in words]
    if words and is_number(words[0]) and "to" in keywords[1:3]:  # As in "add 5 gold to Ann".
        at = keywords.index("to")
        words = [*words[at + 1 :], *words[1:at], words[0]]
    return _change_counter(words, view, lambda value, typed: typed)


def set_counter(words: Words, view: OpenView) -> Acts:
    return _change_counter(words, view, lambda value, typed: typed - value)


def score(words: Words, view: OpenView) -> Acts:
    counters = view.counters_of(moves.EACH_PLAYER)
    name, rest = owner_names(view).cut(words)
    if not owner_names(view).knows(name) and all(map(is_number, words)):
        name, rest = (), words
    if not rest or not (name or view.viewer is not None):
        raise Incomplete
    if not is_number(rest[0]):  # As in "score Ann bags 2".
        counters, rest = [_counter_names(view, moves.EACH_PLAYER).one(rest[:-1] or rest)], rest[-1:]
    if len(rest) > len(counters):
        raise Incomplete
    side = _side_named(name, view) if name else side_of(view.viewer or 0, view.tabletop.teams)
    values = dict(zip(counters, map(whole_number, rest), strict=False))
    acts = own_entry(side, values, view)
    is_team = len(seats_of(side, view.tabletop.teams)) > 1
    if is_team and any((side, counter) in view.scored for counter in values):  # A partner may have meant to add to it.
        message = _(
            "{team} has a score for this round already. To replace it, type yes. To add to it, type: add {typed} N"
        )
        question = message.format(team=owner_name(side, view), typed=typed_owner(side, view))
        raise NeedsConsent(question, move_line(acts, view))
    return acts


def own_entry(side: Owner, values: Mapping[str, int], view: OpenView) -> Acts:
    """Give one side's scores for this round, by counter. The last to do so ends the round."""
    acts: list[moves.TableAct] = [moves.ScoreRound(side, *pair, seat=view.viewer) for pair in values.items()]
    if set(view.sides_to_score) <= {side}:
        acts.append(moves.EndRound(seat=view.viewer))
    return acts


def end_round(words: Words, view: OpenView) -> Acts:
    scores = _scores_in_order(words, view) if all(map(is_number, words[:1])) else _scores_by_name(words, view)
    return [*(moves.ScoreRound(*each, seat=view.viewer) for each in scores), moves.EndRound(seat=view.viewer)]


def _scores_in_order(words: Words, view: OpenView) -> list[tuple[Owner, str, int]]:
    """Read a number for each side, or one for each of its counters."""
    values = [whole_number(word) for word in words]
    sides, counters = view.present_sides, view.counters_of(moves.EACH_PLAYER)
    if values and len(values) not in (len(sides), len(sides) * len(counters)):
        message = _("Give a number for each of {players}, in that order. Or type round alone.")
        raise Invalid(message.format(players=all_of(owner_name(side, view) for side in sides)))
    cells = product(sides, counters if len(values) > len(sides) else counters[:1])
    return [(side, counter, value) for (side, counter), value in zip(cells, values, strict=False)]


def _scores_by_name(words: Words, view: OpenView) -> list[tuple[Owner, str, int]]:
    """Read "Ann 5 Bob 6"."""
    scores: dict[Owner, int] = {}
    while words:
        name, words = owner_names(view).cut(words)
        side = _side_named(name, view)
        if not words or side in scores:
            raise Incomplete
        scores[side], words = whole_number(words[0]), words[1:]
    return [(side, view.main_counter, value) for side, value in scores.items()]


def correct(words: Words, view: OpenView) -> Acts:
    if words and fold(words[0]) == "round":
        words = words[1:]
    if len(words) < 3:
        raise Incomplete
    name, rest = owner_names(view).cut(words[1:-1])
    owner = _side_named(name, view)
    counters = _counter_names(view, holder_of(owner))
    counter = counters.one(rest) if rest else view.main_counter
    return [moves.EnterScore(whole_number(words[0]), owner, counter, whole_number(words[-1]), seat=view.viewer)]


def _change_counter(words: Words, view: OpenView, change_for: Callable[[int, int], int]) -> Acts:
    """Read "WHO [COUNTER] NUMBER". `change_for` gives the change from the counter's value and that number."""
    last = max((index for index, word in enumerate(words) if is_number(word)), default=0)
    if not last or owner_names(view).knows(words):  # A name may end in a number.
        raise Incomplete
    subject, amount, where = words[:last], whole_number(words[last]), words[last + 1 :]
    if _is_about_a_card(subject, view):
        return _change_on_card(subject, where, view, lambda value: change_for(value, amount))
    if where:
        raise Incomplete
    owner, counter = _owner_and_counter(subject, view)

    def acts(counter: str) -> Acts:
        return [moves.AddToCounter(owner, counter, change_for(view.total(owner, counter), amount), seat=view.viewer)]

    return _with_counter(counter, holder_of(owner), view, acts)


def _owner_and_counter(words: Words, view: OpenView) -> tuple[Owner, Words]:
    """Split "WHO [COUNTER]". A counter's name alone means the table's, or else the speaker's own."""
    name, counter = owner_names(view).cut(words)
    if not owner_names(view).knows(name):
        if _counter_names(view, TABLE).knows(words):
            return TABLE, words
        if view.viewer is not None and _counter_names(view, moves.EACH_PLAYER).knows(words):
            return seat_owner(view.viewer), words
    return owner_named(name, view), counter


def _is_about_a_card(words: Words, view: OpenView) -> bool:
    """Whether some words start with a card, and not with a player, a team or the table."""
    owners, cards = owner_names(view), deck_names(view.deck)
    owner, card = owners.cut(words)[0], cards.cut(words)[0]
    if not view.has_cards or (owners.knows(owner) and not (cards.exactly(card) and len(card) > len(owner))):
        return False
    if place_in(words[0]) is not None or cards.exactly(card):
        return True
    in_rows = {card for zone in zones_of_kinds(view, ZoneKind.ROW) for card in zone.known}
    return not owners.matches(owner) and bool(in_rows.intersection(cards.fitting(card)))


def _change_on_card(words: Words, where: Words, view: OpenView, change_for: Callable[[int], int]) -> Acts:
    card, counter = (words[:1], words[1:]) if place_in(words[0]) is not None else deck_names(view.deck).cut(words)
    if not where and len(counter) > 2 and fold(counter[0]) == "in":  # As in "add #1 in middle damage 2".
        where, counter = counter[:-1], counter[-1:]
    selection, *_more = VerbArguments([*card, *where], view, "from").selections(zones_of_kinds(view, ZoneKind.ROW))
    cards = view.tabletop.zones[selection.zone].cards
    named = (each for place, each in enumerate(cards, 1) if {each.card, f"#{place}"} & set(selection.cards))
    values = next((dict(each.counters) for each in named), {})

    def acts(counter: str) -> Acts:
        change = change_for(values.get(counter, 0))
        return [selection.act(moves.CountOnCards, view.viewer, counter=counter, change=change)]

    return _with_counter(counter, moves.EACH_CARD, view, acts)


def _with_counter(words: Words, holder: str, view: OpenView, acts: Callable[[str], Acts]) -> Acts:
    """The acts for the counter that some words name. For a new name it asks, by raising NeedsConsent."""
    known = view.counters_of(holder)
    if not words and not known:
        raise Incomplete
    names = _counter_names(view, holder)
    if not words or names.matches(words):
        return acts(names.one(words) if words else known[0])
    name = " ".join(words)
    making = moves.AddCounter(name, holder, seat=view.viewer)
    if refusal_of(making, view):
        return [making]
    slip = did_you_mean(name, map(counter_label, known))
    question = _('There is no counter "{name}".').format(name=name) + slip + " " + _("To make it, type yes.")
    raise NeedsConsent(question, move_line([making, *acts(name)], view))


def _counter_names(view: OpenView, holder: str) -> Names[str]:
    spellings = [(spelling, name) for name in view.counters_of(holder) for spelling in (name, counter_label(name))]
    return Names(_('There is no counter "{name}".'), spellings)


def owner_named(words: Words, view: OpenView) -> Owner:
    return owner_names(view).one(words, lambda owner: typed_owner(owner, view))


def _side_named(words: Words, view: OpenView) -> Owner:
    """The team or the player whose column of the pad some words name."""
    seats = seats_of(owner_named(words, view), view.tabletop.teams)
    if not seats:
        raise Invalid(_("Name a player or a team."))
    return side_of(seats[0], view.tabletop.teams)
