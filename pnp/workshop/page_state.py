"""What an open page is sent: the game's documents, and the parts of the page that the server words."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.workshop.balancing import OFFERED_GAMES, OFFERED_MINUTES, mark_of
from pnp.workshop.bench import Workbench
from pnp.workshop.documents import MOST_ROWS, Document
from pnp.workshop.marks import without_commands
from referee.cdl.list_settings import STANDARD_LAYOUT, ListSettings, settings_of, type_of
from referee.cdl.pieces import component_of, is_piece
from referee.core.decks import ColorValue, Deck
from referee.core.errors import Problem, Report
from referee.core.printing import CARD_SIZES
from referee.core.text import _, capitalised
from referee.files import named_layouts
from referee.games import game_of, has_rulebook, rules_of
from referee.web.templates import render


def game_state(bench: Workbench) -> dict[str, Any]:
    """All that follows from the game's files."""
    snapshot, deck, game = bench.snapshot, bench.preview.deck, bench.game
    documents = list(snapshot.documents.values())
    lists = [(document, _settings_of(document)) for document in documents if document.is_plain_list]
    errors = [problem for problem in snapshot.problems if not problem.warning]
    html = render(
        "workshop/parts",
        game=game,
        title=title_of(bench),
        preview=bench.preview,
        documents=documents,
        errors=len(errors),
        errors_in_rules=sum(_is_in(problem, game.rules_file) for problem in errors),
        loose=[
            _from_folder(each, game.folder)
            for each in snapshot.problems
            if not any(d.has(each.place) for d in documents)
        ],
        examples=game_of(deck).examples(deck) if deck else {},
        has_cards_file=any(document.file != game.rules_file for document in documents),
        has_rules_file=game.rules_file.name in snapshot.documents,
        has_own_rules=deck is None or game_of(deck).own_book is not None,
        is_standard=deck is not None and not Path(deck.origin.file).absolute().is_relative_to(game.folder),
        is_run=deck is not None and _is_refereed(deck),
        lists=lists,
        settings=lists[0][1] if lists else ListSettings(),
        layouts={"": _("As the list says")} | layout_names(),
        colors=_colors(deck) if deck and lists else {},
        sizes={"": _("As the layout says")}
        | {name: f"{width:g} × {height:g} mm" for name, (width, height) in CARD_SIZES.items()},
        offered_games=OFFERED_GAMES,
        offered_minutes=OFFERED_MINUTES,
        most_rows=MOST_ROWS,
    )
    return {
        "number": snapshot.number,
        "documents": [each | {"locked": True} if game.is_shipped else each for each in snapshot.shown],
        "rules": game.rules_file.name,
        "hasBook": deck is not None and has_rulebook(deck),
        "title": title_of(bench),
        "html": html,
    }


def progress_state(bench: Workbench) -> dict[str, Any]:
    """What changes while the files do not: the history, and the simulation or the tuning."""
    deck, balancing = bench.preview.deck, bench.balancing
    is_current = deck is not None and balancing.results.simulated == mark_of(deck)
    html = render(
        "workshop/progress", game=bench.game, history=bench.history, balancing=balancing, is_current=is_current
    )
    return {"html": html}


def title_of(bench: Workbench) -> str:
    deck = bench.preview.deck
    return str(deck.name) if deck else capitalised(bench.game.path.stem.replace("-", " "))


def layout_names() -> dict[str, str]:
    """The layouts that any list can pick for its cards, each with its name."""
    names = {
        STANDARD_LAYOUT: _("Standard"),
        "full-art": _("Full art"),
        "stats": _("A table of numbers"),
        "trivia": _("A question"),
    }
    of_cards = (name for name in named_layouts() if component_of(name, Path()) is None)
    return {name: names.get(name, name) for name in (STANDARD_LAYOUT, *of_cards)}


def _settings_of(document: Document) -> ListSettings:
    with Report().catching():  # Reading the deck reports it.
        return settings_of(document.file)
    return ListSettings()


def _is_refereed(deck: Deck) -> bool:
    with Report().catching():
        return not rules_of(deck).is_open
    return True


def _colors(deck: Deck) -> dict[str, str]:
    """The colour of each type of card, going by its first."""
    colors: dict[str, str] = {}
    for card in deck.origin.nodes.children:
        if card.tag == "card" and not is_piece(card):
            colors.setdefault(type_of(card), _as_code(card.get("color") or ""))
    return colors


def _as_code(color: str) -> str:
    try:
        return ColorValue().read(color)
    except ValueError:
        return "#808080"


def _is_in(problem: Problem, file: Path) -> bool:
    return problem.place is not None and Path(problem.place.file).absolute() == file


def _from_folder(problem: Problem, folder: Path) -> Problem:
    """A problem whose file is named as it is in the game's folder, which the page shows anyway."""
    problem = replace(problem, message=without_commands(problem.message))
    if problem.place is None or not (file := Path(problem.place.file).absolute()).is_relative_to(folder):
        return problem
    return replace(
        problem, place=replace(problem.place, file=str(file.relative_to(folder.parent if file == folder else folder)))
    )
