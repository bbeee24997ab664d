"""Looking for the fewest and smallest changes that bring a deck's figures into their ranges.

Each round plays the deck as it now stands, and then turns one number for each figure that is off. A card's figure
hardly depends on another card's numbers, so all the cards are worked on at once. The figures of the whole game depend
on everything, so they are taken one at a time, and only once the cards have had their first rounds.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice, zip_longest

from referee.balance.estimates import FEWEST, Estimate, pooled
from referee.balance.experiment import Focus
from referee.balance.findings import Findings
from referee.balance.tuning.aims import AimedFigure, Range, Topic, figures_of
from referee.balance.tuning.levers import Attempt, Lever, card_levers
from referee.balance.tuning.schedule import Schedule
from referee.balance.tuning.trials import Trials
from referee.cdl.numbers import DeckNumber, NumberSort
from referee.core.text import _

Key = tuple[str, str, str]
_MOST_NEW_CARDS = 4  # That are taken up in one round.
_CARDS_OF_A_LIST = 3  # That are changed for its sake.
_MOST_SCREENED = 8
_SCREENING_ROUNDS = 2  # A screening plays as many matches as so many rounds.
_SCREENING_STEPS = 2
_GAME_ROUNDS = 2  # That are kept for the figures of the whole game, beside a screening.


class ChangeSearch:
    """One search, with the changes that it has made so far and the figure for whose sake each was made."""

    def __init__(
        self, trials: Trials, schedule: Schedule, numbers: Sequence[DeckNumber], aims: Mapping[Topic, Range]
    ) -> None:
        self._trials, self._schedule, self._numbers, self._aims = trials, schedule, numbers, aims
        self._rounds = 0
        self._screened: dict[Key, set[DeckNumber]] = {}  # The numbers that have been tried for each figure.
        self._values: dict[str, int] = {}
        self._attempts: dict[Key, Attempt] = {}
        self._seen: dict[tuple[Key, object], list[Estimate]] = {}  # By the figure, and the values that bear on it.
        self.reasons: dict[str, AimedFigure] = {}  # By a number's key.
        self.figures: dict[Key, AimedFigure] = {}  # As they last stood.

    @property
    def changes(self) -> dict[str, int]:
        return {each.key: self._values[each.key] for each in self._numbers if self._is_changed(each)}

    def run(self, has_market: bool) -> None:
        """Go on until every figure is in its range, or the time is used up."""
        _findings, figures = self._play(
            Focus.MATCHES
        )  # It may be short, as it sets the pace, so nothing is turned yet.
        if has_market:  # Its cards take trial matches, which say nothing of the other figures.
            is_off = any(figure.is_off for figure in figures)
            self._go_on_until(_SCREENING_ROUNDS + _GAME_ROUNDS if is_off else 1, Focus.PICKS)
        self._go_on_until(0, Focus.MATCHES)

    def _go_on_until(self, rounds_left: int, focus: Focus) -> None:
        """Play rounds until only so many are left, or until all that they measure is in its range."""
        while True:
            tested = self.changes
            findings, figures = self._play(focus)
            if self._schedule.rounds_left <= rounds_left or not any(figure.excess for figure in figures):
                self._conclude(figures)
                return
            self._work_on_cards(figures, findings)
            is_late = self._schedule.rounds_left <= _SCREENING_ROUNDS + _GAME_ROUNDS
            if focus is Focus.MATCHES and (self.changes == tested or is_late):
                self._work_on_the_game(figures, findings)
            if not self._trials.is_playable(self.changes):
                for attempt in self._attempts.values():
                    attempt.drop_untested(self._values)

    def _conclude(self, figures: Sequence[AimedFigure]) -> None:
        """End every attempt that is under way, by the last round's figures."""
        by_key = {figure.key: figure for figure in figures}
        for key, attempt in self._attempts.items():
            attempt.conclude(by_key.get(key), self._values)
        self._attempts.clear()

    def _play(self, focus: Focus) -> tuple[Findings, list[AimedFigure]]:
        """Play a round with the changes so far, and return the figures that it measures."""
        self._rounds += 1
        title = _("Round {number}").format(number=self._rounds)
        (findings,) = self._trials.play([self.changes], self._schedule.take(focus), focus, title)
        measured = (each for each in figures_of(findings, self._aims) if each.card or focus is Focus.MATCHES)
        figures = list(map(self._with_earlier, measured))
        self.figures |= {figure.key: figure for figure in figures}
        return findings, figures

    def _is_changed(self, number: DeckNumber) -> bool:
        return self._values.get(number.key, number.value) != number.value

    def _with_earlier(self, figure: AimedFigure) -> AimedFigure:
        """A figure, pooled with those of the earlier rounds in which the numbers that bear on it were the same."""
        own = {each.key for each in self._numbers if each.card == figure.card}
        values = frozenset(pair for pair in self.changes.items() if pair[0] in own or not figure.card)
        estimates = self._seen.setdefault((figure.key, values), [])
        estimates.append(figure.estimate)
        return figure._replace(estimate=pooled(estimates))

    def _work_on_cards(self, figures: Sequence[AimedFigure], findings: Findings) -> None:
        price = findings.metrics.market.price_name if findings.metrics.market else ""
        worst_first = sorted((each for each in figures if each.card), key=lambda each: -abs(each.excess))
        taken_up = 0
        for figure in worst_first:
            is_new = all(attempt.first.card != figure.card for attempt in self._attempts.values())
            worst = next(each for each in worst_first if each.pile == figure.pile)
            # One card that is far off makes the others look off the other way, so it is seen to first.
            is_among_worst = abs(figure.excess) >= abs(worst.excess) / 2 or figure.excess * worst.excess > 0
            if is_new and figure.is_off and is_among_worst and taken_up < _MOST_NEW_CARDS:
                levers = card_levers(self._numbers_of(figure.card), figure.excess > 0, price)
                self._attempts[figure.key] = Attempt(figure, levers)
                taken_up += bool(levers)
            self._go_on(figure)

    def _work_on_the_game(self, figures: Sequence[AimedFigure], findings: Findings) -> None:
        """Lists are worked on together, as each has cards of its own. Of the other figures, the first that is off."""
        for figure in figures:
            if figure.topic is Topic.LISTS:
                if figure.is_off and figure.key not in self._attempts:
                    self._attempts[figure.key] = Attempt(figure, self._list_levers(figure, findings))
                self._go_on(figure)
        for figure in figures:
            if figure.topic not in (Topic.CARDS, Topic.LISTS):
                if self._go_on(figure):
                    return
                if figure.is_off and self._schedule.rounds_left > _SCREENING_ROUNDS:
                    attempt = self._attempts.setdefault(figure.key, Attempt(figure, ()))
                    attempt.add(self._screened_levers(figure))
                    if self._go_on(figure):
                        return

    def _go_on(self, figure: AimedFigure) -> bool:
        """Take the next step of any attempt on a figure. Returns whether that changed a number."""
        before = dict(self._values)
        if attempt := self._attempts.get(figure.key):
            attempt.go_on(figure, self._values)
            self.reasons |= {key: attempt.first for key, value in self._values.items() if before.get(key) != value}
        return self._values != before

    def _numbers_of(self, card: str) -> list[DeckNumber]:
        return [each for each in self._numbers if each.card == card]

    def _list_levers(self, figure: AimedFigure, findings: Findings) -> list[Lever]:
        """Those of a strong list's best cards, or of a weak list's worst. Cards that other lists share come last."""
        is_too_strong = figure.excess > 0
        shared = {card.id for card in findings.cards if card.pile != figure.pile}
        effects = {card.id: card.effect.value for card in findings.cards if card.pile == figure.pile and card.effect}
        cards = sorted(effects, key=lambda card: (card in shared, -effects[card] if is_too_strong else effects[card]))
        levers = (card_levers(self._numbers_of(card), is_too_strong, "") for card in cards)
        by_card = [each for each in levers if each][:_CARDS_OF_A_LIST]
        return [lever for group in zip_longest(*by_card) for lever in group if lever]

    def _screened_levers(self, figure: AimedFigure) -> list[Lever]:
        """Try some numbers each by itself, on the same deals. Returns those that move a figure, the strongest first."""
        screened = self._screened.setdefault(figure.key, set())
        base, turns = self.changes, list(islice(self._turns_to_screen(screened), _MOST_SCREENED))
        screened.update(number for number, _value in turns)
        if not turns:
            return []
        games = max(FEWEST, self._schedule.take(Focus.MATCHES, _SCREENING_ROUNDS) // (len(turns) + 1))
        versions = [base, *({**base, number.key: value} for number, value in turns)]
        _first, *others = self._trials.play(versions, games, Focus.MATCHES, _("Trying numbers one by one"))
        measure = {Topic.WINS: "undecided"}.get(figure.topic, figure.topic.value)
        found = []
        for (number, value), findings in zip(turns, others, strict=True):
            change = next((each.estimate for each in findings.changes if each.id == measure), None)
            if change and change.differs_from(0):
                rises = (change.value > 0) != (figure.topic is Topic.WINS)
                is_right_way = rises == (figure.excess < 0)
                direction = 1 if (value > number.value) == is_right_way else -1
                found.append((abs(change.value), Lever(number, direction, is_sure=change.differs_from(0, len(turns)))))
        return [lever for _size, lever in sorted(found, key=lambda pair: -pair[0])]

    def _turns_to_screen(self, screened: Collection[DeckNumber]) -> Iterator[tuple[DeckNumber, int]]:
        """House rules, and then numbers of the cards that matter most, each with a value well away from its own."""
        weights = {figure.card: abs(figure.estimate.value) for figure in self.figures.values() if figure.card}
        untouched = [each for each in self._numbers if each.key not in self._values and each not in screened]
        untouched.sort(key=lambda each: (each.sort is not NumberSort.HOUSE_RULE, -weights.get(each.card, 0)))
        for number in untouched:
            values = (Lever(number, direction).value_after(number.value, _SCREENING_STEPS) for direction in (1, -1))
            changed = (each for each in values if each is not None)
            value = next(
                (each for each in changed if self._trials.is_playable({**self.changes, number.key: each})), None
            )
            if value is not None:
                yield number, value
