"""The history of a game in plain sentences. Actions, and a game's own effects, declare theirs."""

from companion.engine.declarations import About
from companion.engine.draft import game_of
from companion.engine.lookup import reason_text, rule_of, title_of
from companion.model import actions as a
from companion.model import effects as e
from companion.model.history import Amendment, Step
from companion.model.state import BANK, Reason, State, asked
from companion.text.events import Event
from companion.text.language import _
from companion.text.names import listing, money, party_name


def events(step: Step) -> list[Event]:
    """What a step did, in order. Never empty."""
    told = [action_event(action, step) for action in a.parts(step.action)]
    state = step.before
    for effect in step.effects:
        told.append(effect_event(effect, state))
        state = effect.apply(state)
    return [event for event in told if event] or [Event(asked(step.before.pending), step_name(step))]


def paid_event(state: State, paid: e.Paid) -> Event:
    amount, detail = money(state.layout, paid.amount), reason_text(state.layout, paid.reason)
    payer, payee = party_name(state, paid.payer), party_name(state, paid.payee)
    if paid.reason == Reason("payment") and min(paid.payer, paid.payee) < 0:
        detail = _with_whom(paid)
    if paid.forgiven:
        detail = _("{reason}; let off {amount}", reason=detail, amount=money(state.layout, paid.forgiven))
    if paid.payer < 0 and paid.payee < 0:
        seat, title = None, _("Pot: {amount}", amount=money(state.layout, paid.apply(state).pot))
    elif paid.reason.why == "correction":
        seat = max(paid.payer, paid.payee)
        title = change_text(state, a.Set("cash", paid.apply(state).players[seat].cash, seat))
    elif paid.payer < 0:
        seat, title = paid.payee, _("{name} collected {amount}", name=payee, amount=amount)
    elif paid.payee < 0:
        seat, title = paid.payer, _("{name} paid {amount}", name=payer, amount=amount)
    else:
        seat, title = paid.payer, _("{name} paid {other} {amount}", name=payer, other=payee, amount=amount)
    return Event(seat, title, detail, paid, paid.reason.why == "correction")


def _with_whom(paid: e.Paid) -> str:
    """The title names only players."""
    if paid.payee < 0:
        return _("To the bank") if paid.payee == BANK else _("Into the pot")
    return _("From the bank") if paid.payer == BANK else _("From the pot")


def winners_text(state: State, winners: tuple[int, ...]) -> str:
    if not winners:
        return _("The game ended with no winner")
    names = listing([state.players[seat].name for seat in winners])
    return _("{name} wins!", name=names) if len(winners) == 1 else _("{names} share the win!", names=names)


def action_event(action: a.Single, step: Step) -> Event | None:
    rule = rule_of(step.before, action)
    if rule.correction:
        about = About(action, step.after)
        return Event(None, rule.title(about), rule.correction(about), is_correction=True)
    return rule.event(About(action, step.before), step) if rule.event else None


def effect_event(effect: e.Effect, state: State) -> Event | None:
    game, players = game_of(state.layout), state.players
    own = game.declared.events.get(type(effect))
    if own and (event := own(effect, state)):
        return event
    match effect:
        case e.Paid():
            return paid_event(state, effect)
        case e.Jailed(seat, True, 0) if not players[seat].jailed:
            return Event(seat, _("{name} went to jail", name=players[seat].name))
        case e.Jailed(seat, True, tries) if tries:
            detail = _("Try {n} of {most}", n=tries, most=game.tries_in_jail(state))
            return Event(seat, _("{name} stays in jail", name=players[seat].name), detail)
        case e.Jailed(seat, False) if players[seat].jailed and not players[seat].out:
            return Event(seat, _("{name} is out of jail", name=players[seat].name))
        case e.Flagged(seat, "out"):
            return Event(seat, _("{name} is out of the game.", name=players[seat].name).rstrip("."))
        case e.Won(winners):
            return Event(next(iter(winners), None), winners_text(state, winners))
    return None


def entry_name(entry: Step | Amendment) -> str:
    """What one Undo takes back."""
    return _("A fix") if isinstance(entry, Amendment) else step_name(entry)


def step_name(step: Step) -> str:
    """A step in a few words, for "Undo: …"."""
    parts = a.parts(step.action)
    declared = game_of(step.before.layout).declared.step_titles
    for part in reversed(parts):
        if type(part) in declared and (title := declared[type(part)](step)):
            return title
    rule = rule_of(step.before, parts[0])
    if rule.change or rule.correction:
        return change_text(step.before if rule.change else step.after, parts[0]) + ("…" if parts[1:] else "")
    return title_of(step.before, parts[0])


def change_text(state: State, action: a.Single) -> str:
    """A correction that is yet to be made, with the old amount beside the new."""
    rule = rule_of(state, action)
    sentence = rule.change or rule.correction
    return sentence(About(action, state)) if sentence else ""
