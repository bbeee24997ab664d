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
    return Manual(chapters, list(_listings(deck)), synonyms, topics)


def _setting_up(deck: DuelDeck) -> Iterator[Rule]:
    rules = deck.rules
    wizards, monsters = (sum(card.count for card in pile.values()) for pile in (deck.wizards, deck.monsters))
    schools = deck.schools.values()
    bare = [school for school in schools if not any(m.count and m.school is school for m in deck.monsters.values())]
    shared = _("The two piles are shared.")
    if rules.own_monsters:
        shared = _("You share the wizard pile, but the monsters are dealt into two halves. Keep yours all match.")
    yield Rule(
        "D1",
        _("The two piles"),
        piles=stated(
            _("Shuffle the wizards ({wizards}) and the monsters ({monsters}) separately, into two face-down piles."),
            wizards=wizards,
            monsters=monsters,
        ),
        schools=stated(_("The schools are {schools}."), schools=all_of(schools)),
        monsterless=stated(_("There are no monsters of {schools}."), schools=one_of(bare)) if bare else None,
        sharing=ruled(shared),
        see="D4 D8",
    )
    yield Rule(
        "D2",
        _("Ordinary playing cards"),
        packs=stated(_("You can play with two ordinary packs in place of the printed cards. Suits do not matter.")),
        ranks=(_ranks(school) for school in schools if school.wizard_rank or school.monster_rank),
        see="D1",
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
        length=stated(best_of, rounds=rules.rounds),
        winning=stated(enough, wins=wins),
        other_lengths=ruled(_("You may agree on any odd number of rounds.")),
        see="D7",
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
        health=stated(_("Both sides start every round on {health} health."), health=rules.health),
        toss=stated(_("Toss a coin, each round, to see who goes first.")),
        team=stated(team, team=rules.team),
        see="D5 D8",
    )
    declare = _("A wizard of {schools} is wild: name another school for it, and it belongs to that one all round.")
    yield Rule(
        "D5",
        _("Wild wizards"),
        wild=stated(declare, schools=one_of(wild)) if wild else stated(_("This deck has no wild wizards.")),
        several=stated(
            _("Each wild wizard is declared on its own, so two may take the same school or different ones.")
        ),
        order=ruled(_("Declare once both teams are face up. The player who goes first declares first.")),
        see="D4 D14",
    )
    ladder = rules.damage[: rules.team + 1]
    yield Rule(
        "D6",
        _("A turn"),
        turn=stated(_("Take turns. On yours, turn over the top monster, and count your own wizards of its school.")),
        no_match=stated(
            _("Even with no wizard of its school, a monster hits the other side for {damage}."), damage=ladder[0]
        ),
        ladder=(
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
        beyond=ruled(_("With any more, it still hits for {damage}."), damage=ladder[-1])
        if rules.team >= len(ladder)
        else None,
        see="D7 D12",
    )
    zero = _("On exactly 0 health you are still in, and fight on. You lose the round only by going below 0.")
    if rules.zero_loses:
        zero = _("On exactly 0 health you lose the round, by your house rule, and so you do below 0.")
    yield Rule(
        "D7",
        _("Losing a round"),
        zero=stated(zero),
        sudden=stated(_("The round ends there and then: the loser gets no last turn.")),
        see="D3 D13",
    )
    yield Rule(
        "D8",
        _("Used cards"),
        aside=stated(
            _("Set used monsters aside. When a round ends, set both teams aside too: each round has new wizards.")
        ),
        reshuffle=ruled(
            _("When you need a card from an empty pile, shuffle that pile's set-aside cards to make a new one.")
        ),
        see="D1 D4",
    )


def _attacking(deck: DuelDeck) -> Iterator[Rule]:
    hand = ngettext(
        "Once any wild wizards are declared, both players take a hand of {hand} monster, and keep it hidden.",
        "Once any wild wizards are declared, both players take a hand of {hand} monsters, and keep it hidden.",
        deck.rules.hand,
    )
    yield Rule(
        "D9",
        _("A hand of monsters"),
        hand=ruled(hand, hand=deck.rules.hand),
        playing=ruled(_("On your turn, play one monster from your hand. Draw another as the turn ends.")),
        leftovers=ruled(_("When the round ends, set both hands aside.")),
        see="D10 D8",
    )
    yield Rule(
        "D10",
        _("Aiming"),
        targets=stated(_("Aim your monster at the other team's health, or focus it on one of their standing wizards.")),
        choice=stated(_("Choose before you roll. One monster has one target.")),
        see="D11 D13",
    )
    yield Rule(
        "D11",
        _("Rolling to hit"),
        roll=stated(_("Once you have aimed, roll two dice against the monster's accuracy.")),
        accuracy=ruled(
            _(
                "A monster has its school's accuracy, or chance in 100 to hit, unless the deck gives it one of its "
                "own. Its card always shows what it fizzles on."
            )
        ),
        fizzle=ruled(_("A monster that fizzles does nothing, and is used up all the same.")),
        certain=ruled(
            _(
                "You do not roll for a monster that never fizzles, or that always does, so Critical and Reroll cannot "
                "help it."
            )
        ),
        schools=(
            ruled(
                _("{school} has accuracy {accuracy}, and fizzles on {sums}."),
                school=school,
                accuracy=school.accuracy,
                sums=one_of(deck.fizzle(school.accuracy).sums),
            )
            for school in deck.declarable
            if deck.fizzle(school.accuracy).needs_roll
        ),
        see="F2 D12",
    )
    yield Rule(
        "D12",
        _("Working out damage"),
        order=ruled(
            _(
                "Take the damage for your standing wizards of the monster's school. Add your Boost first, then "
                "multiply by your Critical and by their Ward."
            )
        ),
        rounding=ruled(_("Round down once, at the end.")),
        see="D6 D14",
    )
    yield Rule(
        "D13",
        _("Wounds and knock-outs"),
        focus=stated(_("A focused monster puts its damage on that wizard as wounds, and the team loses no health.")),
        healing=ruled(_("Wounds stay until the round ends. Healing is for the team's health, and never removes them.")),
        knockout=stated(_("A wizard whose wounds reach its health is knocked out.")),
        fallen=ruled(_("A knocked-out wizard no longer counts for damage, and gives no ability.")),
        excess=ruled(_("Any damage beyond a wizard's health is lost.")),
        wipeout=ruled(
            _("Once all your wizards are knocked out you have lost the round, whatever health you have left.")
        ),
        see="D10 D7",
    )


def _abilities(deck: DuelDeck) -> Iterator[Rule]:
    rules = deck.rules
    gifted = [(school, school.ability) for school in deck.declarable if school.ability]
    yield Rule(
        "D14",
        _("Abilities"),
        giving=ruled(_("For as long as a wizard stands, your team has its school's ability.")),
        schools=(
            stated(_("{school}: {text}"), school=school, text=plain(wizard_text(school, rules)))
            for school, _a in gifted
        ),
        wild=ruled(_("A wild wizard gives the ability of the school declared for it, and keeps its own health.")),
        stacking=ruled(
            _(
                "Two wizards with an ability that stacks give it twice: add the amounts or the rerolls, or apply the "
                "percentage twice over. If it does not stack, a second wizard of that school adds nothing."
            )
        ),
        limit=ruled(_("Healing never takes your side above the health that it started the round on.")),
        drain=ruled(_("Drain heals after every hit of yours, on the team or on a wizard, even the one that wins."))
        if any(ability.type is Power.DRAIN for _school, ability in gifted)
        else None,
        see="D12 D15",
    )
    each_turn = _("Regenerate heals you as each of your turns starts, and not just once a round.")
    once = _(
        "With the house rule life-bonus=round, Regenerate does not heal each turn. Instead you add it to the health "
        "that you start the round on, as soon as wild wizards are declared. You can heal up to that total, and you "
        "keep it if the wizard is knocked out."
    )
    yield Rule(
        "D15",
        _("How often Regenerate works"),
        each_turn=None if rules.life_bonus_once else ruled(each_turn),
        once=ruled(once),
        see="D14",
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
