"""What an effect does, as its card says it."""

from referee.core.text import _, all_of, ngettext, one_of, pgettext
from referee.games.cardfu.card_text.durations import for_rounds, through
from referee.games.cardfu.card_text.targets import Owned, said_of, whom, whose
from referee.games.cardfu.deck.changes import FOREVER, Effect, EffectType, LongevityType, Stat, Target, Viewers
from referee.games.cardfu.deck.vocabulary import amount_of, kind_name, kind_names


def effect_clause(effect: Effect) -> str:
    span, value = through(effect), effect.value
    match effect.type:
        case EffectType.SKIP_TURN if effect.counts is LongevityType.ROUND:
            span = for_rounds(effect.longevity)
            return said_of(effect, _("you *skip* every turn {span}"), _("{who} *skips* every turn {span}"), span=span)
        case EffectType.SKIP_TURN:
            count = effect.longevity
            of_you = ngettext("you *skip* your next turn", "you *skip* your next *{n}* turns", count)
            of_others = ngettext("{who} *skips* their next turn", "{who} *skips* their next *{n}* turns", count)
            return said_of(effect, of_you, of_others, n=count)
        case EffectType.PARALYZE:
            return said_of(effect, _("*paralyse* yourself {span}"), _("*paralyse* {who} {span}"), span=span)
        case EffectType.CLEAR:
            return _clear(effect)
        case EffectType.SHOW_CARDS:
            return _show(effect)
        case EffectType.HIDE_CARDS if effect.viewers is Viewers.HOLDER:
            of_you = _("you *cannot see* your own hand {span}")
            of_others = _("{who} *cannot see* their own hand {span}")
            return said_of(effect, of_you, of_others, span=span)
        case EffectType.HIDE_CARDS:
            message = _("*hide* {hand} from {viewers} {span}")
            return message.format(hand=whose(effect, _owned_cards()), viewers=_viewers(effect), span=span)
        case EffectType.INVISIBLE:
            return said_of(effect, _("you are *invisible* {span}"), _("{who} is *invisible* {span}"), span=span)
        case EffectType.IMMUNE:
            of_you = _("you are *immune* to new {kinds} {span}")
            of_others = _("{who} is *immune* to new {kinds} {span}")
            return said_of(effect, of_you, of_others, kinds=all_of(kind_names(effect.kinds)), span=span)
    of_you = _("the next time you would go out, come back with *{amount}*")
    of_others = _("{who}, the next time they would go out, comes back with *{amount}*")
    text = said_of(effect, of_you, of_others, amount=amount_of(Stat.HEALTH, value or 0))
    return text if effect.longevity == FOREVER else _("{clause}; this lasts {span}").format(clause=text, span=span)


def _clear(effect: Effect) -> str:
    if not effect.kinds:
        return _("clear nothing on {whom}").format(whom=whom(effect))
    if effect.value is None:
        return _("*clear* all {kinds} on {whom}").format(kinds=all_of(kind_names(effect.kinds)), whom=whom(effect))
    message = ngettext(
        "*clear* the oldest {kinds} on {whom}", "*clear* the *{n}* oldest {kinds} changes on {whom}", effect.value
    )
    holders = _("each player") if effect.target is Target.EVERYONE else whom(effect)
    return message.format(n=effect.value, kinds=one_of(map(kind_name, effect.kinds)), whom=holders)


def _show(effect: Effect) -> str:
    cards = _owned_cards(effect.value)
    if effect.viewers is Viewers.SOURCE:
        message = _("you may *see* {cards} {span}") if effect.longevity else _("*look* once at {cards}")
    else:
        message = _("*show* {cards} to {viewers} {span}") if effect.longevity else _("*show* {cards} once to {viewers}")
    return message.format(cards=whose(effect, cards), viewers=_viewers(effect), span=through(effect))


def _owned_cards(count: int | None = None) -> Owned:
    """The words for a whole hand, or for so many of its cards."""
    if not count:
        return Owned(_("your hand"), pgettext("someone's", "hand"))
    yours = ngettext("your longest-held card", "your *{n}* longest-held cards", count)
    theirs = ngettext("longest-held card", "*{n}* longest-held cards", count)
    return Owned(yours.format(n=count), theirs.format(n=count))


def _viewers(effect: Effect) -> str:
    own = effect.target is Target.SELF
    return {
        Viewers.SOURCE: pgettext("hidden from", "you"),
        Viewers.HOLDER: _("yourself") if own else _("that same player"),
        Viewers.OTHERS: _("your opponents") if own else _("all other players"),
        Viewers.EVERYONE: _("everyone"),
    }[effect.viewers]
