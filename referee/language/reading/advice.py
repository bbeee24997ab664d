"""What to write in place of an idea that the language says in another way."""

import re

from referee.core.text import N_, _
from referee.language.parsing.lexicon import Lexicon
from referee.language.parsing.words import key_of
from referee.language.reading.sentences import TypedSentence

_BY_A_NAMED_NUMBER = N_(
    'A card can alter a price that has a name. Add to Components "The fee is 2.", have the rule pay "your fee", and '
    'write "Your fee is 1 less this turn."'
)
# Each pattern is sought among a sentence's words, in the form in which they are compared.
_ADVICE = {
    r"^(once (per|a|each) (turn|round|game)|(on|during) your turn)( \S+){0,6}$": N_(
        'A card can say "Once per turn, you may pay 1 coin to draw a card." In a rule, add an action with '
        '"Only once per turn."'
    ),
    r"(extra|additional|another|more) (action|buy|play)|(play|buy) (a|1|2) (extra|additional|more)": N_(
        'Write "Take an extra action.", or name one, as in "You may take the Play action."'
    ),
    r"^when .*(card deal|damage from)": N_(
        'The referee does not know which card dealt it. Wait for the action, as in "Whenever this card attacks".'
    ),
    r"^when .*card (destroy|kill|defeat)": N_(
        'The referee does not know which card did it. The nearest is "Whenever an enemy Ship dies, if this card has '
        'attacked this turn, ...".'
    ),
    r"card (can|may) (?!not)\w+": N_(
        'A card cannot lift a ban. Undo its cause, as in "When this card enters play, it is no longer sleepy.", or '
        'write the exception into the rule, as in "Sleepy Ships that are not Sloops cannot attack."'
    ),
    r"ahead of|\bbehind\b|in the lead|(first|last) place": N_(
        'Say by which counter, as in "who has more points than you" or "the player with the fewest points".'
    ),
    r"(have|take) no effect|do nothing while": N_('Say where they do work, as in "Ships work only in your harbour."'),
    r"(over|above|beyond) (the|your) \w*\s?(limit|size)": N_(
        'Subtract it, as in "Lose as many coins as the number of cards in your hand minus the hand size."'
    ),
    r", you pay \d+ less|you pay \d+ (less|more)( \.)?$": _BY_A_NAMED_NUMBER,
    r"or to\b": N_('Give each its own verb, as in "Choose one: gain 1 coin; or draw a card."'),
    r"\b(again|first) before\b": N_('Write "Take the Play action." for once, or "You cannot play this turn."'),
    r"(can|may) (not|never) (have|hold|exceed|be more)|at all time": N_(
        'Give a counter its limit in Components, as in "which never goes above 10", or write "When you would gain '
        'more than 3 points, gain 3 points instead." For cards, start the action '
        'with "Only if", or add a step such as "Discard down to 7 cards."'
    ),
    r"card (win|lose)\b|\bwin (this|a|the) \w+ with": N_(
        'Have a rule do "Win" with the card that wins, and "Lose" with each other. A card can then say "When this '
        'card wins".'
    ),
    r"^if you win (this|a|the) ": N_(
        'Have the rules name who won, as in "Make the player with the most points the winner", and write '
        '"At the end of this round, if you are the winner, ...".'
    ),
    r"\bwin (this|a|the) ": N_(
        'Wait for what the rules do to it, as in "When a card enters your row", or for a procedure by its heading. '
        'If a rule does what this card says, leave the "When" out.'
    ),
    r"youngest|oldest player|most recently": N_("The first player is drawn by lot. Make this a paragraph."),
    r"\baside\b|(put|place|tuck) .*\bunder (this|it)|\battach|\bequip": N_(
        "A card is always in a place that Components names. Name one for these, and put the card there."
    ),
    r"\bworth\b": N_(
        'Write "At the end of the game, gain 2 points.", or give the cards a column and score "the total points of '
        'the cards they own".'
    ),
    r"is also a|count as (any|both|every|a \w+ (,|and))|\bwild\b": N_(
        'A card can say "This card also counts as a Ship." or "This card counts as any colour." In a rule, define a '
        'word, as in "A card fits if it is red or it is a Joker."'
    ),
    r"until (a|another|the next) card": N_(
        'Keep it in a name that each play sets, as in "Trump is a colour." and "Trump becomes its colour."'
    ),
    r"never (go|is|drop|fall) (below|less|above|more)|is never (less|more)": N_(
        'Give a counter its limit in Components, as in "which starts at 3 and never goes below 1".'
    ),
    r"(that|you|they) rolled": N_(
        'A roll is known only in its own rule or card. Write "Each player rolls a die. If they roll 3 or less, ...", '
        'or have the rule keep it: "Set your luck to the roll."'
    ),
    r"\bstay (in|on)|\bremain in": N_(
        'Write the exception into the rule that would move it, as in "If it is a Tower, put it in your camp. '
        'Otherwise, discard it." Components must name the row: "Each player has a face-up row called camp."'
    ),
    r"^to (play|buy) .*card": N_(
        'Put the price in the action itself, after its card is chosen: "Pay its cost in coins."'
    ),
    r"^deal (\d+|a) (?!card)\w+ to|^(repair|restore|recover) \d": N_(
        'Say what becomes of a counter, as in "An opponent loses 3 health." or "Gain 3 health."'
    ),
    r"\b(each|every) (second|third|fourth|fifth|other|\d+) round": N_(
        'Test the round: "At the end of each round, if the remainder of the round number divided by 3 is 0, ...".'
    ),
    r"\bswapped": N_('Leave this card out where cards are swapped, as in "a Ship other than the Sloop".'),
    r"player (with|that have) the \w+est ": N_(
        'Name the column, as in "the player with the highest power among the Ships in their harbour".'
    ),
    r"\bknock ": N_(
        'Wait for what does it, as in "Whenever you make an opponent lose health, if they have no health, ...".'
    ),
    r"\bpreviou (?!player)|(?<!the )\blast (round|turn)": N_(
        'Only this turn is remembered. Have a rule keep it in a name, as in "You become beaten.", and test that.'
    ),
    r"\bimmune|not affected|unaffected|\bprotect|\bsafe from": N_(
        'Write "You cannot lose health until your next turn.", or "You cannot be chosen by opponents until your next '
        'turn." A card can say "This card cannot be chosen by opponents."'
    ),
    r"\b(on|against|targeting) you\b|\bis (chosen|targeted)": N_(
        'A trigger cannot tell whom a card will be used on. Wait for what it does, as in "When an opponent steals from '
        'you" or "When an opponent makes you discard a card".'
    ),
    r"count as \d": N_('Give the cards a column of numbers, and count with "the total" of that.'),
    r"^when .*\b(pick|draft|choose|take|gain) (this|a|another)\b": N_(
        'A trigger waits for an action by its name, or for a card to arrive, as in "When a card enters your row". If a '
        'rule does what this card says, leave the "When" out.'
    ),
    r"card can not lose|can not be (reduced|lowered|changed)|'s \w+ can not go": N_(
        'A card\'s number cannot be shielded. Write "This card cannot be chosen by opponents."'
    ),
    r"lose the rest|\babsorb": N_('Under "Special rules", write a sentence such as "Armour is lost before health."'),
    r"(whose|your|their) card\b": N_(
        'Say where the card is, as in "the owner of the card in play with the highest cost" or "this card".'
    ),
    r"\bbeat\b": N_('Give the values an order in Components, or define a number, as in "A card\'s strength is ...".'),
    r"(that|they|you) (chose|voted|guessed|named)\b|(?<!\d )\b(bid|vote) (a|for)\b": N_(
        'Keep each choice in a counter: "Each player at once chooses a number from 0 to 3, and their bid becomes '
        'that number."'
    ),
    r"(this|the|a) (trick|fight|battle|combat|auction)\b": N_(
        'Put its steps under a heading of their own, such as "Trick". Cards can then say "At the end of the trick", '
        "or set a name that those steps test."
    ),
    r"skip .*(phase|step)": N_(
        'Have this set a name, as in "You become safe.", and start that step with "Unless you are safe".'
    ),
    r"\b(last|final) round\b|^there is \d+ round": N_(
        'Write "The game ends after 3 rounds." under "The end", and test "the round number".'
    ),
    r"\b(higher|highest|lower|lowest|each|both|either) (roll|die)": N_(
        'A roll has only its total. Roll one die at a time, and keep each in a counter: "Set your luck to the roll."'
    ),
}


def advice_on(sentence: TypedSentence, stopped_at: int, lexicon: Lexicon) -> str:
    """Advice for a sentence that was refused at one of its words. It is empty if there is none."""
    keys = [word.key for word in sentence.words]
    near, so_far = (" ".join(keys[start : stopped_at + 3]) for start in (max(stopped_at - 8, 0), 0))
    actions = {key_of(name)[0] for name in lexicon.spellings("ACTION")}
    if "cost" in keys[1:3] and any(keys[0].startswith(name.removesuffix("e")) for name in actions):
        return _(_BY_A_NAMED_NUMBER)
    for pattern, advice in _ADVICE.items():
        if re.search(pattern, so_far if pattern.startswith("^") else near):
            return _(advice)
    for match in lexicon.known_at(sentence.words, stopped_at) if stopped_at < len(keys) else ():
        if match.category == "ACTION":
            message = _(
                '"{name}" is an action. A card can say "You may take the {name} action." In a rule, put its steps '
                'under a heading of their own and write: Do "{name}" with it.'
            )
            return message.format(name=match.value.capitalize())
    return ""
