"""The first menu for each thing that Tickle Tournament waits for."""

from collections.abc import Iterable, Iterator
from functools import partial

from referee.core.corrections import Wish, Wishes
from referee.core.engine import Pass
from referee.core.hands import distinct
from referee.core.menus import Answer, Look, Menu, Tap, confirm, first_menu
from referee.core.words import _, ngettext
from referee.games.tickle import legality
from referee.games.tickle.cards import DeckList, Instrument
from referee.games.tickle.moves import Choose, Discard, Mulligan
from referee.games.tickle.passing import AUTOPASS, QUIET_DAY, Autopass, autopass_of, pass_through, pass_until_chance
from referee.games.tickle.pieces import Piece
from referee.games.tickle.screen import battle
from referee.games.tickle.screen.acts import card_taps, is_able, piece_menu
from referee.games.tickle.screen.moment import Moment
from referee.games.tickle.screen.scene import card_tile, face_of, piece_spot
from referee.games.tickle.state import Tournament
from referee.games.tickle.view import Occasion, Stage, Step
from referee.games.tickle.wording import summary_of


def menu(game: Tournament, seat: int, wishes: Wishes) -> Menu:
    moment, player = Moment(game), game.setup.players[seat]
    match game.step:
        case Step.CHOOSE:
            return _lists(game, seat)
        case Step.FIRST:
            return first_menu(game, _("Draw lots. Who goes first?"))
        case Step.DISCARD:
            return _discards(game, seat)
        case _ if not game.setup.types_passes:
            return _combat_of_all(moment) if game.stage is Stage.MIDDAY else _day_of_all(moment)
        case Step.MULLIGAN:
            keep = Tap("keep", _("Keep this hand"), Answer(f"keep {player}", [Pass(seat)]), Look.MAIN)
            prompt = _("{player}, keep this hand, or mulligan for one card fewer?").format(player=player)
            return Menu(prompt, [keep, *_mulligan(game, seat, _("Mulligan"), Look.PLAIN)])
        case Step.BLOCK:
            label = _("No more blockers") if game.combat.blocks else _("No blockers")
            done = Tap("pass", label, Answer(f"{player}: pass", [Pass(seat)]), Look.MAIN, public=True)
            prompt = _("{player}, tap a blocker, then its attacker.").format(player=player)
            return Menu(prompt, [*battle.block_taps(moment), done])
        case Step.MAIN:
            acts = list(_acts(moment, seat))
            return Menu(_day_prompt(game), [*acts, *battle.day_taps(moment, acts), *_wish(game, seat, wishes)])
    return Menu(_chance_prompt(game), [*_acts(moment, seat), *_passes(moment, seat), *_wish(game, seat, wishes)])


def _lists(game: Tournament, seat: int) -> Menu:
    deck, player = game.deck, game.setup.players[seat]

    def gigglers(chosen: DeckList) -> Menu:
        taps = []
        for giggler in sorted(deck.gigglers.values(), key=lambda giggler: giggler.id != chosen.giggler):
            answer = Answer(f"choose {player} {chosen.id} {giggler.id}", [Choose(seat, chosen.id, giggler.id)])
            label = _("Play it with {giggler}").format(giggler=giggler)
            if giggler.id == chosen.giggler:
                taps.append(Tap("yes", label, answer, Look.MAIN, group="usual"))
            else:
                spot, then = f"giggler:{giggler.id}", partial(confirm, label, answer, card_tile(giggler, None))
                other = _("Or with {giggler}").format(giggler=giggler)
                taps.append(Tap(spot, other, then, face=giggler.id, note=summary_of(giggler), group="other"))
        prompt = f"{chosen}. {chosen.plan}".strip()
        return Menu(prompt, taps, [card_tile(deck.gigglers[chosen.giggler], chosen)])

    taps = [
        Tap(
            f"list:{each.id}",
            str(each),
            partial(gigglers, each),
            Look.LARGE,
            face=face_of(deck.gigglers[each.giggler], each),
            group="lists",
        )
        for each in deck.lists.values()
        if not game.refusal(Choose(seat, each.id, each.giggler))
    ]
    return Menu(_("{player}, choose a list.").format(player=player), taps)


def _mulligan(game: Tournament, seat: int, label: str, look: Look) -> Iterator[Tap]:
    if not game.refusal(Mulligan(seat)):
        answer = Answer(f"mulligan {game.setup.players[seat]}", [Mulligan(seat)])
        yield Tap(f"mulligan:{seat}", label, answer, look, icon="mdi-shuffle")


def _discards(game: Tournament, seat: int) -> Menu:
    player, taps = game.arena.players[seat], []
    for card in (game.deck.cards[held] for held in distinct(player.hand)):
        tile, answer = card_tile(card, player.deck_list), Answer(f"discard {card.id}", [Discard(seat, card.id)])
        taps.append(Tap(tile.spot, tile.name, partial(confirm, _("Discard"), answer, tile), in_place=True))
    extra = len(player.hand) - game.deck.rules.hand
    prompt = ngettext("{player}, discard {count} card.", "{player}, discard {count} cards.", extra)
    return Menu(prompt.format(player=game.setup.players[seat], count=extra), taps)


def _acts(moment: Moment, seat: int) -> Iterator[Tap]:
    game, stacks = moment.game, set()
    yield from card_taps(moment, seat)
    is_morning = game.step is Step.MAIN and game.stage is Stage.MORNING
    for piece in game.arena.owned(seat):
        attacks, acts = is_morning and not legality.muster_refusal(game, piece.id), is_able(moment, piece)
        if (attacks or acts) and piece.card.id not in stacks:
            if isinstance(piece.card, Instrument):
                stacks.add(piece.card.id)
            is_ability = acts and not isinstance(piece.card, Instrument)  # It is listed too, being easy to miss.
            label = _("Activate {card}").format(card=game.arena.label(piece))
            then = partial(_piece, moment, piece, attacks, acts)
            yield Tap(piece_spot(piece.id), label, then, icon="mdi-flash", in_place=not is_ability)


def _piece(moment: Moment, piece: Piece, attacks: bool, acts: bool) -> Menu | Answer:
    attack = partial(battle.attack_menu, moment, [piece.id])
    if not acts:
        return attack()
    own = piece_menu(moment, piece)
    if attacks and isinstance(own, Menu):
        return own._replace(taps=[*own.taps, Tap("attack", _("Attack with it"), attack, icon="mdi-sword-cross")])
    return own


def _passes(moment: Moment, seat: int) -> Iterator[Tap]:
    game, player = moment.game, moment.name(seat)
    if seat == game.active and game.occasion is Occasion.BLOCKERS:
        yield from (*battle.order_taps(moment), battle.fight_tap(moment))
        return
    yield Tap("pass", _("Pass"), Answer(f"{player}: pass", [Pass(seat)]), Look.MAIN, public=True)
    quiet = Answer(f"{player}: pass day", [Wish(seat, QUIET_DAY, game.day)])
    yield Tap("pass-day", _("Pass all day"), quiet, public=True)


def _wish(game: Tournament, seat: int, wishes: Wishes) -> Iterator[Tap]:
    player, is_on = game.setup.players[seat], autopass_of(game, wishes, seat) != Autopass.OFF
    if is_on or game.step is Step.CHANCE:
        wanted = Autopass.OFF if is_on else Autopass.ON
        label = _("Ask me at every chance") if is_on else _("Ask me only when I can act")
        answer = Answer(f"autopass {player} {wanted.name.lower()}", [Wish(seat, AUTOPASS, wanted.value)])
        doubt = partial(Menu, _("The others can then tell when you hold a quick trick."), [Tap("yes", label, answer)])
        yield Tap("autopass", label, answer if is_on or game.setup.physical else doubt, Look.MINOR, public=True)


def _day_of_all(moment: Moment) -> Menu:
    game = moment.game
    own = moment.after(partial(pass_until_chance, seat=game.active))
    acts, others = list(_acts(own, game.active)), list(_interruptions(moment, game.arena.opponents(game.active)))
    seats = game.queue if game.step is Step.MULLIGAN else ()
    mulligans = [tap for seat in seats for tap in _mulligan(game, seat, moment.name(seat), Look.PLAIN)]
    taps = [*acts, *battle.day_taps(own, acts), *_folded("others", _("Another player acts"), others)]
    if mulligans:
        taps.append(Tap("mulligan", _("Mulligan"), partial(Menu, _("Who takes a mulligan?"), mulligans), Look.MINOR))
    return Menu(_day_prompt(own.game), taps)


def _folded(spot: str, label: str, taps: list[Tap]) -> list[Tap]:
    """Behind one button, if they would crowd the prompt."""
    if len(taps) < 2:
        return taps
    return [Tap(spot, label, partial(Menu, label, [tap._replace(look=Look.PLAIN) for tap in taps]), Look.MINOR)]


def _combat_of_all(moment: Moment) -> Menu:
    game = moment.game
    blocks = list(battle.block_taps(moment.after(lambda trial: pass_through(trial, Occasion.ATTACKERS))))
    orders = battle.order_taps(moment.after(partial(pass_until_chance, seat=game.active)))
    prompt = _("{player}, tap a blocker, then its attacker.") if blocks else _("Act now, or settle the combat.")
    seats = (game.active, *game.arena.opponents(game.active))
    taps = [*blocks, *orders, battle.fight_tap(moment), *_interruptions(moment, seats)]
    return Menu(prompt.format(player=moment.name(game.combat.defender or 0)), taps)


def _interruptions(moment: Moment, seats: Iterable[int]) -> Iterator[Tap]:
    def acts(theirs: Moment, seat: int) -> Menu:
        prompt = _("{player}, tap a quick trick, an instrument or an ability.").format(player=moment.name(seat))
        return Menu(prompt, list(_acts(theirs, seat)), seat=seat)

    for seat in seats:
        if (theirs := moment.after(partial(pass_until_chance, seat=seat))).game.seat == seat:
            label = _("{player} acts").format(player=moment.name(seat))
            yield Tap(f"acts:{seat}", label, partial(acts, theirs, seat), Look.MINOR)


def _day_prompt(game: Tournament) -> str:
    message = _("{player}, play cards, then attack or end the day.")
    if game.stage is Stage.AFTERNOON:
        message = _("{player}, play more cards, or end the day.")
    elif not game.arena.owned(game.active, Instrument):
        message = _("{player}, play instruments first: they are free, and pay for your other cards.")
    return message.format(player=game.setup.players[game.active])


def _chance_prompt(game: Tournament) -> str:
    message = {
        Occasion.CARD: _("{player} may answer with a quick trick or an ability."),
        Occasion.MORNING_ENDS: _("{player} may act before {active}'s morning ends."),
        Occasion.DAY_ENDS: _("{player} may act before {active}'s afternoon ends."),
        Occasion.ATTACKERS: _("{player} may act before blockers are named."),
        Occasion.BLOCKERS: _("{player} may act before the combat is settled."),
    }[game.occasion.as_told_in(game.stage)]
    return message.format(player=game.setup.players[game.seat], active=game.setup.players[game.active])
