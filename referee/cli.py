"""The `referee` program."""

import json
from pathlib import Path
from typing import Annotated

import typer

from referee import Table, load_deck
from referee.console.program import DeckArgument, Program, RuleOption, complain, house_rules
from referee.core.words import _
from referee.table.saves import new_save_path

app = Program(_("Keep the score of a card game at a real table, or deal it on screen."))

JsonOption = Annotated[bool, typer.Option("--json", help=_("When input ends, print the scores as JSON."))]


@app.command(help=_("Start a match. Example: referee play happy-dueling --players Ann,Bob --physical"))
def play(
    deck: DeckArgument,
    players: Annotated[
        str | None, typer.Option(metavar="NAMES", help=_("The players in seat order, as in Ann,Bob."))
    ] = None,
    physical: Annotated[
        bool, typer.Option("--physical", help=_("Play with real cards and dice, and type what turns up."))
    ] = False,
    rule: RuleOption = None,
    seed: Annotated[
        int | None,
        typer.Option(min=-(2**63), max=2**63 - 1, metavar="N", help=_("Deal the same game each time.")),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help=_("Where to save. By default, your folder for saves."))
    ] = None,
    as_json: JsonOption = False,
) -> None:
    loaded = load_deck(deck, house_rules(rule))
    names = [_("One"), _("Two")] if players is None else players.split(",")
    table = Table(loaded, names, physical=physical, seed=seed, save=save or new_save_path(loaded))
    complain(loaded.origin.warnings)
    _sit(table, as_json)


@app.command(help=_("Go on with a saved match."))
def resume(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_("The save."), show_default=False)],
    as_json: JsonOption = False,
) -> None:
    _sit(Table.resume(file), as_json)


def _sit(table: Table, as_json: bool) -> None:
    from referee.console import prompt  # Brings in rich, which --help does not need.

    prompt.play(table, as_json)
    if as_json:
        typer.echo(json.dumps(table.summary(), indent=2))
