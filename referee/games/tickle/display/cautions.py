"""Warnings of what a player may not mean to do: overtickle their Giggler, or harm their own card."""

from collections.abc import Sequence

from referee.core.engine import Event, Facts
from referee.core.text import _, all_of, ngettext, one_of, tallied
from referee.games.tickle.deck.abilities import AbilityTrigger, ActionType
from referee.games.tickle.display import narration
from referee.games.tickle.engine import events
from referee.games.tickle.engine.pieces import PieceLabel
from referee.games.tickle.engine.view import PlayerView

_HARMFUL = (ActionType.WOUND, ActionType.TICKLE, ActionType.FAINT, ActionType.DESTROY)


def caution(happened: Sequence[Event], facts: Facts) -> str:
    """What to confirm before instruments are used for a player or overtickle, or a card harms their own."""
    played = next((event for event in happened if isinstance(event, events.Played)), None)
    parts = [_("That is your own card.")] if played and _harms_own(played) else []
    if played and (parts or any(isinstance(event, events.Used) for event in happened)):
        parts.insert(0, narration.move_made(played, facts.setup.players))
    return " ".join((*parts, laughing_costs(happened, naming=bool(played)))).strip()


def laughing_costs(happened: Sequence[Event], naming: bool = True) -> str:
    """Which instruments these events use, and what that does to the Giggler."""
    uses = [event for event in happened if isinstance(event, events.Used)]
    if not uses:
        return ""
    cards = all_of(tallied(use.instrument for use in uses))
    named = _("This uses {cards}.").format(cards=cards) if naming else ""
    return f"{named} {_strain(uses)}".strip()


def brief_strain(happened: Sequence[Event]) -> str:
    """The harm that these events' instruments do, in words that fit on a button. Empty if they do none."""
    uses = [event for event in happened if isinstance(event, events.Used)]
    if not (uses and _strain(uses)):
        return ""
    if uses[-1].tickles is None:
        return _("costs {laughs} breath").format(laughs=sum(use.instrument.laughs for use in uses))
    return _("Giggler faints")


def overtickling_warning(player: PlayerView) -> str:
    """A warning of the ready instruments that would tickle the Giggler past its toughness (T8)."""
    giggler_piece, giggler = player.giggler()
    margin = giggler.toughness - giggler_piece.tickles
    risky = dict.fromkeys(str(card) for card in player.ready() if card.laughs > margin)
    if not risky or margin < 0 or giggler_piece.asleep:
        return ""
    message = ngettext(
        "Careful: {giggler} can take {room} more tickle today. {cards} would make it faint.",
        "Careful: {giggler} can take {room} more tickles today. {cards} would make it faint.",
        margin,
    )
    return message.format(giggler=giggler, room=margin, cards=one_of(risky))


def _harms_own(played: events.Played) -> bool:
    ability = played.card.abilities.get(AbilityTrigger.ACTIVATE if played.source else AbilityTrigger.PLAY)
    is_own = isinstance(played.at, PieceLabel) and played.at.owner == played.seat
    return is_own and ability is not None and ability.choice is not None and ability.choice.action_type in _HARMFUL


def _strain(uses: Sequence[events.Used]) -> str:
    """A warning if these uses would cost breath, or take the Giggler past its toughness."""
    giggler, tickles = uses[-1].giggler, uses[-1].tickles
    laughs = sum(use.instrument.laughs for use in uses)
    if tickles is None:
        return _("{giggler} has fainted, so that costs {laughs} breath.").format(giggler=giggler, laughs=laughs)
    if not tickles - laughs <= giggler.toughness < tickles:
        return ""
    message = _("{giggler} would be on {tickles} tickles, past its toughness of {toughness}, and faint this evening.")
    return message.format(giggler=giggler, tickles=tickles, toughness=giggler.toughness)
