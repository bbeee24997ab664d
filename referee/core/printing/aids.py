"""What a game hands to the printer for playing on paper alone: words and numbers, with no geometry."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from referee.core.errors import Named
from referee.core.printing.faces import Design, Fields, Picture, Rows
from referee.core.printing.panels import Panel
from referee.core.printing.tracks import TrackPage
from referee.core.text import Rich, _, bound_to_numbers, emphasised

# A colour and a symbol for each seat, unlike any that a game's cards give a meaning.
SEAT_LOOKS = (
    ("#1f8a8a", "mdi-cat"),
    ("#e0761f", "mdi-rabbit"),
    ("#7446b8", "mdi-owl"),
    ("#4a9a2a", "mdi-turtle"),
    ("#d85a9c", "mdi-pig"),
    ("#2f6fc0", "mdi-fish"),
    ("#86583a", "mdi-dog"),
    ("#6c7280", "mdi-elephant"),
)
_CAST_SIZE = 3


class Theme(NamedTuple):
    """The colour, icon and pictures that decorate the aids, or one box."""

    color: str
    icon: str
    cast: Sequence[tuple[Picture, str]]  # A few of the deck's pictures, each with its card's colour.
    name: Rich = ()  # Of the list, on a box that holds one.


class PassageLine(NamedTuple):
    """One line of a passage, with an optional icon."""

    text: Rich
    icon: str | Named | None = None


class Passage(NamedTuple):
    """A part of a quick start, or a reference card."""

    title: str
    icon: str
    lines: Sequence[PassageLine]
    numbered: bool = False


class GridRow(NamedTuple):
    """One row of a grid."""

    cells: Sequence[str | Rich]  # An empty one is for writing in.
    shaded: bool = False


class Grid(NamedTuple):
    """A table to read, or to fill in."""

    title: str
    head: Sequence[str]
    rows: Sequence[GridRow]
    wide: bool = False  # Its last column holds sentences.
    note: Rich = ()


class PicturedTurn(NamedTuple):
    """A turn that is taught in pictures."""

    title: str
    panels: Callable[[], Sequence[Panel]]  # Called only to print them, as it plays an example.


@dataclass(frozen=True, kw_only=True)
class QuickStart:
    """The sheet that teaches a first game."""

    goal: Rich
    columns: tuple[Sequence[Passage], Sequence[Passage]]
    turn: PicturedTurn | None = None  # With one, the first column stands above it and the second below.
    bands: Sequence[Sequence[Grid]] = ()  # Under the columns. A band's grids stand side by side.
    onward: Rich  # Where to go after the first game.
    rules: Mapping[str, str] = field(default_factory=dict)  # The house rules that make the referee play that game.
    needs: Sequence[str] = ()  # The other aids that it takes, by the names of their files.
    cards_for_each: bool = False  # Each player needs a copy of its cards.


class ScoreSheet(NamedTuple):
    """A sheet of grids for keeping score with a pencil."""

    lead: Rich
    bands: Sequence[Sequence[Grid]]
    advice: str


class ScorePad(NamedTuple):
    """Sheets for scoring any game round by round, for few players or many."""

    counters: Sequence[str]  # The label of each row of a round. A lone one is empty.
    teams: int  # 0 where each plays for themselves.
    goal: Rich  # How the game is won. With none, the players fill that in.
    asks_for_game: bool  # It has a line for the game's name.


class Tracks(NamedTuple):
    """The pages of tracks for keeping numbers with markers."""

    pages: Sequence[TrackPage]
    advice: str


class Tables(NamedTuple):
    """A page of tables for looking things up."""

    title: str
    grids: Sequence[Grid]


class Token(NamedTuple):
    """One design of token to cut out."""

    word: str
    icon: str | Named
    color: str
    copies: int  # The least. Free space on the last sheet is filled with more.
    number: str = ""
    caption: str = ""


class Tokens(NamedTuple):
    """The sheets of tokens and markers."""

    lead: Rich
    tokens: Sequence[Token]
    markers: Sequence[Token]  # Smaller, to stand on the tracks.


class MatZone(NamedTuple):
    """An area of a playmat where cards lie."""

    name: str
    icon: str
    note: str
    cards: int = 1  # How many lie side by side in it.
    turned: bool = False  # It faces the player across the table.


class Playmat(NamedTuple):
    """One player's mat, as rows of zones."""

    rows: Sequence[Sequence[MatZone]]  # Far to near. Each is as many cards long as the others.
    advice: str


@dataclass(frozen=True, kw_only=True)
class Aids:
    """All the play aids that a game offers for a deck. Any may be left out."""

    look: Theme
    quick_start: QuickStart | None = None
    score_sheet: ScoreSheet | None = None
    score_pad: ScorePad | None = None
    tracks: Tracks | None = None
    tables: Tables | None = None
    tokens: Tokens | None = None
    more_tokens: Tokens | None = None  # Those that a first game does not use, where they have a sheet of their own.
    references: Sequence[Passage] = ()  # One player's set.
    playmat: Playmat | None = None
    blanks: Sequence[Design] = ()
    boxes: Mapping[str, Theme] = field(default_factory=dict)  # By `Design.part`, where lists are boxed apart.


def cast_of(designs: Sequence[Design]) -> list[tuple[Picture, str]]:
    """Pick a few pictures, with their cards' colours, from all through the designs, so that they differ."""
    fronts = (design.front.fields for design in designs if design.count)
    found = {art: str(front["color"]) for front in fronts if isinstance(art := front.get("art"), Picture)}
    cast = list(found.items())
    count = min(_CAST_SIZE, len(cast))
    return [cast[index * len(cast) // count] for index in range(count)]


def passage(title: str, icon: str, messages: Sequence[str], *, numbered: bool = False, **values: object) -> Passage:
    """Make a passage from messages that share `values`. An empty one, for an unused rule, is left out."""
    lines = [PassageLine(bound_to_numbers(emphasised(message, **values))) for message in messages if message]
    return Passage(title, icon, lines, numbered)


def blank(design: Design, lines: int, fields: Fields) -> Design:
    """A card's frame with a white window to draw in, so many lines to write on, and some `fields` changed."""
    emptied = dict.fromkeys(("name", "flavor", "art", "code", "lines"))
    fields = {**design.front.fields, **emptied, "blank": True, "ruled": Rows([{}] * lines), **fields}
    return Design(replace(design.front, fields=fields), design.back, 1)


def player(seat: int) -> str:
    """The default name of a seat's player: "Player 1" for seat 0."""
    return _("Player {number}").format(number=seat + 1)


def seat_markers(seats: int, copies: int) -> list[Token]:
    """A marker for each seat, in its own colour and symbol."""
    return [Token(player(seat), icon, color, copies) for seat, (color, icon) in enumerate(SEAT_LOOKS[:seats])]


def one_of_each(designs: Sequence[Design]) -> list[Design]:
    """One design for each kind of card in each list."""
    kinds: dict[tuple[str, object], Design] = {}
    for design in designs:
        kinds.setdefault((design.part, design.front.fields["kind"]), design)
    return list(kinds.values())
