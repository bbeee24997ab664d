"""Sentences to offer in place of one that cannot be read. Each is filled in with the game's own nouns."""

import re
from string import Formatter

from referee.core.zones import ZoneKind
from referee.language.tree.components import NAME_COLUMN, Components, Holder
from referee.language.tree.kinds import NUMBER

_STEPS = """
Draw 2 cards.
Draw until you have 5 cards.
Discard a card.
Discard a random card.
Discard your hand.
Discard down to 5 cards.
Discard any number of cards, then draw that many cards.
Trash a card in your hand.
Trash this card.
Each player draws a card.
Each opponent discards a card.
Choose an opponent. They discard a card.
Choose a card in {row}. Put it in your hand.
Choose a {type} in {row} whose {number} is at most 3.
Choose up to 2 cards in your hand. Discard them.
Choose one: draw a card; or gain 1 {counter}.
Choose any number of times:
Choose one:
Choose 2 times:
Take an extra action.
Choose an opponent. Whichever of you has fewer {counter} draws a card.
Put the top card of {pile} in {row}.
Put a card from your hand on top of {pile}.
Put a card from your hand on the bottom of {pile}.
Put a {type} from {pile} in your hand.
Put every card in {row} on {pile}.
Return a card from {row} to your hand.
Look at the top 3 cards of {pile}. Put one of them in your hand and the rest on the bottom of {pile}.
Look at an opponent's hand.
Reveal your hand.
Reveal the top card of {pile}. If it is a {type}, put it in your hand.
Search {pile} for a {type}. Put it in your hand.
Shuffle {pile}.
Shuffle every card into {pile}.
Shuffle your hand into {pile}.
Deal 5 cards to each player.
Refill {row} to 5 cards from {pile}.
Give a card to an opponent.
Take a random card from an opponent's hand.
Swap a card in your hand with a card in {row}.
Swap hands with an opponent.
Each player at once chooses a card in their hand and discards it.
Each player passes their hand to the player on their left.
Turn a card in {row} face down.
Turn this card sideways.
Do what it says.
Gain 2 {counter}.
Lose 1 {counter}.
Pay 2 {counter}.
Pay its {number} in {counter}.
You may pay 1 {counter} to draw a card.
You may discard a card. If you do, gain 2 {counter}.
Gain 1 {counter} for each {type} in {row}.
Gain as many {counter} as the number of cards in your hand.
Gain {counter} equal to the total {number} of the cards in {row}.
Steal 2 {counter} from an opponent.
Give 1 {counter} to an opponent.
Each opponent loses 1 {counter}.
The player with the most {counter} draws a card.
Set your {counter} to 0.
If you have at least 3 {counter}, draw a card. Otherwise, gain 1 {counter}.
If you have a {type} in {row}, draw a card.
If you have more {counter} than each opponent, draw a card.
If your hand is empty, draw 2 cards.
Roll a die. If the roll is 4 or more, draw a card.
For each {type} in {row}, draw a card.
Repeat 3 times:
Repeat until {pile} is empty:
Starting with the first player, each player takes a turn.
The players take turns, until {pile} is empty.
Take another turn after this one.
The next player takes 2 turns in a row.
Look at the top 3 cards of {pile}, and put them back in any order.
Shuffle it into {pile}.
Put 2 {mark} on a {type} in {row}.
Destroy an enemy {type}.
Add 1 to the {track}.
Gain 1 {counter} for each {type} in {row}, up to 3.
Gain 3 {counter} for each set of 3 cards of different {columns} in {row}.
Name a card.
You may {action} a {type} for free.
Choose 2 or more cards of the same {column} in your hand.
Reveal the top 3 cards of {pile}. Choose a {type} among them, put it in your hand, and discard the rest.
You cannot be chosen until your next turn.
Do nothing.
The next player misses a turn.
Reverse the direction of play.
End your turn.
{types} cost 1 less this turn.
Subtract 1 from the {track}.
Put the cheapest card in {row} in your hand.
Put the card in {row} with the highest {number} in your hand.
Choose a card in {row}. It gets +2 {number} until the end of this turn.
Choose a card in {row}. Its {number} becomes 0 until the end of this round.
Discard a card in {row} with the same {column} as this card.
Gain 2 {counter}, plus 1 for each {type} in {row}.
Gain 1 {counter} for each card you played this turn.
Gain 1 {counter} for each different {column} in {row}.
Whenever you play a {type} this turn, gain 1 {counter}.
The next time you would lose {counter}, cancel it.
At the start of your next turn, draw a card.
Opponents cannot {action} until your next turn.
Each opponent loses 2 {counter} unless they discard a card.
Reveal cards from {pile} until you reveal a {type}. Put it in your hand and discard the rest.
Each player at once chooses a number from 0 to 3, and sets their {counter} to that number.
If exactly 1 player has the most {counter}, they draw a card.
If there are 2 players, draw a card.
Roll a die. On a 6, draw a card.
Roll a die. You may reroll it.
Choose an opponent who has more {counter} than you.
Each opponent who has at least 3 {counter} draws a card.
"""
_STANDING = """
At the start of your turn, draw a card.
At the end of each round, each player gains 1 {counter}.
At the end of the game, gain 1 {counter} for each {type} in {row}.
When you play a {type}, gain 1 {counter}.
When you discard this card, draw a card.
When this card dies, draw a card.
When this card leaves {row}, draw a card.
When a {type} enters {row}, draw a card.
When you roll a 1, you may reroll it.
When you would gain more than 3 {counter}, gain 3 {counter} instead.
The first time you play a {type} each turn, draw a card.
When you would lose {counter}, lose 1 less.
This card cannot be stolen.
Your {types} cannot be stolen.
When this card would die, return it to your hand instead.
When an opponent would steal a {type} from you, discard this card to cancel it.
Once per turn, you may discard a card to gain 1 {counter}.
Opponents must {action} this card, if they can.
This card has +1 {number} for each other {type} in {row}.
When {pile} is empty, shuffle {other_pile} into {pile}.
Opponents cannot make you discard cards.
{types} in your hand have +1 {number}.
When you {action} 2 or more cards, draw a card.
While this card is in {row}, {types} have +1 {number}.
When {pile} is empty, the game ends at the end of the round.
When this card takes {mark}, draw a card.
When an opponent draws a card, gain 1 {counter}.
When you gain {counter}, draw a card.
When you would lose {counter}, cancel it.
When an opponent steals from you, you may discard this card from your hand to cancel it.
When you must draw and {pile} is empty, shuffle {other_pile} into {pile}.
When {pile} is empty, the game ends.
When you have 10 or more {counter}, you win.
When your hand is empty, you win.
When your {counter} is 0, you lose.
The game ends after 3 rounds.
{types} cost you 1 less, but never less than 1.
Your {types} have +1 {number}.
You must {action} a {type}, if you can.
You cannot {action} a {type} if your hand is empty.
"""
_DEFINITIONS = """
You draw from {pile}, and discard to {other_pile}.
A card is cheap if its {number} is at most 2.
A card's worth is 2 if it is a {type}, and otherwise 1.
A player's strength is the total {number} of the cards in their hand.
A player's score is the total {number} of the cards they own.
A player's score is the total of the highest {number} of each {column} in {row}.
A card fits if it has the same {column} or {number} as the top card of {other_pile}.
A pair is a group of exactly 2 cards that have the same {column}.
If there is a tie, the player with the most {counter} wins.
"""
_ENDINGS = """
The player with the most {counter} wins.
The player with the fewest cards in their hand wins.
"""
_COMPONENTS = """
This game is for 2 to 4 players.
This game is for 4 players, in 2 teams.
The deck is a face-down pile.
The discard is a face-up pile.
The market is a face-up row.
Each player has a hand.
Each player has a face-up row called tableau.
Each player has a face-down pile called deck.
Each player has a counter called coins.
Each player has a counter called health, which starts at 20.
Each card can have a counter called damage.
The danger is a counter.
The leader is a player.
A player can be stuck.
The goal is 30.
The option "long game" is off.
{columns} go from low to high: {values}.
"""
_ONLY_IF = """
Only if your hand is not empty.
Only if you have at least 2 {counter}.
Only if you have a {type} in {row}.
Only once per turn.
"""
_BY_SYMBOL = {
    "component": _COMPONENTS,
    "only_if": _ONLY_IF,
    "statement": _STEPS + _ENDINGS,
    "standing": _STANDING,
    "special_rule": _STANDING + _DEFINITIONS,
}


def example_patterns(symbol: str) -> list[str]:
    return [line for line in _BY_SYMBOL.get(symbol, _STEPS).splitlines() if line]


def nouns_of(components: Components, actions: list[str]) -> dict[str, list[str]]:
    """The game's own words for each blank of the patterns."""

    def zones(shape: ZoneKind) -> list[str]:
        own = (zone for zone in components.zones.values() if zone.shape is shape)
        return [f"{'the' if zone.holder is Holder.TABLE else 'your'} {zone.name}" for zone in own]

    worded = [name for name in components.values if name != NAME_COLUMN]
    types = [value.title() for name in worded for value in components.values[name][:20]]
    return {
        "pile": zones(ZoneKind.PILE),
        "other_pile": zones(ZoneKind.PILE)[::-1],
        "row": zones(ZoneKind.ROW),
        "counter": [name for holder, name in components.counters if holder in (Holder.PLAYER, Holder.TEAM)],
        "mark": [name for holder, name in components.counters if holder is Holder.CARD],
        "track": [name for holder, name in components.counters if holder is Holder.TABLE],
        "number": [name for name, column in components.columns.items() if column.kind == NUMBER],
        "column": worded,
        "columns": [f"{name.capitalize()}s" for name in worded[:1]],
        "values": [", ".join(components.values[name][:13]) for name in worded[:1]],
        "type": types,
        "types": [each if each.endswith(("s", "sh", "ch", "x")) else f"{each}s" for each in types],
        "action": actions,
    }


def filled(pattern: str, nouns: dict[str, list[str]]) -> str | None:
    """A pattern with the first noun for each blank. None if the game has no such noun."""
    blanks = {name for _text, name, _spec, _conversion in Formatter().parse(pattern) if name}
    if not all(nouns[name] for name in blanks):
        return None
    words = {name: nouns[name][0] for name in blanks}
    if "other_pile" in words:
        words["other_pile"] = next((pile for pile in nouns["other_pile"] if pile != words.get("pile")), "")
    if not all(words.values()):
        return None
    sentence = pattern.format_map(words)
    sentence = re.sub(r"\b(1 \w+[^s\W])s\b", r"\1", sentence)
    return re.sub(r"\b([Aa]) (?=[AEIOU])", r"\1n ", sentence)
