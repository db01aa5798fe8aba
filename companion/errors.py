"""What can go wrong, each with a message that is fit to show a player."""


class BankerError(Exception):
    """The command line prints the message and exits 2; the app shows it."""


class Refused(BankerError):
    """The rules do not allow an action. Nothing has changed."""


class Outdated(Refused):
    """An action was meant for a question that is no longer the open one."""


class BadInput(BankerError):
    """A line or a file cannot be understood."""


class SaveError(BankerError):
    """A save cannot be opened or written."""


class Damaged(SaveError):
    """A save's contents are broken. It is left as it is; recovery may save part of it in a copy."""
