import pytest
from lxml import etree

from referee.cdl.schema import schema_of_game
from referee.games import GAMES
from tests.helpers import ROOT, SMALL


def is_valid(game, xml):
    return etree.XMLSchema(etree.fromstring(schema_of_game(game))).validate(etree.fromstring(xml))


@pytest.mark.parametrize("game", [*GAMES, "profile"])
def test_the_shipped_schema_is_the_current_one(run, game):
    file = f"decks/{game or 'any-game'}.xsd"
    cure = f"Run: pnp schema {game or ''} -o {file}"
    assert (ROOT / file).exists(), cure
    assert run("pnp", "schema", *filter(None, [game])).out == (ROOT / file).read_text(encoding="utf-8"), cure


def test_a_game_goes_by_its_shipped_decks_name_too(run):
    assert run("pnp", "schema", "happy-dueling") == run("pnp", "schema", "duel")


@pytest.mark.parametrize("path", [*ROOT.glob("tests/cases/*/*.xml"), *ROOT.glob("decks/*/*.xml")])
def test_good_files_are_valid(path):
    root = etree.parse(path).getroot()
    assert is_valid("profile" if root.tag == "profile" else root.get("game"), path.read_bytes())


def test_marked_text_and_languages_are_valid():
    card = '<card id="a" color="red"><text xml:lang="fr">a <b><icon name="x"/></b></text></card>'
    assert is_valid(None, f'<deck cdl="1" id="d">{card}</deck>')


@pytest.mark.parametrize(
    ("old", "new"), [("team=", "teem="), ('"ward"', '"wart"'), ('team="2"', 'rounds="2"'), ("monster", "beast")]
)
def test_mistakes_are_not(old, new):
    assert not is_valid("duel", SMALL.read_text(encoding="utf-8").replace(old, new))
