"""Tables announce themselves by multicast DNS. Only zeroconf's synchronous API is used, as Android has it."""

import atexit
import logging
import secrets
import socket
import threading
import time
from contextlib import AbstractContextManager, closing, nullcontext
from typing import Any, NamedTuple

from companion.errors import BadInput
from companion.storage.files import cause_of
from companion.text.language import _
from companion.wallet.multicast import android_lock
from companion.wallet.network import url_of

SERVICE = "_tabletop-bank._tcp.local."
log = logging.getLogger(__name__)


class FoundTable(NamedTuple):
    url: str
    edition: str


def _short(text: str) -> bytes:
    """A TXT entry holds 255 bytes with its key."""
    return text.encode()[:240].decode(errors="ignore").encode()


class Announcement:
    """Stands from now until `withdraw` or the program's end. If it fails, the QR codes still work.

    Every device on the network hears it, so it holds no player's name.
    """

    def __init__(self, edition: str, address: str, port: int) -> None:
        self._edition, self._address, self._port = edition, address, port
        self._withdrawn = threading.Event()
        try:
            lock = android_lock()
        except Exception as error:
            log.warning("No multicast lock: %s", error)
            lock = nullcontext()
        self._thread = threading.Thread(target=self._run, args=(lock,), name="announcement", daemon=True)
        atexit.register(self.withdraw, wait=True)
        self._thread.start()

    def withdraw(self, wait: bool = False) -> None:
        self._withdrawn.set()
        if wait:
            self._thread.join(5)

    def _run(self, lock: AbstractContextManager[None]) -> None:
        try:
            from zeroconf import ServiceInfo, Zeroconf

            name = f"table-{secrets.token_hex(4)}"
            service = ServiceInfo(
                SERVICE,
                f"{name}.{SERVICE}",
                port=self._port,
                addresses=[socket.inet_aton(self._address)],
                server=f"{name}.local.",
                properties={b"edition": _short(self._edition)},
            )
            with lock, closing(Zeroconf(interfaces=[self._address])) as zeroconf:
                zeroconf.register_service(service)
                self._withdrawn.wait()
        except Exception as error:
            log.warning("The table is not announced: %r", error)
        finally:
            atexit.unregister(self.withdraw)


class Lookout:
    """The tables that are announced on the network of one of this device's addresses."""

    def __init__(self, address: str) -> None:
        from zeroconf import ServiceBrowser, Zeroconf

        self._found: dict[str, FoundTable] = {}
        try:
            self._zeroconf = Zeroconf(interfaces=[address])
        except (OSError, ValueError, RuntimeError) as error:
            raise BadInput(
                _("Cannot look for tables from {address} ({cause}).", address=address, cause=cause_of(error))
            ) from None
        self._browser = ServiceBrowser(self._zeroconf, SERVICE, handlers=[self._note])

    @property
    def tables(self) -> list[FoundTable]:
        return sorted(self._found.copy().values())

    def close(self) -> None:
        self._browser.cancel()
        self._zeroconf.close()

    def _note(self, zeroconf: Any, service_type: str, name: str, state_change: Any) -> None:
        if state_change.name == "Removed":
            self._found.pop(name, None)
        elif (service := zeroconf.get_service_info(service_type, name)) and service.addresses:
            url = url_of(socket.inet_ntoa(service.addresses[0]), service.port)
            self._found[name] = FoundTable(url, _printable(service.properties.get(b"edition")))


def _printable(text: object) -> str:
    """What a stranger announces must not steer a terminal."""
    return "".join(filter(str.isprintable, text.decode(errors="replace"))) if isinstance(text, bytes) else ""


def find_tables(address: str, seconds: float) -> list[FoundTable]:
    with closing(Lookout(address)) as lookout:
        time.sleep(seconds)
        return lookout.tables
