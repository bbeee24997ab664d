"""What can be typed at the open table, and what comes of it."""

import json
import shutil
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from referee import ReadOptions, Table, UserError, in_language, load_deck, simulate
from referee.core.decisions import Menu, MoveLine
from referee.games.other.decisions.spelling import move_line
from tests.helpers import table_after
from tests.open_table.tables import NAMES, counters, deck_of, ends_of, enter, fetch, random_act, seen, table_of

HANDS = f"{fetch('Ann', 'Ant', 'Ant', 'Road to Ruin')}; {fetch('Bob', 'Bee', 'Cow')}"


def test_the_fixed_forms(run):
    table = table_of("standard", "deal 5; Ann: draw 2")
    first, second, *_ = seen(table, "hand-0", 0)
    lines = f"deal 5\nAnn: draw 2\nAnn: play {first}\nAnn: discard {second}\nadd Ann score 7\nadd Ann score -9\n"
    lines += "set Bob score 4\nroll 3d6\nadd Bob score 1\nundo\nredo\nstatus\nhelp\nquit\n"
    result = run("referee", "play", "standard", "--players", "Ann,Bob", "--seed", 1, "--json", stdin=lines)
    summary = json.loads(result.out)
    assert (summary["over"], summary["winner"], summary["winners"]) == (False, None, [])
    assert summary["players"] == [
        {"name": "Ann", "hand": 5, "counters": {"score": -2}},
        {"name": "Bob", "hand": 5, "counters": {"score": 5}},
    ]


@pytest.mark.parametrize(
    ("script", "told", "zone", "cards"),
    [
        ("Ann: play ant", "Ann plays Ant.", "row-0", ["ant"]),
        ("play Road to Ruin to the middle", "Ann plays Road to Ruin to the middle.", "middle", ["road-to-ruin"]),
        ("play ant and ant, road", "Ann plays Ant ×2 and Road to Ruin.", "row-0", ["ant", "ant", "road-to-ruin"]),
        ("play ant face down", "Ann plays 1 card face down.", "row-0", [None]),
        ("play ant down; Bob: flip Ann's row", "Bob turns up Ant in Ann's row.", "row-0", ["ant"]),
        ("Bob: discard hand", "Bob discards Bee and Cow.", "discard-deck", ["bee", "cow"]),
        ("Bob: discard cow; take cow", "Ann takes Cow from the discard.", "hand-0", ["cow", None, None, None]),
        ("Bob: discard cow; draw discard", "Ann draws Cow from the discard.", "discard-deck", []),
        ("Bob: play cow; take cow from Bob", "Ann takes Cow from Bob's row.", "row-1", []),
        ("take from Bob", "Ann takes 1 card from Bob's hand.", "hand-1", [None]),
        ("give ant to Bob", "Ann gives 1 card to Bob.", "hand-1", [None] * 3),
        ("reveal road", "Ann reveals Road to Ruin from Ann's hand.", "hand-0", ["road-to-ruin", None, None]),
        (
            "play ant ant; put ant on top of the deck",
            "Ann puts Ant from Ann's row on the deck.",
            "deck",
            [None] * 3 + ["ant"],
        ),
        (
            "play ant ant; put ant on the bottom",
            "Ann puts Ant from Ann's row under the deck.",
            "deck",
            ["ant"] + [None] * 3,
        ),
        ("Bob: discard cow; shuffle discard", "Ann shuffles the discard into the deck.", "deck", [None] * 4),
        ("play ant; shuffle row", "Ann shuffles Ann's row.", "row-0", [None]),
        ("deal 1 to rows down", "Ann deals 1 card from the deck face down to each row.", "row-1", [None]),
        ("deal all", "Ann deals out 3 cards from the deck.", "hand-1", [None] * 4),
        ("play ant; gather", "Ann gathers all the cards, and shuffles them.", "deck", [None] * 8),
        (
            "new pile Tricks for each up; put ant on tricks",
            'Ann puts Ant on Ann\'s "Tricks" pile.',
            "added-1-seat-0",
            ["ant"],
        ),
    ],
)
def test_a_line_moves_its_cards_and_is_announced(script, told, zone, cards):
    table = table_of("list", HANDS)
    assert enter(table, script) == told
    assert seen(table, zone) == cards


@pytest.mark.parametrize(
    ("script", "refusal"),
    [
        ("draw 3; draw", "There is no card in the deck."),
        ("draw 3; discard ant; draw", "To refill it, type: shuffle discard into deck"),
        ("draw 4", "That takes 4 cards, and the deck has only 3."),
        ("deal 2", "That takes 4 cards, and the deck has only 3."),
        ("draw 0", "Name at least one card."),
        ("draw -1", "Name at least one card."),
        ("play cow", "There is no Cow to be seen in Ann's hand."),
        ("play ant ant ant", "There are not so many of Ant there."),
        ("play ant cow", "There is no Cow"),
        ("play antt", 'No card is called "antt".'),
        ("Bob: play cow; discard cow", "For the one in Bob's row, add: from Bob's row"),
        ("take cow from Bob", "There is no Cow to be seen in Bob's hand."),
        ("draw from dekc", 'Did you mean "deck"?'),
        ("give ant to Bbo", 'called "Bbo"'),
        ("Bbo: draw", "is not a command"),
        ("add Bbo score 1", 'Nobody here is called "Bbo".'),
        ("give ant", "Type: give CARD... to NAME"),
        ("flip ant from hand", "A card in a hand cannot be turned over."),
        ("play ant; flip #2", "The cards in Ann's row are #1 to #1."),
        ("roll 7", "as in: roll 3d6"),
        ("roll 101d6", "Roll 1 to 100 dice"),
        ("new pile deck", '"deck" is the name of something else.'),
        ("new counter Score", "already"),
        ("add Ann score 1000001", "no more than 1000000"),
        ("hint", "does not know the rules"),
        ("end; draw", "The match is over."),
        ("leave Bob; give ant to Bob", "Bob has left. To come back, type: join Bob"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(script, refusal):
    table = table_of("list", HANDS, save="game.toml")
    *before, line = script.split(";")
    for each in before:
        table.enter(each)
    views, saved = [table._match.state.view(seat) for seat in (0, 1)], Path("game.toml").read_bytes()
    with pytest.raises(UserError) as error:
        table.enter(line)
    assert refusal in str(error.value)
    assert [table._match.state.view(seat) for seat in (0, 1)] == views
    assert Path("game.toml").read_bytes() == saved


def test_twins_in_a_row_are_turned_and_counted_apart():
    table = table_of("list", f"{HANDS}; play ant ant; turn ant; turn ant; turn #1; new counter damage for cards")
    enter(table, "add #1 damage 3; set #1 damage 1 in row; add #1 in row damage 1")
    assert table.scoreboard().scores[0].details == ["Row: #1 Ant (damage 2), #2 Ant (sideways)"]
    enter(table, "turn row; put #1 on middle")
    assert table.scoreboard().scores[0].details == ["Row: #1 Ant"]
    assert "Middle: #1 Ant (damage 2)" in table.scoreboard().table
    enter(table, "take ant from middle; play ant")
    assert table.scoreboard().scores[0].details == ["Row: #1 Ant, #2 Ant"]


def test_cards_that_move_together_keep_their_order():
    table = table_of("list", f"{HANDS}; discard ant; Bob: discard bee cow; put 3 from discard on deck")
    assert seen(table, "deck")[-3:] == ["ant", "bee", "cow"]


def test_each_pile_has_its_own_discard_and_gets_its_cards_back():
    table = table_of("piles", "draw 2; draw 4 from events; discard hand")
    assert [len(seen(table, zone)) for zone in ("discard-pile-loot", "discard-pile-events")] == [2, 4]
    with pytest.raises(UserError, match="shuffle events discard into events"):
        enter(table, "draw from events")
    enter(table, "shuffle events discard into events; gather")
    assert [len(seen(table, zone)) for zone in ("pile-loot", "pile-events")] == [8, 4]


def test_a_folder_of_pictures_is_played():
    Path("mine").mkdir()
    for name in ("Sun", "Moon"):
        Image.new("RGB", (630, 880), "red").save(f"mine/{name}.png")
    assert enter(Table(load_deck("mine"), ["Ann"], save="game.toml"), "draw 2; play moon") == "Ann plays Moon."
    assert Path(Table.resume("game.toml").deck.origin.file).samefile("mine")


def test_every_card_and_every_face_of_a_die_comes_as_often_as_it_should():
    deck = deck_of("list")
    tables = [Table(deck, ["Ann"], seed=seed) for seed in range(400)]
    drawn = Counter(enter(table, "discard 1 from deck").split()[2] for table in tables)
    assert 120 < drawn["Ant"] < 180
    assert 30 < drawn["Cow"] < 70
    faces = Counter(face for _ in range(6) for face in enter(tables[0], "roll 100d6").split()[3:-2:2])
    assert sorted(faces) == list("123456")
    assert all(70 < count < 130 for count in faces.values())


def test_a_new_counters_name_asks_before_making_it(run):
    table = table_of("standard")
    for answer, made in (("no", False), ("status", False), ("y", True)):
        with pytest.raises(UserError, match=r'no counter "scoer". Did you mean "score"\? To make it, type yes'):
            table.enter("add Bob scoer 3")
        table.enter(answer)
        assert ("scoer" in table.summary()["players"][0]["counters"]) == made
    assert counters(table, "scoer") == [0, 3]
    command = ("referee", "play", "score-pad", "--players", "Ann", "--json")
    assert json.loads(run(*command, stdin="add Ann gold 3\nyes\n").out)["players"][0]["counters"]["gold"] == 3
    assert 'no counter "gold"' in run(*command, stdin="add Ann gold 3\nadd Ann score 1\n").err


@pytest.mark.parametrize("deck", ["list", "piles"])
def test_a_random_game_resumes_as_it_was_and_undoes_to_the_start(deck):
    table, chance = table_of(deck, players=3, save="game.toml"), Random(2)
    start = table._match.state.view(0)
    enter(table, 'join Dee 100%; new row "Big Market"; Bob: note a, b  % c=d?; rename Ann to Ann Lee')
    for _ in range(80):
        act = random_act(table._match.state, chance)
        table._add(table._match.tapped_step(move_line([act], table._match.state.view(act.seat))))
    resumed = Table.resume("game.toml")
    assert resumed.warnings == ()
    assert resumed.players == ("Ann Lee", "Bob", "Cat", "Dee 100%")
    assert all(resumed._match.state.view(seat).tabletop == table._match.state.view(seat).tabletop for seat in range(4))
    assert "Round 1, Bob: a, b % c=d?" in enter(resumed, "end; record")
    while table.history:
        table._match.undo()
    assert table._match.state.view(0) == start


@pytest.mark.parametrize(("deck", "language"), [("list", "en"), ("piles", "fr"), ("score-pad", "en")])
def test_every_tap_and_every_listed_line_can_be_typed_and_does_the_same(deck, language):
    with in_language(language):
        table, chance, count = table_of(deck, players=3), Random(5), 0
        match = table._match
        for index in range(24):
            if deck != "score-pad":
                act = random_act(match.state, chance)
                match.add(match.tapped_step(move_line([act], match.state.view(act.seat))))
            if index % 12 < 11:
                continue
            for line in table.moves():
                assert table.caution(line, table.awaited) == ""
            for _path, tap, reached in ends_of(match.rules.controls.menu(match.state, 1, {})):
                assert not isinstance(reached, Menu) or len({tap.key for tap in reached.taps}) == len(reached.taps)
                if isinstance(reached, MoveLine):
                    typed = match.typed_step(*table._parser().parse(reached.line, None))
                    assert typed.state.view(1) == match.tapped_step(reached).state.view(1), (reached.line, tap.label)
                    count += 1
    assert count > 60


def test_a_real_table_keeps_counters_rolls_and_looks_cards_up():
    table = table_of("list", "add Ann 3; pass", physical=True)
    assert enter(table, "roll 2d8+1").startswith("Bob rolls 2d8+1: ")
    assert "Moo." in enter(table, "ask cow")
    with pytest.raises(UserError, match="holds no cards"):
        table.enter("draw")
    assert table.summary()["players"][0] == {"name": "Ann", "hand": 0, "counters": {"score": 3}}


def test_the_computer_plays_no_seat():
    with pytest.raises(UserError, match="does not know the rules"):
        Table(load_deck("standard"), ["Ann", "Bob"], computers={"Bob": "easy"})
    with pytest.raises(UserError, match="does not know the rules"):
        simulate(load_deck("standard"), games=1)


def test_each_limit_is_named():
    Path("big.csv").write_text("Name,Qty\nAnt,1000\nBee,1000\nCow,1000\n")
    table = Table(load_deck("big.csv"), NAMES)
    for number in range(10):
        table.enter(f"new pile heap{number} for each")
        table.enter(f"new counter coin{number}")
    table.enter("new counter last")
    limits = {"join Ida": 8, "new pile more for each": 100, "new counter more": 12, "draw 201": 200}
    for line, most in (limits | {"put 2001 from deck on discard": 2000}).items():
        with pytest.raises(UserError, match=f"limit of {most} "):
            table.enter(line)


def test_the_record_of_a_playtest(monkeypatch):
    times = iter([0, 0, 0, 0, 60, 60, 120, 180, 240, 300, 90_000, 90_060, 90_120, 90_120, 90_120])
    monkeypatch.setattr("referee.table.saves.saved_match.time.time", lambda: next(times, 90_120))
    table = table_of("list", f"{HANDS}; play ant; pass; Bob: discard bee; Bob: note Cow is dear", save="game.toml")
    assert "Cow" not in enter(table, "record")
    enter(table, "round 3 1; Bob: play cow; undo; win Ann")
    record = Table.resume("game.toml")._match.playtest()
    assert record.length == "1 round, 2 turns and 7 minutes"
    assert {card.id: card[2:] for card in record.cards if card.drawn} == {
        "ant": (2, 1, 0, 0, 1),
        "bee": (1, 0, 1, 0, 0),
        "road-to-ruin": (1, 0, 0, 0, 1),
        "cow": (1, 0, 0, 0, 1),
    }
    assert table.enter("record").lines[-3:] == (
        "Never left a hand: Road to Ruin, Cow",
        "Never drawn: Spell: Fire",
        "Round 1, Bob: Cow is dear",
    )
    enter(table, "rematch; end")
    assert not table._match.playtest().notes


@pytest.mark.parametrize("deck", ["happy-dueling", "cardfu", "tickle", "standard"])
def test_a_player_is_renamed_in_every_game(deck):
    table = table_after("", deck, physical=False, save="game.toml")
    assert table.enter("rename ann to Mary Ann").lines == ("Ann is now called Mary Ann.",)
    for wrong in ("bob", "'Jo, Jo'"):
        with pytest.raises(UserError, match=r"same name|cannot be empty"):
            table.enter(f"rename mary {wrong}")
    resumed = Table.resume("game.toml")
    assert [player["name"] for player in resumed.summary()["players"]] == ["Mary Ann", "Bob"]
    resumed.enter("undo")
    assert resumed.players == ("Ann", "Bob")


def test_a_resumed_list_keeps_its_layout_and_is_not_taken_to_have_changed(monkeypatch):
    Path("cards.csv").write_text("Name,Text,Size\nAnt,Go.,1\n")
    Path("plain.xml").write_text('<layout version="1" width="63" height="88"><text>{name}</text></layout>')
    Path("mine.md").write_text("# Mine\n\nDraw a card.\n")
    options = ReadOptions(skip=["Size"], layout="plain.xml", rules_file="mine.md")
    Table(load_deck("cards.csv", options=options), ["Ann"], save="game.toml").enter("end")
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    table = Table.resume("../game.toml")
    assert Path(table.deck.cards[0].layout.place.file).samefile("../plain.xml")
    assert table.caution("rematch") == ""
    Path("../cards.csv").write_text("Name,Text,Size\nAnt,Stop.,1\n")
    assert "has changed" in table.caution("rematch")


def test_a_save_of_the_standard_deck_finds_its_layouts_on_another_machine():
    table_of("standard", save="game.toml")
    shutil.rmtree("data")
    assert Table.resume("game.toml").deck.origin.file == load_deck("standard").origin.file


def test_a_hand_that_is_shuffled_away_has_left_its_player():
    table = table_of("list", f"{fetch('Ann', 'Ant')}; shuffle hand into deck; {fetch('Ann', 'Ant', 'Cow')}; end")
    assert [card.name for card in table._match.playtest().stuck_cards] == ["Cow"]


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("2 of spades", ["2s"]),
        ("two spades", ["2s"]),
        ("jack clubs", ["jc"]),
        ("K♠", ["ks"]),
        ("10 of hearts and 4 c", ["10h", "4c"]),
        ("jack king", ["jc", "ks"]),
        ("ks 2s", ["ks", "2s"]),
        ("Roi de pique", ["ks"]),
        ("dix de coeur", ["10h"]),
        ("all", ["10h", "2s", "4c", "jc", "ks"]),
        ("2 of hearts", None),
        ("4 hearts", None),
        ("1", None),
        ("spades", None),
        ("hearts jack", None),
    ],
)
def test_playing_cards_are_named_as_people_say_them_and_never_taken_for_others(typed, cards):
    table = table_of("standard", fetch("Ann", "10h", "2s", "4c", "jc", "ks"))
    with nullcontext() if cards else pytest.raises(UserError):
        table.enter(f"play {typed}")
    assert seen(table, "row-0") == (cards or [])


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("-2", "-2"),
        ("+2", "+2"),
        ("2 -2", "2 and -2"),
        ("red 7", "7 (red)"),
        ("7 blue, 2", "7 (blue) and 2"),
        ("2 Ant", "2 and Ant"),
        ("Ant x2", "Ant ×2"),
        ("all ant", "Ant ×3"),
        ("3 ant", "Ant ×3"),
    ],
)
def test_cards_that_are_numbers_or_share_a_name(typed, told):
    Path("uno.csv").write_text("Name,Colour,Qty\n+2,Red,1\n2,Red,1\n-2,Red,1\n7,Red,1\n7,Blue,1\nAnt,Red,3\n")
    table = Table(load_deck("uno.csv"), ["Ann"])
    with pytest.raises(UserError, match=r"could be 7 \(red\) or 7 \(blue\)"):
        enter(table, "draw eight cards; play 7")
    assert enter(table, f"play {typed}") == f"Ann plays {told}."


def test_each_player_can_build_a_deck_of_their_own():
    table = table_of("list", "new pile deck for each; new pile discard for each up; search")
    enter(table, "put 2 ant on my deck; put all bee on Bob's deck; done; draw 2 from my deck; put hand on my discard")
    assert enter(table, "shuffle my discard into my deck").endswith("""into Ann's "deck" pile.""")
    assert [len(seen(table, zone)) for zone in ("deck", "added-1-seat-0", "added-1-seat-1")] == [4, 2, 2]


def test_a_trick_is_taken_from_all_the_rows():
    table = table_of("list", f"{HANDS}; give Bob ant; play ant; Bob: play cow; take all from rows")
    assert [len(seen(table, zone)) for zone in ("row-0", "row-1", "hand-0")] == [0, 0, 3]


def test_a_card_that_is_turned_face_down_tells_what_its_back_says():
    table = table_of("piles", "search event; play storm to middle; draw 2 loo; discard hand; shuffle discard into loot")
    assert enter(table, "flip middle").endswith("Its back says: Rain")


def test_a_player_may_have_the_name_of_a_pile():
    table = table_of("list", "rename Bob to Deck; deal 1 to Deck's hand")
    with pytest.raises(UserError, match="could be table's deck or Deck's hand"):
        table.enter("take from Deck")
    assert enter(table, "peek; take from table's deck") == "Ann draws 1 card."
    with pytest.raises(UserError, match="Nobody sits there"):
        table.enter("draw", seat=2)
