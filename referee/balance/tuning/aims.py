"""The ranges that a deck's figures should be in, and how far each figure is from its own."""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from referee.balance.advice import FAIR_CARD, FAIR_LIST, FAIR_START, FAIR_WINS, card_name
from referee.balance.estimates import Estimate
from referee.balance.findings import Findings
from referee.balance.sections import percent, plain, signed
from referee.core.errors import UserError
from referee.core.text import _, expected_words

Range = tuple[float, float]
_NUMBER = r"([0-9]{1,6}(?:[.,][0-9]+)?) *%?"
_RANGE = re.compile(rf"{_NUMBER}(?: *(?:-|–|\.\.|to) *{_NUMBER})?")
_NEAR_LENGTH = 0.1  # An aim of one length is met within this share of it.


class Topic(StrEnum):
    """What an aim can be about."""

    CARDS = "cards"
    LISTS = "lists"
    WINS = "wins"
    FIRST = "first"
    LENGTH = "length"


class AimedFigure(NamedTuple):
    """One figure, and the range that it should be in."""

    topic: Topic
    name: str
    estimate: Estimate
    aim: Range
    card: str = ""
    pile: str = ""  # Of a card, or the list that it is about.
    among: int = 1  # How many like it are looked at together.

    @property
    def key(self) -> tuple[str, str, str]:
        return self.topic, self.pile, self.card

    @property
    def middle(self) -> float:
        return sum(self.aim) / 2

    @property
    def excess(self) -> float:
        """How far it is above its range, or if negative below it, in half-widths of that range."""
        low, high = self.aim
        value = self.estimate.value
        return (value - min(max(value, low), high)) / max((high - low) / 2, 1e-3)

    @property
    def is_off(self) -> bool:
        """Whether it is outside its range, and chance is unlikely to be why."""
        return self.estimate.is_outside(*self.aim, self.among)

    @property
    def is_still_off(self) -> bool:
        """The same for a figure that was found to be off. It is looked at by itself, which takes less evidence."""
        return bool(self.excess) and self.estimate.differs_from(self.middle)

    def worded(self, value: float) -> str:
        """A value of this figure, as people read it."""
        return _("{signed} points").format(signed=self.short(value)) if self.topic is Topic.CARDS else self.short(value)

    def short(self, value: float) -> str:
        """The same for a table."""
        if self.topic is Topic.CARDS:
            return signed(100 * value)
        return plain(round(value, 1)) if self.topic is Topic.LENGTH else percent(value)


def read_aims(typed: Mapping[str, str]) -> dict[Topic, Range]:
    """The ranges that a designer has asked for, as in {"length": "20-30"}. Raises UserError."""
    aims = {}
    for name, text in typed.items():
        key = name.strip().lower()
        if key not in tuple(Topic):
            message = _('There is no aim called "{name}".').format(name=name)
            raise UserError(message + expected_words(key, [each.value for each in Topic]))
        aims[Topic(key)] = _range(Topic(key), str(text).strip())
    return aims


def check_aims(aims: Mapping[Topic, Range], findings: Findings) -> None:
    """Raise UserError for an aim about something that a game does not have."""
    metrics = findings.metrics
    has = {
        Topic.CARDS: bool(metrics.market or metrics.piles),
        Topic.LISTS: len(metrics.starting_choices) > 1,
        Topic.WINS: findings.is_together,
        Topic.FIRST: not findings.is_together,
        Topic.LENGTH: True,
    }
    for topic in aims:
        if not has[topic]:
            message = _('The aim "{name}" means nothing in this game. It can have these: {aims}.')
            raise UserError(message.format(name=topic, aims=", ".join(each for each in Topic if has[each])))


def figures_of(findings: Findings, aims: Mapping[Topic, Range]) -> Iterator[AimedFigure]:
    """Each figure that has an aim. Those that the designer did not set are what the advice calls fair."""
    fair = findings.even_share
    cards = [card for card in findings.cards if card.effect]
    for card in cards:
        assert card.effect is not None
        aim = aims.get(Topic.CARDS, (-FAIR_CARD, FAIR_CARD))
        yield AimedFigure(Topic.CARDS, card_name(card, findings), card.effect, aim, card.id, card.pile, len(cards))
    for each in findings.lists:
        aim = aims.get(Topic.LISTS, (fair - FAIR_LIST, fair + FAIR_LIST))
        name = _("{name} wins").format(name=each.name)
        yield AimedFigure(Topic.LISTS, name, each.estimate, aim, pile=each.id, among=len(findings.lists))
    if findings.is_together:
        yield AimedFigure(Topic.WINS, _("The game is won"), findings.won, aims.get(Topic.WINS, FAIR_WINS))
    else:
        aim = aims.get(Topic.FIRST, (fair - FAIR_START, fair + FAIR_START))
        yield AimedFigure(Topic.FIRST, _("Whoever moves first wins"), findings.first, aim)
    if Topic.LENGTH in aims:
        name = _("Mean length in {unit}").format(unit=findings.metrics.unit)
        yield AimedFigure(Topic.LENGTH, name, findings.length.mean, aims[Topic.LENGTH])


def _range(topic: Topic, text: str) -> Range:
    examples = {Topic.CARDS: "5", Topic.LENGTH: "20-30"}
    message = _("--aim {name}={text}: write it as in --aim {name}={example}.")
    fault = UserError(message.format(name=topic, text=text[:60], example=examples.get(topic, "45-55")))
    match = _RANGE.fullmatch(text)
    if match is None:
        raise fault
    numbers = sorted(float(each.replace(",", ".")) for each in match.groups() if each)
    low, high = numbers[0], numbers[-1]
    if topic is Topic.LENGTH and high:
        return (low, high) if low < high else (low * (1 - _NEAR_LENGTH), high * (1 + _NEAR_LENGTH))
    if not 0 < high <= 100 or (topic is Topic.CARDS and len(numbers) > 1):
        raise fault
    if topic is Topic.CARDS:
        return -high / 100, high / 100
    return (low / 100, high / 100) if low < high else (low / 100 - FAIR_START, high / 100 + FAIR_START)
