"""This device's address on the home network, and a port to listen on. Neither sends a packet."""

import socket
from ipaddress import IPv4Address

import ifaddr

from companion.errors import BadInput
from companion.storage.files import cause_of
from companion.text.language import _

# Tunnels, containers and mobile data, none of which a phone in the room can reach.
_ELSEWHERE = (
    "docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "vmware", "hyper-v", "tun", "utun",
    "tap", "wg", "tailscale", "zt", "rmnet", "ccmni", "v4-", "clat", "ppp",
)  # fmt: skip
_WIRELESS = ("wl", "swlan", "ap", "wi-fi", "en0")


def lan_address() -> str:
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError as error:
        raise BadInput(_("This device's address cannot be found ({cause}).", cause=cause_of(error))) from None
    found = []
    for adapter in adapters:
        name = adapter.nice_name.lower()
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not name.startswith(_ELSEWHERE):
                address = IPv4Address(ip.ip)
                if address.is_private and not address.is_loopback:
                    found.append((address.is_link_local, not name.startswith(_WIRELESS), ip.ip))
    if not found:
        raise BadInput(_("This device is not on a home network. Join a Wi-Fi network or start a hotspot."))
    return min(found)[2]


def listen(host: str, ports: list[int]) -> socket.socket:
    """On the first of these ports that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    cause = ""
    for port in ports:
        try:
            return socket.create_server((host, port), family=family)
        except (OSError, OverflowError, TypeError, UnicodeError) as error:
            cause = cause_of(error).partition(" (while")[0]
    raise BadInput(_("Cannot serve on {address} ({cause}).", address=f"{host}:{ports[0]}", cause=cause))


def reachable_at(listener: socket.socket) -> str:
    """The address to give out: "every address" is none that a phone could open."""
    bound: str = listener.getsockname()[0]
    if bound == "::":
        return "::1"
    if bound != "0.0.0.0":
        return bound
    try:
        return lan_address()
    except BadInput:
        return "127.0.0.1"


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
