"""What Tickle Tournament's referee asks for in the terminal, and the cards that it lists."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.core.display import CardList
from referee.core.text import _, all_of, ngettext, with_copies
from referee.games.tickle.deck.card_text import summary_of
from referee.games.tickle.deck.cards import Instrument, TickleCard
from referee.games.tickle.deck.laughter import cheapest_way
from referee.games.tickle.display import cautions
from referee.games.tickle.engine.view import Occasion, Phase, PlayerView, Stage, TickleFacts, TickleView


def card_lists(view: TickleView) -> Sequence[CardList]:
    """The lists and Gigglers to choose from, and after that the viewer's hand."""
    deck = view.deck
    if view.phase is Phase.CHOOSE:
        lists = deck.lists.values()
        line = _("With {giggler}. {plan}")
        about = [(str(one), line.format(giggler=deck.gigglers[one.giggler], plan=one.plan).strip()) for one in lists]
        usual = {each.giggler for each in lists}
        others = [(str(giggler), summary_of(giggler)) for giggler in deck.gigglers.values() if giggler.id not in usual]
        shown = (CardList(_("Lists"), about), CardList(_("Other Gigglers"), others))
        return [each for each in shown if each.cards]
    if view.viewer is None or not view.hand:
        return []
    cards = []
    for held, copies in Counter(card.id for card in view.hand).items():
        card = deck.cards[held]
        how = " " + _("(No target.)") if card.id in view.without_target else _paid_with(card, view.players[view.viewer])
        cards.append((with_copies(card, copies), summary_of(card) + how))
    return [CardList(_("{player}'s hand").format(player=view.name(view.viewer)), cards)]


def question(view: TickleView) -> str:
    """What the game waits for, and how to type it."""
    player = view.name(view.seat)
    match view.phase:
        case Phase.CHOOSE:
            return "\n".join(_ask_list(view))
        case Phase.FIRST:
            return _("Draw lots to see who goes first. Type: first NAME")
        case Phase.MULLIGAN if view.setup.types_passes:
            message = _("{player}, keep this hand, or mulligan for one card fewer? Type: keep or mulligan")
            return message.format(player=player)
        case Phase.DISCARD:
            extra = view.players[view.seat].hand - view.deck.rules.hand
            message = ngettext(
                "{player}, discard {count} card. Type: discard CARD",
                "{player}, discard {count} cards. Type: discard CARD",
                extra,
            )
            return message.format(player=player, count=extra)
        case Phase.MAIN | Phase.MULLIGAN:
            return "\n".join(_ask_main(view))
    if view.stage is Stage.MIDDAY and not view.setup.types_passes:
        return "\n".join(_ask_combat(view))
    return _ask_chance(view)


def _ask_list(view: TickleView) -> Iterator[str]:
    message = _("{player} will take a list at random. To pick it, first type: choose {player} LIST")
    yield from (message.format(player=view.name(seat)) for seat in view.queue if seat in view.setup.computers)
    yield _("{player}, choose a list. Type: choose {player} LIST [GIGGLER]").format(player=view.name(view.seat))


def _ask_main(view: TickleView) -> Iterator[str]:
    if view.phase is Phase.MULLIGAN:
        yield _("Before the first move, anyone may type: mulligan NAME")
    if not view.setup.physical and not view.players[view.active].of(Instrument):
        yield _("Play instruments first: they are free, and are used for you when a card needs them.")
    if view.setup.physical and (warning := cautions.overtickling_warning(view.players[view.active])):
        yield warning
    message = _("{player}'s morning. Type: play, use or activate CARD; attack [CARD...]; or end")
    if view.stage is Stage.AFTERNOON:
        message = _("{player}'s afternoon. Type: play, use or activate CARD; or end")
    yield message.format(player=view.name(view.active))


def _ask_combat(view: TickleView) -> Iterator[str]:
    defender = view.combat.defender or 0
    if (view.phase is Phase.BLOCK or view.occasion is Occasion.ATTACKERS) and not view.players[defender].out:
        yield _("{player} may block. Type: block BLOCKER ATTACKER").format(player=view.name(defender))
    blocked = [attacker for _blocker, attacker in view.combat.blocks]
    if len(set(blocked)) < len(blocked):
        message = _("{player} may say who is dealt to first: order ATTACKER BLOCKER...")
        yield message.format(player=view.name(view.active))
    yield _("To settle the combat, type: fight")


def chance_prompt(facts: TickleFacts) -> str:
    """Whose chance to act it is, and what it comes before."""
    message = {
        Occasion.CARD: _("{player} may answer with a quick trick or an ability."),
        Occasion.MORNING_ENDS: _("{player} may act before {active}'s morning ends."),
        Occasion.DAY_ENDS: _("{player} may act before {active}'s afternoon ends."),
        Occasion.ATTACKERS: _("{player} may act before blockers are named."),
        Occasion.BLOCKERS: _("{player} may act before the combat is settled."),
    }[facts.occasion.as_told_in(facts.stage)]
    return message.format(player=facts.name(facts.seat), active=facts.name(facts.active))


def _ask_chance(view: TickleView) -> str:
    player = view.name(view.seat)
    if view.phase is Phase.BLOCK:
        message = _("{player}, name your blockers. Type: block BLOCKER ATTACKER, and when done: pass")
        asked = message.format(player=player)
    elif not view.is_attackers_last_chance(view.seat):
        asked = f"{chance_prompt(view)} " + _("Or type: pass, or pass day")
    elif view.combat.blocks:
        asked = _("{player}, the blockers are named. Act now, order them, or type: fight").format(player=player)
    else:
        asked = _("{player}, nothing blocks. Act now, or type: fight").format(player=player)
    if view.setup.physical and view.day <= len(view.players) and view.seat != view.active:
        return asked + "\n" + _("To be asked only when you could pay for something, type: autopass on")
    return asked


def _paid_with(card: TickleCard, player: PlayerView) -> str:
    """A note of the instruments that would pay for a card, if it needs any."""
    giggler, ready = player.giggler()[1], player.ready()
    way = cheapest_way(player.laughter.lacks(card.cost), [each.laughs for each in ready], giggler.colors)
    return " " + _("(Uses {cards}.)").format(cards=all_of(ready[place] for place, _color in way)) if way else ""
