"""What is printed on the cards of any other game."""

from dataclasses import replace
from itertools import cycle

from referee.core.errors import Named
from referee.core.faces import SPARE_COLORS, Design, Face, Field, Fields, Picture, Rows, card_back, field_name
from referee.core.text import plain
from referee.games.other.cards import Pile, PrintedCard, PrintedDeck

_LONGEST_BADGE = 3


def designs(deck: PrintedDeck) -> list[Design]:
    piles = {"": Pile(deck.name, None, None, deck.place), **deck.piles}
    colors = {key: pile.color or spare for (key, pile), spare in zip(piles.items(), cycle(SPARE_COLORS))}
    backs = {key: _back(deck, pile, colors[key]) for key, pile in piles.items()}
    result = []
    for card in deck.cards:
        key = card.pile if card.pile in piles else ""
        design = Design.of(card, _front(deck, card, card.color or colors[key]), backs[key], card.count)
        if card.layout:
            words = {"text": card.text, "flavor": card.flavor, **card.fields}
            design = replace(design, labels=[field_name(name) for name, text in words.items() if text])
        result.append(design)
    return result


def _front(deck: PrintedDeck, card: PrintedCard, color: str) -> Face:
    labelled = {label: text.rich for label, text in card.fields.items() if text}
    own: dict[str, Field] = {field_name(label): text.rich for label, text in card.fields.items()}
    labels = {label.casefold(): label for label in labelled}
    is_short = "cost" in labels and len(plain(labelled[labels["cost"]])) <= _LONGEST_BADGE
    cost = labelled.pop(labels["cost"]) if is_short else None
    kind = labelled.pop(labels["type"]) if "type" in labels else None
    rows: list[Fields] = [{"label": label[:1].upper() + label[1:], "value": value} for label, value in labelled.items()]
    has_words = bool(card.text or card.flavor or rows)
    art = Picture(card.art or Named(""), card.scene, card.id) if card.art or card.scene else None
    name_alone = not (has_words or art)
    fields: dict[str, Field] = {
        "name": card.name.rich,
        "heading": None if name_alone else card.name.rich,
        "large-name": card.name.rich if name_alone else None,
        "badge": cost,
        "type": kind,
        "text": card.text.rich,
        "flavor": card.flavor.rich,
        "fields": Rows(rows),
        "art": art,
        "color": color,
        "footer": (deck.piles[card.pile].name if card.pile and card.pile in deck.piles else deck.name).rich,
        "has-title": bool(cost or (card.name and not name_alone)),
        "count": str(card.count),
        "panel": has_words or bool(kind) or not art,
    }
    return Face("other/card", own | fields, card.place, card.layout)


def _back(deck: PrintedDeck, pile: Pile, color: str) -> Face:
    title = None if pile.name == deck.name else pile.name.rich
    return card_back(deck, title, pile.icon or "mdi-cards", color, pile.place)
