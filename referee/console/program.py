"""What the `pnp` and `referee` programs share: options, output, and errors with no traceback."""

import io
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import typer

from referee.core.errors import Problem, UserError
from referee.core.words import _

DECK_HELP = _("A deck file, its folder, or the id of a shipped deck.")
DeckArgument = Annotated[str, typer.Argument(metavar="DECK", help=DECK_HELP, show_default=False)]
OptionalDeck = Annotated[str | None, typer.Argument(metavar="DECK", help=DECK_HELP, show_default=False)]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help=_("A house rule, such as health=3000. May be repeated.")),
]
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Program(typer.Typer):
    def __init__(self, description: str) -> None:
        super().__init__(
            help=description,
            no_args_is_help=True,
            add_completion=False,
            rich_markup_mode=None,
            pretty_exceptions_enable=False,
        )

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # An old console cannot show every name.
        try:
            return super().__call__(*args, **kwargs)
        except UserError as error:
            complain(error.problems)
            sys.exit(1)


def harmless(text: object) -> str:
    """Text from users, with nothing left in it that a terminal would obey."""
    return _CONTROLS.sub("?", str(text))


def say(text: object = "") -> None:
    typer.echo(harmless(text))


def complain(problems: Iterable[Problem]) -> None:
    for problem in problems:
        typer.echo(harmless(problem), err=True)


def house_rules(options: Sequence[str] | None) -> dict[str, str]:
    return pairs(options, _("--rule {option}: write it as KEY=VALUE, with no spaces."))


def pairs(options: Sequence[str] | None, complaint: str) -> dict[str, str]:
    """The values of an option that is written as KEY=VALUE."""
    found = {}
    for option in options or ():
        name, equals, value = option.partition("=")
        if not equals:
            raise UserError(complaint.format(option=option))
        found[name] = value
    return found
