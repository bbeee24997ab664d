"""A day of the worked example as a strip of panels. Every card and number in it comes from the day's events."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple, TypeVar

from referee.core.engine import Event, ResultEvent
from referee.core.manual import ExampleStep
from referee.core.printing import Face, Panel, Thing
from referee.core.text import Rich, Span, _, all_of, bound_to_numbers, emphasised, ngettext, number
from referee.games.tickle.deck.abilities import ActionType
from referee.games.tickle.deck.cards import Instrument, TickleCard, TickleDeck
from referee.games.tickle.deck.laughter import Laughter
from referee.games.tickle.deck.vocabulary import laughter_text, marks
from referee.games.tickle.engine import events
from referee.games.tickle.engine.pieces import PieceLabel
from referee.games.tickle.engine.view import TickleView
from referee.games.tickle.faces import designs, front

EventT = TypeVar("EventT", bound=Event)


class DayPart(Enum):
    """What a panel shows."""

    ABILITY = auto()
    DRAW = auto()
    INSTRUMENTS = auto()
    LAUGH = auto()
    PAY = auto()
    ATTACK = auto()
    BLOCK = auto()
    UNBLOCKED = auto()
    EVENING = auto()
    END = auto()


class PicturedDay(NamedTuple):
    """One player's day, in the order that it happened."""

    title: str
    moments: Sequence[tuple[DayPart, Panel]]

    @property
    def panels(self) -> list[Panel]:
        return [panel for _moment, panel in self.moments]


def pictured_day(deck: TickleDeck, players: Sequence[str], step: ExampleStep) -> PicturedDay:
    """Picture a day of plain play for two: instruments, one character, and an attack that meets one blocker at most."""
    began = _all(events.DayBegan, step.events)[0]
    title = _("Day {day}: {player}").format(day=began.day, player=players[began.seat])
    return PicturedDay(title, list(_Day(deck, players, step, began.seat).moments()))


@dataclass(frozen=True)
class _Day:
    """Makes the panels of one seat's day."""

    deck: TickleDeck
    players: Sequence[str]
    step: ExampleStep
    seat: int

    def moments(self) -> Iterator[tuple[DayPart, Panel]]:
        happened = self.step.events
        instruments = [event for event in _all(events.Played, happened) if isinstance(event.card, Instrument)]
        uses = _all(events.Used, happened)
        for at, event in enumerate(happened):
            if isinstance(event, events.Triggered):
                yield DayPart.ABILITY, self._ability(event, list(takewhile(_is_ability_result, happened[at + 1 :])))
            elif _is_breakfast(event):
                drawn = [each.card for each in _all(events.TurnedUp, happened[at:]) if each.seat == self.seat]
                yield DayPart.DRAW, self._draw(drawn[0])
            elif instruments and event is instruments[0]:
                yield DayPart.INSTRUMENTS, self._instruments([each.card for each in instruments])
            elif uses and event is uses[0]:
                yield DayPart.LAUGH, self._laugh(uses)
            elif isinstance(event, events.Played) and not isinstance(event.card, Instrument):
                yield DayPart.PAY, self._pay(event)
            elif isinstance(event, events.Attacked):
                yield DayPart.ATTACK, self._attack(event)
            elif isinstance(event, events.Fought):
                yield from self._fight(list(takewhile(_is_in_combat, happened[at:])))
            elif isinstance(event, events.EveningBegan) and _all(events.Attacked, happened):
                yield DayPart.EVENING, self._evening()
            elif isinstance(event, events.Ended):
                yield DayPart.END, self._end([*_all(events.Lost, happened), event])

    def _ability(self, triggered: events.Triggered, results: Sequence[Event]) -> Panel:
        return Panel(_("An ability"), [self._piece(triggered.label)], self._told([triggered, *results]))

    def _draw(self, card: TickleCard) -> Panel:
        own = self._view.players[self.seat].deck_list
        backs = [design.back for design in designs(self.deck) if own and design.part == own.id]
        things = [Thing(backs[-1:], [_("Deck")]), Thing([self._front(card, self.seat)], [_("Hand")])]
        return Panel(_("Draw"), things, emphasised(_("{player} draws a card."), player=self._player))

    def _instruments(self, cards: Sequence[TickleCard]) -> Panel:
        caption = emphasised(_("{player} plays {cards}, for free."), player=self._player, cards=_names(cards))
        return Panel(_("Instruments"), [Thing([self._front(card, self.seat) for card in cards])], caption)

    def _laugh(self, uses: Sequence[events.Used]) -> Panel:
        last = uses[-1]
        laughs = sum(use.instrument.laughs for use in uses)
        instruments = [self._front(use.instrument, self.seat) for use in uses]
        things = [
            Thing(instruments, [_laughter(last.laughter)], sideways=True),
            Thing([self._front(last.giggler, self.seat)], [_taken(ActionType.TICKLE, laughs)]),
        ]
        message = ngettext(
            "{player} turns an instrument sideways, and {giggler} laughs.",
            "{player} turns {count} instruments sideways, and {giggler} laughs.",
            len(uses),
        )
        caption = emphasised(message, player=self._player, count=len(uses), giggler=last.giggler)
        return Panel(_("Make laughter"), things, caption)

    def _pay(self, played: events.Played) -> Panel:
        things = [
            Thing(icon="mdi-emoticon-excited", label=[_("Pay {cost}").format(cost=_laughter(played.cost))]),
            Thing([self._front(played.card, self.seat)]),
        ]
        caption = emphasised(_("{player} plays {card}."), player=self._player, card=played.card)
        if played.after.total:
            caption += (Span(" " + _("The spare laughter is lost.")),)
        return Panel(_("Spend it"), things, caption)

    def _attack(self, attacked: events.Attacked) -> Panel:
        cards = [label.card for label in attacked.attackers]
        fan = Thing([self._front(card, self.seat) for card in cards])
        caption = emphasised(_("{player} attacks with {cards}."), player=self._player, cards=_names(cards))
        return Panel(_("Attack"), [fan], caption)

    def _fight(self, combat: Sequence[Event]) -> Iterator[tuple[DayPart, Panel]]:
        for block in _all(events.Blocked, self.step.events):
            yield DayPart.BLOCK, self._block(block, combat)
        if through := [blow for blow in _all(events.Dealt, combat) if isinstance(blow.target, int)]:
            yield DayPart.UNBLOCKED, self._unblocked(through, combat)

    def _block(self, block: events.Blocked, combat: Sequence[Event]) -> Panel:
        things, outcomes = [], []
        for fighter in (block.attacker, block.blocker):
            # Each player has one card in this fight, so its owner tells it from the other.
            taken = [each for each in _all(events.Marked, combat) if each.label.owner == fighter.owner]
            fell = [each for each in _all(events.Turned, combat) if each.label.owner == fighter.owner]
            label = [_taken(each.action_type, each.amount) for each in taken]
            label += [_("Faints!") if each.action_type is ActionType.FAINT else _("Destroyed!") for each in fell]
            things.append(self._piece(fighter, label))
            outcomes += fell
        blocks = _("{player} blocks with {card}.").format(player=self._opponent, card=block.blocker.card)
        told = [self.step.narrator.tell(outcome) for outcome in outcomes] or [_("Both can take it.")]
        return Panel(_("Block"), things, (Span(" ".join([blocks, *told])),), "mdi-sword-cross")

    def _unblocked(self, blows: Sequence[events.Dealt], combat: Sequence[Event]) -> Panel:
        cards = list({str(blow.source): blow.source.card for blow in blows}.values())
        life = [loss for loss in _all(events.LostLife, combat) if loss.seat != self.seat]
        breath = [loss for loss in _all(events.LostBreath, combat) if loss.seat != self.seat]
        losses = [_("Life {change}").format(change=_fall(loss)) for loss in life]
        losses += [_("Breath {change}").format(change=_fall(loss)) for loss in breath]
        things = [Thing([self._front(card, self.seat) for card in cards]), Thing(icon="mdi-account", label=losses)]
        caption = emphasised(
            _("Nobody blocks {cards}, so {player} is hit."), cards=_names(cards), player=self._opponent
        )
        return Panel(_("No block"), things, caption)

    def _evening(self) -> Panel:
        piece, giggler = self._view.players[self.seat].giggler()
        message = _("{giggler} stays awake. All wounds and tickles are wiped off the cards.")
        if piece.tickles > giggler.toughness:
            message = _("{giggler} faints. All wounds and tickles are wiped off the cards.")
        label = [marks(ActionType.TICKLE, piece.tickles), _("Toughness {number}").format(number=giggler.toughness)]
        return Panel(
            _("Evening"), [Thing([self._front(giggler, self.seat)], label)], emphasised(message, giggler=giggler)
        )

    def _end(self, ending: Sequence[Event]) -> Panel:
        return Panel(_("The end"), [Thing(icon="mdi-trophy")], self._told(ending))

    def _told(self, happened: Sequence[Event]) -> Rich:
        return (Span(" ".join(self.step.narrator.tell(event) for event in happened if event.is_news)),)

    def _piece(self, label: PieceLabel, words: Sequence[str] = ()) -> Thing:
        return Thing([self._front(label.card, label.owner)], words)

    def _front(self, card: TickleCard, owner: int) -> Face:
        return front(card, self._view.players[owner].deck_list)

    @property
    def _view(self) -> TickleView:
        """The table as the day ends, before the evening wipes it."""
        view: TickleView = self.step.view
        return view

    @property
    def _player(self) -> str:
        return self.players[self.seat]

    @property
    def _opponent(self) -> str:
        return self.players[1 - self.seat]


def _all(kind: type[EventT], happened: Iterable[Event]) -> list[EventT]:
    return [event for event in happened if isinstance(event, kind)]


def _is_breakfast(event: Event) -> bool:
    return isinstance(event, events.Drew) and event.rule == "T17"


def _is_ability_result(event: Event) -> bool:
    """Whether an event that follows an ability is still one of its results."""
    has_own_panel = isinstance(event, events.Triggered | events.LaughterFaded | events.Lost) or _is_breakfast(event)
    return isinstance(event, ResultEvent | events.TurnedUp) and not has_own_panel


def _is_in_combat(event: Event) -> bool:
    return not isinstance(event, events.AfternoonBegan | events.EveningBegan)


def _names(cards: Sequence[TickleCard]) -> str:
    """Some cards by name, as in "2 × Pom-Pom and Paintbrush"."""
    names = [str(card) for card in cards]
    return all_of([f"{names.count(name)} × {name}" if names.count(name) > 1 else name for name in dict.fromkeys(names)])


def _laughter(laughter: Laughter) -> str:
    """An amount of laughter, in which no line breaks after a number."""
    return bound_to_numbers((Span(laughter_text(laughter)),))[0].text


def _taken(action_type: ActionType, count: int) -> str:
    return _("Takes {marks}").format(marks=marks(action_type, count))


def _fall(loss: events.LostLife | events.LostBreath) -> str:
    return f"{number(loss.after + loss.amount)}\u00a0→\u00a0{number(loss.after)}"
