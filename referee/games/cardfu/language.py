"""CardFu's table language: from what people type to moves."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from referee.core.engine import Illegal, Move, Refusal
from referee.core.language import (
    FIRST,
    ROLL,
    Command,
    Offer,
    dealt_tables,
    first_offers,
    players,
    roll_offers,
    seat_named,
    starts_with_player,
    take_seat,
)
from referee.core.names import CardT, Invalid, Names, Words, card_id, card_names
from referee.core.text import plain
from referee.core.words import N_, _, ngettext
from referee.games.cardfu import sight
from referee.games.cardfu.cards import FuCard, FuDeck, PowerUp
from referee.games.cardfu.moves import Aim, Buy, Done, Play, PlayBlind, Reveal, Use
from referee.games.cardfu.state import Bout
from referee.games.cardfu.view import Step
from referee.games.cardfu.wording import rules_text


def offers(bout: Bout, speaker: int | None) -> Iterator[Offer]:
    deck, names, cards, power_ups = bout.deck, bout.setup.players, _cards(bout), _power_ups(bout)

    def aimed(verb: str, name: str, card: FuCard, at: int | None) -> Offer:
        if at is None or len(bout.opponents_for(card)) == 1:
            return Offer((verb, name), plain(rules_text(card, deck)))
        return Offer((verb, name, f"at {names[at]}"), plain(rules_text(card, deck)), noted=1)

    for move in bout.moves():
        match move:
            case Play(card, at):
                yield aimed("play", cards.spell(deck.cards[card], card), deck.cards[card], at)
            case Use(held, at):
                yield aimed("use", power_ups.spell(deck.power_ups[held], held), deck.power_ups[held], at)
            case PlayBlind():
                yield Offer(("play",), _("a card picked at random"))
            case Aim(at):
                yield Offer(("at", names[at]))
            case Buy(seat, ware):
                power_up = deck.power_ups[ware]
                note = ngettext("{cost} point. {text}", "{cost} points. {text}", power_up.cost)
                note = note.format(cost=power_up.cost, text=plain(rules_text(power_up, deck)))
                yield Offer(("buy", names[seat], power_ups.spell(power_up, ware)), note)
            case Done(seat):
                yield Offer(("done", names[seat]))
    if bout.step is Step.ROLL:
        yield from roll_offers(deck.fizzle(bout.rolling_for.probability))
    elif bout.step in (Step.FIRST, Step.SHOP) and bout.setup.physical:
        yield from first_offers(bout)
    yield from _reveal_offers(bout, cards)


def _reveal_offers(bout: Bout, names: Names[FuCard]) -> Iterator[Offer]:
    for seat, player in enumerate(bout.setup.players):
        if count := sight.untold(bout.ring, seat, bout.setup.computers):
            for card in bout.deck.cards.values():
                if not bout.refusal(Reveal(seat, card.id)):
                    yield Offer(("reveal", player, names.spell(card, card.id)), spare=count - 1)


def _first(words: Words, bout: Bout) -> Iterator[Move]:
    yield from map(Done, bout.shoppers)
    yield from FIRST.read(words, bout)


def _play(words: Words, bout: Bout) -> Iterator[Move]:
    if not words:
        if bout.step is Step.PLAY and (not bout.blind or bout.setup.real[bout.seat]):
            raise Invalid(_("Name the card too. Tab, or the command moves, lists them."))
        yield PlayBlind()
        return
    names = _cards(bout)
    name, aim = _name_and_aim(words, names, bout)
    if not names.matches(name) and (power_ups := _power_ups(bout).matches(name)):
        raise Illegal(Refusal("C28", N_("{card} is a power-up. Type: use {card}."), card=power_ups[0]))
    card = names.one(name, card_id)
    if bout.step is Step.AIM and card is bout.played and aim:
        yield from _at(aim, bout)
    else:
        yield Play(card.id, _opponent(card, aim, bout))


def _use(words: Words, bout: Bout) -> Iterator[Move]:
    names = _power_ups(bout)
    name, aim = _name_and_aim(words, names, bout)
    if not names.matches(name) and (cards := _cards(bout).matches(name)):
        raise Illegal(Refusal("C2", N_("{card} is not a power-up. Type: play {card}."), card=cards[0]))
    power_up = names.one(name, card_id)
    yield Use(power_up.id, _opponent(power_up, aim, bout))


def _at(words: Words, bout: Bout) -> Iterator[Move]:
    yield Aim(seat_named(words, bout))


def _name_and_aim(words: Words, names: Names[CardT], bout: Bout) -> tuple[Words, Words | None]:
    """The word "at" may be left out too: play jab Bob."""
    name, aim = names.cut_at(words)
    if aim is None and not names.matches(name):
        start, rest = names.cut(words)
        if names.matches(start) and players(bout).matches(rest):
            return start, rest
    return name, aim


def _opponent(card: FuCard, aim: Words | None, bout: Bout) -> int | None:
    """An `at` that is not needed is ignored, and one that leaves no doubt may be left out."""
    choices = bout.opponents_for(card) if bout.step is Step.PLAY else ()
    if choices and aim:
        return seat_named(aim, bout)
    return choices[0] if len(choices) == 1 else None


def _buy(words: Words, bout: Bout) -> Iterator[Move]:
    names = _power_ups(bout)
    alone = not starts_with_player(words, bout) and names.matches(words)
    if alone and len(bout.shoppers) != 1:
        raise Invalid(_("Say who buys it, as in: buy NAME POWER-UP."))
    seat, rest = (bout.shoppers[0], words) if alone else take_seat(words, bout)
    if not rest:
        raise Invalid(_("Name the power-up too, as in: buy NAME POWER-UP."))
    yield Buy(seat, names.one(rest, card_id).id)


def _done(words: Words, bout: Bout) -> Iterator[Move]:
    if bout.step is not Step.SHOP:
        raise Illegal(Refusal("C27", N_("The shop is not open.")))
    seats = (seat_named(words, bout),) if words else bout.shoppers
    if seats[0] not in bout.shoppers:
        message = N_("{player} has left the shop, or can buy nothing more.")
        raise Illegal(Refusal("C27", message, player=bout.setup.players[seats[0]]))
    yield from map(Done, seats)


def _reveal(words: Words, bout: Bout, speaker: int | None) -> Iterator[Move]:
    seat, rest = take_seat(words, bout)
    if not rest:
        raise Invalid(_("Name the cards too, as in: reveal NAME CARD..."))
    cards = names_of(bout.deck).each(rest, card_id)
    if 0 < (most := sight.untold(bout.ring, seat, bout.setup.computers)) < len(cards):
        message = N_("The computer may see {most} of those cards, and not {count}.")
        raise Illegal(Refusal("C20", message, most=most, count=len(cards)))
    yield from (Reveal(seat, card.id) for card in cards)


def names_of(deck: FuDeck, likely: Callable[[FuCard], bool] | None = None) -> Names[FuCard]:
    return card_names(_('No card is called "{name}".'), deck.cards.values(), likely)


def power_up_names(deck: FuDeck, likely: Callable[[PowerUp], bool] | None = None) -> Names[PowerUp]:
    return card_names(_('No power-up is called "{name}".'), deck.power_ups.values(), likely)


def _cards(bout: Bout) -> Names[FuCard]:
    hand = sight.visible(bout.ring, bout.seat, bout.seat)
    return names_of(bout.deck, lambda card: card.id in hand)


def _power_ups(bout: Bout) -> Names[PowerUp]:
    held = bout.ring.fighters[bout.seat].power_ups if bout.step.in_game else ()
    return power_up_names(bout.deck, lambda card: card.id in held)


COMMANDS = (
    replace(FIRST, read=_first),
    Command("play", N_("play CARD [at NAME]"), N_("this turn's card, and its opponent"), _play, bare=True),
    ROLL,
    Command("use", N_("use POWER-UP [at NAME]"), N_("spend a power-up, before the card"), _use),
    Command("at", N_("at NAME"), N_("the opponent for a card picked at random"), _at, dealt_tables),
    Command("buy", N_("buy NAME POWER-UP"), N_("between games, spend points"), _buy),
    Command("done", N_("done [NAME]"), N_("leave the shop; with no name, everyone does"), _done, bare=True),
    Command(
        "reveal",
        N_("reveal NAME CARD..."),
        N_("tell the computer the cards that the rules show it"),
        _reveal,
        lambda setup: setup.physical and bool(setup.computers),
        implied=False,
        by_seat=True,
        public=True,
    ),
)
