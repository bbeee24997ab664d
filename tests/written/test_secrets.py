"""Two matches that differ only in what a seat cannot know show that seat the same things."""

from copy import copy
from dataclasses import replace
from random import Random

from referee import UserError
from referee.core.decisions import Menu
from referee.core.zones import Zone
from referee.games import rules_of
from referee.games.other.decisions.card_names import typed_card
from referee.games.written.compiling.askers import ChoiceProgress
from referee.table.history import History
from tests.written.games import NAMES, enter, rules_text
from tests.written.samples import OWN, SEEDS, every_game, random_lines, sample, seated, sit_down, state_of


def scrambled(table, seat, chance):
    """A table at which the cards that a seat does not know are others. None if some are half chosen."""
    step = table._match.history.last.next("")
    machine = step.state.machine
    if any(getattr(question, "picked", ()) for question in machine.asked):
        return None
    _swap_unknown_cards(machine.board, seat, chance)
    _ask_again(machine)
    if [each.seat for each in machine.asked] != [each.seat for each in state_of(table).machine.asked]:
        return None
    return table_at(table, step)


def _swap_unknown_cards(board, seat, chance):
    zones = board.tabletop.zones
    hidden = [each.card for zone in zones.values() for each in zone.cards if each.card and seat not in each.known_by]
    ids = [*hidden, *(card for zone in zones.values() for card in zone.shuffled)]
    chance.shuffle(ids)
    for key, zone in zones.items():
        cards = [
            each._replace(card=ids.pop()) if each.card and seat not in each.known_by else each for each in zone.cards
        ]
        zones[key] = Zone(zone.spec, tuple(cards), tuple(sorted(ids.pop() for _card in zone.shuffled)))
        board.ids.update((card, each.card) for card, each in zip(board.order[key], cards, strict=True) if each.card)


def _ask_again(machine):
    frame = machine.frames[-1]
    for place, value in enumerate(frame.slots):
        if isinstance(value, tuple) and value and isinstance(value[0], ChoiceProgress):
            frame.slots[place] = tuple(part._replace(question=None) for part in value)
    machine.asked, machine.events = (), None
    frame.next -= 1
    machine.run()


def table_at(table, step):
    """A table of its own that stands at a step."""
    twin, match = copy(table), copy(table._match)
    match.history, match.log = History(step), []
    twin._match, twin._saved_match = match, copy(table._saved_match)
    twin._saved_match.match = match
    return twin


def said(table, line, seat):
    try:
        return table.enter(line, seat).lines
    except UserError as error:
        return str(error)


def refusal(table, line, seat):
    try:
        table._match.typed_step(*table._parser().parse(line, seat))
    except UserError as error:
        return str(error)
    return None


def taps(menu, depth=2):
    reached = [(tap._replace(then=None), tap.follow() if depth else None) for tap in menu.taps[:3]]
    ends = [(tap, taps(end, depth - 1) if isinstance(end, Menu) else getattr(end, "line", "")) for tap, end in reached]
    return menu._replace(taps=[tap._replace(then=None) for tap in menu.taps]), ends


def shown_to(table, seat, lines):
    state = state_of(table)
    menu = taps(rules_of(table.deck).controls.menu(state, seat, {})) if state.may_answer(seat) else None
    answers = [(refusal(table, line, seat), said(table, f"try {line}", seat)) for line in lines]
    return state.view(seat), table.question(), table.legal_lines(seat), menu, answers


def lines_to_try(table, seat, line, chance):
    card = typed_card(table.deck, chance.choice(list(state_of(table).machine.copies)))
    return [line, f"{line} {card}", f"{line.split()[0]} {card}", f"choose {card}", "pass"]


def after(table, line, seat):
    """What a seat has on the table after a line, and what it is told."""
    table = table_at(table, table._match.history.last.next(""))
    table.enter(line)
    view = state_of(table).view(seat)
    lying = replace(view, prompt=None, moves=(), turn=None, turns=0)
    shown = [
        event.cards for event in table._match.history.last.events if hasattr(event, "cards") and event.visible_to(seat)
    ]
    return (
        (lying, [sorted(filter(None, cards)) for cards in shown]),
        (table.news(), table.private_news(seat)),
        table.history,
        view.prompt,
    )


@every_game
def test_a_seat_is_shown_nothing_that_it_cannot_know(game):
    compared = 0
    for seed in SEEDS:
        table, chance = sit_down(sample(game), seed), Random(seed)
        for line in random_lines(table, chance, 40 if game in OWN or len(SEEDS) > 1 else 10):
            seat = chance.choice([table.awaited, chance.randrange(len(table.players))])
            if (twin := scrambled(table, seat, chance)) is None:
                continue
            lines = lines_to_try(table, seat, line, chance)
            assert shown_to(table, seat, lines) == shown_to(twin, seat, lines), line
            compared += 1
            alike = [each for each in twin.moves() if each.split()[0] == line.split()[0]]
            if alike and seat is not None:
                _compare_what_follows(table, twin, line, line if line in alike else chance.choice(alike), seat, game)
    assert compared


def _compare_what_follows(table, twin, line, twins_line, seat, game):
    lying, news, history, prompt = after(table, line, seat)
    twins_lying, twins_news, twins_history, twins_prompt = after(twin, twins_line, seat)
    if lying != twins_lying or (line != twins_line and news != twins_news):
        return  # Something has come to light.
    assert history == twins_history
    if game in OWN:  # No rule of these has a player tell of their hand.
        assert (news, prompt) == (twins_news, twins_prompt), line


def hands(*held):
    """A Setup that gives each player some cards, which nobody else knows."""
    names = zip(("The first player", "The player to the left of the first player"), held, strict=True)
    return [
        *(f"{player} takes {cards} into their hold." for player, cards in names),
        "Each player shuffles their hold.",
        "Each player draws 9 cards from their hold.",
        "Shuffle every card in the box into the deck.",
    ]


def test_the_history_hides_a_card_that_was_the_only_answer():
    turn = "1. **Stash.** Choose a card in your hand. Put it on your hold."
    table = seated(rules_text(setup=hands("1 Sloop", "1 Brig"), turn=turn))
    enter(table, "stash sloop")
    assert table.history == ["stash"]


def test_the_history_hides_a_card_that_is_shown_only_sometimes():
    turn = "1. **Stash.** Choose a card in your hand. If the storm is 9, reveal it. Put it on your hold."
    table = seated(rules_text(setup=hands("1 Sloop and 1 Cook", "1 Brig"), turn=turn))
    enter(table, "stash sloop")
    assert table.history == ["stash"]


def test_anothers_only_answer_cannot_be_guessed():
    turn = "1. **Tax.** Each opponent puts a card from their hand on their hold."
    table = seated(rules_text(setup=hands("1 Sloop", "1 Brig"), turn=turn))
    enter(table, "tax")
    assert refusal(table, "choose brig", 0) == refusal(table, "choose cook", 0) is not None


def test_try_stops_where_a_rule_looks_at_anothers_hand():
    turn = "1. **Guess.** Choose an opponent. If they have a Ship in their hand, gain 1 coin."
    tables = [seated(rules_text(setup=hands("1 Sloop", card), turn=turn)) for card in ("1 Brig", "1 Cook")]
    assert said(tables[0], "try guess", 0) == said(tables[1], "try guess", 0)
    assert ["gains 1 coin" in enter(table, "guess") for table in tables] == [True, False]


def test_a_score_for_hidden_cards_does_not_name_them():
    turn = "1. **Count.** Gain 1 coin for each Ship in your hand."
    table = seated(rules_text(setup=hands("1 Sloop and 1 Cook", "1 Brig"), turn=turn))
    told = enter(table, "count") + enter(table, "why")
    assert "gains 1 coin" in told
    assert "Sloop" not in told


def test_the_last_to_choose_at_once_learns_nothing_by_trying():
    rounds = (
        "1. Each player at once chooses a number from 1 to 2 and gains that many coins.\n2. Each player takes a turn."
    )
    told = []
    for number in (1, 2):
        table = seated(rules_text(rounds=rounds, end=["When you have 2 coins, you win."]))
        enter(table, f"{NAMES[0]}: choose {number}")
        told.append((said(table, "try choose 1", 1), refusal(table, "choose 1 1", 1), table.history))
    assert told[0] == told[1]
