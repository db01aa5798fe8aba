"""A released bleak, with its Java classes. The recipe that bleak ships follows its unreleased code."""

import shutil
from pathlib import Path
from typing import Any, ClassVar

from pythonforandroid.recipe import PyProjectRecipe

_BACKGROUND_LOCATION = '"android.permission.ACCESS_BACKGROUND_LOCATION",'


class BleakRecipe(PyProjectRecipe):
    # With no url, the pure wheel of this version is installed.
    version = "3.1.0"
    depends: ClassVar = ["pyjnius", "android"]

    def postbuild_arch(self, arch: Any) -> None:
        super().postbuild_arch(arch)
        backend = Path(self.ctx.get_python_install_dir(arch.arch), "bleak", "backends", "p4android")
        shutil.copytree(backend / "java", self.ctx.javaclass_dir, dirs_exist_ok=True)
        # From Android 11 on, a request that names this beside other permissions is refused whole.
        scanner = backend / "scanner.py"
        scanner.write_text(scanner.read_text("utf-8").replace(_BACKGROUND_LOCATION, ""), "utf-8")


recipe = BleakRecipe()
