from companion.present.call import call_of
from companion.text.language import speaking
from tests.playing import game, play


def test_a_call_is_remembered_only_for_its_step_and_language():
    table = game("roll 1 2\nbuy")
    bought = call_of(table.history).main
    assert call_of(table.history).main is bought
    with speaking("ko"):
        assert call_of(table.history).main.text != bought.text
    assert call_of(table.history).main == bought
    play(table, "roll 2 3")
    assert call_of(table.history).main != bought
