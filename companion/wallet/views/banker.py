"""What the banker sees beside the table: the question, the tools and what waits for a tap."""

from collections.abc import Iterable

from companion.engine.draft import Json
from companion.present.prompt import Choice, View
from companion.wallet.holders import BANKER
from companion.wallet.paths import BESIDE, Path
from companion.wallet.snapshot import Snapshot
from companion.wallet.surroundings import notices, tools
from companion.wallet.views.offers import open_offers
from companion.wallet.views.prompts import buttons, prompt_at


def banker(snapshot: Snapshot) -> Json:
    view = snapshot.view(BANKER)
    return {
        "asked": prompt_at(snapshot, BANKER, Path("question")),
        "tools": {shown["name"].removeprefix(BESIDE): shown for shown in _beside(view, tools(view))},
        "notices": [offer._asdict() | {"choices": _beside(view, offer.choices)} for offer in notices(view)],
        "offers": open_offers(snapshot, BANKER),
    }


def _beside(view: View, choices: Iterable[Choice]) -> list[Json]:
    return buttons(view, (choice._replace(name=BESIDE + choice.name) for choice in choices))
