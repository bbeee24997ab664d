"""Whether these people can play this deck, and as whom."""

import os
from collections.abc import Mapping, Sequence
from random import Random

from referee.ai.players import level_named
from referee.cdl.profiles import load_profile, stock_profiles
from referee.core.decks import Deck, Profile
from referee.core.engine import fault_in_names
from referee.core.errors import Place, Report, UserError
from referee.core.names import Names
from referee.core.rules import refuse_computer
from referee.core.text import _
from referee.games import game_of, rules_of

ProfilePicks = Mapping[str, str | os.PathLike[str]]


def check_players(deck: Deck, players: Sequence[str], physical: bool = False) -> None:
    """Raises UserError unless so many, with these names, can play a deck at this kind of table."""
    rules, report = rules_of(deck), Report()
    if len(players) not in rules.seats:
        message = _("This game is for {seats} players, not {count}. Name each, with commas between.")
        report.error(None, message.format(seats=rules.seats_text, count=len(players)))
    else:
        for obstacle in rules.obstacles(deck, len(players)):
            report.error(Place(deck.origin.file), obstacle)
    if physical and not rules.has_real_tables:
        report.error(None, _("The referee must deal this game, as it has secrets. Leave --physical out."))
    if fault := fault_in_names(players):
        report.error(None, _(fault))
    report.stop_if_failed()


def computers_for(deck: Deck, players: Sequence[str], levels: Mapping[str, str], physical: bool) -> dict[int, str]:
    """The level of each computer player by seat, from their levels by name. Raises UserError."""
    if levels and rules_of(deck).is_open:
        refuse_computer(deck)
    unknown = _('The computer is to play "{name}", who is not among the players.')
    seats = Names(unknown, [(name, seat) for seat, name in enumerate(players)])
    computers = {seats.one([name], players.__getitem__): level_named(level).value for name, level in levels.items()}
    if physical and computers and not rules_of(deck).seats_computers_at_real_tables:
        raise UserError(
            _("The computer takes no seat at a real table in this game. Leave --physical out, or play with people.")
        )
    if physical and len(computers) == len(players):
        raise UserError(_("A real table needs a person. To watch computers play, leave --physical out."))
    return dict(sorted(computers.items()))


def has_profiles(deck: Deck) -> bool:
    return game_of(deck).portraits is not None


def profiles_for(deck: Deck, players: Sequence[str], picks: ProfilePicks, seed: int) -> tuple[Profile, ...]:
    """A profile for each player: the one that they picked, or else a stock one that nobody has (C29)."""
    if not has_profiles(deck):
        if picks:
            raise UserError(_("This game has no profiles. Leave --profile out."))
        return ()
    names = Names(_('A profile is given for "{name}", who is not playing.'), [(name, name) for name in players])
    picked = {names.one([name]): load_profile(profile) for name, profile in picks.items()}
    stock = [load_profile(path) for path in stock_profiles().values()]
    chance = Random(f"{seed} profiles")
    taken = {profile.id for profile in picked.values()}
    spare = iter(sorted(stock, key=lambda profile: (profile.id in taken, chance.random())))
    return tuple(picked.get(name) or next(spare) for name in players)
