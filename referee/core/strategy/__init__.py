"""What a game tells the computer players and the simulator."""

from referee.core.strategy.learning import (
    DETAIL,
    LEAD,
    WINS,
    DescribedPlan,
    Feature,
    Features,
    Forecast,
    LearningTactics,
    Lessons,
    Policy,
    Weights,
    weighed,
)
from referee.core.strategy.metrics import (
    GamePart,
    GameRecord,
    Holding,
    Market,
    MeasuredPile,
    Metrics,
    MovesMade,
    StartingChoice,
    cards_moved,
)
from referee.core.strategy.tactics import Handicap, RatedPlan, SearchBudget, Tactics, ranked
from referee.core.strategy.win_chances import discounted, match_chance, win_chances
