"""Making a whole `Game` of a small one's state, decisions and numbered rules."""

from collections.abc import Callable, Sequence
from typing import Any

from referee.core.decisions import Controls, Decision
from referee.core.decks import Attribute
from referee.core.display import Narration
from referee.core.engine import First, Move, Pass, Roll
from referee.core.game import Game
from referee.core.manual import Chapter, IndexEntry, Manual, Rule, stated
from referee.core.rules import Rules
from referee.core.strategy import GameRecord, Metrics, MovesMade
from referee.core.text import Span, _
from referee.games.other.aids import aids
from referee.games.simple.deck import DeckFormat, SimpleDeck, SimpleRule, card_text, designs, value_label
from referee.games.simple.display import DISPLAY, field_labels, tell
from referee.games.simple.state import SimpleState
from referee.games.simple.tactics import PlayoutTactics


def simple_game(
    game_id: str,
    state: type[SimpleState],
    *,
    seats: range,
    decisions: Sequence[Decision[Any]],
    rules: Sequence[SimpleRule],
    card_values: Sequence[Attribute] = (),
    house_rules: Sequence[Attribute] = (),
    obstacles: Callable[[SimpleDeck, int], Sequence[str]] = lambda deck, players: (),
) -> Game[SimpleDeck]:
    """A game with typed lines, menus, saves, a screen, printed cards, a book, computer players and simulations.

    A deck names it as `game="game_id"`. Each `<card>` has the attributes of `card_values`, and `<rules>` has those of
    `house_rules`. `obstacles` says why so many players cannot play a deck. The moves must be declared in the same
    module as the state.
    """
    deck_format = DeckFormat(game_id, card_values, house_rules, rules)
    own_moves = [kind for kind in Move.__subclasses__() if kind.__module__ == state.__module__]
    playing: Rules[SimpleDeck, SimpleState] = Rules(
        seats=seats,
        start=state,
        moves=(First, Roll, Pass, *own_moves),
        controls=Controls(decisions),
        narration=Narration(tell),
        display=DISPLAY,
        manual=_manual,
        tactics=PlayoutTactics,
        metrics=_metrics,
        obstacles=obstacles,
        has_real_tables=not state.has_secrets(),
    )
    return Game(
        id=game_id,
        grammar=deck_format.grammar,
        build=deck_format.build,
        designs=designs,
        aids=lambda deck: aids(deck.printed),
        rules=lambda deck: playing,
        labels=(*field_labels(state), *(value_label(each.name) for each in card_values)),
    )


def _manual(deck: SimpleDeck) -> Manual:
    rules = deck.numbered_rules.values()
    numbered = [Rule(rule.id, _(rule.title), see="", text=stated(_(rule.text), **deck.rules)) for rule in rules]
    cards = [card for card in deck.cards.values() if card.count]
    index = [IndexEntry(card, _("Cards"), _("card"), (Span(card_text(card)),), card.count, ()) for card in cards]
    return Manual([Chapter(str(deck.name), numbered)], index, synonyms="")


def _metrics(deck: SimpleDeck) -> Metrics:
    return Metrics(record=_record, unit=_("moves"), endings={"end": _("The game was played to its end")}, piles={})


def _record(state: SimpleState, made: MovesMade) -> GameRecord:
    first = next((seat for seat, _move in made if seat is not None), 0)
    return GameRecord(state.winners, first, len(made), "end", holdings=())
