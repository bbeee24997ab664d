"""Reading Components, which gives the rules their nouns."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from referee.core import limits
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.manual.prose import Prose
from referee.core.text import _, did_you_mean
from referee.core.zones import SeenBy, ZoneKind
from referee.language.grammar import Scope
from referee.language.grammar.components import CounterRange, Seats, StandardDeck, ValueOrder
from referee.language.parsing.lexicon import Lexicon
from referee.language.parsing.words import key_of
from referee.language.reading.outline import Item, Purpose, outline_of
from referee.language.reading.routines import StepReader
from referee.language.reading.sentences import Unreadable, read_sentence, sentences_of
from referee.language.reading.vocabulary import add_component
from referee.language.tree.components import Component, Components, CounterName, Holder, Role, Setting, Source, ZoneName
from referee.language.tree.program import Program


def read_components(scope: Scope, items: Sequence[Item], reader: StepReader, report: Report) -> None:
    """Fill in the components of the scope's program, and add their names to its lexicon."""
    components = scope.components
    named: list[Component] = []
    ranges: list[tuple[CounterRange, Place | None]] = []
    for item in (each for outer in items for each in (outer, *outer.items)):
        place = item.source.place
        for sentence in sentences_of(item.source.words, item.source, scope.lexicon):
            with report.catching(place):
                for each in reader.sentence(scope.fork(), "component", sentence) or ():
                    if isinstance(each, Component):
                        _add_name(named, each, report)
                    elif isinstance(each, CounterRange):
                        ranges.append((each, place))
                    elif isinstance(each, Seats):
                        components.seats, components.teams = each
                        scope.program.remarks.append(
                            (sentence.source, f"seats: {each.players[0]} to {each.players[-1]}; teams: {each.teams}")
                        )
                    elif isinstance(each, ValueOrder):
                        components.orders[each.column] = each.values
                        scope.program.remarks.append((sentence.source, f"from position 1 up: {', '.join(each.values)}"))
    for change, place in ranges:
        named = _with_range(named, change, place, report)
    for component in named:
        _check(component, components, report)
        _file(component, components)
        add_component(scope.lexicon, component)
    with report.catching(items[0].source.place if items else None):
        limits.ZONES.check(
            sum(1 if zone.holder is Holder.TABLE else components.seats[-1] for zone in components.zones.values())
        )
        limits.NAMES.check(len(named))
    _find_usual_zones(components)


class Outset(NamedTuple):
    """What a file's Components says that is needed before its deck can be read."""

    settings: tuple[Setting, ...] = ()  # Its house rules.
    is_standard: bool = False
    seats: range = Components.seats


def outset_of(prose: Prose) -> Outset:
    """Faults are left for the reading of the whole game to report."""
    with suppress(UserError):
        items = (item for section in outline_of(prose, "", ()).of(Purpose.COMPONENTS) for item in section.items)
        return _outset(tuple(each.source for item in items for each in (item, *item.items)))
    return Outset()


@lru_cache(maxsize=32)
def _outset(rules: tuple[Source, ...]) -> Outset:
    scope = Scope(Program(Components()), Lexicon(), lambda *call: "")
    found = []
    for sentence in (each for source in rules for each in sentences_of(source.words, source, scope.lexicon)):
        with suppress(Unreadable):
            found += read_sentence(scope.fork(), "component", sentence)
    settings = {each.name: each for each in found if isinstance(each, Setting)}
    seats = next((each.players for each in found if isinstance(each, Seats)), Components.seats)
    return Outset(tuple(settings.values()), any(isinstance(each, StandardDeck) for each in found), seats)


def _add_name(named: list[Component], new: Component, report: Report) -> None:
    for old in named:
        is_apart = old.holder is not new.holder and isinstance(old, CounterName) and isinstance(new, CounterName)
        if key_of(old.name) == key_of(new.name) and not is_apart:
            message = _('"{name}" is already named by rule {rule}. Give each thing its own name.')
            report.error(new.source.place, message.format(name=new.name, rule=old.source.rule))
            return
    named.append(new)


def _with_range(named: list[Component], change: CounterRange, place: Place | None, report: Report) -> list[Component]:
    counters = [each for each in named if isinstance(each, CounterName)]
    meant = [each for each in counters if key_of(each.name) == key_of(change.name)]
    if not meant:
        message = _('there is no counter "{name}". Add: "Each player has a counter called {name}."')
        told = message.format(name=change.name) + did_you_mean(change.name, (each.name for each in counters))
        report.found.append(Problem(told, place, component=f"Each player has a counter called {change.name}."))
    return [replace(each, **change.changes) if each in meant else each for each in named]  # type: ignore[arg-type]


def _check(component: Component, components: Components, report: Report) -> None:
    place = component.source.place
    if component.holder is Holder.TEAM and not components.teams:
        report.error(place, _('there are no teams. Write "This game is for 4 players, in 2 teams." in Components.'))
    if isinstance(component, CounterName):
        start, least, most = component.start, component.least, component.most
        if (least is not None and start < least) or (most is not None and start > most):
            report.error(
                place, _('"{name}" starts outside its own range. Say where it starts.').format(name=component.name)
            )


def _file(component: Component, components: Components) -> None:
    match component:
        case ZoneName():
            components.zones[component.name] = component
        case CounterName():
            components.counters[component.holder, component.name] = component
        case Role():
            components.roles[component.name] = component
        case Setting():
            components.settings[component.name] = component


def _find_usual_zones(components: Components) -> None:
    """Where a game has only one place that could be meant by draw, discard or play, it need not say which."""
    zones = components.zones.values()
    piles = [zone for zone in zones if zone.shape is ZoneKind.PILE]
    decks = [zone for zone in piles if zone.seen_by is not SeenBy.EVERYONE and "discard" not in key_of(zone.name)]
    decks = [zone for zone in decks if {"deck", "stock", "draw"} & set(key_of(zone.name))] or decks
    discards = [zone for zone in piles if "discard" in key_of(zone.name)]
    rows = [zone for zone in zones if zone.shape is ZoneKind.ROW and zone.holder is Holder.PLAYER]
    components.draw_from, components.discard_to, components.play_to = (
        each[0] if len(each) == 1 else None for each in (decks, discards, rows)
    )
