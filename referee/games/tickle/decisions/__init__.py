"""The decisions of Tickle Tournament, as people type and tap them."""

from referee.core.decisions import Controls
from referee.games.tickle.decisions.attacking import ATTACK, END, END_AFTER_COMBAT, NO_ATTACK
from referee.games.tickle.decisions.automatic_passes import automatic, screen_preferences, timing_is_telling
from referee.games.tickle.decisions.cards import ACTIVATE, DISCARD, PLAY, USE
from referee.games.tickle.decisions.combat import BLOCK, FIGHT, ORDER
from referee.games.tickle.decisions.menus import arrange_menu, interruptions
from referee.games.tickle.decisions.passing import PASS, PASS_ALL_DAY, SET_AUTOPASS, WAIT
from referee.games.tickle.decisions.setting_up import CHOOSE, KEEP, MULLIGAN, START

DECISIONS = (
    *(CHOOSE, START, KEEP, BLOCK, PLAY, USE, ACTIVATE, ATTACK, NO_ATTACK, END, END_AFTER_COMBAT),
    *(FIGHT, ORDER, MULLIGAN, DISCARD, PASS, PASS_ALL_DAY, SET_AUTOPASS, WAIT),
)
CONTROLS = Controls(
    DECISIONS,
    arrange_menu,
    automatic,
    timing_is_telling,
    interruptions=interruptions,
    screen_preferences=screen_preferences,
)
