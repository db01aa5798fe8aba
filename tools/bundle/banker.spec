# PyInstaller's recipe. Run it through `python -m tools.bundle`.
import os
import sys
from importlib import metadata

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from tools.bundle.contents import NAME, ROOT, data_files, modules

ICON = str(ROOT / "companion/ui/icon.png")
# Importing Kivy must leave nothing in the user's folder.
os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")
import kivy

# The providers that companion/ui/launch.py names. Kivy's own hook would try to load every one that it has.
KIVY = [
    "kivy.core.window.window_sdl2",
    "kivy.core.window._window_sdl2",
    "kivy.core.window.window_info",
    "kivy.core.text.text_sdl2",
    "kivy.core.text._text_sdl2",
    "kivy.core.image.img_tex",
    "kivy.core.image.img_sdl2",
    "kivy.core.image._img_sdl2",
    "kivy.core.audio.audio_sdl2",
    "kivy.core.clipboard.clipboard_sdl2",
    "kivy.core.clipboard._clipboard_sdl2",
    "kivy.weakmethod",
    *collect_submodules("kivy.graphics"),
]
hidden = [*modules(), *KIVY, *collect_submodules("zeroconf")]
binaries = []
if sys.platform == "win32":
    from kivy_deps import angle, glew, sdl2

    hidden += ["win32timezone", *collect_submodules("winrt")]
    folders = [*angle.dep_bins, *glew.dep_bins, *sdl2.dep_bins]
    binaries = [(os.path.join(folder, "*.dll"), ".") for folder in folders]
elif sys.platform == "linux":
    hidden += collect_submodules("dbus_fast")

found = Analysis(
    [str(ROOT / "tools/bundle/entry.py")],
    pathex=[str(ROOT)],
    hookspath=[str(ROOT / "tools/bundle/hooks")],
    hiddenimports=hidden,
    binaries=binaries,
    datas=[
        *((str(ROOT / file), str(file.parent)) for file in data_files()),
        # Where PyInstaller tells Kivy to look.
        (kivy.kivy_data_dir, "kivy_install/data"),
        (os.path.join(kivy.kivy_modules_dir, "__init__.py"), "kivy_install/modules"),
        *collect_data_files("fpdf"),
        *copy_metadata("tabletop-banker"),
    ],
    excludes=[
        *("tkinter", "_tkinter", "readline", "setuptools", "pytest", "numpy"),
        *("docutils", "pygments", "kivy.lib.gstplayer", "PIL._avif"),
        # Installed for the Android tests, and imported only on Android or where they are found.
        *("jnius", "usb4a", "usbserial4a", "cython", "Cython", "jinja2"),
    ],
)
if sys.platform == "linux":
    # The user's graphics driver needs the user's own, which may be newer.
    theirs = ("libstdc++", "libgcc_s", "libX", "libxcb.", "libGL", "libEGL", "libz.")
    found.binaries = [entry for entry in found.binaries if not entry[0].startswith(theirs)]
code = PYZ(found.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


# One to double-click, and one for commands. On Linux they are the same.
programs = [program("banker", console=True)]
if sys.platform != "linux":
    programs.insert(0, program(NAME, console=False))
folder = COLLECT(*programs, found.binaries, found.datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=ICON,
        bundle_identifier="org.tabletopbanker.banker",
        version=metadata.version("tabletop-banker"),
        info_plist={
            "CFBundleExecutable": NAME,
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            # macOS ends an app that uses Bluetooth without saying why.
            "NSBluetoothAlwaysUsageDescription": "To read smart dice and token bases.",
            "NSLocalNetworkUsageDescription": "To let the players' phones join the table.",
        },
    )
