"""The words that only the site's page needs."""

from companion.text.language import _


def site_words() -> dict[str, str]:
    return {
        "starting": _("Opening the bank…"),
        "elsewhere": _("The app is open in another tab."),
        "useHere": _("Use it here"),
        "noStorage": _("This browser does not let the app save games. Allow this site to store data."),
        "broken": _(
            "The app could not start. Check the connection, or update this browser. Your games are safe."
        ),
        "tryAgain": _("Try again"),
        "addToHome": _(
            "Before you play, tap Share, then Add to Home Screen, and play from that icon. "
            "Safari erases games after a week away."
        ),
        "addToDock": _(
            "Before you play, choose File, then Add to Dock, and play from that icon. Safari "
            "erases games after a week away."
        ),
    }
