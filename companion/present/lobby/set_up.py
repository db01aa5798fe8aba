"""A new game: the players beside the rules, and the button that starts it."""

from collections.abc import Sequence
from functools import partial

from companion.engine.box import box_of
from companion.engine.checks import check_new_names, check_setup
from companion.errors import BadInput
from companion.model.layout import Layout
from companion.model.state import Setup
from companion.model.summaries import GameSummary
from companion.present.lobby.host import Host
from companion.present.lobby.players import Players
from companion.present.lobby.rules import Rules
from companion.present.lobby.screen import Page, Screen
from companion.present.prompt import Choice
from companion.present.starting import earlier_players
from companion.storage.settings import Settings
from companion.text.language import _
from companion.text.names import stock_name

_Seated = Sequence[tuple[str, int]]


def _as_left(games: Sequence[GameSummary]) -> _Seated:
    """Names and looks as the first of these left them, with new names and latecomers."""
    return [(game.names[seat], game.looks[seat]) for game in games[:1] for seat in game.order]


def _last_players(box: str, games: Sequence[GameSummary], settings: Settings) -> _Seated:
    """This box's own, even if its games have been deleted. A box never played gets the last game's."""
    own = _as_left([game for game in games if game.box == box]) or settings.players.get(box)
    looks = (*settings.looks, *range(len(settings.names)))
    return own or _as_left(games) or list(zip(settings.names, looks, strict=False))


class SetUp(Page):
    def __init__(self, host: Host, layout: Layout) -> None:
        self._host, self._layout, self.accent, self.look = host, layout, layout.accent, layout.look
        games = [game for _file, game in host.games() if isinstance(game, GameSummary)]
        last = _last_players(layout.id, games, host.settings)
        lately = (name for name, _look in (*_as_left(games), *last))
        self._earlier = earlier_players([*lately, *host.settings.earlier_names])
        self._players, self._rules = Players(layout.most_players, last, self._earlier), Rules(host, layout)

    def _setup(self) -> Setup:
        seated = self._players.seated()
        return self._rules.setup(tuple(one.name for one in seated), tuple(one.look for one in seated))

    def _start(self, *, takes_over: bool = False) -> None:
        host, setup, box = self._host, self._setup(), self._layout.id
        settings = host.settings
        host.start(setup, self._rules.first_steps(), takes_over=takes_over)
        host.change_settings(
            names=setup.names,
            looks=setup.looks,
            earlier_names=earlier_players([*setup.names, *self._earlier]),
            players=settings.players | {box: tuple(zip(setup.names, setup.looks, strict=True))},
            amounts=settings.amounts | self._rules.amounts_to_keep(),
            modes=settings.modes | {box: setup.mode},
            house_rules=settings.house_rules | {box: setup.options},
        )

    def describe(self) -> Screen:
        game_box, setup = box_of(self._layout), self._setup()
        try:
            check_setup(setup)
            check_new_names(setup.names)
            refusal = None
        except BadInput as error:
            refusal = str(error)
        start = Choice("start", _("Start the game"), does=self._start, refusal=refusal, weight="primary")
        take_over = partial(self._start, takes_over=True)
        paper = Choice("take-over", _("We have already begun"), does=take_over, refusal=refusal)
        return Screen(
            stock_name(self._layout.name),
            game_box.who_starts(),
            Choice("clear", _("New players"), does=self._players.clear, icon="users"),
            columns=[
                self._players.describe(has_turns=bool(self._layout.spaces), rolls_off=game_box.rolls_off),
                list(self._rules.describe(setup)),
            ],
            answers=[paper, start],
        )
