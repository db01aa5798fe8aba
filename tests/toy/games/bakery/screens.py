from typing import ClassVar

from companion.games.bakery.actions import AskBake, Bake

from companion.present import banking, cards, learning, rolling, something_else
from companion.present.forms import offer
from companion.present.prompt import Prompt
from companion.present.screens import Question, Screens, Wording


def wording(state, question):
    return Wording("How many buns?", "10 each", ["Buns win the game."])


def prompt(view, question):
    keys = [offer(view, f"bake-{buns}", f"Bake {buns}", Bake(buns)) for buns in (1, 2, 3)]
    return Prompt("How many buns?", seat=question.player, answers=[keys])


class BakeryScreens(Screens):
    questions: ClassVar = {
        **rolling.QUESTIONS, **cards.QUESTIONS, **learning.QUESTIONS, **banking.QUESTIONS,
        **something_else.QUESTIONS, AskBake: Question(wording, prompt),
    }  # fmt: skip

    def rolling_rule(self):
        return "An oven bakes buns."

    def fortune(self, state, seat):
        return f"{state.players[seat].buns} buns"

    def seat_notes(self, state, seat):
        return [self.fortune(state, seat)]


SCREENS = BakeryScreens()
