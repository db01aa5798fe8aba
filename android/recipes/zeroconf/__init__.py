"""A current zeroconf, as plain Python. The stock recipe builds 0.24.5."""

from typing import Any, ClassVar

from pythonforandroid.recipe import PyProjectRecipe


class ZeroconfRecipe(PyProjectRecipe):
    version = "0.154.1"
    url = "https://github.com/python-zeroconf/python-zeroconf/archive/refs/tags/{version}.tar.gz"
    depends: ClassVar = ["ifaddr"]

    def get_recipe_env(self, arch: Any, **options: Any) -> dict[str, str]:
        return {**super().get_recipe_env(arch, **options), "SKIP_CYTHON": "1"}


recipe = ZeroconfRecipe()
