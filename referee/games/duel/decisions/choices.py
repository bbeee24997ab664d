"""What Happy Dueling's decisions name: wizards, schools, monsters and targets."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from referee.core.decisions import Choice, Option, Picks, Several, Tap, TapStyle
from referee.core.display import seat_key
from referee.core.engine import Illegal, Refusal, distinct
from referee.core.names import Ambiguous, Invalid, Names, Words, card_id, player_names, seat_named
from referee.core.text import N_, _, fold, ngettext, one_of, plain
from referee.games.duel.deck.card_text import wizard_text
from referee.games.duel.deck.cards import DuelDeck, Monster, School, SchoolCard, Wizard
from referee.games.duel.deck.names import monster_names, school_names, wizard_names
from referee.games.duel.display.scene import card_tile, face_of, member_key
from referee.games.duel.engine.state import DuelState
from referee.games.duel.engine.team import Member
from referee.games.duel.engine.view import Phase

CardT = TypeVar("CardT", bound=SchoolCard)


class WizardChoice(Choice[DuelState]):
    """A wizard that has turned up at a real table."""

    def names(self, state: DuelState, picks: Picks) -> Names[Wizard]:
        return wizard_names(state.deck)

    def read(self, words: Words, state: DuelState, picks: Picks) -> str:
        return _card_named(words, self.names(state, picks), state.deck, N_("{name} is not a wizard in this deck.")).id

    def describe(self, state: DuelState, picks: Picks, value: str) -> Option:
        return _real_card(state.deck.wizards[value], self.names(state, picks))


class Team(Several[DuelState]):
    """All of a player's wizards."""

    def sizes(self, state: DuelState, picks: Picks) -> range:
        return range(state.deck.rules.team, state.deck.rules.team + 1)

    def next_items(self, state: DuelState, picks: Picks) -> list[str]:
        return _in_the_pile(state.deck.wizards)

    def read(self, words: Words, state: DuelState, picks: Picks) -> tuple[str, ...]:
        wizards, size = super().read(words, state, picks), state.deck.rules.team
        if len(wizards) != size:
            message = ngettext(
                "A team has {size} wizard, not {count}.", "A team has {size} wizards, not {count}.", size
            )
            raise Illegal(Refusal("D4", message, size=size, count=len(wizards)))
        return wizards

    def left_out(self, state: DuelState, picks: Picks) -> tuple[str, ...]:
        return self.read((), state, picks)

    def question(self, state: DuelState, picks: Picks, card: str) -> str:
        left = state.deck.rules.team - len(picks[self.field])
        prompt = ngettext(
            "{player}, draw {count} wizard face up and tap it.",
            "{player}, draw {count} wizards face up and tap them.",
            left,
        )
        if picks[self.field]:
            prompt = ngettext("{player}, tap {count} more wizard.", "{player}, tap {count} more wizards.", left)
        return prompt.format(player=state.name(picks["seat"]), count=left)


class SchoolChoice(Choice[DuelState]):
    """The school to declare for a wild wizard."""

    def names(self, state: DuelState, picks: Picks) -> Names[School]:
        return school_names(state.deck)

    def left_out(self, state: DuelState, picks: Picks) -> str:
        raise Invalid(_("Name the school too: {choices}.").format(choices=one_of(state.deck.declarable)))

    def describe(self, state: DuelState, picks: Picks, value: str) -> Option:
        school, rules = state.deck.schools[value], state.deck.rules
        note = plain(wizard_text(school, rules)) if rules.advanced else ""
        tap = Tap(f"school:{value}", str(school), icon=school.icon.name, color=school.color, note=note)
        return Option(self.names(state, picks).spell(school, value), tap)


class MonsterChoice(Choice[DuelState]):
    """A monster from a dealt hand, or any that a real table may turn up."""

    def names(self, state: DuelState, picks: Picks) -> Names[Monster]:
        hand = state.sides[state.seat].hand
        return monster_names(state.deck).preferring(lambda monster: monster.id in hand)

    def values(self, state: DuelState, picks: Picks) -> list[str] | None:
        return _in_the_pile(state.deck.monsters) if state.setup.real[state.seat] else None

    def read(self, words: Words, state: DuelState, picks: Picks) -> str:
        """The monster that the words name. A school's name means one of that school in the hand, if there is one."""
        deck = state.deck
        monster = _card_named(words, self.names(state, picks), deck, N_("{name} is not a monster in this deck."))
        hand = [deck.monsters[card] for card in distinct(state.sides[state.seat].hand)]
        held = [card for card in hand if monster.is_stand_in and card.school is monster.school]
        if len({card.accuracy for card in held}) > 1:
            message = _("Those monsters differ in accuracy. Type {choices}.")
            raise Ambiguous(message.format(choices=one_of(card.id for card in held)))
        return held[0].id if held else monster.id

    def describe(self, state: DuelState, picks: Picks, value: str) -> Option:
        option = _real_card(state.deck.monsters[value], monster_names(state.deck))
        if state.setup.real[state.seat]:
            return option
        return option._replace(tap=Tap(option.tap.key, option.tap.label, in_place=True))


class TargetChoice(Choice[DuelState]):
    """A place in the other team, from 0, or None for the team itself."""

    def names(self, state: DuelState, picks: Picks) -> Names[Wizard]:
        schools = [member.school for member in state.sides[1 - state.seat].team]
        return wizard_names(state.deck).preferring(lambda wizard: wizard.school in schools)

    def values(self, state: DuelState, picks: Picks) -> tuple[int | None, ...]:
        return (None, *state.sides[1 - state.seat].standing) if state.deck.rules.advanced else (None,)

    def describe(self, state: DuelState, picks: Picks, value: int | None) -> Option:
        other = 1 - state.seat
        if value is None:
            team = Tap(seat_key(other), _("The team"), TapStyle.MAIN, icon="mdi-account-group")
            return Option("", team, name=team.label)
        member = state.sides[other].team[value]
        note = _("{health} health").format(health=member.health_left)
        tap = Tap(member_key(other, value), str(member.card), face=face_of(member.card), note=note)
        return Option(f"#{value + 1}", tap, about=tap.label, name=f"{member.card} #{value + 1}")

    def read(self, words: Words, state: DuelState, picks: Picks) -> int | None:
        """The target that the words name: by its number, by a wizard or a school, or by the other player."""
        text, names = " ".join(words), self.names(state, picks)
        if state.phase is not Phase.PLAY:  # The move is refused, and for a better reason than its target.
            return None
        if not words:
            raise Invalid(_("Say which wizard, as in: at #2."))
        number = text[1:].strip() if text.startswith("#") else ""
        if number.isdecimal() and len(number) < 6:
            return int(number) - 1
        if names.knows(words):
            return _place_of(names.matches(words), state, text)
        if fold(text) == "team":
            return None
        players = player_names(state.setup.players)
        if players.knows(words) or (players.matches(words) and not names.matches(words)):
            if seat_named(words, state.setup.players) == state.seat:
                raise Illegal(Refusal("D10", N_("A monster can only be aimed at the other side.")))
            return None
        if text.isdecimal():
            raise Invalid(_("For a place in the team, type #{number}.").format(number=text))
        return _place_of([names.one(words, card_id)], state, text)


def _place_of(meant: Sequence[Wizard], state: DuelState, typed: str) -> int:
    """The first place in the other team that holds one of these wizards, and a standing one if it can be."""
    team = state.sides[1 - state.seat].team
    exact = [place for place, member in enumerate(team) if member.card in meant and not member.card.is_stand_in]
    by_school = [place for place, member in enumerate(team) if any(_fits_by_school(card, member) for card in meant)]
    if fits := exact + by_school:
        return next((place for place in fits if team[place].standing), fits[0])
    message = N_("{player}'s team has no {wizard}.")
    if typed.isdecimal():
        message = N_("{rank} is the rank of a {wizard}, and {player} has none. For a place, type #{rank}.")
    raise Illegal(Refusal("D10", message, player=state.name(1 - state.seat), wizard=meant[0], rank=typed))


def _fits_by_school(card: Wizard, member: Member) -> bool:
    """Whether a named card means a member: as its own or declared school, or as any card of a stand-in's school."""
    if card.is_stand_in:
        return card.school is member.school or card.school is member.card.school
    return member.card.is_stand_in and card.school is member.card.school


def _card_named(words: Words, names: Names[CardT], deck: DuelDeck, wrong_pile: str) -> CardT:
    """The card that some words name. A card of the other pile is refused with the message `wrong_pile`."""
    if not names.knows(words) and (wizard_names(deck).knows(words) or monster_names(deck).knows(words)):
        raise Illegal(Refusal("D1", wrong_pile, name=" ".join(words)))
    return names.one(words, card_id)


def _in_the_pile(cards: Mapping[str, SchoolCard]) -> list[str]:
    return [card.id for card in cards.values() if card.count or card.is_stand_in]


def _real_card(card: CardT, names: Names[CardT]) -> Option:
    """The option for a card, in its school's column. The stand-in heads that, for ordinary playing cards (D2)."""
    school, tile = card.school, card_tile(card)
    tap = Tap(tile.key, tile.name, face=tile.face, color=school.color, group=school.id)
    if card.is_stand_in:
        heading = tap._replace(label=str(school), style=TapStyle.HEADING, face="", icon=school.icon.name)
        return Option(school.id, heading, tile, name=tile.name)
    return Option(names.spell(card, card.id), tap, tile, about=str(school))
