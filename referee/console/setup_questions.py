"""The questions before a game: which deck, who plays and how, or which save."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from referee.ai.players import level_named, levels_to_play
from referee.cdl.loader import load_deck, with_house_rules
from referee.cdl.options import ReadOptions
from referee.cdl.profiles import load_profile, stock_profiles
from referee.console.session import Session
from referee.core.decks import Deck, rule_attributes, rule_choices
from referee.core.errors import UserError
from referee.core.names import Names, abbreviates, key_of, split
from referee.core.text import N_, _, all_of, one_of, with_translation
from referee.files import library_games, shipped_decks
from referee.games import game_of, rules_of
from referee.table.saves.recent import RecentGame, recent_games
from referee.table.seating import check_players, has_profiles


@dataclass(frozen=True, slots=True)
class Answers:
    """How a match is to be set up, from the command line and from the questions."""

    deck: Deck
    players: Sequence[str]
    physical: bool
    profiles: Mapping[str, str]
    computers: Mapping[str, str]


def ask_deck(session: Session, rules: Mapping[str, str], reading: ReadOptions) -> Deck:
    """Ask which deck to play, and load it with some house rules. Raises UserError if input is not a terminal."""
    shipped = [*shipped_decks(), *library_games()]
    question = _("Which game: {shipped}, or the path of your own deck?").format(shipped=", ".join(shipped))
    if not session.at_terminal:
        raise UserError(
            _("Name a deck file, its folder, or a shipped deck: {shipped}.").format(shipped=one_of(shipped))
        )
    return session.ask(question, lambda name: load_deck(_in_full(name, shipped), rules, reading), shipped[0], shipped)


def ask_setup(session: Session, given: Answers) -> Answers:
    """Ask for all that the command line has left open."""
    deck = given.deck
    rules = rules_of(deck)
    question = _("Who is playing? Give {seats} names in seat order, with one for any computer player.").format(
        seats=rules.seats_text
    )
    if rules.is_open:
        question = _("Who is playing? Give {seats} names in seat order.").format(seats=rules.seats_text)
    players = session.ask(question, partial(_read_players, deck))
    computers = given.computers if given.computers or rules.is_open else _ask_computers(session, players)
    physical = given.physical
    if not physical and rules.has_real_tables and rules.has_cards and len(computers) < len(players):
        physical = _ask_physical(session)
    for asked in rules.questions(deck):
        if asked.rule not in deck.origin.house_rules:
            choices = rule_choices(rule_attributes(game_of(deck).grammar)[asked.rule])
            with_answer = partial(_with_rule, deck, players, asked.rule, choices)
            usual = _(choices[asked.usual]) if choices else asked.usual
            deck = session.ask(asked.text, with_answer, usual, list(map(_, choices.values())))
    profiles = given.profiles
    if has_profiles(deck) and not profiles:
        profiles = _ask_profiles(session, players)
    return Answers(deck, players, physical, profiles, computers)


def _ask_physical(session: Session) -> bool:
    """Ask whether the match is played with real cards and dice."""
    ways = {N_("real"): True, N_("dealt"): False}
    spellings = [(spelling, real) for way, real in ways.items() for spelling in with_translation(way)]
    names = Names(_('"{name}" is not a way to play.'), spellings)
    question = _("Real cards and dice on the table, or dealt on this screen?")
    return session.ask(question, lambda answer: names.one([answer]), _("dealt"), list(map(_, ways)))


def _ask_profiles(session: Session, players: Sequence[str]) -> dict[str, str]:
    """Ask for each player's profile. Those who will take any are left out of the result."""
    stock = list(stock_profiles())
    message = _("Which profile for {player}: {stock}, or your own file?")
    profiles = {}
    for player in players:
        question = message.format(player=player, stock=", ".join(stock))
        profile = session.ask(question, partial(_read_profile, stock), _("any"), stock)
        if profile:
            profiles[player] = profile
    return profiles


def _ask_computers(session: Session, players: Sequence[str]) -> dict[str, str]:
    """Ask which players the computer plays, and how well. Returns their levels by name."""

    def read(answer: str) -> list[str]:
        names = Names(_('Nobody here is called "{name}".'), [(name, name) for name in players])
        if answer.casefold() in with_translation(N_("nobody")) and not names.knows([answer]):
            return []
        return names.each([word for word in split(answer) if word not in with_translation(N_("and"))])

    named = session.ask(_("Which of them does the computer play?"), read, _("nobody"), players)
    levels = list(levels_to_play().values())
    question = _("How well does {player} play: {levels}?")
    return {
        name: session.ask(question.format(player=name, levels=one_of(levels)), level_named, levels[1], levels)
        for name in named
    }


def ask_save(session: Session) -> Path:
    """List the recent games, and return the save of the one that is picked. Raises UserError if there are none."""
    games, faults = recent_games()
    session.terminal.say(*faults, style="yellow")
    if not games:
        raise UserError(_("There is no recent game. Start one with `referee play`, or name a save file."))
    session.terminal.say(*(f"{number}. {_describe_game(game)}" for number, game in enumerate(games, 1)))

    def read(answer: str) -> Path:
        numbers = [str(number) for number in range(1, len(games) + 1)]
        if answer not in numbers:
            raise UserError(_("Type the number of a game: {numbers}.").format(numbers=one_of(numbers)))
        return games[int(answer) - 1].path

    return session.ask(_("Which game?"), read, "1")


def _describe_game(game: RecentGame) -> str:
    values = {"deck": game.match.deck.name, "players": all_of(game.match.setup.players), "stage": game.stage}
    return _("{time}  {deck}: {players}. {stage}.").format(time=f"{game.played:%Y-%m-%d %H:%M}", **values)


def _in_full(answer: str, known: Sequence[str]) -> str:
    """The one known word that the answer starts; else the answer, which may be a path that was dragged in."""
    words = [word for word in known if abbreviates(key_of(answer), key_of(word))]
    return words[0] if len(words) == 1 else answer.strip("\"'")


def _read_players(deck: Deck, answer: str) -> list[str]:
    for joiner in with_translation(N_("and")):
        answer = answer.replace(f" {joiner} ", ",")
    names = answer.split(",") if "," in answer else answer.split()
    players = [" ".join(name.split()) for name in names if name.strip()]
    check_players(deck, players)
    return players


def _with_rule(deck: Deck, players: Sequence[str], rule: str, choices: Mapping[str, str], answer: str) -> Deck:
    """The deck with a house rule set to an answer. Raises UserError if the answer will not do."""
    spellings = [(spelling, value) for value, name in choices.items() for spelling in with_translation(name)]
    names = Names(_('"{name}" is not one of the choices.'), spellings)
    value = names.one([answer]) if choices else answer
    try:
        changed = with_house_rules(deck, {**deck.origin.house_rules, rule: value})
    except UserError as error:
        raise UserError(*(problem.message for problem in error.problems)) from error
    check_players(changed, players)
    return changed


def _read_profile(stock: Sequence[str], answer: str) -> str:
    """The name of the profile that an answer picks, or "" for any. Raises UserError if it does not load."""
    if answer.casefold() in with_translation(N_("any")):
        return ""
    name = _in_full(answer, stock)
    load_profile(name)
    return name
