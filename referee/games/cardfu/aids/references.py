"""A CardFu player's reference cards."""

from referee.core.printing import Passage, passage
from referee.core.text import _
from referee.games.cardfu.aids.quick_start import penalty_rule, penalty_values
from referee.games.cardfu.deck.cards import CardFuDeck


def references(deck: CardFuDeck) -> list[Passage]:
    rules = deck.rules
    turn = [
        _("Use any *power-ups*.") if deck.power_ups else "",
        _("*Play* one card, and choose one opponent for it."),
        _("*Roll* two dice for each chance on it."),
        _("Do its *effects*, such as clearing or skipping."),
        _("Go through the *seven steps*."),
        _("End what has run out."),
        _("Discard your card, and *draw* a new one."),
    ]
    steps = [
        _("*Experience*, then levels."),
        _("*Shield*, *attack* and *counter-attack* change."),
        penalty_rule(rules) or _("*Penalty:* this deck has none."),
        _("*Strikes*."),
        _("*Counter-attacks*."),
        _("Health goes *up*, to {most} at most."),
        _("Health goes *down*, as from poison."),
    ]
    strikes = [
        _("Add your *attack* to the strike's number."),
        _("Apply any *percentages*, and round down. Add power-ups last."),
        _("Take off their *shield*. The rest is damage."),
        _("Score a *point* for each health taken, and {extra} more for a knock-out."),
        _("If it hurt them and they are still in, they deal you their *counter-attack*. No shield stops it."),
    ]
    lasting = [
        _("It never counts as it arrives, or twice in a turn."),
        _("*Turns:* its holder's, unless skipped. A skip counts skipped ones."),
        _("*Rounds:* each turn of whoever played it."),
        _("*Attacks made:* its holder plays a strike."),
        _("*Attacks taken:* a strike at its holder does not fizzle."),
        _("It ends after the turn of its last count. Work the number out again without it."),
    ]
    return [
        passage(_("Your turn"), "mdi-autorenew", turn, numbered=True),
        passage(
            _("Seven steps"), "mdi-stairs-up", steps, numbered=True, most=rules.max_health, **penalty_values(rules)
        ),
        passage(_("A strike"), "mdi-karate", strikes, numbered=True, extra=rules.knockout_points),
        passage(_("What lasts"), "mdi-timer-sand", lasting),
    ]
