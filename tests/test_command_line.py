"""What the two programs' commands have in common."""

import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from importlib.metadata import version

import pytest
from typer.main import get_command

import pnp.cli
import referee.cli
from referee.console.terminal import Terminal

PROGRAMS = {"pnp": get_command(pnp.cli.app), "referee": get_command(referee.cli.app)}
COMMANDS = {f"{name} {verb}": command for name, group in PROGRAMS.items() for verb, command in group.commands.items()}
each_program = pytest.mark.parametrize("program", PROGRAMS)


@each_program
def test_version(run, program):
    assert run(program, "--version") == (0, f"{program} {version('pnp-referee')}\n", "")


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_that_the_command_takes(run, name):
    example = shlex.split(COMMANDS[name].help.partition("Example: ")[2])
    assert " ".join(example[:2]) == name
    assert COMMANDS[name].make_context(name, example[2:], obj=ExitStack()).args == []
    assert "Example:" in run(*name.split(), "-h").out


def test_one_name_for_one_option():
    """Options that are described alike are spelt alike, and no name is another's with an ending."""
    options = [each for command in COMMANDS.values() for each in command.params if each.param_type_name == "option"]
    by_help = {}
    assert [each.opts for each in options if by_help.setdefault(each.help, each.opts) != each.opts] == []
    names = {name for each in options for name in each.opts}
    assert {name for name in names if f"{name}s" in names} == set()


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("pnp ca", ["cards", "calibrate"]),
        ("pnp cards t", ["tickle"]),
        ("referee play --ph", ["--physical"]),
        ("pnp kit --paper le", ["letter", "legal"]),
        ("pnp new p", ["president", "print"]),
        ("referee play --lang f", ["fr"]),
    ],
)
def test_shell_completion(run, monkeypatch, words, offered):
    program = words.split()[0]
    monkeypatch.setenv(f"_{program.upper()}_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", words)
    monkeypatch.setenv("COMP_CWORD", str(words.count(" ")))
    assert run(program).out.split() == offered


@pytest.mark.parametrize("is_wanted", [True, False])
def test_no_color(monkeypatch, capsys, is_wanted):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", "" if is_wanted else "1")
    Terminal().say("Ann", style="red")
    assert bool(re.search(r"\x1b\[3\dm", capsys.readouterr().out)) == is_wanted


@each_program
def test_help_loads_no_game_and_no_heavy_library(program):
    """That is what keeps it quick; benchmarks/starting.py times it."""
    told = subprocess.run([sys.executable, "-X", "importtime", "-m", program, "--help"], capture_output=True, text=True)
    assert "Commands:" in told.stdout
    assert re.findall(r"\| +(reportlab|rich|lxml|starlette|PIL|referee\.games\.\w+)$", told.stderr, re.MULTILINE) == []
