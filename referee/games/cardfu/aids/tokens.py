"""A token for each thing that lasts in a CardFu deck, and markers for the tracks."""

from collections import Counter
from collections.abc import Iterable, Sequence

from referee.core.printing import Token, Tokens, seat_markers
from referee.core.text import _, emphasised, signed
from referee.games.cardfu.aids.quick_start import starts_with_levels
from referee.games.cardfu.aids.tracks import ROUND_COLOR, ROUND_ICON, STAT_LOOKS, own_tracks, shared_tracks
from referee.games.cardfu.deck.cards import CardFuCard, CardFuDeck
from referee.games.cardfu.deck.changes import (
    FOREVER,
    Change,
    Effect,
    EffectType,
    LongevityType,
    Modifier,
    ModifierKind,
    Stat,
    TriggeredChange,
    ValueType,
)
from referee.games.cardfu.deck.house_rules import MOST_PLAYERS
from referee.games.cardfu.deck.vocabulary import kind_name, stat_name
from referee.games.cardfu.faces import FRAMES

_FEWEST, _MOST = 2, 4  # Copies of a token.


def tokens(deck: CardFuDeck) -> tuple[Tokens, Tokens | None]:
    """The sheet for the first game, and the one that the full game adds. If that adds no token, one sheet has all."""
    lasting = _lasting(deck.every_card)
    used_first = _lasting([deck.cards[card] for card, copies in deck.starter.items() if copies])
    first = [_with_copies(token, copies) for token, copies in lasting.items() if token in used_first]
    later = [_with_copies(token, copies) for token, copies in lasting.items() if token not in used_first]
    rounds, *shared = shared_tracks(deck)
    own = [track for track in own_tracks(deck) if any(space.start for row in track.rows for space in row)]
    for_own, for_shared = (sum(track.markers for track in tracks) for tracks in (own, shared))
    first_markers = for_own if later and not starts_with_levels(deck) else for_own + for_shared
    markers = [
        *seat_markers(MOST_PLAYERS, first_markers),
        Token(_("Round"), ROUND_ICON, ROUND_COLOR, rounds.markers + 1),
        Token(_("Goes first"), "mdi-crown", FRAMES[ModifierKind.POWER_UP].color, 1),
    ]
    if not later:
        return _sheet(first, markers), None
    return _sheet(first, markers), _sheet(later, seat_markers(MOST_PLAYERS, for_shared))


def _sheet(lasting: Sequence[Token], markers: Sequence[Token]) -> Tokens:
    lead = _(
        "Cut along the lines. The small *markers* stand on the tracks. "
        "A large token goes on the *What lasts* track of each player whom its card reaches."
    )
    if not lasting:
        lead = _("Cut along the lines. These *markers* stand on the tracks.")
    return Tokens(emphasised(lead), lasting, markers)


def _lasting(cards: Iterable[CardFuCard]) -> dict[Token, int]:
    """The tokens that some cards call for, in the order of a sheet, each with how many cards do."""
    copies: Counter[Token] = Counter()
    for card in cards:
        for change in card.changes:
            if card.count and change.longevity and (token := _token(change)):
                copies[token] += card.count
    return {token: copies[token] for token in sorted(copies, key=lambda token: (token.color, token.word, token.number))}


def _with_copies(token: Token, cards: int) -> Token:
    return token._replace(copies=max(_FEWEST, min(_MOST, cards)))


def _token(change: Change) -> Token | None:
    """The token for a lasting change, with a caption that says when it counts. None if it needs none."""
    when = {
        LongevityType.TURN: _("turns"),
        LongevityType.ROUND: _("rounds"),
        LongevityType.ATTACK: _("attacks made"),
        LongevityType.DEFENSE: _("attacks taken"),
    }[change.counts]
    if change.longevity == FOREVER and not (isinstance(change, Modifier) and change.each):
        when = _("stays")
    if isinstance(change, Effect) and change.type is not EffectType.CLEAR:  # Clearing never lasts (C19).
        word, icon = _word_and_icon(change.type)
        value = str(change.value) if change.type is EffectType.REINCARNATE else ""
        return Token(word, icon, FRAMES[None].color, 0, value, when)
    if isinstance(change, TriggeredChange):
        return Token(_("trigger"), "mdi-lightning-bolt", FRAMES[None].color, 0, "", when)
    if not isinstance(change, Modifier):
        return None
    value = {
        ValueType.RELATIVE: signed(change.value),
        ValueType.ABSOLUTE: f"={change.value}",
        ValueType.AT_LEAST: f"≥{change.value}",
        ValueType.PERCENTAGE: f"{change.value}%",
    }[change.value_type]
    # The icon says what changes, and the word what can clear it.
    is_plain = change.kind is ModifierKind.MAGIC and change.stat is not Stat.HEALTH
    word = stat_name(change.stat) if is_plain else kind_name(change.kind)
    _color, icon = STAT_LOOKS[change.stat]
    return Token(word, icon, FRAMES[change.kind].color, 0, value, when)


def _word_and_icon(effect: EffectType) -> tuple[str, str]:
    return {
        EffectType.SKIP_TURN: (_("skip"), "mdi-skip-next"),
        EffectType.PARALYZE: (_("paralysed"), "mdi-flash-off"),
        EffectType.SHOW_CARDS: (_("hand seen"), "mdi-eye"),
        EffectType.HIDE_CARDS: (_("hand hidden"), "mdi-eye-off"),
        EffectType.INVISIBLE: (_("invisible"), "mdi-incognito"),
        EffectType.IMMUNE: (_("immune"), "mdi-shield-check"),
        EffectType.REINCARNATE: (_("come back"), "mdi-restore"),
    }[effect]
