"""What people type and tap at the open table."""

from dataclasses import replace

from referee.core.decisions import Controls
from referee.games.other.decisions.first_menu import first_menu
from referee.games.other.decisions.verbs import CARD_DECISIONS, TABLE_DECISIONS, list_lines

CONTROLS = Controls(
    (*CARD_DECISIONS, *TABLE_DECISIONS),
    arrange_menu=lambda state, seat, preferences: first_menu(state, seat),
    host_menu=lambda state: first_menu(state, None),
    list_lines=list_lines,
)
# For a deck with no cards. The verbs for cards are at no table, so that typing one gets the reason.
PAD_CONTROLS = replace(
    CONTROLS, decisions=(*(replace(each, tables=lambda setup: False) for each in CARD_DECISIONS), *TABLE_DECISIONS)
)
