"""From the typed words after a verb to the value of each of its choices."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from referee.core.decisions.choices import AnyChoice, Choice, Mover, Picks
from referee.core.engine import State
from referee.core.names import Invalid, Words, player_names
from referee.core.text import _, fold


def read_choices(choices: Sequence[AnyChoice], words: Words, state: State[Any], seat: int | None, usage: str) -> Picks:
    """Read each choice in turn. `seat` is who decides, unless the words name a player. Raises UserError."""
    picks: dict[str, Any] = {"seat": seat}
    may_omit_mover = len(choices) > 1 and isinstance(choices[0], Mover) and choices[0].is_optional
    if may_omit_mover and not _starts_with_mover(words, choices[1:], state, picks):
        choices = choices[1:]
    rest: Words | None = words or None
    for choice, following in zip_longest(choices, choices[1:]):
        own, rest = _cut(choice, following, rest, state, picks)
        if own is not None:
            picks[choice.field] = choice.read(own, state, picks)
            continue
        picks[choice.field] = choice.left_out(state, picks)
        if not choice.is_optional:
            raise Invalid(_("That is not the whole line. Type: {usage}").format(usage=usage))
    if may_omit_mover and picks["seat"] is None:
        raise Invalid(_("Say who, as in: {usage}.").format(usage=usage))
    return picks


def _cut(
    choice: AnyChoice, following: AnyChoice | None, words: Words | None, state: State[Any], picks: Picks
) -> tuple[Words | None, Words | None]:
    """A choice's own words, and those of the choices after it. Either is None if there are none."""
    if following is None or not words:
        return words, None
    if choice.is_optional and following.keyword and fold(words[0]) == following.keyword:
        return None, words[1:]
    return choice.cut(words, state, picks, following.keyword)


def _starts_with_mover(words: Words, later: Sequence[AnyChoice], state: State[Any], picks: Picks) -> bool:
    """Whether a line starts with the player's name, which it may leave out before its `later` choices."""
    assert isinstance(later[0], Choice)
    players, things = player_names(state.setup.players), later[0].names(state, picks)
    if not words or things.knows(words):
        return False
    if players.knows(players.cut(words)[0]):
        return True
    own = things.cut(words)[0] if len(later) > 1 else words
    return len(words) > 1 and not things.matches(own)
