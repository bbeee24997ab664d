"""Finding the art that a deck can name."""

from pnp.art.library import art_names, figure_names
from pnp.art.scenery import SCENES
from pnp.sheets.impose import impose
from pnp.sheets.options import PrintOptions
from pnp.sheets.output import Written, write_pdf
from referee.core.errors import Named, Report, UserError
from referee.core.printing import SPARE_COLORS, Design, Face, Fields, Picture
from referee.core.text import _, did_you_mean
from referee.storage.guard import Destination

_MOST_SHOWN = 500


def find_art(word: str | None) -> list[str]:
    """List the art whose names hold a word; with no word, the project's own figures."""
    if not word:
        return figure_names()
    found = [name for name in art_names() if word.lower().replace(" ", "-") in name]
    if not found:
        bare = (name.rpartition(":")[2] for name in art_names())
        raise UserError(_('No art has "{word}" in its name.').format(word=word) + did_you_mean(word, bare))
    return found


def write_art_index(names: list[str], path: Destination, options: PrintOptions) -> Written:
    """Write a PDF with a small card for each name, with the scenes taken in turn."""
    if len(names) > _MOST_SHOWN:
        message = _("That is {count} pictures, and at most {most} are drawn at once. Search for a longer word.")
        raise UserError(message.format(count=len(names), most=_MOST_SHOWN))
    report = Report()
    scenes = list(SCENES)
    designs = []
    for index, name in enumerate(names):
        scene = scenes[index % len(scenes)]
        art = Picture(Named(name), Named(scene), name)
        color = SPARE_COLORS[index % len(SPARE_COLORS)]
        fields: Fields = {"art": art, "color": color, "text": f'art="{name}"\nscene="{scene}"'}
        face = Face("art/sample", fields)
        designs.append(Design(face, face, 1))
    pdf = impose(designs, _("Art by name"), options, report)
    report.stop_if_failed()
    return write_pdf(pdf, path)
