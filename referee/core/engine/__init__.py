"""The state machine that every game implements: its moves, events and refusals."""

from referee.core.engine.corrections import (
    TABLE_MOVES,
    Corrected,
    Force,
    Forced,
    HandedOver,
    HandOver,
    Preference,
    Preferences,
    PreferenceSet,
    Rematch,
    Rename,
    Renamed,
    Restarted,
    SetCounter,
    apply_move,
)
from referee.core.engine.events import (
    AccuracyRoll,
    ActionEvent,
    Event,
    EventLog,
    LeftOut,
    ResultEvent,
    SecretLine,
    TextByHand,
)
from referee.core.engine.fields import FrozenData, copy_fields, field_names, field_values, interned
from referee.core.engine.hands import Hand, distinct, turned_up, without
from referee.core.engine.moves import First, Move, Pass, Plan, Roll, roll_of_two_dice
from referee.core.engine.odds import Outcome, TooManyRolls, awaited_dice, chances_of, outcomes_of
from referee.core.engine.ordered_pile import OrderedPile
from referee.core.engine.pending import Pending, PendingKind
from referee.core.engine.piles import (
    DealtPiles,
    Piles,
    PilesView,
    RandomSource,
    RealPiles,
    copied,
    copies_of,
    lay_out,
    sample_piles,
)
from referee.core.engine.ranks import Ranks, ranks_by_score, ranks_of_winners
from referee.core.engine.refusals import Elsewhere, Illegal, Miscount, Refusal, roll_refusal
from referee.core.engine.setup import Setup, fault_in_names
from referee.core.engine.state import Facts, SeatCounter, State, StateT, ViewT
from referee.core.engine.trial import Trial
