"""Names that must not change, and names that must not be used twice."""

import ast
from collections import Counter

import pytest

from referee import load_deck
from referee.core.engine import TABLE_MOVES, field_names
from referee.games import rules_of
from tests.helpers import ROOT

SAVED_MOVES = {
    "happy-dueling": "first seat, join seat wizard, declare seat school, draw seat monster, play monster at, "
    "roll total",
    "cardfu": "first seat, draw seat card, use power_up at, play card at, play-blind, pick card, aim at, roll total, "
    "buy seat power_up, done seat, reveal seat card",
    "tickle": "first seat, pass seat, choose seat deck_list giggler, draw seat card, mulligan seat, play seat card at, "
    "use seat piece color, activate seat piece at, muster seat piece, attack seat at, block seat blocker attacker, "
    "order seat blocker, end seat, discard seat card",
    "standard": "move seat zone cards count to facing under, flip seat zone cards count, turn seat zone cards count, "
    "peek seat zone cards count, reveal seat zone cards count to, add-on seat zone cards count counter change, "
    "deal seat zone count to facing, shuffle seat zone added, gather seat, search seat zone, done seat zone, "
    "new-zone seat name kind owner facing, new-counter seat name holder, add seat owner counter change, "
    "score seat owner counter value, enter seat round owner counter value, round seat, win seat winners, end seat, "
    "pass-turn seat to, dealer seat player, timer seat seconds, throw seat count sides bonus, join seat name, "
    "leave seat player, team seat players, note seat text, card card, roll total",
    "hearts": "take seat option, pick seat answer, done seat, pass seat, by-hand seat player sentence, card card, "
    "no-more, confirm is_so, lot place, first seat, roll total",
}
IN_EVERY_GAME = {
    "Draw",
    "Drew",
    "HouseRules",
    "Phase",
    "Play",
    "Played",
    "RoundBegan",
    "GameEnded",
}  # With the same meaning in each.


def as_saved(kinds):
    return {" ".join((kind.save_name, *field_names(kind))) for kind in kinds}


@pytest.mark.parametrize("deck", SAVED_MOVES)
def test_moves_keep_the_names_and_fields_that_version_1_saves_hold(deck):
    assert as_saved(rules_of(load_deck(deck)).moves) >= set(SAVED_MOVES[deck].split(", "))
    table_moves = {"set seat attribute value", "force move", "rematch", "wish seat name value", "hand-over seat level"}
    assert as_saved(TABLE_MOVES) >= table_moves


def test_a_public_class_name_has_one_meaning():
    files = [*ROOT.glob("pnp/**/*.py"), *ROOT.glob("referee/**/*.py")]
    trees = (ast.parse(file.read_text(encoding="utf-8")) for file in files)
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert {name for name, count in names.items() if count > 1 and name[0] != "_"} == IN_EVERY_GAME
