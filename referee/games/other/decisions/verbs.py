"""The verbs of the open table, each with its reader and its help."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from referee.core.decisions import Decision, LegalLine, Picks, dealt_tables
from referee.core.engine import Move, Setup
from referee.core.names import Invalid, Words
from referee.core.text import N_, _
from referee.games.other.decisions import card_lines, score_lines, table_lines
from referee.games.other.decisions.phrases import Incomplete
from referee.games.other.decisions.spelling import parts_of
from referee.games.other.display.tiles import card_text
from referee.games.other.engine import moves
from referee.games.other.engine.candidates import usual_acts
from referee.games.other.engine.facts import OpenView
from referee.games.other.engine.layout import cards_by_id
from referee.games.other.engine.legality import refusal_of
from referee.games.other.engine.state import OpenState

Reader = Callable[[Words, OpenView], card_lines.Acts]
UsualActor = Callable[[OpenState], int | None]


@dataclass(frozen=True)
class OpenDecision(Decision[OpenState]):
    """A verb whose words are read from the view of whoever acts, so that no refusal can tell a secret."""

    reader: Reader = field(kw_only=True)
    usual_actor: UsualActor = field(kw_only=True)  # Who acts, if the line does not say.

    @property
    def takes_words(self) -> bool:
        return True

    def mover(self, state: OpenState, speaker: int | None) -> int | None:
        return self.usual_actor(state) if speaker is None else speaker

    def read(self, words: Words, state: OpenState, seat: int | None) -> Picks:
        try:
            return {"seat": seat, "acts": self.reader(words, state.view(seat))}
        except Incomplete:
            raise Invalid(_("That line is not as expected. Type: {usage}").format(usage=self.usage_text)) from None

    def moves(self, state: OpenState, picks: Picks) -> Sequence[Move]:
        acts: card_lines.Acts = picks["acts"]
        return acts


def _on_turn(state: OpenState) -> int:
    return state.turn


def _dealer(state: OpenState) -> int:
    return state.dealer


def _nobody(state: OpenState) -> None:
    return None


def _roller(state: OpenState) -> int | None:
    """The player on turn, unless the table is a score pad on which nobody has passed the turn."""
    return state.turn if state.tabletop.zones or state.turns else None


def _decision(
    verb: str, reader: Reader, usage: str, about: str, actor: UsualActor, tables: Callable[[Setup], bool]
) -> OpenDecision:
    return OpenDecision(
        verb,
        moves.TableAct,
        about,
        usage=usage,
        tables=tables,
        is_implied=False,
        is_public=True,
        out_of_turn=True,
        takes_text=reader is table_lines.note,
        reader=reader,
        usual_actor=actor,
    )


def _for_cards(verb: str, reader: Reader, usage: str, about: str, actor: UsualActor = _on_turn) -> OpenDecision:
    return _decision(verb, reader, usage, about, actor, dealt_tables)


def _for_table(verb: str, reader: Reader, usage: str, about: str, actor: UsualActor = _nobody) -> OpenDecision:
    return _decision(verb, reader, usage, about, actor, lambda setup: True)


CARD_DECISIONS = (
    _for_cards(
        "deal", card_lines.deal, N_("deal N [from PILE] [to PLACE]"), N_("so many cards to each player"), _dealer
    ),
    _for_cards("draw", card_lines.draw, N_("draw [N] [from PILE]"), N_("cards from the top into your hand")),
    _for_cards("play", card_lines.play, N_("play CARD... [to PLACE] [down]"), N_("cards into your row, or elsewhere")),
    _for_cards("discard", card_lines.discard, N_("discard CARD..."), N_("cards face up on their discard")),
    _for_cards(
        "take", card_lines.take, N_("take [CARD...] [from PLACE]"), N_("cards into your hand; from a hand, at random")
    ),
    _for_cards("give", card_lines.give, N_("give CARD... to NAME"), N_("cards into another hand")),
    _for_cards(
        "put",
        card_lines.put,
        N_("put CARD... on|under PLACE"),
        N_("cards anywhere, as in: put all from middle on deck"),
    ),
    _for_cards("flip", card_lines.flip, N_("flip CARD...|PLACE"), N_("turn cards over, as in: flip #2 in middle")),
    _for_cards("turn", card_lines.turn, N_("turn CARD...|PLACE"), N_("turn cards sideways, or upright again")),
    _for_cards(
        "peek", card_lines.peek, N_("peek [N|CARD] [at PLACE]"), N_("see hidden cards; all are told that you did")
    ),
    _for_cards("reveal", card_lines.reveal, N_("reveal CARD...|hand [to NAME]"), N_("show cards, and keep them")),
    _for_cards("search", card_lines.search, N_("search [PILE]"), N_("shuffle a pile and see its cards, to take some")),
    _for_cards("done", card_lines.done, N_("done"), N_("stop searching")),
    _for_cards(
        "shuffle", card_lines.shuffle, N_("shuffle [PLACE] [into PILE]"), N_("a pile, or other cards into it"), _dealer
    ),
    _for_cards("gather", card_lines.gather, N_("gather"), N_("shuffle every card back into its pile"), _dealer),
)
TABLE_DECISIONS = (
    _for_table(
        "add", score_lines.add, N_("add WHO [COUNTER] N"), N_("to a counter of a player, a team, the table or a card")
    ),
    _for_table("set", score_lines.set_counter, N_("set WHO [COUNTER] N"), N_("give such a counter a value")),
    _for_table(
        "round", score_lines.end_round, N_("round [N...]"), N_("end the round, with each player's score for it")
    ),
    _for_table(
        "score", score_lines.score, N_("score [NAME] N"), N_("one player's score for this round; the last ends it")
    ),
    _for_table("correct", score_lines.correct, N_("correct ROUND NAME [COUNTER] N"), N_("change a round's entry")),
    _for_table(
        "new",
        table_lines.new,
        N_("new pile|row|counter NAME [for WHO]"),
        N_("add one, as in: new pile tricks for each"),
    ),
    _for_table("roll", table_lines.roll, N_("roll [DICE]"), N_("have dice rolled, as in: roll 3d6"), _roller),
    _for_table("pass", table_lines.pass_turn, N_("pass [to NAME]"), N_("pass the turn")),
    _for_table("dealer", table_lines.dealer, N_("dealer NAME"), N_("say whose deal it is")),
    _for_table("timer", table_lines.timer, N_("timer SECONDS|off"), N_("time each turn")),
    _for_table("team", table_lines.team, N_("team NAME NAME..."), N_("make a team, whose scores count together")),
    _for_table("join", table_lines.join, N_("join NAME"), N_("add a player, or bring one back")),
    _for_table("leave", table_lines.leave, N_("leave NAME"), N_("a player leaves; their scores stay")),
    _for_table("note", table_lines.note, N_("note TEXT"), N_("a remark for the designer, shown at the end")),
    _for_table("win", table_lines.win, N_("win NAME...|nobody"), N_("end the game, and name the winners")),
    _for_table("end", table_lines.end, N_("end"), N_("end the game; the best score wins")),
)


def list_lines(state: OpenState, seat: int | None) -> list[LegalLine]:
    """The usual lines for a seat. With None, those that show nothing of any hand."""
    view = state.view(seat)
    lines = []
    for act in usual_acts(view):
        if refusal_of(act, view) is None:
            named = act.cards if isinstance(act, moves.CardAct) else ()
            notes = [card_text(view.deck, card) for card in named if card in cards_by_id(view.deck)]
            lines.append(LegalLine(parts_of(act, view), "".join(notes), noted=1))
    return list(dict.fromkeys(lines))
