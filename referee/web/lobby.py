"""All that one server holds: the match on its table, and the devices round it."""

import asyncio
import secrets
from collections.abc import Sequence
from pathlib import Path

from referee.core.errors import UserError
from referee.core.text import _
from referee.table.rematch import changed_deck, match_with
from referee.table.saves.recent import new_save_path, remember
from referee.table.saves.saved_match import SavedMatch
from referee.table.tutor import Tutor
from referee.web.card_pictures import PictureCache, PictureSet
from referee.web.devices import Device
from referee.web.guests import Guests
from referee.web.live_match import PACES, LiveMatch
from referee.web.privacy import actor_of, viewer_of
from referee.web.refusals import Refused
from referee.web.renderer import Renderer
from referee.web.saved_lobby import SavedLobby, read_lobby, write_lobby

_MOST_REMEMBERED = 50  # Saves.


class Lobby:
    """The match on the table, the host's screen and the phones, and which of them plays each seat."""

    def __init__(self, renderer: Renderer, port: int) -> None:
        """Take up what the last server on this port left."""
        saved = read_lobby(port)
        self.port = port
        self.pictures = PictureCache(renderer)
        self.epoch = secrets.token_hex(4)  # Tells a page that the server is a new one.
        self.host = Device(is_host=True)
        self.guests = Guests(saved.code, saved.seats)
        self.addresses: list[str] = []  # At which phones are let in, the one in the QR code first.
        self.last_address = saved.address
        self.is_closed = False
        self.live: LiveMatch | None = None
        self._games = saved.games  # How many matches have been on this table.
        self._pace = saved.pace if saved.pace in PACES else "usual"
        self._on_screen = {save: set(seats) for save, seats in saved.on_screen.items()}
        self._taught = {save: set(keys) for save, keys in saved.taught.items()}
        self._turn: int | None = None  # At an open table: whose it was at the last change.
        self._host_actor: int | None = None  # And for whom the host's screen acted then.
        self.ticket = ""  # Names the form that put this match on the table, to catch a double click.
        self.resuming = asyncio.Lock()
        self.lost_game = ""  # Why the last server's match is not on the table.
        try:
            if saved.save:
                self.live = LiveMatch(SavedMatch.resume(Path(saved.save)), self._games, self._pace, self.changed)
                self._go_on_teaching()
        except UserError as error:
            self.lost_game = str(error)
        self._keep_seats(self.live.match.setup.players if self.live else ())
        self.changed()

    @property
    def current(self) -> LiveMatch:
        """The match on the table. Raises Refused if there is none."""
        if self.live is None:
            raise Refused(404, _("No game is on the table yet."))
        return self.live

    @property
    def picture_set(self) -> PictureSet:
        """The pictures of the match on the table. Asking for them starts their drawing."""
        picture_set = self.pictures.picture_set(self.current.number, self.current.faces)
        self.pictures.draw_ahead(picture_set)
        return picture_set

    @property
    def on_screen(self) -> set[int]:
        """The seats that have been played on the host's screen in this match, even before another was opened."""
        return self._on_screen.setdefault(self._save_name, set())

    @property
    def _save_name(self) -> str:
        return str((self.current.saved_match.path or Path()).resolve())

    def teach(self, is_wanted: bool) -> None:
        """Start or stop teaching the match on the table to its one person."""
        self._taught.pop(self._save_name, None)
        self.current.stop_teaching()
        if is_wanted:
            self._taught[self._save_name] = set()
            self._go_on_teaching()
            self.changed()
        self.save()

    def _go_on_teaching(self) -> None:
        live = self.current
        if self._save_name in self._taught and len(live.match.people) == 1:
            live.tutor = Tutor(live.match, min(live.match.people), self._taught[self._save_name])

    def open_match(self, saved_match: SavedMatch, is_new: bool = False, keeps_phones: bool = True) -> None:
        """Put a match on the table. With `keeps_phones`, a phone keeps its seat if its player is in this one too."""
        names = self.live.match.setup.players if self.live and keeps_phones else ()
        if self.live:
            self.live.close()
        self.pictures.stop_drawing()
        self._games += 1
        self.lost_game = ""
        self.live = LiveMatch(saved_match, self._games, self._pace, self.changed)
        self._go_on_teaching()
        if is_new and PACES[self._pace]:
            self.live.show_opening()
        self._keep_seats(names)
        if saved_match.path:
            remember(saved_match.path)
        self.changed()

    def open_with_new_deck(self) -> None:
        """Begin another match between the same players, with the deck as its file now has it."""
        old = self.current.match
        on_screen = self.on_screen
        deck = changed_deck(old.deck) or old.deck
        self.open_match(SavedMatch.begin(match_with(deck, old), new_save_path(deck)), is_new=True)
        self.mark_on_screen(*on_screen)

    def catch_up_with_the_save(self) -> bool:
        """Reopen the save if it has been played on elsewhere, such as in the terminal. Returns whether it had."""
        if self.live and (path := self.live.saved_match.path) and self.live.saved_match.is_outdated():
            self.open_match(SavedMatch.resume(path))
            return True
        return False

    def seats_of(self, device: Device) -> list[int]:
        """The seats that a device plays for. The host's screen has every person who has no phone."""
        setup = self.current.state.setup
        people = [seat for seat in setup.seats if seat not in setup.computers]
        return [seat for seat in people if (self.guests.holder(seat) or self.host) is device]

    def viewer(self, device: Device) -> int | None:
        """The seat whose secrets a device may show, or None for an onlooker's view."""
        return viewer_of(self.current, device, self.seats_of(device))

    def seats_on_offer(self) -> list[int]:
        """The seats that a phone may take: no phone has them, and nobody has played them on the host's screen."""
        if not self.current.seats_phones:
            return []
        return [seat for seat in self.seats_of(self.host) if seat not in self.on_screen]

    def mark_on_screen(self, *seats: int) -> None:
        """Note that seats are played on the host's screen."""
        if not self.on_screen.issuperset(seats):
            self.on_screen.update(seats)
            self.save()
            self.changed()

    def offer(self, seat: int) -> None:
        """Let any phone take a seat, from the phone or the screen that has it."""
        self.on_screen.discard(seat)
        self.seat(self.guests.holder(seat) or self.host, None)

    def seat(self, device: Device, seat: int | None) -> None:
        """Give a device a seat, or with None take its seat away."""
        device.seat = seat
        device.start_afresh()
        self.host.start_afresh()
        self.save()
        self.changed()

    def set_pace(self, pace: str) -> None:
        self._pace = pace
        self.current.set_pace(pace)
        self.save()

    def turn_guests_out(self) -> None:
        """Disconnect every phone, and change the code."""
        gone = self.guests
        self.guests = Guests()
        self.save()
        self.changed()
        for device in gone.devices.values():
            device.wake()

    def knows(self, device: Device) -> bool:
        """Whether a device is still to be served."""
        return not self.is_closed and (device is self.host or device in self.guests.devices.values())

    def changed(self) -> None:
        """Have every device sent a new scene."""
        if self.live and self.live.match.rules.is_open:
            self._follow_open_table()
        if self.live and self.viewer(self.host) is None:
            self.host.uncovered = None  # A cover that has fallen stays down, even when the turn comes back.
        for device in (self.host, *self.guests.devices.values()):
            device.wake()

    def save(self) -> None:
        """Write down what the next server on this port needs to go on from here."""
        path = self.live.saved_match.path if self.live else None
        on_screen = [(save, sorted(seats)) for save, seats in self._on_screen.items() if seats]
        saved = SavedLobby(
            save=str(path.absolute()) if path else "",
            games=self._games,
            pace=self._pace,
            code=self.guests.code,
            address=self.last_address,
            seats={key: device.seat for key, device in self.guests.devices.items()},
            on_screen=dict(on_screen[-_MOST_REMEMBERED:]),
            taught={save: sorted(keys) for save, keys in list(self._taught.items())[-_MOST_REMEMBERED:]},
        )
        write_lobby(self.port, saved)

    def close(self) -> None:
        self.is_closed = True
        if self.live:
            self.live.close()
        self.pictures.close()
        self.changed()

    def _follow_open_table(self) -> None:
        """Unseat a phone whose player's joining was undone, and pass the host's screen on with the turn."""
        live = self.current
        for device in self.guests.devices.values():
            if device.seat not in (None, *live.match.setup.seats):
                device.seat = None
                device.start_afresh()
        pending = live.state.pending()
        turn = pending.seat if pending else None
        if turn != self._turn:
            self._turn = turn
            self.host.acting_for = None
        actor = actor_of(live, self.seats_of(self.host), self.host)
        if actor != self._host_actor:  # A tap that is on its way was meant for someone else.
            self._host_actor = actor
            self.host.path = ()
            self.host.acted_at = live.version

    def _keep_seats(self, old_names: Sequence[str]) -> None:
        """Move each phone to its player's seat in the new match, going by name, or else leave it with none."""
        match = self.live.match if self.live else None
        seats = {}
        if match and self.current.seats_phones:
            seats = {name: seat for seat, name in enumerate(match.setup.players) if seat in match.setup.people}
        moved: dict[int | None, int | None] = {seat: seats.get(name) for seat, name in enumerate(old_names)}
        self.host.start_afresh()
        for device in self.guests.devices.values():
            device.seat = moved.get(device.seat)
            device.start_afresh()
        if self.live:
            self.save()
