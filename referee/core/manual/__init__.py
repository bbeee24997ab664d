"""What a game hands to its rulebook and to `ask`: numbered rules and worked examples, or a designer's prose."""

from referee.core.manual.blurbs import Blurb, blurb_of, own_blurb
from referee.core.manual.examples import Example, ExampleGame, ExampleStep, example_setup
from referee.core.manual.fizzle_rules import fizzle_rules
from referee.core.manual.guides import Guide, Lesson, Teaching, TurnStep, cards_in, guide_from, lesson_on
from referee.core.manual.numbered_rules import Chapter, Clause, IndexEntry, Manual, Rule, ruled, stated
from referee.core.manual.prose import Inline, OwnBook, Prose, ProseBlock, ProseSection, RuleMark, anchor
from referee.core.manual.translated_files import translated_name, translations_in
