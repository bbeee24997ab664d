"""CardFu's play aids."""

from referee.core.printing import Aids, Design, MatZone, Playmat, Theme, blank, cast_of, one_of_each
from referee.core.text import _
from referee.games.cardfu.aids.quick_start import quick_start
from referee.games.cardfu.aids.references import references
from referee.games.cardfu.aids.sheets import score_sheet, tables
from referee.games.cardfu.aids.tokens import tokens
from referee.games.cardfu.aids.tracks import tracks
from referee.games.cardfu.deck.cards import CardFuDeck
from referee.games.cardfu.deck.changes import ModifierKind
from referee.games.cardfu.faces import FRAMES, designs


def aids(deck: CardFuDeck) -> Aids:
    cards = designs(deck)
    first_tokens, more_tokens = tokens(deck)
    return Aids(
        look=Theme(FRAMES[ModifierKind.ATTACK].color, "mdi-yin-yang", cast_of([each for each in cards if each.first])),
        quick_start=quick_start(deck),
        score_sheet=score_sheet(deck),
        tracks=tracks(deck),
        tables=tables(deck),
        tokens=first_tokens,
        more_tokens=more_tokens,
        references=references(deck),
        playmat=_playmat(deck),
        blanks=[_blank(design) for design in one_of_each(cards)],
    )


def _blank(design: Design) -> Design:
    fields = design.front.fields
    corner = "mdi-karate" if fields["strength"] else None
    if fields["cost"]:
        corner = "mdi-cart"
    return blank(design, 4, {**dict.fromkeys(("reminder", "starter", "strength", "cost")), "blank-corner": corner})


def _playmat(deck: CardFuDeck) -> Playmat:
    own = [MatZone(_("Your profile"), "mdi-account", _("Keep the face for your health on top."))]
    if deck.power_ups:
        own.append(MatZone(_("Your power-ups"), "mdi-star-four-points", _("Use any before your card."), 2))
    else:
        own.append(MatZone(_("Your hand"), "mdi-cards", _("Face down, while you move your markers."), 2))
    piles = [
        MatZone(_("Draw pile"), "mdi-yin-yang", _("Shuffled, face down.")),
        MatZone(_("This turn"), "mdi-karate", _("Play one card here.")),
        MatZone(_("Discards"), "mdi-tray-arrow-down", _("Shuffle them when the pile runs out.")),
    ]
    far = [zone._replace(turned=True) for zone in reversed(own)]
    return Playmat([far, piles, own], _("One copy for every two players."))
