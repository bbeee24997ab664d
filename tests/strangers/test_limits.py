"""What is past a limit is refused by its name. `benchmarks/limits.py` times the same files."""

import pytest

from benchmarks.excesses import EXCESSES
from referee import Table, UserError, load_deck
from referee.core import limits
from tests.helpers import ROOT


@pytest.mark.parametrize("excess", EXCESSES, ids=lambda excess: excess.__name__)
def test_an_excess_is_refused_and_its_limit_named(run, excess):
    limit, command = excess()
    ran = run(*command.split())
    assert (ran.status, str(limit) in ran.err) == (1, True), ran.err[:500]


def test_a_long_line_is_refused():
    with pytest.raises(UserError, match="limit of 2000 characters"):
        Table(load_deck("cardfu"), ["Ann", "Bob"]).enter("play " + "x" * 2000)


def test_a_save_never_grows_past_what_can_be_read(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", limits.STEPS._replace(most=2))
    table = Table(load_deck("cardfu"), ["Ann", "Bob"], physical=True, save="game.toml")
    table.enter("first Ann")
    with pytest.raises(UserError, match="limit of 2 steps"):
        table.enter("play quick jab")
    assert Table.resume("game.toml").history == table.history == ["first Ann"]


def test_the_manual_states_every_limit():
    page = (ROOT / "docs/limits.md").read_text("utf-8")
    every = [each for each in vars(limits).values() if isinstance(each, limits.Limit)]
    assert [each for each in every if f" {each.most // each.unit:,} " not in page] == []
