"""What can happen in Happy Dueling."""

from typing import ClassVar

from referee.core.engine import AccuracyRoll, ActionEvent, Event, ResultEvent
from referee.games.duel.deck.cards import AbilityType, Monster, School, Wizard
from referee.games.duel.engine.team import ActiveAbility, Damage, Member


class RoundBegan(Event):
    number: int
    first: int


class WizardsShuffled(Event):
    left: int  # Real wizards to be drawn before the shuffle.


class MonstersHalved(Event):
    pass


class HandsDrawn(Event):
    pass


class MonstersShuffled(Event):
    owner: int | None


class TeamDown(Event):
    seat: int
    wizards: tuple[Wizard, ...]


class Declared(Event):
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
    again: bool


class Hit(ResultEvent):
    attacker: int
    monster: Monster
    damage: Damage
    health: int  # The defender's, afterwards.


class Wounded(ResultEvent):
    attacker: int
    monster: Monster
    damage: Damage
    before: Member
    after: Member


class Healed(Event):
    seat: int
    ability_type: AbilityType
    abilities: tuple[ActiveAbility, ...]
    before: int
    after: int


class Fortified(Event):
    """Regenerate, given once for the round (D15)."""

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
