"""What a game hands to the printer: words and numbers, with no geometry."""

from referee.core.printing.aids import (
    SEAT_LOOKS,
    Aids,
    Grid,
    GridRow,
    MatZone,
    Passage,
    PassageLine,
    PicturedTurn,
    Playmat,
    QuickStart,
    ScorePad,
    ScoreSheet,
    Tables,
    Theme,
    Token,
    Tokens,
    Tracks,
    blank,
    cast_of,
    one_of_each,
    passage,
    player,
    seat_markers,
)
from referee.core.printing.card_sizes import CARD_SIZES, CardShape, Size, shape_of
from referee.core.printing.faces import (
    SET_MARK,
    SPARE_COLORS,
    AccuracyRow,
    Design,
    Face,
    Fallbacks,
    Field,
    Fields,
    Picture,
    Rows,
    bleed_field,
    card_back,
    field_name,
    picture_face,
    rich_in,
    spread,
)
from referee.core.printing.panels import Panel, Thing
from referee.core.printing.tracks import ROW, Space, Track, TrackPage, in_rows, number_track, whole_rows
