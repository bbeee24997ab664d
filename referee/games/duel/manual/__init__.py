"""Happy Dueling's numbered rules and its card index, worded from a deck."""

from referee.core.decks import per_deck
from referee.core.manual import Chapter, Manual, fizzle_rules
from referee.core.text import _
from referee.games.duel.deck.cards import DuelDeck
from referee.games.duel.manual import advanced, basic
from referee.games.duel.manual.listings import listings


@per_deck
def manual(deck: DuelDeck) -> Manual:
    proviso = "" if deck.rules.advanced else _("Only in the advanced game, and you are playing the basic one:")
    chapters = [
        Chapter(_("The basic game"), [*basic.setting_up(deck), *basic.a_round(deck)]),
        Chapter(_("The advanced game"), [*advanced.attacking(deck), *advanced.abilities(deck)], proviso),
        fizzle_rules(deck, (card.accuracy for card in deck.monsters.values() if card.count), proviso),
    ]
    synonyms = _(
        "wizard: mage, witch, sorcerer, guy, character; monster: creature, beast, spell; school: element, colour, "
        "color, type, suit, class; health: hp, hit points, life points, life total, lives, points, score; team: "
        "squad, party, lineup, side; wild: wildcard, joker; knock: ko, kill, dead, die, faint, eliminate, defeat; "
        "focus: target, snipe, single out; critical: crit; regenerate: regen; reroll: retry, second chance; ward: "
        "protect, shield, defend, defence, block; drain: lifesteal, steal; match: series, whole game, overall; j: "
        "jack; q: queen; k: king"
    )
    topics = [
        ("D5 wild" if school.wild else "D14 schools", question.format(school=school))
        for school in deck.schools.values()
        for question in ("{school}", _("What does {school} do?"))
    ]
    return Manual(chapters, list(listings(deck)), synonyms, topics)
