"""The questions before a game: which deck, who plays and how, or which save."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from referee.ai.players import level_named, levels_to_play
from referee.cdl.loader import load_deck, with_house_rules
from referee.cdl.profiles import load_profile, stock_profiles
from referee.console.session import Session
from referee.core.decks import Deck, rule_attributes, rule_choices
from referee.core.errors import UserError
from referee.core.names import Names, abbreviates, key_of, split
from referee.core.text import N_, _, all_of, one_of, with_translation
from referee.files import shipped_decks
from referee.games import game_of, rules_of
from referee.table.saves.recent import RecentGame, recent_games
from referee.table.seating import check_players, has_profiles


@dataclass(frozen=True, slots=True)
class Answers:
    deck: Deck
    players: Sequence[str]
    physical: bool
    profiles: Mapping[str, str]
    computers: Mapping[str, str]


def ask_deck(session: Session, rules: Mapping[str, str]) -> Deck:
    shipped = list(shipped_decks())
    question = _("Which game: {shipped}, or the path of your own deck?").format(shipped=", ".join(shipped))
    if not session.at_terminal:
        raise UserError(
            _("Name a deck file, its folder, or a shipped deck: {shipped}.").format(shipped=one_of(shipped))
        )
    return session.ask(question, lambda name: load_deck(_in_full(name, shipped), rules), shipped[0], shipped)


def ask_setup(session: Session, given: Answers) -> Answers:
    """Ask for all that the command line has left open."""
    deck, physical, profiles, rules = given.deck, given.physical, given.profiles, rules_of(given.deck)
    question = _("Who is playing? Give {seats} names in seat order, with one for any computer player.").format(
        seats=rules.seats_text
    )
    players = session.ask(question, partial(_players, deck))
    computers = given.computers or _ask_computers(session, players)
    if not physical and rules.has_real_tables and len(computers) < len(players):
        ways = {N_("real"): True, N_("dealt"): False}
        spellings = [(spelling, real) for way, real in ways.items() for spelling in with_translation(way)]
        names = Names(_('"{name}" is not a way to play.'), spellings)
        question = _("Real cards and dice on the table, or dealt on this screen?")
        physical = session.ask(question, lambda answer: names.one([answer]), _("dealt"), list(map(_, ways)))
    for asked in rules.questions(deck):
        if asked.rule not in deck.origin.house_rules:
            choices = rule_choices(rule_attributes(game_of(deck).grammar)[asked.rule])
            with_answer = partial(_with_rule, deck, players, asked.rule, choices)
            usual = _(choices[asked.usual]) if choices else asked.usual
            deck = session.ask(asked.text, with_answer, usual, list(map(_, choices.values())))
    if has_profiles(deck) and not profiles:
        stock = list(stock_profiles())
        question = _("Which profile for {player}: {stock}, or your own file?")
        read = partial(_profile, stock)
        picks = {
            p: session.ask(question.format(player=p, stock=", ".join(stock)), read, _("any"), stock) for p in players
        }
        profiles = {player: pick for player, pick in picks.items() if pick}
    return Answers(deck, players, physical, profiles, computers)


def _ask_computers(session: Session, players: Sequence[str]) -> dict[str, str]:
    def read(answer: str) -> list[str]:
        names = Names(_('Nobody here is called "{name}".'), [(name, name) for name in players])
        is_nobody = answer.casefold() in with_translation(N_("nobody")) and not names.knows([answer])
        return [] if is_nobody else names.each([w for w in split(answer) if w not in with_translation(N_("and"))])

    named = session.ask(_("Which of them does the computer play?"), read, _("nobody"), players)
    levels = list(levels_to_play().values())
    question = _("How well does {player} play: {levels}?")
    return {
        name: session.ask(question.format(player=name, levels=one_of(levels)), level_named, levels[1], levels)
        for name in named
    }


def ask_save(session: Session) -> Path:
    games, faults = recent_games()
    session.terminal.say(*faults, style="yellow")
    if not games:
        raise UserError(_("There is no recent game. Start one with `referee play`, or name a save file."))
    session.terminal.say(*(f"{number}. {_about(game)}" for number, game in enumerate(games, 1)))

    def read(answer: str) -> Path:
        if answer not in (numbers := [str(number) for number in range(1, len(games) + 1)]):
            raise UserError(_("Type the number of a game: {numbers}.").format(numbers=one_of(numbers)))
        return games[int(answer) - 1].path

    return session.ask(_("Which game?"), read, "1")


def _about(game: RecentGame) -> str:
    values = {"deck": game.match.deck.name, "players": all_of(game.match.setup.players), "stage": game.stage}
    return _("{time}  {deck}: {players}. {stage}.").format(time=f"{game.played:%Y-%m-%d %H:%M}", **values)


def _in_full(answer: str, known: Sequence[str]) -> str:
    """The one known word that the answer starts; else the answer, which may be a path that was dragged in."""
    words = [word for word in known if abbreviates(key_of(answer), key_of(word))]
    return words[0] if len(words) == 1 else answer.strip("\"'")


def _players(deck: Deck, answer: str) -> list[str]:
    for joiner in with_translation(N_("and")):
        answer = answer.replace(f" {joiner} ", ",")
    names = answer.split(",") if "," in answer else answer.split()
    players = [" ".join(name.split()) for name in names if name.strip()]
    check_players(deck, players)
    return players


def _with_rule(deck: Deck, players: Sequence[str], rule: str, choices: Mapping[str, str], answer: str) -> Deck:
    spellings = [(spelling, value) for value, name in choices.items() for spelling in with_translation(name)]
    names, origin = Names(_('"{name}" is not one of the choices.'), spellings), deck.origin
    value = names.one([answer]) if choices else answer
    try:
        changed = with_house_rules(deck, {**origin.house_rules, rule: value})
    except UserError as error:
        raise UserError(*(problem.message for problem in error.problems)) from error
    check_players(changed, players)
    return changed


def _profile(stock: Sequence[str], answer: str) -> str:
    if answer.casefold() in with_translation(N_("any")):
        return ""
    load_profile(name := _in_full(answer, stock))
    return name
