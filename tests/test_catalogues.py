from pathlib import Path

import polib
import pytest

from pnp import check_deck
from pnp.message_catalogue import messages
from referee import UserError, in_language
from referee.catalogues import catalogue_named
from referee.core.text import _, ngettext
from tests.helpers import TEAMS, table_after

HEADER = 'msgid ""\nmsgstr "Language: pl\\nContent-Type: text/plain; charset=UTF-8\\nPlural-Forms: {}\\n"\n\n'
POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
ROUND = 'msgid "Round {number}: {player} goes first."\nmsgstr "%s"\n'


def po_file(body, plurals=POLISH, encoding="utf-8", newline="\n"):
    Path("mine.po").write_text(HEADER.format(plurals) + body, encoding=encoding, newline=newline)
    return "mine.po"


def test_french_has_every_message_and_no_other():
    """After adding a message, run: pnp translate fr -o templates/languages/fr.po"""
    assert catalogue_named("fr").translated == messages().keys()


def test_a_new_language_needs_no_code(run):
    assert f"{len(messages())} of {len(messages())} messages" in run("pnp", "translate", "pl").out
    po = polib.pofile("pl.po")
    po.metadata["Plural-Forms"] = POLISH
    po.find("{count} card").msgstr_plural = {0: "{count} karta", 1: "{count} karty", 2: "{count} kart"}
    po.find("Round {number}: {player} goes first.").msgstr = "Runda {number}: zaczyna {player}."
    po.append(polib.POEntry(msgid="Gone", msgstr="Zniknął"))
    po.save()
    assert f"{len(messages()) - 2} of {len(messages())} messages" in run("pnp", "translate", "pl.po").out
    assert "Zniknął" in Path("pl.po").read_text(encoding="utf-8")
    with in_language("pl.po"):
        cards = [ngettext("{count} card", "{count} cards", n).format(count=n) for n in (1, 3, 5)]
    assert cards == ["1 karta", "3 karty", "5 kart"]
    ran = run("referee", "play", "happy-dueling", "--players", "A,B", "--physical", "--lang", "pl.po", stdin="first A")
    assert "Runda 1: zaczyna A." in ran.out
    assert "draw 4 wizards face up" in ran.out
    assert ran.err.rstrip().endswith("--lang pl.po")


def test_check_lists_what_falls_back(deck_file):
    deck = deck_file('<card id="a"><name>Apple</name><name xml:lang="pl">Jabłko</name><text>Eat.</text></card>')
    found = list(map(str, check_deck(deck, lang=po_file(ROUND % "Runda {number}"))))
    assert [line.split(", ", 1)[1] for line in found if "deck.xml, " in line] == [
        'line 1, deck "trial": <name> is not translated. Add <name xml:lang="pl">.',
        'line 2, card "a": <text> is not translated. Add <text xml:lang="pl">.',
    ]
    assert len(found) == 2 + len(messages()) - 1


@pytest.mark.parametrize("slip", ["Runda {numer}", "Runda {number", "{number.__class__}", "{number:s}", "*Runda", "{}"])
def test_a_translation_that_would_break_falls_back_with_a_warning(slip):
    (warning,) = catalogue_named(po_file(ROUND % slip)).warnings
    assert "mine.po, line 4" in str(warning)
    with in_language("mine.po"):
        assert table_after("").enter("first Ann").lines == ("Round 1: Ann goes first.",)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")])
def test_a_catalogue_as_windows_saves_it(encoding, newline):
    with in_language(
        po_file('msgid "Rulebook"\nmsgstr "Règles du jeu, à lire d’abord"\n', encoding=encoding, newline=newline)
    ):
        assert _("Rulebook") == "Règles du jeu, à lire d’abord"


@pytest.mark.parametrize(
    ("body", "plurals", "words"),
    [
        ("what is this\n", POLISH, "line 4: this is not a sound"),
        ('msgid "a"\nmsgstr "b\n', POLISH, "line 5"),
        ("", "nplurals=2; plural=1/n;", "Plural-Forms"),
    ],
)
def test_a_faulty_catalogue(body, plurals, words):
    with pytest.raises(UserError, match=words):
        catalogue_named(po_file(body, plurals))


@pytest.mark.parametrize("name", ["fr", "FR", "fr_CA.UTF-8", "fr-be"])
def test_ways_to_name_french(name):
    with in_language(name):
        assert "Feu" in table_after(TEAMS, "happy-dueling").enter("play fire").lines[0]


def test_a_language_with_no_catalogue_still_gets_the_decks_words(run, deck_file):
    deck = deck_file('<name xml:lang="de">Probe</name><card id="a"/>')
    ran = run("pnp", "cards", deck, "--lang", "de")
    assert (ran.status, "Probe: 1 card" in ran.out, "pnp translate de" in ran.err) == (0, True, True)
    assert "is not a language" in run("pnp", "cards", deck, "--lang", "french").err


def test_errors_and_help_speak_the_language(run):
    assert "Il n’y a pas" in run("pnp", "cards", "nothing", "--lang", "fr").err
    assert "Imprim" in run("pnp", "cards", "--help", "--lang", "fr").out
    assert "Print every card" in run("pnp", "cards", "--help").out
