"""Each player's zones, and the combat between them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.core.display import Badge, Clash, Gauge, Pose, Scene, Seat, Tile, TileGroup, card_key
from referee.core.engine import Event
from referee.core.printing import Face
from referee.core.text import _, all_of, current_language, labelled, pgettext, with_copies
from referee.games.tickle.deck.abilities import AbilityTrigger, ActionType
from referee.games.tickle.deck.card_text import summary_of
from referee.games.tickle.deck.cards import Character, DeckList, Instrument, StateCard, TickleCard, TickleDeck
from referee.games.tickle.deck.laughter import COLORS
from referee.games.tickle.deck.vocabulary import amount_of, color_name, marks, stat_names
from referee.games.tickle.display.scoreboard import sleep_text, tickles_text, title
from referee.games.tickle.engine import events
from referee.games.tickle.engine.view import Phase, PieceView, PlayerView, Stage, TickleFacts, TickleView
from referee.games.tickle.faces import SIGNS, front

_WOUNDS, _TICKLES = "#b3261e", "#8a3fa0"


def scene(view: TickleView) -> Scene:
    combat, deck, names = view.combat, view.deck, view.setup.players
    attackers = combat.attackers if view.stage is Stage.MIDDAY and view.phase is not Phase.OVER else ()
    tiles = {
        shown.piece.id: piece_tile(shown, player.deck_list)
        for player in view.players
        for shown in player.of(Character)
        if attackers and shown.piece.fighting
    }
    clashes = []
    for attacker in filter(tiles.__contains__, attackers):
        blockers = [blocker for blocker, each in combat.blocks if each == attacker]
        note = pgettext("an attacker", "blocked") if blockers else pgettext("an attacker", "not blocked")
        clashes.append(Clash(tiles[attacker], [tiles[each] for each in blockers if each in tiles], note))
    in_combat = {tile.key for clash in clashes for tile in (clash.attacker, *clash.blockers)}
    has_turn = (view.day or view.phase is Phase.MULLIGAN) and view.phase is not Phase.OVER
    banner = _("{player} attacks {other}").format(player=names[view.active], other=names[combat.defender or 0])
    return Scene(
        title(view),
        view.active if has_turn else None,
        [_seat(player, deck, in_combat) for player in view.players],
        list(_hand(view)),
        combat=banner if clashes else "",
        clashes=clashes,
        sprawls=True,
    )


def faces(facts: TickleFacts) -> dict[str, Face]:
    """The front of every card, by the key that `face_of` gives."""
    deck = facts.deck
    found = {card.id: front(card, None) for card in deck.every_card}
    for each in deck.lists.values():
        for card in (deck.gigglers[each.giggler], *map(deck.cards.__getitem__, each.copies)):
            found[face_of(card, each)] = front(card, each)
    return found


def featured(event: Event) -> str:
    """The face of the card that an event plays, if any."""
    return event.card.id if isinstance(event, events.Played) else ""


def face_of(card: TickleCard, deck_list: DeckList | None) -> str:
    """The key of a card's face. Each list has its own, as a card is printed with the name of its list."""
    is_listed = deck_list and (card.id in deck_list.copies or card.id == deck_list.giggler)
    return f"{deck_list.id}.{card.id}" if deck_list and is_listed else card.id


def piece_key(piece: int) -> str:
    return f"piece:{piece}"


def card_tile(card: TickleCard, deck_list: DeckList | None) -> Tile:
    return Tile(card_key(card.id), face_of(card, deck_list), str(card), _text(card))


def piece_tile(shown: PieceView, deck_list: DeckList | None) -> Tile:
    piece = shown.piece
    pose = Pose.SIDEWAYS if piece.used else Pose.UPRIGHT
    if piece.asleep:
        pose = Pose.FALLEN
    name = str(piece.card if isinstance(piece.card, Instrument) else shown.label)
    face = face_of(piece.card, deck_list)
    number = 0 if isinstance(piece.card, Instrument) else shown.label.number
    return Tile(piece_key(piece.id), face, name, _text(piece.card), list(_badges(shown)), pose, number=number)


def _text(card: TickleCard) -> str:
    """A card's summary. It is cached, as it is wanted for every device after every move."""
    if (text := card.texts.get(current_language())) is None:
        text = card.texts[current_language()] = summary_of(card)
    return text


def _hand(view: TickleView) -> Iterator[TileGroup]:
    if view.hand and view.viewer is not None and view.phase not in (Phase.CHOOSE, Phase.OVER):
        deck_list, copies = view.players[view.viewer].deck_list, Counter(card.id for card in view.hand)
        cards = sorted({card.id: card for card in view.hand}.values(), key=lambda card: (card.cost.total, card.id))
        yield TileGroup(_("Your hand"), [card_tile(card, deck_list)._replace(copies=copies[card.id]) for card in cards])


def _seat(player: PlayerView, deck: TickleDeck, in_combat: set[str]) -> Seat:
    gauges = [
        Gauge("mdi-heart", _("life"), player.life, deck.rules.life),
        Gauge("mdi-weather-windy", _("breath"), player.breath, deck.rules.breath, empty=deck.rules.breath_limit),
    ]
    if player.out or not player.deck_list:
        return Seat(gauges, out=player.out)
    characters = [shown for shown in player.of(Character) if piece_key(shown.piece.id) not in in_combat]

    def tiles(pieces: Sequence[PieceView]) -> list[Tile]:
        return [piece_tile(shown, player.deck_list) for shown in pieces]

    zones = [
        TileGroup(_("Attack zone"), tiles([shown for shown in characters if shown.piece.in_attack_zone])),
        TileGroup(_("Characters"), tiles([shown for shown in characters if not shown.piece.in_attack_zone])),
        TileGroup(_("Instruments and states"), [*_instruments(player), *tiles(player.of(StateCard))], small=True),
        TileGroup(_("Discards"), list(_discards(player, deck)), small=True),
    ]
    return Seat(gauges, list(_player_badges(player)), zones, str(player.deck_list), _giggler(player))


def _instruments(player: PlayerView) -> list[Tile]:
    """A tile for each stack of like instruments. The oldest stands for its stack."""
    stacks: dict[tuple[bool, str], list[PieceView]] = {}
    for shown in player.of(Instrument):
        stacks.setdefault((shown.piece.used, shown.piece.card.id), []).append(shown)
    return [piece_tile(stacks[key][0], player.deck_list)._replace(copies=len(stacks[key])) for key in sorted(stacks)]


def _discards(player: PlayerView, deck: TickleDeck) -> Iterator[Tile]:
    if player.pile and (cards := player.pile.face_up[0]):
        top = deck.cards[cards[-1]]
        named = all_of(with_copies(deck.cards[card], n) for card, n in Counter(cards).items())
        count = Badge("mdi-tray-arrow-down", str(len(cards)), labelled(_("Discards"), len(cards)))
        yield Tile(f"discards:{player.seat}", face_of(top, player.deck_list), _("Discards"), named, [count])


def _giggler(player: PlayerView) -> Tile:
    giggler_piece, giggler = player.giggler()
    tile = piece_tile(player.pieces[0], player.deck_list)
    if giggler_piece.asleep:
        return tile
    icon, color = ("mdi-alert", _WOUNDS) if giggler_piece.tickles > giggler.toughness else ("mdi-feather", "")
    tickles = Badge(icon, f"{giggler_piece.tickles}/{giggler.toughness}", tickles_text(giggler_piece, giggler), color)
    return tile._replace(badges=[tickles, *tile.badges])


def _player_badges(player: PlayerView) -> Iterator[Badge]:
    yield Badge("mdi-cards", str(player.hand), _("hand {count}").format(count=player.hand))
    yield Badge("mdi-layers-triple", str(player.deck), _("deck {count}").format(count=player.deck))
    # The chips add up, as the parts of a cost do.
    if plain := player.laughter.plain:
        yield Badge("mdi-emoticon", str(plain), amount_of(ActionType.LAUGH, plain), "#9a5b00")
    for color, count in zip(COLORS, player.laughter.colored, strict=True):
        if count:
            meaning = f"{amount_of(ActionType.LAUGH, count)} ({color_name(color)})"
            yield Badge(SIGNS[color][1], str(count), meaning, SIGNS[color][0])
    if player.tangled:
        yield Badge("mdi-lasso", _("tangled"), _("tangled"), _WOUNDS)
    if player.breath <= 0:
        yield Badge("mdi-alert", _("loses double life"), _("loses double life"), _WOUNDS)


def _badges(shown: PieceView) -> Iterator[Badge]:
    piece = shown.piece
    if stats := shown.stats:
        told = [labelled(name, value) for name, value in zip(stat_names(), stats, strict=True)]
        yield Badge("mdi-sword", f"{stats.power}/{stats.toughness}", ", ".join(told[:2]))
        yield Badge("mdi-feather", f"{stats.tickle}/{stats.tickle_toughness}", ", ".join(told[2:]))
        if piece.wounds:
            yield Badge("mdi-bandage", str(piece.wounds), marks(ActionType.WOUND, piece.wounds), _WOUNDS)
        if piece.tickles:
            yield Badge("mdi-emoticon", str(piece.tickles), marks(ActionType.TICKLE, piece.tickles), _TICKLES)
    if piece.asleep:
        yield Badge("mdi-sleep", str(piece.asleep), sleep_text(piece), "#35507a")
    elif piece.used:
        yield Badge("mdi-rotate-right", "", pgettext("an instrument", "used"))
    elif isinstance(piece.card, Instrument):
        yield Badge("mdi-emoticon", str(piece.card.laughs), amount_of(ActionType.LAUGH, piece.card.laughs))
    elif piece.activated and AbilityTrigger.ACTIVATE in piece.card.abilities:
        yield Badge("mdi-flash-off", "", _("activated today"))
