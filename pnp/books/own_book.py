"""A designer's own rules, arranged as a book: its cover, its chapters and its list of components."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from pnp.books.illustrations import Illustrator
from pnp.books.own_blocks import OwnBlocks
from pnp.books.own_words import OwnWords
from pnp.component_list import listed_pieces, paper_advice
from pnp.selection import every_design
from referee.core.decks import RULES_FILE, Card, Deck
from referee.core.errors import Place, Report
from referee.core.manual import IndexEntry, Manual, OwnBook, Prose, ProseSection
from referee.core.printing import Face
from referee.core.text import _, fold, pgettext

_MOST_SAMPLES, _MOST_PIECES = 12, 48
_CARD_PIXELS = 480
_FANNED = range(3, 6)  # So many cards make a good cover.


class BookSection(NamedTuple):
    """A section of the designer's, as the template takes it."""

    id: str
    title: Markup
    depth: int  # 0 for a chapter.
    body: Markup
    lists_components: bool  # The cards are counted at its end.


class CardGroup(NamedTuple):
    """A line of the list of components: a pile, or a type of card."""

    name: str
    copies: int
    designs: int
    sample: Face | None


def own_variables(
    deck: Deck, book: OwnBook, prose: Prose, illustrator: Illustrator, report: Report
) -> dict[str, object]:
    """The template variables of a designer's book. Its faults go to `report`."""
    fronts = {design.card.id: design.front for design in every_design(deck) if design.card}

    def draw(card: Card) -> str:
        return illustrator.card(fronts[card.id], _CARD_PIXELS)

    if not (prose.title or any(prose.walk())):
        place = Place(deck.origin.rules_file or RULES_FILE)
        report.warn(place, _("the file is empty. Check that it was saved."))
    setter = OwnBlocks(deck, prose, book, draw, report)
    folder = Path(deck.origin.file).parent
    words = OwnWords(folder, folder, report)
    report.found += book.faults
    opening = [block for block in prose.sections[0].blocks if block is not prose.cover and block is not prose.pitch]
    cover = setter.picture(prose.cover.content[0]) if prose.cover else None
    pitch = setter.content(prose.pitch) if prose.pitch else ""
    in_the_box = [entry for entry in book.cards if entry.copies and book.lists_cards]
    # Games that share the playing cards differ on their covers by the cards of their examples.
    pictured = [] if book.lists_cards else [fronts[card.id] for card in book.pictured_cards[: _FANNED[-1]]]
    return {
        **({"cover_faces": pictured} if len(pictured) in _FANNED else {}),
        "changed_rules": [rule for rule, item in prose.rules.items() if item.rule and item.rule.is_house_rule],
        "has_playing_cards": not book.lists_cards,
        "first_rule": next(iter(prose.rules), ""),
        "manual": Manual((), [entry for entry in in_the_box if entry.card.name], synonyms=""),
        "own_chapters": "books/own.html",
        "title": words.words(prose.title, deck.place) if prose.title else words.rich(deck.name.rich, deck.place),
        "plain_title": prose.title or str(deck.name),
        "cover": cover.src if cover else "",
        "pitch": pitch,
        "opening": setter.blocks(opening),
        "sections": _sections(prose.sections[1:], setter),
        "card_groups": _groups(in_the_box, fronts),
        "pieces": listed_pieces(deck, _MOST_PIECES),
        "paper_advice": paper_advice(deck),
        "card_words": lambda text, card: words.rich(text, card.place),
    }


def _sections(sections: Sequence[ProseSection], setter: OwnBlocks) -> list[BookSection]:
    titles = pgettext(
        "headings of a list of components", "components, contents, game components, what you need, in the box"
    )
    known = {fold(title) for title in f"{titles}, components".split(",")}
    components = next((section for section in sections if fold(section.title) in known), None)
    return [
        BookSection(
            f"own-{section.id}",
            setter.content(section.heading),
            len(section.parents),
            setter.blocks(section.blocks),
            section is components,
        )
        for section in sections
        if section.heading
    ]


def _groups(entries: Sequence[IndexEntry], fronts: dict[str, Face]) -> list[CardGroup]:
    members: dict[str, list[IndexEntry]] = {}
    for entry in entries:
        members.setdefault(entry.group, []).append(entry)
    has_samples = len(members) <= _MOST_SAMPLES
    return [
        CardGroup(name, sum(entry.copies for entry in own), len(own), fronts[own[0].card.id] if has_samples else None)
        for name, own in members.items()
    ]
