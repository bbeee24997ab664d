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
_LONGEST_WAIT = 300
_MOST_GUESTS = 32
_MOST_GUESSERS = 4096


class Guests:
    def __init__(self, code: str = "", seats: Mapping[str, int | None] | None = None) -> None:
        self.code = code or "".join(secrets.choice(_LETTERS) for _letter in range(_CODE_LENGTH))
        self.devices = {key: Device(seat=seat) for key, seat in (seats or {}).items()}  # By their tokens' hashes.
        self._guessers: dict[str, tuple[int, float]] = {}  # By address: wrong guesses, and when it may try again.

    def find(self, token: str) -> Device | None:
        return self.devices.get(_hashed(token))

    def holder(self, seat: int) -> Device | None:
        return next((device for device in self.devices.values() if device.seat == seat), None)

    def admit(self, code: str, address: str) -> str:
        """A new token."""
        self._check("".join(code.split()).upper(), address)
        if len(self.devices) >= _MOST_GUESTS:
            idle = (key for key, device in self.devices.items() if device.seat is None and not device.streams)
            if (oldest := next(idle, None)) is None:
                raise Refused(429, _("This table has no room for another device."))
            del self.devices[oldest]
        self.devices[_hashed(token := secrets.token_urlsafe(24))] = Device()
        return token

    def _check(self, code: str, address: str) -> None:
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
        pause = min(_LONGEST_WAIT, 2 ** min(wrong + 2 - _FREE_GUESSES, 20)) if wrong + 1 >= _FREE_GUESSES else 0
        self._guessers[address] = (wrong + 1, time.monotonic() + pause)
        if len(self._guessers) > _MOST_GUESSERS:
            del self._guessers[next(iter(self._guessers))]
        raise Refused(403, _("That is not this table's code. Scan the QR code on the host's screen, or type its code."))


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
