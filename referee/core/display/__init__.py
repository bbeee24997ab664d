"""What people are shown of a match. It is worded from events and views, never from the state."""

from referee.core.display.axes import Axis, axis_over, round_step
from referee.core.display.display import Display
from referee.core.display.narrator import Explanation, Narration, Narrator, counter_name, result_text
from referee.core.display.playtest import CardUse, PlayerNote, Playtest
from referee.core.display.rounds import RoundScores, ScoreColumn, round_key
from referee.core.display.scene import (
    Badge,
    Clash,
    Gauge,
    Pose,
    Scene,
    SceneStyle,
    Seat,
    ThrownDice,
    Tile,
    TileGroup,
    ability_key,
    card_key,
    seat_key,
    shortcut_key,
    wins_badge,
)
from referee.core.display.score_chart import score_chart
from referee.core.display.scoreboard import CardList, Score, Scoreboard, card_lists_of, scoreboard_of
