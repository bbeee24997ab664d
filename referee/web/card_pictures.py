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
    """Some faces in one language."""

    faces: Mapping[str, Face]  # By id, which cannot be guessed: only those who were shown a deck can fetch it.
    ids: Mapping[str, str]  # By the names that a game knows them by.
    rulebook: asyncio.Future[str] | None = None
    is_begun: bool = False

    def address(self, name: str) -> str:
        return f"/pictures/{self.ids[name]}.webp"


class PictureCache:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer, self._salt = renderer, secrets.token_bytes(16)
        self._picture_sets: dict[Hashable, PictureSet] = {}
        self._pictures: dict[str, asyncio.Future[bytes]] = {}
        self._drawing: set[asyncio.Task[None]] = set()
        self._worker = ThreadPoolExecutor(1, "press")  # Neither ReportLab nor PDFium can be used by two at once.

    def picture_set(self, key: Hashable, faces: Callable[[], Mapping[str, Face]]) -> PictureSet:
        def make() -> PictureSet:
            named = faces()
            ids = {name: self._id(face, key) for name, face in named.items()}
            return PictureSet({ids[name]: face for name, face in named.items()}, ids)

        return _recent(self._picture_sets, (key, current_language()), make, _MOST_SETS)

    async def picture(self, own_id: str) -> bytes | None:
        face = next(
            (picture_set.faces[own_id] for picture_set in self._picture_sets.values() if own_id in picture_set.faces),
            None,
        )
        if face is None:
            return None
        drawn = _recent(self._pictures, own_id, lambda: self.run(lambda: self.renderer.picture(face)), _MOST_PICTURES)
        return await asyncio.shield(drawn)  # Others may wait for it after this request has gone.

    def draw_ahead(self, picture_set: PictureSet) -> None:
        """Then no card keeps a player waiting, and how soon one comes cannot show that another has been dealt it."""

        async def draw() -> None:
            for own_id in picture_set.faces:
                with suppress(UserError):
                    await self.picture(own_id)

        if not picture_set.is_begun:
            picture_set.is_begun = True
            self._drawing.add(asyncio.create_task(draw()))

    def stop_drawing(self) -> None:
        while self._drawing:
            self._drawing.pop().cancel()

    async def rulebook(self, picture_set: PictureSet, deck: Deck) -> str:
        picture_set.rulebook = picture_set.rulebook or self.run(lambda: self.renderer.rulebook(deck))
        return await asyncio.shield(picture_set.rulebook)

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._worker, copy_context().run, work)

    def close(self) -> None:
        self.stop_drawing()
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _id(self, face: Face, picture_set: Hashable) -> str:
        """A shipped card keeps its id from game to game. A user's may have had its art changed."""
        is_shipped = face.place and Path(face.place.file).is_relative_to(DECKS)
        told = repr((face, current_language(), is_shipped or picture_set))
        return blake2b(told.encode(), key=self._salt, digest_size=10).hexdigest()


def _recent(store: dict[K, T], key: K, make: Callable[[], T], most: int) -> T:
    """What was used longest ago makes room."""
    value = store[key] = store.pop(key) if key in store else make()
    if len(store) > most:
        del store[next(iter(store))]
    return value
