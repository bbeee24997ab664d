"""The rules for the players, the hands and the match."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.words import _, all_of, ngettext
from referee.games.cardfu.cards import FuDeck
from referee.games.cardfu.changes import Stat
from referee.games.cardfu.phrases import points


def setting_up(deck: FuDeck) -> Iterator[Rule]:
    rules = deck.rules
    yield Rule(
        "C1",
        _("Your numbers"),
        stated(_("Two to four can play. Each has health, shield, attack, counter-attack, experience and points.")),
        ruled(
            _(
                "You start each game at level 1 with {health} health, {shield} shield, {attack} attack, "
                "{counter} counter-attack and no experience."
            ),
            health=rules.health,
            shield=rules.starting[Stat.SHIELD],
            attack=rules.starting[Stat.ATTACK],
            counter=rules.starting[Stat.COUNTER_ATTACK],
        ),
        ruled(_("Your health can never go above {most}. Any healing past that is lost."), most=rules.max_health),
        stated(_("Health and experience never go below 0.")),
        see="C3 C11",
        asked=_(
            "How many people can play? What are my starting stats? What is the maximum health? "
            "Can I heal over what I began with? Can experience be negative?"
        ),
    )
    hand = ngettext("Everyone holds {hand} card.", "Everyone holds {hand} cards.", rules.hand)
    yield Rule(
        "C2",
        _("Hands and the pile"),
        stated(hand, hand=rules.hand),
        stated(_("On your turn you must play exactly one card: you cannot pass, and you cannot play two.")),
        ruled(_("As your turn ends, discard the card that you played and draw a new one.")),
        ruled(_("All draw from one shared pile. When you need a card and it is empty, shuffle the discards into it.")),
        ruled(_("Draw lots, in each game, for who plays first.")),
        ruled(_("This is the first game, so use only the cards marked Starter.")) if rules.starter else None,
        see="C12",
        asked=_(
            "How many cards are dealt? What is the hand size? When do I draw? Who starts? What if the deck runs out? "
            "Can I play more than one card, or none if my hand is bad? Does each player have their own deck?"
        ),
    )
    yield Rule(
        "C3",
        _("Going out, and winning a game"),
        stated(_("At 0 health you are out at once. The last player left wins the game.")),
        ruled(_("When you go out, discard your hand. Nothing more can reach you, so it is too late to heal.")),
        ruled(
            _("The changes on a player who goes out end, with nothing taken back. Those that they gave others go on.")
        ),
        ruled(
            _(
                "See whether the game is over after each step of a turn. Once it is, nothing more happens, and nothing "
                "expires."
            )
        ),
        ruled(_("If the last players all go out in the same step, the game is a draw.")),
        see="C24 C26",
        asked=_(
            "How do I win? What if I land on exactly 0? What if we both go out at the same time? "
            "Does my poison keep going after I am out?"
        ),
    )


def scoring(deck: FuDeck) -> Iterator[Rule]:
    rules = deck.rules
    yield Rule(
        "C25",
        _("Points"),
        stated(_("You earn points with your strikes.")),
        ruled(_("A strike earns one point for each health that it really removes, so none for damage past 0.")),
        ruled(
            _("A strike that takes a player to 0 earns {points} more, even if they reincarnate."),
            points=points(rules.knockout_points),
        ),
        ruled(_("Poison, counter-attacks and other losses of health earn no points.")),
        see="C26 C27",
        asked=_("How do I score? Is there a bonus for a knockout or the finishing blow? Does overkill give points?"),
    )
    games = ngettext(
        "A match is {games} game.", "A match is {games} games, and all are played, whoever leads.", rules.games
    )
    yield Rule(
        "C26",
        _("The match"),
        stated(games, games=rules.games),
        ruled(_("Whoever wins the most games wins the match.")),
        ruled(
            _("If players tie on wins, the most points earned decides, spent or not. If those tie too, it is a draw.")
        ),
        ruled(_("Only wins, points and unused power-ups carry over to the next game. All else is reset, levels too.")),
        see="C25 C27",
        asked=_(
            "How many games do we play? Who is the overall winner? What is the tiebreaker? "
            "Do I keep my level, experience or health between games? Does spending points hurt my final score?"
        ),
    )
    prices = all_of(_("{name} ({cost})").format(name=card, cost=card.cost) for card in deck.power_ups.values())
    yield Rule(
        "C27",
        _("Buying power-ups"),
        stated(_("Between games, and at no other time, you may spend points on power-ups for the rest of this match.")),
        ruled(_("You may hold only one of each power-up, and never two that exclude each other.")),
        ruled(_("For sale, with their prices in points: {prices}."), prices=prices)
        if prices
        else ruled(_("There are no power-ups in this game.")),
        see="C25 C28",
        asked=_(
            "What are points for? When is the shop open? Can I buy in the middle of a game? "
            "Can I buy two of the same? How much does it cost?"
        ),
    )
    yield Rule(
        "C28",
        _("Using power-ups"),
        stated(_("On your turn, before you play your card, you may use any number of your power-ups.")),
        ruled(_("A power-up is spent when you use it, and whatever it leaves behind ends with that game.")),
        ruled(
            _(
                "A power-up needs no roll and happens at once, in its printed order. Choose its opponent as you would "
                "a card's. Then check for levels, and for the end of the game."
            )
        ),
        ruled(_("If a power-up puts you out, the turn goes on with no card.")),
        see="C27 C12",
        asked=_(
            "When can I use a power-up? Does it count as my card for the turn? Can I use several at once, or on "
            "someone else's turn? Can I use it again in the next game? Can it fizzle?"
        ),
    )
    yield Rule(
        "C29",
        _("Profiles"),
        stated(_("Pick a profile: a set of portraits that show how hurt you are. It has no effect on play.")),
        ruled(
            _(
                "Show the portrait whose card covers your health. Each goes by a percentage of the starting health: "
                "the lowest that is not under yours, or else the highest."
            )
        ),
        ruled(_("You may make a profile from your own pictures. A player who picks none is dealt one.")),
        see="C1",
        asked=_("Which face do I show, and when do I swap it? Does it matter which I choose? Can I use my photo?"),
    )
