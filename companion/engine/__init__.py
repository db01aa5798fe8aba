"""The rules: an action and a state in, effects out. No I/O, and nothing is changed in place."""

from companion.engine.consent import bankers_word, deal_lines, must_agree
from companion.engine.lookup import distinct_throws, may_do, reason_text, rule_of, third_die
from companion.engine.play import Outcome, opening, perform, refusal

__all__ = [
    "Outcome",
    "bankers_word",
    "deal_lines",
    "distinct_throws",
    "may_do",
    "must_agree",
    "opening",
    "perform",
    "reason_text",
    "refusal",
    "rule_of",
    "third_die",
]
