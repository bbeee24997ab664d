"""Sample questions, which teach the search the words that players use for each rule. See docs/rulings.md."""

from collections.abc import Iterator

from referee.core.text import current_language
from referee.files import TEMPLATES, read_bytes

NO_RULE = "none"  # The label of questions that no rule answers.


def samples(folder: str) -> Iterator[tuple[str, str]]:
    """Yield a game's sample questions, each after its label, such as "C13 lasting".

    They are in the reader's language, or else in English.
    """
    language = current_language()
    codes = (language, language.partition("-")[0], "en")
    paths = (TEMPLATES / folder / f"questions.{code}.txt" for code in codes)
    path = next((path for path in paths if path.is_file()), None)
    if path is None:
        return
    label = NO_RULE
    for line in map(str.strip, read_bytes(path).decode("utf-8-sig").splitlines()):
        if line.startswith("["):
            label = line.strip("[]")
        elif line and not line.startswith("#"):
            yield label, line
