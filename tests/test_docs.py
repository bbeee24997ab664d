"""The manual's examples run, and say what the product says."""

import re
import shlex
from pathlib import Path

import pytest
from lxml import etree

from pnp import check_deck
from referee import load_deck
from referee.cdl.schema import schema_of_game
from referee.games import GAMES
from tests.helpers import ROOT, table_after


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_readmes_match():
    (session,) = blocks("README.md", "console")
    table = table_after("", "happy-dueling")
    for exchange in session.split("\n> ")[1:]:
        line, *answer = exchange.splitlines()
        assert list(table.enter(line).lines) == answer


@pytest.mark.parametrize(
    "source", [block for block in blocks("docs/cdl.md", "xml") if block.startswith("<deck")], ids=len
)
def test_the_example_decks(source):
    Path("deck.xml").write_text(source, encoding="utf-8")
    assert check_deck("deck.xml") == []
    etree.XMLSchema(etree.fromstring(schema_of_game(load_deck("deck.xml").game))).assertValid(etree.fromstring(source))


def test_the_python_example():
    (example,) = blocks("docs/architecture.md", "python")
    exec(example, {})
    assert Path("fizzle.pdf").read_bytes().startswith(b"%PDF")


def test_the_example_rulings(run):
    (session,) = blocks("docs/rulings.md", "console")
    for exchange in session.split("$ ")[1:]:
        command, *answer = exchange.splitlines()
        assert run(*shlex.split(command)).out.split() == " ".join(answer).split()


@pytest.mark.parametrize("game", [game for game in GAMES if game])
def test_no_python_outside_a_games_folder_names_it_but_the_registry(game):
    sources = (path for package in ("pnp", "referee") for path in (ROOT / package).rglob("*.py"))
    outside = (path for path in sources if game not in path.parts)
    naming = [path for path in outside if re.search(rf"""["'./ ]{game}["'./]""", path.read_text(encoding="utf-8"))]
    assert naming == [ROOT / "referee" / "games" / "__init__.py"]
