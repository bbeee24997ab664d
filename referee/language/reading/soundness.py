"""Faults of a whole game, which no one sentence shows."""

from collections.abc import Callable

from referee.core.errors import Place, Report
from referee.core.text import _
from referee.language.grammar.quantifiers import EVERY_CARD
from referee.language.reading.cards_in_play import check_cards_in_play
from referee.language.tree.components import Source
from referee.language.tree.expressions import SUBJECT_SLOT, Calculation, Defined, Lookup, Variable, calculation
from referee.language.tree.kinds import PLAYER, PLAYERS, Sort
from referee.language.tree.operations import Op
from referee.language.tree.prices import in_order
from referee.language.tree.program import (
    Duty,
    LastingChange,
    Moment,
    Program,
    Routine,
    StartRule,
    Trigger,
    action_moment,
    procedure_moment,
)
from referee.language.tree.steps import (
    Allowance,
    Choose,
    Command,
    DoCardText,
    DoProcedure,
    ForEach,
    MoveStep,
    Offer,
    Order,
    Period,
    Rank,
    Sentence,
    ShuffleStep,
    StartChange,
    TakeTurns,
    Until,
    Way,
)
from referee.language.tree.walking import found_in, rewritten, shape_of, slots_in

_ENDINGS = (Order.WIN, Order.LOSE, Order.END_GAME)
_ABOUT_TIME = (Trigger, Command, Calculation, StartChange, StartRule, Allowance)


def usual_round(program: Program) -> Routine | None:
    """For rules that speak of rounds and have no "Each round", a round in which each player takes a turn."""
    if not any(_is_about_rounds(node) for node in found_in(program.tree, _ABOUT_TIME)):
        return None
    player = Variable(PLAYER, SUBJECT_SLOT + 1, "that player")
    each_turn = ForEach(player, calculation(PLAYERS, Op.PLAYERS), (Command(Order.TAKE_TURN, player),))
    return Routine((each_turn,), player.slot + 1)


def _is_about_rounds(node: object) -> bool:
    match node:
        case Trigger(moment=Moment.ROUND_STARTS | Moment.ROUND_ENDS) | Command(order=Order.END_ROUND):
            return True
        case Calculation(op=Op.ROUND) | Trigger(once_in=Period.ROUND) | Allowance(period=Period.ROUND):
            return True
        case StartChange() | StartRule():
            return node.until in (Until.ROUND_ENDS, Until.NEXT_ROUND_ENDS)
    return False


def ending_rules(program: Program) -> list[Source]:
    """The sentences that can end the game while it is being played."""
    in_play = (program.round, program.turn, *program.procedures.values(), *program.standing, *program.cards.values())
    return _sentences_with(in_play, lambda step: isinstance(step, Rank) or step.order in _ENDINGS)


def _sentences_with(tree: object, is_wanted: Callable[[Command | Rank], bool]) -> list[Source]:
    """The sentences that have such a step themselves, and not in a list under them."""
    sources = []
    for sentence in found_in(tree, Sentence):
        own = rewritten(sentence.steps, lambda node: () if isinstance(node, Sentence) else node)
        if any(map(is_wanted, found_in(own, (Command, Rank)))):
            sources.append(sentence.source)
    return list(dict.fromkeys(sources))


def _changes_who_is_next(step: Command | Rank) -> bool:
    return isinstance(step, Command) and step.order in (Order.REVERSE, Order.GO_NEXT)


def check_soundness(program: Program, file: Place, report: Report, is_whole: bool) -> None:
    """Report what would keep a game from working as it reads. Unless it `is_whole`, some cards could not be read."""
    nodes = list(found_in(program.tree, (Command, Rank, TakeTurns, Defined, Lookup, DoCardText)))
    orders = {node.order for node in nodes if isinstance(node, Command)}
    has_turns = Order.TAKE_TURN in orders or any(isinstance(node, TakeTurns) for node in nodes)
    if not ending_rules(program):
        report.error(
            file, _('no rule ends this game. Under "The end", add one such as "When the deck is empty, the game ends."')
        )
    if program.round and program.turn and not has_turns:
        report.error(file, _('"Each round" gives nobody a turn. Add a step such as "Each player takes a turn."'))
    if has_turns and program.turn is None:
        report.error(file, _('the players take turns, but there is no heading "Your turn" with a list of steps.'))
    if program.round and not any(isinstance(node, TakeTurns) for node in nodes):
        for source in _sentences_with(program.tree, _changes_who_is_next):
            message = _(
                '"{words}" changes who is next, and this game has rounds in which each player takes one turn. Either '
                'speak of no rounds, or say when one ends under "Each round": "The players take turns, until ...".'
            )
            report.error(source.place, message.format(words=source.words))
    check_cards_in_play(program, report)
    _check_awaited_actions(program, report)
    _check_played_cards(program, report)
    _check_unnamed_play(program, report)
    _check_plays_beside_the_action(program, report)
    _check_rival_values(program, report)
    _check_undone_setup(program, report)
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


def _check_awaited_actions(program: Program, report: Report) -> None:
    """Report a trigger that waits for an action on a certain card, where that action chooses none."""
    tree = program.tree
    options = (option for offer in found_in(tree, Offer) for option in offer.options if option.name)
    with_cards = {
        action_moment(option.name)
        for option in options
        if any(
            isinstance(step, Choose) and step.variable.kind.sort is Sort.CARD
            for step, _source in in_order(option.steps, option.source)
        )
    }
    calls = (call for call in found_in(tree, DoProcedure) if call.given and call.given.kind.sort is Sort.CARD)
    with_cards |= {procedure_moment(call.title.splitlines()[0]) for call in calls}
    named = (action_moment(""), procedure_moment(""))
    message = _(
        "that action chooses no card, so this can never happen. Wait for the action, or for a card to enter a place."
    )
    for trigger in found_in(tree, Trigger):
        used = slots_in(trigger.condition)
        is_about_a_card = trigger.happening.card.slot in used and trigger.happening.cards.slot not in used
        if is_about_a_card and trigger.moment.startswith(named) and trigger.moment not in with_cards:
            report.error(trigger.source.place, message)
        elif is_about_a_card and trigger.moment == Way.DRAW and trigger.is_before:
            report.error(trigger.source.place, _('a card is not known before it is drawn. Write "When you draw ...".'))


def _check_played_cards(program: Program, report: Report) -> None:
    """Report a card or an action that plays a card, and leaves open whether that one's text is then done."""
    message = _(
        'say whether the text of the card that is played is done. Add "and do what it says", or write "Put". '
        'For all of an action, write "take the Play action", or "take the Play action with it".'
    )
    options = [option for offer in found_in(program.turn, Offer) for option in offer.options if option.name]
    if any(option.name == Way.PLAY and any(found_in(option, DoCardText)) for option in options):
        others = [option for option in options if option.name != Way.PLAY]
    else:
        others = []
    for text in (*program.cards.values(), *others):
        sentences = found_in(text, Sentence)
        playing = [each for each in sentences if any(move.way is Way.PLAY for move in found_in(each, MoveStep))]
        if playing and not any(found_in(text, DoCardText)):
            report.error(playing[0].source.place, message)


def _check_unnamed_play(program: Program, report: Report) -> None:
    """Report a card that speaks of playing, where the rules carry out cards' texts and never call that playing."""
    rules = (program.turn, program.round, *program.procedures.values())
    has_play = Way.PLAY in program.actions or any(move.way is Way.PLAY for move in found_in(rules, MoveStep))
    if has_play or not any(found_in(rules, DoCardText)):
        return
    message = _(
        'the rules never say what it is to play a card. Start the step in which one is played with "**Play.**".'
    )
    for text in (*program.cards.values(), *program.standing):
        duties = [duty.source for duty in found_in(text, Duty) if duty.action == Way.PLAY]
        duties += (trigger.source for trigger in found_in(text, Trigger) if trigger.moment == Way.PLAY)
        sentences = found_in(text, Sentence)
        plays = [each.source for each in sentences if any(move.way is Way.PLAY for move in found_in(each, MoveStep))]
        for source in (*duties, *plays)[:1]:
            report.error(source.place, message)


def _check_plays_beside_the_action(program: Program, report: Report) -> None:
    """Report a card that plays another into a row, where the Play action may discard the card that it plays."""
    message = _(
        'the Play action may discard its card, and this would put it in a row. Write "take the Play action", or '
        'say where it goes with "Put".'
    )
    options = [option for option, _player in program.actions.get(Way.PLAY, {}).values()]
    played = {choice.variable for option in options for choice in list(found_in(option, Choose))[:1]}
    discarded = (move.cards for move in found_in(tuple(options), MoveStep) if move.way is Way.DISCARD)
    if any(variable in played for cards in discarded for variable in found_in(cards, Variable)):
        for sentence in found_in(tuple(program.cards.values()), Sentence):
            if any(move.way is Way.PLAY for move in found_in(sentence, MoveStep)):
                report.error(sentence.source.place, message)


def _check_rival_values(program: Program, report: Report) -> None:
    """Report a card that counts as two things in one column, where the last would hide the other."""
    message = _(
        'A card has one value in each column. Define a word, as in "A card fits if it is red or it is a Joker."'
    )
    for text in program.cards.values():
        rules = [rule for rule in found_in(text.standing, LastingChange) if rule.change.value.kind.sort is Sort.VALUE]
        aims = [shape_of((rule.change.target, rule.change.applies), SUBJECT_SLOT + 1) for rule in rules]
        if any(aims.count(aim) > 1 for aim in aims):
            report.error(rules[-1].source.place, message)


def _check_undone_setup(program: Program, report: Report) -> None:
    """Report a step of Setup that gathers up every card, after another has laid some out."""
    message = _('this also takes back the cards that rule {rule} laid out. Write "every card in the box".')
    earlier: Source | None = None
    for step, source in in_order(program.setup.steps if program.setup else (), Source()):
        if earlier and isinstance(step, ShuffleStep) and step.added == EVERY_CARD:
            report.error(source.place, message.format(rule=earlier.rule))
        elif any(found_in(step, (MoveStep, ShuffleStep))):
            earlier = source
