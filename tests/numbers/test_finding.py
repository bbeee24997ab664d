"""Which numbers a deck has, what they are called, and changing them in memory."""

import pickle

import pytest

from referee import UserError
from referee.balance.experiment import Version
from referee.cdl.numbers import NumberSort, number_named, numbers_matching, numbers_of, with_numbers
from referee.games import game_of
from tests.decks.lists import delimited
from tests.numbers.games import ROWS, game, shipped_deck, values


def with_text(text):
    others = [["Two-Spot", 1, "Fish", 1, ""], ["Five-Spot", 1, "Fish", 1, ""], ["Fly", 1, "Bug", 1, ""]]
    return game({"cards.csv": delimited([*ROWS, *others, ["Trial", 1, "Beast", 1, text]])})


@pytest.mark.parametrize(
    ("deck", "key", "card", "pile", "sort", "label", "value", "step"),
    [
        ("harbour", "goal", "", "", "house rule", "House rule: goal", 30, 1),
        ("harbour", "sloop.cost", "sloop", "", "column", "Sloop: cost", 6, 1),
        ("harbour", "sloop.qty", "sloop", "", "quantity", "Sloop: quantity", 5, 1),
        ("harbour", "gambler.text1", "gambler", "", "text", 'Gambler: the 8 in "If the roll is at least 8"', 8, 1),
        ("happy-dueling", "rounds", "", "", "house rule", "House rule: rounds", 3, 2),
        ("happy-dueling", "damage2", "", "", "house rule", "House rule: damage 2", 400, 50),
        ("happy-dueling", "fire.accuracy", "", "", "column", "Fire: accuracy", 75, 5),
        ("cardfu", "quick-jab.damage", "quick-jab", "", "column", "Quick Jab: damage", 6, 1),
        ("cardfu", "tiger-claw.damage2", "tiger-claw", "", "column", "Tiger Claw: damage 2", 5, 1),
        ("cardfu", "level3.experience", "", "", "column", "Level 3: experience", 14, 1),
        ("tickle", "slapstick.pom-pom.qty", "pom-pom", "slapstick", "quantity", "Pom-Pom in Slapstick: quantity", 4, 1),
    ],
)
def test_a_shipped_decks_number(deck, key, card, pile, sort, label, value, step):
    [number] = (each for each in numbers_of(shipped_deck(deck)) if each.key == key)
    assert (*number[1:6], number.step) == (card, pile, sort, label, value, step)
    assert {pickle.loads(pickle.dumps(number))} == {number}


def test_a_classic_has_only_house_rules():
    assert {number.sort for number in numbers_of(shipped_deck("hearts"))} == {NumberSort.HOUSE_RULE}


def test_only_columns_of_whole_numbers_that_the_rules_read_count():
    rows = [["Name", "Cost", "Weight", "Worth", "Text"], ["Otter", 2, 7, "3 coins", "Gain 3 coins."], ["Newt", "", 1]]
    assert values(game({"cards.csv": delimited(rows)})) == {
        "bonus": 3,
        "goal": 3,
        "otter.qty": 1,
        "otter.cost": 2,
        "otter.text": 3,
        "newt.qty": 1,
    }


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("Roll 2d6. If the roll is at least 8, gain four fame.", [8, 4]),
        ("Roll 2 dice. Gain 5 fame.", [5]),
        ("Choose one: gain 3 coins; or draw a card.", [3]),
        ("Look at the top 3 cards of the deck. Put one of them in your hand.", [3]),
        ("Gain 4 fame for each Five-Spot in your bank.", [4]),
        ("Gain 3 fame. Take another turn after this one.", [3]),
        ("Gain 1 coin. By hand: hop 3 times.", [1]),
        ("Draw 1 card. If it is a Bird, gain 6 fame.", [6]),
    ],
)
def test_only_the_amounts_in_a_text_count(text, amounts):
    deck = with_text(text)
    assert all(problem.warning for problem in game_of(deck).faults(deck))
    assert [number.value for number in numbers_matching(deck, "trial.text")] == amounts


@pytest.mark.parametrize(
    ("text", "value", "changed"),
    [
        ("Gain 1 coin.", 2, "Gain 2 coins."),
        ("Gain 1 fame.", 2, "Gain 2 fame."),
        ("Draw **2** more cards.", 1, "Draw 1 more card."),
        ("Draw two cards.", 3, "Draw three cards."),
        ("Gain one coin.", 21, "Gain 21 coins."),
        ("+1 Coin", 2, "+2 Coins"),
        ("Discard 1 Bird card.", 2, "Discard 2 Bird cards."),
        ("Discard 1 Fly.", 2, "Discard 2 Flies."),
        ("Discard 1 Fish.", 2, "Discard 2 Fish."),
        ("Gain 2 coins for each Bird in your bank.", 1, "Gain 1 coin for each Bird in your bank."),
        ("If there are 2 Birds in your bank, draw a card.", 1, "If there is 1 Bird in your bank, draw a card."),
    ],
)
def test_the_english_stays_right(text, value, changed):
    assert str(with_numbers(with_text(text), {"trial.text": value}).cards[-1].text) == changed


@pytest.mark.parametrize(
    ("deck", "typed", "key"),
    [
        ("harbour", "Pirate Brig.COST", "pirate-brig.cost"),
        ("harbour", "sloop.copies", "sloop.qty"),
        ("harbour", "sloop.text1", "sloop.text"),
        ("bug-hotel", "Hand size", "hand-size"),
        ("cardfu", "crane kick.probability", "crane-kick.damage-probability"),
        ("tickle", "Fizzpop.wound", "fizzpop.activate-wound"),
        ("tickle", "Slapstick.Pom Pom.count", "slapstick.pom-pom.qty"),
    ],
)
def test_a_key_is_forgiving(deck, typed, key):
    assert number_named(shipped_deck(deck), typed).key == key


def test_a_column_goes_by_its_heading_too():
    assert number_named(game({"cards.csv": delimited(ROWS)}), "otter.price").key == "otter.cost"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (
            "sloop.speed",
            'no number "speed" that the rules read. It has sloop.qty (5), sloop.cost (6) and sloop.text (2)',
        ),
        ("slop.cost", 'The nearest is "Sloop", which has sloop.qty (5)'),
        ("gambler.text", "could be gambler.text1 (8), gambler.text2 (3) or gambler.text3 (1)"),
        ("sloop", "Type one of its numbers: sloop.qty (5)"),
        ("gaol", "The house rules are goal (30) and head-start (2)."),
        ("cost", "as in penny.cost"),
    ],
)
def test_a_wrong_key_leads_to_the_right_one(typed, message):
    with pytest.raises(UserError) as error:
        number_named(shipped_deck("harbour"), typed)
    assert message in str(error.value)


def test_patterns():
    deck = game({"cards.csv": delimited(ROWS)})

    def matching(pattern):
        return " ".join(number.key for number in numbers_matching(deck, pattern))

    assert matching("rules") == "bonus goal"
    assert matching("Heron") == "heron.qty heron.cost heron.text1 heron.text2"
    assert matching("price") == "otter.cost heron.cost newt.cost"
    assert matching("text") == "otter.text heron.text1 heron.text2 newt.text"
    assert matching("heron.text2") == "heron.text2"
    with pytest.raises(UserError, match="Did you mean"):
        matching("herron")


def test_a_word_that_is_a_house_rule_and_a_column_can_be_narrowed():
    deck = shipped_deck("happy-dueling")
    both, rule, column = (numbers_matching(deck, each) for each in ("health", "rules.health", "*.health"))
    assert [number.key for number in rule] == ["health"]
    assert both == rule + column


@pytest.mark.parametrize(
    ("deck", "key", "value"),
    [("harbour", "sloop.cost", -1), ("harbour", "navigator.text", 1), ("happy-dueling", "rounds", 4)],
)
def test_a_value_out_of_range(deck, key, value):
    with pytest.raises(UserError, match=f"{key} cannot be {value}. Expected"):
        with_numbers(shipped_deck(deck), {key: value})


def test_a_simulation_gets_the_changes_under_the_same_keys():
    deck = game({"cards.csv": delimited(ROWS)})
    before = values(deck)
    changes = {"goal": 40, "otter.qty": 0, "otter.cost": 4, "heron.text1": 1, "heron.text2": 0}
    assert values(Version.of(with_numbers(deck, changes)).deck) == before | changes
    assert values(Version.of(deck).deck) == before


def test_a_monster_follows_its_school_unless_it_is_given_its_own_accuracy():
    deck = shipped_deck("happy-dueling")
    assert values(with_numbers(deck, {"fire.accuracy": 90}))["cinder-dragon.accuracy"] == 90
    assert (
        values(with_numbers(deck, {"fire.accuracy": 90, "cinder-dragon.accuracy": 75}))["cinder-dragon.accuracy"] == 75
    )
