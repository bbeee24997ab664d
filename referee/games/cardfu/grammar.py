"""CardFu's part of CDL."""

from referee.core import deck as common
from referee.core.grammar import Attribute, Tag
from referee.core.values import ID, LARGEST, Choice, Either, Flag, Several, Whole
from referee.core.words import N_
from referee.games.cardfu.changes import Counts, EffectType, Kind, Stat, Target, ValueType, Viewers

_SIGNED = Whole(-LARGEST)
_KINDS = Several(Choice.of(Kind))
RULES = Tag(
    "rules",
    N_("The numbers of the game. Each is also a house rule, as in --rule games=1."),
    (
        Attribute("health", Whole(1), N_("Each player's health as a game starts."), 50),
        Attribute("max-health", Whole(1), N_("The most health that a player can have."), 60),
        Attribute("shield", _SIGNED, N_("The starting shield."), 0),
        Attribute("attack", _SIGNED, N_("The starting attack."), 0),
        Attribute("counter-attack", _SIGNED, N_("The starting counter-attack."), 0),
        Attribute("hand", Whole(1, 100), N_("The cards in a hand."), 5),
        Attribute("games", Whole(1, 999), N_("The games in a match."), 3),
        Attribute("round-limit", Whole(), N_("Rounds after this one cost the penalty. 0 is no limit."), 0),
        Attribute("penalty", Whole(), N_("The health that a round past the limit costs."), 1),
        Attribute("penalty-every", Whole(), N_("The penalty grows after each so many rounds. 0 is never."), 10),
        Attribute("knockout-points", Whole(), N_("The extra points for a strike that takes a player to 0."), 5),
        Attribute(
            "starter", Flag(), N_("Whether to play with only the cards marked Starter, and no power-ups."), False
        ),
    ),
    once=True,
)
_LEVEL = Tag(
    "level",
    N_("What a player gains on reaching some experience."),
    (
        Attribute("experience", Whole(), N_("The experience that it takes."), required=True),
        Attribute("shield", _SIGNED, N_("The shield gained."), 0),
        Attribute("attack", _SIGNED, N_("The attack gained."), 0),
        Attribute("counter-attack", _SIGNED, N_("The counter-attack gained."), 0),
        Attribute("cures", _KINDS, N_("The kinds of modifier that it clears."), ()),
    ),
)
_CHANGE = (
    Attribute("target", Choice.of(Target), N_("Whom it reaches. By default an opponent if it harms, else oneself.")),
    Attribute("probability", Whole(0, 100), N_("The chance that it happens, in percent."), 100),
    Attribute("longevity", Either(Whole(1, 999), Choice(("forever",))), N_("How many times it counts.")),
    Attribute("longevity-type", Choice.of(Counts), N_("When it counts."), "turn"),
)
_MODIFIER = Tag(
    "modifier",
    N_("Alters one attribute. Of kind attack, it is a strike."),
    (
        Attribute("kind", Choice.of(Kind), N_("What clearing and immunity go by."), required=True),
        Attribute("attribute", Choice.of(Stat), N_("What it alters. A strike needs none.")),
        Attribute("value", _SIGNED, N_("The amount, or a strike's strength."), required=True),
        Attribute("value-type", Choice.of(ValueType), N_("How the value is applied."), "relative"),
        *_CHANGE,
        Attribute("impact", Choice(("once", "each")), N_("Whether it applies on arrival, or on each count.")),
        Attribute("reverts", Flag(), N_("Whether it is undone when it expires.")),
    ),
)
_EFFECT = Tag(
    "effect",
    N_("Does anything but alter an attribute."),
    (
        Attribute("type", Choice.of(EffectType), N_("What it does."), required=True),
        Attribute("value", Whole(1), N_("How many modifiers or cards, or the health to come back with.")),
        *_CHANGE,
        Attribute("kinds", _KINDS, N_("The kinds that it clears or keeps off. By default poison and curse.")),
        Attribute("viewers", Choice.of(Viewers), N_("Whom the hand is shown to, or hidden from.")),
    ),
)
_CONTENT = (common.NAME, common.FLAVOR, _MODIFIER, _EFFECT)
_STARTER = Attribute(
    "starter",
    Whole(0, 1000),
    N_("How many of its copies are in the first game. If no card says, the 40 simplest are."),
    0,
)
_CARD = Tag("card", N_("One design of card."), (*common.CARD, common.CODE, _STARTER), _CONTENT, id_space="card")
_POWER_UP = Tag(
    "power-up",
    N_("What points buy between games. Its count is only how many are printed."),
    (
        *common.CARD,
        common.CODE,
        Attribute("cost", Whole(), N_("Its price in points."), required=True),
        Attribute("excludes", Several(ID), N_("The power-ups that cannot be held with it."), (), refers_to="power-up"),
    ),
    _CONTENT,
    id_space="card",
)
GRAMMAR = common.deck_tag("cardfu", (RULES, _LEVEL, _CARD, _POWER_UP))
