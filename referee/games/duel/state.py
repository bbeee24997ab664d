"""A match of Happy Dueling as a state machine."""

from collections.abc import Iterable
from typing import Self

from referee.core import dice
from referee.core.engine import First, Move, Pending, Refusal, Roll, Setup, State, Wait
from referee.core.piles import DealtPiles, Piles, RealPiles
from referee.games.duel import events, legality
from referee.games.duel.cards import DuelDeck, Monster, Power, School, Wizard
from referee.games.duel.moves import Declare, Draw, Join, Play
from referee.games.duel.team import Member, Side, damage_of, total
from referee.games.duel.view import Attack, DuelView, SideView, Step


class Duel(State[DuelView]):
    __slots__ = (
        "attack",
        "deck",
        "first",
        "monsters",
        "next_turn",
        "round",
        "sides",
        "step",
        "turn",
        "wizards",
    )

    def __init__(self, deck: DuelDeck, setup: Setup) -> None:
        super().__init__(setup)
        self.deck = deck
        self.step = Step.FIRST
        self.round = self.first = 0
        self.turn = 0  # The seat that the step concerns.
        self.next_turn = 0  # The seat that plays once the hands are full.
        self.attack: Attack | None = None
        self.sides = [Side(deck.rules.health, deck.rules.health) for _ in setup.players]
        piles = RealPiles if setup.physical else DealtPiles
        self.wizards: Piles = piles({card.id: card.count for card in deck.wizards.values()})
        self.monsters: Piles = piles(
            {card.id: card.count for card in deck.monsters.values()}, 2 if deck.rules.own_monsters else 1
        )

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.setup, twin.events, twin.deck, twin.attack = self.setup, None, self.deck, self.attack
        twin.step, twin.round, twin.first, twin.turn = self.step, self.round, self.first, self.turn
        twin.next_turn = self.next_turn
        twin.sides = [side.copy() for side in self.sides]
        twin.wizards, twin.monsters = self.wizards.copy(), self.monsters.copy()
        return twin

    @property
    def pile(self) -> int:
        """The monster pile of the seat whose turn it is."""
        return self.turn if self.deck.rules.own_monsters else 0

    @property
    def winner(self) -> int | None:
        return self.turn if self.step is Step.OVER else None

    def pending(self) -> Pending | None:
        step = self.step
        if step is Step.OVER:
            return None
        if step is Step.DECLARE or (step is Step.PLAY and self.deck.rules.advanced):
            kind = Wait.DECISION
        elif self.setup.physical and step in (Step.TEAMS, Step.PLAY):
            kind = Wait.REVEAL
        else:
            kind = Wait.CHANCE
        return Pending(kind, step.value, None if step is Step.FIRST else self.turn)

    def refusal(self, move: Move) -> Refusal | None:
        return legality.refusal(self, move)

    def ways(self, move: Move) -> int:
        match move:
            case Roll(roll):
                return dice.WAYS[roll]
            case Join(wizard=wizard):
                return self.wizards.left(0, wizard)
            case Draw(monster=monster) | Play(monster=monster):
                return self.monsters.left(self.pile, monster)
        return 1

    def view(self, seat: int | None) -> DuelView:
        hand = () if seat is None else self.sides[seat].hand
        return DuelView(
            step=self.step,
            round=self.round,
            turn=self.turn,
            sides=tuple(SideView(side.health, side.wins, tuple(side.team), len(side.hand)) for side in self.sides),
            attack=self.attack,
            hand=tuple(self.deck.monsters[card] for card in hand if card),
        )

    def _candidates(self) -> Iterable[Move]:
        return legality.candidates(self)

    def _make(self, move: Move) -> None:
        match move:
            case First(seat):
                self._begin_round(seat)
            case Join(seat, wizard):
                self._join(seat, self.deck.wizards[wizard])
            case Declare(seat, school):
                self._declare(seat, self.deck.schools[school])
            case Draw(seat, monster):
                self._draw(seat, self.deck.monsters[monster])
            case Play(monster, at):
                self._play(self.deck.monsters[monster], at)
            case Roll(roll):
                self._try(roll)

    def _seats(self) -> tuple[int, int]:
        return self.first, 1 - self.first

    def _begin_round(self, first: int) -> None:
        health = self.deck.rules.health
        self.round += 1
        self.first = first
        # Last round's teams stay on show until now.
        self.wizards.set_aside(0, *(member.card.id for side in self.sides for member in side.team))
        self.sides = [Side(health, health, side.wins) for side in self.sides]
        self._log(events.RoundBegan("D4", self.round, first))
        if self.round == 1 and self.deck.rules.own_monsters:
            self._log(events.MonstersHalved("D1"))
        self._await_wizard()

    def _await_wizard(self) -> None:
        size = self.deck.rules.team
        short = [seat for seat in self._seats() if len(self.sides[seat].team) < size]
        if not short:
            self._await_declaration()
            return
        self.step, self.turn = Step.TEAMS, short[0]
        # Real teams are named in any order, so nobody can tell which wizards came before a shuffle.
        needed = sum(size - len(side.team) for side in self.sides) if self.setup.physical else 1
        if self.wizards.sizes[0] < needed:
            self._log(events.WizardsShuffled("D8", self.wizards.sizes[0]))
            self.wizards.shuffle(0)

    def _join(self, seat: int, wizard: Wizard) -> None:
        team = self.sides[seat].team
        self.wizards.draw(0, wizard.id)
        team.append(Member(wizard, wizard.school))
        if len(team) == self.deck.rules.team:
            self._log(events.TeamDown("D4", seat, tuple(member.card for member in team)))
        self._await_wizard()

    def _await_declaration(self) -> None:
        for seat in self._seats():
            if self.sides[seat].undeclared() is not None:
                self.step, self.turn = Step.DECLARE, seat
                return
        if self.deck.rules.advanced and self.deck.rules.life_bonus_once:
            self._fortify()
        if self.deck.rules.advanced:
            self._log(events.HandsDrawn("D9"))
        self._deal(self.first)

    def _declare(self, seat: int, school: School) -> None:
        side = self.sides[seat]
        place = side.undeclared() or 0
        side.team[place] = side.team[place]._replace(school=school)
        self._log(events.Declared("D5", seat, side.team[place].card, place, school))
        self._await_declaration()

    def _fortify(self) -> None:
        for seat in self._seats():
            side = self.sides[seat]
            if gifts := side.gifts(Power.REGENERATE):
                side.health = side.limit = side.limit + total(gifts)
                self._log(events.Fortified("D15", seat, gifts, side.health))

    def _deal(self, next_turn: int) -> None:
        """Fill the hands, then start a turn."""
        self.next_turn = next_turn
        for seat in self._seats() if self.deck.rules.advanced else ():
            hand = self.sides[seat].hand
            while len(hand) < self.deck.rules.hand:
                self.step, self.turn = Step.DRAW, seat
                self._need_monster()
                if not self.setup.physical:
                    return
                self.monsters.draw(self.pile, None)
                hand.append(None)
        self.step, self.turn = Step.PLAY, next_turn
        if not self.deck.rules.advanced:
            self._need_monster()
        elif not self.deck.rules.life_bonus_once:
            self._heal(Power.REGENERATE)

    def _need_monster(self) -> None:
        if not self.monsters.sizes[self.pile]:
            self.monsters.shuffle(self.pile)
            self._log(events.MonstersShuffled("D8", self.turn if self.deck.rules.own_monsters else None))

    def _draw(self, seat: int, monster: Monster) -> None:
        self.monsters.draw(self.pile, monster.id)
        self.sides[seat].hand.append(monster.id)
        self._log(events.Drew("D9", seat, monster, seen_by=frozenset({seat})))
        self._deal(self.next_turn)

    def _play(self, monster: Monster, at: int | None) -> None:
        side, advanced = self.sides[self.turn], self.deck.rules.advanced
        if not advanced:
            self.monsters.draw(self.pile, monster.id)
        elif self.setup.physical:
            side.hand.pop()
            self.monsters.turn_up(self.pile, monster.id)
        else:
            side.hand.remove(monster.id)
        self.monsters.set_aside(self.pile, monster.id)
        target = None if at is None else self.sides[1 - self.turn].team[at].card
        self._log(events.Played("D10" if advanced else "D6", self.turn, monster, at, target))
        if not advanced:
            self._hit(Attack(monster, None, 0), None)
            return
        self.step, self.attack = Step.ROLL, Attack(monster, at, total(side.gifts(Power.REROLL)))
        if not self.deck.fizzle(monster.accuracy).needs_roll:
            self._try(None)

    def _try(self, roll: int | None) -> None:
        attack, self.attack = self.attack, None
        assert attack is not None
        fizzle = self.deck.fizzle(attack.monster.accuracy)
        hit = fizzle.accuracy == 100 if roll is None else roll not in fizzle.sums
        again = not hit and roll is not None and attack.rerolls > 0
        self._log(events.Tried("D11", fizzle, roll, hit, again))
        if hit:
            self._hit(attack, roll)
        elif again:
            self.attack = attack._replace(rerolls=attack.rerolls - 1)
        else:
            self._deal(1 - self.turn)

    def _hit(self, attack: Attack, roll: int | None) -> None:
        rules, defender = self.deck.rules, self.sides[1 - self.turn]
        damage = damage_of(attack.monster, roll, self.sides[self.turn], defender, rules)
        if attack.at is None:
            defender.health -= damage.amount
            self._log(events.Hit("D12" if rules.advanced else "D6", self.turn, attack.monster, damage, defender.health))
        else:
            before = defender.team[attack.at]
            after = before._replace(wounds=min(before.card.health, before.wounds + damage.amount))
            defender.team[attack.at] = after
            self._log(events.Wounded("D13", self.turn, attack.monster, damage, before, after))
        if rules.advanced:
            self._heal(Power.DRAIN)
        wiped_out = not any(member.standing for member in defender.team)
        if wiped_out or defender.health < 0 or (rules.zero_loses and defender.health == 0):
            self._end_round(wiped_out)
        else:
            self._deal(1 - self.turn)

    def _heal(self, power: Power) -> None:
        side = self.sides[self.turn]
        if side.health < side.limit and (gifts := side.gifts(power)):
            before, side.health = side.health, min(side.limit, side.health + total(gifts))
            self._log(events.Healed("D14", self.turn, power, gifts, before, side.health))

    def _end_round(self, wiped_out: bool) -> None:
        winner, loser = self.sides[self.turn], self.sides[1 - self.turn]
        winner.wins += 1
        for seat, side in enumerate(self.sides):
            self.monsters.set_aside(seat if self.deck.rules.own_monsters else 0, *side.hand)
            side.hand.clear()
        self._log(events.RoundWon("D13" if wiped_out else "D7", self.turn, self.round, loser.health, wiped_out))
        self.step = Step.OVER if 2 * winner.wins > self.deck.rules.rounds else Step.FIRST
        if self.step is Step.OVER:
            self._log(events.MatchWon("D3", self.turn, winner.wins, loser.wins))
