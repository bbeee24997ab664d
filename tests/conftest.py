import gc
import io
import signal
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

import pnp.cli
import referee.cli
from pnp.text import block, fallback, measuring
from referee import load_deck

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")
gc.set_threshold(100_000)  # So much stays loaded between tests that each look for garbage is slow.
# A suite that is started in the background ignores Ctrl-C, and so would the programs that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr("referee.files.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr("referee.files.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr("referee.ai.learning.course.ROUND_EFFORT", 60)  # A new deck is then learnt in half a second.


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a program as its script does. An exception that would be a traceback fails the test."""

    def run(program, *arguments, stdin=""):
        content = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(content))))
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        with pytest.raises(SystemExit) as stop:
            {"pnp": pnp.cli, "referee": referee.cli}[program].app(list(map(str, arguments)), prog_name=program)
        return Ran(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def deck_file(tmp_path):
    """Writes a deck around the elements given, which start on line 2."""

    def write(body, game=None):
        attribute = f' game="{game}"' if game else ""
        path = tmp_path / "deck.xml"
        path.write_text(f'<deck cdl="1" id="trial"{attribute}><name>Trial</name>\n{body}\n</deck>', encoding="utf-8")
        return path

    return write


@pytest.fixture
def no_other_fonts(monkeypatch):
    """A machine without the extra `scripts` and with no fonts of its own."""
    monkeypatch.setattr(fallback, "_in_the_extra", tuple)
    monkeypatch.setattr(fallback, "_on_the_system", tuple)
    measuring.measure.cache_clear()
    block.wrap.cache_clear()


@pytest.fixture(scope="session")
def shipped():
    return load_deck("happy-dueling")
