"""How CardFu is taught at the table. Most of its rules are explained as its events cite them."""

from collections.abc import Iterator

from referee.core.manual import Guide, Lesson, Teaching, TurnStep, guide_from, lesson_on
from referee.core.text import _
from referee.games.cardfu.deck.cards import CardFuDeck
from referee.games.cardfu.engine.view import CardFuView, Phase
from referee.games.cardfu.manual import manual


def guide(deck: CardFuDeck) -> Guide:
    return guide_from(
        manual(deck),
        _("Strike the others down to 0 health. The last one standing wins the game."),
        idea=["C1 start"],
        winning=["C3 out", "C26 games winner"],
        taught_ahead="C2 C11 C12 C27",
        words={
            _("health"): "C1 start maximum",
            _("strike"): "C7 strike instant",
            _("attack, damage"): "C13 damage",
            _("shield"): "C13 blocked lasting",
            _("counter-attack"): "C14 meaning shield",
            _("fizzle, percentage"): "C5 chance partial",
            _("magic, healing, curse, training"): "C7 kinds label",
            _("poison"): "C9 each",
            _("turn"): "C8 turns",
            _("round"): "C12 rounds",
            _("undone, expire"): "C10 fates undone",
            _("level, experience"): "C15 gains kept",
            _("penalty"): "C16 limit",
            _("skip"): "C17 meaning",
            _("paralysed, paralysis"): "C18 meaning",
            _("clear"): "C19 meaning",
            _("invisible, invisibility"): "C22 unreachable attacking",
            _("immune, immunity"): "C23 meaning",
            _("reincarnate, reincarnation"): "C24 meaning",
            _("points"): "C25 strikes amount",
            _("match"): "C26 games winner",
            _("power-up"): "C28 when spent",
            _("profile"): "C29 meaning",
        },
    )


def steps(view: CardFuView) -> list[TurnStep]:
    def step(name: str, label: str, *phases: Phase) -> TurnStep:
        return TurnStep(name, lesson_on(manual(view.deck), label).text, view.phase in phases)

    if view.phase is Phase.SHOP:
        return [step(_("Between games: buy power-ups"), "C27 when limits", Phase.SHOP)]
    return [
        step(_("Play a card"), "C2 one_card", Phase.PLAY, Phase.PICK, Phase.AIM),
        step(_("Roll for it"), "C5 chance partial", Phase.ROLL),
        step(_("Do what it says"), "C4 reach"),
        step(_("Draw a card"), "C2 draw", Phase.DRAW),
    ]


def lessons(view: CardFuView) -> Iterator[Lesson]:
    assert view.viewer is not None
    rules, hand = manual(view.deck), view.fighters[view.viewer].cards
    if view.phase is Phase.SHOP:
        yield lesson_on(rules, "C27 when limits")
    elif view.phase is Phase.PLAY:
        yield lesson_on(rules, "C2 one_card draw").showing(card.id for card in hand)
        if view.held_by(view.viewer):
            yield lesson_on(rules, "C28").showing(each.id for each in view.held_by(view.viewer))


TEACHING = Teaching(guide=guide, steps=steps, lessons=lessons)
