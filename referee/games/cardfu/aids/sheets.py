"""CardFu's score sheet, level table and price list."""

from referee.core.printing import Grid, GridRow, ScoreSheet, Tables
from referee.core.text import _, all_of, emphasised, ngettext
from referee.games.cardfu.card_text.rules_text import rules_text
from referee.games.cardfu.deck.cards import CardFuDeck, Level
from referee.games.cardfu.deck.house_rules import MOST_PLAYERS
from referee.games.cardfu.deck.vocabulary import gains, kind_names

_ROUNDS = 30
_MOST_GAMES = 7  # On one sheet.


def score_sheet(deck: CardFuDeck) -> ScoreSheet:
    rules, gaps = deck.rules, ("",) * MOST_PLAYERS
    names = GridRow((_("Name"), *gaps))
    health = [names, GridRow((_("Start"), *(str(rules.health),) * MOST_PLAYERS), shaded=True)]
    for number in range(1, _ROUNDS + 1):
        penalty = rules.penalty_in(number)
        health.append(GridRow((f"{number}  (−{penalty})" if penalty else str(number), *gaps)))
    match = [names]
    for number in range(1, min(rules.games, _MOST_GAMES) + 1):
        game = _("Game {number}").format(number=number if rules.games <= _MOST_GAMES else "___")
        match += [GridRow((game, *gaps), shaded=True), GridRow((_("Points earned"), *gaps))]
        if deck.power_ups and number < rules.games:
            match.append(GridRow((_("Points spent"), *gaps)))
    match += [GridRow((_("Games won"), *gaps), shaded=True), GridRow((_("All points earned"), *gaps), shaded=True)]
    lead = _("Tick each game's winner. *Most games won* takes the match, and then most points earned, spent or not.")
    grids = [Grid(_("Health after each round"), (), health), Grid(_("The match"), (), match)]
    return ScoreSheet(emphasised(lead), [grids], _("One for each game, or use the tracks."))


def tables(deck: CardFuDeck) -> Tables | None:
    """The level table and the price list. None if the deck has neither levels nor power-ups."""
    grids = []
    if deck.levels:
        note = _("Everyone starts each game on level 1. A level's gains *add* to those before, and are never lost.")
        rows = [_level(level) for level in deck.levels]
        grids.append(Grid(_("Levels"), (_("Level"), _("Experience"), _("You gain")), rows, True, emphasised(note)))
    if deck.power_ups:
        cards = enumerate(sorted(deck.power_ups.values(), key=lambda card: card.cost))
        rows = [GridRow((card.name.rich, str(card.cost), rules_text(card, deck)), n % 2 == 0) for n, card in cards]
        note = ngettext(
            "A strike earns *1* point for each health that it takes, and *{extra}* more point for a knock-out.",
            "A strike earns *1* point for each health that it takes, and *{extra}* more points for a knock-out.",
            deck.rules.knockout_points,
        )
        note += " " + _("Buy *between games*, and hold one of each at most.")
        head = (_("Power-up"), _("Points"), _("What it does"))
        grids.append(Grid(_("Price list"), head, rows, True, emphasised(note, extra=deck.rules.knockout_points)))
    if not grids:
        return None
    return Tables(_("Levels and prices") if len(grids) > 1 else grids[0].title, grids)


def _level(level: Level) -> GridRow:
    sentences = [_("{clause}.").format(clause=all_of(gains(level)))] if level.gains else []
    if level.cures:
        sentences.append(_("Clear all {kinds} on you.").format(kinds=all_of(kind_names(level.cures))))
    words = emphasised(" ".join(sentences) or _("Nothing happens."))
    return GridRow((str(level.number), str(level.experience), words), level.number % 2 == 0)
