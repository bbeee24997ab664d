"""Friends and family as wizards."""

from operator import attrgetter
from statistics import median_low

from referee.core.game import FriendCards
from referee.games.duel.deck.cards import DuelDeck
from referee.games.duel.deck.names import school_names


def _attributes(deck: DuelDeck, school_name: str, number: int) -> dict[str, str]:
    """A friend's school, and that school's median health. Those who name no school are dealt one each in turn."""
    schools = deck.declarable
    school = school_names(deck).one([school_name], attrgetter("id")) if school_name else schools[number % len(schools)]
    health = median_low([wizard.health for wizard in deck.wizards.values() if wizard.school is school])
    return {"school": school.id, "health": str(health)}


FRIEND_CARDS = FriendCards("wizard", _attributes)
