"""The numbered rules of the dice, for every game that rolls them."""

from collections.abc import Iterable

from referee.core.chance import Fizzle
from referee.core.decks import Deck
from referee.core.manual.numbered_rules import Chapter, Clause, Rule, ruled, stated
from referee.core.text import _, all_of, one_of


def fizzle_rules(deck: Deck, accuracies: Iterable[int], proviso: str = "") -> Chapter:
    """The chapter on fizzle dice (F1 to F4), with the sums for some accuracies."""
    fizzles = [deck.fizzle(accuracy) for accuracy in sorted(set(accuracies), reverse=True)]
    pinned = _("This deck has its own sums for accuracy {accuracies}.").format(
        accuracies=all_of(sorted(deck.pins, reverse=True))
    )
    rules = [
        Rule(
            "F1",
            _("Rolling"),
            dice=stated(_("To roll, throw two six-sided dice and add them.")),
            odds=stated(
                _("The dice can fall in 36 ways. Six of them make 7, and each step away from 7 has one way fewer.")
            ),
            see="F2",
        ),
        Rule(
            "F2",
            _("Fizzles and hits"),
            meaning=stated(
                _("Every accuracy has its fizzle sums. Roll one of them and the attempt fails; any other sum hits.")
            ),
            sums=(_sums(fizzle) for fizzle in fizzles if fizzle.needs_roll),
            see="F1 F3 F4",
        ),
        Rule(
            "F3",
            _("Where the sums come from"),
            formula=ruled(
                _(
                    "The fizzle sums of an accuracy cover the number of ways, from 1 to 35, that is nearest to its "
                    "chance of failing, or the smaller of two that are as near. Of such sets of sums, the shortest is "
                    "used, and then the one that starts lowest."
                )
            ),
            certain=ruled(_("Accuracy 100 always hits and accuracy 0 always fizzles, with no roll.")),
            see="F2 F4",
        ),
        Rule(
            "F4",
            _("A deck's own sums"),
            pinning=ruled(
                _("A deck may choose its own fizzle sums for an accuracy. Cards, chart and referee then all use them.")
            ),
            pinned=Clause(pinned, True) if deck.pins else None,
            see="F2 F3",
        ),
    ]
    return Chapter(_("Fizzle dice"), rules, proviso)


def _sums(fizzle: Fizzle) -> Clause:
    return stated(_("Accuracy {accuracy} fizzles on {sums}."), accuracy=fizzle.accuracy, sums=one_of(fizzle.sums))
