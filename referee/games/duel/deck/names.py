"""What people may call Happy Dueling's schools and cards. A school's name or rank stands for any card of it (D2)."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import TypeVar

from referee.core.decks import per_deck
from referee.core.names import Names
from referee.core.text import _
from referee.games.duel.deck.cards import DuelDeck, Monster, School, SchoolCard, Wizard

CardT = TypeVar("CardT", bound=SchoolCard)


@per_deck
def school_names(deck: DuelDeck) -> Names[School]:
    schools = deck.schools.values()
    return Names(
        _('There is no school "{name}".'),
        [(name, school) for school in schools for name in (school.id, str(school))],
        codes=[(name, each) for each in schools for name in (each.wizard_rank, *each.name.spellings) if name],
    )


@per_deck
def wizard_names(deck: DuelDeck) -> Names[Wizard]:
    return _names(_('No wizard, school or rank is called "{name}".'), deck.wizards, attrgetter("wizard_rank"))


@per_deck
def monster_names(deck: DuelDeck) -> Names[Monster]:
    return _names(_('No monster, school or rank is called "{name}".'), deck.monsters, attrgetter("monster_rank"))


def _names(unknown: str, cards: Mapping[str, CardT], rank_of: Callable[[School], str | None]) -> Names[CardT]:
    designs = [card for card in cards.values() if not card.is_stand_in]
    stand_ins = [card for card in cards.values() if card.is_stand_in]
    return Names(
        unknown,
        [(card.id, card) for card in designs],
        [(name, card) for card in stand_ins for name in (card.school.id, str(card.school))],
        [(str(card.name), card) for card in designs],
        codes=[
            *((name, card) for card in designs for name in (card.code, *card.name.spellings)),
            *((name, card) for card in stand_ins for name in card.school.name.spellings),
            *((rank, card) for card in stand_ins if (rank := rank_of(card.school))),
            *((str(card), card) for card in stand_ins),
        ],
    )
