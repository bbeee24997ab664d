from collections import Counter
from pathlib import Path

from referee import Table, load_deck

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
USUAL = CASES / "duel" / "deck.xml"
SMALL = CASES / "duel" / "small.xml"
FU = CASES / "cardfu" / "deck.xml"
PRACTICE = CASES / "tickle" / "deck.xml"
NAMES = ("Ann", "Bob", "Cat", "Dan")
TEAMS = "first Ann; team Ann fire fire storm life; team Bob ice ice death myth"


def table_after(script, deck=USUAL, *, physical=True, seed=1, save=None, players=2, **rules):
    """A table for Ann, Bob and so on after some lines, which semicolons separate."""
    house_rules = {name.replace("_", "-"): value for name, value in rules.items()}
    table = Table(load_deck(deck, house_rules), NAMES[:players], physical=physical, seed=seed, save=save)
    enter(table, script)
    return table


def enter(table, script):
    return [table.enter(line) for line in script.split(";")][-1]


def healths(table):
    return [player["health"] for player in table.summary()["players"]]


def in_piles(piles, unturned=0):
    """The dealt cards that are face down or set aside. Those drawn and not yet turned up count as face down."""
    face_down = sum(map(Counter, (piles._stock, *piles._own.values())), Counter())
    aside = Counter(card for aside in piles.aside for card in aside)
    assert face_down.total() == sum(piles.sizes) + unturned + aside.pop(None, 0)
    return face_down + aside


def element(tag, attributes):
    return f"<{tag} " + " ".join(f'{name}="{value}"' for name, value in attributes.items() if value is not None) + "/>"
