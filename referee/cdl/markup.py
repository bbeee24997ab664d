"""Reading the text inside an element, with its <b>, <i>, <icon/> and <br/>."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from referee.core.decks import Node
from referee.core.errors import Report
from referee.core.text import Rich, Span, _, expected_words

MARKUP = {"b": (), "i": (), "br": (), "icon": ("name",)}


def read_text(node: Node, subject: str, report: Report) -> Rich:
    """The styled text inside an element. A line end counts as a space; a blank line or <br/> starts a new line."""
    spans: list[Span] = []
    for span in _spans(node, Span(), subject, report):
        if spans and not span.icon and spans[-1][1:] == span[1:]:  # They differ only in their text.
            span = span._replace(text=spans.pop().text + span.text)
        spans.append(span)
    if spans:
        spans[0] = spans[0]._replace(text=spans[0].text.lstrip())
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip())
    return tuple(span for span in spans if span.text or span.icon)


def _spans(node: Node, style: Span, subject: str, report: Report) -> Iterator[Span]:
    for item in node.content:
        if isinstance(item, str):
            yield style._replace(text=_tidy(item))
            continue
        report.stop_if_hopeless()
        place = replace(item.place, subject=subject)
        if item.tag not in MARKUP:
            message = _("<{tag}> is not known inside text; to print a <, write &lt;.").format(tag=item.tag)
            report.error(place, message + expected_words(item.tag, MARKUP))
            continue
        for name in item.attributes.keys() - MARKUP[item.tag]:
            message = _('<{tag}> has no attribute "{name}".').format(tag=item.tag, name=name)
            report.error(place, message + expected_words(name, MARKUP[item.tag]))
        if item.tag == "br":
            yield style._replace(text="\n")
        elif icon := item.get("name"):
            yield style._replace(icon=icon)
        elif item.tag == "icon":
            report.error(place, _('<icon> needs a name, as in <icon name="heart"/>.'))
        inner = style._replace(bold=style.bold or item.tag == "b", italic=style.italic or item.tag == "i")
        yield from _spans(item, inner, subject, report)


def _tidy(text: str) -> str:
    if text.isascii() and text.isprintable() and "  " not in text:
        return text
    text = re.sub(r"[ \t\n\r]+", lambda gap: "\n" if gap[0].count("\n") > 1 else " ", text)
    return unicodedata.normalize("NFC", re.sub(r"[\x7f-\x9f]", "", text))
