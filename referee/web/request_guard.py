"""What every request must pass: its Host and Origin, its rate and its size."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from starlette.datastructures import FormData, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from referee.core.errors import UserError
from referee.core.text import _
from referee.web.language_chooser import LanguageChooser
from referee.web.refusals import Refused
from referee.web.templates import page

MOST_BYTES = 16_384  # Of a form, or of an address.
# Requests a second from one address, and how many may come at once. A page asks for many pictures.
RATES = {"POST": (20, 80), "GET": (100, 1000)}
_MOST_ADDRESSES = 4096
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "font-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass
class RequestGuard:
    """ASGI middleware that checks each request, sets its language, and adds security headers to the response."""

    app: ASGIApp
    hosts: Callable[[], Collection[str]]  # The values of Host that this application is known by.
    language_chooser: LanguageChooser
    _allowances: dict[tuple[str, str], tuple[float, float]] = field(default_factory=dict)  # What is left, and when.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        app = self.app
        with self.language_chooser.of(request).spoken():
            try:
                self._check_rate(request)
                self._check_sender(request)
                if len(scope["raw_path"]) + len(scope["query_string"]) > MOST_BYTES:
                    raise _too_large()
            except Refused as refusal:
                app = refuse(request, refusal)
            await app(scope, receive, send_with_headers)

    def _check_sender(self, request: Request) -> None:
        """Raise Refused for a request from another site's page, whether it uses its own name or ours."""
        headers = request.headers
        host = headers.get("host", "").lower()
        is_proxied = "forwarded" in headers or "x-forwarded-for" in headers
        if host not in self.hosts() or is_proxied:
            raise Refused(403, _("This table is not served under that name. Use the address that the host was given."))
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        is_link = headers.get("sec-fetch-dest") == "document" and request.scope["path"] in ("/", "/table")
        is_same_origin = headers.get("origin", f"http://{host}").lower() == f"http://{host}"
        if not is_same_origin or (is_foreign and not is_link):
            raise Refused(403, _("That request came from another site, so it was refused."))

    def _check_rate(self, request: Request) -> None:
        """Raise Refused if the sender's address has used up its allowance, which is a token bucket."""
        kind = "GET" if request.method in ("GET", "HEAD") else "POST"
        rate, burst = RATES[kind]
        key = (address_of(request), kind)
        now = time.monotonic()
        left, then = self._allowances.pop(key, (burst, now))
        left = min(burst, left + rate * (now - then))
        self._allowances[key] = (left - 1 if left >= 1 else left, now)
        if len(self._allowances) > _MOST_ADDRESSES:
            del self._allowances[next(iter(self._allowances))]
        if left < 1:
            raise Refused(429, _("That is more than {rate} requests a second. Wait a moment.").format(rate=rate), 1)


def address_of(request: Request) -> str:
    """The IP address that a request came from."""
    return request.client.host if request.client else ""


async def form_of(request: Request) -> FormData:
    """Read a request's URL-encoded form. Raises Refused if it is too large or is cut short."""
    body = await body_of(request, MOST_BYTES, _too_large())
    return FormData(list(parse_qsl(body.decode(errors="replace"), keep_blank_values=True)))


async def body_of(request: Request, most: int, too_large: Refused) -> bytes:
    """Read a request's body. Raises `too_large` once it is past `most` bytes, and Refused if it is cut short."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise too_large
    except ClientDisconnect as error:
        raise Refused(400, _("The request was cut short.")) from error
    return bytes(body)


def refuse(request: Request, error: UserError) -> Response:
    """The response that tells of an error: a page for the browser, or plain text for its script."""
    status = error.status if isinstance(error, Refused) else 400
    response: Response = PlainTextResponse(str(error), status)
    if "text/html" in request.headers.get("accept", ""):
        response = page("refusal", status, message=str(error), can_retry=request.method == "GET")
    if isinstance(error, Refused):
        response.headers.update(error.headers)
    return response


def _too_large() -> Refused:
    return Refused(413, _("That request is larger than the limit of {count} bytes.").format(count=MOST_BYTES))
