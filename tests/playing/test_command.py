import json
import os
import sys

import pytest

from referee.console.pipe import piped_lines
from tests.helpers import SMALL, TEAMS, USUAL

PLAY = ("referee", "play", USUAL, "--physical", "--players", "Ann,Bob")
SCRIPT = f"{TEAMS}; play fire".replace("; ", "\n")


def test_json_is_all_that_standard_output_holds(run):
    ran = run(*PLAY, "--json", stdin=f"{SCRIPT}\nwhy\nstatus\nhelp\nquit\nplay ice")
    assert [player["health"] for player in json.loads(ran.out)["players"]] == [2000, 1200]
    assert "(D6)" in ran.err


def test_a_pipe_counts_blank_lines_and_comments_and_keeps_what_came_before(run):
    ran = run(*PLAY, "--save", "game", stdin=f"# Tonight\n\n{SCRIPT}\nplay fire at #1\nplay ice")
    assert ran.status == 1
    assert ran.err.splitlines()[-1].startswith('line 7, "play fire at #1": ')
    assert "1200 health" in run("referee", "resume", "game").out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_script_as_editors_save_it(run, encoding, end):
    script = SCRIPT.replace("Bob", "Zoë").replace("\n", end).encode(encoding)
    ran = run(*PLAY[:-1], "Ann,Zoë", "--json", stdin=script)
    assert json.loads(ran.out)["players"][1]["health"] == 1200


def test_a_scripts_guessed_encoding_is_told_and_can_be_named(run):
    script = "# " + "plain " * 3000 + "\n" + SCRIPT.replace("Bob", "Zoë")
    assert 'gives "Zoë"' in run(*PLAY[:-1], "Ann,Zoë", stdin=script.encode("cp1252")).err
    ran = run(*PLAY[:-1], "Ann,Zoë", "--encoding", "cp850", "--json", stdin=script.encode("cp850"))
    assert (json.loads(ran.out)["players"][1]["health"], "Warning" in ran.err) == (1200, False)


def test_a_pipe_is_read_as_it_arrives(monkeypatch):
    reading, writing = os.pipe()
    with os.fdopen(reading) as stdin, os.fdopen(writing, "wb", buffering=0) as pipe:
        monkeypatch.setattr(sys, "stdin", stdin)
        lines = piped_lines()
        for number, line in enumerate(("first Ann", "first Zoë", "status"), 1):
            pipe.write(f"{line}\r\n".encode())
            assert next(lines) == (number, line)


def test_with_no_save_named_each_match_gets_its_own(run, tmp_path):
    outputs = [run(*PLAY).err for _ in range(2)]
    saves = sorted((tmp_path / "data" / "saves").iterdir())
    assert sorted(output.split("referee resume ")[1].strip() for output in outputs) == sorted(map(str, saves))
    assert len(saves) == 2


def test_a_dealt_match_with_no_choices_plays_itself_and_a_seed_repeats_it(run):
    first, again, other = (run("referee", "play", SMALL, "--seed", seed).out.split("Saved")[0] for seed in (1, 1, 2))
    assert "wins the match" in first
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--players", "Ann"], "for 2 players"),
        (["--players", "Ann,ann"], "same name"),
        (["--players", "Ann", "Bob"], "commas"),
        (["--players", "Ann,"], "empty"),
        (["--rule", "rounds=4"], "odd number"),
        (["--rule", "helth=5"], 'Did you mean "health"'),
        (["--rule", "health"], "KEY=VALUE"),
        (["--rule", "team=40"], "80 wizards"),
        (["--save", "."], "Name a file"),
        (["--profile", "One=panda"], "no profiles"),
    ],
)
def test_a_bad_option_names_the_cure(run, arguments, words):
    ran = run("referee", "play", USUAL, *arguments)
    assert (ran.status, ran.out) == (1, "")
    assert words in ran.err


def test_a_deck_of_no_game_is_not_played(run, deck_file):
    assert "does not know the rules" in run("referee", "play", deck_file('<card id="a"/>'), "--ai", "Two=easy").err


def test_names_are_never_markup(run):
    assert "[bold]Ann{0} goes first" in run(*PLAY[:-1], "[bold]Ann{0},[/x]", stdin="first [bold]Ann{0}").out
