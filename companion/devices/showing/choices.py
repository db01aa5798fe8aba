"""What the table may tap in answer to the referee."""

from collections.abc import Sequence

from companion import engine
from companion.devices.referee import Finding, Offer, Story
from companion.devices.referee.routes import roller
from companion.model.actions import MoveTo, PayFine, Roll, Single, UseCard, parts
from companion.model.state import State
from companion.present.prompt import Choice
from companion.text.dice import dice_text, face_name
from companion.text.language import _
from companion.text.names import money, space_name

# Beyond these, the dice pad is the quicker way.
_MOST_ANSWERS = 7


def answers(state: State, finding: Finding) -> list[Choice]:
    """A choice for each story, and a prisoner's ways out."""
    stories = finding.stories
    if len(stories) > _MOST_ANSWERS:
        stories = tuple(story for story in stories if story.space is None and finding.kind != "doubt")
    is_plain = len(stories) == 1 and finding.kind in ("move", "held", "early", "late")
    choices = [
        Choice(f"story-{n}", label, story.action, "question", note=_note(state, finding, story))
        for n, (story, label) in enumerate(zip(stories, labels(stories), strict=True))
    ]
    if is_plain:
        choices = [choices[0]._replace(label=_("Count it"), note="")]
    elif lacks_speed_die(finding):
        faces = [face_name(story.rolls[0].speed) for story in stories]
        choices = [choice._replace(label=face, note="") for choice, face in zip(choices, faces, strict=True)]
    fine = _("Pay {amount}", amount=money(state.layout, state.layout.amounts.fine))
    ways_out: dict[Single, Choice] = {
        PayFine(): Choice("pay-fine", fine, PayFine()),
        UseCard(): Choice("use-card", _("Use a jail card"), UseCard()),
    }
    if stories and state.players[finding.seat].jailed and finding.seat == roller(state):
        choices += [choice for way, choice in ways_out.items() if not engine.refusal(state, way)]
    return choices


def offer_answers(offer: Offer) -> list[Choice]:
    stories = offer.stories[:2]
    named = labels(stories) if len(stories) > 1 else [_("Put it right")]
    return [
        Choice(f"amend-{n}", label, offer.amendment(story), "question")
        for n, (story, label) in enumerate(zip(stories, named, strict=True))
    ]


def lacks_speed_die(finding: Finding) -> bool:
    return finding.kind == "move" and len(finding.stories) > 1


def _note(state: State, finding: Finding, story: Story) -> str:
    if story.space is None:
        return _("The dice are right") if finding.kind == "astray" else ""
    space = space_name(state.layout, story.space)
    if isinstance(story.last, MoveTo):
        # It may have come by way of another space, such as Go to Jail.
        space = space_name(state.layout, story.last.space)
    if not story.rolls:
        return _("Only put the token on {space}, with no payment", space=space)
    if finding.kind == "astray":
        return _("The table is right: land on {space}", space=space)
    return _("Land on {space}", space=space)


def labels(stories: Sequence[Story]) -> list[str]:
    """Each says only what tells its story from the others."""
    short = [_label(story, [s for s in stories if s.rolls and s.space == story.space]) for story in stories]
    return [
        label if short.count(label) == 1 or not story.rolls else _in_full(story)
        for label, story in zip(short, stories, strict=True)
    ]


def _in_full(story: Story) -> str:
    first = parts(story.action)[0]
    if isinstance(story.last, MoveTo):
        return f"{dice_text(story.rolls[0])}, {space_name(story.outcome.state.layout, story.last.space)}"
    before = {PayFine: _("Fine"), UseCard: _("Jail card")}.get(type(first))
    return f"{before}, {dice_text(story.rolls[0])}" if before else dice_text(story.rolls[0])


def _label(story: Story, rivals: list[Story]) -> str:
    rolls = story.rolls
    if not rolls:
        return _("No roll")
    if isinstance(story.last, MoveTo):
        return _("Three alike")
    if len(rolls) == 1:
        return _in_full(story)
    if len(rivals) == 1:
        # Not "Count it", which on this screen always means the dice.
        totals = {roll.total for roll in rolls}
        return _("A total of {n}", n=rolls[0].total) if len(totals) == 1 else _("As the token stands")
    if all(roll.is_doubles for roll in rolls):
        return _("Doubles")
    if len({roll.speed for roll in rolls}) == 1 and isinstance(rolls[0].speed, str):
        return face_name(rolls[0].speed)
    if _all_show_one(rolls):
        return _("With a 1")
    return _("Without a 1") if any(_all_show_one(other.rolls) for other in rivals) else _("No doubles")


def _all_show_one(rolls: tuple[Roll, ...]) -> bool:
    return all(1 in (roll.first, roll.second) for roll in rolls)
