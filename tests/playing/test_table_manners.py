"""What the referee says so that nobody is caught out: warnings, numbered rolls, totals, and a seat taken back."""

import pytest

from referee import Table, UserError, load_deck
from referee.core.decisions import MoveLine
from referee.core.engine import HandOver
from referee.core.text import noun_for
from tests.helpers import enter, table_after
from tests.playing.test_prompt import converse
from tests.written.games import deck_of, rules_text, table_of

ALL_TRIAL = ["Shuffle every Trial into the deck.", "Each player draws 2 cards.", "Each player gains 1 coin."]


def handed_over(*seats):
    table = Table(load_deck("cardfu"), ["Ann", "Bob"], seed=1, save="game.toml")
    table._saved_match.add(table._match.tapped_step(MoveLine("away", [HandOver(seat, "easy") for seat in seats])))
    return Table.resume("game.toml")


def test_a_seat_that_was_given_to_the_computer_is_taken_back_by_typing(capsys):
    table = handed_over(1)
    _shown, kept = converse(table, capsys, "rejoin Bob")
    assert "To take the seat back, type: rejoin Bob" in kept
    assert Table.resume("game.toml").computers == {}
    with pytest.raises(UserError, match="A person plays Bob already"):
        table.enter("rejoin Bob")


def test_a_match_that_everyone_has_left_is_not_played_out_when_it_is_resumed():
    table = handed_over(0, 1)
    assert (table.computers, table.summary()["over"]) == ({}, False)


def test_rolls_in_a_row_are_numbered_and_a_correction_is_not_one():
    deck = deck_of(rules_text(setup=[], turn="1. Roll 2d6.\n2. Roll 2d6.\n3. Roll 2d6."))
    table = table_of(deck, "first Ann", physical=True)
    starts = []
    for line in ("roll 7", "set Ann coins 3", "roll 7", "roll 7"):
        table.enter(line)
        starts.append(table.question().partition(".")[0])
    assert starts == ["Roll number 2", "Roll number 2", "Roll number 3", "Roll 2d6"]


def test_cardfu_warns_before_the_shop_closes_and_ends_on_the_points_that_break_a_tie():
    table = table_after("first Ann; set Ann points 90; set Bob health 0", "cardfu", games=2)
    assert "closes the shop, where Ann still has 90 points" in table.caution("first Bob")
    news = enter(table, "buy Ann health pack; first Bob; set Ann health 0").lines
    assert "90 points earned" in news[-1]
    assert "90 points earned" in table.scoreboard().scores[0].details[0]
    assert table._match.rules.display.scene(table._match.state.view(None)).seats[0].badges[0].brief == "90"


def test_a_written_game_warns_before_a_later_line_passes_up_a_reaction():
    guard = "Steal 1 coin from an opponent. When an opponent steals from you, you may discard this card from your hand"
    table = table_of(deck_of(rules_text(setup=ALL_TRIAL), f"{guard} to cancel it."), "play trial")
    assert "chance to use Trial" in table.caution("draw")
    assert table.caution("pass") == ""


def test_an_amount_is_asked_for_as_a_question_beside_its_card():
    deck = deck_of(rules_text(setup=ALL_TRIAL), "Pay up to 3 coins. Gain 2 health for each coin paid.")
    table = table_of(deck, "play trial")
    match = table._match
    menu = match.rules.controls.menu(match.state, table.awaited, {})
    assert menu.prompt.endswith("Pay up to 3 coins. How many?")
    assert "Gain 2 health" in menu.shown[0].text
    assert "coin" in [gauge.unit for gauge in match.rules.display.scene(match.state.view(None)).seats[0].gauges]


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("Pay up to 3 coins.", 1),
        ("Lose up to 3 coins.", 1),
        ("Steal up to 3 coins from an opponent.", 1),
        ("Give up to 3 coins to an opponent.", 1),
        ("Pay up to 3 health.", 3),
        ("Gain up to 3 coins.", 3),
        ("Pay up to 3 luck.", 3),
        ("Pay up to 3 sails.", 2),
        ("Pay any number of sails.", 2),
    ],
)
def test_an_amount_to_choose_goes_no_higher_than_can_be_taken(text, most):
    counters = [
        "Each player has a counter called luck, which can go below 0.",
        "Each player has a counter called sails, which starts at 3 and never goes below 1.",
    ]
    table = table_of(deck_of(rules_text(counters, ALL_TRIAL), f"{text} Draw that many cards."), "play trial")
    assert [move.answer for move in table._match.state.legal_moves()] == list(map(str, range(most + 1)))


@pytest.mark.parametrize("price", ["Pay up to 3 coins.", "Give up to 3 coins to an opponent."])
@pytest.mark.parametrize(("paid", "gained"), [(0, 0), (1, 6)])
def test_what_follows_a_chosen_amount_goes_by_what_was_paid(price, paid, gained):
    deck = deck_of(rules_text(setup=ALL_TRIAL), f"{price} If you do, gain that much health and 5 health.")
    table = table_of(deck, "play trial")
    seat = table.awaited
    table.enter(str(paid))
    assert table.summary()["players"][seat]["counters"]["health"] == 20 + gained


def test_one_of_a_counter_is_named_in_the_singular():
    names = {"coins": "coin", "lives": "life", "victory points": "victory point", "sacks of oats": "sack of oats"}
    names |= {"berries": "berry", "torches": "torch", "progress": "progress", "focus": "focus", "gold": "gold"}
    assert {name: noun_for(1, name) for name in names} == names
    assert noun_for(0, "coins") == noun_for(2, "coins") == "coins"
