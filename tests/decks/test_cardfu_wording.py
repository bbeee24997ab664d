from collections import defaultdict
from itertools import product

import pytest

from referee import load_deck
from referee.core.decks import Element
from referee.core.errors import Report
from referee.core.text import plain
from referee.games.cardfu.card_text.rules_text import rules_text, sentence
from referee.games.cardfu.deck.change_loading import read_change
from referee.games.cardfu.deck.changes import EffectType, LongevityType, ModifierKind, Stat, Target, ValueType, Viewers


@pytest.mark.parametrize(
    ("changes", "text"),
    [
        (
            '<modifier kind="attack" value="5"/>'
            '<modifier kind="poison" attribute="health" value="-2" longevity="3" probability="75"/>',
            "Strike for 5. 75%: poison 2 for 3 turns. Fizzles on 4, 7.",
        ),
        ('<modifier kind="attack" value="4"/>' * 2, "Strike for 4, twice."),
        (
            '<modifier kind="attack" value="4" probability="85" target="opponents"/>' * 3,
            "3 tries, 85% each: strike each opponent for 4. Fizzles on 7.",
        ),
        (
            '<modifier kind="magic" attribute="attack" value="150" value-type="percentage" longevity="1" '
            'longevity-type="attack"/>',
            "Multiply your strikes by 150% through your next attack (magic).",
        ),
        (
            '<modifier kind="health" attribute="health" value="20" longevity="2" impact="once" reverts="true"/>',
            "You gain 20 health through your next 2 turns; then undo this.",
        ),
        ('<effect type="skip-turn"/>' * 2, "Your opponent skips their next turn."),
        (
            '<modifier kind="attack" value="5"/><modifier kind="magic" attribute="attack" value="1" reverts="true"/>',
            "You get +1 attack this turn (magic). Strike for 5.",
        ),
        (
            '<modifier kind="magic" attribute="shield" value="1" longevity="2" impact="each"/>',
            "You get +1 shield on each of your next 2 turns; it builds up, then all of it ends (magic).",
        ),
        ('<effect type="skip-turn" longevity="2"/>', "Your opponent skips their next 2 turns."),
        ('<effect type="show-cards"/>', "Look once at your opponent's hand."),
        ('<effect type="clear-modifiers" value="1"/>', "Clear the oldest poison or curse on you."),
    ],
)
def test_rules_text(deck_file, changes, text):
    deck = load_deck(deck_file(f'<fizzle accuracy="85" sums="7"/><card id="a">{changes}</card>', "cardfu"))
    assert plain(rules_text(deck.cards["a"], deck)) == text


def every(tag, **choices):
    """Each change that these attributes can spell without an error."""
    for values in product(*choices.values()):
        written = dict(zip((name.replace("_", "-") for name in choices), values, strict=True))
        places = {name: None for name, value in written.items() if value is not None}
        report = Report()
        change = read_change(Element(tag, None, defaultdict(lambda: None, written), places), report)
        if not report.failed:
            yield change


def test_changes_that_behave_differently_never_get_the_same_words():
    shared = {"target": Target, "longevity": (None, 1, 2, "forever"), "longevity_type": LongevityType}
    numbers = {"value_type": ValueType, "value": (-2, 2, 50), "impact": ("once", "each"), "reverts": (True, False)}
    extras = {"value": (None, 1, 2), "kinds": (None, ("poison",), ("magic", "health")), "viewers": Viewers}
    changes = {
        *every("modifier", kind=ModifierKind, attribute=Stat, probability=[100], **numbers, **shared),
        *every("effect", type=EffectType, probability=(0, 75, 100), **extras, **shared),
    }
    worded = defaultdict(list)
    for change in changes:
        worded[sentence(change)].append(change)
    assert len(changes) > 30_000
    assert [alike for alike in worded.values() if len(alike) > 1][:1] == []
