"""The terminal, driven by keys."""

import io
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

import referee.cli
from referee import Table, load_deck
from referee.console.keyboard import Keyboard
from referee.console.prompt import Prompt
from referee.console.terminal import Terminal
from referee.table.completion import completions
from tests.helpers import FU, TEAMS, healths, table_after


class Typist:
    """Stands in for the keyboard, and keeps what was shown above each line, and whether in private."""

    def __init__(self, *lines):
        self.lines, self.shown, self.public = list(lines), [], []
        self.in_private = False

    def read(self, above, moves=(), others=(), history=(), begun="", clock=None):
        self.shown.append(
            " ".join(
                (above(0), *(part for move in moves for part in move.parts), *history, begun, clock() if clock else "")
            )
        )
        self.public += [] if self.in_private else self.shown[-1:]
        if not self.lines:
            raise EOFError
        return begun + self.lines.pop(0)

    @contextmanager
    def privately(self):
        self.in_private = True
        yield
        self.in_private = False

    def forget_keys(self):
        pass


def converse(table, capsys, *lines):
    """What stood above each line, and all that was ever on the public screen."""
    typist = Typist(*lines)
    Prompt(table, Terminal(), typist).run()
    return typist.shown, capsys.readouterr().out + " ".join(typist.public)


def hand(table, seat):
    return {name for name, _ in table.card_lists(seat)[-1].cards}


def test_after_a_line_come_the_news_the_scores_and_the_question(capsys):
    table = table_after(TEAMS)
    shown, kept = converse(table, capsys, "play balance", "play fire")
    assert kept.index("(rule D1)") < kept.index("800 (2 Fire wizards)") < kept.index("1200 health")
    assert "Bob, turn over" in shown[-1]
    assert healths(table) == [2000, 1200]


def test_a_hand_shows_only_to_its_owner_and_never_stays_on_the_screen(capsys):
    table = table_after("", "cardfu", physical=False, seed=5, players=3)
    ann, bob = hand(table, 0), hand(table, 1)
    lines = ("play flying kick at bob", "", "moves", "play turtle shel!", "flying", "at bob", "")
    shown, kept = converse(table, capsys, *lines)
    sees = [{card for card in (ann | bob) - {"Flying Kick"} if card.lower() in screen.lower()} for screen in shown]
    assert sees == [set(), set(), *[ann - {"Flying Kick"}] * 4, set(), bob]
    assert "Pass the device to Bob" in shown[6]
    assert "turtle" not in shown[7]
    assert [card for card in ann | bob if card.lower() in kept.lower()] == ["Flying Kick"]


@pytest.mark.parametrize("again", ["fly bob", "play fly at bob"])
def test_a_line_that_was_begun_can_be_typed_whole_again(capsys, again):
    table = table_after("", "cardfu", physical=False, seed=5, players=3)
    converse(table, capsys, "", "fly", again)
    assert healths(table) == [78, 66, 80]


def test_a_small_terminal_keeps_the_scores_the_hand_and_the_question_in_sight(capsys, monkeypatch):
    monkeypatch.setenv("LINES", "11")
    monkeypatch.setenv("COLUMNS", "60")
    table = table_after("", "cardfu", physical=False, seed=5, players=4)
    private = converse(table, capsys, "")[0][1].rpartition("\n")[0]
    assert private.count("\n") < 10
    assert private.count("80 health") == 4
    assert all(card in " ".join(private.split()) for card in hand(table, table.awaited))


def test_someone_alone_against_the_computer_is_never_asked_to_pass_the_device(capsys):
    table = Table(load_deck("cardfu"), ["Ann", "Bob"], seed=5, computers={"Bob": "easy"})
    card = min(hand(table, 0))
    shown, kept = converse(table, capsys, f"play {card}")
    assert card in shown[0]
    assert "Bob plays" in kept
    assert not any("Pass the device" in screen for screen in shown)


def test_a_look_waits_for_a_viewer_who_does_not_have_the_device(capsys, deck_file):
    changes = '<effect type="show-cards" viewers="others"/><effect type="hide-cards" longevity="9"/>'
    table = table_after(
        "", deck_file(f'<card id="it" count="20">{changes}</card>', "cardfu"), physical=False, players=3
    )
    second, third = (table.players[(table.awaited + step) % 3] for step in (1, 2))
    shown, _ = converse(table, capsys, "", f"it {second}", "", "", f"it {third}", "", "")
    assert f"{second} holds It" in shown[-1]


def test_a_look_is_shown_before_the_device_is_passed(capsys, deck_file):
    deck = deck_file('<card id="peek" count="11"><effect type="show-cards"/></card>', "cardfu")
    shown, kept = converse(table_after("", deck, physical=False), capsys, "", "peek", "")
    assert ["holds Peek" in screen for screen in (*shown, kept)] == [False, False, True, False, False]


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("play v", ["Vanish", "Vigor", "Viper Kick"]),
        ("p viper ", ["at Bob", "at Cat"]),
        ("vip", ["Viper Kick"]),
        ("play viper k", ["Viper Kick"]),
        ("play Viper Kick at c", ["at Cat"]),
        ("set b s", ["shield"]),
        ("und", ["undo"]),
        ("play tea ", []),
    ],
)
def test_completion(typed, wanted):
    table = table_after("first Ann", FU, players=3)
    assert [ending.text for ending in completions(typed, table.legal_lines(), table.other_lines())] == wanted


def test_each_wizard_of_a_team_is_completed():
    legal_lines = table_after("first Ann").legal_lines()
    assert [ending[:2] for ending in completions("team Ann ice ice myth sto", legal_lines)][:1] == [("storm", 22)]
    assert not completions("team Ann ice ice myth storm wizard ", legal_lines)


@pytest.mark.parametrize(("keys", "line"), [("\x1b[A\r", "play jab"), ("what?\r", "what?")])
def test_real_keys(keys, line):
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(keys)
        assert Keyboard(to_stderr=False).read(str, history=["play jab"]) == line


@pytest.fixture
def at_terminal(monkeypatch, capsys):
    def at_terminal(arguments, *lines):
        typist, stdin = Typist(*lines), io.StringIO()
        stdin.isatty = lambda: True
        monkeypatch.setattr(sys, "stdin", stdin)
        monkeypatch.setattr(Keyboard, "read", lambda _, *args, **more: typist.read(*args, **more))
        with pytest.raises(SystemExit) as stop:
            referee.cli.app(arguments.split())
        assert stop.value.code == 0, capsys.readouterr().err
        return typist.shown

    return at_terminal


def test_play_alone_asks_for_what_it_needs(at_terminal):
    answers = ("card", "Ann", "Ann, Bob and Cat", "bo", "e", "r", "maybe", "y", "0", "1", "pan", "", "", "first Cat")
    shown = at_terminal("play --save game.toml", *answers)
    assert "for 2, 3 or 4 players" in shown[2]
    assert "Expected yes or no" in shown[7]
    assert "from 1 to 999" in shown[9]
    table = Table.resume("game.toml")
    assert (table.players, table.awaited, table.deck.rules.games) == (("Ann", "Bob", "Cat"), 2, 1)
    assert (table.summary()["players"][0]["profile"], table.deck.rules.starter) == ("panda", True)
    assert table.computers == {"Bob": "easy"}


@pytest.mark.parametrize("answer", ["y", "oui"])
def test_english_will_do_for_a_house_rule_in_any_language(at_terminal, answer):
    at_terminal(
        "play cardfu --physical --lang fr --rule games=1 --ai Bob=easy --save game.toml", "Ann Bob", answer, "", ""
    )
    assert Table.resume("game.toml").deck.rules.starter


def test_what_the_command_line_says_is_not_asked(at_terminal):
    shown = at_terminal("play happy-dueling --physical --rule mode=basic --ai Bob=easy", "Ann Bob")
    assert len(shown) == 2
    assert "first NAME" in shown[1]
    assert len(at_terminal("play happy-dueling --players Ann,Bob --physical")) == 1


def test_leaving_at_a_question_starts_nothing(at_terminal, tmp_path):
    at_terminal("play cardfu")
    assert not list(tmp_path.iterdir())


def test_resume_alone_offers_the_recent_games_wherever_they_are(run):
    assert "no recent game" in run("referee", "resume").err
    run("referee", "play", "happy-dueling", "--players", "Ann,Bob", "--physical")
    for name in ("game", "gone"):
        run("referee", "play", FU, "--players", "Cat,Dan", "--physical", "--save", name, stdin="first Dan")
    Path("gone").unlink()
    listed = [line.split("  ")[1] for line in run("referee", "resume").out.splitlines()[:-1]]
    assert listed == [
        "CardFu Cases: Cat and Dan. Game 1 of 3, round 1.",
        "Happy Dueling: Ann and Bob. Round 1, best of 3.",
    ]
    assert "Cat takes 5" in run("referee", "resume", stdin="1\nplay jab").out


def test_replay_tells_each_move_and_no_hand(run):
    table = table_after("", "cardfu", physical=False, seed=5, players=3, save="game.toml")
    told = [*table.enter("play flying kick at Bob").lines, *table.enter("undo").lines]
    before, ran = Path("game.toml").read_bytes(), run("referee", "replay", "game.toml", "--why")
    assert [line for line in ran.out.splitlines() if line in told] == told
    assert "80 - 14 = 66. (C13)" in ran.out
    assert [card for card in hand(table, 0) if card in ran.out] == ["Flying Kick"]
    assert Path("game.toml").read_bytes() == before


def test_at_the_open_table_each_sees_only_their_own_cards_whoever_is_on_turn(capsys):
    table = table_after("deal 2", "standard", physical=False, timer=90)
    ann, bob = hand(table, 0), hand(table, 1)
    lines = ("", "Bob: peek", "Bob:", "", f"put {min(bob)} under deck", "Ann: look hand", "", "pass")
    shown, kept = converse(table, capsys, *lines)
    (top,) = (name for name, _ in table.card_lists(1)[0].cards if name not in bob)
    owners = [
        ("Ann" if any(card in screen for card in ann) else "", "Bob" if top in screen else "") for screen in shown
    ]
    assert ["".join(each) for each in owners] == ["", "Ann", "Ann", "", "Bob", "Bob", "", "Ann", ""]
    assert not [card for card in (*ann, *bob, top) if card in kept]
    assert table.history[-2:] == ["Bob: put", "Ann: pass"]
    assert shown[-1].endswith("Bob: 1:30")


def test_at_the_open_table_neither_a_refusal_nor_the_history_shows_a_covered_hand(capsys):
    table = table_after("deal 13", "standard", physical=False)
    ann, bob = hand(table, 0), hand(table, 1)
    shown, kept = converse(table, capsys, f"play {min(ann)} down", "Bob: play spades", "draw", "")
    assert not [card for card in (*ann, *bob) if card in kept]
    assert "The reason is for Bob alone" in kept
    assert '"spades" could be' in shown[-1]
    assert table.history[-1] == "Bob: draw"
