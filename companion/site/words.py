"""The words that only the site's page needs."""

from companion.text.language import _


def site_words() -> dict[str, str]:
    return {
        "starting": _("Opening the bank…"),
        "elsewhere": _("The banker is open in another tab."),
        "useHere": _("Use it here"),
        "noStorage": _("This browser does not let the banker save games. Allow this site to store data."),
        "broken": _(
            "The banker could not run. Check the connection, or update this browser. Your games are kept."
        ),
        "tryAgain": _("Try again"),
        "addToHome": _(
            "Before you play, tap Share, then Add to Home Screen. Safari erases games after a week away; "
            "the icon keeps its own."
        ),
        "addToDock": _(
            "Before you play, choose File, then Add to Dock. Safari erases games after a week away; "
            "the icon keeps its own."
        ),
    }
