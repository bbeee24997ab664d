"""The decisions that games share: who goes first, a roll, a correction, a new name, a return and a rematch."""

import re
from collections.abc import Collection
from typing import Any

from referee.core.chance import TWO_DICE
from referee.core.decisions.choices import Mover, NumberChoice, Option, Picks, PlayerChoice
from referee.core.decisions.decision import Decision, real_tables
from referee.core.decisions.menus import Tap, TapStyle
from referee.core.engine import (
    First,
    HandOver,
    Illegal,
    Refusal,
    Rematch,
    Rename,
    Roll,
    SeatCounter,
    SetCounter,
    State,
    StateT,
    awaited_dice,
)
from referee.core.names import Invalid, Names, Unknown, Words, player_names, seat_named
from referee.core.text import N_, _, fold, one_of

FIRST: Decision[Any] = Decision(
    "first",
    First,
    N_("who won the toss and starts"),
    [PlayerChoice("seat")],
    usage=N_("first NAME"),
    during=["first"],
    tables=real_tables,
    prompt=N_("Draw lots. Who goes first?"),
    random_label=N_("Let the screen choose"),
)


class DiceTotal(NumberChoice[StateT]):
    """What the awaited dice show. It is typed as their sum, or die by die."""

    def fizzles(self, state: StateT) -> Collection[int]:
        """The totals on which this roll fails, in a game that has fizzles."""
        return ()

    def read(self, words: Words, state: StateT, picks: Picks) -> int:
        dice = awaited_dice(state) or TWO_DICE
        typed = " ".join(words).replace("+", " ").split()
        if len(typed) not in (1, dice.count) or not all(re.fullmatch("[0-9]{1,6}", word) for word in typed):
            if dice.count == 2:
                raise Unknown(_("Give the sum of the dice, as in: roll 7. Or give both dice, as in: roll 3 4."))
            raise Unknown(_("Give what {dice} adds up to, as in: roll {total}.").format(dice=dice, total=dice.count))
        numbers = [int(word) for word in typed]
        if len(numbers) > 1 and not all(1 <= face <= dice.sides for face in numbers):
            raise Illegal(Refusal("F1" if dice == TWO_DICE else "", N_("A die shows 1 to {sides}."), sides=dice.sides))
        return sum(numbers)

    def describe(self, state: StateT, picks: Picks, value: int) -> Option:
        note = _("fizzles") if value in self.fizzles(state) else ""
        return Option(str(value), Tap(f"roll:{value}", str(value), TapStyle.DIE, note=note), about=note)


ROLL: Decision[Any] = Decision(
    "roll",
    Roll,
    N_("the dice, when asked for: roll 7, or roll 3 4"),
    [DiceTotal("total")],
    usage=N_("roll SUM"),
    during=["roll"],
    tables=real_tables,
    prompt=N_("{player}, roll the dice. What is their sum?"),
    random_label=N_("Roll for me"),
)


class _SetCounter(Decision[Any]):
    def read(self, words: Words, state: State[Any], seat: int | None) -> Picks:
        if shared := _shared_counter_words(words, state):
            owner, rest = 0, shared
        else:
            name, rest = player_names(state.setup.players).cut(words)
            owner = seat_named(name, state.setup.players)
        counters = {counter.name: counter for counter in state.counters(owner)}
        if not counters:
            raise Invalid(_("{player} has nothing that can be set now.").format(player=state.name(owner)))
        if len(rest) < 2 or not re.fullmatch("-?[0-9]{1,9}|yes|no", value := rest[-1].lower()):
            message = _(
                "Type: set NAME ATTRIBUTE VALUE, with the new value and not a change. The attribute is {choices}."
            )
            raise Invalid(message.format(choices=one_of(counters)))
        names = Names(_('"{name}" is not among what can be set now.'), [(each, each) for each in counters])
        attribute = names.one([word.replace("_", " ").replace("#", " ") for word in rest[:-1]])
        return {"seat": owner, "attribute": attribute, "value": _value_of(counters[attribute], value)}


def _value_of(counter: SeatCounter, word: str) -> int:
    """The value that is typed for a counter. Raises Invalid for a yes or a no, unless the counter is a state."""
    if word not in ("yes", "no"):
        return int(word)
    if not counter.meanings:
        raise Invalid(_("Give a whole number."))
    return counter.most if word == "yes" else counter.least


def _shared_counter_words(words: Words, state: State[Any]) -> Words | None:
    """The counter and the value, if a line is about one of the table's counters and so needs no player."""
    rest = words[1:] if len(words) > 2 and words[0].casefold() == "table" else words
    name = " ".join(rest[:-1]).casefold()
    return rest if any(each.is_shared and each.name.casefold() == name for each in state.counters(0)) else None


SET = _SetCounter(
    "set",
    SetCounter,
    N_("correct one of a player's numbers"),
    [Mover()],
    usage=N_("set NAME ATTRIBUTE VALUE"),
    is_public=True,
    out_of_turn=True,
)


class _Rename(Decision[Any]):
    def read(self, words: Words, state: State[Any], seat: int | None) -> Picks:
        old, new = player_names(state.setup.players).cut(words)
        owner = seat_named(old, state.setup.players)
        if len(new) > 1 and fold(new[0]) == "to":
            new = new[1:]
        if not new:
            raise Invalid(_("That is not the whole line. Type: {usage}").format(usage=self.usage_text))
        return {"seat": owner, "name": " ".join(new)}


RENAME = _Rename(
    "rename",
    Rename,
    N_("give a player another name"),
    [Mover()],
    usage=N_("rename NAME to NEW"),
    is_public=True,
    out_of_turn=True,
)


class _Rejoin(Decision[Any]):
    def read(self, words: Words, state: State[Any], seat: int | None) -> Picks:
        owner = seat_named(words, state.setup.players)
        if owner not in state.setup.computers:
            raise Invalid(_("A person plays {player} already.").format(player=state.name(owner)))
        return {"seat": owner, "level": None}


REJOIN = _Rejoin(
    "rejoin",
    HandOver,
    N_("take a seat back from the computer"),
    [Mover()],
    usage=N_("rejoin NAME"),
    tables=lambda setup: bool(setup.computers) and not setup.physical,
    is_public=True,
    out_of_turn=True,
)
REMATCH: Decision[Any] = Decision("rematch", Rematch, N_("play again, once the match is over"), usage=N_("rematch"))
