"""What bleak's back end for python-for-android leaves undone. It is written against bleak 3.1.0."""

from collections import deque
from types import SimpleNamespace
from typing import Any

from firmware_bridge.problems import Unavailable
from firmware_bridge.readings import ProblemCode

# Android ignores a sixth scan within 30 seconds, and does not say so.
SHORTEST_SCAN = 6.5
_ANDROID_12 = 31
# bleak has no kinds of error here, only sentences.
CAUSES: dict[str, ProblemCode] = {
    "Bluetooth is not turned on": "bluetooth-off",
    "Bluetooth is not supported on this hardware platform": "no-adapter",
}
# Android may still call back just after a scan or a link has ended, and crashes on a collected object.
_just_ended: deque[object] = deque(maxlen=32)


def _needs_location() -> bool:
    from jnius import autoclass

    return bool(autoclass("android.os.Build$VERSION").SDK_INT < _ANDROID_12)


def permissions() -> list[str]:
    """Those that the user has to grant."""
    names = (
        ("ACCESS_FINE_LOCATION", "ACCESS_COARSE_LOCATION")
        if _needs_location()
        else ("BLUETOOTH_SCAN", "BLUETOOTH_CONNECT")
    )
    return [f"android.permission.{name}" for name in names]


def is_allowed() -> bool:
    from android.permissions import check_permission

    return all(map(check_permission, permissions()))


def _location_is_on() -> bool:
    from jnius import autoclass

    resolver = autoclass("org.kivy.android.PythonActivity").mActivity.getContentResolver()
    return bool(autoclass("android.provider.Settings$Secure").getInt(resolver, "location_mode", 1))


def scanner_class() -> Any:
    """Raises `Unavailable` where a scan would fail, or find nothing and not say why."""
    from bleak.backends.p4android import scanner as backend

    if not is_allowed():
        raise Unavailable("bluetooth-denied")
    if _needs_location() and not _location_is_on():
        raise Unavailable("location-off")
    # bleak would ask for the user's location at every scan, in a way that Android 11 and later refuse.
    backend.request_permissions = lambda names, answer: answer(names, [True])
    # bleak allows one scan, and never forgets one that could not be stopped because Bluetooth went off.
    backend.BleakScannerP4Android._BleakScannerP4Android__scanner = None

    class Scanner(backend.BleakScannerP4Android):  # type: ignore[misc]
        async def stop(self) -> None:
            _just_ended.append(self)
            await super().stop()

    return Scanner


def client_class() -> Any:
    from bleak.backends.p4android.client import BleakClientP4Android

    class Client(BleakClientP4Android):  # type: ignore[misc]
        """bleak drops a connection that failed or timed out without closing it.

        Android would complete it later for nobody, and a connected die does not advertise.
        """

        _opened: Any = None

        def _open(self, *arguments: object) -> Any:
            self._opened = self._remote.connectGatt(*arguments)
            return self._opened

        def _keep_remote(self, remote: Any) -> None:
            self._remote = remote

        _BleakClientP4Android__device = property(
            lambda self: SimpleNamespace(connectGatt=self._open), _keep_remote
        )

        async def disconnect(self) -> None:
            _just_ended.append(self._BleakClientP4Android__callbacks)
            try:
                await super().disconnect()
            finally:
                opened, self._opened = self._opened, None
                if opened is not None:
                    opened.close()

    return Client
