"""CardFu's numbered rules and its card index, worded from a deck."""

from referee.core.decks import per_deck
from referee.core.manual import Chapter, Manual, fizzle_rules
from referee.core.text import _
from referee.games.cardfu.deck.cards import CardFuDeck
from referee.games.cardfu.manual import changes, effects, match, turns
from referee.games.cardfu.manual.listings import listings


@per_deck
def manual(deck: CardFuDeck) -> Manual:
    chapters = [
        Chapter(_("Players and set-up"), list(match.setting_up(deck))),
        Chapter(_("What a card does"), [*changes.arriving(), *changes.lasting()]),
        Chapter(_("A turn"), list(turns.rules(deck))),
        Chapter(_("Effects"), list(effects.rules())),
        Chapter(_("Scoring and shopping"), list(match.scoring(deck))),
        fizzle_rules(deck, (change.probability for card in deck.cards.values() for change in card.changes)),
    ]
    if deck.has_triggers or any(card.has_provisos for card in deck.every_card):
        chapters.insert(-1, Chapter(_("Conditions, counts and triggers"), [changes.provisos()]))
    synonyms = _(
        "health: hp, hit points, life, life points; strike: hit, punch, kick, blow; shield: armour, armor, block, "
        "defence, defense, guard, protect; counter-attack: counter, hit back, strike back, retaliate, thorns, riposte, "
        "fight back; experience: xp, exp, training; out: dead, die, kill, eliminate, ko, knocked out, defeat; "
        "power-up: powerup, item, upgrade, perk; paralyse: paralyze, paralysis, stun, freeze, frozen; "
        "skip: miss a turn, lose a turn, miss my turn, lose my turn; invisible: invisibility, stealth, vanish; "
        "reincarnate: reincarnation, revive, resurrect, respawn, extra life, back to life; immune: immunity, resist; "
        "clear: cure, cleanse, remove, get rid of, dispel, antidote; change: buff, debuff, boost, bonus; "
        "poison: venom, toxic; buy: purchase, shop, spend; profile: avatar, character, fighter; "
        "portrait: face, picture; expire: wear off, wears off, wore off, run out; penalty: overtime, sudden death"
    )
    return Manual(chapters, list(listings(deck)), synonyms)
