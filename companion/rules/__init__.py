"""The rules: an action and a state in, effects out. No I/O, and nothing is changed in place."""

from companion.rules.engine import Outcome, opening, perform, refusal
from companion.rules.offers import Offer, answers, deed_offers

__all__ = ["Offer", "Outcome", "answers", "deed_offers", "opening", "perform", "refusal"]
