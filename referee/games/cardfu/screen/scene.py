"""The fighters, each with a portrait that shows the damage, and what is active on them."""

from collections.abc import Iterator

from referee.core.engine import Setup
from referee.core.profile import Portrait
from referee.core.scene import Gauge, Mark, Scene, Seat, Tile, Zone, card_spot, wins_mark
from referee.core.text import plain
from referee.core.words import _
from referee.games.cardfu.board import about, lasting, level_text, stat_amounts, title
from referee.games.cardfu.cards import FuCard, FuDeck
from referee.games.cardfu.changes import Stat
from referee.games.cardfu.gist import gist
from referee.games.cardfu.phrases import points, stat_name
from referee.games.cardfu.view import BoutView, FighterView
from referee.games.cardfu.wording import rules_text

BACK = "pile.back"  # No card's id has a full stop.
_ICONS = {Stat.SHIELD: "mdi-shield", Stat.ATTACK: "mdi-karate", Stat.COUNTER_ATTACK: "mdi-arrow-u-left-top-bold"}


def scene(view: BoutView, deck: FuDeck, setup: Setup) -> Scene:
    seats, playing = [_seat(view, seat, deck, setup) for seat in range(len(view.fighters))], view.step.in_game
    hands = list(_hands(view, deck, setup)) if playing else []
    return Scene(title(view, deck), view.seat if playing else None, seats, hands)


def portrait_face(seat: int, portrait: Portrait) -> str:
    return f"portrait.{seat}.{portrait.percent}"


def card_tile(card: FuCard, deck: FuDeck, spot: str = "") -> Tile:
    return Tile(spot or card_spot(card.id), card.id, str(card), plain(rules_text(card, deck)))


def held_spot(seat: int, power_up: str) -> str:
    return f"held:{seat}:{power_up}"


def _hands(view: BoutView, deck: FuDeck, setup: Setup) -> Iterator[Zone]:
    if view.viewer is not None and not setup.physical and (own := view.fighters[view.viewer]).hand:
        hidden = [Tile("hidden", BACK, _("Face down"))] * (own.hand - len(own.cards))
        yield Zone(_("Your hand"), [*(card_tile(card, deck) for card in own.cards), *hidden])
    for seat, fighter in enumerate(view.fighters):
        if seat != view.viewer and fighter.cards:
            seen = [card_tile(card, deck, f"seen:{seat}:{card.id}") for card in fighter.cards]
            yield Zone(_("Seen in {player}'s hand").format(player=setup.players[seat]), seen, small=True)


def _seat(view: BoutView, seat: int, deck: FuDeck, setup: Setup) -> Seat:
    fighter, profile, playing = view.fighters[seat], setup.profiles[seat], view.step.in_game
    portrait = profile.portrait(fighter.health, deck.rules.health)
    held = [card_tile(card, deck, held_spot(seat, card.id)) for card in fighter.power_ups]
    actives = [
        Tile(f"active:{seat}:{active.age}", active.card.id, str(active.card), gist(active, setup.players))
        for active in (lasting(fighter) if playing else ())
    ]
    return Seat(
        [Gauge("mdi-heart", _("health"), fighter.health, deck.rules.health)],
        list(_marks(fighter, deck, playing)),
        [Zone(_("Power-ups"), held, small=True)],
        about(profile, portrait),
        Tile("", portrait_face(seat, portrait), about(profile, portrait)),
        actives,
        out=not fighter.health,
    )


def _marks(fighter: FighterView, deck: FuDeck, playing: bool) -> Iterator[Mark]:
    if playing and fighter.health:
        for stat, amount in stat_amounts(fighter).items():
            yield Mark(_ICONS[stat], amount, f"{stat_name(stat)} {amount}")
        if deck.levels:
            yield Mark("mdi-stairs-up", str(fighter.level), level_text(fighter, deck))
    yield Mark("mdi-star-four-points", str(fighter.points), points(fighter.points))
    yield wins_mark(fighter.wins)
