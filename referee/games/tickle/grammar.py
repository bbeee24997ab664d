"""Tickle Tournament's part of CDL."""

from referee.core import deck as common
from referee.core.grammar import Attribute, Tag
from referee.core.values import ID, LARGEST, Choice, Either, Flag, Several, Whole
from referee.core.words import N_
from referee.games.tickle.abilities import CROWDS, PLAYERS, VALUED, Deed, Target, When
from referee.games.tickle.laughter import Color

_CHARACTERS = (Target.CHARACTER, Target.THIS, *CROWDS)
TARGETS = {
    **dict.fromkeys((Deed.WOUND, Deed.TICKLE), (*PLAYERS, *_CHARACTERS)),
    **dict.fromkeys((Deed.HEAL, Deed.BREATHE, Deed.DRAW, Deed.LAUGH), PLAYERS),
    **dict.fromkeys((Deed.BOOST, Deed.FAINT), _CHARACTERS),
    Deed.WAKE: (*_CHARACTERS, Target.YOUR_GIGGLER),
    Deed.DESTROY: (*_CHARACTERS, Target.STATE, Target.INSTRUMENT),
    Deed.READY: (Target.INSTRUMENT,),
}
_DEED_HELP = {
    Deed.WOUND: N_("Wounds characters, or takes players' life."),
    Deed.TICKLE: N_("Tickles characters, or takes players' breath."),
    Deed.HEAL: N_("Gives life."),
    Deed.BREATHE: N_("Gives breath."),
    Deed.DRAW: N_("Draws cards."),
    Deed.LAUGH: N_("Gives colourless laughter."),
    Deed.BOOST: N_("Adds to characters' numbers until evening, or for as long as an always ability works."),
    Deed.FAINT: N_("Makes characters faint."),
    Deed.WAKE: N_("Wakes fainted characters, or a Giggler."),
    Deed.DESTROY: N_("Destroys characters, a state or an instrument."),
    Deed.READY: N_("Readies a used instrument."),
}
STATS = {
    "power": N_("The wounds that it deals."),
    "toughness": N_("The wounds that it can take."),
    "tickle": N_("The tickles that it deals."),
    "tickle-toughness": N_("The tickles that it can take."),
}
_COLOR = Choice.of(Color)
_COST = Attribute(
    "cost", Several(Either(Whole(0, 1000), _COLOR)), N_("Laughter, as in 5 red: five of any, and one red."), ()
)
_CARD = (*(attribute for attribute in common.CARD if attribute.name != "count"), common.CODE)


def _action(deed: Deed) -> Tag:
    attributes = [Attribute("target", Choice.of(TARGETS[deed]), N_("Whom or what it reaches."), required=True)]
    if deed in VALUED:
        attributes.append(Attribute("value", Whole(0, 1000), N_("How much."), required=True))
        attributes.append(Attribute("if", Choice(("tangled",)), N_("Limits it to players who are tangled.")))
    if deed is Deed.BOOST:
        attributes += (Attribute(name, Whole(-1000, 1000), text, 0) for name, text in STATS.items())
    return Tag(deed.value, _DEED_HELP[deed], attributes)


RULES = Tag(
    "rules",
    N_("The numbers of the game. Each is also a house rule, as in --rule life=20."),
    (
        Attribute("life", Whole(1), N_("Each player's starting life."), 30),
        Attribute("breath", Whole(-LARGEST), N_("Each player's starting breath."), 20),
        Attribute("breath-limit", Whole(-LARGEST), N_("A player loses on this breath or less."), -20),
        Attribute("hand", Whole(0, 100), N_("The cards drawn at the start, and kept each evening."), 8),
    ),
    once=True,
)
_ACTIONS = tuple(map(_action, Deed))
_ABILITY = Tag(
    "ability",
    N_("Actions, and when they happen. A card has at most one ability for each time."),
    (Attribute("when", Choice.of(When), N_("When it works."), required=True), _COST),
    _ACTIONS,
)
_WORDS = (common.NAME, common.FLAVOR)
_GIGGLER = Tag(
    "giggler",
    N_("A player's mascot, whose laughter pays for cards."),
    (
        *_CARD,
        Attribute("toughness", Whole(), N_("The tickles that it can take in a day."), required=True),
        Attribute("colors", Several(_COLOR), N_("The colours of its laughter."), required=True),
    ),
    (*_WORDS, _ABILITY),
    id_space="card",
)
_INSTRUMENT = Tag(
    "instrument",
    N_("What makes a Giggler laugh."),
    (
        *_CARD,
        Attribute("laughs", Whole(1, 1000), N_("The laughter that it gives."), required=True),
        Attribute(
            "restriction", Whole(1, 3), N_("Fewer instruments than this must have been played today."), required=True
        ),
    ),
    _WORDS,
    id_space="card",
)
_CHARACTER = Tag(
    "character",
    N_("A creature that attacks and blocks."),
    (*_CARD, _COST, *(Attribute(name, Whole(), text, 0) for name, text in STATS.items())),
    (*_WORDS, _ABILITY),
    id_space="card",
)
_TRICK = Tag(
    "trick",
    N_("Happens once, and is discarded."),
    (*_CARD, _COST, Attribute("quick", Flag(), N_("Whether it can be played at any time."), False)),
    (*_WORDS, *_ACTIONS),
    id_space="card",
)
_STATE = Tag("state", N_("Stays in play."), (*_CARD, _COST), (*_WORDS, _ABILITY), id_space="card")
_ITEM = Tag(
    "item",
    N_("Copies of one card."),
    (
        Attribute("card", ID, N_("Its id."), required=True, refers_to="instrument character trick state"),
        Attribute("count", Whole(0, 1000), N_("How many."), 1),
    ),
)
_LIST = Tag(
    "list",
    N_("One player's deck."),
    (common.OWN_ID, Attribute("giggler", ID, N_("The id of its usual Giggler."), required=True, refers_to="giggler")),
    (*_WORDS, _ITEM),
    id_space="own",
)
GRAMMAR = common.deck_tag("tickle", (RULES, _GIGGLER, _INSTRUMENT, _CHARACTER, _TRICK, _STATE, _LIST))
