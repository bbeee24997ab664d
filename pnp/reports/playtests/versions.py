"""The versions that a deck went through between playtests, and what changed in each."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from referee.cdl.writing import as_xml
from referee.core.decks import Deck, Node
from referee.core.text import _, labelled, ngettext, with_copies
from referee.games import game_of

_MOST_NAMED = 30


class CardVersion(NamedTuple):
    """A card as one version has it."""

    name: str
    copies: int
    content: str  # All the rest that is written of it.


class DeckVersion(NamedTuple):
    """What a deck was like when it was played. Its comments and its spacing make no difference."""

    cards: Mapping[str, CardVersion]  # By `lasting_ids`.
    house_rules: Mapping[str, str]
    texts: Sequence[str]  # The words of its other files, such as its rules.
    deck_id: str

    @classmethod
    def of(cls, deck: Deck) -> "DeckVersion":
        nodes = {node.get("id"): node for node in deck.origin.nodes.children if node.tag == "card"}
        cards = {
            card.id: CardVersion(str(card), card.count, _content(nodes[card.id]))
            for design in game_of(deck).designs(deck)
            if (card := design.card) and card.count
        }
        lasting = lasting_ids(cards)
        cards = {lasting[key]: card for key, card in cards.items()}
        tags = (node for node in deck.origin.nodes.children if node.tag == "rules")
        written = {name: value for node in tags for name, (value, _place) in node.attributes.items()}
        texts = " ".join(deck.origin.texts.values()).split()
        return cls(cards, written | dict(deck.origin.house_rules), texts, deck.id)

    def is_related_to(self, other: "DeckVersion") -> bool:
        """Whether both are versions of one deck.

        The id alone does not tell: a list takes it from its file, as in cards.csv or cards-v2.csv.
        """
        shared = len(self.cards.keys() & other.cards.keys())
        smaller = min(len(self.cards), len(other.cards))
        if self.deck_id == other.deck_id:
            return shared > 0 or smaller == 0
        return 2 * shared >= smaller > 0


def lasting_ids(ids: Collection[str]) -> dict[str, str]:
    """What each card of a deck is known by from version to version.

    That is its id, but a folder of pictures numbers those, as in dragon--3, and one more picture changes the numbers.
    """
    stems = {key: key.partition("--")[0] for key in ids}
    counts = Counter(stems.values())
    return {key: stem if counts[stem] == 1 else key for key, stem in stems.items()}


def changes(old: DeckVersion, new: DeckVersion, names: Mapping[str, str]) -> Iterator[str]:
    """Say what differs from one version to the next. `names` has each card's name, by its id."""
    kept = [(key, old.cards[key], card) for key, card in new.cards.items() if key in old.cards]
    rules = {**old.house_rules, **new.house_rules}
    kinds = {
        _("Cards added"): [with_copies(names[key], new.cards[key].copies) for key in new.cards if key not in old.cards],
        _("Cards removed"): [names[key] for key in old.cards if key not in new.cards],
        _("Cards renamed"): [
            _from_to(was.name or key, now.name or key) for key, was, now in kept if was.name != now.name
        ],
        _("Copies changed"): [
            f"{names[key]} ({_from_to(was.copies, now.copies)})" for key, was, now in kept if was.copies != now.copies
        ],
        _("Cards edited"): [names[key] for key, was, now in kept if was.content != now.content],
        _("House rules changed"): [
            f"{key} ({_from_to(old.house_rules.get(key, _('not set')), new.house_rules.get(key, _('not set')))})"
            for key in rules
            if old.house_rules.get(key) != new.house_rules.get(key)
        ],
    }
    yield from (labelled(label, _listed(items)) for label, items in kinds.items() if items)
    if old.deck_id != new.deck_id:
        yield labelled(_("Deck renamed"), _from_to(old.deck_id, new.deck_id))
    if old.texts != new.texts:
        yield _("The rules were edited.")


def _content(card: Node) -> str:
    """A card's XML, without its id, its name, its count, its comments and its spacing."""
    attributes = {name: value for name, value in sorted(card.attributes.items()) if name not in ("id", "count")}
    parts = [Node(each.tag, each.place, each.attributes, each.content) for each in card.children if each.tag != "name"]
    return " ".join(as_xml(Node(card.tag, card.place, attributes, list(parts))).split())


def _from_to(old: object, new: object) -> str:
    return _("from {old} to {new}").format(old=old, new=new)


def _listed(items: Sequence[str]) -> str:
    if len(items) > _MOST_NAMED:
        return ngettext("{count} card", "{count} cards", len(items)).format(count=len(items))
    return ", ".join(items)
