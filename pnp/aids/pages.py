"""The aids that are whole pages to write on, read or move markers along."""

from collections.abc import Iterator, Sequence

from pnp.aids.fields import band_rows
from pnp.aids.printer import AidPrinter, even_share, fitted
from pnp.draw.pdf import Pdf
from referee.core.printing import Face, Fields, Grid, GridRow, Rows, ScoreSheet, Space, Tables, Track, TrackPage, Tracks
from referee.core.text import _

_TRACK_ROWS = 15  # With more on a page, a space is too low for a marker.
_TABLE_ROWS = 24  # With more, the words would have to shrink.


def score_sheet_pdf(printer: AidPrinter, title: str, sheet: ScoreSheet) -> Pdf:
    fields: Fields = {"title": title, "lead": sheet.lead, "bands": band_rows(sheet.bands)}
    return printer.pages(title, [printer.face("grids", fields)])


def tables_pdf(printer: AidPrinter, title: str, tables: Tables) -> Pdf:
    def page(rows: Sequence[tuple[Grid, GridRow]]) -> Face:
        shown = (grid._replace(rows=[row for owner, row in rows if owner is grid]) for grid in tables.grids)
        return printer.face("tables", {"title": title, "bands": band_rows([[grid] for grid in shown if grid.rows])})

    rows = [(grid, row) for grid in tables.grids for row in grid.rows]
    per_page = even_share(len(rows), _TABLE_ROWS)
    shares = (rows[start : start + per_page] for start in range(0, len(rows), per_page))
    return printer.pages(title, [face for share in shares for face in fitted(share, page, printer.page)])


def tracks_pdf(printer: AidPrinter, title: str, tracks: Tracks) -> Pdf:
    faces = [_track_page(printer, page, share) for page in tracks.pages for share in _pagefuls(page.tracks)]
    return printer.pages(title, faces)


def _pagefuls(tracks: Sequence[Track]) -> Iterator[list[Track]]:
    """Split tracks into groups that each fit on a page."""
    share: list[Track] = []
    for track in tracks:
        if share and sum(len(each.rows) for each in (*share, track)) > _TRACK_ROWS:
            yield share
            share = []
        share.append(track)
    yield share


def _track_page(printer: AidPrinter, page: TrackPage, tracks: Sequence[Track]) -> Face:
    # One list of all the rows, so that they share the page's height equally.
    rows: list[Fields] = [
        {
            "color": track.color,
            "name": None if index else track.name,
            "emblem": track.icon,
            "note": track.note,
            "spaces": Rows([_space(space) for space in row]),
        }
        for track in tracks
        for index, row in enumerate(track.rows)
    ]
    return printer.face("tracks", {"title": page.title, "lead": page.lead, "rows": Rows(rows)})


def _space(space: Space) -> Fields:
    return {
        "label": space.label,
        "sign": space.icon,
        "caption": _("Start") if space.start else space.caption,
        "start": space.start,
        "plain": not (space.start or space.caption),
        "special": bool(space.caption) and not space.start,
    }
