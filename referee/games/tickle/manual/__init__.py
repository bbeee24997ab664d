"""Tickle Tournament's numbered rules and its card index, worded from a deck."""

from referee.core.decks import per_deck
from referee.core.manual import Chapter, Manual
from referee.core.text import _
from referee.games.tickle.deck.cards import TickleDeck
from referee.games.tickle.manual import cards, days, harm
from referee.games.tickle.manual.listings import listings


@per_deck
def manual(deck: TickleDeck) -> Manual:
    chapters = [
        Chapter(_("Cards"), list(cards.types())),
        Chapter(_("Laughter"), list(cards.laughter())),
        Chapter(_("Fainting, life and breath"), [*harm.fainting(), *harm.losing(deck.rules)]),
        Chapter(_("A day"), [*days.stages(deck.rules), *days.acting()]),
        Chapter(_("Abilities"), list(days.abilities())),
    ]
    if deck.has_reactions or any(each.has_provisos for card in deck.every_card for each in card.abilities.values()):
        chapters.append(Chapter(_("Conditions, counts and triggers"), [days.provisos()]))
    synonyms = _(
        "character: creature, monster, minion, guy, critter, unit; giggler: mascot, hero, commander, leader; "
        "instrument: land, tool, feather, duster; laughter: mana, energy, laugh, giggles, resource; "
        "trick: spell, sorcery; quick: instant, fast; state: enchantment; day: turn; stage: phase, step; "
        "life: health, hp, hit points; breath: air, breathe; wound: damage, hurt; destroy: kill, die, dead; "
        "faint: pass out, passes out, passed out, asleep, sleep, unconscious, knocked out, collapse; "
        "wake: wake up, recover, revive; use: tap; ready: untap, refresh, straighten; combat: fight, battle; "
        "block: defend; play: cast, summon, put down; mulligan: redraw, new hand; boost: buff, bonus, pump; "
        "tangled: tied, tied up; cost: price, pay; discard: graveyard, throw away; deck: library, draw pile"
    )
    return Manual(chapters, list(listings(deck)), synonyms)
