"""Home: go on with a game, or choose a box for a new one. The first frame waits for what this imports."""

import time
from functools import partial

from companion.model.summaries import GameSummary
from companion.present.lobby.host import Host
from companion.present.lobby.screen import Entry, Masthead, News, Page, Part, Resume, Screen, Tiles
from companion.present.looks import scheme
from companion.present.palette import LOOKS
from companion.present.prompt import Choice
from companion.text.language import _, ngettext
from companion.text.names import listing, stock_name

# Beside the last game. Any more are a tap away.
_MOST_OTHERS = 6


def game_entry(game: GameSummary, choice: Choice | None) -> Entry:
    own = scheme(game.accent, game.look)
    return Entry(
        stock_name(game.box_name),
        game.ending if game.is_over else game.icon,
        own.cover,
        listing(list(game.names)),
        game.stands,
        date=time.strftime("%Y-%m-%d  %H:%M", time.localtime(game.played_at)),
        choice=choice,
        ink=own.on_cover,
    )


class Home(Page):
    def __init__(self, host: Host) -> None:
        self._host = host

    def describe(self) -> Screen:
        host, games = self._host, self._host.games()
        parts: list[Part] = [Masthead("Tabletop Banker", _("The bank for the game on your table"))]
        last = self._last(games[0][0]) if games else None
        unfinished = [file for file, game in games if isinstance(game, GameSummary) and not game.is_over]
        others = self._others([file for file in unfinished if file != games[0][0]], unfinished)
        if last or others:
            parts.append(Resume(last, others))
        parts.append(self._tiles())
        fault = News(_("The last game cannot be opened. See “Past games”."), "bad")
        links = [
            Choice("past", _("Past games"), does=host.open_past_games, icon="clock-counter-clockwise"),
            Choice("boxes", _("My boxes"), does=host.open_boxes, icon="pencil-simple"),
            Choice("settings", _("Settings"), does=host.open_settings, icon="gear"),
        ]
        return Screen(columns=[parts], news=fault if games and not last else None, answers=links)

    def _entry(self, name: str, file: str, game: GameSummary, key: str = "") -> Entry:
        box = stock_name(game.box_name)
        label = _("The last game: {box}", box=box) if game.is_over else _("Resume {box}", box=box)
        choice = Choice(name, label, does=partial(self._host.resume, file), key=key)
        return game_entry(game, choice)._replace(title=label)

    def _last(self, file: str) -> Entry | None:
        if not isinstance(game := self._host.shelves.summary(file), GameSummary):
            return None
        icon, pieces = game.ending if game.is_over else "play-circle", [LOOKS[look] for look in game.looks]
        return self._entry("resume", file, game, key="enter")._replace(icon=icon, pieces=pieces)

    def _others(self, files: list[str], unfinished: list[str]) -> list[Entry]:
        shown = files if len(files) <= _MOST_OTHERS else files[: _MOST_OTHERS - 1]
        entries = [
            self._entry(f"resume-{n}", file, game)
            for n, file in enumerate(shown, 1)
            if isinstance(game := self._host.shelves.summary(file), GameSummary)
        ]
        if len(shown) < len(files):
            title = ngettext("{n} unfinished game", "{n} unfinished games", len(unfinished))
            every = Choice("unfinished", title, does=partial(self._host.open_past_games, unfinished))
            entries.append(Entry(title, "list", "", _("Show all"), choice=every))
        return entries

    def _tiles(self) -> Tiles:
        """Each box, and after them each calculator that a box offers."""
        host, covers = self._host, self._host.shelves.covers()
        boxes = [
            Choice(
                f"new-{box.id}",
                box.name,
                does=partial(host.open_set_up, box.id),
                icon=box.icon,
                note=box.tagline,
                colour=scheme(box.accent, box.look).cover,
            )
            for box in covers
        ]
        calculators = [
            Choice(
                f"calculator-{box.id}",
                box.calculator,
                does=partial(host.open_calculator, box.id),
                weight="quiet",
                icon="calculator",
                note=_("{box}, without starting a game", box=box.name),
                colour=box.accent,
            )
            for box in covers
            if box.calculator
        ]
        inks = [scheme(box.accent, box.look).on_cover for box in covers] + [""] * len(calculators)
        return Tiles(_("New game: which box is on the table?"), boxes + calculators, inks)
