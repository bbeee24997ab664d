"""Which of a game's rules and cards have come into play."""

from collections.abc import Collection

from referee.core.decks import per_deck
from referee.core.strategy import GamePart
from referee.core.zones import TABLE, ZoneKind
from referee.games.other.engine.card_labels import card_name
from referee.games.written.deck import WrittenDeck, compiled, program_of, reading_of
from referee.games.written.engine.board import BOX_KEY
from referee.games.written.engine.machine import Machine
from referee.games.written.state import WrittenState
from referee.games.written.tactics import measures_of
from referee.language.tree.components import Source
from referee.language.tree.program import Standing
from referee.language.tree.steps import ByHand, RuleOption, Sentence
from referee.language.tree.walking import found_in


def measured_cards(deck: WrittenDeck) -> dict[str, str]:
    """The name of each card that the deck has copies of, by its id."""
    return {card.id: card_name(deck, card.id) for card in deck.cards if card.count}


def parts_of(deck: WrittenDeck) -> dict[str, GamePart]:
    """Each sentence that can change the game, and each card of a deck whose cards are its designer's own."""
    owners, is_own = _owners(deck), measures_of(deck).tells_ids_apart
    names = measured_cards(deck) if is_own else {}
    parts = {f"card-{card}": GamePart(name, card) for card, name in names.items()}
    for source, key in _sentence_keys(deck).items():
        parts[key] = GamePart(source.quoted, owners.get(source, ""), is_sentence=True)
    return parts


def by_hand_cards(deck: WrittenDeck) -> set[str]:
    texts = program_of(deck).cards
    return {card for card, text in texts.items() if any(found_in(text, ByHand))} | set(reading_of(deck).card_problems)


def sentences_reached(machine: Machine) -> set[Source]:
    """The sentences that have had any effect in a match that was watched."""
    return {code.effects[place] for code, place in machine.reached or () if place in code.effects}


def parts_used(state: WrittenState, reached: Collection[Source]) -> set[str]:
    """The keys of the parts that came into play. A card does when its text does, or with none, when it moves."""
    keys, owners, board = _sentence_keys(state.deck), _owners(state.deck), state.machine.board
    cards = {owners[source] for source in reached if source in owners}
    with_effects = set(owners.values())
    for source, target, moved in board.journal or ():
        spec = board.spec(target)
        is_only_on_show = spec.owner == TABLE and spec.kind is ZoneKind.ROW and board.spec(source).owner == TABLE
        if target != BOX_KEY and not is_only_on_show:
            cards.update(each.card for each in moved if each.card and each.card not in with_effects)
    return {*(keys[source] for source in reached if source in keys), *(f"card-{card}" for card in cards)}


@per_deck
def _sentence_keys(deck: WrittenDeck) -> dict[Source, str]:
    """A key for each sentence that can change the game, in the order of the rulebook and then of the cards."""
    places = {rule: place for place, rule in enumerate(program_of(deck).rules)}
    sources = [source for source in compiled(deck).shared.effects if source.rule]
    sources.sort(key=lambda source: (places.get(source.rule, len(places)), source.rule, source.words))
    return {source: f"sentence-{place}" for place, source in enumerate(sources)}


@per_deck
def _owners(deck: WrittenDeck) -> dict[Source, str]:
    """The card of each sentence of a card that can change the game."""
    effects = compiled(deck).shared.effects
    return {
        source: card
        for card, text in program_of(deck).cards.items()
        for source in (each.source for each in found_in(text, (Sentence, RuleOption, Standing)))
        if source in effects
    }
