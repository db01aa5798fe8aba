import subprocess
import sys

from tests.android.settings import ROOT
from tests.rigs import library, program


def test_every_java_call_through_real_pyjnius():
    """To see them one by one: pytest tests/android/on_java"""
    program("javac")
    library("jnius")
    command = [sys.executable, "-m", "pytest", "-q", "-x", "-p", "no:cacheprovider", "tests/android/on_java"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=240)
    assert ran.returncode == 0, ran.stdout + ran.stderr
