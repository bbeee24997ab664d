"""A sentence has one meaning, however it is typed, or it is an error that teaches."""

import os
import re
import shlex
from pathlib import Path
from random import Random

import pytest

import pnp
from referee import Table, UserError, load_deck
from referee.games import game_of
from referee.language.grammar import GRAMMAR
from tests.helpers import ROOT
from tests.written.games import deck_of, errors_of, examples, random_states, rules_text, table_of


def meaning(text, **parts):
    """What a card's text is taken to mean."""
    deck = deck_of(rules_text(**parts), text)
    assert errors_of(deck) == []
    lines = game_of(deck).explain(deck)
    return [line.strip() for said, line in zip(lines[::2], lines[1::2], strict=True) if said.startswith("Trial: ")]


def error(text="", **parts):
    (only,) = errors_of(deck_of(rules_text(**parts), text))
    return only


@pytest.mark.parametrize(
    "texts",
    [
        ("Gain 1 coin.", "GAIN ONE COIN", "Get a coin!", "You receive 1 coins.", "+1 coin", "Gain **1** {icon:coin}."),
        ("Draw 2 cards.", "Draw two.", "+2 cards", "You draw 2 cards from the deck."),
        ("Look at an opponent's hand.", "Look at an opponent’s hand."),
        (
            "When you play a Ship, draw a card.",
            "Whenever you play a ship card, draw 1.",
            "Draw a card when you play a Ship.",
        ),
        ("Draw a card. Gain 1 coin.", "Draw a card\nGain 1 coin"),
    ],
)
def test_the_way_that_a_sentence_is_typed_makes_no_difference(texts):
    assert len({tuple(meaning(text)) for text in texts}) == 1


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (
            "Each opponent draws a card, then discard a card.",
            r"\[that player will draw 1 .*\]; choose one of .*your hand",
        ),
        (
            "Each opponent draws a card, then discards a card.",
            r"\[that player will draw 1 .* that player will discard .*\]$",
        ),
        (
            "If you have 3 coins, draw a card and gain 1 coin.",
            r"^if your coins is at least 3 \[draw 1 .*; add 1 to your coins\]$",
        ),
        ("If you have exactly 1 coin, draw a card.", "^if your coins is 1 "),
        ("You may draw a card and lose 1 health.", r"^you may \[draw 1 .*; subtract 1 from your health\]$"),
        ("Gain coins equal to 2 plus the storm times 3.", r"\(2 plus \(the storm times 3\)\)"),
        (
            "If no card in any player's harbour is a Ship, draw a card.",
            r"^if there are no Ship cards among all of \[cards in the harbour",
        ),
        ("Discard the top 3 cards of the deck.", "^discard the top 3 cards of the deck to the discard$"),
        ("Your Ships cost 1 less.", "the cost for you changes by -1, where the type of that card is ship$"),
        ("Gain coins equal to the total cost of the Crew in your hand.", r"for each of the Crew cards in your hand"),
        ("Make the first player the leader.", "^set the leader to the first player$"),
        ("If there are 2 players, draw a card.", "^if the number of players is 2 "),
        (
            "If you have more coins than any opponent, draw a card.",
            r"^if there are no \[your opponents where your coins is at most",
        ),
        (
            "Shuffle every Ship in the discard except the Brig into the deck.",
            r"Ship cards in the discard where the name of that card is not brig\] into",
        ),
        ("An enemy Ship gets -1 power this turn.", "^choose one of .* the power of the chosen card changes by -1$"),
        ("Trash the cheapest card in the market.", r"^choose one of .*is lowest\]; trash the chosen card"),
    ],
)
def test_how_far_each_word_reaches(text, meant):
    assert re.search(meant, meaning(text)[0])


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Choose a card in your hand whose cost is the cost of the top card of the deck. Trash it.", "the chosen card"),
        (
            "Choose a card in your hand. Reveal the top card of the deck. Trash it.",
            "(what was the top card of the deck)",
        ),
        ("Choose a card in your hand. If it is red, draw a card. Otherwise, trash it.", "the chosen card"),
        ("Choose a card in your hand. Reveal the top card of the deck. Trash the chosen card.", "the chosen card"),
        ("Choose a Ship in your hand. Choose a Crew in your hand. Trash the Ship.", "chosen card A"),
        ("Draw a card. Choose an opponent. Trash it.", "the first of the cards that were drawn"),
        ("Gain 1 coin. Trash it.", "this card"),
    ],
)
def test_it_is_the_latest_thing_of_its_kind_outside_a_description(text, meant):
    assert meaning(text)[-1] == f"trash {meant} to the box"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Gain 2 conis.", 'line 8.*column "Text".*stopped at "conis".*Gain 2 ▸conis.*Did you mean this.*Gain 2 coins'),
        ("Draw a card (max 3).", "Brackets are not read"),
        ("Gain 1 coin for each Ship.", "say where to find"),
        ("Shuffle the Ship into the deck.", '"the Ship" could be any of several'),
        ("Your opponent loses 1 health.", "there may be several opponents"),
        ("Draw a card and gain 1 coin if you are stuck.", 'how much this "if" covers'),
        ("Discard them.", 'nothing before "them"'),
        (
            "If you are stuck and you have a coin or your hand is empty, draw a card.",
            "a comma must show which goes first",
        ),
        ("Draw a card. Otherwise, gain 1 coin.", 'has no "If"'),
        ("The leader becomes the first player.", 'Write "Make the leader the first player." or "Make the first'),
        ("Discard a card whose cost is its cost.", "compares a thing with itself"),
        ("Destroy a Ship.", 'say where to find "a Ship", as in "in the market", .*"in play"'),
        ("Play a Ship from your hand to your harbour.", "say whether the text of the card that is played is done"),
        ("Take a card.", 'say where to find "a card"'),
        ("Destroy all Ships.", 'say where to find "all Ships"'),
        ("Choose a Ship in your hand. Discard the rest.", 'nothing before "the rest"'),
        ("Gain 1 health for each Ship in your harbour, up to 20.", "could limit the gain or the total"),
        ("Whenever a player takes damage, gain 1 coin.", 'a player has no counter "damage"'),
        ("When you rest this card, draw a card.", "that action chooses no card"),
        ("Gain an extra buy.", 'Write "Take an extra action."'),
        ("You may rest quickly.", 'stopped at "quickly"'),
        ("If it is blorp, draw a card. Otherwise, discard it.", 'stopped at "blorp"'),
        ("Cancel it.", "nothing to cancel"),
        ("Trump becomes a type.", "a colour can never be a type"),
        ("Banish a card from your hand.", "Sentences like it.*Trash a card in your hand"),
        ("Draw a card" + ", then draw a card" * 20, "limit of 80 words"),
    ],
)
def test_an_error_says_where_why_and_what_would_be_read(text, told):
    assert re.search(told, error(text), re.DOTALL)


def test_it_is_not_the_card_that_is_being_described():
    said = meaning("Choose a card in your hand. Discard a card in the market with the same type as it.")[-1]
    assert "where the type of that card is the type of chosen card A" in said
    said = meaning("Choose an opponent. If no player has fewer coins than them, draw a card.")[-1]
    assert "the coins of that player is less than the coins of the chosen player" in said


def test_a_word_with_two_meanings_is_decided_by_its_place_or_shows_both_readings():
    rules = rules_text(components=["Each player has a counter called ships."], setup=["Each player gains 1 ship."])
    assert errors_of(deck_of(rules, "Gain 1 ship for each Ship in your harbour.")) == []
    (both,) = errors_of(deck_of(rules, "Take 2 Ships."))
    assert re.search(r"more than one way.*1\. .*2\. ", both, re.DOTALL)
    assert ("add 2 to your ships" in both, "cards in the box" in both) == (True, True)


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        ({"setup": ["Draw 5 cards."]}, "line 31: it is nobody's turn here"),
        ({"end": []}, "no rule ends this game"),
        ({"rounds": ["Each player draws a card."]}, "gives nobody a turn"),
        ({"special": ["The limit is 7."]}, 'defines "limit", which no rule or card uses'),
        ({"special": ["A card is big if it is huge.", "A card is huge if it is big."]}, 'stopped at "huge"'),
        ({"turn": ['Do "Scorring".'], "more": "## Scoring\n\n- Gain 1 coin."}, 'Did you mean "Scoring"'),
        ({"end": ["When the deck is empty, the game ends.", "If you have a coin, you win."]}, "nobody's turn"),
        ({"end": ["When the deck is empty, the game ends.", "If the storm is 5, everyone loses."]}, "say when"),
        ({"turn": ["Choose one:"]}, "a list must follow"),
        ({"components": ["The deck is a counter."]}, '"deck" is already named by rule R2'),
        ({"components": ["The bag is a pile."]}, "say which way up"),
        ({"components": ["This game is for 2 to 12 players."]}, "1 to 8 players"),
        ({"turn": "".join(f"{'  ' * depth}- Repeat 2 times:\n" for depth in range(8))}, "nested deeper"),
    ],
)
def test_a_fault_in_the_rules_is_named(parts, told):
    with pytest.raises(UserError, match=told):
        Table(deck_of(rules_text(**parts)), ["Ann", "Bob"])


def test_rules_in_a_later_version_of_the_language_are_refused():
    with pytest.raises(UserError, match="version 2 of the rules language"):
        Table(deck_of(rules_text().replace("rules: 1", "rules: 2")), ["Ann", "Bob"])


def test_a_text_that_could_never_take_effect_is_an_error():
    turn = ["**Play.** Choose a card in your hand. Do what it says. Discard it."]
    assert "no rule puts that card in one" in error("At the start of your turn, draw a card.", turn=turn)
    assert 'add "Do what it says."' in error("Draw a card.", turn=["Draw a card."])


def test_cards_and_books_print_while_a_sentence_cannot_be_read():
    deck = deck_of(rules_text(turn=["Juggle."]), "Juggle again.")
    assert pnp.write_cards(deck, "cards.pdf").path.stat().st_size
    assert [problem.place.line for problem in pnp.check_deck("game") if not problem.warning] == [8, 36]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_rules_as_people_save_them_mean_the_same(encoding):
    clean = deck_of(rules := rules_text(special=["A card is cheap if its cost is 0.", "You can't play a cheap card."]))
    typed = (
        rules.replace("'", "’")
        .replace("\n- ", "\n*   ")
        .replace(". ", ".  ")
        .replace("\n", " \r\n")
        .replace("--- ", "---")
    )
    Path("game/rules.md").write_bytes(typed.encode(encoding))
    resaved = load_deck("game")
    assert game_of(resaved).explain(resaved)[1::2] == game_of(clean).explain(clean)[1::2]


def test_any_words_are_read_and_run_or_refused():
    chance = Random(0)
    sentences = [line.split() for line in "\n".join(examples("card")).splitlines()]
    words = [*sorted(GRAMMAR.words), "Ship", "coins", "deck", "99999999999", "٣", "(", '"', "é", "0", "d0"]

    def mutant():
        one, other = list(chance.choice(sentences)), chance.choice(sentences)
        at = chance.randrange(len(one))
        one[at : at + chance.randrange(3)] = chance.choice(
            ([chance.choice(words)], other[chance.randrange(len(other)) :], [])
        )
        return " ".join(one)

    for _batch in range(int(os.environ.get("FUZZ", "100")) // 100):
        texts = {f"Card {chr(97 + number // 26)}{chr(97 + number % 26)}x": mutant() for number in range(100)}
        deck = deck_of(rules_text(), texts, copies=1, house_rules={"by-hand": True})
        assert 10 < len(game_of(deck).faults(deck)) < 100
        assert game_of(deck).explain(deck)
        for seed in range(3):
            try:
                assert sum(1 for _state in random_states(deck, 3, seed, most=400))
            except UserError as endless:
                assert "Give it a way to end" in str(endless)  # noqa: PT017 (Only some games have such a card.)


def test_the_tutorial_works_as_it_is_written(run):
    page = (ROOT / "docs" / "writing-rules.md").read_text(encoding="utf-8")
    cards, rules, _check, slip, play, _kit = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    Path("orchard").mkdir()
    Path("orchard/rules.md").write_text(rules, encoding="utf-8")
    Path("orchard/cards.csv").write_text(cards.replace("2 points from", "2 pionts from"), encoding="utf-8")
    (fault,) = [problem for problem in pnp.check_deck("orchard") if not problem.warning]
    assert str(fault).startswith(slip.rstrip())
    Path("orchard/cards.csv").write_text(cards, encoding="utf-8")
    command, *lines = play.splitlines()
    table = Table(load_deck("orchard"), ["Ann", "Bob"], seed=int(shlex.split(command)[-1]))
    assert [" ".join(table.enter(line[2:]).lines) for line in lines[::2]] == lines[1::2]


def test_a_meaning_that_is_given_up_finds_no_fault_in_a_procedure():
    turn = ['**Play.** Roll a die. Choose a card in your hand. Do "Land" with it.']
    rules = rules_text(turn=turn, more="## Land\n\n1. Put it in your harbour, and do what it says.\n")
    (error,) = errors_of(deck_of(rules, "Land now quickly."))
    assert "cards.csv" in error


def test_a_column_of_numbers_with_one_word_in_it_is_named():
    deck_of(rules_text(), "Ships cost you 1 less.")
    cards = Path("game/cards.csv")
    cards.write_text(cards.read_text(encoding="utf-8").replace("red,0,", "red,X,"), encoding="utf-8")
    (error,) = errors_of(load_deck("game"))
    assert 'The column "cost" is read as words, because of "x"' in error


def test_a_faulty_definition_is_listed_before_the_sentences_that_need_it():
    rules = rules_text(
        turn="1. Discard each cheap card in your hand.", special=["A card is cheap if its cost wobbles under 3."]
    )
    with pytest.raises(UserError) as refusal:
        table_of(deck_of(rules, "Discard a cheap card."))
    first, *others = map(str, refusal.value.problems)
    assert 'stopped at "wobbles"' in first
    assert len(others) == 2
    assert all('defines "cheap", mend that one first' in each for each in others)
