"""Saying back the things and conditions of a sentence."""

from referee.language.explaining.naming import LETTERED, Earlier, OfSort
from referee.language.tree import expressions as things
from referee.language.tree.components import Setting
from referee.language.tree.kinds import CARDS, TRUTH, Sort
from referee.language.tree.operations import Op
from referee.language.tree.program import action_moment

_DENIALS = {
    Op.EQUAL: "{0} is not {1}",
    Op.AMONG: "{0} is not among {1}",
    Op.ANY: "there are no {0}",
    Op.LESS: Op.AT_LEAST.value,
    Op.MORE: Op.AT_MOST.value,
    Op.AT_LEAST: Op.LESS.value,
    Op.AT_MOST: Op.MORE.value,
    Op.IS_FACE_UP: "{0} is face down",
    Op.IS_SIDEWAYS: "{0} is upright",
}


def words_for(node: things.Expression) -> str:
    """An expression in words. Brackets show how far a description or a calculation reaches."""
    return _constant(node) if isinstance(node, things.Constant) else _reference(node)


def _constant(node: things.Constant) -> str:
    match node:
        case things.Constant(value=tuple()):
            return f"{node.kind.one.noun}s" if node.value else "no cards"
        case things.Constant(value=None):
            return "nobody" if node.kind.sort is Sort.PLAYER else "nothing"
        case things.Constant(value=bool()):
            return "so" if node.value else "not so"
    return str(node.value).removeprefix(action_moment("")) if node.kind.column == "moment" else str(node.value)


def _reference(node: things.Expression) -> str:
    match node:
        case things.Variable():
            return node.words
        case Earlier():
            return words_for(node.value) if node.kind.sort is Sort.PLAYER else f"(what was {words_for(node.value)})"
        case things.Calculation():
            return _calculation(node)
        case things.Lookup(component=Setting(), holder=things.Expression() as player) if node.kind != TRUTH:
            whose = words_for(player)
            return f"the {node.component.name}" + ("" if whose == "nobody" else f" (as it is for {whose})")
        case things.Lookup(component=Setting()) | things.Lookup(holder=None):
            return f'"{node.component.name}"' if node.kind == TRUTH else f"the {node.component.name}"
        case things.Lookup() if node.kind == TRUTH:
            return f"{words_for(node.holder or things.NOBODY)} is {node.component.name}"
        case things.Lookup():
            return _possessive(node.holder, node.component.name)
        case things.CardValue():
            return _possessive(node.card, f"printed {node.column}" if node.is_printed else node.column)
        case things.Defined() if node.kind == TRUTH:
            return f'"{node.words}" is true of {words_for(node.subject)}' if node.subject else f'"{node.words}"'
        case things.Defined():
            return _possessive(node.subject, node.words) if node.subject else f"the {node.words}"
    return _selection(node)


def _calculation(node: things.Calculation) -> str:
    match node:
        case things.Calculation(op=Op.NOT, operands=(things.Calculation() as denied,)) if denied.op in _DENIALS:
            return _DENIALS[denied.op].format(*map(words_for, denied.operands))
        case things.Calculation(op=Op.NOT, operands=(things.Calculation(op=Op.AND | Op.OR) as denied,)):
            return f"not {words_for(denied)}"
        case things.Calculation(op=Op.NOT, operands=(things.Lookup() | things.Defined() as denied,)):
            return f"it is not so that {words_for(denied)}"
        case things.Calculation(op=Op.OPPONENTS | Op.PARTNERS, operands=(player,)) if words_for(player) == "you":
            return "your opponents" if node.op is Op.OPPONENTS else "your partners"
        case things.Calculation(op=Op.IN_PLAY_OF, operands=(player,)):
            return f"cards in {_possessive(player, 'rows')}"
        case things.Calculation(op=Op.WITHOUT, operands=(things.Calculation(op=Op.IN_PLAY), own)) if _are_yours(own):
            return "cards in the other players' rows"
        case things.Calculation(op=Op.JOINED):
            return f"({' together with '.join(map(words_for, _series(node, Op.JOINED)))})"
        case things.Calculation(op=Op.FIRST, operands=(things.Calculation(op=Op.OPPONENTS | Op.PARTNERS) as others,)):
            return _possessive(others.operands[0], "opponent" if others.op is Op.OPPONENTS else "partner")
        case things.Calculation(op=Op.DONE_TO, operands=(moment, things.NOBODY)):
            return node.op.value.format(words_for(moment), "anyone")
        case things.Calculation(
            op=Op.AT_LEAST,
            operands=(things.Calculation(op=Op.COUNT, operands=(things.Calculation(op=Op.ALONE) as card,)), _one),
        ):
            return f"{words_for(card)} can be moved"
        case things.Calculation(op=Op.HOLDER, operands=(card, _otherwise)):
            return f"the player who holds or last held {words_for(card)}"
        case things.Calculation(op=Op.AND | Op.OR):
            word = " and " if node.op is Op.AND else " or "
            return f"({word.join(map(words_for, _series(node, node.op)))})"
    return node.op.value.format(*map(words_for, node.operands))


def _are_yours(cards: things.Expression) -> bool:
    return [words_for(player) for player in things.operands_of(cards, Op.IN_PLAY_OF)] == ["you"]


def _series(node: things.Expression, op: Op) -> list[things.Expression]:
    """The parts that one operation joins, however they are nested."""
    operands = things.operands_of(node, op)
    return [part for operand in operands for part in _series(operand, op)] if operands else [node]


def _selection(node: things.Expression) -> str:
    match node:
        case OfSort():
            cards = words_for(node.cards)
            is_plain = cards.startswith("cards ")
            return f"{node.adjectives} {cards}" if is_plain else f"{node.adjectives} cards among {cards}"
        case things.Matching(tests=(things.Calculation(op=Op.EQUAL, operands=(one, things.Variable() as card)),)) if (
            one == node.variable and node.kind == CARDS
        ):
            return f"{card.words} from among {with_the(node.things)}"
        case things.Matching():
            return f"[{words_for(node.things)}{called(node.variable)} where {' and '.join(map(words_for, node.tests))}]"
        case things.Each():
            return f"[{words_for(node.result)}, for each of {with_the(node.things)}{called(node.variable)}]"
        case things.Best():
            end = "highest" if node.is_highest else "lowest"
            return f"[{words_for(node.things)}{called(node.variable)} where {words_for(node.measure)} is {end}]"
        case things.Groups():
            tests = " and ".join(map(words_for, node.tests))
            return f"[groups among {words_for(node.cards)}{called(node.variable)} where {tests}]"
        case things.Separate():
            is_by_count = isinstance(node.worth, things.Constant)
            aim = "most cards" if is_by_count else f"highest total of {words_for(node.worth)}"
            return f"[{words_for(node.groups)}, with no card in two, that together hold the {aim}]"
        case things.Cases():
            cases = (f"{words_for(value)} if {words_for(condition)}" for condition, value in node.cases)
            return f"({', else '.join(cases)}, else {words_for(node.otherwise)})"
    assert isinstance(node, things.Tabled)
    return f"what the table gives for {words_for(node.key)}"


def with_the(several: things.Expression) -> str:
    """Some things, with an article unless they have one."""
    words = words_for(several)
    return words if words.startswith(("the ", "your ")) else f"the {words}"


def called(variable: things.Variable) -> str:
    """Gives a variable its name, if it had to be told from another."""
    return f" (as {variable.words})" if LETTERED.search(variable.words) else ""


def _possessive(holder: things.Expression | None, name: str) -> str:
    words = words_for(holder or things.NOBODY)
    return f"your {name}" if words == "you" else f"the {name} of {words}"
