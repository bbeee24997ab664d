"""How Tickle Tournament is taught at the table: which part of which rule matters when."""

from collections.abc import Iterator

from referee.core.manual import Guide, Lesson, Teaching, TurnStep, guide_from, lesson_on
from referee.core.text import _, number
from referee.games.tickle.deck.abilities import AbilityTrigger
from referee.games.tickle.deck.cards import Character, Instrument, StateCard, TickleCard, TickleDeck, Trick
from referee.games.tickle.display.scene import face_of
from referee.games.tickle.engine.view import Phase, PlayerView, Stage, TickleView
from referee.games.tickle.manual import manual


def guide(deck: TickleDeck) -> Guide:
    goal = _("Wound the others down to 0 life, or tickle them down to {breath} breath.")
    return guide_from(
        manual(deck),
        goal.format(breath=number(deck.rules.breath_limit)),
        idea=["T11 start meaning"],
        winning=["T13 losing winning", "T13 empty_deck", "T11 meaning"],
        taught_ahead="T1 T2 T3 T4 T5 T6 T7 T8 T9 T10 T11 T13 T15 T16 T17 T18 T19 T21 T22",
        words={
            _("list, deck"): "T16 lists",
            _("Giggler"): "T1 mascot numbers",
            _("instrument"): "T2 meaning free",
            _("restriction"): "T2 restriction",
            _("character, power, toughness, tickle power, tickle toughness"): "T3 numbers",
            _("trick"): "T4 trick",
            _("quick, quick trick"): "T4 quick",
            _("state"): "T4 state",
            _("laugh, laughter"): "T5 using color",
            _("ready, used"): "T5 using again",
            _("cost, yellow, blue, green, mauve, red"): "T6 cost colors",
            _("faint, wake, asleep"): "T10 waking idle",
            _("life, breath"): "T11 start meaning",
            _("wound"): "T15 destroyed equal",
            _("tickle"): "T15 fainting equal",
            _("destroy"): "T15 destroyed",
            _("tangled"): "T14 when effect",
            _("mulligan"): "T16 mulligan",
            _("day, morning, afternoon"): "T17 stages playing",
            _("dawn, breakfast"): "T17 dawn breakfast",
            _("evening, heal"): "T17 discarding healing",
            _("attack, attacker, combat, midday"): "T18 attackers blows",
            _("attack zone"): "T18 zone cannot_block",
            _("block, blocker"): "T18 blockers blocked",
            _("chance, pass"): "T19 tricks passing",
            _("ability, activate, once a day"): "T20 when activated",
            _("boost"): "T21 boosts",
        },
    )


def steps(view: TickleView) -> list[TurnStep]:
    has_begun = view.day > 0 and view.phase not in (Phase.MULLIGAN, Phase.OVER)

    def step(name: str, label: str, stage: Stage | None = None) -> TurnStep:
        return TurnStep(name, lesson_on(manual(view.deck), label).text, has_begun and view.stage is stage)

    return [
        step(_("Dawn: ready, draw"), "T17 dawn breakfast"),
        step(_("Morning: play"), "T17 playing", Stage.MORNING),
        step(_("Midday: attack"), "T18 attackers blockers", Stage.MIDDAY),
        step(_("Afternoon: play"), "T17 playing", Stage.AFTERNOON),
        step(_("Evening: cards heal"), "T17 discarding healing", Stage.EVENING),
    ]


def lessons(view: TickleView) -> Iterator[Lesson]:
    assert view.viewer is not None
    player = view.players[view.viewer]
    titles = {"T16 lists": _("Lists"), "T16 mulligan": _("Mulligan"), "T18 blockers gang": _("Blocking")}
    tips = {
        "T2 meaning free": _("Instruments pay for all your other cards, so a good hand has two or more."),
        "T19 tricks instruments": _(
            'The screen stops only when you could act, unless you tap "Ask me at every chance".'
        ),
        "T5 using again": _("On this screen, just tap the card that you want: your instruments are used for you."),
    }
    for label, cards in _topics(view, player):
        lesson = lesson_on(manual(view.deck), label).showing(face_of(card, player.deck_list) for card in cards)
        yield lesson._replace(title=titles.get(label, lesson.title))
        if label in tips:
            yield Lesson(f"{label} tip", lesson.title, tips[label])


def _topics(view: TickleView, player: PlayerView) -> Iterator[tuple[str, list[TickleCard]]]:
    """Yield the label of each lesson that matters now, with the cards that it is about."""
    in_play = [shown.piece.card for shown in player.pieces]
    fighting = [piece.card for piece in player.in_play if piece.fighting]
    match view.phase:
        case Phase.CHOOSE:
            gigglers: list[TickleCard] = [view.deck.gigglers[each.giggler] for each in view.deck.lists.values()]
            yield "T16 lists", gigglers
        case Phase.MULLIGAN:
            instruments: list[TickleCard] = [card for card in view.hand if isinstance(card, Instrument)]
            yield "T2 meaning free", instruments
            yield "T16 mulligan", []
        case Phase.MAIN:
            yield from _topics_of_own_day(view, player, in_play)
        case Phase.BLOCK:
            yield "T18 blockers gang", fighting
        case Phase.CHANCE if not fighting:
            yield "T19 tricks instruments", []
        case Phase.DISCARD:
            yield "T17 discarding", []
    if view.stage is Stage.MIDDAY and fighting:
        yield "T18 blows", fighting
        yield "T15 destroyed fainting equal", fighting
    if fainted := [piece.card for piece in player.in_play if piece.asleep]:
        yield "T10 waking idle", fainted
    if player.pieces and player.giggler()[0].asleep:
        yield "T8 fainting", in_play[:1]
        yield "T9 breath", in_play[:1]
    if player.breath <= 0:
        yield "T12", []


def _topics_of_own_day(
    view: TickleView, player: PlayerView, in_play: list[TickleCard]
) -> Iterator[tuple[str, list[TickleCard]]]:
    """A card's kind is taught once the instruments in play could pay for it."""
    instruments = [card for card in in_play if isinstance(card, Instrument)]
    laughs = sum(card.laughs for card in instruments)
    payable = [card for card in view.hand if 0 < card.cost.total <= laughs]
    characters: list[TickleCard] = [card for card in in_play if isinstance(card, Character)]
    on_table: list[TickleCard] = [piece.card for piece in player.in_play if isinstance(piece.card, Character)]
    topics: dict[str, list[TickleCard]] = {
        "T2 restriction": [card for card in view.hand if isinstance(card, Instrument)],
        "T5 using again": list(instruments),
        "T6 cost": (payable or [card for card in view.hand if card.cost.total]) if instruments else [],
        "T7": payable,
        "T3 numbers": [card for card in payable if isinstance(card, Character)],
        "T15 destroyed fainting equal": on_table if payable else [],
        "T4 trick quick": [card for card in payable if isinstance(card, Trick)],
        "T4 state": [card for card in payable if isinstance(card, StateCard)],
        "T18 attackers new cannot_block": characters if view.stage is Stage.MORNING else [],
        "T20 activated": [card for card in in_play if AbilityTrigger.ACTIVATE in card.abilities]
        if view.day > 2
        else [],
        "T8 fainting": in_play[:1] if 2 * laughs > player.giggler()[1].toughness else [],
    }
    yield "T17 playing", []
    yield from ((label, cards) for label, cards in topics.items() if cards)


TEACHING = Teaching(guide=guide, steps=steps, lessons=lessons)
