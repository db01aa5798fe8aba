"""The rules: an action and a state in, effects out. No I/O, and nothing is changed in place."""

from companion.engine.consent import bankers_word, deal_lines, is_deal, must_agree
from companion.engine.lookup import distinct_throws, is_answer, is_aside, may_do, reason_text, third_die
from companion.engine.play import Outcome, opening, perform, refusal

__all__ = [
    "Outcome",
    "bankers_word",
    "deal_lines",
    "distinct_throws",
    "is_answer",
    "is_aside",
    "is_deal",
    "may_do",
    "must_agree",
    "opening",
    "perform",
    "reason_text",
    "refusal",
    "third_die",
]
