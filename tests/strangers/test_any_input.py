"""Any input gives a result, or an error that says where. `FUZZ=5000 pytest FILE` goes on for longer."""

import re
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

import pnp
from referee import ReadOptions, Table, UserError, load_deck
from referee.files import TEMPLATES
from referee.games import GAMES
from tests.helpers import ROOT
from tests.playing.variants import random_line
from tests.strangers.mangling import NASTY, flipped, mangled, seeds

STARTERS = sorted(TEMPLATES.glob("*/starter.xml"))
PLAYABLE = [path for path in STARTERS if GAMES.get(path.parent.name)]
LIST = (
    "My cards\nName,Qty,Cost,Type,Colour,Art,Text,Lives\n"
    'Ant,2,1,Bug,red,icon:ant,"Lift, then\ncarry.",3\nBee,,2,,#123,,Hum.,1\n'
)
by_game = pytest.mark.parametrize("starter", PLAYABLE, ids=lambda path: path.parent.name)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


@contextmanager
def located_or_fine(given):
    try:
        yield
    except UserError as error:
        assert error.problems[0].place, given  # noqa: PT017
    except Exception as error:
        error.add_note(f"The input was: {given!r}")
        raise


def use(file, seed, **options):
    """Some of those that can be read are printed, and played a little."""
    deck = load_deck(file, options=ReadOptions(**options))
    assert GAMES[deck.game].designs(deck) is not None
    if seed % 4 == 0 or options:
        pnp.export_cards(deck, "out.pdf", "contact")
    if deck.game:
        table, chance = Table(deck, ["Ann", "Bob"], seed=seed, computers={"Bob": "normal"}), Random(seed)
        with suppress(UserError):  # A game that cannot end says so.
            for _ in range(3):
                if not table.summary()["over"]:
                    table.enter(random_line(table, chance), table.speaker)


@pytest.mark.parametrize("starter", STARTERS, ids=lambda path: path.parent.name)
def test_cdl(starter):
    source = re.sub("<!--.*?-->", "", starter.read_text("utf-8"))
    for seed in seeds(40):
        content = mangled(source, chance := Random(seed)).encode()
        Path("deck.xml").write_bytes(content := flipped(content, chance) if content and seed % 9 == 0 else content)
        with located_or_fine(content):
            use("deck.xml", seed)


def test_layouts():
    page = (ROOT / "docs/layouts.md").read_text("utf-8")
    cards, *layouts = re.findall(r"(?s)```(?:csv|xml)\n(.*?)```", page)
    Path("heroes.csv").write_text(cards)
    Path("hero.xml").write_text(layouts[0])
    layouts.append((TEMPLATES / "other/card.xml").read_text("utf-8"))
    for seed in seeds(60):
        Path(name := f"{seed}.xml").write_text(text := mangled(layouts[seed % 3], Random(seed)), "utf-8")
        with located_or_fine(text):
            use("heroes.csv", seed, layout=name)


@pytest.mark.parametrize("game", [None, *(path.parent.name for path in PLAYABLE)])
def test_csv(game):
    source = pnp.new_deck(game, "sound.csv").read_text("utf-8-sig") if game else LIST
    for seed in seeds(40):
        content = mangled(source, chance := Random(seed)).encode()
        Path("deck.csv").write_bytes(content := flipped(content, chance) if content and seed % 9 == 0 else content)
        with located_or_fine(content):
            use("deck.csv", seed)


@pytest.mark.parametrize("form", ["xlsx", "ods"])
def test_workbooks(form):
    sound = pnp.new_deck("print", f"sound.{form}").read_bytes()
    with ZipFile(BytesIO(sound)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for seed in seeds(30):
        chosen = (chance := Random(seed)).choice(
            [name for name in parts if re.search("sheet|content|strings", name, re.I)]
        )
        with ZipFile(file := Path(f"deck.{form}"), "w") as archive:
            for name, text in parts.items():
                archive.writestr(name, mangled(text, chance) if name == chosen else text)
        if seed % 5 == 0:
            file.write_bytes(flipped(sound, chance))
        with located_or_fine(seed):
            use(file, seed)


@by_game
def test_saves(starter):
    table, chance = (
        Table(load_deck(starter), ["Ann", "Bob"], seed=1, save="sound.toml", computers={"Bob": "easy"}),
        Random(1),
    )
    for _ in range(12):
        table.enter("rematch" if table.summary()["over"] else random_line(table, chance), table.speaker)
    for line in ("undo", "redo", "set Ann health 5" if "health" in table.summary()["players"][0] else "set Ann life 5"):
        with suppress(UserError):
            table.enter(line)
    head, mark, steps = Path("sound.toml").read_text("utf-8").partition("[[step]]")
    for seed in seeds(40):
        chance = Random(seed)
        text = mangled(head, chance) + mark + steps if seed % 3 == 0 else head + mark + mangled(steps, chance)
        Path(name := f"{seed}.toml").write_text(text, "utf-8")
        with located_or_fine(text):
            resumed = Table.resume(name)
            assert resumed.question()
            assert resumed.board().title


@by_game
@pytest.mark.parametrize("physical", [False, True])
def test_the_table_language(starter, physical):
    """A line that is refused changes nothing. Its place is the line itself."""
    table = Table(load_deck(starter), ["Ann", "Bob"], physical=physical, seed=1)
    for seed in seeds(120):
        chance, before = Random(seed), (table.summary(), len(table.history))
        legal_lines = [" ".join(offer.parts) for offer in (*table.legal_lines(table.speaker) * 4, *table.other_lines())]
        line = chance.choice(["", "", "", "", "Ann: ", "try ", "force ", "set Bob "]) + chance.choice(legal_lines)
        line = mangled(line, chance) + chance.choice(["", "", f" {chance.choice(NASTY)}"]) if seed % 3 else line
        try:
            if not re.match(r"(Ann: )?\s*h", line):  # A hint takes a second.
                table.enter(line)
        except UserError as error:
            assert str(error)  # noqa: PT017
            assert (table.summary(), len(table.history)) == before
        except Exception as error:
            error.add_note(f"The line was {line!r}, after {table.history}")
            raise
