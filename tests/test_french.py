"""The shipped French, as a reader sees it. In what is expected, ~ stands for a no-break space."""

import re

import polib
import pytest

from pnp.charts.chart import percent
from pnp.message_catalogue import untranslated
from referee import Table, UserError, load_deck
from referee.catalogues import catalogue_named, in_language
from referee.core.text import plain
from referee.games.cardfu.card_text import rules_text as cardfu
from referee.games.tickle.deck import card_text as tickle
from tests.helpers import ROOT, enter, table_after

DECKS = sorted((ROOT / "decks").glob("*/*.xml"))


@pytest.fixture(autouse=True)
def french():
    with in_language("fr"):
        yield


def shown(text):
    return text.replace("\u00a0", "~")


def told(table, script):
    return shown(" ".join(enter(table, script).lines))


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ('<modifier kind="health" attribute="health" value="0" target="self"/>', "Vous gagnez 0 point de santé."),
        ('<modifier kind="health" attribute="health" value="1"/>', "Vous gagnez 1 point de santé."),
        ('<modifier kind="experience" attribute="experience" value="2"/>', "Vous gagnez 2 points d’expérience."),
        ('<modifier kind="attack" value="9" probability="85"/>', "85~%~: portez une frappe de 9. Raté sur 6."),
        (
            '<modifier kind="magic" attribute="attack" value="200" value-type="percentage" longevity="1"/>',
            "Doublez vos frappes jusqu’à la fin de votre prochain tour (magie).",
        ),
        (
            '<modifier kind="curse" attribute="attack" value="0" value-type="absolute" longevity="2"/>',
            "Fixez l’attaque de votre adversaire à 0 jusqu’à la fin de ses 2 prochains tours (malédiction).",
        ),
        ('<effect type="clear-modifiers" kinds="magic curse"/>', "Dissipez la magie et les malédictions sur vous."),
    ],
)
def test_cardfu_text(deck_file, change, text):
    deck = load_deck(deck_file(f'<card id="a">{change}</card>', "cardfu"))
    assert shown(plain(cardfu.rules_text(deck.cards["a"], deck))) == text


def test_tickle_text():
    deck = load_deck("tickle")
    texts = {card.id: shown(tickle.rules_text(card)) for card in (*deck.cards.values(), *deck.gigglers.values())}
    assert texts["big-belly-bo"] == "À votre aube~: gagnez 1 point de vie."
    assert texts["second-helping"] == "Gagnez 4 points de vie. Gagnez 4 points de souffle."
    assert texts["sleepy-sheep"].startswith("Une fois par jour, pour 5 rires (dont 1 mauve)~:")
    assert [text for text in texts.values() if re.search(r"\b(à|de) les? ", text)] == []


def test_a_duel_takes_the_names_of_both_languages():
    table = table_after("first Ann; team Ann feu fire tempete vie; team Bob glace glace ombre mythe", "happy-dueling")
    assert told(table, "play Phénix de l'aube") == (
        "Ann joue Phénix de l’aube (Feu). Bob encaisse 800 (2 mages Feu) et tombe à 1200."
    )
    assert told(table, "play ember fox").endswith("Ann encaisse 200 (0 mage Feu) et tombe à 1800.")
    assert told(table, "set Bob health 900") == "Correction pour Bob (santé)~: 900 au lieu de 1200."
    with pytest.raises(UserError, match=r"Seul le jeu avancé utilise des dés\. \(règle D11\)"):
        table.enter("roll 7")


def test_the_words_of_a_command_stay_english():
    table = Table(load_deck("tickle"), ["Ann", "Bob"], seed=1)
    enter(table, "choose Ann patatras; choose Bob bedtime; keep Ann; keep Bob; autopass on; autopass off")
    assert told(table, "Bob: pass day") == "Bob passe pour le reste de la journée."


def test_a_percentage():
    assert shown(percent(6)) == "16,7~%"


@pytest.mark.parametrize("path", DECKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_no_shipped_text_is_untranslated(path):
    assert [str(found) for found in untranslated(path, catalogue_named("fr")) if found.place.file == str(path)] == []


def test_the_catalogue_is_sound_and_never_needs_to_elide_before_a_name():
    catalogue = catalogue_named("fr")
    assert catalogue.warnings == ()
    texts = [text for entry in polib.pofile(catalogue.file) for text in (entry.msgstr, *entry.msgstr_plural.values())]
    assert [text for text in texts if re.search(r"\b(de|que) \{(player|owner|other|card|giggler|school)\}", text)] == []
