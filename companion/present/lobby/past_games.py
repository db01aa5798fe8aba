"""The saved games, the family's records, and the bin."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

from companion.errors import BankerError, Damaged
from companion.model.layout import Layout
from companion.model.summaries import GameSummary
from companion.present.lobby.home import game_entry
from companion.present.lobby.host import Host
from companion.present.lobby.screen import PICK_FILE, Empty, Entry, Listing, News, Page, Part, Screen, new_key
from companion.present.prompt import Choice
from companion.present.records import family_records, result_lines
from companion.storage.order import SUFFIX
from companion.text.language import _, ngettext
from companion.text.names import capital

_FAULT_COLOUR = "#b91c2c"


class PastGames(Page):
    endings = (SUFFIX, ".game", ".txt")

    def __init__(self, host: Host, only: Sequence[str] = ()) -> None:
        """With `only`, it lists those games until a tab is tapped."""
        self._host, self._results = host, host.archive.results()
        self._show_tab("games")
        self._only = set(only)

    @cached_property
    def _boxes(self) -> dict[str, Layout]:
        editions = {result.box for result in self._results.values()}
        return {edition: layout for edition in editions if (layout := self._host.archive.box(edition))}

    def _show_tab(self, tab: str, news: str = "") -> None:
        self._tab, self._only, self._news = tab, set(), News(news) if news else None
        self._key = new_key()

    def _delete(self, file: str) -> None:
        restore = partial(self._restore, self._host.archive.delete(file))
        undo = Choice("undo", _("Restore"), does=restore, icon="arrow-u-up-left")
        self._news = News(_("The game was deleted."), choice=undo)

    def _restore(self, file: str) -> None:
        self._host.archive.restore(file)
        self._news = News(_("The game was restored."))

    def _recover(self, file: str) -> None:
        self._show_tab("games", self._host.archive.recover(file))

    def bring_in(self, file: Path) -> None:
        self._show_tab(
            "games", self._host.archive.bring_in(file) or _("The game is now at the top of the list.")
        )

    def describe(self) -> Screen:
        games = [file for file in self._host.shelves.files() if file in self._only or not self._only]
        count = ngettext("{n} game", "{n} games", len(games))
        if self._only:
            count = ngettext("{n} unfinished game", "{n} unfinished games", len(games))
        titles = {
            "games": (_("Games"), "dice-five"),
            "wins": (_("Records"), "trophy"),
            "bin": (_("Deleted"), "trash"),
        }
        tabs = [
            Choice(
                f"tab-{tab}",
                title,
                does=partial(self._show_tab, tab),
                weight="chosen" if tab == self._tab else "quiet",
                icon=icon,
            )
            for tab, (title, icon) in titles.items()
        ]
        bring = Choice("bring-in", _("Import a game"), command=PICK_FILE, icon="download-simple")
        parts = self._records() if self._tab == "wins" else [self._listing(games)]
        return Screen(_("Past games"), count, bring, tabs, [parts], news=self._news)

    def _records(self) -> list[Part]:
        cards = family_records(self._results.values(), self._boxes)
        return [*cards] or [Empty("trophy", _("Wins are counted once a game has ended."))]

    def _listing(self, games: list[str]) -> Part:
        files, empty = games, Empty("dice-five", _("No games yet."))
        if self._tab == "bin":
            files, empty = self._host.shelves.files(deleted=True), Empty("trash", _("No deleted games."))
        return Listing(self._key, len(files), lambda n: self._entry(n, files[n])) if files else empty

    def _entry(self, n: int, file: str) -> Entry:
        def tool(name: str, label: str, does: Callable[[str], object], icon: str = "") -> Choice:
            return Choice(f"{name}-{n}", label, does=partial(does, file), weight="quiet", icon=icon)

        game, tools = self._host.shelves.summary(file), []
        if isinstance(game, BankerError):
            why = capital(str(game).removeprefix(f"{file}: "))
            entry = Entry(Path(file).stem, "warning", _FAULT_COLOUR, status=why, tone="bad")
            if isinstance(game, Damaged):
                tools.append(tool("recover", _("Recover"), self._recover)._replace(weight="chosen"))
        else:
            entry = self._with_result(game, game_entry(game, tool("open", "", self._host.resume)))
            tools.append(tool("copy", _("Export"), self._host.export_game))
        if self._tab == "bin":
            return entry._replace(choice=None, tools=[tool("restore", _("Restore"), self._restore)])
        return entry._replace(tools=[*tools, tool("delete", _("Delete"), self._delete, "trash")])

    def _with_result(self, game: GameSummary, entry: Entry) -> Entry:
        if not (game.is_over and (result := self._results.get(game.game))):
            return entry
        scores, length = result_lines(result, self._boxes.get(result.box))
        return entry._replace(
            detail=scores or entry.detail, status=" · ".join(filter(None, (entry.status, length)))
        )
