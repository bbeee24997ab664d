"""Guessing at the unseen cards of a real table, so that it can be played on as if the referee had dealt."""

from collections import Counter
from collections.abc import Mapping

from referee.core.engine import RandomSource
from referee.core.zones import SeenBy, Zone, ZoneKind, seats_of
from referee.games.written.engine.board import Blank, Card
from referee.games.written.engine.machine import Machine
from referee.games.written.engine.unseen import unseen_copies


def deal_blanks(machine: Machine, named: Mapping[Card, str], seat: int, random: RandomSource) -> None:
    """Turn a real table's machine into a dealt one. Some blanks are `named` by a seat, and the rest are guessed."""
    board = machine.board
    left = list((unseen_copies(machine) - Counter(named.values())).elements())
    guessed = [card for card in board.blanks if card not in named]
    for card in sorted(guessed, key=lambda card: (len(board.blanks[card].likely), random())):
        board.ids[card] = _taken_for(board.blanks[card], left, random)
    board.ids.update(named.items())
    for key, zone in board.tabletop.zones.items():
        is_held = zone.spec.kind is ZoneKind.HAND and zone.spec.seen_by is SeenBy.OWNER
        holders = frozenset(seats_of(zone.spec.owner, board.tabletop.teams) if is_held else ())
        cards = []
        for card, lying in zip(board.order[key], zone.cards, strict=True):
            # The seat may have looked at a blank that it has not named, but it must not act on a guess.
            known_by = (lying.known_by - {seat}) | holders if card in board.blanks else lying.known_by
            cards.append(lying._replace(card=board.ids[card], known_by=known_by))
        board.tabletop.zones[key] = Zone(zone.spec, tuple(cards))
    board.is_real, board.blanks, machine.pledges = False, {}, ()


def _taken_for(blank: Blank, left: list[str], random: RandomSource) -> str:
    """Take an id for a blank from those that are left. Earlier guesses or a miscount may have used all that fit."""
    for possible in (blank.likely, blank.could_be, frozenset(left)):
        if places := [place for place, card_id in enumerate(left) if card_id in possible]:
            return left.pop(places[int(random() * len(places))])
    return min(blank.could_be)
