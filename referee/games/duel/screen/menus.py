"""The taps of a duel."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from referee.core.corrections import Force
from referee.core.engine import Move
from referee.core.hands import distinct
from referee.core.menus import Answer, Look, Menu, Tap, first_menu, insisting, real_card, roll_menu
from referee.core.scene import card_spot, seat_spot
from referee.core.text import plain
from referee.core.words import _, ngettext
from referee.games.duel.cards import Monster, SchoolCard, Wizard
from referee.games.duel.moves import Declare, Join, Play
from referee.games.duel.screen.scene import card_tile, face_of, member_spot
from referee.games.duel.state import Duel
from referee.games.duel.view import Step
from referee.games.duel.wording import wizard_text

CardT = TypeVar("CardT", bound=SchoolCard)


def menu(duel: Duel) -> Menu:
    deck, player = duel.deck, duel.setup.players[duel.seat]
    if duel.step is Step.FIRST:
        return first_menu(duel, _("Toss a coin. Who goes first?"))
    if duel.step is Step.TEAMS:
        return _team(duel, (), ())
    if duel.step is Step.DECLARE:
        return _declaration(duel)
    if duel.attack:
        prompt = _("{player}, roll two dice and tap their sum.").format(player=player)
        return roll_menu(duel, prompt, deck.fizzle(duel.attack.monster.accuracy))
    if not duel.setup.real[duel.seat]:
        held = [deck.monsters[card] for card in distinct(duel.sides[duel.seat].hand)]
        taps = [Tap(card_spot(card.id), str(card), partial(_aim, duel, card), in_place=True) for card in held]
        return Menu(_("{player}, play a card.").format(player=player), taps)
    prompt = _("{player}, turn over the top monster and tap it.")
    if deck.rules.advanced:
        prompt = _("{player}, play a card and tap it.")
    cards = _by_school(duel, deck.monsters.values(), Play, partial(_aim, duel))
    return Menu(prompt.format(player=player), list(cards))


def _by_school(
    duel: Duel, cards: Iterable[CardT], move: Callable[[str], Move], then: Callable[[CardT], Menu | Answer]
) -> Iterator[Tap]:
    """Each school's cards, under a stand-in for those who play with ordinary playing cards (D2)."""
    cards = [card for card in cards if card.count or card.is_stand_in]
    schools = {card.school.id for card in cards if card.count}
    for card in cards:
        if (school := card.school).id in schools:
            tap = real_card(duel, move(card.id), card_tile(card), partial(then, card))
            tap = tap._replace(group=school.id, color=school.color)
            heading = tap._replace(label=str(school), look=Look.HEADING, face="", icon=school.icon.name)
            yield heading if card.is_stand_in else tap


def _team(duel: Duel, picked: Sequence[Wizard], moves: Sequence[Move]) -> Menu:
    """`duel` is a trial, which those that have been picked have joined."""
    seat, left = duel.seat, duel.deck.rules.team - len(duel.sides[duel.seat].team)
    player = duel.setup.players[seat]

    def join(wizard: Wizard) -> Menu | Answer:
        team, move = (*picked, wizard), Join(seat, wizard.id)
        made = (*moves, Force(move) if duel.refusal(move) else move)
        if left == 1:
            start = "force " * any(isinstance(each, Force) for each in made)
            return Answer(f"{start}team {player} {' '.join(map(_typed, team))}", made)
        trial = duel.copy()
        trial.apply(move, force=True)
        return _team(trial, team, made)

    prompt = ngettext(
        "{player}, draw {count} wizard face up and tap it.",
        "{player}, draw {count} wizards face up and tap them.",
        left,
    )
    if picked:
        prompt = ngettext("{player}, tap {count} more wizard.", "{player}, tap {count} more wizards.", left)
    taps = list(_by_school(duel, duel.deck.wizards.values(), partial(Join, seat), join))
    return Menu(prompt.format(player=player, count=left), taps, [card_tile(wizard) for wizard in picked], gathers=True)


def _declaration(duel: Duel) -> Menu:
    seat, rules = duel.seat, duel.deck.rules
    player, place = duel.setup.players[seat], duel.sides[seat].undeclared() or 0
    taps = [
        Tap(
            f"school:{school.id}",
            str(school),
            Answer(f"declare {player} {school.id}", [Declare(seat, school.id)]),
            icon=school.icon.name,
            color=school.color,
            note=plain(wizard_text(school, rules)) if rules.advanced else "",
        )
        for school in duel.deck.declarable
    ]
    prompt = _("{player}, {wizard} is wild. Choose a school.")
    wizard = duel.sides[seat].team[place].card
    return Menu(prompt.format(player=player, wizard=wizard), taps, picked=[member_spot(seat, place)])


def _aim(duel: Duel, monster: Monster) -> Menu | Answer:
    line, other = f"play {_typed(monster)}", 1 - duel.seat
    at_team = insisting(duel, line, Play(monster.id))
    if not duel.deck.rules.advanced:
        return at_team
    taps = [Tap(seat_spot(other), _("The team"), at_team, Look.MAIN, icon="mdi-account-group")]
    for place in duel.sides[other].standing:
        member = duel.sides[other].team[place]
        answer = insisting(duel, f"{line} at #{place + 1}", Play(monster.id, place))
        note = _("{health} health").format(health=member.health_left)
        taps.append(Tap(member_spot(other, place), str(member.card), answer, face=face_of(member.card), note=note))
    return Menu(_("Aim {card} at the team, or at one wizard.").format(card=monster), taps, [card_tile(monster)])


def _typed(card: SchoolCard) -> str:
    return card.school.id if card.is_stand_in else card.id
