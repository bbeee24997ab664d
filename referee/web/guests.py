"""Who may come in from the network: the code, and a token for each phone that has given it."""

import secrets
import time
from collections.abc import Mapping
from hashlib import sha256
from math import ceil

from referee.core.text import _, ngettext
from referee.web.devices import Device
from referee.web.refusals import Refused

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None that reads as another.
_CODE_LENGTH = 6
_FREE_GUESSES = 3  # From one address. After them the wait doubles each time.
_LONGEST_WAIT = 300  # Seconds.
_MOST_GUESTS = 32
_MOST_GUESSERS = 4096


class Guests:
    """The table's code, and the phones that have been let in with it."""

    def __init__(self, code: str = "", seats: Mapping[str, int | None] | None = None) -> None:
        self.code = code or "".join(secrets.choice(_LETTERS) for _letter in range(_CODE_LENGTH))
        self.devices = {key: Device(seat=seat) for key, seat in (seats or {}).items()}  # By their tokens' hashes.
        self._guessers: dict[str, tuple[int, float]] = {}  # By address: wrong guesses, and when it may try again.

    def find(self, token: str) -> Device | None:
        """The phone that was given a token, if any."""
        return self.devices.get(_hashed(token))

    def holder(self, seat: int) -> Device | None:
        """The phone that has a seat, if any."""
        return next((device for device in self.devices.values() if device.seat == seat), None)

    def admit(self, code: str, address: str) -> str:
        """Let a phone in, and return the token for its cookie. Raises Refused for a wrong code or a full table."""
        self._check_code("".join(code.split()).upper(), address)
        if len(self.devices) >= _MOST_GUESTS:
            idle = (key for key, device in self.devices.items() if device.seat is None and not device.streams)
            if (oldest := next(idle, None)) is None:
                raise Refused(429, _("This table has no room for another device."))
            del self.devices[oldest]
        token = secrets.token_urlsafe(24)
        self.devices[_hashed(token)] = Device()
        return token

    def _check_code(self, code: str, address: str) -> None:
        """Raise Refused if the code is wrong, or if the address must still wait after its wrong guesses."""
        wrong, allowed_at = self._guessers.get(address, (0, 0))
        if (wait := ceil(allowed_at - time.monotonic())) > 0:
            message = ngettext(
                "Too many wrong codes. Try again in {count} second.",
                "Too many wrong codes. Try again in {count} seconds.",
                wait,
            )
            raise Refused(429, message.format(count=wait), wait)
        if secrets.compare_digest(code.encode(errors="replace"), self.code.encode()):
            return
        self._guessers[address] = (wrong + 1, time.monotonic() + _wait_after(wrong + 1))
        if len(self._guessers) > _MOST_GUESSERS:
            del self._guessers[next(iter(self._guessers))]
        raise Refused(403, _("That is not this table's code. Scan the QR code on the host's screen, or type its code."))


def _wait_after(wrong_guesses: int) -> float:
    """How many seconds an address must wait before it may guess again."""
    if wrong_guesses < _FREE_GUESSES:
        return 0
    doublings = min(wrong_guesses - _FREE_GUESSES + 1, 20)
    return min(_LONGEST_WAIT, 2.0**doublings)


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
