"""Faults of a whole game, which no one sentence shows."""

from referee.core.errors import Place, Report
from referee.core.text import _
from referee.core.zones import ZoneKind
from referee.language.tree.components import Holder, ZoneName
from referee.language.tree.expressions import Defined, Lookup
from referee.language.tree.program import Program, Trigger
from referee.language.tree.steps import Command, DoCardText, Draw, MoveCards, Order, Rank, TakeTurns
from referee.language.tree.walking import found_in

_ENDINGS = (Order.WIN, Order.LOSE, Order.END_GAME)


def whole_tree(program: Program) -> tuple[object, ...]:
    """All that a program can run."""
    routines = (program.setup, program.round, program.turn, *program.procedures.values(), *program.final)
    return (*routines, *program.standing, *program.cards.values(), *program.tie_breaks, *program.definitions.values())


def check_soundness(program: Program, file: Place, report: Report, is_whole: bool) -> None:
    """Report what would keep a game from working as it reads. Unless it `is_whole`, some cards could not be read."""
    nodes = list(found_in(whole_tree(program), (Command, Rank, TakeTurns, Defined, Lookup, DoCardText)))
    orders = {node.order for node in nodes if isinstance(node, Command)}
    has_turns = Order.TAKE_TURN in orders or any(isinstance(node, TakeTurns) for node in nodes)
    ending = found_in(
        (program.round, program.turn, *program.procedures.values(), *program.standing, *program.cards.values()),
        (Command, Rank),
    )
    if not any(isinstance(step, Rank) or step.order in _ENDINGS for step in ending):
        report.error(
            file, _('no rule ends this game. Under "The end", add one such as "When the deck is empty, the game ends."')
        )
    if program.round and program.turn and not has_turns:
        report.error(file, _('"Each round" gives nobody a turn. Add a step such as "Each player takes a turn."'))
    if has_turns and program.turn is None:
        report.error(file, _('the players take turns, but there is no heading "Your turn" with a list of steps.'))
    _check_places(program, report)
    if not is_whole:
        return
    used = {node.key for node in nodes if isinstance(node, Defined)}
    for key, definition in program.definitions.items():
        if key not in used:
            message = _(
                'this defines "{name}", which no rule or card uses, so it does nothing. Use it, or make it a paragraph.'
            )
            report.error(definition.source.place, message.format(name=definition.name))
    looked_up = {node.component for node in nodes if isinstance(node, Lookup)}
    for setting in program.components.settings.values():
        if setting not in looked_up:
            message = _('no rule or card uses "{name}", so the referee does nothing with it.')
            report.warn(setting.source.place, message.format(name=setting.name))
    texts = [text for text in program.cards.values() if text.routine.steps]
    if texts and not any(isinstance(node, DoCardText) for node in nodes):
        message = _('no rule carries out a card\'s text. Where a card is played, add "Do what it says."')
        report.error(file, message)


def _check_places(program: Program, report: Report) -> None:
    """Report a card's trigger or change that could never work, as no card is ever put in a player's row."""
    moves = found_in(whole_tree(program), (MoveCards, Draw))
    zones = [move.to.component for move in moves if isinstance(move.to, Lookup)]
    if any(
        isinstance(zone, ZoneName) and zone.shape is ZoneKind.ROW and zone.holder is not Holder.TABLE for zone in zones
    ):
        return
    message = _(
        "this works only while its card is in a player's row, and no rule puts a card in one. "
        'Say where it works, as in "this card from your hand" or "While this card is in the market, ...".'
    )
    for rule in (rule for text in program.cards.values() for rule in text.standing):
        if rule.place is None and not (isinstance(rule, Trigger) and rule.is_about_itself):
            report.error(rule.source.place, message)
