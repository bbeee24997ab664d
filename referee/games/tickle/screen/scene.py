"""Each player's zones, and the combat between them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.core.scene import Clash, Gauge, Mark, Pose, Scene, Seat, Tile, Zone, card_spot
from referee.core.tally import with_copies
from referee.core.words import _, all_of, labelled, language, pgettext
from referee.games.tickle.abilities import Deed, When
from referee.games.tickle.board import sleep_text, tickles_text, title
from referee.games.tickle.cards import Character, DeckList, Instrument, StateCard, TickleCard, TickleDeck
from referee.games.tickle.faces import SIGNS
from referee.games.tickle.laughter import COLORS
from referee.games.tickle.phrases import amount_of, color_name, marks, stat_names
from referee.games.tickle.pieces import Piece
from referee.games.tickle.view import PieceView, PlayerView, Stage, Step, TournamentView
from referee.games.tickle.wording import summary_of

_WOUNDS, _TICKLES = "#b3261e", "#8a3fa0"


def scene(view: TournamentView, deck: TickleDeck, names: Sequence[str]) -> Scene:
    combat = view.combat
    attackers = combat.attackers if view.stage is Stage.MIDDAY and view.step is not Step.OVER else ()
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
    in_sight = {tile.spot for clash in clashes for tile in (clash.attacker, *clash.blockers)}
    banner = _("{player} attacks {other}").format(player=names[view.active], other=names[combat.defender or 0])
    return Scene(
        title(view, names),
        view.active if (view.day or view.step is Step.MULLIGAN) and view.step is not Step.OVER else None,
        [_seat(player, deck, in_sight) for player in view.players],
        list(_hand(view)),
        banner if clashes else "",
        clashes,
        sprawls=True,
    )


def face_of(card: TickleCard, deck_list: DeckList | None) -> str:
    """A card is printed with the name of its list."""
    is_listed = deck_list and (card.id in deck_list.copies or card.id == deck_list.giggler)
    return f"{deck_list.id}.{card.id}" if deck_list and is_listed else card.id


def piece_spot(piece: int) -> str:
    return f"piece:{piece}"


def card_tile(card: TickleCard, deck_list: DeckList | None) -> Tile:
    return Tile(card_spot(card.id), face_of(card, deck_list), str(card), _text(card))


def piece_tile(shown: PieceView, deck_list: DeckList | None) -> Tile:
    piece = shown.piece
    pose = Pose.FALLEN if piece.asleep else Pose.SIDEWAYS if piece.used else Pose.UPRIGHT
    name = str(piece.card if isinstance(piece.card, Instrument) else shown.label)
    return Tile(
        piece_spot(piece.id), face_of(piece.card, deck_list), name, _text(piece.card), list(_marks(shown)), pose
    )


def _text(card: TickleCard) -> str:
    """Worded once, as it is wanted for every device after every move."""
    if (text := card.texts.get(language())) is None:
        text = card.texts[language()] = summary_of(card)
    return text


def _hand(view: TournamentView) -> Iterator[Zone]:
    if view.hand and view.viewer is not None and view.step not in (Step.CHOOSE, Step.OVER):
        deck_list, copies = view.players[view.viewer].deck_list, Counter(card.id for card in view.hand)
        cards = sorted({card.id: card for card in view.hand}.values(), key=lambda card: (card.cost.total, card.id))
        yield Zone(_("Your hand"), [card_tile(card, deck_list)._replace(copies=copies[card.id]) for card in cards])


def _seat(player: PlayerView, deck: TickleDeck, in_combat: set[str]) -> Seat:
    gauges = [
        Gauge("mdi-heart", _("life"), player.life, deck.rules.life),
        Gauge("mdi-weather-windy", _("breath"), player.breath, deck.rules.breath),
    ]
    if player.out or not player.deck_list:
        return Seat(gauges, out=player.out)
    characters = [shown for shown in player.of(Character) if piece_spot(shown.piece.id) not in in_combat]

    def tiles(pieces: Sequence[PieceView]) -> list[Tile]:
        return [piece_tile(shown, player.deck_list) for shown in pieces]

    zones = [
        Zone(_("Attack zone"), tiles([shown for shown in characters if shown.piece.in_attack_zone])),
        Zone(_("Characters"), tiles([shown for shown in characters if not shown.piece.in_attack_zone])),
        Zone(_("Instruments and states"), [*_instruments(player), *tiles(player.of(StateCard))], small=True),
        Zone(_("Discards"), list(_discards(player, deck)), small=True),
    ]
    return Seat(gauges, list(_player_marks(player)), zones, str(player.deck_list), _giggler(player))


def _instruments(player: PlayerView) -> list[Tile]:
    """The oldest of a stack stands for it."""
    stacks: dict[tuple[bool, str], list[PieceView]] = {}
    for shown in player.of(Instrument):
        stacks.setdefault((shown.piece.used, shown.piece.card.id), []).append(shown)
    return [piece_tile(stacks[key][0], player.deck_list)._replace(copies=len(stacks[key])) for key in sorted(stacks)]


def _discards(player: PlayerView, deck: TickleDeck) -> Iterator[Tile]:
    if player.pile and (cards := player.pile.face_up[0]):
        top = deck.cards[cards[-1]]
        named = all_of(with_copies(deck.cards[card], n) for card, n in Counter(cards).items())
        count = Mark("mdi-tray-arrow-down", str(len(cards)), labelled(_("Discards"), len(cards)))
        yield Tile(f"discards:{player.seat}", face_of(top, player.deck_list), _("Discards"), named, [count])


def _giggler(player: PlayerView) -> Tile:
    (mascot, giggler), tile = player.giggler(), piece_tile(player.pieces[0], player.deck_list)
    if mascot.asleep:
        return tile
    icon, color = ("mdi-alert", _WOUNDS) if mascot.tickles > giggler.toughness else ("mdi-feather", "")
    tickles = Mark(icon, f"{mascot.tickles}/{giggler.toughness}", tickles_text(mascot, giggler), color)
    return tile._replace(marks=[tickles, *tile.marks])


def _player_marks(player: PlayerView) -> Iterator[Mark]:
    yield Mark("mdi-cards", str(player.hand), _("hand {count}").format(count=player.hand))
    yield Mark("mdi-layers-triple", str(player.deck), _("deck {count}").format(count=player.deck))
    # The chips add up, as the parts of a cost do.
    if plain := player.laughter.plain:
        yield Mark("mdi-emoticon", str(plain), amount_of(Deed.LAUGH, plain), "#9a5b00")
    for color, count in zip(COLORS, player.laughter.colored, strict=True):
        if count:
            meaning = f"{amount_of(Deed.LAUGH, count)} ({color_name(color)})"
            yield Mark(SIGNS[color][1], str(count), meaning, SIGNS[color][0])
    if player.tangled:
        yield Mark("mdi-lasso", _("tangled"), _("tangled"), _WOUNDS)
    if player.breath <= 0:
        yield Mark("mdi-alert", _("losses doubled"), _("losses doubled"), _WOUNDS)


def _marks(shown: PieceView) -> Iterator[Mark]:
    piece = shown.piece
    if stats := shown.stats:
        told = [labelled(name, value) for name, value in zip(stat_names(), stats, strict=True)]
        yield Mark("mdi-sword", f"{stats.power}/{stats.toughness}", ", ".join(told[:2]))
        yield Mark("mdi-feather", f"{stats.tickle}/{stats.tickle_toughness}", ", ".join(told[2:]))
        if piece.wounds:
            yield Mark("mdi-bandage", str(piece.wounds), marks(Deed.WOUND, piece.wounds), _WOUNDS)
        if piece.tickles:
            yield Mark("mdi-emoticon", str(piece.tickles), marks(Deed.TICKLE, piece.tickles), _TICKLES)
    yield from _condition(piece)


def _condition(piece: Piece) -> Iterator[Mark]:
    if piece.asleep:
        yield Mark("mdi-sleep", str(piece.asleep), sleep_text(piece), "#35507a")
    elif piece.used:
        yield Mark("mdi-rotate-right", "", pgettext("an instrument", "used"))
    elif isinstance(piece.card, Instrument):
        yield Mark("mdi-emoticon", str(piece.card.laughs), amount_of(Deed.LAUGH, piece.card.laughs))
    elif piece.activated and When.ACTIVATE in piece.card.abilities:
        yield Mark("mdi-flash-off", "", _("activated today"))
