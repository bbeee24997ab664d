"""The workshop's requests, without a browser."""

import json
import time
from io import BytesIO
from pathlib import Path
from urllib.parse import parse_qs
from zipfile import ZipFile

import openpyxl
import pytest
from lxml import html
from PIL import Image

from pnp.renderer import workshop
from pnp.workshop.balancing import Proposal
from pnp.workshop.history import EditHistory
from pnp.workshop.merging import merged
from referee import load_deck
from referee.cdl.numbers import numbers_of
from referee.core import limits
from referee.files import DECKS
from referee.web.refusals import Refused
from referee.web.renderer import load_renderer
from tests.serving.clients import PATIENCE

LIST = "Name,Qty,Text\nAnt,2,Small\nBee,1,Busy\nCow,3,Slow\n"


class Page:
    """One game's page in the workshop."""

    def __init__(self, served, game):
        self.http, self.game = served.host.http, str(Path(game).absolute())

    @classmethod
    def begun(cls, served, model, title="Snap"):
        response = served.host.http.post("/workshop", data={"model": model, "title": title})
        return cls(served, parse_qs(response.url.query.decode())["game"][0])

    def get(self, route, **query):
        return self.http.get(f"/workshop/{route}", params={"game": self.game, **query})

    def post(self, route, query=None, **body):
        return self.http.post(f"/workshop/{route}", params={"game": self.game, **(query or {})}, **body)

    def do(self, action, **fields):
        response = self.post(action, data=fields)
        assert response.status_code == 200, response.text
        return response

    def look(self):
        with self.http.stream("GET", "/workshop/events", params={"game": self.game}) as response:
            sent = (json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: "))
            state, progress = next(sent), next(sent)
        self.documents = {each["name"]: each for each in state["documents"]}
        self.html = html.fromstring(state["html"] + progress["html"])
        return self

    def save(self, name, old, new):
        """Replace some text, in the version that the page last saw."""
        shown = self.documents[name]
        value = json.loads(json.dumps(shown["value"]).replace(old, new))
        return self.post("save", json={"name": name, "base": shown["version"], "value": value})

    def until(self, words):
        deadline = time.monotonic() + PATIENCE
        while words not in self.look().html.text_content():
            assert time.monotonic() < deadline, self.html.text_content()
            time.sleep(0.05)


@pytest.fixture
def page(served):
    Path("bugs").mkdir()
    Path("bugs/cards.csv").write_text(LIST)
    return Page(served, "bugs").look()


def on_disk():
    return Path("bugs/cards.csv").read_text()


def picture(color="red"):
    Image.new("RGB", (40, 40), color).save(content := BytesIO(), "PNG")
    return content.getvalue()


@pytest.mark.parametrize("model", ["blank", "go-fish", "happy-dueling"])
def test_a_game_is_begun_in_a_new_folder_and_has_no_mistake(served, model):
    Path("snap").mkdir()
    page = Page.begun(served, model).look()
    assert (Path(page.game).name, str(load_deck(page.game).name), list(Path("snap").iterdir())) == (
        "snap-2",
        "Snap",
        [],
    )
    assert page.html.xpath("//*[@class='count']") == []
    assert "Snap" in served.host.http.get("/").text


def test_an_edit_changes_only_its_own_line_and_keeps_the_sort_of_file(served):
    typed = 'Name;Qty;Text\r\n"Fourmi" ; 2;Ténue\r\nBee;1;Busy\r\n'.encode("cp1252")
    Path("list.csv").write_bytes(typed)
    Page(served, "list.csv").look().save("list.csv", "Busy", "=1+1; zélée")
    assert Path("list.csv").read_bytes() == typed.replace(b"Busy", '"\'=1+1; zélée"'.encode("cp1252"))
    assert str(load_deck("list.csv").cards[1].text) == "=1+1; zélée"


def test_changes_from_both_sides_are_joined_and_undo_takes_back_only_the_pages(page):
    Path("bugs/cards.csv").write_text(LIST.replace("Slow", "Calm"))
    assert page.save("cards.csv", "Small", "Tiny").status_code == 200
    assert on_disk() == LIST.replace("Slow", "Calm").replace("Small", "Tiny")
    page.do("undo")
    assert on_disk() == LIST.replace("Slow", "Calm")
    page.do("redo")
    assert "Tiny" in on_disk()


def test_a_change_to_a_line_that_has_changed_since_is_refused(page):
    Path("bugs/cards.csv").write_text(theirs := LIST.replace("Small", "Wee"))
    assert (page.save("cards.csv", "Small", "Tiny").status_code, on_disk()) == (409, theirs)


def test_edits_that_an_editor_saves_over_can_be_put_back(page):
    page.save("cards.csv", "Small", "Tiny")
    Path("bugs/cards.csv").write_text(LIST.replace("Slow", "Calm"))
    page.until("without the changes that you made here")
    page.do("overwritten", name="cards.csv", restore="")
    assert on_disk() == LIST.replace("Slow", "Calm").replace("Small", "Tiny")


def test_the_history_outlasts_the_server():
    Path("rules.md").write_text("one\n")
    history = EditHistory(Path(), Path("store"))
    history.save({"rules.md": (first := history.look_at("rules.md")[0], b"two\n")})
    later = EditHistory(Path(), Path("store"))
    with pytest.raises(Refused):
        later.save({"rules.md": (first, b"three\n")})
    later.undo()
    assert Path("rules.md").read_text() == "one\n"


@pytest.mark.parametrize(
    ("one", "other", "joined"),
    [("Abc", "abC", "AbC"), ("ab", "xabc", "xab"), ("aXc", "aXc", "aXc"), ("aXc", "aYc", None), ("abcx", "abcy", None)],
)
def test_two_changes_are_joined_unless_they_meet(one, other, joined):
    def lines(letters):
        return letters and "".join(f"{each}\n" for each in letters)

    assert merged(lines("abc"), lines(one), lines(other)) == lines(joined)


def test_a_columns_use_is_changed_beside_the_list_and_the_commands_follow_it(page):
    page.do("use", name="cards.csv", heading="Text", use="flavor")
    page.do("layout", layout="full-art")
    page.do("color", type="", color="#123456")
    ant = load_deck("bugs").cards[0]
    assert (str(ant.flavor), str(ant.text), ant.layout.name, ant.color) == ("Small", "", "full-art", "#123456")
    assert page.look().documents["cards.csv"]["tables"][0]["columns"]["2"] == {"heading": "Text", "use": "flavor"}
    assert on_disk() == LIST


def test_a_mistake_is_marked_in_its_place_with_a_fix(served):
    page = Page.begun(served, "blank").look()
    page.save("cards.csv", "1 point", "1 piont")
    page.save("rules.md", "Draw a card", "Draw a crad")
    (on_card,), (in_rules,) = (page.look().documents[name]["marks"] for name in ("cards.csv", "rules.md"))
    fixes = [next(line["fix"] for line in mark["lines"] if line["fix"]) for mark in (on_card, in_rules)]
    assert (on_card["row"], on_card["column"], fixes) == (1, 4, ["Gain 1 point.", "Draw a card."])
    assert page.documents["rules.md"]["value"].split("\n")[in_rules["row"]] == "1. Draw a crad."
    assert "Mend what is marked" in page.post("play", data={"way": "easy"}).text
    assert page.post("play", data={"way": "open"}).url.path == "/table"
    assert served.lobby.live.match.rules.is_open


@pytest.mark.parametrize(
    ("before", "is_card", "offered"),
    [
        ("Gain 1 po", True, "point."),
        ("## Your turn\n\n1. Each opponent ", False, "discards a card."),
        ("# Snap\n\nA ", False, None),
    ],
)
def test_the_phrases_that_could_come_next(served, before, is_card, offered):
    phrases = Page.begun(served, "blank").look().post("phrases", json={"before": before, "isCard": is_card}).json()
    assert offered in phrases if offered else phrases == []


def test_a_workbook_is_followed_and_never_rewritten(served):
    workbook = openpyxl.Workbook()
    for row in (["Name", "Qty"], ["Ant", 2]):
        workbook.active.append(row)
    workbook.save("bugs.xlsx")
    page = Page(served, "bugs.xlsx").look()
    workbook.active.append(["Bee", 1])
    workbook.save("bugs.xlsx")
    saved = Path("bugs.xlsx").read_bytes()
    assert page.look().documents["bugs.xlsx"]["value"][-1] == ["Bee", "1"]
    assert page.save("bugs.xlsx", "Ant", "Asp").status_code == 400
    copy = parse_qs(page.do("copy", name="bugs.xlsx").url.query.decode())["game"][0]
    assert [str(card) for card in load_deck(copy).cards] == ["Ant", "Bee"]
    assert Path("bugs.xlsx").read_bytes() == saved


def test_uploads_stay_in_the_folder_and_replace_nothing(page):
    def upload(name, content):
        return page.post("upload", {"name": name}, content=content)

    names = [upload(name, picture(color)).text for name, color in (("../a.png", "red"), ("C:\\x\\a.png", "blue"))]
    assert (names, sorted(path.name for path in Path().rglob("*.png"))) == (["a.png", "a-2.png"], ["a-2.png", "a.png"])
    assert sorted(path.name for path in Path("bugs").iterdir()) == ["a-2.png", "a.png", "cards.csv"]
    assert "already has a file" in upload("cards.csv", b"Name\nOwl").text
    assert "no spreadsheet, picture or rulebook" in upload("run.py", b"").text
    assert upload("more.csv", b"a" * (limits.TEXT_FILE.most + 1)).status_code == 413
    assert on_disk() == LIST


def test_only_a_games_own_files_can_be_saved_and_never_a_shipped_games(served, page):
    Path("secret.md").write_text("mine")
    Path("bugs/rules.md").symlink_to(Path("secret.md").absolute())
    for name in ("../secret.md", "rules.md", "new.py"):
        assert page.post("save", json={"name": name, "base": "", "value": "x"}).status_code == 404
    assert Path("secret.md").read_text() == "mine"
    shipped = Page(served, DECKS / "library" / "go-fish")
    assert "make a copy" in shipped.post("save", json={"name": "rules.md", "base": "?", "value": "x"}).text


def test_no_phone_reaches_any_of_it(served, page):
    served.begin("cardfu", "phones")
    phone = served.phone(0).http
    for route in workshop().routes:
        for method in route.methods - {"HEAD"}:
            address = route.path.replace("{name}", "ace.js")
            assert phone.request(method, address, params={"game": page.game}).status_code == 404, address


def test_the_downloads(page):
    page.do("paper", paper="Letter")
    assert b"612 792" in page.do("download", what="cards").content
    with ZipFile(BytesIO(page.do("download", what="pictures").content)) as archive:
        assert sum(name.endswith(".png") for name in archive.namelist()) >= 3


def test_a_simulation_is_reported_and_a_run_can_be_stopped(served, monkeypatch):
    monkeypatch.setattr("pnp.workshop.routes.trying.OFFERED_GAMES", ("12",))
    page = Page.begun(served, "blank")
    page.do("simulate", games="12")
    page.until("Read the whole report")
    assert "12 matches" in page.get("report").text
    page.do("tune", minutes="20")
    assert page.look().html.xpath("//progress")
    page.do("stop")
    page.until("Stopped")
    page.save("cards.csv", "1 point", "2 points")
    page.until("The game has changed since")


def test_each_proposed_change_is_accepted_or_declined(served, monkeypatch):
    page = Page.begun(served, "blank")
    numbers = {each.value: each for each in numbers_of(load_deck(page.game))}
    goal, copies = numbers[10], numbers[12]

    def tune(balancing, deck, minutes):
        balancing.results.proposals = [Proposal(each.key, each.label, each.value, 7, "") for each in (goal, copies)]

    monkeypatch.setattr("pnp.workshop.balancing.Balancing.tune", tune)
    page.do("tune", minutes="1")
    page.do("decide", key=goal.key, accept="")
    page.do("decide", key=copies.key)
    assert "The goal is 7." in Path("snap/rules.md").read_text()
    assert load_deck(page.game).cards[0].count == 12
    assert "no longer proposed" in page.post("decide", data={"key": copies.key, "accept": ""}).text
    page.do("undo")
    assert "The goal is 10." in Path("snap/rules.md").read_text()


def test_the_book_that_is_redrawn_is_the_book_of_the_files(served):
    page = Page.begun(served, "blank").look()
    first = page.get("book").text
    assert page.get("book").text == first
    page.save("cards.csv", "emoji:star", "emoji:moon-cake")
    assert page.get("book").text == load_renderer().rulebook(load_deck(page.game)) != first


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("Gain 2 turnips.", "a counter called turnips."),
        ("Put a card from your hand in your garden.", "a face-up row called garden."),
    ],
)
def test_a_word_that_the_game_lacks_is_added_with_a_click(served, text, added):
    page = Page.begun(served, "blank").look()
    page.save("cards.csv", "Gain 1 point.", text)
    (line,) = (line for line in page.look().documents["cards.csv"]["marks"][0]["lines"] if line["component"])
    page.do("add-component", sentence=line["text"])
    assert f"- The goal is 10.\n- Each player has {added}\n\n" in Path("snap/rules.md").read_text()
    assert page.look().html.xpath("//*[@class='count']") == []


def test_a_word_in_the_art_column_is_marked_with_no_talk_of_commands(served):
    page = Page.begun(served, "blank").look()
    page.save("cards.csv", "emoji:star", "carrot")
    (mark,) = page.look().documents["cards.csv"]["marks"]
    assert [line["fix"] for line in mark["lines"]] == [None, "emoji:carrot"]
    assert "pnp" not in mark["lines"][0]["text"]


def test_the_quick_computer_plays_without_first_learning(served, monkeypatch):
    monkeypatch.setattr("referee.table.computers.taught", lambda *_: pytest.fail("It learns."))
    Page.begun(served, "blank").do("play", way="quick")
    served.host.look().post("pace", pace="none")
    served.host.until(lambda host: host.paths)
    served.host.tap(served.host.find("//button[contains(., 'Pass')]/@value")[0])
    served.host.until(lambda host: any(line.startswith("Robot 1 p") or "Robot 1: Pass" in line for line in host.news))


def test_dropped_pictures_are_given_a_list_and_rules_under_the_games_name(served):
    page = Page.begun(served, "files")
    page.post("upload", {"name": "owl.png"}, content=picture())
    page.do("add-list")
    page.do("add-rules", kind="run")
    deck = load_deck(page.game)
    assert (str(deck.name), [str(card) for card in deck.cards]) == ("Snap", ["Owl"])


def test_a_mistake_in_components_says_that_the_rest_waits(served):
    page = Page.begun(served, "blank").look()
    page.save("rules.md", "- The goal is 10.", "- Each player starts with 15 hull.")
    page.until("are checked once Components has no mistake")
    (line,) = (line for line in page.documents["rules.md"]["marks"][0]["lines"] if line["component"])
    assert line["text"] == "Each player has a counter called hull."


def test_each_sentence_is_said_back(served):
    told = html.fromstring(Page.begun(served, "blank").get("meanings").text)
    (meant,) = told.xpath("//p[contains(., 'First card: Gain 1 point.')]/following-sibling::p[1]/text()")
    assert "points" in meant
