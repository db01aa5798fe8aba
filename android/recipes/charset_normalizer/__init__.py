"""The pure wheel. Without a recipe, pip would pack the one compiled for the building computer."""

from pythonforandroid.recipe import PyProjectRecipe


class CharsetNormalizerRecipe(PyProjectRecipe):
    version = "3.5.3"


recipe = CharsetNormalizerRecipe()
