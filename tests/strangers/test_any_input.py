"""Any input gives a sound result, or an error that says where. `FUZZ=5000 pytest FILE` goes on for longer."""

import re
from collections import Counter
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

import pnp
from referee import ReadOptions, Table, UserError, load_deck
from referee.cdl.loader import deck_from_text
from referee.cdl.writing import xml_of
from referee.files import TEMPLATES
from referee.games import GAMES, game_of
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


class Outcomes(Counter):
    """How many mangled inputs were accepted, and how many refused."""

    @contextmanager
    def of(self, given):
        """A refusal must say where the fault is."""
        try:
            yield
        except UserError as error:
            assert error.problems[0].place, given  # noqa: PT017
            self["refused"] += 1
        except Exception as error:
            error.add_note(f"The input was: {given!r}")
            raise
        else:
            self["accepted"] += 1

    def assert_mixed(self, least_accepted):
        """A reader that refused everything, or nothing, would not do."""
        assert self["accepted"] >= least_accepted * self.total()
        assert self["refused"]


@pytest.fixture
def outcomes():
    return Outcomes()


def cards_of(deck):
    return [(design.card and str(design.card), design.count) for design in game_of(deck).designs(deck)]


def use(file, seed, **options):
    """A deck that is read has the same cards once it is saved. Some are printed, and a game is played a little."""
    deck = load_deck(file, options=ReadOptions(**options))
    assert cards_of(deck_from_text(xml_of(deck), str(file), {})) == cards_of(deck)
    if seed % 4 == 0 or options:
        (written,) = pnp.export_cards(deck, "out.pdf", "contact")
        assert len(PdfReader(written.path).pages) == written.pages > 0
    if deck.game:
        table, chance = Table(deck, ["Ann", "Bob"], seed=seed, computers={"Bob": "normal"}), Random(seed)
        with suppress(UserError):  # A game that cannot end says so.
            for made in range(1, 4):
                if not table.summary()["over"]:
                    assert table.enter(random_line(table, chance), table.speaker).changed
                    assert len(table.history) == made


@pytest.mark.parametrize("starter", STARTERS, ids=lambda path: path.parent.name)
def test_cdl(starter, outcomes):
    source = re.sub("<!--.*?-->", "", starter.read_text("utf-8"))
    for seed in seeds(40):
        content = mangled(source, chance := Random(seed)).encode()
        Path("deck.xml").write_bytes(content := flipped(content, chance) if content and seed % 9 == 0 else content)
        with outcomes.of(content):
            use("deck.xml", seed)
    outcomes.assert_mixed(0.1)


def test_layouts(outcomes):
    page = (ROOT / "docs/layouts.md").read_text("utf-8")
    cards, *layouts = re.findall(r"(?s)```(?:csv|xml)\n(.*?)```", page)
    Path("heroes.csv").write_text(cards)
    Path("hero.xml").write_text(layouts[0])
    layouts.append((TEMPLATES / "other/card.xml").read_text("utf-8"))
    for seed in seeds(60):
        Path(name := f"{seed}.xml").write_text(text := mangled(layouts[seed % 3], Random(seed)), "utf-8")
        with outcomes.of(text):
            use("heroes.csv", seed, layout=name)
    outcomes.assert_mixed(0.1)


@pytest.mark.parametrize("game", [None, *(path.parent.name for path in PLAYABLE)])
def test_csv(game, outcomes):
    source = pnp.new_deck(game, "sound.csv").read_text("utf-8-sig") if game else LIST
    for seed in seeds(40):
        content = mangled(source, chance := Random(seed)).encode()
        Path("deck.csv").write_bytes(content := flipped(content, chance) if content and seed % 9 == 0 else content)
        with outcomes.of(content):
            use("deck.csv", seed)
    outcomes.assert_mixed(0.1)


@pytest.mark.parametrize("form", ["xlsx", "ods"])
def test_workbooks(form, outcomes):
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
        with outcomes.of(seed):
            use(file, seed)
    outcomes.assert_mixed(0.1)


def saved_moves(text):
    return re.findall(r'"[a-z-]+ \w+=[^"]*"|"(?:undo|redo|rematch|play-blind)"', text)


@by_game
def test_saves(starter, outcomes):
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
        with outcomes.of(text):
            resumed = Table.resume(name)
            assert resumed.question()
            assert resumed.scoreboard().title
            # The game is the one that was saved, unless a warning says what was lost, or a move or the head changed.
            is_as_saved = seed % 3 and saved_moves(text) == saved_moves(head + mark + steps)
            assert resumed.summary() == table.summary() or resumed.warnings or not is_as_saved, text
    outcomes.assert_mixed(0.5)


@by_game
@pytest.mark.parametrize("physical", [False, True])
def test_the_table_language(starter, physical, outcomes):
    """A line that is refused changes nothing, and the save holds all that the others did."""
    table = Table(load_deck(starter), ["Ann", "Bob"], physical=physical, seed=1, save="game.toml")
    for seed in seeds(120):
        chance, before = Random(seed), (table.summary(), table.history)
        lines = [*table.moves() * 4, *(" ".join(line.parts) for line in table.other_lines())]
        line = chance.choice(["", "", "", "", "Ann: ", "try ", "force ", "set Bob "]) + chance.choice(lines)
        line = mangled(line, chance) + chance.choice(["", "", f" {chance.choice(NASTY)}"]) if seed % 3 else line
        if re.match(r"(Ann: )?\s*h", line):  # A hint takes a second.
            continue
        try:
            changed = table.enter(line).changed
        except UserError as error:
            assert str(error)  # noqa: PT017
            changed = False
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"The line was {line!r}, after {table.history}")
            raise
        else:
            outcomes["accepted" if changed else "answered"] += 1
        assert abs(len(table.history) - len(before[1])) == changed, line
        assert changed or table.summary() == before[0], line
    outcomes.assert_mixed(0.06)
    assert Table.resume("game.toml").summary() == table.summary()
