"""Each device reads the table in its own language."""

import re

from starlette.requests import Request

from referee.catalogues import ENGLISH, Catalogue, catalogue_named, shipped_languages
from referee.core.text import pgettext

_COOKIE = "referee-language"


class LanguageChooser:
    def __init__(self, preferred: str | None) -> None:
        shipped = [catalogue_named(code) for code in shipped_languages()]
        self._preferred = catalogue_named(preferred) if preferred else None
        self._catalogues = {each.code: each for each in (*shipped, self._preferred) if each}
        self.names = {code: _own_name(each) for code, each in self._catalogues.items()}

    def of(self, request: Request) -> Catalogue:
        """The one chosen on the device, else that of --lang, else the browser's."""
        wanted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("accept-language", "").lower())
        spoken = self._catalogues[next((code for code in wanted if code in self._catalogues), ENGLISH)]
        return self._catalogues.get(request.cookies.get(_COOKIE, "")) or self._preferred or spoken


def _own_name(catalogue: Catalogue) -> str:
    with catalogue.spoken():
        name = pgettext("the name of this language", "English")
    return catalogue.code if name == "English" and catalogue.code != ENGLISH else name
