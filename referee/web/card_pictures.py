"""The pictures of cards, drawn by the renderer and cached."""

import asyncio
import secrets
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

from referee.core.decks import Deck
from referee.core.errors import UserError
from referee.core.printing import Face
from referee.core.text import current_language
from referee.files import DECKS
from referee.web.renderer import Renderer

K = TypeVar("K")
T = TypeVar("T")
_MOST_SETS = 40
_MOST_PICTURES = 1500  # Of about 40 kB each.


@dataclass
class PictureSet:
    """The faces of a match or a deck in one language, each with the id that its picture is served under."""

    faces: Mapping[str, Face]  # By id, which cannot be guessed: only those who were shown a deck can fetch it.
    ids: Mapping[str, str]  # By the names that a game knows them by.
    rulebook: asyncio.Future[str] | None = None
    is_drawing_started: bool = False

    def address(self, name: str) -> str:
        """The URL path of a face's picture."""
        return f"/pictures/{self.ids[name]}.webp"


class PictureCache:
    """Draws pictures and rulebooks in one background thread, and keeps those that were used last."""

    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self._salt = secrets.token_bytes(16)
        self._picture_sets: dict[Hashable, PictureSet] = {}
        self._pictures: dict[str, asyncio.Future[bytes]] = {}
        self._drawing: set[asyncio.Task[None]] = set()
        self._worker = ThreadPoolExecutor(1, "renderer")  # Neither ReportLab nor PDFium is thread-safe.

    def picture_set(self, key: Hashable, faces: Callable[[], Mapping[str, Face]]) -> PictureSet:
        """The set for a key in the current language. `faces` is called only if it is not cached."""

        def make() -> PictureSet:
            named = faces()
            ids = {name: self._id(face, key) for name, face in named.items()}
            return PictureSet({ids[name]: face for name, face in named.items()}, ids)

        return _cached(self._picture_sets, (key, current_language()), make, _MOST_SETS)

    async def picture(self, picture_id: str) -> bytes | None:
        """The picture with an id, as WebP, or None if no set has that id."""
        face = next((each.faces[picture_id] for each in self._picture_sets.values() if picture_id in each.faces), None)
        if face is None:
            return None

        def draw() -> asyncio.Future[bytes]:
            return self.run(lambda: self.renderer.picture(face))

        drawn = _cached(self._pictures, picture_id, draw, _MOST_PICTURES)
        return await asyncio.shield(drawn)  # Others may wait for it after this request has gone.

    def draw_ahead(self, picture_set: PictureSet) -> None:
        """Start to draw a whole set in the background.

        Then no card keeps a player waiting, and how soon one comes cannot show that another player has been dealt it.
        """

        async def draw() -> None:
            for picture_id in picture_set.faces:
                with suppress(UserError):
                    await self.picture(picture_id)

        if not picture_set.is_drawing_started:
            picture_set.is_drawing_started = True
            self._drawing.add(asyncio.create_task(draw()))

    def stop_drawing(self) -> None:
        while self._drawing:
            self._drawing.pop().cancel()

    async def rulebook(self, picture_set: PictureSet, deck: Deck) -> str:
        """A deck's rulebook as HTML, drawn once for each picture set."""
        picture_set.rulebook = picture_set.rulebook or self.run(lambda: self.renderer.rulebook(deck))
        return await asyncio.shield(picture_set.rulebook)

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        """Run some work in the drawing thread, in the caller's language."""
        return asyncio.get_running_loop().run_in_executor(self._worker, copy_context().run, work)

    def close(self) -> None:
        self.stop_drawing()
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _id(self, face: Face, set_key: Hashable) -> str:
        """A face's unguessable id.

        A shipped card keeps its id from game to game. A user's does not, as its art may have been changed.
        """
        is_shipped = face.place and Path(face.place.file).is_relative_to(DECKS)
        identity = repr((face, current_language(), is_shipped or set_key))
        return blake2b(identity.encode(), key=self._salt, digest_size=10).hexdigest()


def _cached(store: dict[K, T], key: K, make: Callable[[], T], most: int) -> T:
    """Look a key up in an LRU cache of at most `most` values, and make its value if it is missing."""
    value = store.pop(key) if key in store else make()
    store[key] = value  # The most recently used comes last.
    if len(store) > most:
        del store[next(iter(store))]
    return value
