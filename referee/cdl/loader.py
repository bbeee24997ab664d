"""Finding a deck and reading it, with its house rules."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from referee.cdl.checker import check
from referee.cdl.encoding import decode
from referee.cdl.options import ReadOptions
from referee.cdl.sources import Source, read_source
from referee.cdl.xml import Node, parse
from referee.core import limits
from referee.core.deck import CDL_VERSION, LOOKS, Deck, Origin, rule_attributes
from referee.core.errors import Place, Problem, Report, UserError
from referee.core.game import Game
from referee.core.grammar import Element, Tag
from referee.core.spelling import advice, guess
from referee.core.words import _, all_of, language
from referee.files import DECK_FILE, read_bytes, shipped_decks
from referee.games import GAMES

DeckName = str | os.PathLike[str]
HouseRules = Mapping[str, object]


class NotADeck(UserError):
    """The file is a profile."""


def load_deck(deck: DeckName, rules: HouseRules | None = None, options: ReadOptions | None = None) -> Deck:
    """Read a deck named by its file, its folder or a shipped id. Raises UserError with all its errors."""
    report = Report()
    return _sound(examine_deck(deck, rules or {}, report, options), report)


def deck_from_text(source: str, file: str, rules: HouseRules) -> Deck:
    report = Report()
    return _sound(_read(Source(parse(source, file), source), file, rules, report), report)


def examine_deck(deck: DeckName, rules: HouseRules, report: Report, options: ReadOptions | None = None) -> Deck:
    """Report a deck's faults and return its sound part. Raises UserError if it has none."""
    path, options = find_deck(deck), options or ReadOptions()
    source = source_of(path, options, report)
    if options.layout:  # It is named from where the user is, and not from the deck's folder.
        source.root.attributes["layout"] = (Path(options.layout).name, Place(options.layout))
    found = _read(source, str(path), rules, report)
    return replace(found, origin=replace(found.origin, layout=options.layout))


def source_of(path: Path, options: ReadOptions, report: Report) -> Source:
    return read_source(path, options, lambda root: _game(root, report).grammar, report)


def nodes_of(deck: Deck) -> Node:
    """With its house rules written in."""
    root = parse(deck.origin.source, deck.origin.file)
    if deck.origin.house_rules:
        _apply_house_rules(root, GAMES[deck.game].grammar, deck.origin.house_rules, Report())
    return root


def read_checked(path: Path, grammar: Tag) -> Element:
    """Read any XML file against its grammar. Raises UserError with all its errors."""
    report = Report()
    root = check(parse(decode(read_bytes(path), str(path), report), str(path)), grammar, report)
    report.stop_if_failed()
    return root


def command_for(deck: Deck, command: str, *options: str, rules: HouseRules | None = None) -> str:
    """A line to type for this deck, with its house rules and then these."""
    file = Path(deck.origin.file)
    words = [next((name for name, path in shipped_decks().items() if path == file), file.name), *options]
    for rule, value in {**deck.origin.house_rules, **(rules or {})}.items():
        words += ["--rule", f"{rule}={value}"]
    words += ["--lang", language()] if language() != "en" else []
    # Double quotes are the ones that every system's shell takes.
    return " ".join([command, *(word if re.fullmatch(r"[\w,.=+-]+", word) else f'"{word}"' for word in words)])


def rules_in_force(deck: Deck) -> dict[str, str]:
    """Every house rule's value, as it would be written."""
    root, report = parse(deck.origin.source, deck.origin.file), Report()
    grammar = GAMES[deck.game].grammar
    _apply_house_rules(root, grammar, deck.origin.house_rules, report)
    element = check(root, grammar, report).first("rules")
    values = element.values if element else {}
    return {name: "" if value is None else _as_text(value).lower() for name, value in values.items()}


def find_deck(deck: DeckName) -> Path:
    path, shipped = Path(deck), shipped_decks()
    # os.path's tests, unlike pathlib's, answer False for a name that is too long or unreadable.
    is_folder = os.path.isdir(path)  # noqa: PTH112
    inside = (
        (path.joinpath(DECK_FILE).with_suffix(suffix) for suffix in (".xml", ".xlsx", ".ods", ".csv", ".tsv"))
        if is_folder
        else [path]
    )
    if file := next(filter(os.path.exists, inside), None):
        return file
    if str(deck) in shipped:
        return shipped[str(deck)]
    if is_folder:
        raise UserError(Problem(_("this folder has no deck.xml. Name the deck's file."), Place(str(path))))
    message = _('There is no deck "{name}". Name a deck file, its folder, or a shipped deck: {shipped}.')
    nearby = [*shipped, *(str(each) for each in Path().glob("*.*") if each.suffix in (".xml", ".csv", ".xlsx", ".ods"))]
    raise UserError(message.format(name=deck, shipped=all_of(shipped)) + guess(str(deck), nearby))


def _sound(deck: Deck, report: Report) -> Deck:
    report.stop_if_failed()
    return replace(deck, origin=replace(deck.origin, warnings=tuple(report.problems)))


def _read(source: Source, file: str, rules: HouseRules, report: Report) -> Deck:
    root, game = source.root, _game(source.root, report)
    house_rules = {name.strip().lower(): _as_text(value) for name, value in rules.items()}
    _apply_house_rules(root, game.grammar, house_rules, report)
    cards = {tag.name for tag in game.grammar.children if tag.id_space == "card"}
    if looks := {look.name: root.attributes[look.name] for look in LOOKS if look.name in root.attributes}:
        for card in (child for child in root.children if child.tag in cards):
            card.attributes = looks | card.attributes
    checked = check(root, game.grammar, report)
    entries = (each for entry in checked.children for each in (entry, *entry.children))
    limits.COPIES.check(sum(each.values.get("count") or 0 for each in entries), checked.place)
    deck: Deck = game.build(checked, Origin(file, source.xml, house_rules, notes=source.notes), report)
    return deck


def _game(root: Node, report: Report) -> Game[Any]:
    version, name = root.get("cdl") or "", root.get("game")
    if root.tag == "profile":
        message = _("this is a profile, not a deck. Print it with `pnp profiles DECK FILE`.")
        raise NotADeck(Problem(message, root.place))
    if version.isdecimal() and version != CDL_VERSION and version.strip("0"):
        message = _("this deck is in CDL {version}, and this program reads CDL {known}. Upgrade pnp-referee.")
        raise UserError(Problem(message.format(version=version, known=CDL_VERSION), root.place))
    if name is None and all(child.tag in _names(GAMES[None].grammar) for child in root.children):
        return GAMES[None]
    if name is None:
        # A game's elements with no `game` would otherwise give one misleading error for each card.
        tags = {child.tag for child in root.children}
        game = max(GAMES.values(), key=lambda game: (len(tags & _names(game.grammar)), game.id is None))
        if game.id:
            report.error(root.place, _('<deck> needs game="{game}", going by what it holds.').format(game=game.id))
            root.attributes["game"] = (game.id, root.place)
        return game
    return game_named(name, root.attributes["game"][1])


def game_named(name: str | None, place: Place | None = None) -> Game[Any]:
    if (game := GAMES.get(name and name.lower())) is None:
        message = _('there is no game "{name}".').format(name=name) + advice(name or "", filter(None, GAMES))
        raise UserError(Problem(message + " " + _("For a deck that is only printed, name no game."), place))
    return game


def _names(tag: Tag) -> set[str]:
    return {child.name for child in tag.children}


def _as_text(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def _apply_house_rules(root: Node, grammar: Tag, rules: Mapping[str, str], report: Report) -> None:
    """Write the house rules into <rules>, which is made if the deck left it out."""
    known = list(rule_attributes(grammar))
    node = next((child for child in root.children if child.tag == "rules"), None)
    if node is None:
        node = Node("rules", root.place)
        if known:
            root.content.append(node)
    for name, value in rules.items():
        place = Place(f"--rule {name}={value}")
        if name in known:
            node.attributes[name] = (value, place)
        elif known:
            report.error(place, _('there is no house rule "{name}".').format(name=name) + advice(name, known))
        else:
            report.error(place, _("this deck is only printed, so it has no house rules. Leave --rule out."))
