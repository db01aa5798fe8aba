"""The pure wheel. Without a recipe, pip would pack the one compiled for the building computer."""

from typing import Any

from pythonforandroid.recipe import PyProjectRecipe


class CharsetNormalizerRecipe(PyProjectRecipe):
    version = "3.5.3"

    def get_pip_install_args(self, arch: Any) -> list[str]:
        # It has compiled wheels for Android too, which no test here can run.
        usual = super().get_pip_install_args(arch)
        return [word for word in usual if not word.startswith("--platform")] + ["--platform=any"]


recipe = CharsetNormalizerRecipe()
