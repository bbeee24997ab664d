"""Happy Dueling's table language: from what people type to moves."""

from collections.abc import Iterator, Mapping
from operator import attrgetter
from typing import TypeVar

from referee.core.engine import Illegal, Move, Refusal
from referee.core.language import FIRST, ROLL, Ambiguous, Command, Invalid, Names, Words, players, take_seat
from referee.core.spelling import fold
from referee.core.words import N_, _, ngettext, one_of
from referee.games.duel.cards import DuelDeck, Monster, School, SchoolCard, Wizard
from referee.games.duel.moves import Declare, Join, Play
from referee.games.duel.state import Duel
from referee.games.duel.view import DuelView, Step

CardT = TypeVar("CardT", bound=SchoolCard)
_by_id = attrgetter("id")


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
    schools = duel.deck.schools.values()
    names = Names(
        _('There is no school "{name}".'),
        [(name, school) for school in schools for name in _spellings(school)],
        [(school.wizard_rank, school) for school in schools if school.wizard_rank],
    )
    # The player's name may be left out, as only one can be declaring.
    seat, rest = (duel.view(None).turn, words) if names.knows(words) else take_seat(words, duel)
    if not rest:
        choices = one_of(school.name for school in duel.deck.declarable)
        raise Invalid(_("Name the school too: {choices}.").format(choices=choices))
    yield Declare(seat, names.one(rest, _by_id).id)


def _play(words: Words, duel: Duel) -> Iterator[Move]:
    names = _monster_names(duel.deck)
    # A monster's name may have an "at" of its own.
    known = len(names.cut(words)[0])
    split = next((n for n in range(known, len(words)) if fold(words[n]) == "at"), len(words))
    view = duel.view(duel.view(None).turn)
    monster = _card(words[:split], names, duel.deck, _("{name} is not a monster in this deck."))
    if monster.is_stand_in and view.hand:
        monster = _from_hand(monster, view)
    if split == len(words) or view.step is not Step.PLAY:
        yield Play(monster.id)
    else:
        yield Play(monster.id, _place(words[split + 1 :], duel, view))


def _from_hand(stand_in: Monster, view: DuelView) -> Monster:
    held = [monster for monster in view.hand if monster.school is stand_in.school]
    if len({monster.accuracy for monster in held}) > 1:
        message = _("Those monsters differ in accuracy. Type {choices}.")
        raise Ambiguous(message.format(choices=one_of(dict.fromkeys(map(_by_id, held)))))
    return held[0] if held else stand_in


def _place(words: Words, duel: Duel, view: DuelView) -> int | None:
    """The place in the other team that `at` means, or None for the team itself."""
    text, other = " ".join(words), 1 - view.turn
    if not words:
        raise Invalid(_("Say which wizard, as in: at #2."))
    if text.startswith("#") and (number := text[1:].strip()).isdecimal() and len(number) < 6:
        return int(number) - 1
    names, seats = _wizard_names(duel.deck), players(duel)
    if not names.knows(words) and (fold(text) == "team" or seats.knows(words)):
        if seats.knows(words) and seats.one(words) != other:
            raise Illegal(Refusal("D10", N_("A monster can only be aimed at the other side.")))
        return None
    if text.isdecimal() and not names.knows(words):
        raise Invalid(_("For a place in the team, type #{number}.").format(number=text))
    team, meant = view.sides[other].team, names.all(words)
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
    if not names.knows(words) and (_wizard_names(deck).knows(words) or _monster_names(deck).knows(words)):
        raise Illegal(Refusal("D1", wrong_pile, name=" ".join(words)))
    return names.one(words, _by_id)


def _wizard_names(deck: DuelDeck) -> Names[Wizard]:
    ranks = {school.id: school.wizard_rank for school in deck.schools.values()}
    return _names(_('No wizard, school or rank is called "{name}".'), deck.wizards, ranks)


def _monster_names(deck: DuelDeck) -> Names[Monster]:
    ranks = {school.id: school.monster_rank for school in deck.schools.values()}
    return _names(_('No monster, school or rank is called "{name}".'), deck.monsters, ranks)


def _names(unknown: str, cards: Mapping[str, CardT], ranks: Mapping[str, str | None]) -> Names[CardT]:
    designs = [card for card in cards.values() if not card.is_stand_in]
    stand_ins = [card for card in cards.values() if card.is_stand_in]
    return Names(
        unknown,
        [(card.id, card) for card in designs],
        [(name, card) for card in stand_ins for name in _spellings(card.school)],
        [(name, card) for card in designs for name in card.spellings],
        [(rank, card) for card in stand_ins if (rank := ranks[card.school.id])],
        [(str(card), card) for card in stand_ins],
    )


def _spellings(school: School) -> list[str]:
    return [school.id, *school.name.spellings]


COMMANDS = (
    FIRST,
    Command(
        "team",
        N_("team NAME WIZARD..."),
        N_("a player's wizards: by school, name, code or rank"),
        _team,
        physical=True,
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
