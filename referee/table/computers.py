"""The computer's seats at a table."""

import time
from functools import cached_property
from random import Random
from typing import Any

from referee.ai.players import Level, Player, level_name, level_named, levels_to_play
from referee.core.deck import Deck
from referee.core.engine import Setup
from referee.core.errors import UserError
from referee.core.spelling import advice
from referee.core.tactics import Tactics
from referee.core.words import _
from referee.games import rules_of
from referee.table.record import Step

CLOCK = 0.9  # Seconds, after which a search gives the best that it has. Only a slow machine gets there.


class Computers:
    def __init__(self, deck: Deck, setup: Setup, seed: int) -> None:
        self._deck, self._setup, self._seed = deck, setup, seed

    @cached_property
    def tactics(self) -> Tactics[Any, Any]:
        return rules_of(self._deck).tactics(self._deck, self._setup)

    def answer(self, step: Step) -> None:
        """Add their moves to a step, until a person is awaited."""
        decisions = 0
        while step.state.awaited_computer() is not None:
            self.decide(step, decisions)
            decisions += 1

    def decide(self, step: Step, decisions: int = 0) -> None:
        """Add one decision of the computer that is awaited, after so many others."""
        state, seat = step.state, step.state.awaited_computer()
        assert seat is not None
        player = Player(self.tactics, level_named(state.setup.computers[seat])).after(decisions)
        chance, end = Random(f"{self._seed} computer {step.made}"), time.monotonic() + CLOCK
        for move in player.answer(state, seat, chance, state.moves(), lambda: time.monotonic() > end):
            step.apply(move)
        step.go_on(self._seed, rules_of(self._deck).automatic)

    def suggest(self, step: Step, level: str) -> tuple[str, ...]:
        state, pending = step.state, step.state.pending()
        if self._setup.physical:
            raise UserError(
                _("The referee cannot see your hand. For advice on your own cards, type: hint CARD CARD...")
            )
        if pending is None or pending.seat is None:
            raise UserError(_("There is no choice to make now."))
        chance = Random(f"suggestion {step.made}")  # The game's seed is a secret.
        if (chosen := level_named(level)) is Level.RANDOM:  # Its single moves may be only a part of a line.
            raise UserError(
                _('"{name}" is not a level of computer player.').format(name=level) + advice(level, levels_to_play())
            )
        plan = Player(self.tactics, chosen).answer(state, pending.seat, chance, state.moves())
        return self.tactics.advise(
            self.tactics.imagine(state.view(pending.seat), chance.random), pending.seat, plan
        ).lines

    def introductions(self) -> list[str]:
        message = _("The computer plays {player}, at level {level}.")
        if self._setup.physical:
            message = _("The computer plays {player}, at level {level}, with cards and dice of its own. Deal it none.")
        seats = self._setup.computers.items()
        return [
            message.format(player=self._setup.players[seat], level=level_name(Level(level))) for seat, level in seats
        ]
