"""Requests that are not served, and why."""

from referee.core.errors import UserError
from referee.core.text import _


class Refused(UserError):
    """A request that is not served, with its HTTP status and any seconds to wait before trying again."""

    def __init__(self, status: int, message: str, retry_after: int = 0) -> None:
        super().__init__(message)
        self.status = status
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}


def stale() -> Refused:
    """The refusal of a tap that was made on a page that is out of date."""
    return Refused(409, _("The table moved on before that tap, so it was not taken."))


def not_found() -> Refused:
    return Refused(404, _("There is nothing at this address."))
