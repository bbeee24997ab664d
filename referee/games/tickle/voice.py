"""What the referee of Tickle Tournament shows, and asks for."""

from collections.abc import Iterator, Sequence

from referee.core.engine import Event, Setup
from referee.core.rules import Board, Hand, Reason, Voice
from referee.core.tally import with_copies
from referee.core.words import _, all_of, ngettext
from referee.games.tickle import cautions, telling, working
from referee.games.tickle.board import score, title
from referee.games.tickle.cards import Instrument, TickleCard, TickleDeck
from referee.games.tickle.laughter import cheapest_way
from referee.games.tickle.view import Occasion, PlayerView, Stage, Step, TournamentView
from referee.games.tickle.wording import summary_of


class TournamentVoice(Voice[TournamentView]):
    def __init__(self, deck: TickleDeck, setup: Setup) -> None:
        self._deck, self._setup, self._names = deck, setup, setup.players

    def tell(self, event: Event) -> str:
        return telling.tell(event, self._names)

    def explain(self, event: Event) -> Sequence[Reason]:
        return list(working.explain(event, self._names))

    def board(self, view: TournamentView) -> Board:
        scores = [
            score(player, view, self._deck.rules, with_text=not self._setup.real[player.seat])
            for player in view.players
        ]
        return Board(title(view, self._names), scores)

    def hands(self, view: TournamentView) -> Sequence[Hand]:
        if view.step is Step.CHOOSE:
            line, gigglers = _("With {giggler}. {plan}"), self._deck.gigglers
            lists = self._deck.lists.values()
            about = [(str(each), line.format(giggler=gigglers[each.giggler], plan=each.plan).strip()) for each in lists]
            usual = {each.giggler for each in lists}
            others = [(str(giggler), summary_of(giggler)) for giggler in gigglers.values() if giggler.id not in usual]
            return [Hand(_("Lists"), about), *[Hand(_("Other Gigglers"), others)] * bool(others)]
        if view.viewer is None or not view.hand:
            return []
        player, copies = view.players[view.viewer], {card.id: view.hand.count(card) for card in view.hand}
        cards = []
        for card in (self._deck.cards[card] for card in copies):
            how = " " + _("(No target.)") if card.id in view.aimless else _paid_with(card, player)
            cards.append((with_copies(card, copies[card.id]), summary_of(card) + how))
        return [Hand(_("{player}'s hand").format(player=self._names[view.viewer]), cards)]

    def caution(self, told: Sequence[Event]) -> str:
        return cautions.caution(told, self._names)

    def ask(self, view: TournamentView) -> str:
        player = self._names[view.seat]
        match view.step:
            case Step.CHOOSE:
                return "\n".join(self._ask_list(view))
            case Step.FIRST:
                return _("Draw lots to see who goes first. Type: first NAME")
            case Step.MULLIGAN if self._setup.types_passes:
                return _("{player}, keep this hand, or mulligan for one card fewer? Type: keep or mulligan").format(
                    player=player
                )
            case Step.DISCARD:
                extra = view.players[view.seat].hand - self._deck.rules.hand
                message = ngettext(
                    "{player}, discard {count} card. Type: discard CARD",
                    "{player}, discard {count} cards. Type: discard CARD",
                    extra,
                )
                return message.format(player=player, count=extra)
            case Step.MAIN | Step.MULLIGAN:
                return "\n".join(self._ask_main(view))
        if view.stage is Stage.MIDDAY and not self._setup.types_passes:
            return "\n".join(self._ask_combat(view))
        return self._ask_chance(view)

    def _ask_list(self, view: TournamentView) -> Iterator[str]:
        message = _("{player} will take a list at random. To pick it, first type: choose {player} LIST")
        yield from (message.format(player=self._names[seat]) for seat in view.queue if seat in self._setup.computers)
        yield _("{player}, choose a list. Type: choose {player} LIST [GIGGLER]").format(player=self._names[view.seat])

    def _ask_main(self, view: TournamentView) -> Iterator[str]:
        if view.step is Step.MULLIGAN:
            yield _("Before the first move, anyone may type: mulligan NAME")
        if not self._setup.physical and not view.players[view.active].of(Instrument):
            yield _("Play instruments first: they are free, and are used for you when a card needs them.")
        if self._setup.physical and (warning := cautions.overdoing(view.players[view.active])):
            yield warning
        message = _("{player}'s morning. Type: play, use or activate CARD; attack [CARD...]; or end")
        if view.stage is Stage.AFTERNOON:
            message = _("{player}'s afternoon. Type: play, use or activate CARD; or end")
        yield message.format(player=self._names[view.active])

    def _ask_combat(self, view: TournamentView) -> Iterator[str]:
        defender = view.combat.defender or 0
        if (view.step is Step.BLOCK or view.occasion is Occasion.ATTACKERS) and not view.players[defender].out:
            yield _("{player} may block. Type: block BLOCKER ATTACKER").format(player=self._names[defender])
        blocked = [attacker for _blocker, attacker in view.combat.blocks]
        if len(set(blocked)) < len(blocked):
            message = _("{player} may say who is dealt to first: order ATTACKER BLOCKER...")
            yield message.format(player=self._names[view.active])
        yield _("To settle the combat, type: fight")

    def _ask_chance(self, view: TournamentView) -> str:
        if view.step is Step.BLOCK:
            message = _("{player}, name your blockers. Type: block BLOCKER ATTACKER, and when done: pass")
        elif view.seat == view.active and view.occasion is Occasion.BLOCKERS:
            message = _("{player}, nothing blocks. Act now, or type: fight")
            if view.combat.blocks:
                message = _("{player}, the blockers are named. Act now, order them, or type: fight")
        else:
            message = {
                Occasion.CARD: _("{player} may answer with a quick trick or an ability. Or type: pass, or pass day"),
                Occasion.MORNING_ENDS: _("{player} may act before {active}'s morning ends. Or type: pass, or pass day"),
                Occasion.DAY_ENDS: _("{player} may act before {active}'s afternoon ends. Or type: pass, or pass day"),
                Occasion.ATTACKERS: _("{player} may act before blockers are named. Or type: pass, or pass day"),
                Occasion.BLOCKERS: _("{player} may act before the combat is settled. Or type: pass, or pass day"),
            }[view.occasion.as_told_in(view.stage)]
        question = message.format(player=self._names[view.seat], active=self._names[view.active])
        if self._setup.physical and view.day <= len(self._names) and view.seat != view.active:
            return question + "\n" + _("To be asked only when you could pay for something, type: autopass on")
        return question


def _paid_with(card: TickleCard, player: PlayerView) -> str:
    giggler, ready = player.giggler()[1], player.ready()
    way = cheapest_way(player.laughter.lacks(card.cost), [each.laughs for each in ready], giggler.colors)
    return " " + _("(Uses {cards}.)").format(cards=all_of(ready[place] for place, _color in way)) if way else ""
