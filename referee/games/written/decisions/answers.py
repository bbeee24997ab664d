"""How the answers to a choice are typed."""

import re

from referee.core.engine import Facts
from referee.core.names import Ambiguous, Names, Unknown, Words
from referee.core.text import _
from referee.core.zones import TABLE, ZoneKind, seat_owner, team_owner
from referee.games.other.decisions.card_names import deck_names, typed_card
from referee.games.other.engine.naming import typed_owner
from referee.games.written.deck import components_of
from referee.games.written.engine.questions import ChoiceQuestion, PossibleAnswer
from referee.games.written.naming import deck_of
from referee.games.written.state import WrittenState
from referee.language.parsing.words import key_of
from referee.language.tree.kinds import CARD, NUMBER, PLAYER, TEAM

_PLACE = re.compile(r"#?([0-9]{1,4})")


def typed_answer(question: ChoiceQuestion, answer: PossibleAnswer, state: WrittenState) -> str:
    """An answer as it is typed. A card that is named by its place has its zone before it, if that is needed."""
    if question.kind in (PLAYER, TEAM):
        return typed_owner(answer.name, state)
    if question.kind != CARD:
        return answer.name
    zone, mark, rest = answer.name.rpartition("#")
    if not mark:
        return typed_card(state.deck, rest)
    words = f"#{rest}" if rest.isdecimal() else typed_card(state.deck, rest)
    zones = {state.machine.board.zone_of.get(each.card) for each in question.answers}
    spec = state.machine.board.spec(zone)
    owner = "" if spec.owner in (TABLE, seat_owner(question.seat)) else f"{typed_owner(spec.owner, state)} "
    return words if len(zones) == 1 else f"{owner}{spec.name} {words}"


def cut_answer(question: ChoiceQuestion, words: Words, state: WrittenState) -> tuple[str, Words]:
    """The answer that some words start with, as a move names it, and the rest of them. It may not be a legal one."""
    if question.kind == CARD:
        return _cut_card(question, words, state)
    if question.kind == NUMBER:
        if not re.fullmatch("-?[0-9]{1,9}", words[0]):
            raise Unknown(_('"{text}" is not a whole number.').format(text=words[0][:60]))
        return str(int(words[0])), words[1:]
    names = _names(question, state)
    own, rest = names.cut(words)
    if not names.matches(own) and question.kind.column:  # Such as "sevens" for 7.
        values = components_of(state.deck).values[question.kind.column]
        if same := [value for value in values if key_of(value) == key_of(words[0])]:
            return same[0], words[1:]
    return names.one(own), rest


def _names(question: ChoiceQuestion, state: WrittenState) -> Names[str]:
    if question.kind == PLAYER:
        return Names(
            _('Nobody here is called "{name}".'),
            [(name, f"seat-{seat}") for seat, name in enumerate(state.setup.players)],
        )
    if question.kind == TEAM:
        teams = [team_owner(team) for team in range(components_of(state.deck).teams)]
        return Names(_('Nobody here is called "{name}".'), [(typed_owner(team, state), team) for team in teams])
    unknown = _('"{name}" is not a {kind}.').replace("{kind}", question.kind.noun.replace("{", "").replace("}", ""))
    return Names(unknown, [(value, value) for value in components_of(state.deck).values[question.kind.column]])


def _cut_card(question: ChoiceQuestion, words: Words, state: WrittenState) -> tuple[str, Words]:
    answers = question.open_answers()
    placed = (each for name, each in answers.items() if "#" in name)
    by_place = Names[str](
        "", codes=[(words, each.name) for each in placed for words in _spellings(question, each, state)]
    )
    own, rest = by_place.cut(words)
    if by_place.knows(own):
        return by_place.one(own), rest
    if placed_card := _in_named_row(question, words, state):
        return placed_card
    if found := _PLACE.fullmatch(words[0]) if words[0].startswith("#") else None:
        return _at_place(question, int(found[1]), state), words[1:]
    return cut_card(words, state, [name.rpartition("#")[2] for name in answers], answers)


def _spellings(question: ChoiceQuestion, answer: PossibleAnswer, state: WrittenState) -> set[str]:
    """The ways to type a card by its place."""
    zone, _mark, rest = answer.name.rpartition("#")
    spec = state.machine.board.spec(zone)
    words = f"{spec.name} #{rest}" if rest.isdecimal() else f"{spec.name} {typed_card(state.deck, rest)}"
    owner = typed_owner(spec.owner, state)
    is_own = spec.owner in (TABLE, seat_owner(question.seat))
    return {
        typed_answer(question, answer, state),
        f"{owner} {words}",
        f"{owner}'s {words}",
        *([words] if is_own else []),
    }


def cut_card(
    words: Words, facts: Facts, likely: list[str], answers: dict[str, PossibleAnswer] | None = None
) -> tuple[str, Words]:
    """The id of the card that some words start with. Of several that they fit, it is the one that is `likely`."""
    names = deck_names(deck_of(facts))
    own, rest = names.cut(words)
    fitting = names.fitting(own)
    if not fitting:
        raise names.unknown(own)
    meant = [card for card in fitting if card in likely] or fitting
    if len(meant) > 1:
        raise Ambiguous.among(" ".join(own), (typed_card(deck_of(facts), card) for card in meant[:8]))
    placed = [name for name in answers or () if name.endswith(f"#{meant[0]}")]
    return placed[0] if placed and meant[0] not in (answers or ()) else meant[0], rest


def _in_named_row(question: ChoiceQuestion, words: Words, state: WrittenState) -> tuple[str, Words] | None:
    """The answer for a card that could be typed by its name, if some words start with its row and its place."""
    if not any(word.startswith("#") for word in words[1:]):
        return None
    board, codes = state.machine.board, list[tuple[str, str]]()
    for answer in question.answers:
        if answer.card in board.zone_of and board.spec(board.zone_of[answer.card]).kind is ZoneKind.ROW:
            key, place = board.place(answer.card)
            codes += (
                (each, answer.name)
                for each in _spellings(question, PossibleAnswer(f"{key}#{place + 1}", answer.card), state)
            )
    names = Names[str]("", codes=codes)
    own, rest = names.cut(words)
    return (names.one(own), rest) if names.knows(own) else None


def _at_place(question: ChoiceQuestion, place: int, state: WrittenState) -> str:
    """The answer for the card at a place in the one row that is chosen from."""
    board = state.machine.board
    keys = {board.zone_of[each.card] for each in question.answers if each.card in board.zone_of}
    rows = {key for key in keys if board.spec(key).kind is ZoneKind.ROW}
    if len(rows) != 1:
        raise Unknown(_("Name the card, or type moves to see what you can choose."))
    (row,) = rows
    cards = board.order[row][place - 1 : place] if place else ()
    return next((each.name for each in question.answers if each.value in cards), f"{row}#{place}")
