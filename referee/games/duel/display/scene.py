"""A duel on the screen: two sides, each with its health and its wizards."""

from referee.core.display import Badge, Gauge, Pose, Scene, Seat, Tile, TileGroup, card_key, wins_badge
from referee.core.engine import Event
from referee.core.printing import Face
from referee.core.text import _, plain
from referee.games.duel.deck.card_text import ability_name, monster_text, wizard_text
from referee.games.duel.deck.cards import DuelDeck, Monster, SchoolCard, Wizard
from referee.games.duel.display.terminal import title
from referee.games.duel.engine import events
from referee.games.duel.engine.team import Member
from referee.games.duel.engine.view import DuelFacts, DuelView, SideView
from referee.games.duel.faces import fronts


def scene(view: DuelView) -> Scene:
    seats = [_seat(side, seat, view.deck) for seat, side in enumerate(view.sides)]
    hands = (
        [TileGroup(_("Your hand"), [card_tile(card) for card in view.hand])]
        if view.hand and view.phase.in_round
        else []
    )
    return Scene(title(view), view.seat if view.phase.in_round else None, seats, hands)


def faces(facts: DuelFacts) -> dict[str, Face]:
    return {face_of(card): face for card, face in fronts(facts.deck)}


def featured(event: Event) -> str:
    return face_of(event.monster) if isinstance(event, events.Played) else ""


def face_of(card: SchoolCard) -> str:
    """The name of a card's picture. It says the kind, as a school's two stand-ins have the same id."""
    return f"{'wizard' if isinstance(card, Wizard) else 'monster'}.{card.id}"


def card_tile(card: SchoolCard) -> Tile:
    text = monster_text(card) if isinstance(card, Monster) else str(card.school)
    return Tile(card_key(card.id), face_of(card), str(card), text)


def member_key(seat: int, place: int) -> str:
    return f"wizard:{seat}:{place}"


def _seat(side: SideView, seat: int, deck: DuelDeck) -> Seat:
    team = [_member(member, member_key(seat, place), deck) for place, member in enumerate(side.team)]
    gauge = Gauge("mdi-heart", _("health"), side.health, max(side.limit, deck.rules.health))
    return Seat([gauge], [wins_badge(side.wins)], [TileGroup(_("Wizards"), team)])


def _member(member: Member, key: str, deck: DuelDeck) -> Tile:
    card, school = member.card, member.school
    text = ""
    marks = [Badge(school.icon.name, str(school), str(school), school.color)]
    if not member.standing:
        marks.append(Badge("mdi-close-thick", _("out"), _("out")))
    elif deck.rules.advanced:
        text = plain(wizard_text(school, deck.rules))
        left = member.health_left
        marks.append(Badge("mdi-heart", f"{left}/{card.health}", _("{health} health").format(health=left)))
        if school.ability and not school.wild:
            marks.append(Badge("mdi-creation", ability_name(school.ability.type), ability_name(school.ability.type)))
    return Tile(key, face_of(card), str(card), text, marks, Pose.UPRIGHT if member.standing else Pose.FALLEN)
