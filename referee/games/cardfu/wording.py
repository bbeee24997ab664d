"""Rules text, worded from a card's data. Changes that behave differently never get the same words.

The messages hold only our own words and numbers, so their *stars* are safe to read as bold.
"""

from collections.abc import Iterator
from itertools import groupby

from referee.core import dice
from referee.core.text import Rich, Span, emphasised
from referee.core.words import _, all_of, ngettext, one_of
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
from referee.games.cardfu.phrases import capitalised, kind_name, kind_names, signed, stat_name
from referee.games.cardfu.spans import for_rounds, on_each, through

_BLINDING = (Viewers.HOLDER, Viewers.EVERYONE)


def rules_text(card: FuCard, deck: FuDeck) -> Rich:
    """All of it as one paragraph."""
    return tuple(span for line in rules_lines(card, deck) for span in (Span(" "), *line))[1:]


def rules_lines(card: FuCard, deck: FuDeck, dice_icon: str = "") -> list[Rich]:
    """A sentence for each change, or for each run of like ones, with its fizzle sums."""
    lines = []
    for change, run in groupby(card.changes):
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
    elif times > 1:
        message = _("{clause}, twice.") if times == 2 else _("{clause}, {times} times.")
    return capitalised(message.format(clause=clause(change), chance=change.probability, times=times))


def clause(change: Change) -> str:
    if isinstance(change, Strike):
        alone = change.target is Target.OPPONENT
        return (_("strike for *{n}*") if alone else _("strike each opponent for *{n}*")).format(n=_number(change.value))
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


def _unbroken(span: Span) -> Span:
    return span._replace(text=span.text.replace(" ", "\u00a0"))


def _number(value: int) -> str:
    return str(value).replace("-", "−")


def _whom(change: Change, itself: str = "") -> str:
    return {
        Target.SELF: itself or _("you"),
        Target.OPPONENT: _("your opponent"),
        Target.OPPONENTS: _("each opponent"),
        Target.EVERYONE: _("everyone"),
    }[change.target]


def _whose(change: Change, thing: str) -> str:
    return {
        Target.SELF: _("your {thing}"),
        Target.OPPONENT: _("your opponent's {thing}"),
        Target.OPPONENTS: _("each opponent's {thing}"),
        Target.EVERYONE: _("everyone's {thing}"),
    }[change.target].format(thing=thing)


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
    value, stat = modifier.value, stat_name(modifier.stat)
    match modifier.value_type:
        case ValueType.RELATIVE if modifier.stat in READ_STATS:
            return _said_of(
                modifier, _("you get *{n} {stat}*"), _("{who} gets *{n} {stat}*"), n=signed(value), stat=stat
            )
        case ValueType.RELATIVE if value < 0:
            return _said_of(modifier, _("you lose *{n} {stat}*"), _("{who} loses *{n} {stat}*"), n=-value, stat=stat)
        case ValueType.RELATIVE:
            return _said_of(modifier, _("you gain *{n} {stat}*"), _("{who} gains *{n} {stat}*"), n=value, stat=stat)
        case ValueType.ABSOLUTE:
            return _("set {stat} to *{n}*").format(stat=_whose(modifier, stat), n=_number(value))
        case ValueType.AT_LEAST:
            return _("raise {stat} to at least *{n}*").format(stat=_whose(modifier, stat), n=_number(value))
    message = {200: _("*double* {stat}"), 50: _("*halve* {stat}")}.get(value, _("multiply {stat} by *{n}%*"))
    # A percentage of attack takes in the strike's own value too (C11).
    return message.format(stat=_whose(modifier, _("strikes") if modifier.stat is Stat.ATTACK else stat), n=value)


def _lasting(modifier: Modifier, does: str) -> str:
    """What it does, with when, for how long, and what is left of it afterwards."""
    is_read, forever = modifier.stat in READ_STATS, modifier.longevity == FOREVER
    if not modifier.longevity:
        if is_read:
            message = _("{does} this turn") if modifier.reverts else _("{does} for good")
        else:
            message = _("{does}; undo this as the turn ends") if modifier.reverts else "{does}"
    elif modifier.each:
        message = _("{does} {when}")
        if forever:
            undone = modifier.reverts and not is_read
            message = _("{does} {when}; undo it all if it is cleared") if undone else message
        elif modifier.reverts:
            message = _("{does} {when}; then undo it all")
        elif is_read:
            message = _("{does} {when}; then it stays for good")
    elif is_read:
        message = _("{does} {span}") if modifier.reverts else _("{does} {span}; then it stays for good")
        if forever and modifier.kind is not Kind.POWER_UP:
            message = _("{does} until it is cleared")
    elif modifier.reverts:
        message = _("{does}; undo this if it is cleared") if forever else _("{does} {span}; then undo this")
    else:
        message = _("{does} once; this stays active {span}")
    return message.format(does=does, when=on_each(modifier), span=through(modifier))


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
            return _("*paralyse* {whom} {span}").format(whom=_whom(effect, _("yourself")), span=span)
        case EffectType.CLEAR:
            return _clear(effect)
        case EffectType.SHOW_CARDS:
            return _show(effect)
        case EffectType.HIDE_CARDS:
            message = _("*hide* {hand} from {viewers} {span}")
            return message.format(hand=_whose(effect, _("hand")), viewers=_viewers(effect), span=span)
        case EffectType.INVISIBLE:
            return _said_of(effect, _("you are *invisible* {span}"), _("{who} is *invisible* {span}"), span=span)
        case EffectType.IMMUNE:
            of_you, of_others = (
                _("you are *immune* to new {kinds} {span}"),
                _("{who} is *immune* to new {kinds} {span}"),
            )
            return _said_of(effect, of_you, of_others, kinds=all_of(kind_names(effect.kinds)), span=span)
    of_you = _("the next time you would go out, come back with *{n} health*")
    of_others = _("the next time {who} would go out, they come back with *{n} health*")
    text = _said_of(effect, of_you, of_others, n=value)
    return text if effect.longevity == FOREVER else _("{clause}; this lasts {span}").format(clause=text, span=span)


def _clear(effect: Effect) -> str:
    if not effect.kinds:
        return _("clear nothing on {whom}").format(whom=_whom(effect))
    if effect.value is None:
        return _("*clear* all {kinds} on {whom}").format(kinds=all_of(kind_names(effect.kinds)), whom=_whom(effect))
    message = ngettext(
        "*clear* the oldest {kinds} on {whom}", "*clear* the *{n}* oldest {kinds} on {whom}", effect.value
    )
    kinds = map(kind_name, effect.kinds) if effect.value == 1 else kind_names(effect.kinds)
    return message.format(n=effect.value, kinds=one_of(kinds), whom=_whom(effect))


def _show(effect: Effect) -> str:
    cards = _("hand")
    if effect.value:
        cards = ngettext("longest-held card", "*{n}* longest-held cards", effect.value).format(n=effect.value)
    if effect.viewers is Viewers.SOURCE:
        message = _("you may *see* {cards} {span}") if effect.longevity else _("*look* once at {cards}")
    else:
        message = _("*show* {cards} to {viewers} {span}") if effect.longevity else _("*show* {cards} once to {viewers}")
    return message.format(cards=_whose(effect, cards), viewers=_viewers(effect), span=through(effect))


def _viewers(effect: Effect) -> str:
    own = effect.target is Target.SELF
    return {
        Viewers.SOURCE: _("you"),
        Viewers.HOLDER: _("yourself") if own else _("its owner"),
        Viewers.OTHERS: _("your opponents") if own else _("all but its owner"),
        Viewers.EVERYONE: _("everyone"),
    }[effect.viewers]


def _reminders(change: Change) -> Iterator[str]:
    if isinstance(change, Modifier) and is_plain_poison(change):
        yield _("Poison takes that much health on each of their turns.")
    elif isinstance(change, Modifier) and change.stat is Stat.COUNTER_ATTACK:
        yield _("Counter-attack hits back at each strike that hurts.")
    elif isinstance(change, Effect) and change.type is EffectType.PARALYZE:
        yield _("A paralysed player's card does nothing.")
    elif isinstance(change, Effect) and change.type is EffectType.INVISIBLE:
        yield _("No opponent's card can reach an invisible player. It ends early if they attack.")
    elif isinstance(change, Effect) and change.type is EffectType.HIDE_CARDS and change.viewers in _BLINDING:
        yield _("Whoever cannot see their hand plays a card at random.")
    if change.longevity:
        if change.counts is Counts.ROUND:
            yield _("Count rounds on your own turns, even skipped ones.")
        elif change.counts is Counts.ATTACK:
            yield _("An attack is any card with a strike.")
        elif change.counts is Counts.DEFENSE:
            yield _("An attack is any card with a strike that does not fizzle.")
