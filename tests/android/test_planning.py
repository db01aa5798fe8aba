"""The build, as far as Buildozer's and python-for-android's own code takes it without an SDK."""

import compileall
import os
import re
import subprocess
import sys
from importlib import metadata

import pytest

from companion.model.finding import game_names
from tests.android.settings import ROOT
from tests.rigs import UNSEEN, library
from tools.apk_plan import plan
from tools.bundle.contents import data_files

WORKFLOW = (ROOT / ".github/workflows/release.yml").read_text("utf-8")


@pytest.fixture(scope="module")
def planned():
    library("pythonforandroid")
    return plan(dict(re.findall(r'^ +(APP_\w+): "(.*)"$', WORKFLOW, re.MULTILINE)))


def test_the_workflow_accepts_the_sdks_licence(planned):
    assert planned["accepts_licence"]


def test_every_package_without_a_recipe_is_pinned_to_the_version_that_we_test(planned):
    tested = dict(
        re.findall(r"^([\w-]+)==(\S+)", (ROOT / "constraints.txt").read_text("utf-8"), re.MULTILINE)
    )
    # The newest list of authorities is the right one.
    assert [name for name, version in planned["packages"].items() if not version] == ["certifi"]
    for name, version in planned["packages"].items():
        assert tested.get(name.replace("_", "-"), version) == version, name


def test_java_is_called_here_through_the_versions_that_the_apk_holds(planned):
    for name in ("pyjnius", "bleak", "ifaddr"):
        assert planned["recipes"][name] == metadata.version(name)
    assert "ifaddrs" not in planned["recipes"]


def test_the_linux_bundles_are_built_on_debian_12_and_no_runner_that_is_retired():
    assert "ubuntu-22.04" not in WORKFLOW
    assert len(re.findall(r"os: ubuntu-.*, container: .*bookworm", WORKFLOW)) == 2


def test_the_app_starts_and_finds_its_games_as_it_is_packed(tmp_path, monkeypatch):
    """From the files that Buildozer picks: with no source, asserts or docstrings."""
    library("buildozer")
    from buildozer import Buildozer

    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(Buildozer, "app_dir", str(app := tmp_path / "app"))
    Buildozer()._copy_application_sources()
    assert [file for file in data_files() if not (app / file).exists()] == []
    packed = {path.name for path in app.iterdir()}
    assert packed == {"companion", "firmware_bridge", "layouts", "main.py", "LICENSE"}
    assert compileall.compile_dir(app, legacy=True, optimize=2, quiet=1)
    for source in app.rglob("*.py"):
        source.unlink()
    script = """
import runpy
from companion.model.finding import game_module, game_names
from companion.ui import launch
def prepare(app):
    from kivy.clock import Clock
    Clock.schedule_once(lambda elapsed: (print(type(app.page).__name__), app.stop()))
run_app = launch.run_app
launch.run_app = lambda: run_app(prepare=prepare)
runpy.run_path("main.pyc", run_name="__main__")
print(*(name for name in game_names() if game_module(name, "box").__file__.endswith(".pyc")))
"""
    command, settings = [sys.executable, "-OO", "-c", script], os.environ | {"SDL_VIDEODRIVER": UNSEEN}
    ran = subprocess.run(command, cwd=app, env=settings, capture_output=True, timeout=120)
    assert (ran.returncode, ran.stdout.decode().split()) == (0, ["HomePage", *game_names()]), ran.stderr
