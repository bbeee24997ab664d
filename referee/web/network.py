"""This machine's addresses, and listening at one."""

import errno
import re
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from referee.core.errors import UserError
from referee.core.text import _

LOOPBACK = "127.0.0.1"
OWN_NAMES = (LOOPBACK, "localhost")
USUAL_PORT = 8741
_PORTS_TRIED = 20
# Adapters that lead to containers, virtual machines and tunnels, and not to the phones in the room.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|flannel|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|bluetooth|hamachi|hyper-v|tailscale|vbox|virtual|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)


class Address(NamedTuple):
    """One of this machine's IPv4 addresses, and the name of its adapter."""

    ip: str
    adapter: str


class PortBusy(UserError):
    """A port is in use, or this user may not listen at it."""


def addresses() -> list[Address]:
    """This machine's addresses on any network. The one that phones are likeliest to reach comes first."""
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return sorted(found, key=_unlikeliness)


def _unlikeliness(address: Address) -> tuple[bool, ...]:
    ip = IPv4Address(address.ip)
    is_virtual = bool(_VIRTUAL.search(address.adapter))
    return ip.is_link_local, is_virtual, not ip.is_private, not address.ip.startswith("192.168."), ip.packed[0] != 10


def authority(address: str, port: int) -> str:
    """An address and a port as a browser writes them in the Host header."""
    host = f"[{address}]" if ":" in address else address.lower()
    return host if port == 80 else f"{host}:{port}"


def listen(address: str, port: int) -> socket.socket:
    """Open a listening socket. Raises PortBusy, or UserError if the address is not this machine's."""
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except (OSError, UnicodeError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EADDRINUSE, errno.EACCES):
            message = _("Port {port} is in use, or is not allowed. Leave --port out, or give another.")
            raise PortBusy(message.format(port=port)) from error
        message = _('"{address}" is not an address of this machine. It has: {known}.')
        known = ", ".join([LOOPBACK, *(each.ip for each in addresses())])
        raise UserError(message.format(address=address, known=known)) from error
    # Connections inherit this. Without it a small reply can wait 40 ms for the one before to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_at_home(port: int | None, usual: int = USUAL_PORT) -> socket.socket:
    """Open a listening socket that only this machine can reach.

    With no port it takes the usual one, or the next that is free, so that a restart is found where the last was.
    """
    if port is not None:
        return listen(LOOPBACK, port)
    for each in range(usual, usual + _PORTS_TRIED):
        try:
            return listen(LOOPBACK, each)
        except PortBusy:
            continue
    return listen(LOOPBACK, 0)
