"""Happy Dueling's part of CDL."""

from referee.core import deck as common
from referee.core.grammar import Attribute, Tag
from referee.core.values import ID, Choice, Color, Flag, Several, Whole
from referee.core.words import N_
from referee.games.duel.cards import Power

_RANK = Choice(("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"))
_OF_SCHOOL = Attribute("school", ID, N_("The id of its school."), required=True, refers_to="school")

RULES = Tag(
    "rules",
    N_("The numbers of the game. Each is also a house rule, as in --rule rounds=5."),
    (
        Attribute("mode", Choice(("basic", "advanced")), N_("Advanced adds hands, dice and abilities."), "basic"),
        Attribute("rounds", Whole(1, 999, odd=True), N_("A match is the best of this many."), 3),
        Attribute("health", Whole(1), N_("Each side's health as a round starts."), 2000),
        Attribute("team", Whole(1, 100), N_("The wizards in a team."), 4),
        Attribute(
            "damage",
            Several(Whole()),
            N_("A monster's damage when 0, 1, 2 and so on of your wizards share its school."),
            (200, 400, 800, 1600, 2000),
        ),
        Attribute("zero-loses", Flag(), N_("Whether a side on exactly 0 health loses."), False),
        Attribute("own-monsters", Flag(), N_("Whether each player keeps half of the monsters."), False),
        Attribute("hand", Whole(1, 100), N_("The monsters in a hand, in the advanced game."), 3),
        Attribute("life-bonus", Choice(("turn", "round")), N_("How often regenerate is given."), "turn"),
    ),
    once=True,
)
_ABILITY = Tag(
    "ability",
    N_("What the school's standing wizards give their team in the advanced game."),
    (
        Attribute("type", Choice.of(Power), N_("What it does."), required=True),
        Attribute("value", Whole(), N_("An amount, a percentage or a number of rolls, by its type.")),
        Attribute("from", Whole(2, 12), N_("The lowest roll that is critical."), 9),
        Attribute("stacks", Flag(), N_("Whether it counts for each wizard, not once for the school."), False),
    ),
    once=True,
)
_SCHOOL = Tag(
    "school",
    N_("A school of magic."),
    (
        common.OWN_ID,
        Attribute("accuracy", common.ACCURACY, N_("Its monsters' chance to hit, in percent."), 100),
        Attribute("wild", Flag(), N_("Whether its wizards are declared as another school."), False),
        Attribute("wizard-rank", _RANK, N_("The playing card that stands for its wizards.")),
        Attribute("monster-rank", _RANK, N_("The playing card that stands for its monsters.")),
        Attribute("color", Color(), N_("The colour of its cards.")),
        common.ICON,
        common.SCENE,
    ),
    (common.NAME, _ABILITY),
    id_space="own",
)
_WIZARD = Tag(
    "wizard",
    N_("One design of wizard card."),
    (
        *common.CARD,
        common.CODE,
        _OF_SCHOOL,
        Attribute("health", Whole(1), N_("The wounds that knock it out."), 500),
    ),
    (common.NAME, common.FLAVOR),
    id_space="card",
)
_MONSTER = Tag(
    "monster",
    N_("One design of monster card."),
    (
        *common.CARD,
        common.CODE,
        _OF_SCHOOL,
        Attribute("accuracy", common.ACCURACY, N_("Its chance to hit, in percent. By default its school's.")),
    ),
    (common.NAME, common.FLAVOR),
    id_space="card",
)
GRAMMAR = common.deck_tag("duel", (RULES, _SCHOOL, _WIZARD, _MONSTER))
