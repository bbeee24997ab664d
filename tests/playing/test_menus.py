"""Every game's taps and scenes, held to its rules and to its table language."""

from random import Random

import pytest

from referee import Table, load_deck
from referee.core.decisions import AT_RANDOM, MoveLine, TapStyle, walk
from referee.core.display import ability_key, seat_key, shortcut_key
from referee.core.engine import Force, Preference, apply_move
from referee.table.saves.saved_match import SavedMatch, new_match
from tests.helpers import TEAMS, table_after
from tests.playing.variants import contents

STEPS = 60


def answers(menu, chance=None, depth=0):
    """Every answer under a menu; with `chance`, only some of the deeper ones, as a team has too many."""
    assert len({tap.key for tap in menu.taps}) == len(menu.taps)
    taps = chance.sample(menu.taps, min(1 + (depth < 2), len(menu.taps))) if chance and depth else menu.taps
    for tap in taps:
        assert tap.label
        assert " " not in tap.key
        if isinstance(reached := tap.follow(), MoveLine):
            yield reached
        elif depth < (8 if chance else 2) or [each.key for each in reached.taps] == ["yes"]:
            yield from answers(reached, chance, depth + 1)


def played(variant, physical, computers=None):
    """Yields the match, and the menu, and then taps at random."""
    match, chance = new_match(variant.deck, variant.names, physical, 3, {}, computers or {}), Random(3)
    match.computers.answer(match.open_on_screen())
    for _ in range(STEPS):
        if not (pending := match.state.pending()):
            return
        menu = variant.rules.controls.menu(match.state, pending.seat or 0, match.history.last.preferences)
        yield match, menu
        answer = None
        while answer in (None, AT_RANDOM) or any(isinstance(move, Force) for move in answer.moves):
            answer = next(answers(menu._replace(taps=[chance.choice(menu.taps)]), chance), None)
        match.computers.answer(step := match.tapped_step(answer))
        match.add(step)


@pytest.mark.parametrize(("physical", "computers"), [(False, {}), (True, {}), (True, {"Bob": "normal"})])
def test_every_tap_that_is_offered_is_accepted_and_can_be_seen(variant, physical, computers):
    faces = None
    for match, menu in played(variant, physical, computers):
        faces, scene = (
            faces or variant.rules.display.faces(match.state),
            variant.rules.display.scene(match.state.view(match.state.pending().seat)),
        )
        zones = [*scene.hands, *(zone for seat in scene.seats for zone in seat.zones)]
        tiles = [tile for zone in zones for tile in zone.tiles]
        tiles += [tile for seat in scene.seats for tile in (seat.portrait, *seat.actives) if tile]
        tiles += [tile for clash in scene.clashes for tile in (clash.attacker, *clash.blockers)]
        assert {each.face for each in (*tiles, *menu.taps) if each.face} <= faces.keys()
        seats = [seat_key(seat) for seat in range(len(scene.seats))]
        in_sight = {*(tile.key for tile in tiles), *seats, *(tap.key for tap in menu.taps if not tap.in_place)}
        buttons = {*map(shortcut_key, in_sight), *map(ability_key, seats)}
        assert {tap.key for tap in menu.taps if tap.in_place} <= in_sight | buttons
        assert "Type" not in menu.prompt
        some = menu._replace(taps=Random(len(match.log)).sample(menu.taps, min(6, len(menu.taps))))
        for answer in answers(some, Random(0)):
            if answer is not AT_RANDOM:
                assert match.tapped_step(answer).moves


def test_every_legal_move_of_a_dealt_game_can_be_tapped(variant):
    same = getattr(variant.game, "sameness", lambda state, move: move)
    for match, menu in played(variant, physical=False):
        state, seat = match.state, match.state.pending().seat
        legal = {same(state, move) for move in state.legal_moves() if getattr(move, "seat", seat) == seat}
        found = {
            same(state, answer.moves[0]) for answer in answers(menu) if not isinstance(answer.moves[0], Preference)
        }
        assert found == legal


@pytest.mark.parametrize("physical", [False, True])
def test_the_line_in_the_record_would_make_the_same_moves_if_it_were_typed(variant, physical):
    typed = Table(variant.deck, variant.names, physical=physical, seed=3)
    for match, _menu in played(variant, physical):
        last = match.history.last
        if match.history.is_opening:
            typed._match.history.last.preferences |= last.preferences
        for line in last.line.split("; ") if last.line else ():
            typed.enter(line, typed.speaker)
        assert contents(typed._match.state) == contents(last.state), last.line


def test_two_games_that_differ_only_in_secrets_look_the_same(variant):
    chance = Random(1)
    for match, menu in played(variant, physical=False):
        state, actor = match.state, match.state.pending().seat
        for viewer in (None, actor):
            twin = state.copy()
            twin.events = [event for entry in match.log for event in entry.events]
            variant.game.disguise(twin, viewer, chance)
            assert variant.rules.display.scene(twin.view(viewer)) == variant.rules.display.scene(state.view(viewer))
            assert variant.rules.controls.timing_is_telling(twin) == variant.rules.controls.timing_is_telling(state)
            other = variant.rules.controls.menu(twin, actor, match.history.last.preferences)
            assert other.prompt == menu.prompt
            shown = [
                [tap._replace(then=None) for tap in m.taps if tap.public or viewer == actor] for m in (other, menu)
            ]
            assert shown[0] == shown[1]


def test_every_hint_has_a_name(variant):
    for match, _menu in played(variant, physical=False):
        tactics, seat = match.computers.tactics, match.state.pending().seat
        world = tactics.sample_world(match.state.view(seat), Random(0).random)
        for option in tactics.options(world, seat):
            assert match.computers.hinter.advice(world, seat, option.plan).name


def real_menu(script, deck, **rules):
    table = table_after(script, deck, **rules)
    match = table._match
    return match, match.rules.controls.menu(match.state, match.state.pending().seat, {})


@pytest.mark.parametrize(
    ("deck", "players", "script", "path", "line"),
    [
        ("happy-dueling", 2, TEAMS, "card:ember-fox", "play Ember Fox"),
        ("happy-dueling", 2, TEAMS, "card:any:fire", "play fire"),
        ("cardfu", 2, "first Ann", "card:quick-jab", "play Quick Jab"),
        ("cardfu", 4, "first Ann", "card:quick-jab seat:2", "play Quick Jab at Cat"),
        (
            "tickle",
            2,
            "choose Ann slapstick; choose Bob pranks; first Ann; play pom-pom; play pom-pom",
            "card:water-balloon seat:1",
            "use Pom-Pom; use Pom-Pom; play Water Balloon at Bob",
        ),
    ],
)
def test_a_real_card_takes_one_tap_and_one_more_for_its_target(deck, players, script, path, line):
    _match, menu = real_menu(script, deck, players=players)
    assert walk(menu, path.split()).line == line


def test_a_card_that_the_count_rules_out_is_doubted_and_can_be_forced(shipped):
    copies = shipped.monsters["ember-fox"].count
    match, menu = real_menu(TEAMS + "; play ember fox" * copies, "happy-dueling", health=9000)
    assert [tap.key for tap in menu.taps if tap.style is TapStyle.DOUBTFUL] == ["card:ember-fox"]
    assert walk(menu, ["card:ember-fox"]).prompt.endswith("last shuffled. (rule D8)")
    (move,) = walk(menu, ["card:ember-fox", "force"]).moves
    apply_move(match.state, move)
    assert match.history.last.events[-1].monster.id == "ember-fox"
    assert match.state.seat != copies % 2


def test_an_answer_that_the_screen_left_unfinished_is_finished_in_the_terminal(tmp_path):
    match = new_match(load_deck("cardfu"), ["Ann", "Bob"], False, 1, {}, {"Ann": "easy", "Bob": "easy"})
    match.open()
    saved_match = SavedMatch.begin(match, tmp_path / "game.toml")
    match.computers.decide(step := match.history.last.continued())
    saved_match.amend(step)
    whole = Table(match.deck, ["Ann", "Bob"], seed=1, computers={"Ann": "easy", "Bob": "easy"}).summary()
    assert Table.resume(saved_match.path).summary() == Table.resume(saved_match.path).summary() == whole


@pytest.mark.parametrize(
    ("rules", "cards"), [({}, "all the cards but the power-ups"), ({"starter": "true"}, "the cards marked Starter")]
)
def test_a_real_table_is_told_which_cards_to_shuffle(rules, cards):
    match = table_after("", "cardfu", **rules)._match
    assert match.rules.controls.menu(match.state, 0, {}).prompt.startswith(f"Shuffle {cards},")
    assert match.rules.display.question(match.state.view(None)).startswith(f"Shuffle {cards},")


def test_blocks_need_no_sight_of_the_hand():
    table = Table(load_deck("tickle"), ["Ann", "Bob"], seed=3)
    while not any("block" in line.split() for line in table.moves()):
        for line in table.suggest():
            table.enter(line, table.speaker)
    match = table._match
    taps = match.rules.controls.menu(match.state, table.speaker, {}).taps
    assert {(tap.key.partition(":")[0], tap.public) for tap in taps} == {("piece", True), ("pass", True)}


def test_the_chips_of_laughter_add_up_to_what_there_is():
    script = "choose Ann slapstick; choose Bob pranks; first Ann; set Ann red laughter 1; set Ann laughter 3"
    match, _menu = real_menu(script, "tickle")
    marks = match.rules.display.scene(match.state.view(None)).seats[0].badges
    assert [mark.meaning for mark in marks[2:]] == ["2 laughter", "1 laughter (red)"]
