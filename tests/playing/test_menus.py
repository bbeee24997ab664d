"""Every game's taps and scenes, held to its rules and to its table language."""

from random import Random

import pytest

from referee import Table, load_deck
from referee.core.corrections import Force, Wish, make
from referee.core.menus import BY_LOT, Answer, Look, walk
from referee.core.scene import seat_spot
from referee.table.sitting import Sitting, new_match
from tests.helpers import TEAMS, table_after
from tests.playing.variants import contents

STEPS = 60


def answers(menu, chance=None, depth=0):
    """Every answer under a menu; with `chance`, only some of the deeper ones, as a team has too many."""
    assert len({tap.spot for tap in menu.taps}) == len(menu.taps)
    taps = chance.sample(menu.taps, min(1 + (depth < 2), len(menu.taps))) if chance and depth else menu.taps
    for tap in taps:
        assert tap.label
        assert " " not in tap.spot
        if isinstance(reached := tap.follow(), Answer):
            yield reached
        elif depth < (8 if chance else 2):
            yield from answers(reached, chance, depth + 1)


def played(variant, physical, computers=None):
    """Yields the match, its screen and the menu, and then taps at random."""
    match, chance = new_match(variant.deck, variant.names, physical, 3, {}, computers or {}), Random(3)
    screen = variant.rules.screen(variant.deck, match.setup)
    match.computers.answer(match.open())
    for _ in range(STEPS):
        if not (pending := match.state.pending()):
            return
        menu = screen.menu(match.state, pending.seat or 0, match.record.last.wishes)
        yield match, screen, menu
        answer = None
        while answer in (None, BY_LOT) or any(isinstance(move, Force) for move in answer.moves):
            answer = next(answers(menu._replace(taps=[chance.choice(menu.taps)]), chance), None)
        match.computers.answer(step := match.step(answer.line, lambda state: answer.moves))  # noqa: B023
        match.add(step)


@pytest.mark.parametrize(("physical", "computers"), [(False, {}), (True, {}), (True, {"Bob": "normal"})])
def test_every_tap_that_is_offered_is_accepted_and_can_be_seen(variant, physical, computers):
    faces = None
    for match, screen, menu in played(variant, physical, computers):
        faces, scene = faces or screen.faces(), screen.scene(match.state.view(match.state.pending().seat))
        zones = [*scene.hands, *(zone for seat in scene.seats for zone in seat.zones)]
        tiles = [tile for zone in zones for tile in zone.tiles]
        tiles += [tile for seat in scene.seats for tile in (seat.portrait, *seat.actives) if tile]
        tiles += [tile for clash in scene.clashes for tile in (clash.attacker, *clash.blockers)]
        assert {each.face for each in (*tiles, *menu.taps) if each.face} <= faces.keys()
        in_sight = {*(tile.spot for tile in tiles), *map(seat_spot, range(len(scene.seats)))}
        assert {tap.spot for tap in menu.taps if tap.in_place} <= in_sight
        assert "Type" not in menu.prompt
        some = menu._replace(taps=Random(len(match.journal)).sample(menu.taps, min(6, len(menu.taps))))
        for answer in answers(some, Random(0)):
            if answer is not BY_LOT:
                assert match.step(answer.line, lambda state: answer.moves).moves  # noqa: B023


def test_every_legal_move_of_a_dealt_game_can_be_tapped(variant):
    same = getattr(variant.game, "sameness", lambda state, move: move)
    for match, _screen, menu in played(variant, physical=False):
        state, seat = match.state, match.state.pending().seat
        legal = {same(state, move) for move in state.moves() if getattr(move, "seat", seat) == seat}
        found = {same(state, answer.moves[0]) for answer in answers(menu) if not isinstance(answer.moves[0], Wish)}
        assert found == legal


@pytest.mark.parametrize("physical", [False, True])
def test_the_line_in_the_record_would_make_the_same_moves_if_it_were_typed(variant, physical):
    typed = Table(variant.deck, variant.names, physical=physical, seed=3)
    for match, _screen, _menu in played(variant, physical):
        last = match.record.last
        for line in last.line.split("; ") if last.line else ():
            typed.enter(line, typed.speaker)
        assert contents(typed._match.state) == contents(last.state), last.line


def test_two_games_that_differ_only_in_secrets_look_the_same(variant):
    chance = Random(1)
    for match, screen, menu in played(variant, physical=False):
        state, actor = match.state, match.state.pending().seat
        for viewer in (None, actor):
            twin = state.copy()
            twin.events = [event for happening in match.journal for event in happening.events]
            variant.game.disguise(twin, viewer, chance)
            assert screen.scene(twin.view(viewer)) == screen.scene(state.view(viewer))
            assert screen.could_tell(twin) == screen.could_tell(state)
            other = screen.menu(twin, actor, match.record.last.wishes)
            assert other.prompt == menu.prompt
            shown = [
                [tap._replace(then=None) for tap in m.taps if tap.public or viewer == actor] for m in (other, menu)
            ]
            assert shown[0] == shown[1]


def test_every_hint_has_a_name(variant):
    for match, screen, _menu in played(variant, physical=False):
        tactics, seat = match.computers.tactics, match.state.pending().seat
        view = match.state.view(seat)
        for option in tactics.options(tactics.imagine(view, Random(0).random), seat):
            assert screen.name_plan(view, option.plan)


def real_menu(script, deck, **rules):
    table = table_after(script, deck, **rules)
    match = table._match
    return match, match.rules.screen(match.deck, match.setup).menu(match.state, match.state.pending().seat, {})


@pytest.mark.parametrize(
    ("deck", "players", "script", "path", "line"),
    [
        ("happy-dueling", 2, TEAMS, "card:ember-fox", "play ember-fox"),
        ("happy-dueling", 2, TEAMS, "card:any:fire", "play fire"),
        ("cardfu", 2, "first Ann", "card:quick-jab", "play quick-jab at Bob"),
        ("cardfu", 4, "first Ann", "card:quick-jab seat:2", "play quick-jab at Cat"),
        (
            "tickle",
            2,
            "choose Ann slapstick; choose Bob pranks; first Ann; play pom-pom; play pom-pom",
            "card:water-balloon seat:1",
            "Ann: use Ann/pom-pom#1 red; Ann: use Ann/pom-pom#2 red; Ann: play water-balloon at Bob",
        ),
    ],
)
def test_a_real_card_takes_one_tap_and_one_more_for_its_target(deck, players, script, path, line):
    _match, menu = real_menu(script, deck, players=players)
    assert walk(menu, path.split()).line == line


def test_a_card_that_the_count_rules_out_is_doubted_and_can_be_forced(shipped):
    copies = shipped.monsters["ember-fox"].count
    match, menu = real_menu(TEAMS + "; play ember fox" * copies, "happy-dueling", health=9000)
    assert [tap.spot for tap in menu.taps if tap.look is Look.DOUBTFUL] == ["card:ember-fox"]
    assert walk(menu, ["card:ember-fox"]).prompt.endswith("last shuffled. (rule D8)")
    (move,) = walk(menu, ["card:ember-fox", "force"]).moves
    make(match.state, move)
    assert match.record.last.events[-1].monster.id == "ember-fox"
    assert match.state.seat != copies % 2


def test_an_answer_that_the_screen_left_unfinished_is_finished_in_the_terminal(tmp_path):
    match = new_match(load_deck("cardfu"), ["Ann", "Bob"], False, 1, {}, {"Ann": "easy", "Bob": "easy"})
    match.open()
    sitting = Sitting.begin(match, tmp_path / "game.toml")
    match.computers.decide(step := match.record.last.continued())
    sitting.amend(step)
    whole = Table(match.deck, ["Ann", "Bob"], seed=1, computers={"Ann": "easy", "Bob": "easy"}).summary()
    assert Table.resume(sitting.path).summary() == Table.resume(sitting.path).summary() == whole


@pytest.mark.parametrize(
    ("rules", "cards"), [({}, "all the cards but the power-ups"), ({"starter": "true"}, "the cards marked Starter")]
)
def test_a_real_table_is_told_which_cards_to_shuffle(rules, cards):
    match = table_after("", "cardfu", **rules)._match
    assert match.rules.screen(match.deck, match.setup).menu(match.state, 0, {}).prompt.startswith(f"Shuffle {cards},")
    assert match.narrator.voice.ask(match.state.view(None)).startswith(f"Shuffle {cards},")


def test_blocks_need_no_sight_of_the_hand():
    table = Table(load_deck("tickle"), ["Ann", "Bob"], seed=3)
    while not any("block" in line.split() for line in table.moves()):
        for line in table.suggest():
            table.enter(line, table.speaker)
    match = table._match
    taps = match.rules.screen(match.deck, match.setup).menu(match.state, table.speaker, {}).taps
    assert {(tap.spot.partition(":")[0], tap.public) for tap in taps} == {("piece", True), ("pass", True)}


def test_the_chips_of_laughter_add_up_to_what_there_is():
    script = "choose Ann slapstick; choose Bob pranks; first Ann; set Ann red laughter 1; set Ann laughter 3"
    match, _menu = real_menu(script, "tickle")
    marks = match.rules.screen(match.deck, match.setup).scene(match.state.view(None)).seats[0].marks
    assert [mark.meaning for mark in marks[2:]] == ["2 laughter", "1 laughter (red)"]
