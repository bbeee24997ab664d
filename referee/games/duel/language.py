"""Happy Dueling's table language: from what people type to moves."""

from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from typing import TypeVar

from referee.core.engine import Illegal, Move, Refusal
from referee.core.language import (
    FIRST,
    ROLL,
    Command,
    Offer,
    first_offers,
    players,
    real_tables,
    roll_offers,
    seat_named,
    take_seat,
)
from referee.core.names import Ambiguous, Invalid, Names, Words, card_id
from referee.core.spelling import fold
from referee.core.words import N_, _, ngettext, one_of
from referee.games.duel.cards import DuelDeck, Monster, School, SchoolCard, Wizard
from referee.games.duel.moves import Declare, Join, Play
from referee.games.duel.state import Duel
from referee.games.duel.view import DuelView, Step

CardT = TypeVar("CardT", bound=SchoolCard)


def offers(duel: Duel, speaker: int | None) -> Iterator[Offer]:
    deck, names = duel.deck, duel.setup.players
    if duel.step is Step.FIRST:
        yield from first_offers(duel)
    elif duel.attack:
        yield from roll_offers(deck.fizzle(duel.attack.monster.accuracy))
    wizards, monsters = _wizard_names(deck), monster_names(deck)
    for move in duel.moves():
        match move:
            case Join(seat, wizard):
                name, note = _spelt(deck.wizards[wizard], wizards)
                yield Offer(("team", names[seat], name), note, repeats=deck.rules.team)
            case Declare(seat, school):
                yield Offer(("declare", names[seat], school_names(deck).spell(deck.schools[school], school)))
            case Play(monster, None):
                name, note = _spelt(deck.monsters[monster], monsters)
                yield Offer(("play", name), note)
            case Play(monster, int(at)):
                name, _note = _spelt(deck.monsters[monster], monsters)
                yield Offer(("play", name, f"at #{at + 1}"), str(duel.sides[1 - duel.seat].team[at].card))


def _spelt(card: CardT, names: Names[CardT]) -> tuple[str, str]:
    if card.is_stand_in:
        return card.school.id, ""
    return names.spell(card, card.id), str(card.school.name)


def _team(words: Words, duel: Duel) -> Iterator[Move]:
    seat, rest = take_seat(words, duel)
    names, wizards, size = _wizard_names(duel.deck), [], duel.deck.rules.team
    while rest:
        name, rest = names.cut(rest)
        wizards.append(_card(name, names, duel.deck, _("{name} is not a wizard in this deck.")))
    if len(wizards) != size:
        message = ngettext("A team has {size} wizard, not {count}.", "A team has {size} wizards, not {count}.", size)
        raise Illegal(Refusal("D4", message, size=size, count=len(wizards)))
    yield from (Join(seat, wizard.id) for wizard in wizards)


def _declare(words: Words, duel: Duel) -> Iterator[Move]:
    names = school_names(duel.deck)
    # The player's name may be left out, as only one can be declaring.
    alone = names.knows(words) or (len(words) == 1 and not players(duel).knows(words))
    seat, rest = (duel.seat, words) if alone else take_seat(words, duel)
    if not rest:
        raise Invalid(_("Name the school too: {choices}.").format(choices=one_of(duel.deck.declarable)))
    yield Declare(seat, names.one(rest, attrgetter("id")).id)


def _play(words: Words, duel: Duel) -> Iterator[Move]:
    view = duel.view(duel.seat)
    names = monster_names(duel.deck, likely=lambda monster: monster in view.hand)
    name, aim = names.cut_at(words)
    monster = _card(name, names, duel.deck, _("{name} is not a monster in this deck."))
    if monster.is_stand_in and view.hand:
        monster = _from_hand(monster, view)
    yield Play(monster.id, None if aim is None or view.step is not Step.PLAY else _place(aim, duel, view))


def _from_hand(stand_in: Monster, view: DuelView) -> Monster:
    held = [monster for monster in view.hand if monster.school is stand_in.school]
    if len({monster.accuracy for monster in held}) > 1:
        message = _("Those monsters differ in accuracy. Type {choices}.")
        raise Ambiguous(message.format(choices=one_of(dict.fromkeys(map(card_id, held)))))
    return held[0] if held else stand_in


def _place(words: Words, duel: Duel, view: DuelView) -> int | None:
    """The place in the other team that `at` means, or None for the team itself."""
    text, other = " ".join(words), 1 - view.seat
    if not words:
        raise Invalid(_("Say which wizard, as in: at #2."))
    if text.startswith("#") and (number := text[1:].strip()).isdecimal() and len(number) < 6:
        return int(number) - 1
    team, seats = view.sides[other].team, players(duel)
    names = _wizard_names(duel.deck, likely=lambda wizard: any(wizard.school is m.school for m in team))
    means_player = seats.knows(words) or (seats.matches(words) and not names.matches(words))
    if not names.knows(words) and (fold(text) == "team" or means_player):
        if means_player and seat_named(words, duel) != other:
            raise Illegal(Refusal("D10", N_("A monster can only be aimed at the other side.")))
        return None
    if text.isdecimal() and not names.knows(words):
        raise Invalid(_("For a place in the team, type #{number}.").format(number=text))
    meant = names.matches(words) if names.knows(words) else [names.one(words, card_id)]
    exact = [n for n, member in enumerate(team) if member.card in meant and not member.card.is_stand_in]
    # A school fits its own wizards and those declared as it; any wizard of a school fits its stand-in.
    by_school = [
        n
        for n, member in enumerate(team)
        for card in meant
        if (card.is_stand_in and card.school is member.school)
        or (card.school is member.card.school and (card.is_stand_in or member.card.is_stand_in))
    ]
    if not (fits := exact + by_school):
        message = N_("{player}'s team has no {wizard}.")
        if text.isdecimal():
            message = N_("{rank} is the rank of a {wizard}, and {player} has none. For a place, type #{rank}.")
        raise Illegal(Refusal("D10", message, player=duel.setup.players[other], wizard=meant[0], rank=text))
    return next((n for n in fits if team[n].standing), fits[0])


def _card(words: Words, names: Names[CardT], deck: DuelDeck, wrong_pile: str) -> CardT:
    if not names.knows(words) and (_wizard_names(deck).knows(words) or monster_names(deck).knows(words)):
        raise Illegal(Refusal("D1", wrong_pile, name=" ".join(words)))
    return names.one(words, card_id)


def school_names(deck: DuelDeck) -> Names[School]:
    schools = deck.schools.values()
    return Names(
        _('There is no school "{name}".'),
        [(name, school) for school in schools for name in _spellings(school)],
        codes=[(name, each) for each in schools for name in (each.wizard_rank, *each.name.spellings) if name],
    )


def _wizard_names(deck: DuelDeck, likely: Callable[[Wizard], bool] | None = None) -> Names[Wizard]:
    ranks = {school.id: school.wizard_rank for school in deck.schools.values()}
    return _names(_('No wizard, school or rank is called "{name}".'), deck.wizards, ranks, likely)


def monster_names(deck: DuelDeck, likely: Callable[[Monster], bool] | None = None) -> Names[Monster]:
    ranks = {school.id: school.monster_rank for school in deck.schools.values()}
    return _names(_('No monster, school or rank is called "{name}".'), deck.monsters, ranks, likely)


def _names(
    unknown: str, cards: Mapping[str, CardT], ranks: Mapping[str, str | None], likely: Callable[[CardT], bool] | None
) -> Names[CardT]:
    designs = [card for card in cards.values() if not card.is_stand_in]
    stand_ins = [card for card in cards.values() if card.is_stand_in]
    return Names(
        unknown,
        [(card.id, card) for card in designs],
        [(name, card) for card in stand_ins for name in _spellings(card.school)],
        [(str(card.name), card) for card in designs],
        codes=[
            *((name, card) for card in designs for name in (card.code, *card.name.spellings)),
            *((name, card) for card in stand_ins for name in card.school.name.spellings),
            *((rank, card) for card in stand_ins if (rank := ranks[card.school.id])),
            *((str(card), card) for card in stand_ins),
        ],
        likely=likely,
    )


def _spellings(school: School) -> list[str]:
    return [school.id, str(school.name)]


COMMANDS = (
    FIRST,
    Command(
        "team",
        N_("team NAME WIZARD..."),
        N_("a player's wizards: by school, name, code or rank"),
        _team,
        real_tables,
    ),
    Command("declare", N_("declare NAME SCHOOL"), N_("the school of a player's next wild wizard"), _declare),
    Command(
        "play",
        N_("play MONSTER [at WIZARD]"),
        N_("this turn's monster; advanced only: at ice, at #2"),
        _play,
    ),
    ROLL,
)
