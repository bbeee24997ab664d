"""The rules for the players, the hands and the match."""

from collections.abc import Iterator

from referee.core.manual import Rule, ruled, stated
from referee.core.text import _, all_of, ngettext
from referee.games.cardfu.deck.cards import CardFuDeck
from referee.games.cardfu.deck.vocabulary import points


def setting_up(deck: CardFuDeck) -> Iterator[Rule]:
    rules = deck.rules
    yield Rule(
        "C1",
        _("Your numbers"),
        players=stated(
            _(
                "Two to four can play. Each keeps six numbers: health, attack, shield, counter-attack, points and "
                "experience."
            )
        ),
        start=ruled(
            _(
                "You start each game at level 1 with {health} health, {shield} shield, {attack} attack, "
                "{counter} counter-attack and no experience."
            ),
            health=rules.health,
            shield=rules.shield,
            attack=rules.attack,
            counter=rules.counter_attack,
        ),
        maximum=ruled(
            _("Your health can never go above {most}. Any healing past that is lost."), most=rules.max_health
        ),
        raised=ruled(_("If you agree on a starting health above the maximum, that becomes the maximum.")),
        floor=stated(_("Health and experience never go below 0.")),
        see="C3 C11",
    )
    hand = ngettext("Everyone holds {hand} card.", "Everyone holds {hand} cards.", rules.hand)
    yield Rule(
        "C2",
        _("Hands and the pile"),
        hand=stated(hand, hand=rules.hand),
        one_card=stated(_("On your turn you must play exactly one card: you cannot pass, and you cannot play two.")),
        draw=ruled(_("As your turn ends, discard the card that you played and draw a new one.")),
        pile=ruled(
            _("All draw from one shared pile. When you need a card and it is empty, shuffle the discards into it.")
        ),
        first=ruled(_("Draw lots, in each game, for who plays first.")),
        starter=ruled(_("This is the first game, so use only the cards marked Starter.")) if rules.starter else None,
        see="C12",
    )
    yield Rule(
        "C3",
        _("Going out, and winning a game"),
        out=stated(_("At 0 health you are out at once. The last player left wins the game.")),
        too_late=ruled(_("When you go out, discard your hand. Nothing more can reach you, so it is too late to heal.")),
        changes=ruled(
            _("The changes on a player who goes out end, with nothing taken back. Those that they gave others go on.")
        ),
        checking=ruled(
            _(
                "See whether the game is over after each step of a turn. Once it is, nothing more happens, and nothing "
                "expires."
            )
        ),
        draw=ruled(_("If the last players all go out in the same step, the game is a draw.")),
        see="C24 C26",
    )


def scoring(deck: CardFuDeck) -> Iterator[Rule]:
    rules = deck.rules
    yield Rule(
        "C25",
        _("Points"),
        strikes=stated(_("You earn points with your strikes.")),
        amount=ruled(
            _(
                "Every health that your strike takes from an opponent scores you a point. Damage past their last "
                "health scores nothing."
            )
        ),
        knockout=ruled(
            _("A strike that takes a player to 0 earns {points} more, even if they reincarnate."),
            points=points(rules.knockout_points),
        ),
        others=ruled(_("Poison, counter-attacks and other losses of health earn no points.")),
        see="C26 C27",
    )
    games = ngettext(
        "A match is {games} game.", "A match is {games} games, and all are played, whoever leads.", rules.games
    )
    yield Rule(
        "C26",
        _("The match"),
        games=stated(games, games=rules.games),
        winner=ruled(_("Whoever wins the most games wins the match.")),
        tie=ruled(
            _("If players tie on wins, the most points earned decides, spent or not. If those tie too, it is a draw.")
        ),
        carried=ruled(
            _(
                "You take three things into the next game: your wins, your points, and any power-ups not yet used. "
                "All else is reset, levels too."
            )
        ),
        see="C25 C27",
    )
    prices = all_of(_("{name} ({cost})").format(name=card, cost=card.cost) for card in deck.power_ups.values())
    for_sale = _("For sale, with their prices in points: {prices}.")
    yield Rule(
        "C27",
        _("Buying power-ups"),
        when=stated(
            _("Between games, and at no other time, you may spend points on power-ups for the rest of this match.")
        ),
        limits=ruled(_("You may hold only one of each power-up, and never two that exclude each other.")),
        prices=ruled(for_sale, prices=prices) if prices else ruled(_("There are no power-ups in this game.")),
        see="C25 C28",
    )
    yield Rule(
        "C28",
        _("Using power-ups"),
        when=stated(_("On your turn, before you play your card, you may use any number of your power-ups.")),
        spent=ruled(_("A power-up is spent when you use it, and whatever it leaves behind ends with that game.")),
        resolving=ruled(
            _(
                "A power-up needs no roll and happens at once, in its printed order. Choose its opponent as you would "
                "a card's. Then check for levels, and for the end of the game."
            )
        ),
        out=ruled(_("If a power-up puts you out, the turn goes on with no card.")),
        see="C27 C12",
    )
    yield Rule(
        "C29",
        _("Profiles"),
        meaning=stated(_("Pick a profile: a set of portraits that show how hurt you are. It has no effect on play.")),
        portrait=ruled(
            _(
                "Show the portrait whose card covers your health. A profile of your own gives each face a share of "
                "the starting health, and a face shows from that share down to the next one's."
            )
        ),
        own=ruled(_("You may make a profile from your own pictures. A player who picks none is dealt one.")),
        see="C1",
    )
