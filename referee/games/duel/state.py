"""A match of Happy Dueling as a state machine."""

from collections.abc import Iterable, Sequence
from typing import Self

from referee.core import dice
from referee.core.engine import Dial, First, Move, Pending, Refusal, Roll, Setup, State, Wait, kept, rolled
from referee.core.piles import DealtPiles, copied, lay_out
from referee.games.duel import dials, events, legality
from referee.games.duel.cards import DuelDeck, Monster, Power, School, Wizard
from referee.games.duel.moves import Declare, Draw, Join, Play
from referee.games.duel.team import Member, Side, damage_of, total
from referee.games.duel.view import Attack, DuelView, Step, view_of

_kept_draw, _kept_join = kept(Draw), kept(Join)


class Duel(State[DuelView]):
    __slots__ = (
        *("attack", "deck", "first", "monsters", "next_seat", "round"),
        *("seat", "sides", "step", "turns", "wizards"),
    )

    def __init__(self, deck: DuelDeck, setup: Setup) -> None:
        super().__init__(setup)
        self.deck = deck
        self.restart()

    def restart(self) -> None:
        deck, setup = self.deck, self.setup
        self.step = Step.FIRST
        self.round = self.first = 0
        self.turns = 0  # Played in this round.
        self.seat = 0  # The seat that the step concerns.
        self.next_seat = 0  # The seat that plays once the hands are full.
        self.attack: Attack | None = None
        self.sides = [Side(deck.rules.health, deck.rules.health) for _ in setup.players]
        self.wizards = lay_out(setup, {card.id: card.count for card in deck.wizards.values()})
        self.monsters = lay_out(
            setup, {card.id: card.count for card in deck.monsters.values()}, 2 if deck.rules.own_monsters else 1
        )

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.setup, twin.events, twin.deck, twin.attack = self.setup, None, self.deck, self.attack
        twin.step, twin.round, twin.first, twin.seat = self.step, self.round, self.first, self.seat
        twin.next_seat, twin.turns = self.next_seat, self.turns
        twin.sides = [side.copy() for side in self.sides]
        twin.wizards, twin.monsters = copied(self.wizards), copied(self.monsters)
        return twin

    @property
    def pile(self) -> int:
        """The monster pile of the seat that the step concerns."""
        return self.seat if self.deck.rules.own_monsters else 0

    @property
    def winner(self) -> int | None:
        return self.seat if self.step is Step.OVER else None

    def pending(self) -> Pending | None:
        return _pending(self.step, self.seat, self.deck.rules.advanced, self.setup.real[self.seat])

    def refusal(self, move: Move) -> Refusal | None:
        return legality.refusal(self, move)

    def moves(self) -> Sequence[Move]:
        if self.step is Step.PLAY and self.deck.rules.advanced and not self.setup.real[self.seat]:
            return legality.plays_from_hand(self)
        return super().moves()

    def outcome(self, lot: float) -> Move:
        step, wizards, monsters = self.step, self.wizards[self.seat], self.monsters[self.seat]
        if step is Step.ROLL:
            return rolled(lot)
        if step is Step.DRAW and isinstance(monsters, DealtPiles):
            return _kept_draw(self.seat, monsters.top(self.pile, lot))
        if step is Step.TEAMS and isinstance(wizards, DealtPiles):
            return _kept_join(self.seat, wizards.top(0, lot))
        if step is Step.PLAY and isinstance(monsters, DealtPiles):
            return Play(monsters.top(self.pile, lot))
        return super().outcome(lot)

    def ways(self, move: Move) -> int:
        match move:
            case Roll(roll):
                return dice.WAYS[roll]
            case Join(seat, wizard):
                return self.wizards[seat].left(0, wizard)
            case Draw(monster=monster) | Play(monster=monster):
                return self.monsters[self.seat].left(self.pile, monster)
        return 1

    def view(self, seat: int | None) -> DuelView:
        return view_of(self, seat)

    def dials(self, seat: int) -> list[Dial]:
        return dials.of(self, seat)

    def turn_dial(self, seat: int, name: str, value: int) -> None:
        dials.turn(self.sides[seat], name, value)
        if not self.step.in_round:
            self._between_rounds()
        elif name != "wins":
            self._ends_round(seat)

    def _candidates(self) -> Iterable[Move]:
        return legality.candidates(self)

    def make(self, move: Move) -> None:
        # The commonest first, and by isinstance, which is several times quicker than match.
        if isinstance(move, Draw):
            self._draw(move.seat, self.deck.monsters[move.monster])
        elif isinstance(move, Roll):
            self._roll(move.total)
        elif isinstance(move, Play):
            self._play(self.deck.monsters[move.monster], move.at)
        elif isinstance(move, Join):
            self._join(move.seat, self.deck.wizards[move.wizard])
        elif isinstance(move, Declare):
            self._declare(move.seat, self.deck.schools[move.school])
        elif isinstance(move, First):
            self._begin_round(move.seat)

    def _begin_round(self, first: int) -> None:
        health = self.deck.rules.health
        self.round += 1
        self.first, self.turns = first, 0
        # Last round's teams stay on show until now.
        for side, wizards in zip(self.sides, self.wizards, strict=True):
            wizards.set_aside(0, *(member.card.id for member in side.team))
        self.sides = [Side(health, health, side.wins) for side in self.sides]
        self.log(events.RoundBegan, "D4", self.round, first)
        if self.round == 1 and self.deck.rules.own_monsters:
            self.log(events.MonstersHalved, "D1")
        self._await_wizard()

    def _await_wizard(self) -> None:
        size = self.deck.rules.team
        short = [seat for seat in self.seats_from(self.first) if len(self.sides[seat].team) < size]
        if not short:
            self._await_declaration()
            return
        real = self.setup.real
        seat = min(short, key=real.__getitem__)  # A computer's team is dealt at once.
        self.step, self.seat, wizards = Step.TEAMS, seat, self.wizards[seat]
        # Real teams are named in any order, so nobody can tell which wizards came before a shuffle.
        needed = sum(size - len(side.team) for side in self.sides) if real[seat] else 1
        if wizards.sizes[0] < needed:
            if not self.setup.is_virtual(seat):
                self.log(events.WizardsShuffled, "D8", wizards.sizes[0])
            wizards.shuffle(0)

    def _join(self, seat: int, wizard: Wizard) -> None:
        side = self.sides[seat]
        self.wizards[seat].draw(0, wizard.id)
        side.put(len(side.team), Member(wizard, wizard.school))
        if len(side.team) == self.deck.rules.team:
            self.log(events.TeamDown, "D4", seat, tuple(member.card for member in side.team))
        self._await_wizard()

    def _await_declaration(self) -> None:
        for seat in self.seats_from(self.first):
            if self.sides[seat].undeclared() is not None:
                self.step, self.seat = Step.DECLARE, seat
                return
        if self.deck.rules.advanced and self.deck.rules.life_bonus_once:
            self._fortify()
        if self.deck.rules.advanced:
            self.log(events.HandsDrawn, "D9")
        self._deal(self.first)

    def _declare(self, seat: int, school: School) -> None:
        side = self.sides[seat]
        place = side.undeclared() or 0
        side.put(place, side.team[place]._replace(school=school))
        self.log(events.Declared, "D5", seat, side.team[place].card, place, school)
        self._await_declaration()

    def _fortify(self) -> None:
        for seat in self.seats_from(self.first):
            side = self.sides[seat]
            if gifts := side.gifts.get(Power.REGENERATE):
                side.health = side.limit = side.limit + total(gifts)
                self.log(events.Fortified, "D15", seat, gifts, side.health)

    def _deal(self, next_seat: int) -> None:
        """Fill the hands, then start a turn."""
        self.next_seat = next_seat
        for seat in (self.first, 1 - self.first) if self.deck.rules.advanced else ():
            hand = self.sides[seat].hand
            while len(hand) < self.deck.rules.hand:
                self.step, self.seat = Step.DRAW, seat
                self._need_monster()
                if not self.setup.real[seat]:
                    return
                self.monsters[seat].draw(self.pile, None)
                hand.append(None)
        self.step, self.seat = Step.PLAY, next_seat
        if not self.deck.rules.advanced:
            self._need_monster()
        elif not self.deck.rules.life_bonus_once:
            self._heal(Power.REGENERATE)

    def _need_monster(self) -> None:
        if not (monsters := self.monsters[self.seat]).sizes[self.pile]:
            monsters.shuffle(self.pile)
            if not self.setup.is_virtual(self.seat):
                self.log(events.MonstersShuffled, "D8", self.seat if self.deck.rules.own_monsters else None)

    def _draw(self, seat: int, monster: Monster) -> None:
        self.monsters[seat].draw(self.pile, monster.id)
        self.sides[seat].hand.append(monster.id)
        self.log(events.Drew, "D9", seat, monster, seen_by=frozenset({seat}))
        self._deal(self.next_seat)

    def _play(self, monster: Monster, at: int | None) -> None:
        side, monsters, advanced = self.sides[self.seat], self.monsters[self.seat], self.deck.rules.advanced
        if not advanced:
            monsters.draw(self.pile, monster.id)
        elif monsters.real:
            side.hand.pop()
            monsters.turn_up(self.pile, monster.id)
        else:
            side.hand.remove(monster.id)
        monsters.set_aside(self.pile, monster.id)
        self.turns += 1
        target = None if at is None else self.sides[1 - self.seat].team[at].card
        self.log(events.Played, "D10" if advanced else "D6", self.seat, monster, at, target)
        if not advanced:
            self._hit(Attack(monster, None, 0), None)
            return
        self.step, self.attack = Step.ROLL, Attack(monster, at, total(side.gifts.get(Power.REROLL, ())))
        if not self.deck.fizzle(monster.accuracy).needs_roll:
            self._roll(None)

    def _roll(self, roll: int | None) -> None:
        """With None for an accuracy that takes no dice."""
        attack = self.attack
        assert attack is not None
        self.attack = None
        fizzle = self.deck.fizzle(attack.monster.accuracy)
        hit = fizzle.accuracy == 100 if roll is None else roll not in fizzle.sums
        again = not hit and roll is not None and attack.rerolls > 0
        self.log(events.Tried, "D11", fizzle, roll, hit, again)
        if hit:
            self._hit(attack, roll)
        elif again:
            self.attack = attack._replace(rerolls=attack.rerolls - 1)
        else:
            self._deal(1 - self.seat)

    def _hit(self, attack: Attack, roll: int | None) -> None:
        rules, defender = self.deck.rules, self.sides[1 - self.seat]
        damage = damage_of(attack.monster, roll, self.sides[self.seat], defender, rules)
        if attack.at is None:
            defender.health -= damage.amount
            self.log(events.Hit, "D12" if rules.advanced else "D6", self.seat, attack.monster, damage, defender.health)
        else:
            before = defender.team[attack.at]
            after = Member(before.card, before.school, min(before.card.health, before.wounds + damage.amount))
            defender.put(attack.at, after)
            self.log(events.Wounded, "D13", self.seat, attack.monster, damage, before, after)
        if rules.advanced:
            self._heal(Power.DRAIN)
        if not self._ends_round(1 - self.seat):
            self._deal(1 - self.seat)

    def _heal(self, power: Power) -> None:
        side = self.sides[self.seat]
        if side.health < side.limit and (gifts := side.gifts.get(power)):
            before, side.health = side.health, min(side.limit, side.health + total(gifts))
            self.log(events.Healed, "D14", self.seat, power, gifts, before, side.health)

    def _ends_round(self, seat: int) -> bool:
        """End the round if this seat has lost it."""
        loser = self.sides[seat]
        wiped_out = bool(loser.team) and not loser.standing
        if not (wiped_out or loser.health < 0 or (self.deck.rules.zero_loses and loser.health == 0)):
            return False
        self.sides[1 - seat].wins += 1
        self.attack = None
        for owner, side in enumerate(self.sides):
            self.monsters[owner].set_aside_unseen(owner if self.deck.rules.own_monsters else 0, *side.hand)
            side.hand.clear()
        self.log(events.RoundWon, "D13" if wiped_out else "D7", 1 - seat, self.round, loser.health, wiped_out)
        self._between_rounds()
        return True

    def _between_rounds(self) -> None:
        self.seat = int(self.sides[1].wins > self.sides[0].wins)
        leader, other = self.sides[self.seat], self.sides[1 - self.seat]
        self.step = Step.OVER if leader.wins >= self.deck.rules.wins_needed else Step.FIRST
        if self.step is Step.OVER:
            self.log(events.MatchWon, "D3", self.seat, leader.wins, other.wins)


@kept
def _pending(step: Step, seat: int, advanced: bool, real: bool) -> Pending | None:
    if step is Step.OVER:
        return None
    if step is Step.DECLARE or (step is Step.PLAY and advanced):
        kind = Wait.DECISION
    else:
        kind = Wait.REVEAL if real and step in (Step.TEAMS, Step.PLAY) else Wait.CHANCE
    return Pending(kind, step.value, None if step is Step.FIRST else seat)
