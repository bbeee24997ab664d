"""Rules text, worded from a card's data. Changes that behave differently never get the same words.

The messages hold only our own words and numbers, so their *stars* are safe to read as bold.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from referee.core import dice
from referee.core.text import Rich, Span, emphasised, joined
from referee.core.words import _, all_of, capitalised, ngettext, number, one_of, pgettext, signed
from referee.games.cardfu.cards import FuCard, FuDeck, PowerUp
from referee.games.cardfu.changes import (
    FOREVER,
    READ_STATS,
    Change,
    Counts,
    Effect,
    EffectType,
    Kind,
    Modifier,
    Stat,
    Strike,
    Target,
    ValueType,
    Viewers,
)
from referee.games.cardfu.phrases import amount_of, kind_name, kind_names, stat_name
from referee.games.cardfu.spans import for_rounds, on_each, through


class _Owned(NamedTuple):
    """Other languages inflect "your" for the thing, and give it an article before another owner."""

    yours: str
    theirs: str


def rules_text(card: FuCard, deck: FuDeck) -> Rich:
    """All of it as one paragraph."""
    return joined(rules_lines(card, deck))


def rules_lines(card: FuCard, deck: FuDeck, dice_icon: str = "") -> list[Rich]:
    """A sentence for each change, or for each run of like ones, with its fizzle sums."""
    lines = []
    # A power-up resolves in its order, and a card by the steps of C12.
    changes = card.changes if isinstance(card, PowerUp) else sorted(card.changes, key=_precedence)
    for change, run in groupby(changes):
        line = emphasised(sentence(change, len(list(run))))
        if change.takes_roll:
            sums = dice.listed(deck.fizzle(change.probability).sums)
            fizzles = emphasised(_("Fizzles on *{sums}*."), sums=sums)
            if dice_icon:  # On a card the icon and the sums stay on one line.
                fizzles = (Span(icon=dice_icon), Span("\u00a0"), *(_unbroken(span) for span in fizzles))
            line += (Span(" "), *fizzles)
        lines.append(line)
    if isinstance(card, PowerUp) and card.excludes:
        rivals = one_of(deck.power_ups[rival] for rival in card.excludes)
        lines.append(emphasised(_("Cannot be held with {rivals}."), rivals=rivals))
    return lines or [(Span(_("Nothing happens.")),)]


def sentence(change: Change, times: int = 1) -> str:
    message = _("{clause}.")
    if change.probability < 100:
        message = _("*{chance}%:* {clause}.")
        if times > 1:
            message = _("{times} tries, *{chance}%* each: {clause}.")
    elif times > 1 and not _runs_side_by_side(change):
        message = _("{clause}, twice.") if times == 2 else _("{clause}, {times} times.")
    return capitalised(message.format(clause=clause(change), chance=change.probability, times=times))


def clause(change: Change) -> str:
    if isinstance(change, Strike):
        alone = change.target is Target.OPPONENT
        return (_("strike for *{n}*") if alone else _("strike each opponent for *{n}*")).format(n=number(change.value))
    if isinstance(change, Effect):
        return _effect(change)
    assert isinstance(change, Modifier)
    if is_plain_poison(change):
        return _poison(change)
    text = _lasting(change, _alteration(change))
    if change.kind.value == change.stat.value:  # Healing of health, or training of experience, goes without saying.
        return text
    return _("{clause} ({kind})").format(clause=text, kind=kind_name(change.kind))


def reminders(card: FuCard) -> list[str]:
    """What the card's terms mean, for play with no referee."""
    return list(dict.fromkeys(reminder for change in card.changes for reminder in _reminders(change)))


def is_plain_poison(change: Modifier) -> bool:
    return (
        (change.kind, change.stat, change.value_type) == (Kind.POISON, Stat.HEALTH, ValueType.RELATIVE)
        and (change.value < 0 < change.longevity and change.each and not change.reverts)
        and change.target in (Target.OPPONENT, Target.OPPONENTS)
        and change.counts is Counts.TURN
    )


def _precedence(change: Change) -> int:
    """What bears on the rest of its own card is said first, as it happens first."""
    if isinstance(change, Effect) and change.type in (EffectType.CLEAR, EffectType.IMMUNE):
        return 0
    if not isinstance(change, Modifier) or change.each or change.stat is Stat.HEALTH:
        return 2
    if change.stat is Stat.ATTACK:
        return 1 if change.target in (Target.SELF, Target.EVERYONE) else 2
    return 1 if change.stat is Stat.EXPERIENCE or change.target is not Target.SELF else 2


def _runs_side_by_side(change: Change) -> bool:
    """Whether a second copy adds nothing."""
    return isinstance(change, Effect) and change.type not in (EffectType.CLEAR, EffectType.REINCARNATE)


def _unbroken(span: Span) -> Span:
    return span._replace(text=span.text.replace(" ", "\u00a0"))


def _whom(change: Change) -> str:
    return {
        Target.SELF: _("you"),
        Target.OPPONENT: _("your opponent"),
        Target.OPPONENTS: _("each opponent"),
        Target.EVERYONE: _("everyone"),
    }[change.target]


def _whose(change: Change, thing: _Owned) -> str:
    if change.target is Target.SELF:
        return thing.yours
    return {
        Target.OPPONENT: _("your opponent's {thing}"),
        Target.OPPONENTS: _("each opponent's {thing}"),
        Target.EVERYONE: _("everyone's {thing}"),
    }[change.target].format(thing=thing.theirs)


def _owned_stat(stat: Stat) -> _Owned:
    return {
        Stat.HEALTH: _Owned(_("your health"), pgettext("someone's", "health")),
        Stat.SHIELD: _Owned(_("your shield"), pgettext("someone's", "shield")),
        Stat.ATTACK: _Owned(_("your attack"), pgettext("someone's", "attack")),
        Stat.COUNTER_ATTACK: _Owned(_("your counter-attack"), pgettext("someone's", "counter-attack")),
        Stat.EXPERIENCE: _Owned(_("your experience"), pgettext("someone's", "experience")),
    }[stat]


def _owned_cards(count: int | None = None) -> _Owned:
    """The whole hand, or so many of its cards."""
    if not count:
        return _Owned(_("your hand"), pgettext("someone's", "hand"))
    yours = ngettext("your longest-held card", "your *{n}* longest-held cards", count)
    theirs = ngettext("longest-held card", "*{n}* longest-held cards", count)
    return _Owned(yours.format(n=count), theirs.format(n=count))


def _said_of(change: Change, of_you: str, of_others: str, **values: object) -> str:
    return (of_you if change.target is Target.SELF else of_others).format(who=_whom(change), **values)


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
            return _said_of(modifier, of_you, of_others, n=signed(value), stat=stat_name(modifier.stat))
        case ValueType.RELATIVE if value < 0:
            amount = amount_of(modifier.stat, -value)
            return _said_of(modifier, _("you lose *{amount}*"), _("{who} loses *{amount}*"), amount=amount)
        case ValueType.RELATIVE:
            amount = amount_of(modifier.stat, value)
            return _said_of(modifier, _("you gain *{amount}*"), _("{who} gains *{amount}*"), amount=amount)
        case ValueType.ABSOLUTE:
            return _("set {stat} to *{n}*").format(stat=_whose(modifier, stat), n=number(value))
        case ValueType.AT_LEAST:
            return _("raise {stat} to at least *{n}*").format(stat=_whose(modifier, stat), n=number(value))
    message = {200: _("*double* {stat}"), 50: _("*halve* {stat}")}.get(value, _("multiply {stat} by *{n}%*"))
    if modifier.stat is Stat.ATTACK:  # A percentage of attack takes in the strike's own value too (C11).
        stat = _Owned(_("your strikes"), pgettext("someone's", "strikes"))
    return message.format(stat=_whose(modifier, stat), n=value)


def _lasting(modifier: Modifier, does: str) -> str:
    """What it does, with when, for how long, and what is left of it afterwards."""
    message = _entry_lasting(modifier) if modifier.stat in READ_STATS else _number_lasting(modifier)
    return message.format(does=does, when=on_each(modifier), span=through(modifier))


def _entry_lasting(modifier: Modifier) -> str:
    if not modifier.longevity:
        return _("{does} this turn") if modifier.reverts else _("{does} for good")
    if modifier.longevity == FOREVER:
        if modifier.each:
            return _("{does} {when}, and it builds up")
        return _("{does} {span}") if modifier.kind is Kind.POWER_UP else _("{does} until it is cleared")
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


def _effect(effect: Effect) -> str:
    span, value = through(effect), effect.value
    match effect.type:
        case EffectType.SKIP_TURN if effect.counts is Counts.ROUND:
            span = for_rounds(effect.longevity)
            return _said_of(effect, _("you *skip* every turn {span}"), _("{who} *skips* every turn {span}"), span=span)
        case EffectType.SKIP_TURN:
            count = effect.longevity
            of_you = ngettext("you *skip* your next turn", "you *skip* your next *{n}* turns", count)
            of_others = ngettext("{who} *skips* their next turn", "{who} *skips* their next *{n}* turns", count)
            return _said_of(effect, of_you, of_others, n=count)
        case EffectType.PARALYZE:
            return _said_of(effect, _("*paralyse* yourself {span}"), _("*paralyse* {who} {span}"), span=span)
        case EffectType.CLEAR:
            return _clear(effect)
        case EffectType.SHOW_CARDS:
            return _show(effect)
        case EffectType.HIDE_CARDS if effect.viewers is Viewers.HOLDER:
            of_you, of_others = (
                _("you *cannot see* your own hand {span}"),
                _("{who} *cannot see* their own hand {span}"),
            )
            return _said_of(effect, of_you, of_others, span=span)
        case EffectType.HIDE_CARDS:
            message = _("*hide* {hand} from {viewers} {span}")
            return message.format(hand=_whose(effect, _owned_cards()), viewers=_viewers(effect), span=span)
        case EffectType.INVISIBLE:
            return _said_of(effect, _("you are *invisible* {span}"), _("{who} is *invisible* {span}"), span=span)
        case EffectType.IMMUNE:
            of_you, of_others = (
                _("you are *immune* to new {kinds} {span}"),
                _("{who} is *immune* to new {kinds} {span}"),
            )
            return _said_of(effect, of_you, of_others, kinds=all_of(kind_names(effect.kinds)), span=span)
    of_you = _("the next time you would go out, come back with *{amount}*")
    of_others = _("{who}, the next time they would go out, comes back with *{amount}*")
    text = _said_of(effect, of_you, of_others, amount=amount_of(Stat.HEALTH, value or 0))
    return text if effect.longevity == FOREVER else _("{clause}; this lasts {span}").format(clause=text, span=span)


def _clear(effect: Effect) -> str:
    if not effect.kinds:
        return _("clear nothing on {whom}").format(whom=_whom(effect))
    if effect.value is None:
        return _("*clear* all {kinds} on {whom}").format(kinds=all_of(kind_names(effect.kinds)), whom=_whom(effect))
    message = ngettext(
        "*clear* the oldest {kinds} on {whom}", "*clear* the *{n}* oldest {kinds} changes on {whom}", effect.value
    )
    whom = _("each player") if effect.target is Target.EVERYONE else _whom(effect)
    return message.format(n=effect.value, kinds=one_of(map(kind_name, effect.kinds)), whom=whom)


def _show(effect: Effect) -> str:
    cards = _owned_cards(effect.value)
    if effect.viewers is Viewers.SOURCE:
        message = _("you may *see* {cards} {span}") if effect.longevity else _("*look* once at {cards}")
    else:
        message = _("*show* {cards} to {viewers} {span}") if effect.longevity else _("*show* {cards} once to {viewers}")
    return message.format(cards=_whose(effect, cards), viewers=_viewers(effect), span=through(effect))


def _viewers(effect: Effect) -> str:
    own = effect.target is Target.SELF
    return {
        Viewers.SOURCE: pgettext("hidden from", "you"),
        Viewers.HOLDER: _("yourself") if own else _("that same player"),
        Viewers.OTHERS: _("your opponents") if own else _("all other players"),
        Viewers.EVERYONE: _("everyone"),
    }[effect.viewers]


def _blinds(hiding: Effect) -> bool:
    is_own = hiding.viewers is Viewers.SOURCE and hiding.target is Target.EVERYONE
    return is_own or hiding.viewers in (Viewers.HOLDER, Viewers.EVERYONE)


def _reminders(change: Change) -> Iterator[str]:
    if isinstance(change, Modifier) and is_plain_poison(change):
        yield _("Poison takes that much health on each of their turns.")
    elif isinstance(change, Modifier) and change.stat is Stat.COUNTER_ATTACK:
        yield _("Counter-attack hits back at each strike that hurts.")
    elif isinstance(change, Effect) and change.type is EffectType.PARALYZE:
        yield _("A paralysed player's card does nothing.")
    elif isinstance(change, Effect) and change.type is EffectType.INVISIBLE:
        yield _("No opponent's card can reach an invisible player. It ends early if they attack.")
    elif isinstance(change, Effect) and change.type is EffectType.HIDE_CARDS and _blinds(change):
        yield _("Whoever cannot see their hand plays a card at random.")
    if change.longevity:
        if change.counts is Counts.ROUND and not (isinstance(change, Modifier) and change.each):
            yield _("Count rounds on your own turns, even skipped ones.")
        elif change.counts is Counts.ATTACK:
            yield _("An attack is any card with a strike.")
        elif change.counts is Counts.DEFENSE:
            yield _("An attack on a player is a card whose strike does not fizzle.")
