"""The goal, the steps, the lessons and the answers that a newcomer is given."""

from pathlib import Path
from random import Random

import pytest

from referee import Table, UserError, in_language, load_deck
from referee.cdl.shipped_games import seats_of
from referee.core.decisions import Menu, TapStyle
from referee.files import library_games
from referee.games import guide_of
from referee.rulings.glossary import glossary_of
from referee.table.answers import TableAdviser
from referee.table.saves.saved_match import new_match
from referee.table.tutor import Tutor

GAMES = [("tickle", {}), ("cardfu", {}), ("happy-dueling", {}), ("happy-dueling", {"mode": "advanced"})]
GAMES += [(name, {}) for name in library_games()]


def moments(name, rules=None, most=40):
    """Yield a match of people who tap at random, after each move."""
    deck = load_deck(name, rules or {})
    seats = next(count for count in (2, 3, 4) if count in seats_of(deck))
    match, chance = new_match(deck, ["Ann", "Bob", "Cat", "Dan"][:seats], False, 3, {}, {}), Random(1)
    match.open()
    for _move in range(most):
        yield match
        if (pending := match.state.pending()) is None:
            return
        reached = first = match.rules.controls.menu(match.state, pending.seat, {})
        while isinstance(reached, Menu):
            taps = [tap for tap in reached.taps if tap.style not in (TapStyle.DOUBTFUL, TapStyle.MINOR)]
            reached = chance.choice(taps or first.taps).follow()
        match.add(match.tapped_step(reached))


def lessons_of(matches, seat=0):
    taught = set()
    for match in matches:
        tutor = Tutor(match, seat, taught)
        while page := tutor.next_page(match.state, match.log[-1].events):
            tutor.note_read(page)
            yield page


@pytest.mark.parametrize(("name", "rules"), GAMES)
def test_every_game_states_its_goal_marks_its_step_and_teaches_each_rule_once(name, rules):
    marked = []

    def watched():
        for match in moments(name, rules):
            marked.append(sum(step.is_present for step in match.rules.teaching.steps(match.state.view(None))))
            yield match

    pages = list(lessons_of(watched()))
    texts = [lesson.text for page in pages for lesson in page.lessons]
    assert texts[0] == guide_of(load_deck(name, rules)).goal != ""
    told = [(lesson.text, lesson.rule) for page in pages for lesson in page.lessons]
    assert [each for each in told if told.count(each) > 1] == []
    assert len(told) > 4
    assert any(page.faces for page in pages)
    assert max(marked) == 1 or len(marked) == 1  # A basic duel may have no choice in it.


@pytest.mark.parametrize("name", ["cardfu", "hearts"])
def test_a_lesson_shows_no_card_that_is_still_in_anothers_hand(name):
    match = next(moments(name))
    own, other = (match.rules.display.scene(match.state.view(seat)).hands[0].tiles for seat in (0, 1))
    cited = [lesson for page in lessons_of([match]) for lesson in page.lessons if lesson.rule]
    shown = {face for lesson in cited for face in lesson.faces}
    assert shown.isdisjoint({tile.face for tile in other} - {tile.face for tile in own})


def test_a_rule_is_taught_when_it_first_holds_a_card_back():
    page = next(each for each in lessons_of(moments("hearts")) if "of the led suit, if you can" in each.lessons[0].text)
    assert (page.lessons[0].title, len(page.faces)) == ("What you may play", 4)


@pytest.mark.parametrize(("name", "rules"), [*GAMES[:4], ("goofspiel", {})])
def test_the_usual_questions_are_answered_at_every_moment(name, rules, monkeypatch):
    monkeypatch.setattr("referee.table.answers._GUESSES", 1)
    monkeypatch.setattr("referee.table.answers.ask", lambda deck, question: pytest.fail(question))
    for match in moments(name, rules, 25):
        for seat in (0, 1):
            adviser = TableAdviser(match, match.state, seat)
            assert any(line.startswith("Bob: ") for line in adviser.answer("Who's winning?"))
            assert all(map(adviser.answer, ("What do I do now?", "why can't I play this", "how do I win")))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what can I do?", "You can choose: Ace of Hearts, Eight of Diamonds."),
        ("why can't I play the Six of Clubs?", "A card is playable if it is an eight"),
        ("I hold a club, so why can't I play the Six of Clubs?", "Six of Clubs cannot be chosen"),
        ("why can't I draw?", "Only if no card in your hand is playable"),
        ("why can't I play the Ace of Hearts?", "You can: nothing forbids that now."),
        ("what does playable mean?", "A card is playable if"),
        ("how do I win?", "that player wins. The goal is 100."),
    ],
)
def test_ask_answers_about_the_game_in_progress(question, answer):
    reply = Table(load_deck("crazy-eights"), ["Ann", "Bob"], seed=1).enter(question)
    assert (answer in " ".join(reply.lines), reply.private) == (True, True)


def test_the_usual_questions_in_french():
    table = Table(load_deck("tickle"), ["Ann", "Bob"], seed=1)
    answers = {
        "Que puis-je faire ?": "Vous pouvez choisir",
        "Pourquoi ne puis-je pas jouer une carte ?": "Vous pouvez choisir\u00a0: ",
        "Qui gagne ?": "vie 30",
        "Comment gagner ?": "Blessez les autres",
        "Qu'est-ce qu'une liste ?": "un paquet tout prêt",
    }
    with in_language("fr"):
        assert [each for each, words in answers.items() if words not in " ".join(table.enter(each, 0).lines)] == []


def test_nobody_learns_of_another_hand_by_asking():
    table = Table(load_deck("cardfu"), ["Ann", "Bob"], seed=1)
    playing, waiting = table.awaited, 1 - table.awaited
    assert table.enter("what can I do?", waiting).lines[0].startswith("It is not your move.")
    with pytest.raises(UserError):
        table.enter(f"{table.players[playing]}: what can I do?", waiting)
    match = new_match(load_deck("cardfu"), ["Ann", "Robot"], False, 1, {}, {"Robot": "easy"})
    match.open()
    for question in ("who is winning", "what can I do"):
        assert TableAdviser(match, match.state, 1).answer(question) == TableAdviser(match, match.state, None).answer(
            question
        )


def test_the_words_on_a_card_are_found_whatever_their_endings():
    glossary = glossary_of(load_deck("tickle"))
    text = "Quick trick: deal 2 wounds, then 1 more wound, and gain tickle power."
    pieces = list(glossary.pieces(text))
    assert [piece for piece, is_word in pieces if is_word] == ["Quick trick", "wounds", "tickle power"]
    assert "".join(piece for piece, _is_word in pieces) == text
    assert glossary.meaning(["lists"]).text.startswith("A list is a ready-made deck")


def test_rules_in_a_designers_own_words_give_the_goal_the_steps_and_the_words():
    Path("cards.csv").write_text("Name,Qty\nAnt,9\n")
    turn = "## Your turn\n\n1. **Forage.** Take an ant, or two.\n2. Rest a while. Three ants are a *nest*.\n"
    Path("rules.md").write_text(f"# Ants\n\n{turn}\n## How to win\n\nBuild two nests.\n")
    table = Table(load_deck("cards.csv"), ["Ann", "Bob"], seed=1)
    assert table.enter("how do I win?").lines == ("Build two nests.",)
    assert table.enter("what is a nest?").lines == ("Three ants are a nest.",)
    assert [line.partition(":")[0] for line in table.enter("what now?").lines[1:]] == ["Forage", "Rest a while"]
