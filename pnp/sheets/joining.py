"""Finishing PDFs with qpdf, which joins them and packs them far quicker than Python can."""

from io import BytesIO

import pikepdf

from pnp.sheets.options import Flip


def opened(pdf: bytes) -> pikepdf.Pdf:
    return pikepdf.open(BytesIO(pdf))


def page_count(pdf: bytes) -> int:
    return len(opened(pdf).pages)


def finished(pdf: pikepdf.Pdf, title: str, flip: Flip | None) -> bytes:
    """It asks the printer for actual size, and with `flip` for both sides."""
    pdf.Root.ViewerPreferences = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"))
    if flip:
        pdf.Root.ViewerPreferences.Duplex = pikepdf.Name(f"/DuplexFlip{flip.title()}Edge")
    pdf.docinfo.Title, pdf.docinfo.Creator = title, "pnp-referee"
    pdf.save(content := BytesIO(), deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return content.getvalue()
