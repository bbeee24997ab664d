"""What is printed on CardFu's cards, power-ups and portraits, and in its fizzle chart."""

from itertools import pairwise
from typing import NamedTuple

from referee.core.errors import Named
from referee.core.faces import Chance, Design, Face, Field, Picture, Rows, card_back
from referee.core.profile import Portrait, Profile
from referee.core.text import bound_to_numbers, plain
from referee.core.words import _
from referee.games.cardfu.cards import FuCard, FuDeck, PowerUp
from referee.games.cardfu.changes import Kind, Modifier, Strike
from referee.games.cardfu.phrases import kind_name, points
from referee.games.cardfu.wording import reminders, rules_lines


class Frame(NamedTuple):
    color: str
    icon: str
    scene: str
    badge: str  # The shape behind the icon, which tells kinds apart in grey too.


FRAMES: dict[Kind | None, Frame] = {
    Kind.ATTACK: Frame("#c8372d", "mdi-karate", "dojo", "burst"),
    Kind.MAGIC: Frame("#2f6fc0", "mdi-yin-yang", "mountains", "shield"),
    Kind.HEALTH: Frame("#d85a9c", "mdi-heart", "blossom", "flower"),
    Kind.POISON: Frame("#4a9a2a", "mdi-bottle-tonic-skull", "bamboo", "circle"),
    Kind.CURSE: Frame("#7446b8", "mdi-ghost", "temple", "diamond"),
    Kind.EXPERIENCE: Frame("#e0761f", "mdi-stairs-up", "temple", "rect"),
    Kind.POWER_UP: Frame("#c99a2e", "mdi-star-four-points", "rays", "hexagon"),
    None: Frame("#1f8a8a", "mdi-drama-masks", "bamboo", "chamfer"),  # A card of effects alone.
}
_BRIEF = 56  # Rules text of so few characters is set larger.
_MOST_CHART_ROWS = 14
_PROFILE_COLOR = "#2c4fa8"


def designs(deck: FuDeck) -> list[Design]:
    back, shop = back_of_cards(deck), FRAMES[Kind.POWER_UP]
    shop_back = card_back(deck, _("Power-up"), shop.icon, shop.color)
    found = []
    for card in deck.cards.values():
        if marked := deck.starter.get(card.id, 0):
            found.append(Design.of(card, front(deck, card, starter=True), back, marked, first=True))
        if card.count > marked or not marked:
            found.append(Design.of(card, front(deck, card), back, card.count - marked))
    found.sort(key=lambda design: not design.first)
    return [*found, *(Design.of(card, front(deck, card), shop_back, card.count) for card in deck.power_ups.values())]


def back_of_cards(deck: FuDeck) -> Face:
    return card_back(deck, None, "mdi-yin-yang", FRAMES[Kind.ATTACK].color)


def chances(deck: FuDeck) -> list[Chance]:
    """A row for each card and chance. A deck with too many for a page gets one for each chance."""
    rows = dict.fromkeys(
        Chance(str(card), change.probability, frame_of(card).color, Named(frame_of(card).icon))
        for card in deck.cards.values()
        for change in card.changes
        if card.count and change.takes_roll
    )
    if len(rows) > _MOST_CHART_ROWS:
        rows = dict.fromkeys(Chance("", row.accuracy) for row in rows)
    return sorted(rows, key=lambda row: -row.accuracy)


def portraits(deck: FuDeck, profile: Profile) -> list[Design]:
    """A card for each portrait that can show, with the health that it shows at (C29)."""
    rules, color = deck.rules, profile.color or _PROFILE_COLOR
    back = card_back(deck, str(profile.name) or None, "mdi-account", color)
    tops = [min(rules.max_health, rules.health * portrait.percent // 100) for portrait in profile.portraits[1:]]
    found = []
    for portrait, (high, below) in zip(profile.portraits, pairwise((rules.max_health, *tops, -1)), strict=True):
        if high > below:
            span = _("{low} to {high}") if high > below + 1 else "{high}"
            fields: dict[str, Field] = {
                "name": profile.name.rich,
                "flavor": profile.flavor.rich,
                "mood": portrait.mood.rich,
                "art": Picture(portrait.art, profile.scene, profile.id),
                "color": color,
                "health": span.format(low=below + 1, high=high),
            }
            found.append(Design(Face("cardfu/portrait", fields, profile.place), back, 1))
    return found


def likeness(profile: Profile, portrait: Portrait) -> Face:
    """A portrait's picture alone, for the table screen."""
    art = Picture(portrait.art, profile.scene, profile.id)
    return Face("web/portrait", {"art": art, "color": profile.color or _PROFILE_COLOR}, profile.place)


def frame_of(card: FuCard) -> Frame:
    return FRAMES[_kind(card)]


def kind_label(card: FuCard) -> str:
    kind = _kind(card)
    return _("trick") if kind is None else _("attack") if card.strikes else kind_name(kind)


def _kind(card: FuCard) -> Kind | None:
    """A strike makes any card an attack. Otherwise its first change decides."""
    if isinstance(card, PowerUp):
        return Kind.POWER_UP
    if card.strikes:
        return Kind.ATTACK
    first = next(iter(card.changes), None)
    return first.kind if isinstance(first, Modifier) else None


def front(deck: FuDeck, card: FuCard, starter: bool = False) -> Face:
    frame = frame_of(card)
    lines, reminder = rules_lines(card, deck, "dice-multiple"), " ".join(reminders(card))
    strikes = [change.value for change in card.changes if isinstance(change, Strike)]
    fields: dict[str, Field] = {
        "name": card.name.rich,
        "flavor": card.flavor.rich,
        "art": Picture(card.art or Named(f"icon:{frame.icon}"), card.scene or Named(frame.scene), card.id),
        "color": frame.color,
        "icon": frame.icon,
        "badge": frame.badge,
        "kind": kind_label(card),
        "lines": Rows([{"line": bound_to_numbers(line)} for line in lines]),
        "brief": sum(len(plain(line)) for line in lines) + len(reminder) <= _BRIEF,
        "reminder": reminder,
        "code": card.code,
        "starter": _("Starter") if starter else None,
        "strength": _strength(strikes),
        "cost": _("Costs {points}").format(points=points(card.cost)) if isinstance(card, PowerUp) else None,
    }
    return Face("cardfu/card", fields, card.place, card.layout)


def _strength(strikes: list[int]) -> str | None:
    """The strikes at a glance, where a corner can say them."""
    if len(set(strikes)) != 1:
        return None
    return str(strikes[0]) if len(strikes) == 1 else f"{len(strikes)} × {strikes[0]}"
