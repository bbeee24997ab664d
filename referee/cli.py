"""The `referee` program. Each command imports the terminal's libraries as it runs, to keep --help quick."""

from pathlib import Path
from typing import Annotated

import typer

import referee
from referee import Table, UserError, load_deck
from referee.console.program import (
    DeckArgument,
    LangOption,
    OptionalDeck,
    Program,
    RuleOption,
    complain,
    house_rules,
    pairs,
)
from referee.core.words import _
from referee.table.shelf import new_save_path

app = Program(_("Keep the score of a card game at a real table, or deal it on screen. Start with: referee play"))

JsonOption = Annotated[bool, typer.Option("--json", help=_("When input ends, print the scores as JSON."))]
SaveArgument = Annotated[
    Path | None,
    typer.Argument(metavar="FILE", help=_("The save. Leave it out to pick a recent game."), show_default=False),
]


@app.command(
    help=_("Start a match. Example: referee play happy-dueling --players Ann,Bob --physical"),
    context_settings={"allow_extra_args": True},
)
def play(
    context: typer.Context,
    deck: OptionalDeck = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="NAMES", help=_("The players in seat order, as in Ann,Bob. Leave it out to be asked.")),
    ] = None,
    physical: Annotated[
        bool, typer.Option("--physical", help=_("Play with real cards and dice, and type what turns up."))
    ] = False,
    profile: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=PROFILE", help=_("A player's profile: a file, or a stock one. May be repeated.")),
    ] = None,
    rule: RuleOption = None,
    seed: Annotated[
        int | None,
        typer.Option(min=-(2**63), max=2**63 - 1, metavar="N", help=_("Deal the same game each time.")),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help=_("Where to save. By default, your folder for saves."))
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    from referee.console.opening import Answers, ask_deck, ask_setup
    from referee.console.session import Session

    if context.args:
        message = _('"{extra}" was not expected. Join names with commas and no spaces, as in --players Ann,Bob.')
        raise UserError(message.format(extra=context.args[0]))
    session, rules = Session(as_json, lang), house_rules(rule)
    picks = pairs(profile, _("--profile {option}: write it as NAME=PROFILE, as in Ann=her-profile.xml."))
    loaded = ask_deck(session, rules) if deck is None else load_deck(deck, rules)
    if players is None and session.at_terminal:
        told = ask_setup(session, loaded, physical, picks)
    else:
        told = Answers(loaded, ["One", "Two"] if players is None else players.split(","), physical, picks)
    save = save or new_save_path(loaded)
    table = Table(told.deck, told.players, physical=told.physical, seed=seed, save=save, profiles=told.profiles)
    complain(told.deck.origin.warnings)
    session.sit(table)


@app.command(help=_("Go on with a saved match."))
def resume(file: SaveArgument = None, as_json: JsonOption = False, lang: LangOption = None) -> None:
    from referee.console.opening import ask_save
    from referee.console.session import Session

    session = Session(as_json, lang)
    session.sit(Table.resume(file or ask_save(session)))


@app.command(help=_('Rule on a question, offline. Example: referee ask cardfu "does my shield stop poison?"'))
def ask(
    deck: DeckArgument,
    question: Annotated[
        list[str],
        typer.Argument(metavar="QUESTION", help=_("Plain words, a card's name or a rule's id."), show_default=False),
    ],
    rule: RuleOption = None,
    lang: LangOption = None,
) -> None:
    from referee.console.screen import Screen

    ruling, *more = referee.ask(load_deck(deck, house_rules(rule)), " ".join(question)).lines
    screen = Screen()
    screen.say(ruling, style="bold")
    screen.say(*more)


@app.command(help=_("Tell a saved match, move by move."))
def replay(
    file: SaveArgument = None,
    why: Annotated[bool, typer.Option("--why", help=_("Show the arithmetic and the rules of each move."))] = False,
    step: Annotated[bool, typer.Option("--step", help=_("Show the scores and wait after each move."))] = False,
    lang: LangOption = None,
) -> None:
    from referee.console.opening import ask_save
    from referee.console.replay import tell_game
    from referee.console.session import Session

    session = Session()
    tell_game(session, file or ask_save(session), why, step)
