"""One game of CardFu with the starter cards, on one page. It has only the rules that those cards call on."""

from collections.abc import Sequence

from referee.core.printing import Grid, GridRow, Passage, QuickStart, passage
from referee.core.text import _, all_of, emphasised, ngettext, pgettext, signed
from referee.games.cardfu.deck.cards import CardFuDeck
from referee.games.cardfu.deck.changes import Change, Effect, LongevityType, Modifier, Stat, Strike, ValueType
from referee.games.cardfu.deck.house_rules import HouseRules


def quick_start(deck: CardFuDeck) -> QuickStart:
    rules = deck.rules
    changes = _starter_changes(deck)
    stats = {change.stat for change in changes if isinstance(change, Modifier)}
    levels = starts_with_levels(deck)
    counters = levels or Stat.COUNTER_ATTACK in stats or rules.counter_attack > 0
    return QuickStart(
        goal=emphasised(_("Strike your opponents down to *0 health*. The last fighter left wins.")),
        columns=(
            (_needs(deck, changes), _set_up(rules), _turn(rules, counters, levels)),
            (_lasting(changes), _easy_to_miss(rules, changes), _end()),
        ),
        bands=_example(rules, changes),
        onward=emphasised(_onward(deck, levels)),
        rules={"starter": "true", "games": "1"},
        needs=("tracks", "tokens", *(["tables"] if levels else [])),
    )


def starts_with_levels(deck: CardFuDeck) -> bool:
    """Whether a level can be reached in the first game."""
    trains = any(isinstance(each, Modifier) and each.stat is Stat.EXPERIENCE for each in _starter_changes(deck))
    return any(trains or not level.experience for level in deck.levels)


def penalty_rule(rules: HouseRules) -> str:
    """The round penalty's rule, with the fields that `penalty_values` fills. It is empty where there is none."""
    if not rules.has_penalty:
        return ""
    if not rules.penalty_every:
        return _("*Penalty:* after round {limit}, lose {penalty} health a turn, but never go below 1.")
    return ngettext(
        "*Penalty:* after round {limit}, lose {penalty} health a turn, and {penalty} more every round, but never go "
        "below 1.",
        "*Penalty:* after round {limit}, lose {penalty} health a turn, and {penalty} more every {every} rounds, but "
        "never go below 1.",
        rules.penalty_every,
    )


def penalty_values(rules: HouseRules) -> dict[str, int]:
    return {"limit": rules.round_limit, "penalty": rules.penalty, "every": rules.penalty_every}


def _starter_changes(deck: CardFuDeck) -> list[Change]:
    return [change for card in deck.starter for change in deck.cards[card].changes]


def _onward(deck: CardFuDeck, has_levels: bool) -> str:
    extras = [pgettext("the rulebook adds", "levels")] if deck.levels and not has_levels else []
    if deck.power_ups:
        extras += (pgettext("the rulebook adds", "points"), pgettext("the rulebook adds", "power-ups"))
    adds = _("The rulebook adds {extras}.").format(extras=all_of([*extras, _("a match of several games")]))
    if not deck.has_more_than_starter:
        return adds
    shuffle = _("*The full game:* shuffle in the other cards.")
    if deck.power_ups:
        shuffle = _("*The full game:* shuffle in the other cards, but not the power-ups.")
    return f"{shuffle} {adds}"


def _example(rules: HouseRules, changes: Sequence[Change]) -> list[list[Grid]]:
    """A worked example: the deck's first strike against its first shield, if it has them."""
    strikes = (change.value for change in changes if isinstance(change, Strike))
    shields = (change.value for change in changes if isinstance(change, Modifier) and _adds_shield(change))
    strike = next(strikes, 0)
    if not strike:
        return []
    attack, shield = rules.attack, max(0, rules.shield + next(shields, 0))
    damage = max(0, strike + attack - shield)
    head = (_("Strike"), _("Your attack"), _("Their shield"), _("Damage"), _("Their health"))
    health = _("{before} to {after}").format(before=rules.health, after=max(0, rules.health - damage))
    row = GridRow((str(strike), signed(attack), f"−{shield}", f"= {damage}", health))
    return [[Grid(_("For example"), head, [row])]]


def _adds_shield(change: Modifier) -> bool:
    return change.stat is Stat.SHIELD and change.value_type is ValueType.RELATIVE and change.value > 0


def _needs(deck: CardFuDeck, changes: Sequence[Change]) -> Passage:
    count = sum(deck.starter.values())
    rolls = any(change.takes_roll for change in changes)
    lines = [
        ngettext(
            "*2 to 4 players*, and the *{count}* card marked Starter.",
            "*2 to 4 players*, and the *{count}* cards marked Starter.",
            count,
        ),
        _("The tracks, the tokens and *two dice*.") if rolls else _("The tracks and the tokens."),
    ]
    return passage(_("You need"), "mdi-cards", lines, count=count)


def _set_up(rules: HouseRules) -> Passage:
    lines = [
        _("Each take a page of tracks. Put markers on the Start spaces: you have *{health}* health."),
        ngettext(
            "Shuffle, and deal *{hand}* card each. Keep it secret. The rest are the draw pile.",
            "Shuffle, and deal *{hand}* cards each. Keep them secret. The rest are the draw pile.",
            rules.hand,
        ),
        _("Draw lots for who goes first. A new *round* starts each time play comes back to them."),
    ]
    return passage(_("Set up"), "mdi-flag", lines, numbered=True, health=rules.health, hand=rules.hand)


def _turn(rules: HouseRules, counters: bool, levels: bool) -> Passage:
    lines = [
        _("*Play one card*, and choose one opponent for it. You cannot pass."),
        _("Roll two dice for each *%* on it, or for each try. On a sum that it lists, that part *fizzles*: skip it."),
        _("Gain any *experience*, and any level that it reaches in the level table.") if levels else "",
        _("Make any changes to *shield* and *attack*."),
        _("Pay any *penalty* for the round.") if rules.has_penalty else "",
        _(
            "*Strike:* its number, plus your attack, less their shield, comes off their health. It is never less than "
            "0."
        ),
        _("Whoever a strike hurt hits back with their *counter-attack*, if they are still in.") if counters else "",
        _("Gain health first, and then lose health to *poison* and the like."),
        _("Discard the card, and *draw* a new one."),
    ]
    return passage(_("Your turn"), "mdi-autorenew", lines, numbered=True)


def _lasting(changes: Sequence[Change]) -> Passage:
    counts_vary = any(change.counts is not LongevityType.TURN for change in changes)
    lines = [
        _("When a card says *3 turns*, put its token on the 3 of *What lasts*, on the page of the player it reaches."),
        _("*Next turn* means 1. The turn that it arrives never counts."),
        _("On each of that player's own turns, its poison or healing works, and the token moves down one."),
        _("After its last turn, take the token off. Take back any shield or attack that it gave."),
        _("Some count rounds or attacks instead, as their cards say.") if counts_vary else "",
        _("A change for *this turn* ends with the turn."),
    ]
    if not any(change.longevity for change in changes):
        lines = [_("A change to shield or attack lasts as long as its card says.")]
    return passage(_("What lasts"), "mdi-timer-sand", lines)


def _easy_to_miss(rules: HouseRules, changes: Sequence[Change]) -> Passage:
    has_effects = any(isinstance(change, Effect) for change in changes)
    lines = [
        _("A shield does not wear out. It meets *each* strike, and never stops poison."),
        _("Shields add up, and so do poisons."),
        _("Health never goes above *{most}*."),
        _("One roll serves for all of a strike's targets."),
        penalty_rule(rules),
        _("A card's other effects happen before its numbers.") if has_effects else "",
        _("If the pile runs out, shuffle the discards."),
    ]
    values = {"most": rules.max_health, **penalty_values(rules)}
    return passage(_("Easy to miss"), "mdi-lightbulb-on", lines, numbered=False, **values)


def _end() -> Passage:
    lines = [
        _("At *0 health* you are out at once."),
        _("The last one standing wins there and then, before any poison. Nobody standing? A draw."),
    ]
    return passage(_("How it ends"), "mdi-flag-checkered", lines)
