"""The outlook as prompts, for a browser."""

from companion.devices.referee import Offer, Outlook, Throw
from companion.devices.showing.choices import offer_answers
from companion.devices.showing.stage import is_told_by, showing, staged
from companion.devices.showing.wording import finding_text, offer_text, set_aside_text, threw, waiting_text
from companion.present.prompt import Choice, Grid, Prompt, View, Words
from companion.present.rolling import lead_text
from companion.text.language import _

_MOST_WAITING = 2


def questions(view: View, outlook: Outlook) -> list[Prompt]:
    """The finding, the offer, then the throws that wait and the last that was set aside."""
    state, finding, offer, prompts = view.state, outlook.finding, outlook.offer, []
    if finding and (staged(state, outlook) or not is_told_by(offer, finding)):
        stage = showing(view, finding)
        said = [threw(state, finding.seat, stage.dice)] if stage.dice and finding.kind != "rivals" else []
        leads = " / ".join(lead_text(lead) for lead, _colour in stage.places)
        said += [f"{stage.caption} {leads}".strip()] if leads else []
        # The page has the dice pad already.
        grids = Grid([stage.counts] if stage.counts else [], 1, "large"), Grid(stage.answers[:-1], 2)
        prompts.append(Prompt(*finding_text(state, finding), finding.seat, parts=(Words(said), *grids)))
    if offer:
        choices = [*offer_answers(offer), _dismissing(offer, _("No"))]
        prompts.append(Prompt(*offer_text(state, offer), offer.seat, parts=[Grid(choices, 2)]))
    mover = staged(state, outlook)
    for waiting in outlook.waiting[:_MOST_WAITING]:
        words = waiting_text(state, waiting, mover.seat if mover else None)
        ignore = Grid([_dismissing(waiting.throw, _("Ignore"))], 1)
        prompts.append(Prompt(*words, icon="hourglass", parts=[ignore]))
    return prompts + [Prompt(*set_aside_text(aside), icon="prohibit") for aside in outlook.set_aside[-1:]]


def dismissals(outlook: Outlook) -> dict[str, Throw | Offer]:
    """What the table may wave away, by the name of the choice that does so."""
    spare = (outlook.offer, *(waiting.throw for waiting in outlook.waiting))
    return {_name(each): each for each in spare if each}


def _dismissing(what: Throw | Offer, label: str) -> Choice:
    return Choice(_name(what), label, command="dismiss", weight="quiet")


def _name(what: Throw | Offer) -> str:
    return f"ignore-{what.number}" if isinstance(what, Throw) else "amend-hide"
