"""How Happy Dueling is taught at the table. Most of its rules are explained as its events cite them."""

from collections.abc import Iterator

from referee.core.engine import Event
from referee.core.manual import Guide, Lesson, Teaching, TurnStep, cards_in, guide_from, lesson_on
from referee.core.text import _
from referee.games.duel.deck.cards import DuelDeck, SchoolCard
from referee.games.duel.display.scene import face_of
from referee.games.duel.engine.view import DuelView, Phase
from referee.games.duel.manual import manual


def guide(deck: DuelDeck) -> Guide:
    return guide_from(
        manual(deck),
        _("Hit the other side with monsters until its health is gone, and win the most rounds."),
        idea=["D4 health team"],
        winning=["D7 zero", "D3 length winning"],
        taught_ahead="D4",
        words={
            _("wizard, team"): "D4 team",
            _("monster"): "D6 turn no_match",
            _("school"): "D1 schools",
            _("wild"): "D5 wild",
            _("health"): "D7 zero",
            _("round, match"): "D3 length winning",
            _("aim, focus"): "D10 targets",
            _("accuracy"): "D11 accuracy",
            _("fizzle"): "D11 roll fizzle",
            _("wound, knocked out"): "D13 focus knockout",
            _("ability, stacks"): "D14 giving stacking",
        },
    )


def steps(view: DuelView) -> list[TurnStep]:
    def step(name: str, label: str, *phases: Phase) -> TurnStep:
        return TurnStep(name, lesson_on(manual(view.deck), label).text, view.phase in phases)

    wild = step(_("Name a school for wild wizards"), "D5 wild", Phase.DECLARE)
    if view.deck.rules.advanced:
        turn = [
            step(_("Play a monster and aim it"), "D10 targets", Phase.PLAY),
            step(_("Roll to hit"), "D11 roll fizzle", Phase.ROLL),
            step(_("Draw a monster"), "D9 playing", Phase.DRAW),
        ]
    else:
        turn = [
            step(_("Turn over a monster"), "D6 turn", Phase.PLAY, Phase.DRAW),
            step(_("It hits harder for each wizard of its school"), "D6 no_match ladder"),
        ]
    return [wild, *turn] if wild.is_present else turn


def lessons(view: DuelView) -> Iterator[Lesson]:
    assert view.viewer is not None
    rules, team = manual(view.deck), view.sides[view.viewer].team
    if view.phase is Phase.DECLARE:
        yield lesson_on(rules, "D5").showing(face_of(member.card) for member in team if member.school.wild)
    elif view.phase is Phase.PLAY and view.deck.rules.advanced:
        yield lesson_on(rules, "D9").showing(map(face_of, view.hand))
        yield lesson_on(rules, "D10")


def faces(event: Event) -> Iterator[str]:
    return (face_of(card) for card in cards_in(event) if isinstance(card, SchoolCard))


TEACHING = Teaching(guide=guide, steps=steps, lessons=lessons, faces=faces)
