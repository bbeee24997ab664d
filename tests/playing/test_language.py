import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee import Table, UserError, load_deck
from referee.core.names import split
from tests.helpers import FU, TEAMS, USUAL, enter, healths, table_after


@pytest.mark.parametrize(
    "line",
    [
        "play ember-fox",
        'PLAY "Ember Fox"',
        "play “ember fox”",
        "play ember  fox",
        "play fm3",
        "play q",
        "play Fire",
        "p emb",
        "play e f",
        "fox",
        "Q",
    ],
)
def test_each_way_to_name_a_card(line):
    assert healths(table_after(f"{TEAMS}; {line}", "happy-dueling")) == [2000, 1200]


def test_quotes_and_apostrophes():
    assert split("""team 'Mary Ann' Jack's "o'Lantern, Esq", x""") == [
        "team",
        "Mary Ann",
        "Jack's",
        "o'Lantern, Esq",
        "x",
    ]


def test_names_of_several_words_and_accents_need_no_quotes(shipped):
    table = Table(shipped, ["Mary Ann", " Zoë"], physical=True)
    enter(table, "first zoe; team mary ann old man comet cora candlewick, A ice")
    wizards = table.summary()["players"][0]["wizards"]
    assert [wizard["school"] for wizard in wizards] == ["fire", "fire", "balance", "ice"]


@pytest.mark.parametrize(
    ("target", "place"),
    [("#3", 2), ("ice", 0), ("6", 0), ("balance", 0), ("iw2", 1), ("Bjorn Icecube", 1), ("morty-bones", 3), ("2", 3)],
)
def test_at_finds_the_first_wizard_that_fits(target, place):
    script = "first Ann; team Ann 3 3 3 3; team Bob A IW2 myth death; declare Bob ice"
    table = table_after(f"{script}; play fire at {target}; roll 8", "happy-dueling", mode="advanced")
    wounds = [wizard["wounds"] for wizard in table.summary()["players"][1]["wizards"]]
    assert wounds == [100 if index == place else 0 for index in range(4)]


@pytest.mark.parametrize("target", ["Bob", "team"])
def test_at_the_other_player_aims_at_the_team(target):
    assert healths(table_after(f"{TEAMS}; play ice at {target}; roll 8", mode="advanced")) == [2000, 1800]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("paly fire", 'Did you mean "play"'),
        ("play fier", 'Did you mean "Fire"'),
        ("play", "play MONSTER"),
        ("play fire at", "at #2"),
        ("first Anne", 'Did you mean "Ann"'),
        ("roll seven", "roll 7"),
        ("undo 2", "alone"),
        ("dance", "not a command"),
        ("play \x1b[2J", "not text"),
    ],
)
def test_a_slip_names_the_cure(line, words):
    with pytest.raises(UserError) as error:
        table_after(f"{TEAMS}; {line}", mode="advanced")
    assert words in str(error.value)


def test_a_shared_name_asks_for_the_id(deck_file):
    monsters = "".join(f'<monster id="{i}" school="a"><name>Rat</name></monster>' for i in ("big-rat", "wee-rat"))
    deck = deck_file(f'<school id="a"/><wizard id="w" school="a" count="2"/>{monsters}', "duel")
    with pytest.raises(UserError, match="big-rat or wee-rat"):
        table_after("first Ann; team Ann w; team Bob w; play rat", deck, team=1)


def test_a_dealt_game_takes_no_dice():
    with pytest.raises(UserError, match="--physical"):
        table_after("roll 7", physical=False)


def test_why_shows_each_step_with_its_rule():
    script = "first Ann; team Ann fire fire storm death; team Bob ice life myth myth; play fire; roll 4 5; why"
    assert enter(table_after("", mode="advanced"), script).lines == (
        "Ann plays Fire monster. (D10)",
        "Accuracy 75 fizzles on 5 or 6, so a roll of 9 hits. (D11, F4)",
        "Ann has 2 Fire wizards standing, which makes 800. (D6)",
        "Boost from Fire ×2 adds 200. (D14)",
        "Critical from Storm, on a roll of 9 or more, makes it 200%. (D14)",
        "The other side's Ward from Ice makes it 50%. (D14)",
        "Damage: (800 + 200) × 200% × 50% = 1000. (D12)",
        "Bob's health: 2000 - 1000 = 1000. (D6)",
        "Regenerate from Life heals Bob: 1000 + 100 = 1100. (D14)",
    )


def test_why_follows_undo():
    table = table_after(f"{TEAMS}; play fire; play ice; undo")
    assert "2000 - 800 = 1200" in table.enter("why").lines[-1]
    assert "no result" in enter(table, "undo; why").lines[0]


def test_the_start_of_a_name_must_be_unambiguous():
    with pytest.raises(UserError, match="Viper Kick or Vigor"):
        table_after("first Ann; play vi", FU)
    assert healths(table_after("first a; play vip; 8", FU)) == [50, 45]


def test_in_a_dealt_game_it_need_only_tell_the_hand_apart():
    table = table_after("", "cardfu", physical=False, seed=5, players=3)
    assert table.enter("play f c").lines[0].startswith("Ann plays Flying Kick at Cat.")


def test_the_start_of_a_verb_does_not_swallow_an_answer():
    table = Table(load_deck("cardfu"), ["Don", "Ann"], physical=True)
    assert table.enter("Don").lines == ("Game 1: Don goes first.",)
    with pytest.raises(UserError, match="quit or play qui"):
        table.enter("qui")
    enter(table, "p crane; r 7")
    assert table.history == ["first Don", "play crane", "roll 7"]


def test_a_whole_name_wins_over_the_start_of_another(shipped):
    table = Table(shipped, ["Anna", "Ann"], physical=True)
    assert table.enter("first ann").lines == ("Round 1: Ann goes first.",)


WORDS = """first team declare play roll at undo redo why set force use buy done moves rematch health wins
Ann Bob fire ice A 7 #2 # ' " , - 0 -1 ٣ ² {0} jab vip"""
STARTS = [(load_deck(USUAL, {"mode": "advanced"}), TEAMS), (load_deck(FU), "first Ann")]
LINES = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=6).map(" ".join)


@pytest.mark.parametrize(("deck", "start"), STARTS, ids=["duel", "cardfu"])
@given(st.lists(LINES, max_size=12))
def test_any_line_is_taken_or_refused_whole(deck, start, lines):
    table = Table(deck, ["Ann", "Bob"], physical=True)
    enter(table, start)
    for line in lines:
        before = table.summary(), table.question()
        try:
            changed = table.enter(line).changed
        except UserError:
            changed = False
        assert changed or (table.summary(), table.question()) == before
