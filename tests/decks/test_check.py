from pathlib import Path

import pytest

from pnp import check_deck

PLAYABLE = '<school id="s"/><wizard id="w" school="s" count="8"/><monster id="m" school="s"/>\n'


def test_every_error_at_once_with_its_line_card_and_cure(run, deck_file, no_other_fonts):
    body = f"""<rules rounds="4" mode="advnced"/>
<school id="storm"><ability type="critcal"/></school>
<wizard id="gale" school="strom"><name>Gale</name></wizard>
<wizard id="fern"
        helth="600"
        school="storm"><flavour>Hi</flavour></wizard>
<monstr id="eel" school="storm" count="lots"/>
<monster id="fern" school="storm"/>
<monster id="bat" school="storm" art="bat.png"><name>月 Bat</name></monster>
<monster id="rat" school="storm" art="fire-fxo"/>
<monster id="saga" school="storm"><flavor>{"On and on. " * 200}</flavor></monster>"""
    ran = run("pnp", "check", deck_file(body, "duel").name)
    wanted = [
        ("line 2:", "odd number"),
        ("line 2:", 'Expected basic or advanced. Did you mean "advanced"?'),
        ('line 3, school "storm":', 'Did you mean "critical"?'),
        ('line 4, wizard "Gale" (gale):', 'Did you mean "storm"?'),
        ('line 6, wizard "fern":', 'Did you mean "health"?'),
        ('line 7, wizard "fern":', 'Did you mean "flavor"?'),
        ("line 8", 'Did you mean "monster"?'),
        ('line 8, monster "eel":', "Expected a whole number"),
        ('line 9, monster "fern":', "already used on line 5"),
        ('line 10, monster "月 Bat" (bat):', "U+6708"),
        ('line 10, monster "月 Bat" (bat):', 'no file "bat.png"'),
        ('line 11, monster "rat":', 'Did you mean "fire-fox"?'),
        ('line 12, monster "saga":', "does not fit"),
    ]
    lines = ran.err.splitlines()
    assert (ran.status, lines[-1]) == (1, f"{len(wanted)} errors.")
    for place, words in wanted:
        assert any(line.startswith(f"deck.xml, {place}") and words in line for line in lines), words


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<wizard school="s"/>', "needs id="),
        ('<wizard id="Big Al" school="s"/>', "lower-case"),
        ('<wizard id="x" school="s" count="-1"/>', "0 to 1000"),
        ('<rules damage="200 1,600"/>', "only spaces"),
        ("<rules/><rules/>", "twice"),
        ('<fizzle accuracy="70" sums="6 13"/>', "2 to 12"),
        ('<fizzle accuracy="70" sums="6 7"/><fizzle accuracy="70" sums="7 8"/>', "pinned twice"),
        ('<wizard id="x" school="s">Gale</wizard>', "loose text"),
        ('<wizard id="x" school="s"><name>A</name><name>B</name></wizard>', "twice"),
        ('<wizard id="x" school="s"><name>A <u>B</u></name></wizard>', "&lt;"),
        ('<wizard id="x" school="s"><name>R&D</name></wizard>', "&amp;"),
        ("<wizard id=“x”/>", "straight quotes"),
        ('<wizard id="x" school="s" scene="forrest"/>', 'Did you mean "forest"'),
        ('<wizard id="x" school="s" art="wyvern"/>', 'Did you mean "icon:wyvern"'),
        ('<school id="t" scene="see"/><monster id="x" school="t"/><monster id="y" school="t"/>', '"sea"'),
        ('<school id="t" color="gren"/>', 'Did you mean "green"'),
        ('<school id="t" icon="dragn"/><wizard id="x" school="t"/><monster id="y" school="t"/>', '"dragon"'),
    ],
)
def test_one_mistake_is_one_error_on_its_line(deck_file, body, words):
    (problem,) = check_deck(deck_file(PLAYABLE + body, "duel"))
    assert (problem.place.line, problem.warning) == (3, False)
    assert words in problem.message


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<rules team="5"/>', "cannot be played"),
        ('<rules damage="0"/>', "never end"),
        ('<fizzle accuracy="90" sums="6 7 8"/>', "far from accuracy 90"),
        ('<school id="t" wild="true"/><monster id="x" school="t"/>', "no wizard can ever share"),
        ('<school id="t"><ability type="ward" value="150"/></school>', "stops none"),
        ('<school id="ice"/><school id="t" monster-rank="K"/>', "also stands for Ice"),
        ('<monster id="x" school="s" code="AB"/><monster id="y" school="s" code="ab"/>', "also names"),
    ],
)
def test_a_likely_slip_is_only_a_warning(run, deck_file, body, words):
    ran = run("pnp", "check", deck_file(PLAYABLE + body, "duel"))
    assert ran.status == 0
    assert ran.err.startswith("Warning: ")
    assert words in ran.err


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"name,text\nA,B", "must be XML"),
        (bytes(range(256)), "not text"),
        (b"<html/>", "Expected <deck>"),
        (b'<deck cdl="2" id="a"/>', "Upgrade"),
        (b'<deck cdl="1" id="a" game="dual"/>', 'Did you mean "duel"'),
        (b'<deck cdl="1" id="a"><school id="s"/></deck>', "needs game="),
        (b'<!-- x --><!DOCTYPE deck [<!ENTITY e "x">]><deck cdl="1" id="&e;"/>', "DOCTYPE"),
    ],
)
def test_a_file_that_is_no_deck(run, content, words):
    Path("deck.xml").write_bytes(content)
    ran = run("pnp", "check", "deck.xml")
    assert ran.status == 1
    assert words in ran.err


def test_a_missing_deck_offers_the_nearest(run):
    assert 'Did you mean "happy-dueling"' in run("pnp", "check", "happy-duelling").err
