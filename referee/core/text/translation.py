"""Translation: every word that a person reads passes through here."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

_ENGLISH = ("en", NullTranslations())
# A context variable, so that one process can serve readers of several languages.
_reader: ContextVar[tuple[str, NullTranslations]] = ContextVar("reader", default=_ENGLISH)


@contextmanager
def using_language(code: str, catalogue: NullTranslations) -> Iterator[None]:
    """Word everything inside the block in another language."""
    token = _reader.set((code, catalogue))
    try:
        yield
    finally:
        _reader.reset(token)


def in_english() -> AbstractContextManager[None]:
    """Word everything inside the block in English, whoever is reading."""
    return using_language(*_ENGLISH)


def current_language() -> str:
    """The code of the reader's language, such as "fr"."""
    return _reader.get()[0]


def _(message: str) -> str:
    return _reader.get()[1].gettext(message)


def pgettext(context: str, message: str) -> str:
    """Translate a message in a context, for English words that another language needs to tell apart."""
    return _reader.get()[1].pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Translate a message in the plural form that suits `count`."""
    return _reader.get()[1].ngettext(singular, plural, count)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Mark a message for the catalogue now, to be translated when it is shown."""
    return message


def with_translation(word: str) -> tuple[str, str]:
    """A word that people type, in English and in the reader's language. Either is accepted."""
    return word, _(word)
