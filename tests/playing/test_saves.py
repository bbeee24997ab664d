import json
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from referee import Table, UserError, load_deck
from referee.core.engine import Setup
from referee.games.duel.state import Duel
from referee.table.dealer import deal
from tests.helpers import ROOT, SMALL, TEAMS, USUAL, enter, healths, table_after

SAVE = Path("game.toml")


def a_choice(table):
    """The first card in the hand that a dealt game shows, or a declaration."""
    question = table.question()
    return "declare fire" if "is wild" in question else f"play {question.split()[0]}"


def test_each_line_is_one_step_of_undo_and_redo():
    table, seen = table_after("", mode="advanced"), []
    for line in f"{TEAMS}; play fire at #1; roll 9; play myth; roll 3; roll 8".split(";"):
        seen.append((table.summary(), table.question()))
        enter(table, f"{line}; why; status; # a comment;")
    end = table.summary()
    for before in reversed(seen):
        table.enter("undo")
        assert (table.summary(), table.question()) == before
    with pytest.raises(UserError, match="nothing to undo"):
        table.enter("undo")
    enter(table, "redo;" * len(seen))
    assert table.summary() == end


def test_a_new_line_ends_redo():
    with pytest.raises(UserError, match="nothing to redo"):
        table_after(f"{TEAMS}; play fire; undo; play ice; redo")


@pytest.mark.parametrize("seed", range(5))
def test_undo_does_not_change_the_dice(seed):
    table = table_after("", physical=False, seed=seed, mode="advanced")
    while "is wild" in table.question():
        table.enter("declare fire")
    rolls = set()
    for card in table.question().splitlines()[:3]:
        rolls.add(table.enter(f"play {card.split()[0]}").lines[0].split("Rolled ")[1][:2].strip(".:"))
        table.enter("undo")
    assert len(rolls) == 1


def test_the_dealer_rolls_two_fair_dice():
    state = table_after(f"{TEAMS}; play fire", mode="advanced")._record.last.state
    rolls = Counter(deal(state, state.pending(), 0, Counter(roll=n)).total for n in range(3600))
    assert all(abs(rolls[total] - 100 * (6 - abs(7 - total))) < 65 for total in range(2, 13))


def test_the_toss_depends_on_the_seed():
    state = Duel(load_deck(SMALL), Setup(("Ann", "Bob"), physical=False))
    assert 70 < sum(deal(state, state.pending(), seed, Counter()).seat for seed in range(200)) < 130


def test_a_dealt_match_resumed_at_every_line_is_the_same_match():
    whole = table_after("", physical=False, seed=9, mode="advanced")
    table_after("", physical=False, seed=9, mode="advanced", save=SAVE)
    while not whole.summary()["over"]:
        line = a_choice(whole)
        assert Table.resume(SAVE).enter(line) == whole.enter(line)
    assert Table.resume(SAVE).summary() == whole.summary()


def test_a_save_needs_no_deck_file_and_keeps_its_rules_and_history():
    shutil.copy(USUAL, "mine.xml")
    table_after(f"{TEAMS}; play fire; play ice; undo", "mine.xml", save=SAVE, health=3000)
    Path("mine.xml").unlink()
    table = Table.resume(SAVE)
    assert healths(table) == [3000, 2200]
    table.enter("redo")
    assert healths(Table.resume(SAVE)) == [2200, 2200]
    steps = tomllib.loads(SAVE.read_text(encoding="utf-8"))["step"]
    assert steps[-3:] == [{"line": "play ice", "moves": ["play monster=any:ice"]}, {"line": "undo"}, {"line": "redo"}]


@pytest.mark.parametrize("comment", ["'''", '"""\\', "é\u00a0\u200b", "'"])
def test_any_deck_text_survives_a_save(comment):
    source = f"{SMALL.read_text(encoding='utf-8')}<!-- {comment} -->"
    Path("odd.xml").write_text(source, encoding="utf-8")
    table_after("first Bob", "odd.xml", save=SAVE)
    assert Table.resume(SAVE).deck.origin.source == source


def test_a_save_of_version_1_opens():
    shutil.copy(ROOT / "tests" / "fixtures" / "save-1.toml", SAVE)
    table = Table.resume(SAVE)
    assert healths(table) == [1625, 1580]
    assert "leaving 1370" in table.enter("redo").lines[1]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("version = 1", "version = 2", "Upgrade"),
        ("physical = true", 'physical = "yes"', '"physical"'),
        ("format =", "format", "damaged"),
        ("first seat=0", "first seat=7", "step 2"),
        ("first seat=0", "first chair=0", "step 2"),
        ("monster=any:fire", "monster=dog", "step 5"),
        ('"Bob",', "", "2 players"),
        ('game="duel"', 'game="chess"', "chess"),
    ],
)
def test_a_damaged_save_is_explained_and_left_alone(run, old, new, words):
    table_after(f"{TEAMS}; play fire", save=SAVE)
    SAVE.write_text(text := SAVE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    ran = run("referee", "resume", SAVE, stdin="undo")
    assert ran.status == 1
    assert words in ran.err
    assert SAVE.read_text(encoding="utf-8") == text


def test_a_new_match_never_replaces_a_save(run):
    table_after(TEAMS, save=SAVE)
    before = SAVE.read_bytes()
    ran = run("referee", "play", USUAL, "--save", SAVE)
    assert (ran.status, SAVE.read_bytes()) == (1, before)
    assert "referee resume" in ran.err


def test_a_line_that_cannot_be_saved_is_not_accepted(monkeypatch, tmp_path):
    table = table_after(TEAMS, save=SAVE)
    before = SAVE.read_bytes()

    def full_disk(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full_disk)
        with pytest.raises(UserError, match="Free some space"):
            table.enter("play fire")
    assert (healths(table), SAVE.read_bytes(), list(tmp_path.iterdir())) == ([2000, 2000], before, [tmp_path / SAVE])
    table.enter("play ice")
    assert healths(Table.resume(SAVE)) == [2000, 1800]


def test_a_killed_referee_has_saved_what_it_answered(run):
    command = [sys.executable, "-u", "-c", "from referee.cli import app; app()", "play", USUAL, "--physical"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--players", "Ann,Bob", "--save", SAVE], **pipes) as process:
        process.stdin.write(f"{TEAMS}; play fire\n".replace(";", "\n"))
        process.stdin.flush()
        next(line for line in process.stdout if "It hits Bob" in line)
        process.kill()
    assert json.loads(run("referee", "resume", SAVE, "--json").out)["players"][1]["health"] == 1200
