"""A text file in which some stretches are replaced, and every other byte stays."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Iterable

from referee.core.text.replacements import Replacement
from referee.decoding import LINE_END, with_plain_line_ends

_MARKED = {"utf-8-sig": ("utf-8",), "utf-16": ("utf-16-le", "utf-16-be"), "utf-32": ("utf-32-le", "utf-32-be")}
_BYTE_ORDER_MARK = "\ufeff"


class TextFile:
    """A file's bytes, and its `text` as `decode` gives it, in which replacements are placed."""

    def __init__(self, content: bytes, encoding: str) -> None:
        self._content = content
        self._encoding = _without_mark(encoding, content)
        self._raw = content.decode(self._encoding)
        self.text = with_plain_line_ends(self._raw)
        first = len(self._raw) - len(self._raw.lstrip(_BYTE_ORDER_MARK))
        ends = list(re.finditer(f"{LINE_END}|\n", self._raw))
        self._line_end = ends[0][0] if ends else "\n"
        self._raw_starts = [first, *(end.end() for end in ends)]
        self.line_starts = [0, *(end.end() for end in re.finditer("\n", self.text))]

    def patched(self, replacements: Iterable[Replacement]) -> bytes:
        """The file's bytes with some replacements. Any new line ends as the file's first does."""
        parts = []
        done = 0
        for start, end, text in sorted(replacements, key=lambda each: (each.start, each.end)):
            parts.append(self._content[done : self._byte_at(start)])
            parts.append(text.replace("\n", self._line_end).encode(self._encoding))
            done = self._byte_at(end)
        return b"".join((*parts, self._content[done:]))

    def _byte_at(self, offset: int) -> int:
        line = bisect_right(self.line_starts, offset) - 1
        raw_offset = self._raw_starts[line] + offset - self.line_starts[line]
        return len(self._raw[:raw_offset].encode(self._encoding))


def _without_mark(encoding: str, content: bytes) -> str:
    """The codec that reads these bytes and keeps any byte order mark as a character."""
    plain = _MARKED.get(codecs.lookup(encoding).name, (encoding,))
    return next((each for each in plain[1:] if content.startswith(_BYTE_ORDER_MARK.encode(each))), plain[0])
