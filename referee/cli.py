"""The `referee` program. Each command imports the terminal's libraries as it runs, to keep --help quick."""

from pathlib import Path
from typing import Annotated

import typer

import referee
from referee import UserError
from referee.balance import USUAL_GAMES, USUAL_MINUTES
from referee.console.deck_options import ToPlay, ToPrint
from referee.console.program import (
    ByHandOption,
    CommandLine,
    DeckArgument,
    LangOption,
    OptionalDeck,
    RuleOption,
    house_rules,
    pairs,
    tell_how_it_was_read,
)
from referee.core.text import _

app = CommandLine(_("Keep the score of a card game at a real table, or deal it on screen. Start with: referee play"))

JsonOption = Annotated[bool, typer.Option("--json", help=_("When input ends, print the scores as JSON."))]
LevelsOption = Annotated[
    str | None,
    typer.Option(
        metavar="LEVELS", help=_("A level for each player: random, easy, normal or hard. By default, normal.")
    ),
]
MatchesSeedOption = Annotated[
    int, typer.Option(min=-(2**63), max=2**63 - 1, metavar="N", help=_("Another seed gives other matches."))
]
JobsOption = Annotated[int | None, typer.Option(min=1, metavar="N", help=_("How many cores to use. By default, all."))]
ClusterOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help=_("A Dask scheduler to play the matches on."))
]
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
    ai: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=LEVEL", help=_("The computer plays this player: easy, normal or hard. May be repeated.")
        ),
    ] = None,
    physical: Annotated[
        bool, typer.Option("--physical", help=_("Play with real cards and dice, and type what turns up."))
    ] = False,
    profile: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=PROFILE", help=_("A player's profile: a file, or a stock one. May be repeated.")),
    ] = None,
    rule: RuleOption = None,
    by_hand: ByHandOption = False,
    seed: Annotated[
        int | None,
        typer.Option(min=-(2**63), max=2**63 - 1, metavar="N", help=_("Deal the same game each time.")),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help=_("Where to save. By default, your folder for saves."))
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
    *,
    reading: ToPrint,
) -> None:
    from referee.console.session import Session
    from referee.console.setup_questions import Answers, ask_deck, ask_setup
    from referee.table.saves.recent import new_save_path

    if context.args:
        message = _('"{extra}" was not expected. Join names with commas and no spaces, as in --players Ann,Bob.')
        raise UserError(message.format(extra=context.args[0]))
    session = Session(as_json, lang, reading.encoding)
    rules = house_rules(rule, by_hand)
    picks = pairs(profile, _("--profile {option}: write it as NAME=PROFILE, as in Ann=her-profile.xml."))
    levels = pairs(ai, _("--ai {option}: write it as NAME=LEVEL, as in Bob=easy."))
    loaded = ask_deck(session, rules, reading) if deck is None else referee.load_deck(deck, rules, reading)
    names = ["One", "Two"] if players is None else players.split(",")
    answers = Answers(loaded, names, physical, picks, levels)
    if players is None and session.at_terminal:
        answers = ask_setup(session, answers)
    save = save or new_save_path(loaded)
    with session.terminal.waiting(_("Thinking...")):
        table = referee.Table(
            answers.deck,
            answers.players,
            physical=answers.physical,
            seed=seed,
            save=save,
            profiles=answers.profiles,
            computers=answers.computers,
        )
    tell_how_it_was_read(answers.deck)
    session.play(table)


@app.command(help=_("List the games that come with the program. Example: referee games"))
def games(lang: LangOption = None) -> None:
    from referee.console.game_list import list_games

    list_games()


@app.command(help=_("Go on with a saved match. Example: referee resume game.toml"))
def resume(file: SaveArgument = None, as_json: JsonOption = False, lang: LangOption = None, *, reading: ToPlay) -> None:
    from referee.console.session import Session
    from referee.console.setup_questions import ask_save

    session = Session(as_json, lang, reading.encoding)
    session.play(referee.Table.resume(file or ask_save(session)))


@app.command(help=_('Rule on a question, offline. Example: referee ask cardfu "does my shield stop poison?"'))
def ask(
    deck: DeckArgument,
    question: Annotated[
        list[str],
        typer.Argument(metavar="QUESTION", help=_("Plain words, a card's name or a rule's id."), show_default=False),
    ],
    rule: RuleOption = None,
    lang: LangOption = None,
    *,
    reading: ToPrint,
) -> None:
    from referee.console.terminal import Terminal

    loaded = referee.load_deck(deck, house_rules(rule), reading)
    tell_how_it_was_read(loaded)
    ruling, *more = referee.ask(loaded, " ".join(question)).lines
    terminal = Terminal()
    terminal.say(ruling, style="bold")
    terminal.say(*more)


@app.command(help=_('Give the exact odds of a draw. Example: referee odds standard "at least 2 aces in 5 cards"'))
def odds(
    deck: DeckArgument,
    question: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="QUESTION",
            help=_("Which cards, and how many are drawn. Leave it out for the chance of each type in a hand."),
            show_default=False,
        ),
    ] = None,
    pile: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="CARDS", help=_('Draw from a pile, a list, all, or a sort such as "cost more than 0".')
        ),
    ] = None,
    rule: RuleOption = None,
    by_hand: ByHandOption = False,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the figures as JSON."))] = False,
    lang: LangOption = None,
    *,
    reading: ToPrint,
) -> None:
    from referee.console.odds import tell_odds

    loaded = referee.load_deck(deck, house_rules(rule, by_hand), reading)
    tell_how_it_was_read(loaded)
    tell_odds(referee.odds_of(loaded, " ".join(question or ()), pile=pile), as_json)


@app.command(
    help=_("Have the computer play many matches, and say how fair the deck is. Example: referee simulate my-deck.xml")
)
def simulate(
    deck: DeckArgument,
    players: LevelsOption = None,
    games: Annotated[
        int, typer.Option(min=1, max=10**12, metavar="N", help=_("How many whole matches."))
    ] = USUAL_GAMES,
    rule: RuleOption = None,
    by_hand: ByHandOption = False,
    lists: Annotated[
        list[str] | None,
        typer.Option(
            "--list", metavar="ID", help=_("The next player's list. By default they go through every pairing.")
        ),
    ] = None,
    mirror: Annotated[bool, typer.Option("--mirror", help=_("Give all players the same list, each in turn."))] = False,
    against: Annotated[
        str | None, typer.Option(metavar="DECK", help=_("Another version of the deck, to compare on the same deals."))
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUES",
            help=_("The values of a house rule or a card's number, as in health=40,50 or sloop.cost=2,3."),
        ),
    ] = None,
    seed: MatchesSeedOption = 0,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    save: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.json", help=_("Keep the results for `pnp report`. The same command goes on from it.")
        ),
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help=_("Write the figures for a spreadsheet."))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the figures as JSON."))] = False,
    lang: LangOption = None,
    *,
    reading: ToPlay,
) -> None:
    from referee.console.progress import progress
    from referee.console.simulating import tell
    from referee.storage.guard import check_destination, check_suffix

    rules = house_rules(rule, by_hand)
    swept = pairs(sweep, _("--sweep {option}: write it as KEY=VALUE,VALUE, with no spaces."))
    loaded = referee.load_deck(deck, rules, reading)
    tell_how_it_was_read(loaded)
    other = None if against is None else referee.load_deck(against, rules, reading)
    if other:
        tell_how_it_was_read(other)
    if csv:  # Now, and not after minutes of play.
        check_suffix(".csv", csv)
        check_destination(csv, option="--csv")
    with progress(games) as report_progress:
        simulation = referee.simulate(
            loaded,
            None if players is None else players.split(","),
            games,
            seed=seed,
            lists=lists or (),
            mirror=mirror,
            against=other,
            sweep={name.strip().lower(): values.split(",") for name, values in swept.items()},
            jobs=jobs,
            cluster=cluster,
            save=save,
            progress=report_progress,
        )
    tell(simulation, as_json, csv, save)


@app.command(help=_("Find the smallest changes that balance a deck. Example: referee tune my-game -o my-game-tuned"))
def tune(
    deck: DeckArgument,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT", help=_("Where to write the new deck."), show_default=False)
    ],
    lock: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES", help=_("What must not change, as in sloop.cost, sloop, cost, text or rules.")),
    ] = None,
    aim: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=RANGE", help=_("As in length=20-30, first=48-52, wins=30-40, lists=45-55 or cards=8.")
        ),
    ] = None,
    minutes: Annotated[
        float, typer.Option(min=0.1, max=10**4, metavar="N", help=_("About how long to take."))
    ] = USUAL_MINUTES,
    games: Annotated[
        int | None,
        typer.Option(min=40, max=10**7, metavar="N", help=_("The matches in each round, in place of --minutes.")),
    ] = None,
    players: LevelsOption = None,
    rule: RuleOption = None,
    by_hand: ByHandOption = False,
    seed: MatchesSeedOption = 0,
    jobs: JobsOption = None,
    cluster: ClusterOption = None,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the figures as JSON."))] = False,
    lang: LangOption = None,
    *,
    reading: ToPrint,
) -> None:
    from referee.console.progress import stages
    from referee.console.tuning import stop, tell

    aims = pairs(aim, _("--aim {option}: write it as KEY=RANGE, as in length=20-30."))
    loaded = referee.load_deck(deck, house_rules(rule, by_hand), reading)
    tell_how_it_was_read(loaded)
    try:
        with stages() as report_progress:
            tuning = referee.tune(
                loaded,
                output,
                locks=[name for names in lock or () for name in names.split(",") if name.strip()],
                aims=aims,
                players=None if players is None else players.split(","),
                minutes=minutes,
                games=games,
                seed=seed,
                jobs=jobs,
                cluster=cluster,
                progress=report_progress,
            )
    except KeyboardInterrupt:
        stop()
    tell(tuning, as_json)


@app.command(help=_("Play by touch in the browser, on this machine and on phones. Example: referee serve"))
def serve(
    deck: OptionalDeck = None,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help=_("Let phones in at this address of this machine, or 0.0.0.0 for all.")),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help=_("By default, 8741 or the next that is free."))
    ] = None,
    browser: Annotated[bool, typer.Option(help=_("Open the start page in the browser."))] = True,
    rule: RuleOption = None,
    by_hand: ByHandOption = False,
    lang: LangOption = None,
    *,
    reading: ToPrint,
) -> None:
    from referee.console.serving import run_server
    from referee.web.server import ServerOptions

    run_server(ServerOptions(deck, house_rules(rule, by_hand), host, port, lang, reading), browser)


@app.command(help=_("Tell a saved match, move by move. Example: referee replay game.toml --why"))
def replay(
    file: SaveArgument = None,
    why: Annotated[bool, typer.Option("--why", help=_("Show the arithmetic and the rules of each move."))] = False,
    step: Annotated[bool, typer.Option("--step", help=_("Show the scores and wait after each move."))] = False,
    lang: LangOption = None,
) -> None:
    from referee.console.replay import tell_game
    from referee.console.session import Session
    from referee.console.setup_questions import ask_save

    session = Session()
    tell_game(session, file or ask_save(session), why, step)
