"""What the `pnp` and `referee` programs share: options, output, and errors with no traceback."""

import inspect
import io
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, NoReturn

import typer

from referee.catalogues import catalogue_named, shipped_languages
from referee.core.errors import Place, Problem, UserError
from referee.core.text import _
from referee.files import library_games, one_run, shipped_decks

if TYPE_CHECKING:
    from referee.core.decks import Deck


def offering(*words: str) -> Callable[[], list[str]]:
    """Make a shell completer for an option that has some usual values."""
    return lambda: [word.lower() for word in words]


def _decks_like(incomplete: str) -> list[str]:
    """Complete the id of a shipped deck. If none fits, the shell completes file names."""
    return [name for name in (*shipped_decks(), *library_games()) if incomplete and name.startswith(incomplete)]


_DECK = typer.Argument(
    metavar="DECK",
    help=_("A deck file, a spreadsheet, its folder, or the id of a shipped deck."),
    show_default=False,
    autocompletion=_decks_like,
)
DeckArgument = Annotated[str, _DECK]
OptionalDeck = Annotated[str | None, _DECK]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help=_("A house rule, such as health=3000. May be repeated.")),
]
ByHandOption = Annotated[
    bool, typer.Option("--by-hand", help=_("Let the players carry out each card text that the referee cannot read."))
]
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Bundle(NamedTuple):
    """Marks a command's argument as built from several options, which are the parameters of `make`."""

    make: Callable[..., object]


class CommandLine(typer.Typer):
    """A Typer application that has --version, expands bundles of options, and prints errors with no traceback."""

    def __init__(self, description: str) -> None:
        super().__init__(
            help=description,
            no_args_is_help=True,
            rich_markup_mode=None,
            pretty_exceptions_enable=False,
            context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        )
        self.callback()(_before_any_command)

    def command(self, *arguments: Any, **settings: Any) -> Callable[[Any], Any]:
        register = super().command(*arguments, **settings)
        return lambda function: register(_unbundled(function))

    def __call__(self, args: Sequence[str] | None = None, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # An old console cannot show every name.
        words = sys.argv[1:] if args is None else args
        if "--help" in words and "--lang" in words:
            args = sorted(words, key=lambda word: word == "--help")  # Last, as options take effect in their order.
        with ExitStack() as until_exit:  # --lang must outlast the command, to word its errors.
            until_exit.enter_context(one_run())
            try:
                return super().__call__(args, obj=until_exit, **kwargs)
            except UserError as error:
                complain(error.problems)
                sys.exit(1)
            except OSError as error:  # Files are guarded where they are used, so this is mostly the output itself.
                _give_up(error)


def _give_up(error: OSError) -> NoReturn:
    """Report an error of the system and exit, even if standard output cannot be written to."""
    with suppress(OSError, ValueError):  # Or Python would try once more as it exits, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    with suppress(OSError):
        message = _("cannot be used: {cause}. Check that there is room on the disk, and that you may use it.")
        complain([Problem(message.format(cause=error.strerror or error), Place(error.filename or _("The output")))])
    sys.exit(1)


def _show_version(context: typer.Context, is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version  # Slow to import.

        say(f"{context.info_name} {version('pnp-referee')}")
        raise typer.Exit


def _before_any_command(
    version: Annotated[
        bool, typer.Option("--version", help=_("Show the version."), callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    pass


def _unbundled(function: Callable[..., None]) -> Callable[..., None]:
    """Wrap a command so that Typer sees each bundle's options in place of the argument that they build."""
    bundles = {}
    options: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(function).parameters.items():
        mark = getattr(parameter.annotation, "__metadata__", [None])[0]
        if isinstance(mark, Bundle):
            parts = inspect.signature(mark.make).parameters
            bundles[name] = (mark.make, parts)
            options += parts.values()
        else:
            options.append(parameter)

    @wraps(function)
    def command(**given: object) -> None:
        made = {}
        for name, (make, parts) in bundles.items():
            arguments = {part: given.pop(part) for part in parts}
            made[name] = make(**arguments)
        function(**given, **made)

    command.__signature__ = inspect.Signature(options)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in options}
    return command


def _set_language(context: typer.Context, name: str | None) -> str | None:
    """Switch to the language of --lang until the program exits, and translate the command's help."""
    if name is not None:
        catalogue = catalogue_named(name)
        context.obj.enter_context(catalogue.spoken())
        complain(catalogue.warnings)
        described: Any
        for described in (context.command, *context.command.params):  # Their help was written as the program loaded.
            if described.help:
                described.help = _(described.help)
    return name


LangOption = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="LANG",
        help=_("A language, such as fr, or a .po file of your own. By default, English."),
        callback=_set_language,
        autocompletion=offering(*shipped_languages()),
        is_eager=True,
    ),
]


def harmless(text: object) -> str:
    """Text from users, with nothing left in it that a terminal would obey."""
    return _CONTROLS.sub("?", str(text))


def say(text: object = "") -> None:
    """Print a line on standard output, with no control characters."""
    typer.echo(harmless(text))


def complain(problems: Iterable[Problem]) -> None:
    """Print problems on standard error, with no control characters."""
    for problem in problems:
        typer.echo(harmless(problem), err=True)


def tell_how_it_was_read(deck: "Deck") -> None:
    """Show a deck's warnings, and what was left out of its spreadsheet, where they do not mix with JSON."""
    complain([*deck.origin.warnings, *map(Problem, deck.origin.notes)])


def quoted(argument: object) -> str:
    """Quote an argument as it would be typed in this system's shell."""
    return f'"{argument}"' if sys.platform == "win32" else shlex.quote(str(argument))


def house_rules(options: Sequence[str] | None, by_hand: bool = False) -> dict[str, str]:
    """Parse the values of --rule. --by-hand is a house rule too, so that a save keeps it."""
    rules = pairs(options, _("--rule {option}: write it as KEY=VALUE, with no spaces."))
    return rules | {"by-hand": "true"} if by_hand else rules


def pairs(options: Sequence[str] | None, complaint: str) -> dict[str, str]:
    """Parse the values of an option that is written as KEY=VALUE. Raises UserError with `complaint` if one is not."""
    found = {}
    for option in options or ():
        name, equals, value = option.partition("=")
        if not equals:
            raise UserError(complaint.format(option=option))
        found[name] = value
    return found
