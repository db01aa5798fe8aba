"""What a build would do, as Buildozer and python-for-android work it out: python -m tools.apk_plan

It needs no SDK, and prints JSON. Both of them change the process that imports them, so others call `plan`.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import redirect_stdout
from typing import Any, TypedDict

from tools.bundle.contents import ROOT


class Plan(TypedDict):
    accepts_licence: bool
    # Versions by name: of all recipes, and of the packages that have none, which the builder's own pip picks.
    recipes: dict[str, str | None]
    packages: dict[str, str | None]
    # pip's arguments for each recipe that has no source, and so takes a wheel.
    wheels: dict[str, list[str]]


def plan(variables: dict[str, str] | None = None) -> Plan:
    command = [sys.executable, "-m", "tools.apk_plan"]
    found: Plan = json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | (variables or {})))
    return found


def _work_out(scratch: str) -> Plan:
    from buildozer import Buildozer
    from buildozer.targets.android import TargetAndroid
    from pythonforandroid.bootstrap import Bootstrap
    from pythonforandroid.graph import get_recipe_order_and_bootstrap
    from pythonforandroid.recipe import PyProjectRecipe, Recipe
    from pythonforandroid.toolchain import ToolchainCL

    builder = Buildozer("buildozer.spec")
    builder.targetname = "android"
    target = TargetAndroid(builder)
    # Each stops where it would begin to compile.
    target._p4a = lambda command, **options: sys.argv.extend([*command, *target.extra_p4a_args])
    target.compile_platform()
    sys.argv.append(f"--storage-dir={scratch}")
    os.environ["SKIP_PREREQUISITES_CHECK"] = "1"
    ToolchainCL.create = lambda self, arguments: None
    toolchain = ToolchainCL()
    context, asked = toolchain.ctx, toolchain.args
    context.ndk_api, context.extra_index_urls, context.use_prebuilt_version_for = asked.ndk_api, [], []
    bootstrap = Bootstrap.get_bootstrap(asked.bootstrap, context)
    order, packages, _ = get_recipe_order_and_bootstrap(context, asked.requirements.split(","), bootstrap)
    recipes: list[Any] = [Recipe.get_recipe(name, context) for name in order]
    context.set_archs(asked.arch[:1])
    return {
        "accepts_licence": builder.config.getbooldefault("app", "android.accept_sdk_license"),
        "recipes": {name: recipe.version for name, recipe in zip(order, recipes, strict=True)},
        "packages": {name: os.environ.get(f"VERSION_{name}") for name in sorted(packages)},
        "wheels": {
            recipe.name: recipe.get_pip_install_args(context.archs[0])
            for recipe in recipes
            if isinstance(recipe, PyProjectRecipe) and recipe.version and not recipe.url
        },
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(sys.stderr):
        result = _work_out(folder)
    print(json.dumps(result, indent=1))
