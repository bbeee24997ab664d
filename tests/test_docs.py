"""The manual's examples run, and say what the product says."""

import inspect
import re
import shlex
from pathlib import Path

import httpx
import openpyxl
import pytest
from lxml import etree
from typer import Context
from typer.main import get_command

import pnp.cli
import referee.cli
from pnp import check_deck
from pnp.books.typeset import pango_advice
from referee import load_deck
from referee.cdl.schema import schema_of_game
from referee.files import shipped_decks
from referee.games import GAMES, game_of
from tests.helpers import ROOT, table_after
from tests.printing.measure import Printed
from tests.serving.clients import program

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "session", blocks("docs/open-table.md", "console") + blocks("docs/playing.md", "console"), ids=len
)
def test_a_pages_match(session):
    table = table_after("", session.split()[3], physical="--physical" in session)
    for exchange in session.split("\n> ")[1:]:
        line, *answer = exchange.splitlines()
        assert list(table.enter(line).lines) == answer


def test_the_readmes_rule_and_refusal_are_harbours():
    (row,) = re.findall(r"(?m)^\| \*\*Buy.*", PAGES[0].read_text(encoding="utf-8"))
    rule, _card, exchange = row.strip("| ").split(" | ")
    line, refusal = exchange.replace("`", "").split("<br>")
    table = referee.Table(load_deck("harbour"), ["Ann", "Bob"], seed=3)
    for _coin in range(3):
        table.enter("play penny")
    with pytest.raises(referee.UserError, match=re.escape(refusal)):
        table.enter(line)
    assert rule in (ROOT / "decks/library/harbour/rules.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "source", [block for block in blocks("docs/cdl.md", "xml") if re.match("<deck(?!.*extends)", block)], ids=len
)
def test_the_example_decks(source):
    Path("deck.xml").write_text(source, encoding="utf-8")
    assert check_deck("deck.xml") == []
    etree.XMLSchema(etree.fromstring(schema_of_game(load_deck("deck.xml").game))).assertValid(etree.fromstring(source))


@pytest.mark.parametrize("example", blocks("docs/api.md", "python"), ids=len)
def test_the_python_examples(example):
    assert "assert " in example
    exec(example, {})


@pytest.mark.parametrize("package", [pnp, referee])
def test_every_public_name_is_documented(package):
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    assert [name for name in package.__all__ if name not in page or not getattr(package, name)] == []


def test_the_signatures_are_the_real_ones():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    shown = re.findall(r"(?m)^(?:\| )?`(\w+)\(((?:deck|game|path|simulation).*?)\)`", page)
    assert len(shown) > 10
    for name, arguments in shown:
        real = inspect.signature(getattr(pnp if name in pnp.__all__ else referee, name))
        bare = [each.replace(default=each.empty, annotation=each.empty) for each in real.parameters.values()]
        assert re.sub(r"=[^,]+", "", arguments) == str(inspect.Signature(bare))[1:-1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    outside_code = re.sub(r"`[^`\n]+`", "", page.read_text("utf-8"))
    for link in re.findall(r"\]\(([^):]+)\)", outside_code):
        file, _mark, heading = link.partition("#")
        target = page.parent / file if file else page
        assert target.is_file(), file
        titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if heading else [""]
        assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles], file


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_that_is_shown_is_one_that_the_programs_take(page):
    shown = "".join(blocks(page, "(?:sh|console)"))
    for line in re.findall(r"(?m)^(?:\$ )?(?:\.venv/bin/)?((?:pnp|referee) \w.*)", shown):
        program, verb, *words = shlex.split(re.split(r" [<>|] ", line)[0], comments=True)
        command = get_command({"pnp": pnp.cli, "referee": referee.cli}[program].app).commands[verb]
        _values, extra, _order = command.make_parser(Context(command)).parse_args(words)
        assert extra == [], line


@pytest.mark.parametrize("page", ["docs/rulings.md", "docs/odds.md"])
def test_the_example_answers(run, page):
    (session,) = blocks(page, "console")
    for exchange in session.split("$ ")[1:]:
        command, *answer = exchange.splitlines()
        assert run(*shlex.split(command)).out.split() == " ".join(answer).split()


@pytest.mark.parametrize("game", [game for game in GAMES if game])
def test_no_python_outside_a_games_folder_names_it_but_the_registry(game):
    sources = (path for package in ("pnp", "referee") for path in (ROOT / package).rglob("*.py"))
    outside = (path for path in sources if game not in path.with_suffix("").parts)
    naming = [path for path in outside if re.search(rf"""["'./ ]{game}["'./]""", path.read_text(encoding="utf-8"))]
    assert naming == [ROOT / "referee" / "games" / "__init__.py"]


@pytest.mark.parametrize("name", shipped_decks())
def test_every_house_rule_is_in_the_table_of_its_game(name):
    (rules,) = (tag for tag in game_of(load_deck(name)).grammar.children if tag.name == "rules")
    page = (ROOT / ("docs/games.md" if load_deck(name).game else "docs/open-table.md")).read_text(encoding="utf-8")
    listed = re.findall(r"`([\w-]+)`", " ".join(re.findall(r"(?m)^\| (.*?) \|", page)))
    assert [rule.name for rule in rules.attributes if rule.name not in listed] == []


def test_the_example_sheet():
    Path("deck.csv").write_text(*blocks("docs/spreadsheets.md", "csv"))
    assert [len(card.changes) for card in load_deck("deck.csv").cards.values()] == [2, 2]


def test_the_example_settings():
    book = openpyxl.Workbook()
    book.active.title = "Heroes"
    for row in (["Draft"], ["Title", "Type", "Check", "Notes"], ["Ogre", "Monster", "ok", "Big"]):
        book.active.append(row)
    book.save("cards.xlsx")
    Path("cards.settings.toml").write_text(*blocks("docs/spreadsheets.md", "toml"))
    (ogre,) = load_deck("cards.xlsx").cards
    assert (str(ogre), ogre.color, ogre.layout.name) == ("Ogre", "#b3261e", "full-art")
    assert [name in ogre.fields for name in ("Check", "Notes")] == [False, True]


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[2:] if f"(docs/{page.name}" not in readme] == []


def test_the_example_layouts(run):
    names = ("heroes.csv", "hero.xml", "dark.xml")
    for name, text in zip(names, blocks("docs/layouts.md", "(?:csv|xml)"), strict=True):
        Path(name).write_text(text)
    assert run("pnp", "cards", "heroes.csv", "--layout", "dark.xml", "-o", "out.pdf")[::2] == (0, "")
    assert ["Handle with care." in card.words for card in Printed(Path("out.pdf")).cards] == [False, True]


@pytest.mark.parametrize("page", ["docs/cdl.md", "docs/expansions.md"])
def test_the_example_expansions(page):
    Path("deck.xml").write_text(*(block for block in blocks(page, "xml") if "extends" in block))
    assert check_deck("deck.xml") == []


def test_the_example_pieces(run):
    Path("pieces.csv").write_text(*blocks("docs/pieces.md", "csv"))
    ran = run("pnp", "cards", "pieces.csv")
    assert (ran.status, ran.err, "40 tokens, 10 tiles" in " ".join(ran.out.split())) == (0, "", True)


def test_the_tutorial(run):
    """Its commands give the lines that it shows, and its tables are typed into the workbook."""
    text = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    steps = re.findall(r"(?m)^\$ (.*)\n((?:[^$`].*\n)*)|^\| (.*) \|\n\| -.*\n\| (.*) \|", text)
    for command, shown, headings, cells in steps:
        if headings:
            type_in("dojo.xlsx", dict(zip(headings.split(" | "), cells.split(" | "), strict=True)))
        elif (words := command.split())[1] in ("watch", "serve"):
            with program(*words[2:], "--port", 0, command=" ".join(words[:2])) as (_process, port):
                assert "dojo" in httpx.get(f"http://127.0.0.1:{port}/", follow_redirects=True, trust_env=False).text
        else:
            ran = run(*words, *["--jobs", 1] * (words[1] == "simulate"), stdin="status\n")
            assert ran.status == 0, ran.err
            assert all(line in ran.out.splitlines() for line in shown.splitlines()), ran.out
    assert len(steps) == text.count("\n$ ") + 2


def type_in(file, cells):
    sheet = (book := openpyxl.load_workbook(file))["cards"]
    columns = {cell.value: cell.column for cell in sheet[1]}
    row = next((cell.row for cell in sheet["C"] if cell.value == cells["name"]), sheet.max_row + 1)
    for heading, cell in cells.items():
        sheet.cell(row, columns[heading], int(cell) if cell.isdecimal() else cell)
    book.save(file)


def test_the_lines_for_windows_suit_its_own_powershell():
    """Version 5.1 has no &&, and by default runs no script, such as activate."""
    (lines,) = blocks("docs/installing.md", "powershell")
    assert ("&&" in lines, "activate" in lines.lower(), "pip install" in lines) == (False, False, True)


def test_the_advice_for_pango_on_a_mac_has_the_library_path(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    setting = "export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib"
    assert setting in str(pango_advice())
    assert setting in (ROOT / "docs/kits.md").read_text(encoding="utf-8")


def test_rpg_awesome_is_credited_under_the_open_font_licence():
    (row,) = [line for line in (ROOT / "docs/credits.md").read_text("utf-8").splitlines() if "| RPG Awesome" in line]
    assert "OFL" in row
    assert "RPG Awesome (SIL Open Font License)" in (ROOT / "templates/books/book.html").read_text("utf-8")
