"""A deck's rulebook as one web page, with its fonts and pictures inside it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pnp.books.callouts import CARD
from pnp.books.illustrations import Illustrator, KeptPictures
from pnp.books.own_blocks import deck_folder
from pnp.books.own_book import own_variables
from pnp.books.own_words import OwnWords
from pnp.books.style import style_variables, with_fonts
from pnp.books.templates import environment, rich
from pnp.charts.chart import make_chart
from pnp.draw.color import Color
from pnp.layouts.fitting import fits
from pnp.sheets.options import PrintOptions
from pnp.text.measuring import measure
from referee.cdl.loader import rules_in_force
from referee.cdl.profiles import load_profile, stock_profiles
from referee.cdl.shipped_games import cover_blurb
from referee.core.decks import Card, Deck, rule_attributes, rule_choices
from referee.core.errors import Report, UserError
from referee.core.printing import Design, Face, spread
from referee.core.text import _
from referee.games import game_of, manual_of, rules_of

_COVER_CARDS = 5


def rulebook_html(deck: Deck, options: PrintOptions, report: Report, kept: KeptPictures | None = None) -> str:
    """Render a deck's rulebook. Raises UserError if the deck names no game and has no rules file.

    A book that is made again and again can keep its pictures in `kept`. Their faults are then reported only once.
    """
    game = game_of(deck)
    book = game.own_book(deck) if game.own_book else None
    if book and book.prose is None:
        message = _(
            '"{deck}" names no game, so it has no rules to print. '
            "Write them in a rules.md beside it, or give --rules-file FILE."
        )
        raise UserError(message.format(deck=deck.name))
    designs = [design for design in game.designs(deck) if design.count]
    color = Color.of(game.aids(deck).look.color)
    faults = Report()
    illustrator = Illustrator(color, options.low_ink, faults, kept)
    if book and book.prose:
        variables = own_variables(deck, book, book.prose, illustrator, faults)
    else:
        variables = _game_variables(deck, designs, faults)
    template = environment().get_template("books/book.html")
    variables.setdefault("cover_faces", spread([design.front for design in designs], _COVER_CARDS))
    html = template.render(
        deck=deck,
        is_own=book is not None,
        facts=cover_blurb(deck).line,
        illustrator=illustrator,
        **variables,
        **style_variables(color, options),
    )
    # Rules that a save holds cannot be mended, and their pictures may be long gone.
    is_saved = book is not None and deck.origin.rules_file is None
    report.found += (replace(problem, warning=problem.warning or is_saved) for problem in faults.found)
    return with_fonts(illustrator.with_pictures(html), letters=html)


def _game_variables(deck: Deck, designs: Sequence[Design], report: Report) -> dict[str, object]:
    """The template variables of a book that its game writes."""
    game, rules = game_of(deck), rules_of(deck)
    manual = manual_of(deck)
    words = OwnWords(deck_folder(deck), deck_folder(deck), report)
    for listing in manual.cards:  # The index must not print a box for a letter that no font has.
        with report.catching(listing.card.place):
            measure(tuple(span for span in listing.card.name.rich + listing.text if not span.icon), "body")
    portraits: list[Design] = []
    if game.portraits:
        for path in stock_profiles().values():
            portraits += game.portraits(deck, load_profile(path))
    return {
        "manual": manual,
        "own_chapters": f"{rules.templates}/book.html" if rules.templates else "",
        "title": rich(deck.name.rich),
        "plain_title": str(deck.name),
        "cover": "",
        "card_words": lambda text, card: words.rich(text, card.place) if card.by_hand else rich(text),
        "examples": rules.examples(deck),
        "seats": rules.seats,
        "seats_text": rules.seats_text,
        "house_rules": _house_rules(deck),
        "chart": make_chart(deck),
        "faces": partial(_faces, [*designs, *portraits]),
        "design_of": partial(_design_of, designs),
    }


def _house_rules(deck: Deck) -> list[tuple[str, str]]:
    """What each house rule that was given is about, and its value, in the words of the form for a new game."""
    in_force = rules_in_force(deck)
    described = []
    for name, rule in rule_attributes(game_of(deck).grammar).items():
        if name in deck.origin.house_rules:
            choice = rule_choices(rule).get(in_force[name])
            described.append((_(rule.help), _(choice) if choice else in_force[name]))
    return described


def _faces(designs: Sequence[Design], layout: str, has: str = "", lacks: str = "", back: bool = False) -> list[Face]:
    """The faces of a layout that have some fields filled and others empty, those that show the most first."""
    fitting = [
        design
        for design in designs
        if design.front.layout == layout
        and all(design.front.fields.get(field) for field in has.split())
        and not any(design.front.fields.get(field) for field in lacks.split())
    ]
    fitting.sort(key=lambda design: -sum(bool(field) for field in design.front.fields.values() if field is not True))
    if back:
        return [_nameless_if_need_be(face) for face in dict.fromkeys(design.back for design in fitting)]
    return [design.front for design in fitting]


def _nameless_if_need_be(back: Face) -> Face:
    """Leave the deck's name off a back that it does not fit.

    That matters only to those who print backs, so it must not stop the book.
    """
    return back if fits(back, CARD.size) else replace(back, fields={**back.fields, "deck": None, "title": None})


def _design_of(designs: Sequence[Design], card: Card) -> Design | None:
    return next((design for design in designs if design.front.place == card.place), None)
