"""The commands that start a deck, convert it, watch it and send it out. Each imports what it needs as it runs."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

import pnp
from pnp.cli import options as opt
from pnp.cli.options import print_options, usual_path
from pnp.cli.program import advise, app, list_files, load, say_count
from pnp.sheets.options import PRINT_SHOP, Form, VendorName
from referee import UserError
from referee.console.deck_options import OfPeople, ToPrint
from referee.console.program import DeckArgument, LangOption, RuleOption, complain, house_rules, offering, quoted, say
from referee.core.decks import RULES_FILE
from referee.core.text import _, ngettext
from referee.files import library_games, shipped_decks

ForceOption = Annotated[bool, typer.Option("--force", help=_("Replace the file if it exists."))]
_USUAL_NAMES = {"png": "png", "pdf": "one-a-page.pdf", "tts": "tts", "contact": "contact.pdf"}


@app.command(help=_("Start a deck of your own, with comments. Example: pnp new cardfu my-deck.xlsx"))
def new(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME",
            help=_("The id of a shipped game, or game for rules of your own, or print for cards alone."),
            show_default=False,
            autocompletion=offering(*shipped_decks(), *library_games(), "game", "print"),
        ),
    ],
    path: Annotated[
        Path, typer.Argument(metavar="FILE", help=_("A .xml, .xlsx, .ods, .csv or .tsv file, or a folder."))
    ] = Path("my-deck"),
    copy: Annotated[
        bool, typer.Option("--copy", help=_("Start from the whole shipped deck, and not a small one."))
    ] = False,
    force: ForceOption = False,
    lang: LangOption = None,
) -> None:
    file = pnp.new_deck(game, path, copy=copy, overwrite=force)
    if file.name == RULES_FILE:
        message = _("Made {file}. Change it, and then: pnp check {deck}, referee serve {deck}, pnp kit {deck}")
        say(message.format(file=file, deck=quoted(file.parent)))
        return
    say(_("Made {file}. To see its cards as you change it: pnp watch {deck}").format(file=file, deck=quoted(file)))


@app.command(help=_("Turn a deck into XML or a spreadsheet. Example: pnp convert cardfu my-deck.xlsx"))
def convert(
    deck: DeckArgument,
    path: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help=_("A .xml, .xlsx, .ods, .csv or .tsv file."), show_default=False),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=_("Another way to name it."))
    ] = None,
    force: ForceOption = False,
    rule: RuleOption = None,
    lang: LangOption = None,
    *,
    reading: ToPrint,
) -> None:
    if path and output:
        raise UserError(_("The new file is named twice. Give FILE or -o, and not both."))
    loaded = load(deck, rule, reading)
    other_suffix = ".xlsx" if loaded.origin.file.lower().endswith(".xml") else ".xml"
    path = output or path or Path(loaded.stem + other_suffix)
    complain(pnp.convert_deck(loaded, path, overwrite=force))
    say(_("Wrote {file}.").format(file=path))


@app.command(help=_("Put friends and family on Happy Dueling's wizards. Example: pnp wizards photos/ -o family"))
def wizards(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="SOURCE",
            help=_("A folder of photos, or a sheet of names, schools, mottoes and photos."),
            show_default=False,
        ),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help=_("Where to write."))] = Path(
        "family"
    ),
    alone: Annotated[
        bool, typer.Option("--alone", help=_("Leave the shipped wizards out, and print copies of yours."))
    ] = False,
    force: ForceOption = False,
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    backs: opt.BacksOption = "none",
    margin: opt.MarginOption = None,
    lang: LangOption = None,
    *,
    reading: OfPeople,
) -> None:
    from pnp.authoring.friends import write_friends

    options = print_options(paper, ink, backs=backs, margin=margin)
    made = write_friends(source, output, reading, options, alone=alone, overwrite=force)
    for note in made.notes:
        say(note)
    list_files([made.pdf], made.deck)
    advise(options)
    say(_("For the whole game: pnp kit {deck}. To play it: referee serve {deck}").format(deck=quoted(output)))


@app.command(
    help=_("Open a deck in the browser's workshop, which redraws it at each save. Example: pnp watch my-deck.xlsx")
)
def watch(
    deck: DeckArgument,
    card_size: opt.CardSizeOption = None,
    ink: opt.InkOption = "full",
    proof: opt.ProofOption = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help=_("By default, 8761 or the next that is free."))
    ] = None,
    browser: Annotated[bool, typer.Option(help=_("Open the start page in the browser."))] = True,
    rule: RuleOption = None,
    lang: LangOption = None,
    *,
    reading: ToPrint,
) -> None:
    from pnp.workshop import WATCH_PORT, Workshop
    from pnp.workshop.game_files import WatchedGame
    from referee.console.serving import open_browser
    from referee.web.server import ServerOptions, serve

    def ready(_lobby: object, address: str) -> None:
        say(_("The cards are at {address}. Press Ctrl-C to stop.").format(address=address))
        if browser:
            open_browser(address)

    watched = WatchedGame.named(deck, house_rules(rule), reading, print_options(None, ink, card_size, proof=proof))
    serve(ServerOptions(port=port, lang=lang, usual_port=WATCH_PORT), ready, Workshop(watched))


@app.command(help=_("Write cards for a print shop or a screen. Example: pnp export my-deck.xml --as png --print-shop"))
def export(
    deck: DeckArgument,
    form: Annotated[
        Form,
        typer.Option(
            "--as",
            case_sensitive=False,
            help=_("A PNG for each card, a PDF of a card a page, a game for Tabletop Simulator, or a contact sheet."),
        ),
    ] = "png",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="PATH", help=_("A folder, or a PDF. By default, in output/.")),
    ] = None,
    print_shop: Annotated[
        bool, typer.Option("--print-shop", help=_("Cards of 2.5 x 3.5 in, with a bleed of 1/8 in."))
    ] = False,
    vendor: Annotated[
        VendorName | None,
        typer.Option(case_sensitive=False, help=_("Use this shop's sizes, bleed, safe zone and file names.")),
    ] = None,
    corners: opt.CornersOption = "0",
    with_base: opt.WithBaseOption = False,
    dpi: Annotated[int, typer.Option(metavar="N", help=_("Dots an inch."))] = 300,
    card_size: opt.CardSizeOption = None,
    bleed: Annotated[
        str | None, typer.Option(metavar="MM", help=_("Colour beyond each cut, to forgive the scissors."))
    ] = None,
    backs: Annotated[
        opt.Sides, typer.Option(case_sensitive=False, help=_("In a PDF, duplex puts each back after its front."))
    ] = "none",
    paper: opt.PaperOption = None,
    ink: opt.InkOption = "full",
    proof: opt.ProofOption = False,
    only: opt.OnlyOption = None,
    lists: opt.ListOption = None,
    rule: RuleOption = None,
    lang: LangOption = None,
    *,
    reading: ToPrint,
) -> None:
    size, usual_bleed = PRINT_SHOP if print_shop else (None, "0")
    options = print_options(
        paper, ink, card_size or size, backs, bleed=bleed or usual_bleed, proof=proof, corners=corners
    )
    options = replace(options, with_base=with_base)
    loaded = load(deck, rule, reading)
    path = output or usual_path(loaded, vendor if vendor and form == "png" else _USUAL_NAMES[form])
    files = pnp.export_cards(loaded, path, form, options, dpi=dpi, lists=lists or (), only=only or (), vendor=vendor)
    if form in ("pdf", "contact"):
        list_files(files, loaded)
        return
    complain(files[0].warnings)
    if files[0].cards:
        say_count(loaded, files[0].cards)
    where = ngettext("{count} file in {folder}", "{count} files in {folder}", len(files))
    say("  " + where.format(count=len(files), folder=Path(path)))
    for note in files[0].notes:
        say(note)
