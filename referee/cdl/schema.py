"""The XML Schema of a grammar, for editors to complete from."""

from lxml import etree
from lxml.builder import ElementMaker

from referee.cdl.loader import game_named, load_deck
from referee.core.decks import (
    Attribute,
    ColorValue,
    Either,
    Flag,
    ListOf,
    Number,
    OneOf,
    Pattern,
    Tag,
    ValueKind,
    Whole,
    profile,
)
from referee.core.text import _
from referee.files import shipped_decks

_NAMESPACE = "http://www.w3.org/2001/XMLSchema"
_XS = ElementMaker(namespace=_NAMESPACE, nsmap={"xs": _NAMESPACE})


def schema_of_game(game: str | None) -> bytes:
    """The XML Schema for a game's decks, or for profiles.

    XML Schema 1.0 cannot choose by an attribute, so each game has a schema of its own.
    """
    if game and (file := shipped_decks().get(game.lower())):
        game = load_deck(file).game
    grammar = profile.GRAMMAR if game == profile.GRAMMAR.name else game_named(game).grammar
    markup = [
        _XS.element(name="b", type="marked"),
        _XS.element(name="i", type="marked"),
        _XS.element(_XS.complexType(), name="br"),
        _XS.element(_XS.complexType(_XS.attribute(name="name", use="required")), name="icon"),
    ]
    document = _XS.schema(
        _element(grammar),
        _XS.group(_XS.choice(*markup), name="markup"),
        _XS.complexType(_markup(), name="marked", mixed="true"),
    )
    return etree.tostring(document, pretty_print=True, xml_declaration=True, encoding="UTF-8")


def _markup() -> etree._Element:
    return _XS.group(ref="markup", minOccurs="0", maxOccurs="unbounded")


def _element(tag: Tag) -> etree._Element:
    attributes = [_attribute(attribute) for attribute in tag.attributes]
    if tag.holds_text:
        # Declaring xml:lang by name would make editors fetch a schema from the web.
        lang = _XS.anyAttribute(namespace="http://www.w3.org/XML/1998/namespace", processContents="skip")
        body = _XS.complexType(_markup(), *attributes, lang, mixed="true")
    elif tag.children:
        children = _XS.choice(*map(_element, tag.children), minOccurs="0", maxOccurs="unbounded")
        body = _XS.complexType(children, *attributes)
    else:
        body = _XS.complexType(*attributes)
    return _XS.element(_help(tag.help), body, name=tag.name)


def _attribute(attribute: Attribute) -> etree._Element:
    element = _XS.attribute(_help(attribute.help), _type(attribute.kind), name=attribute.name)
    if attribute.required:
        element.set("use", "required")
    elif (default := attribute.default) not in (None, ()):
        element.set("default", " ".join(map(str, default)) if isinstance(default, tuple) else str(default).lower())
    return element


def _help(text: str) -> etree._Element:
    return _XS.annotation(_XS.documentation(_(text)))


def _type(kind: ValueKind) -> etree._Element:
    match kind:
        case Whole(least, most, odd):
            odd_only = [("pattern", r"\+?[0-9]*[13579]")] if odd else []
            return _restriction("integer", ("minInclusive", least), ("maxInclusive", most), *odd_only)
        case Number(least, most):
            return _restriction("decimal", ("minInclusive", least), ("maxInclusive", most))
        case ListOf(each):
            return _XS.simpleType(_XS.list(_type(each)))
        case Either(first, second):
            return _XS.simpleType(_XS.union(_type(first), _type(second)))
        case OneOf(choices):
            return _restriction("token", *(("enumeration", choice) for choice in choices))
        case Flag():
            return _restriction("boolean")
        case ColorValue():
            return _type(Either(OneOf(kind.words), Pattern(kind.pattern, "")))
        case Pattern(pattern):
            return _restriction("token", ("pattern", pattern))
    raise TypeError(kind)


def _restriction(base: str, *facets: tuple[str, object]) -> etree._Element:
    limits = (_XS(name, value=str(value)) for name, value in facets)
    return _XS.simpleType(_XS.restriction(*limits, base=f"xs:{base}"))
