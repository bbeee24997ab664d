"""What a simulation counts in Happy Dueling."""

from collections.abc import Mapping

from referee.core.recap import Holding, Ledger, Made, Pile, Recap
from referee.core.tactics import Plan, Twist
from referee.core.words import _
from referee.games.duel.cards import DuelDeck, SchoolCard
from referee.games.duel.moves import Declare, Draw, Play
from referee.games.duel.state import Duel
from referee.games.duel.telling import label


def ledger(deck: DuelDeck) -> Ledger:
    endings, twists = {"health": _("The team's health ran out")}, {}
    if deck.rules.advanced:
        endings["wizards"] = _("Every wizard was knocked out")
        twists = {
            "always-focus": Twist(allows=lambda plan: _focuses(plan) is not False),
            "never-focus": Twist(allows=lambda plan: not _focuses(plan)),
        }
    return Ledger(
        recap=_recap,
        in_rounds=True,
        unit=_("turns"),
        endings=endings,
        piles={"wizards": _pile(_("Wizards"), deck.wizards), "monsters": _pile(_("Monsters"), deck.monsters)},
        picks_title=_("Schools declared"),
        picks={school.id: str(school) for school in deck.declarable},
        twists=twists,
    )


def _pile(name: str, cards: Mapping[str, SchoolCard]) -> Pile:
    return Pile(name, {card.id: label(card) for card in cards.values() if card.count})


def _focuses(plan: Plan) -> bool | None:
    return plan[0].at is not None if isinstance(plan[0], Play) else None


def _recap(duel: Duel, made: Made) -> Recap:
    drawn: list[list[str]] = [[], []]
    played: list[list[str]] = [[], []]
    declared, winner = [], 0
    for seat, move in made:
        if isinstance(move, Draw):
            drawn[move.seat].append(move.monster)
        elif isinstance(move, Play):
            winner = seat or 0  # Only an attack ends a round.
            played[winner].append(move.monster)
        elif isinstance(move, Declare):
            declared.append(move.school)
    holdings: list[Holding] = []
    for seat, side in enumerate(duel.sides):
        team = [member.card.id for member in side.team]
        monsters = drawn[seat] if duel.deck.rules.advanced else played[seat]
        holdings += (Holding(seat, "wizards", team, team), Holding(seat, "monsters", monsters, played[seat]))
    return Recap(winner, duel.turns, "health" if duel.sides[1 - winner].standing else "wizards", holdings, declared)
