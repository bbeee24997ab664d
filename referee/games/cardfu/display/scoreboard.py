"""CardFu's scoreboard, and the words that the table screen shares with it."""

from typing import Any

from referee.core.decks import Portrait, Profile
from referee.core.display import Score, Scoreboard
from referee.core.text import _, all_of, ngettext, percentage, signed
from referee.games.cardfu.deck.cards import CardFuDeck
from referee.games.cardfu.deck.changes import READ_STATS, Modifier, Stat
from referee.games.cardfu.deck.house_rules import HouseRules
from referee.games.cardfu.deck.vocabulary import points, stat_name
from referee.games.cardfu.display.active_changes import gist
from referee.games.cardfu.engine.fighter import ActiveChange
from referee.games.cardfu.engine.view import CardFuView, FighterView, Phase

# A terminal cannot show a portrait, so it gets the first of these that is for as much health or more.
_FACES = ((0, "(x_x)"), (25, "(@_@)"), (50, "(>_<)"), (75, "(o_o)"))
_FRESH_FACE = "(^_^)"


def title(view: CardFuView) -> str:
    rules = view.deck.rules
    message = _("Game {game} of {games}, round {round}")
    penalty = rules.penalty_in(view.turn.round)
    if not view.phase.in_game:
        message = _("After game {game} of {games}") if view.game else _("Game 1 of {games}")
    elif penalty:
        message = _("Game {game} of {games}, round {round}: each turn costs {penalty} health")
    return message.format(game=view.game, games=rules.games, round=view.turn.round, penalty=penalty)


def scoreboard(view: CardFuView) -> Scoreboard:
    return Scoreboard(title(view), [_score(view, seat) for seat in view.setup.seats])


def summary(view: CardFuView) -> list[dict[str, Any]]:
    rules = view.deck.rules
    return [
        {
            "health": fighter.health,
            **{stat.value.replace("-", "_"): fighter.read(stat, rules).value for stat in READ_STATS},
            "experience": fighter.experience,
            "level": fighter.level,
            "points": fighter.points,
            "wins": fighter.wins,
            "out": fighter.out,
            "power_ups": list(fighter.power_ups),
            "profile": profile.id,
            "portrait": profile.portrait(fighter.health, rules.health).art.name,
        }
        for fighter, profile in zip(view.fighters, view.setup.profiles, strict=True)
    ]


def _score(view: CardFuView, seat: int) -> Score:
    fighter, profile, deck = view.fighters[seat], view.setup.profiles[seat], view.deck
    portrait = profile.portrait(fighter.health, deck.rules.health)
    face = next((face for percent, face in _FACES if portrait.percent <= percent), _FRESH_FACE)
    stats = [f"{stat_name(stat)} {amount}" for stat, amount in stat_amounts(fighter, deck.rules).items()]
    vitals = [_("{health} health").format(health=fighter.health), *stats] if fighter.health else [_("out")]
    standing = [
        profile_text(profile, portrait),
        *([level_text(fighter, deck)] if view.phase.in_game and fighter.health and deck.levels else []),
        points_text(fighter, view.phase),
        ngettext("{count} win", "{count} wins", fighter.wins).format(count=fighter.wins),
    ]
    details = [" · ".join(standing)]
    if fighter.power_ups:
        details.append(_("Holds {power_ups}").format(power_ups=all_of(view.held_by(seat))))
    for active in shown_changes(view, seat):
        details.append(_("{card}: {gist}").format(card=active.card, gist=gist(active, view.setup.players)))
    return Score(" · ".join(vitals), details, fighter.health / deck.rules.health, face, _("; ").join(details[1:]))


def points_text(fighter: FighterView, phase: Phase) -> str:
    """The points that a player can spend. Once the match is over it is all that they earned, which breaks a tie."""
    if phase is Phase.OVER:
        return _("{points} earned").format(points=points(fighter.earned))
    return points(fighter.points)


def profile_text(profile: Profile, portrait: Portrait) -> str:
    message = _("{profile}, {mood}") if portrait.mood else "{profile}"
    return message.format(profile=profile.name, mood=portrait.mood)


def shown_changes(view: CardFuView, seat: int) -> list[ActiveChange]:
    """The changes on a player that have yet to do something, or to be undone. There are none between games."""
    actives = view.fighters[seat].actives if view.phase.in_game else ()
    return [each for each in actives if each.left or (isinstance(each.change, Modifier) and each.change.reverts)]


def stat_amounts(fighter: FighterView, rules: HouseRules) -> dict[Stat, str]:
    """A fighter's shield, attack and counter-attack as text, leaving out those that are 0."""
    shield, attack, counter_attack = (fighter.read(stat, rules) for stat in READ_STATS)
    added = [signed(attack.added)] if attack.added else []
    amounts = {
        Stat.SHIELD: str(shield.value or ""),
        Stat.ATTACK: " ".join((*added, *(f"× {percentage(percent)}" for percent in attack.percentages))),
        Stat.COUNTER_ATTACK: str(counter_attack.value or ""),
    }
    return {stat: amount for stat, amount in amounts.items() if amount}


def level_text(fighter: FighterView, deck: CardFuDeck) -> str:
    values = {"level": fighter.level, "experience": fighter.experience}
    if fighter.level > len(deck.levels):
        return _("level {level} ({experience} xp)").format(**values)
    return _("level {level} ({experience}/{next} xp)").format(next=deck.levels[fighter.level - 1].experience, **values)
