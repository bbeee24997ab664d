"""What the worked cases leave out: dealt games, chances to act, warnings and corrections."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee import Table, UserError, load_deck
from referee.core.decisions import walk
from referee.games.tickle.deck.laughter import LaughColor, Laughter, cheapest_way
from tests.helpers import NAMES, PRACTICE, enter, table_after
from tests.playing.test_prompt import converse

START = "choose Ann mix; choose Bob mix; first Ann"
CARDS = """<giggler id="puff" toughness="6" colors="red blue"/><instrument id="wisp" laughs="1" restriction="3"/>
<instrument id="plume" laughs="4" restriction="3"/><character id="blob" power="1" toughness="1"/>
<character id="yeti" cost="3 blue"/><trick id="poke" quick="true"><wound value="1" target="opponent"/></trick>
<trick id="pie" cost="1" quick="true"><wound value="1" target="opponent"/></trick>"""


def side(table, seat=0):
    return table.summary()["players"][seat]


@pytest.fixture
def dealt(deck_file):
    """Ann starts. A list is its cards with spaces between; with eight, the hand is the whole list.

    Both are asked at every chance, unless `autopass` says otherwise.
    """

    def dealt(ann, bob, holds=lambda table: True, autopass="", **rules):
        lists = (
            f'<list id="{name}" giggler="puff">'
            + "".join(f'<item card="{card}"/>' for card in cards.split())
            + "</list>"
            for name, cards in (("a", ann), ("b", bob))
        )
        deck = deck_file(CARDS + "".join(lists), "tickle")
        settings = f"Ann: autopass {autopass}; Bob: autopass {autopass}; " if autopass else ""
        script = f"choose Ann a; choose Bob b; {settings}keep; keep"
        tables = (table_after(script, deck, physical=False, seed=seed, **rules) for seed in range(200))
        return next(table for table in tables if table.awaited == 0 and holds(table))

    return dealt


def bob_holds_poke(table):
    return any(name.startswith("Poke") for name, _ in table.card_lists(1)[-1].cards)


def test_t19_a_pause_is_the_same_whatever_the_hand_holds(dealt):
    for holds in (bob_holds_poke, lambda table: not bob_holds_poke(table)):
        table = dealt("blob " * 12, "poke " + "blob " * 15, holds)
        table.enter("play blob", 0)
        assert table.awaited == 1


@pytest.mark.parametrize("bob", ["blob " * 9, "pie " * 9])
def test_t19_the_table_passes_for_one_who_plainly_cannot_act(dealt, bob):
    table = dealt("blob " * 12, bob)
    table.enter("play blob", 0)
    assert table.awaited == 0


def test_t19_it_passes_on_a_secret_only_at_that_players_wish(dealt):
    table = dealt("blob " * 12, "poke " + "blob " * 15, lambda table: not bob_holds_poke(table))
    table.enter("play blob", 0)
    table.enter("autopass on", 1)
    table.enter("play blob", 0)
    assert table.awaited == 0
    enter(table, "undo; undo")
    assert table.awaited == 1


def test_t19_a_script_may_pass_and_act_out_of_turn_unless_it_asks_for_the_usual_passes(dealt):
    table = dealt("blob " * 12, "poke " * 12)
    enter(table, "play blob; pass; attack blob; pass; Bob: play poke")
    assert "Bob: play poke" in table.history
    with pytest.raises(UserError, match="no chance to pass"):
        enter(dealt("blob " * 12, "poke " * 12, autopass="usual"), "play blob; pass")


def test_t19_with_autopass_usual_only_a_defender_is_asked_whatever_the_hand_holds(dealt):
    for holds in (bob_holds_poke, lambda table: not bob_holds_poke(table)):
        table = dealt("blob " * 12, "poke " + "blob " * 15, holds, autopass="usual")
        table.enter("play blob", 0)
        assert table.awaited == 0
        table.enter("attack blob", 0)
        table.enter("fight", 0)
        assert table.question().startswith("Bob may act before the combat is settled.")


def test_t19_one_who_says_wait_is_asked_for_the_rest_of_that_day(dealt):
    table = dealt("blob " * 12, "poke " * 12, autopass="usual")
    anns_day = ("0 wait Bob", "0 play blob", "1 pass", "0 end", "1 pass", "1 pass")
    for line in (*anns_day, "1 end", "1 discard poke", "0 play blob"):
        assert table.awaited == int(line[0])
        table.enter(line[2:], table.awaited)
    assert table.awaited == 0


def test_one_tap_plays_the_instruments_that_give_most_within_their_restrictions(dealt):
    table = dealt("wisp wisp plume plume blob blob blob blob", "poke " * 9, autopass="usual")
    match = table._match
    line = walk(menu_of(table), ["now:instruments"])
    assert line.line == "play Plume; play Plume; play Wisp"
    assert match.tapped_step(line).state.arena.players[0].instruments == 3


def menu_of(table):
    match = table._match
    return match.rules.controls.menu(match.state, table.awaited, match.history.last.preferences)


def tap(table, *path):
    table._saved_match.add(table._match.tapped_step(walk(menu_of(table), path)))
    return table.scoreboard().title


def test_an_attack_can_end_the_day_whatever_the_defender_holds(dealt):
    for holds in (bob_holds_poke, lambda table: not bob_holds_poke(table)):
        table = dealt("blob " * 12, "poke " + "blob " * 15, holds, autopass="usual")
        table.enter("play blob", 0)
        assert tap(table, "now:seat:1") == "Day 1: Ann's combat"
        assert tap(table, "pass") == "Day 2: Bob's morning"
        assert side(table, 1)["life"] == side(table)["life"] - 1
        assert {name for _seat, name in table._match.history.last.preferences} == {"autopass"}


@pytest.mark.parametrize("taps", [["now:seat:1"], ["attack all seat:1", "now:end"], ["attack all now:seat:1"]])
def test_a_day_that_was_to_end_goes_on_if_someone_acts(dealt, taps):
    table = dealt("blob " * 12, "poke " * 12, autopass="usual")
    enter(table, "play blob; play blob")
    for path in taps:
        tap(table, *path.split())
    tap(table, "now:card:poke")
    tap(table, "fight")
    tap(table, "pass")
    assert table.scoreboard().title == "Day 1: Ann's afternoon"


@pytest.mark.parametrize(("ann", "is_asked"), [("blob " * 12, False), ("poke " + "blob " * 11, True)])
def test_one_tap_blocks_a_lone_attacker_who_is_asked_only_if_they_might_answer(dealt, ann, is_asked):
    table = dealt(ann, "blob " * 12, autopass="usual")
    enter(table, "play blob; end; play blob; end")
    tap(table, "now:seat:1")
    (block,) = (each for each in menu_of(table).taps if each.label == "Block with Blob")
    assert block.public
    if is_asked:
        tap(table, block.key)
        assert "fight" not in [each.key for each in menu_of(table).taps]
    assert tap(table, "now:end" if is_asked else block.key) == "Day 4: Bob's morning"


def test_every_playable_card_has_a_button_which_says_the_harm_of_paying(dealt):
    table = dealt("plume plume plume yeti yeti yeti pie blob", "blob " * 12, autopass="usual")

    def buttons():
        return {each.key.removeprefix("now:card:"): (each.label, each.warning) for each in menu_of(table).taps}

    enter(table, "play plume; play plume; play plume")
    assert (buttons()["yeti"], buttons()["pie"]) == (("Play", ""), ("Play at Bob", ""))
    enter(table, "set Ann giggler tickles 3")
    assert buttons()["pie"] == ("Play at Bob", "Giggler faints")
    enter(table, "set Ann giggler asleep yes")
    assert buttons()["yeti"] == ("Play", "costs 4 breath")
    assert "costs 4 breath" in walk(menu_of(table), ["now:card:yeti"]).warning  # It would tangle her, so she is asked.


def test_one_tap_takes_a_list_and_one_aims_an_ability_at_a_player():
    table = Table(load_deck("tickle"), NAMES[:3], seed=1)
    tap(table, "now:list:slapstick")
    assert table.history == ["choose Ann Slapstick"]
    enter(table, "choose Bob slapstick; choose Cat slapstick; keep; keep; keep")
    seat = table.awaited
    target = (seat + 2) % 3
    table.enter(f"set {NAMES[seat]} red laughter 2")
    tap(table, f"now:at:seat:{target}")
    assert [side(table, each)["life"] for each in range(3)] == [29 if each == target else 30 for each in range(3)]


def test_acting_between_two_blockers_says_first_that_it_ends_the_blocking():
    script = "choose Ann slapstick; choose Bob slapstick; first Ann; play pom-pom; set Ann red laughter 9; play ram"
    script += "; end; set Bob red laughter 20; play yeti; play ram; end; attack ram; block yeti"
    table = table_after(script, "tickle")
    warning = "This ends Bob's blocking, so Bumper Ram can no longer block."
    assert table.caution("Ann: use pom-pom") == warning
    match = table._match
    acts = walk(match.rules.controls.menu(match.state, 1, {}), ["acts:0"])
    assert next(tap for tap in acts.taps if "Pom-Pom" in tap.label).follow().warning == warning
    assert table.caution("fight") == ""
    table.enter("block ram")
    assert table.caution("Ann: use pom-pom") == ""


def test_a_state_is_corrected_with_yes_or_no():
    table = table_after(START, PRACTICE)
    assert table.enter("set Ann tangled yes").lines == ("Correction to Ann, tangled: yes.",)
    table.enter("set Bob giggler asleep yes")
    assert (side(table)["tangled"], side(table, 1)["giggler_fainted"]) == (True, True)
    with pytest.raises(UserError, match="whole number"):
        table.enter("set Ann life yes")


def test_t19_pass_day_lasts_one_day(dealt):
    table = dealt("blob " * 12, "poke " * 12)
    for line in ("0 play blob", "1 pass day", "0 play blob", "0 end", "1 end", "1 discard poke", "0 play blob"):
        assert table.awaited == int(line[0])
        table.enter(line[2:], table.awaited)
    assert table.awaited == 1


def test_t19_attackers_stay_secret_until_the_morning_has_ended(dealt):
    table = dealt("blob " * 12, "poke " * 12)
    for seat, line in ((0, "play blob"), (1, "pass")):
        table.enter(line, seat)
    assert table.enter("attack blob", 0).lines == ()
    assert not table._match.state.view(1).combat.attackers
    assert "attacks Bob with Blob" in table.enter("pass", 1).lines[0]
    enter(table, "undo")
    for line in ("play poke", "pass"):
        table.enter(line, 1)
    assert table.scoreboard().title == "Day 1: Ann's morning"


def test_one_who_has_the_device_moves_for_nobody_else(dealt):
    table = dealt("blob " * 12, "poke " * 12)
    table.enter("play blob", 0)
    for line, words in (("Ann: play blob", "for Ann to do"), ("end", "Ann's day"), ("play blob", "Bob holds no Blob")):
        with pytest.raises(UserError, match=words):
            table.enter(line, 1)


def test_one_script_for_all_seats_types_no_pass(dealt):
    table = dealt("blob " * 12, "poke " * 12)
    enter(table, "play blob; play blob; Bob: play poke; attack blob blob; fight; end")
    assert (side(table)["life"], side(table, 1)["life"], table.awaited) == (29, 28, 1)


def test_a_dealt_card_is_paid_for_with_the_fewest_tickles_after_showing_how(dealt):
    table = dealt("wisp plume plume yeti yeti blob blob blob", "blob " * 9)
    enter(table, "play wisp; play plume; play plume")
    assert dict(table.card_lists(0)[-1].cards)["Yeti ×2"].endswith("(Uses Plume.)")
    assert table.caution("play yeti", 0) == "Ann plays Yeti. This uses Plume."
    table.enter("play yeti", 0)
    assert "8 tickles, past its toughness of 6" in table.caution("play yeti", 0)


def test_t17_a_dealt_player_names_their_discards(dealt):
    table = dealt("blob " * 12, "yeti " * 12)
    enter(table, "end; end")
    assert "Bob, discard 1 card" in table.question()
    assert table.enter("yeti", 1).lines[0] == "Bob discards Yeti."


def test_the_prompt_warns_before_a_giggler_is_tickled_past_its_toughness(capsys):
    table = table_after(f"{START}; play plume; play duster; use plume", PRACTICE)
    assert "Puff can take 2 more tickles today. Feather Duster would make it faint" in table.question()
    shown, kept = converse(table, capsys, "use duster", "end")
    assert "not done" in kept
    assert "past its toughness of 6" in shown[1]
    assert side(table)["laughter"] == 4
    converse(table, capsys, "use duster", "", "y")
    assert "faints this evening" in table.scoreboard().scores[0].details[0]


def test_the_board_says_who_wakes_when():
    table, said = table_after(f"{START}; play blob; play lullaby", PRACTICE), []
    for _ in range(3):
        said.append(table.scoreboard().scores[0].details[-1].removeprefix("Bouncy Blob 1/1, tickle 1/1"))
        enter(table, "end; end")
    assert said == [", fainted, misses its next day", ", fainted, wakes at its next dawn", ""]


@pytest.mark.parametrize(
    "target", ["Bob/troll#2", 'bob/"Turnip Troll"#2', '"Bob/Turnip Troll#2"', "b / turnip tr #2", "troll#2"]
)
def test_each_way_to_name_a_card_in_play(target):
    table = table_after(f"{START}; play troll; end; play troll; play troll; play bonk at {target}", PRACTICE)
    assert [character["wounds"] for character in side(table, 1)["characters"]] == [0, 2]


def test_an_owner_is_needed_where_there_is_doubt():
    with pytest.raises(UserError, match="Ann/Turnip Troll or Bob/Turnip Troll"):
        table_after(f"{START}; play troll; end; play troll; play bonk at troll", PRACTICE)


def test_t18_a_combat_needs_its_fight_even_if_the_defender_has_lost():
    script = (
        "choose Ann mix; choose Bob mix; choose Cat mix; first Ann; play blob; attack blob at Bob; play splat at Bob"
    )
    table = table_after(script, PRACTICE, players=3, life=5)
    with pytest.raises(UserError, match="fight"):
        table.enter("end")
    enter(table, "fight; end")
    assert table.awaited == 2


def test_t16_first_after_a_game_starts_a_rematch_with_the_same_choices():
    script = "choose Ann tiny mop; choose Bob mix; first Bob; play splat; first Ann"
    table = table_after(script, PRACTICE, life=5, save="game.toml")
    summary = Table.resume("game.toml").summary()
    assert (summary["over"], side(table)["life"], side(table)["list"], side(table)["hand"]) == (False, 5, "tiny", 8)
    assert table.scoreboard().scores[0].details[0].startswith("Mop")


def test_the_count_knows_each_players_list_and_force_waives_it():
    table = table_after("choose Ann tiny; choose Bob mix; first Ann", PRACTICE)
    with pytest.raises(UserError, match="Ann's list has no Paint Splat"):
        table.enter("play splat")
    enter(table, "force play splat; end; force Ann: play splat")
    assert side(table, 1)["life"] == 20


def test_corrections_reach_players_and_cards():
    table = table_after(f"{START}; play blob; play troll; set Ann blob wounds 2; set Ann troll asleep 2", PRACTICE)
    enter(table, "set Ann laughter 3; set Ann hand 2; set Ann giggler tickles 7; end")
    assert side(table)["characters"] == [{"card": "troll", "wounds": 0, "tickles": 0, "fainted": True}]
    assert (side(table)["hand"], side(table)["giggler_fainted"]) == (2, True)
    table.enter("set Bob breath -20")
    assert table.summary()["winner"] == "Ann"


def test_why_shows_each_blow_with_its_rule():
    script = f"{START}; play blob; end; play troll; play troll; play parade; attack troll troll; block blob troll"
    assert enter(table_after("", PRACTICE, breath=0), f"{script}; fight; why").lines[1:] == (
        "Bob's Turnip Troll#1 deals 4 wounds to Ann's Bouncy Blob. Boosts make its 3 a 4. (T18)",
        "Ann's Bouncy Blob deals 1 wound to Bob's Turnip Troll#1. (T18)",
        "Bob's Turnip Troll#2 deals 4 wounds to Ann. Boosts make its 3 a 4. (T18)",
        "Ann's Bouncy Blob takes 4 wounds (4 of 1). (T15)",
        "Bob's Turnip Troll#1 takes 1 wound (1 of 3). (T15)",
        "Ann's breath is 0 or less, which doubles the loss. Life: 30 - 2 × 4 = 22. (T12)",
        "Ann's Bouncy Blob has 4 wounds, more than its toughness of 1. Ann's Bouncy Blob is destroyed. (T15)",
        "Bob's Turnip Troll#2 deals 2 tickles to Ann. (T18)",
        "Ann's breath: 0 - 2 = -2. (T11)",
        "It is Bob's afternoon. (T17)",
    )


PARTS = st.lists(st.integers(0, 4) | st.sampled_from([LaughColor.RED, LaughColor.BLUE]), max_size=4).map(Laughter.of)


@given(PARTS, PARTS, st.lists(st.integers(1, 5), max_size=4))
def test_t6_the_way_to_pay_is_found_if_there_is_one_and_is_the_cheapest(held, cost, laughs):
    colors = (LaughColor.RED, LaughColor.BLUE)

    def after(way):
        total = held
        for place, color in way:
            total = total.plus(laughs[place], color)
        return total

    ways = ([pair for pair in enumerate(picks) if pair[1]] for picks in product((None, *colors), repeat=len(laughs)))
    least = min((after(way).total for way in ways if after(way).covers(cost)), default=None)
    way = cheapest_way(held.lacks(cost), laughs, colors)
    assert (None if way is None else after(way).total) == least
    assert way is None or min(after(way).after(cost).colored) >= 0


def test_a_card_that_would_harm_its_players_own_is_asked_about():
    table = table_after(f"{START}; play blob", PRACTICE)
    assert table.caution("play bonk") == "Ann plays Rubber Mallet at Ann's Bouncy Blob. That is your own card."
    assert table.caution("play balloon") == ""


def test_a_coloured_payment_can_be_mended_and_all_can_attack():
    table = table_after(f"{START}; set Ann laughter 5; set Ann red laughter 1; play yeti; play blob", PRACTICE)
    enter(table, "attack all; fight")
    assert side(table, 1)["life"] == 25


@pytest.mark.parametrize(
    ("line", "words"),
    [("pom", '"play pom"'), ("Bob play boo", '"Bob: play boo"'), ("play pie", "Pie Flinger or Custard Pie")],
)
def test_a_natural_slip_gets_its_cure(line, words):
    with pytest.raises(UserError, match=words):
        table_after(f"choose Ann slapstick; choose Bob bedtime; first Ann; {line}", "tickle")


def test_the_screen_does_not_echo_attackers_that_are_still_secret(dealt, capsys):
    table = dealt("blob " * 12, "poke " * 12)
    enter(table, "play blob; pass")
    shown, kept = converse(table, capsys, "", "attack blob", "", "play poke")
    assert "attack blob" not in kept + shown[-1]
    assert "day goes on" in kept


def test_t19_acting_after_the_table_has_passed_never_costs_the_blocks(dealt):
    table = dealt("blob wisp " * 5, "blob wisp " * 5)
    enter(table, "play blob; play wisp; end; play blob; attack blob")
    with pytest.raises(UserError, match="once the blockers are named"):
        table.enter("Ann: use wisp")
    assert table.enter("block blob blob").changed


def test_t17_a_script_need_not_name_its_discards(dealt):
    table = dealt("blob " * 11, "yeti " * 10)
    enter(table, "end; end; play blob; end; end; end; discard blob")
    assert (table.summary()["winner"], side(table)["hand"]) == ("Ann", 8)


def test_nobody_is_offered_the_moves_of_anothers_hand(dealt):
    table = dealt("blob " * 12, "yeti " * 12)
    assert (table.legal_lines(1), table.enter("moves", 1).lines) == ([], ())


def test_t18_order_takes_the_oldest_attacker_for_which_it_is_legal():
    blocks = "block blob troll#1; block fuzz troll#1; block blob troll#2; block fuzz troll#2"
    script = f"{START}; play blob; play fuzz; play blob; play fuzz; end; play troll; play troll; attack all; {blocks}"
    for lines in ("order troll fuzz#2 blob#2", "order troll fuzz blob; order troll fuzz blob"):
        assert table_after(f"{script}; {lines}", PRACTICE).news()[0].startswith("Bob's Turnip Troll#2 will deal")


def test_t19_ordering_a_lone_blocker_takes_nobodys_chance():
    script = f"{START}; play blob; play wisp; end; play jumbo; attack jumbo; block blob jumbo; play picnic"
    assert side(table_after(f"{script}; order jumbo blob; Ann: use wisp", PRACTICE))["laughter"] == 1


def test_t13_a_losers_giggler_goes_with_their_cards():
    script = "choose Ann mix; choose Bob mix; choose Cat mix; first Ann; play whirligig; use whirligig; end; end; end"
    loser = side(table_after(f"{script}; use whirligig", PRACTICE, players=3, breath=1, breath_limit=-3))
    assert (loser["out"], loser["giggler_fainted"], loser["tangled"]) == (True, False, False)


def test_among_people_at_a_real_table_a_line_for_one_seat_still_passes_for_the_others():
    table = table_after("choose Ann slapstick; choose Bob breathless; first Ann; attack", "tickle")
    table.enter("end", 0)
    assert table.enter("end", 1).changed
