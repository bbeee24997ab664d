"""The taps of a written game. Only what is legal can be tapped, and a card is tapped where it lies."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from referee.core.decisions import FIRST, ROLL, Input, Menu, MoveLine, Submission, Tap, TapStyle
from referee.core.decisions.taps import first_menu as standard_menu
from referee.core.display import Tile, seat_key
from referee.core.engine import Move, Pass
from referee.core.names import split
from referee.core.text import _, capitalised
from referee.core.zones import ZoneKind
from referee.games.other.decisions.card_names import typed_card
from referee.games.other.display.tiles import card_tile, lying_tile
from referee.games.other.engine.card_labels import card_name
from referee.games.other.engine.layout import cards_by_id
from referee.games.written.decisions.answers import typed_answer
from referee.games.written.decisions.by_hand import by_hand_move
from referee.games.written.decisions.listing import opening_question, typed_option
from referee.games.written.display.prompts import asked, number_question, without_condition
from referee.games.written.engine import moves
from referee.games.written.engine.questions import (
    ByHandQuestion,
    ChoiceQuestion,
    OptionsQuestion,
    PossibleAnswer,
    WhichCards,
    YesOrNo,
)
from referee.games.written.naming import answer_words
from referee.games.written.state import WrittenState, answers_to
from referee.language.tree.kinds import CARD, NUMBER, PLAYER

_LONGEST_LABEL = 60


class _Draft(NamedTuple):
    """A choice in the making, with the moves and the words so far."""

    state: WrittenState  # In which the cards lie.
    question: ChoiceQuestion
    label: str  # Of the button that makes the moves.
    moves: tuple[Move, ...] = ()
    words: tuple[str, ...] = ("choose",)
    is_forced: bool = False  # The referee would give its only answer itself.


def first_menu(state: WrittenState, seat: int) -> Menu:
    prompt, question = asked(state.view(None), names_actions=True), state.question_for(seat)
    if question is None:
        return _table_menu(state, seat, prompt)
    if isinstance(question, ByHandQuestion):
        act = Tap("act", _("Do something..."), then=partial(_by_hand_menu, state, seat), public=True)
        return Menu(prompt, [_stop_tap(moves.DoneChoosing(seat), TapStyle.MAIN)._replace(public=True), act])
    if isinstance(question, ChoiceQuestion):
        label = _("Use it") if question.is_reaction else capitalised(question.action) or _("Choose")
        taps = list(_answer_taps([_Draft(state, question, label)]))
    else:
        taps = _option_taps(state, question)
    stops = [move for move in answers_to(question) if isinstance(move, Pass | moves.DoneChoosing)]
    stop_taps = [_stop_tap(move, TapStyle.PLAIN if taps else TapStyle.MAIN) for move in stops]
    return Menu(prompt, [*taps, *stop_taps], _asking_card(state, question))


def _asking_card(state: WrittenState, question: ChoiceQuestion | OptionsQuestion) -> list[Tile]:
    """The card whose text asks for a number, if any. The rest of that text says what the number is for."""
    if not isinstance(question, ChoiceQuestion) or question.kind != NUMBER:
        return []
    asking = (card for card in cards_by_id(state.deck) if card_name(state.deck, card) == question.source.rule)
    return [card_tile(state.deck, card, "asking") for card in asking][:1]


def _stop_tap(move: Move, style: TapStyle) -> Tap:
    word, label = ("pass", _("Pass")) if isinstance(move, Pass) else ("done", _("Done"))
    return Tap(f"stop:{word}", label, style, then=lambda: MoveLine(word, [move]))


def _option_taps(state: WrittenState, question: OptionsQuestion) -> list[Tap]:
    """An option that starts with cards is begun by tapping one. Any other has a button."""
    drafts, buttons = [], []
    for option in question.options:
        take = moves.Take(question.seat, option.name)
        label = capitalised(option.name if option.is_action else option.words.rstrip("."))[:_LONGEST_LABEL]
        words = typed_option(option, is_alone=len(state.asker.options) == 1)
        trial, choice = opening_question(state, question.seat, option)
        button = Tap(f"option:{option.place}", label, TapStyle.MAIN if len(question.options) == 1 else TapStyle.PLAIN)
        draft = choice and _Draft(trial, choice, label, (take,), words, is_forced=trial is state)
        if draft and choice and choice.kind == CARD and choice.least:
            drafts.append(draft)
        elif draft and not draft.is_forced:
            buttons.append(button.leading_to(partial(_choice_menu, draft)))
        else:
            buttons.append(
                button.leading_to(partial(MoveLine, "yes" if words == ("choose",) else " ".join(words), [take]))
            )
    return [*_answer_taps(drafts), *buttons]


def _choice_menu(draft: _Draft) -> Menu:
    """The next answer of a choice, or the button that ends it."""
    question = draft.question
    tiles = [_tile(draft, answer) for answer in question.picked] if question.kind == CARD else []
    is_full = len(question.picked) >= question.most or not question.open_answers()
    taps = [] if is_full else list(_answer_taps([draft]))
    if question.is_enough:
        ending = () if is_full else (moves.DoneChoosing(question.seat),)
        line = MoveLine(" ".join(draft.words), (*draft.moves, *ending)[: 1 if draft.is_forced else None])
        taps.insert(0, Tap("confirm", draft.label if question.picked else _("None"), TapStyle.MAIN, then=lambda: line))
    return Menu(_choice_prompt(question, tiles), taps, tiles[-1:], [tile.key for tile in tiles], gathers=True)


def _choice_prompt(question: ChoiceQuestion, picked: Sequence[Tile]) -> str:
    """What is asked, and how far the answer has come."""
    sentence = without_condition(question.source.words)
    if question.kind == NUMBER:
        return number_question(sentence)
    if picked and question.most == 1:
        return picked[0].name
    if picked and question.least == question.most:
        return _("{sentence} ({count} of {total})").format(sentence=sentence, count=len(picked), total=question.most)
    return sentence


def _answer_taps(drafts: Sequence[_Draft]) -> Iterator[Tap]:
    """A tap for each answer. A card that several actions could start with leads to a button for each."""
    by_key: dict[str, tuple[Tap, list[_Draft]]] = {}
    for draft in drafts:
        question, names = draft.question, draft.question.open_answers()
        usable = (each for each in question.answers if each.name in names and each.value not in question.picked_values)
        for answer in sorted(usable, key=partial(_deck_place, draft)):
            tap = _answer_tap(draft, answer)
            is_twin = tap.in_place and question.groups is None
            by_key.setdefault(tap.key, (tap, []))[1].append(_after(draft, answer if is_twin else names[answer.name]))
    for tap, following in by_key.values():
        yield tap.leading_to(partial(_next, following, tap))


def _deck_place(draft: _Draft, answer: PossibleAnswer) -> int:
    ids = list(cards_by_id(draft.state.deck)) if draft.question.kind == CARD and draft.state.setup.physical else []
    return ids.index(answer.name) if answer.name in ids else 0


def _after(draft: _Draft, answer: PossibleAnswer) -> _Draft:
    question = draft.question
    return draft._replace(
        question=question._replace(picked=(*question.picked, answer)),
        moves=(*draft.moves, moves.PickAnswer(question.seat, answer.name)),
        words=(*draft.words, typed_answer(question, answer, draft.state)),
    )


def _next(drafts: Sequence[_Draft], tap: Tap) -> Menu | MoveLine:
    first = drafts[0]
    if first.question.most == 1 and (first.question.kind != CARD or (first.state.setup.physical and len(drafts) == 1)):
        return MoveLine(" ".join(first.words), first.moves[: 1 if first.is_forced else None])
    if first.state.setup.physical and not tap.in_place and len(drafts) == 1:
        return MoveLine(" ".join(first.words), first.moves)  # What may be picked next depends on this card.
    menus = [_choice_menu(draft) for draft in drafts]
    if len(menus) == 1:
        return menus[0]
    buttons = []
    for place, (draft, menu) in enumerate(zip(drafts, menus, strict=True)):
        is_ready = [each.key for each in menu.taps] == ["confirm"]
        then = menu.taps[0].follow if is_ready else partial(_choice_menu, draft)
        buttons.append(Tap(f"way:{place}", draft.label, TapStyle.PLAIN if place else TapStyle.MAIN, then=then))
    return menus[0]._replace(prompt=tap.label, taps=buttons)


def _answer_tap(draft: _Draft, answer: PossibleAnswer) -> Tap:
    question = draft.question
    label = answer_words(question, answer.name, draft.state)
    if question.kind == CARD:
        tile = _tile(draft, answer)
        is_listed = tile.key.startswith("listed:")
        return Tap(tile.key, tile.name, face=tile.face if is_listed else "", in_place=not is_listed)
    if question.kind == PLAYER:
        return Tap(seat_key(int(str(answer.value))), label, TapStyle.MAIN)
    place = [each.name for each in question.answers].index(answer.name)
    return Tap(f"answer:{place}", capitalised(label), TapStyle.DIE if question.kind == NUMBER else TapStyle.PLAIN)


def _tile(draft: _Draft, answer: PossibleAnswer) -> Tile:
    """An answer's card as the screen has it. If the table does not show it, its key starts with "listed:"."""
    state, card = draft.state, answer.value
    board, card_id = state.machine.board, answer.name.rpartition("#")[2]
    assert isinstance(card, int)
    key, place = board.place(card)
    zone = board.tabletop.view(draft.question.seat).zones[key]
    if zone.spec.kind is ZoneKind.ROW:
        return lying_tile(zone.cards[place], zone, state.deck)
    if zone.spec.kind is ZoneKind.HAND and card in board.ids and not board.is_real:
        twins = [each for each in board.order[key] if board.ids.get(each) == board.ids[card]]
        return card_tile(state.deck, board.ids[card], f"card:{key}:{board.ids[card]}:{twins.index(card)}")
    if (
        zone.spec.kind is ZoneKind.PILE
        and place == len(zone.cards) - 1
        and zone.cards[place].is_face_up
        and key != "box"
    ):
        return lying_tile(zone.cards[place], zone, state.deck)._replace(key=f"top:{key}")
    known = board.ids.get(card) or card_id
    return card_tile(state.deck, known, f"listed:{answer.name}")


def _table_menu(state: WrittenState, seat: int, prompt: str) -> Menu:
    """What a real table tells the referee."""
    awaited = state.machine.awaited
    if isinstance(awaited, YesOrNo):
        answers = (("yes", _("Yes"), 1), ("no", _("No"), 0))
        return Menu(
            prompt,
            [Tap(word, label, then=partial(MoveLine, word, [moves.Confirm(is_so)])) for word, label, is_so in answers],
        )
    if not isinstance(awaited, WhichCards):
        return standard_menu((FIRST, ROLL), state, seat)._replace(prompt=prompt)
    taps = []
    for move in state.legal_moves():
        if isinstance(move, moves.SettleCard):
            tile = card_tile(state.deck, move.card, f"listed:{move.card}")
            taps.append(
                Tap(
                    tile.key,
                    tile.name,
                    face=tile.face,
                    then=partial(MoveLine, f"flip {typed_card(state.deck, move.card)}", [move]),
                )
            )
        else:
            taps.append(Tap("none", _("No more"), TapStyle.MAIN, then=partial(MoveLine, "flip none", [move])))
    return Menu(prompt, taps)


def _by_hand_menu(state: WrittenState, seat: int) -> Menu:
    def read(typed: dict[str, str]) -> MoveLine:
        words = split(typed.get("sentence", "")) or ["nothing"]
        return MoveLine(" ".join(("do", *words)), [by_hand_move("do", words, state, seat, seat)])

    submit = Tap("do", _("Do it"), TapStyle.MAIN, then=lambda: Submission(read))  # type: ignore[arg-type]
    return Menu(
        _('Say what happens, as a card would: "Draw 2 cards."'), [submit], inputs=[Input("sentence", _("What happens"))]
    )
