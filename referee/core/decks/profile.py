"""A player's profile: portraits that show how hurt they are (C29)."""

from dataclasses import dataclass

from referee.core.decks import common
from referee.core.decks.grammar import Attribute, Element, Tag
from referee.core.decks.values import ANY, ColorValue, Whole
from referee.core.errors import Named, Place, Problem, Report
from referee.core.text import N_, Text, _

_PORTRAIT = Tag(
    "portrait",
    N_("The face that shows from this health down to the next portrait's."),
    (
        Attribute("health", Whole(0, 10_000), N_("A percentage of the starting health."), required=True),
        Attribute(
            "src", ANY, N_("A PNG, JPEG or SVG file in the profile's folder, or a name from `pnp art`."), required=True
        ),
    ),
    (Tag("mood", N_("A word for how it looks, such as dazed."), once=True, holds_text=True),),
)
GRAMMAR = Tag(
    "profile",
    N_("Who a player is, in a game that has portraits."),
    (common.VERSION, common.OWN_ID, Attribute("color", ColorValue(), N_("The colour of its cards.")), common.SCENE),
    (common.NAME, common.FLAVOR, _PORTRAIT),
)


@dataclass(frozen=True, slots=True)
class Portrait:
    """A player's face from some percentage of their starting health downwards."""

    percent: int
    art: Named
    mood: Text


@dataclass(frozen=True, slots=True)
class Profile:
    """Who a player is: a name, a colour and portraits."""

    id: str
    name: Text
    flavor: Text
    color: str | None
    scene: Named | None
    portraits: tuple[Portrait, ...]  # The healthiest first.
    place: Place
    source: str  # Its XML, for saves.
    warnings: tuple[Problem, ...] = ()

    def portrait(self, health: int, starting_health: int) -> Portrait:
        """The portrait for a health: the one with the lowest threshold at or above it, else the highest."""
        above = [portrait for portrait in self.portraits if portrait.percent * starting_health >= 100 * health]
        return above[-1] if above else self.portraits[0]


def build(root: Element, source: str, report: Report) -> Profile:
    """Make a profile from its checked elements, and report portraits that are missing or repeated."""
    portraits: dict[int, Portrait] = {}
    for element in root.all("portrait"):
        if element["health"] in portraits:
            message = _("two portraits are for health {percent}. Give each its own.")
            report.error(element.place, message.format(percent=element["health"]))
        art = Named(element["src"], element.place_of("src"))
        portraits[element["health"]] = Portrait(element["health"], art, element.text("mood"))
    if not portraits and not report.failed:
        report.error(root.place, _('a profile needs a portrait. Add <portrait health="100" src="..."/>.'))
    return Profile(
        id=root["id"] or "",
        name=common.name_of(root),
        flavor=root.text("flavor"),
        color=root["color"],
        scene=root.named("scene"),
        portraits=tuple(portraits[percent] for percent in sorted(portraits, reverse=True)),
        place=root.place,
        source=source,
    )
