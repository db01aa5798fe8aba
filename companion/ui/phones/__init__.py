from companion.ui.extra import Extra


class Phones(Extra):
    pass
