"""Small decks for the open table, and random play at it."""

from pathlib import Path

from referee import Table, load_deck
from referee.core.decisions import Menu, Submission
from referee.games.other.engine import moves
from referee.games.other.engine.candidates import usual_acts
from referee.games.other.engine.legality import refusal_of

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fred", "Gus", "Hal")
LIST = """Name,Qty,Cost,Text
Ant,3,1,Carry a crumb.
Bee,2,2,Sting.
Road to Ruin,1,3,Go on.
Spell: Fire,1,4,Burn.
Cow,1,5,Moo.
"""
TWO_PILES = """<deck cdl="1" id="two">
  <pile id="loot"><name>Loot</name></pile><pile id="events"><name>Events</name></pile>
  <card id="gem" pile="loot" count="6"/><card id="map" pile="loot" count="2"/>
  <card id="storm" pile="events" count="3"><reverse>Rain</reverse></card>
  <card id="calm" pile="events"><text>Nothing happens at all.</text></card>
</deck>"""


def deck_of(name, **rules):
    texts = {"list": ("cards.csv", LIST), "piles": ("two.xml", TWO_PILES)}
    if name in texts:
        name, text = texts[name]
        Path(name).write_text(text, encoding="utf-8")
    return load_deck(name, rules)


def table_of(deck, script="", players=2, seed=1, physical=False, save=None, **rules):
    table = Table(deck_of(deck, **rules), NAMES[:players], seed=seed, physical=physical, save=save)
    if script:
        enter(table, script)
    return table


def enter(table, script):
    """Enter lines that semicolons separate, and return the last one's reply as a text."""
    return " ".join([table.enter(line) for line in script.split(";")][-1].lines)


def fetch(player, *cards):
    """The lines that put chosen cards in a hand."""
    return f"{player}: search; {player}: take {', '.join(cards)} from deck; {player}: done"


def seen(table, zone, seat=None):
    """The cards of a zone as a seat knows them, with a pile's top one last."""
    return [each.card for each in table._match.state.view(seat).tabletop.zones[zone].cards]


def counters(table, name="score"):
    return [player["counters"][name] for player in table.summary()["players"]]


def random_act(state, chance):
    """A legal act by anyone, with each kind of act as likely as another. None ends the game."""
    seat = chance.choice(state.present)
    view, kinds = state.view(seat), {}
    for act in (*usual_acts(view), *_rarer_acts(view, chance)):
        if not isinstance(act, moves.NameWinners | moves.EndByScore):
            where = getattr(act, "to", "") if isinstance(act, moves.MoveCards) else ""
            kinds.setdefault((type(act), where[:3], getattr(act, "facing", None)), []).append(act)
    while True:
        act = chance.choice(chance.choice(list(kinds.values())))
        is_rare = isinstance(act, moves.Gather | moves.Shuffle | moves.Search | moves.ShowCards)
        if refusal_of(act, view) is None and not (is_rare and chance.random() < 0.7):
            return act


def _rarer_acts(view, chance):
    zones, seat = list(view.tabletop.zones), view.viewer
    for _ in range(3):
        facing = chance.choice((None, None, "down"))
        yield moves.MoveCards(chance.choice(zones), chance.choice(zones), facing, count=chance.randint(1, 2), seat=seat)
    yield moves.ShowCards(f"hand-{seat}", chance.choice(view.present), count=1, seat=seat)
    yield moves.WriteNote("I hold it", seat=seat)


def ends_of(menu, depth=3, path=()):
    """Every way through a menu, with where it ends. Cards are picked one at a time."""
    for tap in menu.taps:
        if not (path and tap.in_place and tap.key.startswith("card:")):
            reached = tap.follow()
            yield (*path, tap.key), tap, reached
            if isinstance(reached, Menu) and depth > 1:
                yield from ends_of(reached, depth - 1, (*path, tap.key))


def as_shown(menu, depth=2):
    """All that a menu and those under it show or do."""

    def shown(reached):
        return reached._replace(taps=()) if isinstance(reached, Menu) else isinstance(reached, Submission) or reached

    return [(path, tap._replace(then=None), shown(reached)) for path, tap, reached in ends_of(menu, depth)]
