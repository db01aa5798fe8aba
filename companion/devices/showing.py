"""What the hands-free screen shows and says of the referee's outlook, as plain data."""

from collections.abc import Sequence
from typing import NamedTuple

from companion import engine
from companion.devices.referee import Finding, Offer, Outlook, SetAside, Story, Throw, Waiting
from companion.devices.referee.routes import Routes, roller
from companion.devices.referee.throws import Face
from companion.model.actions import MoveTo, PayFine, Roll, Single, UseCard, parts
from companion.model.history import Step
from companion.model.state import State
from companion.model.tasks import AskUtilityRoll
from companion.present.board import cell
from companion.present.call import step_call
from companion.present.prompt import Choice, Grid, Lead, Prompt, Tone, Words
from companion.present.questions import question
from companion.present.rolling import lead_by
from companion.text.dice import dice_text, face_name
from companion.text.language import _
from companion.text.names import money, space_name

# Beyond these, the dice pad is the quicker way.
_MOST_ANSWERS = 7


class Place(NamedTuple):
    """Where to put the token, and what comes of it."""

    name: str
    colour: str
    outcome: str
    tone: Tone = "plain"


class Showing(NamedTuple):
    title: str
    detail: str
    seat: int
    dice: tuple[Face, ...]
    caption: str
    places: Sequence[Place]
    answers: Sequence[Choice]
    marks: frozenset[int]
    spoken: Sequence[str] = ()


def showing(state: State, finding: Finding) -> Showing:
    title, detail = finding_text(state, finding)
    throw, ends = finding.throw, _ends(finding)
    places = [_place(state, finding.seat, story) for story in ends]
    if finding.kind == "which" and any(story.rolls[0].speed for story in ends if story.rolls):
        # What it costs depends on the answer.
        places = [place._replace(outcome="") for place in places]
    caption = ""
    if _lacks_speed_die(finding):
        caption = _("What does the Speed Die show?")
    elif len(ends) > 1:
        caption = _("Move to either")
    elif ends and ends[0].space is not None and finding.kind != "which":
        steps = Routes(state, finding.seat).distance(ends[0])
        is_counted = steps in (roll.total for roll in ends[0].rolls)
        caption = _("Move {n}, to", n=steps) if is_counted else _("Move to")
    spoken = [title, detail]
    if finding.kind in ("move", "held") and throw:
        spoken = [_threw(state, finding.seat, throw), caption, *(w for place in places for w in place[:3:2])]
    marks = {story.space for story in (ends or finding.stories) if story.space is not None}
    return Showing(
        title,
        detail,
        finding.seat,
        throw.dice if throw else (),
        caption,
        places,
        [*answers(state, finding), Choice("another-roll", _("Another roll"), opens=question)],
        frozenset(marks if throw else ()),
        [sentence for sentence in spoken if sentence],
    )


def staged(state: State, outlook: Outlook) -> Finding | None:
    """The finding, if it is about the open roll and so takes the dice pad's place."""
    finding = outlook.finding
    is_roll = finding and finding.seat == roller(state) and (finding.throw or finding.kind == "which")
    return finding if is_roll else None


def is_told_by(offer: Offer | None, finding: Finding) -> bool:
    """An offer says all that there is to say of its token."""
    return offer is not None and offer.rests is not None and offer.seat == finding.seat


def questions(state: State, outlook: Outlook) -> list[Prompt]:
    """The finding and the offer, for a screen that draws only prompts."""
    finding, offer, prompts = outlook.finding, outlook.offer, []
    if finding and (staged(state, outlook) or not is_told_by(offer, finding)):
        said: Sequence[str] = ()
        if finding.throw and finding.kind in ("move", "held"):
            said = showing(state, finding).spoken
        elif finding.throw and finding.kind in ("early", "late", "astray", "doubt"):
            said = [_threw(state, finding.seat, finding.throw)]
        shown = (Words(said), Grid(answers(state, finding), 2))
        prompts.append(Prompt(*finding_text(state, finding), finding.seat, parts=shown))
    if offer:
        prompts.append(Prompt(*offer_text(state, offer), offer.seat, parts=[Grid(offer_answers(offer), 2)]))
    return prompts


def invitation(state: State, playing: frozenset[str]) -> str:
    """What the devices wait for, before they have seen anything of a roll."""
    seat = roller(state)
    if seat is None or not playing:
        return ""
    name = state.players[seat].name
    if "dice" in playing:
        return _("{name}, your throw", name=name)
    is_seen = not state.players[seat].jailed and not isinstance(state.pending, AskUtilityRoll)
    return _("{name}, roll and move", name=name) if is_seen else ""


def _lacks_speed_die(finding: Finding) -> bool:
    return finding.kind == "move" and len(finding.stories) > 1


def _ends(finding: Finding) -> list[Story]:
    """Where the token should go first, for each answer that the player may give."""
    if finding.kind == "held":
        return list(finding.stories)
    if finding.kind == "move" and all(story.space is None for story in finding.leads):
        # The throw says "stay in jail", and the token says otherwise.
        return []
    if finding.kind == "which" and len({story.space for story in finding.stories}) == 1:
        return list(finding.stories[:1])
    if finding.kind in ("which", "doubt") or len({story.rolls for story in finding.leads}) > 1:
        return []
    first: dict[object, Story] = {}
    for story in finding.leads:
        first.setdefault(story.action, story)
    return list(first.values())[:3]


def _place(state: State, seat: int, story: Story) -> Place:
    lead = _lead(state, seat, story)
    return Place(lead.place, "" if story.space is None else cell(state, story.space).band, *lead[1:])


def _lead(state: State, seat: int, story: Story) -> Lead:
    if story.space is not None:
        return lead_by(state, seat, story.action, 0)._replace(place=space_name(state.layout, story.space))
    after = story.outcome.state
    owed = state.players[seat].cash - after.players[seat].cash + sum(debt.amount for debt in after.debts)
    pays = _("Pay {amount}", amount=money(state.layout, owed)) if owed > 0 else ""
    if isinstance(state.pending, AskUtilityRoll):
        return Lead(space_name(state.layout, state.pending.space), pays, "bad")
    place = _("No doubles") if state.players[seat].jailed else _("No move")
    return Lead(place, pays, "bad") if pays else Lead(place, _("Stay in jail") * after.players[seat].jailed)


def finding_text(state: State, finding: Finding) -> tuple[str, str]:
    name = state.players[finding.seat].name
    rests = "" if finding.rests is None else space_name(state.layout, finding.rests)
    match finding.kind:
        case "twice":
            return _("That roll was already counted"), _("The second entry was taken back.")
        case "doubt":
            return _doubt_text(finding.throw.dice if finding.throw else ())
        case "move" | "counts" if any(story.space is not None for story in finding.leads):
            return _("{name}, move your token", name=name), _("The dice were heard")
        case "move" | "counts":
            return _("{name}'s token has left jail", name=name), _("Was the fine paid, or a card used?")
        case "held":
            return _("{name}, is this right?", name=name), _("It counts in a moment")
        case "early":
            return _("Was this {name}'s throw?", name=name), _("It came before the roll was asked for")
        case "late":
            return _("Was this {name}'s throw?", name=name), _("The token had moved before it")
        case "rivals":
            where = _("The token is on {space}.", space=rests) if rests else _("The dice were thrown again")
            return _("Which throw was {name}'s?", name=name), where
        case "which":
            return _("{name}'s token is on {space}", name=name, space=rests), _("What was the roll?")
    spaces = [story.space for story in finding.leads if story.space is not None]
    places = [space_name(state.layout, space) for space in spaces or [state.players[finding.seat].position]]
    if len({story.rolls for story in finding.leads}) > 1:
        title = _("That throw does not lead there")
    elif len({story.action for story in finding.leads}) > 1:
        title = _("{name} belongs on {space} or {other}", name=name, space=places[0], other=places[-1])
    else:
        title = _("{name} belongs on {space}", name=name, space=places[0])
    return title, _("The token is on {space}.", space=rests)


def _doubt_text(dice: tuple[Face, ...]) -> tuple[str, str]:
    if "lost" in dice:
        return _("A die was not heard"), _("Tap what the dice show.")
    if "tilted" in dice:
        return _("A die is tilted"), _("Throw it again, or tap the roll.")
    return _("Was that a throw?"), _("Throw again, or tap the roll.")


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
    elif _lacks_speed_die(finding):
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
        return _("Count it")
    if all(roll.is_doubles for roll in rolls):
        return _("Doubles")
    if len({roll.speed for roll in rolls}) == 1 and isinstance(rolls[0].speed, str):
        return face_name(rolls[0].speed)
    if _all_show_one(rolls):
        return _("With a 1")
    return _("Without a 1") if any(_all_show_one(other.rolls) for other in rivals) else _("No doubles")


def _all_show_one(rolls: tuple[Roll, ...]) -> bool:
    return all(1 in (roll.first, roll.second) for roll in rolls)


def _faces(throw: Throw) -> str:
    return " + ".join(str(face) if isinstance(face, int) else "?" for face in throw.dice)


def _threw(state: State, seat: int, throw: Throw) -> str:
    return _("{name} has thrown {dice}", name=state.players[seat].name, dice=_faces(throw))


def waiting_text(state: State, waiting: Waiting, mover: int | None) -> tuple[str, str]:
    """`mover` is whoever must move first, if it is a move that holds things up."""
    if waiting.seat is None:
        title = _("Then {dice} was thrown", dice=_faces(waiting.throw))
    else:
        title = _threw(state, waiting.seat, waiting.throw)
    if "tilted" in waiting.throw.dice:
        return title, _("A die is tilted")
    if mover is None or mover == waiting.seat:
        return title, _("It waits its turn")
    return title, _("It counts when {name} has moved", name=state.players[mover].name)


def set_aside_text(aside: SetAside) -> tuple[str, str]:
    why = {
        "replaced": _("A later throw took its place"),
        "unasked": _("No roll was asked for"),
        "entered": _("The roll was entered by hand"),
        "changed": _("The game was corrected meanwhile"),
        "ignored": _("It was an idle throw"),
    }
    return _("{dice} does not count", dice=_faces(aside.throw)), why[aside.why]


def overtaken_text(step: Step) -> tuple[str, str]:
    """The call of a step that a waiting throw followed at once."""
    main = step_call(step).main
    return _("Before that: {what}", what=main.text), main.hands or main.detail


def offer_text(state: State, offer: Offer) -> tuple[str, str]:
    name = state.players[offer.seat].name
    if offer.rests is not None:
        space = space_name(state.layout, offer.rests)
        return _("Did {name}'s roll lead to {space}?", name=name, space=space), _("The token stands there")
    title = _("Was {name}'s roll {dice}?", name=name, dice=dice_text(offer.stories[0].rolls[0]))
    return title, _("The dice showed that too")


def showing_offer(state: State, offer: Offer) -> Showing:
    story, marks = offer.stories[0], frozenset([] if offer.rests is None else [offer.rests])
    places = [Place(space_name(state.layout, space), cell(state, space).band, "") for space in marks]
    dice = story.throw.dice if story.throw else ()
    return Showing(*offer_text(state, offer), offer.seat, dice, "", places, offer_answers(offer), marks)


def offer_answers(offer: Offer) -> list[Choice]:
    stories = offer.stories[:2]
    named = labels(stories) if len(stories) > 1 else [_("Put it right")]
    return [
        Choice(f"amend-{n}", label, offer.amendment(story), "question")
        for n, (story, label) in enumerate(zip(stories, named, strict=True))
    ]
