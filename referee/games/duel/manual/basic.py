"""The rules of the basic game."""

from collections.abc import Iterator

from referee.core.manual import Clause, Rule, ruled, stated
from referee.core.text import _, all_of, ngettext, one_of
from referee.games.duel.deck.cards import DuelDeck, School


def setting_up(deck: DuelDeck) -> Iterator[Rule]:
    rules = deck.rules
    wizards, monsters = (sum(card.count for card in pile.values()) for pile in (deck.wizards, deck.monsters))
    schools = deck.schools.values()
    with_monsters = {monster.school.id for monster in deck.monsters.values() if monster.count}
    monsterless = [school for school in schools if school.id not in with_monsters]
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
        monsterless=stated(_("There are no monsters of {schools}."), schools=one_of(monsterless))
        if monsterless
        else None,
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
        rules.wins_needed,
    )
    yield Rule(
        "D3",
        _("The match"),
        length=stated(best_of, rounds=rules.rounds),
        winning=stated(enough, wins=rules.wins_needed),
        other_lengths=ruled(_("You may agree on any odd number of rounds.")),
        see="D7",
    )


def _ranks(school: School) -> Clause:
    if school.wizard_rank and school.monster_rank:
        message = _("For {school}, {wizard} is a wizard and {monster} is a monster.")
    elif school.wizard_rank:
        message = _("For {school}, {wizard} is a wizard.")
    else:
        message = _("For {school}, {monster} is a monster.")
    return stated(message, school=school, wizard=school.wizard_rank, monster=school.monster_rank)


def a_round(deck: DuelDeck) -> Iterator[Rule]:
    rules, wild = deck.rules, deck.wild_schools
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
    several = _("Each wild wizard is declared on its own, so two may take the same school or different ones.")
    order = _("Declare once both teams are face up. The player who goes first declares first.")
    yield Rule(
        "D5",
        _("Wild wizards"),
        wild=stated(declare, schools=one_of(wild)) if wild else stated(_("This deck has no wild wizards.")),
        several=stated(several) if wild else None,
        order=ruled(order) if wild else None,
        see="D4 D14",
    )
    ladder = rules.ladder
    beyond = ruled(_("With any more, it still hits for {damage}."), damage=ladder[-1])
    yield Rule(
        "D6",
        _("A turn"),
        turn=stated(_("Take turns. On yours, turn over the top monster, and count your own wizards of its school.")),
        no_match=stated(
            _("Even with no wizard of its school, a monster hits the other side for {damage}."), damage=ladder[0]
        ),
        ladder=(_ladder_step(count, damage) for count, damage in enumerate(ladder) if count),
        beyond=beyond if rules.team >= len(ladder) else None,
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


def _ladder_step(count: int, damage: int) -> Clause:
    message = ngettext(
        "With {count} matching wizard, it hits for {damage}.",
        "With {count} matching wizards, it hits for {damage}.",
        count,
    )
    return stated(message, count=count, damage=damage)
