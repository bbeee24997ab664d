"""Under a catalogue that writes every letter as x, no English of ours may be left."""

import re
from gettext import NullTranslations
from random import Random

from pnp import PrintOptions, check_deck, write_cards, write_kit
from referee import Table, UserError, load_deck
from referee.core.text import plain, using_language
from referee.games.cardfu.card_text.rules_text import reminders, rules_text
from tests.helpers import FU, NAMES, table_after
from tests.printing.measure import Printed

DECK = """<school id="q" accuracy="70"><name>Q</name><ability type="drain"/></school><school id="qq" wild="true"/>
<fizzle accuracy="70" sums="2 6 7"/><wizard id="qw" school="q" count="8" code="QQ1"><name>Q</name></wizard>
<wizard id="qv" school="qq" code="QQ2"><name>Q</name></wizard>
<monster id="qm" school="q" count="9" code="QQ3"><name>Q</name></monster>"""


class Crossed(NullTranslations):
    def gettext(self, message):
        return re.sub(r"\{.*?\}|[A-Za-z]", lambda match: match[0] if len(match[0]) > 1 else "x", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


def english(text):
    theirs = {"ann", "bob", "trial", "qm"}
    return {word for word in re.findall("[a-z]{2,}", text.lower()) if word.strip("xq")} - theirs


def test_printed_pages(deck_file):
    deck = load_deck(deck_file(DECK, "duel"))
    with using_language("xx", Crossed()):
        whole, *_parts = write_kit(deck, "kit", PrintOptions(paper="a4", backs="duplex"))
        folded = write_cards(deck, "folded.pdf", PrintOptions(paper="a4", backs="fold"))
    words = " ".join(page.words() for file in (whole, folded) for page in Printed(file.path).pages)
    assert english(re.sub(r"referee play.*?--lang xx|--rule \S+|<wizard.*?</wizard>", "", words)) == set()


def test_the_table(deck_file):
    table, said = table_after("", deck_file(DECK, "duel"), mode="advanced", rounds=1), []
    script = "first Ann; play q; team Ann q q q qq; team Bob q q q q; declare q; play q at #1; roll 9; play q; roll 7"
    with using_language("xx", Crossed()):
        for line in f"{script}; qqq; roll 3; play q; roll 9; play q; roll 7; play q; roll 9".split(";"):
            try:
                said += [*table.enter(line).lines, *table.enter("why").lines]
            except UserError as error:
                said.append(str(error))
            board = table.scoreboard()
            said += [table.question(), board.title, *(" ".join((s.headline, *s.details)) for s in board.scores)]
    assert table.summary()["over"]
    assert english(" ".join(said)) == set()


def test_cardfu_at_the_table_and_on_cards():
    deck = load_deck(FU, {"health": 25, "games": 2, "round-limit": 2})
    names = {word for card in (*deck.cards.values(), *deck.power_ups.values()) for word in english(str(card))}
    table, chance, said = Table(deck, NAMES[:3], seed=2), Random(2), []
    with using_language("xx", Crossed()):
        said += (plain(rules_text(card, deck)) + " ".join(reminders(card)) for card in deck.cards.values())
        while not table.summary()["over"]:
            said += [table.question(), *table.enter(" ".join(chance.choice(table.legal_lines()).parts)).lines]
            said += [
                *table.enter("why").lines,
                *(" ".join((s.headline, *s.details[1:])) for s in table.scoreboard().scores),
            ]
    assert english(" ".join(said)) - names <= {"cat", "play"}


def test_errors_in_a_deck(deck_file):
    with using_language("xx", Crossed()):
        problems = check_deck(deck_file('<card id="q" count="q" art="q.q"/><card id="q"/>'))
    assert len(problems) == 3
    assert english(" ".join(problem.message.split("/")[0] for problem in problems)) == {"count"}


def test_a_decks_own_translations_follow_the_reader(deck_file):
    card = load_deck(deck_file('<card id="a"><name>Apple</name><name xml:lang="fr">Pomme</name></card>')).cards[0]
    with using_language("fr", NullTranslations()):
        assert str(card.name) == "Pomme"
