"""The playtest report as one web page, with its fonts and charts inside it."""

from itertools import pairwise
from pathlib import Path

from pnp.books.style import style_variables, with_fonts
from pnp.books.templates import environment
from pnp.draw.color import Color
from pnp.reports.playtests import summary
from pnp.reports.playtests.cards import card_names, card_totals, most_played_first
from pnp.reports.playtests.series import Series
from pnp.reports.playtests.versions import changes
from pnp.sheets.options import PrintOptions
from referee.core.display import score_chart
from referee.core.text import labelled, percentage, pgettext
from referee.games import game_of


def playtests_html(series: Series, options: PrintOptions) -> str:
    deck = series.deck
    played = [game.played for game in series.games]
    finished = [game for game in played if game.record.is_over]
    cards, names = card_totals(series), card_names(series)
    # A report is passed round, so it names files without their folders.
    warnings = [labelled(Path(each.place.file).name, each.message) for each in series.warnings if each.place]
    template = environment().get_template("reports/playtests.html")
    html = template.render(
        deck=deck,
        games=series.games,
        days=sorted({game.day for game in played if game.day}),
        players=list(summary.player_names(played).values()),
        unfinished=len(played) - len(finished),
        warnings=warnings,
        spreads=summary.spreads(finished),
        by_seat=summary.wins_by_seat(finished),
        by_player=summary.wins_by_player(finished),
        version_changes=[list(changes(old, new, names)) for old, new in pairwise(series.versions)],
        cards=cards,
        drawn_cards=most_played_first(cards),
        rounds_label=pgettext("playtest", "Rounds"),
        minutes=summary.minutes,
        score_chart=score_chart,
        percentage=percentage,
        **style_variables(Color.of(game_of(deck).aids(deck).look.color), options),
    )
    html = html.encode(errors="replace").decode()  # A file's name need not be Unicode.
    return with_fonts(html, letters=html)
