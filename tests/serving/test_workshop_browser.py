"""Making a game in Chromium."""

from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from referee import load_deck
from tests.serving.browser import LAPTOP, finish
from tests.serving.clients import program
from tests.serving.test_workshop import LIST

expect.set_options(timeout=20_000)
_PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""
_DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "Bugs.csv"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def cell(page, row, heading):
    return page.locator("tr.cells").nth(row).get_by_label(heading, exact=True)


def wait_until_saved(page):
    expect(page.locator("#saving")).to_have_class("saved")


def test_a_game_of_twelve_cards_is_made_played_and_downloaded(served, screen):
    laptop = screen(LAPTOP, served.host.address)
    page = laptop.page
    page.get_by_role("link", name="Make a game").click()
    page.get_by_label("What is it called?").fill("Snap")
    page.get_by_text("Start a blank game").click()
    rows = [f"Card {number}\t1\tThing\t\tGain {number} points." for number in range(2, 13)]
    cell(page, 1, "Name").evaluate(_PASTE, "\r\n".join(rows))
    page.get_by_role("button", name="Add a card").click()
    page.keyboard.type("Dragon")
    cell(page, 12, "Text").fill("Each opponent ")
    page.locator("#phrases").get_by_text("discards a card.", exact=True).click()
    page.locator("tr.cells").nth(12).get_by_label("Pick a picture").click()
    page.locator("#art [value='emoji:dragon']").click()
    expect(page.locator(".total")).to_have_text("Cards in all: 12")
    laptop.check()

    page.get_by_role("tab", name="Rules").click()
    page.get_by_text("The goal is 10.").click(force=True)
    page.keyboard.press("End")
    page.keyboard.type("\n- ")
    page.keyboard.insert_text("Each player has a countr called luck.")
    page.get_by_role("button", name="Each player has a counter called luck.").click()
    expect(page.frame_locator("#book").get_by_text("counter called luck")).to_be_visible()

    assert "10.\n- Each player has a counter called luck.\n" in Path("snap/rules.md").read_text()

    page.get_by_role("tab", name="Print").click()
    with page.expect_download(timeout=60_000) as download:
        page.get_by_text("Download the kit").click()
    printed = " ".join(each.extract_text() for each in PdfReader(download.value.path()).pages)
    assert ("Each opponent discards a card." in " ".join(printed.split()), "Card 12" in printed) == (True, True)
    assert load_deck("snap").cards[-1].art.name == "emoji:dragon"

    page.get_by_role("tab", name="Play").click()
    page.get_by_text("Play against the computer").click()
    page.wait_for_selector("#scene")
    served.host.look().post("pace", pace="none")
    finish(laptop)
    assert served.lobby.live.state.winners
    page.get_by_role("link", name="Open in the workshop").click()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()


def test_a_dropped_sheet_is_edited_here_and_in_another_program(served, screen):
    page = screen(LAPTOP, served.host.address + "/workshop").page
    page.evaluate(_DROP, LIST)
    file = Path("bugs/Bugs.csv")
    page.locator(".uses [name=Text]").select_option("flavor")
    expect(page.locator(".cells [data-use=flavor]")).to_have_count(5)

    file.write_text(LIST.replace("Slow", "Calm"))
    expect(cell(page, 3, "Text")).to_have_value("Calm")
    page.route("**/save?*", lambda route: (file.write_text(LIST.replace("Small", "Wee")), route.continue_()), times=1)
    cell(page, 1, "Text").fill("Tiny")
    page.get_by_role("button", name="The other program's").click()
    expect(cell(page, 1, "Text")).to_have_value("Wee")
    page.get_by_role("button", name="Redo").click()
    expect(cell(page, 1, "Text")).to_have_value("Tiny")
    assert "Tiny" in file.read_text()


def test_what_was_typed_outlasts_a_killed_server_and_a_closed_tab(screen):
    Path("list.csv").write_text(LIST)
    with program("list.csv", "--port", 0, command="pnp watch") as (_process, port):
        page = screen(LAPTOP, f"http://127.0.0.1:{port}/").page
        cell(page, 1, "Text").fill("Tiny")
        wait_until_saved(page)
    cell(page, 2, "Text").fill("Idle")
    expect(page.locator("#saving")).to_have_text("Not yet saved in")
    page.close()
    with program("list.csv", "--port", port, command="pnp watch"):
        page = page.context.new_page()
        page.goto(f"http://127.0.0.1:{port}/")
        expect(cell(page, 2, "Text")).to_have_value("Idle")
        wait_until_saved(page)
        assert Path("list.csv").read_text() == LIST.replace("Small", "Tiny").replace("Busy", "Idle")
        page.get_by_role("button", name="Undo").click()
        expect(cell(page, 2, "Text")).to_have_value("Busy")


def test_watch_redraws_each_save_and_shows_faults_in_place(screen):
    def save(rows, ink="red"):
        Path("mine.xml").write_text(f'<layout version="1" fill="{ink}"><text>{{name}} {{text}}</text></layout>')
        Path("list.csv").write_text("Name,Count,Text\n" + rows)

    def picture(name):
        expect(card := page.get_by_alt_text(name)).to_have_js_property("naturalWidth", 600)
        return card.get_attribute("src")

    save("Ant,2,Small\n<b>Bee</b>,1,Busy")
    with program("list.csv", "--layout", "mine.xml", "--port", 0, command="pnp watch") as (_process, port):
        page = screen(LAPTOP, f"http://127.0.0.1:{port}/").page
        ant, bee = picture("Ant"), picture("<b>Bee</b>")
        save("Ant,2,Tiny\n<b>Bee</b>,1,Busy")
        expect(page.get_by_alt_text("Ant")).not_to_have_attribute("src", ant)
        assert picture("<b>Bee</b>") == bee
        save("Ant,lots,Tiny\n<b>Bee</b>,1,Busy")
        expect(page.locator("tr:has(.wrong) + tr")).to_contain_text('The quantity cannot be "lots"')
        save("Ant,2,Tiny", ink="rde")
        expect(page.get_by_role("alert")).to_contain_text("mine.xml, line 1")
        save('Ant,2,"Tiny')
        expect(page.get_by_role("alert")).to_contain_text("quote is not closed")
        save("Ant,2,Small")
        expect(page.get_by_role("alert")).to_have_count(0)
        assert picture("Ant") == ant
