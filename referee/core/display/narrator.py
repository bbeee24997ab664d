"""Telling events in words, each only to those who may know of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from referee.core.decks import Deck
from referee.core.engine import (
    Corrected,
    Event,
    Facts,
    Forced,
    HandedOver,
    LeftOut,
    Renamed,
    Restarted,
    Setup,
    TextByHand,
)
from referee.core.text import _, all_of, pgettext, with_icon_words


class Explanation(NamedTuple):
    """One step in the arithmetic behind a result, and the rule that it follows."""

    text: str
    rule: str


@dataclass(frozen=True)
class Narration:
    """How a game words its own events. Each function is also given the match's deck and players."""

    tell: Callable[[Event, Any], str]  # A sentence for the news.
    explain: Callable[[Event, Any], Iterable[Explanation]] | None = None  # For `why`. By default, the same sentence.
    # What a player should agree to before a line with these events is taken. Most lines have nothing.
    caution: Callable[[Sequence[Event], Any], str] = lambda events, facts: ""


class Narrator:
    """Words the events of one match. It is never given the state, so it can tell no secret."""

    def __init__(self, narration: Narration, deck: Deck, setup: Setup) -> None:
        self._narration = narration
        self._facts = Facts(deck, setup)

    def tell(self, event: Event) -> str:
        """One event as a sentence."""
        return _tell_shared(event, self._facts.setup) or self._narration.tell(event, self._facts)

    def news(self, events: Iterable[Event]) -> Sequence[str]:
        """What everyone is told, with a line for each action and its results."""
        lines: list[str] = []
        action = None  # The line that results run on from. A card's text by hand comes after them.
        for event in (event for event in events if event.is_news):
            if event.runs_on and action is not None:
                lines[action] += " " + self.tell(event)
            else:
                action = action if isinstance(event, TextByHand) else len(lines)
                lines.append(self.tell(event))
        return lines

    def private_news(self, events: Iterable[Event], seat: int) -> Sequence[str]:
        """What a seat is told, and not everyone."""
        secret = (event for event in events if event.visible_to(seat) and not event.visible_to(None))
        return [self.tell(event) for event in secret if not event.routine]

    def caution(self, events: Sequence[Event]) -> str:
        """What a player should agree to before a line with these events is taken, if anything."""
        setup = self._facts.setup
        if setup.computers and any(isinstance(each, TextByHand) and setup.has_hands(each.seat) for each in events):
            return _(
                "The computer replies at once. If this card's text must count before that, correct the numbers first."
            )
        return self._narration.caution(events, self._facts)

    def why(self, events_backward: Iterable[Event]) -> Sequence[str]:
        """Explain the last result, given a match's events from the newest back."""
        events: list[Event] = []
        for event in events_backward:
            if event.visible_to(None):
                events.append(event)
                if event.opens_result:
                    break
        return self.explain(reversed(events))

    def explain(self, events: Iterable[Event]) -> Sequence[str]:
        """The arithmetic behind the public ones of some events, a step to a line, each with its rule."""
        lines = []
        for event in events:
            if correction := _tell_shared(event, self._facts.setup):
                lines.append(correction)
            elif event.visible_to(None):
                cited = _("{reason} ({rule})")
                lines += (cited.format(reason=text, rule=rule) if rule else text for text, rule in self._steps(event))
        return lines

    def _steps(self, event: Event) -> Iterable[Explanation]:
        explain = self._narration.explain
        return explain(event, self._facts) if explain else [Explanation(self.tell(event), event.rule)]


def _tell_shared(event: Event, setup: Setup) -> str | None:
    """Word an event that every game has, such as a correction. Returns None for a game's own event."""
    players = setup.players
    match event:
        case TextByHand(seat=seat, card=card) if setup.has_hands(seat):
            message = _("By hand, for {card}: {text} Do that, and correct any numbers that it changes.")
            return message.format(card=card, text=" ".join(with_icon_words(card.by_hand.rich).split()))
        case TextByHand(seat=seat, card=card):
            return _("{player} is a computer, and skips the text of {card}.").format(player=players[seat], card=card)
        case LeftOut(seat=seat, card=card):
            return _("{player} leaves out {card}, and draws another.").format(player=players[seat], card=card)
        case Corrected(is_shared=True, attribute=attribute, before=before, after=after):
            message = _("Correction to the {attribute}: {after}, not {before}.")
            return message.format(attribute=counter_name(attribute), before=before, after=after)
        case Corrected(seat=seat, attribute=attribute, after=after, meanings=meanings) if meanings:
            message = _("Correction to {player}, {attribute}: {state}.")
            return message.format(player=players[seat], attribute=counter_name(attribute), state=_(meanings[after]))
        case Corrected(seat=seat, attribute=attribute, before=before, after=after):
            message = _("Correction to {player}'s {attribute}: {after}, not {before}.")
            return message.format(player=players[seat], attribute=counter_name(attribute), before=before, after=after)
        case Forced():
            return _("Correction: the next card is taken against the count.")
        case HandedOver(seat=seat, to_computer=to_computer):
            message = _("The computer now plays {player}.") if to_computer else _("{player} plays on in person.")
            return message.format(player=players[seat])
        case Renamed(before=before, after=after):
            return _("{before} is now called {after}.").format(before=before, after=after)
        case Restarted():
            return _("A rematch begins.")
    return None


def counter_name(typed: str) -> str:
    """A counter's name in the reader's language, from the English that is typed for it.

    Each game marks the words of its own counters for the catalogue.
    """
    whole = typed.replace("-", " ")
    start, _space, last = whole.rpartition(" ")
    if not start or _(whole) != whole:
        return _(whole)
    if last.isdecimal():
        return pgettext("as in: wounds 2", "{counter} {place}").format(counter=_(start), place=last)
    return pgettext("as in: giggler tickles", "{subject} {counter}").format(subject=_(start), counter=_(last))


def result_text(winners: Sequence[int], setup: Setup) -> str:
    """Who has won a finished match, in a sentence."""
    names = [setup.players[seat] for seat in winners]
    if len(names) > 1:
        return _("{players} win!").format(players=all_of(names))
    if names:
        return _("{player} wins!").format(player=names[0])
    return _("It is a draw.") if len(setup.players) > 1 else _("The game is lost.")
