"""What a correction puts right."""

from companion.engine.declarations import About
from companion.engine.lookup import rule_of
from companion.model.actions import Single
from companion.model.state import State


def change_text(state: State, action: Single) -> str:
    """A correction that is yet to be made, with the old amount beside the new."""
    rule = rule_of(state, action)
    sentence = rule.change or rule.correction
    return sentence(About(action, state)) if sentence else ""
