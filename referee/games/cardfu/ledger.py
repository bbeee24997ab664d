"""What a simulation counts in CardFu."""

from functools import partial

from referee.core.recap import Holding, Ledger, Made, Pile, Recap
from referee.core.tactics import Twist
from referee.core.words import _
from referee.games.cardfu.cards import FuDeck
from referee.games.cardfu.moves import Buy, Draw, Pick, Play
from referee.games.cardfu.state import Bout


def ledger(deck: FuDeck) -> Ledger:
    endings = {"knockout": _("One fighter was left"), "nobody": _("Nobody was left")}
    if deck.rules.round_limit:
        endings["penalty"] = _("One fighter was left, after the round limit")
    return Ledger(
        recap=_recap,
        unit=_("rounds"),
        endings=endings,
        piles={"cards": Pile(_("Cards"), {card.id: str(card) for card in deck.cards.values() if card.count})},
        picks_title=_("Share of the power-ups bought"),
        picks={ware.id: str(ware) for ware in deck.power_ups.values()},
        twists={ware: Twist(gives=partial(_give, ware)) for ware in deck.power_ups},
    )


def _give(ware: str, bout: Bout, seat: int) -> None:
    fighter = bout.ring.fighters[seat]
    if ware not in fighter.power_ups:
        fighter.power_ups += (ware,)


def _recap(bout: Bout, made: Made) -> Recap:
    seats, left = range(len(bout.ring.fighters)), bout.ring.still_in()
    drawn: list[list[str]] = [[] for _seat in seats]
    played: list[list[str]] = [[] for _seat in seats]
    bought = []
    for seat, move in made:
        if isinstance(move, Draw):
            drawn[move.seat].append(move.card)
        elif isinstance(move, Play | Pick):
            played[seat or 0].append(move.card)
        elif isinstance(move, Buy):
            bought.append(move.power_up)
    is_late = 0 < bout.deck.rules.round_limit < bout.turn.round
    return Recap(
        winner=left[0] if left else None,
        length=bout.turn.round,
        ending="nobody" if not left else "penalty" if is_late else "knockout",
        holdings=[Holding(seat, "cards", drawn[seat], played[seat]) for seat in seats],
        picks=bought,
    )
