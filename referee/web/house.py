"""All that one server holds: the match on its table, and the devices round it."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from referee.core.errors import UserError
from referee.core.words import _
from referee.table.shelf import remember
from referee.table.sitting import Sitting
from referee.web.devices import Device
from referee.web.gallery import Album, Gallery
from referee.web.guests import Guests
from referee.web.memory import Memory, keep, recall
from referee.web.press import Press
from referee.web.refusals import Refused
from referee.web.room import PACES, Room


class House:
    def __init__(self, press: Press, port: int) -> None:
        memory = recall(port)
        self.port, self.gallery = port, Gallery(press)
        self.epoch = secrets.token_hex(4)  # Tells a page that the server is a new one.
        self.host, self.guests = Device(is_host=True), Guests(memory.code, memory.seats)
        self.addresses: list[str] = []  # At which phones are let in, the one in the QR code first.
        self.last_address = memory.address
        self.is_closed = False
        self.room: Room | None = None
        self._games, self._pace = memory.games, memory.pace if memory.pace in PACES else "usual"
        with suppress(UserError):
            if memory.save:
                self.room = Room(Sitting.resume(Path(memory.save)), self._games, self._pace, self.changed)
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

    def sit(self, sitting: Sitting, is_new: bool = False) -> None:
        """Put a match on the table. A phone keeps its seat if its player is in this one too."""
        names = self.room.match.setup.players if self.room else ()
        if self.room:
            self.room.close()
        self.gallery.stop_drawing()
        self._games += 1
        self.room = Room(sitting, self._games, self._pace, self.changed)
        if is_new and PACES[self._pace]:
            self.room.show_opening()
        self._keep_seats(names)
        if sitting.path:
            remember(sitting.path)
        self.changed()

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
        self._cover_if_done()
        for device in (self.host, *self.guests.devices.values()):
            device.wake()

    def keep(self) -> None:
        save = self.room and self.room.sitting.path
        seats = {key: device.seat for key, device in self.guests.devices.items()}
        file = str(save.absolute()) if save else ""
        keep(self.port, Memory(file, self._games, self._pace, self.guests.code, self.last_address, seats))

    def close(self) -> None:
        self.is_closed = True
        if self.room:
            self.room.close()
        self.gallery.close()
        self.changed()

    def _keep_seats(self, old_names: Sequence[str]) -> None:
        match, seats = self.room and self.room.match, {}
        if match and not match.setup.physical:
            robots = match.setup.computers.keys() & match.state.setup.computers.keys()  # And not a seat handed over.
            seats = {name: seat for seat, name in enumerate(match.setup.players) if seat not in robots}
        moved: dict[int | None, int | None] = {seat: seats.get(name) for seat, name in enumerate(old_names)}
        self.host.start_afresh()
        for device in self.guests.devices.values():
            device.seat = moved.get(device.seat)
            device.start_afresh()
        if self.room:
            self.keep()

    def _cover_if_done(self) -> None:
        """A hand stays in sight while others answer its player, but not once the screen is another's."""
        seat = self.host.uncovered
        if self.room is None or seat is None:
            return
        state = self.room.state
        if not state.may_answer(seat):
            is_own_turn = self.room.screen.scene(state.view(None)).turn == seat
            if not is_own_turn or any(map(state.may_answer, self.seats_of(self.host))):
                self.host.uncovered = None
