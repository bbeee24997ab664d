"""A designer's rules.md: finding it, setting it as a book, and its faults."""

import re
import shutil
from pathlib import Path

import pytest
from lxml import html
from PIL import Image

import pnp
from pnp import renderer
from pnp.sheets.options import PrintOptions
from pnp.workshop.preview import Preview
from referee import ReadOptions, UserError, ask, load_deck
from referee.cdl.finding import find_deck
from referee.cdl.loader import deck_from_text, examine_deck, with_house_rules
from referee.cdl.writing import xml_of
from referee.core import limits
from referee.core.manual.markdown import read_prose
from referee.games import has_rulebook
from tests.printing.measure import Printed, bookmarks
from tests.test_docs import blocks

CARDS = (
    "Name,Qty,Type,Cost,Text\nSloop,5,Ship,3,Gain 2 {icon:heart}.\nPirate Brig,3,Ship,5,Steal.\nCook,2,Crew,1,Eat.\n"
)
RULES = """\
---
draft: 1
---
# Café Wharf

Sail and trade.

## Setup

1. Deal **five** cards.
2. See [scoring](#scoring).

{card:sloop} {card:Pirate Brig}

![The quay](art/the quay.png)

## Scoring

| Ship | Points |
| --- | ---: |
| Sloop | 2 {icon:heart} |

### Ties

The older player wins.
"""


def folder(rules=RULES, **lists):
    Path("wharf/art").mkdir(parents=True)
    Image.new("RGB", (300, 200), "navy").save("wharf/art/the quay.png")
    Path("wharf/rules.md").write_text(rules, "utf-8")
    for name, text in (lists or {"cards": CARDS}).items():
        if text:
            Path(f"wharf/{name}.csv").write_text(text, "utf-8")
    return "wharf"


def page_of(deck):
    pnp.write_rulebook(deck, "book.html")
    return html.fromstring(Path("book.html").read_text("utf-8"))


def words_of(element):
    return " ".join(element.text_content().split())


def test_a_folder_gives_a_kit_with_its_book(run):
    ran = run("pnp", "kit", folder())
    assert (ran.status, "rules.md is its rulebook" in ran.out, "Warning" in ran.err) == (0, True, False)
    book = Printed(Path("output/cards/rulebook.pdf"))
    words = " ".join(page.words() for page in book.pages)
    assert book.pages[0].words() == "Café Wharf Rulebook Sail and trade."
    assert {"Contents", "Components", "Setup", "Scoring", "Ties", "Card index"} <= bookmarks(book.reader).keys()
    for expected in (
        "The deck has 10 cards",
        "8 cards, 2 different",
        "Deal five cards",
        "The quay",
        "Sloop ×5 Cost: 3",
    ):
        assert expected in words
    assert "draft: 1" not in words
    whole = Printed(Path("output/cards/all-in-one.pdf"))
    assert {"Cards", "Rulebook", "Setup", "Score sheet", "Tuck box"} <= bookmarks(whole.reader).keys()


def test_the_page_shows_cards_pictures_tables_and_icons():
    page = page_of(load_deck(folder()))
    assert page.xpath("//figure[@class='card']/img/@alt") == ["Sloop", "Pirate Brig"]
    assert all(src.startswith("data:image/") for src in page.xpath("//img/@src"))
    assert len(page.xpath("//td[@class='right']/*[@class='icon']")) == 1
    assert {link[1:] for link in page.xpath("//a/@href")} <= set(page.xpath("//@id"))


def test_the_cards_are_counted_under_the_designers_own_heading():
    page = page_of(load_deck(folder("# Wharf\n\n## Aim\n\nWin.\n\n## In the box\n\n- Two dice\n")))
    assert [words_of(each) for each in page.xpath("//main//h2")] == ["Aim", "In the box", "Card index"]
    assert "Two dice The deck has 10 cards." in words_of(page)


def test_html_stays_text_and_only_safe_links_lead_anywhere():
    typed = '<script>alert(1)</script> <img src="x.png"> {{ 1 + 1 }}'
    rules = f"# A <b>\n\n## <i>\n\n{typed}\n\n[a](javascript:go()) [b](notes.txt) [c](https://example.org)"
    page = page_of(load_deck(folder(rules)))
    assert typed in words_of(page)
    assert page.xpath("//script | //h1/b | //h2/i | //img[@src='x.png']") == []
    assert page.xpath("//a[@class='link']/@href") == ["https://example.org"]


def test_check_names_each_fault_with_its_line():
    Image.new("RGB", (9, 9)).save("private.png")
    lines = ["{card:Slop}", "![](../private.png)", "![](art/the key.png)", "![](https://example.org/a.png)"]
    lines += ["A {icon:hert}", "![](art/bad.png)", "![](art/link.png)", "[up](#setp)", "a<br>b", "## Setup"]
    folder("\n\n".join(lines))
    Path("wharf/art/bad.png").write_text("not a picture")
    Path("wharf/art/link.png").symlink_to(Path("private.png").resolve())
    found = {problem.place.line: problem for problem in pnp.check_deck("wharf")}
    expected = ['mean "Sloop"', "outside the deck's", 'mean "art/the quay.png"', "nothing is fetched", 'mean "heart"']
    expected += ["not a PNG", "outside the deck's", 'mean "setup"', "HTML is printed"]
    for line, words in zip(range(1, 18, 2), expected, strict=True):
        assert words in found[line].message
        assert (found[line].place.file, found[line].warning) == (str(Path("wharf/rules.md")), line > 13)


def test_a_fault_stops_the_book_but_not_the_cards_or_the_screen(run):
    folder("Take {card:Slop}.")
    assert (run("pnp", "rulebook", "wharf").status, Path("output").exists()) == (1, False)
    assert run("pnp", "cards", "wharf").status == 0
    assert "Slop" in renderer.rulebook(load_deck("wharf"))


def test_a_saved_deck_keeps_its_rules_when_its_folder_is_gone():
    deck = with_house_rules(load_deck(folder()), {"target": 9})
    shutil.rmtree("wharf")
    saved = deck_from_text(xml_of(deck), "game.toml", {}, deck.origin.texts)
    assert "The quay" in words_of(page_of(saved).find(".//figure[@class='missing']"))
    assert (str(saved.name), ask(saved, "ties").lines[0]) == ("Café Wharf", "The older player wins.")


def test_without_pango_it_is_a_web_page(run, monkeypatch):
    monkeypatch.setattr("pnp.books.typeset._weasyprint", lambda: None)
    ran = run("pnp", "rulebook", folder("# Wharf\n\nSail."), "-o", "book.pdf")
    assert ("Pango is not installed" in ran.err, "Sail." in Path("book.html").read_text("utf-8")) == (True, True)


def test_the_title_names_a_list_but_its_id_stays():
    folder()
    for name in ("wharf", "wharf/cards.csv", "wharf/rules.md"):
        assert (load_deck(name).id, str(load_deck(name).name)) == ("cards", "Café Wharf")
    without = load_deck("wharf", options=ReadOptions(rules_file="none"))
    assert (str(without.name), has_rulebook(without), has_rulebook(load_deck("cardfu"))) == ("Cards", False, True)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("# Wharf: Rules\n# Setup", "Wharf"),
        ("# Setup\n# Play", ""),
        ("## Wharf\n### Setup", "Wharf"),
        ("## Deal\n## Play", ""),
        ("---\ntitle: 'Wharf'\n---\nSail.", "Wharf"),
    ],
)
def test_which_heading_is_the_title(text, title):
    assert read_prose(text, "rules.md").title == title


def test_several_lists_are_piles():
    deck = load_deck(folder(ships=CARDS, events="Name,Text\nStorm,Wet.\nCook,Burn.\n"))
    assert [(card.id, card.pile) for card in deck.cards if "cook" in card.id] == [
        ("cook", "events"),
        ("cook--2", "ships"),
    ]
    assert (deck.id, [str(pile.name) for pile in deck.piles.values()]) == ("wharf", ["Events", "Ships"])
    assert len(deck_from_text(xml_of(deck), "game.toml", {}).cards) == 5


def test_rules_alone_are_a_deck_with_no_cards():
    written = pnp.write_kit(load_deck(folder("# Tag\n\nRun.", cards="")), "out")
    names = {each.path.name for each in written}
    assert ({"rulebook.html", "score-sheets.pdf"} <= names, names & {"cards.pdf", "tuck-box.pdf"}) == (True, set())


def test_among_finished_pictures_an_illustration_is_no_card():
    folder("![](map.png) ![](wolf.png) {card:bear}", cards="")
    for name, size in {"map": (900, 300), "wolf": (630, 880), "bear": (630, 880)}.items():
        Image.new("RGB", size, "teal").save(f"wharf/{name}.png")
    assert [str(card) for card in load_deck("wharf").cards] == ["bear", "wolf"]
    assert pnp.check_deck("wharf") == []


def test_a_deck_names_its_rules_and_the_option_overrules_it(run):
    folder()
    Path("other.md").write_text("Whistle loudly.")
    deck = '<deck cdl="1" id="d" rules-file="{}"><card id="sloop"/><card id="pirate-brig"/></deck>'
    Path("deck.xml").write_text(deck.format("wharf/rules.md"))
    assert pnp.check_deck("deck.xml") == []
    assert run("referee", "ask", "deck.xml", "ties").out.startswith("The older player wins.")
    assert run("referee", "ask", "deck.xml", "whistle", "--rules-file", "other.md").out.startswith("Whistle")
    Path("wharf/deck.xml").write_text(deck.format("../other.md"))
    with pytest.raises(UserError, match=r"line 1: .* outside the deck's folder"):
        load_deck("wharf")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("rulebook cardfu --rules-file wharf/rules.md", "has its own rules"),
        ("rulebook score-pad --rules-file rule.md", 'no file "rule.md"'),
        ("rulebook score-pad --rules-file rules.docx", "not plain text"),
        ("rulebook score-pad", "--rules-file FILE"),
        ("convert wharf wharf/cards.csv --force", "the deck itself"),
    ],
)
def test_what_is_refused(run, command, words):
    folder()
    Path("rules.docx").write_bytes(b"PK\x03\x04")
    ran = run("pnp", *command.split())
    assert (ran.status, words in ran.err) == (1, True), ran.err


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        (limits.RULEBOOK, "a" * 200_001),
        (limits.RULEBOOK, "a" * 900_000),
        (limits.PARAGRAPHS, "a\n\n" * 10_001),
        (limits.DEPTH, ">" * 500 + " deep"),
        (limits.DEPTH, "*a " * 2000 + "b* " * 2000),
        (limits.BOOK_PICTURES, "{card:Cook}" * 301),
    ],
    ids=["long", "huge", "paragraphs", "quotes", "styles", "pictures"],
)
def test_limits(limit, text):
    with pytest.raises(UserError, match=re.escape(str(limit))):
        pnp.write_rulebook(load_deck(folder(text)), "book.html")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_rules_as_windows_saves_them(encoding):
    folder()
    Path("wharf/rules.md").unlink()
    Path("wharf/RULES.MD").write_bytes(RULES.replace("\n", "\r\n").encode(encoding))
    assert load_deck("wharf").origin.texts == {"rules.md": RULES}


def test_a_watch_shows_the_cards_of_a_folder():
    file = find_deck(folder(ships=CARDS, events="Name,Text\nStorm,Wet.\n"))
    preview = Preview(file, lambda report: examine_deck(file, {}, report), PrintOptions())
    preview.refresh()
    assert (str(preview.deck.name), preview.problems, sum(card.copies for card in preview.cards)) == (
        "Café Wharf",
        [],
        11,
    )


def test_the_manuals_example(run):
    Path("ferry").mkdir()
    for name, language in (("cards.csv", "csv"), ("rules.md", "markdown")):
        Path("ferry", name).write_text(*blocks("docs/own-rulebook.md", language), "utf-8")
    assert pnp.check_deck("ferry") == []
    assert run("referee", "ask", "ferry", "who goes first?").out in blocks("docs/own-rulebook.md", "console")[0]
