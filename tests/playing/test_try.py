from pathlib import Path

import pytest

from referee import UserError
from tests.helpers import FU, TEAMS, enter, table_after

FIGHT = (
    "choose Ann slapstick; choose Bob breathless; first Ann; play feather duster; use feather duster; play pillow pup"
)


def outcomes(table, line, seat=None):
    start, *told, end = table.enter(f"try {line}", seat).lines
    assert (start, end) == ("If you did that:", "Nothing has been done.")
    return [each.strip() for each in told]


def test_a_roll_has_its_odds_and_sums():
    assert outcomes(table_after("first Ann", "cardfu"), "play crane kick") == [
        "Ann plays Crane Kick at Bob.",
        "69%, on a roll of 2–5, 8–12: Bob takes 13, leaving 67. Bob counter-attacks for 2, leaving Ann on 78.",
        "31%, on a roll of 6, 7: The roll fizzles.",
    ]


def test_like_outcomes_of_several_rolls_are_added_up():
    told = outcomes(table_after("first Ann", "cardfu"), "play nunchuck")[1:]
    # Three tries that each hit on 22 of 36: two hits, one, three and none.
    assert [(line.split(":")[0], line.count("takes")) for line in told] == [
        ("44%", 2),
        ("28%", 1),
        ("23%", 3),
        ("6%", 0),
    ]


def test_rerolls_and_criticals_count():
    table = table_after(
        "first Ann; team Ann storm storm myth myth; team Bob fire fire fire fire", "happy-dueling", mode="advanced"
    )
    # It fizzles on 11 of 36 and is critical on 6, with two more tries after a fizzle.
    told = outcomes(table, "play storm")[1:]
    assert [line.split(":")[0] for line in told] == ["74%", "23%", "3%"]
    assert ("for 800" in told[0], "for 2000" in told[1]) == (True, True)


def test_an_attack_is_followed_to_the_end_of_its_combat():
    told = " ".join(outcomes(table_after(FIGHT, "tickle"), "attack pillow pup"))
    assert "if nobody does anything more: The combat is settled" in told
    assert "Bob loses 2 life, leaving 28." in told


def test_it_changes_neither_the_game_nor_the_save_nor_the_dice():
    tried, plain = (table_after("", "cardfu", physical=False, seed=5, save=name) for name in ("a.toml", "b.toml"))
    for _turn in range(12):
        for offer in tried.legal_lines():
            assert not tried.enter("try " + " ".join(offer.parts)).changed
        line = " ".join(plain.legal_lines()[0].parts)
        assert tried.enter(line) == plain.enter(line)
    assert Path("a.toml").read_text() == Path("b.toml").read_text()


def test_it_shows_no_hand_even_where_the_move_would(deck_file):
    spy = '<card id="spy" count="9"><effect type="show-cards" viewers="everyone"/></card>'
    table = table_after("", deck_file(spy, "cardfu"), physical=False, hand=2)
    assert "holds" not in " ".join(outcomes(table, "play spy"))
    assert "holds" in " ".join(table.enter("play spy").lines)


def test_it_does_not_tell_whether_another_player_could_answer():
    told = set()
    for seed in range(12):
        table = table_after(
            "choose Ann slapstick; choose Bob slapstick; keep; keep", "tickle", physical=False, seed=seed
        )
        if (seat := table.awaited) == 0:
            table.enter("autopass Bob on")
            told.add(tuple(outcomes(table, "end", seat)))
    assert len(told) == 1


def test_nobody_tries_another_players_cards():
    table = table_after("", FU, physical=False)
    other = 1 - table.awaited
    with pytest.raises(UserError, match="That is for"):
        table.enter("try " + " ".join(table.legal_lines()[0].parts), other)


@pytest.mark.parametrize(
    ("line", "words"), [("try", "try before a move"), ("try undo", "try before a move"), ("try play fire at #1", "D10")]
)
def test_what_cannot_be_tried(line, words):
    with pytest.raises(UserError, match=words):
        table_after(TEAMS).enter(line)


def test_too_many_rolls_are_refused_and_do_not_hang(deck_file):
    strikes = '<modifier kind="attack" value="1" probability="50"/>' * 30
    table = table_after("first Ann", deck_file(f'<card id="hail" count="20">{strikes}</card>', "cardfu"))
    with pytest.raises(UserError, match="too many rolls"):
        enter(table, "try play hail")


def test_a_card_played_blind_is_not_foretold(deck_file):
    blind = '<effect type="hide-cards" viewers="holder" longevity="9"/>'
    shop = '<power-up id="p" cost="0"><modifier kind="health" attribute="health" value="1"/></power-up>'
    deck = deck_file(f'<card id="a" count="20">{blind}<modifier kind="attack" value="30"/></card>{shop}', "cardfu")
    table = table_after(
        "set Ann health 1; set Bob health 1; play a; buy Ann p; buy Bob p; play a; play a", deck, physical=False
    )
    assert outcomes(table, "play") == ["What follows depends on a card that nobody has seen yet."]
