import pytest

from pnp import check_deck
from referee import load_deck
from referee.games.cardfu.deck.changes import (
    Effect,
    EffectType,
    LongevityType,
    Modifier,
    ModifierKind,
    Stat,
    Target,
    ValueType,
)

PLAYABLE = '<card id="jab" count="11"><modifier kind="attack" value="5"/></card>\n'
SHIELD = 'kind="magic" attribute="shield" value="1"'


def card(change):
    return f'<card id="x">{change}</card>'


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (card('<modifier kind="attack" value="5" longevity="2"/>'), "C7"),
        (card('<modifier kind="attack" value="5" target="self"/>'), "opponent or opponents"),
        (card('<modifier kind="magic" value="5"/>'), "needs attribute"),
        (card('<modifier kind="magic" attribute="sheild" value="5"/>'), 'Did you mean "shield"'),
        (card(f'<modifier {SHIELD} impact="each"/>'), "needs a longevity"),
        (card(f'<modifier {SHIELD} impact="each" longevity="for ever"/>'), 'Did you mean "forever"'),
        (card('<effect type="skip-turn" longevity="forever"/>'), "cannot last forever"),
        (card('<effect type="paralyze" longevity-type="attack"/>'), "turn or round"),
        (card('<effect type="clear-modifiers" longevity="1"/>'), "takes no longevity"),
        (card('<effect type="immune" kinds="poison attack"/>'), "C23"),
        (card('<effect type="immune" kinds="poison curs"/>'), 'Did you mean "curse"'),
        (card('<effect type="reincarnate"/>'), "needs value"),
        ('<power-up id="x" cost="1"><modifier kind="attack" value="5"/></power-up>', "no strike"),
        (f'<power-up id="big" cost="1" excludes="big bog"><modifier {SHIELD}/></power-up>', 'id "bog"'),
    ],
)
def test_one_mistake_is_one_error_on_its_line(deck_file, body, words):
    (problem,) = check_deck(deck_file(PLAYABLE + body, "cardfu"))
    assert (problem.place.line, problem.warning) == (3, False)
    assert words in problem.message


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (card('<modifier kind="curse" attribute="shield" value="-1"/>'), "no longevity"),
        (card('<modifier kind="poison" attribute="health" value="2" longevity="2"/>'), "heals"),
        (card('<modifier kind="attack" attribute="attack" value="2"/>'), 'kind="magic"'),
        (card(f'<modifier {SHIELD} longevity-type="round"/>'), "without a longevity"),
        (card('<effect type="invisible" value="2"/>'), "does not use value"),
        (card('<effect type="clear-modifiers" kinds="power-up"/>'), "never cleared"),
        (card('<effect type="invisible" longevity-type="attack"/>'), "until its holder strikes"),
        (card(""), "does nothing"),
        (f'<power-up id="x" cost="1"><modifier {SHIELD} probability="50"/></power-up>', "no roll"),
    ],
)
def test_a_likely_slip_is_only_a_warning(deck_file, body, words):
    (problem,) = check_deck(deck_file(PLAYABLE + body, "cardfu"))
    assert (problem.place.line, problem.warning) == (3, True)
    assert words in problem.message


def test_the_shipped_deck_uses_the_whole_game():
    deck = load_deck("cardfu")
    cards, every = deck.cards.values(), [*deck.cards.values(), *deck.power_ups.values()]
    changes = [change for card in cards for change in card.changes]
    modifiers = [change for change in changes if isinstance(change, Modifier)]
    assert 80 <= sum(card.count for card in cards) <= 110
    assert (len(cards), len(deck.power_ups), deck.rules.round_limit) == (50, 7, 20)
    assert {change.type for change in changes if isinstance(change, Effect)} == set(EffectType)
    assert {change.counts for change in changes if change.longevity} == set(LongevityType)
    assert {change.target for change in changes} == set(Target)
    assert {modifier.value_type for modifier in modifiers} == set(ValueType)
    assert {modifier.stat for modifier in modifiers} == set(Stat)
    assert {modifier.kind for modifier in modifiers} == set(ModifierKind) - {ModifierKind.ATTACK, ModifierKind.POWER_UP}
    for field in ("name", "flavor", "code", "art"):
        assert len({str(getattr(card, field)) for card in every if getattr(card, field)}) == len(every)
