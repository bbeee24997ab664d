"""The worked games in tests/cases, played through the command."""

import json
import re
import tomllib

import pytest

from tests.helpers import CASES

ALL = [
    pytest.param(path.parent, case, id=f"{path.parent.name}: {case['name']}")
    for path in sorted(CASES.glob("*/cases.toml"))
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
]


def part(found, wanted):
    """As much of `found` as `wanted` speaks of."""
    if isinstance(wanted, dict):
        return {key: part(found[key], value) for key, value in wanted.items()}
    if isinstance(wanted, list):
        return [part(*pair) for pair in zip(found, wanted, strict=True)]
    return found


@pytest.mark.parametrize(("folder", "case"), ALL)
def test_case(run, folder, case):
    rules = [f"--rule={key}={value}" for key, value in case.get("rules", {}).items()]
    players = ",".join(case["players"])
    command = ["play", folder / case["deck"], "--physical", "--json", "--players", players, *rules]
    ran = run("referee", *command, stdin=case["script"])
    if "refused" in case:
        assert (ran.status, ran.out) == (1, "")
        assert f"line {case['refused']}," in ran.err
        assert set(re.search(r"\(rule (.*?)\)", ran.err)[1].split(", ")) & set(case["cites"])
    else:
        assert ran.status == 0, ran.err
        state = json.loads(ran.out)
        state |= {player["name"]: player for player in state["players"]}
        assert part(state, case["expect"]) == case["expect"]
