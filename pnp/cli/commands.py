"""`pnp`'s commands. Each imports what it needs as it runs, to keep --help quick."""

import gc
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import pnp
from pnp.cli import options as opt
from pnp.cli.options import OUTPUT, print_options
from pnp.cli.progress import progress
from pnp.sheets.options import PrintOptions, millimetres, paper_name
from referee import UserError, load_deck
from referee.cdl.loader import shipped_decks
from referee.console.program import (
    DeckArgument,
    LangOption,
    OptionalDeck,
    Program,
    RuleOption,
    complain,
    house_rules,
    say,
)
from referee.core.deck import Deck
from referee.core.words import _, ngettext

if TYPE_CHECKING:
    from pnp.sheets.output import Written

app = Program(_("Print card games at home. Start with: pnp kit"))


@app.command(help=_("Write all that is needed to play: for one deck, or for every shipped game."))
def kit(
    deck: OptionalDeck = None,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help=_("Where to write."))] = OUTPUT,
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    card_size: opt.CardSizeOption = "poker",
    backs: opt.BacksOption = "none",
    flip: opt.FlipOption = "long",
    offset: opt.OffsetOption = "0",
    gap: opt.GapOption = "0",
    bleed: opt.BleedOption = "0",
    thickness: opt.ThicknessOption = str(PrintOptions.thickness),
    lists: opt.ListOption = None,
    rule: RuleOption = None,
    lang: LangOption = None,
) -> None:
    options = print_options(paper, ink, card_size, backs, flip, offset, gap, bleed)
    options = replace(options, thickness=millimetres(thickness, "thickness"))
    if deck is None and (rule or lists):
        raise UserError(_("--rule and --list are for one deck, so name it too."))
    gc.set_threshold(100_000)  # Nearly all that a kit makes stays alive, so looking for garbage often is a waste.
    files: list[Written] = []
    for loaded in [_load(name, rule) for name in (shipped_decks().values() if deck is None else [deck])]:
        with progress(str(loaded.name)) as show:
            written = pnp.write_kit(loaded, output, options, lists=lists or (), progress=show)
        _list(written, loaded, lists or ())
        files += written
    complain(dict.fromkeys(warning for file in files for warning in file.warnings))
    say(_("Open all-in-one.pdf: its first page says which pages to print."))
    _advise(options)


@app.command(help=_("Write a deck's rulebook. Example: pnp rulebook happy-dueling --rule health=3000"))
def rulebook(
    deck: DeckArgument,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help=_("A .pdf, or a .html for a phone. By default, in output/.")
        ),
    ] = None,
    booklet: Annotated[bool, typer.Option("--booklet", help=_("Two pages to a side, to fold and staple."))] = False,
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    rule: RuleOption = None,
    lang: LangOption = None,
) -> None:
    options, loaded = print_options(paper, ink), _load(deck, rule)
    path = output or OUTPUT / loaded.id / ("rulebook-booklet.pdf" if booklet else "rulebook.pdf")
    _list([written := pnp.write_rulebook(loaded, path, options, booklet=booklet)])
    complain(written.warnings)
    if written.pages:
        _advise(replace(options, backs="duplex", flip="short") if booklet else options)


@app.command(help=_("Print every card of a deck. Example: pnp cards happy-dueling --backs duplex"))
def cards(
    deck: DeckArgument,
    output: opt.FileOption = None,
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    card_size: opt.CardSizeOption = "poker",
    backs: opt.BacksOption = "none",
    flip: opt.FlipOption = "long",
    offset: opt.OffsetOption = "0",
    gap: opt.GapOption = "0",
    bleed: opt.BleedOption = "0",
    lists: opt.ListOption = None,
    rule: RuleOption = None,
    lang: LangOption = None,
) -> None:
    options = print_options(paper, ink, card_size, backs, flip, offset, gap, bleed)
    loaded = _load(deck, rule)
    _list(
        [pnp.write_cards(loaded, output or OUTPUT / loaded.id / "cards.pdf", options, lists=lists or ())],
        loaded,
        lists or (),
    )
    _advise(options)


@app.command(help=_("Print a card for each portrait of a profile. Example: pnp profiles cardfu gran.xml"))
def profiles(
    deck: DeckArgument,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="PROFILE", help=_("Profile files. By default, the stock ones."), show_default=False),
    ] = None,
    output: opt.FileOption = None,
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    card_size: opt.CardSizeOption = "poker",
    rule: RuleOption = None,
    lang: LangOption = None,
) -> None:
    options, loaded = print_options(paper, ink, card_size), _load(deck, rule)
    _list([pnp.write_profiles(loaded, output or OUTPUT / loaded.id / "profiles.pdf", options, profiles=names or ())])
    _advise(options)


@app.command(help=_("Show and print which dice sums fizzle: for a deck, for chosen accuracies, or for all."))
def fizzle(
    deck: OptionalDeck = None,
    output: opt.FileOption = None,
    accuracy: Annotated[
        list[int] | None, typer.Option(metavar="N", help=_("An accuracy to list, from 0 to 100. May be repeated."))
    ] = None,
    every: Annotated[bool, typer.Option("--all", help=_("List accuracies 5, 10 and so on to 95."))] = False,
    hits: Annotated[bool, typer.Option("--hits", help=_("List the sums that hit."))] = False,
    pocket: Annotated[bool, typer.Option("--pocket", help=_("Print pocket cards in place of a page."))] = False,
    terminal: Annotated[bool, typer.Option("--terminal", help=_("Only show it; write no PDF without -o."))] = False,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print JSON; write no PDF without -o."))] = False,
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    card_size: opt.CardSizeOption = "poker",
    rule: RuleOption = None,
    lang: LangOption = None,
) -> None:
    from pnp.charts.chart import USUAL_ACCURACIES, make_chart
    from pnp.charts.terminal import show_chart

    if deck is None and rule:
        raise UserError(_("--rule changes a deck's rules, so name a deck too."))
    options, loaded = print_options(paper, ink, card_size), None if deck is None else _load(deck, rule)
    accuracies = [*(accuracy or ()), *(USUAL_ACCURACIES if every else ())]
    chart, written = make_chart(loaded, accuracies, hits), None
    if output or not (terminal or as_json):
        name = ("hits" if hits else "fizzle") + ("-pocket" if pocket else "") + ".pdf"
        path = output or OUTPUT / (loaded.id if loaded else "") / name
        written = pnp.write_fizzle(loaded, path, options, accuracies=accuracies, hits=hits, pocket=pocket)
    if as_json:
        typer.echo(json.dumps(chart.as_json()))
        return
    show_chart(chart)
    if written:
        _list([written])
        _advise(options)


@app.command(help=_("Print a sheet that measures how far your printer's backs drift from its fronts."))
def calibrate(
    output: opt.FileOption = None,
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    card_size: opt.CardSizeOption = "poker",
    flip: opt.FlipOption = "long",
    offset: opt.OffsetOption = "0",
    gap: opt.GapOption = "0",
    bleed: opt.BleedOption = "0",
    lang: LangOption = None,
) -> None:
    options = print_options(paper, ink, card_size, "duplex", flip, offset, gap, bleed)
    _list([pnp.write_calibration(output or OUTPUT / "calibration.pdf", options)])
    _advise(options)


@app.command(help=_("List every error in a deck or a profile, and warn of likely slips."))
def check(
    deck: DeckArgument, card_size: opt.CardSizeOption = "poker", rule: RuleOption = None, lang: LangOption = None
) -> None:
    problems = pnp.check_deck(deck, house_rules(rule), print_options(None, card_size=card_size), lang=lang)
    errors = sum(not problem.warning for problem in problems)
    if errors:
        raise UserError(*problems, ngettext("{count} error.", "{count} errors.", errors).format(count=errors))
    complain(problems)
    say(_("{deck} is ready to print.").format(deck=deck))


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
    from pnp.catalogue import find_art, write_catalogue

    names = find_art(word)
    if output:
        options = print_options(paper, ink, "48x54mm")
        _list([write_catalogue(names, output, options)])
        _advise(options)
        return
    for name in names:
        say(name)
    if not word:
        say(_("\nScenes: {scenes}.").format(scenes=", ".join(SCENES)))
        say(_("`pnp art WORD` also searches thousands of emoji and icons."))


@app.command(help=_("Print the XML Schema that lets an editor complete and check a deck."))
def schema(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help=_("Or profile. Leave it out for decks that are only printed.")),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help=_("Write a file."))] = None,
    lang: LangOption = None,
) -> None:
    from referee.cdl.schema import schema_of_game
    from referee.files import write_as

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
    from pnp.translating import write_catalogue

    path = output or Path(f"{code}.po")
    left, total = write_catalogue(code, path)
    message = _("{path}: {left} of {total} messages are still to be translated. Use it with --lang {path}")
    say(message.format(path=path, left=left, total=total))


def _load(name: str | Path, rules: Sequence[str] | None) -> Deck:
    deck = load_deck(name, house_rules(rules))
    complain(deck.origin.warnings)
    return deck


def _list(files: Sequence["Written"], deck: Deck | None = None, lists: Sequence[str] = ()) -> None:
    if deck:
        from pnp.cards import card_count

        count = card_count(deck, lists)
        say(ngettext("{deck}: {count} card", "{deck}: {count} cards", count).format(deck=deck.name, count=count))
    for file in files:
        line = ngettext("  {path} ({count} page)", "  {path} ({count} pages)", file.pages)
        say((line if file.pages else _("  {path} (a web page)")).format(path=file.path, count=file.pages))


def _advise(options: PrintOptions) -> None:
    say(_("Print on {paper} paper at 100% or actual size, not fit to page.").format(paper=paper_name(options)))
    if options.backs == "duplex":
        long = _("Print on both sides, flipping on the long edge.")
        say(long if options.flip == "long" else _("Print on both sides, flipping on the short edge."))
    elif options.backs == "fold":
        say(_("Fold each sheet on the dashes, glue it, and then cut."))
