"""The pictures of cards, drawn by the press when they are first needed."""

import asyncio
import secrets
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass, field
from typing import TypeVar
from urllib.parse import quote

from referee.core.deck import Deck
from referee.core.errors import UserError
from referee.core.faces import Face
from referee.core.words import language
from referee.web.press import Press

T = TypeVar("T")
_MOST_ALBUMS = 40


@dataclass
class Album:
    """Some faces in one language. Its id cannot be guessed, so only those who were shown a deck can fetch it."""

    faces: Mapping[str, Face]
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    pictures: dict[str, asyncio.Future[bytes]] = field(default_factory=dict)
    rulebook: asyncio.Future[str] | None = None
    is_begun: bool = False

    def address(self, face: str) -> str:
        return f"/pictures/{self.id}/{quote(face)}.webp"


class Gallery:
    def __init__(self, press: Press) -> None:
        self.press = press
        self._albums: dict[Hashable, Album] = {}  # The last used comes last.
        self._drawing: set[asyncio.Task[None]] = set()
        self._worker = ThreadPoolExecutor(1, "press")  # Neither ReportLab nor PDFium can be used by two at once.

    def album(self, key: Hashable, faces: Callable[[], Mapping[str, Face]]) -> Album:
        key = (key, language())
        album = self._albums[key] = self._albums.pop(key) if key in self._albums else Album(faces())
        if len(self._albums) > _MOST_ALBUMS:
            del self._albums[next(iter(self._albums))]
        return album

    async def picture(self, album_id: str, face: str) -> bytes | None:
        album = next((album for album in self._albums.values() if album.id == album_id), None)
        if album is None or face not in album.faces:
            return None
        if face not in album.pictures:
            album.pictures[face] = self.run(lambda: self.press.picture(album.faces[face]))
        return await asyncio.shield(album.pictures[face])

    def draw_ahead(self, album: Album) -> None:
        """Then no card keeps a player waiting, and how soon one comes cannot show that another has been dealt it."""

        async def draw() -> None:
            for face in album.faces:
                with suppress(UserError):
                    await self.picture(album.id, face)

        if not album.is_begun:
            album.is_begun = True
            self._drawing.add(asyncio.create_task(draw()))

    def stop_drawing(self) -> None:
        """And drop those albums, which are large."""
        self._albums = {key: album for key, album in self._albums.items() if not album.is_begun}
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
