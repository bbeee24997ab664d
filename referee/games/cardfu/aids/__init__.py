"""CardFu's play aids."""

from referee.core.aids import Aids, Look, Playmat, Zone, blank, cast_of, one_of_each
from referee.core.faces import Design
from referee.core.words import _
from referee.games.cardfu.aids.quick_start import quick_start
from referee.games.cardfu.aids.references import references
from referee.games.cardfu.aids.sheets import score_sheet, tables
from referee.games.cardfu.aids.tokens import tokens
from referee.games.cardfu.aids.tracks import tracks
from referee.games.cardfu.cards import FuDeck
from referee.games.cardfu.changes import Kind
from referee.games.cardfu.faces import FRAMES, designs


def aids(deck: FuDeck) -> Aids:
    cards = designs(deck)
    return Aids(
        look=Look(FRAMES[Kind.ATTACK].color, "mdi-yin-yang", cast_of([each for each in cards if each.first])),
        quick_start=quick_start(deck),
        score_sheet=score_sheet(deck),
        tracks=tracks(deck),
        tables=tables(deck),
        tokens=tokens(deck),
        references=references(deck),
        playmat=_playmat(deck),
        blanks=[_blank(design) for design in one_of_each(cards)],
    )


def _blank(design: Design) -> Design:
    fields = design.front.fields
    corner = "mdi-cart" if fields["cost"] else "mdi-karate" if fields["strength"] else None
    return blank(design, 4, {**dict.fromkeys(("reminder", "starter", "strength", "cost")), "blank-corner": corner})


def _playmat(deck: FuDeck) -> Playmat:
    own = [Zone(_("Your profile"), "mdi-account", _("Keep the face for your health on top."))]
    if deck.power_ups:
        own.append(Zone(_("Your power-ups"), "mdi-star-four-points", _("Use any before your card."), 2))
    else:
        own.append(Zone(_("Your hand"), "mdi-cards", _("Face down, while you move your markers."), 2))
    piles = [
        Zone(_("Draw pile"), "mdi-yin-yang", _("Shuffled, face down.")),
        Zone(_("This turn"), "mdi-karate", _("Play one card here.")),
        Zone(_("Discards"), "mdi-tray-arrow-down", _("Shuffle them when the pile runs out.")),
    ]
    far = [zone._replace(turned=True) for zone in reversed(own)]
    return Playmat([far, piles, own], _("One copy for every two players."))
