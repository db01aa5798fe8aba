"""What only one game has is dealt with in that game's folder."""

import re
from pathlib import Path

import companion

SOURCE = Path(companion.__file__).parent
# A lower-case "circle" by itself is a shape or an icon.
ONE_GAMES = re.compile(
    r"(?i:mortgag|building|house.cost|hotel|savings|circles|circle_|\bred.?card|token.card|speed)|Circle|RedCard"
)


def test_at_most_twenty_shared_files_name_what_only_one_game_has():
    shared = [
        path
        for path in SOURCE.rglob("*")
        if path.suffix in (".py", ".js", ".css") and not path.is_relative_to(SOURCE / "games")
    ]
    naming = [path.relative_to(SOURCE) for path in shared if ONE_GAMES.search(path.read_text("utf-8"))]
    assert len(shared) > 200 and len(naming) <= 20, naming
