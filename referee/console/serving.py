"""What the terminal says while the table screen is served."""

import os
import sys
import threading
import webbrowser

from referee.cdl.loader import load_deck
from referee.console.program import say, tell_how_it_was_read
from referee.core.errors import UserError
from referee.core.text import _
from referee.web.lobby import Lobby
from referee.web.network import authority
from referee.web.server import ServerOptions, serve


def run_server(options: ServerOptions, browser: bool) -> None:
    """Check the deck, serve the table until Ctrl-C, and print the addresses that it is at."""
    if options.deck is not None:
        tell_how_it_was_read(load_deck(options.deck, options.rules, options.reading))
    elif options.rules:
        raise UserError(_("--rule needs a deck. Name one, or set the house rules on the start page."))

    def ready(lobby: Lobby, address: str) -> None:
        say(_("The table is at {address}").format(address=address))
        for each in lobby.addresses:
            link = f"http://{authority(each, lobby.port)}/?code={lobby.guests.code}"
            say(_("Phones can join at {address}").format(address=link))
        say(_("Every move is saved. Press Ctrl-C to stop."))
        if browser:
            open_browser(address)

    serve(options, ready)


def open_browser(address: str) -> None:
    """Open a page in the browser, but only on a desktop: elsewhere a text browser would take the terminal over."""
    if sys.platform in ("darwin", "win32") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()  # It may wait for the browser.
