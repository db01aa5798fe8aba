"""A tablet of 1280x800 pixels, as Android shows it to the app."""

import os

from tests.android.on_java.bluetooth import Adapter
from tests.android.on_java.jvm import Android, Refusal, Thing, fill, java
from tests.android.on_java.usb import Usb

PACKAGE = "org.tabletopbanker.banker"
BARS, CUT_OUT = 7, 128
_SIDES = ("Left", "Top", "Right", "Bottom")
_SETTERS = ("setCallbackType", "setMatchMode", "setNumOfMatches", "setPhy", "setReportDelay", "setScanMode")


class Tablet(Android):
    def __init__(self, folder):
        super().__init__()
        self.set_version(33)
        self.location_mode, self.granted = 3, True
        self.adapter = self.bluetooth = Adapter()
        self.usb, self.uri = Usb(), Thing("net.Uri")
        self.resolver = Thing("content.ContentResolver")
        observer = Thing("view.ViewTreeObserver", addOnGlobalLayoutListener=None)
        self.whole = Thing(
            "view.View", getViewTreeObserver=observer, getRootWindowInsets=None, getWidth=1280, getHeight=800
        )
        self.activity = self._activity(folder)
        settings = Thing("bluetooth.le.ScanSettings")
        builder = Thing("bluetooth.le.ScanSettings$Builder", build=settings)
        vars(builder).update(dict.fromkeys(_SETTERS, builder))
        self.classes = {
            "BluetoothAdapter": {"getDefaultAdapter": lambda: self.bluetooth},
            "FileProvider": {"getUriForFile": self.uri},
            "Intent": dict.fromkeys(("addCategory", "addFlags", "putExtra", "setType"))
            | {"createChooser": Thing("content.Intent")},
            "PendingIntent": {"getBroadcast": self._broadcast},
            "ScanSettings.Builder": dict.fromkeys(_SETTERS, builder),
            "Settings.Secure": {"getInt": lambda *setting: self.location_mode},
            "WindowInsets.Type": {"systemBars": BARS, "displayCutout": CUT_OUT},
        }

    def _activity(self, folder):
        lock = Thing("net.wifi.WifiManager$MulticastLock", acquire=None, release=None)
        services = {"usb": self.usb, "wifi": Thing("net.wifi.WifiManager", createMulticastLock=lock)}
        (folder / "cache").mkdir()
        activity = java("org.kivy.android.PythonActivity").mActivity
        answers = {
            "checkCurrentPermission": lambda name: self.granted,
            "findViewById": None,
            "getApplicationContext": activity,
            "getCacheDir": java("java.io.File")(str(folder / "cache")),
            "getContentResolver": self.resolver,
            "getExternalFilesDir": java("java.io.File")(str(folder / "files")),
            "getPackageManager": Thing(
                "content.pm.PackageManager", getPackageInfo=Thing("content.pm.PackageInfo")
            ),
            "getPackageName": PACKAGE,
            "getSystemService": services.get,
            "getWindow": Thing("view.Window", addFlags=None, getDecorView=self.whole),
            "requestPermissionsWithRequestCode": None,
            "runOnUiThread": lambda runnable: runnable.run(),
            "startActivity": None,
            "startActivityForResult": None,
        }
        return Thing(activity, **answers)

    def set_version(self, version):
        self.version = version
        java("tablet.StandIn").set("android.os.Build$VERSION", None, "SDK_INT", version)

    def _broadcast(self, context, request, intent, flags):
        if self.version >= 31 and not flags:
            raise Refusal("Targeting S+ requires that one of FLAG_IMMUTABLE or FLAG_MUTABLE be specified")
        return Thing("app.PendingIntent")

    def lay_out(self, view, cut_out, bars, keyboard=0):
        """`view` is x, y, width, height; the others go left, top, right, bottom."""

        def sides(name, sizes):
            return {name + side: size for side, size in zip(_SIDES, sizes, strict=True)}

        insets = self.whole.getRootWindowInsets = Thing(
            "view.WindowInsets",
            **sides("getStableInset", bars),
            **sides("getSystemWindowInset", (*bars[:3], max(bars[3], keyboard))),
        )
        if self.version >= 28:
            insets.getDisplayCutout = Thing("view.DisplayCutout", **sides("getSafeInset", cut_out))
        if self.version >= 30:
            both = {side.lower(): size for side, size in sides("", map(max, cut_out, bars)).items()}
            insets.getInsets = Thing("graphics.Insets").with_fields(**both)
        self.activity.findViewById = Thing(
            "view.View",
            getLocationInWindow=lambda corner: fill(view[:2]),
            getWidth=view[2],
            getHeight=view[3],
        )
        self.reached("addOnGlobalLayoutListener")[-1][1].onGlobalLayout()

    def answer_permissions(self, results):
        _overload, names, request = self.reached("requestPermissionsWithRequestCode")[-1]
        self.activity.java.permissionsCallback.onRequestPermissionsResult(request, names, results)

    def choose_document(self, file, name=None):
        """Answers the picker that is open: with a file of this computer, or with None to cancel.

        `name` is what the file is called there, or a function that answers the query for it.
        """

        def open_it(uri, mode):
            try:
                handle = os.open(file, os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_CREAT)
            except OSError:
                raise Refusal("No such file") from None
            return Thing("os.ParcelFileDescriptor", detachFd=handle)

        self.resolver.openFileDescriptor = open_it
        cursor = Thing(
            "database.Cursor", moveToFirst=True, getString=name or (file and file.name), close=None
        )
        self.resolver.query = name if callable(name) else cursor
        request = self.reached("startActivityForResult")[-1][2]
        result = (-1, Thing("content.Intent", getData=self.uri).java) if file else (0, None)
        self.activity.java.resultListener.onActivityResult(request, *result)
