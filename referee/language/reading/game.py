"""Reading a whole game: its Components, then its definitions, then its steps and its cards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.core.errors import Place, Problem, Report
from referee.core.manual.prose import Prose
from referee.core.text import N_, _, did_you_mean, fold
from referee.language.grammar import Scope, Unclear
from referee.language.grammar.scope import YOU, Mention
from referee.language.grammar.standing.triggers import finished_trigger
from referee.language.parsing.lexicon import Lexicon
from referee.language.reading.cards_in_play import confine_to_working_rows
from referee.language.reading.components import read_components
from referee.language.reading.definitions import Definitions
from referee.language.reading.outline import Item, Purpose, RulebookOutline, RuleSection, outline_of
from referee.language.reading.routines import IF_DONE, SEQUELS, UNREAD, StepReader, is_only_if, is_phase, option_label
from referee.language.reading.second_values import add_second_values
from referee.language.reading.sentences import TypedSentence, Unreadable, local_lexicon, sentences_of, split_by_hand
from referee.language.reading.soundness import check_soundness, usual_round
from referee.language.reading.suggestions import problem_of
from referee.language.reading.turn_options import add_turn_options
from referee.language.reading.vocabulary import CardFacts, add_action, add_columns, past_of
from referee.language.tree.components import Components, Source
from referee.language.tree.expressions import SUBJECT_SLOT, YES, Expression, Variable, all_hold
from referee.language.tree.kinds import CARD, Kind
from referee.language.tree.prices import finished, in_order, opening_choice, payment_of, prices_in_text
from referee.language.tree.program import CardText, Program, Routine, Standing, Trigger
from referee.language.tree.steps import Allowance, ByHand, DoCardText, DoProcedure, Phase, RuleStep, Sentence, Steps
from referee.language.tree.walking import found_in, slots_in, substituted

VERSION = "1"
_WORDS_BEFORE_A_MEANING = 5  # As in "A player's best total is".
THIS_CARD = Variable(CARD, SUBJECT_SLOT, "this card")


class GameReading(NamedTuple):
    """What came of reading a game. The program can be run only if there are no errors."""

    program: Program
    outline: RulebookOutline
    lexicon: Lexicon
    problems: Sequence[Problem]  # Those of the rules file.
    card_problems: dict[str, list[Problem]]  # By the card's id. Such a card's text is taken as done by hand.


def read_game(prose: Prose, file: str, cards: Sequence[CardFacts]) -> GameReading:
    """Read a rules file and the texts of its cards. Raises UserError only past a limit."""
    outline = outline_of(prose, file, [card.text for card in cards])
    reading = _GameReader(outline, file, cards, {}).read()
    if unsound := _faults_of_cards(reading.problems, cards):  # They are found last, when other rules rest on them.
        reading = _GameReader(outline, file, cards, unsound).read()
    version = prose.front_matter.get("rules", VERSION)
    if version == VERSION:
        return reading
    message = _('these rules are in version {version} of the rules language. Write "rules: 1", or upgrade pnp-referee.')
    return reading._replace(problems=[Problem(message.format(version=version[:20]), Place(file, 2))], card_problems={})


def _faults_of_cards(problems: Sequence[Problem], cards: Sequence[CardFacts]) -> dict[str, list[Problem]]:
    errors = [problem for problem in problems if not problem.warning]
    by_card = {card.id: [each for each in errors if each.place == card.place] for card in cards if errors}
    return {card_id: own for card_id, own in by_card.items() if own}


class _GameReader:
    def __init__(
        self, outline: RulebookOutline, file: str, cards: Sequence[CardFacts], unsound: Mapping[str, list[Problem]]
    ) -> None:
        """The `unsound` cards are known to have these faults, and are left to be done by hand."""
        self._outline, self._file, self._cards, self._unsound = outline, file, cards, unsound
        self._program = Program(Components(), rules={item.source.rule: item.source for item in outline.walk()})
        self._lexicon, self._report = Lexicon(), Report()
        self._steps = StepReader(self._report, self._note_fault)
        self._procedure_problems: dict[str, list[Problem]] = {}  # Of those that a sentence may turn out not to do.
        self._late_steps: list[Source] = []  # Sentences of cards that follow a trigger, and are no part of it.
        self._faults: set[tuple[Source, str]] = set()

    def read(self) -> GameReading:
        program, outline = self._program, self._outline
        add_columns(self._lexicon, program.components, self._cards)
        read_components(self._scope(), self._items(Purpose.COMPONENTS), self._steps, self._report)
        self._add_labels(outline.walk())
        card_problems: dict[str, list[Problem]] = {}
        if not self._report.failed:  # Or each use of what could not be named would be one more error.
            self._read_rules()
            self._refuse_doubts()
            card_problems = self._read_cards() if program.is_playable else {}
            self._keep_used_procedures()
        elif self._outline.of(Purpose.TURN) or self._outline.of(Purpose.ROUND):
            message = _("the other rules and the cards' texts are checked once Components has no mistake.")
            self._report.warn(Place(self._file), message)
        if program.is_playable and not self._report.failed:
            confine_to_working_rows(program)
            add_second_values(program, self._report)
            add_turn_options(program, self._report)
            program.round = program.round or usual_round(program)
            check_soundness(program, Place(self._file), self._report, is_whole=not card_problems)
        self._warn_of_late_steps()
        return GameReading(program, outline, self._lexicon, self._report.problems, card_problems)

    def _refuse_doubts(self) -> None:
        message = _(
            'in "{sentence}", "{word}" could be what an "If" brought up, or an earlier thing. Name the one that you '
            'mean, as in "that Ship" or "the chosen card", or write "the former" or "the latter".'
        )
        for source, word in self._program.doubts.items():
            self._report.error(source.place, message.format(sentence=source.words, word=word))
        self._program.doubts.clear()

    def _warn_of_late_steps(self) -> None:
        message = _(
            '"{sentence}" is done when the card is played, and not with the trigger before it. To make it a part of '
            'that, start it with "Then". If not, put it first.'
        )
        for source in self._late_steps:
            self._report.warn(source.place, message.format(sentence=source.words))

    def _read_rules(self) -> None:
        program = self._program
        definitions = Definitions(program, self._lexicon, self._outline, self._report)
        lasting = [*self._items(Purpose.SPECIAL), *self._items(Purpose.END)]
        for item in definitions.read_all(lasting, self._scope, self._steps):
            with self._report.catching(item.source.place):
                self._lasting_rule(item, is_ending=item in self._items(Purpose.END))
        program.setup = self._routine(Purpose.SETUP, None)
        program.round = self._routine(Purpose.ROUND, None)
        program.turn = self._routine(Purpose.TURN, YOU)
        self._keep_used_procedures()
        for section in self._outline.of(Purpose.PROCEDURE) if self._report.failed else ():
            self._read_unreached(section)

    def _read_unreached(self, section: RuleSection) -> None:
        """Read a procedure that only a refused sentence names, so that one run finds its faults too."""
        if section.items and not any(key.startswith(f"{section.title}\n") for key in self._program.procedures):
            scope = self._scope(_texts(section.items))
            scope.lose_track()
            self._program.procedures[f"{section.title}\n"] = self._routine_of([section], scope)

    def _scope(self, texts: Sequence[str] = (), you: Variable | None = YOU) -> Scope:
        return Scope(self._program, local_lexicon(self._lexicon, texts), self._procedure, you)

    def _items(self, part: Purpose) -> list[Item]:
        return [item for section in self._outline.of(part) for item in section.items]

    def _note_fault(self, fault: Unreadable) -> None:
        source = fault.sentence.source
        if (source, fault.symbol) not in self._faults:  # A nested list is read once for each reading of its opener.
            self._faults.add((source, fault.symbol))
            self._report.found.append(problem_of(fault))
            self._report.stop_if_hopeless()
        if fault.symbol == "special_rule":
            self._program.unread_words.update(word.key for word in fault.sentence.words[:_WORDS_BEFORE_A_MEANING])

    def _add_labels(self, items: Iterable[Item]) -> None:
        for item in items:
            options = item.items if item.text.rstrip().endswith(":") else ()
            for label in filter(None, (item.label, *(option_label(option)[0] for option in options))):
                if is_phase(label):
                    self._lexicon.add("PHASE", label, label)
                else:
                    add_action(self._lexicon, label)
        for section in self._outline.of(Purpose.PROCEDURE):
            for name in (section.title, re.sub("(?i)^(the|an?) ", "", section.title)):
                self._lexicon.add("PROCEDURE", name, section.title)
            self._lexicon.add("PROCEDURE_DONE", past_of(fold(section.title)), section.title)
        for section in self._outline.sections:
            for title, _items in section.pieces:
                self._lexicon.add("PHASE", title, title)

    def _routine(self, part: Purpose, you: Variable | None) -> Routine | None:
        sections = self._outline.of(part)
        if not any(section.items for section in sections):
            return None
        scope = self._scope(_texts(item for each in sections for item in each.items), you)
        if part is Purpose.SETUP:
            scope.unset = frozenset(self._program.components.roles.values())
        return self._routine_of(sections, scope)

    def _routine_of(self, sections: Sequence[RuleSection], scope: Scope) -> Routine:
        steps: list[RuleStep] = []
        for section in sections:
            for title, items in section.pieces:
                if title and items:
                    steps.append(Phase(title, items[0].source))
                with self._report.catching(section.place):
                    steps += self._steps.items(scope, items)
        return Routine(finished(tuple(steps)), scope.slots)

    def _procedure(self, title: str, given: Kind | None, has_player: bool) -> str:
        """Read a procedure, once for each way in which it is used, and return its key in the program."""
        sections = [each for each in self._outline.sections if fold(each.title) == fold(title) and each.items]
        if not sections:
            message = N_('there is no heading "{name}" with a list of rules under it.{slip}')
            raise Unclear(message, name=title, slip=did_you_mean(title, self._outline.headings))
        if sections[0].part is not Purpose.PROCEDURE:
            raise Unclear(
                N_('the referee does "{name}" by itself. Put these steps under a heading of their own.'), name=title
            )
        key = "\n".join((sections[0].title, given.noun if given else "", "you" if has_player else ""))
        if key not in self._program.procedures:
            self._program.procedures[key] = Routine((), 0)  # It may do itself.
            scope = self._scope(_texts(sections[0].items), YOU if has_player else None)
            if given:
                thing = Variable(given, SUBJECT_SLOT, f"the given {given.noun}")
                scope.mentions = (Mention(thing),)
            outer = self._report.found, self._faults
            self._report.found, self._faults = [], set()
            self._program.procedures[key] = self._routine_of(sections, scope)
            self._procedure_problems[key] = self._report.found
            self._report.found, self._faults = outer
        return key

    def _keep_used_procedures(self) -> None:
        """Report the faults of the procedures that rules do, and drop those read for a meaning that was given up."""
        program, used = self._program, {}
        callers = [replace(program, procedures={}).tree, *program.partly_read.values()]
        callers += (routine for key, routine in program.procedures.items() if key not in self._procedure_problems)
        while callers:
            for call in found_in(callers.pop(), DoProcedure):
                if call.title not in used:
                    used[call.title] = program.procedures[call.title]
                    callers.append(used[call.title])
        for key, problems in self._procedure_problems.items():
            if key in used:
                self._report.found += [each for each in problems if each not in self._report.found]
            else:
                del program.procedures[key]
        self._procedure_problems = {}

    def _lasting_rule(self, item: Item, is_ending: bool) -> None:
        """Read a rule that is no definition: a trigger, a duty, a change, or at the end who wins."""
        scope = self._scope(_texts([item]))
        formal, by_hand = split_by_hand(item.source.words)
        sentences = list(sentences_of(formal, item.source, scope.lexicon))
        for place, sentence in enumerate(sentences):
            scope = self._scope(_texts([item]))
            inner = item.items if sentence is sentences[-1] else ()
            try:
                rules = self._steps.meaning(scope, "special_rule", sentence, inner)
            except Unreadable as fault:
                if is_ending:
                    self._final_rule(sentences[place:], item, fault)
                    return
                self._note_fault(fault)
                if sentence.words[0].key in ("when", "at"):  # The rest are its steps.
                    return
                continue
            if rules and isinstance(rules[0], Trigger):
                steps = list(rules[0].steps)
                later = sentences[place + 1 :]
                self._steps.sentences(scope, later, item.items if later or not sentence.opens_list else (), steps)
                steps += [ByHand(scope.actor_if_any, by_hand)] if by_hand else []
                self._program.standing.append(_whole(replace(rules[0], steps=tuple(steps), is_ending=is_ending), scope))
                return
            self._program.standing += (_whole(rule, scope) for rule in rules if isinstance(rule, Standing))
        if by_hand or (item.items and not (sentences and sentences[-1].opens_list)):
            self._report.error(item.source.place, _('say when this is done, by starting the rule with "When" or "At".'))

    def _final_rule(self, sentences: Sequence[TypedSentence], item: Item, fault: Unreadable) -> None:
        """Read a rule of the end that has no "When": it is done once the game is over."""
        scope = self._scope(_texts([item]), None)
        try:
            self._steps.meaning(scope.fork(), "statement", sentences[0], item.items)
        except Unreadable as other:
            self._note_fault(max(fault, other, key=lambda each: each.progress))
            return
        if sentences[0].starts_with("if") and item.source.words.startswith(sentences[0].source.words):
            message = _(
                'say when this is checked. Start with "When" for all the time, or with "At the end of the game, if".'
            )
            self._report.error(item.source.place, message)
        steps: list[RuleStep] = []
        self._steps.sentences(scope, sentences, item.items, steps)
        self._program.final.append(Routine(finished(tuple(steps)), scope.slots))

    def _read_cards(self) -> dict[str, list[Problem]]:
        problems = {}
        for card in self._cards:
            if card.text.strip():
                rules_found, self._report.found = self._report.found, []
                with self._report.catching(card.place):
                    self._program.cards[card.id] = self._card(card)
                    self._refuse_doubts()
                self._report.found += self._unsound.get(card.id, [])
                if self._report.failed:
                    problems[card.id] = self._report.problems
                    if card.id in self._program.cards:
                        self._program.partly_read[card.id] = self._program.cards[card.id]
                    by_hand = Sentence(Source(card.name, card.text, card.place), (ByHand(YOU, card.text),))
                    self._program.cards[card.id] = CardText(Routine((by_hand,), SUBJECT_SLOT + 1))
                self._report.found = rules_found
        return problems

    def _card(self, card: CardFacts) -> CardText:
        def new_scope() -> Scope:
            return replace(self._scope([card.text]), this=THIS_CARD)

        scope, source = new_scope(), Source(card.name, card.text, card.place)
        formal, by_hand = split_by_hand(card.text)
        steps: list[RuleStep] = []
        standing: list[tuple[Standing, Scope]] = []
        only_if: Expression = YES
        only_if_source, is_after_trigger = source, False
        for sentence in sentences_of(formal, source, scope.lexicon):
            if is_only_if(sentence):
                condition = self._steps.sentence(scope, "only_if", sentence)
                if isinstance(condition, Allowance):
                    self._report.error(card.place, _("only an action can be limited to so many times a turn."))
                elif condition:
                    only_if, only_if_source = all_hold(only_if, condition), sentence.source
            elif is_after_trigger and self._carries_on(sentence, standing[-1][1]):
                trigger, own = standing[-1]
                assert isinstance(trigger, Trigger)
                more = list(trigger.steps)
                self._steps.sentences(own, [sentence], (), more)
                standing[-1] = replace(trigger, steps=tuple(more)), own
            else:
                own = new_scope()
                own.follows_another_card = _latest_card(scope) not in (None, THIS_CARD) and UNREAD not in steps
                rules = self._standing_or_step(sentence, own, scope, steps)
                standing += ((rule, own) for rule in rules)
                if is_after_trigger and not rules and steps[-1] is not UNREAD:
                    self._late_steps.append(sentence.source)
                is_after_trigger = bool(rules) and isinstance(rules[-1], Trigger)
        if by_hand:
            steps.append(Sentence(source, (ByHand(YOU, by_hand),)))
        routine = Routine(finished(tuple(steps)), scope.slots)
        for price in prices_in_text(routine.steps, source, self._cost_of_playing()):
            only_if, only_if_source = all_hold(only_if, price.condition), price.source
        return CardText(routine, tuple(_whole(*each) for each in standing), only_if, only_if_source)

    def _cost_of_playing(self) -> Steps:
        """What is paid for this card before its text is done, if just one action does that."""
        actions = [each for known in self._program.actions.values() for each in known.values()]
        doing = [(option, you) for option, you in actions if option.name and any(found_in(option, DoCardText))]
        if len(doing) != 1 or doing[0][1] != YOU or (choice := opening_choice(doing[0][0])) is None:
            return ()
        steps = (step for step, _source in in_order(doing[0][0].steps, Source()) if payment_of(step))
        payments = substituted(tuple(steps), choice.variable, THIS_CARD)
        return tuple(step for step in payments if slots_in(payment_of(step)) <= {YOU.slot, THIS_CARD.slot})

    def _standing_or_step(
        self, sentence: TypedSentence, own: Scope, scope: Scope, steps: list[RuleStep]
    ) -> list[Standing]:
        """Read a sentence of a card. If it is no standing rule, add it to the card's steps."""
        if sentence.starts_with("at") and scope.mentions and self._carries_on(sentence, scope):
            self._steps.sentences(scope, [sentence], (), steps)  # As in "At the end of your turn, discard it."
            return []
        try:
            rules: list[Standing] = self._steps.meaning(own, "standing", sentence)
        except Unreadable as fault:
            is_step = sentence.words[0].key not in ("when", "at", "while", "after")
            try:
                is_instead = any(word.key == "instead" for word in sentence.words) and sentence.starts_with("if")
                if not is_instead and not any(sentence.starts_with(*each) for each in SEQUELS + IF_DONE):
                    self._steps.meaning(scope.fork(), "statement", sentence)
            except Unreadable as other:
                self._note_fault(
                    other
                    if is_step and other.progress >= fault.progress
                    else max(fault, other, key=lambda each: each.progress)
                )
                steps.append(UNREAD)
                scope.lose_track()
            else:
                self._steps.sentences(scope, [sentence], (), steps)
            return []
        return rules

    def _carries_on(self, sentence: TypedSentence, scope: Scope) -> bool:
        """Whether a card's sentence belongs to those before it, as it does if it refers back to them."""
        if sentence.words[0].key in ("then", "otherwise") or sentence.starts_with("if", "you", "do"):
            return True
        if sentence.words[0].key in ("at", "when") and _latest_card(scope) == THIS_CARD:  # That needs no earlier words.
            return False
        fork = scope.fork()
        try:
            self._steps.meaning(fork, "statement", sentence)
        except Unreadable:
            return False
        return bool(fork.recalled)


def _latest_card(scope: Scope) -> Expression | None:
    return next((each.thing for each in reversed(scope.mentions) if each.thing.kind == CARD), None)


def _whole(rule: Standing, scope: Scope) -> Standing:
    """A standing rule, once all its sentences are read."""
    if isinstance(rule, Trigger):
        return finished_trigger(replace(rule, steps=finished((Sentence(rule.source, rule.steps),))), scope)
    return replace(rule, slots=scope.slots)


def _texts(items: Iterable[Item]) -> list[str]:
    return [text for item in items for text in (item.source.words, *_texts(item.items))]
