"""Each device reads the table in its own language."""

import re

from starlette.requests import Request

from referee.catalogues import ENGLISH, Catalogue, catalogue_named, shipped_languages
from referee.core.text import pgettext

_COOKIE = "referee-language"


class LanguageChooser:
    """Picks the language of each request, from the shipped ones and that of --lang."""

    def __init__(self, preferred: str | None) -> None:
        shipped = [catalogue_named(code) for code in shipped_languages()]
        self._preferred = catalogue_named(preferred) if preferred else None
        self._catalogues = {each.code: each for each in (*shipped, self._preferred) if each}
        self.names = {code: _own_name(each) for code, each in self._catalogues.items()}

    def of(self, request: Request) -> Catalogue:
        """The catalogue for a request: the one chosen on the device, else that of --lang, else the browser's."""
        wanted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("accept-language", "").lower())
        browser_code = next((code for code in wanted if code in self._catalogues), ENGLISH)
        chosen = self._catalogues.get(request.cookies.get(_COOKIE, ""))
        return chosen or self._preferred or self._catalogues[browser_code]


def _own_name(catalogue: Catalogue) -> str:
    """A language's name in that language, or its code if the catalogue does not give one."""
    with catalogue.spoken():
        name = pgettext("the name of this language", "English")
    return catalogue.code if name == "English" and catalogue.code != ENGLISH else name
