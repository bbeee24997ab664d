"""The commands for those who write decks and translations. Each imports what it needs as it runs."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.cli import options as opt
from pnp.cli.options import print_options
from pnp.cli.program import advise, app, list_files
from referee import UserError
from referee.console.deck_options import ToPrint
from referee.console.program import (
    ByHandOption,
    DeckArgument,
    LangOption,
    RuleOption,
    complain,
    house_rules,
    offering,
    say,
)
from referee.core.errors import Report
from referee.core.text import _, ngettext
from referee.files import shipped_decks


@app.command(help=_("List every error and likely slip in a deck or a profile. Example: pnp check my-deck.xml"))
def check(
    deck: DeckArgument,
    card_size: opt.CardSizeOption = None,
    rule: RuleOption = None,
    by_hand: ByHandOption = False,
    explain: Annotated[
        bool, typer.Option("--explain", help=_("Say what each rule and card text was taken to mean."))
    ] = False,
    lang: LangOption = None,
    *,
    reading: ToPrint,
) -> None:
    from pnp.check import examine

    problems, notes, meanings, is_playable = examine(
        deck, house_rules(rule, by_hand), print_options(None, card_size=card_size), lang, reading
    )
    for line in (*notes, *meanings) if explain else notes:
        say(line)
    errors = sum(not problem.warning for problem in problems)
    if errors:
        raise UserError(*problems, ngettext("{count} error.", "{count} errors.", errors).format(count=errors))
    complain(problems)
    message = _("{deck} is ready to play and to print.") if is_playable else _("{deck} is ready to print.")
    say(message.format(deck=deck))


@app.command(help=_("Search the art that a deck can name, or draw it with -o. Example: pnp art dragon"))
def art(
    word: Annotated[str | None, typer.Argument(metavar="WORD", help=_("Part of a name."), show_default=False)] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=_("Draw them in a PDF."))
    ] = None,
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    lang: LangOption = None,
) -> None:
    from pnp.art.scenery import SCENES
    from pnp.art_index import find_art, write_art_index

    names = find_art(word)
    if output:
        options = print_options(paper, ink, "48x54mm")
        list_files([write_art_index(names, output, options)])
        advise(options)
        return
    for name in names:
        say(name)
    if not word:
        say(_("\nScenes: {scenes}.").format(scenes=", ".join(SCENES)))
        say(_("`pnp art WORD` also searches thousands of emoji and icons."))


@app.command(help=_("Print the XML Schema, for completion in an editor. Example: pnp schema cardfu -o deck.xsd"))
def schema(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME",
            help=_("The id of a shipped deck, or profile. Leave it out for decks that name no game."),
            autocompletion=offering(*shipped_decks(), "profile"),
        ),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help=_("Write a file."))] = None,
    lang: LangOption = None,
) -> None:
    from pnp.sheets.output import write_as
    from referee.cdl.schema import schema_of_game

    if output:
        write_as(".xsd", output, schema_of_game(game))
    else:
        typer.echo(schema_of_game(game), nl=False)


@app.command(help=_("Start a translation, or add the newest messages to one. Example: pnp translate de -o de.po"))
def translate(
    code: Annotated[str, typer.Argument(metavar="CODE", help=_("The language, such as de or pt-BR."))],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help=_("The .po file to write or update. By default, CODE.po.")),
    ] = None,
    lang: LangOption = None,
) -> None:
    from pnp.message_catalogue import write_translation

    if code.lower().endswith(".po"):  # As in `pnp translate de.po`.
        code, output = Path(code).stem, output or Path(code)
    path = output or Path(f"{code}.po")
    report = Report()
    left, total = write_translation(code, path, report)
    complain(report.problems)
    message = _("{path}: {left} of {total} messages are still to be translated. Use it with --lang {path}")
    say(message.format(path=path, left=left, total=total))
