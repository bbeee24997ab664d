"""Happy Dueling's play aids."""

from referee.core.printing import Aids, MatZone, Playmat, ScoreSheet, Theme, blank, cast_of, one_of_each
from referee.core.text import _, emphasised
from referee.games.duel.aids.counting import COLOR, round_grid, tokens, tracks
from referee.games.duel.aids.quick_start import quick_start
from referee.games.duel.aids.references import references
from referee.games.duel.deck.cards import DuelDeck
from referee.games.duel.deck.house_rules import HouseRules
from referee.games.duel.faces import designs

_TURNS = 14
_ROUNDS_ACROSS, _BANDS = 3, 2
_WIDEST_TEAM = 9


def aids(deck: DuelDeck) -> Aids:
    cards = designs(deck)
    return Aids(
        look=Theme(COLOR, "mdi-wizard-hat", cast_of(cards)),
        quick_start=quick_start(deck),
        score_sheet=_score_sheet(deck.rules),
        tracks=tracks(deck),
        tokens=tokens(deck),
        references=references(deck),
        playmat=_playmat(deck.rules),
        # What a school decides, such as the ability and the damage, stays on the card.
        blanks=[blank(design, 1, {"health": None}) for design in one_of_each(cards)],
    )


def _score_sheet(rules: HouseRules) -> ScoreSheet:
    """A score sheet for two short matches or one longer. Past that, players number the rounds themselves."""
    per_sheet = _ROUNDS_ACROSS * _BANDS
    per_match = _ROUNDS_ACROSS if rules.rounds <= _ROUNDS_ACROSS else per_sheet
    numbers = [index % per_match + 1 if rules.rounds <= per_sheet else None for index in range(per_sheet)]
    grids = [round_grid(rules, number, _TURNS) for number in numbers]
    lead = emphasised(
        _("Write your names at the top. After each hit, write the health that is left. Rounds to win: *{wins}*."),
        wins=rules.wins_needed,
    )
    bands = [grids[start : start + _ROUNDS_ACROSS] for start in range(0, per_sheet, _ROUNDS_ACROSS)]
    return ScoreSheet(lead, bands, _("One for every {rounds} rounds.").format(rounds=per_sheet))


def _playmat(rules: HouseRules) -> Playmat:
    cards = max(4, min(rules.team, _WIDEST_TEAM))
    team = MatZone(_("Your team"), "mdi-wizard-hat", _("Face up. Turn over a wizard who is knocked out."), cards)
    halves = _("Face down, in a half for each player.") if rules.own_monsters else _("Shuffled, face down.")
    piles = [
        MatZone(_("Wizards"), "mdi-wizard-hat", _("Shuffled, face down.")),
        MatZone(_("Used wizards"), "mdi-tray-arrow-down", _("Shuffle them when the pile runs out."), (cards - 2) // 2),
        MatZone(_("Monsters"), "wyvern", halves),
        MatZone(_("Used monsters"), "mdi-tray-arrow-down", _("Shuffle them when the pile runs out."), (cards - 1) // 2),
    ]
    return Playmat([[team._replace(turned=True)], piles, [team]], _("One copy. Lay its sheets side by side."))
