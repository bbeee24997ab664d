"""The decisions before the first day: a list, who starts, and the first hand."""

from collections.abc import Iterable, Sequence

from referee.core.decisions import FIRST, Choice, Decision, Mover, Option, Picks, Tap, TapStyle, tables_with_passes
from referee.core.engine import Illegal, Move, Pass, Refusal, Rematch
from referee.core.names import Invalid, Names, card_names
from referee.core.text import N_, _, one_of
from referee.games.tickle.deck.card_text import summary_of
from referee.games.tickle.deck.cards import DeckList, Giggler
from referee.games.tickle.display.scene import card_tile
from referee.games.tickle.engine.moves import ChooseList, Mulligan
from referee.games.tickle.engine.state import TickleState
from referee.games.tickle.engine.view import Phase


class _List(Choice[TickleState]):
    """One of the deck's lists."""

    def names(self, state: TickleState, picks: Picks) -> Names[DeckList]:
        lists = state.deck.lists.values()
        ids, names = [(each.id, each) for each in lists], [(str(each), each) for each in lists]
        translated = [(name, each) for each in lists for name in each.name.spellings]
        return Names(_('No list is called "{name}".'), ids, names, codes=translated)

    def left_out(self, state: TickleState, picks: Picks) -> str:
        raise Invalid(_("Name the list too: {choices}.").format(choices=one_of(state.deck.lists.values())))

    def describe(self, state: TickleState, picks: Picks, value: str) -> Option:
        chosen = state.deck.lists[value]
        tile = card_tile(state.deck.gigglers[chosen.giggler], chosen)
        tap = Tap(f"list:{value}", str(chosen), TapStyle.LARGE, tile.face, group="lists")
        return Option(self.names(state, picks).spell(chosen, value), tap, tile, about=str(chosen.plan))


class _Giggler(Choice[TickleState]):
    """The Giggler to play a list with. The list's own goes without saying."""

    def names(self, state: TickleState, picks: Picks) -> Names[Giggler]:
        return card_names(_('No Giggler is called "{name}".'), state.deck.gigglers.values())

    def values(self, state: TickleState, picks: Picks) -> Iterable[str]:
        return dict.fromkeys((self.left_out(state, picks), *state.deck.gigglers))

    def left_out(self, state: TickleState, picks: Picks) -> str:
        return state.deck.lists[picks["deck_list"]].giggler

    def describe(self, state: TickleState, picks: Picks, value: str) -> Option:
        giggler = state.deck.gigglers[value]
        if value == self.left_out(state, picks):
            label = _("Play it with {giggler}").format(giggler=giggler)
            return Option("", Tap("yes", label, TapStyle.MAIN, group="usual"))
        label = _("Or with {giggler}").format(giggler=giggler)
        tap = Tap(f"giggler:{value}", label, face=value, note=summary_of(giggler), group="other")
        return Option(self.names(state, picks).spell(giggler, value), tap, card_tile(giggler, None), tap.note)

    def question(self, state: TickleState, picks: Picks, card: str) -> str:
        return f"{card}. {state.deck.lists[picks['deck_list']].plan}".strip()


class _Choose(Decision[TickleState]):
    """Chooses a player's list and Giggler."""

    def confirmation(self, state: TickleState, picks: Picks) -> str:
        return _("Play it with {giggler}").format(giggler=state.deck.gigglers[picks["giggler"]])


class _First(Decision[TickleState]):
    """Says who starts. After a game, it implies a rematch."""

    def implied_before(self, state: TickleState, speaker: int | None) -> Move | None:
        return Rematch() if state.phase is Phase.OVER else None


class _Keep(Decision[TickleState]):
    """Keeps a first hand."""

    def implied_before(self, state: TickleState, speaker: int | None) -> None:
        if state.phase is not Phase.MULLIGAN:
            raise Illegal(Refusal("T16", N_("Hands are kept only before the first day.")))


class _Mulligan(Decision[TickleState]):
    """Gives up a first hand."""

    def mover(self, state: TickleState, speaker: int | None) -> int | None:
        """Several people at a real table may take one in any order."""
        return speaker if sum(state.setup.real) > 1 else super().mover(state, speaker)

    def moves(self, state: TickleState, picks: Picks) -> Sequence[Move]:
        if picks["seat"] is None:
            raise Invalid(_("Say who, as in: {usage}.").format(usage=self.usage_text))
        return super().moves(state, picks)

    def start(self, state: TickleState, seat: int | None) -> Option:
        return Option("", Tap(f"mulligan:{seat}", _("Mulligan"), icon="mdi-shuffle"))


CHOOSE = _Choose(
    "choose",
    ChooseList,
    N_("a player's deck, and its Giggler"),
    [Mover(is_optional=True), _List("deck_list"), _Giggler("giggler", is_optional=True)],
    usage=N_("choose NAME LIST [GIGGLER]"),
    during=[Phase.CHOOSE],
    prompt=N_("{player}, choose a list."),
)
START = _First.like(FIRST)
KEEP = _Keep(
    "keep",
    Pass,
    N_("take no more mulligans"),
    [Mover(is_optional=True)],
    usage=N_("keep [NAME]"),
    during=[Phase.MULLIGAN],
    listed_at=tables_with_passes,
    prompt=N_("{player}, keep this hand, or mulligan for one card fewer?"),
    button=Tap("keep", N_("Keep this hand"), TapStyle.MAIN),
    out_of_turn=True,
)
MULLIGAN = _Mulligan(
    "mulligan",
    Mulligan,
    N_("shuffle back and draw one card fewer"),
    [Mover(is_optional=True)],
    usage=N_("mulligan NAME"),
    during=[Phase.MULLIGAN],
    is_implied=False,
    out_of_turn=True,
)
