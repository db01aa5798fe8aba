"""The comparison of two states forgets nothing that a game keeps."""

import pytest
from msgspec.structs import replace

from companion.engine.comparing import differences, owing_changes
from companion.present.differences import changes
from tests.engine.test_whole_games import new_table
from tests.playing import game, play, shop
from tests.random_play import play_randomly

# Where the turn stands, who sits where and what was agreed: none of it is a thing to count on the table.
NOT_COUNTED = {
    "layout", "options", "mode", "players", "tasks", "turn", "had_turn", "dice", "doubles", "rolls_again",
    "speed", "thrown", "interest_paid", "last_round", "winners", "final_scores", "order", "gone", "minutes",
    "first_tokens_unplaced", "name", "look", "out",
}  # fmt: skip


def one_change_each(before, after):
    for field in set(before.__struct_fields__) - NOT_COUNTED:
        if getattr(before, field) != getattr(after, field):
            yield field, replace(before, **{field: getattr(after, field)})
    for seat, (old, new) in enumerate(zip(before.players, after.players, strict=True)):
        for field in set(old.__struct_fields__) - NOT_COUNTED:
            if getattr(old, field) != getattr(new, field):
                player = replace(old, **{field: getattr(new, field)})
                yield (
                    field,
                    replace(before, players=(*before.players[:seat], player, *before.players[seat + 1 :])),
                )


@pytest.mark.parametrize("board", ["classic", "target", "junior"])
def test_every_field_that_play_changes_is_compared(board):
    seen = set()
    for seed in range(6):
        table = new_table(board, seed)
        for _action in play_randomly(table, seed, 200):
            before, after = table.history.last.before, table.state
            if len(before.players) != len(after.players):
                continue
            for field, changed in one_change_each(before, after):
                # Only the property game has a rule that asks who has passed GO.
                if field != "lapped" or board == "classic":
                    seen.add(field)
                    assert [*differences(before, changed), *owing_changes(before, changed)], field
    assert {"cash", "position", "deeds"} < seen


def test_loans_and_promises_are_told_when_they_come_and_go():
    table = game("loan Ana Bo 100 repay 120\npromise Ana Bo 2")
    first, now = table.history.first, table.state
    told = ["Bo owes Ana 120 on a loan", "Ana gives Bo 2 free landings"]
    assert changes(first, now)[2:] == told
    assert changes(now, first)[2:] == [f"No longer true: {text}" for text in told]


def test_the_corrections_of_the_differences_reach_the_other_state():
    right = shop("set red-card Ana\nset savings Bo 7\nset circles Bo x2\nset owner 3 Bo").state
    table = shop("set red-card Bo\nset circles-at 3 none")
    for difference in differences(table.state, right):
        table.submit(difference.correction)
    assert not list(differences(table.state, right))
    assert changes(play(table, "set red-card Bo").state, right) == ["The RedCard is with Ana"]
