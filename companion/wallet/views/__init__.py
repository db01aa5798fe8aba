"""What a browser shows, as plain data in its language. The page adds no word and no rule."""

from companion.engine.draft import Json
from companion.text.language import current_language
from companion.wallet.holders import BANKER, TELEVISION
from companion.wallet.snapshot import Snapshot
from companion.wallet.views.banker import banker
from companion.wallet.views.motion import motion
from companion.wallet.views.referee import referee
from companion.wallet.views.table import middle, table
from companion.wallet.views.wallet import wallet


def screen(snapshot: Snapshot, seat: int) -> Json:
    language = current_language()
    if language not in snapshot.tables:
        snapshot.tables[language] = table(snapshot)
    if seat == TELEVISION:
        own: Json = {"role": "television"} | middle(snapshot)
    elif seat == BANKER:
        own = {"role": "banker"} | middle(snapshot) | banker(snapshot)
    else:
        own = {"role": "seat"} | wallet(snapshot, seat)
    own["motion"] = motion(snapshot.history, seat if seat >= 0 else None)
    return snapshot.tables[language] | own | {"referee": referee(snapshot, seat)}
