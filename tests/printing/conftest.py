import pytest

from tests.printing.measure import Printed


@pytest.fixture
def printed(run, deck_file, tmp_path):
    """Prints a deck of the elements given, and opens the PDF."""

    def printed(body, *options, game=None):
        ran = run("pnp", "cards", deck_file(body, game), "-o", "cards.pdf", *options)
        assert ran.status == 0, ran.err
        return Printed(tmp_path / "cards.pdf")

    return printed
