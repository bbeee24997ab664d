"""The rules for the steps of a turn."""

from collections.abc import Iterator

from referee.core.manual import Clause, Rule, ruled, stated
from referee.core.words import _, all_of, ngettext, signed
from referee.games.cardfu.cards import FuDeck, HouseRules, Level
from referee.games.cardfu.phrases import kind_names, stat_name


def rules(deck: FuDeck) -> Iterator[Rule]:
    yield Rule(
        "C12",
        _("The order of a turn"),
        stated(_("On your turn, use any power-ups, play one card, choose its opponent, and roll.")),
        ruled(_("The card's effects happen first, in its order.")),
        stated(
            _(
                "Then come seven steps: 1 experience and levels; 2 shield, attack and counter-attack; 3 the penalty; "
                "4 strikes; 5 counter-attacks; 6 health gains; 7 health losses, such as poison."
            )
        ),
        stated(_("So healing comes before poison, and both come after strikes and counter-attacks.")),
        ruled(
            _(
                "Within a step, older changes come before the card's. One that reaches several players goes round the "
                "table from whoever played it."
            )
        ),
        ruled(_("Setting health is a gain if it is to more than you have as step 6 begins, and otherwise a loss.")),
        ruled(_("Last, whatever has had its last count expires, oldest first.")),
        ruled(_("If you go out during your own turn, your card still goes on for the others.")),
        ruled(_("Whether a turn is skipped or paralysed is fixed as it begins.")),
        ruled(
            _(
                "Play goes round the table, and a new round begins with each turn of the first player. A skipped or "
                "empty seat plays no card, but the steps still run."
            )
        ),
        see="C2 C8 C13",
        asked=_(
            "What do I do on my turn? In what order do things resolve? Which happens first? "
            "Can I heal before the poison kills me? When in the turn do I take poison damage?"
        ),
    )
    yield Rule(
        "C13",
        _("Strikes and shields"),
        stated(_("A strike's damage is its strength, with your attack added, less the defender's shield.")),
        stated(_("A shield as large as the strike, or larger, stops all of it: the damage is 0, and never less.")),
        ruled(_("The shield meets each strike separately, and is not worn down by it.")),
        ruled(_("Only strikes meet the shield. It does not stop poison, or any other loss of health.")),
        see="C11 C14",
        asked=_(
            "How do I work out damage? What does the attack number do? Is my shield used up or broken when I am hit? "
            "Does it apply to both hits of a double strike?"
        ),
    )
    yield Rule(
        "C14",
        _("Counter-attacks"),
        stated(_("When a strike damages you, the attacker loses health equal to your counter-attack.")),
        stated(_("No shield stops a counter-attack.")),
        ruled(_("You counter-attack once for each strike that did damage, and not for one that was fully stopped.")),
        ruled(_("There is no counter-attack if you or the attacker is out by then.")),
        ruled(_("A counter-attack never sets off another counter-attack.")),
        see="C13 C12",
        asked=_("When do I hit back? Do I counter if I took no damage, or if it kills me? Can a counter be countered?"),
    )
    yield Rule(
        "C15",
        _("Levels"),
        stated(_("When your experience reaches a level, you get that level's gains for the rest of the game."))
        if deck.levels
        else stated(_("This deck has no levels, so experience does nothing.")),
        *map(_level, deck.levels),
        ruled(_("Experience is not spent. You can gain several levels at once, and you never lose one.")),
        ruled(_("Check everyone's level in step 1 of each turn and after a power-up, and at no other time.")),
        see="C12 C19",
        asked=_("How do I level up? What is experience for? Can I drop down a level? What is the highest level?"),
    )
    yield Rule(
        "C16",
        _("The round limit"),
        *_penalty(deck.rules),
        see="C12",
        asked=_("What if the game drags on too long? Is there a time limit? Can the penalty put me out?"),
    )


def level_gains(level: Level) -> str:
    gains = [f"{signed(amount)} {stat_name(stat)}" for stat, amount in level.gains]
    cure = _("a cure for {kinds}").format(kinds=all_of(kind_names(level.cures)))
    return all_of([*gains, *[cure] * bool(level.cures)]) or _("nothing")


def _level(level: Level) -> Clause:
    message = _("Level {number} takes {experience} experience, and gives {gains}.")
    return ruled(message, number=level.number, experience=level.experience, gains=level_gains(level))


def _penalty(rules: HouseRules) -> Iterator[Clause]:
    if not (rules.round_limit and rules.penalty):
        yield stated(_("This game has no round limit, so there is no penalty however long it goes on."))
        return
    message = _("After round {limit}, every round costs each player a penalty of {penalty} health.")
    yield stated(message, limit=rules.round_limit, penalty=rules.penalty)
    if every := rules.penalty_every:
        message = ngettext(
            "The penalty grows by {penalty} after each further round: from round {next} it is {then}.",
            "The penalty grows by {penalty} after each {every} further rounds: from round {next} it is {then}.",
            every,
        )
        start = rules.round_limit + every + 1
        yield stated(message, penalty=rules.penalty, every=every, next=start, then=rules.penalty_in(start))
    yield stated(_("The penalty never takes your last health."))
    yield ruled(_("You pay the penalty on your own turn, even a skipped one."))
