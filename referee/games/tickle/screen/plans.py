"""A hint's moves in a few words."""

from collections.abc import Sequence

from referee.core.engine import Move
from referee.core.tactics import Plan
from referee.core.words import _, all_of, labelled
from referee.games.tickle.abilities import Target, When
from referee.games.tickle.cards import TickleCard, TickleDeck
from referee.games.tickle.moves import Activate, Attack, Block, Choose, Discard, End, Mulligan, Muster, Order, Play
from referee.games.tickle.view import Step, TournamentView


def name_plan(view: TournamentView, plan: Plan, deck: TickleDeck, names: Sequence[str]) -> str:
    labels = {shown.piece.id: shown.label for player in view.players for shown in player.pieces}

    def aimed(card: TickleCard, when: When, at: int | None) -> str:
        if at is None or (choice := card.abilities[when].choice) is None:
            return str(card)
        target = names[at] if choice.target is Target.OPPONENT else f"{labels[at]} ({names[labels[at].owner]})"
        return f"{card} → {target}"

    if blocks := [f"{labels[move.blocker]} → {labels[move.attacker]}" for move in plan if isinstance(move, Block)]:
        return labelled(_("Block"), ", ".join(blocks))
    match plan[-1]:
        case Play(card=card, at=at):
            return aimed(deck.cards[card], When.PLAY, at)
        case Activate(piece=piece, at=at):
            return labelled(_("Activate"), aimed(labels[piece].card, When.ACTIVATE, at))
        case Attack(at=int(at)):
            party = all_of(labels[move.piece] for move in plan if isinstance(move, Muster))
            return labelled(_("Attack {player}").format(player=names[at]), party)
        case Order():
            return labelled(
                _("Order the blockers"), ", ".join(str(labels[m.blocker]) for m in plan if isinstance(m, Order))
            )
        case Choose(deck_list=chosen):
            return str(deck.lists[chosen])
        case Discard(card=card):
            return labelled(_("Discard"), deck.cards[card])
    return _plain(view, plan[-1])


def _plain(view: TournamentView, move: Move) -> str:
    if isinstance(move, Mulligan):
        return _("Mulligan")
    if isinstance(move, End | Attack):
        return _("End the day")
    return {Step.MULLIGAN: _("Keep this hand"), Step.BLOCK: _("No more blockers")}.get(view.step, _("Pass"))
