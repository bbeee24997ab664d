"""The scoreboard of CardFu, and what the referee asks for."""

from collections.abc import Iterator, Sequence

from referee.core.engine import Event, Setup
from referee.core.game import Board, Hand, Question, Reason, Score, Voice
from referee.core.profile import Profile
from referee.core.text import plain
from referee.core.words import _, all_of, ngettext, one_of, percentage, signed
from referee.games.cardfu import telling, working
from referee.games.cardfu.cards import FuCard, FuDeck
from referee.games.cardfu.changes import Modifier, Stat
from referee.games.cardfu.gist import change_name, gist
from referee.games.cardfu.phrases import points, stat_name
from referee.games.cardfu.view import BoutView, FighterView, Step
from referee.games.cardfu.wording import rules_text

# A terminal cannot show a portrait, so it gets the first of these that is for as much health or more.
_FACES = ((0, "(x_x)"), (25, "(@_@)"), (50, "(>_<)"), (75, "(o_o)"))
_FRESH_FACE = "(^_^)"


def questions(deck: FuDeck) -> list[Question]:
    return [Question("games", _("How many games in the match?"), str(deck.rules.games))]


class BoutVoice(Voice[BoutView]):
    def __init__(self, deck: FuDeck, setup: Setup) -> None:
        self._deck, self._setup, self._names = deck, setup, setup.players

    def tell(self, event: Event) -> str:
        return telling.tell(event, self._names)

    def explain(self, event: Event) -> Sequence[Reason]:
        return list(working.explain(event, self._deck, self._names))

    def board(self, view: BoutView) -> Board:
        rules, message = self._deck.rules, _("Game {game} of {games}, round {round}")
        playing = view.step.in_game
        if not playing:
            message = _("After game {game} of {games}") if view.game else _("Game 1 of {games}")
        elif penalty := rules.penalty_in(view.round):
            message = _("Game {game} of {games}, round {round}: each turn costs {penalty} health")
        title = message.format(game=view.game, games=rules.games, round=view.round, penalty=playing and penalty)
        pairs = zip(view.fighters, self._setup.profiles, strict=True)
        return Board(title, [self._score(fighter, profile, playing) for fighter, profile in pairs])

    def ask(self, view: BoutView) -> str:
        reveals = [
            ngettext(
                "The computer may see {count} of {player}'s cards. To show it, type: reveal {player} CARD",
                "The computer may see {count} of {player}'s cards. To show them, type: reveal {player} CARD...",
                fighter.untold,
            ).format(count=fighter.untold, player=name)
            for name, fighter in zip(self._names, view.fighters, strict=True)
            if fighter.untold
        ]
        return "\n".join((*reveals, self._ask(view)))

    def _ask(self, view: BoutView) -> str:
        player = self._names[view.seat]
        match view.step:
            case Step.FIRST:
                message = _("Shuffle all the cards, deal {count} to each player, and draw lots. Type: first NAME")
                return message.format(count=self._deck.rules.hand)
            case Step.SHOP:
                return self._ask_shop(view)
            case Step.AIM:
                message = _("{player}, choose {opponents} for {card}. Type: at NAME")
                return message.format(player=player, card=view.card, opponents=self._opponents(view))
            case Step.ROLL if view.rolling:
                sums = one_of(self._deck.fizzle(view.rolling.probability).sums)
                message = _("{player}, roll two dice for the {change}: it fizzles on {sums}. Type: roll SUM")
                return message.format(player=player, change=change_name(view.rolling), sums=sums)
        return "\n".join(self._ask_card(view))

    def hands(self, view: BoutView) -> Sequence[Hand]:
        hands = []
        for seat, fighter in enumerate(view.fighters):
            if seat != view.viewer and fighter.cards:
                title = _("Seen in {player}'s hand").format(player=self._names[seat])
                hands.append(Hand(title, [(str(card), "") for card in fighter.cards]))
        if view.step is Step.SHOP:
            wares, price = self._deck.power_ups.values(), _("{name}, {cost}")
            hands.append(Hand(_("For sale"), [(price.format(name=w, cost=w.cost), self._text(w)) for w in wares]))
        elif view.step is Step.PLAY and (held := view.fighters[view.seat].power_ups):
            title = _("{player}'s power-ups").format(player=self._names[view.seat])
            hands.append(Hand(title, [(str(card), self._text(card)) for card in held]))
        if view.viewer is not None and not self._setup.physical and (own := view.fighters[view.viewer].cards):
            title = _("{player}'s hand").format(player=self._names[view.viewer])
            hands.append(Hand(title, [(str(card), self._text(card)) for card in own]))
        return hands

    def _text(self, card: FuCard) -> str:
        return plain(rules_text(card, self._deck))

    def _opponents(self, view: BoutView) -> str:
        return one_of(self._names[seat] for seat in view.opponents)

    def _ask_card(self, view: BoutView) -> Iterator[str]:
        player, physical = self._names[view.seat], self._setup.physical
        if view.fighters[view.seat].power_ups:
            yield _("Before the card, {player} may type: use POWER-UP").format(player=player)
        message = _("{player}, play a card. Type: {usage}")
        if view.blind:
            message = _("{player}, you cannot see your hand: play a card at random. Type: {usage}")
        elif view.paralysed:
            message = _("{player}, you are paralysed: the card you play does nothing. Type: {usage}")
        usage = _("play CARD [at NAME]") if len(view.opponents) > 1 and not view.paralysed else _("play CARD")
        yield message.format(player=player, usage="play" if view.blind and not physical else usage)

    def _ask_shop(self, view: BoutView) -> str:
        message = _("{players} can buy. Type: buy NAME POWER-UP. To start the next game: done")
        if self._setup.physical:
            message = _("{players} can buy. Type: buy NAME POWER-UP. For the next game: first NAME")
        return message.format(players=all_of(self._names[seat] for seat in view.shoppers))

    def _score(self, fighter: FighterView, profile: Profile, playing: bool) -> Score:
        health = self._deck.rules.health
        portrait = profile.portrait(fighter.health, health)
        face = next((face for percent, face in _FACES if portrait.percent <= percent), _FRESH_FACE)
        vitals = self._vitals(fighter) if fighter.health else [_("out")]
        standing = [
            _("{profile}, {mood}").format(profile=profile.name, mood=portrait.mood)
            if portrait.mood
            else str(profile.name),
            *([self._level(fighter)] if playing and fighter.health and self._deck.levels else []),
            points(fighter.points),
            ngettext("{count} win", "{count} wins", fighter.wins).format(count=fighter.wins),
        ]
        details = [" · ".join(standing)]
        if fighter.power_ups:
            details.append(_("Holds {power_ups}").format(power_ups=all_of(fighter.power_ups)))
        for active in fighter.actives if playing else ():
            if active.left or (isinstance(active.change, Modifier) and active.change.reverts):
                details.append(_("{card}: {gist}").format(card=active.card, gist=gist(active, self._names)))
        return Score(" · ".join(vitals), details, fighter.health / health, face, _("; ").join(details[1:]))

    def _vitals(self, fighter: FighterView) -> list[str]:
        attack = fighter.attack
        added = [signed(attack.base + attack.bonus)] if attack.base + attack.bonus else []
        amounts = {
            Stat.SHIELD: str(fighter.shield.value or ""),
            Stat.ATTACK: " ".join((*added, *(f"× {percentage(percent)}" for percent in attack.percentages))),
            Stat.COUNTER_ATTACK: str(fighter.counter_attack.value or ""),
        }
        others = (f"{stat_name(stat)} {amount}" for stat, amount in amounts.items() if amount)
        return [_("{health} health").format(health=fighter.health), *others]

    def _level(self, fighter: FighterView) -> str:
        ahead = self._deck.levels[fighter.level - 1 :]
        message = _("level {level} ({experience}/{next} xp)") if ahead else _("level {level} ({experience} xp)")
        return message.format(level=fighter.level, experience=fighter.experience, next=ahead and ahead[0].experience)
