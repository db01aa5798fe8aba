"""A prompt as the page draws it: each kind of part once, less what a seat cannot do."""

from collections.abc import Callable, Iterable
from typing import Any

from companion.engine.draft import Json
from companion.model.actions import Amend
from companion.model.state import State
from companion.notation.writing import write_action
from companion.present import prompt as p
from companion.present.palette import ink_on
from companion.present.payment import tiles_beside
from companion.text.language import _
from companion.wallet.paths import BESIDE, PLAYER, SPACE, Path, Place, find_choice, walk
from companion.wallet.permissions import is_permitted
from companion.wallet.snapshot import COMMAND, Snapshot
from companion.wallet.views.spaces import chip, which_one

_SENT_AS_IT_IS = ("name", "label", "note", "refusal", "weight", "colour", "icon", "after", "repeats")


def _place(snapshot: Snapshot, seat: int, path: Path) -> Place:
    lasting = snapshot.lasting(seat)
    # Neither a rival's bid nor the banker's own correction makes it another question.
    return walk(
        snapshot.view(seat), path, lasting, min(snapshot.question, lasting["question"]), snapshot.root
    )


def prompt_at(snapshot: Snapshot, seat: int, path: Path) -> Json:
    prompt, pile, is_cut = _place(snapshot, seat, path)
    is_question = path.root == "question" and len(pile) == 1
    detour = next((tap.name for tap in pile[-1].taps if tap.name.startswith(BESIDE)), "")
    return {
        "revision": snapshot.revision,
        "path": pile[-1],
        "back": pile[-2] if len(pile) > 1 else None,
        "base": pile[0],
        "depth": len(pile) - 1,
        # With the prompt's title, it tells one form from the next.
        "level": f"question {snapshot.question}" if is_question else f"{detour} {len(pile)}",
        "is_cut": is_cut,
        "prompt": prompt and _prompt(snapshot.view(seat), prompt),
    }


def choice_at(snapshot: Snapshot, seat: int, path: Path, name: str) -> p.Choice | None:
    return find_choice(snapshot.view(seat), _place(snapshot, seat, path).prompt, name)


def line_of(choice: p.Choice, state: State) -> str | None:
    """What the page sends. An amendment and a command are known by their choice."""
    if isinstance(choice.action, Amend):
        return "amend"
    if choice.action:
        return write_action(choice.action, state)
    return {"roll-for-us": "roll", "dismiss": "dismiss"}.get(choice.command)


def button(view: p.View, choice: p.Choice | None) -> Json | None:
    """None for what only the tablet, the banker or another seat can do."""
    if choice is None:
        return None
    action, line = choice.action, line_of(choice, view.state)
    if choice.command in view.commands:
        line = COMMAND + choice.command
    if choice.command and not (line and view.seat is None):
        return None
    if action and view.seat is not None and not is_permitted(view.state, view.seat, action):
        return None
    return {field: getattr(choice, field) for field in _SENT_AS_IT_IS} | {
        "pictures": choice.pictures,
        "line": line,
        "leads_on": bool(choice.becomes or choice.opens),
        "opens": bool(choice.opens),
        **({"is_detour": True} if choice.is_detour else {}),
    }


def buttons(view: p.View, choices: Iterable[p.Choice | None]) -> list[Json]:
    return [shown for choice in choices if (shown := button(view, choice))]


def as_json(view: p.View, shown: Any) -> Any:
    """Records become objects, and choices buttons. A list leaves out the buttons that this seat lacks."""
    if isinstance(shown, p.Choice):
        return button(view, shown)
    if hasattr(shown, "_asdict"):
        return {field: as_json(view, value) for field, value in shown._asdict().items()}
    if isinstance(shown, tuple | list):
        return [sent for each in shown if (sent := as_json(view, each)) is not None]
    return shown


def _prompt(view: p.View, prompt: p.Prompt) -> Json:
    field, state, on_board = prompt.field, view.state, dict[str, object]()
    if view.seat is None:
        on_board = {
            "marks": sorted(prompt.marks),
            "chosen": None if prompt.chosen is None else sorted(prompt.chosen),
            "preview": as_json(view, prompt.preview),
            "tiles": as_json(view, tiles_beside(view, prompt)),
            "usual": buttons(view, prompt.payment.usual if prompt.payment else ()),
            "recent": buttons(view, prompt.payment.recent if prompt.payment else ()),
            "latest": prompt.payment and prompt.payment.latest,
            "on_space": _taps(view, SPACE, prompt.on_space, len(state.deeds)),
            "on_player": _taps(view, PLAYER, prompt.on_player, len(state.players)),
        }
    return on_board | {
        "title": prompt.title,
        "detail": prompt.detail,
        "seat": prompt.seat,
        "icon": prompt.icon,
        "modal": prompt.modal,
        "field": field
        and {
            "hint": field.hint,
            "choices": buttons(view, (field.before, field.after)),
            "kept": button(view, field.kept),
        },
        "parts": [part(view, each) for each in prompt.parts],
        "spaces": [] if on_board else _spaces(view, prompt),
        "form": prompt.form and part(view, prompt.form),
        "answers": [shown for row in prompt.answers if (shown := buttons(view, row))],
        "note": prompt.note,
        "tone": prompt.tone,
    }


def part(view: p.View, part: p.Part | p.DicePad | p.Amount | p.Basket) -> Json:
    fields: Json
    match part:
        case p.Rows(rows):
            lines = ((button(view, row.choice), row.value) for row in rows)
            fields = {"choices": [shown | {"value": value} for shown, value in lines if shown]}
        case p.Players(choices):
            parties = [
                shown | {"seat": party}
                for party, choice in choices.items()
                if (shown := button(view, choice))
            ]
            fields = {"choices": parties}
        case p.ShownDeed(card, pencil, advice):
            fields = card._asdict() | {"ink": card.colour and ink_on(card.colour), "advice": advice}
            if view.seat is None:
                fields["pencil"] = button(view, pencil)
            elif card.presumed:
                fields["presumed"] = _(
                    "Check these amounts against your card. Tell the banker if they differ."
                )
        case p.DicePad():
            keys = ((told, button(view, choice)) for told, choice in part.choices.items())
            fields = {
                "keys": [
                    shown | {"told": told, "typed": part.choices[told].key.split()}
                    for told, shown in keys
                    if shown
                ],
                "leads": {total: lead._asdict() for total, lead in part.leads.items()},
                "choices": buttons(view, part.before),
                "spare": button(view, part.spare),
            }
        case _:
            fields = as_json(view, part)
    return {"kind": type(part).__name__} | fields


def _taps(
    view: p.View, start: str, meaning: Callable[[int], p.Choice | None] | None, count: int
) -> list[Json | None]:
    """What a tap on each space or player does."""
    choices = enumerate(map(meaning, range(count))) if meaning else ()
    return [button(view, choice and choice._replace(name=f"{start}{index}")) for index, choice in choices]


def _spaces(view: p.View, prompt: p.Prompt) -> list[Json]:
    """What the banker taps on the board, as a list."""
    state = view.state
    # While a pointer asks for a space, the marks are where it could be, not what has been chosen.
    is_pointing = any(isinstance(part, p.Words) and part.style == "pointer" for part in prompt.parts)
    chosen = frozenset() if is_pointing else prompt.marks
    return [
        shown
        | {"owner": state.owner(index), "marked": index in chosen, "space": chip(state, index)}
        | {"note": which_one(state.layout, index)}
        for index, shown in enumerate(_taps(view, SPACE, prompt.on_space, len(state.deeds)))
        if shown and not shown["refusal"]
    ]
