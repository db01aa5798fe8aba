"""The pure wheel. The stock recipe builds 0.1.7, with a C library that only Android before 7 needs."""

from pythonforandroid.recipe import PyProjectRecipe


class IfaddrRecipe(PyProjectRecipe):
    version = "0.2.0"


recipe = IfaddrRecipe()
