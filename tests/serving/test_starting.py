"""The host's pages before a game."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from lxml import html
from PIL import Image
from pypdf import PdfReader

from referee import Table, load_deck
from referee.games import rules_of
from referee.games.other.display import tiles
from referee.table.saves.saved_match import new_match
from referee.web.renderer import load_renderer
from tests.helpers import ROOT
from tests.serving.clients import saved

CARD = '<card id="a" count="30" art="art.png"><name>Prod</name><modifier kind="attack" value="9"/></card>'


def page(served, address, **query):
    return html.fromstring(served.host.http.get(address, params=query, headers={"Accept": "text/html"}).text)


def test_the_start_page_offers_the_games_the_decks_at_hand_and_recent_games(served, deck_file):
    deck_file(CARD, "cardfu")
    Path("other.xml").write_text("<deck broken")
    Path("list.csv").write_text("Name\nAnt")
    served.resume(saved("cardfu"))
    start = page(served, "/")
    games = ["CardFu", "Trial", "other.xml", "list.csv", "CardFu", "Happy Dueling", "Tickle Tournament", "Bug Hotel"]
    assert start.xpath("//li//b/text()")[:8] == games
    assert "other.xml, line 1" in start.xpath("string(//*[@class='broken'])")
    assert "On the table" in start.xpath("string(//button[@name='save'])")
    assert page(served, "/files").xpath("//ul//b/text()") == ["deck.xml", "list.csv", "other.xml", "game.toml"]
    assert "other.xml, line 1" in page(served, "/new", deck="other.xml").text_content()
    assert "cannot be read" in page(served, "/files", **{"in": "nowhere"}).text_content()


def test_the_form_sets_players_levels_profiles_and_house_rules(served):
    Path("mine.xml").write_text((ROOT / "decks/profiles/panda.xml").read_text().replace('id="panda"', 'id="mine"'))
    mine = page(served, "/new", deck="cardfu").xpath("//select[@name='pick-0']/option/@value")[-1]
    served.begin("cardfu", "real", ["Ann", "", " "], pick_0=mine, level_3="easy", rule_health="30", rule_games="3")
    table = Table.resume(served.lobby.live.saved_match.path)
    assert (table.players, table.computers) == (("Ann", "Player 2", "Robot 4"), {"Robot 4": "easy"})
    assert (table.summary()["players"][0]["profile"], table.deck.origin.house_rules) == ("mine", {"health": "30"})


@pytest.mark.parametrize("way", ["real", "dealt"])
def test_the_form_sets_lists(served, way):
    served.begin("tickle", way, pick_0="bedtime", pick_1="pranks", level_1="normal")
    assert [each.deck_list.id for each in served.lobby.live.state.arena.players] == ["bedtime", "pranks"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"rule-health": "lots"}, 'health cannot be "lots"'),
        ({"name-1": "ann"}, "same name"),
        ({"level-0": "easy", "level-1": "hard"}, "Real cards need a person"),
    ],
)
def test_a_mistake_is_explained_and_the_form_keeps_its_answers(served, fields, words):
    response = served.host.http.post("/new", data={"deck": "cardfu", "name-0": "Ann"} | fields)
    form = html.fromstring(response.text)
    assert (response.status_code, words in form.xpath("string(//*[@role='alert'])")) == (400, True)
    assert fields.items() <= dict(form.forms[0].fields).items()


def test_the_form_shows_all_its_mistakes_at_once(served):
    fields = {
        "name-0": "Ann",
        "name-1": "ann",
        "level-0": "easy",
        "level-1": "hard",
        "rule-health": "x",
        "rule-hand": "y",
    }
    form = html.fromstring(served.host.http.post("/new", data={"deck": "cardfu"} | fields).text)
    assert len(form.xpath("//*[@role='alert']")) == 4


def test_the_form_shows_a_picture_that_is_missing(serve, deck_file):
    served = serve(load_renderer())
    assert "art.png" in page(served, "/new", deck=deck_file(CARD, "cardfu")).xpath("string(//*[@class='problem'])")


@pytest.mark.parametrize("deck", ["happy-dueling", "cardfu", "tickle"])
def test_the_french_form_shows_no_english_name_of_a_rule(serve, deck):
    form = page(serve(lang="fr"), "/new", deck=deck)
    names = {
        name.removeprefix("rule-") for name in form.forms[0].fields if name.startswith("rule-") and name.count("-") > 1
    }
    assert names
    assert [name for name in names if name in form.text_content()] == []


def test_a_mistake_on_the_french_form_names_its_rule_in_french(serve):
    response = serve(lang="fr").host.http.post("/new", data={"deck": "cardfu", "rule-health": "x"})
    assert html.fromstring(response.text).xpath("string(//*[@role='alert'])").startswith("La santé de chaque joueur")


def test_the_command_line_names_a_deck_its_rules_and_a_language(serve):
    served = serve(deck="cardfu", rules={"Health": "33"}, lang="fr")
    form = page(served, "/new", deck="cardfu")
    assert (form.get("lang"), form.forms[0].fields["rule-health"]) == ("fr", "33")


def test_each_device_reads_its_own_language(served):
    host = served.resume(saved("cardfu"))
    ann, bob = served.phone(0), served.phone(1)
    bob.http.headers["Accept-Language"] = "de-DE, fr-CA;q=0.9, en;q=0.5"
    ann.play()
    assert (host.look().news[-1][:9], bob.look().news[-1][:8]) == ("Ann plays", "Ann joue")
    bob.http.cookies["referee-language"] = "en"
    assert bob.look().news[-1][:9] == "Ann plays"


def test_the_renderer_draws_a_decks_own_art_after_a_resume_and_makes_its_kit(serve, deck_file):
    Image.new("RGB", (900, 900), "#00ff00").save("art.png")
    served, deck = serve(load_renderer()), deck_file(CARD, "cardfu")
    Path("elsewhere").mkdir()
    deck = Path(deck).rename("elsewhere/deck.xml")
    Path("art.png").rename("elsewhere/art.png")
    host = served.resume(saved(deck))
    host.post("uncover", seat=0)
    card = Image.open(BytesIO(host.http.get(host.find("//*[@class='hands']//img/@data-src")[0]).content)).convert("RGB")
    assert card.height / card.width == pytest.approx(88 / 63, 0.01)
    assert card.getpixel((card.width // 2, card.height // 3)) == pytest.approx((0, 255, 0), abs=12)
    assert "Prod" in served.phone().http.get("/table/rulebook").text
    deck.write_text('<deck cdl="1" id="trial"><card id="a"><name>Apple</name></card></deck>')
    kit = host.http.get("/kit", params={"deck": str(deck), "paper": "Letter"})
    assert kit.headers["content-disposition"] == 'attachment; filename="trial.pdf"'
    assert round(PdfReader(BytesIO(kit.content)).pages[0].mediabox.width) == 612


def test_every_icon_that_the_screen_names_is_there():
    files = [*(ROOT / "templates/web").rglob("*.html"), *(ROOT / "referee").rglob("*.py")]
    names = {name for path in files for name in re.findall(r'[/"](mdi-[\w-]+)', path.read_text(encoding="utf-8"))}
    assert len(names) > 50
    assert all(map(load_renderer().icon, names))


@pytest.mark.parametrize("name", ["happy-dueling", "cardfu", "tickle"])
def test_the_renderer_can_draw_each_sort_of_face(name):
    deck = load_deck(name)
    faces = rules_of(deck).display.faces(new_match(deck, ["A", "B"], True, 1, {}, {}).state)
    for face in {face.layout: face for face in reversed(faces.values())}.values():
        assert len(Image.open(BytesIO(load_renderer().picture(face))).getcolors(10**6)) > 500


@pytest.mark.parametrize("size", [(880, 630), (700, 700), (630, 880)])
@pytest.mark.parametrize("made_of", ["pictures", "layout"])
def test_a_card_on_the_screen_has_its_own_shape_and_stands_as_it_is_read(made_of, size):
    Path("mine").mkdir()
    Image.new("RGB", size, "red").save("mine/ant.png")
    layout = f'<layout version="1" width="{size[0] / 10}" height="{size[1] / 10}" fill="#ff0000"/>'
    Path("own.xml").write_text(layout, encoding="utf-8")
    Path("cards.csv").write_text("Name,Layout\nAnt,own.xml\n", encoding="utf-8")
    deck = load_deck("mine" if made_of == "pictures" else "cards.csv")
    face = tiles.faces(deck)[deck.cards[0].id]
    drawn = Image.open(BytesIO(load_renderer().picture(face)))
    assert drawn.width / drawn.height == pytest.approx(size[0] / size[1], abs=0.01)
    assert drawn.getpixel((drawn.width // 2, 5))[1] < 20
