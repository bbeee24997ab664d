"""Checking nodes against a grammar. It goes on past each fault, so that one run finds them all."""

from collections import ChainMap, defaultdict
from collections.abc import Iterator
from typing import Any

from referee.cdl.markup import read_text
from referee.core import limits
from referee.core.decks import Attribute, Element, ListOf, Node, Tag
from referee.core.errors import Place, Report
from referee.core.text import _, did_you_mean, expected_words, nearest, one_of

_LANG = "xml:lang"


def check(root: Node, grammar: Tag, report: Report) -> Element:
    """Check a file's nodes, and return the valid part. A fault is reported, and left out or given its default."""
    if root.tag != grammar.name:
        message = _("the file starts with <{tag}>. Expected <{root}>.").format(tag=root.tag, root=grammar.name)
        report.error(root.place, message)
        report.stop_if_failed()
    return _Checker(root, report).element(root, grammar, "")


class _Checker:
    """Walks the nodes of one file, and keeps track of its ids."""

    def __init__(self, root: Node, report: Report) -> None:
        self.report = report
        # Ids are gathered first: a reference may come before its target, or point at a faulty one.
        self.ids: dict[str, dict[str, None]] = defaultdict(dict)
        for child in root.children:
            if own_id := child.get("id"):
                self.ids[child.tag][own_id] = None
        self.taken: dict[tuple[str, str], Place] = {}

    def element(self, node: Node, tag: Tag, subject: str) -> Element:
        """Check a node and all that is in it. `subject` names the card or other entry that it is part of."""
        self.report.stop_if_hopeless()
        if tag.id_space:
            subject = _subject(node, tag)
        place = _with_subject(node.place, subject)
        places = {
            name: place if at is node.place else _with_subject(at, subject)
            for name, (_text, at) in node.attributes.items()
        }
        for text, _at in node.attributes.values():
            limits.TEXT.check(len(text), place)
        values = self._values(node, tag, place, places)
        self._claim_id(tag, values.get("id"), place)
        if tag.holds_text:
            rich = read_text(node, subject, self.report)
            limits.TEXT.check(sum(len(span.text) + len(span.icon) for span in rich), place)
            return Element(tag.name, place, values, places, (), rich, (node.get(_LANG) or "").lower())
        loose_text = " ".join(item for item in node.content if isinstance(item, str))
        if stray := " ".join(loose_text.split()):
            message = _('<{tag}> holds the loose text "{text}". Put it inside an element, or remove it.')
            self.report.error(place, message.format(tag=tag.name, text=stray[:40]))
        return Element(tag.name, place, values, places, tuple(self._children(node, tag, subject)))

    def _values(self, node: Node, tag: Tag, place: Place, places: dict[str, Place]) -> dict[str, Any]:
        known = {attribute.name: attribute for attribute in tag.attributes}
        names = [*known, _LANG] if tag.holds_text else list(known)
        unknown = [name for name in node.attributes if name not in names]
        for name in unknown:
            self.report.stop_if_hopeless()
            message = _('<{tag}> has no attribute "{name}".').format(tag=tag.name, name=name)
            advice = expected_words(name, names) or " " + _("Remove it.")
            if any(child.name == name for child in tag.children):
                advice = " " + _("Write it inside, as <{name}>...</{name}>.").format(name=name)
            self.report.error(places[name], message + advice)
        misspelt = {nearest(name, names) for name in unknown}
        values = {}
        for name, attribute in known.items():
            values[name] = attribute.default
            if (text := node.get(name)) is not None:
                values[name] = self._value(text, attribute, places[name])
            elif attribute.required and name not in misspelt:
                message = _('<{tag}> needs {name}="...". Expected {expected}.')
                if place.sheet is not None:
                    message = _('this {tag} needs its "{name}". Expected {expected}.')
                expected = attribute.kind.expected()
                self.report.error(place, message.format(tag=tag.name, name=name, expected=expected))
        return values

    def _value(self, text: str, attribute: Attribute, place: Place) -> Any:
        parts = (text.split() or [""]) if isinstance(attribute.kind, ListOf) else [text]
        tags = attribute.refers_to.split()
        ids = ChainMap(*(self.ids[tag] for tag in reversed(tags)))
        if attribute.refers_to and (unknown := [part for part in parts if part not in ids]):
            for part in unknown:
                self.report.stop_if_hopeless()
                message = _('no {tags} has the id "{id}".').format(tags=one_of(f"<{tag}>" for tag in tags), id=part)
                self.report.error(place, message + (expected_words(part, ids) or " " + _("Add one, or mend the id.")))
            # The element is kept, so that its other faults are found too.
            return tuple(parts) if isinstance(attribute.kind, ListOf) else text
        try:
            return attribute.kind.read(text)
        except ValueError:
            message = _('{name} cannot be "{text}". Expected {expected}.')
            message = message.format(name=attribute.name, text=text[:60], expected=attribute.kind.expected())
            typo = next((part for part in parts if part not in attribute.kind.words), text)
            has_commas = "," in text and isinstance(attribute.kind, ListOf)
            self.report.error(place, message + ("" if has_commas else did_you_mean(typo, attribute.kind.words)))
            return attribute.default

    def _claim_id(self, tag: Tag, own_id: str | None, place: Place) -> None:
        if not (tag.id_space and own_id):
            return
        space = tag.name if tag.id_space == "own" else ""
        first = self.taken.setdefault((space, own_id), place)
        if first is not place:
            message = _('the id "{id}" is already used on line {line}. Give each its own.')
            line = first.line if first.sheet == place.sheet else f'{first.line} ("{first.sheet}")'
            self.report.error(place, message.format(id=own_id, line=line))

    def _children(self, node: Node, parent: Tag, subject: str) -> Iterator[Element]:
        tags = {tag.name: tag for tag in parent.children}
        seen: set[tuple[str, ...]] = set()
        for child in node.children:
            self.report.stop_if_hopeless()
            place = _with_subject(child.place, subject)
            tag = tags.get(child.tag)
            if tag is None:
                message = _("<{tag}> is not known inside <{parent}>.").format(tag=child.tag, parent=parent.name)
                # One with attributes of its own was not meant as a text.
                candidates = [
                    name
                    for name, each in tags.items()
                    if not each.holds_text or set(child.attributes) <= {_LANG, "name"}
                ]
                self.report.error(
                    place, message + (expected_words(child.tag, candidates or tags) or " " + _("Remove it."))
                )
                if meant := nearest(child.tag, candidates):
                    self._check_as(child, tags[meant], subject)
                continue
            element = self.element(child, tag, subject)
            # A text may come once for each language and label.
            key = (tag.name, element.language, str(element.values.get("name")))
            if key in seen and tag.once:
                self.report.error(place, _("<{tag}> is given twice. Keep one.").format(tag=tag.name))
            elif all(element[attribute.name] is not None for attribute in tag.attributes if attribute.required):
                yield element
            seen.add(key)

    def _check_as(self, node: Node, tag: Tag, subject: str) -> None:
        """Check a misspelt element as what it was meant to be, and let references to it pass."""
        if own_id := node.get("id"):
            self.ids[tag.name][own_id] = None
        self.element(node, tag, subject)


def _with_subject(place: Place, subject: str) -> Place:
    return Place(place.file, place.line, subject, place.sheet, place.column)


def _subject(node: Node, tag: Tag) -> str:
    """An entry as an error names it, as in: wizard "Gale" (gale)."""
    names = (item for child in node.children if child.tag == "name" for item in child.content)
    first_text = next((item for item in names if isinstance(item, str)), "")
    name = " ".join(first_text.split())
    own_id = node.get("id")
    if name and own_id and node.place.sheet is None:
        return f'{tag.name} "{name[:60]}" ({own_id})'
    return f'{tag.name} "{name or own_id}"' if name or own_id else tag.name
