"""Reading finished PDFs, and finishing those that are put together from others."""

import logging
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject, TextStringObject

from pnp.draw.pdf import PRIVATE_KEY
from pnp.sheets.creator import CREATOR
from pnp.sheets.options import Flip

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It would tell the terminal of each flaw in a stranger's file.


def opened(pdf: bytes) -> PdfReader:
    return PdfReader(BytesIO(pdf))


def page_count(pdf: bytes) -> int:
    return len(opened(pdf).pages)


def authors_of(pdf: bytes) -> tuple[str, str]:
    """The program that made a PDF, and the library that wrote it. Both are empty if it cannot be read."""
    try:
        metadata = opened(pdf).metadata
        return (str(metadata.creator or ""), str(metadata.producer or "")) if metadata else ("", "")
    except Exception:  # pypdf has no one class for what a damaged file can raise.
        return "", ""


def private_data_of(pdf: bytes) -> str:
    """What `Pdf.private_data` held. Empty if there was none, or if the file cannot be read."""
    try:
        return str(opened(pdf).root_object["/PieceInfo"][f"/{PRIVATE_KEY}"]["/Private"])  # type: ignore[index]
    except Exception:  # As above.
        return ""


def finished(pdf: PdfWriter, title: str, flip: Flip | None, private_data: str = "") -> bytes:
    """Finish a PDF and return its bytes. It asks the printer for actual size, and with `flip` for both sides."""
    preferences = {"/PrintScaling": "/None"}
    if flip:
        preferences["/Duplex"] = f"/DuplexFlip{flip.title()}Edge"
    root = pdf.root_object
    root[NameObject("/ViewerPreferences")] = DictionaryObject(
        {NameObject(key): NameObject(value) for key, value in preferences.items()}
    )
    if private_data:
        own = DictionaryObject({NameObject("/Private"): TextStringObject(private_data)})
        root[NameObject("/PieceInfo")] = DictionaryObject({NameObject(f"/{PRIVATE_KEY}"): own})
    pdf.add_metadata({"/Title": title, "/Creator": CREATOR})
    pdf.compress_identical_objects()  # Cards repeat their gradients, which is a quarter of a kit.
    content = BytesIO()
    pdf.write(content)
    return content.getvalue()
