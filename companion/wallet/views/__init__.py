"""What a browser shows, as plain data in its language. The page adds no word and no rule."""

from collections.abc import Iterable

from companion.devices.showing.prompts import questions
from companion.engine.draft import Json
from companion.present.prompt import Choice, Grid, View
from companion.text.language import current_language
from companion.wallet.holders import BANKER, TELEVISION
from companion.wallet.paths import BESIDE, Path
from companion.wallet.snapshot import Snapshot
from companion.wallet.surroundings import notices, tools
from companion.wallet.views.offers import open_offers
from companion.wallet.views.prompts import buttons, part, prompt_at
from companion.wallet.views.table import middle, motion, table
from companion.wallet.views.wallet import wallet


def screen(snapshot: Snapshot, seat: int) -> Json:
    language = current_language()
    if language not in snapshot.tables:
        snapshot.tables[language] = table(snapshot)
    if seat == TELEVISION:
        own: Json = {"role": "television"} | middle(snapshot)
    elif seat == BANKER:
        own = {"role": "banker"} | middle(snapshot) | _banker(snapshot)
    else:
        own = {"role": "seat"} | wallet(snapshot, seat)
    own["motion"] = motion(snapshot.history, seat if seat >= 0 else None)
    return snapshot.tables[language] | own | {"referee": _referee(snapshot, seat)}


def _banker(snapshot: Snapshot) -> Json:
    """Beside the table: the question, the tools and what waits for a tap."""
    view = snapshot.view(BANKER)
    return {
        "asked": prompt_at(snapshot, BANKER, Path("question")),
        "tools": {shown["name"].removeprefix(BESIDE): shown for shown in _beside(view, tools(view))},
        "notices": [offer._asdict() | {"choices": _beside(view, offer.choices)} for offer in notices(view)],
        "offers": open_offers(snapshot, BANKER),
    }


def _beside(view: View, choices: Iterable[Choice]) -> list[Json]:
    return buttons(view, (choice._replace(name=BESIDE + choice.name) for choice in choices))


def _referee(snapshot: Snapshot, seat: int) -> list[Json]:
    """What the referee of dice and bases asks. All read it; its own player and the banker may answer."""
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
