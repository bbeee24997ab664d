"""Requests that are not served, and why."""

from referee.core.errors import UserError
from referee.core.text import _


class Refused(UserError):
    def __init__(self, status: int, message: str, retry_after: int = 0) -> None:
        super().__init__(message)
        self.status = status
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}


def stale() -> Refused:
    return Refused(409, _("The table moved on before that tap, so it was not taken."))


def not_found() -> Refused:
    return Refused(404, _("There is nothing at this address."))
