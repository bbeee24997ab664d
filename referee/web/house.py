"""All that one server holds: the match on its table, and the devices round it."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path

from referee.cdl.options import ReadOptions
from referee.core.deck import Deck
from referee.core.errors import UserError
from referee.core.words import _
from referee.table.rematch import changed_deck, match_with
from referee.table.shelf import new_save_path, remember
from referee.table.sitting import Sitting
from referee.web.devices import Device
from referee.web.gallery import Album, Gallery
from referee.web.guests import Guests
from referee.web.memory import Memory, keep, recall
from referee.web.press import Press
from referee.web.privacy import viewer_of
from referee.web.refusals import Refused
from referee.web.room import PACES, Room

_MOST_REMEMBERED = 50  # Saves.


class House:
    def __init__(self, press: Press, port: int, readings: Mapping[Path, ReadOptions]) -> None:
        """`readings` say how the decks that were named on the command line are read."""
        memory, self._readings = recall(port), readings
        self.port, self.gallery = port, Gallery(press)
        self.epoch = secrets.token_hex(4)  # Tells a page that the server is a new one.
        self.host, self.guests = Device(is_host=True), Guests(memory.code, memory.seats)
        self.addresses: list[str] = []  # At which phones are let in, the one in the QR code first.
        self.last_address = memory.address
        self.is_closed = False
        self.room: Room | None = None
        self._games, self._pace = memory.games, memory.pace if memory.pace in PACES else "usual"
        self._on_screen = {save: set(seats) for save, seats in memory.on_screen.items()}
        self.ticket = ""  # Of the form that put this match on the table.
        self.resuming = asyncio.Lock()
        self.lost_game = ""  # Why the last server's match is not on the table.
        try:
            if memory.save:
                self.room = Room(Sitting.resume(Path(memory.save)), self._games, self._pace, self.changed)
        except UserError as error:
            self.lost_game = str(error)
        self._keep_seats(self.room.match.setup.players if self.room else ())

    @property
    def table(self) -> Room:
        if self.room is None:
            raise Refused(404, _("No game is on the table yet."))
        return self.room

    @property
    def album(self) -> Album:
        self.gallery.draw_ahead(album := self.gallery.album(self.table.number, self.table.screen.faces))
        return album

    @property
    def on_screen(self) -> set[int]:
        """The seats that have been played on the host's screen in this match, even before another was opened."""
        return self._on_screen.setdefault(str((self.table.sitting.path or Path()).resolve()), set())

    def sit(self, sitting: Sitting, is_new: bool = False, keeps_phones: bool = True) -> None:
        """Put a match on the table. With `keeps_phones`, a phone keeps its seat if its player is in this one too."""
        names = self.room.match.setup.players if self.room and keeps_phones else ()
        if self.room:
            self.room.close()
        self.gallery.stop_drawing()
        self._games, self.lost_game = self._games + 1, ""
        self.room = Room(sitting, self._games, self._pace, self.changed)
        if is_new and PACES[self._pace]:
            self.room.show_opening()
        self._keep_seats(names)
        if sitting.path:
            remember(sitting.path)
        self.changed()

    def reading_of(self, deck: Deck) -> ReadOptions | None:
        return self._readings.get(Path(deck.origin.file).resolve())

    def sit_with_new_deck(self) -> None:
        """Begin another match between the same players, with the deck as its file now has it."""
        old, on_screen = self.table.match, self.on_screen
        deck = changed_deck(old.deck, self.reading_of(old.deck)) or old.deck
        self.sit(Sitting.begin(match_with(deck, old.state.setup), new_save_path(deck)), is_new=True)
        self.mark_on_screen(*on_screen)

    def catch_up_with_the_save(self) -> bool:
        """Take the game up again if it has been played on elsewhere, such as in the terminal."""
        if self.room and (path := self.room.sitting.path) and self.room.sitting.is_outdated():
            self.sit(Sitting.resume(path))
            return True
        return False

    def seats_of(self, device: Device) -> list[int]:
        """Those that it plays for. The host's screen has every person who has no phone."""
        setup = self.table.state.setup
        people = [seat for seat in range(len(setup.players)) if seat not in setup.computers]
        return [seat for seat in people if (self.guests.holder(seat) or self.host) is device]

    def viewer(self, device: Device) -> int | None:
        return viewer_of(self.table, device, self.seats_of(device))

    def seats_on_offer(self) -> list[int]:
        """Those that a phone may take: no phone has them, and nobody has played them on the host's screen."""
        is_real = self.table.state.setup.physical
        return [] if is_real else [seat for seat in self.seats_of(self.host) if seat not in self.on_screen]

    def mark_on_screen(self, *seats: int) -> None:
        """Note that seats are played on the host's screen."""
        if not self.on_screen.issuperset(seats):
            self.on_screen.update(seats)
            self.keep()
            self.changed()

    def offer(self, seat: int) -> None:
        """Let any phone take a seat, from the phone or the screen that has it."""
        self.on_screen.discard(seat)
        self.seat(self.guests.holder(seat) or self.host, None)

    def seat(self, device: Device, seat: int | None) -> None:
        device.seat = seat
        device.start_afresh()
        self.host.start_afresh()
        self.keep()
        self.changed()

    def set_pace(self, pace: str) -> None:
        self._pace = pace
        self.table.set_pace(pace)
        self.keep()

    def turn_guests_out(self) -> None:
        """The code changes too."""
        gone, self.guests = self.guests, Guests()
        self.keep()
        self.changed()
        for device in gone.devices.values():
            device.wake()

    def knows(self, device: Device) -> bool:
        return not self.is_closed and (device is self.host or device in self.guests.devices.values())

    def changed(self) -> None:
        if self.room and self.viewer(self.host) is None:
            self.host.lifted = None  # A cover that has fallen stays down, even when the turn comes back.
        for device in (self.host, *self.guests.devices.values()):
            device.wake()

    def keep(self) -> None:
        save = self.room and self.room.sitting.path
        seats = {key: device.seat for key, device in self.guests.devices.items()}
        file = str(save.absolute()) if save else ""
        played = [(name, sorted(played)) for name, played in self._on_screen.items() if played]
        on_screen = dict(played[-_MOST_REMEMBERED:])
        keep(self.port, Memory(file, self._games, self._pace, self.guests.code, self.last_address, seats, on_screen))

    def close(self) -> None:
        self.is_closed = True
        if self.room:
            self.room.close()
        self.gallery.close()
        self.changed()

    def _keep_seats(self, old_names: Sequence[str]) -> None:
        match, seats = self.room and self.room.match, {}
        if match and not match.setup.physical:
            seats = {name: seat for seat, name in enumerate(match.setup.players) if seat in match.state.setup.people}
        moved: dict[int | None, int | None] = {seat: seats.get(name) for seat, name in enumerate(old_names)}
        self.host.start_afresh()
        for device in self.guests.devices.values():
            device.seat = moved.get(device.seat)
            device.start_afresh()
        if self.room:
            self.keep()
