"""The grammar. Each module adds its phrases, with the function that gives each one's meaning as a tree."""

from referee.language.grammar import components, definitions
from referee.language.grammar.conditions import facts, history, of_cards, of_players, predicates
from referee.language.grammar.nouns import (
    cards,
    comparisons,
    descriptions,
    extremes,
    features,
    groups,
    narrowing,
    numbers,
    several,
    things,
)
from referee.language.grammar.phrasing import GRAMMAR, given, say
from referee.language.grammar.scope import Scope, Unclear
from referee.language.grammar.standing import (
    abilities,
    changes,
    costs,
    counter_cues,
    cues,
    duties,
    provisos,
    timed,
    times,
    triggers,
)
from referee.language.grammar.steps import (
    actions,
    choices,
    clauses,
    counters,
    destinations,
    dice,
    drawing,
    flow,
    handling,
    moving,
    placing,
    roles,
    transfers,
    turns,
)
from referee.language.tree.steps import Allowance

say("special_rule", "({definition}|{standing})")
say("only_if", "[(you (may|can) (play|do|use|take) this [(card|action)]|play this [card])] only if {condition}")
say(
    "only_if",
    "only (once|twice|{NUMBER} time) {per_period}|(once|twice) {per_period} [only]",
    lambda scope, count, *period: Allowance(count or (2 if scope.says("twice") else 1), given(*period)),
)
