"""What can happen in Happy Dueling."""

from typing import ClassVar

from referee.core.engine import AccuracyRoll, ActionEvent, Event, ResultEvent
from referee.games.duel.deck.cards import AbilityType, Monster, School, Wizard
from referee.games.duel.engine.team import ActiveAbility, Damage, Member


class RoundBegan(Event):
    number: int
    first: int


class WizardsShuffled(Event):
    """The wizard pile ran short, and the used wizards made a new one."""

    left: int  # Real wizards to be drawn before the shuffle.


class MonstersHalved(Event):
    """The monsters were dealt into a pile for each player."""


class HandsDrawn(Event):
    """Both players drew their hands for a round of the advanced game."""


class MonstersShuffled(Event):
    """A monster pile ran out, and its used cards made a new one."""

    owner: int | None  # None is the shared pile.


class TeamDown(Event):
    """A player's team is complete."""

    seat: int
    wizards: tuple[Wizard, ...]


class Declared(Event):
    """A wild wizard was given a school."""

    seat: int
    wizard: Wizard
    place: int
    school: School


class Drew(Event):
    routine: ClassVar[bool] = True

    seat: int
    monster: Monster


class Played(ActionEvent):
    seat: int
    monster: Monster
    at: int | None
    target: Wizard | None


class AttackRolled(AccuracyRoll):
    """A monster was tested against its accuracy."""

    again: bool  # It fizzled, but Reroll gives another try.


class Hit(ResultEvent):
    """An attack took health from the other team."""

    attacker: int
    monster: Monster
    damage: Damage
    health: int  # The defender's, afterwards.


class Wounded(ResultEvent):
    """An attack wounded one wizard, and may have knocked it out."""

    attacker: int
    monster: Monster
    damage: Damage
    before: Member
    after: Member


class Healed(Event):
    """Regenerate or Drain gave a side health."""

    seat: int
    ability_type: AbilityType
    abilities: tuple[ActiveAbility, ...]
    before: int
    after: int


class Fortified(Event):
    """Regenerate raised a side's health once for the whole round (D15)."""

    seat: int
    abilities: tuple[ActiveAbility, ...]
    health: int


class RoundWon(Event):
    seat: int
    number: int
    loser_health: int
    wiped_out: bool


class MatchWon(Event):
    seat: int
    wins: int
    losses: int
