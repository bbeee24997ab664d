"""From a rulebook's or a report's web page to its PDF. Only this needs Pango, which many computers lack."""

import re
import sys
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from typing import Any

from PIL import ImageFile

from pnp.books.style import PAGE_WIDTH
from pnp.draw.geometry import MM
from pnp.sheets.options import PrintOptions, paper_size
from referee.core.errors import Problem
from referee.core.text import _

# If only this space overflows a last line, WeasyPrint breaks that line after its first word.
_LAST_SPACE = re.compile(r"(?<![ \n])[ \n]+(?=</(?:p|li|td)>)")


def typeset(html: str, options: PrintOptions) -> bytes | None:
    """Turn a web page into a PDF. Returns None where there is no Pango."""
    if (weasyprint := _weasyprint()) is None:
        return None
    # The page holds all that it needs, so nothing may be fetched: no address, and no file at all.
    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"})
    zoom = paper_size(options)[0] / (PAGE_WIDTH * MM)
    book = weasyprint.HTML(string=_LAST_SPACE.sub("", html), url_fetcher=fetcher)
    return bytes(book.write_pdf(zoom=zoom, finisher=_actual_size))


def pango_advice(message: str = "") -> Problem:
    """The warning that says how to install Pango.

    It speaks of a rulebook, unless `message` is another text with the field {how}.
    """
    by_platform = {
        "darwin": _(
            "install Homebrew, then run: brew install weasyprint. On Apple Silicon, also run this before pnp: "
            "export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib"
        ),
        "win32": _("install MSYS2 in C:\\msys64, then run in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango"),
    }
    elsewhere = _("install your system's pango package. On Debian or Ubuntu, run: sudo apt install {packages}")
    how = by_platform.get(
        sys.platform, elsewhere.format(packages="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0")
    )
    message = message or _(
        "Pango is not installed, so the rulebook is only a web page. Open it in a browser to read or print it. "
        "To get it as a PDF too, {how}"
    )
    return Problem(message.format(how=how), warning=True)


@cache
def _weasyprint() -> Any:
    was_lenient = ImageFile.LOAD_TRUNCATED_IMAGES
    try:
        with redirect_stdout(StringIO()):  # It prints a banner of its own before it fails.
            import weasyprint
    except OSError:
        return None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = was_lenient  # It turns this on for all, and damaged art would then print.
    return weasyprint


def _actual_size(document: Any, pdf: Any) -> None:
    pdf.catalog["ViewerPreferences"] = "<< /PrintScaling /None >>"
