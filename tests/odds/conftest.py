from pathlib import Path

import pytest

from referee import load_deck

FLEET = """Name,Qty,Type,Mana,Flying
Sloop,3,Ship,1,no
The Airship,1,Ship,4,yes
Gull,2,Bird,1,yes
Wolf,2,Crew,2,no
Draw Two,1,Spell,X,
Storm,1,Spell,4,
"""


@pytest.fixture
def fleet():
    """Ten cards, whose sorts overlap. It is also the file fleet.csv."""
    Path("fleet.csv").write_text(FLEET)
    return load_deck("fleet.csv")


@pytest.fixture(scope="session")
def standard():
    return load_deck("standard")
