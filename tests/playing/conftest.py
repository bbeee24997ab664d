import pytest

from tests.playing.variants import KNOW_HOW, Variant


@pytest.fixture(
    scope="module",
    params=[(name, n) for name, game in KNOW_HOW.items() for n in range(len(game.VARIANTS))],
    ids=lambda pair: f"{pair[0]}-{pair[1]}",
)
def variant(request):
    name, number = request.param
    return Variant(name, number, *KNOW_HOW[name].VARIANTS[number])
