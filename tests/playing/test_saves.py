import json
import re
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from referee import Table, UserError, load_deck
from referee.cdl.writing import xml_of
from referee.core.engine import Setup
from referee.games.duel.engine.state import DuelState
from referee.table.dealer import deal
from tests.helpers import ROOT, SMALL, TEAMS, USUAL, enter, healths, table_after

SAVE = Path("game.toml")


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
    for offer in table.legal_lines():
        rolls.add(table.enter(" ".join(offer.parts)).lines[0].split("Rolled ")[1][:2].strip(".:"))
        table.enter("undo")
    assert len(rolls) == 1


def test_the_dealer_rolls_two_fair_dice():
    state = table_after(f"{TEAMS}; play fire", mode="advanced")._match.state
    rolls = Counter(deal(state, state.pending(), 0, Counter(roll=n)).total for n in range(3600))
    assert all(abs(rolls[total] - 100 * (6 - abs(7 - total))) < 65 for total in range(2, 13))


def test_the_toss_depends_on_the_seed():
    state = DuelState(load_deck(SMALL), Setup(("Ann", "Bob"), physical=False))
    assert 70 < sum(deal(state, state.pending(), seed, Counter()).seat for seed in range(200)) < 130


def test_resuming_does_not_change_the_deal():
    whole = table_after("", physical=False, seed=9, mode="advanced")
    table_after("", physical=False, seed=9, mode="advanced", save=SAVE)
    for _ in range(12):
        line = " ".join(whole.legal_lines()[0].parts)
        assert Table.resume(SAVE).enter(line) == whole.enter(line)


def test_a_save_needs_no_deck_file_and_keeps_its_rules_and_history():
    shutil.copy(USUAL, "mine.xml")
    table_after(f"{TEAMS}; play fire; play ice; undo", "mine.xml", save=SAVE, health=3000)
    Path("mine.xml").unlink()
    table = Table.resume(SAVE)
    assert healths(table) == [3000, 2200]
    table.enter("redo")
    assert healths(Table.resume(SAVE)) == [2200, 2200]
    steps = tomllib.loads(SAVE.read_text(encoding="utf-8"))["step"]
    assert steps[-3:] == [
        {"number": 6, "line": "play ice", "moves": ["play monster=any:ice"]},
        {"number": 7, "line": "undo"},
        {"number": 8, "line": "redo"},
    ]


@pytest.mark.parametrize("comment", ["'''", '"""\\', "é\u00a0\u200b", "'"])
def test_any_deck_text_survives_a_save(comment):
    source = f"{SMALL.read_text(encoding='utf-8')}<!-- {comment} -->"
    Path("odd.xml").write_text(source, encoding="utf-8")
    table_after("first Bob", "odd.xml", save=SAVE)
    assert xml_of(Table.resume(SAVE).deck) == source


def test_a_save_of_version_1_opens():
    shutil.copy(ROOT / "tests" / "fixtures" / "version-1" / "duel-save.toml", SAVE)
    table = Table.resume(SAVE)
    assert healths(table) == [1625, 1580]
    assert "leaving 1370" in table.enter("redo").lines[1]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("version = 1", "version = 2", "Upgrade"),
        ("physical = true", 'physical = "yes"', '"physical"'),
        ("format =", "format", "line 1 cannot be read"),
        ("pnp-referee save", "shopping", "not a saved game"),
        ('"Bob",', "", "2 players"),
        ('game="duel"', 'game="chess"', "chess"),
    ],
)
def test_a_save_damaged_before_its_first_move_is_explained_and_left_alone(run, old, new, words):
    table_after(f"{TEAMS}; play fire", save=SAVE)
    SAVE.write_text(text := SAVE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    ran = run("referee", "resume", SAVE, stdin="undo")
    assert ran.status == 1
    assert words in ran.err
    assert SAVE.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("damage", "kept", "words"),
    [
        (lambda text: text.replace("monster=any:ice", "monster=dog"), 5, "no dog"),
        (lambda text: text.replace("monster=any:ice", "beast=any:ice"), 5, "is not a move"),
        (lambda text: text.replace('line = "play ice"', "\0\0\0"), 5, "cannot be read"),
        (lambda text: re.sub(r"\[\[step]]\nnumber = 6.*?\n\n", "", text, flags=re.DOTALL), 5, "step 6 is missing"),
        (lambda text: text[: text.rindex("[[step]]")], 6, "ends early"),
        (lambda text: text[:-9], 6, "The last step is lost"),
        (lambda text: text + "\0" * 500, 7, "no step is lost"),
    ],
)
def test_a_damaged_save_gives_up_its_sound_part_and_is_never_overwritten(run, damage, kept, words):
    table_after(f"{TEAMS}; play fire; play ice; play life", save=SAVE)
    SAVE.write_text(text := damage(SAVE.read_text(encoding="utf-8")), encoding="utf-8")
    ran = run("referee", "resume", SAVE, "--json", stdin="set Ann wins 1")
    assert ran.status == 0
    assert words in ran.err
    assert kept != 5 or re.search("The last 2 steps are lost.*: .*play life", ran.err)
    found = [player["health"] for player in json.loads(ran.out)["players"]]
    assert found == {5: [2000, 1200], 6: [1200, 1200], 7: [1200, 800]}[kept]
    assert SAVE.read_text(encoding="utf-8") == text
    recovered = Table.resume("game-recovered.toml")
    assert (recovered.warnings, recovered.summary()) == ((), json.loads(ran.out))


def test_a_save_cut_anywhere_gives_a_start_of_the_game_and_says_so():
    table = table_after("", SMALL, physical=False, mode="advanced", save=SAVE)
    for _ in range(4):
        table.enter(" ".join(table.legal_lines()[0].parts))
    content, kept = SAVE.read_bytes(), set()
    for end in range(0, len(content) - 1, 17):
        SAVE.write_bytes(content[:end])
        with suppress(UserError):
            resumed = Table.resume(SAVE)
            assert resumed.warnings
            assert resumed.history == table.history[: len(resumed.history)]
            kept.add(len(resumed.history))
        assert SAVE.read_bytes() == content[:end]
    assert kept == {0, 1, 2, 3}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_as_notepad_saves_it_is_whole(encoding):
    table_after(f"{TEAMS}; play fire", save=SAVE)
    SAVE.write_bytes(SAVE.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    table = Table.resume(SAVE)
    assert (table.warnings, healths(table)) == ((), [2000, 1200])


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
    assert (healths(table), SAVE.read_bytes(), list(tmp_path.glob("*.*"))) == ([2000, 2000], before, [tmp_path / SAVE])
    table.enter("play ice")
    assert healths(Table.resume(SAVE)) == [2000, 1800]


def test_a_killed_referee_has_saved_what_it_answered(run):
    command = [sys.executable, "-u", "-m", "referee", "play", USUAL, "--physical"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--players", "Ann,Bob", "--save", SAVE], **pipes) as process:
        process.stdin.write(f"{TEAMS}; play fire\n".replace(";", "\n"))
        process.stdin.flush()
        next(line for line in process.stdout if "It hits Bob" in line)
        process.kill()
    assert json.loads(run("referee", "resume", SAVE, "--json").out)["players"][1]["health"] == 1200
