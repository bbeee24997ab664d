"""A written game's numbered book, its translations, its reference cards and its kit."""

import re
from pathlib import Path

import pytest
from lxml import html
from pypdf import PdfReader

import pnp
from pnp import renderer
from referee import Table, UserError, ask, in_language, load_deck
from referee.core.manual import blurb_of
from referee.core.text import plain
from referee.files import library_games
from referee.games import game_of
from referee.games.written.deck import reading_of
from tests.written.games import NAMES, deck_of, rules_text

ENGLISH = """\
---
rules: 1
age: 7
---
# Trial

Draw and win.

## Tips

- Be bold.

## Components

- This game is for 2 to 3 players.
- The deck is a face-down pile.
- Each player has a hand, and a counter called coins.
- The goal is 5. The bonus is 5.
- The option "fast" is off.

## Your turn

1. Choose one:
   - **Work.** Gain 1 coin.
   - **Rest.** Do nothing.

## The end

- When you have at least as many coins as the goal, you win.
"""
FRENCH = """\
# Essai

Piochez et gagnez.

## Conseils

- Osez.
- Osez encore.

## Matériel

- Ce jeu se joue à 2 ou 3.
- La pioche est face cachée.
- Chacun a une main et des pièces.
- Le but est de cinq. La prime est de 5.
- L'option « rapide » est désactivée.

## Votre tour

1. Au choix :
   - **Travail.** Gagnez 1 pièce.
   - **Repos.** Ne faites rien.

## La fin

- Qui atteint le but gagne.
"""


def book_of(deck):
    return html.fromstring(renderer.rulebook(deck))


def numbered(book):
    """Each rule's own words in a book, by the number beside them."""
    items = book.xpath("//li[a[@class='rule-number']]")
    return {item[0].text: " ".join("".join(item.xpath("text()|b/text()")).split()) for item in items}


def reference_lines(deck):
    passages = game_of(deck).aids(deck).references
    return [plain(line.text).replace("\xa0", " ") for passage in passages for line in passage.lines]


def bilingual(french=FRENCH, encoding="utf-8", **house_rules):
    Path("game").mkdir()
    Path("game/rules.fr.md").write_text(french, encoding, newline="\r\n")
    return deck_of(ENGLISH, house_rules=house_rules)


@pytest.mark.parametrize("name", library_games())
def test_a_shipped_game_is_numbered_as_the_referee_cites_it_and_has_reference_cards(name):
    deck = load_deck(name)
    printed = game_of(deck).own_book(deck).prose.rules
    cited = reading_of(deck).program.rules
    assert {rule: item.line for rule, item in printed.items()} == {rule: s.place.line for rule, s in cited.items()}
    assert {line.split()[-1] for line in reference_lines(deck)} & set(cited)


def test_the_book_numbers_nested_rules_and_no_prose():
    book = book_of(deck_of(ENGLISH))
    assert list(numbered(book)) == [f"R{number}" for number in range(1, 10)]
    assert numbered(book)["R8"] == "Rest. Do nothing."
    assert book.xpath("//li[text()='Be bold.'][not(@id)]")
    assert book.xpath("//p[@class='players']/text()") == ["2–3 players · Age 7 and up"]
    assert book.get_element_by_id("index") is not None


def test_the_book_states_house_rules_in_their_own_sentences():
    book = book_of(deck_of(ENGLISH, house_rules={"bonus": 40, "fast": "on", "goal": 5}))
    assert numbered(book)["R4"] == "The goal is 5. The bonus is 40."
    assert numbered(book)["R5"] == 'The option "fast" is on.'
    assert book.xpath("//nav/p[@class='tip']//a/text()") == ["R4", "R5"]


def test_the_playing_cards_have_no_index():
    book = book_of(load_deck("hearts"))
    assert not book.xpath("//*[@id='index']")
    assert book.xpath("//figure[@class='card']/img/@alt")[2] == "Queen of Spades"
    assert book.xpath("//p[@class='players']/text()") == ["4 players · Age 8 and up · 45 minutes"]


@pytest.mark.parametrize(
    ("front_matter", "figures"),
    [
        ({"age": "8+", "minutes": "20 - 40 min"}, ("1", "8", "20–40")),
        ({"age": "<b>", "minutes": "soon"}, ("1", "", "")),
    ],
)
def test_a_blurb_takes_only_figures(front_matter, figures):
    assert blurb_of(front_matter, range(1, 2)) == figures


def test_a_kit_has_a_reference_card_for_each_player_even_if_a_sentence_is_unread():
    deck = deck_of(ENGLISH.replace("Do nothing", "Snooze a while"), house_rules={"goal": 9})
    files = {each.path.name: each.path for each in pnp.write_kit(deck, "out")}
    assert files["rulebook.html"].parent == Path("out/game")
    words = " ".join(PdfReader(files["reference-cards.pdf"]).pages[0].extract_text().split())
    assert words.count("Snooze a while. R8") == 3
    assert "score-sheets.pdf" in files
    assert "score-sheets-wide.pdf" not in files


def test_a_reference_card_has_the_turn_the_duties_and_the_end():
    lines = reference_lines(load_deck("hearts", {"goal": 40}))
    assert lines[0] == "Play. Choose a card in your hand. Put it in the trick. R19"
    assert "you must play the two of clubs" in lines[1]
    assert re.search(r"fewest points win\. The goal is 40\. R\d+$", lines[-1])


def test_long_rules_are_cut_short_and_shared_among_cards(run):
    step = "Each player draws a card and gains 2 coins. " * 12
    deck = deck_of(rules_text(turn=[step] * 30))
    assert all(len(line) < 200 for line in reference_lines(deck))
    assert "[…]" in reference_lines(deck)[0]
    assert "left out" not in run("pnp", "check", "game").err


def test_a_translation_takes_the_numbers_in_the_book_on_the_card_and_in_ask():
    deck = bilingual(encoding="utf-16", fast=True)
    assert numbered(book_of(deck))["R7"] == "Work. Gain 1 coin."
    with in_language("fr"):
        assert numbered(book_of(deck))["R7"] == "Travail. Gagnez 1 pièce."
        assert numbered(book_of(deck))["R5"] != "L'option « rapide » est désactivée."
        assert reference_lines(deck)[1] == "Travail. Gagnez 1 pièce. R7"
        assert ask(deck, "R9").lines[0] == "Qui atteint le but gagne."


def test_a_house_rule_changes_only_its_own_number_in_a_translation():
    deck = bilingual(goal=9)
    with in_language("fr"):
        assert re.match(r"Le but est de cinq\. La prime est de 5\. .*9", ask(deck, "R4").lines[0])


def test_a_save_holds_a_translation(run):
    Table(bilingual(), NAMES[:2], seed=1, save="game.toml")
    Path("game/rules.fr.md").unlink()
    assert "Ne faites rien." in run("referee", "resume", "game.toml", "--lang", "fr", stdin="ask R8\n").out


@pytest.mark.parametrize(
    ("cut", "fault"),
    [
        ("   - **Repos.** Ne faites rien.\n", r'rules\.fr\.md, line 18: .* 2 under "Votre tour", and 3 under'),
        ("## Conseils\n", r"rules\.fr\.md: the number of headings is 3 here, and 4"),
    ],
)
def test_a_translation_must_match_in_number(cut, fault):
    deck = bilingual(FRENCH.replace(cut, ""))
    assert [problem.warning for problem in pnp.check_deck("game") if re.search(fault, str(problem))] == [False]
    with in_language("fr"):
        assert ask(deck, "R8").lines[0] == "Rest. Do nothing."
        with pytest.raises(UserError, match=r"rules\.fr\.md"):
            pnp.write_rulebook(deck, "book.html")
