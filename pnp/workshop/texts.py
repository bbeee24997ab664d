"""A text file's bytes as the page edits them, and the page's text as bytes of the same sort."""

from contextlib import suppress
from os.path import commonprefix

from referee.cdl.numbers.patching.text_file import TextFile
from referee.core.errors import Report
from referee.core.text.replacements import Replacement
from referee.decoding import decode, encoding_of


def text_of(content: bytes, name: str, encoding: str | None = None) -> str:
    """A file's text, with plain line ends. Raises UserError if it is no text."""
    return decode(content, name, Report(), encoding) if content else ""


def with_text(content: bytes, text: str, name: str, encoding: str | None = None) -> bytes:
    """A file with another text, in its own encoding and with its own line ends.

    It becomes UTF-8 if it was plain ASCII, or if its encoding lacks a letter of the text.
    """
    if not content.isascii() or b"\0" in content or text.isascii():
        with suppress(UnicodeError):
            file = TextFile(content, encoding or encoding_of(content) if content else "utf-8")
            kept = len(commonprefix([file.text, text]))  # noqa: RUF071 (They are texts, and not paths.)
            return file.patched([Replacement(kept, len(file.text), text[kept:])])
    line_end = "\r\n" if b"\r" in content else "\n"
    is_list = name.lower().endswith((".csv", ".tsv"))  # Without the mark, Excel garbles accents.
    return text.replace("\n", line_end).encode("utf-8-sig" if is_list else "utf-8", errors="replace")
