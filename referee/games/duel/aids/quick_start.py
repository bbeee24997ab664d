"""Happy Dueling's basic game on one page."""

from referee.core.printing import Grid, GridRow, Passage, QuickStart, passage
from referee.core.text import _, emphasised, ngettext, one_of
from referee.games.duel.aids.counting import round_grid
from referee.games.duel.deck.card_text import ladder_steps
from referee.games.duel.deck.cards import DuelDeck
from referee.games.duel.deck.house_rules import HouseRules

_ROUNDS = 3
_FEWEST_ROWS, _MOST_ROWS = 8, 16
_MOST_STEPS = 10
_MOST_NAMED = 3


def quick_start(deck: DuelDeck) -> QuickStart:
    rules = deck.rules
    goal = ngettext(
        "Hit the other side with monsters until its health runs out. Win *{wins}* round to win the match.",
        "Hit the other side with monsters until its health runs out. Win *{wins}* rounds to win the match.",
        rules.wins_needed,
    )
    scores = [round_grid(rules, number, _score_rows(rules)) for number in range(1, min(rules.rounds, _ROUNDS) + 1)]
    return QuickStart(
        goal=emphasised(goal, wins=rules.wins_needed),
        columns=((_needs(), _set_up(deck)), (_turn(rules), _end(rules))),
        bands=[*_ladder(rules), scores],
        onward=emphasised(_("*Next:* the rulebook's advanced game adds hidden hands, dice and wizards' abilities.")),
        rules={"mode": "basic"} if rules.advanced else {},
    )


def _score_rows(rules: HouseRules) -> int:
    """A row for each hit of the longest possible round, and one for a slip, as far as the page has room."""
    weakest = min(rules.damage)
    most_hits = rules.health // weakest + 1 if weakest else _MOST_ROWS
    return max(_FEWEST_ROWS, min(most_hits + 1, _MOST_ROWS))


def _wild_rule(deck: DuelDeck) -> str:
    """The rule for wild wizards, which may have the field `wild`. It is empty in a deck with none."""
    if not deck.wild_schools:
        return ""
    if len(deck.wild_schools) > _MOST_NAMED:
        return _("Choose a school for each of your *wild* wizards, the first player first. It holds all round.")
    return _("*{wild}* wizards are wild: choose any other school for each, the first player first. It holds all round.")


def _needs() -> Passage:
    lines = [
        _("*Two players*, the cards, a coin and a pencil."),
        _("For now, ignore the abilities, hearts and dice on the cards. Only the *school* counts."),
    ]
    return passage(_("You need"), "mdi-cards", lines)


def _set_up(deck: DuelDeck) -> Passage:
    rules, wild = deck.rules, one_of(deck.wild_schools)
    lines = [
        _("Shuffle the *wizards* and the *monsters* into two piles, face down."),
        _("Deal the monsters into two halves. Each player keeps one for the match.") if rules.own_monsters else "",
        _("Each side starts on *{health}* health. Toss the coin for who goes first."),
        ngettext("Each draw *{team}* wizard, face up.", "Each draw a team of *{team}* wizards, face up.", rules.team),
        _wild_rule(deck),
    ]
    return passage(_("Set up"), "mdi-flag", lines, numbered=True, health=rules.health, team=rules.team, wild=wild)


def _turn(rules: HouseRules) -> Passage:
    lines = [
        _("Turn over the top monster of your half.") if rules.own_monsters else _("Turn over the top *monster*."),
        _("Count *your own* wizards of its school. The monster's card shows the damage."),
        _("Take that from the *other side's* health, and write what is left in their column below."),
        _("Set the monster aside. Now it is their turn."),
    ]
    return passage(_("Your turn"), "mdi-autorenew", lines, numbered=True)


def _end(rules: HouseRules) -> Passage:
    lines = [
        _("A side on *0 or less* loses the round at once.")
        if rules.zero_loses
        else _("Go *below 0* and you have lost the round. Exactly 0 is still in."),
        _("For a new round, set both teams aside. Start again with full health, a new toss and new teams."),
        _("Shuffle used cards only when their pile is empty and you need one."),
    ]
    return passage(_("How it ends"), "mdi-flag-checkered", lines)


def _ladder(rules: HouseRules) -> list[list[Grid]]:
    """The damage table as a band of the page. A very long one is left to the monsters' cards."""
    steps = ladder_steps(rules)
    grid = Grid(
        _("Damage, by your wizards of the monster's school"),
        [count for count, _damage in steps],
        [GridRow([str(damage) for _count, damage in steps])],
    )
    return [[grid]] if len(steps) <= _MOST_STEPS else []
