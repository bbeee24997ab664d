"""What a game hands to its rulebook and to `ask`: numbered rules and worked examples."""

from referee.core.manual.examples import Example, ExampleGame, example_setup
from referee.core.manual.fizzle_rules import fizzle_rules
from referee.core.manual.numbered_rules import Chapter, Clause, IndexEntry, Manual, Rule, ruled, stated
