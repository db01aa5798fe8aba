"""The page's fixed words. It keeps them, to have something to say when the link is down."""

from companion.text.language import _, pgettext


def words() -> dict[str, str]:
    return {
        "wallet": _("Wallet"),
        "pay": _("Pay"),
        "trade": _("Trade"),
        "history": _("History"),
        "table": _("Table"),
        "language": _("Language"),
        "theme": _("Light or dark"),
        "cash": _("Cash"),
        "yourTurn": _("Your turn"),
        "joining": _("Joining the table…"),
        "lost": _("No link to the game. Trying again…"),
        "lostTap": _("No link to the game. Your last tap will count once, or not at all."),
        "notNow": _("Wait for the link to come back."),
        "movedOn": _("The game has moved on. Look again."),
        "noSeat": _("Take your seat"),
        "scan": _("Scan your code on the tablet to take your seat."),
        "wholeNumber": _("Enter a whole number."),
        "earlier": _("Show earlier"),
        "lately": _("At the table"),
        "amount": _("Amount"),
        "back": _("Back"),
        "undoAnswer": _("Undo: the last answer"),
        "close": _("Close"),
        "erase": _("Erase"),
        "board": _("Board"),
        "cart": _("Cart"),
        "changeOffer": _("Change it"),
        "sayAgain": _("Say it again"),
        "voice": _("Voice"),
        "voiceOff": pgettext("the voice", "Off"),
        "voiceMoney": _("Money only"),
        "voiceAll": _("Everything"),
        "noVoice": _("This browser has no voice for this language."),
    }
