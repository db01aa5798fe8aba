"""A name that is newly given must not read as the bank or the pot. Stored games keep theirs."""

from collections.abc import Iterable

from companion.errors import BadInput
from companion.text.language import LANGUAGES, _, speaking
from companion.text.typed import fold


def check_new_names(names: Iterable[str]) -> None:
    # Any phone at the table may speak another language. Romanian has a further form with its article.
    taken = {"banca"}
    for language in LANGUAGES:
        with speaking(language):
            taken |= {fold(_("the bank")), fold(_("the pot"))}
    for name in names:
        if fold(name) in taken:
            raise BadInput(_("A player cannot be called “{name}”.", name=name))
