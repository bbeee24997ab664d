"""The scoreboard of a duel, and what the referee asks for."""

from collections.abc import Sequence

from referee.core.engine import Event, Setup
from referee.core.rules import Board, Hand, Question, Reason, Score, Voice
from referee.core.words import N_, _, ngettext, one_of
from referee.games.duel import telling, working
from referee.games.duel.cards import DuelDeck
from referee.games.duel.team import Member
from referee.games.duel.view import DuelView, SideView, Step
from referee.games.duel.wording import monster_text, power_name

_RULE_WORDS = (N_("basic"), N_("advanced"), N_("turn"), N_("round"))  # As the start page offers them.


def questions(deck: DuelDeck) -> list[Question]:
    text = _("The basic game, or the advanced one with hands, dice and abilities?")
    return [Question("mode", text, "advanced" if deck.rules.advanced else "basic")]


def title(view: DuelView, deck: DuelDeck) -> str:
    return _("Round {number}, best of {rounds}").format(number=view.round or 1, rounds=deck.rules.rounds)


class DuelVoice(Voice[DuelView]):
    def __init__(self, deck: DuelDeck, setup: Setup) -> None:
        self._deck, self._setup = deck, setup

    def tell(self, event: Event) -> str:
        return telling.tell(event, self._deck, self._setup)

    def explain(self, event: Event) -> Sequence[Reason]:
        return list(working.explain(event, self._deck, self._setup))

    def board(self, view: DuelView) -> Board:
        return Board(title(view, self._deck), [self._score(side) for side in view.sides])

    def ask(self, view: DuelView) -> str:
        player, rules = self._setup.players[view.seat], self._deck.rules
        match view.step:
            case Step.FIRST:
                return _("Toss a coin to see who goes first. Type: first NAME")
            case Step.TEAMS:
                message = ngettext(
                    "{player}, draw {count} wizard face up. Type its school: team {player} SCHOOL",
                    "{player}, draw {count} wizards face up. Type their schools: team {player} SCHOOL...",
                    rules.team,
                )
                return message.format(player=player, count=rules.team)
            case Step.DECLARE:
                team = enumerate(view.sides[view.seat].team, 1)
                place, wizard = next((place, member.card) for place, member in team if member.school.wild)
                message = _("{player}, #{place} ({wizard}) is wild: choose {schools}.\nType: declare {player} SCHOOL")
                schools = one_of(school.name for school in self._deck.declarable)
                return message.format(player=player, place=place, wizard=wizard, schools=schools)
            case Step.PLAY if not rules.advanced:
                return _("{player}, turn over the top monster. Type: play MONSTER").format(player=player)
            case Step.ROLL if view.attack:
                sums = one_of(self._deck.fizzle(view.attack.monster.accuracy).sums)
                message = _("{player}, roll two dice: it fizzles on {sums}. Type: roll SUM")
                return message.format(player=player, sums=sums)
        return _("{player}, play from your hand. Type: play MONSTER, or play MONSTER at WIZARD").format(player=player)

    def hands(self, view: DuelView) -> Sequence[Hand]:
        cards = [(str(card), monster_text(card)) for card in view.hand]
        return [Hand(_("Your hand"), cards)] if cards else []

    def _score(self, side: SideView) -> Score:
        message = ngettext("{health} health, {wins} win", "{health} health, {wins} wins", side.wins)
        headline = message.format(health=side.health, wins=side.wins)
        if self._deck.rules.advanced:
            details = [self._member(place, member) for place, member in enumerate(side.team, 1)]
        else:
            details = [", ".join(str(member.school) for member in side.team)] if side.team else []
        return Score(headline, details, side.health / self._deck.rules.health, brief=", ".join(details))

    def _member(self, place: int, member: Member) -> str:
        line = _("#{place} {school} {left}/{health} {power}") if member.standing else _("#{place} {school}, out")
        ability = None if member.school.wild else member.school.ability
        return line.format(
            place=place,
            school=member.school.name,
            left=member.health_left,
            health=member.card.health,
            power=power_name(ability.type) if ability else "",
        ).rstrip()
