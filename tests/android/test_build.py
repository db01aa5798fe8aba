"""The Android build's settings. No APK is built."""

import ast
import re
import runpy
import shutil
import sys
from importlib import metadata, util
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from companion.ui.android import documents
from tests.android.settings import ROOT, SPEC, declared_permissions, listed

SHIPPED = [
    path
    for folder in ("companion", "firmware_bridge", "layouts")
    for path in (ROOT / folder).rglob("*")
    if path.is_file() and "__pycache__" not in path.parts
]
ONLY_ON_ANDROID = {"jnius": "pyjnius", "android": "android", "usb4a": "usb4a", "usbserial4a": "usbserial4a"}


def test_the_version_is_the_projects():
    found = re.search(SPEC["app"]["version.regex"], (ROOT / "pyproject.toml").read_text("utf-8"))
    assert found[1] == metadata.version("tabletop-banker")


def imported():
    for path in SHIPPED:
        for node in ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [n.name for n in node.names]
                yield from (name.partition(".")[0] for name in names)


def with_their_needs(name):
    yield canonicalize_name(name)
    # Kivy's recipe brings its own.
    if name.lower() != "kivy":
        tablet = {"sys_platform": "android", "python_version": "3.14", "python_full_version": "3.14.2"}
        for need in map(Requirement, metadata.requires(name) or ()):
            if not need.marker or need.marker.evaluate(tablet | {"extra": ""}):
                yield from with_their_needs(need.name)


def test_everything_that_the_app_imports_is_required():
    outside = set(imported()) - sys.stdlib_module_names - {"companion", "firmware_bridge"}
    installed = metadata.packages_distributions()
    needed = {ONLY_ON_ANDROID[module] for module in outside & ONLY_ON_ANDROID.keys()}
    for module in outside - ONLY_ON_ANDROID.keys():
        needed |= set(with_their_needs(installed[module][0]))
    required = {canonicalize_name(Requirement(one).name) for one in listed("requirements")}
    assert {"kivy", "et-xmlfile", "usb4a"} <= needed <= required


def test_the_bleak_recipe_brings_the_java_classes(tmp_path, monkeypatch):
    stock = type("PyProjectRecipe", (), {"postbuild_arch": lambda self, arch: None})
    monkeypatch.setitem(sys.modules, "pythonforandroid.recipe", SimpleNamespace(PyProjectRecipe=stock))
    recipe = runpy.run_path(str(ROOT / "android/recipes/bleak/__init__.py"))["recipe"]
    backend = tmp_path / "bleak/backends/p4android"
    shutil.copytree(Path(util.find_spec("bleak").origin).parent / "backends/p4android", backend)
    recipe.ctx = SimpleNamespace(
        get_python_install_dir=lambda arch: tmp_path, javaclass_dir=tmp_path / "java"
    )
    recipe.postbuild_arch(SimpleNamespace(arch="arm64-v8a"))
    classes = {".".join(f.relative_to(tmp_path / "java").parts)[:-5] for f in tmp_path.glob("java/**/*.java")}
    assert classes == {f"com.github.hbldh.bleak.Python{kind}Callback" for kind in ("Scan", "BluetoothGatt")}
    # The one that the tests of Bluetooth run on.
    assert recipe.version == metadata.version("bleak")


def test_from_android_12_on_no_location_is_asked_for():
    assert not any("LOCATION" in name for name in declared_permissions(31))
    assert any("SCAN;usesPermissionFlags=neverForLocation" in one for one in listed("android.permissions"))


def test_the_manifest_gets_the_voice_and_the_share_sheets_provider(tmp_path, monkeypatch):
    manifest = tmp_path / "src/main/AndroidManifest.xml"
    manifest.parent.mkdir(parents=True)
    extra = (ROOT / SPEC["app"]["android.extra_manifest_xml"]).read_text("utf-8")
    manifest.write_text(f'<manifest xmlns:android="a">{extra}<application></application></manifest>')
    monkeypatch.chdir(tmp_path)
    for _build in range(2):
        runpy.run_path(str(ROOT / SPEC["app"]["p4a.hook"]))["before_apk_assemble"](None)
    tree = ElementTree.parse(manifest)
    assert tree.find("queries/intent/action").get("{a}name") == "android.intent.action.TTS_SERVICE"
    assert tree.find("application").get("{a}hasFragileUserData") == "true"
    [provider] = tree.findall("application/provider")
    assert provider.get("{a}authorities") == "${applicationId}" + documents.PROVIDER
    paths = provider.find("meta-data").get("{a}resource").replace("@", "src/main/res/") + ".xml"
    [folder] = ElementTree.parse(paths).getroot()
    assert (folder.tag, folder.get("path")) == ("cache-path", f"{documents.SHARED}/")
