"""What moves after a commit."""

import pytest

from companion.model.state import BANK
from companion.present.motion import SECONDS, Count, Flight, Motion, Walk, motion_of
from companion.present.sounds import NOTES
from tests.playing import game


def motion(lines, seat=None, **options):
    return motion_of(game(lines, players="Ana, Bo, Cy", **options).snapshot(), seat)


RENT = "roll 1 2\nbuy\nroll 1 2"


def test_rent_walks_travels_and_counts():
    assert motion(RENT) == Motion(
        (Walk(1, (0, 1, 2, 3)),), (Flight(1, 0, "4"),), (Count(0, 1440, 1444), Count(1, 1500, 1496)), "pay"
    )


@pytest.mark.parametrize(("seat", "flights", "sound"), [(0, 1, "gain"), (1, 1, "pay"), (2, 0, None)])
def test_a_wallet_has_only_its_own_payments(seat, flights, sound):
    shown = motion(RENT, seat)
    assert (len(shown.flights), shown.sound) == (flights, sound)


def test_a_piece_walks_past_go_and_its_salary_comes_from_the_bank():
    shown = motion("set position Ana 38\nroll 1 2")
    assert (shown.walks, shown.flights) == ((Walk(0, (38, 39, 0, 1)),), (Flight(BANK, 0, "200"),))
    assert shown.sound == "gain"


def test_a_piece_walks_to_the_policeman_and_jumps_to_jail():
    shown = motion("set position Ana 27\nroll 1 2")
    assert (shown.walks, shown.sound) == ((Walk(0, (27, 28, 29, 30, 10)),), "jail")


def test_undo_counts_and_jumps_back_and_pays_nobody():
    assert motion(f"{RENT}\nundo") == Motion(
        (Walk(1, (3, 0)),), (), (Count(0, 1444, 1440), Count(1, 1496, 1500)), "steps"
    )


def test_nothing_moves_at_the_start():
    assert motion("") == Motion()


def test_a_count_goes_one_way_in_round_steps():
    layout = game().state.layout
    figures = [Count(0, 5000, 9000).figure(layout, n / 20) for n in range(21)]
    assert list(dict.fromkeys(figures)) == ["5,000", "6,000", "7,000", "8,000", "9,000"]


def test_all_is_over_in_under_half_a_second():
    assert max(SECONDS, *(note.at + note.seconds for notes in NOTES.values() for note in notes)) < 0.5
