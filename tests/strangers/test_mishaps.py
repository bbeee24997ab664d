"""A full disk, a read-only folder, a closed pipe, Ctrl-C and a second referee lose nothing and show no traceback."""

import errno
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import sleep

import pytest

from referee import Table, UserError, load_deck
from referee.storage import atomic
from referee.storage.guard import write_file

WRITERS = [
    "pnp cards list.csv -o old.pdf",
    "pnp convert cardfu old.xlsx --force",
    "pnp schema -o old.xsd",
    "referee simulate happy-dueling --games 1 --csv old.csv",
    "referee resume old.toml",
]
posix = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX's signals and devices.")


def started(command, **streams):
    home = {"XDG_DATA_HOME": str(Path.cwd() / "data"), "HOME": str(Path.cwd())}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    return subprocess.Popen([sys.executable, "-m", *command.split()], env=os.environ | home, **streams)


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        ("os.fsync", OSError(errno.ENOSPC, "No space left on device"), "Free some space"),
        ("os.replace", PermissionError(errno.EACCES, "Permission denied"), "choose another place"),
        ("os.fsync", KeyboardInterrupt(), ""),
    ],
    ids=["full", "read-only", "ctrl-c"],
)
def test_a_write_that_fails_leaves_the_old_file_and_no_litter(run, monkeypatch, command, call, error, words):
    def fail(*_):
        raise error

    Path("list.csv").write_text("Name\nAnt")
    Table(load_deck("happy-dueling"), ["Ann", "Bob"], physical=True, save="old.toml")
    for suffix in ("pdf", "xlsx", "xsd", "csv"):
        Path(f"old.{suffix}").write_text("mine")
    before = {file: file.read_bytes() for file in Path().iterdir() if file.is_file()}
    monkeypatch.setattr(call, fail)
    monkeypatch.setattr(atomic, "_PAUSES", ())
    ran = run(*command.split(), stdin="first Ann")
    assert (bool(ran.status), words in ran.err) == (True, True), ran.err
    assert {file: file.read_bytes() for file in Path().iterdir() if file.is_file()} == before


def test_a_file_that_is_busy_for_a_moment_is_still_replaced(monkeypatch):
    replace, refusals = os.replace, [PermissionError(errno.EACCES, "In use")]

    def busy_at_first(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr("os.replace", busy_at_first)
    write_file(Path("new.txt"), b"new")
    assert Path("new.txt").read_bytes() == b"new"


def test_of_two_referees_that_write_at_once_one_is_refused(monkeypatch):
    Table(load_deck("cardfu"), ["Ann", "Bob"], physical=True, save="game.toml")
    monkeypatch.setattr("os.fsync", lambda _: sleep(0.2))  # Without a lock, both would have compared by now.

    def enter(table, line):
        try:
            return table.enter(line) and line
        except UserError as error:
            return "another referee" in str(error)

    with ThreadPoolExecutor() as pool:
        results = set(pool.map(enter, [Table.resume("game.toml") for _ in "AB"], ["first Ann", "first Bob"]))
    assert results == {True, *Table.resume("game.toml").history}


@posix
@pytest.mark.parametrize("command", ["pnp schema cardfu", "referee play cardfu --players A,B --ai A=easy --ai B=easy"])
def test_output_that_is_closed_or_full(command):
    with started(command) as closed:
        closed.stdout.close()
        closed.stdin.close()
        assert b"Traceback" not in (told := closed.stderr.read())
        assert b"Error" not in told
    if Path("/dev/full").exists():
        with Path("/dev/full").open("w") as full, started(command, stdout=full) as process:
            told = process.communicate()[1]
        assert (process.returncode, b"No space left" in told, b"Error" in told) == (1, True, False)


@posix
def test_ctrl_c_in_a_game_keeps_every_move_that_was_taken():
    with started("referee play cardfu --players Ann,Bob --physical --save game.toml") as process:
        process.stdin.write(b"first Ann\n")
        process.stdin.flush()
        assert b"Ann goes first" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        process.wait(20)
        told = process.stderr.read()
    assert (b"Traceback" in told, b"referee resume game.toml" in told) == (False, True)
    assert Table.resume("game.toml").history == ["first Ann"]


def test_a_console_that_has_only_ascii(monkeypatch):
    for name, value in {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONIOENCODING": "ascii",
    }.items():
        monkeypatch.setenv(name, value)
    with started("referee play cardfu --players Ann,Bob --seed 1 --lang fr") as process:
        shown, told = process.communicate(b"status\n")
    assert (process.returncode, b"Ann" in shown) == (0, True), told
