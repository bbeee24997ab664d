"""A new deck has the new numbers, and is otherwise the old one."""

import csv
import re
from pathlib import Path
from random import Random

import pytest

from pnp import convert_deck
from referee import ReadOptions, UserError, load_deck
from referee.cdl.numbers import check_out, numbers_of, unwritable, with_numbers, write_with_numbers
from referee.files import library_games, shipped_decks
from tests.decks.lists import delimited, picture, saved
from tests.numbers.games import CHANGED_ROWS, CHANGES, ROWS, RULES, contents, game, shipped_deck, values

XML = """<?xml version='1.0' encoding='{encoding}'?>
<!-- Café: cost='2' <card count="3"> -->
<deck cdl='1' id='pond'>
\t<name>Pond</name>{rules}
\t<card id='otter'{count}><name>Otter</name>
\t\t<field name='cost'> {cost} </field>
\t\t<text>Gain&#32;<b>{coins}</b><!-- 1 --> <![CDATA[{coin}]]>.</text>
\t\t<text xml:lang='fr'>Gagnez {coins} écu.</text>
\t</card>
</deck>
"""


def some_changes(deck, count):
    numbers = numbers_of(deck)
    sample = Random(1).sample(numbers, min(count, len(numbers)))
    return {
        each.key: each.value + (each.step if each.value + each.step <= each.most else -each.step) for each in sample
    }


def without_numbers(content):
    return re.sub(
        rb' (count|accuracy|cost|power|toughness|tickle\S*|shield|attack|counter-attack)="\d+"|-?\d+ ?|s\b',
        b"",
        content,
    )


@pytest.mark.parametrize("name", [*shipped_decks(), *library_games()])
def test_every_shipped_deck(name):
    deck = shipped_deck(name)
    before, files = values(deck), contents(deck.origin.folder)
    changes = some_changes(deck, 25)
    changes.pop("teams", None)  # There cannot be one.
    written = write_with_numbers(deck, changes, "new")
    after = values(written.deck)
    assert list(after) == list(before)
    assert changes.items() <= after.items()
    assert contents(deck.origin.folder) == files
    assert contents("new").keys() == files.keys()
    for file, content in contents("new").items():
        if b"<rules" in files[file] or b"<rules" not in content:
            assert without_numbers(content) == without_numbers(files[file])


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("windows-1252", "\r\n"), ("utf-16", "\r\n")])
def test_xml_keeps_every_other_byte(encoding, end):
    def xml(**parts):
        return XML.format(encoding=encoding, rules="", **parts).replace("\n", end).encode(encoding)

    deck = game({"deck.xml": xml(count="", cost="+2", coins=1, coin="coin")})
    written = write_with_numbers(deck, {"otter.qty": 4, "otter.cost": 10, "otter.text": 3}, "new")
    assert Path("new/deck.xml").read_bytes() == xml(count=" count='4'", cost="+10", coins=3, coin="coins")
    assert 'the translation "Gagnez 3 écu." suits otter.text' in written.remarks[0]


def test_house_rules_are_added_to_xml_that_has_none(deck_file):
    deck = load_deck(deck_file('<card id="a"><modifier kind="attack" value="3"/></card>', "cardfu"), {"starter": "on"})
    old = Path("deck.xml").read_text()
    write_with_numbers(deck, {"hand": 2}, "new.xml")
    assert Path("new.xml").read_text() == old.replace("</name>", '</name>\n<rules starter="true" hand="2"/>')


def test_a_house_rule_changes_where_it_is_in_force():
    xml = XML.format(encoding="utf-8", rules='<rules goal="5"/>', count="", cost=1, coins=1, coin="coin")
    write_with_numbers(game({"deck.xml": xml}), {"goal": 6, "bonus": 4}, "new")
    assert contents("new") == {
        "deck.xml": xml.replace('goal="5"', 'goal="6"').encode(),
        "rules.md": RULES.replace("bonus is 3", "bonus is 4").encode(),
    }


def test_house_rules_that_were_given_go_into_the_rules_and_their_translation():
    rules = "\ufeff" + RULES.replace(
        "The bonus is 3. The goal is 3.", "The bonus is 3. The goal is **3**.\n- The pace is 2."
    )
    french = rules.replace("The pace is 2", "Le rythme vaut 2")
    files = {"cards.csv": delimited(ROWS), "rules.fr.md": french}
    deck = game(files, rules.replace("\n", "\r\n"), {"floods": "on", "goal": 9, "pace": 7, "by-hand": "true"})
    written = write_with_numbers(deck, {"pace": 5}, "new")
    expected = rules.replace("**3**", "**9**").replace("is off", "is on").replace("pace is 2", "pace is 5")
    assert Path("new/rules.md").read_bytes() == expected.replace("\n", "\r\n").encode()
    assert Path("new/rules.fr.md").read_bytes() == french.replace("vaut 2", "vaut 5").encode()
    assert "no place for --rule by-hand=true" in written.remarks[0]
    assert any("rules.fr.md" in remark and '"goal" has changed' in remark for remark in written.remarks)


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda rows: delimited(rows, ";", "\r\n").encode("utf-8-sig"),
        lambda rows: delimited(rows, quoting=csv.QUOTE_ALL).encode(),
        lambda rows: ("\ufeff" + delimited(rows, "\t", "\r\n")).encode("utf-16-be"),
        lambda rows: ("sep=;\rCafé des étangs\r\r" + delimited(rows, ";", "\r")).encode("cp1252"),
        lambda rows: "\n".join(",".join(map(str, row)) for row in rows).encode(),
        lambda rows: delimited([rows[0], *([a, f"x{b}", c, f"{d}.0", e] for a, b, c, d, e in rows[1:])]).encode(),
        lambda rows: delimited([["Notes", *rows[0]], *(["1,\n2", *row] for row in rows[1:])], end="\r\n").encode(),
    ],
    ids=["windows", "quoted", "utf-16", "title", "bare commas", "spelt numbers", "tall rows"],
)
def test_a_list_keeps_every_other_byte(saved_as):
    write_with_numbers(game({"cards.csv": saved_as(ROWS)}), CHANGES, "new")
    assert Path("new/cards.csv").read_bytes() == saved_as(CHANGED_ROWS)


def test_a_blank_quantity_and_a_text_of_several_rows():
    rows = "Name,Cost,Text,Qty\nOtter,1,Gain 1 coin.\n,,Draw {},\nNewt,1,Gain 1 coin.,2\n"
    write_with_numbers(game({"cards.csv": rows.format("1 card.")}), {"otter.qty": 5, "otter.text2": 2}, "new")
    assert Path("new/cards.csv").read_text() == rows.format("2 cards.").replace("coin.\n,", "coin.,5\n,")


def test_a_quantity_with_an_exponent():
    write_with_numbers(game({"cards.csv": "Name,Qty\nOtter,3E+00\nNewt,2E+00\n"}), {"otter.qty": 12}, "new")
    assert Path("new/cards.csv").read_text() == "Name,Qty\nOtter,12\nNewt,2E+00\n"


def test_each_of_several_lists_gets_its_own_changes():
    files = {"beasts.csv": delimited(ROWS[:2]), "birds.csv": delimited([ROWS[0], ROWS[2]]), "notes/todo.txt": "3"}
    write_with_numbers(game(files), CHANGES, "new")
    files |= {"beasts.csv": delimited(CHANGED_ROWS[:2]), "birds.csv": delimited([ROWS[0], CHANGED_ROWS[2]])}
    assert contents("new") == {name: text.encode() for name, text in {**files, "rules.md": RULES}.items()}


@pytest.mark.parametrize(("name", "suffix"), [("tickle", ".csv"), ("cardfu", ".xlsx"), ("happy-dueling", ".ods")])
def test_a_whole_deck_in_a_spreadsheet(name, suffix):
    convert_deck(shipped_deck(name), f"old{suffix}")
    deck = load_deck(f"old{suffix}")
    changes = some_changes(deck, 60)
    written = write_with_numbers(deck, changes, f"new{suffix}")
    assert values(written.deck) == values(with_numbers(shipped_deck(name), changes))


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".ods"])
def test_house_rules_are_added_to_a_table_of_settings(deck_file, suffix):
    convert_deck(load_deck(deck_file('<school id="fire"/>', "duel")), f"old{suffix}")
    write_with_numbers(load_deck(f"old{suffix}", {"mode": "advanced"}), {"damage1": 50, "team": 2}, f"new{suffix}")
    rules = load_deck(f"new{suffix}").rules
    assert (rules.mode, rules.team, rules.damage) == ("advanced", 2, (50, 400, 800, 1600, 2000))


def test_what_a_list_cannot_take_is_known_at_once():
    deck = game({"cards.csv": delimited([row[:1] + row[2:] for row in ROWS])})
    assert list(unwritable(deck)) == ["otter.qty", "heron.qty", "newt.qty"]
    with pytest.raises(UserError, match=r"otter\.qty: the list has no column of quantities"):
        write_with_numbers(deck, CHANGES, "new")
    assert not Path("new").exists()


def test_a_total_that_is_known_only_by_its_sum_holds_its_column():
    deck = game({"cards.csv": delimited([*ROWS, ["Whole deck", 8]])})
    assert [key for key, reason in unwritable(deck).items() if "Total" in reason] == [
        "otter.qty",
        "heron.qty",
        "newt.qty",
    ]


def test_remarks_name_where_an_old_number_may_still_stand():
    rules = RULES.replace("# Pond\n", "# Pond\n\nThere are three Otters.\n\nThere are three Newts.\n")
    rows = [["Name", "Qty", "Cost", "Text", "Reminder"], ["Otter", 3, 2, "Gain 1 coin.", "Worth 1."], ["Newt", 3, 1]]
    remarks = write_with_numbers(
        game({"cards.csv": delimited(rows)}, rules), {"otter.qty": 4, "otter.text": 2}, "new"
    ).remarks
    assert [remark.partition(" has a")[0] for remark in remarks] == [
        f'{Path("new/rules.md")}, line 7: "There are three Otters."',
        f'{Path("new/cards.csv")}, line 2, column "Reminder": "Worth 1."',
    ]


def test_a_rule_that_can_no_longer_be_read_is_remarked_on():
    deck = game({"cards.csv": delimited(ROWS)}, RULES.replace("every card", "every Bird"))
    [remark, *_others] = write_with_numbers(deck, {"heron.qty": 0}, "new").remarks
    assert remark.startswith(str(Path("new/rules.md")))
    assert "Bird" in remark


def test_a_deck_that_was_edited_meanwhile_leaves_nothing():
    deck = game({"cards.csv": delimited(ROWS), "art/a.txt": "a"})
    saved(delimited(ROWS).replace("Newt,3", "Newt,4"), "pond/cards.csv")
    with pytest.raises(UserError, match="was not kept"):
        write_with_numbers(deck, CHANGES, "deep/new")
    assert not Path("deep").exists()


@pytest.mark.parametrize(
    ("name", "out", "message"),
    [
        ("pond", "pond", "the deck itself"),
        ("pond", "pond/../pond/new", "inside the deck's own folder"),
        ("pond", "mine", "already here"),
        pytest.param("pond", "x" * 300, "cannot be written", id="too long"),
        ("pond", "new.csv", "no .csv"),
        ("pond", "mine/list.csv/new", "nothing can be written"),
        ("pond/cards.csv", "pond/cards.csv", "the deck itself"),
        ("pond/cards.csv", "new.xlsx", "ends in .csv"),
        ("pond/cards.csv", "mine/list.csv", "already here"),
        ("pond/cards.csv", "pond/new.csv", "share one rules file"),
        ("pond/cards.csv", "mine/new.csv", "share one rules file"),
    ],
)
def test_a_place_that_will_not_do(name, out, message):
    game({"cards.csv": delimited(ROWS)})
    Path("mine").mkdir()
    saved("Name\nAnt\n", "mine/list.csv")
    with pytest.raises(UserError, match=message):
        check_out(load_deck(name), out)


@pytest.mark.parametrize(("out", "file"), [("new", "cards.csv"), ("new/tuned.csv", "tuned.csv")])
def test_a_single_file_takes_what_it_needs_and_no_more(out, file):
    needed = ["art/otter.png", "art/Beast.png", "art/map.png"]
    for name in (*needed, "holiday.png"):
        picture(f"pond/{name}", (4, 4))
    rows = [[*ROWS[0], "Art", "Layout"], [*ROWS[1], "otter.png", "looks/card.xml"]]
    layout = '<layout version="1"><image src="../art/{type}.png"/></layout>'
    game({"cards.csv": delimited(rows), "looks/card.xml": layout}, RULES + "\n![Map](art/map.png)\n")
    written = write_with_numbers(load_deck("pond/cards.csv"), {"goal": 4}, out)
    assert set(contents("new")) == {*needed, "looks/card.xml", "rules.md", file}
    assert values(load_deck(written.path))["goal"] == 4
    with pytest.raises(UserError, match="would find a second one"):
        check_out(load_deck("pond/cards.csv"), "pond/new")


@pytest.mark.parametrize(("out", "rules"), [("new", "new/rules.md"), ("new.csv", "new-rules.md")])
def test_rules_that_an_option_gave_go_with_the_deck(out, rules):
    deck = load_deck(saved(delimited(ROWS)), options=ReadOptions(rules_file=saved(RULES, "pond.md")))
    written = write_with_numbers(deck, {"goal": 4}, out)
    assert Path(rules).read_text() == RULES.replace("goal is 3", "goal is 4")
    assert any("--rules-file" in remark for remark in written.remarks) == (out == "new.csv")
