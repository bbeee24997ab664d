"""What a modifier does, as its card says it."""

from referee.core.text import _, ngettext, number, pgettext, signed
from referee.games.cardfu.card_text.durations import on_each, through
from referee.games.cardfu.card_text.targets import Owned, said_of, whose
from referee.games.cardfu.deck.changes import (
    FOREVER,
    READ_STATS,
    LongevityType,
    Modifier,
    ModifierKind,
    Stat,
    Target,
    ValueType,
)
from referee.games.cardfu.deck.vocabulary import amount_of, kind_name, stat_name


def modifier_clause(modifier: Modifier) -> str:
    if is_plain_poison(modifier):
        return _poison(modifier)
    text = _lasting(modifier, _alteration(modifier))
    if modifier.kind.value == modifier.stat.value:  # Healing of health, or training of experience, goes without saying.
        return text
    return _("{clause} ({kind})").format(clause=text, kind=kind_name(modifier.kind))


def is_plain_poison(change: Modifier) -> bool:
    """Whether a modifier is the usual sort of poison, which a card words as "poison 2 for 3 turns"."""
    return (
        (change.kind, change.stat, change.value_type) == (ModifierKind.POISON, Stat.HEALTH, ValueType.RELATIVE)
        and (change.value < 0 < change.longevity and change.each and not change.reverts)
        and change.target in (Target.OPPONENT, Target.OPPONENTS)
        and change.counts is LongevityType.TURN
    )


def _poison(poison: Modifier) -> str:
    count = poison.longevity
    message = ngettext("poison *{n}* for *{count}* turn", "poison *{n}* for *{count}* turns", count)
    if poison.target is Target.OPPONENTS:
        message = ngettext(
            "give each opponent poison *{n}* for *{count}* turn",
            "give each opponent poison *{n}* for *{count}* turns",
            count,
        )
    return message.format(n=-poison.value, count=count)


def _alteration(modifier: Modifier) -> str:
    value, stat = modifier.value, _owned_stat(modifier.stat)
    match modifier.value_type:
        case ValueType.RELATIVE if modifier.stat in READ_STATS:
            of_you, of_others = _("you get *{n} {stat}*"), _("{who} gets *{n} {stat}*")
            return said_of(modifier, of_you, of_others, n=signed(value), stat=stat_name(modifier.stat))
        case ValueType.RELATIVE if value < 0:
            amount = amount_of(modifier.stat, -value)
            return said_of(modifier, _("you lose *{amount}*"), _("{who} loses *{amount}*"), amount=amount)
        case ValueType.RELATIVE:
            amount = amount_of(modifier.stat, value)
            return said_of(modifier, _("you gain *{amount}*"), _("{who} gains *{amount}*"), amount=amount)
        case ValueType.ABSOLUTE:
            return _("set {stat} to *{n}*").format(stat=whose(modifier, stat), n=number(value))
        case ValueType.AT_LEAST:
            return _("raise {stat} to at least *{n}*").format(stat=whose(modifier, stat), n=number(value))
    message = {200: _("*double* {stat}"), 50: _("*halve* {stat}")}.get(value, _("multiply {stat} by *{n}%*"))
    if modifier.stat is Stat.ATTACK:  # A percentage of attack takes in the strike's own value too (C11).
        stat = Owned(_("your strikes"), pgettext("someone's", "strikes"))
    return message.format(stat=whose(modifier, stat), n=value)


def _owned_stat(stat: Stat) -> Owned:
    return {
        Stat.HEALTH: Owned(_("your health"), pgettext("someone's", "health")),
        Stat.SHIELD: Owned(_("your shield"), pgettext("someone's", "shield")),
        Stat.ATTACK: Owned(_("your attack"), pgettext("someone's", "attack")),
        Stat.COUNTER_ATTACK: Owned(_("your counter-attack"), pgettext("someone's", "counter-attack")),
        Stat.EXPERIENCE: Owned(_("your experience"), pgettext("someone's", "experience")),
    }[stat]


def _lasting(modifier: Modifier, does: str) -> str:
    """Add to what a modifier `does`: when, for how long, and what is left of it afterwards."""
    message = _entry_lasting(modifier) if modifier.stat in READ_STATS else _number_lasting(modifier)
    return message.format(does=does, when=on_each(modifier), span=through(modifier))


def _entry_lasting(modifier: Modifier) -> str:
    if not modifier.longevity:
        return _("{does} this turn") if modifier.reverts else _("{does} for good")
    if modifier.longevity == FOREVER:
        if modifier.each:
            return _("{does} {when}, and it builds up")
        return _("{does} {span}") if modifier.kind is ModifierKind.POWER_UP else _("{does} until it is cleared")
    if modifier.each and modifier.reverts:
        return _("{does} {when}; it builds up, then all of it ends")
    if modifier.each:
        return _("{does} {when}; it builds up, then stays for good")
    return _("{does} {span}") if modifier.reverts else _("{does} for good; it can be cleared only {span}")


def _number_lasting(modifier: Modifier) -> str:
    forever = modifier.longevity == FOREVER
    if not modifier.longevity:
        return _("{does}; undo this as the turn ends") if modifier.reverts else "{does}"
    if not modifier.reverts:
        return _("{does} {when}") if modifier.each else _("{does} once; it counts as active {span}")
    if modifier.each:
        return _("{does} {when}; undo it all if it is cleared") if forever else _("{does} {when}; then undo it all")
    return _("{does}; undo this if it is cleared") if forever else _("{does} {span}; then undo this")
