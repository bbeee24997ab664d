"""Two tables that differ only in what a seat cannot know look the same to that seat."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from referee import UserError
from referee.games.other.decisions.spelling import move_line
from referee.games.other.engine import moves
from tests.open_table.tables import as_shown, enter, fetch, random_act, seen, table_of

PROBES = ("play {}", "take {}", "take {} from Bob", "put {} from deck on middle", "flip {}", "add {} score 1")


def twin_games(seed, steps, observer, saves=(None, None)):
    """Yield a random game at each step, beside one in which the cards that the observer never sees are swapped."""
    scout, chance = table_of("standard", "deal 3", players=3, seed=seed), Random(seed)
    match, known = scout._match, set()
    played = [match.history.last.moves]
    for _ in range(steps):
        known |= {card for zone in match.state.view(observer).tabletop.zones.values() for card in zone.known}
        act = random_act(match.state, chance)
        if not (isinstance(act, moves.Search) and act.seat == observer):  # That would leave nothing unseen.
            match.add(step := match.tapped_step(move_line([act], match.state.view(act.seat))))
            played.append(step.moves)
    known |= {card for zone in match.state.view(observer).tabletop.zones.values() for card in zone.known}
    unseen = [card.id for card in match.deck.cards if card.count and card.id not in known]
    swapped = dict(zip(unseen, (*unseen[1:], unseen[0]), strict=True))
    tables = [table_of("standard", players=3, save=save) for save in saves]
    for step_moves in played:
        for table, names in zip(tables, ({}, swapped), strict=True):
            _replay(table, [_renamed(move, names) for move in step_moves])
        yield tables


def _renamed(move, names):
    if isinstance(move, moves.CardComes):
        return moves.CardComes(names.get(move.card, move.card))
    if isinstance(move, moves.CardAct):
        return replace(move, cards=tuple(names.get(card, card) for card in move.cards))
    return move


def _replay(table, step_moves):
    last = table._match.history.last
    step = last.next(move_line(step_moves[:1], last.state.view(step_moves[0].seat)).line)
    for move in step_moves:
        step.apply(move)
    table._saved_match.add(step)


def shown_to(table, seat):
    """The view, the log and the lines that a seat gets."""
    last = table._match.history.last
    log = (table.news(), table.history, last.public_line, table._match.narrator.news(last.headlines))
    own = () if seat is None else table.private_news(seat)
    return table._match.state.view(seat).tabletop, log, own, table.card_lists(seat), table.legal_lines(seat)


def menu_of(table, seat):
    return as_shown(table._match.rules.controls.menu(table._match.state, seat, {}))


def answers_to(table, seat, cards):
    answers = []
    for line in (probe.format(card) for probe in PROBES for card in cards):
        try:
            answers.append(table.caution(line, seat))
        except UserError as error:
            answers.append(str(error))
    return answers


@pytest.mark.parametrize("seed", range(6))
def test_cards_that_a_seat_never_sees_change_nothing_that_it_is_shown(seed):
    seat, differed = seed % 3, 0
    for index, (one, other) in enumerate(twin_games(seed, 45, seat)):
        assert shown_to(one, seat) == shown_to(other, seat)
        assert shown_to(one, None) == shown_to(other, None)
        if index % 9 == 0:
            assert menu_of(one, seat) == menu_of(other, seat)
            cards = seen(one, f"hand-{(seat + 1) % 3}", (seat + 1) % 3)[:2]
            assert answers_to(one, seat, cards) == answers_to(other, seat, cards)
        differed += any(shown_to(one, each)[0] != shown_to(other, each)[0] for each in range(3))
    assert differed > 20


@pytest.mark.parametrize("seed", range(4))
def test_which_card_another_hides_changes_nothing_that_a_seat_is_shown_and_none_is_lost(seed):
    table, chance, compared = table_of("list", "deal 2", players=3, seed=seed), Random(seed), 0
    match, every = table._match, Counter(ant=3, bee=2, cow=1) + Counter(["road-to-ruin", "spell-fire"])
    for _ in range(60):
        act = random_act(match.state, chance)
        if seen(table, "deck") and len(seen(table, "hand-0")) < 3:
            act = moves.MoveCards("deck", "hand-0", count=1, seat=0)
        match.add(match.tapped_step(move_line([act], match.state.view(act.seat))))
        tabletop = match.state.tabletop.copy()
        assert Counter(card for key in list(tabletop.zones) for card in tabletop.take_out(key)) == every
        held = sorted(set(seen(table, "hand-0", 0)))
        for to, facing in (("deck", None), ("hand-1", None), ("middle", "down")) if held[1:] else ():
            outcomes = []
            for card in held[:2]:
                hiding = moves.MoveCards("hand-0", to, facing, cards=(card,), seat=0)
                match.add(match.tapped_step(move_line([hiding], match.state.view(0))))
                outcomes.append(shown_to(table, 2))
                match.undo()
            assert outcomes[0] == outcomes[1]
            compared += 1
    assert compared > 20


def test_a_card_seen_going_into_a_hand_is_known_until_a_hidden_move():
    table = table_of("list", f"{fetch('Ann', 'Cow', 'Bee')}; Ann: play Cow; Ann: take Cow", players=3)
    assert seen(table, "hand-0", 2) == seen(table, "hand-0") == ["cow", None]
    enter(table, "Ann: draw; Ann: discard Bee")
    assert seen(table, "hand-0", 2) == ["cow", None]
    enter(table, "Bob: take from Ann")
    assert seen(table, "hand-0", 2) == seen(table, "hand-1", 2) == [None]
    assert "cow" in seen(table, "hand-0", 1) + seen(table, "hand-1", 1)


def test_playing_one_of_two_twins_does_not_tell_that_there_was_another():
    shown = "Ann: reveal Ant to Bob; Ann: play Ant"
    one = table_of("list", f"{fetch('Ann', 'Ant', 'Cow')}; {shown}")
    two = table_of("list", f"{fetch('Ann', 'Ant', 'Ant')}; {shown}")
    assert seen(one, "hand-0", 1) == seen(two, "hand-0", 1) == [None]


def test_a_peek_is_announced_and_lasts_until_a_shuffle():
    table = table_of("list")
    assert enter(table, "Bob: peek 2") == "Bob peeks at 2 cards in the deck."
    *rest, second, top = seen(table, "deck", 1)
    assert top
    assert second
    assert not any(rest)
    assert not any(seen(table, "deck", 0))
    assert not table.private_news(0)
    assert table.private_news(1)
    enter(table, "Ann: draw")
    assert seen(table, "hand-0", 1) == seen(table, "hand-0", 0) == [top]
    enter(table, "shuffle")
    assert not any(seen(table, "deck", 1))


def test_a_search_ends_when_the_pile_changes():
    table = table_of("list", "Ann: search")
    assert [len(table.card_lists(seat)) for seat in (0, 1, None)] == [1, 0, 0]
    enter(table, "Bob: draw")
    assert table.card_lists(0) == []


@pytest.mark.parametrize(
    "line", ["give Spell: Fire to Bob", "put Spell: Fire under deck", "play Spell: Fire down", "note I hold Fire"]
)
def test_a_line_that_names_a_secret_is_only_its_verb_to_the_others(line):
    table = table_of("list", fetch("Ann", "Spell: Fire", "Cow"), players=3)
    reply = table.enter(f"Ann: {line}")
    assert reply.is_secret
    assert table.history[-1] == f"Ann: {line.split()[0]}"
    assert "Fire" not in " ".join((*reply.lines, *table.history, enter(table, "record"), enter(table, "undo")))


def test_a_shared_screen_offers_only_what_an_onlooker_may_see_while_its_hand_is_covered():
    def public_menu(card):
        table = table_of("list", f"{fetch('Ann', card, 'Ant')}; Ann: play {card} down; Ann: put Ant on deck; Ann: draw")
        menu = table._match.rules.controls.menu(table._match.state, 0, {})
        return as_shown(menu._replace(taps=[tap for tap in menu.taps if tap.public]), depth=3)

    assert public_menu("Cow") == public_menu("Bee")


def test_the_record_names_no_hand_while_a_correction_could_reopen_the_game():
    table = table_of("list", f"{fetch('Bob', 'Cow')}; Bob: note I hold Cow; round 100 0", target=10)
    assert table.summary()["over"]
    assert "Cow" not in enter(table, "record")
    assert "Never left a hand: Cow" in enter(table, "end; record")
    enter(table, "correct 1 Ann 1")
    assert table.summary()["over"]


def test_the_hand_of_a_player_who_leaves_goes_unseen_under_its_piles():
    table = table_of("piles", "Bob: draw 2; Bob: draw from events; leave Bob")
    assert [seen(table, zone) for zone in ("hand-1", "pile-loot", "pile-events")] == [[], [None] * 8, [None] * 4]
