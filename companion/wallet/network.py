"""This device's addresses on the home network, and a port to listen on. Neither sends a packet."""

import re
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from companion.errors import BadInput
from companion.storage.files import cause_of
from companion.text.language import _

# Tunnels, containers and mobile data, none of which a phone in the room is likely to reach.
_ELSEWHERE = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|tun|utun|tap|wg|zt|rmnet|ccmni|v4-|clat|ppp)"
    r"|virtualbox|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|anyconnect|pangp"
    r"|hamachi|bluetooth|cellular",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|swlan|ap\d|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)


class Address(NamedTuple):
    ip: str
    # What the system's settings call the connection: "Wi-Fi", "wlan0".
    name: str
    # False for a tunnel, a container or mobile data.
    at_home: bool


def addresses() -> list[Address]:
    """Every private address of this device, the likeliest first."""
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError as error:
        raise BadInput(_("This device's address cannot be found ({cause}).", cause=cause_of(error))) from None
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            if not isinstance(ip.ip, str) or not (address := IPv4Address(ip.ip)).is_private:
                continue
            if address.is_loopback or address.is_unspecified:
                continue
            # On Windows the first is the driver's name, and the second the connection's.
            names = adapter.nice_name, ip.nice_name
            elsewhere, wireless = (any(map(kind.search, names)) for kind in (_ELSEWHERE, _WIRELESS))
            # Windows' hotspot is a "Wi-Fi Direct Virtual Adapter", and keeps its address when it is off.
            spare = "virtual" in adapter.nice_name.lower()
            rank = elsewhere, address.is_link_local, spare, not wireless, not ip.ip.startswith("192.168.")
            found.append((rank, Address(ip.ip, ip.nice_name, not elsewhere)))
    return [address for _rank, address in sorted(found)]


def lan_address(chosen: str = "") -> str:
    """The address that the banker chose, as long as the device has it; else the likeliest."""
    found = addresses()
    if chosen in (address.ip for address in found):
        return chosen
    if not found or not found[0].at_home:
        raise BadInput(_("This device is not on a home network. Join a Wi-Fi network or start a hotspot."))
    return found[0].ip


def listen(host: str, ports: list[int]) -> socket.socket:
    """On the first of these ports that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    cause = ""
    for port in ports:
        try:
            return socket.create_server((host, port), family=family)
        except (OSError, OverflowError, TypeError, UnicodeError) as error:
            cause = cause_of(error).partition(" (while")[0]
    raise BadInput(
        _("Phones cannot connect at {address} ({cause}).", address=f"{host}:{ports[0]}", cause=cause)
    )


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
