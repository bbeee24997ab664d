"""The open table's lines, while a text is done by hand. Each becomes a sentence of the rules language."""

import re

from referee.core.engine import Move
from referee.core.names import Invalid, Words, player_names
from referee.core.text import N_, _, fold
from referee.games.other.decisions.card_names import deck_names
from referee.games.other.engine.layout import cards_by_id
from referee.games.written.deck import in_english
from referee.games.written.engine import moves
from referee.games.written.state import WrittenState

BY_HAND_VERBS = {
    "add": N_("add NAME COUNTER NUMBER"),
    "draw": N_("draw [NUMBER]"),
    "discard": N_("discard CARD"),
    "play": N_("play CARD"),
    "take": N_("take CARD from PLACE"),
    "give": N_("give CARD to NAME"),
    "put": N_("put CARD on PLACE"),
    "reveal": N_("reveal CARD"),
    "shuffle": N_("shuffle PLACE"),
    "roll": N_("roll 3d6"),
    "do": N_("do SENTENCE"),
}
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def by_hand_move(verb: str, words: Words, state: WrittenState, asked: int, speaker: int | None) -> Move:
    """The act that a line stands for. Raises UserError if it would do nothing."""
    player = asked if speaker is None else speaker
    if verb == "add" and len(words) > 2 and _NUMBER.fullmatch(words[-1]):
        name, counter = player_names(state.setup.players).cut(words[:-1])
        player, change = player_names(state.setup.players).one(name), int(words[-1])
        sentence = f"{'gain' if change >= 0 else 'lose'} {abs(change)} {' '.join(counter)}"
    elif verb == "do":
        sentence = " ".join(_with_seats(words, state))
    else:
        sentence = " ".join((verb, *_with_seats(_with_card(verb, words, state), state)))
    move = moves.DoByHand(asked, player, sentence)
    trial = state.for_trying(player)
    trial.events = []
    trial.apply(move)
    if not trial.events and trial.machine.asked == state.machine.asked:
        raise Invalid(_("That would change nothing. Check that the card is there, and the counter's range."))
    return move


def _with_card(verb: str, words: Words, state: WrittenState) -> Words:
    """Put "a" and its whole name for the card that a line starts with. With no place named, it is in the hand."""
    if verb == "draw" and not (words and _NUMBER.fullmatch(words[0])):
        return ["1", *words]
    names = deck_names(state.deck)
    own, rest = names.cut(words) if words and verb not in ("draw", "shuffle", "roll") else ((), words)
    fitting = names.fitting(own) if own and not _NUMBER.fullmatch(own[0]) else []
    if len(fitting) != 1:
        return words
    name = in_english(cards_by_id(state.deck)[fitting[0]].name)
    is_placed = verb != "put" or (bool(rest) and fold(rest[0]) in ("from", "in") and len(rest) > 3)
    return ["a", name, *([] if is_placed else ["from your hand"]), *rest]


def _with_seats(words: Words, state: WrittenState) -> Words:
    """Put a seat for each player's name, which may change while a save lasts."""
    seats = {fold(name): seat for seat, name in enumerate(state.setup.players, 1)}
    found = []
    for word in words:
        name, mark, _s = fold(word).partition("'")
        found.append(f"the player in seat {seats[name]}{mark}{_s}" if name in seats else word)
    return found
