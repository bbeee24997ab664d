"""The taps of CardFu."""

from collections.abc import Iterator
from functools import partial

from referee.core.hands import distinct
from referee.core.menus import Answer, Look, Menu, Tap, confirm, first_menu, insisting, real_card, roll_menu
from referee.core.scene import card_spot, seat_spot
from referee.core.spelling import fold
from referee.core.words import _, ngettext
from referee.games.cardfu import sight
from referee.games.cardfu.cards import FuCard, PowerUp
from referee.games.cardfu.faces import frame_of
from referee.games.cardfu.gist import change_name
from referee.games.cardfu.moves import Aim, Buy, Done, Play, PlayBlind, Reveal, Use
from referee.games.cardfu.phrases import points
from referee.games.cardfu.screen.scene import card_tile, held_spot
from referee.games.cardfu.state import Bout
from referee.games.cardfu.view import Step
from referee.games.cardfu.voice import dealing


def menu(bout: Bout, seat: int) -> Menu:
    deck, player = bout.deck, bout.setup.players[seat]
    if bout.step is Step.FIRST:
        return first_menu(bout, " ".join((dealing(deck), _("Who goes first?"))))
    if bout.step is Step.SHOP:
        return _shop(bout, seat)
    if bout.step is Step.ROLL:
        change, message = bout.rolling_for, _("{player}, roll two dice for the {change}. Tap their sum.")
        prompt = message.format(player=player, change=change_name(change))
        asked = roll_menu(bout, prompt, deck.fizzle(change.probability))
    elif bout.step is Step.AIM and bout.played:
        aims = [move for move in bout.moves() if isinstance(move, Aim)]
        taps = [_opponent(bout, aim.at, Answer(f"at {bout.setup.players[aim.at]}", [aim])) for aim in aims]
        asked = Menu(_("Choose an opponent for {card}.").format(card=bout.played), taps, [card_tile(bout.played, deck)])
    else:
        asked = Menu(_prompt(bout).format(player=player), [*_power_ups(bout), *_cards(bout)])
    return asked._replace(taps=[*_reveals(bout), *asked.taps])


def _prompt(bout: Bout) -> str:
    if bout.blind:
        return _("{player}, you cannot see your hand: play a card at random.")
    if bout.paralysed:
        return _("{player}, you are paralysed: the card you play does nothing.")
    return _("{player}, play a card and tap it.") if bout.setup.real[bout.seat] else _("{player}, play a card.")


def _power_ups(bout: Bout) -> Iterator[Tap]:
    for card in map(bout.deck.power_ups.__getitem__, bout.ring.fighters[bout.seat].power_ups):
        label = _("Use {card}").format(card=card)
        yield Tap(held_spot(bout.seat, card.id), label, partial(_aim, bout, card), icon="mdi-star-four-points")


def _cards(bout: Bout) -> Iterator[Tap]:
    deck = bout.deck
    if bout.setup.real[bout.seat]:
        for card in _in_the_deck(bout):
            move = Play(card.id, next(iter(bout.opponents_for(card)), None))
            yield _listed(real_card(bout, move, card_tile(card, deck), partial(_aim, bout, card)), card)
    elif bout.blind:
        yield Tap("blind", _("Play a card at random"), Answer("play", [PlayBlind()]), Look.MAIN, icon="mdi-shuffle")
    else:
        for card in (deck.cards[held] for held in distinct(bout.ring.fighters[bout.seat].hand)):
            yield Tap(card_spot(card.id), str(card), partial(_aim, bout, card), in_place=True)


def _in_the_deck(bout: Bout) -> list[FuCard]:
    return sorted((card for card in bout.deck.cards.values() if card.count), key=lambda card: fold(str(card)))


def _listed(tap: Tap, card: FuCard) -> Tap:
    return tap._replace(color=frame_of(card).color, group="cards")


def _aim(bout: Bout, card: FuCard) -> Menu | Answer:
    is_power_up, choices, tile = isinstance(card, PowerUp), bout.opponents_for(card), card_tile(card, bout.deck)

    def answer(at: int | None) -> Answer:
        rest = card.id if at is None else f"{card.id} at {bout.setup.players[at]}"
        if is_power_up:
            return Answer(f"use {rest}", [Use(card.id, at)])
        return insisting(bout, f"play {rest}", Play(card.id, at))

    if choices[1:]:
        taps = [_opponent(bout, at, answer(at)) for at in choices]
        return Menu(_("Choose an opponent for {card}.").format(card=card), taps, [tile])
    only = answer(next(iter(choices), None))
    return only if bout.setup.physical else confirm(_("Use it") if is_power_up else _("Play it"), only, tile)


def _opponent(bout: Bout, seat: int, answer: Answer) -> Tap:
    note = _("{health} health").format(health=bout.ring.fighters[seat].health)
    return Tap(seat_spot(seat), bout.setup.players[seat], answer, Look.MAIN, note=note)


def _shop(bout: Bout, seat: int) -> Menu:
    player, taps = bout.setup.players[seat], []
    for ware in bout.deck.power_ups.values():
        tile, move = card_tile(ware, bout.deck), Buy(seat, ware.id)
        label = _("Buy it for {points}").format(points=points(ware.cost))
        answer = Answer(f"buy {player} {ware.id}", [move])
        refusal = bout.refusal(move)
        then = partial(Menu, refusal.reason, (), [tile]) if refusal else partial(confirm, label, answer, tile)
        look = Look.DOUBTFUL if refusal else Look.LARGE
        taps.append(Tap(tile.spot, tile.name, then, look, tile.face, note=points(ware.cost), group="wares"))
    prompt = _("The shop is open. {player} has {points}.")
    leave = Tap("done", _("Leave the shop"), Answer(f"done {player}", [Done(seat)]), Look.MAIN)
    return Menu(prompt.format(player=player, points=points(bout.ring.fighters[seat].points)), [*taps, leave])


def _reveals(bout: Bout) -> Iterator[Tap]:
    for seat, player in enumerate(bout.setup.players):
        if bout.setup.real[seat] and (count := sight.untold(bout.ring, seat, bout.setup.computers)):
            label = ngettext(
                "Show the computer {count} card of {player}'s", "Show the computer {count} cards of {player}'s", count
            ).format(count=count, player=player)
            yield Tap(f"reveal:{seat}", label, partial(_reveal, bout, seat, label, ()), icon="mdi-eye")


def _reveal(bout: Bout, seat: int, prompt: str, shown: tuple[FuCard, ...]) -> Menu | Answer:
    """`bout` is a trial, which has been told of those shown so far."""
    line = f"reveal {bout.setup.players[seat]} {' '.join(card.id for card in shown)}"
    answer = Answer(line, [Reveal(seat, card.id) for card in shown])
    if not sight.untold(bout.ring, seat, bout.setup.computers):
        return answer

    def show(card: FuCard) -> Menu | Answer:
        trial = bout.copy()
        trial.apply(Reveal(seat, card.id))
        return _reveal(trial, seat, prompt, (*shown, card))

    cards = [card for card in _in_the_deck(bout) if not bout.refusal(Reveal(seat, card.id))]
    taps = [_listed(Tap(card_spot(card.id), str(card), partial(show, card), face=card.id), card) for card in cards]
    enough = [Tap("enough", _("That is all"), answer, Look.MAIN)] if shown else []
    return Menu(prompt, [*enough, *taps], [card_tile(card, bout.deck) for card in shown], gathers=True)
