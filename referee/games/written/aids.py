"""The aids of a written game: its box, its reference cards, and a score pad if players' counters decide it."""

from dataclasses import replace

from referee.core.decks import per_deck
from referee.core.errors import UserError
from referee.core.printing import Aids, ScorePad
from referee.core.text import Rich, capitalised, joined, plain
from referee.games.other.score_pad import aids_with_pad
from referee.games.written.book import outlined, own_book
from referee.games.written.deck import WrittenDeck, components_of
from referee.games.written.reference_card import ending_lines, reference_cards
from referee.language.parsing.words import key_of
from referee.language.reading.outline import Purpose, RulebookOutline
from referee.language.tree.components import Components, Holder

_MOST_COUNTERS = 3
_LONGEST_GOAL = 170  # Characters.


@per_deck
def aids(deck: WrittenDeck) -> Aids:
    usual = aids_with_pad(deck)
    outline, shown = outlined(deck).outline, own_book(deck).prose
    references = reference_cards(outline, shown) if shown else []
    if not (shown and references):  # It is played at the open table.
        return usual
    try:
        components = components_of(deck)
    except UserError:  # Too many of its sentences cannot be read.
        return replace(usual, references=references)
    pad = _pad(components, outline, joined(ending_lines(outline, shown)))
    return replace(usual, references=references, score_pad=pad)


def _pad(components: Components, outline: RulebookOutline, goal: Rich) -> ScorePad | None:
    """A pad for the counters of players or of teams that the end of the game names, if it names any."""
    endings = [item for section in outline.of(Purpose.END) for item in section.items]
    words = " ".join(key_of(" ".join(item.source.words for item in endings)))
    own = [each for each in components.counters.values() if each.holder in (Holder.PLAYER, Holder.TEAM)]
    scored = [each for each in own if f" {' '.join(key_of(each.name))} " in f" {words} "][:_MOST_COUNTERS]
    if not scored:
        return None
    return ScorePad(
        counters=[capitalised(each.name) for each in scored] if len(scored) > 1 else [""],
        teams=components.teams if all(each.holder is Holder.TEAM for each in scored) else 0,
        goal=goal if len(plain(goal)) <= _LONGEST_GOAL else (),
        asks_for_game=False,
    )
