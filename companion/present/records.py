"""The family's records in words: each player's games, wins and best results, and how one game went."""

from collections.abc import Iterable, Mapping

from companion.model.layout import Layout
from companion.present.awards import jury_of
from companion.present.prompt import Words
from companion.storage.wins import Result, WinCount, win_counts
from companion.text.language import _, ngettext, number
from companion.text.names import stock_name
from companion.text.typed import fold


def family_records(results: Iterable[Result], boxes: Mapping[str, Layout]) -> list[Words]:
    """A card for each player, most wins first, with a line for each box. `boxes` are by id."""
    games = list(results)
    by_box = {box: [game for game in games if game.box == box] for box in dict.fromkeys(g.box for g in games)}
    lines: dict[str, list[str]] = {}
    for box, played in by_box.items():
        for count in win_counts(played):
            lines.setdefault(fold(count.name), []).append(_box_line(count, played, boxes.get(box)))
    return [Words(lines[fold(count.name)], f"{count.name}: {_tally(count)}") for count in win_counts(games)]


def result_lines(result: Result, box: Layout | None) -> tuple[str, str]:
    """Its scores and its length. Each is empty where the records do not hold it."""
    scores = [f"{name} {_figure(box, score)}" for name, score in result.scored]
    gone = (name for name, score in zip(result.players, result.scores, strict=False) if score is None)
    scores += (_("{name} out", name=name) for name in gone)
    length = [_("{n} min", n=result.minutes)] * bool(result.minutes)
    length += [ngettext("{n} turn", "{n} turns", result.turns)] * bool(result.turns)
    return " · ".join(scores), " · ".join(length)


def _tally(count: WinCount) -> str:
    return f"{ngettext('{n} win', '{n} wins', count.won)} · {ngettext('{n} game', '{n} games', count.played)}"


def _box_line(count: WinCount, games: list[Result], box: Layout | None) -> str:
    """A box that has been deleted is known only by its id."""
    own = (score for game in games for name, score in game.scored if fold(name) == fold(count.name))
    line, best = f"{stock_name(box.name) if box else games[0].box}: {_tally(count)}", max(own, default=None)
    return line if best is None else f"{line} · {_('best {score}', score=_figure(box, best))}"


def _figure(box: Layout | None, score: int) -> str:
    return jury_of(box).figure(box, score) if box else number(score)
