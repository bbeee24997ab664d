import csv
from functools import cache

import pytest

from referee import UserError, in_language, load_deck
from referee.games import rules_of
from referee.rulings.answers import Adviser
from referee.rulings.samples import NO_RULE, samples
from tests.helpers import ROOT, TEAMS, table_after

DECKS = ("happy-dueling", "cardfu", "tickle")


@cache
def adviser(deck, **rules):
    return Adviser(load_deck(deck, {name.replace("_", "-"): value for name, value in rules.items()}))


@pytest.mark.parametrize(
    ("deck", "question", "rule", "ruling"),
    [
        ("cardfu", "does my shield stop a counter attack?", "C14", "No shield stops a counter-attack."),
        ("cardfu", "dose my armour blok a conter atack", "C14", "No shield stops a counter-attack."),
        ("cardfu", "what if I land on exactly 0?", "C3", "At 0 health you are out"),
        ("cardfu", "how much xp for level 3", "C15", "Level 3 takes 14 experience"),
        ("cardfu", "c 16", "C16", "After round 20"),
        ("happy-dueling", "what if I land on exactly 0?", "D7", "On exactly 0 health you are still in"),
        ("happy-dueling", "what does rule 7 say", "D7", "On exactly 0"),
        ("happy-dueling", "what does ice do", "D14", "you are playing the basic one: Ice: Ward."),
        ("tickle", "can a fainted yeti block?", "T10", "A fainted card cannot attack or block"),
        ("tickle", "can I keep my mana for next turn", "T7", "You cannot save laughter."),
    ],
)
def test_the_ruling_leads_and_the_rule_is_cited(deck, question, rule, ruling):
    answer = adviser(deck).answer(question)
    assert (answer.rules[0], ruling in answer.lines[0]) == (rule, True)
    assert f"That is rule {rule}," in " ".join(answer.lines)
    assert f"See also {answer.rules[1]} (" in " ".join(answer.lines)


def test_house_rules_change_the_ruling():
    assert (
        "you lose the round"
        in adviser("happy-dueling", zero_loses=True).answer("what if I land on exactly 0?").lines[0]
    )
    assert adviser("happy-dueling", mode="advanced").answer("what does ice do").lines[0].startswith("Ice: Ward.")


@pytest.mark.parametrize("name", ["Viper Kick", "viper-kick", "AT5", "what does vipr kick do?", "coup de la vipere"])
def test_a_card_by_name(name):
    assert adviser("cardfu").answer(name).lines[0].startswith("Viper Kick (attack): Strike for 5. 50%: poison 3")


@pytest.mark.parametrize("question", ["what is the capital of France", "asdf", "what", "can we play in teams?"])
def test_no_good_match(question):
    answer = adviser("cardfu").answer(question)
    assert (answer.lines[0], answer.rules) == ("I found no rule that answers that.", ())


def test_what_is_not_a_question():
    assert adviser("tickle").answer("T23").lines == ("This game has no rule T23. Its rules are T1 to T22.",)
    with pytest.raises(UserError, match="Ask a question"):
        adviser("tickle").answer(" ?! ")


def test_the_blind_questions():
    with (ROOT / "benchmarks/questions/second.tsv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row["rules"]]
    found = [(set(row["rules"].split()), adviser(row["deck"]).answer(row["question"]).rules) for row in rows]
    assert sum(bool(right & set(given[:1])) for right, given in found) >= 0.85 * len(rows)
    assert sum(bool(right & set(given[:3])) for right, given in found) >= 0.95 * len(rows)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", DECKS)
def test_samples_and_cross_references_name_what_there_is(name, language):
    deck = load_deck(name)
    with in_language(language):
        manual, labels = rules_of(deck).manual(deck), {label for label, _question in samples(deck.game)}
    rules = manual.rules
    assert labels - {NO_RULE} <= {f"{rule.id} {point}" for rule in rules.values() for point in rule.points}
    assert {label.split()[0] for label in labels} == {*rules, NO_RULE}
    assert {other for each in (*rules.values(), *manual.cards) for other in each.see} <= rules.keys()


def test_in_a_game_it_changes_nothing_and_is_for_the_askers_eyes():
    table = table_after(TEAMS, health=700)
    for line in ("ask how much health do we start with", "How much health do we start with?", "Bob: ask d4"):
        reply = table.enter(line)
        assert ("700" in reply.lines[0], reply.changed, reply.private) == (True, False, True)
    assert len(table.history) == 3


def test_the_command_in_french(run):
    ran = run("referee", "ask", "cardfu", "mon", "bouclier", "arrête-t-il", "une", "riposte", "?", "--lang", "fr")
    assert "bouclier" in ran.out.splitlines()[0]
    assert "règle C14" in ran.out
