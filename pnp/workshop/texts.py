"""A text file's bytes as the page edits them, and the page's text as bytes of the same sort."""

import re
from contextlib import suppress
from os.path import commonprefix

from referee.cdl.numbers.patching.text_file import TextFile
from referee.core.errors import Report
from referee.core.text.replacements import Replacement
from referee.decoding import decode, encoding_of
from referee.language.reading.outline import Purpose, purpose_of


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


def with_component(rules: str, sentence: str) -> str:
    """A rules file's text with one more item under Components. It gains that heading if it has none."""
    lines = rules.rstrip("\n").split("\n")
    headings = [place for place, line in enumerate(lines) if line.startswith("#")]
    start = next((each for each in headings if purpose_of(lines[each].lstrip("# ")) is Purpose.COMPONENTS), None)
    if start is None:
        return "\n".join([*lines, "", "## Components", "", f"- {sentence}", ""])
    end = next((each for each in headings if each > start), len(lines))
    first_item = next((each for each in range(start, end) if re.match(r"[-*+] ", lines[each])), None)
    if first_item is None:
        lines[start + 1 : start + 1] = ["", f"- {sentence}"]
    else:
        after = next((each for each in range(first_item, end) if not lines[each].strip()), end)
        lines.insert(after, f"{lines[first_item][0]} {sentence}")
    return "\n".join([*lines, ""])
