"""The rules for the steps of a turn."""

from collections.abc import Iterator

from referee.core.manual import Clause, Rule, ruled, stated
from referee.core.text import _, all_of, ngettext
from referee.games.cardfu.deck.cards import CardFuDeck, Level
from referee.games.cardfu.deck.house_rules import HouseRules
from referee.games.cardfu.deck.vocabulary import gains, kind_names


def rules(deck: CardFuDeck) -> Iterator[Rule]:
    yield Rule(
        "C12",
        _("The order of a turn"),
        outline=stated(
            _(
                "Your turn begins with any power-ups that you want to use. Then you play a card, name its target and "
                "make its rolls."
            )
        ),
        effects=ruled(
            _(
                "Do the card's effects, such as a skip or a clearing, before anything that changes a number, and from "
                "top to bottom."
            )
        ),
        steps=stated(
            _(
                "Numbers change in seven steps: (1) experience and levels, (2) attack, shield and counter-attack, (3) "
                "any penalty, (4) strikes, (5) counter-attacks, (6) health gains, and (7) health losses, such as "
                "poison."
            )
        ),
        healing=stated(_("So healing comes before poison, and both come after strikes and counter-attacks.")),
        age=ruled(
            _(
                "Inside each step, deal with what was there already before the new card. One that reaches several "
                "players goes round the table from whoever played it."
            )
        ),
        setting=ruled(
            _("Setting health is a gain if it is to more than you have as step 6 begins, and otherwise a loss.")
        ),
        expiry=ruled(_("Last, whatever has had its last count expires, oldest first.")),
        out=ruled(_("If you go out during your own turn, your card still goes on for the others.")),
        fixed=ruled(
            _(
                "A skip or a paralysis matters only if you hold it as your turn starts: gaining or losing one in "
                "mid-turn changes nothing."
            )
        ),
        rounds=ruled(
            _(
                "Play goes round the table, and a new round begins with each turn of the first player. A player who "
                "is skipped or out plays no card, but go through the steps for anything that counts on their turn."
            )
        ),
        see="C2 C8 C13",
    )
    yield Rule(
        "C13",
        _("Strikes and shields"),
        damage=stated(_("A strike's damage is its strength, with your attack added, less the defender's shield.")),
        blocked=stated(
            _("A shield as large as the strike, or larger, stops all of it: the damage is 0, and never less.")
        ),
        lasting=ruled(_("The shield meets each strike separately, and is not worn down by it.")),
        only_strikes=ruled(_("Only strikes meet the shield. It does not stop poison, or any other loss of health.")),
        see="C11 C14",
    )
    yield Rule(
        "C14",
        _("Counter-attacks"),
        meaning=stated(_("When a strike damages you, the attacker loses health equal to your counter-attack.")),
        shield=stated(_("No shield stops a counter-attack.")),
        each=ruled(
            _(
                "Every strike that hurts you gets its own counter-attack, and one that your shield fully stops gets "
                "none."
            )
        ),
        out=ruled(_("There is no counter-attack if you or the attacker is out by then.")),
        chain=ruled(_("A counter-attack never sets off another counter-attack.")),
        see="C13 C12",
    )
    yield Rule(
        "C15",
        _("Levels"),
        gains=stated(_("When your experience reaches a level, you get that level's gains for the rest of the game."))
        if deck.levels
        else stated(_("This deck has no levels, so experience does nothing.")),
        table=map(_level, deck.levels),
        kept=ruled(_("Experience is not spent. You can gain several levels at once, and you never lose one.")),
        checking=ruled(_("Check everyone's level in step 1 of each turn and after a power-up, and at no other time.")),
        see="C12 C19",
    )
    yield Rule("C16", _("The round limit"), **_penalty(deck.rules), see="C12")


def _level(level: Level) -> Clause:
    rewards = gains(level)
    if level.cures:
        rewards.append(_("a cure for {kinds}").format(kinds=all_of(kind_names(level.cures))))
    message = _("Level {number} takes {experience} experience, and gives {gains}.")
    return ruled(message, number=level.number, experience=level.experience, gains=all_of(rewards) or _("nothing"))


def _penalty(rules: HouseRules) -> dict[str, Clause | None]:
    if not rules.has_penalty:
        return {"limit": stated(_("This game has no round limit, so there is no penalty however long it goes on."))}
    limit = _("After round {limit}, every round costs each player a penalty of {penalty} health.")
    every = rules.penalty_every
    growth = ngettext(
        "The penalty grows by {penalty} after each further round: from round {next} it is {then}.",
        "The penalty grows by {penalty} after each {every} further rounds: from round {next} it is {then}.",
        every,
    )
    start = rules.round_limit + every + 1
    grows = stated(growth, penalty=rules.penalty, every=every, next=start, then=rules.penalty_in(start))
    return {
        "limit": stated(limit, limit=rules.round_limit, penalty=rules.penalty),
        "growth": grows if every else None,
        "last_health": stated(_("The penalty never takes your last health.")),
        "when": ruled(_("You pay the penalty on your own turn, even a skipped one.")),
    }
