"""What CardFu's referee asks for in the terminal, and the cards that it lists."""

from collections.abc import Iterator, Sequence

from referee.core.display import CardList
from referee.core.text import _, all_of, ngettext, one_of
from referee.games.cardfu.card_text.rules_text import plain_texts
from referee.games.cardfu.deck.cards import CardFuDeck
from referee.games.cardfu.display.active_changes import change_name
from referee.games.cardfu.engine.view import CardFuView, Phase


def question(view: CardFuView) -> str:
    """What the match waits for, and how to type it."""
    reveals = [
        ngettext(
            "The computer may see {count} of {player}'s cards. To show it, type: reveal {player} CARD",
            "The computer may see {count} of {player}'s cards. To show them, type: reveal {player} CARD...",
            fighter.untold,
        ).format(count=fighter.untold, player=view.name(seat))
        for seat, fighter in enumerate(view.fighters)
        if fighter.untold
    ]
    return "\n".join((*reveals, _awaited(view)))


def card_lists(view: CardFuView) -> Sequence[CardList]:
    """The cards seen in other hands, then the shop or the awaited player's power-ups, then the viewer's hand."""
    texts = plain_texts(view.deck)
    lists = []
    for seat, fighter in enumerate(view.fighters):
        if seat != view.viewer and fighter.cards:
            title = _("Seen in {player}'s hand").format(player=view.name(seat))
            lists.append(CardList(title, [(str(card), "") for card in fighter.cards]))
    if view.phase is Phase.SHOP:
        price = _("{name}, {cost}")
        priced = [(price.format(name=card, cost=card.cost), texts[card.id]) for card in view.deck.power_ups.values()]
        lists.append(CardList(_("For sale"), priced))
    elif view.phase is Phase.PLAY and (held := view.held_by(view.seat)):
        title = _("{player}'s power-ups").format(player=view.name(view.seat))
        lists.append(CardList(title, [(str(card), texts[card.id]) for card in held]))
    if view.viewer is not None and not view.setup.physical and (own := view.fighters[view.viewer].cards):
        title = _("{player}'s hand").format(player=view.name(view.viewer))
        lists.append(CardList(title, [(str(card), texts[card.id]) for card in own]))
    return lists


def dealing(deck: CardFuDeck) -> str:
    """The instructions for dealing a game with real cards."""
    message = _("Shuffle all the cards, deal {count} to each player, and draw lots.")
    if deck.rules.starter:
        message = _("Shuffle the cards marked Starter, deal {count} to each player, and draw lots.")
    elif deck.power_ups:
        message = _("Shuffle all the cards but the power-ups, deal {count} to each player, and draw lots.")
    return message.format(count=deck.rules.hand)


def _awaited(view: CardFuView) -> str:
    player = view.name(view.seat)
    match view.phase:
        case Phase.FIRST:
            return " ".join((dealing(view.deck), _("Type: first NAME")))
        case Phase.SHOP:
            message = _("{players} can buy. Type: buy NAME POWER-UP. To start the next game: done")
            if view.setup.physical:
                message = _("{players} can buy. Type: buy NAME POWER-UP. For the next game: first NAME")
            return message.format(players=all_of(map(view.name, view.shoppers)))
        case Phase.AIM:
            message = _("{player}, choose {opponents} for {card}. Type: at NAME")
            return message.format(player=player, card=view.played, opponents=one_of(map(view.name, view.opponents)))
        case Phase.ROLL:
            sums = one_of(view.deck.fizzle(view.rolling_for.probability).sums)
            message = _("{player}, roll two dice for the {change}: it fizzles on {sums}. Type: roll SUM")
            return message.format(player=player, change=change_name(view.rolling_for), sums=sums)
    return "\n".join(_card_wanted(view))


def _card_wanted(view: CardFuView) -> Iterator[str]:
    player = view.name(view.seat)
    if view.fighters[view.seat].power_ups:
        yield _("Before the card, {player} may type: use POWER-UP").format(player=player)
    message = _("{player}, play a card. Type: {usage}")
    if view.blind:
        message = _("{player}, you cannot see your hand: play a card at random. Type: {usage}")
    elif view.paralysed:
        message = _("{player}, you are paralysed: the card you play does nothing. Type: {usage}")
    usage = _("play CARD [at NAME]") if len(view.opponents) > 1 and not view.paralysed else _("play CARD")
    if view.blind and not view.setup.physical:
        usage = "play"
    yield message.format(player=player, usage=usage)
