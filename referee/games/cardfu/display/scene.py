"""CardFu on the screen: the fighters, each with a portrait that shows the damage, and what is active on them."""

from collections.abc import Iterator

from referee.core.decks import Portrait
from referee.core.display import Badge, Gauge, Scene, Seat, Tile, TileGroup, card_key, wins_badge
from referee.core.engine import Event
from referee.core.printing import Face
from referee.core.text import _
from referee.games.cardfu.card_text.rules_text import plain_texts
from referee.games.cardfu.deck.cards import CardFuCard, CardFuDeck
from referee.games.cardfu.deck.changes import Stat
from referee.games.cardfu.deck.vocabulary import stat_name
from referee.games.cardfu.display.active_changes import gist
from referee.games.cardfu.display.scoreboard import (
    level_text,
    points_text,
    profile_text,
    shown_changes,
    stat_amounts,
    title,
)
from referee.games.cardfu.engine import events
from referee.games.cardfu.engine.view import CardFuFacts, CardFuView, FighterView, Phase
from referee.games.cardfu.faces import back_of_cards, front, portrait_picture

BACK = "pile.back"  # No card's id has a full stop.
_ICONS = {Stat.SHIELD: "mdi-shield", Stat.ATTACK: "mdi-karate", Stat.COUNTER_ATTACK: "mdi-arrow-u-left-top-bold"}


def scene(view: CardFuView) -> Scene:
    seats = [_seat(view, seat) for seat in view.setup.seats]
    if not view.phase.in_game:
        return Scene(title(view), None, seats)
    return Scene(title(view), view.seat, seats, list(_hands(view)))


def faces(facts: CardFuFacts) -> dict[str, Face]:
    portraits = {
        portrait_face(seat, portrait): portrait_picture(profile, portrait)
        for seat, profile in enumerate(facts.setup.profiles)
        for portrait in profile.portraits
    }
    cards = {card.id: front(facts.deck, card) for card in facts.deck.every_card}
    return {**portraits, **cards, BACK: back_of_cards(facts.deck)}


def featured(event: Event) -> str:
    if isinstance(event, events.Bought):
        return event.power_up.id
    return event.card.id if isinstance(event, events.Played | events.Picked) else ""


def portrait_face(seat: int, portrait: Portrait) -> str:
    return f"portrait.{seat}.{portrait.percent}"


def card_tile(card: CardFuCard, deck: CardFuDeck, key: str = "") -> Tile:
    return Tile(key or card_key(card.id), card.id, str(card), plain_texts(deck)[card.id])


def held_key(seat: int, power_up: str) -> str:
    return f"held:{seat}:{power_up}"


def _hands(view: CardFuView) -> Iterator[TileGroup]:
    deck, setup = view.deck, view.setup
    if view.viewer is not None and not setup.physical and (own := view.fighters[view.viewer]).hand:
        hidden = [Tile("hidden", BACK, _("Face down"))] * (own.hand - len(own.cards))
        yield TileGroup(_("Your hand"), [*(card_tile(card, deck) for card in own.cards), *hidden])
    for seat, fighter in enumerate(view.fighters):
        if seat != view.viewer and fighter.cards:
            seen = [card_tile(card, deck, f"seen:{seat}:{card.id}") for card in fighter.cards]
            yield TileGroup(_("Seen in {player}'s hand").format(player=setup.players[seat]), seen, small=True)


def _seat(view: CardFuView, seat: int) -> Seat:
    deck, setup = view.deck, view.setup
    fighter, profile = view.fighters[seat], setup.profiles[seat]
    portrait = profile.portrait(fighter.health, deck.rules.health)
    held = [card_tile(card, deck, held_key(seat, card.id)) for card in view.held_by(seat)]
    actives = [
        Tile(f"active:{seat}:{active.age}", active.card.id, str(active.card), gist(active, setup.players))
        for active in shown_changes(view, seat)
    ]
    return Seat(
        [Gauge("mdi-heart", _("health"), fighter.health, deck.rules.health)],
        list(_badges(fighter, deck, view.phase)),
        [TileGroup(_("Power-ups"), held, small=True)],
        profile_text(profile, portrait),
        Tile("", portrait_face(seat, portrait), profile_text(profile, portrait)),
        actives,
        out=not fighter.health,
    )


def _badges(fighter: FighterView, deck: CardFuDeck, phase: Phase) -> Iterator[Badge]:
    if phase.in_game and fighter.health:
        for stat, amount in stat_amounts(fighter, deck.rules).items():
            yield Badge(_ICONS[stat], amount, f"{stat_name(stat)} {amount}")
        if deck.levels:
            yield Badge("mdi-stairs-up", str(fighter.level), level_text(fighter, deck))
    total = fighter.earned if phase is Phase.OVER else fighter.points
    yield Badge("mdi-star-four-points", str(total), points_text(fighter, phase))
    yield wins_badge(fighter.wins)
