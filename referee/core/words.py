"""Translation: every word that a person reads passes through here."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from gettext import NullTranslations

_ENGLISH = ("en", NullTranslations())
# A context variable, so that one process can serve readers of several languages.
_reader: ContextVar[tuple[str, NullTranslations]] = ContextVar("reader", default=_ENGLISH)


@contextmanager
def speaking(code: str, catalogue: NullTranslations) -> Iterator[None]:
    """Word everything inside the block in another language."""
    token = _reader.set((code, catalogue))
    try:
        yield
    finally:
        _reader.reset(token)


def language() -> str:
    return _reader.get()[0]


def _(message: str) -> str:
    return _reader.get()[1].gettext(message)


def pgettext(context: str, message: str) -> str:
    """For English words that another language needs to tell apart."""
    return _reader.get()[1].pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _reader.get()[1].ngettext(singular, plural, count)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Mark a message for the catalogue now, to be translated when it is shown."""
    return message


def in_both(word: str) -> tuple[str, str]:
    """A word that people type, which English will do for in any language."""
    return word, _(word)


def all_of(items: Iterable[object]) -> str:
    """Join as in "a, b and c"."""
    return _series(items, _("{first} and {last}"))


def one_of(items: Iterable[object]) -> str:
    """Join as in "a, b or c"."""
    return _series(items, _("{first} or {last}"))


def labelled(label: object, text: object) -> str:
    return _("{label}: {text}").format(label=label, text=text)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def percentage(value: float, decimals: int = 0) -> str:
    """As in "16.7%", with the reader's decimal mark and spacing."""
    return _("{percent}%").format(percent=decimal(f"{value:.{decimals}f}"))


def likelihood(chance: float | Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    whole = round(100 * chance)
    percent = "<1" if not whole and chance else ">99" if whole == 100 and chance < 1 - 1e-12 else whole
    return _("{percent}%").format(percent=percent)


def decimal(digits: str) -> str:
    return digits.replace(".", pgettext("decimal mark", "."))


def capitalised(text: str) -> str:
    """With a capital first, after any *star* that opens bold."""
    start = len(text) - len(text.lstrip("*"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


def _series(items: Iterable[object], pattern: str) -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return pattern.format(first=", ".join(words[:-1]), last=words[-1])
