"""CardFu's scoreboard, and the words that the table screen shares with it."""

from referee.core.profile import Portrait, Profile
from referee.core.rules import Score
from referee.core.words import _, all_of, ngettext, percentage, signed
from referee.games.cardfu.cards import FuDeck
from referee.games.cardfu.changes import Modifier, Stat
from referee.games.cardfu.fighter import Active
from referee.games.cardfu.gist import gist
from referee.games.cardfu.phrases import points, stat_name
from referee.games.cardfu.view import BoutView, FighterView

# A terminal cannot show a portrait, so it gets the first of these that is for as much health or more.
_FACES = ((0, "(x_x)"), (25, "(@_@)"), (50, "(>_<)"), (75, "(o_o)"))
_FRESH_FACE = "(^_^)"


def title(view: BoutView, deck: FuDeck) -> str:
    message, penalty = _("Game {game} of {games}, round {round}"), 0
    if not view.step.in_game:
        message = _("After game {game} of {games}") if view.game else _("Game 1 of {games}")
    elif penalty := deck.rules.penalty_in(view.round):
        message = _("Game {game} of {games}, round {round}: each turn costs {penalty} health")
    return message.format(game=view.game, games=deck.rules.games, round=view.round, penalty=penalty)


def score(fighter: FighterView, profile: Profile, deck: FuDeck, names: tuple[str, ...], playing: bool) -> Score:
    portrait = profile.portrait(fighter.health, deck.rules.health)
    face = next((face for percent, face in _FACES if portrait.percent <= percent), _FRESH_FACE)
    stats = [f"{stat_name(stat)} {amount}" for stat, amount in stat_amounts(fighter).items()]
    vitals = [_("{health} health").format(health=fighter.health), *stats] if fighter.health else [_("out")]
    standing = [
        about(profile, portrait),
        *([level_text(fighter, deck)] if playing and fighter.health and deck.levels else []),
        points(fighter.points),
        ngettext("{count} win", "{count} wins", fighter.wins).format(count=fighter.wins),
    ]
    details = [" · ".join(standing)]
    if fighter.power_ups:
        details.append(_("Holds {power_ups}").format(power_ups=all_of(fighter.power_ups)))
    for active in lasting(fighter) if playing else ():
        details.append(_("{card}: {gist}").format(card=active.card, gist=gist(active, names)))
    return Score(" · ".join(vitals), details, fighter.health / deck.rules.health, face, _("; ").join(details[1:]))


def about(profile: Profile, portrait: Portrait) -> str:
    return (
        _("{profile}, {mood}").format(profile=profile.name, mood=portrait.mood) if portrait.mood else str(profile.name)
    )


def lasting(fighter: FighterView) -> list[Active]:
    """Those that have yet to do something, or to be undone."""
    return [
        each for each in fighter.actives if each.left or (isinstance(each.change, Modifier) and each.change.reverts)
    ]


def stat_amounts(fighter: FighterView) -> dict[Stat, str]:
    """Those that are not nothing."""
    attack = fighter.attack
    added = [signed(attack.base + attack.bonus)] if attack.base + attack.bonus else []
    amounts = {
        Stat.SHIELD: str(fighter.shield.value or ""),
        Stat.ATTACK: " ".join((*added, *(f"× {percentage(percent)}" for percent in attack.percentages))),
        Stat.COUNTER_ATTACK: str(fighter.counter_attack.value or ""),
    }
    return {stat: amount for stat, amount in amounts.items() if amount}


def level_text(fighter: FighterView, deck: FuDeck) -> str:
    ahead = deck.levels[fighter.level - 1 :]
    message = _("level {level} ({experience}/{next} xp)") if ahead else _("level {level} ({experience} xp)")
    return message.format(level=fighter.level, experience=fighter.experience, next=ahead and ahead[0].experience)
