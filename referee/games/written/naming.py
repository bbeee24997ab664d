"""What the things of a written game are called in sentences."""

from referee.core.engine import Facts
from referee.core.text import _, fold, number
from referee.core.zones import TABLE, ZoneSpec, seat_owner, team_owner
from referee.games.other.engine.card_labels import card_name
from referee.games.other.engine.naming import owner_name
from referee.games.written.deck import WrittenDeck
from referee.games.written.engine.board import BOX_KEY
from referee.games.written.engine.questions import ChoiceQuestion
from referee.language.tree.kinds import CARD, NUMBER, PLAYER, TEAM, Kind

# The verbs of every table. An action that starts with one is typed after "choose".
TABLE_VERBS = frozenset(
    ("undo", "redo", "why", "moves", "status", "help", "quit", "set", "force", "rename", "rematch", "try", "hint")
)


def typed_action(name: str) -> tuple[str, ...]:
    """The words with which an action's line starts."""
    words = tuple(name.split())
    return ("choose", *words) if fold(words[0]) in TABLE_VERBS else words


def deck_of(facts: Facts) -> WrittenDeck:
    assert isinstance(facts.deck, WrittenDeck)
    return facts.deck


def zone_phrase(spec: ZoneSpec, facts: Facts, actor: int | None = None) -> str:
    """A zone as a sentence about an actor names it, such as "the stock", "Ann's quay" or "their quay"."""
    if spec.key == BOX_KEY:
        return _("the box")
    if spec.owner == TABLE:
        return _("the {name}").format(name=spec.name)
    name = _("hand") if spec.name == "hand" else spec.name
    if actor is not None and spec.owner == seat_owner(actor):
        return _("their {name}").format(name=name)
    return _("{owner}'s {name}").format(owner=owner_name(spec.owner, facts), name=name)


def value_name(kind: Kind, value: object, facts: Facts) -> str:
    """A player, a team, a card, a number or a value."""
    if kind.depth:
        assert isinstance(value, tuple)
        return ", ".join(value_name(kind.one, each, facts) for each in value)
    if isinstance(value, int):
        names = {PLAYER: facts.name, TEAM: lambda team: owner_name(team_owner(team), facts), NUMBER: number}
        return names[kind](value)
    return card_name(deck_of(facts), str(value)) if kind == CARD else str(value)


def answer_words(question: ChoiceQuestion, name: str, facts: Facts) -> str:
    """An answer as people call it, from what a move calls it."""
    if question.kind in (PLAYER, TEAM):
        kind, _hyphen, index = name.partition("-")
        is_known = index.isdecimal() and (kind == "team" or (kind == "seat" and int(index) in facts.setup.seats))
        return owner_name(name, facts) if is_known else name
    if question.kind != CARD:
        return name
    _zone, mark, rest = name.rpartition("#")
    return f"#{rest}" if mark and rest.isdecimal() else card_name(deck_of(facts), rest)


def move_words(question: ChoiceQuestion, name: str, facts: Facts) -> str:
    """The line that gives an answer."""
    return " ".join((*typed_action(question.action or "choose"), answer_words(question, name, facts)))
