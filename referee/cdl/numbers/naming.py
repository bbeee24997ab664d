"""Finding a deck's numbers by what a user types."""

from collections.abc import Iterable, Sequence

from referee.cdl.numbers.finding import sites_of
from referee.cdl.numbers.number import DeckNumber, NumberSite, NumberSort
from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.text import _, all_of, did_you_mean, fold, nearest, one_of

_EVERY_OWNER = "*."
_MOST_LISTED = 24


def number_named(deck: Deck, key: str) -> DeckNumber:
    """The number that a key names, in any case, and by a card's name or id. Raises UserError unless there is one."""
    return site_named(deck, key).number


def site_named(deck: Deck, key: str) -> NumberSite:
    sites = sites_of(deck)
    if key in sites:
        return sites[key]
    typed = _bare(key)
    exact = [site for site in sites.values() if typed in _keys(site, site.names)]
    found = exact or [site for site in sites.values() if typed in _keys(site, site.families)]
    if len(found) > 1:
        message = _('"{key}" could be {numbers}. Type which.')
        raise UserError(message.format(key=key, numbers=one_of(_with_values(found))))
    if not found:
        raise UserError(_not_found(key, list(sites.values())))
    return found[0]


def numbers_matching(deck: Deck, pattern: str) -> list[DeckNumber]:
    """The numbers that a pattern names. Raises UserError if there are none.

    It is a key, a card or a list, a column for all cards, or `rules`. A word that is several of those means them all,
    so `rules.health` is the house rule alone, and `*.health` the column alone.
    """
    sites = list(sites_of(deck).values())
    found = [site.number for site in sites if _matches(site, pattern.strip())]
    if not found:
        raise UserError(_not_found(pattern, sites))
    return found


def _matches(site: NumberSite, pattern: str) -> bool:
    names = (*site.names, *site.families)
    is_of_column = _bare(pattern) in map(_bare, names)
    if pattern.startswith(_EVERY_OWNER):
        return is_of_column and site.number.sort is not NumberSort.HOUSE_RULE
    return is_of_column or _belongs_to(site, pattern) or _bare(pattern) in _keys(site, names)


def _belongs_to(site: NumberSite, owner: str) -> bool:
    return _bare(owner) in map(_bare, filter(None, (*site.owners, site.number.pile)))


def _keys(site: NumberSite, names: Sequence[str]) -> set[str]:
    """Each way to type a number by one of some names, as `_bare` gives it."""
    owners = ("", *site.owners) if site.number.sort is NumberSort.HOUSE_RULE else site.owners
    return {_bare(site.number.key), *(_bare(owner + name) for owner in owners for name in names)}


def _bare(text: str) -> str:
    """A key without what nobody should have to type exactly: case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, fold(text))) or text


def _not_found(key: str, sites: Sequence[NumberSite]) -> str:
    """Say why a key names nothing, and what it may have been meant for."""
    if not sites:
        return _("This deck has no numbers to change.")
    owner, _dot, name = key.rpartition(".")
    if own := [site for site in sites if _belongs_to(site, key)]:
        message = _('"{card}" is not one number. Type one of its numbers: {numbers}.')
        return message.format(card=key, numbers=one_of(_with_values(own)))
    if own := [site for site in sites if _belongs_to(site, owner)]:
        message = _('"{card}" has no number "{name}" that the rules read. It has {numbers}.')
        return message.format(card=owner, name=name, numbers=all_of(_with_values(own)))
    rules = [site for site in sites if site.number.sort is NumberSort.HOUSE_RULE]
    of_cards = [site for site in sites if site.number.sort is not NumberSort.HOUSE_RULE]
    if owner and of_cards:
        return _no_such_card(owner, of_cards)
    sentences = [_('There is no number "{name}".').format(name=key)]
    if rules:
        sentences.append(_("The house rules are {numbers}.").format(numbers=all_of(_with_values(rules))))
    if of_cards:
        example = next((site for site in of_cards if _matches(site, key)), of_cards[0])
        sentences.append(_("A card's number is typed as in {key}.").format(key=example.number.key))
    known = (*(site.number.key for site in rules), *(site.owners[0] for site in of_cards))
    return " ".join(sentences) + did_you_mean(key, known)


def _no_such_card(owner: str, sites: Sequence[NumberSite]) -> str:
    message = _('No card called "{card}" has a number to change.').format(card=owner)
    near = nearest(owner, dict.fromkeys(name for site in sites for name in site.owners))
    if near is None:
        return message + " " + _("A card's number is typed as in {key}.").format(key=sites[0].number.key)
    own = _with_values(site for site in sites if _belongs_to(site, near))
    return message + " " + _('The nearest is "{card}", which has {numbers}.').format(card=near, numbers=all_of(own))


def _with_values(sites: Iterable[NumberSite]) -> list[str]:
    listed = [f"{site.number.key} ({site.number.value})" for site in sites]
    return listed if len(listed) <= _MOST_LISTED else [*listed[:_MOST_LISTED], "…"]
