from pathlib import Path

from referee import Table, load_deck

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
USUAL = CASES / "duel" / "deck.xml"
SMALL = CASES / "duel" / "small.xml"
TEAMS = "first Ann; team Ann fire fire storm life; team Bob ice ice death myth"


def table_after(script, deck=USUAL, *, physical=True, seed=1, save=None, **rules):
    """A table for Ann and Bob after some lines, which semicolons separate."""
    house_rules = {name.replace("_", "-"): value for name, value in rules.items()}
    table = Table(load_deck(deck, house_rules), ["Ann", "Bob"], physical=physical, seed=seed, save=save)
    enter(table, script)
    return table


def enter(table, script):
    return [table.enter(line) for line in script.split(";")][-1]


def healths(table):
    return [player["health"] for player in table.summary()["players"]]
