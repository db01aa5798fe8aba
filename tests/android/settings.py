"""buildozer.spec, as it is written."""

import configparser
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
SPEC = configparser.ConfigParser(defaults={"source.dir": "."})
SPEC.read(ROOT / "buildozer.spec")


def listed(key):
    return [word.strip() for word in SPEC["app"][key].split(",")]


def declared_permissions(version):
    found = (
        re.fullmatch(r"\(?(?:name=)?([\w.]+)(?:;maxSdkVersion=(\d+))?.*", one)
        for one in listed("android.permissions")
    )
    return {one[1] for one in found if version <= int(one[2] or version)}
