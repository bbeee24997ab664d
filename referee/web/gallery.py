"""The pictures of cards, drawn by the press."""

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

from referee.core.deck import Deck
from referee.core.errors import UserError
from referee.core.faces import Face
from referee.core.words import language
from referee.files import DECKS
from referee.web.press import Press

K = TypeVar("K")
T = TypeVar("T")
_MOST_ALBUMS = 40
_MOST_PICTURES = 1500  # Of about 40 kB each.


@dataclass
class Album:
    """Some faces in one language."""

    faces: Mapping[str, Face]  # By id, which cannot be guessed: only those who were shown a deck can fetch it.
    ids: Mapping[str, str]  # By the names that a game knows them by.
    rulebook: asyncio.Future[str] | None = None
    is_begun: bool = False

    def address(self, name: str) -> str:
        return f"/pictures/{self.ids[name]}.webp"


class Gallery:
    def __init__(self, press: Press) -> None:
        self.press, self._salt = press, secrets.token_bytes(16)
        self._albums: dict[Hashable, Album] = {}
        self._pictures: dict[str, asyncio.Future[bytes]] = {}
        self._drawing: set[asyncio.Task[None]] = set()
        self._worker = ThreadPoolExecutor(1, "press")  # Neither ReportLab nor PDFium can be used by two at once.

    def album(self, key: Hashable, faces: Callable[[], Mapping[str, Face]]) -> Album:
        def make() -> Album:
            named = faces()
            ids = {name: self._id(face, key) for name, face in named.items()}
            return Album({ids[name]: face for name, face in named.items()}, ids)

        return _recent(self._albums, (key, language()), make, _MOST_ALBUMS)

    async def picture(self, own_id: str) -> bytes | None:
        face = next((album.faces[own_id] for album in self._albums.values() if own_id in album.faces), None)
        if face is None:
            return None
        drawn = _recent(self._pictures, own_id, lambda: self.run(lambda: self.press.picture(face)), _MOST_PICTURES)
        return await asyncio.shield(drawn)  # Others may wait for it after this request has gone.

    def draw_ahead(self, album: Album) -> None:
        """Then no card keeps a player waiting, and how soon one comes cannot show that another has been dealt it."""

        async def draw() -> None:
            for own_id in album.faces:
                with suppress(UserError):
                    await self.picture(own_id)

        if not album.is_begun:
            album.is_begun = True
            self._drawing.add(asyncio.create_task(draw()))

    def stop_drawing(self) -> None:
        while self._drawing:
            self._drawing.pop().cancel()

    async def rulebook(self, album: Album, deck: Deck) -> str:
        album.rulebook = album.rulebook or self.run(lambda: self.press.rulebook(deck))
        return await asyncio.shield(album.rulebook)

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._worker, copy_context().run, work)

    def close(self) -> None:
        self.stop_drawing()
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _id(self, face: Face, album: Hashable) -> str:
        """A shipped card keeps its id from game to game. A user's may have had its art changed."""
        is_shipped = face.place and Path(face.place.file).is_relative_to(DECKS)
        told = repr((face, language(), is_shipped or album))
        return blake2b(told.encode(), key=self._salt, digest_size=10).hexdigest()


def _recent(kept: dict[K, T], key: K, make: Callable[[], T], most: int) -> T:
    """What was used longest ago makes room."""
    value = kept[key] = kept.pop(key) if key in kept else make()
    if len(kept) > most:
        del kept[next(iter(kept))]
    return value
