"""What the referee of CardFu shows, and asks for."""

from collections.abc import Iterator, Sequence

from referee.core.engine import Event, Setup
from referee.core.rules import Board, Hand, Question, Reason, Voice
from referee.core.text import plain
from referee.core.words import _, all_of, ngettext, one_of
from referee.games.cardfu import telling, working
from referee.games.cardfu.board import score, title
from referee.games.cardfu.cards import FuCard, FuDeck
from referee.games.cardfu.gist import change_name
from referee.games.cardfu.view import BoutView, Step
from referee.games.cardfu.wording import rules_text


def questions(deck: FuDeck) -> list[Question]:
    starter = Question("starter", _("Only the cards marked Starter, as for a first game?"), "false")
    games = Question("games", _("How many games in the match?"), str(deck.rules.games))
    return [starter, games] if deck.has_more_than_starter else [games]


def dealing(deck: FuDeck) -> str:
    """How a game with real cards begins."""
    message = _("Shuffle all the cards, deal {count} to each player, and draw lots.")
    if deck.rules.starter:
        message = _("Shuffle the cards marked Starter, deal {count} to each player, and draw lots.")
    elif deck.power_ups:
        message = _("Shuffle all the cards but the power-ups, deal {count} to each player, and draw lots.")
    return message.format(count=deck.rules.hand)


class BoutVoice(Voice[BoutView]):
    def __init__(self, deck: FuDeck, setup: Setup) -> None:
        self._deck, self._setup, self._names = deck, setup, setup.players

    def tell(self, event: Event) -> str:
        return telling.tell(event, self._names)

    def explain(self, event: Event) -> Sequence[Reason]:
        return list(working.explain(event, self._deck, self._names))

    def board(self, view: BoutView) -> Board:
        pairs, playing = zip(view.fighters, self._setup.profiles, strict=True), view.step.in_game
        scores = [score(fighter, profile, self._deck, self._names, playing) for fighter, profile in pairs]
        return Board(title(view, self._deck), scores)

    def ask(self, view: BoutView) -> str:
        reveals = [
            ngettext(
                "The computer may see {count} of {player}'s cards. To show it, type: reveal {player} CARD",
                "The computer may see {count} of {player}'s cards. To show them, type: reveal {player} CARD...",
                fighter.untold,
            ).format(count=fighter.untold, player=name)
            for name, fighter in zip(self._names, view.fighters, strict=True)
            if fighter.untold
        ]
        return "\n".join((*reveals, self._ask(view)))

    def _ask(self, view: BoutView) -> str:
        player = self._names[view.seat]
        match view.step:
            case Step.FIRST:
                return " ".join((dealing(self._deck), _("Type: first NAME")))
            case Step.SHOP:
                return self._ask_shop(view)
            case Step.AIM:
                message = _("{player}, choose {opponents} for {card}. Type: at NAME")
                return message.format(player=player, card=view.card, opponents=self._opponents(view))
            case Step.ROLL if view.rolling:
                sums = one_of(self._deck.fizzle(view.rolling.probability).sums)
                message = _("{player}, roll two dice for the {change}: it fizzles on {sums}. Type: roll SUM")
                return message.format(player=player, change=change_name(view.rolling), sums=sums)
        return "\n".join(self._ask_card(view))

    def hands(self, view: BoutView) -> Sequence[Hand]:
        hands = []
        for seat, fighter in enumerate(view.fighters):
            if seat != view.viewer and fighter.cards:
                title = _("Seen in {player}'s hand").format(player=self._names[seat])
                hands.append(Hand(title, [(str(card), "") for card in fighter.cards]))
        if view.step is Step.SHOP:
            wares, price = self._deck.power_ups.values(), _("{name}, {cost}")
            hands.append(Hand(_("For sale"), [(price.format(name=w, cost=w.cost), self._text(w)) for w in wares]))
        elif view.step is Step.PLAY and (held := view.fighters[view.seat].power_ups):
            title = _("{player}'s power-ups").format(player=self._names[view.seat])
            hands.append(Hand(title, [(str(card), self._text(card)) for card in held]))
        if view.viewer is not None and not self._setup.physical and (own := view.fighters[view.viewer].cards):
            title = _("{player}'s hand").format(player=self._names[view.viewer])
            hands.append(Hand(title, [(str(card), self._text(card)) for card in own]))
        return hands

    def _text(self, card: FuCard) -> str:
        return plain(rules_text(card, self._deck))

    def _opponents(self, view: BoutView) -> str:
        return one_of(self._names[seat] for seat in view.opponents)

    def _ask_card(self, view: BoutView) -> Iterator[str]:
        player, physical = self._names[view.seat], self._setup.physical
        if view.fighters[view.seat].power_ups:
            yield _("Before the card, {player} may type: use POWER-UP").format(player=player)
        message = _("{player}, play a card. Type: {usage}")
        if view.blind:
            message = _("{player}, you cannot see your hand: play a card at random. Type: {usage}")
        elif view.paralysed:
            message = _("{player}, you are paralysed: the card you play does nothing. Type: {usage}")
        usage = _("play CARD [at NAME]") if len(view.opponents) > 1 and not view.paralysed else _("play CARD")
        yield message.format(player=player, usage="play" if view.blind and not physical else usage)

    def _ask_shop(self, view: BoutView) -> str:
        message = _("{players} can buy. Type: buy NAME POWER-UP. To start the next game: done")
        if self._setup.physical:
            message = _("{players} can buy. Type: buy NAME POWER-UP. For the next game: first NAME")
        return message.format(players=all_of(self._names[seat] for seat in view.shoppers))
