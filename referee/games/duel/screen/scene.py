"""Two sides, each with its health and its wizards."""

from referee.core.scene import Gauge, Mark, Pose, Scene, Seat, Tile, Zone, card_spot, wins_mark
from referee.core.text import plain
from referee.core.words import _
from referee.games.duel.cards import DuelDeck, Monster, SchoolCard, Wizard
from referee.games.duel.team import Member
from referee.games.duel.view import DuelView, SideView
from referee.games.duel.voice import title
from referee.games.duel.wording import monster_text, power_name, wizard_text


def scene(view: DuelView, deck: DuelDeck) -> Scene:
    seats = [_seat(side, seat, deck) for seat, side in enumerate(view.sides)]
    hands = [Zone(_("Your hand"), [card_tile(card) for card in view.hand])] if view.hand and view.step.in_round else []
    return Scene(title(view, deck), view.seat if view.step.in_round else None, seats, hands)


def face_of(card: SchoolCard) -> str:
    """A school's two stand-ins have the same id."""
    return f"{'wizard' if isinstance(card, Wizard) else 'monster'}.{card.id}"


def card_tile(card: SchoolCard) -> Tile:
    text = monster_text(card) if isinstance(card, Monster) else str(card.school)
    return Tile(card_spot(card.id), face_of(card), str(card), text)


def member_spot(seat: int, place: int) -> str:
    return f"wizard:{seat}:{place}"


def _seat(side: SideView, seat: int, deck: DuelDeck) -> Seat:
    team = [_member(member, member_spot(seat, place), deck) for place, member in enumerate(side.team)]
    gauge = Gauge("mdi-heart", _("health"), side.health, max(side.limit, deck.rules.health))
    return Seat([gauge], [wins_mark(side.wins)], [Zone(_("Wizards"), team)])


def _member(member: Member, spot: str, deck: DuelDeck) -> Tile:
    card, school, text = member.card, member.school, ""
    marks = [Mark(school.icon.name, str(school), str(school), school.color)]
    if not member.standing:
        marks.append(Mark("mdi-close-thick", _("out"), _("out")))
    elif deck.rules.advanced:
        left, text = member.health_left, plain(wizard_text(school, deck.rules))
        marks.append(Mark("mdi-heart", f"{left}/{card.health}", _("{health} health").format(health=left)))
        if school.ability and not school.wild:
            marks.append(Mark("mdi-creation", power_name(school.ability.type), power_name(school.ability.type)))
    return Tile(spot, face_of(card), str(card), text, marks, Pose.UPRIGHT if member.standing else Pose.FALLEN)
