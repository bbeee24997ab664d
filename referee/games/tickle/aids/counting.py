"""What keeps Tickle Tournament's numbers: one page of tracks for all the players, and the tokens."""

from referee.core.decks import NAMED_COLORS
from referee.core.printing import (
    Space,
    Token,
    Tokens,
    Track,
    TrackPage,
    Tracks,
    number_track,
    seat_markers,
    whole_rows,
)
from referee.core.text import _, emphasised, number, signed
from referee.games.tickle.deck.abilities import AbilityTrigger, ActionType
from referee.games.tickle.deck.cards import TickleDeck
from referee.games.tickle.deck.house_rules import MOST_PLAYERS, HouseRules
from referee.games.tickle.deck.vocabulary import color_name, stat_names
from referee.games.tickle.faces import SIGNS

COLOR = "#9a55b5"
_RED, _BLUE, _PINK, _TEAL, _GOLD = (NAMED_COLORS[name] for name in ("red", "blue", "pink", "teal", "gold"))
_BROWN = "#9a6a3a"
_HEADROOM = 5  # Spaces at least above the start, as neither life nor breath has a maximum.
_MOST_BOOSTS = 10


def tracks(deck: TickleDeck) -> Tracks:
    lead = _("Stack a marker for each player on each *Start*. Past the end, count the rest with a second marker.")
    stages = [
        Space("", _("Dawn"), icon="mdi-weather-sunset-up"),
        Space("", _("Breakfast"), icon="mdi-coffee"),
        Space("", _("Morning"), icon="mdi-cards"),
        Space("", _("Midday"), icon="mdi-sword-cross"),
        Space("", _("Afternoon"), icon="mdi-cards"),
        Space("", _("Evening"), icon="mdi-weather-night"),
    ]
    rounds = _("Move on when every player has had a day.")
    shared = [
        Track(_("Stage"), "mdi-weather-sunny", _GOLD, _("Skip dawn and breakfast on the very first day."), [stages]),
        number_track(_("Round"), "mdi-timer-sand", _TEAL, rounds, range(1, 11), 1, most_rows=1),
    ]
    page = TrackPage(_("Tracks"), emphasised(lead), [*_own_tracks(deck), *shared])
    return Tracks([page], _("One copy for all the players."))


def tokens(deck: TickleDeck) -> Tokens:
    found = [
        Token(_("wound"), "mdi-bandage", _RED, 10, "1"),
        Token(_("wounds"), "mdi-bandage", _RED, 4, "3"),
        Token(_("tickle"), "mdi-feather", _PINK, 10, "1"),
        Token(_("tickles"), "mdi-feather", _PINK, 4, "3"),
        *(Token(color_name(color), icon, ink, 5, caption=_("laughter")) for color, (ink, icon) in SIGNS.items()),
        Token(_("colourless"), "mdi-emoticon-lol", _BROWN, 8, caption=_("laughter")),
        Token(_("tangled"), "mdi-lasso", _TEAL, MOST_PLAYERS, caption=_("until evening")),
        Token(_("fainted"), "mdi-sleep", _BLUE, 8, caption=_("wakes next dawn")),
        Token(_("used"), "mdi-check-bold", _GOLD, 5, caption=_("ability, today")),
        *_boosts(deck),
    ]
    copies = sum(track.markers for track in _own_tracks(deck)) + 1
    markers = [
        *seat_markers(MOST_PLAYERS, copies),
        Token(_("Stage"), "mdi-weather-sunny", _GOLD, 2),
        Token(_("Round"), "mdi-timer-sand", _TEAL, 4),
    ]
    lead = _("Cut along the lines. The small *markers* stand on the tracks. The rest go on cards, or in front of you.")
    return Tokens(emphasised(lead), found, markers)


def _own_tracks(deck: TickleDeck) -> list[Track]:
    """The tracks on which each player has a marker."""
    toughest = max((giggler.toughness for giggler in deck.gigglers.values()), default=0)
    note = _("Above its toughness, it faints in the evening. Then go back to 0.")
    values = whole_rows(0, toughest + 1)
    tickles = number_track(_("Giggler's tickles"), "mdi-feather", _PINK, note, values, 0, most_rows=2)
    note = _("Colourless only: take tokens for colours. It is all lost as a stage ends.")
    laughter = number_track(_("Laughter"), "mdi-emoticon-lol", _BROWN, note, range(10), 0, most_rows=1)
    return [_life(deck.rules), _breath(deck.rules), tickles, laughter]


def _life(rules: HouseRules) -> Track:
    def caption(life: int) -> str:
        return _("Lost") if life == 0 else ""

    note = _("On 0 or less, you lose.")
    values = whole_rows(0, rules.life + _HEADROOM)
    return number_track(_("Life"), "mdi-heart", _RED, note, values, rules.life, most_rows=6, caption=caption)


def _breath(rules: HouseRules) -> Track:
    def caption(breath: int) -> str:
        if breath == rules.breath_limit:
            return _("Lost")
        return "×2" if breath <= 0 else ""

    note = _("On 0 or less, you lose double life. On {limit}, you lose.").format(limit=number(rules.breath_limit))
    values = whole_rows(rules.breath_limit, rules.breath + _HEADROOM)
    return number_track(
        _("Breath"), "mdi-weather-windy", _BLUE, note, values, rules.breath, most_rows=6, caption=caption
    )


def _boosts(deck: TickleDeck) -> list[Token]:
    """Tokens for the boosts that last until evening. A deck with very many gets +1 and −1 tokens, to pile up."""
    abilities = [ability for card in deck.every_card for ability in card.abilities.values()]
    actions = [
        action for ability in abilities if ability.when is not AbilityTrigger.ALWAYS for action in ability.actions
    ]
    boosts = [action.boost for action in actions if action.action_type is ActionType.BOOST]
    found = {(stat, value) for boost in boosts for stat, value in enumerate(boost) if value}
    if len(found) > _MOST_BOOSTS:
        found = {(stat, 1 if value > 0 else -1) for stat, value in found}
    return [
        Token(stat_names()[stat], "mdi-arrow-up-bold" if value > 0 else "mdi-arrow-down-bold", COLOR, 2, signed(value))
        for stat, value in sorted(found)
    ]
