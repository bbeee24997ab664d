"""What people type and tap in a written game. Its verbs are its actions' names, and a few that every game has."""

from referee.core.decisions import FIRST, ROLL, Controls, real_tables
from referee.core.text import N_, fold
from referee.games.written.decisions.listing import list_lines, plan_line
from referee.games.written.decisions.menus import first_menu
from referee.games.written.decisions.verbs import BY_HAND_VERBS, WrittenDecision
from referee.games.written.engine.moves import Take
from referee.games.written.naming import TABLE_VERBS
from referee.language.tree.program import Program
from referee.language.tree.steps import ByHand, Offer, RollDice
from referee.language.tree.walking import found_in

_USUAL = {
    "choose": (N_("choose ANSWER..."), N_("answer a choice")),
    "yes": ("yes", N_("do what you may, or say that it is so")),
    "no": ("no", N_("do not, or say that it is not so")),
    "pass": ("pass", N_("decline what you may do")),
    "done": ("done", N_("stop, when you may go on or stop")),
}


def controls_for(program: Program) -> Controls:
    tree = program.tree
    options = (option for offer in found_in(tree, Offer) for option in reversed(offer.options) if option.name)
    actions = {fold(option.name.split()[0]): option for option in options}
    verbs = {
        verb: (option.name, option.source.words or option.name)
        for verb, option in actions.items()
        if verb not in TABLE_VERBS
    }
    verbs |= {verb: texts for verb, texts in _USUAL.items() if verb not in verbs}
    if any(found_in(tree, ByHand)):
        verbs |= {
            verb: (usage, N_("while a text is done by hand"))
            for verb, usage in BY_HAND_VERBS.items()
            if verb not in verbs
        }
    own = [WrittenDecision(verb, Take, about, usage=usage, out_of_turn=True) for verb, (usage, about) in verbs.items()]
    flip = WrittenDecision(
        "flip", Take, N_("name real cards that have turned up"), usage=N_("flip CARD..."), tables=real_tables
    )
    standard = (FIRST, ROLL) if any(found_in(tree, RollDice)) else (FIRST,)
    of_the_table = (*map(WrittenDecision.like, standard), flip)
    decisions = (*own, *(decision for decision in of_the_table if decision.verb not in verbs))
    return Controls(
        decisions,
        arrange_menu=lambda state, seat, preferences: first_menu(state, seat),
        list_lines=list_lines,
        plan_line=plan_line,
        timing_is_telling=lambda state: any(getattr(each, "is_reaction", False) for each in state.machine.asked),
    )
