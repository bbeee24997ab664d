"""Tickle Tournament's play aids."""

from collections.abc import Sequence

from referee.core.printing import (
    Aids,
    Design,
    Fields,
    Grid,
    GridRow,
    MatZone,
    Playmat,
    Rows,
    ScoreSheet,
    Theme,
    blank,
    cast_of,
    one_of_each,
)
from referee.core.text import _, emphasised, number
from referee.games.tickle.aids.counting import COLOR, tokens, tracks
from referee.games.tickle.aids.quick_start import quick_start
from referee.games.tickle.aids.references import references
from referee.games.tickle.deck.cards import TickleDeck
from referee.games.tickle.deck.house_rules import MOST_PLAYERS, HouseRules
from referee.games.tickle.faces import designs

_CHANGES = 28  # The rows of a score sheet.
_ROW_OF_CARDS = 5


def aids(deck: TickleDeck) -> Aids:
    cards = designs(deck)
    gigglers = [design for design in cards if design.front.layout == "tickle/giggler"]
    others = [design for design in cards if design not in gigglers]
    kinds = one_of_each([design for design in others if design.part] or others)
    return Aids(
        look=Theme(COLOR, "mdi-feather", cast_of(gigglers[:3] or cards)),
        quick_start=quick_start(deck),
        score_sheet=_score_sheet(deck.rules),
        tracks=tracks(deck),
        tokens=tokens(deck),
        references=references(deck.rules),
        playmat=_playmat(),
        blanks=[_blank(design) for design in (*gigglers[:1], *kinds)],
        boxes={
            each.id: _box(own)._replace(name=each.name.rich)
            for each in deck.lists.values()
            if (own := [design for design in cards if design.part == each.id])
        },
    )


def _box(own: Sequence[Design]) -> Theme:
    """The look of a list's box: like its backs, with its Giggler in front."""
    back = own[-1].back.fields
    return Theme(str(back["color"]), str(back["icon"]), cast_of(own))


def _blank(design: Design) -> Design:
    """A card to fill in by hand. The list's colour stays, as one symbol, and so does the empty circle for the cost."""
    fields = design.front.fields
    pips, stats = fields["pips"], fields.get("stats")
    changed: Fields = {
        "cost": " ",
        "pips": Rows([{**pip, "times": None} for pip in pips.rows[:1]]) if isinstance(pips, Rows) else None,
        "stats": Rows([{**stat, "number": None} for stat in stats.rows]) if isinstance(stats, Rows) else None,
        "number": None,
        "label": _("laughs") if "restriction" in fields else fields.get("label"),
        "restriction": _("Restriction {number}").format(number=""),
    }
    return blank(design, 2 if stats or "colors" in fields else 4, changed)


def _score_sheet(rules: HouseRules) -> ScoreSheet:
    rows = [GridRow((number(rules.life), number(rules.breath)), shaded=True), *[GridRow(("", ""))] * _CHANGES]
    grid = Grid("_" * 14, (_("Life"), _("Breath")), rows)
    lead = _(
        "Write your name, then each new total. On 0 breath or less, life is lost *twice* as fast. "
        "You lose on *0* life or *{limit}* breath."
    )
    advice = _("One for each game, or use the tracks.")
    return ScoreSheet(emphasised(lead, limit=number(rules.breath_limit)), [[grid] * MOST_PLAYERS], advice)


def _playmat() -> Playmat:
    attack = _("Attackers stay here until your next dawn. They cannot block or use once-a-day abilities.")
    rows = [
        (
            MatZone(_("Attack zone"), "mdi-sword-cross", attack, _ROW_OF_CARDS),
            MatZone(_("Giggler"), "mdi-emoticon-lol", _("Face down while it is fainted.")),
        ),
        (
            MatZone(_("Characters"), "mdi-paw", _("They can attack at once, or stay to block."), _ROW_OF_CARDS),
            MatZone(_("Deck"), "mdi-cards", _("Shuffled, face down.")),
        ),
        (
            MatZone(_("Instruments and states"), "mdi-feather", _("Turn a used instrument sideways."), _ROW_OF_CARDS),
            MatZone(_("Discards"), "mdi-tray-arrow-down", _("Face up. They are never shuffled back.")),
        ),
    ]
    return Playmat(rows, _("One copy for each player. Lay its sheets side by side."))
