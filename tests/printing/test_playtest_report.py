import itertools
import shutil
from pathlib import Path

import pytest
from lxml import html
from PIL import Image

from pnp import PrintOptions, write_playtest_report
from pnp.books import typeset
from pnp.reports.playtests import series
from referee import Table, load_deck
from referee.core.errors import UserError
from referee.table.saves.replay import Replay
from tests.helpers import SMALL
from tests.printing.measure import Printed

HOSTILE = "</td><script>x</script> R&D; *{a}* <img src=x>"
CARDS = {"axe": "Axe", "bow": "Bow", "cat": "Cat", "dog": "Dog"}
ANN_WINS = "round 5 2; round 1 1; end"
BOB_WINS = "round 0 9; end"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Each line takes a minute, and `clock.append(seconds)` makes a pause."""
    pauses, minutes = [], itertools.count(1_790_000_000, 60)

    class Time:
        @staticmethod
        def time():
            return next(minutes) + sum(pauses)

    monkeypatch.setattr("referee.table.saves.saved_match.time", Time)
    return pauses


def deck_of(cards=CARDS, deck_id="quest", more="", rules=None):
    body = "".join(f'<card id="{key}"><name>{name}</name></card>' for key, name in cards.items())
    Path("deck.xml").write_text(f'<deck cdl="1" id="{deck_id}"><name>{deck_id}</name>{body}{more}</deck>', "utf-8")
    return load_deck("deck.xml", rules)


def go_on(table, lines):
    for line in filter(None, lines.split("; ")):
        table.enter(line)
    return table


def play(file, lines, deck=None, players=("Ann", "Bob"), **options):
    Path(file).parent.mkdir(exist_ok=True)
    return go_on(Table(deck or deck_of(), players, save=file, seed=1, **options), lines)


def fetch(player, *cards):
    """The lines that bring some cards from the deck into a hand."""
    return f"{player}: search; {player}: take {' '.join(cards)} from deck"


def page_of(*saves):
    return html.parse(write_playtest_report(saves, "report.html").path).getroot()


def words(element):
    return " ".join(element.text_content().split())


def said(page, name):
    return words(page.get_element_by_id(name))


def rows(page, name):
    return [list(map(words, row)) for row in page.get_element_by_id(name).xpath(".//tr[td]")]


def winners(page):
    return [row[2] for row in rows(page, "games")]


def test_the_summary_counts_every_finished_game_of_every_save():
    play("a.toml", f"pass; {ANN_WINS}; rematch; {BOB_WINS}; rematch; round 50 0")
    play("b.toml", "round 3 3 1; round -1 -1 0; round 0 0 0; end", players=["bob", "Cat", "Ann"])
    page = page_of("b.toml", "a.toml")
    assert winners(page) == ["Ann", "Bob", "Unfinished", "bob and Cat"]
    assert {row[0]: row[1:] for row in rows(page, "spreads")} == {
        "Players": ["2", "2", "3", "3"],
        "Rounds": ["1", "2", "3", "3"],
        "Turns": ["3", "3", "3", "1"],
        "Minutes": ["2", "3", "3", "3"],
        "Highest final score": ["2", "6", "9", "3"],
        "Lowest final score": ["0", "1", "3", "3"],
        "Gap between highest and lowest": ["1", "3", "9", "3"],
    }
    assert [row[2] for row in rows(page, "by-seat")] == ["2 of 3", "2 of 3", "0 of 1"]
    assert [row[::2] for row in rows(page, "by-player")] == [["Bob", "2 of 3"], ["Cat", "1 of 1"], ["Ann", "1 of 3"]]
    assert said(page, "unfinished").startswith("1 game is unfinished")
    assert "A few games prove little" in said(page, "summary")


def test_scores_are_listed_and_charted_by_round():
    play("a.toml", "round 4 -2; round 6 12; end")
    page = page_of("a.toml")
    assert rows(page, "scores-1") == [["1", "4 (4)", "−2 (−2)"], ["2", "6 (10)", "12 (10)"], ["Total", "10", "10"]]
    heights = {label.text: float(label.get("style").split()[1][:-1]) for label in page.find_class("level")}
    per_point = (heights["10"] - heights["0"]) / 10
    drawn = [(float(y[:-1]) - heights["0"]) / per_point for y in page.xpath("//g/line/@y2")]
    assert drawn == pytest.approx([4, 10, -2, 10], abs=0.01)


def test_cards_are_summed_and_what_was_undone_is_not():
    play(
        "a.toml", f"{fetch('Ann', 'axe', 'bow', 'cat')}; Ann: play axe; Ann: play cat; undo; Ann: discard bow; win Ann"
    )
    play("b.toml", f"{fetch('Bob', 'axe', 'bow', 'cat')}; Bob: play bow; gather; {fetch('Bob', 'axe')}; Bob: play axe")
    page = page_of("a.toml", "b.toml")
    assert rows(page, "cards") == [
        ["Axe", "3", "2", "0", "1", "67%"],
        ["Bow", "2", "1", "1", "0", "50%"],
        ["Cat", "2", "0", "0", "2", "0%"],
    ]
    assert not page.xpath("//*[@id='scores' or @id='spread-highest']")
    assert said(page, "never-drawn") == "Never drawn 1 card of 4 Dog"
    assert said(page, "never-left") == "Never left a hand 1 card of 4 Cat"


def test_minutes_leave_out_a_long_pause_and_the_talk_afterwards(clock):
    table = play("a.toml", "round 1 0; round 1 0")
    clock.append(3600)
    go_on(table, "round 1 0; end; note fun; note again; rematch; round 0 1")
    assert [row[5] for row in rows(page_of("a.toml"), "games")] == ["2", "1"]
    assert Replay(Path("a.toml")).finish().playtest().seconds == 60


def test_notes_come_by_game_and_round_and_all_text_stays_text():
    deck = deck_of({"odd": HOSTILE.replace("&", "&amp;").replace("<", "&lt;")})
    table = play("<b>.toml", "note first; round 1 0; note oops; undo; draw", deck, players=["<i>Al", "Bob"])
    table.enter(f"Bob: note {HOSTILE}")
    go_on(table, "end; rematch; note next")
    page = page_of("<b>.toml")
    notes = page.get_element_by_id("notes").findall("ul")
    assert [list(map(words, each)) for each in notes] == [
        ["Round 1 first", f"Round 2, Bob {HOSTILE}"],
        ["Round 1 next"],
    ]
    assert rows(page, "cards")[0][0] == HOSTILE
    assert "<b>.toml" in said(page, "games")
    assert winners(page) == ["<i>Al", "Unfinished"]
    assert not page.xpath("//script | //img | //link | //@src | //@href")


@pytest.mark.parametrize("lines", ["", "deal 1; undo", "join Cat; rename Ann to Amy", "end; rematch"])
def test_a_game_in_which_nothing_happened_is_left_out(lines):
    play("idle.toml", lines)
    play("a.toml", "win Bob; rematch")
    page = page_of("idle.toml", "a.toml")
    assert winners(page) == ["Bob"]
    assert "idle.toml: left out: nothing was played" in said(page, "warnings")
    with pytest.raises(UserError, match="no game to report on"):
        page_of("idle.toml")


def test_versions_of_a_deck_are_told_apart_and_cards_go_by_id():
    play("a.toml", f"{fetch('Ann', 'axe')}; win Ann")
    play("b.toml", BOB_WINS, deck_of(more="<!-- Only a comment. -->"))
    more = '<card id="cat" count="3"><name>Cat</name><text>Purr.</text></card>'
    changed = deck_of({"axe": "Hatchet", "bow": "Bow", "elf": "Elf"}, "quest-2", more, {"target": "30"})
    play("c.toml", f"{fetch('Ann', 'axe')}; win Ann", changed)
    page = page_of("a.toml", "b.toml", "c.toml")
    assert [row[-1] for row in rows(page, "games")] == ["1", "1", "2"]
    assert list(map(words, page.get_element_by_id("versions").iter("li"))) == [
        "Cards added: Elf",
        "Cards removed: Dog",
        "Cards renamed: from Axe to Hatchet",
        "Copies changed: Cat (from 1 to 3)",
        "Cards edited: Cat",
        "House rules changed: target (from not set to 30)",
        "Deck renamed: from quest to quest-2",
    ]
    assert rows(page, "cards") == [["Hatchet", "2", "0", "0", "2", "0%"]]
    assert said(page, "never-drawn").endswith("Bow, Cat, Dog (version 1), Elf (version 2)")


def test_a_new_picture_does_not_make_the_others_new_cards():
    Path("beasts").mkdir()
    for name in ("yak", "ant"):
        Image.new("RGB", (63, 88)).save(f"beasts/{name}.png")
        play(f"{name}.toml", f"{fetch('Ann', 'yak')}; win Ann", load_deck("beasts"))
    page = page_of("yak.toml", "ant.toml")
    assert [(row[0].lower(), row[1]) for row in rows(page, "cards")] == [("yak", "2")]
    assert [words(item).lower() for item in page.get_element_by_id("versions").iter("li")] == ["cards added: ant"]


def test_a_copy_counts_once_however_it_was_made():
    table = play("a.toml", "round 1 0")
    shutil.copy("a.toml", "early.toml")
    go_on(table, f"undo; {BOB_WINS}")
    Path("windows.txt").write_text(Path("a.toml").read_text("utf-8"), "utf-16", newline="\r\n")
    written = write_playtest_report(["early.toml", "a.toml", Path("a.toml").absolute(), "windows.txt"], "report.html")
    assert winners(html.parse(written.path).getroot()) == ["Bob"]
    assert [warning.place.file for warning in written.warnings] == ["early.toml", "windows.txt"]


def test_copies_that_were_both_played_on_share_only_their_earlier_games():
    table = play("a.toml", ANN_WINS)
    shutil.copy("a.toml", "b.toml")
    go_on(table, f"rematch; {BOB_WINS}")
    go_on(Table.resume("b.toml"), "note good; rematch; win nobody; note bad")
    play("same-seed.toml", ANN_WINS)
    page = page_of("a.toml", "b.toml", "same-seed.toml")
    assert winners(page) == ["Ann", "Bob", "Nobody", "Ann"]
    assert "good" in said(page, "notes")


def test_a_damaged_save_gives_its_sound_part_and_is_not_touched(run):
    play("saves/a.toml", f"{ANN_WINS}; rematch; {BOB_WINS}")
    cut = Path("saves/a.toml").read_bytes()[:-12]
    Path("saves/a.toml").write_bytes(cut)
    ran = run("pnp", "report", "saves/a.toml", "-o", "report.html")
    page = html.parse("report.html").getroot()
    assert (ran.status, winners(page)) == (0, ["Ann", "Unfinished"])
    assert "this save is damaged" in ran.err
    assert "this save is damaged" in said(page, "warnings")
    assert [file.read_bytes() for file in Path("saves").glob("*.toml")] == [cut]


@pytest.mark.parametrize(("name", "physical"), [("score-pad", False), ("standard", True)])
def test_a_score_pad_has_no_cards_and_may_have_teams(name, physical):
    deck = load_deck(name, {"teams": "2", "wins": "lowest"})
    play("a.toml", "round 3 8; end", deck, ["Ann", "Bob", "Cat", "Dan"], physical=physical)
    page = page_of("a.toml")
    assert winners(page) == ["Ann and Cat"]
    assert "Lowest score wins" in said(page, "scores-1")
    assert page.get_element_by_id("cards", None) is None


def test_a_folder_gives_its_playtests_and_without_pango_a_web_page(run, monkeypatch):
    monkeypatch.setattr(typeset, "_weasyprint", lambda: None)
    play("quest/a.toml", ANN_WINS)
    play("quest/b.sav", BOB_WINS)
    shutil.copy("deck.xml", "quest")
    play("quest/ruled.toml", "", load_deck(SMALL), physical=True)
    Path("quest/other.toml").write_text("a = 1")
    ran = run("pnp", "report", "quest")
    assert (ran.status, ran.out.splitlines()[0]) == (0, "quest: 2 games")
    assert all(part in ran.err for part in ("ruled.toml: left out", "other.toml: left out", "only a web page"))
    assert winners(html.parse("output/quest/playtests.html").getroot()) == ["Ann", "Bob"]


def test_the_folder_of_a_deck_with_rules_is_still_simulated(run):
    play("small/ruled.toml", "", load_deck(SMALL), physical=True)
    shutil.copy(SMALL, "small/deck.xml")
    ran = run("pnp", "report", "small", "--games", 1, "--players", "random,random", "-o", "report.html")
    assert ran.status == 0, ran.err
    assert "Balance report" in Path("report.html").read_text("utf-8")


def test_the_pdf_keeps_within_its_margins():
    players = ["W" * 20 + letter for letter in "abcdefgh"]
    lines = f"draw; note {'W' * 200}; round {' 99999' * 8}; end"
    play("a.toml", lines, deck_of({"long": "W" * 60}), players)
    pages = Printed(write_playtest_report("a.toml", "report.pdf", PrintOptions(paper="letter", ink="low")).path).pages
    assert "Playtest report" in pages[0].words()
    assert all(40 < box[0] < box[2] < page.width - 45 for page in pages for _, box, _ in page.letters())


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["a.toml", "other-id.toml"], "different decks"),
        (["a.toml", "same-id.toml"], "different decks"),
        (["a.toml", "ruled.toml"], "ruled.toml: this is a game of"),
        (["results.json", "a.toml"], "results.json: a simulation's results get a report of their own"),
        (["a.toml", "deck.xml"], "deck.xml: this is not a saved game"),
        (["a.toml", "empty"], "empty: this folder has no saved game"),
        (["missing.toml"], "missing.toml: cannot be read"),
        (["a.toml", "--games", "5"], "are for a deck"),
        (["a.toml", "-o", "a.toml"], ".pdf or .html"),
        (["save.html", "-o", "save.html"], "this command reads this file"),
    ],
)
def test_what_cannot_be_reported(run, arguments, cure):
    play("a.toml", ANN_WINS)
    play("other-id.toml", ANN_WINS, deck_of({"axe": "Axe", "yak": "Yak", "zoo": "Zoo"}, "farm"))
    play("same-id.toml", ANN_WINS, deck_of({"yak": "Yak"}))
    play("ruled.toml", "", load_deck(SMALL), physical=True)
    shutil.copy("a.toml", "save.html")
    Path("results.json").write_text("{}")
    Path("empty").mkdir()
    before = Path("a.toml").read_bytes()
    ran = run("pnp", "report", *arguments)
    assert (ran.status, cure in ran.err, Path("output").exists()) == (1, True, False), ran.err
    assert Path("a.toml").read_bytes() == Path("save.html").read_bytes() == before


def test_too_many_saves_or_games_are_refused(monkeypatch):
    with pytest.raises(UserError, match="limit of 200 saves"):
        page_of(*(f"{number}.toml" for number in range(201)))
    monkeypatch.setattr(series, "GAMES", series.GAMES._replace(most=1))
    play("a.toml", f"{ANN_WINS}; rematch; {BOB_WINS}")
    with pytest.raises(UserError, match="limit of 1 games"):
        page_of("a.toml")
