"""The pure wheel. Without a recipe, pip would pack the one compiled for the building computer."""

from pythonforandroid.recipe import PyProjectRecipe


class FontToolsRecipe(PyProjectRecipe):
    version = "4.69.1"
    site_packages_name = "fontTools"


recipe = FontToolsRecipe()
