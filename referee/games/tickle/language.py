"""Tickle Tournament's table language: setting up, acting, and passing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import attrgetter

from referee.core.corrections import Rematch, Wish
from referee.core.engine import Illegal, Move, Pass, Refusal
from referee.core.language import (
    FIRST,
    Command,
    dealt_tables,
    seat_named,
    starts_with_player,
    tables_that_wait,
    take_seat,
)
from referee.core.names import Invalid, Names, Words, card_id, card_names
from referee.core.spelling import fold
from referee.core.words import N_, _, one_of
from referee.games.tickle import acting, battle_language
from referee.games.tickle.abilities import Ability, Target, When
from referee.games.tickle.actions import choices
from referee.games.tickle.cards import DeckList, Giggler, TickleCard, TickleDeck
from referee.games.tickle.laughter import Color
from referee.games.tickle.moves import Activate, Choose, Discard, Mulligan, Play, Use
from referee.games.tickle.naming import find, names_of, one_mention
from referee.games.tickle.passing import AUTOPASS, QUIET_DAY, Autopass, actor, pass_until_chance
from referee.games.tickle.paying import payment
from referee.games.tickle.phrases import color_name
from referee.games.tickle.state import Tournament
from referee.games.tickle.view import Step


def list_names(deck: TickleDeck) -> Names[DeckList]:
    lists = deck.lists.values()
    ids, names = [(each.id, each) for each in lists], [(str(each), each) for each in lists]
    translated = [(name, each) for each in lists for name in each.name.spellings]
    return Names(_('No list is called "{name}".'), ids, names, codes=translated)


def giggler_names(deck: TickleDeck) -> Names[Giggler]:
    return card_names(_('No Giggler is called "{name}".'), deck.gigglers.values())


def _choose(words: Words, game: Tournament) -> Iterator[Move]:
    lists = list_names(game.deck)
    # With no player named, it is the next who has not chosen.
    alone = not starts_with_player(words, game) and (len(words) == 1 or lists.matches(lists.cut(words)[0]))
    seat, rest = (game.seat, words) if alone else take_seat(words, game)
    if not rest:
        raise Invalid(_("Name the list too: {choices}.").format(choices=one_of(game.deck.lists.values())))
    name, rest = lists.cut(rest)
    chosen = lists.one(name, attrgetter("id"))
    yield Choose(seat, chosen.id, giggler_names(game.deck).one(rest, card_id).id if rest else chosen.giggler)


def _first(words: Words, game: Tournament) -> Iterator[Move]:
    if game.step is Step.OVER:
        yield Rematch()
    yield from FIRST.read(words, game)


def _named_or_awaited(words: Words, game: Tournament, speaker: int | None) -> int:
    if words:
        return seat_named(words, game)
    return game.seat if speaker is None else speaker


def _mulligan(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    if not words and speaker is None and sum(game.setup.real) > 1:
        raise Invalid(_("Say who, as in: mulligan NAME."))
    yield Mulligan(_named_or_awaited(words, game, speaker))


def _keep(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    if game.step is not Step.MULLIGAN:
        raise Illegal(Refusal("T16", N_("Hands are kept only before the first day.")))
    yield Pass(_named_or_awaited(words, game, speaker))


def _pass(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    seat = game.seat if speaker is None else speaker
    if words and not "day".startswith(fold(" ".join(words))):
        raise Invalid(_("Type pass for this chance, or pass day for all of today's."))
    if game.step is Step.MAIN and not words:
        raise Illegal(Refusal("T19", N_("There is no chance to pass. To go on, type attack or end.")))
    yield Wish(seat, QUIET_DAY, game.day) if words else Pass(seat)


def _autopass(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    settings = Names(_('"{name}" is not a setting.'), [(each.name.lower(), each.value) for each in Autopass])
    switch = settings.one(words[-1:])
    yield Wish(_named_or_awaited(words[:-1], game, speaker), AUTOPASS, switch)


def _hand_names(game: Tournament, seat: int) -> Names[TickleCard]:
    """The start of a name means a card in the hand, or at a real table one in the list."""
    player = game.arena.players[seat]
    likely = player.deck_list.copies if game.setup.physical and player.deck_list else player.hand
    return names_of(game, lambda card: card.id in likely)


def _discard(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    seat = game.active if speaker is None else speaker
    yield Discard(seat, _hand_names(game, seat).one(words, card_id).id)


def _play(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    seat = yield from actor(game, speaker)
    names = _hand_names(game, seat)
    name, aim = names.cut_at(words)
    card = names.one(name, card_id)
    if isinstance(card, Giggler):
        raise Illegal(Refusal("T1", N_("A Giggler is never played: it is there all game.")))
    yield from _to_act(game, seat)
    yield from _paid(game, _aimed(game, lambda at: Play(seat, card.id, at), card.abilities.get(When.PLAY), aim))


def _activate(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    seat = yield from actor(game, speaker)
    yield from _to_act(game, seat)
    name, aim = names_of(game).cut_at(words)
    piece = find(one_mention(name, game, seat), game, lambda each: acting.activation_refusal(game, seat, each), seat)
    yield from _paid(
        game, _aimed(game, lambda at: Activate(seat, piece.id, at), piece.card.abilities[When.ACTIVATE], aim)
    )


def _use(words: Words, game: Tournament, speaker: int | None) -> Iterator[Move]:
    seat = yield from actor(game, speaker)
    yield from _to_act(game, seat)
    colors = Names("", [(name, color) for color in Color for name in (color.value, color_name(color))])
    has_color = len(words) > 1 and colors.matches(words[-1:]) and not names_of(game).knows(words)
    has_color = has_color and (colors.knows(words[-1:]) or not names_of(game).matches(words))
    mention = one_mention(words[:-1] if has_color else words, game, seat)
    piece = find(mention, game, lambda each: acting.use_refusal(game, seat, each), seat)
    yield Use(seat, piece.id, (colors.one(words[-1:]) if has_color else game.arena.giggler(seat)[1].colors[0]).value)


def _to_act(game: Tournament, seat: int) -> Iterator[Move]:
    yield from pass_until_chance(game, seat)
    if (game.step not in (Step.MAIN, Step.CHANCE) or game.seat != seat) and (refused := game.refusal(Play(seat, ""))):
        raise Illegal(refused)


def _aimed(
    game: Tournament, move: Callable[[int | None], Play | Activate], ability: Ability | None, aim: Words | None
) -> Play | Activate:
    """The target may be left out where there is one choice, or only copies that are in every way alike."""
    seat = move(None).seat
    if ability is None or ability.choice is None:
        return move(None)
    legal, is_player = choices(game.arena, ability, seat), ability.choice.target is Target.OPPONENT
    if not aim:
        kinds = [each if is_player else game.arena.pieces[each]._replace(id=0) for each in legal]
        return move(legal[0] if legal and kinds.count(kinds[0]) == len(kinds) else None)
    if is_player:
        return move(seat_named(aim, game))
    return move(find(one_mention(aim, game), game, lambda each: acting.unpaid_refusal(game, move(each)), seat).id)


def _paid(game: Tournament, move: Play | Activate) -> Iterator[Move]:
    """When the referee deals, it uses the instruments that the cost takes."""
    if not game.setup.physical and acting.unpaid_refusal(game, move) is None:
        yield from payment(game, move.seat, acting.cost_of(game, move)) or ()
    yield move


def _own(verb: str, usage: str, text: str, read: Callable[..., Iterator[Move]]) -> Command:
    """A card's name alone could be any of play, use and activate, so no such verb is implied."""
    return Command(verb, usage, text, read, by_seat=True, implied=False)


COMMANDS = (
    Command("choose", N_("choose NAME LIST [GIGGLER]"), N_("a player's deck, and its Giggler"), _choose),
    replace(FIRST, read=_first),
    replace(_own("mulligan", N_("mulligan NAME"), N_("shuffle back and draw one card fewer"), _mulligan), bare=True),
    Command("keep", N_("keep [NAME]"), N_("take no more mulligans"), _keep, bare=True, by_seat=True),
    _own("play", N_("play CARD [at TARGET]"), N_("off your day, start with your name: Bob: play"), _play),
    _own("use", N_("use INSTRUMENT [COLOUR]"), N_("make the Giggler laugh"), _use),
    _own("activate", N_("activate CARD [at TARGET]"), N_("an ability, once a day"), _activate),
    *battle_language.COMMANDS,
    Command("discard", N_("discard CARD"), N_("in the evening, when asked"), _discard, dealt_tables, by_seat=True),
    Command(
        "pass",
        N_("pass [day]"),
        N_("let this chance go, or all of today's"),
        _pass,
        tables_that_wait,
        bare=True,
        by_seat=True,
        public=True,
    ),
    Command(
        "autopass",
        N_("autopass on|all|off"),
        N_("pass whenever you cannot act, or always"),
        _autopass,
        tables_that_wait,
        by_seat=True,
        public=True,
    ),
)
