"""What the referee of dice and bases asks. All read it; its own player and the banker may answer."""

from companion.devices.showing.prompts import questions
from companion.engine.draft import Json
from companion.present.prompt import Grid
from companion.wallet.holders import BANKER, TELEVISION
from companion.wallet.snapshot import Snapshot
from companion.wallet.views.prompts import part


def referee(snapshot: Snapshot, seat: int) -> list[Json]:
    view, shown = snapshot.view(BANKER if seat == TELEVISION else seat), []
    for prompt in questions(view, snapshot.asking.outlook):
        may_answer = seat in (BANKER, prompt.seat)
        parts = [part(view, each) for each in prompt.parts if may_answer or not isinstance(each, Grid)]
        shown.append(
            {
                "asking": snapshot.asking.id,
                "title": prompt.title,
                "detail": prompt.detail,
                "seat": prompt.seat,
                "icon": prompt.icon,
                "parts": [each for each in parts if each.get("choices") or each.get("sentences")],
                # A throw that waits its turn may be left alone.
                "is_asked": prompt.seat is not None and any(each.get("choices") for each in parts),
            }
        )
    return shown
