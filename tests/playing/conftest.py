from zlib import crc32

import pytest

from tests.playing.variants import IS_THOROUGH, KNOW_HOW, Variant


def pytest_collection_modifyitems(config, items):
    """To be quick, each test takes its own half of a game's variants. `VARIANTS=all pytest` takes them all."""
    if not IS_THOROUGH:
        config.hook.pytest_deselected(items=[item for item in items if _sits_out(item)])
        items[:] = [item for item in items if not _sits_out(item)]


def _sits_out(item):
    if "variant" not in item.fixturenames:
        return False
    name, number = item.callspec.params["variant"]
    return (crc32(item.name.replace(f"{name}-{number}", "").encode()) + number) % 2 == 1


@pytest.fixture(
    scope="module",
    params=[(name, n) for name, game in KNOW_HOW.items() for n in range(len(game.VARIANTS))],
    ids=lambda pair: f"{pair[0]}-{pair[1]}",
)
def variant(request):
    name, number = request.param
    return Variant(name, number, *KNOW_HOW[name].VARIANTS[number])
