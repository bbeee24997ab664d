"""Happy Dueling's numbered rules and its card index, worded from a deck."""

from collections.abc import Iterator

from referee.core.fizzle_rules import fizzle_rules
from referee.core.manual import Chapter, Clause, Listing, Manual, Rule, ruled, stated
from referee.core.text import Span, plain
from referee.core.words import _, all_of, ngettext, one_of
from referee.games.duel.cards import DuelDeck, Power, School
from referee.games.duel.wording import wizard_text


def manual(deck: DuelDeck) -> Manual:
    proviso = "" if deck.rules.advanced else _("Only in the advanced game, and you are playing the basic one:")
    chapters = [
        Chapter(_("The basic game"), [*_setting_up(deck), *_a_round(deck)]),
        Chapter(_("The advanced game"), [*_attacking(deck), *_abilities(deck)], proviso),
        fizzle_rules(deck, (card.accuracy for card in deck.monsters.values() if card.count), proviso),
    ]
    synonyms = _(
        "wizard: mage, witch, sorcerer, guy, character; monster: creature, beast, spell; school: element, colour, "
        "color, type, suit, class; health: hp, hit points, life points, life total, lives, points, score; "
        "team: squad, party, lineup, side; wild: wildcard, joker; knock: ko, kill, dead, die, faint, eliminate, "
        "defeat; focus: target, snipe, single out; critical: crit; regenerate: regen; reroll: retry, second chance; "
        "ward: protect, shield, defend, defence, block; drain: lifesteal, steal; match: series, whole game, overall"
    )
    return Manual(chapters, list(_listings(deck)), synonyms)


def _setting_up(deck: DuelDeck) -> Iterator[Rule]:
    rules = deck.rules
    wizards, monsters = (sum(card.count for card in pile.values()) for pile in (deck.wizards, deck.monsters))
    schools = deck.schools.values()
    bare = [school for school in schools if not any(m.count and m.school is school for m in deck.monsters.values())]
    shared = _("Both players draw from the same two piles.")
    if rules.own_monsters:
        shared = _("You share the wizard pile, but the monsters are dealt into two halves. Keep yours all match.")
    yield Rule(
        "D1",
        _("The two piles"),
        stated(
            _("Shuffle the wizards ({wizards}) and the monsters ({monsters}) separately, into two face-down piles."),
            wizards=wizards,
            monsters=monsters,
        ),
        stated(_("The schools are {schools}."), schools=all_of(schools)),
        stated(_("There are no monsters of {schools}."), schools=one_of(bare)) if bare else None,
        ruled(shared),
        see="D4 D8",
        asked=_(
            "How do we set up? How many cards are in the deck? Do we mix wizards and monsters together? "
            "Do we share the piles, or does each player have their own deck?"
        ),
    )
    yield Rule(
        "D2",
        _("Ordinary playing cards"),
        stated(_("Two packs of ordinary playing cards can take the place of the printed cards. Suits do not matter.")),
        *(_ranks(school) for school in schools if school.wizard_rank or school.monster_rank),
        see="D1",
        asked=_(
            "Can we use a normal, regular, standard poker deck without a printer? "
            "Which school is the ace, the jack, the queen or the king?"
        ),
    )
    best_of = ngettext("A match is {rounds} round.", "A match is the best of {rounds} rounds.", rules.rounds)
    enough = ngettext(
        "The first player to win {wins} round takes the match, and no more are played.",
        "The first player to win {wins} rounds takes the match, and no more are played.",
        wins := rules.rounds // 2 + 1,
    )
    yield Rule(
        "D3",
        _("The match"),
        stated(best_of, rounds=rules.rounds),
        stated(enough, wins=wins),
        ruled(_("You may agree on any odd number of rounds.")),
        see="D7",
        asked=_("How many rounds do we play? Who wins the game? Do we play the last round if one of us is ahead?"),
    )


def _ranks(school: School) -> Clause:
    message = _("For {school}, {wizard} is a wizard and {monster} is a monster.")
    if not (school.wizard_rank and school.monster_rank):
        message = _("For {school}, {wizard} is a wizard.")
        if school.monster_rank:
            message = _("For {school}, {monster} is a monster.")
    return stated(message, school=school, wizard=school.wizard_rank, monster=school.monster_rank)


def _a_round(deck: DuelDeck) -> Iterator[Rule]:
    rules, wild = deck.rules, [school for school in deck.schools.values() if school.wild]
    team = ngettext(
        "Each player draws {team} wizard and lays it face up, as their team.",
        "Each player draws {team} wizards and lays them face up, as their team.",
        rules.team,
    )
    yield Rule(
        "D4",
        _("Starting a round"),
        stated(_("Both sides start every round on {health} health."), health=rules.health),
        stated(_("Toss a coin, each round, to see who goes first.")),
        stated(team, team=rules.team),
        see="D5 D8",
        asked=_(
            "How much health do I begin with? Does health reset or carry over to the next round? Who starts: the "
            "loser or the winner? How many wizards do I get? Can I pick them? Are my wizards secret?"
        ),
    )
    declare = _("A wizard of {schools} is wild: name another school for it, and it belongs to that one all round.")
    yield Rule(
        "D5",
        _("Wild wizards"),
        stated(declare, schools=one_of(wild)) if wild else stated(_("This deck has no wild wizards.")),
        stated(_("Each wild wizard is declared on its own, so two may take the same school or different ones.")),
        ruled(_("Declare once both teams are face up. The player who goes first declares first.")),
        see="D4 D14",
        asked=_("What does a wild wizard count as? When do I choose its school? Can I change my mind later?"),
    )
    ladder = rules.damage[: rules.team + 1]
    yield Rule(
        "D6",
        _("A turn"),
        stated(_("Take turns. On yours, turn over the top monster, and count your own wizards of its school.")),
        stated(_("Even with no wizard of its school, a monster hits the other side for {damage}."), damage=ladder[0]),
        *(
            stated(
                ngettext(
                    "With {count} matching wizard, it hits for {damage}.",
                    "With {count} matching wizards, it hits for {damage}.",
                    count,
                ),
                count=count,
                damage=damage,
            )
            for count, damage in enumerate(ladder)
            if count
        ),
        ruled(_("With any more, it still hits for {damage}."), damage=ladder[-1])
        if rules.team >= len(ladder)
        else None,
        see="D7 D12",
        asked=_(
            "What do I do on my turn? How much damage does a monster do? What if none of my wizards match the monster "
            "I flip? Do my opponent's wizards count? What if they are all the same school?"
        ),
    )
    zero = _("On exactly 0 health you are still in, and fight on. You lose the round only by going below 0.")
    if rules.zero_loses:
        zero = _("On exactly 0 health you lose the round, by your house rule, and so you do below 0.")
    yield Rule(
        "D7",
        _("Losing a round"),
        stated(zero),
        stated(_("The round ends there and then: the loser gets no last turn.")),
        see="D3 D13",
        asked=_("When is a round over? How do I win a round? What if I land on 0? Am I out if my health is negative?"),
    )
    yield Rule(
        "D8",
        _("Used cards"),
        stated(_("Set used monsters aside. When a round ends, set both teams aside too: each round has new wizards.")),
        ruled(_("When you need a card from an empty pile, shuffle that pile's set-aside cards to make a new one.")),
        see="D1 D4",
        asked=_(
            "Do I keep my team for the next round? Where do played cards go? What if the pile runs out? "
            "Do we shuffle the discards back in between rounds?"
        ),
    )


def _attacking(deck: DuelDeck) -> Iterator[Rule]:
    hand = ngettext(
        "After the declarations, each player draws a hand of {hand} monster and keeps it hidden.",
        "After the declarations, each player draws a hand of {hand} monsters and keeps it hidden.",
        deck.rules.hand,
    )
    yield Rule(
        "D9",
        _("A hand of monsters"),
        ruled(hand, hand=deck.rules.hand),
        ruled(_("On your turn, play one monster from your hand. Draw another as the turn ends.")),
        ruled(_("When the round ends, set both hands aside.")),
        see="D10 D8",
        asked=_(
            "How many cards do I hold? Can my opponent see my hand? When do I refill it? Can I choose my monster? "
            "Do I keep leftover monsters for the next round?"
        ),
    )
    yield Rule(
        "D10",
        _("Aiming"),
        stated(_("Aim your monster at the other team's health, or focus it on one of their standing wizards.")),
        stated(_("Choose before you roll. One monster has one target.")),
        see="D11 D13",
        asked=_("Can I attack a wizard directly, instead of the player? Who can I target? Can I split an attack?"),
    )
    yield Rule(
        "D11",
        _("Rolling to hit"),
        stated(_("Once you have aimed, roll two dice against the monster's accuracy.")),
        ruled(_("A monster has its school's accuracy, unless its card gives one of its own.")),
        ruled(_("A monster that fizzles does nothing, and is used up all the same.")),
        ruled(_("Accuracy 100 or 0 takes no roll, and so gets no Critical and no Reroll.")),
        *(
            ruled(_("{school} fizzles on {sums}."), school=school, sums=one_of(deck.fizzle(school.accuracy).sums))
            for school in deck.declarable
            if deck.fizzle(school.accuracy).needs_roll
        ),
        see="F2 D12",
        asked=_("When do I roll the dice? What happens if I miss? Do I get the card back or lose my turn?"),
    )
    yield Rule(
        "D12",
        _("Working out damage"),
        ruled(
            _(
                "Take the damage for your standing wizards of the monster's school. Add your Boost first, then "
                "multiply by your Critical and by their Ward."
            )
        ),
        ruled(_("Round down once, at the end.")),
        see="D6 D14",
        asked=_(
            "In what order do the bonuses apply? Is the boost added before or after doubling and halving? "
            "How do I calculate a critical against a ward? Do I round a fraction up or down?"
        ),
    )
    yield Rule(
        "D13",
        _("Wounds and knock-outs"),
        stated(_("A focused monster puts its damage on that wizard as wounds, and the team loses no health.")),
        ruled(_("Wounds stay until the round ends. Healing is for the team's health, and never removes them.")),
        stated(_("A wizard whose wounds reach its health is knocked out.")),
        ruled(_("A knocked-out wizard no longer counts for damage, and gives no ability.")),
        ruled(_("Any damage beyond a wizard's health is lost.")),
        ruled(_("A side with no wizard standing loses the round, whatever health it has left.")),
        see="D10 D7",
        asked=_(
            "Does extra, leftover or overkill damage spill over to the team? What if all my wizards are knocked out? "
            "Can a wizard be healed or come back? How much does it take to knock out a wizard?"
        ),
    )


def _abilities(deck: DuelDeck) -> Iterator[Rule]:
    rules = deck.rules
    gifted = [(school, school.ability) for school in deck.declarable if school.ability]
    yield Rule(
        "D14",
        _("Abilities"),
        ruled(_("Each standing wizard gives your team the ability of its school.")),
        *(ruled(_("{school}: {text}"), school=school, text=plain(wizard_text(school, rules))) for school, _a in gifted),
        ruled(_("A wild wizard gives the ability of the school declared for it, and keeps its own health.")),
        ruled(
            _(
                "An ability that stacks counts once for each such wizard: amounts and rerolls add up, and percentages "
                "multiply. Any other counts once, however many wizards of that school you have."
            )
        ),
        ruled(_("Healing never takes your side above the health that it started the round on.")),
        ruled(_("Drain heals after every hit of yours, on the team or on a wizard, even the one that wins."))
        if any(ability.type is Power.DRAIN for _school, ability in gifted)
        else None,
        see="D12 D15",
        asked=_(
            "What special power does each school have? Do two of the same wizard give the effect twice? "
            "Can I heal over the maximum? Do I still heal if I fizzle?"
        ),
    )
    each_turn = _("Regenerate heals you as each of your turns starts, and not just once a round.")
    once = _(
        "With the house rule life-bonus=round, Regenerate does not heal each turn. It raises your side's health and "
        "its healing limit once, after the declarations, and a knock-out does not take that back."
    )
    yield Rule(
        "D15",
        _("How often Regenerate works"),
        None if rules.life_bonus_once else ruled(each_turn),
        ruled(once),
        see="D14",
        asked=_("Is the life bonus every turn or once per round? Is there a variant in which it is given one time?"),
    )


def _listings(deck: DuelDeck) -> Iterator[Listing]:
    for wizard in deck.wizards.values():
        if wizard.count:
            school, health = wizard.school, _("Health {health}.").format(health=wizard.health)
            text, kind = (Span(f"{health} "), *wizard_text(school, deck.rules)), _("{school} wizard")
            see = ("D5", "D14", "D13") if school.wild else ("D6", "D14", "D13")
            yield Listing(wizard, _("Wizards"), kind.format(school=school), text, wizard.count, see)
    for monster in deck.monsters.values():
        if monster.count:
            fizzle = deck.fizzle(monster.accuracy)
            odds = _("Accuracy {accuracy} fizzles on {sums}.") if fizzle.needs_roll else _("Accuracy {accuracy}.")
            text = (Span(odds.format(accuracy=fizzle.accuracy, sums=one_of(fizzle.sums))),)
            kind = _("{school} monster").format(school=monster.school)
            yield Listing(monster, _("Monsters"), kind, text, monster.count, ("D6", "D11", "D12"))
