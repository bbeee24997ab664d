"""The decisions that people make, each declared once. Typed lines, completion, menus and hints derive from them."""

from referee.core.decisions.choices import (
    Choice,
    Mover,
    NumberChoice,
    Option,
    Picks,
    PlayerChoice,
    Several,
    fill_prompt,
)
from referee.core.decisions.controls import Controls
from referee.core.decisions.decision import Decision, dealt_tables, real_tables, tables_with_passes
from referee.core.decisions.draft import Draft
from referee.core.decisions.lines import LegalLine, legal_lines
from referee.core.decisions.menus import (
    AT_RANDOM,
    Input,
    Menu,
    MoveLine,
    NeedsConsent,
    PrivateRefusal,
    Submission,
    Tap,
    TapStyle,
    walk,
)
from referee.core.decisions.plans import plan_lines, plan_name
from referee.core.decisions.standard import FIRST, REJOIN, REMATCH, RENAME, ROLL, SET, DiceTotal
from referee.core.decisions.taps import first_menu, taps_of
