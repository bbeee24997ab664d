"""Reading one sentence that stands in no rule, such as what a player does by hand."""

from referee.core.errors import UserError
from referee.core.text import N_, capitalised
from referee.language.grammar import Scope, Unclear
from referee.language.grammar.scope import YOU
from referee.language.parsing.lexicon import Lexicon
from referee.language.reading.sentences import Unreadable, read_sentence, sentences_of
from referee.language.reading.suggestions import problem_of
from referee.language.tree.components import Source
from referee.language.tree.kinds import Kind
from referee.language.tree.prices import finished
from referee.language.tree.program import Program, Routine, StartRule
from referee.language.tree.steps import Sentence, StartChange
from referee.language.tree.walking import found_in


def read_alone(program: Program, lexicon: Lexicon, text: str) -> Routine:
    """The steps of a text, in which "you" is whoever does it. Raises UserError."""
    scope, steps = Scope(program, lexicon, _no_procedure, YOU), []
    for sentence in sentences_of(text, Source(words=text), lexicon):
        try:
            steps.append(Sentence(sentence.source, read_sentence(scope, "statement", sentence)))
        except Unreadable as fault:
            raise UserError(capitalised(problem_of(fault).message)) from None
    if any(found_in(tuple(steps), (StartChange, StartRule))):
        raise UserError(capitalised(str(Unclear(_ONLY_A_RULE))))
    return Routine(finished(tuple(steps)), scope.slots)


_ONLY_A_RULE = N_("only a rule or a card can do that.")


def _no_procedure(title: str, given: Kind | None, has_player: bool) -> str:
    raise Unclear(_ONLY_A_RULE)
