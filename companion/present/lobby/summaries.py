"""Sums up a game or a box for the lists."""

from companion.again import seats_again
from companion.engine.box import box_of
from companion.model.history import History
from companion.model.layout import Layout
from companion.model.summaries import Cover, GameSummary
from companion.present.questions import ending_icon, question_text
from companion.text.language import current_language
from companion.text.names import stock_name

_BOX_ICONS = {"blackpink": "microphone-stage", "target": "shopping-cart", "classic-uk": "crown"}


def _icon(layout: Layout) -> str:
    return _BOX_ICONS.get(layout.id, box_of(layout).icon)


def summary_of(game: str, history: History, played_at: float) -> GameSummary:
    state = history.state
    return GameSummary(
        game=game,
        box=state.layout.id,
        box_name=history.setup.layout.name,
        accent=state.layout.accent,
        names=tuple(player.name for player in state.players),
        looks=tuple(player.look for player in state.players),
        order=tuple(seats_again(state)),
        actions=len(history.steps),
        played_at=played_at,
        is_over=state.pending is None,
        ending=ending_icon(state),
        stands=question_text(state)[0],
        language=current_language(),
        look=state.layout.look,
        icon=_icon(state.layout),
    )


def cover_of(layout: Layout) -> Cover:
    box = box_of(layout)
    return Cover(
        layout.id,
        stock_name(layout.name),
        layout.accent,
        _icon(layout),
        box.tagline(),
        box.calculator(),
        layout.look,
    )
