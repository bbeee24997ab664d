"""Makes the manual's pictures again, by following it. Needs the extra `dev`, and Chromium on the PATH."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from io import BytesIO
from pathlib import Path
from urllib.parse import urljoin

import openpyxl
import pypdfium2
from PIL import Image, ImageFilter, ImageOps
from playwright.sync_api import Page, sync_playwright

from referee import Table, load_deck
from referee.files import shipped_decks

HERE = Path(__file__).resolve().parent
BACKDROP, GAP, WIDTH = "#e9e4da", 28, 1400
PHONES = "127.0.0.2"  # Stands in for the network.


def command(line: str) -> list[str]:
    return [sys.executable, "-m", *line.split()]


def run(line: str) -> None:
    subprocess.run(command(line), check=True, stdout=subprocess.DEVNULL)


@contextmanager
def browsing(line: str, height: int = 768) -> Iterator[Page]:
    """The page that a command serves."""
    with (
        subprocess.Popen(command(f"{line} --no-browser --port 0"), stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout is not None
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1366, "height": height}, reduced_motion="reduce")
            page.goto(re.findall(r"http://\S+/", server.stdout.readline())[0])
            yield page
        finally:
            server.terminate()


def screenshot(page: Page) -> Image.Image:
    page.wait_for_selector("img, .chart")
    page.wait_for_function("() => [...document.images].every(each => each.naturalWidth || !each.checkVisibility())")
    page.wait_for_timeout(500)
    return Image.open(BytesIO(page.screenshot()))


def workshop_screenshot(page: Page, folder: str) -> Image.Image:
    """`folder` is shown in place of the temporary one. Cards that are out of view are never drawn."""
    page.wait_for_selector(".faces img[src]")
    page.wait_for_timeout(4000)
    shown = "folder => document.querySelectorAll('.where bdi').forEach(each => { each.textContent = folder; })"
    page.evaluate(shown, folder)
    return Image.open(BytesIO(page.screenshot()))


def pages(pdf: str, numbers: Sequence[int], scale: float = 2) -> list[Image.Image]:
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    return [document[number].render(scale=scale).to_pil() for number in numbers]


def save(name: str, *images: Image.Image) -> None:
    """Several go side by side, each with a shadow."""
    whole = images[0].convert("RGB")
    if images[1:]:
        size = (sum(image.width + GAP for image in images) + GAP, max(image.height for image in images) + 2 * GAP)
        whole, places, left = Image.new("RGB", size, BACKDROP), [], GAP
        for image in images:
            places.append((left, top := (size[1] - image.height) // 2))
            whole.paste("#8d867a", (left, top + 4, left + image.width, top + image.height + 4))
            left += image.width + GAP
        whole = whole.filter(ImageFilter.GaussianBlur(6))
        for image, place in zip(images, places, strict=True):
            whole.paste(image, place)
    whole.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
    whole.save(HERE / f"{name}.webp", quality=82, method=6)


def table_screen(deck: str, players: Sequence[str], turns: int) -> Image.Image:
    """Of a dealt game against the computer, some turns in."""
    Path("game.toml").unlink(missing_ok=True)
    computers = dict.fromkeys(players[1:], "normal")
    table = Table(load_deck(deck), players, seed=3, computers=computers, save="game.toml")
    for _turn in range(turns):
        for line in table.suggest():
            table.enter(line, table.speaker)
    with browsing("referee serve") as page:
        resume(page)
        return screenshot(page)


def resume(page: Page) -> None:
    page.evaluate("() => fetch('/resume', {method: 'POST', body: new URLSearchParams({save: 'game.toml'})})")
    page.goto(urljoin(page.url, "/table"))


def open_table(name: str, deck: str, lines: str, **rules: object) -> None:
    """Save a picture of the host's screen beside a phone's, after some lines."""
    Path("game.toml").unlink(missing_ok=True)
    table = Table(load_deck(deck, rules), ["Ann", "Bob", "Cat", "Dan"], seed=8, save="game.toml")
    for line in lines.split(";"):
        table.enter(line)
    with browsing(f"referee serve --host {PHONES}") as page:
        resume(page)
        (code,) = re.findall(r'class="code">(\w+)', page.evaluate("() => fetch('/table/players').then(r => r.text())"))
        assert page.context.browser is not None
        phone = page.context.browser.new_page(viewport={"width": 375, "height": 768}, reduced_motion="reduce")
        phone.goto(urljoin(page.url, f"/?code={code}").replace("127.0.0.1", PHONES))
        phone.get_by_role("button", name="Bob", exact=True).click()
        if table.has_cards:
            page.get_by_role("button", name="Show Ann's hand").click()
        save(name, screenshot(page), screenshot(phone))


def readme() -> None:
    cards, books = list[Image.Image](), list[Image.Image]()
    games = [name for name in shipped_decks() if load_deck(name).game]
    for number, name in enumerate(games):
        run(f"pnp export {name} --as pdf -o cards.pdf")
        count = len(pypdfium2.PdfDocument("cards.pdf"))
        cards += pages("cards.pdf", [count // 5, count * 3 // 5])
        run(f"pnp rulebook {name} --paper a4 -o book.pdf")
        books += pages("book.pdf", [number], 1.2)
    save("cards", *cards)
    save("rulebooks", *books)
    save("table", table_screen("cardfu", ["Ann", "Bob", "Cat", "Dan"], 6))


def teaching() -> None:
    Path("game.toml").unlink(missing_ok=True)
    table = Table(load_deck("tickle"), ["Ann", "Robot"], seed=5, computers={"Robot": "easy"}, save="game.toml")
    while not any(line.startswith("attack ") for line in table.moves()):
        for line in table.suggest():
            table.enter(line, table.speaker)
    with browsing("referee serve") as page:
        resume(page)
        page.click(".guide button")
        page.get_by_role("button", name="Teach me as I play").click()
        while "Combat" not in page.inner_text(".lesson h2"):
            page.wait_for_timeout(500)  # Or it would count as a double tap.
            page.get_by_role("button", name="Got it").click()
            page.wait_for_selector("body[aria-busy=false]")
        save("teaching", screenshot(page))


def workshop() -> None:
    page = (HERE.parent / "writing-rules.md").read_text("utf-8")
    folder = Path("orchard")
    folder.mkdir()
    for name, language in (("cards.csv", "csv"), ("rules.md", "markdown")):
        (folder / name).write_text(re.findall(rf"(?s)```{language}\n(.*?)```", page)[0], "utf-8")
    with browsing("pnp watch orchard") as browser:
        browser.locator("[data-use=text] textarea").nth(3).fill("Gain 2 cions. ")
        browser.wait_for_selector(".fix")
        save("workshop", workshop_screenshot(browser, "~/games/orchard"))


def written_games() -> None:
    run("pnp export harbour --as pdf -o admiral.pdf --only Admiral")
    save("admiral", *pages("admiral.pdf", [0], 2.4))
    cards = list[Image.Image]()
    for name in ("harbour", "bug-hotel", "snowed-in"):
        run(f"pnp export {name} --as pdf -o cards.pdf")
        count = len(pypdfium2.PdfDocument("cards.pdf"))
        cards += pages("cards.pdf", [count * 2 // 5, count * 4 // 5])
    save("library", *cards)


def tutorial() -> None:
    run("pnp new cardfu dojo.xlsx")
    book = openpyxl.load_workbook("dojo.xlsx")
    headings, cells = (
        line.strip("| ").split(" | ")
        for line in re.findall(r"(?m)^\| (?:entry|card) .*", (HERE.parent / "tutorial.md").read_text("utf-8"))
    )
    book["cards"].append([dict(zip(headings, cells, strict=True)).get(cell.value) for cell in book["cards"][1]])
    book.save("dojo.xlsx")
    with browsing("pnp watch dojo.xlsx", 870) as page:
        page.get_by_alt_text("Meteor Fist").click()
        save("tutorial-watch", workshop_screenshot(page, "~/games/dojo.xlsx"))
    run("pnp cards dojo.xlsx --paper a4 -o cards.pdf")
    save("tutorial-sheets", *pages("cards.pdf", range(4), 1))
    save("tutorial-table", table_screen("dojo.xlsx", ["Ann", "Bob"], 3))
    run("referee simulate dojo.xlsx --games 200 --save first.json")
    run("pnp report first.json --paper a4 -o first.pdf")
    (report,) = pages("first.pdf", [0])
    save("tutorial-report", report.crop((0, 0, report.width, report.height * 49 // 100)))


def layout() -> None:
    page = (HERE.parent / "layouts.md").read_text("utf-8")
    for name, language in (("heroes.csv", "csv"), ("hero.xml", "xml")):
        Path(name).write_text(re.findall(rf"(?s)```{language}\n(.*?)```", page)[0], "utf-8")
    run("pnp export heroes.csv --layout hero.xml --as pdf -o plain.pdf")
    run("pnp export heroes.csv --layout hero.xml --as pdf -o proof.pdf --proof --bleed 3")
    save("layout", *pages("plain.pdf", [0, 1]), *pages("proof.pdf", [1]))


def pieces() -> None:
    page = (HERE.parent / "pieces.md").read_text("utf-8")
    Path("pieces.csv").write_text(re.findall(r"(?s)```csv\n(.*?)```", page)[0], "utf-8")
    run("pnp export pieces.csv --as png --dpi 200 -o parts")
    run("pnp kit pieces.csv --paper a4 -o kit")

    def front(name: str, height: int) -> Image.Image:
        picture = Image.open(next(Path("parts").glob(f"*-{name}.png"))).convert("RGBA")
        on_paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
        return ImageOps.contain(on_paper, (9 * height, height))

    small = {"coin": 160, "wood": 160, "wound": 180, "forest": 300, "lake": 260, "knight": 300, "hit": 110}
    save("pieces-small", *(front(name, height) for name, height in small.items()))
    large = {"the-wilds": 440, "camp": 260, "your-turn": 280, "monsters": 300, "scores": 340}
    save("pieces-large", *(front(*each) for each in large.items()), *pages("kit/pieces/tuck-box.pdf", [0], 0.55))
    save("pieces-sheets", *pages("kit/pieces/tokens.pdf", [0], 1), *pages("kit/pieces/boards.pdf", [0, 1], 1))


def named_layouts() -> None:
    Path("named.csv").write_text(
        "Name,Layout,Art,Colour,Cost,Text,Choices,Answer,Speed,Weight,Age\n"
        "Ember Fox,full-art,pouncing-fox,red,3,Deal **2** to each enemy.,,,,,\n"
        "Animals,trivia,emoji:octopus,purple,,How many hearts has an octopus?,One; Three; Eight,Three,,,\n"
        "Tiger,stats,emoji:tiger,orange,,,,,60 km/h,220 kg,15 years\n"
    )
    run("pnp export named.csv --as pdf -o named.pdf")
    save("named-layouts", *pages("named.pdf", range(3), 1.8))


def standard() -> None:
    wanted = ("as", "kh", "qc", "jd", "10s", "joker")
    run(f"pnp export standard --rule jokers=1 --as pdf --backs duplex -o standard.pdf --only {' --only '.join(wanted)}")
    save("standard", *pages("standard.pdf", [*range(0, 2 * len(wanted), 2), 1]))


def open_tables() -> None:
    plays = "Ann: play 3 from hand; Cat: play 2 from hand; Dan: play 1 from hand down"
    open_table(
        "open-table",
        "standard",
        f"round 12 30 0 7; dealer Ann; pass to Ann; deal 8; deal 4 to middle; discard 1 from deck; {plays}",
    )
    rounds = ("4 13 0 9", "0 5 18 3", "26 26 0 26", "15 2 6 3", "1 19 4 2", "8 14 0 4", "3 22 1 0")
    open_table("score-pad", "score-pad", ";".join(f"round {each}" for each in rounds), target=100, wins="lowest")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["XDG_DATA_HOME"] = folder
        readme()
        teaching()
        workshop()
        written_games()
        tutorial()
        layout()
        named_layouts()
        pieces()
        standard()
        open_tables()
