"""Writing nodes as XML that a person would have typed."""

from collections.abc import Iterator
from html import escape
from textwrap import wrap

from referee.core.decks import Deck, Node

_INDENT = "  "
_WIDTH = 120


def xml_of(deck: Deck) -> str:
    """A whole deck as CDL, whatever it was read from, without its house rules. A save holds this."""
    return deck.origin.xml or as_xml(deck.origin.nodes)


def as_xml(root: Node) -> str:
    """A tree of nodes as indented XML, with its comments."""
    return "\n".join(_lines(root, "")) + "\n"


def _lines(node: Node, indent: str) -> Iterator[str]:
    for comment in node.comments:
        while "--" in comment:
            comment = comment.replace("--", "- -")
        yield from wrap(
            f"{comment} -->",
            _WIDTH,
            initial_indent=f"{indent}<!-- ",
            subsequent_indent=f"{indent}     ",
            break_long_words=False,
            break_on_hyphens=False,
        )
    is_text = any(isinstance(item, str) and item.strip() for item in node.content)
    is_text = is_text or any(child.tag in ("b", "i", "br", "icon") for child in node.children)
    if is_text or not node.children:
        yield indent + _inline(node if is_text else Node(node.tag, node.place, node.attributes))
    elif (
        len(node.children) == 1
        and not node.children[0].comments
        and len(line := indent + _inline(node)) <= _WIDTH
        and "\n" not in line
    ):
        yield line
    else:
        yield f"{indent}<{_start_tag(node)}>"
        for child in node.children:
            if child.comments and not indent:
                yield ""
            yield from _lines(child, indent + _INDENT)
        yield f"{indent}</{node.tag}>"


def _inline(node: Node) -> str:
    inside = "".join(escape(item, quote=False) if isinstance(item, str) else _inline(item) for item in node.content)
    return f"<{_start_tag(node)}>{inside}</{node.tag}>" if inside else f"<{_start_tag(node)}/>"


def _start_tag(node: Node) -> str:
    """A node's name and attributes, without the angle brackets."""
    values = (
        (name, escape(value, quote=False).replace('"', "&quot;")) for name, (value, _place) in node.attributes.items()
    )
    return "".join((node.tag, *(f' {name}="{value}"' for name, value in values)))


def whole_text(deck: Deck) -> str:
    """A deck's XML and its other texts, for telling whether it has changed."""
    return "\n".join((xml_of(deck), *deck.origin.texts.values()))
